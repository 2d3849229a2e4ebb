//! Every key, a topic to a page. It opens on the basics, or on the keys of the screen in use.

mod pages;
mod view;

use ratatui::layout::Rect;

use self::pages::HelpPage;
use super::entry::ScreenEntry;
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::{Direction, EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::list;

const KEY: Key = Key::Char('?');
pub const ENTRY: ScreenEntry = ScreenEntry::opened_by(KEY, "Help", |caller| {
    Box::new(HelpScreen::new(caller.screen.help_topic(), &caller.puzzle.symbols.range(caller.puzzle.shape())))
});

struct HelpScreen {
    pages: Vec<HelpPage>,
    shown: usize,
    scroll: usize,
}

impl HelpScreen {
    fn new(topic: Option<&str>, values: &str) -> Self {
        let pages = pages::all(values);
        let shown = pages.iter().position(|page| Some(page.topic) == topic).unwrap_or(0);
        Self { pages, shown, scroll: 0 }
    }

    fn turn_to(&mut self, page: usize) {
        self.shown = page % self.pages.len();
        self.scroll = 0;
    }

    /// Scrolling past either end of a page goes on to its neighbour, so that one key shows everything.
    fn scroll(&mut self, input: UserInput, cx: &Context) -> Transition {
        let Some(scroll) = list::moved(self.scroll, cx.shared.last_frame.scroll_limit, input) else {
            return Transition::Pass;
        };
        if scroll != self.scroll {
            self.scroll = scroll;
        } else if let Some(page) = list::moved(self.shown, self.pages.len() - 1, input) {
            let neighbour = page.clamp(self.shown.saturating_sub(1), self.shown + 1);
            if neighbour != self.shown {
                self.turn_to(neighbour);
            }
        }
        Transition::Stay
    }
}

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
