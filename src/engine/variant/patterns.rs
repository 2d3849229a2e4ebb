//! A search for puzzles whose rules mostly say which cells differ, and seldom which digit is which.
//!
//! If the 1s and the 2s of a solved jigsaw change places, it is still solved. So one unit can be filled with 1 to 9 at
//! once, which leaves one grid of every 362,880. Each solution of that is a pattern of cells that hold the same digit.
//! The puzzle's givens and other clues then only have to choose the digit for each of its nine parts.

use std::cmp::Reverse;

use super::index::ConstraintIndex;
use super::propagate::Propagator;
use super::search::{DepthFirst, StopReason};
use super::{Enough, Progress};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{DigitSet, Pos, Unit};
use crate::order::OrderBy;
use crate::rules::CellOptions;

/// A pattern is given up after so many digits have been tried in its parts.
const MOST_TRIES: u64 = 300;
/// Trying a digit in a part takes as long as so many guesses.
const GUESSES_A_TRY: u64 = 2;
/// Each unit gets so many guesses to show that no grid fits the layout.
const GUESSES_A_UNIT: u64 = 100;

pub struct Patterns<'a> {
    search: DepthFirst<'a>,
    /// With all of the puzzle's clues.
    propagator: Propagator<'a>,
    tries: u64,
    /// Whether no pattern has been given up.
    is_thorough: bool,
}

impl<'a> Patterns<'a> {
    /// `bare` has only the puzzle's layout. `start` is a search of the whole puzzle that is alive and has not guessed yet.
    pub fn new(bare: &'a ConstraintIndex, whole: &'a ConstraintIndex, start: &[DigitSet]) -> Self {
        let mut propagator = Propagator::new(whole, start.to_vec(), ());
        propagator.restore(start);
        Self { search: search_from(best_unit(bare), bare), propagator, tries: 0, is_thorough: true }
    }

    pub fn take_turn(&mut self, mut guesses: u64, cancel: &Cancel, enough: Enough) -> Result<Progress, Cancelled> {
        while self.search.run(&mut guesses, cancel)? == StopReason::Solution {
            let shape = self.propagator.shape();
            let part =
                |digit| shape.positions().filter(|pos| self.search.cells()[pos.index()].contains(digit)).collect();
            let parts: Vec<Vec<Pos>> = shape.digits().iter().map(part).collect();
            self.tries = 0;
            if self.choose_digits(&parts, enough) == Progress::Done {
                return Ok(Progress::Done);
            }
            guesses = guesses.saturating_sub(self.tries * GUESSES_A_TRY);
        }
        Ok(if self.search.is_exhausted() && self.is_thorough { Progress::Done } else { Progress::Paused })
    }

    /// Tries each digit in the part that has the fewest, and goes on with the other parts.
    fn choose_digits(&mut self, parts: &[Vec<Pos>], enough: Enough) -> Progress {
        let all = self.propagator.shape().digits();
        let digits_of = |part: &[Pos]| part.iter().fold(all, |common, &pos| common & self.propagator.get(pos));
        let is_open = |part: &&Vec<Pos>| {
            digits_of(part).is_empty() || part.iter().any(|&pos| self.propagator.get(pos).has_several())
        };
        let Some(part) = parts.iter().filter(is_open).min_by_key(|part| digits_of(part).len()) else {
            return enough(&self.propagator.cells);
        };
        let before = self.propagator.cells.clone();
        for digit in digits_of(part) {
            if self.tries == MOST_TRIES {
                self.is_thorough = false;
                break;
            }
            self.tries += 1;
            let placed = part.iter().try_for_each(|&pos| self.propagator.keep(pos, DigitSet::only(digit)));
            let fits = placed.and_then(|()| self.propagator.settle()).is_ok();
            if fits && self.choose_digits(parts, enough) == Progress::Done {
                return Progress::Done;
            }
            self.propagator.restore(&before);
        }
        Progress::Paused
    }
}

/// A search of the bare layout that starts with the digits in order in this unit.
fn search_from<'a>(unit: Unit, bare: &'a ConstraintIndex) -> DepthFirst<'a> {
    let layout = &bare.constraints.layout;
    let shape = layout.shape();
    let mut cells = vec![shape.digits(); shape.cell_count()];
    for (pos, digit) in layout.cells_in(unit).iter().zip(shape.digits()) {
        cells[pos.index()] = DigitSet::only(digit);
    }
    DepthFirst::new(cells, bare)
}

/// The unit to fill. As a rule it is the one with the most peers, since its digits rule out the most. But regions that no
/// grid fits often fail in one corner, and a unit there shows that a hundred times as soon.
fn best_unit(bare: &ConstraintIndex) -> Unit {
    let layout = &bare.constraints.layout;
    let peer_count = |unit: Unit| layout.cells_in(unit).iter().map(|&pos| layout.peers(pos).len()).sum::<usize>();
    let mut units: Vec<Unit> = layout.units().collect();
    units.order_by(|&unit| Reverse((peer_count(unit), unit)));
    let most_seen = units[0];
    if !layout.is_a_jigsaw() || layout.shape().is_large() {
        return most_seen;
    }
    for unit in units {
        let mut guesses = GUESSES_A_UNIT;
        match Cancel::never(|cancel| search_from(unit, bare).run(&mut guesses, cancel)) {
            StopReason::Exhausted => return unit,
            StopReason::Solution => break,
            StopReason::OutOfBudget => {}
        }
    }
    most_seen
}
