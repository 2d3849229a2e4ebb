//! What can truly be said of a puzzle's solutions, and of a grid that is offered as one.

use super::{Knowledge, Puzzle};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Verdict;

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Answer {
    /// All the rules are known, and this follows from them.
    Proved(Verdict),
    /// Some rule is not known, but the setter has stored this solution. An empty cell in it is not checked.
    Stored(Sudoku),
    Unknown,
}

impl Answer {
    pub fn verdict(&self) -> Option<&Verdict> {
        if let Self::Proved(verdict) = self { Some(verdict) } else { None }
    }

    /// The solution that a player's digits can be held against.
    pub fn only_solution(&self) -> Option<&Sudoku> {
        match self {
            Self::Proved(verdict) => verdict.only_solution(),
            Self::Stored(solution) => Some(solution),
            Self::Unknown => None,
        }
    }

    /// As a person would say it.
    pub fn phrase(&self) -> &'static str {
        self.verdict().map_or("rules partly known", Verdict::phrase)
    }
}

impl Puzzle {
    /// Until the puzzle has been [`examined`](Self::examined), words may leave it unknown.
    pub fn answer(&self, cancel: &Cancel) -> Result<Answer, Cancelled> {
        if let Some(solution) = self.proved_solution() {
            return Ok(Answer::Proved(Verdict::Unique(solution.clone())));
        }
        Ok(match (self.whole(), self.deciding_solution()) {
            (Some(board), _) => Answer::Proved(Verdict::cancellable(board, cancel)?),
            (None, Some(stored)) => Answer::Stored(stored.clone()),
            (None, None) => Answer::Unknown,
        })
    }

    /// The only solution, if that has been proved already.
    pub fn proved_solution(&self) -> Option<&Sudoku> {
        self.found.as_deref()
    }

    /// The setter's solution, where the known rules are not enough to judge by.
    pub fn deciding_solution(&self) -> Option<&Sudoku> {
        self.metadata().solution.as_ref().filter(|_| self.whole().is_none())
    }

    /// Whether these digits are known to solve it. A grid that nobody can check does not.
    pub fn is_solved_by(&self, digits: &Sudoku) -> bool {
        match self.whole() {
            _ if !digits.is_full() || !digits.holds_all_of(&self.stated) => false,
            Some(board) => board.with_digits_of(digits).is_solved(),
            None => self.deciding_solution().is_some_and(|solution| digits.holds_all_of(solution)),
        }
    }

    /// Whether a digit that repeats in a row or a column is a mistake. Where it is not, no rule at all is known.
    pub fn forbids_repeats(&self) -> bool {
        self.knowledge != Knowledge::Nothing
    }
}
