//! The two strings in which forums pass a 9x9 killer.

use crate::board::rules::{Rule, kinds};
use crate::board::{Pos, Shape};
use crate::format::error::ReadError;
use crate::format::parts::cells::{self, Reading};
use crate::format::parts::run::CellRun;
use crate::format::parts::words;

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
    let rules = long(word).or_else(|| is_short(word).then(|| short(word)))?;
    let start = text.find(word)?;
    let reading = rules.and_then(|rules| Reading::empty(SHAPE).with_rules(rules));
    Some(CellRun { span: start..start + word.len(), reading })
}

/// From the cage that each cell is in, and each cage's sum, where 0 is none.
fn cages(owners: &[Option<usize>], sum_of: impl Fn(usize) -> usize) -> Result<Vec<Rule>, ReadError> {
    if owners.len() != SHAPE.cell_count() {
        return Err(cells::wrong_count("this killer", owners.len(), SHAPE));
    }
    let mut members =
        Vec::from_iter(owners.iter().zip(SHAPE.positions()).filter_map(|(&owner, pos)| Some((owner?, pos))));
    members.sort_unstable();
    let cage = |cage: &[(usize, Pos)]| {
        let sum = Some(sum_of(cage[0].0)).filter(|&sum| sum > 0);
        kinds::killer::CAGE.checked(SHAPE, cage.iter().map(|member| member.1).collect(), Vec::from_iter(sum))
    };
    let says_something = |cage: &&[(usize, Pos)]| cage.len() > 1 || sum_of(cage[0].0) > 0;
    let cages = members.chunk_by(|a, b| a.0 == b.0).filter(says_something);
    cages.map(cage).collect::<Result<_, _>>().map_err(ReadError::remark)
}

fn long(word: &str) -> Option<Result<Vec<Rule>, ReadError>> {
    let (options, numbers) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    let diagonals = match options {
        "" => Vec::new(),
        "d" => vec![kinds::diagonal::FALLING.switched_on(), kinds::diagonal::RISING.switched_on()],
        _ => return Some(Err(words::unsupported("this killer has an option other than `d`"))),
    };
    let numbers = numbers.split_terminator(':').map(str::parse::<usize>).collect::<Result<Vec<_>, _>>();
    let owners = numbers
        .map_err(|_| ReadError::new("this killer has something that is no number", "81 numbers, each with a colon"));
    let owners = owners
        .map(|numbers| Vec::from_iter(numbers.into_iter().map(|number| (number >= SUM_FACTOR).then_some(number))));
    Some(
        owners.and_then(|owners| cages(&owners, |number| number / SUM_FACTOR)).map(|cages| [cages, diagonals].concat()),
    )
}

fn sum_written_as(symbol: char) -> Option<usize> {
    ('0'..='9').chain('A'..='Z').chain('a'..='j').position(|known| known == symbol)
}

fn step_of(symbol: char) -> Option<[isize; 2]> {
    POINTERS.iter().find(|(known, _)| *known == symbol).map(|(_, step)| *step)
}

fn is_short(word: &str) -> bool {
    let is_a_symbol = |symbol| step_of(symbol).is_some() || sum_written_as(symbol).is_some();
    word.len() < 2 * SHAPE.cell_count()
        && word.contains('^')
        && word.contains(['<', '>'])
        && word.chars().all(is_a_symbol)
}

fn short(word: &str) -> Result<Vec<Rule>, ReadError> {
    let symbols = Vec::from_iter(word.chars());
    if symbols.len() != SHAPE.cell_count() {
        return Err(cells::wrong_count("this killer", symbols.len(), SHAPE));
    }
    let next = |pos: &Pos| {
        let [down, across] = step_of(symbols[pos.index()])?;
        SHAPE.pos(pos.row().checked_add_signed(down)?, pos.col().checked_add_signed(across)?)
    };
    let owner = |start: Pos| {
        let mut way = std::iter::successors(Some(start), next).take(SHAPE.cell_count());
        let lost = || {
            ReadError::new(format!("the arrows from {start} lead off the grid or in a circle"), "them to end at a sum")
        };
        way.find(|pos| sum_written_as(symbols[pos.index()]).is_some()).map(|pos| Some(pos.index())).ok_or_else(lost)
    };
    let owners: Vec<_> = SHAPE.positions().map(owner).collect::<Result<_, _>>()?;
    cages(&owners, |index| sum_written_as(symbols[index]).unwrap_or(0))
}
