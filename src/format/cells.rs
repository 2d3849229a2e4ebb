//! From each cell's text to a board: blanks, candidates, and the alphabets of the large sizes.

use std::collections::BTreeMap;

use super::{Entry, Line, Puzzle, ReadError};
use crate::board::{Digit, Shape, Sudoku, Symbols};
use crate::prose::{printable, shortened};

const TITLE_WIDTH: usize = 60;

pub struct Reading {
    pub board: Sudoku,
    pub symbols: Symbols,
    /// Whether some cells listed candidates, so that a lone digit may not have been a given.
    pub had_candidates: bool,
}

pub struct BadCell {
    pub index: usize,
    pub error: ReadError,
}

impl Reading {
    pub fn plain(board: Sudoku) -> Self {
        Self { board, symbols: Symbols::Standard, had_candidates: false }
    }

    /// Adds the puzzle to `entries`, after any warning about it.
    pub fn push(self, line: Line, title: &str, entries: &mut Vec<Entry>) {
        if self.had_candidates {
            let remark = "this is a grid of candidates: each lone digit is taken as a given";
            entries.push(Entry::Warning(ReadError::remark(remark).at(line)));
        }
        let title = title.trim_matches(|c: char| c.is_whitespace() || "#%/;:,=*\"".contains(c));
        let title = (!title.is_empty()).then(|| printable(&shortened(title, TITLE_WIDTH)));
        entries.push(Entry::Puzzle(Puzzle { board: self.board, symbols: self.symbols, title, line: line.number }));
    }
}

/// Each character as a cell of its own.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The most frequent item; the greatest of them on a tie.
pub fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(item, _)| item)
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Blank,
    Number(usize),
    Letter(char),
    /// A list of candidates, or a digit that a player placed. Neither is a given.
    Pencilled,
    Other,
}

fn token(text: &str, shape: Shape) -> Token {
    const NOTHING: [&str; 7] = ["-1", "null", "none", "nil", "nan", "na", "n/a"];
    let text = text.trim();
    let whole = text.strip_suffix(".0").or(text.strip_suffix('.')).filter(|whole| !whole.is_empty()).unwrap_or(text);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let are_candidates = text.chars().enumerate().all(|(index, c)| {
        Symbols::Standard.digit(c, shape).is_some() && !c.is_lowercase() && !text[..index].contains(c)
    });
    match (text.as_bytes(), whole.parse()) {
        _ if NOTHING.iter().any(|word| text.eq_ignore_ascii_case(word)) => Token::Blank,
        (_, Ok(number)) if is_digits(whole) && number <= shape.size() && whole.len() <= 2 => Token::Number(number),
        ([letter], _) if letter.is_ascii_alphabetic() => Token::Letter(char::from(letter.to_ascii_uppercase())),
        ([b'u', digit], _) if digit.is_ascii_digit() => Token::Pencilled,
        ([_, _, ..], _) if are_candidates => Token::Pencilled,
        _ if text.chars().any(|c| c.is_ascii_alphanumeric() || c.is_numeric()) => Token::Other,
        _ => Token::Blank,
    }
}

/// Whether `text` can be a cell of a board of this shape.
pub fn is_cell(text: &str, shape: Shape) -> bool {
    token(text, shape) != Token::Other
}

/// The board whose cells, in reading order, are `texts`.
pub fn read(shape: Shape, texts: &[&str]) -> Result<Reading, BadCell> {
    let mut tokens: Vec<Token> = texts.iter().map(|text| token(text, shape)).collect();
    // A grid of candidates has no blanks. Where there are some, a cell of several digits is a slip.
    let is_blank = |(token, text): (&Token, &&str)| matches!(token, Token::Blank | Token::Number(0)) && *text != "!";
    let had_candidates = tokens.contains(&Token::Pencilled);
    let pencil_allowed = !tokens.iter().zip(texts).any(is_blank);
    if had_candidates {
        let is_list = |token: &&mut Token| matches!(token, Token::Number(10..));
        tokens.iter_mut().filter(is_list).filter(|_| pencil_allowed).for_each(|token| *token = Token::Pencilled);
    }
    let symbols = alphabet(shape, &tokens);
    let value = |token: Token| match (token, symbols) {
        (Token::Number(number), Symbols::Hex) => Digit::new(number + 1).filter(|digit| digit.get() <= shape.size()),
        (Token::Number(number), _) => Digit::new(number),
        (Token::Letter(letter), _) if symbols != Symbols::Numbers => symbols.digit(letter, shape),
        _ => None,
    };
    // A letter is a blank only where it is the usual blank: among dots, an `O` or an `l` is a slip.
    let mark = |token: Token| if let Token::Letter(letter) = token { Some(letter) } else { None };
    let usual_blank = commonest(tokens.iter().filter(|&&token| value(token).is_none()).map(|&token| mark(token)));
    for (index, &token) in tokens.iter().enumerate().filter(|(_, token)| value(**token).is_none()) {
        let is_fine = match token {
            Token::Blank | Token::Number(0) => true,
            Token::Letter(_) => usual_blank == Some(mark(token)),
            Token::Pencilled => pencil_allowed,
            Token::Number(_) | Token::Other => false,
        };
        if !is_fine {
            let range = if symbols == Symbols::Numbers { format!("1-{}", shape.size()) } else { symbols.range(shape) };
            let found = format!("found `{}` for {}", shortened(texts[index].trim(), 20), shape.cells()[index]);
            return Err(BadCell {
                index,
                error: ReadError::new(found, format!("{range} or a blank, in a {shape} puzzle")),
            });
        }
    }
    Ok(Reading { board: Sudoku::from_digits(shape, tokens.into_iter().map(value)), symbols, had_candidates })
}

fn alphabet(shape: Shape, tokens: &[Token]) -> Symbols {
    if !shape.is_large() {
        return Symbols::Standard;
    }
    let has = |test: &dyn Fn(Token) -> bool| tokens.iter().any(|&token| test(token));
    let last = Symbols::Standard.of(Digit::from_index(shape.size() - 1));
    let zeros = |row: &[Token]| row.iter().filter(|&&token| token == Token::Number(0)).count();
    let zero_is_a_value = tokens.chunks(shape.size()).map(zeros).max() == Some(1)
        && !has(&|token| token == Token::Letter(last) || token == Token::Number(shape.size()));
    let beyond_standard =
        |token| matches!(token, Token::Letter(c) if c > last && Symbols::Letters.digit(c, shape).is_some());
    if !has(&|token| matches!(token, Token::Number(1..))) && has(&beyond_standard) {
        Symbols::Letters
    } else if zero_is_a_value {
        Symbols::Hex
    } else if has(&|token| matches!(token, Token::Number(10..))) {
        Symbols::Numbers
    } else {
        Symbols::Standard
    }
}
