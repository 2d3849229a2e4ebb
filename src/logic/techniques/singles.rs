use crate::board::{Candidate, Digit, Unit};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::{Position, Technique};

pub fn last_cell(position: &Position) -> Option<Deduction> {
    position.layout().units().find_map(|unit| {
        let open = position.all_places(unit).iter().fold(0, |open, places| open | places);
        let placed = open.is_power_of_two().then(|| only_place(position, unit)).flatten()?;
        Some(Deduction::placing(Technique::LastCell, 10, Pattern::LastCell(unit), placed))
    })
}

pub fn hidden(position: &Position) -> Option<Deduction> {
    position.layout().units().find_map(|unit| {
        let rating = if unit.kind().is_a_box() { 12 } else { 15 };
        Some(Deduction::placing(
            Technique::HiddenSingle,
            rating,
            Pattern::HiddenSingle(unit),
            only_place(position, unit)?,
        ))
    })
}

pub fn naked(position: &Position) -> Option<Deduction> {
    let placed =
        position.open_cells().find_map(|pos| Some(Candidate { pos, digit: position.candidates(pos).single()? }))?;
    Some(Deduction::placing(Technique::NakedSingle, 23, Pattern::NakedSingle, placed))
}

pub fn any(position: &Position) -> Option<Deduction> {
    hidden(position).or_else(|| naked(position))
}

fn only_place(position: &Position, unit: Unit) -> Option<Candidate> {
    let index = position.all_places(unit).iter().position(|places| places.is_power_of_two())?;
    position.candidates_in(unit, Digit::from_index(index)).next()
}
