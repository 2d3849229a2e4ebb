//! What stands where in one cell, whatever its size.

use ratatui::layout::{Position, Size};
use ratatui::style::{Modifier, Style};

use super::face::{Content, Face};
use super::geometry::{Geometry, Ruling};
use super::glyph;
use crate::board::{Digit, Pos};

/// A character, where it stands from the cell's top left corner, and its own style.
pub type Stroke = (Position, char, Style);

/// It follows a lone note, lest that pass for an entry.
const LONE_NOTE_DOT: char = '·';

pub fn strokes(face: &Face, geometry: &Geometry, pos: Pos) -> Vec<Stroke> {
    let cell = &face.cells[pos.index()];
    let size = Size::new(geometry.widths[pos.col()], geometry.height);
    let centre = Position::new((size.width - 1) / 2, (size.height - 1) / 2);
    let mut strokes = match &cell.content {
        Content::Hidden => Vec::new(),
        Content::Empty => vec![(centre, '-', cell.ink)],
        Content::Value(digit) if geometry.is_zoomed => large(face, *digit, size, cell.ink),
        Content::Value(digit) => vec![(centre, face.symbols.of(*digit), cell.ink)],
        Content::Marks(marks) if marks.is_empty() => vec![(centre, '!', cell.ink)],
        Content::Marks(marks) => {
            let keeps_places = geometry.is_zoomed || !face.is_revealed;
            let in_places = keeps_places.then(|| in_fixed_places(face, marks, size)).flatten();
            let mut strokes = in_places.unwrap_or_else(|| in_lines(face, marks, geometry, pos));
            if let ([(at, _, style)], false) = (&strokes[..], face.is_revealed)
                && *at == centre
            {
                strokes.push((Position::new(at.x + 1, at.y), LONE_NOTE_DOT, Style { bg: None, ..*style }));
            }
            strokes
        }
    };
    if let Some(badge) = cell.badge {
        // It keeps off the line of the cell's own string wherever there is another.
        let y = if size.height == 1 && geometry.ruling == Ruling::Full && !face.uses_its_lines() {
            1
        } else {
            size.height - 1
        };
        let corners = [Position::new(size.width - 1, y), Position::new(0, y)];
        let free = corners.into_iter().find(|corner| strokes.iter().all(|(at, ..)| at != corner));
        strokes.extend(free.map(|corner| (corner, badge, Style::new())));
    }
    strokes
}

fn large(face: &Face, digit: Digit, size: Size, ink: Style) -> Vec<Stroke> {
    let symbol = face.symbols.of(digit);
    let mut strokes = Vec::new();
    for (line, y) in glyph::lines(symbol, size).unwrap_or_default().iter().zip(0..) {
        let left = (size.width - line.chars().count() as u16) / 2;
        let colour = Style { add_modifier: Modifier::empty(), ..ink };
        strokes.extend(line.chars().zip(left..).map(|(block, x)| (Position::new(x, y), block, colour)));
    }
    // Blocks are neither bold nor italic, so without colour a small copy tells what kind of digit this is.
    if !face.looks.has_colour() && ink != *face.looks.given {
        strokes.push((Position::new(size.width - 1, size.height - 1), symbol, ink));
    }
    strokes
}

/// Each digit where it would stand in a box, if the cell has the room.
fn in_fixed_places(face: &Face, marks: &[(Digit, Style)], cell: Size) -> Option<Vec<Stroke>> {
    let size = face.shape.size();
    let across = if face.shape.has_boxes() { face.shape.box_width() } else { size.isqrt() + 1 } as u16;
    let down = (size as u16).div_ceil(across);
    let pitch = (cell.width - 3) / (across - 1);
    if pitch == 0 || cell.height < down {
        return None;
    }
    let left = (cell.width - 1 - (across - 1) * pitch) / 2;
    let top = (cell.height - down) / 2;
    let stroke = |&(digit, style): &(Digit, Style)| {
        let index = digit.index() as u16;
        (Position::new(left + index % across * pitch, top + index / across), face.symbols.of(digit), style)
    };
    Some(marks.iter().map(stroke).collect())
}

/// The marks in a row, wrapped evenly. What a cell has no room for goes on the line under it, so that the grid never
/// has to move; where there is no such line, `…` stands for it.
fn in_lines(face: &Face, marks: &[(Digit, Style)], geometry: &Geometry, pos: Pos) -> Vec<Stroke> {
    let width = usize::from(geometry.marks_per_line(pos.col()));
    let height = usize::from(geometry.height);
    let has_a_free_line = geometry.ruling == Ruling::Full && !face.uses_its_lines();
    let room = width * (height + usize::from(has_a_free_line));
    let mut symbols = Vec::from_iter(marks.iter().map(|&(digit, style)| (face.symbols.of(digit), style)));
    if symbols.len() > room {
        // Those that a hint or a pick has marked are the last to go.
        while symbols.len() >= room {
            let plain = symbols.iter().rposition(|(_, style)| *style == *face.looks.note);
            symbols.remove(plain.unwrap_or(symbols.len() - 1));
        }
        symbols.push(('…', *face.looks.note));
    }
    let line_count = symbols.len().div_ceil(width);
    let per_line = if line_count > height { width } else { symbols.len().div_ceil(line_count) };
    let top = height.saturating_sub(line_count) / 2;
    let mut strokes = Vec::new();
    for (line, y) in symbols.chunks(per_line).zip(top as u16..) {
        let left = (geometry.widths[pos.col()] - line.len() as u16) / 2;
        strokes.extend(line.iter().zip(left..).map(|(&(symbol, style), x)| (Position::new(x, y), symbol, style)));
    }
    strokes
}
