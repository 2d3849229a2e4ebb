//! From cut lines to grids: dropping dividers, headings, labels and margins, or saying why that cannot be done.

use crate::board::Sudoku;
use crate::format::cells::{self, ParsedGrid};
use crate::format::counting::commonest;
use crate::format::error::ReadError;
use crate::format::labels::{self, are_labels};
use crate::format::line::{PageLine, only_stretch};
use crate::grid::Shape;
use crate::prose::counted;

/// A row may have a label at each end.
const MOST_LABELS: usize = 2;
/// And where a cell can be nothing at all, margins too.
const MOST_LABELS_AND_MARGINS: usize = 4;

/// What a line was cut into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineParts {
    /// Each may be empty.
    Fields,
    Tokens,
    Characters,
}

pub struct TableGrids {
    /// Each with its first line.
    pub grids: Vec<(ParsedGrid, usize)>,
    /// Lines with letters or digits that belong to no grid.
    pub skipped: Vec<usize>,
}

#[derive(Clone)]
struct TableRow<'a> {
    source: PageLine<'a>,
    cells: Vec<&'a str>,
}

pub struct Table<'a> {
    cut: LineParts,
    /// The usual number of cells in a line.
    width: usize,
    /// The lines with values, and the empty rows; not the dividers.
    rows: Vec<TableRow<'a>>,
}

/// How nearly a table is a grid, and why it is none.
pub struct GridFit {
    pub sound_rows: usize,
    pub error: Option<ReadError>,
}

impl TableRow<'_> {
    fn number(&self) -> usize {
        self.source.line.number
    }

    fn has_values(&self) -> bool {
        self.source.has_values()
    }

    fn is_heading(&self) -> bool {
        let labels = || self.cells.iter().copied().filter(|text| text.contains(|c: char| c.is_ascii_alphanumeric()));
        are_labels(labels()) || are_labels(labels().skip(1)) || are_labels(self.source.text.split_whitespace())
    }
}

/// The mark that most often stands for an empty cell. A long one is a piece of a frame.
fn usual_blank<'a: 'r, 'r>(rows: impl Iterator<Item = &'r TableRow<'a>>) -> Option<&'a str> {
    const LONGEST_BLANK: usize = 2;
    let is_mark =
        |text: &&str| !text.contains(|c: char| c.is_ascii_alphanumeric()) && text.chars().count() <= LONGEST_BLANK;
    commonest(rows.flat_map(|row| row.cells.iter().copied()).filter(is_mark))
}

impl<'a> Table<'a> {
    /// `cells` has the cells of each of the lines.
    pub fn new(lines: &[PageLine<'a>], cells: Vec<Vec<&'a str>>, cut: LineParts) -> Option<Self> {
        let mut rows: Vec<_> = lines.iter().zip(cells).map(|(&source, cells)| TableRow { source, cells }).collect();
        rows.retain(|row| !row.source.is_divider());
        let has_values = rows.iter().any(TableRow::has_values);
        let typical = || rows.iter().filter(|row| row.has_values() == has_values);
        let width = commonest(typical().map(|row| row.cells.len()))?;
        if !(Shape::SMALLEST.size()..=Shape::MAX_SIZE + MOST_LABELS_AND_MARGINS).contains(&width) {
            return None;
        }
        if rows.iter().any(|row| !row.has_values()) {
            // If the rows with values are all full, only the empty rows show what the blank is.
            let blank =
                usual_blank(typical()).or_else(|| usual_blank(rows.iter().filter(|row| row.cells.len() == width)));
            let is_an_empty_row = |row: &TableRow| {
                // A row within a block comment starts with a star.
                let cells = row.cells.strip_prefix(&["*"]).unwrap_or(&row.cells);
                row.cells.len() == width && cells.iter().all(|&text| Some(text) == blank || text.is_empty())
            };
            rows.retain(|row| row.has_values() || is_an_empty_row(row));
        }
        Some(Self { cut, width, rows })
    }

    /// The grids, if the table is nothing else. `is_wanted` says which shapes to try.
    pub fn read(&self, is_wanted: impl Fn(Shape) -> bool) -> Option<TableGrids> {
        self.shapes().filter(|&shape| is_wanted(shape)).find_map(|shape| self.grids(shape).ok())
    }

    /// The shapes that rows of this width can be, allowing for labels and margins: the common ones first.
    fn shapes(&self) -> impl Iterator<Item = Shape> {
        let spare = if self.cut == LineParts::Fields { MOST_LABELS_AND_MARGINS } else { MOST_LABELS };
        let fitting = (self.width.saturating_sub(spare)..=self.width).rev().filter_map(Shape::of_size);
        fitting.clone().filter(|shape| shape.is_common()).chain(fitting.filter(|shape| !shape.is_common()))
    }

    /// How well it fits each shape that it is near to.
    pub fn fits(&self) -> impl Iterator<Item = GridFit> {
        self.shapes().filter(|&shape| self.is_near(shape)).map(|shape| self.fit(shape))
    }

    fn is_near(&self, shape: Shape) -> bool {
        const MOST_ROWS_AMISS: usize = 4;
        const MOST_ROWS_AMISS_IF_UNCOMMON: usize = 1;
        let has_its_width = self.width == shape.size();
        let rows_amiss = self.rows.len().abs_diff(shape.size());
        if shape.is_common() {
            has_its_width || rows_amiss <= MOST_ROWS_AMISS
        } else {
            has_its_width && rows_amiss <= MOST_ROWS_AMISS_IF_UNCOMMON
        }
    }

    fn fit(&self, shape: Shape) -> GridFit {
        let is_sound = |row: &&TableRow| {
            row.has_values() && row.cells.len() == self.width && row.cells.iter().all(|c| cells::is_cell(c, shape))
        };
        let sound_rows = self.rows.iter().filter(is_sound).count();
        // A lone row with a mark for each cell is a piece of a grid, where a lone run of digits may be a number.
        let is_a_piece = self.width >= Shape::CLASSIC.size()
            && self.cut != LineParts::Characters
            && self.rows.first().is_some_and(|row| !row.is_heading());
        let is_meant_as_a_grid = sound_rows > 1 || is_a_piece;
        GridFit { sound_rows, error: if is_meant_as_a_grid { self.grids(shape).err() } else { None } }
    }

    /// A row of 1 to 9 at the top is a heading only if there are labels beside it, or the grid is whole without it.
    fn grids(&self, shape: Shape) -> Result<TableGrids, ReadError> {
        let valued = || (0..self.rows.len()).filter(|&index| self.rows[index].has_values());
        let heading = |index: Option<usize>| index.filter(|&index| self.rows[index].is_heading());
        let top = heading(valued().next());
        let bottom = heading(valued().next_back()).filter(|&bottom| Some(bottom) != top);
        let start = top.map_or(0, |top| top + 1);
        let without_headings = || match (self.grids_in(&self.rows[start..], shape), bottom) {
            (Err(_), Some(bottom)) => self.grids_in(&self.rows[start..bottom], shape),
            (result, _) => result,
        };
        if top.is_some() && labels::frame(&valued().map(|index| &self.rows[index].cells[..]).collect::<Vec<_>>()) {
            let columns = self.width - 1;
            if columns < shape.size() {
                let found = format!("this grid has {} beside its labels", counted(columns, "column"));
                return Err(ReadError::new(found, format!("{} columns", shape.size())).at(self.rows[start].number()));
            }
            return without_headings();
        }
        match self.grids_in(&self.rows, shape) {
            // With just a grid's rows under the heading, the fault is in those.
            Err(_) if top.is_some() && self.rows.len() - start == shape.size() => without_headings(),
            Err(error) if top.or(bottom).is_some() => without_headings().or(Err(error)),
            result => result,
        }
    }

    /// A row of another length may stand between two grids, as a stray, but not within one.
    fn grids_in(&self, all: &[TableRow<'a>], shape: Shape) -> Result<TableGrids, ReadError> {
        const MOST_STRAYS: usize = 2;
        let size = shape.size();
        let mut rows = Vec::new();
        let mut strays = Vec::new();
        for row in all {
            if row.cells.len() == self.width {
                rows.push(row);
            } else if rows.len().is_multiple_of(size) {
                strays.push(row);
            } else {
                return Err(self.uneven(row));
            }
        }
        let whole = without_spare_rows(&rows, shape).filter(|rows| strays.len() <= MOST_STRAYS + rows.len() / 2);
        let Some(whole) = whole else { return Err(self.why_not_whole(&rows, &strays, size)) };
        let mut grids = Vec::new();
        for grid in whole.chunks(size) {
            grids.push((self.read_grid(grid, shape)?, grid[0].number()));
        }
        let is_telling = |row: &&TableRow| !row.is_heading() && row.has_values();
        let skipped = strays.into_iter().filter(is_telling).map(TableRow::number).collect();
        Ok(TableGrids { grids, skipped })
    }

    /// A stray of nearly the right length is likelier to be at fault than the number of rows.
    fn why_not_whole(&self, rows: &[&TableRow], strays: &[&TableRow], size: usize) -> ReadError {
        let is_a_slip = |row: &TableRow| row.cells.len().abs_diff(self.width) <= MOST_LABELS && !row.is_heading();
        if let Some(row) = strays.iter().find(|row| is_a_slip(row)) {
            return self.uneven(row);
        }
        let found = format!("this grid has {}", counted(rows.len(), "row"));
        let line = rows.first().or(strays.first()).map_or(1, |row| row.number());
        ReadError::new(found, format!("{size} rows of {size} cells")).at(line)
    }

    fn uneven(&self, row: &TableRow) -> ReadError {
        let found = format!("this row has {} cells", row.cells.len());
        ReadError::new(found, format!("{} cells, as in the other rows", self.width)).at(row.number())
    }

    fn read_grid(&self, grid: &[&TableRow], shape: Shape) -> Result<ParsedGrid, ReadError> {
        let size = shape.size();
        let Some(start) = self.first_column(grid, size) else {
            let found = format!("these rows have {} cells", self.width);
            return Err(ReadError::new(
                found,
                format!("{size} cells, with nothing beside them but labels that count up"),
            )
            .at(grid[0].number()));
        };
        if labels::frame(&grid.iter().map(|row| &row.cells[start..start + size]).collect::<Vec<_>>()) {
            return Err(ReadError::new(
                "these look like the labels of rows or columns, and not like cells",
                "the rows of a grid",
            )
            .at(grid[0].number()));
        }
        let texts: Vec<_> = grid.iter().flat_map(|row| &row.cells[start..start + size]).copied().collect();
        let parsed = cells::read(shape, &texts).map_err(|bad| bad.error.at(grid[bad.index / size].number()))?;
        Ok(match label_doubt(&texts, &parsed.board) {
            Some(doubt) => parsed.doubted(doubt),
            None => parsed,
        })
    }

    /// Where the cells start, if all that lies beside them is labels, empty margins or the stars of a block comment.
    fn first_column(&self, grid: &[&TableRow], size: usize) -> Option<usize> {
        let column = |index: usize| grid.iter().map(move |row| row.cells[index]);
        let is_label = |index| are_labels(column(index));
        let is_stars = |index| index == 0 && column(index).all(|text| text == "*");
        let is_spare = |index| is_label(index) || column(index).all(str::is_empty) || is_stars(index);
        let leaves_only_spares = |start: &usize| (0..*start).chain(start + size..self.width).all(is_spare);
        let starts: Vec<_> = (0..=self.width - size).filter(leaves_only_spares).collect();
        match starts[..] {
            [only] => Some(only),
            _ => starts.into_iter().find(|&start| start > 0 && is_label(start - 1)),
        }
    }
}

/// A puzzle may begin 1, 2, 3. If it also clashes, it is more likely a labelled table with a line missing.
fn label_doubt(texts: &[&str], board: &Sudoku) -> Option<&'static str> {
    let size = board.shape().size();
    let doubt = if are_labels(texts.iter().copied().step_by(size)) {
        "the first column looks like labels, but is taken as givens: a column may be missing"
    } else if are_labels(texts[..size].iter().copied()) {
        "the first row looks like labels, but is taken as givens: a row may be missing"
    } else {
        return None;
    };
    (!board.clashes().is_empty()).then_some(doubt)
}

/// Drops the rows without values that are dividers or margins, if there is just one way that leaves whole grids.
fn without_spare_rows<'r, 'a>(rows: &[&'r TableRow<'a>], shape: Shape) -> Option<Vec<&'r TableRow<'a>>> {
    let size = shape.size();
    let valued: Vec<_> = rows.iter().copied().filter(|row| row.has_values()).collect();
    let alternate = rows.windows(2).all(|pair| pair[0].has_values() != pair[1].has_values());
    let is_double_spaced = alternate && rows.len() == 2 * size;
    if rows.len().is_multiple_of(size) && !is_double_spaced {
        return (!rows.is_empty()).then(|| rows.to_vec());
    }
    if !valued.is_empty() && valued.len().is_multiple_of(size) {
        return Some(valued);
    }
    let without_margins = || Some(only_stretch(rows, size, |row| row.has_values())?.to_vec());
    without_dividers(rows, shape).or_else(without_margins)
}

/// Where the blank is a dash, only its place tells a divider from an empty row.
fn without_dividers<'r, 'a>(rows: &[&'r TableRow<'a>], shape: Shape) -> Option<Vec<&'r TableRow<'a>>> {
    let period = shape.box_height() + 1;
    let bands = shape.size() / shape.box_height();
    let first_divider = match rows.len().checked_sub(shape.size())? {
        between_the_bands if between_the_bands == bands - 1 => shape.box_height(),
        round_the_bands if round_the_bands == bands + 1 => 0,
        _ => return None,
    };
    let mut dividers = rows.iter().skip(first_divider).step_by(period);
    if !dividers.all(|row| !row.has_values() && !row.cells[0].is_empty()) {
        return None;
    }
    let kept = (0..rows.len()).filter(|index| index % period != first_divider);
    Some(kept.map(|index| rows[index]).collect())
}
