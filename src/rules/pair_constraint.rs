//! What two cells must be to each other.

use crate::grid::{Digit, DigitSet, Pos, Shape};

#[derive(Clone, Debug)]
pub struct PairConstraint {
    pub cells: [Pos; 2],
    /// The index of its rule.
    pub rule: usize,
    /// For each of the cells and each digit in it, the digits that the other cell may then hold.
    partners: [[DigitSet; Shape::MAX_SIZE]; 2],
    /// Whether the cells are peers.
    pub(super) cells_differ: bool,
}

impl PairConstraint {
    pub(super) fn new(shape: Shape, cells: [Pos; 2], rule: usize, allows: impl Fn(usize, usize) -> bool) -> Self {
        let mut partners = [[DigitSet::EMPTY; _]; 2];
        for first in shape.digits().iter() {
            for second in shape.digits().iter().filter(|second| allows(first.get(), second.get())) {
                partners[0][first.index()] |= DigitSet::only(second);
                partners[1][second.index()] |= DigitSet::only(first);
            }
        }
        Self { cells, rule, partners, cells_differ: false }
    }

    pub fn allows_the_same_as(&self, other: &Self) -> bool {
        self.partners == other.partners
    }

    pub fn other(&self, pos: Pos) -> Pos {
        let [first, second] = self.cells;
        if pos == first { second } else { first }
    }

    /// The digits that the other cell may hold, if `pos` holds one of `digits`.
    #[inline]
    pub fn partners(&self, pos: Pos, digits: DigitSet) -> DigitSet {
        let partners = &self.partners[usize::from(pos != self.cells[0])];
        digits.iter().fold(DigitSet::EMPTY, |all, digit: Digit| all | partners[digit.index()])
    }

    /// The same, but a digit is not its own partner if the cells are peers.
    #[inline]
    pub fn partners_in_sight(&self, pos: Pos, digits: DigitSet) -> DigitSet {
        let partners = &self.partners[usize::from(pos != self.cells[0])];
        let repeated = |digit| if self.cells_differ { DigitSet::only(digit) } else { DigitSet::EMPTY };
        digits.iter().fold(DigitSet::EMPTY, |all, digit| all | (partners[digit.index()] - repeated(digit)))
    }
}
