//! Grids with spaces for blanks and bars between the boxes, whose cells are found by their distance from the bars.

use crate::format::cells::{LONGEST_NUMBER, characters};
use crate::format::counting::commonest;
use crate::format::line::{PageLine, is_bar};
use crate::grid::Shape;

/// The most screen columns from one cell to the next, and from a bar to its first cell.
const WIDEST_PITCH: usize = 5;

/// The cells of each line; none for a divider, a spacer or a line without bars.
pub fn cells<'a>(lines: &[PageLine<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let is_barred = |line: &PageLine| {
        line.text.contains(is_bar) && line.text.chars().all(|c| c == ' ' || is_bar(c) || c.is_ascii_alphanumeric())
    };
    let bars = commonest(lines.iter().filter(|line| is_barred(line)).map(|line| bar_columns(line.text)))?;
    let is_row = |&index: &usize| is_barred(&lines[index]) && bar_columns(lines[index].text) == bars;
    let rows: Vec<_> = (0..lines.len()).filter(is_row).collect();
    let unspaced = without_spacers(&rows, lines).and_then(|rows| cells_of_rows(&rows, lines, &bars));
    unspaced.or_else(|| cells_of_rows(&rows, lines, &bars))
}

/// `rows` are indexes into `lines`.
fn cells_of_rows<'a>(rows: &[usize], lines: &[PageLine<'a>], bars: &[usize]) -> Option<Vec<Vec<&'a str>>> {
    let shape = Shape::of_size(rows.len())?;
    let texts: Vec<_> = rows.iter().map(|&index| characters(lines[index].text).collect()).collect();
    let columns = columns(bars, shape, &texts)?;
    let mut cells = vec![Vec::new(); lines.len()];
    for &index in rows {
        cells[index] = pick(lines[index].text, &columns, shape);
    }
    Some(cells)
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
    if !bands.iter().all(is_spaced) {
        return None;
    }
    Some(bands.iter().flat_map(|band| band.iter().step_by(2)).copied().collect())
}

fn pick<'a>(text: &'a str, columns: &[usize], shape: Shape) -> Vec<&'a str> {
    // A number of two digits ends in its cell's column.
    let pitch = columns[1] - columns[0];
    let reach = usize::from(shape.is_large() && pitch > LONGEST_NUMBER);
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
    let inside = if is_framed { bars[0]..bars[boxes] } else { 0..rows.iter().map(|row| row.len()).max()? };
    let width_for_numbers = (LONGEST_NUMBER + 1) * shape.box_width() - 1;
    let has_numbers = shape.is_large() && inner_width >= width_for_numbers;
    let filled: Vec<_> = inside.filter(|&column| ends_a_value(column, rows, has_numbers)).collect();

    let spacings = (1..=WIDEST_PITCH).rev().flat_map(|pitch| (0..WIDEST_PITCH).map(move |margin| (pitch, margin)));
    let fitting = spacings.filter_map(|(pitch, left_margin)| {
        let first_to_last_cell = (shape.box_width() - 1) * pitch + 1;
        let right_margin = inner_width.checked_sub(left_margin + first_to_last_cell)?;
        let mut columns = Vec::new();
        for start in &starts {
            for cell in 0..shape.box_width() {
                columns.push((start + left_margin + cell * pitch).checked_sub(inner_width)?);
            }
        }
        let imbalance = left_margin.abs_diff(right_margin);
        filled.iter().all(|column| columns.contains(column)).then_some((imbalance, columns))
    });
    fitting.min_by_key(|(imbalance, _)| *imbalance).map(|(_, columns)| columns)
}

/// Whether some row's value ends in this screen column. Only where there are numbers can a value take two.
fn ends_a_value(column: usize, rows: &[Vec<&str>], has_numbers: bool) -> bool {
    rows.iter().any(|row| {
        let is_value = |at: usize| row.get(at).is_some_and(|text| text.starts_with(char::is_alphanumeric));
        is_value(column) && !(has_numbers && is_value(column + 1))
    })
}
