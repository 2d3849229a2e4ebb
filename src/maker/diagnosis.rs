//! What a draft lacks or has too much of.

use std::ops::ControlFlow;

use super::{RuleConflict, without};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::{self, Verdict};
use crate::grid::{Candidate, Pos};
use crate::logic::{self, Grade};

/// No more solutions than this are looked at.
pub const COUNT_LIMIT: u64 = 1000;
/// A set of givens that conflict depends on the order in which the others are dropped, so this many are tried.
const ORDERS: usize = 8;

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Diagnosis {
    /// These givens allow no solution, and each of them is needed for that.
    Conflict(Vec<Pos>),
    /// These rules allow none, whatever the givens.
    RuleConflict(RuleConflict),
    /// Any one of `spare` can go.
    Sound { spare: Vec<Pos>, grade: Grade },
    /// The given would leave the fewest solutions, which are `left`.
    Several { count: u64, differing: Vec<Pos>, given: Candidate, left: u64 },
    /// There are more solutions than the limit.
    Open,
}

impl Diagnosis {
    pub fn of(puzzle: &Sudoku, verdict: &Verdict, cancel: &Cancel) -> Result<Self, Cancelled> {
        match verdict {
            Verdict::None(_) => match conflict(puzzle, cancel)? {
                givens if givens.is_empty() => RuleConflict::among(&puzzle.emptied(), cancel).map(Self::RuleConflict),
                givens => Ok(Self::Conflict(givens)),
            },
            Verdict::Unique(_) => {
                let mut spare = Vec::new();
                for given in puzzle.filled() {
                    if engine::is_unique(&without(puzzle, &[given.pos]), cancel)? {
                        spare.push(given.pos);
                    }
                }
                Ok(Self::Sound { spare, grade: logic::grade(puzzle, cancel)? })
            }
            Verdict::Multiple(_) => several(puzzle, cancel),
        }
    }

    /// The cells that it is about.
    pub fn cells(&self) -> Vec<Pos> {
        match self {
            Self::Conflict(cells) | Self::Sound { spare: cells, .. } | Self::Several { differing: cells, .. } => {
                cells.clone()
            }
            Self::RuleConflict(conflict) => conflict.cells(),
            Self::Open => Vec::new(),
        }
    }
}

fn conflict(puzzle: &Sudoku, cancel: &Cancel) -> Result<Vec<Pos>, Cancelled> {
    if let Some(clash) = puzzle.clashes().first() {
        return Ok(clash.cells.into());
    }
    let mut order: Vec<_> = puzzle.filled().map(|given| given.pos).collect();
    let mut smallest = order.clone();
    for _ in 0..ORDERS {
        let mut kept = puzzle.clone();
        for &pos in &order {
            let fewer = without(&kept, &[pos]);
            if engine::solve(&fewer, cancel)?.is_none() {
                kept = fewer;
            }
        }
        if kept.filled().count() < smallest.len() {
            smallest = kept.filled().map(|given| given.pos).collect();
        }
        if smallest.is_empty() {
            break;
        }
        let turn = order.len().div_ceil(ORDERS);
        order.rotate_left(turn);
    }
    Ok(smallest)
}

fn several(puzzle: &Sudoku, cancel: &Cancel) -> Result<Diagnosis, Cancelled> {
    let shape = puzzle.shape();
    let index = |Candidate { pos, digit }| pos.index() * shape.size() + digit.index();
    // For each candidate, the solutions that have it.
    let mut tally = vec![0; shape.cell_count() * shape.size()];
    let mut count = 0;
    engine::each_solution(puzzle, cancel, &mut |solution| {
        for cell in solution.filled() {
            tally[index(cell)] += 1;
        }
        count += 1;
        if count > COUNT_LIMIT { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if count > COUNT_LIMIT {
        return Ok(Diagnosis::Open);
    }
    let candidates = shape.positions().flat_map(|pos| shape.digits().iter().map(move |digit| Candidate { pos, digit }));
    // Those that some solutions have, and not all.
    let stage = candidates.filter(|&candidate| (1..count).contains(&tally[index(candidate)]));
    let mut differing: Vec<_> = stage.clone().map(|candidate| candidate.pos).collect();
    differing.dedup();
    Ok(match stage.min_by_key(|&candidate| tally[index(candidate)]) {
        Some(given) => Diagnosis::Several { count, differing, given, left: tally[index(given)] },
        None => Diagnosis::Open,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundled;

    fn diagnosis(puzzle: &Sudoku) -> Diagnosis {
        Diagnosis::of(puzzle, &Verdict::of(puzzle), &Cancel::default()).unwrap()
    }

    #[test]
    fn the_offered_given_leaves_as_many_solutions_as_it_says() {
        let mut puzzle = bundled::named("several").unwrap().puzzle();
        let Diagnosis::Several { count, given, left, .. } = diagnosis(&puzzle) else { panic!() };
        assert_eq!(count, puzzle.count_solutions(u64::MAX));
        puzzle.set(given.pos, Some(given.digit));
        assert_eq!([left, puzzle.count_solutions(u64::MAX)], [1, 1]);
    }

    #[test]
    fn only_the_rules_that_conflict_are_named() {
        let rules = "diagonals; cage 3: r1c1 r1c2; odd: r5c5; cage 4: r1c8 r1c9; thermo: r9c1 r9c2";
        let Diagnosis::RuleConflict(named) = diagnosis(&format!("{}7; {rules}", ".".repeat(80)).parse().unwrap())
        else {
            panic!()
        };
        assert_eq!(named.to_string(), "these rules cannot all hold: cage at r1c1 and cage at r1c8");
    }

    #[test]
    fn each_given_of_a_conflict_is_needed_for_it() {
        let puzzle = bundled::named("unsolvable").unwrap().puzzle();
        let Diagnosis::Conflict(cells) = diagnosis(&puzzle) else { panic!() };
        let others: Vec<_> = puzzle.shape().positions().filter(|pos| !cells.contains(pos)).collect();
        let core = without(&puzzle, &others);
        assert!(core.count_solutions(1) == 0 && cells.len() < puzzle.filled().count());
        assert!(cells.iter().all(|&pos| without(&core, &[pos]).count_solutions(1) == 1));
    }
}
