//! The search's panels: one at a time under a row of tabs, or all at once where there is room.

mod compare;
mod depth;
mod heat;
mod stack;
mod template;
mod tree;

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Modifier;
use ratatui::text::Line;

use super::{Panel, SearchScreen};
use crate::board::Symbols;
use crate::tui::message::Target;
use crate::tui::widgets::canvas::{Canvas, Lines, span, take_top};
pub use depth::progress;
pub use heat::paint as heat;
pub use template::lines as template;

/// The text area in which all the panels stand side by side.
pub const SPREAD: Size = Size::new(100, 34);

fn name(panel: Panel) -> &'static str {
    match panel {
        Panel::Stack => "stack",
        Panel::Tree => "tree",
        Panel::Depth => "depth",
        Panel::Heat => "heat",
        Panel::Compare => "strategies",
    }
}

/// `spare` is more room, elsewhere, which the heat map takes when all are shown.
pub fn draw(canvas: &mut Canvas, search: &SearchScreen, symbols: Symbols, mut area: Rect, mut spare: Rect) {
    if area.height < 3 || area.width < 16 {
        return;
    }
    if area.width < 66 || area.height < 24 {
        let gap = usize::from(area.height > 10);
        tabs(canvas, search.panel, Rect { height: 1, ..take_top(&mut area, 1 + gap) });
        let lines = content(canvas, search, symbols, search.panel, area, false);
        return canvas.lines(area, lines);
    }
    take_top(&mut spare, 1);
    spare.width = spare.width.saturating_sub(2);
    let halves = |area| Layout::horizontal([Constraint::Fill(1); 2]).spacing(3).areas::<2>(area);
    let [upper, lower] = Layout::vertical([Constraint::Fill(1), Constraint::Length(12)]).spacing(1).areas(area);
    let ([stack, tree], [depth, mut compare]) = (halves(upper), halves(lower));
    if spare.height < 6 {
        (spare, compare) = (compare, take_top(&mut compare, 6));
        take_top(&mut spare, 6);
    }
    for (index, (panel, mut area)) in Panel::ALL.into_iter().zip([stack, tree, depth, spare, compare]).enumerate() {
        let style = if panel == search.panel { canvas.theme.accent } else { canvas.theme.given };
        let rule = "─".repeat(usize::from(area.width).saturating_sub(name(panel).len() + 1));
        let heading = [
            (span(name(panel), style), Some(Target::Item(index))),
            (span(format!(" {rule}"), canvas.theme.frame), None),
        ];
        canvas.buttons(take_top(&mut area, 1), heading);
        let lines = content(canvas, search, symbols, panel, area, true);
        canvas.lines(area, lines);
    }
}

fn tabs(canvas: &mut Canvas, selected: Panel, area: Rect) {
    let theme = canvas.theme;
    let shown = Panel::ALL.into_iter().enumerate().filter(|(_, panel)| area.width >= 36 || *panel == selected);
    let tabs = shown.flat_map(|(index, panel)| {
        let style = if panel == selected { theme.accent.add_modifier(Modifier::UNDERLINED) } else { *theme.muted };
        [(span(name(panel), style), Some(Target::Item(index))), (span("  ", theme.base), None)]
    });
    canvas.buttons(area, tabs);
}

fn content(
    canvas: &mut Canvas,
    search: &SearchScreen,
    symbols: Symbols,
    panel: Panel,
    area: Rect,
    is_spread: bool,
) -> Lines {
    let (theme, study, size) = (canvas.theme, &search.study, area.as_size());
    search.wants_comparison.set(search.wants_comparison.get() || panel == Panel::Compare);
    match panel {
        Panel::Stack => stack::lines(study, symbols, theme, size),
        Panel::Tree => tree::lines(study, symbols, theme, size),
        Panel::Depth => depth::lines(study, theme, size),
        Panel::Heat => heat::lines(study, search.cursor, theme, size, is_spread),
        Panel::Compare => search
            .comparison
            .iter()
            .flat_map(|all| compare::lines(&all.searches, all.is_running, search.strategy(), theme, size))
            .collect::<Vec<Line>>(),
    }
}
