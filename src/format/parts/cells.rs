//! From each cell's text to a board: blanks, candidates, and the alphabets of the large sizes.

use std::collections::BTreeMap;

use crate::board::{Digit, Shape, Sudoku, Symbols};
use crate::format::error::ReadError;
use crate::prose::shortened;

pub const LONE_CANDIDATES: &str = "this is a grid of candidates: each lone digit is taken as a given";

/// How much of a bad cell a message shows.
const SHOWN: usize = 20;

/// A board as a reader found it, before the check.
pub struct Reading {
    pub board: Sudoku,
    pub symbols: Symbols,
    /// Why it might not be the puzzle that was meant.
    pub doubt: Option<&'static str>,
}

pub struct BadCell {
    /// In reading order.
    pub index: usize,
    pub error: ReadError,
}

impl From<BadCell> for ReadError {
    fn from(bad: BadCell) -> Self {
        bad.error
    }
}

impl Reading {
    pub fn plain(board: Sudoku) -> Self {
        Self { board, symbols: Symbols::Standard, doubt: None }
    }

    /// The board with these numbers in reading order, where 0 is an empty cell.
    pub fn of_numbers(shape: Shape, numbers: &[usize]) -> Result<Self, ReadError> {
        if numbers.len() != shape.cell_count() {
            return Err(wrong_count("it", numbers.len(), shape));
        }
        match numbers.iter().position(|&number| number > shape.size()) {
            Some(index) => Err(bad_cell(shape, Symbols::Numbers, index, &numbers[index].to_string()).error),
            None => Ok(Self::plain(Sudoku::from_digits(shape, numbers.iter().copied().map(Digit::new)))),
        }
    }

    pub fn doubted(self, doubt: &'static str) -> Self {
        Self { doubt: Some(doubt), ..self }
    }
}

pub fn wrong_count(what: &str, count: usize, shape: Shape) -> ReadError {
    ReadError::new(format!("{what} has {count} cells"), format!("{} cells for a {shape} puzzle", shape.cell_count()))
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

/// Whether it is what some language or spreadsheet writes for no value.
pub fn is_blank_word(text: &str) -> bool {
    const WORDS: [&str; 9] = ["-1", "null", "none", "nil", "nan", "na", "n/a", "nothing", "undefined"];
    WORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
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

/// `8`, `08`, and a spreadsheet's `8.0`, `8,00` or `8.0e+00`.
fn whole_number(text: &str) -> Option<usize> {
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    match text.find(['.', ',']).unwrap_or(text.len()) {
        3.. => None,
        point if point == text.len() => text.parse().ok(),
        _ => {
            text.replace(',', ".").parse::<f64>().ok().filter(|value| value.fract() == 0.0).map(|value| value as usize)
        }
    }
}

fn are_candidates(text: &str, shape: Shape) -> bool {
    let is_value = |c: char| Symbols::Standard.digit(c, shape).is_some() && !c.is_lowercase();
    text.len() > 1 && text.char_indices().all(|(index, c)| is_value(c) && !text[..index].contains(c))
}

fn token(text: &str, shape: Shape) -> Token {
    let text = text.trim();
    if let Some(number) = whole_number(text).filter(|&number| number <= shape.size()) {
        return Token::Number(number);
    }
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Token::Letter(char::from(letter.to_ascii_uppercase())),
        _ if is_blank_word(text) => Token::Blank,
        [b'u' | b'+', digit] if digit.is_ascii_digit() => Token::Pencilled,
        _ if are_candidates(text, shape) => Token::Pencilled,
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
    let has_blanks = tokens.iter().zip(texts).any(is_blank);
    let has_candidates = !has_blanks && tokens.contains(&Token::Pencilled);
    if has_candidates {
        let is_a_list = |token: &&mut Token| matches!(token, Token::Number(10..));
        tokens.iter_mut().filter(is_a_list).for_each(|token| *token = Token::Pencilled);
    }
    let symbols = alphabet(shape, &tokens);
    let value = |token: Token| match (token, symbols) {
        (Token::Number(number), Symbols::Hex) => Digit::new(number + 1).filter(|digit| digit.get() <= shape.size()),
        (Token::Number(number), _) => Digit::new(number),
        (Token::Letter(letter), _) if symbols != Symbols::Numbers => symbols.digit(letter, shape),
        _ => None,
    };
    // A letter is a blank only where it is the usual blank: among dots, an `O` or an `l` is a slip.
    let letter = |token: Token| if let Token::Letter(letter) = token { Some(letter) } else { None };
    let usual_blank = commonest(tokens.iter().filter(|&&token| value(token).is_none()).map(|&token| letter(token)));
    let is_a_slip = |&token: &Token| match token {
        _ if value(token).is_some() => false,
        Token::Blank | Token::Number(0) => false,
        Token::Letter(_) => usual_blank != Some(letter(token)),
        Token::Pencilled => !has_candidates,
        Token::Number(_) | Token::Other => true,
    };
    if let Some(index) = tokens.iter().position(is_a_slip) {
        return Err(bad_cell(shape, symbols, index, texts[index]));
    }
    let board = Sudoku::from_digits(shape, tokens.into_iter().map(value));
    Ok(Reading { board, symbols, doubt: has_candidates.then_some(LONE_CANDIDATES) })
}

fn bad_cell(shape: Shape, symbols: Symbols, index: usize, text: &str) -> BadCell {
    let range = if symbols == Symbols::Numbers { format!("1-{}", shape.size()) } else { symbols.range(shape) };
    let found = format!("found `{}` for {}", shortened(text.trim(), SHOWN), shape.cells()[index]);
    BadCell { index, error: ReadError::new(found, format!("{range} or a blank, in a {shape} puzzle")) }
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
