//! One round of deductions on every lane, without a branch: naked singles, locked candidates and hidden singles.

use super::band::{ALL_CELLS, BANDS, BandPosition, DIGITS, ROW, ROW_OF, STRIDE, each_row};
use super::lanes::{Lanes, Vector};

const ROW_STARTS: u32 = each_row(1);
const GUARDS: u32 = each_row(1 << 9);
const SEGMENT_STARTS: u32 = each_row(0b001_001_001);

type Bands<V> = [Lanes<V>; BANDS];
pub type Candidates<V> = [Bands<V>; DIGITS];

/// The positions of several puzzles, side by side.
pub struct BandPositions<V> {
    candidates: Candidates<V>,
    /// The cells that the last sweep found to be the only place for a digit in their row.
    placed: Bands<V>,
}

/// What a sweep found. `solved`, `dead` and `stuck` have a bit for each lane, and no lane is in two of them.
pub struct SweepResult<V> {
    pub solved: u32,
    pub dead: u32,
    pub stuck: u32,
    /// The cells with two candidates or more.
    pub open: Bands<V>,
    /// The cells with exactly two.
    pub pairs: Bands<V>,
}

impl<V: Vector> Default for BandPositions<V> {
    #[inline(always)]
    fn default() -> Self {
        Self { candidates: [[Lanes::splat(0); BANDS]; DIGITS], placed: [Lanes::splat(0); BANDS] }
    }
}

impl<V: Vector> BandPositions<V> {
    #[inline(always)]
    pub fn get(&self, lane: usize) -> BandPosition {
        let mut position = [[0; BANDS]; DIGITS];
        for (word, lanes) in position.as_flattened_mut().iter_mut().zip(self.candidates.as_flattened()) {
            *word = lanes.get(lane);
        }
        position
    }

    #[inline(always)]
    pub fn put(&mut self, lane: usize, position: &BandPosition) {
        for (lanes, word) in self.candidates.as_flattened_mut().iter_mut().zip(position.as_flattened()) {
            *lanes.get_mut(lane) = *word;
        }
        // No sweep gives this value, so the next one counts as progress whatever the lane held before.
        *self.placed[0].get_mut(lane) = u32::MAX;
    }

    /// Places the cell's lowest candidate, and returns the position in which that candidate is false.
    #[inline(always)]
    pub fn guess(&mut self, lane: usize, band: usize, bit: usize) -> BandPosition {
        let mut other_side = self.get(lane);
        let mut digits = 0;
        for (digit, words) in other_side.iter().enumerate() {
            digits |= (words[band] >> bit & 1) << digit;
        }
        let digit = digits.trailing_zeros() as usize;
        other_side[digit][band] ^= 1 << bit;
        *self.candidates[digit][band].get_mut(lane) &= !ROW_OF[bit] | 1 << bit;
        other_side
    }

    /// Puts a position, given word by word, in each lane that the mask has.
    #[inline(always)]
    pub fn put_each(&mut self, mask: Lanes<V>, words: impl Iterator<Item = Lanes<V>>) {
        // A mask that the compiler can see through becomes masked stores, which are slow with AVX2 on AMD.
        let mask = std::hint::black_box(mask);
        for (own, new) in self.candidates.as_flattened_mut().iter_mut().zip(words) {
            *own = (*own & !mask) | (new & mask);
        }
        self.placed[0] = self.placed[0] | mask;
    }

    /// A guess in every lane at once. `cells` has one cell for each lane, or none.
    #[inline(always)]
    pub fn guess_each(&mut self, mut cells: Bands<V>) -> Candidates<V> {
        let mut other_sides = self.candidates;
        for (own, other_side) in self.candidates.iter_mut().zip(&mut other_sides) {
            for band in 0..BANDS {
                let guessed = own[band] & cells[band];
                cells[band] = cells[band] ^ guessed;
                other_side[band] = own[band] ^ guessed;
                own[band] = (own[band] & !whole_rows(guessed)) | guessed;
            }
        }
        other_sides
    }

    #[inline(always)]
    pub fn sweep(&mut self) -> SweepResult<V> {
        let zero = [Lanes::splat(0); BANDS];
        let mut held_later = [zero; DIGITS];
        for digit in (1..DIGITS).rev() {
            let later = held_later[digit];
            let own = self.candidates[digit];
            held_later[digit - 1] = [later[0] | own[0], later[1] | own[1], later[2] | own[2]];
        }

        // Each digit profits from what the digits before it found in this same sweep.
        let mut held = zero;
        let mut placed = zero;
        let mut placed_by = [zero; DIGITS];
        let mut scarcest = V::splat(u32::MAX);
        for digit in 0..DIGITS {
            let mut words = self.candidates[digit];
            for band in 0..BANDS {
                let cells = words[band] & !placed[band];
                words[band] = lock_rows(take_singles(cells, cells & !(held[band] | held_later[digit][band])));
            }
            words = lock_columns(words);
            for band in 0..BANDS {
                placed_by[digit][band] = alone_in_row(words[band]);
                placed[band] = placed[band] | placed_by[digit][band];
                held[band] = held[band] | words[band];
            }
            scarcest = scarcest.least(words[0].0);
            self.candidates[digit] = words;
        }

        let mut open = zero;
        let mut pairs = zero;
        let mut unplaced = Lanes::splat(0);
        let mut empty = Lanes::splat(0);
        let mut progress = Lanes::splat(0);
        for band in 0..BANDS {
            let [mut placed_later, mut one, mut two, mut three] = [Lanes::splat(0); 4];
            for digit in (0..DIGITS).rev() {
                let cells = self.candidates[digit][band] & !placed_later;
                self.candidates[digit][band] = cells;
                placed_later = placed_later | placed_by[digit][band];
                (one, two, three) = (one | cells, two | (one & cells), three | (two & cells));
            }
            (open[band], pairs[band]) = (two, two & !three);
            unplaced = unplaced | (placed[band] ^ ALL_CELLS);
            empty = empty | (one ^ ALL_CELLS);
            progress = progress | (placed[band] ^ self.placed[band]) | (one & !(two | placed[band]));
        }
        self.placed = placed;

        let dead = scarcest.zeros() | !empty.0.zeros();
        let solved = unplaced.0.zeros() & !dead;
        SweepResult { solved, dead, stuck: progress.0.zeros() & !(solved | dead), open, pairs }
    }
}

impl<V: Vector> SweepResult<V> {
    /// In each lane that the mask has, the first cell with two candidates, or else the first open one.
    #[inline(always)]
    pub fn first_choices(&self, mut mask: Lanes<V>) -> Bands<V> {
        let has_no_pair = (self.pairs[0] | self.pairs[1] | self.pairs[2]).where_zero();
        let mut cells = self.pairs;
        for (cell, &open) in cells.iter_mut().zip(&self.open) {
            let choices = *cell | (open & has_no_pair);
            *cell = choices.lowest_bit() & mask;
            mask = mask & choices.where_zero();
        }
        cells
    }
}

/// All the cells of each row that has any.
#[inline(always)]
fn whole_rows<V: Vector>(cells: Lanes<V>) -> Lanes<V> {
    let guards = (cells + ALL_CELLS) & GUARDS;
    guards - (guards >> 9)
}

/// In each row with a naked single, keeps only the first. A second one then has no candidate, which ends the lane.
#[inline(always)]
fn take_singles<V: Vector>(cells: Lanes<V>, singles: Lanes<V>) -> Lanes<V> {
    // Subtracting keeps a row's guard if the row has a single, and clears the lowest one.
    let borrowed = (singles | GUARDS) - ROW_STARTS;
    let guards = borrowed & GUARDS;
    (cells & !(guards - (guards >> 9))) | (singles & !borrowed)
}

#[inline(always)]
fn alone_in_row<V: Vector>(cells: Lanes<V>) -> Lanes<V> {
    cells & !whole_rows(cells & (cells - ROW_STARTS))
}

/// Each row moved up by one, round the band. Bits above the third row are left dirty.
#[inline(always)]
fn next_row<V: Vector>(rows: Lanes<V>) -> Lanes<V> {
    rows >> STRIDE | rows << (2 * STRIDE)
}

/// The entries of a 3x3 matrix that lie on a permutation, given the matrix with its columns turned by one and by two:
/// an entry does if the other two rows can take the other two columns.
#[inline(always)]
fn on_a_permutation<V: Vector>(turned_once: Lanes<V>, turned_twice: Lanes<V>) -> Lanes<V> {
    next_row((turned_once & next_row(turned_twice)) | (turned_twice & next_row(turned_once)))
}

/// A digit's three rows in a band go to three different boxes. Drops the segments that no such pairing uses.
#[inline(always)]
fn lock_rows<V: Vector>(cells: Lanes<V>) -> Lanes<V> {
    let occupied = cells | cells >> 1 | cells >> 2;
    let once =
        (occupied >> 3 & const { each_row(0b000_001_001) }) | (occupied << 6 & const { each_row(0b001_000_000) });
    let twice =
        (occupied >> 6 & const { each_row(0b000_000_001) }) | (occupied << 3 & const { each_row(0b001_001_000) });
    let viable = on_a_permutation(once, twice);
    cells & ((viable << 3) - viable)
}

/// The same for the three columns of each stack of boxes, all three stacks at once.
#[inline(always)]
fn lock_columns<V: Vector>([top, middle, bottom]: Bands<V>) -> Bands<V> {
    // Row `b` of this word holds the columns that band `b` has a candidate in.
    let occupied = ((top | top >> STRIDE | top >> (2 * STRIDE)) & ROW)
        | ((middle | middle >> STRIDE | middle << STRIDE) & (ROW << STRIDE))
        | ((bottom | bottom << STRIDE | bottom << (2 * STRIDE)) & (ROW << (2 * STRIDE)));
    let once = (occupied >> 1 & (SEGMENT_STARTS * 0b011)) | (occupied << 2 & (SEGMENT_STARTS * 0b100));
    let twice = (occupied >> 2 & SEGMENT_STARTS) | (occupied << 1 & (SEGMENT_STARTS * 0b110));
    let viable = on_a_permutation(once, twice);
    let first = viable & ROW;
    let second = viable & (ROW << STRIDE);
    let third = viable & (ROW << (2 * STRIDE));
    [
        top & (first | first << STRIDE | first << (2 * STRIDE)),
        middle & (second | second >> STRIDE | second << STRIDE),
        bottom & (third | third >> STRIDE | third >> (2 * STRIDE)),
    ]
}
