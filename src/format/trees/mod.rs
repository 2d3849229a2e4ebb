//! JSON, YAML, XML, HTML and source code.
//!
//! Each is parsed into the same [`tree::Tree`]. [`records`] walks that for grids, and reads the fields around them. In
//! `{"title": "Monday", "board": [[5, 3, 0, ...], ...]}` the nine lists are a [`series`] that makes a grid, and `title` is one
//! of its [`fields`].

pub mod fields;
pub mod json;
pub mod markup;
pub mod records;
pub mod series;
pub mod source;
pub mod tree;
pub mod tree_cell;
pub mod yaml;
