use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use serde_json::json;

use super::args::{self, ReportFormat};
use super::batch::{self, BatchTask};
use super::output::{AnswerPlace, INVALID, JobOutput};
use super::reporter::Reporter;
use super::{Status, pool};
use crate::board::{Shape, Sudoku};
use crate::cancel::Cancel;
use crate::engine::{self, Verdict};

/// A 9x9 with more solutions than this is shared out among the threads. Other puzzles are counted far more slowly.
const LONG_COUNT: u64 = 2_000_000;
const LONG_SLOW_COUNT: u64 = 100_000;
/// A long count is split into about so many.
const PARTS: usize = 500;

pub fn run(args: &args::Count) -> Result<Status> {
    batch::run(&args.facts.batch, &Counter { args, long_count: Mutex::new(()) })
}

struct Counter<'a> {
    args: &'a args::Count,
    /// One takes every thread and the progress bar, so they go in turn.
    long_count: Mutex<()>,
}

impl Counter<'_> {
    fn limit(&self) -> u64 {
        self.args.limit.unwrap_or(u64::MAX)
    }

    fn count_several(&self, puzzle: &Sudoku) -> u64 {
        let is_quick = puzzle.shape() == Shape::CLASSIC && puzzle.variant().is_none();
        let long = if is_quick { LONG_COUNT } else { LONG_SLOW_COUNT };
        let count = Cancel::never(|cancel| engine::count_several(puzzle, self.limit().min(long), cancel));
        if count < long || count == self.limit() { count } else { self.count_in_parts(puzzle) }
    }

    fn count_in_parts(&self, puzzle: &Sudoku) -> u64 {
        let _turn = self.long_count.lock();
        let parts = engine::split(puzzle, PARTS);
        let total = AtomicU64::new(0);
        let enough = Cancel::default();
        let count = |part: &Sudoku| {
            let still_wanted = self.limit().saturating_sub(total.load(Ordering::Relaxed));
            let own = engine::count_solutions(part, still_wanted, &enough).unwrap_or(0);
            if total.fetch_add(own, Ordering::Relaxed) + own >= self.limit() {
                enough.cancel();
            }
            own
        };
        let mut reporter = Reporter::counting("solution");
        let mut done = 0;
        let progress = |own| {
            done += 1;
            reporter.report(JobOutput::counting(own), (done, Some(parts.len() as u64)))
        };
        match pool::run(self.args.facts.batch.threads.count(), parts.iter(), count, progress) {
            Ok(()) => total.into_inner().min(self.limit()),
            Err(_) => puzzle.count_solutions(self.limit()),
        }
    }
}

impl BatchTask for Counter<'_> {
    type Answer = u64;
    const PUZZLES_PER_JOB: usize = 8;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<u64> {
        let count = |(verdict, puzzle)| match verdict {
            Verdict::None(_) => 0,
            Verdict::Unique(_) => 1,
            Verdict::Multiple(_) => self.count_several(puzzle),
        };
        Verdict::of_each(puzzles).into_iter().zip(puzzles).map(count).collect()
    }

    fn is_unique(count: &u64, _: &Sudoku) -> bool {
        *count == 1
    }

    fn has_no_solution(count: &u64) -> bool {
        *count == 0
    }

    fn write(&self, count: Option<u64>, place: AnswerPlace, output: &mut JobOutput) {
        let limit_reached = self.args.limit.filter(|&limit| Some(limit) == count);
        match (count, limit_reached, self.args.facts.format) {
            (None, _, ReportFormat::Text) => output.word(INVALID),
            (None, _, ReportFormat::Json) => output.facts(place, json!({ "verdict": INVALID })),
            (Some(count), None, ReportFormat::Text) => output.line(count),
            (Some(count), Some(_), ReportFormat::Text) => output.line(format_args!("{count}+")),
            (Some(count), None, ReportFormat::Json) => output.facts(place, json!({ "count": count })),
            (Some(count), Some(limit), ReportFormat::Json) => {
                output.facts(place, json!({ "count": count, "limit": limit }))
            }
        }
    }
}
