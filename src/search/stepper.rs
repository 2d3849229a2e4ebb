//! The loop that calls the four methods, one step at a time.

use std::fmt;
use std::str::FromStr;

use super::{Origin, Partial, Strategy};
use crate::board::Sudoku;
use crate::grid::{Digit, Pos};
use crate::name::{self, UnknownName};

/// The backtracking search, as an iterator over its steps. It is deterministic, and a clone goes on from the same step.
///
/// ```
/// use sudcell::{Outcome, Search, Strategy};
///
/// let mut search = Search::new(&"1..4..1..3..4..3".parse()?, Strategy::Textbook);
/// let first = search.next().unwrap();
/// assert_eq!(format!("{} {}", first.action, first.pos), "extend r1c2");
/// assert!(first.rejected, "row 1 already has a 1");
///
/// search.by_ref().for_each(drop);
/// assert_eq!(search.outcome(), Some(Outcome::Solved));
/// # Ok::<(), sudcell::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Search {
    /// Its written digits are the stack that recursion would keep.
    pub(super) partial: Partial,
    /// Whether the board as it stands has failed, so that the newest guess must change.
    failed: bool,
    pub(super) outcome: Option<Outcome>,
    steps: u64,
    backtracks: u64,
    deepest: usize,
}

/// What a step did. It prints in lower case.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Action {
    /// Made a first guess in an empty cell.
    Extend,
    /// Raised the newest guess.
    Next,
    /// Emptied the newest guess's cell, since it had no other option.
    Backtrack,
    /// Wrote a digit that the board left no choice about.
    Force,
}

/// One step of a [`Search`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Step {
    /// What was done.
    pub action: Action,
    /// The cell that it was done to.
    pub pos: Pos,
    /// The digit that was written, or for a backtrack the one that was erased.
    pub digit: Digit,
    /// Whether `reject` refused the board after the digit was written.
    pub rejected: bool,
}

/// How a search ended. It prints as `solved` or `no solution`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Outcome {
    /// The board is the first solution.
    Solved,
    /// Every option failed.
    NoSolution,
}

impl Search {
    /// A search at step 0.
    #[must_use]
    pub fn new(puzzle: &Sudoku, strategy: Strategy) -> Self {
        let partial = Partial::new(puzzle, strategy);
        let mut search = Self { failed: partial.reject(), partial, outcome: None, steps: 0, backtracks: 0, deepest: 0 };
        search.check_for_the_end();
        search
    }

    /// The board after the latest step.
    #[must_use]
    pub fn board(&self) -> &Sudoku {
        self.partial.board()
    }

    /// How the search ended, once it has.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The steps taken.
    #[must_use]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How many of the steps were backtracks.
    #[must_use]
    pub fn backtracks(&self) -> u64 {
        self.backtracks
    }

    /// The guesses now on the board.
    #[must_use]
    pub fn depth(&self) -> usize {
        self.partial.guesses()
    }

    pub(crate) fn deepest(&self) -> usize {
        self.deepest
    }

    pub(crate) fn partial(&self) -> &Partial {
        &self.partial
    }

    /// Runs until the end or until `limit` steps have been taken in all.
    pub(crate) fn run_to(&mut self, limit: u64) {
        while self.steps < limit && self.next().is_some() {}
    }

    /// Counts a step that has been made on the board.
    #[inline(always)]
    pub(super) fn count(&mut self, action: Action) {
        self.steps += 1;
        self.backtracks += u64::from(action == Action::Backtrack);
        if action == Action::Extend {
            self.deepest = self.deepest.max(self.depth());
        }
    }

    #[inline]
    fn check_for_the_end(&mut self) {
        if self.failed && self.partial.guesses() == 0 {
            self.outcome = Some(Outcome::NoSolution);
        } else if self.partial.is_full_solution() {
            self.outcome = Some(Outcome::Solved);
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.outcome.is_some() {
            return None;
        }
        let (action, written) = if self.failed {
            self.partial.erase_forced();
            match self.partial.next_in_place() {
                Some(raised) => (Action::Next, raised),
                None => (Action::Backtrack, self.partial.erase()?),
            }
        } else {
            let written = self.partial.extend_in_place()?;
            let action = if written.choice.origin == Origin::Guess { Action::Extend } else { Action::Force };
            (action, written)
        };
        let backtracked = action == Action::Backtrack;
        let rejected = !backtracked && self.partial.reject();
        self.failed = backtracked || rejected;
        self.count(action);
        self.check_for_the_end();
        Some(Step { action, pos: written.choice.pos, digit: written.digit, rejected })
    }
}

impl FromStr for Action {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::parse(text, "action", &[Self::Extend, Self::Next, Self::Backtrack, Self::Force])
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Extend => "extend",
            Self::Next => "next",
            Self::Backtrack => "backtrack",
            Self::Force => "force",
        })
    }
}

impl FromStr for Outcome {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::parse(text, "outcome", &[Self::Solved, Self::NoSolution])
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solved => "solved",
            Self::NoSolution => "no solution",
        })
    }
}
