//! The grids that a series of like nodes makes: rows of cells, rows as strings, or the cells one after another.

use super::tree::{Node, Siblings};
use super::tree_cell::{CellStatus, TreeCell, place_in_name};
use crate::format::cells::{self, LONE_CANDIDATES, ParsedGrid};
use crate::format::counting::{Fraction, HALF, THREE_QUARTERS, commonest, has_at_least, has_more_than};
use crate::format::error::ReadError;
use crate::format::labels;
use crate::format::line;
use crate::format::words::{self, is_among};
use crate::grid::Shape;
use crate::order::OrderBy;
use crate::prose::counted;

/// A row may have so many cells too many or too few, and still get its message.
const MOST_WRONG_LENGTH: usize = 2;
const LONGEST_ROW: usize = Shape::MAX_SIZE + MOST_WRONG_LENGTH;
/// Fewer rows are not even a broken grid.
const FEWEST_ROWS: usize = 3;

type TreeRow<'a> = Vec<TreeCell<'a>>;

pub struct TreeGrid<'a> {
    pub parsed: Result<ParsedGrid, ReadError>,
    pub line: usize,
    /// A field of some cell that is not understood.
    pub unused: Option<Node<'a>>,
    /// Whether it is so far from a grid that it may be other data.
    pub is_far_off: bool,
}

impl TreeGrid<'_> {
    fn broken(found: String, expected: String, line: usize, is_far_off: bool) -> Self {
        Self { parsed: Err(ReadError::new(found, expected)), line, unused: None, is_far_off }
    }
}

/// What like siblings have in common: `row1` and `row2` are both `row`.
pub fn stem<'a>(node: Node<'a>) -> &'a str {
    let name = node.name();
    let is_a_letter = name.len() == 1 && name.starts_with(|c: char| c.is_ascii_uppercase());
    if is_a_letter || place_in_name(name).is_some() { "" } else { name.trim_end_matches(|c: char| c.is_ascii_digit()) }
}

/// Gives `found` each grid, and tells whether there was any. `name` is what the file calls the series.
/// A document's outermost nodes stand in no list, so they may be rows but not cells.
pub fn read<'a>(series: &Siblings<'a>, name: &str, is_outermost: bool, mut found: impl FnMut(TreeGrid<'a>)) -> bool {
    if !has_at_least(series.clone(), FEWEST_ROWS) {
        return false;
    }
    if !is_outermost && let Some(grid) = flat(series) {
        found(grid);
        return true;
    }
    read_rows(series, name, found)
}

fn sound_share(cells: &[TreeCell]) -> Fraction {
    Fraction::of(cells.iter().filter(|cell| cell.is_sound()).count(), cells.len())
}

/// Whether nearly all are single cells. The few others are then slips, which get a message.
fn are_sound(cells: &[TreeCell]) -> bool {
    sound_share(cells).reaches(THREE_QUARTERS)
}

/// The nodes, in the order of the numbers in their names if they have those, since `c10` may be saved before `c2`.
fn in_order<'a>(nodes: impl Iterator<Item = Node<'a>>) -> Vec<Node<'a>> {
    let mut nodes = Vec::from_iter(nodes);
    nodes.order_by(|&node| node.name()[stem(node).len()..].parse::<usize>().ok());
    nodes
}

fn cells_of<'a>(series: &Siblings<'a>, most: usize) -> Option<TreeRow<'a>> {
    if has_more_than(series.clone(), most) {
        return None;
    }
    let nodes = in_order(series.clone());
    let cells: Vec<_> = nodes.iter().map(|&node| TreeCell::of(node)).collect();
    if !Fraction::of(cells.iter().flatten().count(), cells.len()).reaches(THREE_QUARTERS) {
        return None;
    }
    let slip = |node: Node| TreeCell::plain("a nested list", node.line());
    Some(cells.into_iter().zip(nodes).map(|(cell, node)| cell.unwrap_or(slip(node))).collect())
}

/// The grid whose cells the series lists one after another.
fn flat<'a>(series: &Siblings<'a>) -> Option<TreeGrid<'a>> {
    let cells = cells_of(series, 2 * Shape::LARGEST.cell_count()).filter(|cells| are_sound(cells))?;
    let line = cells[0].line;
    if cells.iter().all(TreeCell::is_placed) {
        return placed(cells);
    }
    match Shape::of_cell_count(cells.len()) {
        Some(shape) => {
            let mut grid = grid(shape, &cells);
            // Sixteen numbers may be anything.
            grid.is_far_off |= grid.parsed.is_err() && (shape == Shape::SMALLEST || !shape.is_common());
            Some(grid)
        }
        None if cells.len() > LONGEST_ROW => {
            let found = format!("this list has {} cells", cells.len());
            Some(TreeGrid::broken(found, "81 cells, or nine lists of nine".into(), line, false))
        }
        None => None,
    }
}

/// Cells that each say where they are. The empty ones may be left out.
fn placed(cells: TreeRow) -> Option<TreeGrid> {
    let places: Vec<_> = cells.iter().filter_map(|cell| cell.row.zip(cell.col)).collect();
    let is_one_row = places.iter().all(|&(row, _)| row == places[0].0);
    let is_one_column = places.iter().all(|&(_, col)| col == places[0].1);
    if is_one_row || is_one_column {
        return None;
    }
    let indexes = || places.iter().flat_map(|&(row, col)| [row, col]);
    let base = if indexes().any(|index| index == 0) { 0 } else { 1 };
    let reach = (indexes().max()? - base).saturating_add(1);
    let highest_value = cells.iter().filter_map(|cell| cell.text.parse().ok()).max().unwrap_or(0);
    let line = cells[0].line;
    let unclear =
        |found: &str| Some(TreeGrid::broken(found.into(), "a row and a column for each cell".into(), line, true));
    let Some(shape) = Shape::of_size(reach.max(highest_value)) else {
        return unclear("the places of these cells do not show the size of the grid");
    };
    if base == 1 && reach < shape.size() {
        return unclear("these cells do not show whether rows and columns count from 0 or from 1");
    }
    let mut all = vec![None; shape.cell_count()];
    for (cell, (row, col)) in cells.into_iter().zip(&places) {
        let index = (row - base) * shape.size() + (col - base);
        if all[index].replace(cell).is_some() {
            return unclear(&format!("two cells are at row {row}, column {col}"));
        }
    }
    let empty = TreeCell::plain("", line);
    let cells: Vec<_> = all.into_iter().map(|cell| cell.unwrap_or(empty)).collect();
    Some(grid(shape, &cells))
}

fn row_of(node: Node) -> Option<TreeRow> {
    if let Some(text) = node.text() {
        return row_of_text(text, node.line());
    }
    if let Some(child) = node.only_child() {
        return row_of(child);
    }
    let is_labels = |series: &Siblings| series.clone().all(|node| node.name() == "label");
    let all_series = node.children().grouped_by(stem).filter(|series| !is_labels(series));
    let longest = all_series.max_by_key(|series| series.clone().take(LONGEST_ROW + 1).count())?;
    if !has_more_than(longest.clone(), 1) {
        // As in `<row number="1">9.5..8.7.</row>`, or `{"cells": [...]}`.
        return node.children().filter_map(row_of).find(|row| row.len() >= Shape::SMALLEST.size() && are_sound(row));
    }
    cells_of(&longest, LONGEST_ROW)
}

fn row_of_text(text: &str, line: usize) -> Option<TreeRow<'_>> {
    let text = text.trim_matches('\n');
    if text.len() < 2 || !(line::is_row(text) || text.trim().is_empty()) {
        return None;
    }
    // In a small grid, the spaces may be blanks, unless something else is.
    let are_spaces_gaps =
        text.contains(['.', '0', '_', '-']) || text.split_whitespace().count() >= Shape::CLASSIC.size();
    let texts = match () {
        _ if text.contains(',') => text.split(',').map(str::trim).collect(),
        _ if are_spaces_gaps => line::cells_in(text),
        _ => Vec::from_iter(cells::characters(text)),
    };
    (texts.len() <= LONGEST_ROW).then(|| texts.into_iter().map(|text| TreeCell::plain(text, line)).collect())
}

fn read_rows<'a>(series: &Siblings<'a>, name: &str, mut found: impl FnMut(TreeGrid<'a>)) -> bool {
    // A heading has no cells, but a row with a slip has many.
    let has_cells = |row: &TreeRow| sound_share(row).reaches(HALF);
    let is_one_grid = !has_more_than(series.clone(), LONGEST_ROW);
    let nodes = || -> Box<dyn Iterator<Item = Node<'a>>> {
        if is_one_grid { Box::new(in_order(series.clone()).into_iter()) } else { Box::new(series.clone()) }
    };
    // They are made afresh for each use, since a long series has too many to hold.
    let rows = || nodes().filter_map(row_of).filter(has_cells);
    // A long series is judged by its start.
    if !is_one_grid && nodes().take(LONGEST_ROW).filter_map(row_of).all(|row| row.len() < Shape::SMALLEST.size()) {
        return false;
    }
    // Making the rows is slow, so they are counted on the way.
    let mut count = 0;
    let Some(width) = commonest(rows().inspect(|_| count += 1).map(|row| row.len())) else { return false };
    let is_mostly_rows = count >= FEWEST_ROWS && Fraction::of(count, series.clone().count()).reaches(HALF);
    // Sixteen cells may be a whole 4x4. Sixteen lists of them are a 16x16, but sixteen strings are not.
    let are_small_puzzles = width == Shape::SMALLEST.cell_count()
        && (count != width || series.clone().all(|node| node.text().is_some()))
        && rows().flatten().all(|cell| cells::is_cell(cell.text, Shape::SMALLEST));
    if !is_mostly_rows || are_small_puzzles {
        return false;
    }
    let is_a_box = |node: Node| node.get("class").and_then(Node::text) == Some("box");
    let inner_lists = if series.clone().all(is_a_box) { InnerLists::Boxes } else { InnerLists::of(name) };
    if is_one_grid && let Some(inner) = without_labels(rows().collect()) {
        return whole_grids(inner.iter().cloned(), count - 1, width - 1, inner_lists, found);
    }
    if let Some(shape) = Shape::of_size(width).or(Shape::of_size(count))
        && let Some(row) = rows().find(|row| row.len() != shape.size())
    {
        let is_far_off = !shape.is_common() || width.abs_diff(shape.size()) > MOST_WRONG_LENGTH;
        let cells = format!("this row has {}", counted(row.len(), "cell"));
        found(TreeGrid::broken(cells, format!("{} cells", shape.size()), row[0].line, is_far_off));
        return true;
    }
    whole_grids(rows(), count, width, inner_lists, found)
}

/// `None` unless the first row and the first column are labels.
fn without_labels<'a>(rows: Vec<TreeRow<'a>>) -> Option<Vec<TreeRow<'a>>> {
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return None;
    }
    let texts_of = |row: &TreeRow<'a>| row.iter().map(|cell| cell.text).collect::<Vec<_>>();
    let texts: Vec<_> = rows.iter().map(texts_of).collect();
    let is_framed = labels::frame(&texts.iter().map(Vec::as_slice).collect::<Vec<_>>());
    is_framed.then(|| rows[1..].iter().map(|row| row[1..].to_vec()).collect())
}

fn whole_grids<'a>(
    rows: impl Iterator<Item = TreeRow<'a>>,
    count: usize,
    width: usize,
    inner_lists: InnerLists,
    mut found: impl FnMut(TreeGrid<'a>),
) -> bool {
    let mut rows = rows.peekable();
    let Some(shape) = Shape::of_size(width) else { return false };
    if !count.is_multiple_of(width) {
        let line = rows.peek().map_or(1, |row| row[0].line);
        let expected = format!("{width} rows of {width} cells");
        let is_far_off = !shape.is_common() && count != Shape::CLASSIC.size();
        found(TreeGrid::broken(format!("this array has {count} rows of {width} cells"), expected, line, is_far_off));
        return true;
    }
    while rows.peek().is_some() {
        let cells: Vec<_> = rows.by_ref().take(width).flatten().collect();
        if cells.iter().all(TreeCell::is_placed)
            && let Some(grid) = placed(cells.clone())
        {
            found(grid);
        } else {
            let in_reading_order: Vec<_> = inner_lists.indexes(shape).map(|index| cells[index]).collect();
            found(grid(shape, &in_reading_order));
        }
    }
    true
}

/// What each inner list holds. They stand in the order of a cell's units.
#[derive(Clone, Copy)]
enum InnerLists {
    Rows,
    Columns,
    Boxes,
}

impl InnerLists {
    fn of(name: &str) -> Self {
        let name = words::normalised(name);
        if is_among(&name, "column columns col cols") {
            Self::Columns
        } else if is_among(&name, "box boxes block blocks subgrid subgrids") {
            Self::Boxes
        } else {
            Self::Rows
        }
    }

    /// Where each cell, in reading order, stands in the file.
    fn indexes(self, shape: Shape) -> impl Iterator<Item = usize> {
        shape.positions().map(move |pos| {
            let unit_kind = self as usize;
            let list = pos.units()[unit_kind].number();
            let within_the_list = shape.slots(pos)[unit_kind];
            list * shape.size() + within_the_list
        })
    }
}

fn grid<'a>(shape: Shape, cells: &[TreeCell<'a>]) -> TreeGrid<'a> {
    let has_marked_givens = cells.iter().any(|cell| cell.mark == Some(CellStatus::Given));
    let is_given = |cell: &TreeCell| cell.mark.map_or(!has_marked_givens, |mark| mark == CellStatus::Given);
    let texts: Vec<_> = cells.iter().map(|cell| if is_given(cell) { cell.text } else { "" }).collect();
    let mut parsed = cells::read(shape, &texts).map_err(|bad| bad.error.at(cells[bad.index].line));
    if cells.iter().any(|cell| cell.has_candidates) {
        parsed = parsed.map(|parsed| parsed.doubted(LONE_CANDIDATES));
    }
    let is_a_rule = |node: &Node| node.meaning() == words::FieldMeaning::Rule;
    let unused = || cells.iter().filter_map(|cell| cell.unused);
    // A list of records has fields that pass for a cell's, but no givens.
    let has_nothing = parsed.as_ref().is_ok_and(|parsed| parsed.board.is_empty());
    if has_nothing
        && let Some(field) = unused().next()
        && !is_a_rule(&field)
    {
        let found = format!("these cells have `{}`, but no value", field.name());
        return TreeGrid::broken(found, "a field such as `value` or `digit`".into(), field.line(), true);
    }
    // As in a table of indexes.
    let too_high = texts.iter().filter(|text| text.parse::<usize>().is_ok_and(|number| number > shape.size())).count();
    let is_far_off = parsed.is_err() && (!shape.is_common() || Fraction::of(too_high, texts.len()).exceeds(HALF));
    TreeGrid { parsed, line: cells[0].line, unused: unused().find(is_a_rule).or(unused().next()), is_far_off }
}
