//! What has been found in a text so far, and the one check that every reading passes to become a puzzle.

use std::sync::Arc;

use super::cells::ParsedGrid;
use super::error::{ANY_PUZZLE, ReadError};
use super::foreign;
use super::line::Line;
use super::rules::map;
use super::words;
use crate::board::Sudoku;
use crate::order::OrderBy;
use crate::prose::{shortened, thousands};
use crate::puzzle::{Metadata, Puzzle};

/// A document's messages are all held at once, so there must be an end to them.
const MOST_MESSAGES: usize = 10_000;
/// How much of what was left out a message shows.
const SHOWN: usize = 60;

/// One thing found in a file.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Entry {
    /// With the line where it starts, counted from 1.
    Puzzle(Puzzle, usize),
    /// Something that was meant as a puzzle, and takes a puzzle's place in the output.
    Invalid(ReadError),
    Warning(ReadError),
}

impl Entry {
    pub fn board(&self) -> Option<&Sudoku> {
        match self {
            Self::Puzzle(puzzle, _) => Some(puzzle.stated()),
            Self::Invalid(_) | Self::Warning(_) => None,
        }
    }

    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Puzzle(_, line) => Some(*line),
            Self::Invalid(error) | Self::Warning(error) => error.line(),
        }
    }

    /// For an entry of a piece of text that starts after so many lines.
    pub fn moved_down(self, lines_before: usize) -> Self {
        let line = lines_before + self.line().unwrap_or(1);
        match self {
            Self::Puzzle(puzzle, _) => Self::Puzzle(puzzle, line),
            Self::Invalid(error) => Self::Invalid(error.at(line)),
            Self::Warning(warning) => Self::Warning(warning.at(line)),
        }
    }

    pub fn is_warning(&self) -> bool {
        matches!(self, Self::Warning(_))
    }

    pub(super) fn is_an_aside(&self) -> bool {
        matches!(self, Self::Warning(warning) if warning.puzzles_before().is_some())
    }
}

#[derive(Default)]
pub struct ReadResults {
    pub entries: Vec<Entry>,
    errors: usize,
    warnings: usize,
    latest_metadata: Option<Arc<Metadata>>,
}

impl ReadResults {
    pub fn refusing(error: ReadError) -> Self {
        let mut results = Self::default();
        results.refuse(error);
        results
    }

    /// Goes on from entries that were found before.
    pub fn after(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }

    /// Adds the puzzle, after any warning about it, or else the reason why it is none.
    pub fn add(&mut self, parsed: Result<ParsedGrid, ReadError>, line: usize, metadata: &Metadata) {
        let ParsedGrid { board, symbols, doubt } = match parsed.and_then(checked) {
            Ok(parsed) => parsed,
            Err(error) => return self.refuse(error.or_at(line)),
        };
        if let Some(doubt) = doubt {
            self.warn(doubt, line);
        }
        let puzzle = match metadata.is_empty() {
            true => Puzzle::plain(board, symbols),
            false => Puzzle::new(board, symbols, self.shared(metadata)),
        };
        if !self.has_given_up() {
            self.entries.push(Entry::Puzzle(puzzle, line));
        }
    }

    /// A collection's puzzles often have one title between them.
    fn shared(&mut self, metadata: &Metadata) -> Arc<Metadata> {
        self.latest_metadata.take_if(|latest| **latest != *metadata);
        self.latest_metadata.get_or_insert_with(|| Arc::new(metadata.clone())).clone()
    }

    pub fn refuse(&mut self, error: ReadError) {
        self.errors += 1;
        if self.errors < MOST_MESSAGES {
            self.entries.push(Entry::Invalid(error));
        } else if self.errors == MOST_MESSAGES {
            let found = format!("gave up here, after {} broken puzzles", thousands(MOST_MESSAGES as u64));
            self.entries.push(Entry::Invalid(ReadError::new(found, ANY_PUZZLE).at(error.line().unwrap_or(1))));
        }
    }

    pub fn warn(&mut self, remark: impl AsRef<str>, line: usize) {
        self.add_warning(ReadError::remark(remark).at(line));
    }

    /// For what is left out although it may be a part of the puzzle.
    pub fn warn_of_omission(&mut self, remark: impl AsRef<str>, line: usize) {
        self.add_warning(ReadError::omission(remark).at(line));
    }

    /// For what stood with the last so many puzzles, and is usually no part of them.
    pub fn set_aside(&mut self, text: &str, line: usize, puzzles: usize) {
        let remark = format!("`{}` is not understood, and is left out", shortened(text, SHOWN));
        self.add_warning(ReadError::aside(remark, puzzles).at(line));
    }

    fn add_warning(&mut self, warning: ReadError) {
        if warning.puzzles_before().is_some() {
            return self.entries.push(Entry::Warning(warning));
        }
        self.warnings += 1;
        if self.warnings <= MOST_MESSAGES {
            self.entries.push(Entry::Warning(warning));
        }
    }

    pub fn warn_of_skipped_cells(&mut self, line: usize) {
        self.warn_of_omission("skipped this line: it is neither a part of a grid nor a rule that sudcell knows", line);
    }

    /// Words are not read for their meaning, so a rule that they state would be lost without this. Tells whether it warned.
    pub fn warn_of_rules_in(&mut self, prose: &str, line: usize) -> bool {
        let Some(rule) = words::rule_in_prose(prose) else { return false };
        self.warn_of_omission(format!("`{rule}` may name a rule, but a rule in words is not applied"), line);
        true
    }

    /// Adds what was found in a piece of the text, which starts after so many lines.
    pub fn add_entry(&mut self, entry: Entry, lines_before: usize) {
        match entry.moved_down(lines_before) {
            puzzle @ Entry::Puzzle(..) => self.entries.push(puzzle),
            Entry::Invalid(error) => self.refuse(error),
            Entry::Warning(warning) => self.add_warning(warning),
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.errors >= MOST_MESSAGES
    }

    pub fn has_a_puzzle(&self) -> bool {
        self.entries.iter().any(|entry| entry.board().is_some())
    }

    /// Whether there is a puzzle, or an error in its place.
    pub fn has_an_answer(&self) -> bool {
        !self.entries.iter().all(Entry::is_warning)
    }

    /// The entries, each message with the text of its line.
    pub fn quoting<'a>(mut self, mut lines: impl Iterator<Item = Line<'a>>) -> Vec<Entry> {
        if self.errors + self.warnings == 0 {
            return self.entries;
        }
        let mut messages: Vec<_> = self
            .entries
            .iter_mut()
            .filter_map(|entry| match entry {
                Entry::Invalid(error) | Entry::Warning(error) => Some((error.line()?, error)),
                Entry::Puzzle(..) => None,
            })
            .collect();
        messages.order_by(|(number, _)| *number);
        let mut current = lines.next();
        for (number, message) in messages {
            while current.is_some_and(|line| line.number < number) {
                current = lines.next();
            }
            if let Some(line) = current.filter(|line| line.number == number) {
                message.quote(line.text);
            }
        }
        self.entries
    }
}

fn checked(parsed: ParsedGrid) -> Result<ParsedGrid, ReadError> {
    let board = &parsed.board;
    if map::is_of_regions(board.shape().size(), board.cells()) {
        return Err(map::without_givens());
    }
    if foreign::are_overlapping_grids(board) {
        return Err(foreign::overlapping_grids());
    }
    if parsed.doubt.is_none() && suits_tall_boxes(board) {
        return Ok(parsed.doubted(
            "boxes are taken to be wider than tall, and the givens clash in them; if yours are tall, swap rows and columns",
        ));
    }
    Ok(parsed)
}

/// Whether the givens clash, and would not if the boxes stood on end.
fn suits_tall_boxes(board: &Sudoku) -> bool {
    let shape = board.shape();
    if shape.box_width() == shape.box_height() || board.variant().is_some() || !board.is_broken() {
        return false;
    }
    let mirrored = shape.positions().map(|pos| board.digit(shape.pos(pos.col(), pos.row())?));
    !Sudoku::from_digits(shape, mirrored).is_broken()
}
