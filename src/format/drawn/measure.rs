//! Grids with spaces for blanks and bars between the boxes, whose cells are found by their distance from the bars.

use super::Drawn;
use super::splitting::is_bar;
use crate::board::Shape;
use crate::format::cells::{characters, commonest};

/// The cells of each line; none for a rule or a line without bars.
pub fn cells<'a>(lines: &[Drawn<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let is_row = |line: &&Drawn| {
        line.text.contains(is_bar) && line.text.chars().all(|c| c == ' ' || is_bar(c) || c.is_ascii_alphanumeric())
    };
    let bars_of =
        |line: &Drawn| Vec::from_iter(line.text.chars().enumerate().filter(|(_, c)| is_bar(*c)).map(|(at, _)| at));
    let bars = commonest(lines.iter().filter(is_row).map(bars_of))?;
    let rows: Vec<Option<Vec<&str>>> = lines
        .iter()
        .map(|line| (is_row(&line) && bars_of(line) == bars).then(|| characters(line.text).collect()))
        .collect();
    let shape = Shape::of_size(rows.iter().flatten().count())?;
    let columns = columns(&bars, shape, &rows.iter().flatten().collect::<Vec<_>>())?;
    // A number of two digits ends in its cell's column.
    let reach = usize::from(shape.is_large() && columns[1] - columns[0] > 2);
    let pick = |line: &Drawn<'a>| {
        let offset = |at: usize| line.text.char_indices().nth(at).map_or(line.text.len(), |(offset, _)| offset);
        columns
            .iter()
            .map(|&at| {
                line.text[offset(at.saturating_sub(reach))..offset(at + 1)].trim_matches(|c| c == ' ' || is_bar(c))
            })
            .collect()
    };
    Some(rows.iter().zip(lines).map(|(row, line)| if row.is_some() { pick(line) } else { Vec::new() }).collect())
}

/// The screen column of each cell: evenly spaced in every box, as near its middle as the values allow.
fn columns(bars: &[usize], shape: Shape, rows: &[&Vec<&str>]) -> Option<Vec<usize>> {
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
    let layouts = (1..=5).rev().flat_map(|pitch| (0..5).map(move |margin| (pitch, margin)));
    let fitting = layouts.filter_map(|(pitch, margin): (usize, usize)| {
        let right_margin = inner_width.checked_sub(margin + (shape.box_width() - 1) * pitch + 1)?;
        let cells_of = |start| {
            (0..shape.box_width()).map(move |cell| usize::checked_sub(start + margin + cell * pitch, inner_width))
        };
        let columns: Vec<usize> = starts.iter().flat_map(cells_of).collect::<Option<_>>()?;
        filled.iter().all(|at| columns.contains(at)).then_some((margin.abs_diff(right_margin), columns))
    });
    fitting.min_by_key(|(imbalance, _)| *imbalance).map(|(_, columns)| columns)
}
