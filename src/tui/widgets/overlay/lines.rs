//! Lines and arrows in characters.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::painter::Painter;
use crate::drawing::{Point, Rgba};
use crate::tui::widgets::geometry::{ThinLines, is_on_a_line};
use crate::tui::widgets::grid_view::CellContent;

/// Characters that run across, down, falling and rising, and those for the four corners.
struct LineSymbols([char; 4], [char; 4]);

const THIN: LineSymbols = LineSymbols(['─', '│', '╲', '╱'], ['╭', '╮', '╰', '╯']);
const THICK: LineSymbols = LineSymbols(['═', '║', '▚', '▞'], ['╔', '╗', '╚', '╝']);
const HEAVY: LineSymbols = LineSymbols(['━', '┃', '╲', '╱'], ['┏', '┓', '┗', '┛']);
/// A grey line of this width is a tube, as a thermometer's is.
const TUBE_WIDTH: f32 = 0.14;
/// An arrow under this length only points the way.
const SHORT_ARROW: f32 = 0.55;

/// Which way one place lies from another, down and across: -1, 0 or 1 for each.
fn heading(from: Position, to: Position) -> [i8; 2] {
    [to.y.cmp(&from.y) as i8, to.x.cmp(&from.x) as i8]
}

impl LineSymbols {
    fn running(&self, heading: [i8; 2]) -> char {
        match heading {
            [0, _] => self.0[0],
            [_, 0] => self.0[1],
            [down, across] if down == across => self.0[2],
            _ => self.0[3],
        }
    }

    fn bend(&self, back: [i8; 2], on: [i8; 2]) -> char {
        match [back.min(on), back.max(on)] {
            [[0, 1], [1, 0]] => self.1[0],
            [[0, -1], [1, 0]] => self.1[1],
            [[-1, 0], [0, 1]] => self.1[2],
            [[-1, 0], [0, -1]] => self.1[3],
            _ if back == on.map(|step| -step) => self.running(on),
            _ => '·',
        }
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

/// Such a line is drawn double, since a single one would pass for the grid's own.
fn runs_along_edges(points: &[Point]) -> bool {
    let shares_a_line = |a: f32, b: f32| is_on_a_line(a) && a.round() == b.round() && is_on_a_line(b);
    points.windows(2).all(|pair| shares_a_line(pair[0].x, pair[1].x) || shares_a_line(pair[0].y, pair[1].y))
}

impl Painter<'_> {
    /// A line that starts or ends on the rim of a circle is carried on to the middle of that cell.
    fn places(&self, points: &[Point]) -> Vec<Position> {
        const RIM: f32 = 0.45;
        let snapped = |&point: &Point| {
            let centre = Point::new(point.x.floor() + 0.5, point.y.floor() + 0.5);
            if (point - centre).length() < RIM { centre } else { point }
        };
        let mut places: Vec<_> = points.iter().map(|point| self.place(snapped(point))).collect();
        places.dedup();
        places
    }

    fn stroke(&mut self, places: &[Position], symbols: &LineSymbols, style: Style) {
        for pair in places.windows(2) {
            for at in between(pair[0], pair[1]) {
                self.glyph(at, symbols.running(heading(pair[0], pair[1])), style);
            }
        }
        for three in places.windows(3) {
            self.glyph(three[1], symbols.bend(heading(three[1], three[0]), heading(three[1], three[2])), style);
        }
    }

    pub fn line(&mut self, points: &[Point], width: f32, tag: &str, colour: Rgba) -> bool {
        let styles = self.grid_view.styles;
        let places = self.places(points);
        // A diagonal is the one line that gets here without room, and its cells are shaded.
        if self.geometry.thin_lines != ThinLines::Full || colour == Rgba::WHITE {
            return true;
        }
        let [first, second, ..] = places[..] else { return false };
        let is_a_wall = runs_along_edges(points);
        let is_a_tube = width >= TUBE_WIDTH && colour.is_grey() && !is_a_wall;
        let ink = self.ink(colour, if is_a_tube { styles.dot } else { styles.line });
        if width >= TUBE_WIDTH {
            self.tube_ends.extend(&places);
        }
        if !is_a_tube {
            self.stroke(&places, if is_a_wall { &THICK } else { &THIN }, ink);
        } else if styles.has_colour() {
            let three_wide = |at: Position| (Rect::new(at.x.saturating_sub(1), at.y, 3, 1), *styles.tube);
            for pair in places.windows(2) {
                self.grounds.extend(between(pair[0], pair[1]).into_iter().chain([pair[0], pair[1]]).map(three_wide));
            }
        } else {
            self.stroke(&places, &THICK, *styles.tube);
        }
        // The tag stands on the line between the first two cells, where no note can cover it.
        let crossing = self.place(Point::middle_of(&points[..2]));
        if let Some(letter) = tag.chars().next().filter(|_| first != second) {
            self.glyph(crossing, letter, ink.bold());
        }
        true
    }

    /// A player's line is heavier than a setter's.
    pub fn pen(&mut self, points: &[Point], colour: Rgba) {
        let mut places = self.places(points);
        // A loop bends where it closes, too.
        if places.len() > 2 && places.first() == places.last() {
            places.push(places[1]);
        }
        let ink = self.ink(colour, self.grid_view.styles.line).bold();
        self.stroke(&places, if runs_along_edges(points) { &THICK } else { &HEAVY }, ink);
    }

    pub fn arrow(&mut self, points: &[Point], colour: Rgba) -> bool {
        let style = self.ink(colour, self.grid_view.styles.line);
        let tip = points[points.len() - 1];
        let places = self.places(points);
        if points.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum::<f32>() < SHORT_ARROW || places.len() < 2 {
            return self.pointer(points[0], tip, style);
        }
        self.stroke(&places, &THIN, style);
        let [from, to] = [places[places.len() - 2], places[places.len() - 1]];
        let [down, across] = heading(from, to).map(|step| (step + 1) as usize);
        // Among notes, the head keeps to the side of its cell, or to the line over or under it.
        let last = tip.cell(self.grid_view.shape);
        let is_crowded = self.geometry.is_zoomed
            || last.is_some_and(|pos| matches!(self.grid_view.cells[pos.index()].content, CellContent::Marks(_)));
        let rect = last.map_or(Rect::ZERO, |pos| self.rect(pos));
        let is_at_the_side = |at: &Position| at.x == rect.x || at.x + 1 == rect.right();
        let is_clear = |at: &Position| !rect.contains(*at) || (!is_crowded && (from.y != to.y || is_at_the_side(at)));
        let head = between(from, to).into_iter().rfind(is_clear).unwrap_or(to);
        let beyond = between(head, to);
        self.glyphs.retain(|(at, ..)| !beyond.contains(at));
        self.glyph(head, [['◤', '▲', '◥'], ['◀', ' ', '▶'], ['◣', '▼', '◢']][down][across], style);
        true
    }

    /// A short arrow is one character, on the corner or the side of its cell that it points to.
    fn pointer(&mut self, from: Point, to: Point, style: Style) -> bool {
        let direction = from.direction_to(to);
        let step = |length: f32| (length * 1.3).round();
        let centre = Point::new(from.x.floor() + 0.5, from.y.floor() + 0.5);
        let at = self.place(centre + Point::new(step(direction.x), step(direction.y)) * 0.5);
        let [down, across] = [direction.y, direction.x].map(|length| (step(length) + 1.0) as usize);
        self.glyph(at, [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][down][across], style);
        true
    }
}
