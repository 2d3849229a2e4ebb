use std::fmt;
use std::str::FromStr;

use super::partial::Choice;
use super::{Origin, Partial, Recording, Strategy};
use crate::board::{Digit, DigitSet, Pos, Sudoku};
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
    partial: Partial,
    /// Whether the board as it stands has failed, so that the newest guess must change.
    failed: bool,
    outcome: Option<Outcome>,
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
        search.settle();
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

    /// Step 0 of a recorded search.
    pub(super) fn before(recording: &Recording, puzzle: &Sudoku) -> Self {
        let outcome = recording.steps.is_empty().then_some(recording.outcome);
        Self { outcome, ..Self::new(puzzle, Strategy::Textbook) }
    }

    /// Takes the recording's next step, in place of the template's.
    pub(super) fn follow(&mut self, recording: &Recording) -> Option<Step> {
        let step = *recording.steps.get(self.steps as usize)?;
        if step.action == Action::Backtrack {
            self.partial.erase_forced();
            self.partial.erase();
            self.backtracks += 1;
        } else {
            let origin = if step.action == Action::Force { Origin::Learned } else { Origin::Guess };
            self.partial.write(Choice { pos: step.pos, options: DigitSet::only(step.digit), origin }, step.digit);
            self.deepest = self.deepest.max(self.depth());
        }
        self.steps += 1;
        self.outcome = (self.steps == recording.steps.len() as u64).then_some(recording.outcome);
        Some(step)
    }

    #[inline]
    fn settle(&mut self) {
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
            self.deepest = self.deepest.max(self.depth());
            let action = if written.choice.origin == Origin::Guess { Action::Extend } else { Action::Force };
            (action, written)
        };
        let backtracked = action == Action::Backtrack;
        let rejected = !backtracked && self.partial.reject();
        self.failed = backtracked || rejected;
        self.steps += 1;
        self.backtracks += u64::from(backtracked);
        self.settle();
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
