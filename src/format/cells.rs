//! From each cell's text to a board: blanks, candidates, and the alphabets of the large sizes.

use super::counting::commonest;
use super::error::ReadError;
use crate::board::Sudoku;
use crate::grid::{Digit, Pos, Shape, Symbols};
use crate::prose::shortened;

pub const LONE_CANDIDATES: &str = "this is a grid of candidates: each lone digit is taken as a given";

const FROM_ZERO: &str =
    "these digits seem to count from 0, so each is read as one higher; if 0 is a blank, use it for every blank";

/// No cell's value has more digits.
pub const LONGEST_NUMBER: usize = 2;
const STEP_MARKS: [char; 5] = ['*', '#', '@', '^', '-'];
/// How much of a bad cell a message shows.
const SHOWN: usize = 20;

/// A board as a reader found it, before the check.
pub struct ParsedGrid {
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

impl ParsedGrid {
    pub fn plain(board: Sudoku) -> Self {
        Self { board, symbols: Symbols::Standard, doubt: None }
    }

    pub fn empty(shape: Shape) -> Self {
        Self::plain(Sudoku::new(shape))
    }

    /// From a character for each cell. Under rules, the size need have no boxes.
    pub fn of_any_size(run: &str) -> Option<Result<Self, ReadError>> {
        let texts: Vec<_> = characters(run).take(Shape::LARGEST.cell_count() + 1).collect();
        let shape = Shape::of_any_size(texts.len().isqrt()).filter(|shape| shape.cell_count() == texts.len())?;
        Some(read(shape, &texts).map_err(ReadError::from))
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

impl Token {
    fn letter(self) -> Option<char> {
        if let Self::Letter(letter) = self { Some(letter) } else { None }
    }

    fn has_two_digits(self) -> bool {
        matches!(self, Self::Number(10..))
    }

    fn digit(self, symbols: Symbols, shape: Shape) -> Option<Digit> {
        match (self, symbols) {
            (Self::Number(number), Symbols::Hex) => Digit::new(number + 1).filter(|digit| digit.get() <= shape.size()),
            (Self::Number(number), _) => Digit::new(number),
            (Self::Letter(letter), _) if symbols != Symbols::Numbers => symbols.digit(letter, shape),
            _ => None,
        }
    }
}

/// `8`, `08`, and a spreadsheet's `8.0`, `8,00` or `8.0e+00`.
fn whole_number(text: &str) -> Option<usize> {
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let point = text.find(['.', ',']).unwrap_or(text.len());
    if point > LONGEST_NUMBER {
        return None;
    }
    if point == text.len() {
        return text.parse().ok();
    }
    let value: f64 = text.replace(',', ".").parse().ok()?;
    (value.fract() == 0.0).then_some(value as usize)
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
        // HoDoKu marks the cells of a step, as `*15` and `1-25`.
        [.., b'1'..=b'9'] if text.contains(STEP_MARKS) && are_candidates(&text.replace(STEP_MARKS, ""), shape) => {
            Token::Pencilled
        }
        _ if text.chars().any(|c| c.is_ascii_alphanumeric() || c.is_numeric()) => Token::Other,
        _ => Token::Blank,
    }
}

/// Whether `text` can be a cell of a board of this shape.
pub fn is_cell(text: &str, shape: Shape) -> bool {
    token(text, shape) != Token::Other
}

/// The board that has a character of the text for each cell.
pub fn read_characters(shape: Shape, text: &str) -> Result<ParsedGrid, BadCell> {
    read(shape, &Vec::from_iter(characters(text)))
}

/// The board whose cells, in reading order, are `texts`.
pub fn read(shape: Shape, texts: &[&str]) -> Result<ParsedGrid, BadCell> {
    let mut tokens: Vec<Token> = texts.iter().map(|text| token(text, shape)).collect();
    // A grid of candidates has no blanks. Where there are some, a cell of several digits is a slip.
    let is_blank = |(token, text): (&Token, &&str)| matches!(token, Token::Blank | Token::Number(0)) && *text != "!";
    let has_blanks = tokens.iter().zip(texts).any(is_blank);
    let has_candidates = !has_blanks && tokens.contains(&Token::Pencilled);
    if has_candidates {
        for token in tokens.iter_mut().filter(|token| token.has_two_digits()) {
            *token = Token::Pencilled;
        }
    }
    let counts_from_zero = counts_from_zero(shape, &tokens);
    let symbols = if counts_from_zero { Symbols::Hex } else { alphabet(shape, &tokens) };
    let value = |token: Token| token.digit(symbols, shape);
    // A letter is a blank only where it is the usual blank: among dots, an `O` or an `l` is a slip.
    let valueless = tokens.iter().copied().filter(|&token| value(token).is_none());
    let blank_letter = commonest(valueless.map(Token::letter)).flatten();
    let is_a_slip = |&token: &Token| match token {
        _ if value(token).is_some() => false,
        Token::Blank | Token::Number(0) => false,
        Token::Letter(letter) => blank_letter != Some(letter),
        Token::Pencilled => !has_candidates,
        Token::Number(_) | Token::Other => true,
    };
    if let Some(index) = tokens.iter().position(is_a_slip) {
        return Err(bad_cell(shape, symbols, index, texts[index]));
    }
    let board = Sudoku::from_digits(shape, tokens.into_iter().map(value));
    Ok(ParsedGrid {
        board,
        symbols,
        doubt: has_candidates.then_some(LONE_CANDIDATES).or(counts_from_zero.then_some(FROM_ZERO)),
    })
}

fn bad_cell(shape: Shape, symbols: Symbols, index: usize, text: &str) -> BadCell {
    let range = if symbols == Symbols::Numbers { format!("1-{}", shape.size()) } else { symbols.range(shape) };
    let found = format!("found `{}` for {}", shortened(text.trim(), SHOWN), shape.cells()[index]);
    BadCell { index, error: ReadError::new(found, format!("{range} or a blank, in a {shape} puzzle")) }
}

/// Whether a small board has zeros beside its blanks that stand as a digit would, and lacks its highest digit.
fn counts_from_zero(shape: Shape, tokens: &[Token]) -> bool {
    if shape.is_large() || !tokens.contains(&Token::Blank) || tokens.contains(&Token::Number(shape.size())) {
        return false;
    }
    let zeros: Vec<Pos> = shape.positions().filter(|pos| tokens[pos.index()] == Token::Number(0)).collect();
    let share_a_line = |a: &Pos, b: &Pos| a != b && (a.row() == b.row() || a.col() == b.col());
    !zeros.is_empty() && !zeros.iter().any(|a| zeros.iter().any(|b| share_a_line(a, b)))
}

fn alphabet(shape: Shape, tokens: &[Token]) -> Symbols {
    if !shape.is_large() {
        return Symbols::Standard;
    }
    let last = Symbols::Standard.of(Digit::from_index(shape.size() - 1));
    let has_the_last_value = tokens.contains(&Token::Letter(last)) || tokens.contains(&Token::Number(shape.size()));
    let zeros = |row: &[Token]| row.iter().filter(|&&token| token == Token::Number(0)).count();
    let most_zeros_in_a_row = tokens.chunks(shape.size()).map(zeros).max();
    let has_numbers = tokens.iter().any(|token| matches!(token, Token::Number(1..)));
    let is_only_in_letters = |letter: char| letter > last && Symbols::Letters.digit(letter, shape).is_some();
    if !has_numbers && tokens.iter().filter_map(|token| token.letter()).any(is_only_in_letters) {
        Symbols::Letters
    } else if most_zeros_in_a_row == Some(1) && !has_the_last_value {
        Symbols::Hex
    } else if tokens.iter().any(|token| token.has_two_digits()) {
        Symbols::Numbers
    } else {
        Symbols::Standard
    }
}
