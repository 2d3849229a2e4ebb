//! The digits that stand in some solution.
//!
//! The solutions are not counted. The search is asked for one with a candidate that none so far has had, and its guesses
//! prefer other such candidates. So a few dozen solutions cover all that are possible, however many there are.

use super::search::{DepthFirst, StopReason, starting_cells};
use super::{ConstraintIndex, digits_of};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::{self, Verdict};
use crate::grid::{Candidate, DigitSet, Pos, Shape, SudCell};
use crate::rules::Constraints;

/// The guesses for each cell of the board that a candidate gets in each round, so that the easy answers come first.
/// The whole engine takes the rest.
const GUESSES_BY_ROUND: [u64; 2] = [4, 60];

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct PossibleDigits {
    /// For each cell, the digits that a solution has had.
    found: Vec<DigitSet>,
    /// Those, and the digits that are not settled yet.
    left: Vec<DigitSet>,
}

impl PossibleDigits {
    /// `report` is shown what is known so far, each time that there is more.
    pub fn of(
        puzzle: &Sudoku,
        verdict: &Verdict,
        cancel: &Cancel,
        report: &mut dyn FnMut(&Self),
    ) -> Result<Self, Cancelled> {
        let found = match verdict {
            Verdict::None(_) => return Ok(Self::settled(vec![DigitSet::EMPTY; puzzle.shape().cell_count()])),
            Verdict::Unique(solution) => return Ok(Self::settled(digits_of(solution))),
            Verdict::Multiple(solution) => digits_of(solution),
        };
        let classic = puzzle.variant().is_none().then(|| Constraints::of_layout(puzzle.layout().clone()));
        let constraints = puzzle.variant().map(|rules| rules.constraints()).or(classic.as_ref());
        let constraints = constraints.expect("a board is a variant or a classic");
        let index = ConstraintIndex::new(constraints, constraints.consequences());
        let mut search = DepthFirst::new(starting_cells(puzzle, &index), &index);
        let mut possible = Self { found, left: search.cells().to_vec() };
        let cell_count = puzzle.shape().cell_count() as u64;
        for budget in GUESSES_BY_ROUND.map(Some).into_iter().chain([None]) {
            for candidate in all_candidates(puzzle.shape()) {
                if possible.unsettled(candidate.pos).contains(candidate.digit) {
                    report(&possible);
                    match budget {
                        Some(guesses) => possible.try_briefly(candidate, &mut search, guesses * cell_count, cancel)?,
                        None => possible.settle(candidate, &mut search, puzzle, cancel)?,
                    }
                }
            }
        }
        Ok(possible)
    }

    fn settled(digits: Vec<DigitSet>) -> Self {
        Self { found: digits.clone(), left: digits }
    }

    /// The cell's digits that may yet turn out to be impossible.
    pub fn unsettled(&self, pos: Pos) -> DigitSet {
        self.left[pos.index()] - self.found[pos.index()]
    }

    pub fn unsettled_count(&self) -> usize {
        self.left.iter().zip(&self.found).map(|(&left, &found)| (left - found).len()).sum()
    }

    /// The board with each empty cell narrowed to the digits that are not ruled out.
    pub fn shown_on(&self, puzzle: &Sudoku) -> Sudoku {
        let mut board = puzzle.clone();
        for pos in puzzle.shape().positions().filter(|&pos| puzzle.digit(pos).is_none()) {
            *board.cell_mut(pos) = SudCell::holding(self.left[pos.index()]);
        }
        board
    }

    fn try_briefly(
        &mut self,
        candidate: Candidate,
        search: &mut DepthFirst,
        mut guesses: u64,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        search.begin_at(&self.left, candidate.pos, DigitSet::only(candidate.digit));
        search.preferred = self.left.iter().zip(&self.found).map(|(&left, &found)| left - found).collect();
        match search.run(&mut guesses, cancel)? {
            StopReason::Solution => self.add(search.cells()),
            StopReason::Exhausted => self.rule_out(candidate, search),
            StopReason::OutOfBudget => {}
        }
        Ok(())
    }

    fn settle(
        &mut self,
        candidate: Candidate,
        search: &mut DepthFirst,
        puzzle: &Sudoku,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let mut supposed = puzzle.clone();
        supposed.set(candidate.pos, Some(candidate.digit));
        match engine::solve(&supposed, cancel)? {
            Some(solution) => self.add(&digits_of(&solution)),
            None => self.rule_out(candidate, search),
        }
        Ok(())
    }

    fn add(&mut self, solution: &[DigitSet]) {
        self.found.iter_mut().zip(solution).for_each(|(found, &digit)| *found |= digit);
    }

    /// Takes it away, with all that then follows.
    fn rule_out(&mut self, Candidate { pos, digit }: Candidate, search: &mut DepthFirst) {
        search.begin_at(&self.left, pos, self.left[pos.index()].without(digit));
        self.left.copy_from_slice(search.cells());
    }
}

fn all_candidates(shape: Shape) -> impl Iterator<Item = Candidate> {
    shape.positions().flat_map(move |pos| shape.digits().iter().map(move |digit| Candidate { pos, digit }))
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;

    #[test]
    fn they_are_the_digits_of_all_the_solutions() {
        let blank = ".".repeat(16);
        let drafts = [
            crate::bundled::named("several").unwrap().puzzle().to_string(),
            crate::bundled::named("unsolvable").unwrap().puzzle().to_string(),
            "3.4..4..........".into(),
            format!("{blank}; thermometer: r1c1 r2c2 r3c2; cage 5: r4c3 r4c4"),
            format!("{blank}; pairs {{a + b != 5}}: r1c1 r2c2 r2c3 r3c4; anti-knight"),
            format!("1{}; anti-king; arrow: r3c3 r4c4 r5c5 r6c6; renban: r1c6 r2c6 r3c6", ".".repeat(35)),
        ];
        for draft in drafts {
            let puzzle: Sudoku = draft.parse().unwrap();
            let mut expected = PossibleDigits::settled(vec![DigitSet::EMPTY; puzzle.shape().cell_count()]);
            let mut add = |solution: Sudoku| {
                expected.add(&digits_of(&solution));
                ControlFlow::Continue(())
            };
            engine::each_solution(&puzzle, &Cancel::default(), &mut add).unwrap();
            let expected = PossibleDigits::settled(expected.found);
            let mut is_true_so_far = |so_far: &PossibleDigits| {
                for (cell, &digits) in expected.found.iter().enumerate() {
                    assert!(so_far.found[cell].is_subset_of(digits) && digits.is_subset_of(so_far.left[cell]));
                }
            };
            assert_eq!(
                PossibleDigits::of(&puzzle, &Verdict::of(&puzzle), &Cancel::default(), &mut is_true_so_far),
                Ok(expected.clone()),
                "{draft}"
            );
        }
    }
}
