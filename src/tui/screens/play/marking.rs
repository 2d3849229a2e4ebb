//! Entering, noting, colouring and highlighting digits, and which cells that applies to.

use super::Play;
use crate::game::Colour;
use crate::grid::{Digit, Pos};
use crate::tui::context::Context;
use crate::tui::keys::Direction;
use crate::tui::screens::highlight::{Highlight, next_empty};
use crate::tui::screens::prefix::PrefixResult;

impl Play {
    /// The selection, or else the cursor's cell.
    fn cells(&self, cx: &Context) -> Vec<Pos> {
        if self.selection.is_empty() { vec![cx.shared.current.saved.cursor] } else { self.selection.clone() }
    }

    pub(super) fn move_to(&mut self, pos: Pos, cx: &mut Context) {
        self.selection.clear();
        cx.shared.current.saved.cursor = pos;
    }

    /// Moves the cursor, and selects the cells that it leaves and reaches.
    pub(super) fn select_to(&mut self, pos: Pos, cx: &mut Context) {
        let left = std::mem::replace(&mut cx.shared.current.saved.cursor, pos);
        for cell in [left, pos] {
            if left != pos && !self.selection.contains(&cell) {
                self.selection.push(cell);
            }
        }
    }

    pub(super) fn leap(&mut self, direction: Direction, cx: &mut Context) {
        let shape = cx.shared.current.game().shape();
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let of_a_box = if is_vertical { shape.box_height() } else { shape.box_width() };
        let distance = if shape.has_boxes() { of_a_box } else { shape.size().isqrt() };
        let landing = (0..distance).fold(cx.shared.current.saved.cursor, |pos, _| direction.from(pos, shape));
        self.move_to(landing, cx);
    }

    pub(super) fn jump_to_empty(&mut self, is_forwards: bool, cx: &mut Context) {
        let game = cx.shared.current.game();
        let cursor = cx.shared.current.saved.cursor;
        match next_empty(game.shape(), cursor, is_forwards, self.highlight, |pos| game.candidates_if_empty(pos)) {
            Ok(pos) => self.move_to(pos, cx),
            Err(why_not) => cx.tell(why_not),
        }
    }

    pub(super) fn type_digit(&mut self, digit: Digit, cx: &mut Context) {
        if self.is_noting || !self.selection.is_empty() { self.note(digit, cx) } else { self.enter(digit, cx) }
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
        if !self.selection.is_empty() {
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

    pub(super) fn colour(&mut self, colour: Option<Colour>, cx: &mut Context) {
        let cells = self.cells(cx);
        if !self.change(cx, |game| game.colour(&cells, colour)) {
            cx.tell(if colour.is_some() { "That is its colour already." } else { "There is no colour to clear." });
        }
    }

    pub(super) fn toggle_highlight(&mut self, highlight: Highlight) {
        self.highlight = Some(highlight).filter(|&highlight| self.highlight != Some(highlight));
    }

    pub(super) fn highlighted_digit(&self) -> Option<Digit> {
        self.highlight.and_then(Highlight::digit)
    }

    pub(super) fn complete(&mut self, completion: PrefixResult, cx: &mut Context) {
        match completion {
            PrefixResult::Continue(prefix) => self.prefix = Some(prefix),
            PrefixResult::Highlight(Some(Highlight::TwoCandidates)) => self.toggle_highlight(Highlight::TwoCandidates),
            PrefixResult::Highlight(highlight) => self.highlight = highlight,
            PrefixResult::Note(digit) => self.note(digit, cx),
            PrefixResult::CornerNote(digit) => self.corner_note(digit, cx),
            PrefixResult::Colour(colour) => self.colour(colour, cx),
            PrefixResult::GoTo(pos) => self.move_to(pos, cx),
            PrefixResult::Cancel => {}
            PrefixResult::Refuse(why) => cx.tell(why),
        }
    }
}
