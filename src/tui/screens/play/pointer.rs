//! Playing with the mouse.

use std::time::Duration;

use super::{Mode, Play};
use crate::grid::{Candidate, Digit, Pos};
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::screens::highlight::Highlight;
use crate::tui::screens::prefix::{KeyPrefix, PrefixResult};

const DOUBLE_CLICK: Duration = Duration::from_millis(350);

impl Play {
    pub(super) fn point(&mut self, press: MouseAction, target: ClickTarget, cx: &mut Context) {
        let shape = cx.shared.current.game().shape();
        let prefix = self.input.prefix.take();
        if !matches!((press, target), (MouseAction::Left, ClickTarget::Cell(_))) {
            self.latest_click = None;
        }
        self.has_click_moved &= press == MouseAction::Drag;
        let target = match target {
            ClickTarget::Note(note) if press != MouseAction::Left || self.mode != Mode::Notes => {
                ClickTarget::Cell(note.pos)
            }
            _ => target,
        };
        let moves_before = cx.shared.current.game().history().1;
        // The board may have changed since it was drawn.
        match (press, target) {
            (_, ClickTarget::Cell(pos) | ClickTarget::Note(Candidate { pos, .. })) if !shape.has(pos) => {}
            (_, ClickTarget::Digit(digit) | ClickTarget::Note(Candidate { digit, .. }))
                if !shape.digits().contains(digit) => {}
            (MouseAction::Left, ClickTarget::Cell(pos)) if self.mode == Mode::Pen => {
                self.pen.lift();
                self.input.deselect();
                self.move_to(pos, cx);
            }
            (MouseAction::Drag, ClickTarget::Cell(pos)) if self.mode == Mode::Pen => self.drag_pen(pos, cx),
            (MouseAction::CtrlLeft, ClickTarget::Cell(pos)) => {
                self.input.gather(pos, &mut cx.shared.current.saved.cursor)
            }
            (MouseAction::Left, ClickTarget::CornerMode) => self.toggle_mode(Mode::CornerNotes),
            (MouseAction::Left, ClickTarget::Cell(pos)) => {
                self.click_cell(pos, cx);
                self.has_click_moved = cx.shared.current.game().history().1 > moves_before;
            }
            (MouseAction::Left, ClickTarget::Note(Candidate { pos, digit })) => {
                self.move_to(pos, cx);
                self.note(digit, cx);
                self.has_click_moved = cx.shared.current.game().history().1 > moves_before;
            }
            (MouseAction::Drag, ClickTarget::Cell(pos)) if pos != cx.shared.current.saved.cursor => {
                if std::mem::take(&mut self.has_click_moved) {
                    self.undo(cx);
                }
                self.input.select_to(pos, &mut cx.shared.current.saved.cursor);
            }
            (MouseAction::Right, ClickTarget::Cell(pos)) => {
                if !self.input.selection.contains(&pos) {
                    self.move_to(pos, cx);
                }
                self.clear(cx);
            }
            (MouseAction::Left, ClickTarget::Digit(digit)) => self.click_digit(digit, prefix, cx),
            (MouseAction::Right, ClickTarget::Digit(digit)) => self.input.toggle_highlight(Highlight::Digit(digit)),
            (MouseAction::Left, ClickTarget::Colour(colour)) => {
                self.complete(prefix.unwrap_or(KeyPrefix::Colour).with_colour(colour), cx)
            }
            _ => {}
        }
    }

    fn click_cell(&mut self, pos: Pos, cx: &mut Context) {
        self.input.deselect();
        self.move_to(pos, cx);
        let earlier = self.latest_click.replace((pos, cx.now));
        let is_double = earlier.is_some_and(|(cell, time)| cell == pos && cx.now - time < DOUBLE_CLICK);
        let game = cx.shared.current.game();
        let has_a_digit_or_a_colour = game.digit(pos).is_some() || game.square(pos).colours.iter().next().is_some();
        match (self.input.highlighted_digit(), game.digit(pos)) {
            (None, _) if is_double && has_a_digit_or_a_colour => self.select_alike(cx),
            (None, _) => {}
            (Some(_), Some(other)) if game.is_given(pos) || self.is_noting() => {
                self.input.highlight = Some(Highlight::Digit(other));
            }
            (Some(picked), _) if self.is_noting() => self.note_by_the_mode(picked, cx),
            (Some(picked), _) => self.enter_picked(picked, cx),
        }
    }

    /// It goes in the selection, or in the cursor's cell if it can. Otherwise, and once one is picked, it is picked.
    fn click_digit(&mut self, digit: Digit, prefix: Option<KeyPrefix>, cx: &mut Context) {
        let current = &cx.shared.current;
        let is_on_a_given = current.game().is_given(current.saved.cursor);
        match prefix {
            Some(prefix) => self.complete(prefix.with_digit(digit).unwrap_or(PrefixResult::Cancel), cx),
            None if !self.input.selection.is_empty() => self.note_by_the_mode(digit, cx),
            None if is_on_a_given || self.input.highlighted_digit().is_some() => {
                self.input.toggle_highlight(Highlight::Digit(digit))
            }
            None => self.type_digit(digit, cx),
        }
    }
}
