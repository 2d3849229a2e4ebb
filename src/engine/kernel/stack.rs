//! A stack of positions that several lanes push to, or pop from, at once.

use super::band::{BANDS, DIGITS};
use super::lanes::{Lanes, MOST_LANES, Vector};
use super::sweep::{BandPositions, Candidates};

/// The positions that the stack has room for at first, and gains when it is full.
const GROWTH: usize = 4 * MOST_LANES;

/// Each word of a position has a row of its own, so that neighbours on the stack load as one vector.
pub struct SharedStack {
    rows: [Vec<u32>; DIGITS * BANDS],
    len: usize,
}

impl Default for SharedStack {
    fn default() -> Self {
        Self { rows: std::array::from_fn(|_| vec![0; GROWTH]), len: 0 }
    }
}

impl SharedStack {
    /// Pushes the positions of these lanes, a bit for each.
    #[inline(always)]
    pub fn push<V: Vector>(&mut self, lanes: u32, positions: &Candidates<V>) {
        if self.rows[0].len() < self.len + 2 * V::LANES {
            self.grow();
        }
        let mut sources = [0; MOST_LANES];
        let mut count = 0;
        for lane in 0..V::LANES as u32 {
            sources[count % MOST_LANES] = lane;
            count += (lanes >> lane & 1) as usize;
        }
        let sources = Lanes::load(&sources);
        for (row, words) in self.rows.iter_mut().zip(positions.as_flattened()) {
            words.shuffle(sources).store(&mut row[self.len..]);
        }
        self.len += count;
    }

    #[cold]
    fn grow(&mut self) {
        for row in self.rows.iter_mut() {
            row.resize(row.len() + GROWTH, 0);
        }
    }

    /// Gives a position to as many of these lanes as it can serve, and returns which those are.
    #[inline(always)]
    pub fn pop<V: Vector>(&mut self, mut lanes: u32, positions: &mut BandPositions<V>) -> u32 {
        while lanes.count_ones() as usize > self.len {
            lanes &= lanes - 1;
        }
        self.len -= lanes.count_ones() as usize;
        let sources: [u32; MOST_LANES] = std::array::from_fn(|lane| (lanes & ((1 << lane) - 1)).count_ones());
        let sources = Lanes::load(&sources);
        let popped = self.rows.iter().map(
            #[inline(always)]
            |row| Lanes::load(&row[self.len..]).shuffle(sources),
        );
        positions.put_each(Lanes::mask(lanes), popped);
        lanes
    }
}
