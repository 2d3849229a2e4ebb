//! A digit that has one place in a unit, or a cell that has one candidate.

use crate::board::{Candidate, Digit, Unit};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::{Position, Technique};

pub fn last_cell(position: &Position) -> Option<Deduction> {
    position.units_with_one_open_cell().find_map(|unit| {
        let placed = only_place(position, unit)?;
        position.placing(Technique::LastCell, 10, Pattern::LastCell(unit), placed)
    })
}

pub fn hidden(position: &Position) -> Option<Deduction> {
    position.layout().units().find_map(|unit| {
        let rating = if unit.kind().is_a_box() { 12 } else { 15 };
        position.placing(Technique::HiddenSingle, rating, Pattern::HiddenSingle(unit), only_place(position, unit)?)
    })
}

pub fn naked(position: &Position) -> Option<Deduction> {
    position.open_cells().find_map(|pos| {
        let placed = Candidate { pos, digit: position.candidates(pos).single()? };
        position.placing(Technique::NakedSingle, 23, Pattern::NakedSingle, placed)
    })
}

pub fn any(position: &Position) -> Option<Deduction> {
    hidden(position).or_else(|| naked(position))
}

fn only_place(position: &Position, unit: Unit) -> Option<Candidate> {
    let digits = position.all_places(unit).iter().enumerate().filter(|(_, places)| places.is_power_of_two());
    let mut singles = digits.flat_map(|(index, _)| position.candidates_in(unit, Digit::from_index(index)));
    singles.find(|&single| position.is_not_yet_known(single))
}
