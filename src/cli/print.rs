use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::output::JobOutput;
use super::reporter::Reporter;
use super::status::Status;
use super::{args, batch, pool};
use crate::cancel::Cancel;
use crate::logic;
use crate::print::{self, FileType, PrintOptions, PrintedPuzzle};
use crate::prose::printable;
use crate::puzzle::{Answer, Puzzle};
use crate::store::disk::{self, Disk};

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
    pool::run(args.batch.threads.count(), puzzles.into_iter(), prepare, |(item, answer)| {
        let number = items.len() + 1;
        if let Some(verdict) = answer.verdict().filter(|_| item.solution.is_none()) {
            let status = if verdict.solution().is_none() { Status::Failed } else { Status::Fine };
            reporter.say(format!("warning: puzzle {number} has {}", verdict.phrase()), status);
        }
        if answer == Answer::Unknown && (args.solutions || args.solutions_per_page.is_some()) {
            let cause = "since sudcell knows only some of its rules";
            reporter.say(format!("warning: the solution of puzzle {number} is unknown, {cause}"), Status::Unknown);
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
    let files: Vec<_> = print::files(&items, &options, &args.output).collect();
    // Only the name that was given may be replaced. A numbered one is kept unless it has this very content.
    let is_in_the_way = |(path, content): &&(PathBuf, Vec<u8>)| {
        *path != args.output
            && path.symlink_metadata().is_ok()
            && disk::read(path).ok().flatten().as_ref() != Some(content)
    };
    if let Some((path, _)) = files.iter().find(is_in_the_way) {
        let other = printable(&path.to_string_lossy());
        bail!(
            "{name} takes several files, and {other} exists already; nothing was written, so move it or choose another name"
        );
    }
    for (path, content) in files {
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

fn prepare(puzzle: Puzzle) -> (PrintedPuzzle, Answer) {
    let answer = Cancel::never(|cancel| puzzle.answer(cancel));
    let solution = answer.only_solution().cloned();
    let sound = puzzle.whole().filter(|_| solution.is_some());
    let level = sound.map(|board| Cancel::never(|cancel| logic::grade(board, cancel)).level);
    (PrintedPuzzle { puzzle, level, solution, step: None }, answer)
}
