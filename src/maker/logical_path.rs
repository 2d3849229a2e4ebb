//! How far logic gets in a draft, which may still have many solutions.

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Candidate;
use crate::logic::{self, Deduction, Position};

#[derive(Clone)]
pub struct LogicalPath {
    /// Where the steps before `next` have led.
    pub position: Position,
    pub next: Result<Deduction, PathEnd>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum PathEnd {
    Solved,
    /// As a given, `best` would open the most cells to singles, which are `opened`, or else leave the fewest candidates.
    Stuck {
        best: Candidate,
        opened: usize,
        has_tried_forcing: bool,
    },
}

impl LogicalPath {
    pub fn start(draft: &Sudoku) -> Position {
        let mut position = Position::new(draft);
        position.has_one_classic_solution = false;
        position
    }

    /// Where the path is once its next step has been taken.
    pub fn after_its_step(&self) -> Position {
        let mut position = self.position.clone();
        self.next.iter().for_each(|step| position.apply(step));
        position
    }

    /// The plainest step from here. `solution` is any of the draft's, and serves only to offer a given.
    pub fn one_step(position: Position, solution: &Sudoku, cancel: &Cancel) -> Result<Self, Cancelled> {
        let step = if position.is_solved() { None } else { logic::logical_step(&position, cancel)? };
        Ok(Self { next: step.ok_or_else(|| PathEnd::at(&position, solution, true)), position })
    }

    /// Takes every step that needs no forcing.
    pub fn to_the_end(mut position: Position, solution: &Sudoku, cancel: &Cancel) -> Result<Self, Cancelled> {
        while !position.is_solved()
            && let Some(step) = logic::plainest_pattern(&position, cancel)?
        {
            position.apply(&step);
        }
        Ok(Self { next: Err(PathEnd::at(&position, solution, false)), position })
    }
}

impl PathEnd {
    fn at(position: &Position, solution: &Sudoku, has_tried_forcing: bool) -> Self {
        let opened_by = |given: Candidate| {
            let mut helped = position.clone();
            helped.place(given);
            let revealed = helped.with_candidates().revealed();
            let candidates_left: usize = helped.open_cells().map(|pos| revealed[pos].candidates().len()).sum();
            (given, logic::all_singles(helped).len(), candidates_left)
        };
        let givens = solution.filled().filter(|given| position.has(*given));
        match givens.map(opened_by).min_by_key(|&(_, opened, left)| (std::cmp::Reverse(opened), left)) {
            Some((best, opened, _)) => Self::Stuck { best, opened, has_tried_forcing },
            None => Self::Solved,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{PossibleDigits, Verdict};
    use crate::generate::Generator;
    use crate::grid::Shape;
    use crate::logic::Level;

    #[test]
    fn no_step_loses_any_of_a_drafts_solutions() {
        let cancel = Cancel::default();
        for number in 0..20 {
            let mut draft = Generator::new(Shape::CLASSIC, Level::Hard, 1).unwrap().puzzle(number).unwrap();
            for given in Vec::from_iter(draft.filled().take(2)) {
                draft.set(given.pos, None);
            }
            let verdict = Verdict::of(&draft);
            let possible = PossibleDigits::of(&draft, &verdict, &cancel, &mut |_| {}).unwrap().shown_on(&draft);
            let end =
                LogicalPath::to_the_end(LogicalPath::start(&draft), verdict.solution().unwrap(), &cancel).unwrap();
            for pos in draft.shape().positions() {
                assert!(possible[pos].candidates().is_subset_of(end.position.options(pos)), "{draft} at {pos}");
            }
            assert!(verdict.only_solution().is_some() || matches!(end.next, Err(PathEnd::Stuck { .. })));
        }
    }
}
