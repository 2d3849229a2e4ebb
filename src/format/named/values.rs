//! The givens and the stored solution of a published puzzle, which tell what its digits are.

use crate::board::Sudoku;
use crate::format::cells::ParsedGrid;
use crate::format::error::ReadError;
use crate::grid::{Digit, Pos, Shape};
use crate::prose::shortened;
use crate::puzzle::Metadata;

/// In a solution, it stands for a cell that is not checked.
pub const UNCHECKED: &str = "?";
const EMPTY: &str = ".";
/// How much of a bad given a message shows.
const SHOWN: usize = 20;
const SOLUTION_IGNORED: &str = "its stored solution does not fit its grid, and is left out";

pub fn unplayable(found: impl AsRef<str>, expected: &str) -> ReadError {
    ReadError::new(format!("{}, which sudcell cannot play", found.as_ref()), expected)
}

/// Takes the text of each cell in reading order; `solution` is empty if there is none. It returns the givens, with any
/// warning, and puts the solution in the metadata, which must have the words by now.
pub fn read(
    shape: Shape,
    givens: &[&str],
    solution: &[&str],
    metadata: &mut Metadata,
) -> Result<(ParsedGrid, Option<&'static str>), ReadError> {
    let words = metadata.ruleset.as_deref().unwrap_or_default().to_lowercase();
    let is_placeholder = solution.iter().all(|text| *text == solution[0]);
    let fits = !is_placeholder && solution.len() == shape.cell_count();
    let stored: Vec<usize> = solution.iter().filter(|_| fits).filter_map(|text| number(text)).collect();
    refuse_the_unfinishable(shape, if fits { solution } else { &[] }, &words)?;

    let has_its_highest =
        stored.contains(&shape.size()) || givens.iter().any(|text| number(text) == Some(shape.size()));
    let has_a_zero = stored.contains(&0) || (stored.is_empty() && names_the_digits(0, shape.size() - 1, &words));
    metadata.counts_from_zero = has_a_zero && !has_its_highest;
    let lowest = usize::from(!metadata.counts_from_zero);
    let digit = |text: &str| Digit::new(number(text)? + 1 - lowest).filter(|&digit| shape.digits().contains(digit));

    let is_bad = |&(_, text): &(Pos, &&str)| !text.is_empty() && digit(text).is_none();
    if let Some((pos, text)) = shape.positions().zip(givens).find(is_bad) {
        let expected = format!("digits from {lowest} to {}", shape.size() + lowest - 1);
        return Err(unplayable(format!("{pos} is given as `{}`", shortened(text, SHOWN)), &expected));
    }
    let board = Sudoku::from_digits(shape, givens.iter().map(|text| digit(text)));
    let is_readable = fits && solution.iter().all(|&text| text == UNCHECKED || digit(text).is_some());
    let cell = |(text, pos): (&&str, Pos)| if *text == UNCHECKED { board.digit(pos) } else { digit(text) };
    let solved = is_readable.then(|| Sudoku::from_digits(shape, solution.iter().zip(shape.positions()).map(cell)));
    metadata.solution = solved.filter(|solved| solved.holds_all_of(&board));
    let warning = (!is_placeholder && metadata.solution.is_none()).then_some(SOLUTION_IGNORED);
    Ok((ParsedGrid::plain(board), warning))
}

/// A letter counts from 10.
fn number(text: &str) -> Option<usize> {
    let letter = || Some(text.parse::<char>().ok()?.to_digit(36)? as usize);
    text.parse::<u8>().ok().map(usize::from).or_else(letter)
}

/// Whether the words have `digits 0-8` or `digits from 0 to 8`.
fn names_the_digits(lowest: usize, highest: usize, words: &str) -> bool {
    let words: Vec<&str> = words.split(|c: char| !c.is_alphanumeric()).collect();
    let is_filler = |word: &&str| ["", "from", "to", "through", "of"].contains(word);
    let words: Vec<&str> = words.into_iter().filter(|word| !is_filler(word)).collect();
    let range = [lowest, highest].map(|number| number.to_string());
    words.windows(3).any(|words| ["digits", "numbers"].contains(&words[0]) && words[1..] == range)
}

/// A player would otherwise find out at the last cell.
fn refuse_the_unfinishable(shape: Shape, solution: &[&str], words: &str) -> Result<(), ReadError> {
    let mut digits: Vec<usize> = solution.iter().filter_map(|text| number(text)).collect();
    digits.sort_unstable();
    digits.dedup();
    let is_whole = !solution.is_empty() && !solution.contains(&EMPTY) && digits.len() <= shape.size();
    let is_a_blank_line = |line: &[&str]| line.iter().all(|text| *text == EMPTY);
    let has_a_gap = solution.chunks(shape.size()).any(is_a_blank_line);
    let found = match () {
        _ if is_whole && digits.last().is_none_or(|highest| *highest <= shape.size()) => return Ok(()),
        _ if ["schrödinger", "schrodinger", "schroedinger"].iter().any(|name| words.contains(name)) => {
            "this puzzle puts two digits in one cell".into()
        }
        _ if has_a_gap && words.contains("grids") => "this puzzle has several grids".into(),
        _ if digits.len() > shape.size() || names_the_digits(0, shape.size(), words) => {
            format!("this {shape} has more than {} different digits", shape.size())
        }
        _ if solution.contains(&EMPTY) => "this puzzle leaves cells empty".into(),
        _ if is_whole && solution.iter().all(|text| text.parse::<u8>().is_ok()) => {
            format!("this {shape} has digits above {}", shape.size())
        }
        _ => return Ok(()),
    };
    Err(unplayable(found, "one grid, with one of its usual digits in every cell"))
}
