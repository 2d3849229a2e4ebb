//! The two strings in which forums pass a 9x9 killer.

use std::collections::BTreeMap;

use crate::format::cells::{self, ParsedGrid};
use crate::format::error::ReadError;
use crate::format::run::CellRun;
use crate::format::words;
use crate::grid::{Pos, Shape};
use crate::rules::{Rule, kinds};

const SHAPE: Shape = Shape::CLASSIC;
/// In the long form, a number is its cage's sum times this, plus the cage's own number.
const SUM_FACTOR: usize = 256;
/// In the short form, each of these points so far down and across.
const POINTERS: [(char, [isize; 2]); 8] = [
    ('<', [0, -1]),
    ('>', [0, 1]),
    ('^', [-1, 0]),
    ('v', [1, 0]),
    ('`', [-1, -1]),
    ('\'', [-1, 1]),
    (',', [1, -1]),
    ('.', [1, 1]),
];

pub fn find(text: &str) -> Option<CellRun> {
    if !text.contains(['^', ':']) {
        return None;
    }
    let word = text.split_whitespace().find(|word| word.len() >= SHAPE.cell_count() / 2)?;
    let rules = long_form(word).or_else(|| is_short_form(word).then(|| short_form(word)))?;
    let start = text.find(word)?;
    let parsed = rules.and_then(|rules| ParsedGrid::empty(SHAPE).with_rules(rules));
    Some(CellRun { span: start..start + word.len(), parsed })
}

/// From the cage that each cell is in, and each cage's sum, where 0 is none.
fn cages(owners: &[Option<usize>], sum_of: impl Fn(usize) -> usize) -> Result<Vec<Rule>, ReadError> {
    if owners.len() != SHAPE.cell_count() {
        return Err(cells::wrong_count("this killer", owners.len(), SHAPE));
    }
    let mut cells_by_owner = BTreeMap::<usize, Vec<Pos>>::new();
    for (&owner, pos) in owners.iter().zip(SHAPE.positions()) {
        if let Some(owner) = owner {
            cells_by_owner.entry(owner).or_default().push(pos);
        }
    }
    let mut cages = Vec::new();
    for (owner, cells) in cells_by_owner {
        let sum = Some(sum_of(owner)).filter(|&sum| sum > 0);
        let says_something = cells.len() > 1 || sum.is_some();
        if says_something {
            cages.push(kinds::killer::CAGE.checked(SHAPE, cells, Vec::from_iter(sum)).map_err(ReadError::remark)?);
        }
    }
    Ok(cages)
}

/// `3x3:d:k:` and a number for each cell.
fn long_form(word: &str) -> Option<Result<Vec<Rule>, ReadError>> {
    let (options, numbers) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    Some(long_form_rules(options, numbers))
}

fn long_form_rules(options: &str, numbers: &str) -> Result<Vec<Rule>, ReadError> {
    let diagonals = match options {
        "" => Vec::new(),
        "d" => vec![kinds::diagonal::FALLING.switched_on(), kinds::diagonal::RISING.switched_on()],
        _ => return Err(words::unsupported("this killer has an option other than `d`")),
    };
    let no_number = |_| {
        ReadError::new(
            "this killer should be a list of numbers, and has something else in it",
            "81 numbers, each with a colon",
        )
    };
    let mut owners = Vec::new();
    for number in numbers.split_terminator(':') {
        let number: usize = number.parse().map_err(no_number)?;
        owners.push((number >= SUM_FACTOR).then_some(number));
    }
    let cages = cages(&owners, |number| number / SUM_FACTOR)?;
    Ok([cages, diagonals].concat())
}

fn sum_written_as(symbol: char) -> Option<usize> {
    ('0'..='9').chain('A'..='Z').chain('a'..='j').position(|known| known == symbol)
}

fn step_of(symbol: char) -> Option<[isize; 2]> {
    POINTERS.iter().find(|(known, _)| *known == symbol).map(|(_, step)| *step)
}

fn is_short_form(word: &str) -> bool {
    let is_a_symbol = |symbol| step_of(symbol).is_some() || sum_written_as(symbol).is_some();
    word.len() < 2 * SHAPE.cell_count()
        && word.contains('^')
        && word.contains(['<', '>'])
        && word.chars().all(is_a_symbol)
}

/// A symbol for each cell: its cage's sum, or a pointer towards the cell that has that.
fn short_form(word: &str) -> Result<Vec<Rule>, ReadError> {
    let symbols: Vec<_> = word.chars().collect();
    if symbols.len() != SHAPE.cell_count() {
        return Err(cells::wrong_count("this killer", symbols.len(), SHAPE));
    }
    let next = |pos: &Pos| {
        let [down, across] = step_of(symbols[pos.index()])?;
        SHAPE.pos(pos.row().checked_add_signed(down)?, pos.col().checked_add_signed(across)?)
    };
    let mut owners = Vec::new();
    for start in SHAPE.positions() {
        let mut way = std::iter::successors(Some(start), next).take(SHAPE.cell_count());
        let Some(owner) = way.find(|pos| sum_written_as(symbols[pos.index()]).is_some()) else {
            let found = format!("the arrows from {start} lead off the grid or in a circle");
            return Err(ReadError::new(found, "each chain of arrows to end at a cell that has a sum"));
        };
        owners.push(Some(owner.index()));
    }
    cages(&owners, |index| sum_written_as(symbols[index]).unwrap_or(0))
}
