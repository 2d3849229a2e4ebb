//! Telling a record's puzzle from its solution, its progress and its copies.

use std::ops::Range;

use crate::board::Sudoku;
use crate::format::cells::ParsedGrid;
use crate::format::error::ReadError;
use crate::format::results::Entry;
use crate::format::words::{self, FieldMeaning};

/// A record with more boards than this is a collection, and they are not compared with each other.
pub(super) const MOST_COMPARED: usize = 8;

/// A board under a name such as `solution`. It waits to be matched with a puzzle beside it.
pub(super) struct PendingSolution<'a> {
    pub parsed: Result<ParsedGrid, ReadError>,
    pub line: usize,
    pub name: &'a str,
}

/// A field that held one puzzle, and the entries that it added.
pub(super) struct FieldWithPuzzle<'a> {
    pub name: &'a str,
    pub entries: Range<usize>,
}

impl FieldWithPuzzle<'_> {
    fn board<'e>(&self, entries: &'e [Entry]) -> Option<&'e Sudoku> {
        entries[self.entries.clone()].iter().find_map(Entry::board)
    }

    fn is_named_as_givens(&self) -> bool {
        words::meaning(self.name) == FieldMeaning::Givens
    }

    /// Whether it is a copy of the other that comes after it, or a later state of the other.
    fn repeats(&self, other: &FieldWithPuzzle, entries: &[Entry]) -> bool {
        let (Some(own_board), Some(other_board)) = (self.board(entries), other.board(entries)) else { return false };
        if own_board == other_board {
            return other.entries.start < self.entries.start;
        }
        let is_later = own_board.is_full() || (other.is_named_as_givens() && !self.is_named_as_givens());
        is_later && own_board.holds_all_of(other_board)
    }
}

/// Those of the `pending` boards that are neither the solution nor the progress of one of the `puzzles` beside them.
pub(super) fn unmatched<'a>(pending: Vec<PendingSolution<'a>>, puzzles: &[Entry]) -> Vec<PendingSolution<'a>> {
    if pending.is_empty() {
        return pending;
    }
    let boards: Vec<&Sudoku> = puzzles.iter().filter_map(Entry::board).collect();
    let mut unmatched = Vec::new();
    for (index, solution) in pending.into_iter().enumerate() {
        let Ok(ParsedGrid { board, doubt: None, .. }) = &solution.parsed else { continue };
        // A list of solutions may stand beside a list of puzzles, in the same order.
        let mut puzzles = boards.get(index).into_iter().chain(boards.iter().take(MOST_COMPARED));
        if !boards.is_empty() && !board.is_empty() && !puzzles.any(|puzzle| board.holds_all_of(puzzle)) {
            unmatched.push(solution);
        }
    }
    unmatched
}

/// Among the fields of one record, a board that holds another is the same puzzle again, or a later state of it. This
/// gives the entries of such fields, last first, so that removing one does not move the next.
pub(super) fn repeated_entries(fields: &[FieldWithPuzzle], entries: &[Entry]) -> Vec<Range<usize>> {
    let repeats = fields.iter().rev().filter(|field| fields.iter().any(|other| field.repeats(other, entries)));
    repeats.map(|field| field.entries.clone()).collect()
}
