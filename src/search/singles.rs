//! The forced moves of [`Strategy::Propagate`](super::Strategy::Propagate).
//!
//! Writing a digit exploits it, which takes it from its peers. That may leave one of them a single candidate. Such a
//! cell is final but not yet completed, and it is written and exploited in a step of its own.

use super::guess::{Choice, Origin};
use super::tracker::DeadEnd;
use crate::board::Sudoku;
use crate::grid::{DigitSet, Pos, Unit};

/// A naked single, or else a hidden one.
pub fn forced_move(exploited: &Sudoku) -> Option<Choice> {
    for pos in exploited.shape().positions() {
        let cell = exploited[pos];
        if !cell.completed() && cell.digit().is_some() {
            return Some(Choice { pos, options: cell.candidates(), origin: Origin::NakedSingle });
        }
    }
    exploited.layout().units().find_map(|unit| hidden_single(exploited, unit))
}

fn hidden_single(exploited: &Sudoku, unit: Unit) -> Option<Choice> {
    let cells = exploited.layout().cells_in(unit);
    let places = PlaceCounts::of(exploited, cells);
    let mut hidden = places.at_least_one - places.at_least_two;
    for &pos in cells {
        if exploited[pos].completed() {
            hidden -= exploited[pos].candidates();
        }
    }
    let digit = hidden.first()?;
    let pos = *cells.iter().find(|&&pos| exploited[pos].candidates().contains(digit))?;
    Some(Choice { pos, options: DigitSet::only(digit), origin: Origin::HiddenSingle(unit) })
}

pub fn digit_without_place(exploited: &Sudoku) -> Option<DeadEnd> {
    let layout = exploited.layout();
    for unit in layout.units() {
        let missing = exploited.shape().digits() - PlaceCounts::of(exploited, layout.cells_in(unit)).at_least_one;
        if let Some(digit) = missing.first() {
            return Some(DeadEnd::NoPlace(unit, digit));
        }
    }
    None
}

/// The digits that have so many places among some cells.
struct PlaceCounts {
    at_least_one: DigitSet,
    at_least_two: DigitSet,
}

impl PlaceCounts {
    fn of(board: &Sudoku, cells: &[Pos]) -> Self {
        let mut counts = Self { at_least_one: DigitSet::EMPTY, at_least_two: DigitSet::EMPTY };
        for &pos in cells {
            let digits = board[pos].candidates();
            counts.at_least_two |= counts.at_least_one & digits;
            counts.at_least_one |= digits;
        }
        counts
    }
}
