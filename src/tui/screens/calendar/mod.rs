//! The daily puzzles: a month of them, the streak, and the missed days to catch up on.

mod view;

use ratatui::layout::Rect;

use super::entry::ScreenEntry;
use super::stored::StoredData;
use crate::cancel::Cancelled;
use crate::daily::Day;
use crate::difficulty::Difficulty;
use crate::logic::Level;
use crate::store::{SavedGame, Settings};
use crate::tui::context::Context;
use crate::tui::current::PuzzleOrigin;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::jobs::JobKey;
use crate::tui::keys::{Direction, EVERYWHERE, GlobalCommand, Key, Keymap, Topic, bind};
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;

pub const ENTRY: ScreenEntry = ScreenEntry::with_keys(|| KEYS.sections());

const WEEK: i32 = 7;

#[derive(Clone, Copy)]
pub enum Command {
    Play,
    Harder,
    Easier,
    Today,
    WeekBefore,
    WeekAfter,
}

pub const KEYS: Keymap<Command> = Keymap {
    place: "In the calendar",
    topics: &[Topic {
        name: "Lists",
        bindings: &[
            bind(
                &[(Key::TAB, Command::Harder), (Key::SHIFT_TAB, Command::Easier)],
                "The next level, the previous one. ↓ and ↑ do the same",
            ),
            bind(
                &[
                    (Key::ShiftArrow(Direction::Up), Command::WeekBefore),
                    (Key::ShiftArrow(Direction::Down), Command::WeekAfter),
                ],
                "The week before, the week after",
            ),
            bind(&[(Key::END, Command::Today)], "Today"),
            bind(&[(Key::ENTER, Command::Play)], "Play that day's puzzle"),
        ],
    }],
};

pub struct Calendar {
    stored: StoredData,
    day: Day,
    level: Difficulty,
}

impl Calendar {
    /// It opens on today's puzzle at the player's own level.
    pub fn new(stored: StoredData, settings: Settings) -> Self {
        Self { day: stored.today, level: settings.daily_level(&stored.records), stored }
    }

    /// An early record does not say which half of `hard` was won. Its day's first hard puzzle does.
    fn complete_the_records(&self, cx: &mut Context) {
        let incomplete = self.stored.records.iter().enumerate().filter(|(_, record)| !record.knows_its_difficulty());
        let days: Vec<(usize, Day)> = incomplete.filter_map(|(index, record)| Some((index, record.daily?))).collect();
        let receive = |calendar: &mut Self, (index, is_expert): (usize, bool), _: &mut Context| {
            calendar.stored.records[index].expert = Some(is_expert);
        };
        cx.stream(JobKey::Halves, receive, move |cancel, send| {
            for (index, day) in days.into_iter().rev() {
                let puzzle = day.first_puzzle(Level::Hard, cancel).map_err(|_| Cancelled)?;
                send((index, Difficulty::of_puzzle(&puzzle, cancel)? == Some(Difficulty::ExpertHard)));
            }
            Ok(())
        });
    }

    fn go_to(&mut self, day: Day, cx: &mut Context) {
        if self.day == self.stored.today && day > self.stored.today {
            cx.tell("The next puzzles come at midnight.");
        }
        self.day = day.min(self.stored.today);
    }

    fn run_command(&mut self, command: Command, cx: &mut Context) {
        let count = Difficulty::ALL.len();
        match command {
            Command::Harder => self.level = Difficulty::ALL[(self.level as usize + 1) % count],
            Command::Easier => self.level = Difficulty::ALL[(self.level as usize + count - 1) % count],
            Command::Today => self.day = self.stored.today,
            Command::WeekBefore => self.go_to(self.day.plus(-WEEK), cx),
            Command::WeekAfter => self.go_to(self.day.plus(WEEK), cx),
            Command::Play => {
                let Self { day, level, .. } = *self;
                cx.change_settings(|settings| settings.daily_level = Some(level));
                let open = |_: &mut Self, fresh, cx: &mut Context| cx.open_game(fresh, PuzzleOrigin::Reproducible);
                cx.start(JobKey::DailyPuzzle, open, move |cancel| {
                    day.puzzle(level, cancel).map(|puzzle| SavedGame::of_day(day, puzzle)).map_err(|_| Cancelled)
                });
            }
        }
    }
}

impl Screen for Calendar {
    fn open(&mut self, cx: &mut Context) {
        let receive = |calendar: &mut Self, levels, _: &mut Context| calendar.stored.levels = levels;
        cx.start(JobKey::Levels, receive, self.stored.rate_unfinished());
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
