//! Painting the grid: its lines, its cells and its labels. A grid that is larger than its place scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, line};
use super::cell;
use super::edges::{Edge, joint};
use super::geometry::{Axis, Geometry, ThinLines};
use super::grid_view::{CellContent, GridView};
use super::layout::BoardLayout;
use super::overlay::Overlay;
use crate::drawing::Drawing;
use crate::grid::{Candidate, Pos};
use crate::tui::frame_info::ClickTarget;

const FOG: char = '░';

pub fn draw(canvas: &mut Canvas, grid_view: &GridView, layout: &BoardLayout) {
    canvas.occupy(layout.whole);
    if let Some(fit) = layout.geometry.picture {
        return super::picture::draw(canvas, grid_view, layout, fit);
    }
    canvas.is_zoomed = layout.geometry.is_zoomed;
    let grid = Grid::new(grid_view, layout);
    grid.paint_lines(canvas.buffer);
    for pos in grid_view.shape.positions() {
        grid.paint_cell(canvas.buffer, pos);
    }
    canvas.undrawn = grid.paint_overlay(canvas.buffer);
    grid.paint_glyphs(canvas.buffer, Overlay::of_the_pen(grid_view, &layout.geometry).glyphs);
    grid.paint_badges_on_the_lines(canvas.buffer);
    grid.add_targets(canvas);
    grid.label(canvas, layout.labelled);
    grid.point_to_the_rest(canvas);
}

/// Positions and rectangles count from the corner of the whole grid's frame, until they are put on screen.
struct Grid<'a> {
    grid_view: &'a GridView,
    geometry: &'a Geometry,
    columns: Axis,
    rows: Axis,
    /// The part in view, and where it is on the screen.
    seen: Rect,
    window: Rect,
}

/// Where the view starts, to have this row or column in its middle. It starts at a line or a cell, not within one.
fn scroll(axis: &Axis, focus: usize, seen: u16) -> u16 {
    let last = axis.length.saturating_sub(seen);
    let end = axis.starts.get(focus + 1).unwrap_or(&axis.length);
    let wanted = ((axis.starts[focus] + end) / 2).saturating_sub(seen / 2);
    let edges = axis.starts[1..].iter().map(|start| start - 1).chain([0, last]);
    edges.min_by_key(|edge| edge.abs_diff(wanted)).unwrap_or(0).min(last)
}

fn last_line(rect: Rect) -> Rect {
    Rect { y: rect.bottom() - 1, height: 1, ..rect }
}

impl<'a> Grid<'a> {
    fn new(grid_view: &'a GridView, layout: &'a BoardLayout) -> Self {
        let columns = layout.geometry.columns();
        let rows = layout.geometry.rows();
        let window = layout.grid;
        let x = scroll(&columns, grid_view.focus.map_or(0, Pos::col), window.width);
        let y = scroll(&rows, grid_view.focus.map_or(0, Pos::row), window.height);
        Self { grid_view, geometry: &layout.geometry, columns, rows, seen: Rect { x, y, ..window }, window }
    }

    fn rect_of(&self, pos: Pos) -> Rect {
        let corner = Position::new(self.columns.starts[pos.col()], self.rows.starts[pos.row()]);
        Rect::from((corner, self.geometry.cell))
    }

    fn add_targets(&self, canvas: &mut Canvas) {
        let has_note_targets =
            self.grid_view.has_clickable_notes && cell::has_fixed_places(self.grid_view, self.geometry);
        for pos in self.grid_view.shape.positions() {
            let rect = self.rect_of(pos);
            canvas.targets.push((self.on_screen(rect), ClickTarget::Cell(pos)));
            if !has_note_targets || matches!(self.grid_view.cells[pos.index()].content, CellContent::Value(_)) {
                continue;
            }
            for digit in self.grid_view.shape.digits().iter() {
                let Some(place) = self.geometry.note_place(digit) else { break };
                let place = Rect::new(rect.x + place.x, rect.y + place.y, 1, 1);
                canvas.targets.push((self.on_screen(place), ClickTarget::Note(Candidate { pos, digit })));
            }
        }
    }

    /// Where the part of `rect` that is in view stands on the screen.
    fn on_screen(&self, rect: Rect) -> Rect {
        let part = rect.intersection(self.seen);
        if part.is_empty() {
            return Rect::ZERO;
        }
        Rect { x: part.x - self.seen.x + self.window.x, y: part.y - self.seen.y + self.window.y, ..part }
    }

    fn fill(&self, buffer: &mut Buffer, rect: Rect, symbol: char, style: Style) {
        for at in self.on_screen(rect).positions() {
            if let Some(cell) = buffer.cell_mut(at) {
                cell.reset();
                cell.set_char(symbol).set_style(style);
            }
        }
    }

    fn paint_cell(&self, buffer: &mut Buffer, pos: Pos) {
        let rect = self.rect_of(pos);
        let lined = Modifier::UNDERLINED | Modifier::CROSSED_OUT;
        let is_striped = self.geometry.is_striped(pos);
        let padding = self.grid_view.style(pos, Style::new(), is_striped).remove_modifier(lined);
        // A space shows no ink. With that of the lines beside it, a frame has far fewer changes of colour to send.
        let is_reversed = self.grid_view.cells[pos.index()].block.is_some();
        let ink = if is_reversed { padding.fg } else { Edge::Thin.style(&self.grid_view.styles).fg };
        let is_fogged = self.grid_view.fog.contains(&pos);
        self.fill(buffer, rect, if is_fogged { FOG } else { ' ' }, Style { fg: ink, ..padding });
        if self.geometry.is_underlined(pos) && !is_reversed && !is_fogged {
            self.fill(buffer, last_line(rect), ' ', padding.patch(self.grid_view.styles.rule).underlined());
        }
        // A large digit touches the top of its cell, and in reverse video would run into the ground above.
        let has_a_free_line_above = self.geometry.thin_lines == ThinLines::Full && self.grid_view.drawings.is_empty();
        if self.geometry.is_zoomed && has_a_free_line_above && is_reversed {
            let line_above = Rect { y: rect.y - 1, height: 1, ..rect };
            self.fill(buffer, line_above, '▄', padding.remove_modifier(Modifier::REVERSED));
        }
        for (Position { x, y }, symbol, own) in cell::strokes(self.grid_view, self.geometry, pos) {
            let style = self.grid_view.style(pos, own, is_striped);
            let style =
                if matches!(symbol, ' ' | '▀' | '▄' | '█') { style.remove_modifier(lined) } else { style };
            self.fill(buffer, Rect::new(rect.x + x, rect.y + y, 1, 1), symbol, style);
        }
        self.paint_stripes(buffer, pos);
    }

    /// A cell's colours share its width.
    fn paint_stripes(&self, buffer: &mut Buffer, pos: Pos) {
        let stripes = &self.grid_view.cells[pos.index()].stripes;
        let Some(first) = stripes.first() else { return };
        let rect = self.rect_of(pos);
        for (index, column) in rect.columns().enumerate() {
            let stripe = stripes[index * stripes.len() / usize::from(rect.width)];
            for at in self.on_screen(column).positions() {
                if let Some(cell) = buffer.cell_mut(at).filter(|cell| Some(cell.bg) == first.bg) {
                    cell.set_style(stripe);
                }
            }
        }
    }

    /// They stand over the last column of their cells, since a cage's sum takes the first.
    fn paint_badges_on_the_lines(&self, buffer: &mut Buffer) {
        for (pos, cell) in self.grid_view.shape.positions().zip(&self.grid_view.cells) {
            if let Some((badge, style)) = cell.badge
                && cell::has_its_badge_on_the_line(cell, self.geometry)
            {
                let rect = self.rect_of(pos);
                let place = Rect::new(rect.right() - 1, rect.y - 1, 1, 1);
                self.fill(buffer, place, badge, self.grid_view.styles.base.patch(style));
            }
        }
    }

    fn paint_lines(&self, buffer: &mut Buffer) {
        let shape = self.grid_view.shape;
        let is_heavy = self.geometry.thin_lines != ThinLines::None;
        let edge = |cells| self.grid_view.edges.between(cells, self.geometry.thin_lines == ThinLines::Full);
        let is_fine = self.geometry.thin_lines == ThinLines::Full && self.geometry.cell.height > 1;
        let symbol =
            |edge: Edge, is_upright| if is_heavy { edge } else { edge.min(Edge::Thin) }.symbol(is_upright, is_fine);
        for across in &self.rows.lines {
            for col in 0..shape.size() {
                let cells = [across.before.wrapping_sub(1), across.before].map(|row| shape.pos(row, col));
                let rect = Rect::new(self.columns.starts[col], across.at, self.geometry.cell.width, 1);
                self.fill(buffer, rect, symbol(edge(cells), false), self.line_style(edge(cells), &cells));
            }
        }
        for down in &self.columns.lines {
            let beside = |row| [down.before.wrapping_sub(1), down.before].map(|col| shape.pos(row, col));
            for row in 0..shape.size() {
                let cells = beside(row);
                let rect = Rect::new(down.at, self.rows.starts[row], 1, self.geometry.cell.height);
                let style = self.line_style(edge(cells), &cells);
                self.fill(buffer, rect, symbol(edge(cells), true), style);
                if edge(cells) == Edge::Thin && cells[0].is_some_and(|pos| self.geometry.is_underlined(pos)) {
                    self.fill(buffer, last_line(rect), symbol(Edge::Thin, true), style.underlined());
                }
            }
            for across in &self.rows.lines {
                let [above, below] = [across.before.wrapping_sub(1), across.before].map(beside);
                let arms = [above, [above[1], below[1]], below, [above[0], below[0]]].map(edge);
                let style =
                    self.line_style(arms.into_iter().fold(Edge::Open, Edge::max), [above, below].as_flattened());
                self.fill(buffer, Rect::new(down.at, across.at, 1, 1), joint(arms, is_heavy), style);
            }
        }
    }

    /// A line is tinted where all the cells that it touches are.
    fn line_style(&self, edge: Edge, touched: &[Option<Pos>]) -> Style {
        let style = edge.style(&self.grid_view.styles);
        let is_tinted = touched.iter().all(|pos| pos.is_some_and(|pos| self.grid_view.cells[pos.index()].is_tinted));
        if is_tinted { style.patch(self.grid_view.styles.peer) } else { style }
    }

    /// The cell that a place is in, unless it is on a line.
    fn cell_at(&self, at: Position) -> Option<Pos> {
        let index = |axis: &Axis, offset: u16| axis.starts.partition_point(|&start| start <= offset).checked_sub(1);
        let pos = self.grid_view.shape.pos(index(&self.rows, at.y)?, index(&self.columns, at.x)?)?;
        self.rect_of(pos).contains(at).then_some(pos)
    }

    /// It goes under all that a cell shows, and keeps clear of its notes. Returns what it could not draw.
    fn paint_overlay(&self, buffer: &mut Buffer) -> Vec<Drawing> {
        if self.grid_view.drawings.is_empty() {
            return Vec::new();
        }
        let styles = &self.grid_view.styles;
        let Overlay { grounds, glyphs, undrawn } = Overlay::of(self.grid_view, self.geometry);
        let mut plain_grounds: Vec<_> =
            [*styles.base, *styles.stripe, *styles.peer].map(|style| style.bg.unwrap_or_default()).into();
        plain_grounds.extend(grounds.iter().filter_map(|(_, style)| style.bg));
        plain_grounds.dedup();
        for (rect, style) in grounds {
            for at in rect.positions().filter(|&at| !self.is_in_the_fog(at)) {
                let place = self.on_screen(Rect::new(at.x, at.y, 1, 1));
                let cell = buffer
                    .cell_mut(place.as_position())
                    .filter(|_| !place.is_empty())
                    .filter(|cell| !cell.modifier.contains(Modifier::REVERSED));
                if let Some(cell) = cell.filter(|cell| plain_grounds.contains(&cell.bg)) {
                    cell.set_style(style);
                }
            }
        }
        self.paint_glyphs(buffer, glyphs.into_iter().filter(|(at, ..)| !self.is_in_the_fog(*at)).collect());
        undrawn
    }

    fn paint_glyphs(&self, buffer: &mut Buffer, glyphs: Vec<(Position, char, Style)>) {
        for (at, symbol, style) in glyphs.into_iter().filter(|(at, ..)| self.is_free(*at)) {
            let place = self.on_screen(Rect::new(at.x, at.y, 1, 1));
            let Some(cell) = buffer.cell_mut(place.as_position()).filter(|_| !place.is_empty()) else { continue };
            cell.set_char(symbol);
            if !cell.modifier.contains(Modifier::REVERSED) {
                cell.modifier = Modifier::empty();
                cell.set_style(style);
            }
        }
    }

    /// A place on a line is in the fog if all the cells that it touches are.
    fn is_in_the_fog(&self, at: Position) -> bool {
        let fog = &self.grid_view.fog;
        if fog.is_empty() {
            return false;
        } else if let Some(pos) = self.cell_at(at) {
            return fog.contains(&pos);
        }
        let around = Rect::new(at.x.saturating_sub(1), at.y.saturating_sub(1), 3, 3);
        let touched: Vec<Pos> = around.positions().filter_map(|near| self.cell_at(near)).collect();
        let is_on_a_line =
            self.columns.lines.iter().any(|line| line.at == at.x) || self.rows.lines.iter().any(|line| line.at == at.y);
        is_on_a_line && touched.iter().all(|pos| fog.contains(pos))
    }

    fn is_free(&self, at: Position) -> bool {
        let Some(pos) = self.cell_at(at) else { return true };
        let rect = self.rect_of(pos);
        let own = Position::new(at.x - rect.x, at.y - rect.y);
        let is_at_the_side = own.x == 0 || own.x + 1 == rect.width;
        let content = &self.grid_view.cells[pos.index()].content;
        if matches!(content, CellContent::Empty) && self.grid_view.cells[pos.index()].corner_notes.digits().is_empty() {
            return true;
        }
        let is_crowded = self.geometry.is_zoomed || matches!(content, CellContent::Marks(_));
        let is_written_on = cell::strokes(self.grid_view, self.geometry, pos).iter().any(|(taken, ..)| *taken == own);
        !is_written_on && (is_at_the_side || !is_crowded)
    }

    fn label(&self, canvas: &mut Canvas, labelled: Rect) {
        let styles = canvas.theme.text;
        let label = |index: usize, focus: Option<usize>| {
            line((index + 1).to_string(), if focus == Some(index) { styles.accent } else { styles.muted })
        };
        let has_column_numbers = labelled.y < self.window.y;
        for index in 0..self.grid_view.shape.size() {
            let width = self.geometry.cell.width;
            let column = self.on_screen(Rect::new(self.columns.starts[index], self.seen.y, width, 1));
            let number = label(index, self.grid_view.focus.map(Pos::col));
            let length = number.width() as u16;
            if has_column_numbers && column.width == width && length < width {
                canvas.lines(Rect::new(column.x + (width - length) / 2, labelled.y, length, 1), [number]);
            }
            let middle = self.rows.starts[index] + self.geometry.centre().y;
            let row = self.on_screen(Rect::new(self.seen.x, middle, 1, 1));
            if labelled.x < self.window.x && !row.is_empty() {
                let place = Rect::new(labelled.x, row.y, self.window.x - labelled.x, 1);
                canvas.lines(place, [label(index, self.grid_view.focus.map(Pos::row)).right_aligned()]);
            }
        }
    }

    /// Arrows at the edges beyond which a scrolling grid goes on.
    fn point_to_the_rest(&self, canvas: &mut Canvas) {
        let window = self.window;
        let bottom = window.bottom().saturating_sub(1);
        let middle = window.y + window.height / 2;
        let arrows = [
            (self.seen.x > 0, window.x, middle, "◀"),
            (self.seen.right() < self.columns.length, window.right().saturating_sub(1), middle, "▶"),
            (self.seen.y > 0, window.x, window.y, "▲"),
            (self.seen.bottom() < self.rows.length, window.x, bottom, "▼"),
        ];
        for (_, x, y, arrow) in arrows.into_iter().filter(|(has_more, ..)| *has_more) {
            canvas.lines(Rect::new(x, y, 1, 1), [line(arrow, canvas.theme.text.accent)]);
        }
    }
}
