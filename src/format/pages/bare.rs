//! Grids with a character for each cell and nothing else: the native `.su`, and the same under a title.

use std::collections::HashSet;

use crate::board::Sudoku;
use crate::format::cells::{self, ParsedGrid};
use crate::format::counting::{Fraction, HALF};
use crate::format::line::{EMPTY_COMMENT, Line, PageLine, cells_in, only_stretch};
use crate::format::results::ReadResults;
use crate::grid::{Shape, Symbols};
use crate::prose::list;
use crate::puzzle::Metadata;

/// One or two letters among other blanks are more likely a misread `1` or `8`.
const MOST_STRAY_LETTERS: usize = 2;
/// So many cells may be lost from the end of every row of a 9x9, where spaces are its blanks.
const MOST_STRIPPED: usize = 2;

/// The distance from one cell to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CellSpacing {
    Packed = 1,
    Spaced = 2,
}

/// A boxed 4x4, or two plain ones, can happen to fill nine lines of nine characters. Their rows give them away.
pub fn may_be_one(lines: &[Line]) -> bool {
    let rows = lines.iter().filter(|line| PageLine::new(**line).has_values()).map(|line| cells_in(line.text));
    let are_rows_of = |shape: &Shape| {
        let is_a_row =
            |row: Vec<&str>| row.len() == shape.size() && row.iter().all(|cell| cells::is_cell(cell, *shape));
        lines.iter().filter(|line| !line.is_empty()).count() > shape.size() && rows.clone().all(is_a_row)
    };
    let is_framed = lines.iter().any(|line| PageLine::new(*line).is_divider());
    let has_a_high_digit = lines.iter().any(|line| line.text.contains(['7', '8', '9']));
    let is_fenced = lines.iter().any(|line| line.text.starts_with("```"));
    let is_smaller = (is_framed && !has_a_high_digit) || Shape::COMMON[..2].iter().any(are_rows_of);
    !is_fenced && (has_spaces(lines) || rows.clone().next().is_none() || !is_smaller)
}

/// Reads a text that is one bare grid.
pub fn read_document(lines: &[Line]) -> Option<ReadResults> {
    possible_rows(lines).into_iter().find_map(|(shape, rows)| {
        let fills_the_width = rows.len() == lines.len() || shape == Shape::CLASSIC || widest(&rows) >= shape.size();
        let parsed = read_rows(shape, &rows, CellSpacing::Packed)?;
        if !fills_the_width || has_words(&rows) {
            return None;
        }
        let mut results = ReadResults::default();
        if let Some((remark, line)) = padding_doubt(&rows, lines.len()).or_else(|| letter_doubt(&rows)) {
            results.warn(remark, line);
        }
        results.add(Ok(parsed), rows[0].number, &Metadata::default());
        Some(results)
    })
}

/// Each way to take some of the lines as a grid's rows, the likeliest first.
fn possible_rows<'a>(lines: &[Line<'a>]) -> Vec<(Shape, Vec<Line<'a>>)> {
    let uncommon_shape = |rows: &[Line]| Shape::of_size(rows.len()).filter(|shape| !shape.is_common());
    let mut ways = Vec::new();

    let filled: Vec<_> = lines.iter().copied().filter(|line| !line.is_empty() && line.text != EMPTY_COMMENT).collect();
    let is_a_square = filled.iter().all(|line| line.text.trim().chars().count() == filled.len());
    if is_a_square && !has_spaces(&filled) {
        ways.extend(uncommon_shape(&filled).map(|shape| (shape, filled)));
    }
    // The line count decides first; only then may some empty lines be no rows.
    if let Some(shape) = Shape::of_size(lines.len()).filter(|shape| shape.is_common()) {
        ways.push((shape, lines.to_vec()));
    }
    for shape in Shape::COMMON.into_iter().rev() {
        ways.extend(rows_among(lines, shape.size()).map(|rows| (shape, rows)));
    }
    let is_a_square_with_its_spaces = lines.iter().all(|line| line.text.chars().count() == lines.len());
    if is_a_square_with_its_spaces {
        ways.extend(uncommon_shape(lines).map(|shape| (shape, lines.to_vec())));
    }
    ways
}

pub struct GridBlock {
    /// Each with its first line.
    pub grids: Vec<(ParsedGrid, usize)>,
    pub lines_taken: usize,
}

/// Reads the grids, with spaces for blanks, that fill the lines between two titles. It leaves those that start within
/// the last `reserve` lines.
pub fn read_block(lines: &[Line], reserve: usize) -> Option<GridBlock> {
    if !lines.iter().flat_map(|line| line.text.chars()).all(|c| c.is_whitespace() || c.is_ascii_alphanumeric()) {
        return None;
    }
    let mut attempts =
        Shape::COMMON.into_iter().flat_map(|shape| [(shape, CellSpacing::Packed), (shape, CellSpacing::Spaced)]);
    attempts.find_map(|(shape, pitch)| {
        let (grids, lines_taken) = match rows_among(lines, shape.size()) {
            Some(rows) => (vec![rows], lines.len()),
            None => split(lines, shape.size(), reserve)?,
        };
        // Nothing but its width tells such a grid from a list of numbers.
        let stripped = if shape == Shape::CLASSIC && pitch == CellSpacing::Packed { MOST_STRIPPED } else { 0 };
        let mut block = GridBlock { grids: Vec::new(), lines_taken };
        for rows in grids {
            if widest(&rows) + stripped < span(shape, pitch) || !has_spaces(&rows) {
                return None;
            }
            block.grids.push((read_rows(shape, &rows, pitch)?, rows[0].number));
        }
        Some(block)
    })
}

/// The characters from a row's first cell to its last.
fn span(shape: Shape, pitch: CellSpacing) -> usize {
    (shape.size() - 1) * pitch as usize + 1
}

fn widest(rows: &[Line]) -> usize {
    rows.iter().map(Line::width).max().unwrap_or(0)
}

fn indent(rows: &[Line]) -> usize {
    let of = |line: &Line| line.text.chars().take_while(|c| c.is_whitespace()).count();
    rows.iter().filter(|line| !line.is_empty()).map(of).min().unwrap_or(0)
}

/// Whether spaces stand for the blanks, so that an empty line can be a row.
fn has_spaces(rows: &[Line]) -> bool {
    let is_a_visible_blank = |c: char| c == '0' || !(c.is_whitespace() || c.is_ascii_alphanumeric());
    !rows.iter().any(|line| line.text.contains(is_a_visible_blank)) && rows.iter().any(|line| line.text.contains(' '))
}

/// Which of the lines are the grid's rows, if there is just one way to tell.
fn rows_among<'a>(lines: &[Line<'a>], size: usize) -> Option<Vec<Line<'a>>> {
    let keeping = |keep: fn(&Line) -> bool| {
        Some(lines.iter().copied().filter(keep).collect::<Vec<_>>()).filter(|rows| rows.len() == size)
    };
    if let Some(rows) = keeping(|line| !line.is_empty()).or_else(|| keeping(|line| !line.text.is_empty())) {
        return Some(rows);
    }
    let rows = only_stretch(lines, size, |line| !line.is_empty())?;
    has_spaces(lines).then(|| rows.to_vec())
}

/// Grids that each start with a filled row and are followed by an empty line, and how many lines they take.
fn split<'a>(lines: &[Line<'a>], size: usize, reserve: usize) -> Option<(Vec<Vec<Line<'a>>>, usize)> {
    let mut grids = Vec::new();
    let mut rest = lines;
    while rest.len() > reserve {
        if rest[0].is_empty() {
            rest = &rest[1..];
            continue;
        }
        let (rows, after) = rest.split_at_checked(size)?;
        if rows[size - 1].is_empty() || !after.first().is_none_or(Line::is_empty) {
            return None;
        }
        grids.push(rows.to_vec());
        rest = after;
    }
    (!grids.is_empty()).then_some((grids, lines.len() - rest.len()))
}

/// `Grid 01` over eight rows is a title and a missing row, and a shopping list is no puzzle at all.
fn has_words(rows: &[Line]) -> bool {
    const FEWEST_LETTERS: usize = 3;
    let letters = |line: &Line| line.text.chars().filter(|c| c.is_alphabetic()).collect::<HashSet<_>>().len();
    let is_words = |row: &Line| letters(row) >= FEWEST_LETTERS && (row.width() != rows.len() || row.text.contains(' '));
    let is_titled = is_words(&rows[0]) && rows[1..].iter().all(|row| letters(row) == 0);
    let is_prose = Fraction::of(rows.iter().filter(|row| is_words(row)).count(), rows.len()).exceeds(HALF);
    is_titled || (is_prose && rows.len() <= Shape::CLASSIC.size())
}

fn read_rows(shape: Shape, rows: &[Line], pitch: CellSpacing) -> Option<ParsedGrid> {
    let texts = cell_texts(shape, rows, pitch)?;
    let marks: HashSet<&str> = texts.iter().copied().filter(|text| *text != " ").collect();
    let span = span(shape, pitch);
    if shape.is_large() || !shape.is_common() {
        // These sizes must have one blank throughout, or much else would pass for them.
        let blanks = marks.iter().filter(|text| !text.starts_with(|c: char| c.is_ascii_alphanumeric())).count();
        let has_letters = marks.iter().any(|text| text.starts_with(|c: char| c.is_ascii_alphabetic()));
        let reaches_the_last_box = widest(rows) + shape.box_width() > span;
        let may_have_spaces = blanks == 0 && has_letters == shape.is_large() && reaches_the_last_box;
        if blanks > 1 || (texts.contains(&" ") && !may_have_spaces) {
            return None;
        }
        return cells::read(shape, &texts).ok();
    }
    let counted_from_zero = || cells::read(shape, &texts).ok().filter(|parsed| parsed.symbols == Symbols::Hex);
    if let Some(parsed) = marks.contains("0").then(counted_from_zero).flatten() {
        return Some(parsed);
    }
    let mut digits = Vec::new();
    for text in &texts {
        digits.push(match text.chars().next() {
            Some(symbol @ '1'..='9') => Some(Symbols::Standard.digit(symbol, shape)?),
            _ => None,
        });
    }
    let has_givens = digits.iter().any(Option::is_some);
    let is_empty_board = marks.len() <= 1 && rows.iter().any(|row| row.text.chars().count() >= span);
    (has_givens || is_empty_board).then(|| ParsedGrid::plain(Sudoku::from_digits(shape, digits)))
}

/// A character for each cell, with spaces where a row ends early. `None` if anything stands between or beside them.
fn cell_texts<'a>(shape: Shape, rows: &[Line<'a>], pitch: CellSpacing) -> Option<Vec<&'a str>> {
    let span = span(shape, pitch);
    let shift = widest(rows).saturating_sub(span);
    if shift > 0 && shift != indent(rows) {
        return None;
    }
    let mut texts = Vec::new();
    for row in rows {
        let characters = cells::characters(row.text.trim_end()).skip(shift).chain(std::iter::repeat(" ")).take(span);
        for (offset, character) in characters.enumerate() {
            if offset.is_multiple_of(pitch as usize) {
                texts.push(character);
            } else if character != " " {
                return None;
            }
        }
    }
    Some(texts)
}

/// Rows are expected to be short where spaces were stripped. Anywhere else, a short line may be a slip.
fn padding_doubt(rows: &[Line], line_count: usize) -> Option<(String, usize)> {
    let shift = indent(rows);
    let has_visible_blanks = rows.iter().any(|row| row.text.chars().any(|c| !matches!(c, ' ' | '\t' | '1'..='9')));
    let is_short = |row: &Line| row.text.chars().count().saturating_sub(shift) < rows.len();
    let is_the_last = |row: &Line| row.number == rows[rows.len() - 1].number;
    let is_doubtful = |row: &&Line| {
        if has_visible_blanks && !has_spaces(rows) {
            is_short(row) && !row.text.trim().contains(' ')
        } else {
            row.text.is_empty() && line_count > rows.len() && is_the_last(row)
        }
    };
    let short: Vec<_> = rows.iter().filter(is_doubtful).map(|row| row.number).collect();
    let remark = match short.len() {
        1 => "this row is short; the cells missing at its end are taken as empty".into(),
        _ => {
            format!("the rows on lines {} are short; the cells missing at their ends are taken as empty", list(&short))
        }
    };
    Some((remark, *short.first()?))
}

fn letter_doubt(rows: &[Line]) -> Option<(String, usize)> {
    let letters_of = |row: &Line| row.text.chars().filter(char::is_ascii_alphabetic).collect::<Vec<_>>();
    let count: usize = rows.iter().map(|row| letters_of(row).len()).sum();
    if count > MOST_STRAY_LETTERS || rows.len() > Shape::CLASSIC.size() {
        return None;
    }
    rows.iter().find_map(|row| Some((format!("`{}` is taken as an empty cell", letters_of(row).first()?), row.number)))
}
