//! Text to boards and back. The content decides how a file is read, never its name.
//!
//! Reading goes one way, in the order of [`document`]. [`decode`] turns bytes into text. That is [`data`], such as JSON,
//! or else plain text, from which [`beside_grids`] takes any rules. What is left is source code, [`lines`] with a puzzle
//! each, or [`pages`] with drawn grids. [`results`] checks each puzzle, and [`review`] refuses one that is unsound without
//! something that was left out.

mod beside_grids;
mod cells;
mod counting;
mod data;
pub mod decode;
mod document;
mod error;
mod foreign;
mod headings;
mod labels;
mod line;
mod lines;
#[cfg(test)]
mod misread_tests;
mod named;
mod pages;
#[cfg(test)]
mod published_tests;
mod puzzle_id;
mod results;
mod review;
mod rules;
mod run;
#[cfg(test)]
mod tests;
mod trees;
mod words;
mod write;

use std::str::FromStr;

use crate::board::Sudoku;
pub use document::{
    FileKind, awaits_an_answer, is_one_document, is_streamable, must_stream, read, read_as, read_every_board,
};
pub use error::{MIB, ReadError, SIZE_LIMIT};
pub use line::has_words;
pub use lines::LineReader;
pub use puzzle_id::PuzzleId;
pub use results::Entry;
pub use review::Review;
pub use write::fpuzzles_json::ExportExtras;
pub use write::{
    FogWouldShow, Format, board_to_store, digits_grid, grid_of_candidates, heading, json, link, revealed_grid,
    solution_grid, spreadsheet,
};

/// Reads every puzzle in a file's content, in any supported encoding and format.
///
/// ```
/// let puzzles = sudcell::read_puzzles(b"1,,,4\n,,1,\n,3,,\n4,,,3\n")?;
/// assert_eq!(puzzles[0].to_string(), "1..4..1..3..4..3");
/// # Ok::<(), sudcell::ReadError>(())
/// ```
///
/// # Errors
///
/// At the first puzzle that is broken, ambiguous or over a limit.
pub fn read_puzzles(content: &[u8]) -> Result<Vec<Sudoku>, ReadError> {
    let board = |entry| match entry {
        Entry::Puzzle(puzzle, _) => Some(Ok(puzzle.into_stated())),
        Entry::Invalid(error) => Some(Err(error)),
        Entry::Warning(_) => None,
    };
    read(content).into_iter().filter_map(board).collect()
}

impl FromStr for Sudoku {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match <[Self; 1]>::try_from(read_puzzles(text.as_bytes())?) {
            Ok([board]) => Ok(board),
            Err(boards) => Err(ReadError::new(format!("found {} puzzles", boards.len()), "only one puzzle")),
        }
    }
}
