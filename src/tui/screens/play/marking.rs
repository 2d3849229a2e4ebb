//! Entering, noting, colouring and picking digits, and which cells that applies to.

use super::Play;
use super::keys::Prefix;
use crate::board::{Digit, Pos};
use crate::game::Colour;
use crate::tui::context::Context;
use crate::tui::keys::{Direction, Key};

/// What stays lit on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Digit(Digit),
    TwoCandidates,
}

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

    /// To the next empty cell in reading order or against it, round the end of the board. With a digit picked, to the
    /// next where that is a candidate.
    pub(super) fn jump_to_empty(&mut self, is_forwards: bool, cx: &mut Context) {
        let game = cx.shared.current.game();
        let (before, from_cursor) = game.shape().cells().split_at(cx.shared.current.saved.cursor.index());
        let is_wanted = |&pos: &Pos| {
            game.digit(pos).is_none() && self.picked_digit().is_none_or(|digit| game.candidates_of(pos).contains(digit))
        };
        let mut others = from_cursor[1..].iter().chain(before).copied().filter(is_wanted);
        match if is_forwards { others.next() } else { others.next_back() } {
            Some(pos) => self.move_to(pos, cx),
            None if self.picked_digit().is_some() => cx.tell("The highlighted digit fits in no other cell."),
            None => cx.tell("No other cell is empty."),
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
            cx.tell(format!("{cause} already rules {} out of {place}.", cx.shared.current.saved.symbols.of(digit)));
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

    pub(super) fn toggle_pick(&mut self, pick: Pick) {
        self.pick = Some(pick).filter(|&pick| self.pick != Some(pick));
    }

    pub(super) fn picked_digit(&self) -> Option<Digit> {
        if let Some(Pick::Digit(digit)) = self.pick { Some(digit) } else { None }
    }

    pub(super) fn complete_with_digit(&mut self, prefix: Prefix, digit: Digit, cx: &mut Context) {
        match prefix {
            Prefix::Pick => self.pick = Some(Pick::Digit(digit)),
            Prefix::Note => self.note(digit, cx),
            Prefix::Colour | Prefix::Row | Prefix::Column { .. } => {}
        }
    }

    /// Tells whether the key was one for the prefix. Any other drops it, and then does what it always does.
    pub(super) fn complete(&mut self, prefix: Prefix, key: Key, cx: &mut Context) -> bool {
        let saved = &cx.shared.current.saved;
        let shape = saved.game.shape();
        // Rows, columns and colours are numbered from 1 whatever the board's symbols are.
        let number = key.digit(Default::default(), shape).map(Digit::get);
        match (prefix, key, key.digit(saved.symbols, shape), number) {
            (_, Key::ESC, ..) => {}
            (Prefix::Pick | Prefix::Note, _, Some(digit), _) => self.complete_with_digit(prefix, digit, cx),
            (Prefix::Pick, Key::Char('0'), ..) => self.pick = None,
            (Prefix::Pick, Key::Char('/'), ..) => self.toggle_pick(Pick::TwoCandidates),
            (Prefix::Colour, Key::Char(key @ '0'..='6'), ..) => {
                self.colour(key.to_digit(10).and_then(|number| Colour::new(number as usize)), cx);
            }
            (Prefix::Row, .., Some(row)) => self.prefix = Some(Prefix::Column { row: row - 1 }),
            (Prefix::Column { row }, .., Some(col)) => self.move_to(shape.cells()[row * shape.size() + col - 1], cx),
            // As in `r4c7`.
            (Prefix::Row, Key::Char('r'), ..) | (Prefix::Column { .. }, Key::Char('c' | ',' | ' '), ..) => {
                self.prefix = Some(prefix);
            }
            // A slip here must not enter a digit or clear a cell.
            (_, Key::BACKSPACE, ..) => {}
            (_, key, digit, _) if digit.is_some() || matches!(key, Key::Char('0'..='9')) => {
                cx.tell(format!("{} is not one of the choices, so nothing was done.", key.name()));
            }
            _ => return false,
        }
        true
    }
}
