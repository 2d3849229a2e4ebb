//! The fast verdict: no solution, one, or several.
//!
//! A 9x9 board goes to the [`kernel`], under a budget of work. Other shapes, and the rare boards that use up the
//! budget, go to the [`learner`], which is slower to start and does not stall. A puzzle with further rules goes to
//! the [`variant`] solver.

mod all;
mod found;
mod kernel;
mod learner;
#[cfg(test)]
mod tests;
pub mod variant;

use std::fmt;

use self::found::{Found, SolveGoal};
use crate::board::{Clash, Sudoku};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Shape;
use crate::search::Recording;

pub use all::{CountProgress, count_several, count_solutions, each_solution, split};
pub use variant::PossibleDigits;

/// How many solutions a puzzle has. It prints as `none`, `unique` or `multiple`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Verdict {
    /// No solution, with the givens that clash, if any do.
    None(Vec<Clash>),
    /// Exactly this solution.
    Unique(Sudoku),
    /// This solution and at least one other.
    Multiple(Sudoku),
}

impl Verdict {
    /// The verdict on a puzzle's filled cells.
    ///
    /// ```
    /// use sudcell::Verdict;
    ///
    /// let verdict = Verdict::of(&"1..4..1..3..4..3".parse()?);
    /// assert_eq!(verdict.to_string(), "unique");
    /// assert_eq!(verdict.solution().unwrap().to_string(), "1234341223414123");
    /// # Ok::<(), sudcell::ReadError>(())
    /// ```
    #[must_use]
    pub fn of(puzzle: &Sudoku) -> Self {
        Cancel::never(|cancel| Self::cancellable(puzzle, cancel))
    }

    /// As [`Self::of`], but it gives up soon after `cancel` is set.
    ///
    /// # Errors
    ///
    /// If it gave up.
    pub fn cancellable(puzzle: &Sudoku, cancel: &Cancel) -> Result<Self, Cancelled> {
        Ok(Self::from_found(count(puzzle, SolveGoal::Verdict, cancel)?, puzzle))
    }

    /// The verdicts on many puzzles, in order. On 9x9 boards this is several times faster than one at a time.
    #[must_use]
    pub fn of_each(puzzles: &[Sudoku]) -> Vec<Self> {
        Self::of_all(&Vec::from_iter(puzzles))
    }

    pub(crate) fn of_all(puzzles: &[&Sudoku]) -> Vec<Self> {
        let found = count_each(puzzles, SolveGoal::Verdict);
        found.into_iter().zip(puzzles).map(|(found, puzzle)| Self::from_found(found, puzzle)).collect()
    }

    /// A solution, if there is one.
    #[must_use]
    pub fn solution(&self) -> Option<&Sudoku> {
        match self {
            Self::None(_) => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }

    fn from_found(found: Found, puzzle: &Sudoku) -> Self {
        match found.first {
            None => Self::None(puzzle.clashes()),
            Some(solution) if found.second => Self::Multiple(solution),
            Some(solution) => Self::Unique(solution),
        }
    }

    pub(crate) fn only_solution(&self) -> Option<&Sudoku> {
        if let Self::Unique(solution) = self { Some(solution) } else { None }
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::None(_) => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
        }
    }

    /// The verdict as a person would say it.
    pub(crate) fn phrase(&self) -> &'static str {
        match self {
            Self::None(_) => "no solution",
            Self::Unique(_) => "one solution",
            Self::Multiple(_) => "several solutions",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

pub fn is_unique(puzzle: &Sudoku, cancel: &Cancel) -> Result<bool, Cancelled> {
    Ok(matches!(Verdict::cancellable(puzzle, cancel)?, Verdict::Unique(_)))
}

/// A solution, without the work of looking for a second.
pub fn solve(puzzle: &Sudoku, cancel: &Cancel) -> Result<Option<Sudoku>, Cancelled> {
    Ok(count(puzzle, SolveGoal::AnySolution, cancel)?.first)
}

/// The learner's search for a solution, step by step. A variant's search can take millions, so only its answer is kept.
pub fn record(puzzle: &Sudoku, cancel: &Cancel) -> Result<Recording, Cancelled> {
    match puzzle.variant() {
        Some(_) => Ok(Recording::of_the_answer(puzzle, solve(puzzle, cancel)?)),
        None => learner::Learner::record(puzzle, cancel),
    }
}

pub fn solve_each(puzzles: &[&Sudoku]) -> Vec<Option<Sudoku>> {
    count_each(puzzles, SolveGoal::AnySolution).into_iter().map(|found| found.first).collect()
}

fn count(puzzle: &Sudoku, goal: SolveGoal, cancel: &Cancel) -> Result<Found, Cancelled> {
    cancel.check()?;
    let by_the_kernel = if suits_the_kernel(puzzle) { kernel::count(&[puzzle], goal).pop().flatten() } else { None };
    match by_the_kernel {
        Some(found) => Ok(found),
        None => count_without_kernel(puzzle, goal, cancel),
    }
}

fn suits_the_kernel(puzzle: &Sudoku) -> bool {
    puzzle.shape() == Shape::CLASSIC && puzzle.variant().is_none()
}

fn count_without_kernel(puzzle: &Sudoku, goal: SolveGoal, cancel: &Cancel) -> Result<Found, Cancelled> {
    match puzzle.variant() {
        Some(rules) => variant::count(puzzle, rules.constraints(), goal, cancel),
        None => learner::Learner::new(puzzle).count(goal, cancel),
    }
}

fn count_each(puzzles: &[&Sudoku], goal: SolveGoal) -> Vec<Found> {
    let suited: Vec<_> = puzzles.iter().copied().filter(|puzzle| suits_the_kernel(puzzle)).collect();
    // `None` stands for a board that used up the kernel's budget.
    let mut by_the_kernel = kernel::count(&suited, goal).into_iter();
    let count = |puzzle| {
        let found = if suits_the_kernel(puzzle) { by_the_kernel.next().flatten() } else { None };
        found.unwrap_or_else(|| Cancel::never(|cancel| count_without_kernel(puzzle, goal, cancel)))
    };
    puzzles.iter().copied().map(count).collect()
}
