use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::args::Ink;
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

const SOLUTIONS_A_PAGE_OF_A_BOOK: u8 = 12;

pub fn run(args: &args::Print) -> Result<Status> {
    let name = printable(&args.output.to_string_lossy());
    let file_type = FileType::of(&args.output)
        .with_context(|| format!("{name}: expected a name that ends in .pdf, .svg or .png"))?;
    ensure!(!args.book || file_type != FileType::Png, "{name}: a book has pages, so its name must end in .pdf or .svg");
    let solutions_per_page = match args.solutions_per_page {
        None if args.book => Some(SOLUTIONS_A_PAGE_OF_A_BOOK),
        asked => asked.or(args.solutions.then_some(args.per_page)),
    };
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
        if answer == Answer::Unknown && solutions_per_page.is_some() {
            let cause = "since sudcell knows only some of its rules";
            reporter.say(format!("warning: the solution of puzzle {number} is unknown, {cause}"), Status::Unknown);
        }
        if let Some(warning) = file_type.warning_for(&item) {
            reporter.say(format!("warning: puzzle {number}: {warning}"), Status::Fine);
        }
        items.push(item);
        reporter.report(JobOutput::counting(1), (number as u64, Some(total)))
    })?;
    for repeat in repeats(&items) {
        reporter.say(format!("warning: {repeat}"), Status::Fine);
    }
    let has_colour = has_colour(args, &items, &mut reporter);
    let options = PrintOptions {
        file_type,
        paper: args.paper,
        per_page: args.per_page.into(),
        solutions_per_page: solutions_per_page.map(usize::from),
        is_a_book: args.book,
        has_colour,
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

/// Black ink is no default for a book whose rules would then be untrue.
fn has_colour(args: &args::Print, items: &[PrintedPuzzle], reporter: &mut Reporter) -> bool {
    if args.ink.map_or(!args.book, |ink| ink == Ink::Colour) {
        return true;
    }
    let Some(index) = items.iter().position(print::speaks_of_colours) else { return false };
    let (kind, effect) = if args.ink.is_some() {
        ("warning", "which black ink does not show")
    } else {
        ("note", "so the book is in colour")
    };
    reporter.say(format!("{kind}: the rules of puzzle {} speak of colours, {effect}", index + 1), Status::Fine);
    args.ink.is_none()
}

/// Each puzzle or solution that has come before, by the numbers of the input.
fn repeats(items: &[PrintedPuzzle]) -> Vec<String> {
    let mut earlier: HashMap<String, Vec<usize>> = HashMap::new();
    let mut repeats = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let digits = item.solution.as_ref().unwrap_or(item.puzzle.stated()).clone().without_rules().to_string();
        let alike = earlier.entry(digits).or_default();
        let twin = alike.iter().find(|&&other| items[other].puzzle.is_the_same_as(&item.puzzle));
        match (twin, alike.first().filter(|_| item.solution.is_some())) {
            (Some(twin), _) => {
                repeats.push(format!("puzzle {} of the input is the same as puzzle {}", index + 1, twin + 1))
            }
            (None, Some(first)) => {
                repeats.push(format!("puzzle {} of the input has the same solution as puzzle {}", index + 1, first + 1))
            }
            (None, None) => {}
        }
        alike.extend(twin.is_none().then_some(index));
    }
    repeats
}

fn prepare(puzzle: Puzzle) -> (PrintedPuzzle, Answer) {
    let answer = Cancel::never(|cancel| puzzle.answer(cancel));
    let solution = answer.only_solution().cloned();
    let sound = puzzle.whole().filter(|_| solution.is_some());
    let grade = sound.map(|board| Cancel::never(|cancel| logic::grade(board, cancel)));
    (PrintedPuzzle { puzzle, grade, solution, step: None }, answer)
}
