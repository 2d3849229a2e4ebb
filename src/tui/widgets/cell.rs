//! What stands where in one cell, whatever its size.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Modifier, Style};

use super::geometry::Geometry;
use super::glyph;
use super::grid_view::{CellContent, CellView, GridView};
use crate::grid::{Digit, Pos};

/// A character, where it stands from the cell's top left corner, and its own style.
pub type CellGlyph = (Position, char, Style);

pub fn strokes(grid_view: &GridView, geometry: &Geometry, pos: Pos) -> Vec<CellGlyph> {
    let cell = &grid_view.cells[pos.index()];
    let centre = geometry.centre();
    let mut strokes = match &cell.content {
        _ if !cell.corner_notes.is_empty() => with_corner_notes(grid_view, cell, geometry),
        CellContent::Hidden => Vec::new(),
        CellContent::Empty => vec![(centre, '-', cell.ink)],
        CellContent::Value(digit) if geometry.is_zoomed => large(grid_view, *digit, geometry.cell, cell.ink),
        CellContent::Value(digit) => vec![(centre, grid_view.symbols.of(*digit), cell.ink)],
        CellContent::Marks(marks) if marks.is_empty() => vec![(centre, '!', cell.ink)],
        CellContent::Marks(marks) => {
            in_fixed_places(grid_view, marks, geometry).unwrap_or_else(|| in_lines(grid_view, marks, geometry))
        }
    };
    if let Some((badge, style)) = cell.badge {
        strokes.extend(badge_place(geometry, &strokes).map(|place| (place, badge, style)));
    }
    strokes
}

/// Whether the marks on show stand each in its digit's own place. The reveal view's are a string.
pub fn has_fixed_places(grid_view: &GridView, geometry: &Geometry) -> bool {
    geometry.is_zoomed || !grid_view.is_revealed
}

/// The first free place, from the lower right corner backwards. One that a note may take comes last.
fn badge_place(geometry: &Geometry, taken: &[CellGlyph]) -> Option<Position> {
    let places = Rect::from((Position::ORIGIN, geometry.cell)).positions();
    let free = places.filter(|place| taken.iter().all(|(at, ..)| at != place));
    let is_for_a_note = |place| geometry.shape.digits().iter().any(|digit| geometry.note_place(digit) == Some(place));
    let has_marks = taken.len() > 1 || taken.iter().any(|(at, ..)| *at != geometry.centre());
    free.max_by_key(|&place| !(has_marks && is_for_a_note(place)))
}

fn large(grid_view: &GridView, digit: Digit, size: Size, ink: Style) -> Vec<CellGlyph> {
    let symbol = grid_view.symbols.of(digit);
    let mut strokes = Vec::new();
    for (line, y) in glyph::lines(symbol, size).unwrap_or_default().iter().zip(0..) {
        let left = (size.width - line.chars().count() as u16) / 2;
        let colour = Style { add_modifier: Modifier::empty(), ..ink };
        strokes.extend(line.chars().zip(left..).map(|(block, x)| (Position::new(x, y), block, colour)));
    }
    // Blocks are neither bold nor italic, so without colour a small copy tells what kind of digit this is.
    if !grid_view.styles.has_colour() && ink != *grid_view.styles.given {
        strokes.push((Position::new(size.width - 1, size.height - 1), symbol, ink));
    }
    strokes
}

/// They take the two ends of the top line, and the other notes move under them. In a cell of one line they come first.
fn with_corner_notes(grid_view: &GridView, cell: &CellView, geometry: &Geometry) -> Vec<CellGlyph> {
    let corner: Vec<_> = cell.corner_notes.iter().map(|digit| (digit, grid_view.corner_note_style())).collect();
    let others = if let CellContent::Marks(marks) = &cell.content { &marks[..] } else { &[] };
    let Size { width, height } = geometry.cell;
    if height == 1 || corner.len() > width.into() {
        return in_lines(grid_view, &[&corner, others].concat(), geometry);
    }
    let count = corner.len() as u16;
    let column = |index: u16| if index < count.div_ceil(2) { index } else { width - count + index };
    let glyph = |(&(digit, style), index)| (Position::new(column(index), 0), grid_view.symbols.of(digit), style);
    let mut strokes: Vec<CellGlyph> = corner.iter().zip(0..).map(glyph).collect();
    if !others.is_empty() {
        let below = in_lines(grid_view, others, &Geometry { cell: Size::new(width, height - 1), ..*geometry });
        strokes.extend(below.into_iter().map(|(at, symbol, style)| (Position::new(at.x, at.y + 1), symbol, style)));
    }
    strokes
}

fn in_fixed_places(grid_view: &GridView, marks: &[(Digit, Style)], geometry: &Geometry) -> Option<Vec<CellGlyph>> {
    if !has_fixed_places(grid_view, geometry) {
        return None;
    }
    marks
        .iter()
        .map(|&(digit, style)| Some((geometry.note_place(digit)?, grid_view.symbols.of(digit), style)))
        .collect()
}

/// The marks in a row, wrapped evenly where the cell is too narrow. `…` stands for those that do not fit.
fn in_lines(grid_view: &GridView, marks: &[(Digit, Style)], geometry: &Geometry) -> Vec<CellGlyph> {
    let room = geometry.most_marks();
    let mut symbols: Vec<_> = marks.iter().map(|&(digit, style)| (grid_view.symbols.of(digit), style)).collect();
    if symbols.len() > room {
        // Those that a hint or the highlight has marked are the last to go.
        while symbols.len() >= room {
            let plain = symbols.iter().rposition(|(_, style)| *style == *grid_view.styles.note);
            symbols.remove(plain.unwrap_or(symbols.len() - 1));
        }
        symbols.push(('…', *grid_view.styles.note));
    }
    let line_count = symbols.len().div_ceil(geometry.marks_per_line().into()).min(geometry.cell.height.into());
    let per_line = symbols.len().div_ceil(line_count);
    let top = (geometry.cell.height - line_count as u16) / 2;
    // In the middle, a lone note would pass for an entry.
    let is_a_lone_note = symbols.len() == 1 && !grid_view.is_revealed;
    let left = if is_a_lone_note { 0 } else { (geometry.cell.width - per_line as u16) / 2 };
    let mut strokes = Vec::new();
    for (line, y) in symbols.chunks(per_line).zip(top..) {
        strokes.extend(line.iter().zip(left..).map(|(&(symbol, style), x)| (Position::new(x, y), symbol, style)));
    }
    strokes
}
