//! CSV and TSV, as spreadsheets save them: with quotes, and with remarks beside the grid.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::table::{LineParts, Table};
use crate::format::cells::{self, LONGEST_NUMBER};
use crate::format::line::{DELIMITERS, Line, PageLine, has_words, without_row_word};
use crate::grid::Shape;

/// A record for each of some lines.
pub struct Spreadsheet {
    delimiter: char,
    records: Vec<Vec<String>>,
}

/// The sheet that each delimiter in the lines makes of them.
pub fn sheets(lines: &[PageLine]) -> Vec<Spreadsheet> {
    let is_used = |delimiter: &char| lines.iter().any(|line| line.text.contains(*delimiter));
    DELIMITERS.into_iter().filter(is_used).filter_map(|delimiter| Spreadsheet::parse(lines, delimiter)).collect()
}

/// The text's lines, where a record with line breaks in a quoted remark counts as one.
pub fn records_as_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    const LONGEST_REMARK: usize = 1000;
    let mut rest = text;
    let mut number = 1;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let line_end = |from: usize| rest[from..].find('\n').map_or(rest.len(), |end| from + end);
        let mut end = line_end(0);
        if ends_within_quotes(&rest[..end]) {
            let quote = rest.bytes().skip(end).take(LONGEST_REMARK).position(|byte| byte == b'"');
            end = quote.map_or(end, |quote| line_end(end + quote));
        }
        let line = Line { number, text: &rest[..end] };
        number += 1 + line.text.matches('\n').count();
        rest = rest.get(end + 1..).unwrap_or_default();
        Some(line)
    })
}

fn ends_within_quotes(text: &str) -> bool {
    let opens_a_field = |quote: usize| text[..quote].ends_with(DELIMITERS);
    text.rfind('"').is_some_and(opens_a_field) && text.matches('"').count() % 2 == 1
}

fn is_remark(field: &str) -> bool {
    field.contains(char::is_alphabetic) && !cells::is_cell(field, Shape::LARGEST) && has_words(field)
}

fn records_of(text: &str, delimiter: char) -> Vec<Vec<String>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let mut rest = text.as_bytes();
    let mut field = vec![0; rest.len()];
    let mut records = Vec::new();
    let mut record = Vec::new();
    while let (ReadFieldResult::Field { record_end }, read, written) = reader.read_field(rest, &mut field) {
        rest = &rest[read..];
        record.push(String::from_utf8_lossy(&field[..written]).into());
        records.extend(record_end.then(|| std::mem::take(&mut record)));
    }
    records
}

impl Spreadsheet {
    fn parse(lines: &[PageLine], delimiter: char) -> Option<Self> {
        let text: String = lines.iter().flat_map(|line| [without_row_word(line.text), "\n"]).collect();
        let records = records_of(&text, delimiter);
        (records.len() == lines.len()).then_some(Self { delimiter, records })
    }

    pub fn table<'a>(&'a self, lines: &[PageLine<'a>]) -> Option<Table<'a>> {
        let unquoted = |field: &'a str| field.trim().trim_matches(['"', '\'']).trim();
        let mut rows: Vec<Vec<&str>> =
            self.records.iter().map(|record| record.iter().map(String::as_str).map(unquoted).collect()).collect();
        let mut lines = lines.to_vec();
        if rows.iter().flatten().any(|field| is_remark(field)) {
            drop_remarks(&mut rows, &mut lines);
        }
        // Editors strip trailing tabs as they do spaces.
        let widest = rows.iter().map(Vec::len).max()?;
        let is_stripped = self.delimiter == '\t' && !lines.iter().any(|line| line.text.ends_with('\t'));
        let has_visible_blanks = rows.iter().flatten().any(|field| matches!(*field, "." | "0" | "-" | "_"));
        let has_empty_fields = rows.iter().flatten().any(|field| field.is_empty());
        if is_stripped && widest == rows.len() && has_empty_fields && !has_visible_blanks {
            for row in rows.iter_mut() {
                row.resize(widest, "");
            }
        }
        Table::new(&lines, rows, LineParts::Fields)
    }
}

/// Leaves out the columns of remarks, and any row that is only a title among empty fields.
fn drop_remarks(rows: &mut Vec<Vec<&str>>, lines: &mut Vec<PageLine>) {
    let columns = grid_columns(rows);
    for row in rows.iter_mut() {
        row.truncate(columns.end);
        row.drain(..columns.start.min(row.len()));
    }
    let is_a_title = |row: &Vec<&str>| {
        row.iter().any(|field| is_remark(field)) && row.iter().all(|field| field.is_empty() || is_remark(field))
    };
    let mut titles = rows.iter().map(is_a_title);
    lines.retain(|_| titles.next() == Some(false));
    rows.retain(|row| !is_a_title(row));
}

fn grid_columns(rows: &[Vec<&str>]) -> Range<usize> {
    let column = |index: usize| rows.iter().filter_map(move |row| row.get(index).copied());
    let has_remarks = |index: usize| column(index).any(is_remark);
    let is_a_cell = |field: &str| !field.is_empty() && field.len() <= LONGEST_NUMBER && !is_remark(field);
    let has_cells = |index: usize| column(index).any(is_a_cell);
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let after_the_cells = (0..widest).rfind(|&index| has_cells(index)).map_or(0, |last| last + 1);
    let start = if has_remarks(0) && !has_cells(0) { 1 } else { 0 };
    let end = (after_the_cells..widest).find(|&index| has_remarks(index)).unwrap_or(widest);
    start..end
}
