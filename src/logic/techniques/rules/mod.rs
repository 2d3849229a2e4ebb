//! The techniques that a variant's rules add. They work from its constraints, and know no rule by name.

mod argument;
pub mod forcing;
mod open;
pub mod pair_constraints;
pub mod regions;
pub mod sums;

use crate::grid::{Candidate, DigitSet, Pos};
use crate::logic::Position;
use crate::rules::{CellOptions, Contradiction};

/// What a technique may know of the open cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Knowledge {
    /// Nothing, so that a player needs no notes.
    FilledCells,
    Candidates,
}

/// A position, and what a technique has taken from it so far.
struct PrunedPosition<'a> {
    position: &'a Position,
    knowledge: Knowledge,
    /// Each cell that has been narrowed, with the digits that it has left.
    changes: Vec<(Pos, DigitSet)>,
}

impl<'a> PrunedPosition<'a> {
    fn new(position: &'a Position, knowledge: Knowledge) -> Self {
        Self { position, knowledge, changes: Vec::new() }
    }

    fn eliminations(&self) -> impl Iterator<Item = Candidate> {
        let lost = |&(pos, left): &(Pos, DigitSet)| {
            self.position.candidates_of(pos).filter(move |own| !left.contains(own.digit))
        };
        self.changes.iter().flat_map(lost)
    }
}

impl CellOptions for PrunedPosition<'_> {
    fn get(&self, pos: Pos) -> DigitSet {
        match self.changes.iter().find(|&&(changed, _)| changed == pos) {
            Some(&(_, left)) => left,
            None if self.knowledge == Knowledge::FilledCells && self.position.digit(pos).is_none() => {
                self.position.shape().digits()
            }
            None => self.position.options(pos),
        }
    }

    fn keep(&mut self, pos: Pos, digits: DigitSet) -> Result<(), Contradiction> {
        let before = self.get(pos);
        let left = before & digits;
        if left != before {
            self.changes.retain(|&(changed, _)| changed != pos);
            self.changes.push((pos, left));
        }
        if left.is_empty() { Err(Contradiction) } else { Ok(()) }
    }
}
