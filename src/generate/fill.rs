//! Full boards at random. They do not come from the engine's search, so that tuning that changes no seed's puzzles.

use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::engine::variant::{ConstraintIndex, Propagator};
use crate::grid::{Candidate, DigitSet, PerUnit, Pos, Shape};
use crate::rules::DerivedConstraints;

/// After so many guesses for each cell, a fresh start is quicker than going on.
const CLASSIC_GUESSES_A_CELL: usize = 4;
/// The same for a variant's first round. Each further round gets twice as many.
const VARIANT_GUESSES_A_CELL: usize = 2;

/// Rules that have not been met in so many rounds may be impossible.
const ROUNDS_BEFORE_DOUBT: u32 = 6;

/// A full board under the classic rules.
pub fn random_solution(shape: Shape, rng: &mut Pcg64) -> Sudoku {
    loop {
        let mut board = Sudoku::new(shape);
        let mut budget = CLASSIC_GUESSES_A_CELL * shape.cell_count();
        if fill_cells(&mut board, &mut shape.cells().to_vec(), &mut PerUnit::default(), &mut budget, rng) {
            return board;
        }
    }
}

/// Backtracks through the tightest cell's candidates in random order, for as long as the budget lasts.
fn fill_cells(
    board: &mut Sudoku,
    empty: &mut [Pos],
    used: &mut PerUnit<DigitSet>,
    budget: &mut usize,
    rng: &mut Pcg64,
) -> bool {
    let allowed = |pos: Pos| pos.units().into_iter().fold(board.shape().digits(), |left, unit| left - used[unit]);
    let Some(tightest) = (0..empty.len()).min_by_key(|&index| allowed(empty[index]).len()) else { return true };
    empty.swap(0, tightest);
    let pos = empty[0];
    let mut digits = Vec::from_iter(allowed(pos));
    digits.shuffle(rng);
    digits.into_iter().any(|digit| {
        let Some(left) = budget.checked_sub(1) else { return false };
        *budget = left;
        board.set(pos, Some(digit));
        for unit in pos.units() {
            used[unit] = used[unit].with(digit);
        }
        let is_filled = fill_cells(board, &mut empty[1..], used, budget, rng);
        for unit in pos.units() {
            used[unit] = used[unit].without(digit);
        }
        is_filled
    })
}

/// A full board under the rules of an empty one, if one is found in so many fresh starts.
pub fn fill(empty: &Sudoku, rounds: u32, rng: &mut Pcg64, cancel: &Cancel) -> Result<Option<Sudoku>, Cancelled> {
    let shape = empty.shape();
    let Some(rules) = empty.variant() else { return Ok(Some(random_solution(shape, rng))) };
    let none = DerivedConstraints::default();
    let network = ConstraintIndex::new(rules.constraints(), &none);
    for round in 0..rounds {
        if round == ROUNDS_BEFORE_DOUBT && !is_possible(empty, cancel)? {
            return Ok(None);
        }
        let mut propagator = Propagator::new(&network, vec![shape.digits(); shape.cell_count()], ());
        // Each with the cells as they were before it.
        let mut guesses: Vec<(Candidate, Vec<DigitSet>)> = Vec::new();
        let mut is_alive = propagator.settle().is_ok();
        let budget = (VARIANT_GUESSES_A_CELL * shape.cell_count()) << round;
        for _ in 0..budget {
            cancel.check()?;
            if !is_alive {
                let Some((failed, before)) = guesses.pop() else { return Ok(None) };
                propagator.restore(&before);
                is_alive = propagator.suppose(failed.pos, shape.digits().without(failed.digit)).is_ok();
                continue;
            }
            let cells = &propagator.cells;
            let open = shape.positions().filter(|pos| cells[pos.index()].has_several());
            let Some(pos) = open.min_by_key(|pos| cells[pos.index()].len()) else {
                return Ok(Some(empty.refilled(cells.iter().map(|digits| digits.first()))));
            };
            let digit = *Vec::from_iter(cells[pos.index()]).choose(rng).expect("an open cell has several");
            guesses.push((Candidate { pos, digit }, cells.clone()));
            is_alive = propagator.suppose(pos, DigitSet::only(digit)).is_ok();
        }
    }
    Ok(None)
}

/// Rules without marks only keep equal digits apart, so any board can be relabelled to have its first row in order.
fn is_possible(empty: &Sudoku, cancel: &Cancel) -> Result<bool, Cancelled> {
    let mut started = empty.clone();
    for (pos, digit) in empty.shape().positions().zip(empty.shape().digits()) {
        started.set(pos, Some(digit));
    }
    Ok(engine::solve(&started, cancel)?.is_some())
}
