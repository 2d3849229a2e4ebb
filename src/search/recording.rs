//! A search that the four methods cannot express, kept as its steps so that it can be watched like theirs.

use std::sync::Arc;

use super::{Outcome, Step, Strategy};

/// What the engine's clause learner did. It has no `next`: a dead end teaches it a rule, and it takes back guesses
/// until that rule forces something.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Recording {
    pub steps: Vec<Step>,
    pub outcome: Outcome,
}

/// Where the steps of a [`Study`](super::Study) come from.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Solver {
    Template(Strategy),
    Learning(Arc<Recording>),
}

impl Solver {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Template(strategy) => strategy.name(),
            Self::Learning(_) => "learning",
        }
    }

    pub fn summary(&self) -> &'static str {
        match self {
            Self::Template(strategy) => strategy.summary(),
            Self::Learning(_) => "remembers the cause of each dead end",
        }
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
