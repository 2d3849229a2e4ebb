//! What the app calls: the calendar takes input, and is drawn.

use ratatui::layout::Rect;

use super::{Calendar, Command, KEYS, WEEK, view};
use crate::logic::Level;
use crate::tui::context::Context;
use crate::tui::drawn::{Press, Target};
use crate::tui::keys::{Common, Direction, EVERYWHERE, Key};
use crate::tui::screen::{Next, Screen, UserInput};
use crate::tui::screens::library::LEVELS;
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;

impl Screen for Calendar {
    fn open(&mut self, cx: &mut Context) {
        let receive = |calendar: &mut Self, levels, _: &mut Context| calendar.library.levels = levels;
        cx.start(LEVELS, receive, self.library.rate_unfinished());
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Next {
        let first = self.day.first_of_month();
        match input {
            UserInput::Key(key) => match (KEYS.action(key), EVERYWHERE.action(key)) {
                (Some(command), _) => self.obey(command, cx),
                (_, Some(Common::Move(Direction::Left))) => self.go_to(self.day.plus(-1), cx),
                (_, Some(Common::Move(Direction::Right))) => self.go_to(self.day.plus(1), cx),
                (_, Some(Common::Move(Direction::Up))) => self.go_to(self.day.plus(-WEEK), cx),
                (_, Some(Common::Move(Direction::Down))) => self.go_to(self.day.plus(WEEK), cx),
                (_, Some(Common::PageUp)) => self.go_to(first.plus(-1), cx),
                (_, Some(Common::PageDown)) => self.go_to(first.plus(5 * WEEK).first_of_month(), cx),
                (_, Some(Common::Back)) => return Next::Pop,
                _ => return Next::Pass,
            },
            UserInput::Wheel(lines) => self.go_to(self.day.plus(WEEK * lines.signum() as i32), cx),
            UserInput::Pointer(Press::Left, Target::Day(day)) => self.go_to(day, cx),
            UserInput::Pointer(Press::Left, Target::Item(index)) if index < Level::ALL.len() => {
                self.level = Level::ALL[index];
                self.obey(Command::Play, cx);
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared, body: Rect) {
        view::draw(canvas, self, body);
    }

    fn bar(&self, _: &Shared) -> Bar {
        Bar::Keys(vec![
            button(Key::ENTER, "play"),
            button(Key::TAB, "level"),
            button(Key::LEFT, "day").named("←→"),
            button(Key::PAGE_UP, "month before"),
            button(Key::ESC, "back"),
        ])
    }
}
