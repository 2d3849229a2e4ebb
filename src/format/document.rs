//! Which kind of document a text is, and so which reader gets it.

use super::error::{ANY_PUZZLE, ReadError, SIZE_LIMIT};
use super::line::{Line, has_words, numbered};
use super::lines::reader::{self, LineReader};
use super::lines::run;
use super::named::sudokupad::{self, shorthand};
use super::named::{self, opensudoku, sadman};
use super::pages::{bare, page, sheet};
use super::results::{Entry, ReadResults, ReaderOutcome};
use super::review::Review;
use super::rules::{beside_grids, rule_lines, stated};
use super::trees::records::{self, Dialect};
use super::trees::tree::Tree;
use super::trees::{json, markup, source, yaml};
use super::{decode, foreign, words};
use crate::board::Sudoku;
use crate::grid::Shape;
use crate::puzzle::Metadata;

/// No single grid, even with an empty line after each row and a map beside it, comes near this many lines.
const MOST_LINES_OF_ONE_GRID: usize = 200;

const FENCE: &str = "```";

/// The kinds, in the order in which they are tried. What is none of them is a page of plain text.
const KINDS: &[fn(&str) -> ReaderOutcome] = &[
    as_shorthand,
    as_json,
    as_markup,
    as_fenced_data,
    as_rule_lines,
    as_yaml,
    as_maps,
    as_bare_grid,
    as_sadman,
    as_source_code,
    as_lines,
];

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
        let (recognition, expected) = match self {
            Self::Su => (with_rule_lines(text, read_su), "a line for each row, with a character for each cell"),
            Self::Grid => (with_rule_lines(text, read_grids), "a grid with a line for each row"),
            Self::Line => (ReaderOutcome::Read(LineReader::read_all(text)), "one puzzle on each line"),
            Self::Json if shorthand::starts(text) => (as_shorthand(text), "a puzzle in SudokuPad's shorthand"),
            Self::Json => (from_parsed(json::parse(text, 1), Dialect::Data), "JSON that has a puzzle"),
            Self::Yaml => (
                yaml::parse(text).map_or(ReaderOutcome::Passed(None), |tree| from_tree(&tree, Dialect::Data)),
                "YAML that has a puzzle",
            ),
            Self::Markup => (as_markup(text), "XML or HTML that has a puzzle"),
            Self::SourceCode => (
                from_parsed(source::parse(numbered(text)).map(|code| code.tree), Dialect::Code),
                "an array in brackets",
            ),
        };
        match recognition {
            ReaderOutcome::Read(results) if results.has_an_answer() => results,
            ReaderOutcome::Passed(Some(error)) => refused(error),
            _ => refused(ReadError::new("found no puzzle of the kind that was named", expected)),
        }
    }
}

fn from_parsed(tree: Result<Tree, ReadError>, dialect: Dialect) -> ReaderOutcome {
    tree.map_or_else(|error| ReaderOutcome::Passed(Some(error)), |tree| from_tree(&tree, dialect))
}

fn with_rule_lines(text: &str, read_rest: fn(&str) -> ReadResults) -> ReaderOutcome {
    ReaderOutcome::Read(if rule_lines::has_any(text) {
        beside_grids::read_rule_lines(text, read_rest)
    } else {
        read_rest(text)
    })
}

fn read_su(text: &str) -> ReadResults {
    lines_of_one_grid(text).and_then(|lines| bare::read_document(&lines)).unwrap_or_else(|| read_grids(text))
}

fn read_grids(text: &str) -> ReadResults {
    match numbered(text).find(|&line| reader::read_long(line, &mut ReadResults::default())) {
        Some(line) => refused(ReadError::new("this line is a whole puzzle", "a line for each row").at(line.number)),
        None => page::read(sheet::records_as_lines(text), sadman::metadata(text)),
    }
}

/// Everything in a whole document. There is always at least one puzzle or one error.
pub fn read(content: &[u8]) -> Vec<Entry> {
    read_as(content, None)
}

/// The same, as this kind of file if one is named.
pub fn read_as(content: &[u8], kind: Option<FileKind>) -> Vec<Entry> {
    read_with(content, Review::new(kind.is_some()), |text| kind.map_or_else(|| read_text(text), |kind| kind.read(text)))
}

/// The same for a program's output. No board is skipped as the progress of the one before.
pub fn read_every_board(content: &[u8]) -> Vec<Entry> {
    read_with(content, Review::new(true), |text| {
        read_any_kind(text, || page::read_every_board(sheet::records_as_lines(text), sadman::metadata(text)))
    })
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
    let results = foreign::document(&text).map_or_else(|| read_text(&text), refused);
    let mut entries = results.quoting(numbered(&text));
    review.apply(&mut entries);
    entries
}

fn read_text(text: &str) -> ReadResults {
    read_any_kind(text, || page::read(sheet::records_as_lines(text), sadman::metadata(text)))
}

fn read_any_kind(text: &str, read_as_a_page: impl FnOnce() -> ReadResults) -> ReadResults {
    let mut why_no_puzzle = None;
    for kind in KINDS {
        match kind(text) {
            ReaderOutcome::Read(results) if results.has_an_answer() => return results,
            ReaderOutcome::Read(_) => {}
            ReaderOutcome::Passed(reason) => why_no_puzzle = why_no_puzzle.or(reason),
        }
    }
    let results = read_as_a_page();
    if results.has_a_puzzle() || (results.has_an_answer() && why_no_puzzle.is_none()) {
        return results;
    }
    let foreign_link = numbered(text).find_map(|line| Some(foreign::link(line.text)?.at(line.number)));
    refused(foreign_link.or(why_no_puzzle).unwrap_or_else(|| no_puzzle(text, &results)))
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

fn refused(error: ReadError) -> ReadResults {
    let mut results = ReadResults::default();
    results.refuse(error);
    results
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
    reader::has_a_puzzle_a_line(head) && !matches!(as_source_code(head), ReaderOutcome::Read(_))
}

/// The same for a sender that has stopped to wait for an answer. A broken puzzle deserves one too.
pub fn awaits_an_answer(head: &str) -> bool {
    let is_one_long_run = |line: &str| line.len() > 2 * Shape::MAX_SIZE && line.chars().all(run::is_plain_cell);
    is_streamable(head) || head.lines().next_back().is_some_and(is_one_long_run)
}

fn from_tree(tree: &Tree, dialect: Dialect) -> ReaderOutcome {
    let mut results = ReadResults::default();
    let why_no_puzzle = records::read(tree.root(), dialect, named::read_record, &mut results);
    if results.has_an_answer() { ReaderOutcome::Read(results) } else { ReaderOutcome::Passed(why_no_puzzle) }
}

fn as_shorthand(text: &str) -> ReaderOutcome {
    if !shorthand::starts(text) {
        return ReaderOutcome::Passed(None);
    }
    let mut results = ReadResults::default();
    match shorthand::parse(text, 1) {
        Ok(tree) => {
            for record in tree.root().children() {
                sudokupad::read_link(record, &mut results);
            }
        }
        Err(error) => results.refuse(error),
    }
    ReaderOutcome::Read(results)
}

fn as_json(text: &str) -> ReaderOutcome {
    if !json::starts(text) {
        return ReaderOutcome::Passed(None);
    }
    match json::parse(text, 1).map(|tree| from_tree(&tree, Dialect::Data)) {
        // JSON draws no grids, so there is no other reading to look for.
        Ok(ReaderOutcome::Passed(Some(why_no_puzzle))) if text.contains('{') => {
            ReaderOutcome::Read(refused(why_no_puzzle))
        }
        Ok(outcome) => outcome,
        Err(error) => ReaderOutcome::Passed(text.trim_start().starts_with("{").then_some(error)),
    }
}

fn as_markup(text: &str) -> ReaderOutcome {
    if !markup::starts(text) || markup::is_only_a_wrapping(text) {
        return ReaderOutcome::Passed(None);
    }
    let tree = markup::parse(text, 1);
    if opensudoku::has_games(tree.root()) {
        let mut results = ReadResults::default();
        opensudoku::read(tree.root(), &Metadata::default(), &mut results);
        return ReaderOutcome::Read(results);
    }
    from_tree(&tree, markup::dialect(text))
}

/// JSON or YAML in a Markdown fence. The words round it are left to the page's reader, which names them.
fn as_fenced_data(text: &str) -> ReaderOutcome {
    if !text.contains(FENCE) {
        return ReaderOutcome::Passed(None);
    }
    // Each gets an empty line for every line of the other, so that the lines keep their numbers.
    let mut inside = String::new();
    let mut outside = String::new();
    let mut is_inside = false;
    for line in text.lines() {
        if line.trim_start().starts_with(FENCE) {
            is_inside = !is_inside;
        } else {
            *(if is_inside { &mut inside } else { &mut outside }) += line;
        }
        inside.push('\n');
        outside.push('\n');
    }
    let as_data = if json::starts(&inside) { as_json } else { as_yaml };
    let ReaderOutcome::Read(mut results) = as_data(&inside) else { return ReaderOutcome::Passed(None) };
    let around = page::read(numbered(&outside), None);
    if around.has_an_answer() {
        return ReaderOutcome::Passed(None);
    }
    if let Some(rule) = numbered(&outside).find(|line| stated::rule_line(line.text).is_some()) {
        let error = ReadError::new(
            "this rule stands outside the code block that has the puzzle",
            "the rule inside the code block, under `rules`",
        );
        return ReaderOutcome::Read(refused(error.at(rule.number)));
    }
    for warning in around.entries {
        results.add_entry(warning, 0);
    }
    ReaderOutcome::Read(results)
}

fn as_yaml(text: &str) -> ReaderOutcome {
    if !yaml::looks_like(text) {
        return ReaderOutcome::Passed(None);
    }
    let Some(tree) = yaml::parse(text) else { return ReaderOutcome::Passed(None) };
    // Rows with dashes for blanks can pass for a list.
    let is_a_drawing = || !yaml::has_rules(&tree) && page::read(numbered(text), None).has_a_puzzle();
    match from_tree(&tree, Dialect::Data) {
        ReaderOutcome::Read(results) if !results.has_a_puzzle() && is_a_drawing() => ReaderOutcome::Passed(None),
        outcome => outcome,
    }
}

/// The lines, unless they are too many to be one grid.
fn lines_of_one_grid(text: &str) -> Option<Vec<Line<'_>>> {
    let lines: Vec<_> = numbered(text).take(MOST_LINES_OF_ONE_GRID + 1).collect();
    (lines.len() <= MOST_LINES_OF_ONE_GRID).then_some(lines)
}

fn as_maps(text: &str) -> ReaderOutcome {
    let results = lines_of_one_grid(text).and_then(|lines| beside_grids::read_maps(lines, read_text));
    results.map_or(ReaderOutcome::Passed(None), ReaderOutcome::Read)
}

fn as_rule_lines(text: &str) -> ReaderOutcome {
    if !rule_lines::has_any(text) {
        return ReaderOutcome::Passed(None);
    }
    let has_rules = |entry: &Entry| entry.board().is_some_and(|board| board.variant().is_some());
    // A list of rules may be a part of YAML.
    match as_yaml(text) {
        ReaderOutcome::Read(results) if results.entries.iter().all(|entry| entry.is_an_aside() || has_rules(entry)) => {
            ReaderOutcome::Read(results)
        }
        _ => ReaderOutcome::Read(beside_grids::read_rule_lines(text, read_text)),
    }
}

fn as_bare_grid(text: &str) -> ReaderOutcome {
    if let Some(lines) = lines_of_one_grid(text)
        && let Some(results) = bare::read_document(&lines)
        && !reader::has_a_puzzle_a_line(text)
    {
        return ReaderOutcome::Read(smaller_drawing(text, &results).unwrap_or(results));
    }
    ReaderOutcome::Passed(None)
}

/// A boxed 4x4, or two plain ones, can happen to fill nine lines of nine characters.
fn smaller_drawing(text: &str, bare: &ReadResults) -> Option<ReadResults> {
    let bare = bare.entries.last()?.board()?;
    let smaller = Shape::all().rfind(|&shape| shape < bare.shape())?;
    let has_visible_blanks = text.chars().any(|c| c == '0' || !(c.is_ascii_digit() || c.is_whitespace()));
    let needs_its_size = bare.filled().any(|given| given.digit.get() > smaller.size()) && !bare.shape().is_large();
    if needs_its_size || !has_visible_blanks {
        return None;
    }
    let drawn = page::read(numbered(text), None);
    let boards: Vec<&Sudoku> = drawn.entries.iter().map(Entry::board).collect::<Option<_>>()?;
    let is_smaller = boards.iter().all(|board| board.shape() < bare.shape());
    (is_smaller && boards.iter().any(|board| !board.is_empty())).then_some(drawn)
}

fn as_sadman(text: &str) -> ReaderOutcome {
    if !sadman::has_sections(text) {
        return ReaderOutcome::Passed(None);
    }
    ReaderOutcome::Read(match sadman::puzzle_lines(text) {
        Ok(lines) => page::read(lines, sadman::metadata(text)),
        Err(error) => refused(error),
    })
}

/// Brackets that open and close on each line are left to the reader of lines, unless they are the rows of a grid.
fn as_source_code(text: &str) -> ReaderOutcome {
    if !source::has_brackets(text) {
        return ReaderOutcome::Passed(None);
    }
    let source = match source::parse(numbered(text)) {
        Ok(source) => source,
        Err(too_deep) => return ReaderOutcome::Passed(Some(too_deep)),
    };
    let mut results = match from_tree(&source.tree, Dialect::Code) {
        ReaderOutcome::Read(results) => results,
        passed => return passed,
    };
    if is_read_line_by_line(text, &source, &results) {
        return ReaderOutcome::Passed(None);
    }
    // The brackets may only stand beside a drawn grid.
    if let [Entry::Invalid(error)] = &results.entries[..] {
        return ReaderOutcome::Passed(Some(error.clone()));
    }
    set_the_statements_aside(text, &mut results);
    if let Some(line) = source.unclosed
        && json::starts(text)
    {
        results.warn("this bracket is never closed: the file may be cut short", line);
    }
    ReaderOutcome::Read(results)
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
    let stands_alone = first_line.is_some_and(|line| reader::read_long(line, &mut ReadResults::default()));
    stands_alone && !results.entries.iter().filter_map(Entry::line).any(|line| source.is_spanned(line))
}

fn as_lines(text: &str) -> ReaderOutcome {
    if !reader::has_a_puzzle_a_line(text) {
        return ReaderOutcome::Passed(None);
    }
    ReaderOutcome::Read(LineReader::read_all(text))
}
