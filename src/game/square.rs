//! What a player has done in one cell. What is shown there is derived from it, so nothing is ever rubbed out by a
//! digit elsewhere, and correcting a slip restores everything.

use crate::grid::{Digit, DigitSet};

/// One of the six colours that a cell can be given.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Colour(u8);

impl Colour {
    pub const COUNT: usize = 6;

    /// Counted from 1.
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).filter_map(Self::new)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    pub fn index(self) -> usize {
        self.number() - 1
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct PlayerCell {
    pub entry: Option<Digit>,
    /// The notes written by hand. They may list the cell's candidates, or mark some places of a digit.
    pub written: DigitSet,
    /// Those of them that were written although a peer held the digit, and so show in spite of it.
    pub kept_notes: DigitSet,
    /// The corner notes, which mark the places that a digit has left in its box.
    pub corner: DigitSet,
    /// Whether every candidate counts as a note.
    pub is_filled: bool,
    /// The candidates that the player or a hint has struck.
    pub struck: DigitSet,
    pub colour: Option<Colour>,
}

/// In each method, `allowed` is the digits that no peer holds.
impl PlayerCell {
    pub fn candidates(self, allowed: DigitSet) -> DigitSet {
        allowed - self.struck
    }

    pub fn notes(self, allowed: DigitSet) -> DigitSet {
        let filled = if self.is_filled { allowed } else { DigitSet::EMPTY };
        let written = self.written & (allowed | self.kept_notes);
        (filled | written) - self.struck
    }

    pub(super) fn add_note(&mut self, digit: Digit, allowed: DigitSet) {
        self.struck = self.struck.without(digit);
        if !allowed.contains(digit) {
            self.kept_notes = self.kept_notes.with(digit);
        }
        if !self.notes(allowed).contains(digit) {
            self.written = self.written.with(digit);
        }
    }

    pub(super) fn erase_note(&mut self, digit: Digit) {
        self.written = self.written.without(digit);
        self.kept_notes = self.kept_notes.without(digit);
    }

    pub(super) fn erase_notes(&mut self) {
        self.written = DigitSet::EMPTY;
        self.kept_notes = DigitSet::EMPTY;
        self.is_filled = false;
    }
}
