//! JSON, and arrays in source code: any brackets, any quotes, with or without commas.

use super::cells::{self, Reading};
use super::{Entry, Line, ReadError, numbered, runs};
use crate::board::{Shape, Sudoku};

const DEPTH_LIMIT: usize = 32;

/// What follows one of these names may belong to a puzzle without being one.
const ASIDE_NAMES: [&str; 6] = ["solution", "solved", "answer", "candidate", "note", "pencil"];

pub struct Found {
    pub entries: Vec<Entry>,
    /// Whether a puzzle's brackets span several lines, so that the lines cannot be read one by one.
    pub spans_lines: bool,
}

pub fn read(text: &str) -> Result<Found, ReadError> {
    let mut parser = Parser::default();
    if text.contains(['[', '{', '(']) {
        numbered(text).try_for_each(|line| parser.scan(line))?;
    }
    // Only the head of a long JSON document is seen when deciding whether it streams.
    parser.spans_lines |=
        !parser.open.is_empty() && !parser.found.is_empty() && text.trim_start().starts_with(['[', '{']);
    Ok(parser.finish())
}

pub fn read_line(line: Line) -> Vec<Entry> {
    let mut parser = Parser::default();
    match parser.scan(line) {
        Ok(()) => parser.finish().entries,
        Err(_) => Vec::new(),
    }
}

fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    text.find(|c| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })
}

/// Whether nearly all are single cells. The few others are then slips, which get a message.
fn are_cells(scalars: &[&str]) -> bool {
    let is_row_of_a_4x4 = |text: &str| text.len() == Shape::SMALLEST.size() && !text.contains(char::is_alphabetic);
    let is_cell =
        |text: &&&str| text.len() <= "null".len() && !is_row_of_a_4x4(text) && cells::is_cell(text, Shape::LARGEST);
    scalars.iter().filter(is_cell).count() * 4 >= scalars.len() * 3
}

fn are_rows(scalars: &[&str]) -> bool {
    cells::commonest(scalars.iter().map(|text| text.chars().count())).and_then(Shape::of_size).is_some()
        && scalars.iter().all(|text| super::drawn::is_row(text) || text.trim().is_empty())
}

struct Row<'a> {
    line: Line<'a>,
    cells: Vec<&'a str>,
}

/// An open pair of brackets.
#[derive(Default)]
struct List<'a> {
    start: Option<Line<'a>>,
    scalars: Vec<&'a str>,
    rows: Vec<Row<'a>>,
    has_keys: bool,
    is_aside: bool,
    /// Whether the latest name in this list was one of [`ASIDE_NAMES`].
    names_aside: bool,
    found_before: usize,
    /// The latest puzzle among this list's own values.
    latest: Option<Sudoku>,
}

#[derive(Default)]
struct Parser<'a> {
    outermost: List<'a>,
    open: Vec<List<'a>>,
    /// Each reading, where it starts, and whether it stood under an aside's name.
    found: Vec<(Result<Reading, ReadError>, Line<'a>, bool)>,
    spans_lines: bool,
}

impl<'a> Parser<'a> {
    fn top(&mut self) -> &mut List<'a> {
        self.open.last_mut().unwrap_or(&mut self.outermost)
    }

    fn scan(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let (mut rest, mut unclosed) = (line.text, Vec::new());
        while let Some(first) = rest.chars().next() {
            let is_word = |c: char| !c.is_whitespace() && !"[]{}(),;:=\"'#/".contains(c);
            let mut length = first.len_utf8();
            match first {
                '[' | '{' | '(' if self.open.len() == DEPTH_LIMIT => {
                    let found = format!("brackets are nested over {DEPTH_LIMIT} deep");
                    return Err(ReadError::new(found, "a list of rows, or a list of such lists").at(line));
                }
                '[' | '{' | '(' => {
                    let (is_aside, found_before) = (self.top().is_aside || self.top().names_aside, self.found.len());
                    self.open.push(List { start: Some(line), is_aside, found_before, ..List::default() });
                }
                ']' | '}' | ')' => self.close(line),
                ':' | '=' => self.top().has_keys = true,
                '#' | '/' if first == '#' || rest.starts_with("//") => break,
                '"' | '\'' if !unclosed.contains(&first) => match closing_quote(&rest[1..], first) {
                    Some(end) => {
                        self.scalar(&rest[1..=end], line);
                        length = end + 2;
                    }
                    None => unclosed.push(first),
                },
                _ if is_word(first) => {
                    length = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
                    // A bare word that is longer than any cell can only be a name.
                    self.scalar(rest[..length].get(..20).unwrap_or(&rest[..length]), line);
                }
                _ => {}
            }
            rest = &rest[length..];
        }
        Ok(())
    }

    fn scalar(&mut self, text: &'a str, line: Line<'a>) {
        if self.open.is_empty() {
            self.name(text);
        } else if let Some(run) = runs::find(text).or_else(|| runs::find_short(text).filter(|_| self.top().has_keys)) {
            let is_aside = self.top().is_aside || self.top().names_aside;
            self.emit(run.reading, line, is_aside);
        } else {
            self.name(text);
            self.top().scalars.push(text);
        }
    }

    fn name(&mut self, text: &str) {
        if text.len() > 2 && text.starts_with(char::is_alphabetic) {
            let name = text.to_lowercase();
            let mut words = name.split(|c: char| !c.is_alphabetic());
            self.top().names_aside = words.any(|word| ASIDE_NAMES.iter().any(|aside| word.starts_with(aside)));
        }
    }

    fn close(&mut self, end: Line<'a>) {
        let Some(List { start, scalars, rows, has_keys, is_aside, found_before, .. }) = self.open.pop() else { return };
        let line = start.unwrap_or(end);
        // Outside any list, a few numbers in brackets are more likely a call or an array's size than a short row.
        let fewest = if self.open.is_empty() { Shape::SMALLEST.size() } else { 2 };
        if !rows.is_empty() {
            self.read_rows(rows, is_aside);
        } else if !has_keys && scalars.len() >= fewest {
            if are_cells(&scalars) {
                self.add_row(Row { line, cells: scalars }, is_aside);
            } else if let Some(puzzles) = scalars.iter().map(|text| runs::find_short(text)).collect::<Option<Vec<_>>>()
            {
                puzzles.into_iter().for_each(|run| self.emit(run.reading, line, is_aside));
            } else if are_rows(&scalars) {
                let row = |text| Row { line, cells: cells::characters(text).collect() };
                self.read_rows(scalars.into_iter().map(row).collect(), is_aside);
            }
        }
        self.spans_lines |= line.number != end.number && self.found.len() > found_before;
    }

    fn add_row(&mut self, row: Row<'a>, is_aside: bool) {
        // Longer than any row, it can only be a whole board.
        if row.cells.len() > Shape::MAX_SIZE + 2 {
            self.read_flat(row, is_aside);
        } else {
            self.top().rows.push(row);
        }
    }

    fn read_flat(&mut self, row: Row<'a>, is_aside: bool) {
        let count = row.cells.len();
        let reading = Shape::of_cell_count(count).map(|shape| cells::read(shape, &row.cells).map_err(|bad| bad.error));
        let wrong_count =
            || Err(ReadError::new(format!("this list has {count} cells"), "81 cells, or nine lists of nine"));
        self.emit(reading.unwrap_or_else(wrong_count), row.line, is_aside);
    }

    fn read_rows(&mut self, rows: Vec<Row<'a>>, is_aside: bool) {
        let width = cells::commonest(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
        let is_small = |row: &Row| row.cells.iter().all(|text| cells::is_cell(text, Shape::SMALLEST));
        if Shape::of_cell_count(width).is_some() && rows.len() != width && rows.iter().all(is_small) {
            return rows.into_iter().for_each(|row| self.read_flat(row, is_aside));
        }
        let Some(shape) = Shape::of_size(width).or(Shape::of_size(rows.len())).filter(|_| rows.len() > 2) else {
            return;
        };
        let size = shape.size();
        if let Some(row) = rows.iter().find(|row| row.cells.len() != size) {
            let error = ReadError::new(format!("this row has {} cells", row.cells.len()), format!("{size} cells"));
            self.emit(Err(error), row.line, is_aside);
        } else if !rows.len().is_multiple_of(size) {
            let error =
                ReadError::new(format!("this array has {} rows", rows.len()), format!("{size} rows of {size} cells"));
            self.emit(Err(error), rows[0].line, is_aside);
        } else {
            for grid in rows.chunks(size) {
                match cells::read(shape, &grid.iter().flat_map(|row| row.cells.clone()).collect::<Vec<_>>()) {
                    Ok(reading) => self.emit(Ok(reading), grid[0].line, is_aside),
                    Err(bad) => self.emit(Err(bad.error), grid[bad.index / size].line, is_aside),
                }
            }
        }
    }

    /// Among the fields of one object, a board that holds the one before is the same puzzle again or its solution.
    fn emit(&mut self, reading: Result<Reading, ReadError>, line: Line<'a>, is_aside: bool) {
        let list = self.top();
        if let (Ok(Reading { board, .. }), true, false) = (&reading, list.has_keys, is_aside) {
            let is_again = |before: &Sudoku| board.holds_all_of(before) && (board == before || board.is_full());
            if list.latest.as_ref().is_some_and(is_again) {
                return;
            }
            list.latest = Some(board.clone());
        }
        self.found.push((reading, line, is_aside));
    }

    fn finish(mut self) -> Found {
        // Rows may stand one to a line with no brackets round them all.
        let rows = std::mem::take(&mut self.outermost.rows);
        let (found_before, lines) =
            (self.found.len(), rows.first().zip(rows.last()).map(|(a, b)| b.line.number - a.line.number));
        self.read_rows(rows, false);
        self.spans_lines |= self.found.len() > found_before && lines > Some(0);

        // An aside is dropped only if it is no board, or is the solution or progress of a board next to it.
        let main = |index: usize| {
            self.found.get(index).filter(|(.., is_aside)| !is_aside).and_then(|(reading, ..)| reading.as_ref().ok())
        };
        let has_main = (0..self.found.len()).any(|index| main(index).is_some());
        let is_dropped = |index: usize| match &self.found[index] {
            (Ok(aside), _, true) => {
                (index.saturating_sub(2)..=index + 2).filter_map(main).any(|main| aside.board.holds_all_of(&main.board))
            }
            (Err(_), _, true) => has_main,
            _ => false,
        };
        let dropped: Vec<bool> = (0..self.found.len()).map(is_dropped).collect();
        let mut entries = Vec::new();
        for ((reading, line, _), _) in self.found.into_iter().zip(dropped).filter(|(_, is_dropped)| !is_dropped) {
            match reading {
                Ok(reading) => reading.push(line, "", &mut entries),
                Err(error) => entries.push(Entry::Invalid(error.at(line))),
            }
        }
        Found { entries, spans_lines: self.spans_lines }
    }
}
