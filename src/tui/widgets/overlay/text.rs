//! A drawing's words and numbers in characters.

use ratatui::layout::Position;
use ratatui::style::Style;
use ratatui::text::Span;

use super::painter::Painter;
use crate::drawing::{Point, Rgba};
use crate::grid::Pos;
use crate::tui::widgets::geometry::{is_at_the_foot, is_on_a_line};

/// A sign that points, as it looks after each quarter turn.
const POINTERS: [char; 4] = ['>', '∨', '<', '∧'];

impl Painter<'_> {
    /// On the line over the cage's first cell.
    pub fn cage_label(&mut self, cells: &[Point], label: &str) -> bool {
        let first = cells.iter().filter_map(|centre| centre.cell(self.grid_view.shape)).min();
        first.is_some_and(|pos| self.label(pos, label, *self.grid_view.styles.sum))
    }

    fn label(&mut self, pos: Pos, text: &str, style: Style) -> bool {
        if self.grid_view.fog.contains(&pos) {
            return true;
        }
        let rect = self.rect(pos);
        let taken = self.label_widths.entry(pos).or_default();
        let start = rect.x + *taken;
        let length = text.chars().count() as u16;
        *taken += length + u16::from(length > 0);
        self.write(Position::new(start, rect.y - 1), text, style) && start + length <= rect.right() + 1
    }

    pub fn text(&mut self, centre: Point, text: &str, angle: f32, colour: Rgba) -> bool {
        let is_outside = centre.cell(self.grid_view.shape).is_none();
        let text = turned(&text.split_whitespace().collect::<Vec<_>>().join(if is_outside { " " } else { "" }), angle);
        let style = self.ink(colour, self.grid_view.styles.dot);
        if let Some(pos) = self.cell_of(centre) {
            return !is_at_the_foot(centre) && self.label(pos, &text, style);
        }
        let at = self.place(centre);
        let length = text.chars().count() as u16;
        // Between two cells side by side there is one column.
        let is_squeezed = !is_outside && !is_on_a_line(centre.y) && length > 1;
        let start = at.x.saturating_sub((length.max(1) - 1) / 2).min(self.width().saturating_sub(length));
        !is_squeezed && self.write(Position::new(start, at.y), &text, self.dots.get(&at).copied().unwrap_or(style))
    }

    /// A character that is not one column wide would shift the grid, so it is written as `?`.
    fn write(&mut self, start: Position, text: &str, style: Style) -> bool {
        let mut is_whole = true;
        for (symbol, x) in text.chars().filter(|symbol| !('\u{fe00}'..='\u{fe0f}').contains(symbol)).zip(start.x..) {
            let fits = Span::raw(symbol.to_string()).width() == 1;
            is_whole &= fits;
            self.glyph(Position::new(x, start.y), if fits { symbol } else { '?' }, style);
        }
        is_whole
    }
}

fn turned(text: &str, angle: f32) -> String {
    let quarters = (angle / 90.0).round().rem_euclid(4.0) as usize;
    match POINTERS.iter().position(|pointer| pointer.to_string() == text) {
        Some(index) => POINTERS[(index + quarters) % POINTERS.len()].into(),
        None => text.into(),
    }
}
