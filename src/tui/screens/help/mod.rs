//! Every key, from the keymaps. Those of the screen in use come first.

use std::cell::Cell;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::listing::Listing;
use super::{editor, play, search, sections};
use crate::tui::context::Context;
use crate::tui::keys::{Common, EVERYWHERE, Key, names};
use crate::tui::screen::{Input, Next, Screen};
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, Lines, line, span, wrapped};
use crate::tui::widgets::list;

const KEY: Key = Key::Char('?');
pub const LISTING: Listing = Listing::opened_by(KEY, "Help", |origin| {
    Box::new(Help::new(origin.screen.place(), origin.symbols.range(origin.board.shape())))
});

const KEY_WIDTH: usize = 20;
const PAGE_WIDTH: u16 = 78;

const MOUSE: [(&str, &str); 3] = [
    ("Click", "A cell, then a digit; or pick a digit, then cells"),
    ("Drag", "Select cells"),
    ("Right click", "Clear a cell; pick a digit"),
];

pub struct Help {
    /// Where the player came from.
    from: &'static str,
    /// The keys that type a value there, as `1-9`.
    values: String,
    scroll: usize,
    /// As drawing found it.
    scroll_limit: Cell<usize>,
}

impl Help {
    pub fn new(from: &'static str, values: String) -> Self {
        Self { from, values, scroll: 0, scroll_limit: Cell::new(0) }
    }
}

impl Screen for Help {
    fn handle(&mut self, input: Input, _: &mut Context) -> Next {
        if let Some(scroll) = list::moved(self.scroll, self.scroll_limit.get(), input) {
            self.scroll = scroll;
            return Next::Stay;
        }
        let Input::Key(key) = input else { return Next::Pass };
        let closes = key == KEY || list::is_choice(key) || EVERYWHERE.action(key) == Some(Common::Back);
        if closes { Next::Pop } else { Next::Pass }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared, body: Rect) {
        let theme = canvas.theme;
        let page = body.inner(Margin::new(body.width.saturating_sub(PAGE_WIDTH) / 2, 0));
        let key_width = KEY_WIDTH.min(usize::from(page.width) / 3);
        let entry = |keys: &str, help: &str| {
            let keys = wrapped(keys, key_width as u16, theme.text.accent);
            let helps = wrapped(help, page.width - key_width as u16 - 2, theme.text.base);
            let text = |lines: &Lines, index| lines.get(index).map(Line::to_string).unwrap_or_default();
            let row = |index| {
                let keys = span(format!("{:>key_width$}  ", text(&keys, index)), theme.text.accent);
                Line::from(vec![keys, span(text(&helps, index), theme.text.base)])
            };
            Vec::from_iter((0..keys.len().max(helps.len())).map(row))
        };
        let mut sections = sections();
        sections.sort_by_key(|section| (section.place != self.from, section.place != EVERYWHERE.place));
        // The first page must have the arrows and `r`, which work everywhere.
        let leads = |keys: &Vec<Key>| keys.contains(&Key::LEFT) || keys.contains(&Key::Char('r'));
        let leading_rows = EVERYWHERE.section().rows.into_iter().filter(|(keys, _)| leads(keys));
        sections[0].rows.splice(..0, leading_rows);
        let mut lines = Vec::new();
        for section in sections {
            lines.extend([Line::default(), line(format!("{:key_width$}  {}", "", section.place), theme.text.strong)]);
            if [play::KEYS.place, editor::KEYS.place].contains(&section.place) {
                lines.extend(entry(&self.values, "Enter a value"));
            }
            for (keys, help) in section.rows {
                lines.extend(entry(&names(&keys).join(" "), help));
            }
            if section.place == play::KEYS.place {
                lines.extend(MOUSE.into_iter().flat_map(|(gesture, help)| entry(gesture, help)));
            }
            if section.place == search::KEYS.place {
                let samples = [
                    ("given", theme.board.given),
                    ("entry", theme.board.entry),
                    ("guess", theme.board.guess),
                    ("forced", theme.board.forced),
                    ("to exploit", theme.board.pending),
                    ("clash", theme.board.clash),
                ];
                let mut legend = line(format!("{:>key_width$}", "Digits:"), theme.text.muted);
                legend.extend(
                    samples
                        .into_iter()
                        .flat_map(|(name, style)| [span("  ", theme.text.base), span(name, theme.board.sample(style))]),
                );
                lines.push(legend);
            }
        }
        self.scroll_limit.set(canvas.scrolled(page, lines, self.scroll, "↓"));
    }

    fn bar(&self, _: &Shared) -> Bar {
        Bar::Keys(vec![button(Key::DOWN, "scroll").named("↑↓"), button(Key::ESC, "close")])
    }
}
