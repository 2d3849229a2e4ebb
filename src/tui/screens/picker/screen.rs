//! What the app calls: the picker takes input, and is drawn.

use ratatui::layout::Rect;

use super::page::Page;
use super::{Picker, view};
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::Key;
use crate::tui::screen::{InputMode, Screen, Transition, UserInput};
use crate::tui::screens::stored::StoredData;
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::list;

impl Screen for Picker {
    fn open(&mut self, cx: &mut Context) {
        cx.save_game();
        cx.hold_input();
        let seed = cx.fresh_seed();
        self.stored.seed = seed;
        cx.fetch(Self::receive_stored, move |store| StoredData { seed, ..StoredData::fetch(store) });
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        if self.type_in(input, cx) {
            return Transition::Stay;
        }
        if let Some(row) = list::moved(self.selected, self.len().saturating_sub(1), input) {
            if !matches!(self.page, Page::Files(_)) {
                self.typed.clear();
            }
            if row != self.selected {
                self.select(row, cx);
            }
            return Transition::Stay;
        }
        match input {
            UserInput::Key(key) => self.press(key, cx),
            // A click selects a row, and chooses one that is selected already.
            UserInput::Pointer(MouseAction::Left, ClickTarget::Item(row)) => {
                let is_choice = row == self.selected || self.opens_on_one_click(row);
                self.select(row, cx);
                if is_choice { self.choose(cx) } else { Transition::Stay }
            }
            _ => Transition::Pass,
        }
    }

    fn typing(&self) -> InputMode {
        if matches!(self.page, Page::Files(_)) { InputMode::Text } else { InputMode::Commands }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, _: &SharedState) -> Bar {
        let vertical = |label| button(Key::DOWN, label).named("↑↓");
        let back = button(Key::ESC, "back");
        Bar::Keys(match self.page {
            _ if self.len() == 0 => vec![back],
            Page::New(..) if !self.opens_on_one_click(self.selected) => {
                vec![vertical("level"), button(Key::RIGHT, "size").named("←→"), button(Key::ENTER, "play"), back]
            }
            _ => vec![vertical("move"), button(Key::ENTER, "choose"), back],
        })
    }
}
