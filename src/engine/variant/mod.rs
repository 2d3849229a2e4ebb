//! The solver for puzzles with further rules.
//!
//! [`propagate`] draws every consequence, and [`search`] guesses depth first. That is the quickest way through a puzzle
//! that is full of clues, but on a sparse one it meets the same dead end again and again. So a search that is not soon
//! over takes turns with the learner, and the first to finish gives the answer.

mod index;
mod propagate;
mod search;
#[cfg(test)]
mod tests;
mod weights;

use std::ops::ControlFlow;

use self::search::{DepthFirst, StopReason, starting_cells};
use super::found::{Found, SolveGoal};
use super::learner::{Encoding, Learner};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::DigitSet;
use crate::rules::{Constraints, DerivedConstraints};

pub use index::{Cause, ConstraintIndex};
pub use propagate::{EliminationLog, Propagator};

/// Most puzzles take fewer guesses than this, which is quicker than working out the rules' consequences.
const FIRST_GUESSES: u64 = 200;
/// A turn of the depth-first search, and one of the learner that takes about as long.
const GUESSES_A_TURN: u64 = 2000;
const CONFLICTS_A_TURN: u64 = 100;
/// Whichever of the two suits the puzzle gets so many turns for one of the other.
const FAVOUR: u64 = 10;
/// When every solution is wanted, the learner is asked for the next one after so many guesses without any.
const GUESSES_BEFORE_ASKING: u64 = 100_000;

pub(super) fn count(
    puzzle: &Sudoku,
    constraints: &Constraints,
    goal: SolveGoal,
    cancel: &Cancel,
) -> Result<Found, Cancelled> {
    let mut found = Found::default();
    let no_consequences = DerivedConstraints::default();
    let plain = ConstraintIndex::new(constraints, &no_consequences);
    if take_turn(&mut DepthFirst::new(puzzle, &plain), FIRST_GUESSES, puzzle, goal, &mut found, cancel)? {
        return Ok(found);
    }
    let Some(consequences) = constraints.consequences_for_search() else { return Ok(Found::default()) };
    let constraint_index = ConstraintIndex::new(constraints, &consequences);
    let mut depth_first = DepthFirst::new(puzzle, &constraint_index);
    let (guesses, conflicts) = match is_mostly_sums(constraints) {
        true => (GUESSES_A_TURN * FAVOUR, CONFLICTS_A_TURN),
        false => (GUESSES_A_TURN, CONFLICTS_A_TURN * FAVOUR),
    };
    let mut found = Found::default();
    if take_turn(&mut depth_first, guesses, puzzle, goal, &mut found, cancel)? {
        return Ok(found);
    }
    let encoding = Encoding::new(constraints);
    let mut learner = Learner::of_variant(&encoding, &constraint_index, &starting_cells(puzzle, &constraint_index));
    loop {
        let mut enough = |solution: Sudoku| found.record_if_new(goal, with_rules(puzzle, &solution));
        if learner.search(conflicts, cancel, &mut enough)?
            || take_turn(&mut depth_first, guesses, puzzle, goal, &mut found, cancel)?
        {
            return Ok(found);
        }
    }
}

/// The learner's reasons for what a sum rules out are long, and teach it little.
fn is_mostly_sums(constraints: &Constraints) -> bool {
    let shape = constraints.layout.shape();
    let in_a_sum =
        shape.positions().filter(|&pos| !constraints.at(pos).sums.is_empty() || !constraints.at(pos).open.is_empty());
    in_a_sum.count() > shape.cell_count() / 2
}

/// Tells whether the search is over.
fn take_turn(
    search: &mut DepthFirst,
    mut guesses: u64,
    puzzle: &Sudoku,
    goal: SolveGoal,
    found: &mut Found,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    loop {
        match search.run(&mut guesses, cancel)? {
            StopReason::Solution if found.record_if_new(goal, filled(puzzle, search.cells())) => return Ok(true),
            StopReason::Solution => {}
            pause => return Ok(pause == StopReason::Exhausted),
        }
    }
}

pub(super) fn filled(puzzle: &Sudoku, cells: &[DigitSet]) -> Sudoku {
    puzzle.refilled(cells.iter().map(|digits| digits.first()))
}

fn with_rules(puzzle: &Sudoku, solution: &Sudoku) -> Sudoku {
    puzzle.refilled(puzzle.shape().positions().map(|pos| solution.digit(pos)))
}

/// `visit` is shown each cell's one digit.
pub(super) fn each_solution(
    puzzle: &Sudoku,
    constraints: &Constraints,
    cancel: &Cancel,
    visit: &mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    let constraint_index = ConstraintIndex::new(constraints, constraints.consequences());
    let mut search = DepthFirst::new(puzzle, &constraint_index);
    let mut encoding = None;
    let mut patience = GUESSES_BEFORE_ASKING;
    loop {
        let mut guesses = patience;
        match search.run(&mut guesses, cancel)? {
            StopReason::Solution if visit(search.cells()).is_break() => return Ok(()),
            StopReason::Solution => patience = GUESSES_BEFORE_ASKING,
            StopReason::Exhausted => return Ok(()),
            StopReason::OutOfBudget if !search.is_alive() => patience = 1,
            StopReason::OutOfBudget => {
                let encoding = encoding.get_or_insert_with(|| Encoding::new(constraints));
                let mut learner = Learner::of_variant(encoding, &constraint_index, search.cells());
                search.guide = learner.count(SolveGoal::AnySolution, cancel)?.first;
                if search.guide.is_some() {
                    patience = GUESSES_BEFORE_ASKING;
                } else {
                    // The guess before it may be a dead end too.
                    search.abandon();
                    patience = 1;
                }
            }
        }
    }
}
