//! Going to any step of a search, backwards too, in bounded memory.
//!
//! The search is deterministic, so going back restores a checkpoint and replays. Far checkpoints cover the whole run,
//! and double their spacing when there are too many. Near ones lie densely behind the current step.

use std::collections::VecDeque;

use super::{Action, SearchStats, Solver, Step};
use crate::board::Sudoku;
use crate::grid::Pos;

/// The far checkpoints hold about this many cells in all, whatever the board's size.
const FAR_CELLS: usize = 160_000;
const NEAR_CELLS: usize = 10_000;
/// A checkpoint of a tiny board still costs about as much as one of this many cells.
const LEAST_CELLS: usize = 64;
const NEAR_SPACING: u64 = 1 << 11;

/// A request for a step.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Seek {
    pub target: u64,
    /// What ends a run forwards before the target.
    pub stops: Vec<StopCondition>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum StopCondition {
    AtBacktrack,
    /// When the guess at this depth is raised or given up.
    AfterSubtree(usize),
    /// When a step changes this cell.
    AtCell(Pos),
}

impl StopCondition {
    fn is_met(self, step: Step, depth: usize) -> bool {
        match self {
            Self::AtBacktrack => step.action == Action::Backtrack,
            Self::AfterSubtree(root) => depth < root || (depth == root && step.action == Action::Next),
            Self::AtCell(pos) => step.pos == pos,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Arrival {
    /// At the target, or at the end of the search.
    Reached,
    Stopped(StopCondition),
    /// Time ran out on the way.
    Underway,
}

pub struct Timeline {
    current: SearchStats,
    /// Checkpoint `i` is at step `i * far_spacing`.
    far: Vec<SearchStats>,
    far_spacing: u64,
    far_limit: usize,
    /// In order, and none after the current step.
    near: VecDeque<SearchStats>,
    near_limit: usize,
}

impl Timeline {
    pub fn new(puzzle: &Sudoku, solver: impl Into<Solver>) -> Self {
        let current = SearchStats::new(puzzle, solver);
        let cells = puzzle.shape().cell_count().max(LEAST_CELLS);
        Self {
            far: vec![current.clone()],
            far_spacing: NEAR_SPACING,
            far_limit: FAR_CELLS / cells,
            near: VecDeque::new(),
            near_limit: NEAR_CELLS / cells,
            current,
        }
    }

    pub fn current(&self) -> &SearchStats {
        &self.current
    }

    /// Moves towards the target. Going forwards gives up when `out_of_time` says so; going back always arrives.
    pub fn seek(&mut self, seek: &Seek, mut out_of_time: impl FnMut() -> bool) -> Arrival {
        let rewinding = seek.target < self.current.steps();
        let stops = if rewinding { &[][..] } else { &seek.stops };
        if stops.is_empty() {
            self.restore_nearest(seek.target);
        }
        loop {
            let checkpoint = (self.current.steps() / NEAR_SPACING + 1) * NEAR_SPACING;
            if let Some(stop) = self.run(seek.target.min(checkpoint), stops) {
                if self.current.steps() == checkpoint {
                    self.keep_checkpoint();
                }
                return Arrival::Stopped(stop);
            }
            if self.current.steps() < checkpoint {
                return Arrival::Reached;
            }
            self.keep_checkpoint();
            if !rewinding && checkpoint < seek.target && out_of_time() {
                return Arrival::Underway;
            }
        }
    }

    fn run(&mut self, until: u64, stops: &[StopCondition]) -> Option<StopCondition> {
        while self.current.steps() < until {
            let step = self.current.advance()?;
            if let Some(&stop) = stops.iter().find(|stop| stop.is_met(step, self.current.search().depth())) {
                return Some(stop);
            }
        }
        None
    }

    /// Starts from the latest known state that is not after `target`.
    fn restore_nearest(&mut self, target: u64) {
        while self.near.back().is_some_and(|near| near.steps() > target) {
            self.near.pop_back();
        }
        let last_far = self.far.len() as u64 - 1;
        let far = &self.far[(target / self.far_spacing).min(last_far) as usize];
        let best = self.near.back().filter(|near| near.steps() > far.steps()).unwrap_or(far);
        let is_current_as_near = (best.steps()..=target).contains(&self.current.steps());
        if !is_current_as_near {
            self.current.clone_from(best);
        }
    }

    fn keep_checkpoint(&mut self) {
        if self.near.len() == self.near_limit {
            self.near.pop_front();
        }
        self.near.push_back(self.current.clone());
        if self.current.steps() == self.far.len() as u64 * self.far_spacing {
            self.far.push(self.current.clone());
            if self.far.len() > self.far_limit {
                self.far_spacing *= 2;
                self.far.retain(|far| far.steps() % self.far_spacing == 0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Strategy;
    use crate::testing::{self, ENDLESS};

    #[test]
    fn thinned_checkpoints_stay_few_and_still_give_the_right_step() {
        let puzzle = testing::board(ENDLESS);
        let mut timeline = Timeline { far_limit: 7, near_limit: 3, ..Timeline::new(&puzzle, Strategy::Textbook) };
        for target in [200_000, 199_999, 4096, 4095, 150_001, 0, 230_000] {
            assert_eq!(timeline.seek(&Seek { target, stops: Vec::new() }, || false), Arrival::Reached);
            assert!(timeline.far.len() <= 7 && timeline.near.len() <= 3);
            assert_eq!(timeline.current, testing::stats_at(&puzzle, Strategy::Textbook, target));
        }
    }
}
