//! Telling a record's puzzle from its solution, its progress and its copies.

use std::ops::Range;

use super::{Dialect, RecordWalk};
use crate::board::Sudoku;
use crate::format::cells::ParsedGrid;
use crate::format::error::ReadError;
use crate::format::metadata::Metadata;
use crate::format::results::Entry;
use crate::format::trees::fields::SHOWN;
use crate::format::words::{self, Meaning};
use crate::prose::shortened;

/// A record with more boards than this is a collection, and they are not compared with each other.
pub(super) const MOST_RIVALS: usize = 8;

/// A board under a name such as `solution`. It waits to be matched with a puzzle beside it.
pub(super) struct PendingSolution<'a> {
    pub reading: Result<ParsedGrid, ReadError>,
    pub line: usize,
    pub name: &'a str,
}

/// A field that held one puzzle, and the entries that it added.
pub(super) struct PuzzleField<'a> {
    pub name: &'a str,
    pub entries: Range<usize>,
}

impl PuzzleField<'_> {
    fn board<'e>(&self, entries: &'e [Entry]) -> Option<&'e Sudoku> {
        entries[self.entries.clone()].iter().find_map(Entry::board)
    }

    fn is_named_as_givens(&self) -> bool {
        words::meaning(self.name) == Meaning::Givens
    }

    /// Whether it is a copy of the other that comes after it, or a later state of the other.
    fn repeats(&self, other: &PuzzleField, entries: &[Entry]) -> bool {
        let (Some(own_board), Some(other_board)) = (self.board(entries), other.board(entries)) else { return false };
        if own_board == other_board {
            return other.entries.start < self.entries.start;
        }
        let is_later = own_board.is_full() || (other.is_named_as_givens() && !self.is_named_as_givens());
        is_later && own_board.holds_all_of(other_board)
    }
}

impl<'a> RecordWalk<'a, '_> {
    /// An aside is dropped only if it is no board, or is the solution or progress of a puzzle in the same record.
    pub(super) fn settle_asides(&mut self, first_entry: usize, first_aside: usize) {
        let asides = self.asides.split_off(first_aside);
        if asides.is_empty() {
            return;
        }
        let boards = Vec::from_iter(self.results.entries[first_entry..].iter().filter_map(Entry::board));
        let is_another = |(index, aside): &(usize, PendingSolution)| {
            let Ok(ParsedGrid { board, doubt: None, .. }) = &aside.reading else { return false };
            // A list of solutions may stand beside a list of puzzles, in the same order.
            let mut rivals = boards.get(*index).into_iter().chain(boards.iter().take(MOST_RIVALS));
            !boards.is_empty() && !board.is_empty() && !rivals.any(|rival| board.holds_all_of(rival))
        };
        let others = Vec::from_iter(asides.into_iter().enumerate().filter(is_another));
        for (_, aside) in others {
            self.promote(aside);
        }
    }

    /// Reads an aside as a puzzle of its own.
    pub(super) fn promote(&mut self, PendingSolution { reading, line, name }: PendingSolution<'a>) {
        if reading.is_ok() && self.told.insert(name) {
            let name = shortened(name, SHOWN);
            self.results.warn(format!("`{name}` belongs to no puzzle beside it, and is read as one itself"), line);
        }
        self.puzzles += 1;
        self.results.add(reading, line, &Metadata::default());
    }

    /// Among the fields of one record, a board that holds another is the same puzzle again, or a later state of it.
    pub(super) fn drop_repeats(&mut self, rivals: &[PuzzleField]) {
        let is_a_list = self.dialect == Dialect::Data && rivals.windows(2).all(|pair| pair[0].name == pair[1].name);
        if is_a_list || rivals.len() > MOST_RIVALS {
            return;
        }
        let entries = &self.results.entries;
        let is_a_repeat = |rival: &&PuzzleField| rivals.iter().any(|other| rival.repeats(other, entries));
        // From the last, so that the others' entries stay where they are.
        let repeats = Vec::from_iter(rivals.iter().rev().filter(is_a_repeat));
        for repeat in repeats {
            self.results.entries.drain(repeat.entries.clone());
            self.puzzles -= 1;
        }
    }
}
