//! Depth-first search: a digit goes in its cell, or else it is taken from there.

use std::ops::ControlFlow;

use super::blame::Blame;
use super::network::Network;
use super::propagate::Propagator;
use crate::board::rules::{Consequences, Constraints};
use crate::board::{Candidate, DigitSet, Sudoku};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::{Found, SolveGoal};

/// Most puzzles take fewer guesses than this, which is quicker than working out the rules' consequences.
const FIRST_BUDGET: u64 = 200;

pub(in crate::engine) fn count(
    puzzle: &Sudoku,
    constraints: &Constraints,
    goal: SolveGoal,
    cancel: &Cancel,
) -> Result<Found, Cancelled> {
    let attempt = |consequences, budget| {
        let mut found = Found::default();
        let mut record = |cells: &[DigitSet]| {
            let solution = || puzzle.refilled(cells.iter().map(|digits| digits.first()));
            if found.record(goal, solution) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let is_done = search(puzzle, &Network::new(constraints, consequences), budget, cancel, &mut record)?;
        Ok(is_done.then_some(found))
    };
    let none = Consequences::default();
    match attempt(&none, FIRST_BUDGET)? {
        Some(found) => Ok(found),
        None => Ok(attempt(constraints.consequences(), u64::MAX)?.unwrap_or_default()),
    }
}

/// It is shown each cell's one digit.
type Visitor<'a> = &'a mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>;

pub(in crate::engine) fn each_solution(
    puzzle: &Sudoku,
    constraints: &Constraints,
    cancel: &Cancel,
    visit: Visitor,
) -> Result<(), Cancelled> {
    search(puzzle, &Network::new(constraints, constraints.consequences()), u64::MAX, cancel, visit).map(drop)
}

/// Tells whether it was done within the budget.
fn search(puzzle: &Sudoku, network: &Network, budget: u64, cancel: &Cancel, visit: Visitor) -> Result<bool, Cancelled> {
    let all = puzzle.shape().digits();
    let start = |pos| network.constraints.at(pos).digits & puzzle.digit(pos).map_or(all, DigitSet::only);
    let cells = Vec::from_iter(puzzle.shape().positions().map(start));
    if cells.iter().any(|digits| digits.is_empty()) {
        return Ok(true);
    }
    let mut propagator = Propagator::new(network, cells, ());
    let mut blame = Blame::new(network);
    let mut guesses: Vec<Candidate> = Vec::new();
    // The cells as they were before each guess.
    let mut saved: Vec<DigitSet> = Vec::new();
    let mut is_alive = propagator.settle().is_ok();
    for _ in 0..budget {
        cancel.check()?;
        let guess = if is_alive { blame.choose(&propagator.cells) } else { None };
        let (pos, digits) = if let Some(guess) = guess {
            saved.extend(&propagator.cells);
            guesses.push(guess);
            (guess.pos, DigitSet::only(guess.digit))
        } else {
            // With nothing left to guess, a board that is alive is a solution.
            if is_alive && visit(&propagator.cells).is_break() {
                return Ok(true);
            }
            let Some(failed) = guesses.pop() else { return Ok(true) };
            let newest = saved.len() - propagator.cells.len();
            propagator.restore(&saved[newest..]);
            saved.truncate(newest);
            (failed.pos, all.without(failed.digit))
        };
        is_alive = propagator.suppose(pos, digits).is_ok();
        if !is_alive {
            blame.add(pos, &propagator);
        }
    }
    Ok(false)
}
