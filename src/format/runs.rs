//! Finding a whole puzzle inside one line of text.

use std::ops::Range;

use super::ReadError;
use super::cells::{self, Reading};
use crate::board::Shape;

/// A run this long, of the wrong length, was surely meant as a puzzle.
const NEAR_MISS: usize = 60;

/// These usually stand between things, so as blanks they must give a puzzle without a clash.
const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

/// A puzzle, or what was meant as one, and where it stands in the line.
pub struct Run {
    pub span: Range<usize>,
    pub reading: Result<Reading, ReadError>,
}

pub fn wrong_length(count: usize) -> ReadError {
    let nearest = Shape::ALL.into_iter().min_by_key(|shape| shape.cell_count().abs_diff(count));
    let shape =
        nearest.filter(|shape| shape.cell_count().abs_diff(count) <= shape.size() / 2).unwrap_or(Shape::CLASSIC);
    ReadError::new(format!("this line has {count} cells"), format!("{} cells for a {shape} puzzle", shape.cell_count()))
}

/// The first run of 81, 256 or 625 cell characters, or as many fields.
pub fn find(text: &str) -> Option<Run> {
    if text.len() < NEAR_MISS {
        return None;
    }
    let runs: Vec<Run> = possible_blanks(text).into_iter().filter_map(|blank| first_run(text, blank)).collect();
    let (good, bad): (Vec<Run>, Vec<Run>) = runs.into_iter().partition(|run| run.reading.is_ok());
    let bad = bad.into_iter().max_by_key(|run| (std::cmp::Reverse(run.span.start), run.span.len()));
    match (good.into_iter().min_by_key(|run| run.span.start), bad) {
        // The solution that follows a broken puzzle must not be read in its place.
        (Some(good), Some(bad)) if bad.span.end <= good.span.start => Some(bad),
        (Some(good), _) if good.reading.as_ref().is_ok_and(|reading| reading.board.is_full()) => {
            let before = text[..good.span.start].chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
            Some(if before < NEAR_MISS {
                good
            } else {
                Run { span: 0..good.span.start, reading: Err(wrong_length(before)) }
            })
        }
        (Some(good), _) => Some(good),
        (None, bad) => separated(text).or(bad),
    }
}

/// A 4x4 or a 6x6, which is too short to be told from a number unless it is the line's first field.
pub fn find_short(text: &str) -> Option<Run> {
    let start = text.len() - text.trim_start_matches([' ', '\t', '"']).len();
    let field = text[start..].split([' ', '\t', ',', ';', '"']).next()?;
    let is_puzzle = field.contains(|c: char| c.is_ascii_digit() || c == '.') && field.len() <= NEAR_MISS * 2;
    let texts: Vec<&str> = cells::characters(field).take_while(|_| is_puzzle).collect();
    let shape = Shape::of_cell_count(texts.len()).filter(|shape| *shape < Shape::CLASSIC)?;
    let reading = cells::read(shape, &texts).ok().filter(|_| blank_kinds(field) <= 1)?;
    Some(Run { span: start..start + field.len(), reading: Ok(reading) })
}

fn blank_kinds(text: &str) -> usize {
    let mut blanks = text.chars().filter(|c| !c.is_ascii_alphanumeric());
    blanks.next().map_or(0, |first| 1 + usize::from(blanks.any(|other| other != first)))
}

/// The dot, and the line's commonest other marks.
fn possible_blanks(text: &str) -> Vec<char> {
    let mut blanks = vec!['.'];
    for _ in 0..3 {
        blanks.extend(cells::commonest(text.chars().filter(|c| !c.is_ascii_alphanumeric() && !blanks.contains(c))));
    }
    blanks
}

fn first_run(text: &str, blank: char) -> Option<Run> {
    let mut start = 0;
    text.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != blank).find_map(|piece| {
        let run = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != blank);
        let span = start..start + run.len();
        start += piece.len();
        Some(Run { span, reading: read_run(run, blank)? })
    })
}

fn read_run(run: &str, blank: char) -> Option<Result<Reading, ReadError>> {
    let count = run.chars().count();
    // A row of dashes is a rule, but a row of dots is the empty puzzle.
    if count < NEAR_MISS || !(blank == '.' || run.contains(|c: char| c.is_ascii_alphanumeric())) {
        return None;
    }
    let letter = cells::commonest(run.chars().filter(char::is_ascii_alphabetic));
    let plain = run.chars().filter(|&c| !c.is_ascii_alphabetic() || Some(c) == letter).count();
    let is_one_case = !run.contains(|c: char| c.is_lowercase()) || !run.contains(|c: char| c.is_uppercase());
    let is_digits = plain * 10 >= count * 9 && run.contains(|c: char| !c.is_ascii_alphabetic());
    let looks_meant = is_digits || (count > 2 * Shape::CLASSIC.cell_count() && is_one_case);
    let is_separator = SEPARATORS.contains(&blank) && run.contains(blank);
    let Some(shape) = Shape::of_cell_count(count) else {
        return (looks_meant && !is_separator).then(|| Err(wrong_length(count)));
    };
    let has_two_blanks = blank != '.' && run.contains(blank) && run.contains('0') && !shape.is_large();
    match cells::read(shape, &cells::characters(run).collect::<Vec<_>>()) {
        Ok(reading) if is_separator && !reading.board.clashes().is_empty() => None,
        Ok(reading) => (looks_meant && !has_two_blanks).then_some(Ok(reading)),
        Err(bad) => (looks_meant && !is_separator).then_some(Err(bad.error)),
    }
}

/// A field for each cell, or a group of characters for each row or part of a row.
fn separated(text: &str) -> Option<Run> {
    let is_large_enough = |shape: &Shape| *shape >= Shape::CLASSIC;
    let most = Shape::MAX_SIZE * Shape::MAX_SIZE + 2;
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| text.matches(delimiter).count() >= NEAR_MISS);
    let mut texts: Vec<&str> = match delimiter {
        Some(delimiter) => {
            text.split(delimiter).take(most).map(|field| field.trim().trim_matches(['"', '\''])).collect()
        }
        None => text.split([' ', '\t', '|', '/', ',', ';']).filter(|group| !group.is_empty()).take(most).collect(),
    };
    if texts.last() == Some(&"") && Shape::of_cell_count(texts.len() - 1).is_some() {
        texts.pop();
    }
    let group = texts.first()?.chars().count();
    if delimiter.is_none() && (3..NEAR_MISS).contains(&group) && texts.iter().all(|text| text.chars().count() == group)
    {
        texts = texts.into_iter().flat_map(cells::characters).collect();
    }
    let is_heading = texts.iter().filter(|text| text.len() > 1 && !cells::is_cell(text, Shape::LARGEST)).count() > 4
        || !text.contains(|c: char| c.is_ascii_digit() || c == '.');
    let reading = match Shape::of_cell_count(texts.len()).filter(is_large_enough) {
        _ if is_heading => return None,
        Some(shape) => cells::read(shape, &texts).map_err(|bad| bad.error),
        None if texts.len() >= NEAR_MISS && texts.iter().all(|text| text.len() <= 2) => Err(wrong_length(texts.len())),
        None => return None,
    };
    Some(Run { span: 0..text.len(), reading })
}
