//! A variant's figures as characters and backgrounds, placed from the corner of the grid's frame.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::geometry::{Axis, Geometry, ThinLines};
use super::grid_view::{CellContent, GridView};
use crate::grid::Pos;
use crate::rules::Drawing;

/// Without colour, this stands for a shaded ground.
const STIPPLE: char = '░';

#[derive(Default)]
pub struct Overlay {
    /// Backgrounds. A later one covers an earlier.
    pub grounds: Vec<(Rect, Style)>,
    pub glyphs: Vec<(Position, char, Style)>,
}

struct Painter<'a> {
    grid_view: &'a GridView,
    geometry: &'a Geometry,
    columns: Axis,
    rows: Axis,
    overlay: Overlay,
}

impl Overlay {
    /// A grid without a line between every two cells has room only for what lies within them.
    pub fn of(grid_view: &GridView, geometry: &Geometry) -> Self {
        let mut painter = Painter {
            grid_view,
            geometry,
            columns: geometry.columns(),
            rows: geometry.rows(),
            overlay: Self::default(),
        };
        let has_every_line = geometry.thin_lines == ThinLines::Full;
        // Shading lies under the lines, and the sums and marks over them.
        let layer = |drawing: &Drawing| match drawing {
            Drawing::Shading(_) | Drawing::Diagonal(_) => 0,
            Drawing::Tube(_) => 1,
            Drawing::Cage { .. } => 3,
            _ => 2,
        };
        let mut drawings: Vec<_> = grid_view.drawings.iter().enumerate().collect();
        drawings.sort_by_key(|(_, drawing)| layer(drawing));
        for (index, drawing) in drawings {
            match drawing {
                Drawing::Shading(cells) => painter.shade(cells),
                Drawing::Diagonal(cells) if !has_every_line => painter.shade(cells),
                Drawing::Frame { pos, is_square } => {
                    painter.bracket(*pos, if *is_square { ['[', ']'] } else { ['{', '}'] }, *grid_view.styles.dot)
                }
                _ if !has_every_line => {}
                Drawing::Diagonal(cells) => painter.diagonal(cells),
                Drawing::Line(cells) => painter.thin_line(cells),
                Drawing::Tube(cells) => painter.tube(cells),
                Drawing::Arrow { circle, shaft } => painter.arrow(circle, shaft),
                Drawing::Dot { cells, is_filled, number } => {
                    let symbols = if number.is_some() { ['◇', '◆'] } else { ['○', '●'] };
                    painter.mark(*cells, symbols[usize::from(*is_filled)], *number);
                }
                Drawing::Letter { cells, letter } => painter.mark(*cells, *letter, None),
                Drawing::Cage { cells, sum: Some(sum) } if grid_view.edges.is_outlined(index) => {
                    painter.label(cells, *sum)
                }
                Drawing::Cage { .. } | Drawing::Walls | Drawing::None => {}
            }
        }
        painter.overlay
    }
}

/// Which way one place lies from another, down and across: -1, 0 or 1 for each.
fn heading(from: Position, to: Position) -> [i8; 2] {
    [to.y.cmp(&from.y) as i8, to.x.cmp(&from.x) as i8]
}

/// From characters that run across, down, falling and rising.
fn running(heading: [i8; 2], symbols: [char; 4]) -> char {
    match heading {
        [0, _] => symbols[0],
        [_, 0] => symbols[1],
        [down, across] if down == across => symbols[2],
        _ => symbols[3],
    }
}

/// The places strictly between two: every one of a row, or else one for each row.
fn between(from: Position, to: Position) -> Vec<Position> {
    let [across, down] = [i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y)];
    let steps = if down == 0 { across.abs() } else { down.abs() };
    let along = |start: u16, distance: i32, step: i32| {
        (f32::from(start) + (distance * step) as f32 / steps as f32).round() as u16
    };
    (1..steps).map(|step| Position::new(along(from.x, across, step), along(from.y, down, step))).collect()
}

const THIN: [char; 4] = ['─', '│', '╲', '╱'];
const THICK: [char; 4] = ['═', '║', '▚', '▞'];

impl Painter<'_> {
    fn rect(&self, pos: Pos) -> Rect {
        let corner = Position::new(self.columns.starts[pos.col()], self.rows.starts[pos.row()]);
        Rect::from((corner, self.geometry.cell))
    }

    fn centre(&self, pos: Pos) -> Position {
        let rect = self.rect(pos);
        Position::new(rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2)
    }

    fn glyph(&mut self, at: Position, symbol: char, style: Style) {
        self.overlay.glyphs.push((at, symbol, style));
    }

    fn shade(&mut self, cells: &[Pos]) {
        let shape = self.grid_view.shape;
        let has = |row, col| shape.pos(row, col).is_some_and(|pos| cells.contains(&pos));
        let style = *self.grid_view.styles.shade;
        for &pos in cells {
            let rect = self.rect(pos);
            if !self.grid_view.styles.has_colour() {
                let sides = rect.rows().flat_map(|row| [row.as_position(), Position::new(row.right() - 1, row.y)]);
                for at in sides {
                    self.glyph(at, STIPPLE, style);
                }
                continue;
            }
            // It runs on over the lines between shaded cells.
            let reach = |rows: usize, cols: usize| {
                let is_whole = has(pos.row() + rows, pos.col())
                    && has(pos.row(), pos.col() + cols)
                    && has(pos.row() + rows, pos.col() + cols);
                shape
                    .pos(pos.row() + rows, pos.col() + cols)
                    .filter(|_| is_whole)
                    .map(|far| (rect.union(self.rect(far)), style))
            };
            let grounds: Vec<_> = [reach(0, 0), reach(0, 1), reach(1, 0), reach(1, 1)].into_iter().flatten().collect();
            self.overlay.grounds.extend(grounds);
        }
    }

    fn stroke(&mut self, cells: &[Pos], symbols: [char; 4], style: Style) {
        for pair in cells.windows(2) {
            let [from, to] = [self.centre(pair[0]), self.centre(pair[1])];
            for at in between(from, to) {
                self.glyph(at, running(heading(from, to), symbols), style);
            }
        }
    }

    /// Carries a line on through the middles of its cells, where it shows while they are empty.
    fn bend(&mut self, cells: &[Pos], symbols: [char; 4], corners: [char; 4], style: Style) {
        for three in cells.windows(3) {
            let middle = self.centre(three[1]);
            let [back, on] = [three[0], three[2]].map(|pos| heading(middle, self.centre(pos)));
            let symbol = match [back.min(on), back.max(on)] {
                [[0, 1], [1, 0]] => corners[0],
                [[0, -1], [1, 0]] => corners[1],
                [[-1, 0], [0, 1]] => corners[2],
                [[-1, 0], [0, -1]] => corners[3],
                _ if back == on.map(|step| -step) => running(on, symbols),
                _ => '·',
            };
            self.glyph(middle, symbol, style);
        }
    }

    fn thin_line(&mut self, cells: &[Pos]) {
        self.stroke(cells, THIN, *self.grid_view.styles.line);
        self.bend(cells, THIN, ['╭', '╮', '╰', '╯'], *self.grid_view.styles.line);
    }

    fn diagonal(&mut self, cells: &[Pos]) {
        self.shade(cells);
        self.stroke(cells, THIN, *self.grid_view.styles.line);
    }

    fn tube(&mut self, cells: &[Pos]) {
        let styles = self.grid_view.styles;
        if !styles.has_colour() {
            self.stroke(cells, THICK, *styles.tube);
            self.bend(cells, THICK, ['╔', '╗', '╚', '╝'], *styles.tube);
            return self.bracket(cells[0], ['◖', '◗'], *styles.bulb);
        }
        let three_wide = |at: Position| (Rect::new(at.x - 1, at.y, 3, 1), *styles.tube);
        for pair in cells.windows(2) {
            let [from, to] = [self.centre(pair[0]), self.centre(pair[1])];
            self.overlay.grounds.extend(between(from, to).into_iter().chain([to]).map(three_wide));
        }
        let bulb = self.rect(cells[0]);
        self.overlay.grounds.push((bulb, *styles.bulb));
        // Half blocks round it off, where its own tube does not leave it.
        let way_out = heading(self.centre(cells[0]), self.centre(cells[1]));
        let ink = Style { fg: styles.bulb.bg, ..Style::new() };
        for (down, y, symbol) in [(-1, bulb.y - 1, '▄'), (1, bulb.bottom(), '▀')] {
            for x in (bulb.x + 1..bulb.right() - 1).filter(|_| way_out != [down, 0]) {
                self.glyph(Position::new(x, y), symbol, ink);
            }
        }
    }

    fn arrow(&mut self, circle: &[Pos], shaft: &[Pos]) {
        let style = *self.grid_view.styles.line;
        let line = Drawing::line_of_arrow(circle, shaft);
        self.thin_line(&line);
        let [from, to] = [line.len() - 2, line.len() - 1].map(|index| self.centre(line[index]));
        let [down, across] = heading(from, to).map(|step| (step + 1) as usize);
        // Among notes, the head keeps to the side of its cell, or to the line over or under it.
        let tip = line[line.len() - 1];
        let last = self.rect(tip);
        let has_room =
            !self.geometry.is_zoomed && !matches!(self.grid_view.cells[tip.index()].content, CellContent::Marks(_));
        let is_at_the_side = |at: &Position| at.x == last.x || at.x + 1 == last.right();
        let is_clear =
            |at: &Position| !last.contains(*at) || if from.y == to.y { is_at_the_side(at) } else { has_room };
        let head = between(from, to).into_iter().rev().find(is_clear);
        if let Some(head) = head {
            let beyond = between(head, to);
            self.overlay.glyphs.retain(|(at, ..)| !beyond.contains(at));
            self.glyph(head, [['◤', '▲', '◥'], ['◀', ' ', '▶'], ['◣', '▼', '◢']][down][across], style);
        }
        self.stroke(circle, ['╌', '╎', '╲', '╱'], style);
        for &pos in circle.iter() {
            self.bracket(pos, ['(', ')'], style);
        }
    }

    /// At both ends of the digit's line.
    fn bracket(&mut self, pos: Pos, [left, right]: [char; 2], style: Style) {
        let rect = self.rect(pos);
        let y = self.centre(pos).y;
        self.overlay.glyphs.retain(|(at, ..)| at.y != y || !rect.contains(*at));
        self.glyph(Position::new(rect.x, y), left, style);
        self.glyph(Position::new(rect.right() - 1, y), right, style);
    }

    fn mark(&mut self, cells: [Pos; 2], symbol: char, number: Option<usize>) {
        let [first, second] = [cells[0].min(cells[1]), cells[0].max(cells[1])];
        let style = *self.grid_view.styles.dot;
        let rect = self.rect(first);
        let centre = self.centre(first);
        if !self.grid_view.shape.neighbours(first).any(|next| next == second) {
            return;
        }
        if first.row() == second.row() {
            return self.glyph(Position::new(rect.right(), centre.y), symbol, style);
        }
        // In the narrowest cells a sum may start on the same line.
        let x = centre.x.max(rect.x + 2);
        let text = format!("{symbol}{}", number.map(|number| number.to_string()).unwrap_or_default());
        for (symbol, x) in text.chars().zip(x..rect.right()) {
            self.glyph(Position::new(x, rect.bottom()), symbol, style);
        }
    }

    /// On the line over the cage's first cell.
    fn label(&mut self, cells: &[Pos], sum: usize) {
        let Some(rect) = cells.iter().min().map(|&first| self.rect(first)) else { return };
        for (symbol, x) in sum.to_string().chars().zip(rect.x..) {
            self.glyph(Position::new(x, rect.y - 1), symbol, *self.grid_view.styles.sum);
        }
    }
}
