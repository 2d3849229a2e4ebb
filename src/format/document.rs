//! The one way that a whole text takes, from what it looks like to its reader.

use super::data::{self, Reading};
use super::error::{ANY_PUZZLE, ReadError, SIZE_LIMIT};
use super::line::{Line, numbered};
use super::lines::{self, LineReader};
use super::named::sadman;
use super::pages::page::{self, Boards};
use super::pages::{bare, sheet};
use super::results::{Entry, ReadResults};
use super::review::Review;
use super::rules::rule_lines;
use super::trees::{json, markup, yaml};
use super::{beside_grids, decode, foreign, run};
use crate::grid::Shape;

/// No single grid, even with an empty line after each row and a map beside it, comes near this many lines.
const MOST_LINES_OF_ONE_GRID: usize = 200;

/// What a user can say that a file is, where its content would be taken for something else.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FileKind {
    /// A character for each cell, and a line for each row.
    Su,
    /// Grids that are drawn in any way, or saved from a spreadsheet.
    Grid,
    Line,
    Json,
    Yaml,
    Markup,
    SourceCode,
}

impl FileKind {
    pub const NAMES: [(&str, Self); 11] = [
        ("su", Self::Su),
        ("grid", Self::Grid),
        ("csv", Self::Grid),
        ("line", Self::Line),
        ("link", Self::Line),
        ("json", Self::Json),
        ("fpuzzles", Self::Json),
        ("yaml", Self::Yaml),
        ("xml", Self::Markup),
        ("html", Self::Markup),
        ("code", Self::SourceCode),
    ];

    fn read(self, text: &str) -> ReadResults {
        let with_rules = |read_rest: fn(&str) -> ReadResults| Ok(beside_grids::read_rule_lines(text, &read_rest));
        let (reading, expected) = match self {
            Self::Su => (with_rules(read_su), "a line for each row, with a character for each cell"),
            Self::Grid => (with_rules(read_grids), "a grid with a line for each row"),
            Self::Line => (Ok(LineReader::read_all(text)), "one puzzle on each line"),
            Self::Json => (data::read_json(text), "JSON that has a puzzle"),
            Self::Yaml => (data::read_yaml(text), "YAML that has a puzzle"),
            Self::Markup => (data::read_markup(text), "XML or HTML that has a puzzle"),
            Self::SourceCode => (data::read_any_code(text), "an array in brackets"),
        };
        match reading {
            Ok(results) if results.has_an_answer() => results,
            Err(Some(error)) => ReadResults::refusing(error),
            _ => ReadResults::refusing(ReadError::new("found no puzzle of the kind that was named", expected)),
        }
    }
}

fn read_su(text: &str) -> ReadResults {
    lines_of_one_grid(text).and_then(|lines| bare::read_document(&lines)).unwrap_or_else(|| read_grids(text))
}

fn read_grids(text: &str) -> ReadResults {
    match numbered(text).find(|&line| lines::read_long(line, &mut ReadResults::default())) {
        Some(line) => {
            ReadResults::refusing(ReadError::new("this line is a whole puzzle", "a line for each row").at(line.number))
        }
        None => read_page(text, Boards::Puzzles),
    }
}

fn read_page(text: &str, boards: Boards) -> ReadResults {
    page::read(sheet::records_as_lines(text), sadman::metadata(text), boards)
}

/// Everything in a whole document. There is always at least one puzzle or one error.
pub fn read(content: &[u8]) -> Vec<Entry> {
    read_as(content, None)
}

/// The same, as this kind of file if one is named.
pub fn read_as(content: &[u8], kind: Option<FileKind>) -> Vec<Entry> {
    read_with(content, Review::new(kind.is_some()), |text| {
        kind.map_or_else(|| read_text(text, Boards::Puzzles), |kind| kind.read(text))
    })
}

/// The same for a program's output. No board is skipped as the progress of the one before.
pub fn read_every_board(content: &[u8]) -> Vec<Entry> {
    read_with(content, Review::new(true), |text| read_text(text, Boards::Every))
}

fn read_with(content: &[u8], mut review: Review, read_text: impl FnOnce(&str) -> ReadResults) -> Vec<Entry> {
    if content.len() > SIZE_LIMIT {
        return vec![Entry::Invalid(ReadError::too_large())];
    }
    let text = decode::document(content);
    if text.contains('\0') {
        let error = foreign::workbook(content).unwrap_or_else(|| ReadError::new("this is not a text file", ANY_PUZZLE));
        return vec![Entry::Invalid(error)];
    }
    let results = foreign::document(&text).map_or_else(|| read_text(&text), ReadResults::refusing);
    let mut entries = results.quoting(numbered(&text));
    review.apply(&mut entries);
    entries
}

fn read_text(text: &str, boards: Boards) -> ReadResults {
    let why_no_data = match data::read(text) {
        Ok(results) if results.has_an_answer() => return results,
        reading => reading.err().flatten(),
    };
    let read_rest = |rest: &str| read_without_rules(rest, boards, why_no_data.clone());
    let read_with_maps = |rest: &str| {
        lines_of_one_grid(rest)
            .and_then(|lines| beside_grids::read_maps(lines, &read_rest))
            .unwrap_or_else(|| read_rest(rest))
    };
    beside_grids::read_rule_lines(text, &read_with_maps)
}

fn read_without_rules(text: &str, boards: Boards, why_no_data: Option<ReadError>) -> ReadResults {
    let why_no_puzzle = match read_by_its_looks(text, boards) {
        Ok(results) if results.has_an_answer() => return results,
        reading => why_no_data.or(reading.err().flatten()),
    };
    let results = read_page(text, boards);
    if results.has_a_puzzle() || (results.has_an_answer() && why_no_puzzle.is_none()) {
        return results;
    }
    let foreign_link = numbered(text).find_map(|line| Some(foreign::link(line.text)?.at(line.number)));
    ReadResults::refusing(foreign_link.or(why_no_puzzle).unwrap_or_else(|| no_puzzle(text, &results)))
}

/// What is none of these is a page with drawn grids.
fn read_by_its_looks(text: &str, boards: Boards) -> Reading {
    if let Some(results) =
        lines_of_one_grid(text).filter(|lines| bare::may_be_one(lines)).and_then(|lines| bare::read_document(&lines))
        && !lines::has_a_puzzle_a_line(text)
    {
        return Ok(results);
    }
    // It was not valid while rules stood beside it.
    if yaml::looks_like(text)
        && let Ok(results) = data::read_yaml(text)
    {
        return Ok(results);
    }
    if sadman::has_sections(text) {
        let lines = sadman::puzzle_lines(text);
        return Ok(lines.map_or_else(ReadResults::refusing, |lines| page::read(lines, sadman::metadata(text), boards)));
    }
    match data::read_source_code(text) {
        Err(_) if lines::has_a_puzzle_a_line(text) => Ok(LineReader::read_all(text)),
        reading => reading,
    }
}

/// The lines, unless they are too many to be one grid.
fn lines_of_one_grid(text: &str) -> Option<Vec<Line<'_>>> {
    let lines: Vec<_> = numbered(text).take(MOST_LINES_OF_ONE_GRID + 1).collect();
    (lines.len() <= MOST_LINES_OF_ONE_GRID).then_some(lines)
}

/// It points at the first line that was skipped with a warning, or else at the first that has anything on it.
fn no_puzzle(text: &str, results: &ReadResults) -> ReadError {
    let first_skipped = results.entries.iter().filter(|entry| entry.is_warning()).find_map(Entry::line);
    let first_filled = || numbered(text).find(|line| !line.is_empty()).map(|line| line.number);
    match first_skipped.or_else(first_filled) {
        Some(line) => ReadError::nothing_found("found no puzzle").at(line),
        None => ReadError::nothing_found("it is empty"),
    }
}

/// Whether a file that begins with these whole lines has a puzzle a line, and so can be read as a stream.
pub fn is_streamable(head: &str) -> bool {
    !markup::starts(head) && !yaml::looks_like(head) && !rule_lines::has_any(head) && must_stream(head)
}

/// Whether a file that begins so has a structure that holds its puzzles together, as a JSON array does.
pub fn is_one_document(head: &str) -> bool {
    let first_line = head.trim_start().lines().next().unwrap_or_default().trim_end();
    let opens_a_bracket = json::starts(head) && !first_line.ends_with([']', '}']);
    opens_a_bracket || markup::starts(head) || yaml::looks_like(head)
}

/// The same as [`is_streamable`] for a file that is too large to be read whole. Even XML may have a puzzle a line.
pub fn must_stream(head: &str) -> bool {
    lines::has_a_puzzle_a_line(head) && data::read_source_code(head).is_err()
}

/// The same for a sender that has stopped to wait for an answer. A broken puzzle deserves one too.
pub fn awaits_an_answer(head: &str) -> bool {
    let is_one_long_run = |line: &str| line.len() > 2 * Shape::MAX_SIZE && line.chars().all(run::is_plain_cell);
    is_streamable(head) || head.lines().next_back().is_some_and(is_one_long_run)
}
