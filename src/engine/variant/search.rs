//! Depth-first search: a digit goes in its cell, or else it is taken from there.

use super::index::ConstraintIndex;
use super::propagate::Propagator;
use super::weights::DeadEndWeights;
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Candidate, DigitSet};

pub struct DepthFirst<'a> {
    propagator: Propagator<'a>,
    weights: DeadEndWeights<'a>,
    guesses: Vec<Candidate>,
    /// The cells as they were before each guess.
    saved: Vec<DigitSet>,
    is_alive: bool,
    /// A solution that lies ahead, whose digits the guesses take until it is reached.
    pub guide: Option<Sudoku>,
}

/// Why the search has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StopReason {
    /// [`DepthFirst::cells`] has it.
    Solution,
    Exhausted,
    OutOfBudget,
}

/// The digits that each cell may hold before anything is drawn from the rules.
pub fn starting_cells(puzzle: &Sudoku, constraint_index: &ConstraintIndex) -> Vec<DigitSet> {
    let all = puzzle.shape().digits();
    let start = |pos| constraint_index.constraints.at(pos).digits & puzzle.digit(pos).map_or(all, DigitSet::only);
    puzzle.shape().positions().map(start).collect()
}

impl<'a> DepthFirst<'a> {
    pub fn new(puzzle: &Sudoku, constraint_index: &'a ConstraintIndex) -> Self {
        let cells = starting_cells(puzzle, constraint_index);
        let has_digits = cells.iter().all(|digits| !digits.is_empty());
        let mut propagator = Propagator::new(constraint_index, cells, ());
        let is_alive = has_digits && propagator.settle().is_ok();
        Self {
            propagator,
            weights: DeadEndWeights::new(constraint_index),
            guesses: Vec::new(),
            saved: Vec::new(),
            is_alive,
            guide: None,
        }
    }

    pub fn cells(&self) -> &[DigitSet] {
        &self.propagator.cells
    }

    pub fn is_alive(&self) -> bool {
        self.is_alive
    }

    /// Takes it that no solution is left below the present cells.
    pub fn abandon(&mut self) {
        self.is_alive = false;
    }

    /// Each guess, and each step back, takes one from the budget.
    pub fn run(&mut self, budget: &mut u64, cancel: &Cancel) -> Result<StopReason, Cancelled> {
        while *budget > 0 {
            *budget -= 1;
            cancel.check()?;
            let (pos, digits) = if self.is_alive {
                // With nothing left to guess, a board that is alive is a solution.
                let Some(Candidate { pos, digit }) = self.weights.choose(self.cells()) else {
                    self.guide = None;
                    self.abandon();
                    return Ok(StopReason::Solution);
                };
                let digit = self.guide.as_ref().and_then(|guide| guide.digit(pos)).unwrap_or(digit);
                self.saved.extend(&self.propagator.cells);
                self.guesses.push(Candidate { pos, digit });
                (pos, DigitSet::only(digit))
            } else {
                let Some(failed) = self.guesses.pop() else { return Ok(StopReason::Exhausted) };
                let newest = self.saved.len() - self.propagator.cells.len();
                self.propagator.restore(&self.saved[newest..]);
                self.saved.truncate(newest);
                (failed.pos, self.propagator.cells[failed.pos.index()].without(failed.digit))
            };
            self.is_alive = self.propagator.suppose(pos, digits).is_ok();
            if !self.is_alive {
                self.weights.add(pos, &self.propagator);
            }
        }
        Ok(StopReason::OutOfBudget)
    }
}
