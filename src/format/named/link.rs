//! Links that carry a puzzle in a packed form. One with 81 plain cells is a run like any other.

use percent_encoding::percent_decode_str;

use crate::format::cells::ParsedGrid;
use crate::format::error::ReadError;
use crate::format::run::{self, CellRun};
use crate::format::words;
use crate::grid::Shape;

const CELLS: usize = Shape::CLASSIC.cell_count();

pub fn find(text: &str) -> Option<CellRun> {
    let link =
        text.split([' ', '\t', '"', '<', '>', '(', ')']).find(|word| word.contains('/') && word.contains('.'))?;
    let site = link.split('?').next()?.to_ascii_lowercase();
    let parsed = if let Some(packed) = parameter(link, "bd") {
        match words::rule_in_prose(&site) {
            Some(rule) => Err(words::unsupported(format!("this link is to a puzzle with the rule `{rule}`"))),
            None => sudoku_wiki(&packed)?,
        }
    } else {
        let parsed = sudoku_exchange(&parameter(link, "s")?)?;
        // Other sites have an `s` too.
        if parsed.is_err() && !site.contains("sudokuexchange") {
            return None;
        }
        parsed
    };
    Some(CellRun { span: 0..text.len(), parsed })
}

fn parameter(link: &str, name: &str) -> Option<String> {
    let value = link.split(['?', '&', '#']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    Some(percent_decode_str(value).decode_utf8_lossy().into())
}

/// Each character counts from 0 to 59: its units are a cell, and its tens the empty cells that follow.
fn sudoku_exchange(packed: &str) -> Option<Result<ParsedGrid, ReadError>> {
    let alphabet = || ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let mut numbers = Vec::new();
    for character in packed.chars().take(2 * CELLS) {
        let count = alphabet().position(|known| known == character)?;
        numbers.push(count % 10);
        numbers.extend(std::iter::repeat_n(0, count / 10));
    }
    Some(ParsedGrid::of_numbers(Shape::CLASSIC, &numbers))
}

/// Two characters a cell. Digits that the player solved, and candidates, are no givens.
fn sudoku_wiki(packed: &str) -> Option<Result<ParsedGrid, ReadError>> {
    let pairs = |text: &str, radix: u32| -> Option<Vec<usize>> {
        let number = |pair| usize::from_str_radix(str::from_utf8(pair).ok()?, radix).ok();
        text.as_bytes().chunks(2).take(2 * CELLS).map(number).collect()
    };
    let numbers: Vec<usize> = if let Some(cells) = packed.strip_prefix("S9B") {
        pairs(cells, 36)?.into_iter().map(|number| if number <= Shape::CLASSIC.size() { number } else { 0 }).collect()
    } else if let [letter @ b'A'..=b'Z', b'9', b'B', ..] = packed.as_bytes() {
        return Some(Err(words::unsupported(format!("`{}9B` starts a packed variant", char::from(*letter)))));
    } else if packed.len() == 2 * CELLS {
        // The lowest bit marks a given, and the bits above it are the digits.
        let given = |bits: usize| if bits & 1 == 1 && bits.count_ones() == 2 { bits.ilog2() as usize } else { 0 };
        pairs(packed, 32)?.into_iter().map(given).collect()
    } else {
        return run::find(packed).map(|run| run.parsed);
    };
    Some(ParsedGrid::of_numbers(Shape::CLASSIC, &numbers))
}
