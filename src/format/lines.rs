//! Files with a puzzle a line. Each line stands alone, so these can be read as a stream.

use super::cells::Reading;
use super::runs::{self, Run};
use super::{Entry, Line, ReadError, arrays, drawn, numbered};
use crate::board::{DigitSet, Shape, SudCell, Sudoku};

/// This many rows in a row are a drawn grid.
const GRID_ROWS: usize = Shape::SMALLEST.size();
/// A line with this many digits could be a puzzle.
pub const FEWEST_GIVENS: usize = 17;
const CLASSIC_CELLS: usize = Shape::CLASSIC.cell_count();

/// Takes whole lines, in any number of pieces.
#[derive(Default)]
pub struct LineReader {
    lines_read: usize,
    has_begun: bool,
    /// The lines like a grid's rows since the last puzzle.
    rows_in_a_row: usize,
}

impl LineReader {
    pub fn read(&mut self, text: &str, entries: &mut Vec<Entry>) {
        for text in text.lines() {
            self.lines_read += 1;
            let line = Line { number: self.lines_read, text };
            if read_long(line, entries) || read_short(line, entries) {
                (self.has_begun, self.rows_in_a_row) = (true, 0);
                continue;
            }
            let is_a_row = has_values(text);
            self.rows_in_a_row += usize::from(is_a_row);
            let drawn =
                || ReadError::new("a grid is drawn here, in a long file with a puzzle a line", "a puzzle a line");
            let is_a_grid = is_a_row && self.rows_in_a_row == GRID_ROWS;
            entries.extend(self.judge_stray(line).or_else(|| is_a_grid.then(|| Entry::Invalid(drawn().at(line)))));
        }
    }

    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    /// Words are a heading or a comment. Cells alone are a broken puzzle, unless they are a count at the top.
    fn judge_stray(&self, line: Line) -> Option<Entry> {
        let text = line.text.trim();
        let field = text.split([' ', '\t', ',', ';']).next()?;
        let is_cell = |c: char| c.is_ascii_digit() || c == '.';
        let (length, digits) = (field.chars().count(), text.chars().filter(char::is_ascii_digit).count());
        let is_cells =
            field.contains(|c: char| c.is_ascii_digit()) && field.chars().filter(|&c| is_cell(c)).count() * 2 > length;
        if is_cells && !is_comment(text) && (length >= 12 || (self.has_begun && field == text && !field.ends_with('.')))
        {
            let error = match Shape::of_cell_count(length) {
                Some(shape) => super::cells::read(shape, &super::cells::characters(field).collect::<Vec<_>>()).err(),
                None => None,
            };
            return Some(Entry::Invalid(error.map_or_else(|| runs::wrong_length(length), |bad| bad.error).at(line)));
        }
        (digits >= FEWEST_GIVENS || (digits >= 4 && has_values(field))).then(|| skipped(line))
    }
}

pub fn skipped(line: Line) -> Entry {
    Entry::Warning(ReadError::remark("skipped this line: it has digits, but is not part of a puzzle").at(line))
}

fn has_values(text: &str) -> bool {
    drawn::is_row(text) && text.contains(|c: char| c.is_ascii_alphanumeric())
}

/// Whether the text has puzzles on single lines, and no grid drawn over several.
pub fn has_a_puzzle_a_line(text: &str) -> bool {
    let (mut has_long, mut has_short, mut rows_in_a_row) = (false, false, 0);
    let mut found = Vec::new();
    for line in numbered(text) {
        found.clear();
        if read_long(line, &mut found) {
            (has_long, rows_in_a_row) = (true, 0);
        } else if read_short(line, &mut found) {
            (has_short, rows_in_a_row) = (true, 0);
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
    let rows: Vec<&str> =
        text.lines().map(str::trim).filter(|row| row.chars().count() == size && drawn::is_row(row)).collect();
    let has_a_large_value = rows.iter().any(|row| has_values(row) && runs::find_short(row).is_none());
    rows.len().is_multiple_of(size) && (has_a_large_value || text.contains("16x16"))
}

/// Reads a line that holds a puzzle of 9x9 or more, or was meant to, and tells whether it was such a line.
pub fn read_long(line: Line, entries: &mut Vec<Entry>) -> bool {
    let text = line.text;
    if let Some(board) = plain_classic(text.as_bytes()) {
        push_first(Reading::plain(board), line, &text[CLASSIC_CELLS..], entries);
        return true;
    }
    if text.contains("<game ") {
        let games: Vec<Run> = text.split("<game ").skip(1).filter_map(xml_game).collect();
        return games.into_iter().map(|run| push(run, line, "", entries)).count() > 0;
    }
    if let Some(run) = library_cells(text).and_then(|cells| runs::find(&cells)) {
        push(run, line, "", entries);
        return true;
    }
    if let Some(found) =
        text.contains(['[', '{', '(']).then(|| arrays::read_line(line)).filter(|found| !found.is_empty())
    {
        entries.extend(found);
        return true;
    }
    let Some(run) = runs::find(text).filter(|run| run.span.start == 0 || !is_comment(text.trim_start())) else {
        return false;
    };
    let title = &text[run.span.end..];
    push(run, line, title, entries);
    true
}

fn read_short(line: Line, entries: &mut Vec<Entry>) -> bool {
    let Some(run) = runs::find_short(line.text) else { return false };
    let title = &line.text[run.span.end..];
    push(run, line, title, entries);
    true
}

/// The rest of the line is a comment, or the same puzzle solved. If the solution came first, the puzzle is the second.
fn push_first(first: Reading, line: Line, rest: &str, entries: &mut Vec<Entry>) {
    if rest.len() < CLASSIC_CELLS {
        return first.push(line, rest, entries);
    }
    let plain = plain_classic(rest.trim_start_matches([' ', '\t', ',', ';']).as_bytes()).map(Reading::plain);
    match plain.or_else(|| runs::find(rest)?.reading.ok()) {
        None => first.push(line, rest, entries),
        Some(second) if second.board.holds_all_of(&first.board) => first.push(line, "", entries),
        Some(second) if first.board.is_full() && first.board.holds_all_of(&second.board) => {
            second.push(line, "", entries)
        }
        Some(_) => {
            entries.push(Entry::Warning(ReadError::remark("only the first puzzle on this line is read").at(line)));
            first.push(line, "", entries);
        }
    }
}

fn push(run: Run, line: Line, rest: &str, entries: &mut Vec<Entry>) {
    match run.reading {
        Ok(reading) => push_first(reading, line, rest, entries),
        Err(error) => entries.push(Entry::Invalid(error.at(line))),
    }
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

/// The cells of HoDoKu's `:technique:digits:cells:...`, less the `+5`s that a solver placed.
fn library_cells(text: &str) -> Option<String> {
    let mut pieces = text.trim_start().strip_prefix(':')?.split(':').nth(2)?.split('+');
    let first = pieces.next()?.to_string();
    Some(pieces.fold(first, |cells, piece| cells + "." + piece.get(1..).unwrap_or_default()))
}

/// An OpenSudoku game: its cells as one run, or as `value|notes|editable|` for each.
fn xml_game(attributes: &str) -> Option<Run> {
    let data = attributes.split_once("data=")?.1.split(['"', '\'']).nth(1)?;
    let Some(cells) = data.strip_prefix("version:") else {
        return runs::find(data).or_else(|| Some(Run { span: 0..0, reading: Err(runs::wrong_length(data.len())) }));
    };
    let fields: Vec<&str> = cells.rsplit([';', ' ']).next()?.split('|').collect();
    let givens = fields.chunks_exact(3).map(|cell| if cell[2] == "0" { cell[0] } else { "0" });
    runs::find(&givens.take(CLASSIC_CELLS).collect::<String>())
}
