//! Grids with a character for each cell and nothing else: the native `.su`, and the same under a title.

use std::collections::BTreeSet;

use super::cells::{self, Reading};
use super::{Entry, Line, ReadError, lines, numbered};
use crate::board::{Shape, Sudoku, Symbols};
use crate::prose::list;

/// No bare grid, even with an empty line after each row, comes near this many lines.
const MOST_LINES: usize = 200;

/// Reads a text that is one bare grid. A warning, if any, comes before the puzzle.
pub fn read_document(text: &str) -> Option<Vec<Entry>> {
    let lines: Vec<Line> = numbered(text).take(MOST_LINES + 1).collect();
    if lines.len() > MOST_LINES || lines::has_a_puzzle_a_line(text) {
        return None;
    }
    // The line count decides first; only then may some empty lines be no rows.
    let exact = Shape::of_size(lines.len()).map(|shape| (shape, lines.clone()));
    let inexact = Shape::ALL.into_iter().rev().filter_map(|shape| Some((shape, rows_among(&lines, shape.size())?)));
    let (reading, rows) = exact.into_iter().chain(inexact).find_map(|(shape, rows)| {
        let fills_the_width = rows.len() == lines.len() || shape == Shape::CLASSIC || widest(&rows) >= shape.size();
        Some((read_rows(shape, &rows, 1).filter(|_| fills_the_width && !has_words(&rows))?, rows))
    })?;
    let mut entries = Vec::from_iter(padding_warning(&rows, lines.len()).or_else(|| letter_warning(&rows)));
    reading.push(rows[0], "", &mut entries);
    Some(entries)
}

/// Reads the grids, with spaces for blanks, that fill the lines between two titles.
pub fn read_block(lines: &[Line]) -> Option<Vec<(Reading, usize)>> {
    if !lines.iter().flat_map(|line| line.text.chars()).all(|c| c.is_whitespace() || c.is_ascii_alphanumeric()) {
        return None;
    }
    let attempts = Shape::ALL.into_iter().flat_map(|shape| [(shape, 1), (shape, 2)]);
    attempts.into_iter().find_map(|(shape, pitch)| {
        let grids = rows_among(lines, shape.size()).map(|rows| vec![rows]).or_else(|| split(lines, shape.size()))?;
        let read = |rows: &Vec<Line>| {
            // Nothing but its width tells such a grid from a list of numbers.
            let is_wide_enough =
                widest(rows) + usize::from(shape == Shape::CLASSIC && pitch == 1) * 2 > (shape.size() - 1) * pitch;
            Some((read_rows(shape, rows, pitch).filter(|_| is_wide_enough && has_spaces(rows))?, rows[0].number))
        };
        grids.iter().map(read).collect()
    })
}

fn is_empty(line: &Line) -> bool {
    line.text.trim().is_empty()
}

fn width(line: &Line) -> usize {
    line.text.trim_end().chars().count()
}

fn widest(rows: &[Line]) -> usize {
    rows.iter().map(width).max().unwrap_or(0)
}

fn indent(rows: &[Line]) -> usize {
    let of = |line: &Line| line.text.chars().take_while(|c| c.is_whitespace()).count();
    rows.iter().filter(|line| !is_empty(line)).map(of).min().unwrap_or(0)
}

/// Whether spaces stand for the blanks, so that an empty line can be a row.
fn has_spaces(rows: &[Line]) -> bool {
    !rows
        .iter()
        .flat_map(|line| line.text.chars())
        .any(|c| c == '0' || !(c.is_whitespace() || c.is_ascii_alphanumeric()))
        && rows.iter().any(|line| line.text.trim_start().contains(' ') || line.text.starts_with(' '))
}

/// Which of the lines are the grid's rows, if there is just one way to tell.
fn rows_among<'a>(lines: &[Line<'a>], size: usize) -> Option<Vec<Line<'a>>> {
    let keeping = |keep: fn(&Line) -> bool| {
        Some(Vec::from_iter(lines.iter().copied().filter(keep))).filter(|rows| rows.len() == size)
    };
    if let Some(rows) = keeping(|line| !is_empty(line)).or_else(|| keeping(|line| !line.text.is_empty())) {
        return Some(rows);
    }
    let (first, last) =
        (lines.iter().position(|line| !is_empty(line))?, lines.iter().rposition(|line| !is_empty(line))?);
    let (earliest, latest) = ((last + 1).saturating_sub(size), first.min(lines.len().checked_sub(size)?));
    (earliest == latest && has_spaces(lines)).then(|| lines[earliest..earliest + size].to_vec())
}

/// Grids that each start with a filled row and are followed by an empty line.
fn split<'a>(mut lines: &[Line<'a>], size: usize) -> Option<Vec<Vec<Line<'a>>>> {
    let mut grids = Vec::new();
    while let Some(start) = lines.iter().position(|line| !is_empty(line)) {
        let (rows, rest) = lines[start..].split_at_checked(size)?;
        if is_empty(&rows[size - 1]) || !rest.first().is_none_or(is_empty) {
            return None;
        }
        grids.push(rows.to_vec());
        lines = rest;
    }
    (!grids.is_empty()).then_some(grids)
}

/// `Grid 01` over eight rows is a title and a missing row, and a shopping list is no puzzle at all.
fn has_words(rows: &[Line]) -> bool {
    let letters = |line: &Line| line.text.chars().filter(|c| c.is_alphabetic()).collect::<BTreeSet<_>>().len();
    let is_words = |row: &Line| letters(row) >= 3 && (width(row) != rows.len() || row.text.contains(' '));
    let is_titled = is_words(&rows[0]) && rows[1..].iter().all(|row| letters(row) == 0);
    let is_prose = rows.iter().filter(|row| is_words(row)).count() * 2 > rows.len();
    is_titled || (is_prose && rows.len() <= Shape::CLASSIC.size())
}

/// `pitch` is the distance from one cell to the next: 2 where a space stands between them.
fn read_rows(shape: Shape, rows: &[Line], pitch: usize) -> Option<Reading> {
    let span = (shape.size() - 1) * pitch + 1;
    let shift = widest(rows).saturating_sub(span);
    if shift > 0 && shift != indent(rows) {
        return None;
    }
    let mut texts = Vec::new();
    for row in rows {
        let characters = cells::characters(row.text.trim_end()).skip(shift).chain(std::iter::repeat(" ")).take(span);
        for (offset, character) in characters.enumerate() {
            match offset % pitch {
                0 => texts.push(character),
                _ if character != " " => return None,
                _ => {}
            }
        }
    }
    let marks: BTreeSet<&str> = texts.iter().copied().filter(|text| *text != " ").collect();
    if shape.is_large() {
        let blanks = marks.iter().filter(|text| !text.starts_with(|c: char| c.is_ascii_alphanumeric())).count();
        let has_letters = marks.iter().any(|text| text.starts_with(|c: char| c.is_ascii_alphabetic()));
        let is_plain = !texts.contains(&" ") || (blanks == 0 && has_letters && widest(rows) + shape.box_width() > span);
        return cells::read(shape, &texts).ok().filter(|_| blanks <= 1 && is_plain);
    }
    let symbol = |text: &&str| text.chars().next().filter(|c| matches!(c, '1'..='9'));
    let has_givens = texts.iter().any(|text| symbol(text).is_some());
    let is_empty_board = marks.len() <= 1 && rows.iter().any(|row| row.text.chars().count() >= span);
    let digits =
        texts.iter().map(|text| symbol(text).map_or(Some(None), |c| Symbols::Standard.digit(c, shape).map(Some)));
    let board = Sudoku::from_digits(shape, digits.collect::<Option<Vec<_>>>()?);
    (has_givens || is_empty_board).then_some(Reading::plain(board))
}

/// Padding is the rule for stripped spaces. Anywhere else, a short line may be a slip.
fn padding_warning(rows: &[Line], line_count: usize) -> Option<Entry> {
    let shift = indent(rows);
    let has_visible_blanks = rows.iter().any(|row| row.text.chars().any(|c| !matches!(c, ' ' | '\t' | '1'..='9')));
    let is_doubtful = |row: &&Line| match has_visible_blanks && !has_spaces(rows) {
        true => row.text.chars().count().saturating_sub(shift) < rows.len() && !row.text.trim().contains(' '),
        false => row.text.is_empty() && line_count > rows.len() && row.number == rows[rows.len() - 1].number,
    };
    let short: Vec<&Line> = rows.iter().filter(is_doubtful).collect();
    let lines = list(short.iter().map(|row| row.number));
    let remark = match short.len() {
        1 => "this row is short; the cells missing at its end are taken as empty".into(),
        _ => format!("the rows on lines {lines} are short; the cells missing at their ends are taken as empty"),
    };
    Some(Entry::Warning(ReadError::remark(remark).at(**short.first()?)))
}

/// Any letter is a blank, but one or two among other blanks are more likely a misread `1` or `8`.
fn letter_warning(rows: &[Line]) -> Option<Entry> {
    let letters = rows.iter().flat_map(|row| row.text.chars().filter(char::is_ascii_alphabetic).map(move |c| (c, row)));
    let (letter, row) =
        letters.clone().next().filter(|_| letters.count() <= 2 && rows.len() <= Shape::CLASSIC.size())?;
    Some(Entry::Warning(ReadError::remark(format!("`{letter}` is taken as an empty cell")).at(*row)))
}
