//! What several screens draw with.
//!
//! A board goes through four of them: a [`grid_view`] says how each cell should look, a [`geometry`] how large the cells
//! are, a [`layout`] where the grid and the text go, and [`grid`] paints it, with its [`edges`] and a variant's [`overlay`].
//! In a terminal that shows images, [`picture`] may paint it instead.

pub mod animation;
pub mod bar;
pub mod canvas;
mod cell;
mod edges;
pub mod field;
pub mod geometry;
mod glyph;
pub mod grid;
pub mod grid_view;
pub mod header;
pub mod hint;
pub mod keypad;
pub mod layout;
pub mod list;
mod overlay;
mod picture;
pub mod rule_words;
mod stand_ins;
