//! A digit that the search has written, and why.

use super::tracker::Undo;
use crate::grid::{Digit, DigitSet, Pos, Unit};

/// Why a digit was written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Origin {
    Guess,
    /// It was the cell's last candidate.
    NakedSingle,
    /// The cell was its last place in this unit.
    HiddenSingle(Unit),
    /// The learner drew it from the rules and from its earlier dead ends.
    Learned,
}

/// A strategy's choice of the next cell, and the digits to try in it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Choice {
    pub pos: Pos,
    pub options: DigitSet,
    pub origin: Origin,
}

/// A written digit, with what is needed to take it back.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Written {
    pub choice: Choice,
    pub digit: Digit,
    pub undo: Undo,
}
