//! A killer's cages in a notation of someone's own. There are too many of those to read, but the message can help.

use crate::format::counting::{Fraction, TWO_THIRDS};
use crate::format::error::ReadError;
use crate::format::line::Line;
use crate::grid::Shape;

const FEWEST_CAGES: usize = 5;
/// What a cage of a 9x9 sums to, where that is no digit.
const SUMS: std::ops::RangeInclusive<usize> = 10..=45;
/// A row and a column for each of nine cells, a sum, and a count.
const MOST_NUMBERS: usize = 2 * Shape::CLASSIC.size() + 2;
const SHARE_WITH_A_SUM: Fraction = Fraction::of(1, 3);

pub fn refusal(line: usize) -> ReadError {
    let found = "this looks like a list of killer cages, in a notation that sudcell does not read";
    ReadError::new(found, "a line for each cage, such as `cage 14: r1c1 r1c2 r2c2`").at(line)
}

/// Whether the line is one number and several cells, as `14: r1c1 r1c2` is.
pub fn has_named_cells(text: &str) -> bool {
    let is_a_cell =
        |word: &&str| word.starts_with(['r', 'R']) && word.contains(['c', 'C']) && numbers(word).count() == 2;
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).take(MOST_NUMBERS);
    let (cells, others): (Vec<&str>, Vec<&str>) = words.partition(is_a_cell);
    cells.len() > 1 && matches!(others[..], [sum] if sum.parse::<usize>().is_ok())
}

/// Whether the lines are lists of small numbers, of several lengths, and many of them have a sum.
pub fn is_of_numbers(lines: &[Line]) -> bool {
    let lists = lines.iter().map(|line| numbers(line.text).take(MOST_NUMBERS + 1).collect::<Vec<_>>());
    let is_a_cage =
        |list: &Vec<usize>| (3..=MOST_NUMBERS).contains(&list.len()) && list.iter().all(|&number| number < 100);
    let cages: Vec<Vec<usize>> = lists.filter(is_a_cage).collect();
    let with_a_sum = cages.iter().filter(|cage| cage.iter().any(|number| SUMS.contains(number))).count();
    let like_the_first = cages.iter().filter(|cage| cage.len() == cages[0].len()).count();
    cages.len() >= FEWEST_CAGES
        && cages.len() - like_the_first > 1
        && Fraction::of(cages.len(), lines.len()).reaches(TWO_THIRDS)
        && Fraction::of(with_a_sum, cages.len()).reaches(SHARE_WITH_A_SUM)
}

fn numbers(text: &str) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok())
}
