//! What a solver is asked for, and what it has found.

use crate::board::Sudoku;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum SolveGoal {
    AnySolution,
    /// Go on to a second solution, or to the proof that there is none.
    Verdict,
}

#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Found {
    pub first: Option<Sudoku>,
    pub second: bool,
}

impl Found {
    /// Notes a solution, and tells whether the goal is now met.
    pub fn record(&mut self, goal: SolveGoal, solution: impl FnOnce() -> Sudoku) -> bool {
        self.second = self.first.is_some();
        self.first.get_or_insert_with(solution);
        self.second || goal == SolveGoal::AnySolution
    }

    /// The same where two searches may come upon one solution.
    pub fn record_if_new(&mut self, goal: SolveGoal, solution: Sudoku) -> bool {
        self.first.as_ref() != Some(&solution) && self.record(goal, || solution)
    }
}
