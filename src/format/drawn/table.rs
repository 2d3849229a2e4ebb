//! From cut lines to grids: dropping rules, headings, labels and margins, or saying why that cannot be done.

use super::Drawn;
use super::splitting::Splitting;
use crate::board::Shape;
use crate::format::cells::{self, Reading, commonest};
use crate::format::{Entry, Line, ReadError, lines};
use crate::prose::counted;

const SAMPLE: usize = 100;

pub struct Grids<'a> {
    pub grids: Vec<(Reading, Line<'a>)>,
    /// Lines full of digits that belong to no grid.
    pub skipped: Vec<Line<'a>>,
}

#[derive(Clone)]
struct Row<'a> {
    drawn: Drawn<'a>,
    cells: Vec<&'a str>,
}

struct Table<'a> {
    splitting: Splitting,
    /// The usual number of cells in a line.
    width: usize,
    /// The lines with values, and the empty rows; not the rules.
    rows: Vec<Row<'a>>,
}

pub fn read<'a>(lines: &[Drawn<'a>]) -> Option<Grids<'a>> {
    if lines.len() < Shape::SMALLEST.size() {
        return None;
    }
    tables(lines).find_map(|table| table.shapes().find_map(|shape| table.grids(shape).ok()))
}

/// The message for lines that [`read`] refused: an error if they were meant as a grid, else perhaps a warning.
pub fn diagnose(lines: &[Drawn]) -> Option<Entry> {
    let valued: Vec<Line> = lines.iter().filter(|line| line.has_values).map(|line| line.line).collect();
    let (size, mut best) = (Shape::CLASSIC.size(), (0, None));
    for table in tables(lines) {
        for shape in table.shapes() {
            let fits =
                |row: &&Row| row.cells.len() == table.width && row.cells.iter().all(|text| cells::is_cell(text, shape));
            let sound = table.rows.iter().filter(|row| row.drawn.has_values).filter(fits).count();
            if sound > best.0 && (table.width == shape.size() || table.rows.len().abs_diff(shape.size()) <= 4) {
                // A lone row with a mark for each cell is a piece of a grid, where a lone run of digits may be a number.
                let is_piece = table.width >= size
                    && !matches!(table.splitting, Splitting::Characters { .. })
                    && !table.rows[0].is_heading();
                best = (sound, table.grids(shape).err().filter(|_| sound > 1 || is_piece));
            }
        }
    }
    let has_letters = valued.iter().any(|line| line.text.contains(char::is_alphabetic));
    match best {
        (sound, Some(error)) if sound * 3 >= valued.len() * 2 => Some(Entry::Invalid(error)),
        _ if valued.len() > size / 2 && !has_letters => {
            let width = |line: &Line| line.text.trim_end().chars().count();
            let wide: Vec<Line> = valued.iter().copied().filter(|line| width(line) > size).collect();
            let (line, found) = match wide[..] {
                [] => (valued[0], format!("this grid has {} lines that are not empty", valued.len())),
                [line] | [line, _] => (line, format!("this row has {} characters", width(&line))),
                _ => (valued[0], "these lines do not split into rows of equal cells".into()),
            };
            Some(Entry::Invalid(ReadError::new(found, format!("{size} lines of {size} cells")).at(line)))
        }
        _ => valued.into_iter().find(is_full_of_digits).map(lines::skipped),
    }
}

fn is_full_of_digits(line: &Line) -> bool {
    line.text.bytes().filter(u8::is_ascii_digit).count() >= 5
}

fn tables<'a>(lines: &[Drawn<'a>]) -> impl Iterator<Item = Table<'a>> {
    // A long paragraph is cut up only in the ways that suit its start.
    let suits = |splitting: &Splitting| {
        let sample = lines.get(..SAMPLE).map(|sample| splitting.apply(sample).unwrap_or_default());
        sample.is_none_or(|rows| {
            rows.iter().any(|cells| (0..=2).any(|spare| Shape::of_size(cells.len().saturating_sub(spare)).is_some()))
        })
    };
    Splitting::ALL.into_iter().filter(suits).filter_map(move |splitting| {
        let mut rows: Vec<Row> =
            lines.iter().zip(splitting.apply(lines)?).map(|(&drawn, cells)| Row { drawn, cells }).collect();
        let has_values = rows.iter().any(|row| row.drawn.has_values);
        let typical = || rows.iter().filter(|row| row.drawn.has_values == has_values);
        let width = commonest(typical().map(|row| row.cells.len()))?;
        let is_mark = |text: &&str| !text.contains(|c: char| c.is_ascii_alphanumeric());
        let blank_in = |rows: &mut dyn Iterator<Item = &Row<'a>>| {
            commonest(rows.flat_map(|row| row.cells.iter().copied()).filter(is_mark))
        };
        // If the rows with values are all full, only the empty rows show what the blank is.
        let blank =
            blank_in(&mut typical()).or_else(|| blank_in(&mut rows.iter().filter(|row| row.cells.len() == width)));
        // Editors strip trailing tabs as they do spaces.
        let widest = rows.iter().map(|row| row.cells.len()).max()?;
        if splitting == Splitting::Fields('\t')
            && widest == rows.len()
            && !lines.iter().any(|line| line.text.ends_with('\t'))
            && blank == Some("")
        {
            rows.iter_mut().for_each(|row| row.cells.resize(widest, ""));
            return Some(Table { splitting, width: widest, rows });
        }
        let is_empty_row = |row: &Row| {
            row.cells.len() == width
                && row
                    .cells
                    .iter()
                    .skip(usize::from(row.cells[..].first() == Some(&"*")))
                    .all(|&text| Some(text) == blank || text.is_empty())
        };
        rows.retain(|row| row.drawn.has_values || is_empty_row(row));
        Some(Table { splitting, width, rows })
    })
}

/// Whether the texts count up as labels do: `1 2 3`, `0 1 2`, `c1 c2 c3` or `A B C`, with or without an `I`.
fn are_labels<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let value = |text: &str| {
        let text = text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let letter = |c: char| 10 + c.to_ascii_uppercase() as usize - 'A' as usize;
        let number = text.trim_start_matches(char::is_alphabetic).parse().ok();
        number.or_else(|| text.parse().ok().filter(char::is_ascii_alphabetic).map(letter))
    };
    let follows = |pair: &[usize]| pair[1].checked_sub(pair[0]) == Some(1) || pair == [17, 19];
    texts.map(value).collect::<Option<Vec<usize>>>().is_some_and(|values| {
        values.len() >= Shape::SMALLEST.size() && matches!(values[0], 0 | 1 | 10) && values.windows(2).all(follows)
    })
}

impl<'a> Row<'a> {
    fn is_heading(&self) -> bool {
        let labels = || self.cells.iter().copied().filter(|text| text.contains(|c: char| c.is_ascii_alphanumeric()));
        are_labels(labels()) || are_labels(labels().skip(1)) || are_labels(self.drawn.text.split_whitespace())
    }
}

impl<'a> Table<'a> {
    /// The shapes that rows of this width can be, allowing for labels and margins.
    fn shapes(&self) -> impl Iterator<Item = Shape> {
        let spare = if self.splitting.has_margins() { 4 } else { 2 };
        Shape::ALL.into_iter().rev().filter(move |shape| (shape.size()..=shape.size() + spare).contains(&self.width))
    }

    /// A row of 1 to 9 at the top is a heading only if the grid is whole without it.
    fn grids(&self, shape: Shape) -> Result<Grids<'a>, ReadError> {
        self.grids_in(self.rows.clone(), shape).or_else(|error| {
            let valued = || (0..self.rows.len()).filter(|&index| self.rows[index].drawn.has_values);
            let heading = |index: Option<usize>| index.filter(|&index| self.rows[index].is_heading());
            let (top, bottom) = (heading(valued().next()), heading(valued().next_back()));
            let without = |top: Option<usize>, bottom: Option<usize>| {
                let rows = self.rows.get(top.map_or(0, |top| top + 1)..bottom.unwrap_or(self.rows.len()))?;
                (rows.len() < self.rows.len()).then(|| self.grids_in(rows.to_vec(), shape).ok()).flatten()
            };
            without(top, None).or_else(|| without(top, bottom)).ok_or(error)
        })
    }

    fn grids_in(&self, all: Vec<Row<'a>>, shape: Shape) -> Result<Grids<'a>, ReadError> {
        let size = shape.size();
        let (mut rows, mut strays) = (Vec::new(), Vec::new());
        let uneven = |row: &Row| {
            let found = format!("this row has {} cells", row.cells.len());
            ReadError::new(found, format!("{} cells, as in the other rows", self.width)).at(row.drawn.line)
        };
        for row in all {
            match row.cells.len() == self.width {
                true => rows.push(row),
                false if rows.len().is_multiple_of(size) => strays.push(row),
                false => return Err(uneven(&row)),
            }
        }
        let (count, first) = (rows.len(), rows.first().or(strays.first()).map(|row| row.drawn.line));
        let Some(rows) = without_spare_rows(rows, shape).filter(|rows| strays.len() <= 2 + rows.len() / 2) else {
            let error = ReadError::new(
                format!("this grid has {}", counted(count, "row")),
                format!("{size} rows of {size} cells"),
            );
            let culprit = strays.iter().find(|row| row.cells.len().abs_diff(self.width) <= 2 && !row.is_heading());
            return Err(culprit.map(uneven).or(first.map(|line| error.clone().at(line))).unwrap_or(error));
        };
        let read = |grid: &[Row<'a>]| {
            let line = grid[0].drawn.line;
            let wide =
                || ReadError::new(format!("these rows have {} cells", self.width), format!("{size} cells")).at(line);
            let start = self.first_column(grid, size).ok_or_else(wide)?;
            let texts: Vec<&str> = grid.iter().flat_map(|row| &row.cells[start..start + size]).copied().collect();
            cells::read(shape, &texts)
                .map(|reading| (reading, line))
                .map_err(|bad| bad.error.at(grid[bad.index / size].drawn.line))
        };
        let skipped = strays.iter().filter(|row| !row.is_heading()).map(|row| row.drawn.line).filter(is_full_of_digits);
        Ok(Grids { grids: rows.chunks(size).map(read).collect::<Result<_, _>>()?, skipped: skipped.collect() })
    }

    /// Where the cells start, if all that lies beside them is labels, empty margins or the stars of a block comment.
    fn first_column(&self, grid: &[Row], size: usize) -> Option<usize> {
        let column = |index: usize| grid.iter().map(move |row| row.cells[index]);
        let is_label = |index| are_labels(column(index));
        let is_spare = |index| {
            is_label(index) || column(index).all(str::is_empty) || (index == 0 && column(index).all(|text| text == "*"))
        };
        let starts: Vec<usize> =
            (0..=self.width - size).filter(|start| (0..*start).chain(start + size..self.width).all(is_spare)).collect();
        match starts[..] {
            [only] => Some(only),
            _ => starts.into_iter().find(|&start| start > 0 && is_label(start - 1)),
        }
    }
}

/// Drops the rows without values that are rules or margins, if there is just one way that leaves whole grids.
fn without_spare_rows(mut rows: Vec<Row>, shape: Shape) -> Option<Vec<Row>> {
    let (size, count) = (shape.size(), rows.len());
    let valued = rows.iter().filter(|row| row.drawn.has_values).count();
    if count.is_multiple_of(size) && (valued, count) != (size, 2 * size) {
        return (count > 0).then_some(rows);
    }
    if valued > 0 && valued.is_multiple_of(size) {
        rows.retain(|row| row.drawn.has_values);
        return Some(rows);
    }
    let period = shape.box_height() + 1;
    let bands = size / shape.box_height();
    for (lines, phase) in [(size + bands - 1, period - 1), (size + bands + 1, 0)] {
        if count == lines
            && rows.iter().skip(phase).step_by(period).all(|row| !row.drawn.has_values && !row.cells[0].is_empty())
        {
            return Some(
                rows.into_iter().enumerate().filter(|(index, _)| index % period != phase).map(|(_, row)| row).collect(),
            );
        }
    }
    let (first, last) =
        (rows.iter().position(|row| row.drawn.has_values)?, rows.iter().rposition(|row| row.drawn.has_values)?);
    let (earliest, latest) = ((last + 1).saturating_sub(size), first.min(count.checked_sub(size)?));
    (earliest == latest).then(|| rows[earliest..earliest + size].to_vec())
}
