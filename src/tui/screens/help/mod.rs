//! Every key, a topic to a page. It opens on the basics, or on the keys of the screen in use.

mod pages;
mod screen;
mod view;

use self::pages::HelpPage;
use super::entry::ScreenEntry;
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::screen::{Transition, UserInput};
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
