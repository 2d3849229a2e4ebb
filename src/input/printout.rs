//! What a student's program printed: boards among headings, and lines such as `No solution`.
//!
//! A solver that prints every board can print gigabytes, so this is read in pieces. Each piece is read as a document of
//! its own. It may end in the middle of a board, so its last board and what follows are read again with the next piece.

use std::collections::VecDeque;
use std::fmt;
use std::io;

use super::lines::Lines;
use super::plain_rows;
use super::wording::Meaning;
use crate::board::Sudoku;
use crate::format::{self, Entry, ReadError, SIZE_LIMIT, has_words};
use crate::grid::Shape;
use crate::order::OrderBy;
use crate::prose::{printable, shortened};

/// How much is read at a time.
const PIECE: usize = 1 << 16;
/// So much of a line is looked at and quoted.
const LONGEST_REMARK: usize = 200;

#[derive(Clone, Default)]
pub struct PrintoutOptions {
    /// Further ways to say that there is no solution, in small letters.
    pub no_solution: Vec<String>,
    /// The sizes of the boards that are expected.
    pub shapes: Vec<Shape>,
}

pub enum Printed {
    /// With the line where it starts.
    Board(Sudoku, usize),
    Remark(Remark),
    /// Something that was meant as a board.
    Broken(ReadError),
}

/// A line that is no part of a board. It prints as a quotation.
#[derive(Clone)]
pub struct Remark {
    pub meaning: Meaning,
    pub text: String,
    pub line: usize,
}

impl Remark {
    /// Whether it could be a row of a board that was not read.
    pub fn is_only_cells(&self) -> bool {
        !has_words(&self.text) && self.text.matches(|c: char| c.is_ascii_digit()).count() >= Shape::SMALLEST.size()
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} says `{}`", self.line, self.text)
    }
}

impl Printed {
    fn line(&self) -> usize {
        match self {
            Self::Board(_, line) | Self::Remark(Remark { line, .. }) => *line,
            Self::Broken(error) => error.line().unwrap_or(1),
        }
    }

    fn moved_down(self, lines_before: usize) -> Self {
        let line = lines_before + self.line();
        match self {
            Self::Board(board, _) => Self::Board(board, line),
            Self::Remark(remark) => Self::Remark(Remark { line, ..remark }),
            Self::Broken(error) if error.line().is_some() => Self::Broken(error.at(line)),
            broken => broken,
        }
    }
}

pub struct Printout {
    /// `None` once it has ended.
    lines: Option<Lines>,
    /// The last board of the piece before, and what followed it.
    carried: String,
    lines_before: usize,
    /// Whether it is a document that makes sense only as a whole, as a JSON array does.
    is_one_document: bool,
    /// The shape of the boards, once it is known that the quick reader will do.
    plain_shape: Option<Shape>,
    options: PrintoutOptions,
    /// Whether a minus has been seen to mark a guess, so that `-1` is no blank.
    has_negative_guesses: bool,
    ready: VecDeque<Printed>,
}

impl Printout {
    pub(super) fn new(lines: Lines, options: PrintoutOptions) -> Self {
        Self {
            lines: Some(lines),
            carried: String::new(),
            lines_before: 0,
            is_one_document: false,
            plain_shape: None,
            options,
            has_negative_guesses: false,
            ready: VecDeque::new(),
        }
    }

    fn read_piece(&mut self, mut lines: Lines) -> io::Result<()> {
        let wanted = PIECE.max(self.carried.len()) + lines.unread().len();
        while !lines.has_ended && lines.unread().len() < wanted {
            lines.read_some(wanted - lines.unread().len())?;
        }
        let text = std::mem::take(&mut self.carried) + &lines.take(usize::MAX);
        if self.lines_before == 0 {
            self.is_one_document = format::is_one_document(&text);
        }
        let is_cut = !lines.has_ended;
        let mut found = if is_cut && self.is_one_document { Vec::new() } else { self.parse(&text, is_cut) };
        let mut lines_taken = 0;
        if is_cut {
            let last_board = found.iter().rfind(|printed| matches!(printed, Printed::Board(..)));
            lines_taken = last_board.map_or(0, |board| board.line() - 1);
            found.retain(|printed| printed.line() <= lines_taken);
            self.carried = text.split_inclusive('\n').skip(lines_taken).collect();
            if self.carried.len() + lines.unread().len() > SIZE_LIMIT {
                found.push(Printed::Broken(ReadError::too_large()));
            } else {
                self.lines = Some(lines);
            }
        }
        self.ready.extend(found.into_iter().map(|printed| printed.moved_down(self.lines_before)));
        self.lines_before += lines_taken;
        Ok(())
    }

    /// All that the text holds, in order.
    fn parse(&mut self, text: &str, is_cut: bool) -> Vec<Printed> {
        self.has_negative_guesses = self.has_negative_guesses || self.shows_negative_guesses(text);
        let mut found = Vec::new();
        let mut rest = String::with_capacity(text.len());
        for (line, number) in text.lines().zip(1..) {
            if self.is_words(line) {
                let has_a_board = line.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.').count()
                    >= Shape::SMALLEST.cell_count();
                let meaning =
                    if has_a_board { Some(Meaning::Heading) } else { Meaning::of(line, &self.options.no_solution) };
                found.extend(meaning.map(|meaning| remark(meaning, line, number)));
                // Other words could pass for source code, or for a rule.
                let is_a_key = self.is_one_document && meaning.is_some_and(|meaning| meaning <= Meaning::Unknown);
                rest +=
                    if has_a_board || is_a_key || line.starts_with('#') || is_a_named_row(line) { line } else { "#" };
            } else if self.has_negative_guesses && self.has_signed_cells(line) {
                rest += &line.replace('-', "");
            } else {
                rest += line;
            }
            rest.push('\n');
        }
        let entries = self.plain_shape.and_then(|shape| plain_rows::read(&rest, shape, is_cut)).unwrap_or_else(|| {
            let entries = format::read_every_board(rest.as_bytes());
            if is_cut {
                self.plain_shape = plain_rows::agreed_shape(&rest, &entries);
            }
            entries
        });
        let mut lines = Vec::new();
        for entry in entries {
            match entry {
                Entry::Puzzle(puzzle, line) => found.push(Printed::Board(puzzle.into_stated(), line)),
                Entry::Invalid(error) if !error.is_nothing_found() => found.push(Printed::Broken(error)),
                // A line of digits that is in no board.
                Entry::Invalid(skipped) | Entry::Warning(skipped) => {
                    if lines.is_empty() {
                        lines = rest.lines().collect();
                    }
                    let number = skipped.line().filter(|_| skipped.is_an_omission() || skipped.is_nothing_found());
                    let line = number.and_then(|number| Some((*lines.get(number - 1)?, number)));
                    let unworded = line.filter(|(line, _)| !has_words(line));
                    found.extend(unworded.map(|(line, number)| remark(Meaning::Unknown, line, number)));
                }
            }
        }
        found.order_by(Printed::line);
        found
    }

    fn is_words(&self, line: &str) -> bool {
        let is_the_teachers = self.options.no_solution.iter().any(|words| line.trim().to_lowercase() == *words);
        let has_letters = line.bytes().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        let is_a_field = line.trim_start().starts_with(['"', '{', '<', '[']) && !line.contains("\"result\"");
        is_the_teachers || (has_letters && !is_a_field && has_words(line))
    }

    /// A `-1` alone may be a blank, unless the blanks are zeros.
    fn shows_negative_guesses(&self, text: &str) -> bool {
        let is_sure = |line: &str| line.contains('0') || line.split('-').skip(1).any(|rest| !rest.starts_with('1'));
        text.lines().any(|line| self.has_signed_cells(line) && is_sure(line))
    }

    /// Whether the line has a minus before some digits, and is a whole row or a whole board without those signs.
    fn has_signed_cells(&self, line: &str) -> bool {
        let is_a_sign = |rest: &str| rest.starts_with(|c: char| ('1'..='9').contains(&c));
        if !line.contains('-') || !line.split('-').skip(1).all(is_a_sign) {
            return false;
        }
        let is_a_cell = |c: char| c.is_ascii_digit() || c == '.';
        let characters = line.matches(is_a_cell).count();
        let numbers = line.split(|c| !is_a_cell(c)).filter(|number| !number.is_empty()).count();
        let fits = |shape: &Shape| {
            [shape.size(), shape.cell_count()].contains(if shape.is_large() { &numbers } else { &characters })
        };
        self.options.shapes.iter().any(fits)
    }
}

/// Whether the words only label cells, as in `Row 1: 5 3 4 …` or `board = [[5, 3, 4, …`.
fn is_a_named_row(line: &str) -> bool {
    let last_letter = line.rfind(char::is_alphabetic).unwrap_or(0);
    let cells = line[last_letter..].matches(|c: char| c.is_ascii_digit());
    line.trim_start().to_lowercase().starts_with("row")
        || (line.contains('[') && cells.count() >= Shape::SMALLEST.size())
}

fn remark(meaning: Meaning, text: &str, line: usize) -> Printed {
    Printed::Remark(Remark { meaning, text: printable(&shortened(text.trim(), LONGEST_REMARK)), line })
}

impl Iterator for Printout {
    type Item = Printed;

    fn next(&mut self) -> Option<Printed> {
        while self.ready.is_empty() {
            let lines = self.lines.take()?;
            if let Err(error) = self.read_piece(lines) {
                return Some(Printed::Broken(ReadError::remark(format!("cannot be read: {error}"))));
            }
        }
        self.ready.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Format;
    use crate::input::source::Source;
    use crate::testing::{EASY, board};

    /// The line of each board, and 0 for `No solution`.
    fn lines_of(content: Vec<u8>) -> Vec<usize> {
        let line = |printed| match printed {
            Printed::Board(_, line) => Some(line),
            Printed::Remark(remark) => remark.meaning.denies_a_solution().then_some(0),
            Printed::Broken(error) => panic!("{error}"),
        };
        Printout::new(Lines::new(Source::whole(io::Cursor::new(content))), PrintoutOptions::default())
            .filter_map(line)
            .collect()
    }

    #[test]
    fn boards_keep_their_lines_from_piece_to_piece() {
        let grid = Format::Grid.write(&board(EASY));
        let in_bands = grid.replace("---------+---------+---------", "");
        let rows = Format::Su.write(&board(EASY));
        for one in [format!("{EASY}\n"), grid + "\n", in_bands + "\n", rows.clone() + "Next:\n", rows] {
            let height = one.lines().count();
            let text = one.repeat(1000).replace('\n', "\r\n") + "No solution.";
            let expected: Vec<_> = (0..1000).map(|index| 1 + index * height).chain([0]).collect();
            assert_eq!(lines_of(text.encode_utf16().flat_map(u16::to_le_bytes).collect()), expected);
            assert_eq!(lines_of(text.into()), expected);
        }
    }
}
