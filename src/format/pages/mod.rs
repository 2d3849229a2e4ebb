//! Plain text with grids that are drawn over several lines, or saved from a spreadsheet.
//!
//! [`page`] cuts the text into paragraphs. [`drawn`] and [`sheet`] offer ways to cut a paragraph's lines into cells, so
//! that `5 3 . | . 7 . | . . .` becomes a row of nine. The first [`table`] that makes a whole grid wins.

pub mod bare;
pub mod drawn;
pub mod measure;
pub mod page;
pub mod paragraph;
pub mod sheet;
pub mod table;
pub mod walls;
