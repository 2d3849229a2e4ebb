//! The search's panels. One is on show, and `v` goes to the next.

mod compare;
mod depth;
mod heat;
mod method;
mod stack;
mod tree;

use ratatui::layout::{Rect, Size};

use super::SearchScreen;
use super::panel::Panel;
use crate::grid::Symbols;
use crate::tui::frame_info::ClickTarget;
use crate::tui::keys::Key;
use crate::tui::widgets::canvas::{Canvas, Lines, span, take_top};

pub use heat::paint as paint_heat;

/// A panel is left out of less room than this.
const SMALLEST: Size = Size::new(13, 3);

pub fn draw(canvas: &mut Canvas, search: &SearchScreen, panel: Panel, symbols: Symbols, mut area: Rect) {
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        return;
    }
    let styles = canvas.theme.text;
    let to_the_next = Some(ClickTarget::Key(Key::Char('v')));
    let is_code = panel == Panel::Method && area.width >= method::CODE_WIDTH;
    let name = if is_code { "method, as a program" } else { panel.name() };
    let rule = format!(" {}", "─".repeat(area.width.into()));
    let heading = [(span(name, styles.strong), to_the_next), (span(rule, styles.rule), to_the_next)];
    let heading_line = take_top(&mut area, 1);
    let lines = content(canvas, search, symbols, panel, area.as_size());
    // A part of the method would mislead.
    if panel == Panel::Method && lines.len() > area.height.into() {
        return;
    }
    canvas.buttons(heading_line, heading);
    canvas.lines(area, lines);
}

fn content(canvas: &Canvas, search: &SearchScreen, symbols: Symbols, panel: Panel, size: Size) -> Lines {
    let styles = &canvas.theme.text;
    let stats = &search.run.stats;
    match panel {
        Panel::Method => method::lines(stats, styles, size.width),
        Panel::Stack => stack::lines(stats, symbols, styles, size),
        Panel::Tree => tree::lines(stats, symbols, styles, size),
        Panel::Depth => depth::lines(stats, styles, size),
        Panel::Heat => heat::lines(stats, search.is_inspecting.then_some(search.cursor), canvas.theme, size),
        Panel::Compare => {
            let lines = |comparison| compare::lines(comparison, stats.solver().strategy(), styles, size);
            search.comparison.as_ref().map(lines).unwrap_or_default()
        }
    }
}
