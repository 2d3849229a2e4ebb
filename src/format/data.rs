//! Documents that are parsed into a tree: JSON, YAML, XML, HTML, SudokuPad's shorthand and source code.

use super::error::ReadError;
use super::headings::Preamble;
use super::line::{Line, has_words, numbered};
use super::named::sudokupad::{self, shorthand};
use super::named::{self, opensudoku};
use super::results::{Entry, ReadResults};
use super::rules::{rule_lines, stated};
use super::trees::records::{self, Dialect};
use super::trees::tree::Tree;
use super::trees::{json, markup, source, yaml};
use super::{lines, words};
use crate::grid::Shape;
use crate::puzzle::Metadata;

const FENCE: &str = "```";

/// `Err` is for a text that has no puzzle of that kind. It may hold the reason, for when there is none of another kind.
pub type Reading = Result<ReadResults, Option<ReadError>>;

/// Goes by how the text starts. Source code can start in any way, and so is read later.
pub fn read(text: &str) -> Reading {
    match () {
        _ if shorthand::starts(text) || json::starts(text) => read_json(text),
        _ if markup::starts(text) && !markup::is_only_a_wrapping(text) => read_markup(text),
        _ if text.contains(FENCE) => read_fenced(text),
        _ if yaml::looks_like(text) => read_yaml(text).and_then(|results| unless_it_drops_rules(results, text)),
        _ => Err(None),
    }
}

fn from_tree(tree: &Tree, dialect: Dialect) -> Reading {
    let mut results = ReadResults::default();
    let why_no_puzzle = records::read(tree.root(), dialect, named::read_record, &mut results);
    if results.has_an_answer() { Ok(results) } else { Err(why_no_puzzle) }
}

pub fn read_json(text: &str) -> Reading {
    if shorthand::starts(text) {
        let mut results = ReadResults::default();
        match shorthand::parse(text, 1) {
            Ok(tree) => tree.root().children().for_each(|record| _ = sudokupad::read_link(record, &mut results)),
            Err(error) => results.refuse(error),
        }
        return Ok(results);
    }
    let tree = json::parse(text, 1).map_err(|error| text.trim_start().starts_with('{').then_some(error))?;
    match from_tree(&tree, Dialect::Data) {
        // JSON draws no grids, so there is no other reading to look for.
        Err(Some(why_no_puzzle)) if text.contains('{') => Ok(ReadResults::refusing(why_no_puzzle)),
        reading => reading,
    }
}

pub fn read_markup(text: &str) -> Reading {
    let tree = markup::parse(text, 1);
    if !opensudoku::has_games(tree.root()) {
        return from_tree(&tree, markup::dialect(text));
    }
    let mut results = ReadResults::default();
    opensudoku::read(tree.root(), &Metadata::default(), &mut results);
    Ok(results)
}

pub fn read_yaml(text: &str) -> Reading {
    from_tree(&yaml::parse(text).ok_or(None)?, Dialect::Data)
}

/// A rule's line is valid YAML too, but is a rule to YAML only in a list under `rules`.
fn unless_it_drops_rules(results: ReadResults, text: &str) -> Reading {
    let has_rules = |entry: &Entry| entry.is_an_aside() || entry.board().is_some_and(|board| board.variant().is_some());
    if results.entries.iter().all(has_rules) || !rule_lines::has_any(text) { Ok(results) } else { Err(None) }
}

/// JSON or YAML in a Markdown fence.
fn read_fenced(text: &str) -> Reading {
    // It gets an empty line for every other line, so that its own keep their numbers.
    let mut inside = String::new();
    let mut outside = Vec::new();
    let mut is_inside = false;
    for line in numbered(text) {
        if line.text.trim_start().starts_with(FENCE) {
            is_inside = !is_inside;
        } else if is_inside {
            inside += line.text;
        } else {
            outside.push(line);
        }
        inside.push('\n');
    }
    let mut results = read(&inside.replace(FENCE, ""))?;
    let mut words = Preamble::default();
    for line in outside {
        if stated::rule_line(line.text).is_some() {
            let found = "this rule stands outside the code block that has the puzzle";
            let error = ReadError::new(found, "the rule inside the code block, under `rules`");
            return Ok(ReadResults::refusing(error.at(line.number)));
        }
        words.add(line, &mut results);
    }
    words.skip(&mut results);
    Ok(results)
}

pub fn read_any_code(text: &str) -> Reading {
    from_tree(&source::parse(numbered(text))?.tree, Dialect::Code)
}

/// Brackets that open and close on each line are left to the reader of lines, unless they are the rows of a grid.
pub fn read_source_code(text: &str) -> Reading {
    if !source::has_brackets(text) {
        return Err(None);
    }
    let source = source::parse(numbered(text))?;
    let mut results = from_tree(&source.tree, Dialect::Code)?;
    if is_read_line_by_line(text, &source, &results) {
        return Err(None);
    }
    // The brackets may only stand beside a drawn grid.
    if let [Entry::Invalid(error)] = &results.entries[..] {
        return Err(Some(error.clone()));
    }
    set_the_statements_aside(text, &mut results);
    if let Some(line) = source.unclosed.filter(|_| json::starts(text)) {
        results.warn("this bracket is never closed: the file may be cut short", line);
    }
    Ok(results)
}

/// The code round an array may add a rule to it. The statement that is likeliest to do so is named.
fn set_the_statements_aside(text: &str, results: &mut ReadResults) {
    let puzzle_lines: Vec<usize> =
        results.entries.iter().filter(|entry| !entry.is_warning()).filter_map(Entry::line).collect();
    let opens_a_puzzle =
        |line: &Line| [line.number, line.number + 1].iter().any(|number| puzzle_lines.binary_search(number).is_ok());
    let is_a_statement = |line: &Line| {
        line.text.contains(['(', '='])
            && has_words(line.text)
            && line.digit_count() < Shape::SMALLEST.size()
            && !opens_a_puzzle(line)
    };
    let names_a_rule = |line: &Line| words::rule_in_prose(line.text).is_some();
    if let Some(line) = numbered(text).find(names_a_rule).or_else(|| numbered(text).filter(is_a_statement).last()) {
        results.set_aside(line.text.trim(), line.number, puzzle_lines.len());
    }
}

/// Whether the first puzzle can be read from its line alone, and nothing was found in brackets that span lines.
fn is_read_line_by_line(text: &str, source: &source::SourceCode, results: &ReadResults) -> bool {
    let first_number = results.entries.iter().find(|entry| !entry.is_warning()).and_then(Entry::line);
    let first_line = numbered(text).find(|line| Some(line.number) == first_number);
    let stands_alone = first_line.is_some_and(|line| lines::read_long(line, &mut ReadResults::default()));
    stands_alone && !results.entries.iter().filter_map(Entry::line).any(|line| source.is_spanned(line))
}
