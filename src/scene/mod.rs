//! A picture as a list of plain, coloured shapes, and the back ends that show one.
//!
//! A [`Scene`] holds only paths and text, in the order in which they are painted. [`BoardPainter`] adds a grid with its
//! drawings and digits to one. [`pdf`], [`svg`] and [`pixels`] each show a scene, and know nothing of Sudoku.

mod board;
mod cage;
pub mod font;
mod item;
mod palette;
pub mod pdf;
pub mod pixels;
pub mod png;
pub mod svg;
#[cfg(test)]
mod tests;

pub use board::BoardPainter;
pub use item::{Item, LineEnds, Scene, Text};
pub use palette::Palette;
