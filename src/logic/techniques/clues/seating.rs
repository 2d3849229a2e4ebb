//! Giving each of some cells a digit of its own, or finding the crowd that has too few.

use crate::grid::{DigitSet, Shape};

const MOST: usize = Shape::CLASSIC.size();

#[derive(Clone, Copy, Default)]
pub struct Seating {
    options: [DigitSet; MOST],
    /// Each cell's digit, if it has one yet.
    seats: [DigitSet; MOST],
    /// For each digit that is `taken`, the cell that has it.
    owners: [u8; MOST],
    taken: DigitSet,
}

impl Seating {
    /// The cells now have these options. The error has a bit for each of some cells, and the digits that they have
    /// between them, which are one too few.
    pub fn reseat(&mut self, cells: impl ExactSizeIterator<Item = DigitSet>) -> Result<(), (u32, DigitSet)> {
        let count = cells.len();
        for ((options, seat), digits) in self.options.iter_mut().zip(&mut self.seats).zip(cells) {
            *options = digits;
            self.taken -= *seat - digits;
            *seat = *seat & digits;
        }
        for cell in 0..count {
            let mut tried = DigitSet::EMPTY;
            if self.seats[cell].is_empty() && !self.make_room(cell, &mut tried) {
                return Err((
                    tried.iter().fold(1 << cell, |crowd, digit| crowd | 1 << self.owners[digit.index()]),
                    tried,
                ));
            }
        }
        Ok(())
    }

    /// Adds one more cell, if there is room for it.
    pub fn add(&mut self, cell: usize, options: DigitSet) -> bool {
        self.options[cell] = options;
        self.make_room(cell, &mut DigitSet::default())
    }

    fn make_room(&mut self, cell: usize, tried: &mut DigitSet) -> bool {
        let untried = self.options[cell] - *tried;
        *tried |= untried;
        let free = (untried - self.taken).first();
        let vacated = || untried.iter().find(|digit| self.make_room(self.owners[digit.index()].into(), tried));
        let Some(digit) = free.or_else(vacated) else { return false };
        self.owners[digit.index()] = cell as u8;
        self.seats[cell] = DigitSet::only(digit);
        self.taken = self.taken.with(digit);
        true
    }
}
