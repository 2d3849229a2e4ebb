use std::collections::HashSet;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::args::BatchFormat;
use super::output::{AnswerContext, JobOutput, csv_row};
use super::reporter::Reporter;
use super::status::Status;
use super::{args, pool};
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::format::{self, Format, SIZE_LIMIT, decode};
use crate::generate::{GenerateError, Generator};
use crate::grid::Shape;
use crate::logic::{self, Level};
use crate::prose::{counted, printable, thousands};

/// After this many repeats in a row, the size has run out.
const PATIENCE: u64 = 20_000;
const COLUMNS: [&str; 6] = ["puzzle", "solution", "givens", "rating", "level", "technique"];

pub fn run(args: &args::Generate) -> Result<Status> {
    let generator = generator(args)?;
    let most_tries = if args.distinct { u64::MAX } else { args.count };
    let is_done = AtomicBool::new(args.count == 0);
    let numbers = (0..most_tries).take_while(|_| !is_done.load(Ordering::Relaxed));
    let mut reporter = Reporter::new();
    let mut repeats = RepeatFilter::default();
    let mut printed = 0;
    let make = |number| {
        let puzzle = if args.spread { generator.spread_puzzle(number, args.count) } else { generator.puzzle(number) }?;
        let row = matches!(args.format, Some(BatchFormat::Csv)).then(|| row_of(&puzzle));
        Ok((puzzle, row))
    };
    let print = |made: Result<(Sudoku, Option<Vec<u8>>), GenerateError>| {
        // The threads run ahead, and may have made more than are wanted.
        if printed == args.count {
            return Ok(());
        }
        let (puzzle, row) = made?;
        if repeats.note(&puzzle) && args.distinct {
            ensure!(
                repeats.in_a_row < PATIENCE,
                "found only {}; try a larger size",
                counted(printed, "distinct puzzle")
            );
            return Ok(());
        }
        printed += 1;
        is_done.store(printed == args.count, Ordering::Relaxed);
        let mut output = JobOutput::counting(1);
        match row {
            Some(row) if printed == 1 => output.text = [csv_row(COLUMNS.map(String::from).into()), row].concat(),
            Some(row) => output.text = row,
            None => {
                let format = if let Some(BatchFormat::Boards(format)) = args.format { Some(format) } else { None };
                output.puzzle(AnswerContext::new(printed, args.count > 1), format, Ok(&puzzle.into()));
            }
        }
        reporter.report(output, (printed, Some(args.count)))
    };
    pool::run(args.threads.count(), numbers, make, print)?;
    if repeats.count > 0 && !args.distinct {
        let share = format!("{} of the {}", thousands(repeats.count), counted(args.count, "puzzle"));
        reporter.say(format!("warning: {share} are repeats; --distinct passes over them"), Status::Fine);
    }
    reporter.finish()
}

fn row_of(puzzle: &Sudoku) -> Vec<u8> {
    let grade = Cancel::never(|cancel| logic::grade(puzzle, cancel));
    let solution = Verdict::of(puzzle).solution().cloned().map(Sudoku::without_rules);
    csv_row(vec![
        Format::Line.copy(puzzle),
        solution.map(|solution| solution.to_string()).unwrap_or_default(),
        puzzle.filled().count().to_string(),
        grade.rating.to_string(),
        grade.level.to_string(),
        grade.hardest.map(|technique| technique.to_string()).unwrap_or_default(),
    ])
}

fn generator(args: &args::Generate) -> Result<Generator> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let pattern = args.pattern.as_deref().map(read_pattern).transpose()?;
    let shape = pattern.as_ref().map(Sudoku::shape).or(args.size).unwrap_or(Shape::CLASSIC);
    ensure!(args.size.is_none_or(|size| size == shape), "the pattern is a {shape}, and --size asks for another size");
    let at = |level| Generator::new(shape, level, seed);
    let mut generator = match args.level {
        Some(level) => at(level)?,
        // The smallest size has no medium puzzles.
        None => at(Level::Medium).or_else(|_| at(Level::Easy))?,
    };
    generator = generator.with_symmetry(args.symmetry.first().copied().filter(|_| !args.asymmetric));
    if let Some(clues) = &args.clues {
        generator = generator.with_clues(clues.clone());
    }
    if let Some(pattern) = &pattern {
        generator = generator.with_pattern(pattern);
    }
    generator = generator.with_rules(&args.rules);
    if let Some(technique) = args.technique {
        generator = generator.with_technique(technique);
    }
    if let Some(range) = &args.rating {
        generator = generator.with_rating(range.clone());
    }
    Ok(generator)
}

/// The file is read as any puzzle is, once each `x` has become a digit.
fn read_pattern(path: &Path) -> Result<Sudoku> {
    let name = printable(&path.to_string_lossy());
    let mut content = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut content));
    read.with_context(|| format!("cannot read the pattern {name}"))?;
    let text = decode::document(&content);
    let is_a_row = |line: &&str| line.chars().all(|c| !c.is_alphabetic() || "xX".contains(c));
    // Sixteen rows of ones would be taken for sixteen 4x4s.
    let digit = if text.lines().filter(|line| line.len() >= Shape::SIXTEEN.size()).count() >= Shape::SIXTEEN.size() {
        "9"
    } else {
        "1"
    };
    let lines: Vec<String> =
        text.lines().map(|line| if is_a_row(&line) { line.replace(['x', 'X'], digit) } else { line.into() }).collect();
    let patterns =
        format::read_puzzles((lines.join("\n") + "\n").as_bytes()).map_err(|error| anyhow!(error.report(&name)))?;
    match &patterns[..] {
        [pattern] if pattern.is_empty() => bail!("{name}: this pattern has no givens; mark each with an x"),
        [pattern] => Ok(pattern.clone()),
        _ => bail!("{name}: this file has {} grids, and a pattern is one", patterns.len()),
    }
}

#[derive(Default)]
struct RepeatFilter {
    hasher: RandomState,
    seen: HashSet<u64>,
    count: u64,
    in_a_row: u64,
}

impl RepeatFilter {
    /// Tells whether it has been seen before.
    fn note(&mut self, puzzle: &Sudoku) -> bool {
        let is_a_repeat = !self.seen.insert(self.hasher.hash_one(puzzle));
        self.count += u64::from(is_a_repeat);
        self.in_a_row = if is_a_repeat { self.in_a_row + 1 } else { 0 };
        is_a_repeat
    }
}
