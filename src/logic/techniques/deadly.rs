//! The patterns of the uniqueness techniques: cells that must not all end as the same two digits.

use crate::grid::{Digit, DigitSet, Pos, Symbols, Unit};
use crate::logic::Position;
use crate::logic::pattern::{MarkedCandidate, Pattern, Role, Set, digits};
use crate::prose::{capitalised, list, list_with};

#[derive(Debug)]
pub(super) struct DeadlyPattern {
    pub cells: Vec<Pos>,
    pub digits: DigitSet,
    pub escape: Escape,
}

/// How a deadly pattern is avoided. The roof is its cells that have other candidates.
#[derive(Debug)]
pub(super) enum Escape {
    OneCell(Pos),
    OneDigit {
        roof: Vec<Pos>,
        digit: Digit,
    },
    /// The roof's other digits act as one more cell of a naked set.
    Subset {
        roof: Vec<Pos>,
        set: Set,
    },
    /// One of the two digits has no place in the unit but the roof.
    Confined {
        roof: Vec<Pos>,
        unit: Unit,
        digit: Digit,
    },
    /// In the lines through these corners, the digit has no place outside the rectangle.
    Hidden {
        corners: Vec<Pos>,
        digit: Digit,
    },
}

/// A rectangle whose filled corners were not given.
#[derive(Debug)]
pub(super) struct AvoidableRectangle {
    pub cells: Vec<Pos>,
    pub digits: DigitSet,
}

impl Escape {
    fn in_words(&self, symbols: Symbols) -> String {
        match self {
            Self::OneCell(pos) => format!("Only {pos} can be something else"),
            Self::OneDigit { roof, digit } => {
                format!("The only way out is {} in {}", symbols.of(*digit), list_with("or", roof))
            }
            Self::Subset { roof, set } => format!(
                "One of {} is something else, and with {} takes {} in {}",
                list(roof),
                list(&set.cells),
                digits("and", set.digits, symbols),
                set.unit
            ),
            Self::Hidden { corners, digit } => format!(
                "In the row and the column of {}, {} fits only in those four",
                list_with("and of", corners),
                symbols.of(*digit)
            ),
            Self::Confined { roof, unit, digit } => {
                capitalised(&format!("{unit} needs its {} in {}", symbols.of(*digit), list_with("or", roof)))
            }
        }
    }
}

impl Pattern for DeadlyPattern {
    fn premise(&self, symbols: Symbols) -> String {
        format!(
            "If {} were all {}, the two could be swapped for a second solution. {}",
            list(&self.cells),
            digits("or", self.digits, symbols),
            self.escape.in_words(symbols)
        )
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let way_out = match &self.escape {
            Escape::OneDigit { roof, .. } => roof.clone(),
            Escape::Subset { roof, set } => [&roof[..], &set.cells].concat(),
            Escape::OneCell(_) | Escape::Confined { .. } | Escape::Hidden { .. } => Vec::new(),
        };
        let way_out = position.marks(&way_out, position.shape().digits(), Role::Counterpart);
        [way_out, position.marks(&self.cells, self.digits, Role::Pattern)].concat()
    }

    fn legend(&self) -> [&'static str; 2] {
        ["pattern", "way out"]
    }
}

impl Pattern for AvoidableRectangle {
    fn premise(&self, symbols: Symbols) -> String {
        format!(
            "None of {} is a given. If they were all {}, the two could be swapped for a second solution",
            list(&self.cells),
            digits("or", self.digits, symbols)
        )
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        position.marks(&self.cells, position.shape().digits(), Role::Pattern)
    }

    fn legend(&self) -> [&'static str; 2] {
        ["pattern", "way out"]
    }

    fn whole_cells(&self) -> &[Pos] {
        &self.cells
    }
}
