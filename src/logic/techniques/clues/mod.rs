//! What a solver says of a setter's clues, beyond one constraint at a time. Only hints use these techniques.
//!
//! A [`Clue`] is the constraints of one rule, or of a few that touch. [`ways`] lists how a clue can be filled, and
//! [`no_room`] follows one digit through it. [`classes`] colours a line, [`bounds`] adds sums up, and [`twins`] follows
//! cells that are equal. Whatever cannot be so ends in a [`Failure`], which a player can check by eye.

pub mod bounds;
pub mod classes;
mod clue;
mod equation;
mod failure;
pub mod no_room;
mod seating;
pub mod twins;
pub mod ways;

use crate::grid::{Candidate, Digit, DigitSet, Layout, Pos};
use crate::logic::Position;
use crate::rules::{CellOptions, Contradiction, Rules, Sum};
use clue::{Clue, Part};
use failure::{Baseline, Failure};

/// The rules, unless the board is too large for these techniques to be quick.
fn rules_of(position: &Position) -> Option<&Rules> {
    position.variant().filter(|_| !position.shape().is_large())
}

/// As `r1c1+r1c2 = 5, where the left is at least 2+4 = 6`, if arithmetic shows that the sum cannot be made.
pub fn out_of_reach(sum: &Sum, layout: &Layout, cells: &[DigitSet]) -> Option<String> {
    equation::Bound::that_fails(sum, layout, &Scratch(cells.to_vec())).map(|bound| bound.why_it_fails())
}

/// The digits that each cell might hold, in a position that is only imagined. A cell may be left with none.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Scratch(pub Vec<DigitSet>);

impl CellOptions for Scratch {
    #[inline]
    fn get(&self, pos: Pos) -> DigitSet {
        self.0[pos.index()]
    }

    #[inline]
    fn keep(&mut self, pos: Pos, digits: DigitSet) -> Result<(), Contradiction> {
        self.narrow(pos, digits);
        if self.get(pos).is_empty() { Err(Contradiction) } else { Ok(()) }
    }
}

impl Scratch {
    fn of(position: &Position) -> Self {
        Self(position.shape().positions().map(|pos| position.options(pos)).collect())
    }

    #[inline]
    fn narrow(&mut self, pos: Pos, digits: DigitSet) {
        self.0[pos.index()] = self.get(pos) & digits;
    }

    /// The digit goes in its cell, and leaves that cell's peers.
    fn place(&mut self, layout: &Layout, Candidate { pos, digit }: Candidate) {
        self.narrow(pos, DigitSet::only(digit));
        for peer in layout.peers(pos) {
            self.0[peer.index()] -= DigitSet::only(digit);
        }
    }

    /// One of the cells has the digit, so it leaves those that see all its places among them.
    fn require(&mut self, layout: &Layout, digit: Digit, cells: &[Pos]) {
        let holders: Vec<_> = cells.iter().copied().filter(|&pos| self.get(pos).contains(digit)).collect();
        match holders[..] {
            [] => {}
            [pos] => self.place(layout, Candidate { pos, digit }),
            [first, ..] => {
                let sees_all = |peer: &&Pos| holders.iter().all(|&holder| layout.sees(holder, **peer));
                for peer in layout.peers(first).iter().filter(sees_all) {
                    self.0[peer.index()] -= DigitSet::only(digit);
                }
            }
        }
    }

    fn has(&self, candidate: Candidate) -> bool {
        self.get(candidate.pos).contains(candidate.digit)
    }
}

impl Position {
    fn all_candidates(&self) -> impl Iterator<Item = Candidate> {
        self.open_cells().flat_map(|pos| self.candidates_of(pos))
    }

    fn open_among(&self, cells: &[Pos]) -> Vec<Pos> {
        cells.iter().copied().filter(|&pos| self.digit(pos).is_none()).collect()
    }
}
