use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};

use super::output::{AnswerContext, JobOutput};
use super::reporter::Reporter;
use super::status::Status;
use super::{args, pool};
use crate::board::Sudoku;
use crate::generate::Generator;
use crate::logic::Level;
use crate::prose::{counted, thousands};

/// After this many repeats in a row, the size has run out.
const PATIENCE: u64 = 20_000;

pub fn run(args: &args::Generate) -> Result<Status> {
    let generator = generator(args)?;
    let most_tries = if args.distinct { u64::MAX } else { args.count };
    let is_done = AtomicBool::new(args.count == 0);
    let numbers = (0..most_tries).take_while(|_| !is_done.load(Ordering::Relaxed));
    let mut reporter = Reporter::new();
    let mut repeats = RepeatFilter::default();
    let mut printed = 0;
    let print = |puzzle: Result<Sudoku, _>| {
        // The threads run ahead, and may have made more than are wanted.
        if printed == args.count {
            return Ok(());
        }
        let puzzle = puzzle?;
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
        output.board(AnswerContext::new(printed, args.count > 1), args.boards.format, Ok(&puzzle));
        reporter.report(output, (printed, Some(args.count)))
    };
    pool::run(args.threads.count(), numbers, |number| generator.puzzle(number), print)?;
    if repeats.count > 0 && !args.distinct {
        let share = format!("{} of the {}", thousands(repeats.count), counted(args.count, "puzzle"));
        reporter.say(format!("warning: {share} are repeats; --distinct passes over them"), Status::Fine);
    }
    reporter.finish()
}

fn generator(args: &args::Generate) -> Result<Generator> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let at = |level| Generator::new(args.size, level, seed);
    let mut generator = match args.level {
        Some(level) => at(level)?,
        // The smallest size has no medium puzzles.
        None => at(Level::Medium).or_else(|_| at(Level::Easy))?,
    };
    if args.asymmetric {
        generator = generator.asymmetric();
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
