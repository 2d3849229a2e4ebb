//! Discs, squares and shading in characters.

use ratatui::layout::Position;
use ratatui::style::{Color, Style};

use super::painter::Painter;
use crate::drawing::{Drawing, Point, Rectangle, Rgba};
use crate::grid::Pos;
use crate::scene::Palette;
use crate::tui::widgets::geometry::ThinLines;
use crate::tui::widgets::grid_view::CellContent;

/// Without colour, this stands for a shaded ground.
const STIPPLE: char = '░';
/// A shape under this size is one character, and one of the next size fills its cell.
const SMALL: f32 = 0.48;
const WHOLE_CELL: f32 = 0.92;

pub fn is_shading(rectangle: &Rectangle) -> bool {
    !rectangle.is_round && rectangle.width.min(rectangle.height) >= WHOLE_CELL
}

impl Painter<'_> {
    pub fn rectangle(&mut self, rectangle: &Rectangle, drawing: &Drawing) -> bool {
        let styles = self.grid_view.styles;
        let fill = drawing.colour;
        if fill.is_blank() && rectangle.outline.is_blank() {
            return true;
        }
        if rectangle.is_round && rectangle.width.min(rectangle.height) > 1.0 + SMALL {
            return false;
        }
        let cells: Vec<Pos> =
            self.grid_view.shape.positions().filter(|&pos| rectangle.covers(Point::of(pos))).collect();
        if cells.is_empty() || rectangle.width.min(rectangle.height) < SMALL {
            // One character cannot show how far a long bar reaches.
            return self.small_shape(rectangle, drawing) && rectangle.width.max(rectangle.height) <= 1.0 + SMALL;
        }
        let colour = if fill.is_blank() { rectangle.outline } else { fill };
        // A cell has room for one pair of brackets.
        let look = [rectangle.is_round, fill.is_blank()];
        let mut hides_another = false;
        for &pos in &cells {
            hides_another |=
                !is_shading(rectangle) && self.bracketed.insert(pos, look).is_some_and(|earlier| earlier != look);
            match (rectangle.is_round, fill.is_blank()) {
                (false, false) if is_shading(rectangle) => self.shade(pos, fill),
                (true, false) if self.tube_ends.contains(&self.place(Point::of(pos))) => self.bulb(pos, fill),
                (true, false) => self.bracket(pos, ['{', '}'], self.ink(colour, styles.dot)),
                (true, true) => self.bracket(pos, ['(', ')'], self.ink(colour, styles.line)),
                (false, false) => self.bracket(pos, ['[', ']'], self.ink(colour, styles.dot)),
                (false, true) => self.bracket(pos, ['⌈', '⌋'], self.ink(colour, styles.line)),
            }
        }
        // The cells of a pill are joined.
        for pair in cells.windows(2).filter(|_| rectangle.is_round) {
            let symbol = if pair[0].row() == pair[1].row() { '╌' } else { '╎' };
            self.glyph(self.place(Point::middle_of(&Point::of_each(pair))), symbol, self.ink(colour, styles.line));
        }
        !hides_another
    }

    /// A black or white dot is black ink on a light patch, so that it looks the same on every ground.
    fn small_shape(&mut self, rectangle: &Rectangle, drawing: &Drawing) -> bool {
        const LIGHT_PATCH: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(252));
        let styles = self.grid_view.styles;
        let is_hollow = drawing.colour.is_blank();
        let is_a_diamond = (rectangle.angle.abs() % 90.0 - 45.0).abs() < 1.0;
        let symbols = if rectangle.is_round {
            ['●', '○']
        } else if is_a_diamond {
            ['◆', '◇']
        } else {
            ['■', '□']
        };
        let style = match (Palette::keeps_its_colour(drawing) && styles.palette().is_dark(), styles.has_colour()) {
            (true, true) => LIGHT_PATCH,
            (true, false) => Style::new().reversed(),
            (false, _) => self.ink(if is_hollow { rectangle.outline } else { drawing.colour }, styles.dot),
        };
        let mut at = self.place(rectangle.centre);
        if let Some(pos) = self.cell_of(rectangle.centre) {
            at.x = self.rect(pos).x;
        }
        self.glyph(at, symbols[usize::from(is_hollow)], style);
        let is_black = !is_hollow && Palette::keeps_its_colour(drawing);
        self.dots.insert(
            at,
            if is_black && styles.has_colour() {
                LIGHT_PATCH.reversed()
            } else if is_black {
                style.underlined()
            } else {
                style
            },
        );
        true
    }

    fn shade(&mut self, pos: Pos, colour: Rgba) {
        let styles = self.grid_view.styles;
        let rect = self.rect(pos);
        if !styles.has_colour() {
            for row in rect.rows() {
                self.glyph(row.as_position(), STIPPLE, *styles.shade);
                self.glyph(Position::new(row.right() - 1, row.y), STIPPLE, *styles.shade);
            }
            return;
        }
        self.shaded.insert(pos, colour);
        // It runs on over the lines to the cells above and to the left, if they are shaded alike.
        let alike = |up: usize, left: usize| {
            let other = self.grid_view.shape.pos(pos.row().checked_sub(up)?, pos.col().checked_sub(left)?)?;
            (self.shaded.get(&other) == Some(&colour)).then(|| rect.union(self.rect(other)))
        };
        let square = alike(1, 0).and(alike(0, 1)).and(alike(1, 1));
        let style = self.ground(colour, styles.shade);
        let grounds: Vec<_> =
            [Some(rect), alike(0, 1), alike(1, 0), square].into_iter().flatten().map(|rect| (rect, style)).collect();
        self.grounds.extend(grounds);
    }

    fn bulb(&mut self, pos: Pos, colour: Rgba) {
        let styles = self.grid_view.styles;
        if !styles.has_colour() || !colour.is_grey() {
            return self.bracket(pos, ['◖', '◗'], self.ink(colour, styles.bulb));
        }
        let bulb = self.rect(pos);
        // Half blocks round it off, where its own tube does not leave it.
        let ink = Style { fg: styles.bulb.bg, ..Style::new() };
        for (y, symbol) in [(bulb.y - 1, '▄'), (bulb.bottom(), '▀')] {
            let middle = Position::new(self.place(Point::of(pos)).x, y);
            let has_the_tube = self.grounds.iter().any(|(rect, style)| rect.contains(middle) && *style == *styles.tube);
            for x in (bulb.x + 1..bulb.right() - 1).filter(|_| !has_the_tube) {
                self.glyph(Position::new(x, y), symbol, ink);
            }
        }
        self.grounds.push((bulb, *styles.bulb));
    }

    /// At both ends of the digit's line. Notes may take those, and then it stands on the lines beside the cell.
    fn bracket(&mut self, pos: Pos, [left, right]: [char; 2], style: Style) {
        let rect = self.rect(pos);
        let y = self.place(Point::of(pos)).y;
        let has_notes = matches!(self.grid_view.cells[pos.index()].content, CellContent::Marks(_));
        let is_roomy = rect.height >= 3 && !self.grid_view.is_revealed;
        let outwards = u16::from(has_notes && !is_roomy && self.geometry.thin_lines != ThinLines::None);
        self.glyphs.retain(|(at, ..)| at.y != y || !rect.contains(*at));
        self.glyph(Position::new(rect.x - outwards, y), left, style);
        self.glyph(Position::new(rect.right() - 1 + outwards, y), right, style);
    }
}
