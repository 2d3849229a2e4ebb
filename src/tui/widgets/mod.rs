//! What several screens draw with.

pub mod bar;
pub mod canvas;
pub mod face;
pub mod field;
pub mod grid;
pub mod header;
pub mod layout;
pub mod list;
