//! Text to boards and back. The content decides how a file is read, never its name.
//!
//! Reading goes one way. [`decode`] turns bytes into text, and [`document`] tells what kind of text it is. One of the
//! [`readers`] finds its cells, with the help of the [`parts`], and `ReadResults` checks the puzzle that they make.

pub mod decode;
mod document;
mod error;
mod lines;
#[cfg(test)]
mod misread_tests;
mod page;
mod paragraph;
mod parts;
mod readers;
mod ruled;
#[cfg(test)]
mod tests;
mod write;
mod write_fpuzzles;

use std::str::FromStr;

use crate::board::Sudoku;
pub use document::{FileKind, awaits_an_answer, is_streamable, must_stream, read, read_as};
pub use error::{MIB, ReadError, SIZE_LIMIT};
pub use lines::LineReader;
pub use parts::metadata::Metadata;
pub use parts::results::{Entry, Puzzle};
pub use write::{Format, digits_grid, heading, revealed_grid, spreadsheet};
pub use write_fpuzzles::Extras;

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
        Entry::Puzzle(puzzle) => Some(Ok(puzzle.board)),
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
            Err(boards) => Err(ReadError::new(format!("found {} puzzles", boards.len()), "one")),
        }
    }
}
