//! Arrays in source code: any brackets, any quotes, with or without commas. Outside brackets, only names count.

use std::ops::RangeInclusive;

use super::tree::{self, DEPTH_LIMIT, Tree};
use crate::format::cells;
use crate::format::error::{ReadError, SIZE_LIMIT};
use crate::format::line::Line;
use crate::format::words::{self, FieldMeaning};
use crate::grid::Shape;

/// Words that wrap a value, or build a list, and name nothing.
const WRAPPERS: [&str; 9] = ["Just", "Some", "new", "int", "vec", "array", "Array", "listOf", "arrayOf"];
/// Without quotes, a longer word is no name and no cell. If it is a puzzle, the brackets only happen to be round it.
const LONGEST_NAME: usize = 20;
/// A document of the largest size has fewer values than this, unless it is nearly all brackets.
const MOST_NODES: usize = (SIZE_LIMIT / 2) - (1 << 10);

pub struct SourceCode {
    pub tree: Tree,
    /// The line of a bracket that the text ends within.
    pub unclosed: Option<usize>,
    /// The lines of each outermost pair of brackets that stands on several, in order.
    spans: Vec<RangeInclusive<usize>>,
}

impl SourceCode {
    /// Whether the line is within brackets that span several, so that it cannot be read alone.
    pub fn is_spanned(&self, line: usize) -> bool {
        let next = self.spans.partition_point(|span| *span.end() < line);
        self.spans.get(next).is_some_and(|span| span.contains(&line))
    }
}

pub fn has_brackets(text: &str) -> bool {
    memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_some()
}

pub fn parse<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<SourceCode, ReadError> {
    let mut scanner =
        Scanner { tree: Tree::new(), open: Vec::new(), word: None, name: "", statement: "", spans: Vec::new() };
    for line in lines {
        scanner.scan(line)?;
    }
    let unclosed = scanner.open.first().map(|bracket| bracket.line);
    scanner.spans.extend(unclosed.map(|line| line..=usize::MAX));
    Ok(SourceCode { tree: scanner.tree.finished(), unclosed, spans: scanner.spans })
}

struct Scanner<'a> {
    tree: Tree,
    open: Vec<Bracket>,
    /// The latest word and its line. What follows shows whether it is a value or a name.
    word: Option<(&'a str, usize)>,
    /// The name for the next value.
    name: &'a str,
    /// The name for what stands outside all brackets. It lasts, since rows may follow it with none round them all.
    statement: &'a str,
    spans: Vec<RangeInclusive<usize>>,
}

struct Bracket {
    line: usize,
    /// MiniZinc writes a table as `[| 1, 2 | 3, 4 |]`.
    is_barred: bool,
}

fn is_word(c: char) -> bool {
    !c.is_whitespace() && !"[]{}(),;:=\"'#/|".contains(c)
}

fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    text.find(|c| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })
}

impl<'a> Scanner<'a> {
    fn scan(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let mut rest = line.text;
        // So that a line of apostrophes is not searched again from each.
        let mut lone_quotes = Vec::new();
        while let Some(first) = rest.chars().next() {
            let is_barred = self.open.last().is_some_and(|bracket| bracket.is_barred);
            let mut length = first.len_utf8();
            match first {
                '[' if rest.starts_with("[|") => {
                    self.open_bracket(line.number, false)?;
                    self.open_bracket(line.number, true)?;
                    length = "[|".len();
                }
                '[' | '{' | '(' => self.open_bracket(line.number, false)?,
                '|' if is_barred => {
                    self.close_bracket(line.number);
                    if !rest[1..].trim_start().starts_with(']') {
                        self.open_bracket(line.number, true)?;
                    }
                }
                ']' | '}' | ')' => self.close_bracket(line.number),
                ':' | '=' => self.take_word_as_name(),
                ';' if self.open.is_empty() => self.statement = "",
                '#' => break,
                '/' if rest.starts_with("//") => break,
                '%' if is_barred => break,
                '"' | '\'' if !lone_quotes.contains(&first) => match closing_quote(&rest[1..], first) {
                    Some(end) => {
                        self.add_word(&rest[1..=end], line.number);
                        length = end + 2;
                    }
                    None => lone_quotes.push(first),
                },
                _ if is_word(first) => {
                    length = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
                    self.add_bare_word(&rest[..length], line.number);
                }
                _ => {}
            }
            rest = &rest[length..];
        }
        Ok(())
    }

    fn add_bare_word(&mut self, word: &'a str, line: usize) {
        if !WRAPPERS.contains(&word) && word.len() <= LONGEST_NAME {
            self.add_word(word, line);
        }
    }

    fn add_word(&mut self, word: &'a str, line: usize) {
        self.take_word_as_value();
        self.word = Some((word, line));
    }

    fn take_word_as_value(&mut self) {
        if let Some((word, line)) = self.word.take()
            && !self.open.is_empty()
        {
            self.tree.leaf(std::mem::take(&mut self.name), word, line);
        }
    }

    fn take_word_as_name(&mut self) {
        let Some((word, _)) = self.word.take() else { return };
        if self.open.is_empty() {
            self.statement = word;
        } else {
            self.name = word;
        }
    }

    fn open_bracket(&mut self, line: usize, is_barred: bool) -> Result<(), ReadError> {
        if self.open.len() == DEPTH_LIMIT {
            return Err(tree::too_deep(line));
        }
        if self.tree.len() > MOST_NODES {
            return Err(ReadError::new("there are too many brackets here", "a list of puzzles").at(line));
        }
        // A function's name, or an array's as in `int solution[9][9]`, is no value.
        let is_a_name = |word: &str| word.starts_with(char::is_alphabetic) && !cells::is_cell(word, Shape::LARGEST);
        if let Some((word, _)) = self.word.take_if(|(word, _)| is_a_name(word))
            && self.open.is_empty()
            && (self.statement.is_empty() || words::meaning(word) != FieldMeaning::Unknown)
        {
            self.statement = word;
        }
        self.take_word_as_value();
        let name = if self.open.is_empty() { self.statement } else { std::mem::take(&mut self.name) };
        self.tree.open(name, line);
        self.open.push(Bracket { line, is_barred });
        Ok(())
    }

    fn close_bracket(&mut self, line: usize) {
        self.take_word_as_value();
        if let Some(bracket) = self.open.pop() {
            if self.open.is_empty() && bracket.line < line {
                self.spans.push(bracket.line..=line);
            }
            self.tree.close();
        }
    }
}
