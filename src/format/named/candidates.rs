//! A 9x9 as 729 characters: for each cell, each digit that it might hold, or a blank in that digit's place.

use crate::format::cells::{LONE_CANDIDATES, ParsedGrid};
use crate::format::run::CellRun;
use crate::grid::Shape;

const SIZE: usize = Shape::CLASSIC.size();
const LENGTH: usize = SIZE * Shape::CLASSIC.cell_count();

pub fn find(text: &str) -> Option<CellRun> {
    let field = text.split_whitespace().next().filter(|field| field.len() == LENGTH)?;
    let numbers: Vec<usize> = field.as_bytes().chunks(SIZE).map(lone_digit).collect::<Option<_>>()?;
    let parsed = ParsedGrid::of_numbers(Shape::CLASSIC, &numbers).map(|parsed| parsed.doubted(LONE_CANDIDATES));
    let start = text.len() - text.trim_start().len();
    Some(CellRun { span: start..start + LENGTH, parsed })
}

/// The cell's one candidate, or else 0. `None` if these are no candidates.
fn lone_digit(marks: &[u8]) -> Option<usize> {
    let mut digits = Vec::new();
    for (mark, digit) in marks.iter().zip(b'1'..) {
        match *mark {
            b'.' | b'0' => {}
            _ if *mark == digit => digits.push(usize::from(digit - b'0')),
            _ => return None,
        }
    }
    Some(if let [only] = digits[..] { only } else { 0 })
}
