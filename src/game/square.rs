//! What a player has done in one cell. What is shown there is derived from it, so nothing is ever rubbed out by a
//! digit elsewhere, and correcting a slip restores everything.

use super::{Colour, Colours, Stroke};
use crate::grid::{Digit, DigitSet};

/// The corner notes of a cell, each in the place that was the first free one when it was written.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct CornerNotes(pub [Option<Digit>; Digit::MAX]);

impl CornerNotes {
    pub fn digits(self) -> DigitSet {
        self.0.into_iter().flatten().collect()
    }

    /// With just those of these digits, in their places.
    pub fn among(self, digits: DigitSet) -> Self {
        Self(self.0.map(|place| place.filter(|&digit| digits.contains(digit))))
    }

    pub(super) fn add(&mut self, digit: Digit) {
        if !self.digits().contains(digit)
            && let Some(free) = self.0.iter_mut().find(|place| place.is_none())
        {
            *free = Some(digit);
        }
    }

    /// Each with the number of its place.
    pub fn iter(self) -> impl Iterator<Item = (usize, Digit)> {
        self.0.into_iter().enumerate().filter_map(|(place, digit)| Some((place, digit?)))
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
    pub corner: CornerNotes,
    /// Whether every candidate counts as a note.
    pub is_filled: bool,
    /// The candidates that the player or a hint has struck.
    pub struck: DigitSet,
    pub colours: Colours,
    /// For each digit, the colour of its note.
    pub note_colours: [Option<Colour>; Digit::MAX],
    /// The colour of each stroke of the pen that the cell has.
    pub strokes: [Option<Colour>; Stroke::PER_CELL],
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
        self.note_colours[digit.index()] = None;
    }

    pub(super) fn erase_notes(&mut self) {
        self.written = DigitSet::EMPTY;
        self.kept_notes = DigitSet::EMPTY;
        self.is_filled = false;
        self.note_colours = [None; _];
    }
}
