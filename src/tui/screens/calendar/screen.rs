//! What the app calls: the calendar takes input, and is drawn.

use ratatui::layout::Rect;

use super::{Calendar, Command, KEYS, WEEK, view};
use crate::difficulty::Difficulty;
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::{Direction, EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::screens::stored::LEVELS;
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;

impl Screen for Calendar {
    fn open(&mut self, cx: &mut Context) {
        let receive = |calendar: &mut Self, levels, _: &mut Context| calendar.stored.levels = levels;
        cx.start(LEVELS, receive, self.stored.rate_unfinished());
        self.complete_the_records(cx);
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        let first = self.day.first_of_month();
        match input {
            UserInput::Key(key) => match (KEYS.action(key), EVERYWHERE.action(key)) {
                (Some(command), _) => self.run_command(command, cx),
                (_, Some(GlobalCommand::Move(Direction::Left))) => self.go_to(self.day.plus(-1), cx),
                (_, Some(GlobalCommand::Move(Direction::Right))) => self.go_to(self.day.plus(1), cx),
                (_, Some(GlobalCommand::Move(Direction::Up))) => self.run_command(Command::Easier, cx),
                (_, Some(GlobalCommand::Move(Direction::Down))) => self.run_command(Command::Harder, cx),
                (_, Some(GlobalCommand::PageUp)) => self.go_to(first.plus(-1), cx),
                (_, Some(GlobalCommand::PageDown)) => self.go_to(first.plus(5 * WEEK).first_of_month(), cx),
                (_, Some(GlobalCommand::Back)) => return Transition::Pop,
                _ => return Transition::Pass,
            },
            UserInput::Wheel(lines) => self.go_to(self.day.plus(WEEK * lines.signum() as i32), cx),
            UserInput::Pointer(MouseAction::Left, ClickTarget::Day(day)) => self.go_to(day, cx),
            UserInput::Pointer(MouseAction::Left, ClickTarget::Item(index)) if index < Difficulty::ALL.len() => {
                self.level = Difficulty::ALL[index];
                self.run_command(Command::Play, cx);
            }
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &SharedState, body: Rect) {
        view::draw(canvas, self, body);
    }

    fn bar(&self, _: &SharedState) -> Bar {
        Bar::Keys(vec![
            button(Key::ENTER, "play"),
            button(Key::DOWN, "level").named("↑↓"),
            button(Key::LEFT, "day").named("←→"),
            button(Key::PAGE_UP, "month before"),
            button(Key::ESC, "back"),
        ])
    }
}
