//! A search that the four methods cannot express, kept as its steps so that it can be watched like theirs.

use std::sync::Arc;

use super::guess::{Choice, Origin};
use super::{Action, Outcome, Search, Step, Strategy};
use crate::board::Sudoku;
use crate::grid::{Candidate, DigitSet};

/// What the engine's clause learner did. It has no `next`: a dead end teaches it a rule, and it takes back guesses
/// until that rule forces something.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Recording {
    pub steps: Vec<Step>,
    pub outcome: Outcome,
    /// Whether the steps only write in what a search has found, and are not that search.
    pub is_only_the_answer: bool,
}

impl Recording {
    pub fn of_the_answer(puzzle: &Sudoku, solution: Option<Sudoku>) -> Self {
        let entries = solution.iter().flat_map(Sudoku::filled).filter(|entry| puzzle.digit(entry.pos).is_none());
        let steps = entries.map(|Candidate { pos, digit }| Step { action: Action::Force, pos, digit, rejected: false });
        let outcome = if solution.is_some() { Outcome::Solved } else { Outcome::NoSolution };
        Self { steps: steps.collect(), outcome, is_only_the_answer: true }
    }

    /// The search at step 0, ready for [`Self::play_step`].
    pub(super) fn start(&self, puzzle: &Sudoku) -> Search {
        let mut search = Search::new(puzzle, Strategy::Textbook);
        search.outcome = self.steps.is_empty().then_some(self.outcome);
        search
    }

    /// Makes the next recorded step on the search's board, in place of the one that the four methods would make.
    pub(super) fn play_step(&self, search: &mut Search) -> Option<Step> {
        let step = *self.steps.get(search.steps() as usize)?;
        if step.action == Action::Backtrack {
            search.partial.erase_forced();
            search.partial.erase();
        } else {
            let origin = if step.action == Action::Force { Origin::Learned } else { Origin::Guess };
            search.partial.write(Choice { pos: step.pos, options: DigitSet::only(step.digit), origin }, step.digit);
        }
        search.count(step.action);
        search.outcome = (search.steps() == self.steps.len() as u64).then_some(self.outcome);
        Some(step)
    }
}

/// Where the steps of a [`SearchStats`](super::SearchStats) come from.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Solver {
    Template(Strategy),
    Learning(Arc<Recording>),
}

impl Solver {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Template(strategy) => strategy.name(),
            Self::Learning(recording) if recording.is_only_the_answer => "engine",
            Self::Learning(_) => "learning",
        }
    }

    /// Its name for a newcomer, with the name that commands know it by.
    pub fn title(&self) -> String {
        match self {
            Self::Template(strategy) if strategy.title().contains(strategy.name()) => strategy.title().into(),
            Self::Template(strategy) => format!("{} ({strategy})", strategy.title()),
            Self::Learning(recording) if recording.is_only_the_answer => "the engine's answer".into(),
            Self::Learning(_) => "learning from dead ends".into(),
        }
    }

    pub fn summary(&self) -> &'static str {
        match self {
            Self::Template(strategy) => strategy.summary(),
            Self::Learning(recording) if recording.is_only_the_answer => {
                "searches out of sight and only writes in its answer"
            }
            Self::Learning(_) => "remembers the cause of each dead end",
        }
    }

    pub fn is_only_the_answer(&self) -> bool {
        matches!(self, Self::Learning(recording) if recording.is_only_the_answer)
    }

    pub fn strategy(&self) -> Option<Strategy> {
        match self {
            Self::Template(strategy) => Some(*strategy),
            Self::Learning(_) => None,
        }
    }
}

impl From<Strategy> for Solver {
    fn from(strategy: Strategy) -> Self {
        Self::Template(strategy)
    }
}
