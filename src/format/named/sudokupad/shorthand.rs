//! SudokuPad's shorthand for its JSON: `{ce:[[{v:5},,,]],l:[{wp:[[0.5,0.5],[1.5,0.5]],c:CFCFCF}]}`.
//!
//! Keys are short and have no quotes, strings have single ones, and an empty slot of a list is an empty object.

use crate::format::error::ReadError;
use crate::format::trees::tree::{DEPTH_LIMIT, Tree, too_deep};

const KEYS: [(&str, &str); 23] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("u", "underlays"),
    ("o", "overlays"),
    ("cs", "cellSize"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("th", "thickness"),
    ("hl", "headLength"),
    ("d2", "d"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("v", "value"),
    ("te", "text"),
    ("fs", "fontSize"),
    ("t", "title"),
];
const ENDS_OF_A_WORD: [char; 4] = [',', ':', ']', '}'];

pub fn starts(text: &str) -> bool {
    let has_a_bare_key = |rest: &str| rest.starts_with(|c: char| c.is_ascii_lowercase());
    text.trim_start().strip_prefix('{').is_some_and(has_a_bare_key) && text.contains("ce:[[")
}

/// The tree has the keys of the JSON. `first_line` is the number of the text's first line.
pub fn parse(text: &str, first_line: usize) -> Result<Tree, ReadError> {
    let mut parser = Parser { rest: text, line: first_line, tree: Tree::new() };
    while parser.peek().is_some() {
        if parser.peek() != Some('{') {
            return Err(parser.error("`{`"));
        }
        parser.value("")?;
    }
    Ok(parser.tree.finished())
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    tree: Tree,
}

impl<'a> Parser<'a> {
    fn error(&self, expected: &str) -> ReadError {
        let found = if self.rest.is_empty() { "is cut short" } else { "is damaged" };
        ReadError::new(format!("this puzzle in SudokuPad's shorthand {found}"), expected).at(self.line)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    /// The next character that is not a space.
    fn peek(&mut self) -> Option<char> {
        self.take(self.rest.len() - self.rest.trim_start().len());
        self.rest.chars().next()
    }

    /// Takes the character if it comes next.
    fn accept(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && !self.take(1).is_empty()
    }

    fn value(&mut self, name: &str) -> Result<(), ReadError> {
        let closing = if self.accept('{') {
            '}'
        } else if self.accept('[') {
            ']'
        } else {
            let is_quoted = matches!(self.peek(), Some('\'' | '"'));
            let word = self.word()?;
            let text = match &*word {
                "t" if !is_quoted => "true",
                "f" if !is_quoted => "false",
                other => other,
            };
            self.tree.leaf(name, text, self.line);
            return Ok(());
        };
        if self.tree.depth() == DEPTH_LIMIT {
            return Err(too_deep(self.line));
        }
        self.tree.open(name, self.line);
        let mut has_more = !self.accept(closing);
        while has_more {
            let key = if closing == '}' { self.key()? } else { String::new() };
            self.value(&key)?;
            has_more = !self.accept(closing);
            if has_more && !self.accept(',') {
                return Err(self.error(&format!("`,` or `{closing}`")));
            }
        }
        self.tree.close();
        Ok(())
    }

    fn key(&mut self) -> Result<String, ReadError> {
        let word = self.word()?;
        if !self.accept(':') {
            return Err(self.error("`:` after a key"));
        }
        Ok(KEYS.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long.to_string()))
    }

    /// A string in quotes, or else all up to the next punctuation, which may be nothing.
    fn word(&mut self) -> Result<String, ReadError> {
        let Some(quote @ ('\'' | '"')) = self.peek() else {
            let length = self.rest.find(ENDS_OF_A_WORD).unwrap_or(self.rest.len());
            return Ok(self.take(length).trim().into());
        };
        let mut text = String::new();
        let mut characters = self.rest.char_indices().skip(1);
        while let Some((index, character)) = characters.next() {
            match character {
                _ if character == quote => {
                    self.take(index + 1);
                    return Ok(text);
                }
                '\\' => text.extend(characters.next().map(|(_, escaped)| match escaped {
                    'n' => '\n',
                    't' | 'r' => ' ',
                    other => other,
                })),
                _ => text.push(character),
            }
        }
        self.take(self.rest.len());
        Err(self.error("a closing quote"))
    }
}
