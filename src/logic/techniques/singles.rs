//! A digit that has one place in a unit, or a cell that has one candidate.

use crate::grid::{Candidate, Digit, Symbols, Unit};
use crate::logic::pattern::{MarkedCandidate, Pattern};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position, Technique};

/// A hidden single is this many tenths harder to see in a line than in a box.
const IN_A_LINE: u8 = 3;

pub fn last_cell(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    position.units_with_one_open_cell().find_map(|unit| {
        let placed = only_place(position, unit)?;
        position.placing(difficulty, Single::LastCell(placed, unit), placed)
    })
}

pub fn hidden(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    position.layout().units().find_map(|unit| {
        let placed = only_place(position, unit)?;
        let harder = if unit.kind().is_a_box() { 0 } else { IN_A_LINE };
        position.placing(difficulty.plus(harder), Single::Hidden(placed, unit), placed)
    })
}

pub fn naked(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    position.open_cells().find_map(|pos| {
        let placed = Candidate { pos, digit: position.candidates(pos).single()? };
        position.placing(difficulty, Single::Naked(placed), placed)
    })
}

pub fn any(position: &Position) -> Option<Deduction> {
    hidden(position, Technique::HiddenSingle.plus(0)).or_else(|| naked(position, Technique::NakedSingle.plus(0)))
}

fn only_place(position: &Position, unit: Unit) -> Option<Candidate> {
    let digits = position.all_places(unit).iter().enumerate().filter(|(_, places)| places.is_power_of_two());
    let mut singles = digits.flat_map(|(index, _)| position.candidates_in(unit, Digit::from_index(index)));
    singles.find(|&single| position.is_not_yet_known(single))
}

#[derive(Debug)]
pub(super) enum Single {
    LastCell(Candidate, Unit),
    Hidden(Candidate, Unit),
    Naked(Candidate),
    /// A hidden single that another pattern leaves.
    LeftBy(Box<dyn Pattern>, Candidate, Unit),
}

impl Pattern for Single {
    fn premise(&self, symbols: Symbols) -> String {
        let (Self::LastCell(placed, _) | Self::Hidden(placed, _) | Self::Naked(placed) | Self::LeftBy(_, placed, _)) =
            self;
        let pos = placed.pos;
        let digit = symbols.of(placed.digit);
        match self {
            Self::LastCell(_, unit) => format!("{pos} is the last empty cell of {unit}, and {digit} is missing"),
            Self::Hidden(_, unit) => format!("In {unit}, {digit} fits only in {pos}"),
            Self::Naked(_) => format!("Every digit but {digit} is ruled out for {pos}"),
            Self::LeftBy(cause, _, unit) => {
                format!("{}. That leaves {pos} as the only place for {digit} in {unit}", cause.premise(symbols))
            }
        }
    }

    fn states_its_conclusion(&self) -> bool {
        true
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        match self {
            Self::LeftBy(cause, ..) => cause.marks(position),
            _ => Vec::new(),
        }
    }

    fn units(&self) -> Vec<Unit> {
        match self {
            Self::LastCell(_, unit) | Self::Hidden(_, unit) | Self::LeftBy(_, _, unit) => vec![*unit],
            Self::Naked(_) => Vec::new(),
        }
    }
}
