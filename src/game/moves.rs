//! The moves that a player can make. Each tells whether it changed anything.

use super::{Colour, Colours, CornerNotes, Game, MoveKind, PlayerCell};
use crate::board::Sudoku;
use crate::grid::{Candidate, Digit, DigitSet, Pos};
use crate::logic;

impl Game {
    /// The cell's notes stay under the digit, and come back when it is cleared.
    pub fn enter(&mut self, pos: Pos, digit: Digit) -> bool {
        self.edit_cells(MoveKind::Entry, &[pos], |square| square.entry = Some(digit))
    }

    /// Clears the uppermost thing that any of the cells shows: entries, or else notes, or else colours.
    pub fn clear(&mut self, cells: &[Pos]) -> bool {
        let has_notes = cells.iter().any(|&pos| !(self.notes(pos) | self.corner_notes(pos).digits()).is_empty());
        self.clear_entries(cells)
            || (has_notes
                && self.edit_cells(MoveKind::Clear, cells, |square| {
                    square.erase_notes();
                    square.corner = CornerNotes::default();
                }))
            || self.toggle_colour(cells, None)
    }

    /// The same where candidates are on show: in place of clearing notes, it restores what was struck.
    pub fn clear_strikes(&mut self, cells: &[Pos]) -> bool {
        self.clear_entries(cells)
            || self.edit_cells(MoveKind::Clear, cells, |square| square.struck = DigitSet::EMPTY)
            || self.toggle_colour(cells, None)
    }

    fn clear_entries(&mut self, cells: &[Pos]) -> bool {
        // To clear the entry that has lit a given would bring the fog back.
        let cells: Vec<Pos> = cells.iter().copied().filter(|&pos| !self.is_given(pos)).collect();
        self.edit_cells(MoveKind::Clear, &cells, |square| square.entry = None)
    }

    /// Notes the digit in the empty ones of the cells, or removes it if they all have it.
    pub fn toggle_note(&mut self, cells: &[Pos], digit: Digit) -> bool {
        let cells = self.empty_among(cells);
        let is_removal = cells.iter().all(|&pos| self.notes(pos).contains(digit));
        self.edit(MoveKind::Note, |game, squares| {
            for pos in cells {
                let square = &mut squares[pos.index()];
                if !is_removal {
                    square.add_note(digit, game.allowed(pos));
                    continue;
                }
                square.erase_note(digit);
                if game.is_removal_a_strike(Candidate { pos, digit }) {
                    square.struck = square.struck.with(digit);
                }
            }
        })
    }

    /// Writes the corner note in the empty ones of the cells, or removes it if they all have it.
    pub fn toggle_corner_note(&mut self, cells: &[Pos], digit: Digit) -> bool {
        let cells = self.empty_among(cells);
        let is_removal = cells.iter().all(|&pos| self.corner_notes(pos).digits().contains(digit));
        self.edit(MoveKind::Note, |game, squares| {
            for pos in cells {
                let square = &mut squares[pos.index()];
                if is_removal {
                    square.corner = square.corner.among(square.corner.digits().without(digit));
                    continue;
                }
                square.corner.add(digit);
                if !game.allowed(pos).contains(digit) {
                    square.kept_notes = square.kept_notes.with(digit);
                }
            }
        })
    }

    fn empty_among(&self, cells: &[Pos]) -> Vec<Pos> {
        cells.iter().copied().filter(|&pos| self.digit(pos).is_none()).collect()
    }

    /// Removing a note says that the digit cannot go there only if the notes were all of the cell's candidates, and
    /// it does not just take back the note that was written last.
    fn is_removal_a_strike(&self, Candidate { pos, digit }: Candidate) -> bool {
        let candidates = self.candidates_of(pos);
        let is_full_set = candidates.len() > 1 && candidates.is_subset_of(self.notes(pos));
        let changes = self.moves[..self.applied].iter().flat_map(|made| &made.changes);
        let latest = changes.rev().find(|change| change.pos == pos);
        let was_just_written = latest.is_some_and(|change| {
            let added = change.after.written - change.before.written;
            added.contains(digit) && !change.before.struck.contains(digit)
        });
        let were_the_candidates = self.square(pos).is_filled || (is_full_set && !was_just_written);
        candidates.contains(digit) && were_the_candidates
    }

    /// Strikes the candidate from those of the cells that have it, or restores it if none has.
    pub fn toggle_candidate(&mut self, cells: &[Pos], digit: Digit) -> bool {
        let is_open = |pos: &Pos| self.digit(*pos).is_none() && self.allowed(*pos).contains(digit);
        let cells: Vec<_> = cells.iter().copied().filter(is_open).collect();
        let is_strike = cells.iter().any(|&pos| self.candidates_of(pos).contains(digit));
        self.edit_cells(MoveKind::Note, &cells, |square| {
            square.struck = if is_strike { square.struck.with(digit) } else { square.struck.without(digit) };
        })
    }

    /// From now on the notes are the candidates, under entries too. What was struck stays struck.
    pub fn fill_notes(&mut self) -> bool {
        self.edit_cells(MoveKind::FillNotes, self.shape().cells(), |square| {
            let note_colours = square.note_colours;
            square.erase_notes();
            *square = PlayerCell { is_filled: true, note_colours, ..*square };
        })
    }

    /// Adds the colour to the cells, or removes it if they all have it. `None` removes every colour.
    pub fn toggle_colour(&mut self, cells: &[Pos], colour: Option<Colour>) -> bool {
        let is_lacking = |colour| cells.iter().any(|&pos| !self.square(pos).colours.contains(colour));
        let change = colour.map(|colour| (colour, is_lacking(colour)));
        self.edit_cells(MoveKind::Colour, cells, |square| match change {
            Some((colour, is_on)) => square.colours.set(colour, is_on),
            None => square.colours = Colours::default(),
        })
    }

    /// Colours the digit in those of the cells that show it, as a note or else as a candidate.
    pub fn colour_note(&mut self, cells: &[Pos], digit: Digit, colour: Option<Colour>) -> bool {
        let shows_it = |pos: &Pos| {
            (self.notes(*pos) | self.corner_notes(*pos).digits() | self.candidates_of(*pos)).contains(digit)
        };
        let cells: Vec<_> = self.empty_among(cells).into_iter().filter(shows_it).collect();
        self.edit(MoveKind::Colour, |game, squares| {
            for pos in cells {
                let square = &mut squares[pos.index()];
                square.note_colours[digit.index()] = colour;
                if colour.is_some() && !square.corner.digits().contains(digit) {
                    square.add_note(digit, game.allowed(pos));
                }
            }
        })
    }

    /// The cells that have this one's digit, or else one of its colours, or else its notes.
    pub fn cells_like(&self, pos: Pos) -> Vec<Pos> {
        let colours = self.square(pos).colours;
        let is_alike = |&other: &Pos| match self.digit(pos) {
            Some(digit) => self.digit(other) == Some(digit),
            None if colours != Colours::default() => {
                colours.iter().any(|colour| self.square(other).colours.contains(colour))
            }
            None => self.digit(other).is_none() && self.notes(other) == self.notes(pos),
        };
        self.shape().positions().filter(is_alike).collect()
    }

    /// Enters every single, and those that follow from them. It reasons from the board, right or wrong.
    pub fn fill_singles(&mut self) -> bool {
        self.puzzle.forbids_repeats() && self.enter_all(MoveKind::Singles, logic::all_singles(self.position()))
    }

    pub fn keep_solution(&mut self, solution: &Sudoku) -> bool {
        self.enter_all(MoveKind::Solution, solution.filled())
    }

    fn enter_all(&mut self, kind: MoveKind, entries: impl IntoIterator<Item = Candidate>) -> bool {
        self.edit(kind, |_, squares| {
            for entry in entries {
                squares[entry.pos.index()].entry = Some(entry.digit);
            }
        })
    }

    pub fn restart(&mut self) -> bool {
        self.edit(MoveKind::Restart, |_, squares| squares.fill(PlayerCell::default()))
    }

    pub fn set_bookmark(&mut self) {
        let squares = self.shape().positions().map(|pos| (pos, self.square(pos)));
        self.bookmark = Some(squares.filter(|(_, square)| *square != PlayerCell::default()).collect());
    }

    pub fn return_to_bookmark(&mut self) -> bool {
        if self.bookmark.is_none() {
            return false;
        }
        self.edit(MoveKind::Bookmark, |game, squares| {
            squares.fill(PlayerCell::default());
            for &(pos, square) in game.bookmark.iter().flatten() {
                squares[pos.index()] = square;
            }
        })
    }

    /// Goes back, as one new move, to the latest position in which no square is wrong.
    pub fn rewind(&mut self, is_wrong: impl Fn(Pos, PlayerCell) -> bool) -> bool {
        let mut past = self.clone();
        while past.shape().positions().any(|pos| !self.is_given(pos) && is_wrong(pos, past.square(pos))) {
            if past.undo().is_none() {
                break;
            }
        }
        self.edit(MoveKind::Rewind, |_, squares| squares.copy_from_slice(&past.squares))
    }

    /// Makes one move out of whatever `edit` does to the squares.
    pub(super) fn edit(&mut self, kind: MoveKind, edit: impl FnOnce(&Self, &mut [PlayerCell])) -> bool {
        let mut squares = self.squares.clone();
        edit(self, &mut squares);
        self.play(kind, self.shape().positions().zip(squares))
    }

    fn edit_cells(&mut self, kind: MoveKind, cells: &[Pos], edit: impl Fn(&mut PlayerCell)) -> bool {
        self.edit(kind, |_, squares| cells.iter().for_each(|&pos| edit(&mut squares[pos.index()])))
    }
}
