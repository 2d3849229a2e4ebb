//! Depth-first search: a digit goes in its cell, or else it is taken from there.
//!
//! The first guesses are made when little is known of where the dead ends are. So the search starts afresh whenever
//! its work has doubled, and skips what it has already been through.

use super::index::ConstraintIndex;
use super::propagate::Propagator;
use super::weights::DeadEndWeights;
use super::{Enough, Progress};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Candidate, DigitSet, Pos};
use crate::rules::{CellOptions, Contradiction};

const STEPS_BEFORE_A_RESTART: u64 = 300;
const STEPS_BETWEEN_REVIEWS: u64 = 1024;

pub struct DepthFirst<'a> {
    propagator: Propagator<'a>,
    weights: DeadEndWeights<'a>,
    /// The way from the start to the present cells.
    path: Vec<Branch>,
    /// The cells as they were before each guess.
    saved: Vec<DigitSet>,
    /// The path at each restart.
    earlier_paths: Vec<Vec<Branch>>,
    is_alive: bool,
    steps: u64,
    restart_at: u64,
    /// For each cell, the digits that are guessed first until the next solution. It may be empty.
    pub preferred: Vec<DigitSet>,
}

/// A cell is narrowed to some digits.
#[derive(Clone, Copy)]
struct Branch {
    pos: Pos,
    digits: DigitSet,
    /// Otherwise it follows from the guesses before it, since the cell's other digit has been searched.
    is_a_guess: bool,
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
    pub fn new(cells: Vec<DigitSet>, constraint_index: &'a ConstraintIndex) -> Self {
        let has_digits = cells.iter().all(|digits| !digits.is_empty());
        let mut propagator = Propagator::new(constraint_index, cells, ());
        let is_alive = has_digits && propagator.settle().is_ok();
        Self {
            propagator,
            weights: DeadEndWeights::new(constraint_index),
            path: Vec::new(),
            saved: Vec::new(),
            earlier_paths: Vec::new(),
            is_alive,
            steps: 0,
            restart_at: STEPS_BEFORE_A_RESTART,
            preferred: Vec::new(),
        }
    }

    /// For a search that has to visit every solution anyway.
    pub fn without_restarts(self) -> Self {
        Self { restart_at: u64::MAX, ..self }
    }

    /// Starts again from these settled cells, with one of them narrowed. It keeps what it knows of the dead ends.
    pub fn begin_at(&mut self, cells: &[DigitSet], pos: Pos, digits: DigitSet) {
        self.propagator.restore(cells);
        self.path.clear();
        self.saved.clear();
        self.earlier_paths.clear();
        self.steps = 0;
        self.restart_at = STEPS_BEFORE_A_RESTART;
        self.follow(Branch { pos, digits, is_a_guess: false });
    }

    pub fn cells(&self) -> &[DigitSet] {
        &self.propagator.cells
    }

    pub fn is_alive(&self) -> bool {
        self.is_alive
    }

    pub fn is_exhausted(&self) -> bool {
        !self.is_alive && self.saved.is_empty()
    }

    /// Takes it that no solution is left below the present cells.
    pub fn abandon(&mut self) {
        self.is_alive = false;
    }

    pub fn take_turn(&mut self, mut guesses: u64, cancel: &Cancel, enough: Enough) -> Result<Progress, Cancelled> {
        loop {
            match self.run(&mut guesses, cancel)? {
                StopReason::Solution if enough(self.cells()) == Progress::Paused => {}
                StopReason::OutOfBudget => return Ok(Progress::Paused),
                StopReason::Solution | StopReason::Exhausted => return Ok(Progress::Done),
            }
        }
    }

    /// Each guess, and each step back, takes one from the budget.
    pub fn run(&mut self, budget: &mut u64, cancel: &Cancel) -> Result<StopReason, Cancelled> {
        while *budget > 0 {
            *budget -= 1;
            cancel.check()?;
            self.steps += 1;
            if self.steps.is_multiple_of(STEPS_BETWEEN_REVIEWS) {
                self.propagator.agenda.review();
            }
            if self.is_alive && self.steps >= self.restart_at {
                self.restart();
            }
            let next = if self.is_alive { self.guess() } else { self.step_back() };
            match next {
                Some(branch) => self.follow(branch),
                None if self.is_alive => {
                    self.preferred.clear();
                    self.abandon();
                    return Ok(StopReason::Solution);
                }
                None => return Ok(StopReason::Exhausted),
            }
        }
        Ok(StopReason::OutOfBudget)
    }

    fn follow(&mut self, branch: Branch) {
        self.path.push(branch);
        let outcome = self.propagator.suppose(branch.pos, branch.digits);
        if branch.is_a_guess {
            self.weights.note_reach(branch.pos, outcome.ok().map(|()| self.propagator.narrowings));
        }
        self.is_alive = outcome.and_then(|()| self.skip_what_is_searched()).is_ok();
        if !self.is_alive {
            self.weights.add(branch.pos, &self.propagator);
        }
    }

    /// `None` when every cell is filled.
    fn guess(&mut self) -> Option<Branch> {
        let Candidate { pos, digit } = self.weights.choose(self.cells())?;
        let preferred = self.preferred.get(pos.index()).map(|&digits| digits & self.propagator.get(pos));
        let digit = preferred.filter(|digits| !digits.contains(digit)).and_then(DigitSet::first).unwrap_or(digit);
        self.saved.extend(&self.propagator.cells);
        Some(Branch { pos, digits: DigitSet::only(digit), is_a_guess: true })
    }

    /// Takes back the newest guess, and gives its opposite.
    fn step_back(&mut self) -> Option<Branch> {
        let newest = self.path.iter().rposition(|branch| branch.is_a_guess)?;
        let Branch { pos, digits, .. } = self.path[newest];
        self.path.truncate(newest);
        self.restore(self.saved.len() - self.propagator.cells.len());
        Some(Branch { pos, digits: self.propagator.get(pos) - digits, is_a_guess: false })
    }

    /// Goes back to the cells that are saved from this place on.
    fn restore(&mut self, start: usize) {
        self.propagator.restore(&self.saved[start..][..self.propagator.cells.len()]);
        self.saved.truncate(start);
    }

    fn restart(&mut self) {
        self.restart_at = 2 * self.steps;
        if let Some(first_guess) = self.path.iter().position(|branch| branch.is_a_guess) {
            self.earlier_paths.push(self.path.split_off(first_guess));
            self.restore(0);
        }
    }

    /// As far as the guesses of an earlier path hold now, so does what followed from them.
    fn skip_what_is_searched(&mut self) -> Result<(), Contradiction> {
        for path in &self.earlier_paths {
            for branch in path {
                let holds = self.propagator.get(branch.pos).is_subset_of(branch.digits);
                match (holds, branch.is_a_guess) {
                    (true, _) => {}
                    (false, true) => break,
                    (false, false) => self.propagator.suppose(branch.pos, branch.digits)?,
                }
            }
        }
        Ok(())
    }
}
