//! Whether the walls of a drawn grid are where its boxes' walls would be.

use super::measure::bar_columns;
use crate::format::counting::commonest;
use crate::format::error::ReadError;
use crate::format::line::{LineRole, PageLine, is_bar};
use crate::format::words;
use crate::grid::Shape;

/// A bar or two out of place is a slip of the hand.
const FEWEST_BENT_ROWS: usize = 3;

/// The refusal of a grid whose walls make other regions than the usual boxes.
pub fn layout_error(lines: &[PageLine]) -> Option<ReadError> {
    let rows: Vec<_> = lines.iter().filter(|line| line.has_values() && line.text.contains(is_bar)).collect();
    if rows.len() < Shape::SMALLEST.size() || !lines.iter().any(parts_two_bands) {
        return None;
    }
    let cuts: Vec<_> = rows.iter().map(|row| cells_between_bars(row.text)).collect();
    let cell_count = |cut: &Vec<usize>| cut.iter().sum::<usize>();
    let size = cell_count(&cuts[0]);
    let shows_every_cell = size >= Shape::SMALLEST.size() && cuts.iter().all(|cut| cell_count(cut) == size);
    let is_aligned = rows.iter().all(|row| row.line.width() == rows[0].line.width());
    let at_fault = |found: String| Some(words::unsupported(found).at(rows[0].line.number));

    let bend =
        |columns_of: fn(&str) -> Vec<usize>| differ(&rows.iter().map(|row| columns_of(row.text)).collect::<Vec<_>>());
    let is_bent = match (is_aligned, shows_every_cell) {
        (true, true) => differ(&cuts) && bend(wall_columns),
        (true, false) => bend(wall_columns),
        (false, true) => differ(&cuts),
        (false, false) => false,
    };
    if is_bent || (is_aligned && bend(heavy_columns)) {
        return at_fault("its walls make jigsaw regions".into());
    }
    let shape = Shape::of_size(size).filter(|_| shows_every_cell)?;
    let width = cuts[0][0];
    let band_heights = lines.split(parts_two_bands).map(|band| band.len());
    let height = commonest(band_heights.filter(|&height| height > 0))?;
    let are_evenly_cut = cuts[0].iter().all(|&cells| cells == width);
    let has_boxes = are_evenly_cut && width > 1 && height > 1 && width * height == size;
    if has_boxes && width != shape.box_width() {
        return at_fault(format!("its walls make regions of {height} rows by {width} columns"));
    }
    None
}

/// Among rows with bars, dashes without any are a divider too.
fn parts_two_bands(line: &PageLine) -> bool {
    line.is_divider() || (line.role == LineRole::Marks && line.text.contains("--") && !line.text.contains(is_bar))
}

/// Whether enough rows are unlike the usual one to be no slip.
fn differ(rows: &[Vec<usize>]) -> bool {
    let usual = commonest(rows);
    rows.iter().filter(|&row| Some(row) != usual).count() >= FEWEST_BENT_ROWS.min(rows.len() / 2)
}

/// Blanks that are bars do not line up as walls do, with a space on each side.
fn wall_columns(text: &str) -> Vec<usize> {
    if text.contains(' ') { bar_columns(text) } else { Vec::new() }
}

fn heavy_columns(text: &str) -> Vec<usize> {
    text.chars().enumerate().filter(|(_, c)| "┃║".contains(*c)).map(|(column, _)| column).collect()
}

fn cells_between_bars(text: &str) -> Vec<usize> {
    let is_spaced = text.split(is_bar).any(|piece| piece.trim().contains(' '));
    let count = |piece: &str| if is_spaced { piece.split_whitespace().count() } else { piece.trim().chars().count() };
    text.split(is_bar).map(count).filter(|&cells| cells > 0).collect()
}
