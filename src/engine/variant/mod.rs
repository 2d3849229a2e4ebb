//! The solver for puzzles with further rules.
//!
//! [`propagate`] draws every consequence, and [`search`] guesses depth first. That is the quickest way through a puzzle
//! that is full of clues, but on a sparse one it meets the same dead end again and again. So a search that is not soon
//! over takes turns with the learner and with a search for [`patterns`], and the first to finish gives the answer.

mod agenda;
mod index;
mod patterns;
mod possible;
mod propagate;
mod search;
#[cfg(test)]
mod tests;
mod weights;

use std::cell::LazyCell;
use std::ops::ControlFlow;

use self::patterns::Patterns;
use self::search::{DepthFirst, StopReason, starting_cells};
use super::found::{Found, SolveGoal};
use super::learner::{Encoding, Learner};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{DigitSet, Pos};
use crate::rules::{Constraints, DerivedConstraints};

pub use index::{Cause, ConstraintIndex};
pub use possible::PossibleDigits;
pub use propagate::{EliminationLog, Propagator};

/// Most puzzles take fewer guesses than this, which is quicker than working out the rules' consequences.
const FIRST_GUESSES: u64 = 200;
/// A turn of a depth-first search, and one of the learner that takes about as long.
const GUESSES_A_TURN: u64 = 2000;
const CONFLICTS_A_TURN: u64 = 150;
/// A search that suits the puzzle gets turns that are so many times as long.
const FAVOUR: u64 = 8;
/// A given narrows the choice of digits as much as so many cells of other clues.
const GIVEN_WORTH: usize = 3;
/// When every solution is wanted, the learner is asked for the next one after so many guesses without any.
const GUESSES_BEFORE_ASKING: u64 = 100_000;

/// It is shown a solution, as each cell's one digit, and tells whether the search can stop.
type Enough<'a> = &'a mut dyn FnMut(&[DigitSet]) -> Progress;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Paused,
    /// Enough solutions have been found, or there are no more.
    Done,
}

/// How much each search does in one turn.
struct Turns {
    guesses: u64,
    pattern_guesses: u64,
    conflicts: u64,
}

pub(super) fn count(
    puzzle: &Sudoku,
    constraints: &Constraints,
    goal: SolveGoal,
    cancel: &Cancel,
) -> Result<Found, Cancelled> {
    let mut found = Found::default();
    let mut enough = |cells: &[DigitSet]| match found.record_if_new(goal, filled(puzzle, cells)) {
        true => Progress::Done,
        false => Progress::Paused,
    };
    let no_consequences = DerivedConstraints::default();
    let plain = ConstraintIndex::new(constraints, &no_consequences);
    let mut quick = DepthFirst::new(starting_cells(puzzle, &plain), &plain);
    if quick.take_turn(FIRST_GUESSES, cancel, &mut enough)? == Progress::Paused {
        search_in_turns(puzzle, constraints, cancel, &mut enough)?;
    }
    Ok(found)
}

fn search_in_turns(
    puzzle: &Sudoku,
    constraints: &Constraints,
    cancel: &Cancel,
    enough: Enough,
) -> Result<(), Cancelled> {
    let Some(consequences) = constraints.consequences_for_search() else { return Ok(()) };
    let constraint_index = ConstraintIndex::new(constraints, &consequences);
    let mut depth_first = DepthFirst::new(starting_cells(puzzle, &constraint_index), &constraint_index);
    if !depth_first.is_alive() {
        return Ok(());
    }
    let start = depth_first.cells().to_vec();
    let turns = Turns::for_puzzle(puzzle, constraints);
    let bare = (turns.pattern_guesses > 0).then(|| Constraints::of_layout(constraints.layout.clone()));
    let bare_index = bare.as_ref().map(|bare| ConstraintIndex::new(bare, bare.consequences()));
    let mut patterns = bare_index.as_ref().map(|bare| Patterns::new(bare, &constraint_index, &start));
    // Most searches end before the learner's first turn, so it is not set up until then.
    let encoding = LazyCell::new(|| Encoding::new(constraints));
    let mut learner = None;
    loop {
        if let Some(patterns) = &mut patterns
            && patterns.take_turn(turns.pattern_guesses, cancel, enough)? == Progress::Done
        {
            return Ok(());
        }
        if depth_first.take_turn(turns.guesses, cancel, enough)? == Progress::Done {
            return Ok(());
        }
        let learner = learner.get_or_insert_with(|| Learner::of_variant(&encoding, &constraint_index, &start));
        let mut is_enough = |solution: Sudoku| enough(&digits_of(&solution)) == Progress::Done;
        if learner.search(turns.conflicts, cancel, &mut is_enough)? {
            return Ok(());
        }
    }
}

impl Turns {
    /// The search that suits the puzzle gets the most time.
    fn for_puzzle(puzzle: &Sudoku, constraints: &Constraints) -> Self {
        let shape = puzzle.shape();
        let is_in_a_sum = |&pos: &Pos| !constraints.at(pos).sums.is_empty() || !constraints.at(pos).open.is_empty();
        let is_in_a_clue = |pos: &Pos| {
            let at = constraints.at(*pos);
            is_in_a_sum(pos) || !at.pair_constraints.is_empty() || at.digits != shape.digits()
        };
        let has_few_clues =
            shape.positions().filter(is_in_a_clue).count() + GIVEN_WORTH * puzzle.filled().count() <= 2 * shape.size();
        let suits_patterns = has_few_clues && !constraints.layout.is_classic();
        // The learner's reasons for what a sum rules out are long, and teach it little.
        let is_mostly_sums = shape.positions().filter(is_in_a_sum).count() > shape.cell_count() / 2;
        let suits_the_learner = shape.is_large() && !is_mostly_sums;
        let favoured = |is_favoured: bool, length: u64| if is_favoured { length * FAVOUR } else { length };
        Self {
            guesses: favoured(!suits_the_learner && !suits_patterns, GUESSES_A_TURN),
            pattern_guesses: if suits_patterns { favoured(!suits_the_learner, GUESSES_A_TURN) } else { 0 },
            conflicts: favoured(
                suits_the_learner,
                if is_mostly_sums { CONFLICTS_A_TURN / 2 } else { CONFLICTS_A_TURN },
            ),
        }
    }
}

fn digits_of(solution: &Sudoku) -> Vec<DigitSet> {
    solution.filled().map(|cell| DigitSet::only(cell.digit)).collect()
}

pub(super) fn filled(puzzle: &Sudoku, cells: &[DigitSet]) -> Sudoku {
    puzzle.refilled(cells.iter().map(|digits| digits.first()))
}

/// `visit` is shown each cell's one digit.
pub(super) fn each_solution(
    puzzle: &Sudoku,
    constraints: &Constraints,
    cancel: &Cancel,
    visit: &mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    let constraint_index = ConstraintIndex::new(constraints, constraints.consequences());
    let mut search = DepthFirst::new(starting_cells(puzzle, &constraint_index), &constraint_index).without_restarts();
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
                if let Some(ahead) = learner.count(SolveGoal::AnySolution, cancel)?.first {
                    search.preferred = digits_of(&ahead);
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
