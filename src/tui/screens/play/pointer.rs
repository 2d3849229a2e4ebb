//! Playing with the mouse.

use super::Play;
use crate::grid::{Candidate, Digit, Pos};
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::screens::highlight::Highlight;
use crate::tui::screens::prefix::{KeyPrefix, PrefixResult};

impl Play {
    pub(super) fn point(&mut self, press: MouseAction, target: ClickTarget, cx: &mut Context) {
        let shape = cx.shared.current.game().shape();
        let prefix = self.input.prefix.take();
        self.has_click_moved &= press == MouseAction::Drag;
        let target = match target {
            ClickTarget::Note(note) if press != MouseAction::Left || !self.is_noting => ClickTarget::Cell(note.pos),
            _ => target,
        };
        let moves_before = cx.shared.current.game().history().1;
        // The board may have changed since it was drawn.
        match (press, target) {
            (_, ClickTarget::Cell(pos) | ClickTarget::Note(Candidate { pos, .. })) if !shape.has(pos) => {}
            (_, ClickTarget::Digit(digit) | ClickTarget::Note(Candidate { digit, .. }))
                if !shape.digits().contains(digit) => {}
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
            (MouseAction::Left, ClickTarget::Colour(colour)) => self.colour(colour, cx),
            _ => {}
        }
    }

    fn click_cell(&mut self, pos: Pos, cx: &mut Context) {
        self.move_to(pos, cx);
        let game = cx.shared.current.game();
        match (self.input.highlighted_digit(), game.digit(pos)) {
            (None, _) => {}
            (Some(_), Some(other)) if game.is_given(pos) || self.is_noting => {
                self.input.highlight = Some(Highlight::Digit(other));
            }
            (Some(picked), _) if self.is_noting => self.note(picked, cx),
            (Some(picked), _) => self.enter_picked(picked, cx),
        }
    }

    /// It goes in the selection, or in the cursor's cell if it can. Otherwise, and once one is picked, it is picked.
    fn click_digit(&mut self, digit: Digit, prefix: Option<KeyPrefix>, cx: &mut Context) {
        let current = &cx.shared.current;
        let is_on_a_given = current.game().is_given(current.saved.cursor);
        match prefix {
            Some(prefix) => self.complete(prefix.with_digit(digit).unwrap_or(PrefixResult::Cancel), cx),
            None if !self.input.selection.is_empty() => self.note(digit, cx),
            None if is_on_a_given || self.input.highlighted_digit().is_some() => {
                self.input.toggle_highlight(Highlight::Digit(digit))
            }
            None => self.type_digit(digit, cx),
        }
    }
}
