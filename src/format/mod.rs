//! Text to boards and back. The content decides how a file is read, never its name.

mod arrays;
mod bare;
mod cells;
pub mod decode;
mod drawn;
mod error;
mod lines;
mod runs;
#[cfg(test)]
mod tests;
mod write;

use std::str::FromStr;

use crate::board::{Shape, Sudoku, Symbols};
pub use error::ReadError;
pub use lines::LineReader;
pub use write::{Format, revealed_grid, spreadsheet};

/// The most bytes in a document, and in one line of a file with a puzzle a line.
pub const SIZE_LIMIT: usize = 16 << 20;

/// A board as a file had it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Puzzle {
    pub board: Sudoku,
    pub symbols: Symbols,
    pub title: Option<String>,
    /// Where it starts, counted from 1.
    pub line: usize,
}

/// One thing found in a file.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Entry {
    Puzzle(Puzzle),
    /// Something that was meant as a puzzle, and takes a puzzle's place in the output.
    Invalid(ReadError),
    Warning(ReadError),
}

/// A line of the text, and its number.
#[derive(Clone, Copy, Debug)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines().zip(1..).map(|(text, number)| Line { number, text })
}

/// Reads every puzzle in a file's content, in any supported encoding and format. It fails on the first broken one.
///
/// ```
/// let puzzles = sudcell::read_puzzles(b"1,,,4\n,,1,\n,3,,\n4,,,3\n")?;
/// assert_eq!(puzzles[0].to_string(), "1..4..1..3..4..3");
/// # Ok::<(), sudcell::ReadError>(())
/// ```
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

/// Everything in a whole document. There is always at least one puzzle or one error.
pub fn read(content: &[u8]) -> Vec<Entry> {
    if content.len() > SIZE_LIMIT {
        return vec![Entry::Invalid(ReadError::too_large())];
    }
    let text = decode::document(content);
    if text.contains('\0') {
        return vec![Entry::Invalid(ReadError::new("this is not a text file", error::ANY_PUZZLE))];
    }
    let entries = read_text(&text);
    if entries.iter().any(|entry| !matches!(entry, Entry::Warning(_))) {
        return entries;
    }
    let skipped =
        entries.iter().find_map(|entry| if let Entry::Warning(warning) = entry { warning.line() } else { None });
    let error = match numbered(&text).find(|line| skipped.map_or(!line.text.trim().is_empty(), |at| at == line.number))
    {
        Some(line) => ReadError::new("found no puzzle", error::ANY_PUZZLE).at(line),
        None => ReadError::new("it is empty", error::ANY_PUZZLE),
    };
    vec![Entry::Invalid(error)]
}

/// Whether a file that begins with these whole lines has a puzzle a line, and so can be read as a stream.
pub fn is_streamable(head: &str) -> bool {
    !arrays::read(head).is_ok_and(|found| found.spans_lines) && lines::has_a_puzzle_a_line(head)
}

/// The same for a sender that has stopped to wait for an answer. A broken puzzle deserves one too.
pub fn awaits_an_answer(head: &str) -> bool {
    let is_one_long_run =
        |line: &str| line.len() > 2 * Shape::MAX_SIZE && line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_streamable(head) || head.lines().next_back().is_some_and(is_one_long_run)
}

fn read_text(text: &str) -> Vec<Entry> {
    if let Some(entries) = bare::read_document(text) {
        return smaller_drawing(text, &entries).unwrap_or(entries);
    }
    if let Some(entries) = read_sections(text) {
        return entries;
    }
    match arrays::read(text) {
        Ok(found) if found.spans_lines => found.entries,
        _ if lines::has_a_puzzle_a_line(text) => {
            let mut entries = Vec::new();
            LineReader::default().read(text, &mut entries);
            entries
        }
        Err(too_deep) => vec![Entry::Invalid(too_deep)],
        Ok(_) => drawn::read(numbered(text)),
    }
}

/// A boxed 4x4, or two plain ones, can happen to fill nine lines of nine characters.
fn smaller_drawing(text: &str, bare: &[Entry]) -> Option<Vec<Entry>> {
    let Some(Entry::Puzzle(bare)) = bare.last() else { return None };
    let smaller = Shape::ALL.into_iter().rfind(|&shape| shape < bare.board.shape())?;
    if bare.board.filled().any(|given| given.digit.get() > smaller.size()) && !bare.board.shape().is_large() {
        return None;
    }
    let drawn = drawn::read(numbered(text));
    let givens = |entry: &Entry| match entry {
        Entry::Puzzle(puzzle) if puzzle.board.shape() < bare.board.shape() => Some(puzzle.board.filled().count()),
        _ => None,
    };
    let has_visible_blanks = text.chars().any(|c| c == '0' || !(c.is_ascii_digit() || c.is_whitespace()));
    let total: usize = drawn.iter().map(givens).sum::<Option<_>>()?;
    (has_visible_blanks && total > 0).then_some(drawn)
}

/// SadMan's files hold the puzzle in a `[Puzzle]` section, and the player's progress in others.
fn read_sections(text: &str) -> Option<Vec<Entry>> {
    let is_start = |line: &Line| line.text.trim().eq_ignore_ascii_case("[puzzle]");
    let is_heading = |line: &Line| line.text.trim().starts_with('[') && line.text.trim().ends_with(']');
    numbered(text).find(is_start)?;
    let mut inside = false;
    let kept = numbered(text).filter_map(|line| {
        if is_heading(&line) {
            inside = is_start(&line);
            return inside.then_some(Line { text: "#", ..line });
        }
        inside.then_some(line)
    });
    Some(drawn::read(kept))
}
