use anyhow::{Context, Result};

use super::output::JobOutput;
use super::reporter::Reporter;
use super::status::Status;
use super::{args, batch, pool};
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::format::Puzzle;
use crate::logic;
use crate::print::{self, FileType, PrintOptions, PrintedPuzzle};
use crate::prose::printable;
use crate::store::disk::Disk;

pub fn run(args: &args::Print) -> Result<Status> {
    let name = printable(&args.output.to_string_lossy());
    let file_type = FileType::of(&args.output)
        .with_context(|| format!("{name}: expected a name that ends in .pdf, .svg or .png"))?;
    let mut reporter = Reporter::new();
    let mut puzzles = Vec::new();
    batch::each(&args.batch.inputs, args.batch.from.options(), &mut reporter, |puzzle, _| {
        puzzles.extend(puzzle);
        Ok(())
    })?;
    // A booklet with a puzzle missing would pass for a whole one.
    if reporter.status() == Status::BadInput {
        reporter.say(format!("error: {name} was not written"), Status::BadInput);
        return reporter.finish();
    }
    let total = puzzles.len() as u64;
    let mut items = Vec::new();
    pool::run(args.batch.threads.count(), puzzles.into_iter(), prepare, |(item, verdict)| {
        let number = items.len() + 1;
        if item.solution.is_none() && !item.metadata.is_a_drawing {
            let status = if verdict.solution().is_none() { Status::Failed } else { Status::Fine };
            reporter.say(format!("warning: puzzle {number} has {}", verdict.phrase()), status);
        }
        if let Some(warning) = file_type.warning_for(&item) {
            reporter.say(format!("warning: puzzle {number}: {warning}"), Status::Fine);
        }
        items.push(item);
        reporter.report(JobOutput::counting(1), (number as u64, Some(total)))
    })?;
    let options = PrintOptions {
        file_type,
        paper: args.paper,
        per_page: args.per_page.into(),
        solutions_per_page: args.solutions_per_page.or(args.solutions.then_some(args.per_page)).map(usize::from),
        title: args.title.as_deref().map(printable),
        first: args.first.map(|first| first as usize),
    };
    if let Some(lacking) = options.title.as_deref().and_then(|title| file_type.warning_for_text(title)) {
        reporter.say(format!("warning: the title: {lacking}"), Status::Fine);
    }
    if print::is_too_small(&items, &options) {
        reporter.say(
            "warning: the clues will be hard to read; put fewer puzzles on a page, or use larger paper".into(),
            Status::Fine,
        );
    }
    let mut written = Vec::new();
    for (path, content) in print::files(&items, &options, &args.output) {
        let name = printable(&path.to_string_lossy());
        Disk::default().replace(&path, &content).with_context(|| format!("cannot write {name}"))?;
        written.push(name);
    }
    if let ([first, .., last], FileType::Svg) = (&written[..], file_type) {
        reporter
            .say(format!("note: one SVG would be too tall to view, so the pages are {first} to {last}"), Status::Fine);
    }
    reporter.finish()
}

fn prepare(puzzle: Puzzle) -> (PrintedPuzzle, Verdict) {
    let verdict = Verdict::of(&puzzle.board);
    let unique = verdict.only_solution();
    let level = unique.map(|_| Cancel::never(|cancel| logic::grade(&puzzle.board, cancel)).level);
    let solution = puzzle.setters_solution().or(unique.cloned());
    let metadata = puzzle.metadata.as_deref().cloned().unwrap_or_default();
    (PrintedPuzzle { puzzle: puzzle.board, metadata, level, solution, step: None }, verdict)
}
