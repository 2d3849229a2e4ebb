//! Positions in which a technique is the next step. They are bundled, and disguised afresh each time.

mod course;
mod disguise;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::grid::{Candidate, Digit, Shape};
use crate::logic::{self, Deduction, Position, Technique};
use crate::order::OrderBy;
pub use course::{COURSE, Chapter};
pub use disguise::Shuffle;

/// A line for each: the technique, the puzzle, the digits filled in since, and the candidates struck as row, column and digit.
const POSITIONS: &str = include_str!("../../assets/practice.tsv");
/// A disguise changes which of several equally easy steps is found first, so this many are tried.
const DISGUISES: usize = 8;

pub struct Exercise {
    pub technique: Technique,
    pub givens: Sudoku,
    pub position: Position,
    /// The next step.
    pub step: Deduction,
    solution: Sudoku,
}

/// How an answer stands.
pub enum Judgement {
    Right(Box<Deduction>),
    /// It is true, but the technique does not show it.
    Unproven,
    Wrong,
}

/// Every technique that can be practised, the easiest first and those of variants last.
pub fn techniques() -> Vec<Technique> {
    let mut all: Vec<_> = Technique::ALL.iter().copied().filter(|&technique| technique != Technique::Reveal).collect();
    all.order_by(|technique| (technique.is_for_variants(), technique.highest_rating()));
    all
}

fn lines_of(technique: Technique) -> Vec<&'static str> {
    POSITIONS.lines().filter_map(|line| line.strip_prefix(technique.name())?.strip_prefix('\t')).collect()
}

fn read(line: &str, disguise: impl FnOnce(&Sudoku) -> Shuffle) -> Option<(Sudoku, Position)> {
    let [puzzle, entries, struck] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
    let puzzle: Sudoku = puzzle.parse().ok()?;
    let disguise = disguise(&puzzle);
    let givens = disguise.board(&puzzle);
    let mut position = Position::new(&givens);
    let entries: Sudoku = entries.parse().ok()?;
    for entry in entries.filled() {
        position.place(disguise.candidate(entry));
    }
    for code in struck.split_whitespace() {
        position.eliminate(disguise.candidate(read_candidate(code, puzzle.shape())?));
    }
    Some((givens, position))
}

/// `123` is the 3 of r1c2.
fn read_candidate(code: &str, shape: Shape) -> Option<Candidate> {
    let symbols: [u8; 3] = code.as_bytes().try_into().ok()?;
    let [row, col, digit] = symbols.map(|symbol| usize::from(symbol - b'0'));
    Some(Candidate { pos: shape.pos(row - 1, col - 1)?, digit: Digit::new(digit)? })
}

impl Exercise {
    /// `None` only for a technique that cannot be practised.
    pub fn new(technique: Technique, seed: u64, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let Some(&line) = lines_of(technique).choose(rng) else { return Ok(None) };
        for attempt in 0..=DISGUISES {
            let disguise = |puzzle: &Sudoku| {
                if attempt < DISGUISES { Shuffle::random(puzzle, rng) } else { Shuffle::none(puzzle.shape()) }
            };
            let Some((givens, position)) = read(line, disguise) else { break };
            let step = match technique {
                // Wherever it applies, some easier step does too.
                Technique::DirectClaiming => logic::step_of(&position, technique, cancel),
                _ => logic::plainest(&position, cancel)?.filter(|step| step.technique() == technique),
            };
            if let Some(step) = step {
                let solution = engine::solve(position.board(), cancel)?;
                return Ok(solution.map(|solution| Self { technique, givens, position, step, solution }));
            }
        }
        Ok(None)
    }

    /// Whether the answer is a digit to place, and not a candidate to strike.
    pub fn asks_for_a_digit(&self) -> bool {
        !self.step.placements().is_empty()
    }

    /// Any step of the technique counts, and not only the first that a hint would find.
    pub fn judge(&self, answer: Candidate, cancel: &Cancel) -> Judgement {
        let is_in_the_solution = self.solution.digit(answer.pos) == Some(answer.digit);
        if is_in_the_solution != self.asks_for_a_digit() {
            return Judgement::Wrong;
        }
        if self.step.conclusions().any(|conclusion| conclusion == answer) {
            return Judgement::Right(Box::new(self.step.clone()));
        }
        match logic::step_for(&self.position, self.technique, answer, cancel) {
            Some(step) => Judgement::Right(Box::new(step)),
            None => Judgement::Unproven,
        }
    }
}
