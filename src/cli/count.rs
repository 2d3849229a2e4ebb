use std::io::IsTerminal;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;

use super::args::{self, ReportFormat};
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput, UNKNOWN};
use super::pool;
use super::reporter::Reporter;
use super::status::Status;
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine::{self, Verdict};
use crate::puzzle::Puzzle;

/// A count that takes longer is shared out among the threads, and shows its progress.
const LONG_COUNT: Duration = Duration::from_millis(250);
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// Past so many solutions, the clock is read only once in so many more.
const SOLUTIONS_A_GLANCE: u64 = 256;
/// A long count is split into about so many.
const PARTS: usize = 500;

pub fn run(args: &args::Count) -> Result<Status> {
    batch::run(&args.facts.batch, &CountTask { args, long_count: Mutex::new(()) })
}

struct CountTask<'a> {
    args: &'a args::Count,
    /// One takes every thread and the progress bar, so they go in turn.
    long_count: Mutex<()>,
}

impl CountTask<'_> {
    fn limit(&self) -> u64 {
        self.args.limit.unwrap_or(u64::MAX)
    }

    fn count_several(&self, puzzle: &Sudoku) -> u64 {
        // To share a count out is to start it again, which one thread does only for the sake of a progress bar.
        if self.args.facts.batch.threads.count() == 1 && !std::io::stderr().is_terminal() {
            return Cancel::never(|cancel| engine::count_several(puzzle, self.limit(), cancel, &mut drop));
        }
        let too_long = Cancel::default();
        let count =
            engine::count_several(puzzle, self.limit(), &too_long, &mut every(LONG_COUNT, |_| too_long.cancel()));
        count.unwrap_or_else(|_| self.count_in_parts(puzzle))
    }

    fn count_in_parts(&self, puzzle: &Sudoku) -> u64 {
        let _turn = self.long_count.lock();
        let parts = engine::split(puzzle, PARTS);
        let total = AtomicU64::new(0);
        let done = AtomicU64::new(0);
        let enough = Cancel::default();
        let reporter = Mutex::new(Reporter::counting("solution"));
        let add = |count: u64| {
            if total.fetch_add(count, Ordering::Relaxed) + count >= self.limit() {
                enough.cancel();
            }
            let progress = (done.load(Ordering::Relaxed), Some(parts.len() as u64));
            let _ = reporter.lock().map(|mut reporter| reporter.report(JobOutput::counting(count), progress));
        };
        let count = |part: &Sudoku| {
            let still_wanted = self.limit().saturating_sub(total.load(Ordering::Relaxed));
            let mut added = 0;
            let mut add_up_to = |count| add(count - std::mem::replace(&mut added, count));
            let counted = engine::count_solutions(
                part,
                still_wanted,
                &enough,
                &mut every(BETWEEN_REPORTS, |count| add_up_to(count.min(still_wanted))),
            );
            done.fetch_add(1, Ordering::Relaxed);
            if let Ok(count) = counted {
                add_up_to(count);
            }
        };
        match pool::run(self.args.facts.batch.threads.count(), parts.iter(), count, Ok) {
            Ok(()) => total.into_inner().min(self.limit()),
            Err(_) => puzzle.count_solutions(self.limit()),
        }
    }
}

/// Passes a growing count on, once in each interval.
fn every(interval: Duration, mut act: impl FnMut(u64)) -> impl FnMut(u64) {
    let mut acted_at = Instant::now();
    let mut next_glance = 0;
    move |count| {
        if count < next_glance {
            return;
        }
        next_glance = if count < SOLUTIONS_A_GLANCE { 0 } else { count + SOLUTIONS_A_GLANCE };
        if acted_at.elapsed() >= interval {
            acted_at = Instant::now();
            act(count);
        }
    }
}

impl BatchTask for CountTask<'_> {
    type Answer = u64;
    const PUZZLES_PER_JOB: usize = 8;

    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<u64> {
        let count = |(verdict, puzzle)| match verdict {
            Verdict::None(_) => 0,
            Verdict::Unique(_) => 1,
            Verdict::Multiple(_) => self.count_several(puzzle),
        };
        Verdict::of_all(puzzles).into_iter().zip(puzzles.iter().copied()).map(count).collect()
    }

    fn has_no_solution(count: &u64) -> bool {
        *count == 0
    }

    fn write_partly_known(&self, _: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool {
        output.verdict(place, self.args.facts.format, UNKNOWN);
        false
    }

    fn write(&self, count: Option<u64>, place: AnswerContext, output: &mut JobOutput) {
        let limit_reached = self.args.limit.filter(|&limit| Some(limit) == count);
        match (count, limit_reached, self.args.facts.format) {
            (None, _, format) => output.verdict(place, format, INVALID),
            (Some(count), None, ReportFormat::Text) => output.line(count),
            (Some(count), Some(_), ReportFormat::Text) => output.line(format_args!("{count}+")),
            (Some(count), None, ReportFormat::Json) => output.facts(place, json!({ "count": count })),
            (Some(count), Some(limit), ReportFormat::Json) => {
                output.facts(place, json!({ "count": count, "limit": limit }))
            }
        }
    }
}
