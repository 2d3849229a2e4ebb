//! Every key, a topic to a page. It opens on the basics, or on the keys of the screen in use.

mod pages;
mod view;

use ratatui::layout::Rect;

use super::listing::Listing;
use crate::tui::context::Context;
use crate::tui::keys::{Common, Direction, EVERYWHERE, Key};
use crate::tui::message::{Press, Target};
use crate::tui::screen::{Next, Screen, UserInput};
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::list;
use pages::HelpPage;

const KEY: Key = Key::Char('?');
pub const LISTING: Listing = Listing::opened_by(KEY, "Help", |caller| {
    Box::new(HelpScreen::new(caller.screen.help_topic(), &caller.symbols.range(caller.board.shape())))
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
    fn scroll(&mut self, input: UserInput, cx: &Context) -> Next {
        let Some(scroll) = list::moved(self.scroll, cx.shared.last_frame.scroll_limit, input) else {
            return Next::Pass;
        };
        if scroll != self.scroll {
            self.scroll = scroll;
        } else if let Some(page) = list::moved(self.shown, self.pages.len() - 1, input) {
            let neighbour = page.clamp(self.shown.saturating_sub(1), self.shown + 1);
            if neighbour != self.shown {
                self.turn_to(neighbour);
            }
        }
        Next::Stay
    }
}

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
