//! What the app calls: the help takes input, and is drawn.

use ratatui::layout::Rect;

use super::{HelpScreen, KEY, view};
use crate::tui::context::Context;
use crate::tui::drawn::{Press, Target};
use crate::tui::keys::{Common, Direction, EVERYWHERE, Key};
use crate::tui::screen::{Next, Screen, UserInput};
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::list;

impl Screen for HelpScreen {
    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Next {
        match input {
            UserInput::Key(key) if key == KEY || list::is_choice(key) => return Next::Pop,
            UserInput::Key(key) => match (key, EVERYWHERE.action(key)) {
                (_, Some(Common::Back)) => return Next::Pop,
                (Key::TAB, _) | (_, Some(Common::Move(Direction::Right))) => self.turn_to(self.shown + 1),
                (Key::SHIFT_TAB, _) | (_, Some(Common::Move(Direction::Left))) => {
                    self.turn_to(self.shown + self.pages.len() - 1);
                }
                _ => return self.scroll(input, cx),
            },
            UserInput::Pointer(Press::Left, Target::Item(page)) => self.turn_to(page),
            _ => return self.scroll(input, cx),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared, body: Rect) {
        view::draw(canvas, self, body);
    }

    fn bar(&self, _: &Shared) -> Bar {
        Bar::Keys(vec![button(Key::RIGHT, "other pages").named("←→"), button(Key::ESC, "close")])
    }
}
