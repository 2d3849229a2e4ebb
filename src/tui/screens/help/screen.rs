//! What the app calls: the help takes input, and is drawn.

use ratatui::layout::Rect;

use super::{HelpScreen, KEY, view};
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::{Direction, EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::list;

impl Screen for HelpScreen {
    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        match input {
            UserInput::Key(key) if key == KEY || list::is_choice(key) => return Transition::Pop,
            UserInput::Key(key) => match (key, EVERYWHERE.action(key)) {
                (_, Some(GlobalCommand::Back)) => return Transition::Pop,
                (Key::TAB, _) | (_, Some(GlobalCommand::Move(Direction::Right))) => self.turn_to(self.shown + 1),
                (Key::SHIFT_TAB, _) | (_, Some(GlobalCommand::Move(Direction::Left))) => {
                    self.turn_to(self.shown + self.pages.len() - 1);
                }
                _ => return self.scroll(input, cx),
            },
            UserInput::Pointer(MouseAction::Left, ClickTarget::Item(page)) => self.turn_to(page),
            _ => return self.scroll(input, cx),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &SharedState, body: Rect) {
        view::draw(canvas, self, body);
    }

    fn bar(&self, _: &SharedState) -> Bar {
        Bar::Keys(vec![button(Key::RIGHT, "other pages").named("←→"), button(Key::ESC, "close")])
    }
}
