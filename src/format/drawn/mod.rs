//! Grids drawn over several lines, among titles, rules and labels.
//!
//! Titles cut the text into blocks, and empty lines cut a block into paragraphs. A grid is one paragraph or a few, whose
//! lines one way of [`splitting`] turns into a [`table`] of the right size.

mod kind;
mod measure;
mod splitting;
mod table;

use super::cells::Reading;
use super::{Entry, Line, ReadError, bare, lines};
use crate::board::{Shape, Sudoku};
use kind::Kind;
pub use kind::is_row;

/// After this many paragraphs in a row that are no grid, the rest is not worth the time.
const PATIENCE: usize = 1000;

/// A line that may belong to a grid.
#[derive(Clone, Copy)]
struct Drawn<'a> {
    line: Line<'a>,
    /// The text less any trailing comment.
    text: &'a str,
    /// A line without a value is a rule or an empty row.
    has_values: bool,
}

impl<'a> Drawn<'a> {
    fn new(line: Line<'a>) -> Self {
        let (kind, text) = kind::of(line.text);
        Self { line, text, has_values: kind == Kind::Values }
    }
}

pub fn read<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Entry> {
    let mut reader = Reader::default();
    let (mut block, mut single) = (Vec::new(), Vec::new());
    for line in lines {
        if lines::read_long(line, &mut single) {
            reader.read_block(&std::mem::take(&mut block));
            single.drain(..).for_each(|entry| reader.add_single(entry));
        } else if kind::of(line.text).0 == Kind::Title {
            reader.read_block(&std::mem::take(&mut block));
            reader.title = line.text;
            if line.text.bytes().filter(u8::is_ascii_digit).count() >= lines::FEWEST_GIVENS {
                reader.entries.push(lines::skipped(line));
            }
        } else {
            block.push(line);
        }
    }
    reader.read_block(&block);
    reader.entries
}

#[derive(Default)]
struct Reader<'a> {
    entries: Vec<Entry>,
    title: &'a str,
    latest: Option<Sudoku>,
    is_latest_drawn: bool,
    has_told_of_progress: bool,
    failures: usize,
}

impl Reader<'_> {
    fn read_block(&mut self, block: &[Line]) {
        let paragraphs = block.split(|line| kind::of(line.text).0 == Kind::Empty).filter(|lines| !lines.is_empty());
        let paragraphs: Vec<Vec<Drawn>> =
            paragraphs.map(|lines| lines.iter().copied().map(Drawn::new).collect()).collect();
        let mut rest = &paragraphs[..];
        while !rest.is_empty() && self.failures <= PATIENCE {
            if let Some((taken, found)) = first_grids(rest) {
                self.entries.extend(found.skipped.into_iter().map(lines::skipped));
                found.grids.into_iter().for_each(|(reading, line)| self.add(reading, line));
                (rest, self.failures) = (&rest[taken..], 0);
            } else if let Some(grids) = (rest.len() == paragraphs.len()).then(|| bare::read_block(block)).flatten() {
                let line = |number| block[block.partition_point(|line| line.number < number)];
                return grids.into_iter().for_each(|(reading, number)| self.add(reading, line(number)));
            } else {
                let taken = broken_grid(rest);
                self.entries.extend(table::diagnose(&rest[..taken].concat()));
                self.failures += 1;
                if self.failures > PATIENCE {
                    let error =
                        ReadError::new("gave up here, after a long stretch without a puzzle", super::error::ANY_PUZZLE);
                    self.entries.push(Entry::Invalid(error.at(rest[0][0].line)));
                }
                rest = &rest[taken..];
            }
        }
    }

    /// A grid that holds all the givens of the one before is its progress or its solution, unless it has a number.
    fn add(&mut self, reading: Reading, line: Line) {
        let title = std::mem::take(&mut self.title);
        let words = title.trim_start_matches(['#', '%', ' ']).to_lowercase();
        let numbers_a_puzzle = |noun| {
            words.strip_prefix(noun).is_some_and(|rest| rest.trim_start_matches([' ', '#']).parse::<u64>().is_ok())
        };

        if !self.is_progress(&reading.board) || ["puzzle", "grid", "sudoku"].into_iter().any(numbers_a_puzzle) {
            (self.latest, self.is_latest_drawn) = (Some(reading.board.clone()), true);
            reading.push(line, title, &mut self.entries);
        } else if !std::mem::replace(&mut self.has_told_of_progress, true) {
            let remark =
                "a grid that holds all the givens of the one before, like this one, is skipped as its progress";
            self.entries.push(Entry::Warning(ReadError::remark(remark).at(line)));
        }
    }

    /// Forum posts often follow a grid with the same puzzle, or its solution, on a line.
    fn add_single(&mut self, entry: Entry) {
        if let Entry::Puzzle(puzzle) = &entry {
            if self.is_latest_drawn && self.is_progress(&puzzle.board) {
                return;
            }
            (self.latest, self.is_latest_drawn) = (Some(puzzle.board.clone()), false);
        }
        self.entries.push(entry);
    }

    fn is_progress(&self, board: &Sudoku) -> bool {
        self.latest.as_ref().is_some_and(|before| !before.is_empty() && board.holds_all_of(before))
    }
}

/// How many paragraphs make up the broken grid that comes first, so that its bands get one message between them.
fn broken_grid(paragraphs: &[Vec<Drawn>]) -> usize {
    let is_band =
        |paragraph: &Vec<Drawn>| paragraph.len() < Shape::CLASSIC.size() - 1 && table::read(paragraph).is_none();
    let mut rows = 0;
    let bands = paragraphs.iter().take_while(|paragraph| {
        rows += paragraph.len();
        rows <= Shape::MAX_SIZE && is_band(paragraph)
    });
    bands.count().max(1)
}

/// The grids in the first paragraph, or the one grid that the first few make, and how many paragraphs that took.
fn first_grids<'a>(paragraphs: &[Vec<Drawn<'a>>]) -> Option<(usize, table::Grids<'a>)> {
    if let Some(found) = table::read(&paragraphs[0]) {
        return Some((1, found));
    }
    let mut lines = paragraphs[0].clone();
    for (index, paragraph) in paragraphs.iter().enumerate().skip(1) {
        if lines.len() + paragraph.len() > 2 * Shape::MAX_SIZE + 4 {
            break;
        }
        lines.extend(paragraph);
        if let Some(found) = table::read(&lines).filter(|found| found.grids.len() == 1) {
            return Some((index + 1, found));
        }
    }
    None
}
