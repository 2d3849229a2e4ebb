//! Finding a whole puzzle inside one line of text.

use std::cmp::Reverse;
use std::ops::Range;

use crate::format::cells::{self, LONGEST_NUMBER, ParsedGrid};
use crate::format::counting::{Fraction, NINE_TENTHS, commonest};
use crate::format::error::ReadError;
use crate::format::line::DELIMITERS;
use crate::grid::Shape;
use crate::prose::first_characters;

/// A run this long, of the wrong length, was surely meant as a puzzle.
const NEAR_MISS: usize = 60;
/// So much of a line is searched. It holds the largest puzzle, with room for candidates in every cell.
const SEARCHED: usize = 1 << 15;
/// Enough to tell the largest puzzle, with an empty field at its end, from a longer line.
const MOST_FIELDS: usize = Shape::LARGEST.cell_count() + 2;
/// A line's blank is the dot, or one of this many of its commonest other marks.
const OTHER_BLANKS: usize = 3;
/// A line with more fields than this that are words is a heading.
const MOST_WORDS: usize = 4;
/// Narrower groups are the cells themselves, and not the parts of a row.
const NARROWEST_GROUP: usize = LONGEST_NUMBER + 1;

/// These usually stand between things, so as blanks they must give a puzzle without a clash.
const SEPARATORS: [char; 6] = [' ', '\t', '\n', ',', ';', '|'];

/// A puzzle, or what was meant as one, and where it stands in the line.
pub struct CellRun {
    pub span: Range<usize>,
    pub parsed: Result<ParsedGrid, ReadError>,
}

pub fn wrong_length(count: usize) -> ReadError {
    let is_near = |shape: &Shape| shape.cell_count().abs_diff(count) <= shape.size() / 2;
    let meant = Shape::all().filter(|shape| shape.is_common() || shape.is_large()).find(is_near);
    cells::wrong_count("this line", count, meant.unwrap_or(Shape::CLASSIC))
}

/// The first run of as many cell characters as an 8x8 or a larger board has, or as many fields.
pub fn find(text: &str) -> Option<CellRun> {
    if text.len() < NEAR_MISS {
        return None;
    }
    let text = first_characters(text, SEARCHED);
    let runs = possible_blanks(text).into_iter().filter_map(|blank| first_run(text, blank));
    let (good, bad): (Vec<CellRun>, Vec<CellRun>) = runs.partition(|run| run.parsed.is_ok());
    let earliest = |run: &CellRun| (run.span.start, Reverse(run.span.len()));
    let good = good.into_iter().min_by_key(earliest);
    let bad = bad.into_iter().min_by_key(earliest);
    match (good, bad) {
        // The solution that follows a broken puzzle must not be read in its place.
        (Some(good), Some(bad)) if bad.span.end <= good.span.start => Some(bad),
        // Nor is a piece of a broken puzzle a smaller one.
        (Some(good), Some(bad)) if is_uncommon(&good) && bad.span.len() > good.span.len() => Some(bad),
        (Some(good), _) => Some(pieces_before_a_solution(text, &good).unwrap_or(good)),
        (None, bad) => separated(text).or(bad),
    }
}

fn is_uncommon(run: &CellRun) -> bool {
    run.parsed.as_ref().is_ok_and(|parsed| !parsed.board.shape().is_common())
}

/// A full board after many cells is the solution of a puzzle that has broken into pieces.
fn pieces_before_a_solution(text: &str, run: &CellRun) -> Option<CellRun> {
    let is_full = run.parsed.as_ref().is_ok_and(|parsed| parsed.board.is_full());
    let cells_before = text[..run.span.start].chars().filter(|&c| is_plain_cell(c)).count();
    (is_full && cells_before >= NEAR_MISS)
        .then(|| CellRun { span: 0..run.span.start, parsed: Err(wrong_length(cells_before)) })
}

pub fn is_plain_cell(c: char) -> bool {
    c.is_ascii_digit() || c == '.'
}

/// A 4x4 or a 6x6, which is too short to be told from a number unless it is the line's first field.
pub fn find_short(text: &str) -> Option<CellRun> {
    let start = text.len() - text.trim_start_matches([' ', '\t', '"']).len();
    let field = text[start..].split([' ', '\t', ',', ';', '"']).next()?;
    let shape = Shape::of_cell_count(field.chars().take(NEAR_MISS).count())?;
    if !field.contains(is_plain_cell) || has_several_blanks(field) {
        return None;
    }
    let parsed = cells::read_characters(shape, field).ok()?;
    Some(CellRun { span: start..start + field.len(), parsed: Ok(parsed) })
}

fn has_several_blanks(text: &str) -> bool {
    let mut blanks = text.chars().filter(|c| !c.is_ascii_alphanumeric());
    blanks.next().is_some_and(|first| blanks.any(|other| other != first))
}

fn possible_blanks(text: &str) -> Vec<char> {
    let mut blanks = vec!['.'];
    for _ in 0..OTHER_BLANKS {
        let next = commonest(text.chars().filter(|c| !c.is_ascii_alphanumeric() && !blanks.contains(c)));
        blanks.extend(next);
    }
    blanks
}

fn first_run(text: &str, blank: char) -> Option<CellRun> {
    let ends_a_run = |c: char| !c.is_ascii_alphanumeric() && c != blank;
    let mut start = 0;
    text.split_inclusive(ends_a_run).find_map(|piece| {
        let run = piece.trim_end_matches(ends_a_run);
        let span = start..start + run.len();
        start += piece.len();
        Some(CellRun { span, parsed: read_run(run, blank)? })
    })
}

/// Whether the run is cells, and not a long word or a hash.
fn looks_meant(run: &str, count: usize) -> bool {
    let blank_letter = commonest(run.chars().filter(char::is_ascii_alphabetic));
    let plain = run.chars().filter(|&c| !c.is_ascii_alphabetic() || Some(c) == blank_letter).count();
    let is_digits = Fraction::of(plain, count).reaches(NINE_TENTHS) && run.contains(|c: char| !c.is_ascii_alphabetic());
    let is_one_case = !run.contains(char::is_lowercase) || !run.contains(char::is_uppercase);
    let is_large = count > 2 * Shape::CLASSIC.cell_count() || Shape::of_cell_count(count).is_some_and(Shape::is_large);
    is_digits || (is_large && is_one_case)
}

fn read_run(run: &str, blank: char) -> Option<Result<ParsedGrid, ReadError>> {
    let count = run.chars().count();
    // A row of dashes is a divider, but a row of dots is the empty puzzle.
    let is_a_divider = blank != '.' && !run.contains(|c: char| c.is_ascii_alphanumeric());
    if count < NEAR_MISS || is_a_divider || !looks_meant(run, count) {
        return None;
    }
    let is_separated = SEPARATORS.contains(&blank) && run.contains(blank);
    let shape = Shape::of_cell_count(count).filter(|shape| shape.is_common() || !is_separated);
    let Some(shape) = shape else { return (!is_separated).then(|| Err(wrong_length(count))) };
    let has_two_blanks = blank != '.' && run.contains(blank) && run.contains('0') && !shape.is_large();
    match cells::read_characters(shape, run) {
        Ok(parsed) if has_two_blanks || (is_separated && !parsed.board.clashes().is_empty()) => None,
        Ok(parsed) => Some(Ok(with_doubt_of_its_size(parsed))),
        Err(_) if is_separated => None,
        Err(_) if shape < Shape::CLASSIC => Some(Err(wrong_length(count))),
        Err(bad) => Some(Err(bad.error)),
    }
}

/// A 9x9 that has lost or gained cells can be as long as an 8x8 or a 10x10, and then nearly always clashes.
fn with_doubt_of_its_size(parsed: ParsedGrid) -> ParsedGrid {
    if parsed.board.shape().is_common() || parsed.board.clashes().is_empty() {
        return parsed;
    }
    parsed.doubted("its givens clash at the size that its length gives; a 9x9 has 81 cells")
}

/// A field for each cell, or a group of characters for each row or part of a row.
fn separated(text: &str) -> Option<CellRun> {
    let texts = fields(text);
    let words = texts.iter().filter(|text| text.len() > 1 && !cells::is_cell(text, Shape::LARGEST)).count();
    if texts.len() < NEAR_MISS || words > MOST_WORDS || !text.contains(is_plain_cell) {
        return None;
    }
    let parsed = match Shape::of_cell_count(texts.len()) {
        Some(shape) => cells::read(shape, &texts).map(with_doubt_of_its_size).map_err(ReadError::from),
        None if texts.iter().any(|text| text.len() > LONGEST_NUMBER) => return None,
        None if texts.len() == MOST_FIELDS => {
            Err(ReadError::new("this line has more cells than a 25x25", "81 cells for a 9x9 puzzle"))
        }
        None => Err(wrong_length(texts.len())),
    };
    Some(CellRun { span: 0..text.len(), parsed })
}

fn fields(text: &str) -> Vec<&str> {
    match DELIMITERS.into_iter().find(|&delimiter| text.matches(delimiter).count() >= NEAR_MISS) {
        Some(delimiter) => delimited_fields(text, delimiter),
        None => grouped_fields(text),
    }
}

fn delimited_fields(text: &str, delimiter: char) -> Vec<&str> {
    let fields = text.trim_matches('\n').split([delimiter, '\n']).take(MOST_FIELDS);
    let mut fields: Vec<_> = fields.map(|field| field.trim().trim_matches(['"', '\''])).collect();
    let has_a_trailing_delimiter = fields.last() == Some(&"") && Shape::of_cell_count(fields.len() - 1).is_some();
    if has_a_trailing_delimiter {
        fields.pop();
    }
    fields
}

fn grouped_fields(text: &str) -> Vec<&str> {
    let is_gap = |c: char| SEPARATORS.contains(&c) || c == '/';
    let groups: Vec<_> = text.split(is_gap).filter(|group| !group.is_empty()).take(MOST_FIELDS).collect();
    let width = groups.first().map_or(0, |group| group.chars().count());
    // NumPy writes each cell as `5.0e+00`.
    let is_a_group = |group: &&str| group.chars().count() == width && !group.contains("e+");
    if (NARROWEST_GROUP..NEAR_MISS).contains(&width) && groups.iter().all(is_a_group) {
        return groups.into_iter().flat_map(cells::characters).collect();
    }
    groups
}
