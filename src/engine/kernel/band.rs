//! The layout of a band in a word, and the work on one puzzle at a time.
//!
//! ```text
//! bit   29 28 ...... 20   19 18 ...... 10    9 8 ....... 0
//!        g   third row     g   second row    g  first row
//! ```
//!
//! A row's lowest bit is column 1. The guard bit `g` above each row takes a carry, so that one addition tests all three
//! rows. A *segment* is the three cells that a row and a box share.

use crate::board::Sudoku;
use crate::grid::{Digit, DigitSet, Shape, SudCell, bits};

pub const DIGITS: usize = 9;
pub const BANDS: usize = 3;
pub const STRIDE: u32 = 10;
pub const ROW: u32 = 0x1ff;

/// For each digit and band, the cells that may hold the digit.
pub type BandPosition = [[u32; BANDS]; DIGITS];

/// The same nine bits in each row.
pub const fn each_row(bits: u32) -> u32 {
    bits | bits << STRIDE | bits << (2 * STRIDE)
}

pub const ALL_CELLS: u32 = each_row(ROW);

/// For each bit of a word, the cells of its row.
pub const ROW_OF: [u32; 32] = {
    let mut table = [0; 32];
    let mut bit = 0;
    while bit < 3 * STRIDE {
        table[bit as usize] = ROW << (bit / STRIDE * STRIDE);
        bit += 1;
    }
    table
};

/// For each bit of a word, the cells of its row and its box, and then those of its column.
const NEIGHBOURS: [(u32, u32); 32] = {
    let mut table = [(0, 0); 32];
    let mut bit = 0;
    while bit < 3 * STRIDE {
        let col = bit % STRIDE;
        if col < 9 {
            table[bit as usize] = (ROW_OF[bit as usize] | each_row(0b111 << (col / 3 * 3)), each_row(1 << col));
        }
        bit += 1;
    }
    table
};

/// A given's cell has only its digit; the first sweep does the rest.
#[inline(always)]
pub fn position_of(puzzle: &Sudoku) -> BandPosition {
    let mut position = [[0; BANDS]; DIGITS];
    for (band, cells) in puzzle.cells().as_chunks::<27>().0.iter().enumerate().take(BANDS) {
        let mut words = [0; 32];
        let mut open = 0;
        for (index, cell) in cells.iter().enumerate() {
            let digits = cell.candidates().bits();
            let bit = 1 << (index + index / 9);
            let given = if digits.is_power_of_two() { bit } else { 0 };
            // An open cell goes to a word of its own, so that no store waits for the one before.
            words[if given == 0 { DIGITS + index % 16 } else { digits.trailing_zeros() as usize }] |= bit;
            open |= bit ^ given;
        }
        for (digit, word) in position.iter_mut().zip(words) {
            digit[band] = word | open;
        }
    }
    position
}

#[inline(always)]
pub fn solution_of(solved: &BandPosition) -> Sudoku {
    let mut cells = Box::new([SudCell::new(Shape::CLASSIC); 81]);
    for (digit, words) in solved.iter().enumerate() {
        let cell = SudCell::holding(DigitSet::only(Digit::from_index(digit)));
        for row in 0..9 {
            let col = ((words[row / 3] >> (row as u32 % 3 * STRIDE)) | 1 << 8).trailing_zeros();
            cells[row * 9 + col as usize] = cell;
        }
    }
    Sudoku::from_cells(Shape::CLASSIC, cells)
}

/// The band and bit of the two-candidate cell with the most open peers, since a guess there decides the most.
#[inline(always)]
pub fn cell_to_guess(open: [u32; BANDS], pairs: [u32; BANDS]) -> (usize, usize) {
    let choices = if pairs == [0; BANDS] { open } else { pairs };
    let mut best = 0;
    for band in 0..BANDS {
        let others = u64::from(open[(band + 1) % BANDS]) << 32 | u64::from(open[(band + 2) % BANDS]);
        for bit in bits(choices[band]) {
            let (near, column) = NEIGHBOURS[bit];
            let peers = (open[band] & near).count_ones() + (others & (u64::from(column) * (1 << 32 | 1))).count_ones();
            best = best.max((peers as usize) << 7 | band << 5 | bit);
        }
    }
    (best >> 5 & 3, best & 31)
}
