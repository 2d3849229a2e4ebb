//! The daily puzzles: a month of them, the streak, and the missed days to catch up on.

mod view;

use ratatui::layout::Rect;

use super::library::{LEVELS, Library};
use super::listing::Listing;
use crate::cancel::Cancelled;
use crate::daily::Day;
use crate::logic::Level;
use crate::store::{DailyLevel, SavedGame, Settings};
use crate::tui::context::Context;
use crate::tui::current::PuzzleOrigin;
use crate::tui::keys::{Common, Direction, EVERYWHERE, Key, Keymap, Topic, bind};
use crate::tui::message::{JobKey, Press, Target};
use crate::tui::screen::{Next, Screen, UserInput};
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;

pub const LISTING: Listing = Listing::with_keys(|| KEYS.sections());

const PUZZLE: JobKey = JobKey("daily puzzle");
const WEEK: i32 = 7;

#[derive(Clone, Copy)]
pub enum Command {
    Play,
    Harder,
    Easier,
    Today,
}

pub const KEYS: Keymap<Command> = Keymap {
    place: "In the calendar",
    topics: &[Topic {
        name: "Lists",
        bindings: &[
            bind(&[(Key::TAB, Command::Harder), (Key::SHIFT_TAB, Command::Easier)], "The next level, the previous one"),
            bind(&[(Key::END, Command::Today)], "Today"),
            bind(&[(Key::ENTER, Command::Play)], "Play that day's puzzle"),
        ],
    }],
};

pub struct Calendar {
    library: Library,
    day: Day,
    level: Level,
}

impl Calendar {
    /// It opens on today's puzzle at the player's own level.
    pub fn new(library: Library, settings: Settings) -> Self {
        Self { day: library.today, level: settings.daily_level(&library.records), library }
    }

    fn go_to(&mut self, day: Day, cx: &mut Context) {
        if self.day == self.library.today && day > self.library.today {
            cx.tell("The next puzzles come at midnight.");
        }
        self.day = day.min(self.library.today);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let count = Level::ALL.len();
        match command {
            Command::Harder => self.level = Level::ALL[(self.level as usize + 1) % count],
            Command::Easier => self.level = Level::ALL[(self.level as usize + count - 1) % count],
            Command::Today => self.day = self.library.today,
            Command::Play => {
                let Self { day, level, .. } = *self;
                cx.change_settings(|settings| settings.daily_level = Some(DailyLevel(level)));
                let open = |_: &mut Self, fresh, cx: &mut Context| cx.open_game(fresh, PuzzleOrigin::Lasting);
                cx.start(PUZZLE, open, move |cancel| {
                    day.puzzle(level, cancel).map(|puzzle| SavedGame::of_day(day, puzzle)).map_err(|_| Cancelled)
                });
            }
        }
    }
}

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
