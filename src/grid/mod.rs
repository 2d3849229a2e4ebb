//! What boards are made of: digits, cells, and where the cells lie.
//!
//! A *unit* holds every digit once: a row, a column or a box, or what a rule adds. A cell's *peers* are the cells that
//! must differ from it. A *given* is a digit that the puzzle starts with, and a *candidate* is a digit
//! that a cell might still hold.

mod cell;
mod digit;
mod layout;
mod place;
mod shape;
mod symbols;

pub use cell::SudCell;
pub(crate) use digit::bits;
pub use digit::{Digit, DigitSet, Digits};
pub use layout::Layout;
pub(crate) use place::PerUnit;
pub use place::{Candidate, Pos, Unit, UnitKind};
pub use shape::Shape;
pub use symbols::Symbols;
