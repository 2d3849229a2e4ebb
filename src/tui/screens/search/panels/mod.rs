//! The search's panels: as many as there is room for, from the chosen one on.

mod compare;
mod depth;
mod heat;
mod stack;
mod template;
mod tree;

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::SearchScreen;
use crate::board::Symbols;
use crate::tui::message::Target;
use crate::tui::shared::Shared;
use crate::tui::widgets::canvas::{Canvas, Lines, span, take_top};
use crate::tui::widgets::layout::ROOMY_SIDE;
pub use heat::paint as paint_heat;
pub use template::lines as template;

/// A panel is left out of less room than this.
const SMALLEST: Size = Size::new(13, 3);
/// Panels share a column only if each gets this many lines.
const SHARED_HEIGHT: u16 = 10;
const GUTTER: u16 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Panel {
    Stack,
    Tree,
    Depth,
    Heat,
    Compare,
}

impl Panel {
    pub const ALL: [Self; 5] = [Self::Stack, Self::Tree, Self::Depth, Self::Heat, Self::Compare];

    pub fn following(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Each panel that is drawn has a heading to click.
    pub fn is_on_screen(self, shared: &Shared) -> bool {
        shared.last_frame.targets.iter().any(|(_, target)| *target == Target::Item(self as usize))
    }

    /// It is not known until the search has been drawn.
    pub fn has_no_room(shared: &Shared) -> bool {
        let is_drawn = !shared.last_frame.targets.is_empty();
        is_drawn && !Self::ALL.iter().any(|panel| panel.is_on_screen(shared))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Stack => "stack",
            Self::Tree => "tree",
            Self::Depth => "depth",
            Self::Heat => "heat",
            Self::Compare => "strategies",
        }
    }
}

pub fn draw(canvas: &mut Canvas, search: &SearchScreen, symbols: Symbols, rooms: &[Rect]) {
    let looks = canvas.theme.text;
    let places = places(rooms);
    let has_all = places.len() == Panel::ALL.len();
    let first = if has_all { Panel::Stack } else { search.panel };
    let panels = std::iter::successors(Some(first), |panel| Some(panel.following()));
    for (panel, mut area) in panels.zip(places) {
        let is_chosen = panel == search.panel;
        let target = Some(Target::Item(panel as usize));
        let heading = [
            (span(panel.name(), if is_chosen { looks.strong } else { looks.muted }), target),
            (span(format!(" {}", "─".repeat(area.width.into())), looks.rule), target),
        ];
        canvas.buttons(take_top(&mut area, 1), heading);
        let lines = content(canvas, search, symbols, panel, area.as_size());
        canvas.lines(area, lines);
    }
}

/// Cuts the rooms into columns, and those into places that are as tall as they can be.
fn places(rooms: &[Rect]) -> Vec<Rect> {
    let mut columns: Vec<(Rect, u16)> = Vec::new();
    for &room in rooms.iter().filter(|room| room.width >= SMALLEST.width && room.height >= SMALLEST.height) {
        let count = ((room.width + GUTTER) / (ROOMY_SIDE - 1 + GUTTER)).max(1);
        let parts = Layout::horizontal(vec![Constraint::Fill(1); count.into()]).spacing(GUTTER).split(room);
        columns.extend(parts.iter().map(|&column| (column, 1)));
    }
    columns.truncate(Panel::ALL.len());
    for _ in columns.len()..Panel::ALL.len() {
        let height_with_one_more = |(column, count): &(Rect, u16)| (column.height + 1) / (count + 1);
        match columns.iter_mut().max_by_key(|column| height_with_one_more(column)) {
            Some(tallest) if height_with_one_more(tallest) >= SHARED_HEIGHT => tallest.1 += 1,
            _ => break,
        }
    }
    let cut = |(column, count): (Rect, u16)| {
        Layout::vertical(vec![Constraint::Fill(1); count.into()]).spacing(1).split(column).to_vec()
    };
    columns.into_iter().flat_map(cut).collect()
}

fn content(canvas: &Canvas, search: &SearchScreen, symbols: Symbols, panel: Panel, size: Size) -> Lines {
    let looks = &canvas.theme.text;
    let study = &search.run.study;
    match panel {
        Panel::Stack => stack::lines(study, symbols, looks, size),
        Panel::Tree => tree::lines(study, symbols, looks, size),
        Panel::Depth => depth::lines(study, looks, size),
        Panel::Heat => heat::lines(study, search.is_inspecting.then_some(search.cursor), canvas.theme, size),
        Panel::Compare => {
            let lines = |comparison| compare::lines(comparison, study.solver().strategy(), looks, size);
            search.comparison.as_ref().map(lines).unwrap_or_default()
        }
    }
}
