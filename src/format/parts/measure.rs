//! Grids with spaces for blanks and bars between the boxes, whose cells are found by their distance from the bars.

use super::cells::{characters, commonest};
use super::line::{PageLine, is_bar};
use crate::board::Shape;

/// The most screen columns from one cell to the next, and from a bar to its first cell.
const WIDEST_PITCH: usize = 5;

/// The cells of each line; none for a rule, a spacer or a line without bars.
pub fn cells<'a>(lines: &[PageLine<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let is_barred = |line: &PageLine| {
        line.text.contains(is_bar) && line.text.chars().all(|c| c == ' ' || is_bar(c) || c.is_ascii_alphanumeric())
    };
    let bars = commonest(lines.iter().filter(|line| is_barred(line)).map(|line| bar_columns(line.text)))?;
    let is_row = |&index: &usize| is_barred(&lines[index]) && bar_columns(lines[index].text) == bars;
    let rows = Vec::from_iter((0..lines.len()).filter(is_row));
    [without_spacers(&rows, lines), Some(rows)].into_iter().flatten().find_map(|rows| {
        let shape = Shape::of_size(rows.len())?;
        let texts = Vec::from_iter(rows.iter().map(|&index| characters(lines[index].text).collect()));
        let columns = columns(&bars, shape, &texts)?;
        let mut cells = vec![Vec::new(); lines.len()];
        rows.iter().for_each(|&index| cells[index] = pick(lines[index].text, &columns, shape));
        Some(cells)
    })
}

pub fn bar_columns(text: &str) -> Vec<usize> {
    text.chars().enumerate().filter(|(_, c)| is_bar(*c)).map(|(column, _)| column).collect()
}

/// The rows, if in every band an empty line stands between each two.
fn without_spacers(rows: &[usize], lines: &[PageLine]) -> Option<Vec<usize>> {
    let bands = Vec::from_iter(rows.chunk_by(|above, below| above + 1 == *below));
    let is_spaced = |band: &&[usize]| {
        let mut spacers = band.iter().skip(1).step_by(2);
        band.len() > 1 && band.len() % 2 == 1 && spacers.all(|&index| !lines[index].has_values())
    };
    bands.iter().all(is_spaced).then(|| bands.iter().flat_map(|band| band.iter().step_by(2)).copied().collect())
}

fn pick<'a>(text: &'a str, columns: &[usize], shape: Shape) -> Vec<&'a str> {
    // A number of two digits ends in its cell's column.
    let reach = usize::from(shape.is_large() && columns[1] - columns[0] > 2);
    let offset = |column: usize| text.char_indices().nth(column).map_or(text.len(), |(offset, _)| offset);
    let cell = |&column: &usize| &text[offset(column.saturating_sub(reach))..offset(column + 1)];
    columns.iter().map(cell).map(|cell| cell.trim_matches(|c| c == ' ' || is_bar(c))).collect()
}

/// The screen column of each cell: evenly spaced in every box, as near its middle as the values allow.
fn columns(bars: &[usize], shape: Shape, rows: &[Vec<&str>]) -> Option<Vec<usize>> {
    let boxes = shape.size() / shape.box_width();
    if bars.len().abs_diff(boxes) != 1 {
        return None;
    }
    let inner_width = bars.windows(2).map(|pair| pair[1] - pair[0] - 1).next().unwrap_or(bars[0] + 1);
    // Where each box's text starts, plus the width, so that an unframed first box may start left of the screen.
    let mut starts: Vec<usize> = bars.iter().map(|bar| bar + 1 + inner_width).collect();
    let is_framed = bars.len() == boxes + 1;
    if is_framed {
        starts.pop();
    } else {
        starts.insert(0, bars[0]);
    }
    let is_value = |row: &[&str], at: usize| row.get(at).is_some_and(|text| text.starts_with(char::is_alphanumeric));
    let has_numbers = shape.is_large() && inner_width >= 3 * shape.box_width() - 1;
    let holds_a_value = |at: usize| rows.iter().any(|row| is_value(row, at) && !(has_numbers && is_value(row, at + 1)));
    let inside = if is_framed { bars[0]..bars[boxes] } else { 0..rows.iter().map(|row| row.len()).max()? };
    let filled: Vec<usize> = inside.filter(|&at| holds_a_value(at)).collect();
    let layouts = (1..=WIDEST_PITCH).rev().flat_map(|pitch| (0..WIDEST_PITCH).map(move |margin| (pitch, margin)));
    let fitting = layouts.filter_map(|(pitch, margin)| {
        let right_margin = inner_width.checked_sub(margin + (shape.box_width() - 1) * pitch + 1)?;
        let cells_of = |start| {
            (0..shape.box_width()).map(move |cell| usize::checked_sub(start + margin + cell * pitch, inner_width))
        };
        let columns: Vec<usize> = starts.iter().flat_map(cells_of).collect::<Option<_>>()?;
        filled.iter().all(|at| columns.contains(at)).then_some((margin.abs_diff(right_margin), columns))
    });
    fitting.min_by_key(|(imbalance, _)| *imbalance).map(|(_, columns)| columns)
}
