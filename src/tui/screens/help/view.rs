//! Drawing the help: a row of topics, and the page of one.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::HelpScreen;
use super::pages::{HelpLine, HelpPage};
use crate::tui::frame_info::ClickTarget;
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Canvas, Lines, flowed, line, span, take_top, wrapped};

const PAGE_WIDTH: u16 = 76;
const WIDEST_KEYS: u16 = 18;
/// Between the keys and their words.
const GAP: &str = "  ";

pub fn draw(canvas: &mut Canvas, help: &HelpScreen, body: Rect) {
    let mut area = canvas.page(body, PAGE_WIDTH);
    draw_topics(canvas, help, take_top(&mut area, 1));
    take_top(&mut area, 1);
    let entries = &help.pages[help.shown].entries;
    let lines = entries.iter().flat_map(|entry| lines_of(entry, canvas.theme, area.width)).collect();
    canvas.scrolled(area, lines, help.scroll, "↓");
}

/// A narrow window shows them from the open one on.
fn draw_topics(canvas: &mut Canvas, help: &HelpScreen, area: Rect) {
    let styles = canvas.theme.text;
    let width = help.pages.iter().map(|page| page.topic.len() + 1).sum::<usize>();
    let first = if width >= area.width.into() { help.shown } else { 0 };
    // Only the open one has a space on both sides, so that they all fit in 80 columns.
    let tab = |(index, page): (usize, &HelpPage)| {
        let words = match index.cmp(&help.shown) {
            Ordering::Less => span(format!(" {}", page.topic), styles.muted),
            Ordering::Equal => span(format!(" {} ", page.topic), styles.base.add_modifier(Modifier::REVERSED)),
            Ordering::Greater => span(format!("{} ", page.topic), styles.muted),
        };
        (words, Some(ClickTarget::Item(index)))
    };
    canvas.buttons(area, help.pages.iter().enumerate().skip(first).map(tab));
}

fn lines_of(entry: &HelpLine, theme: &Theme, width: u16) -> Lines {
    let key_width = WIDEST_KEYS.min(width / 3);
    let words_width = width - key_width - GAP.len() as u16;
    let (keys, words) = match entry {
        HelpLine::Keys(keys, help) => (&keys[..], wrapped(help, words_width, theme.text.base)),
        HelpLine::Heading(place) => ("", vec![line(*place, theme.text.strong)]),
        HelpLine::Sentence(text) => return wrapped(text, width, theme.text.strong),
        HelpLine::Gap => ("", Lines::new()),
        HelpLine::Legend => ("Digits", flowed(legend(theme), GAP, words_width)),
    };
    let keys = wrapped(keys, key_width, theme.text.accent);
    let row = |index| {
        let keys = keys.get(index).map(Line::to_string).unwrap_or_default();
        let mut row = line(format!("{keys:>0$}{GAP}", key_width.into()), theme.text.accent);
        row.extend(words.get(index).cloned().unwrap_or_default());
        row
    };
    (0..keys.len().max(words.len()).max(1)).map(row).collect()
}

fn legend(theme: &Theme) -> [Span<'static>; 6] {
    let styles = &theme.board;
    let meanings = [
        ("given", styles.given),
        ("yours", styles.entry),
        ("guess", styles.guess),
        ("forced", styles.forced),
        ("about to be forced", styles.pending),
        ("clash", styles.clash),
    ];
    meanings.map(|(meaning, style)| span(meaning, styles.sample(style)))
}
