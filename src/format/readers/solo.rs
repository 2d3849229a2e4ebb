//! The game ids of Solo, from Simon Tatham's puzzles: `3x3:9a5b8...`, alone or at the end of a link.

use percent_encoding::percent_decode_str;

use crate::board::Shape;
use crate::format::error::ReadError;
use crate::format::parts::cells::Reading;
use crate::format::parts::run::Run;
use crate::format::parts::words;

/// No id of the largest board is longer.
const LONGEST: usize = 1 << 14;

pub fn find(text: &str) -> Option<Run> {
    let word = text.split_whitespace().find(|word| word.contains([':', '#']) && word.len() <= LONGEST)?;
    let id = percent_decode_str(word.split_once("solo.html#").map_or(word, |(_, id)| id)).decode_utf8_lossy();
    let (parameters, description) = id.split_once([':', '#'])?;
    let parameters = Parameters::parse(parameters)?;
    let reading = if id.contains('#') {
        description.parse::<u128>().ok()?;
        Err(ReadError::new("this is a seed, which only Solo can turn into a puzzle", "a game id, with a colon"))
    } else {
        let is_encoded = description.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','));
        // Solo never writes two numbers side by side, so a long one is a plain puzzle after its size.
        let has_long_number = description.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_digit));
        if description.is_empty() || !is_encoded || (has_long_number && !description.contains(',')) {
            return None;
        }
        read(&parameters, description)
    };
    Some(Run { span: 0..text.len(), reading })
}

struct Parameters<'a> {
    box_height: usize,
    box_width: usize,
    /// `x` for the diagonals, `k` for cages and `j` for a jigsaw, among others that only steer Solo's generator.
    letters: &'a str,
}

impl<'a> Parameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (first, rest) = leading_number(text)?;
        let parameters = match rest.strip_prefix('x').and_then(leading_number) {
            Some((box_width, letters)) => Self { box_height: first, box_width, letters },
            None => Self { box_height: 1, box_width: first, letters: Some(rest).filter(|rest| rest.contains('j'))? },
        };
        let is_plain = parameters.letters.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        (is_plain && parameters.box_height.saturating_mul(parameters.box_width) <= 2 * Shape::MAX_SIZE)
            .then_some(parameters)
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn read(parameters: &Parameters, description: &str) -> Result<Reading, ReadError> {
    for (letter, rule) in [('j', "jigsaw regions"), ('k', "killer cages"), ('x', "diagonals")] {
        if parameters.letters.contains(letter) {
            return Err(words::unsupported(format!("this game has {rule}")));
        }
    }
    let Parameters { box_height, box_width, .. } = *parameters;
    let shape = Shape::of_size(box_height * box_width).filter(|shape| shape.box_height() == box_height);
    let odd_boxes = || words::unsupported(format!("this game has regions of {box_height} rows by {box_width} columns"));
    Reading::of_numbers(shape.ok_or_else(odd_boxes)?, &numbers(description))
}

/// A number fills a cell, `a` to `z` skip 1 to 26 cells, and `_` only parts two numbers.
fn numbers(mut encoded: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    while let Some(first) = encoded.bytes().next() {
        if let Some((number, rest)) = leading_number(encoded) {
            numbers.push(number);
            encoded = rest;
            continue;
        }
        if first.is_ascii_lowercase() {
            numbers.extend(std::iter::repeat_n(0, usize::from(first - b'a') + 1));
        }
        encoded = &encoded[1..];
    }
    numbers
}
