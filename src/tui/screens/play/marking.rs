//! Entering, noting, colouring and highlighting digits, and which cells that applies to.

use super::{Mode, Play};
use crate::game::Colour;
use crate::grid::{Digit, Pos};
use crate::store::SavedGame;
use crate::tui::context::Context;
use crate::tui::screens::board_input::BoardCommand;
use crate::tui::screens::prefix::PrefixResult;

impl Play {
    fn cells(&self, cx: &Context) -> Vec<Pos> {
        self.input.cells(cx.shared.current.saved.cursor)
    }

    pub(super) fn move_to(&mut self, pos: Pos, cx: &mut Context) {
        self.input.move_to(pos, &mut cx.shared.current.saved.cursor);
    }

    pub(super) fn run_on_the_board(&mut self, command: BoardCommand, cx: &mut Context) {
        let SavedGame { game, cursor, .. } = &mut cx.shared.current.saved;
        if let Err(why_not) = self.input.run(command, cursor, game.shape(), |pos| game.candidates_if_empty(pos)) {
            cx.tell(why_not);
        }
    }

    pub(super) fn type_digit(&mut self, digit: Digit, cx: &mut Context) {
        if self.is_noting() || !self.input.selection.is_empty() {
            self.note_by_the_mode(digit, cx)
        } else {
            self.enter(digit, cx)
        }
    }

    pub(super) fn note_by_the_mode(&mut self, digit: Digit, cx: &mut Context) {
        if self.mode == Mode::CornerNotes { self.corner_note(digit, cx) } else { self.note(digit, cx) }
    }

    /// With a digit highlighted, the cells that hold it.
    pub(super) fn select_alike(&mut self, cx: &mut Context) {
        let SavedGame { game, cursor, .. } = &cx.shared.current.saved;
        let holds = |pos: &Pos| game.digit(*pos).is_some() && game.digit(*pos) == self.input.highlighted_digit();
        let example = game.shape().positions().find(holds).unwrap_or(*cursor);
        self.input.select_all(game.cells_like(example));
    }

    fn enter(&mut self, digit: Digit, cx: &mut Context) {
        let pos = cx.shared.current.saved.cursor;
        if cx.shared.current.game().is_given(pos) {
            cx.tell(format!("{pos} is part of the puzzle, and cannot change."));
        } else {
            self.change(cx, |game| game.enter(pos, digit));
        }
    }

    /// A second press takes the digit out again.
    pub(super) fn enter_picked(&mut self, digit: Digit, cx: &mut Context) {
        let pos = cx.shared.current.saved.cursor;
        if !self.input.selection.is_empty() {
            self.note(digit, cx);
        } else if cx.shared.current.game().square(pos).entry == Some(digit) {
            self.clear(cx);
        } else {
            self.enter(digit, cx);
        }
    }

    /// Toggles the note or the candidate, whichever is on show.
    pub(super) fn note(&mut self, digit: Digit, cx: &mut Context) {
        let cells = self.cells(cx);
        let game = cx.shared.current.game();
        let cause = if game.givens().variant().is_some() { "Another cell or a rule" } else { "Another cell" };
        let place = if let [pos] = cells[..] { pos.to_string() } else { "the selection".into() };
        if cells.iter().all(|&pos| game.digit(pos).is_some()) {
            cx.tell(format!("There is no room for a note: {place} is filled."));
        } else if !self.shows_candidates(cx.shared) {
            self.change(cx, |game| game.toggle_note(&cells, digit));
        } else if !self.change(cx, |game| game.toggle_candidate(&cells, digit)) {
            cx.tell(format!("{cause} already rules {} out of {place}.", cx.shared.current.saved.symbols().of(digit)));
        }
    }

    fn corner_note(&mut self, digit: Digit, cx: &mut Context) {
        let cells = self.cells(cx);
        if self.shows_candidates(cx.shared) {
            cx.tell("Corner notes are hidden while candidates are shown.");
        } else if !self.change(cx, |game| game.toggle_corner_note(&cells, digit)) {
            cx.tell("There is no room for a note in a filled cell.");
        }
    }

    pub(super) fn clear(&mut self, cx: &mut Context) {
        let cells = self.cells(cx);
        let shows_candidates = self.shows_candidates(cx.shared);
        if !self.change(cx, |game| if shows_candidates { game.clear_strikes(&cells) } else { game.clear(&cells) }) {
            cx.tell(match cells[..] {
                [pos] if cx.shared.current.game().is_given(pos) => {
                    format!("{pos} is part of the puzzle, and cannot change.")
                }
                [pos] => format!("{pos} is empty."),
                _ => "There is nothing to clear in the selection.".into(),
            });
        }
    }

    fn colour(&mut self, colour: Option<Colour>, cx: &mut Context) {
        let cells = self.cells(cx);
        if self.mode == Mode::Pen {
            self.pen.choose(colour);
        } else if !self.change(cx, |game| game.toggle_colour(&cells, colour)) {
            cx.tell("There is no colour to clear.");
        }
    }

    pub(super) fn complete(&mut self, result: PrefixResult, cx: &mut Context) {
        match self.input.complete(result, &mut cx.shared.current.saved.cursor) {
            Some(PrefixResult::Note(digit)) => self.note(digit, cx),
            Some(PrefixResult::CornerNote(digit)) => self.corner_note(digit, cx),
            Some(PrefixResult::Colour(colour)) => self.colour(colour, cx),
            Some(PrefixResult::ColourNote(digit, colour)) => {
                let cells = self.cells(cx);
                if !self.change(cx, |game| game.colour_note(&cells, digit, colour)) {
                    cx.tell("No note has changed its colour.");
                }
            }
            Some(PrefixResult::CornerMode) => self.toggle_mode(Mode::CornerNotes),
            Some(PrefixResult::Refuse(why)) => cx.tell(why),
            _ => {}
        }
    }
}
