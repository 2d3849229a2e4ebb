//! Text with a puzzle a line. Each line stands alone, so it can be read as a stream.

use super::error::ReadError;
use super::parts::cells::{self, Reading};
use super::parts::credits::Credits;
use super::parts::findings::{Entry, Findings};
use super::parts::line::{self, FEWEST_GIVENS, Line, numbered};
use super::parts::records::{self, Dialect};
use super::parts::run::{self, CellRun};
use super::parts::tree::Node;
use super::parts::{map, rules, words};
use super::readers::{
    candidates, fpuzzles, hodoku, json, killer, link, markup, opensudoku, own_json, packed_json, solo, source,
};
use crate::board::{DigitSet, Shape, SudCell, Sudoku};

/// This many rows in a row are a drawn grid.
const GRID_ROWS: usize = Shape::SMALLEST.size();
const CLASSIC_CELLS: usize = Shape::CLASSIC.cell_count();
/// So many cells at the start of a line were meant as a puzzle, wherever the line stands.
const SURELY_CELLS: usize = 12;
/// No format has a puzzle in fewer characters.
const SHORTEST_PUZZLE: usize = 5;

/// Only a whole document has more on a line, and it is read as one.
const LONGEST_RECORD: usize = 1 << 20;

/// The formats that pack a puzzle into a line in a way of their own.
const PACKED: [fn(&str) -> Option<CellRun>; 5] = [killer::find, solo::find, link::find, hodoku::find, candidates::find];

/// Takes whole lines, in any number of pieces.
#[derive(Default)]
pub struct LineReader {
    lines_read: usize,
    has_begun: bool,
    /// The lines like a grid's rows since the last puzzle.
    rows_in_a_row: usize,
}

impl LineReader {
    /// `entries` must be empty, and is there only to lend its memory.
    pub fn read(&mut self, text: &str, entries: &mut Vec<Entry>) {
        let lines_before = self.lines_read;
        let lines = numbered(text).map(|line| Line { number: lines_before + line.number, ..line });
        let mut findings = Findings::after(std::mem::take(entries));
        self.read_into(lines.clone(), &mut findings);
        *entries = findings.quoting(lines);
    }

    pub(super) fn read_into<'a>(&mut self, lines: impl Iterator<Item = Line<'a>>, findings: &mut Findings) {
        for line in lines {
            self.lines_read = line.number;
            if read_long(line, findings) || read_short(line, findings) {
                self.has_begun = true;
                self.rows_in_a_row = 0;
            } else {
                self.judge_stray(line, findings);
            }
        }
    }

    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    /// Words are a heading or a comment. Cells alone are a broken puzzle, unless they are a count at the top.
    fn judge_stray(&mut self, line: Line, findings: &mut Findings) {
        let is_a_row = has_values(line.text);
        self.rows_in_a_row += usize::from(is_a_row);
        let text = line.text.trim();
        let field = text.split([' ', '\t', ',', ';']).next().unwrap_or_default();
        let length = field.chars().count();
        let is_cells =
            field.contains(|c: char| c.is_ascii_digit()) && field.matches(run::is_plain_cell).count() * 2 > length;
        let is_among_puzzles = self.has_begun && field == text && !field.ends_with('.');
        let digits = line.digit_count();
        if is_cells && !is_comment(text) && (length >= SURELY_CELLS || is_among_puzzles) {
            let shape = Shape::of_cell_count(length);
            let bad_cell = shape.and_then(|shape| cells::read(shape, &Vec::from_iter(cells::characters(field))).err());
            findings.refuse(bad_cell.map_or_else(|| run::wrong_length(length), ReadError::from).at(line.number));
        } else if digits >= FEWEST_GIVENS || (digits >= GRID_ROWS && has_values(field)) {
            findings.warn_of_skipped_digits(line.number);
        } else if is_a_row && self.rows_in_a_row == GRID_ROWS {
            let found = "a grid is drawn here, in a long file with a puzzle a line";
            findings.refuse(ReadError::new(found, "a puzzle a line").at(line.number));
        } else if rules::rule_line(text).is_some() {
            let found = "a rule has a line of its own, in a long file with a puzzle a line";
            findings.refuse(ReadError::new(found, "each rule after its puzzle and a `;`").at(line.number));
        } else {
            findings.warn_of_rules_in(text, line.number);
        }
    }
}

fn has_values(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_alphanumeric()) && line::is_row(text)
}

/// Whether the text has puzzles on single lines, and no grid drawn over several.
pub fn has_a_puzzle_a_line(text: &str) -> bool {
    let mut has_long = false;
    let mut has_short = false;
    let mut rows_in_a_row = 0;
    for line in numbered(text) {
        if read_long(line, &mut Findings::default()) {
            has_long = true;
            rows_in_a_row = 0;
        } else if run::find_short(line.text).is_some() {
            has_short = true;
            rows_in_a_row = 0;
        } else if has_values(line.text) {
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
pub fn read_long(line: Line, findings: &mut Findings) -> bool {
    let text = line.text;
    if let Some(run) = rules::on_one_line(text).filter(|_| !is_comment(text.trim_start())) {
        add(run, line, findings);
        return true;
    }
    if let Some(board) = plain_classic(text.as_bytes()) {
        add_first(Reading::plain(board), line.number, &text[CLASSIC_CELLS..], findings);
        return true;
    }
    if text.len() < SHORTEST_PUZZLE {
        return false;
    }
    if read_structured(line, findings) {
        return true;
    }
    if let Some(json) = packed_json::find(text).filter(|_| !is_comment(text.trim_start())) {
        read_unpacked(json, line.number, findings);
        return true;
    }
    let run = PACKED.iter().find_map(|find| find(text)).or_else(|| run::find(text));
    // A comment may hold a puzzle that is no longer wanted, but `#` may also be the blank.
    let is_wanted = |run: &CellRun| {
        !is_comment(text.trim_start()) || (run.span.start == 0 && !text[run.span.clone()].contains(' '))
    };
    run.filter(is_wanted).map(|run| add(run, line, findings)).is_some()
}

/// The records that have a format of their own.
pub fn read_special(record: Node, findings: &mut Findings) -> bool {
    fpuzzles::read(record, findings) || own_json::read(record, findings)
}

fn read_unpacked(json: Result<String, ReadError>, line: usize, findings: &mut Findings) {
    match json.and_then(|json| json::parse(&json.replace(['\n', '\r'], " "), line)) {
        Ok(tree) if tree.root().only_child().is_some_and(|record| fpuzzles::read(record, findings)) => {}
        Ok(_) => {
            findings.refuse(ReadError::new("this link holds no puzzle", "a `size` of 4 to 25, and its `grid`").at(line))
        }
        Err(error) => findings.refuse(error.at(line)),
    }
}

fn read_structured(line: Line, findings: &mut Findings) -> bool {
    let text = line.text;
    let has_cells = text.matches(|c| run::is_plain_cell(c) || c == ',').nth(Shape::SMALLEST.cell_count() - 1).is_some();
    if !has_cells || text.len() > LONGEST_RECORD {
        return false;
    }
    let entries_before = findings.entries.len();
    if text.contains("<game ") {
        opensudoku::read(markup::parse(text, line.number).root(), &Credits::default(), findings);
    } else if let Some(Ok(tree)) = json::starts(text).then(|| json::parse(text, line.number)) {
        let excuse = records::read(tree.root(), Dialect::Data, read_special, findings);
        if let Some(excuse) = excuse.filter(|_| findings.entries.len() == entries_before && text.contains('{')) {
            findings.refuse(excuse);
        }
    } else if let Some(Ok(source)) = source::has_brackets(text).then(|| source::parse([line].into_iter())) {
        records::read(source.tree.root(), Dialect::Code, read_special, findings);
    }
    findings.entries.len() > entries_before
}

fn read_short(line: Line, findings: &mut Findings) -> bool {
    run::find_short(line.text).map(|run| add(run, line, findings)).is_some()
}

fn add(run: CellRun, line: Line, findings: &mut Findings) {
    match run.reading {
        Ok(reading) => {
            findings.warn_of_rules_in(&line.text[..run.span.start], line.number);
            add_first(reading, line.number, &line.text[run.span.end..], findings);
        }
        Err(error) => findings.refuse(error.at(line.number)),
    }
}

/// The rest of the line is a comment, or the same puzzle solved. If the solution came first, the puzzle is the second.
fn add_first(first: Reading, line: usize, rest: &str, findings: &mut Findings) {
    if rest.is_empty() {
        return findings.add(Ok(first), line, &Credits::default());
    }
    let plain = plain_classic(rest.trim_start_matches([' ', '\t', ',', ';']).as_bytes()).map(Reading::plain);
    let is_solved_too =
        plain.as_ref().is_some_and(|second| !first.board.is_empty() && second.board.holds_all_of(&first.board));
    if let Some(regions) = (!is_solved_too).then(|| map::regions_in(rest, first.board.shape())).flatten() {
        return findings.add(first.with_rules(vec![regions]), line, &Credits::default());
    }
    let Some(second) = plain.or_else(|| run::find(rest)?.reading.ok()) else {
        if words::further_rule_in_prose(rest, first.board.rules()).is_some() {
            findings.warn_of_rules_in(rest, line);
        }
        return findings.add(Ok(first), line, &Credits::commented(rest));
    };
    let puzzle = if is_solved_too || second.board.holds_all_of(&first.board) {
        first
    } else if first.board.is_full() && first.board.holds_all_of(&second.board) {
        second
    } else {
        findings.warn("only the first puzzle on this line is read", line);
        first
    };
    findings.add(Ok(puzzle), line, &Credits::default());
}

/// `#12` numbers a puzzle; any other `#` comments the line out.
fn is_comment(text: &str) -> bool {
    let number = |rest: &str| rest.split([' ', '\t', ':', ',']).next().and_then(|word| word.parse::<u32>().ok());
    text.starts_with("//") || text.strip_prefix('#').is_some_and(|rest| number(rest).is_none())
}

/// The common case, without a branch for each cell: the line starts with 81 digits and dots.
fn plain_classic(line: &[u8]) -> Option<Sudoku> {
    let (cells, rest) = line.split_first_chunk::<CLASSIC_CELLS>()?;
    let is_plain = cells.iter().fold(true, |plain, &byte| plain & (byte.is_ascii_digit() | (byte == b'.')));
    if !is_plain || !rest.first().is_none_or(|next| b" \t,;#".contains(next)) {
        return None;
    }
    const BY_BYTE: [SudCell; 256] = {
        let mut table = [SudCell::new(Shape::CLASSIC); 256];
        let mut index = 0;
        while index < Shape::CLASSIC.size() {
            table[b'1' as usize + index] = SudCell::holding(DigitSet::from_bits(1 << index));
            index += 1;
        }
        table
    };
    Some(Sudoku::from_cells(Shape::CLASSIC, cells.iter().map(|&byte| BY_BYTE[usize::from(byte)]).collect()))
}
