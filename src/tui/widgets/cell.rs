//! What stands where in one cell, whatever its size.

use ratatui::layout::{Position, Size};
use ratatui::style::{Modifier, Style};

use super::geometry::{Geometry, ThinLines};
use super::glyph;
use super::grid_view::{CellContent, CellView, GridView};
use crate::grid::{Digit, Pos};

/// A character, where it stands from the cell's top left corner, and its own style.
pub type CellGlyph = (Position, char, Style);

/// It follows a lone note or candidate, which would otherwise pass for an entry.
const AFTER_A_LONE_MARK: char = '·';

pub fn strokes(grid_view: &GridView, geometry: &Geometry, pos: Pos) -> Vec<CellGlyph> {
    let cell = &grid_view.cells[pos.index()];
    let centre = geometry.centre();
    let badge = cell.badge.filter(|_| !has_its_badge_on_the_line(cell, geometry));
    let mut strokes = match &cell.content {
        _ if !cell.corner_notes.digits().is_empty() => with_corner_notes(grid_view, cell, geometry),
        CellContent::Hidden => Vec::new(),
        CellContent::Empty => vec![(centre, '-', cell.ink)],
        CellContent::Value(digit) if geometry.is_zoomed => large(grid_view, *digit, geometry.cell, cell.ink),
        CellContent::Value(digit) => vec![(centre, grid_view.symbols.of(*digit), cell.ink)],
        CellContent::Marks(marks) if marks.is_empty() => vec![(centre, '!', cell.ink)],
        // In a row, the marks leave a corner free for the badge.
        CellContent::Marks(marks) if badge.is_some() => in_lines(grid_view, marks, geometry),
        CellContent::Marks(marks) => {
            in_fixed_places(grid_view, marks, geometry).unwrap_or_else(|| in_lines(grid_view, marks, geometry))
        }
    };
    if let Some((badge, style)) = badge {
        strokes.extend(badge_place(cell, geometry, &strokes).map(|place| (place, badge, style)));
    }
    strokes
}

/// Among notes a badge would be read as one of them, so it goes on the line over its cell, if there is one.
pub fn has_its_badge_on_the_line(cell: &CellView, geometry: &Geometry) -> bool {
    cell.mark_count() > 0 && geometry.thin_lines == ThinLines::Full
}

/// Whether the marks on show stand each in its digit's own place. The reveal view's are a string.
pub fn has_fixed_places(grid_view: &GridView, geometry: &Geometry) -> bool {
    geometry.is_zoomed || !grid_view.is_revealed
}

/// The lower right corner, if it is free and no note stands next to it.
fn badge_place(cell: &CellView, geometry: &Geometry, taken: &[CellGlyph]) -> Option<Position> {
    let corner = Position::new(geometry.cell.width - 1, geometry.cell.height - 1);
    let clearance = u16::from(cell.mark_count() > 0);
    let is_in_the_way = |(at, ..): &CellGlyph| at.y == corner.y && at.x + clearance >= corner.x;
    (!taken.iter().any(is_in_the_way)).then_some(corner)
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

/// Each has a place of its own: the corners first, and then inwards from those. The other notes stand between them or
/// under them. Where there is no room for that, all stand in a row.
fn with_corner_notes(grid_view: &GridView, cell: &CellView, geometry: &Geometry) -> Vec<CellGlyph> {
    let others = if let CellContent::Marks(marks) = &cell.content { &marks[..] } else { &[] };
    let Size { width, height } = geometry.cell;
    let lines: &[u16] = if height >= 3 { &[0, height - 1] } else { &[0] };
    let inwards = (0..width / 2).flat_map(|inset| {
        lines.iter().flat_map(move |&y| [Position::new(inset, y), Position::new(width - 1 - inset, y)])
    });
    let places: Vec<_> = inwards.collect();
    let glyph = |(place, digit): (usize, Digit)| {
        Some((*places.get(place)?, grid_view.symbols.of(digit), grid_view.corner_note_style(cell, digit)))
    };
    let in_a_row = || {
        let corner = cell.corner_notes.iter().map(|(_, digit)| (digit, grid_view.corner_note_style(cell, digit)));
        in_lines(grid_view, &corner.chain(others.iter().copied()).collect::<Vec<_>>(), geometry)
    };
    let Some(mut strokes) = cell.corner_notes.iter().map(glyph).collect::<Option<Vec<_>>>() else { return in_a_row() };
    if others.len() > width.into() {
        return in_a_row();
    }
    let left = (width - others.len() as u16) / 2;
    let after_a_lone_one = (others.len() == 1).then_some((AFTER_A_LONE_MARK, *grid_view.styles.note));
    let symbols = others.iter().map(|&(digit, style)| (grid_view.symbols.of(digit), style)).chain(after_a_lone_one);
    for ((symbol, style), x) in symbols.zip(left..) {
        let at = Position::new(x, height / 2);
        if strokes.iter().any(|&(taken, ..)| taken == at) {
            return in_a_row();
        }
        strokes.push((at, symbol, style));
    }
    strokes
}

fn in_fixed_places(grid_view: &GridView, marks: &[(Digit, Style)], geometry: &Geometry) -> Option<Vec<CellGlyph>> {
    if !has_fixed_places(grid_view, geometry) {
        return None;
    }
    let glyph = |&(digit, style)| Some((geometry.note_place(digit)?, grid_view.symbols.of(digit), style));
    let mut strokes: Vec<CellGlyph> = marks.iter().map(glyph).collect::<Option<_>>()?;
    if let [(at, ..)] = strokes[..]
        && at == geometry.centre()
    {
        strokes.push((Position::new(at.x + 1, at.y), AFTER_A_LONE_MARK, *grid_view.styles.note));
    }
    Some(strokes)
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
    } else if symbols.len() == 1 {
        symbols.push((AFTER_A_LONE_MARK, *grid_view.styles.note));
    }
    let line_count = symbols.len().div_ceil(geometry.marks_per_line().into()).min(geometry.cell.height.into());
    let per_line = symbols.len().div_ceil(line_count);
    let top = (geometry.cell.height - line_count as u16) / 2;
    let left = (geometry.cell.width - per_line as u16) / 2;
    let mut strokes = Vec::new();
    for (line, y) in symbols.chunks(per_line).zip(top..) {
        strokes.extend(line.iter().zip(left..).map(|(&(symbol, style), x)| (Position::new(x, y), symbol, style)));
    }
    strokes
}
