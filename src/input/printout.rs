//! What a student's program printed: boards among headings, and lines such as `No solution`.
//!
//! A solver that prints every board can print gigabytes, so this is read in pieces. Each piece is read as a document of
//! its own. It may end in the middle of a board, so its last board and what follows are read again with the next piece.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::plain_rows;
use super::source::Source;
use crate::format::{self, Entry, ReadError, SIZE_LIMIT, decode};
use crate::grid::Shape;

/// How much is read at a time.
const PIECE: usize = 1 << 16;
/// What programs say of a puzzle that has no solution, in small letters.
const NO_SOLUTION: [&str; 9] = [
    "no solution",
    "no valid solution",
    "no possible solution",
    "unsolvable",
    "not solvable",
    "cannot be solved",
    "can't be solved",
    "could not be solved",
    "not have a solution",
];

pub enum Printed {
    Entry(Entry),
    /// A line that says so.
    NoSolution,
}

pub struct Printout {
    /// `None` once it has ended.
    source: Option<Source>,
    unread: Vec<u8>,
    lines_before: usize,
    /// Whether the text is still being searched for its encoding and its kind.
    is_at_the_start: bool,
    /// Whether it is a document that makes sense only as a whole, as a JSON array does.
    is_one_document: bool,
    /// The shape of the boards, once it is known that the quick reader will do.
    plain_shape: Option<Shape>,
    ready: VecDeque<Printed>,
}

impl Printout {
    pub(super) fn new(source: Source) -> Self {
        Self {
            source: Some(source),
            unread: Vec::new(),
            lines_before: 0,
            is_at_the_start: true,
            is_one_document: false,
            plain_shape: None,
            ready: VecDeque::new(),
        }
    }

    /// Adds a piece's worth to what is unread, and tells whether there may be more.
    fn read_more(&mut self, source: &mut Source) -> io::Result<bool> {
        let wanted = PIECE.max(self.unread.len());
        Ok(source.take(wanted as u64).read_to_end(&mut self.unread)? == wanted)
    }

    fn read_piece(&mut self, mut source: Source) -> io::Result<()> {
        let mut has_more = self.read_more(&mut source)?;
        if std::mem::take(&mut self.is_at_the_start) {
            if let Some(encoding) = decode::utf16_of(&self.unread) {
                source = source.decoded(std::mem::take(&mut self.unread), encoding);
                has_more = self.read_more(&mut source)?;
            }
            self.is_one_document = format::is_one_document(&decode::narrow(&self.unread));
        }
        let length = if has_more { self.whole_lines() } else { self.unread.len() };
        let mut found = if has_more && self.is_one_document { Vec::new() } else { self.parse(length, has_more) };
        let mut lines_taken = 0;
        if has_more {
            let last_board =
                found.iter().rposition(|(_, printed)| matches!(printed, Printed::Entry(Entry::Puzzle(..))));
            lines_taken = last_board.map_or(0, |index| found[index].0 - 1);
            found.retain(|&(line, _)| line <= lines_taken);
            if lines_taken == 0 && self.unread.len() > SIZE_LIMIT {
                self.ready.push_back(Printed::Entry(Entry::Invalid(ReadError::too_large())));
                return Ok(());
            }
            let taken = line_ends(&self.unread).take(lines_taken).last().unwrap_or(0);
            self.unread.drain(..taken);
            self.source = Some(source);
        }
        for (_, printed) in found {
            self.ready.push_back(match printed {
                Printed::Entry(entry) if self.lines_before > 0 => Printed::Entry(entry.moved_down(self.lines_before)),
                printed => printed,
            });
        }
        self.lines_before += lines_taken;
        Ok(())
    }

    /// All that the start of what is unread holds, in order, each with its line.
    fn parse(&mut self, length: usize, is_cut: bool) -> Vec<(usize, Printed)> {
        let mut found = Vec::new();
        let mut rest = String::with_capacity(length);
        for (line, number) in decode::narrow(&self.unread[..length]).lines().zip(1..) {
            if says_no_solution(line) {
                found.push((number, Printed::NoSolution));
            } else {
                rest += line;
            }
            rest.push('\n');
        }
        let has_an_answer = !found.is_empty();
        let entries = self.plain_shape.and_then(|shape| plain_rows::read(&rest, shape, is_cut)).unwrap_or_else(|| {
            let entries = format::read_every_board(rest.as_bytes());
            if is_cut {
                self.plain_shape = plain_rows::agreed_shape(&rest, &entries);
            }
            entries
        });
        for entry in entries {
            let is_a_false_alarm = match &entry {
                Entry::Puzzle(..) => false,
                Entry::Invalid(error) => has_an_answer && error.is_nothing_found(),
                // A program may print any words between its boards.
                Entry::Warning(warning) => !warning.is_an_omission(),
            };
            if !is_a_false_alarm {
                found.push((entry.line().unwrap_or(1), Printed::Entry(entry)));
            }
        }
        found.sort_by_key(|&(line, _)| line);
        found
    }

    fn whole_lines(&self) -> usize {
        memchr::memrchr2(b'\n', b'\r', &self.unread).map_or(0, |end| end + 1)
    }
}

/// The index after each line, whichever line end it has.
fn line_ends(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    ends.filter(|&at| !bytes[at..].starts_with(b"\r\n")).map(|at| at + 1)
}

/// A comment does not count, and nor does one field of a record that spans lines.
fn says_no_solution(line: &str) -> bool {
    if memchr::memchr2(b's', b'S', line.as_bytes()).is_none() || line.trim_start().starts_with(['#', '"']) {
        return false;
    }
    let line = line.to_ascii_lowercase();
    // A record that holds a board may have these words in its title.
    let is_a_record = line.starts_with('{') && !line.contains("\"result\"");
    !is_a_record && NO_SOLUTION.iter().any(|words| line.contains(words))
}

impl Iterator for Printout {
    type Item = Printed;

    fn next(&mut self) -> Option<Printed> {
        while self.ready.is_empty() {
            let source = self.source.take()?;
            if let Err(error) = self.read_piece(source) {
                return Some(Printed::Entry(Entry::Invalid(ReadError::remark(format!("cannot be read: {error}")))));
            }
        }
        self.ready.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Format;
    use crate::testing::{EASY, board};

    /// The line of each board, and 0 for `No solution`.
    fn lines_of(content: Vec<u8>) -> Vec<usize> {
        let line = |printed| match printed {
            Printed::Entry(Entry::Puzzle(_, line)) => line,
            Printed::Entry(other) => panic!("{other:?}"),
            Printed::NoSolution => 0,
        };
        Printout::new(Source::whole(io::Cursor::new(content))).map(line).collect()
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
