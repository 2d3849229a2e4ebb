//! Counting and listing every solution.

use std::ops::ControlFlow;

use super::kernel::{self, InstructionSet};
use super::{Verdict, suits_the_kernel, variant};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::rules::Constraints;

impl Sudoku {
    /// How many solutions it has, up to `limit`.
    ///
    /// ```
    /// let empty: sudcell::Sudoku = "................".parse()?;
    /// assert_eq!([empty.count_solutions(u64::MAX), empty.count_solutions(10)], [288, 10]);
    /// # Ok::<(), sudcell::ReadError>(())
    /// ```
    #[must_use]
    pub fn count_solutions(&self, limit: u64) -> u64 {
        Cancel::never(|cancel| count_solutions(self, limit, cancel, &mut drop))
    }
}

/// It hears, now and then, how many solutions have been counted.
pub type CountProgress<'a> = &'a mut dyn FnMut(u64);

pub fn count_solutions(
    puzzle: &Sudoku,
    limit: u64,
    cancel: &Cancel,
    progress: CountProgress,
) -> Result<u64, Cancelled> {
    match Verdict::cancellable(puzzle, cancel)? {
        Verdict::None(_) => Ok(0),
        Verdict::Unique(_) => Ok(limit.min(1)),
        Verdict::Multiple(_) => count_several(puzzle, limit, cancel, progress),
    }
}

/// The same for a puzzle that is known to have several. On another it may stall, which the verdict does not.
pub fn count_several(puzzle: &Sudoku, limit: u64, cancel: &Cancel, progress: CountProgress) -> Result<u64, Cancelled> {
    if suits_the_kernel(puzzle) {
        return kernel::count_all(InstructionSet::widest(), puzzle, limit, cancel, progress);
    }
    let mut count = 0;
    with_constraints(puzzle, |constraints| {
        variant::each_solution(puzzle, constraints, cancel, &mut |_| {
            count += 1;
            progress(count);
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    })?;
    Ok(count.min(limit))
}

/// In an order that is the same on every run.
pub fn each_solution(
    puzzle: &Sudoku,
    cancel: &Cancel,
    visit: &mut dyn FnMut(Sudoku) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    match Verdict::cancellable(puzzle, cancel)? {
        Verdict::None(_) => Ok(()),
        Verdict::Unique(solution) => {
            let _ = visit(solution);
            Ok(())
        }
        Verdict::Multiple(_) if suits_the_kernel(puzzle) => kernel::each_solution(puzzle, cancel, visit),
        Verdict::Multiple(_) => with_constraints(puzzle, |constraints| {
            variant::each_solution(puzzle, constraints, cancel, &mut |cells| visit(variant::filled(puzzle, cells)))
        }),
    }
}

fn with_constraints<T>(puzzle: &Sudoku, work: impl FnOnce(&Constraints) -> T) -> T {
    match puzzle.variant() {
        Some(rules) => work(rules.constraints()),
        None => work(&Constraints::classic(puzzle.shape())),
    }
}

/// About so many puzzles or more, which share this one's solutions out between them.
pub fn split(puzzle: &Sudoku, count: usize) -> Vec<Sudoku> {
    let mut parts = vec![puzzle.clone()];
    while parts.len() < count && !parts.iter().all(Sudoku::is_full) {
        parts = parts.iter().flat_map(branches).collect();
    }
    parts
}

/// The puzzle with each candidate of its tightest cell in turn. A full board is its own only branch.
fn branches(puzzle: &Sudoku) -> Vec<Sudoku> {
    let revealed = puzzle.revealed();
    let empty = puzzle.shape().positions().filter(|&pos| puzzle.digit(pos).is_none());
    let Some(tightest) = empty.min_by_key(|&pos| revealed[pos].candidates().len()) else {
        return vec![puzzle.clone()];
    };
    let branch = |digit| {
        let mut branch = puzzle.clone();
        branch.set(tightest, Some(digit));
        branch
    };
    revealed[tightest].candidates().iter().map(branch).collect()
}
