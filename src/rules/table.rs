//! A rule that lists the ways in which it can be kept.
//!
//! A renban of two cells on a 4x4 has three ways: both cells are 1 or 2, both 2 or 3, or both 3 or 4. A way is still
//! open if every cell has one of its digits, and every digit that it needs has a cell. Each candidate has a bit for each
//! way that allows it, so 64 ways are tried at once.

use crate::grid::{Digit, DigitSet, Shape};

/// One way to keep a rule.
pub struct Way {
    /// What each cell may then hold.
    pub digits: Vec<DigitSet>,
    /// The digits that some cell must then hold.
    pub needed: DigitSet,
}

/// A bit for each of up to 64 ways.
type Ways = u64;

struct Block {
    all: Ways,
    /// For each cell and digit, the ways that allow it.
    allowing: Vec<[Ways; Shape::MAX_SIZE]>,
    /// For each digit, the ways that need it.
    needing: [Ways; Shape::MAX_SIZE],
}

pub struct Table {
    digits: DigitSet,
    blocks: Vec<Block>,
}

impl Table {
    pub fn new(shape: Shape, ways: &[Way]) -> Self {
        Self { digits: shape.digits(), blocks: ways.chunks(Ways::BITS as usize).map(Block::new).collect() }
    }

    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// Keeps the digits of the ways that are open, and returns those that all of them need.
    pub fn narrow(&self, options: &mut [DigitSet]) -> DigitSet {
        let mut needed = self.digits;
        let mut room = [0; FEW_BLOCKS];
        let mut more_room = Vec::new();
        let open = room.get_mut(..self.blocks.len()).unwrap_or_else(|| {
            more_room.resize(self.blocks.len(), 0);
            &mut more_room
        });
        for (block, open) in self.blocks.iter().zip(&mut *open) {
            *open = block.open_ways(options, self.digits);
            needed = needed.iter().filter(|digit| *open & !block.needing[digit.index()] == 0).collect();
        }
        for (cell, digits) in options.iter_mut().enumerate() {
            let mut kept = 0;
            for (block, &open) in self.blocks.iter().zip(&*open) {
                for digit in *digits {
                    kept |= u32::from(block.allowing[cell][digit.index()] & open != 0) << digit.index();
                }
            }
            *digits = DigitSet::from_bits(kept);
        }
        needed
    }
}

/// A table with no more blocks than this is narrowed without an allocation.
const FEW_BLOCKS: usize = 4;

impl Block {
    fn new(ways: &[Way]) -> Self {
        let mut block = Self { all: 0, allowing: vec![[0; _]; ways[0].digits.len()], needing: [0; _] };
        for (number, way) in ways.iter().enumerate() {
            block.all |= 1 << number;
            for (allowing, &digits) in block.allowing.iter_mut().zip(&way.digits) {
                for digit in digits {
                    allowing[digit.index()] |= 1 << number;
                }
            }
            for digit in way.needed {
                block.needing[digit.index()] |= 1 << number;
            }
        }
        block
    }

    #[inline]
    fn open_ways(&self, options: &[DigitSet], all_digits: DigitSet) -> Ways {
        let mut open = self.all;
        let mut with_a_cell = [0; Shape::MAX_SIZE];
        for (allowing, &digits) in self.allowing.iter().zip(options) {
            let mut with_a_digit = 0;
            for digit in digits {
                with_a_digit |= allowing[digit.index()];
                with_a_cell[digit.index()] |= allowing[digit.index()];
            }
            open &= with_a_digit;
        }
        for (with_a_cell, needing) in with_a_cell.iter().zip(&self.needing).take(all_digits.len()) {
            open &= with_a_cell | !needing;
        }
        open
    }
}

impl Way {
    /// The cells hold just these digits between them.
    pub fn of_set(digits: DigitSet) -> Self {
        Self { digits: vec![digits; digits.len()], needed: digits }
    }

    /// Each way to give every one of these digits a cell of its own. The cells that are left may hold `others`.
    pub fn placing(listed: &[Digit], cell_count: usize, others: DigitSet) -> Vec<Self> {
        let mut ways = vec![vec![None; cell_count]];
        for &digit in listed {
            let mut longer = Vec::new();
            for way in ways {
                for cell in (0..cell_count).filter(|&cell| way[cell].is_none()) {
                    let mut placed = way.clone();
                    placed[cell] = Some(DigitSet::only(digit));
                    longer.push(placed);
                }
            }
            ways = longer;
        }
        let finished = |way: Vec<Option<DigitSet>>| Self {
            digits: way.into_iter().map(|digits| digits.unwrap_or(others)).collect(),
            needed: listed.iter().copied().collect(),
        };
        ways.into_iter().map(finished).collect()
    }
}
