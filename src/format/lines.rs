//! Text with a puzzle a line. Each line stands alone, so it can be read as a stream.

use super::run::{self, CellRun};
use crate::board::Sudoku;
use crate::format::cells::{self, ParsedGrid};
use crate::format::counting::{Fraction, HALF, has_at_least};
use crate::format::error::{MIB, ReadError};
use crate::format::headings::Preamble;
use crate::format::line::{self, FEWEST_GIVENS, Line, numbered};
use crate::format::named::sudokupad::shorthand;
use crate::format::named::{self, fpuzzles, opensudoku, packed_json, sudokupad};
use crate::format::results::{Entry, ReadResults};
use crate::format::rules::{map, stated};
use crate::format::trees::records::{self, Dialect};
use crate::format::trees::{json, markup, source};
use crate::format::{foreign, words};
use crate::grid::{DigitSet, Shape, SudCell};
use crate::puzzle::Metadata;

/// This many rows in a row are a drawn grid.
const GRID_ROWS: usize = Shape::SMALLEST.size();
const CLASSIC_CELLS: usize = Shape::CLASSIC.cell_count();
/// So many cells at the start of a line were meant as a puzzle, wherever the line stands.
const SURELY_CELLS: usize = 12;
/// No format has a puzzle in fewer characters.
const SHORTEST_PUZZLE: usize = 5;

/// A longer line is read only as an object of JSON, or as a part of a whole document.
const LONGEST_RECORD: usize = MIB;
const LONGEST_EMPTY_ROW: usize = 4 * Shape::MAX_SIZE;
/// So many of the words beside a puzzle are named.
const MOST_FLAGS: usize = 8;
/// What may end the cells at the start of a line.
const FIELD_ENDS: [char; 4] = [' ', '\t', ',', ';'];

/// Takes whole lines, in any number of pieces.
#[derive(Default)]
pub struct LineReader {
    lines_read: usize,
    has_begun: bool,
    /// The lines like a grid's rows since the last puzzle.
    rows_in_a_row: usize,
    headings: Preamble,
}

impl LineReader {
    /// `entries` must be empty, and is there only to lend its memory.
    pub fn read(&mut self, text: &str, entries: &mut Vec<Entry>) {
        let lines_before = self.lines_read;
        let lines = numbered(text).map(|line| Line { number: lines_before + line.number, ..line });
        let mut results = ReadResults::after(std::mem::take(entries));
        self.read_into(lines.clone(), &mut results);
        *entries = results.quoting(lines);
    }

    /// After the last line.
    pub fn finish(mut self) -> Vec<Entry> {
        let mut results = ReadResults::default();
        self.headings.skip(&mut results);
        results.entries
    }

    pub(super) fn read_all(text: &str) -> ReadResults {
        let mut reader = Self::default();
        let mut results = ReadResults::default();
        reader.read_into(numbered(text), &mut results);
        reader.headings.skip(&mut results);
        results
    }

    fn read_into<'a>(&mut self, lines: impl Iterator<Item = Line<'a>>, results: &mut ReadResults) {
        for line in lines {
            self.lines_read = line.number;
            if read_long(line, results) || read_short(line, results) {
                self.has_begun = true;
                self.rows_in_a_row = 0;
                if !self.headings.is_empty() {
                    self.give_headings(results);
                }
            } else {
                self.judge_stray(line, results);
            }
        }
    }

    #[cold]
    fn give_headings(&mut self, results: &mut ReadResults) {
        let Some(index) = results.entries.iter().rposition(|entry| !entry.is_an_aside()) else { return };
        let mut newest = results.entries.split_off(index);
        match &mut newest[0] {
            Entry::Puzzle(puzzle, _) => self.headings.give_to(puzzle, results),
            _ => self.headings = Preamble::default(),
        }
        results.entries.extend(newest);
    }

    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    /// Words are a heading or a comment. Cells alone are a broken puzzle, unless they are a count at the top.
    fn judge_stray(&mut self, line: Line, results: &mut ReadResults) {
        let is_a_row = has_values(line.text);
        self.rows_in_a_row += usize::from(is_a_row);
        let text = line.text.trim();
        let field = text.split(FIELD_ENDS).next().unwrap_or_default();
        let is_among_puzzles = self.has_begun && field == text && !field.ends_with('.');
        let is_meant_as_a_puzzle = is_among_puzzles || field.chars().count() >= SURELY_CELLS;
        let digits = line.digit_count();
        if let Some(refusal) = foreign::link(text) {
            results.refuse(refusal.at(line.number));
        } else if is_meant_as_a_puzzle && is_mostly_cells(field) && !is_comment(text) {
            results.refuse(fault_in_cells(field).at(line.number));
        } else if digits >= FEWEST_GIVENS || (digits >= GRID_ROWS && has_values(field)) {
            results.warn_of_skipped_cells(line.number);
        } else if is_a_row && self.rows_in_a_row == GRID_ROWS {
            let found = "a grid is drawn here, in a long file that has one puzzle on each line";
            results.refuse(ReadError::new(found, "one puzzle on each line").at(line.number));
        } else if stated::rule_line(text).is_some() {
            let found = "a rule has a line of its own, in a long file that has one puzzle on each line";
            results.refuse(ReadError::new(found, "each rule after its puzzle and a `;`").at(line.number));
        } else if !is_a_row {
            self.headings.add(line, results);
        } else if self.has_begun || text.parse::<u64>().is_err() {
            results.warn_of_skipped_cells(line.number);
        }
    }
}

fn is_mostly_cells(field: &str) -> bool {
    let cells = Fraction::of(field.matches(run::is_plain_cell).count(), field.chars().count());
    field.contains(|c: char| c.is_ascii_digit()) && cells.exceeds(HALF)
}

/// The first bad cell if the field has a puzzle's length, and otherwise that it has not.
fn fault_in_cells(field: &str) -> ReadError {
    let length = field.chars().count();
    if let Some(shape) = Shape::of_cell_count(length)
        && let Err(bad) = cells::read_characters(shape, field)
    {
        return bad.error;
    }
    run::wrong_length(length)
}

fn has_values(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_alphanumeric()) && line::is_row(text)
}

/// As the rows of a killer are.
fn is_an_empty_row(line: Line) -> bool {
    line.width() <= LONGEST_EMPTY_ROW
        && (line.text.contains(" - ") || line.text.starts_with("...."))
        && line::is_row(line.text)
}

/// Whether the text has puzzles on single lines, and no grid drawn over several.
pub fn has_a_puzzle_a_line(text: &str) -> bool {
    let mut has_long = false;
    let mut has_short = false;
    let mut rows_in_a_row = 0;
    for line in numbered(text) {
        // A long record is slow to read, and after a first puzzle it can only be another.
        let is_another_record = has_long && line.text.starts_with('{') && line.text.len() > 2 * CLASSIC_CELLS;
        if is_another_record || read_long(line, &mut ReadResults::default()) {
            has_long = true;
            rows_in_a_row = 0;
        } else if run::find_short(line.text).is_some() {
            has_short = true;
            rows_in_a_row = 0;
        } else if has_values(line.text) || is_an_empty_row(line) {
            rows_in_a_row += 1;
            if rows_in_a_row == GRID_ROWS {
                return false;
            }
        }
    }
    has_long || (has_short && !is_a_sparse_16x16(text))
}

/// Most rows of a sparse 16x16 could be 4x4 puzzles. A row that could not, or a title that says so, gives it away.
fn is_a_sparse_16x16(text: &str) -> bool {
    let size = Shape::SIXTEEN.size();
    let rows = || text.lines().map(str::trim).filter(|row| row.chars().count() == size && line::is_row(row));
    let has_a_large_value = rows().any(|row| has_values(row) && run::find_short(row).is_none());
    rows().count().is_multiple_of(size) && (has_a_large_value || text.contains("16x16"))
}

/// Reads a line that holds a puzzle, or was meant to, and tells whether it was such a line. It leaves the 4x4s and
/// 6x6s that are a bare run of cells, since those may be a grid's rows.
pub fn read_long(line: Line, results: &mut ReadResults) -> bool {
    let text = line.text;
    let is_commented_out = || is_comment(text.trim_start());
    if let Some(run) = stated::on_one_line(text)
        && !is_commented_out()
    {
        add(run, line, results);
        return true;
    }
    if let Some(board) = plain_classic(text.as_bytes()) {
        add_first(ParsedGrid::plain(board), line.number, &text[CLASSIC_CELLS..], results);
        return true;
    }
    if text.len() < SHORTEST_PUZZLE {
        return false;
    }
    if let Some(refusal) = foreign::solvers_string(text) {
        results.refuse(refusal.at(line.number));
        return true;
    }
    if shorthand::starts(text) {
        read_unpacked(Ok(text.into()), line.number, results);
        return true;
    }
    if read_structured(line, results) {
        return true;
    }
    if let Some(json) = packed_json::find(text)
        && !is_commented_out()
    {
        read_unpacked(json, line.number, results);
        return true;
    }
    if text.len() > LONGEST_RECORD && json::starts(text) {
        results.refuse(
            ReadError::new("this list is over 1 MiB long", "one puzzle on each line, or one JSON document")
                .at(line.number),
        );
        return true;
    }
    let Some(run) = named::find_packed(text).or_else(|| run::find(text)) else { return false };
    // A comment may hold a puzzle that is no longer wanted, but `#` may also be the blank.
    let starts_with_a_blank = || run.span.start == 0 && !text[run.span.clone()].contains(' ');
    if is_commented_out() && !starts_with_a_blank() {
        return false;
    }
    add(run, line, results);
    true
}

fn read_unpacked(json: Result<String, ReadError>, line: usize, results: &mut ReadResults) {
    let parse = |text: String| {
        if shorthand::starts(&text) {
            shorthand::parse(&text.replace('\n', "\\n"), line)
        } else {
            json::parse(&text.replace(['\n', '\r'], " "), line)
        }
    };
    let tree = match json.and_then(parse) {
        Ok(tree) => tree,
        Err(error) => return results.refuse(error.at(line)),
    };
    let is_read = tree
        .root()
        .only_child()
        .is_some_and(|record| fpuzzles::read_link(record, results) || sudokupad::read_link(record, results));
    if !is_read {
        results.refuse(ReadError::new("this link holds no puzzle", "a `size` of 4 to 25, and its `grid`").at(line));
    }
}

/// Reads a line of XML, JSON or source code, and tells whether that gave anything.
fn read_structured(line: Line, results: &mut ReadResults) -> bool {
    let text = line.text;
    let cells_and_commas = text.matches(|c| run::is_plain_cell(c) || c == ',');
    let has_cells = has_at_least(cells_and_commas, Shape::SMALLEST.cell_count());
    let is_an_object = text.trim_start().starts_with('{');
    if !has_cells || (text.len() > LONGEST_RECORD && !is_an_object) {
        return false;
    }
    let entries_before = results.entries.len();
    if text.contains("<game ") {
        opensudoku::read(markup::parse(text, line.number).root(), &Metadata::default(), results);
    } else if json::starts(text)
        && let Ok(tree) = json::parse(text, line.number)
    {
        let why_no_puzzle = records::read(tree.root(), Dialect::Data, named::read_record, results);
        let has_found_nothing = results.entries.len() == entries_before;
        if let Some(why_no_puzzle) = why_no_puzzle
            && has_found_nothing
            && text.contains('{')
        {
            results.refuse(why_no_puzzle);
        }
    } else if text.len() > LONGEST_RECORD {
        results.refuse(ReadError::remark("this long line is not valid JSON").at(line.number));
    } else if source::has_brackets(text)
        && let Ok(source) = source::parse(std::iter::once(line))
    {
        records::read(source.tree.root(), Dialect::Code, named::read_record, results);
    }
    results.entries.len() > entries_before
}

fn read_short(line: Line, results: &mut ReadResults) -> bool {
    let Some(run) = run::find_short(line.text) else { return false };
    add(run, line, results);
    true
}

fn add(run: CellRun, line: Line, results: &mut ReadResults) {
    match run.parsed {
        Ok(parsed) => {
            let before = &line.text[..run.span.start];
            results.warn_of_rules_in(before, line.number);
            add_first(parsed, line.number, &line.text[run.span.end..], results);
            set_flags_aside(before, line.number, results);
        }
        Err(error) => results.refuse(error.at(line.number)),
    }
}

/// The rest of the line is a comment, or the same puzzle solved. If the solution came first, the puzzle is the second.
fn add_first(first: ParsedGrid, line: usize, rest: &str, results: &mut ReadResults) {
    if rest.is_empty() {
        return results.add(Ok(first), line, &Metadata::default());
    }
    let plain = plain_classic(rest.trim_start_matches(FIELD_ENDS).as_bytes()).map(ParsedGrid::plain);
    let solves_the_first = |second: &ParsedGrid| !first.board.is_empty() && second.board.holds_all_of(&first.board);
    let is_solved_too = plain.as_ref().is_some_and(solves_the_first);
    if !is_solved_too && let Some(regions) = map::regions_in(rest, first.board.shape()) {
        return results.add(first.with_rules(vec![regions]), line, &Metadata::default());
    }
    let Some(second) = plain.or_else(|| run::find(rest)?.parsed.ok()) else {
        if words::further_rule_in_prose(rest, first.board.rules()).is_some() {
            results.warn_of_rules_in(rest, line);
        }
        results.add(Ok(first), line, &Metadata::commented(rest));
        return set_flags_aside(rest, line, results);
    };
    let puzzle = if is_solved_too || second.board.holds_all_of(&first.board) {
        first
    } else if first.board.is_full() && first.board.holds_all_of(&second.board) {
        second
    } else {
        results.warn("only the first puzzle on this line is read", line);
        first
    };
    results.add(Ok(puzzle), line, &Metadata::default());
}

/// Words on a puzzle's line may be flags for its rules. Numbers, comments and what is found of a puzzle are not.
fn set_flags_aside(text: &str, line: usize, results: &mut ReadResults) {
    let before_any_comment = text.split('#').next().unwrap_or_default();
    let is_a_flag =
        |word: &&str| !word.is_empty() && word.chars().all(char::is_alphabetic) && !words::is_a_finding(word);
    let flags: Vec<&str> =
        before_any_comment.split(|c: char| !c.is_alphanumeric()).filter(is_a_flag).take(MOST_FLAGS).collect();
    if !flags.is_empty() && !text.contains("://") {
        results.set_aside(&flags.join(" "), line, 1);
    }
}

/// `#12` numbers a puzzle; any other `#` comments the line out.
fn is_comment(text: &str) -> bool {
    match text.strip_prefix('#') {
        Some(rest) => rest.split([' ', '\t', ':', ',']).next().is_none_or(|word| word.parse::<u32>().is_err()),
        None => text.starts_with("//"),
    }
}

const CELL_BY_BYTE: [SudCell; 256] = {
    let mut table = [SudCell::new(Shape::CLASSIC); 256];
    let mut index = 0;
    while index < Shape::CLASSIC.size() {
        table[b'1' as usize + index] = SudCell::holding(DigitSet::from_bits(1 << index));
        index += 1;
    }
    table
};

/// The common case, without a branch for each cell: the line starts with 81 digits and dots.
fn plain_classic(line: &[u8]) -> Option<Sudoku> {
    let (cells, rest) = line.split_first_chunk::<CLASSIC_CELLS>()?;
    let is_plain = cells.iter().fold(true, |plain, &byte| plain & (byte.is_ascii_digit() | (byte == b'.')));
    let ends_there = rest.first().is_none_or(|next| b" \t,;#".contains(next));
    // Zeros beside dots may be digits that count from 0, which takes a closer look.
    let has = |symbol: u8| cells.iter().fold(false, |found, &byte| found | (byte == symbol));
    if !is_plain || !ends_there || (has(b'0') && has(b'.')) {
        return None;
    }
    Some(Sudoku::from_cells(Shape::CLASSIC, cells.iter().map(|&byte| CELL_BY_BYTE[usize::from(byte)]).collect()))
}
