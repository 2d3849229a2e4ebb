//! Writes down the digits that the learner places and takes back, as the steps of a search.

use super::trail::Trail;
use crate::board::Sudoku;
use crate::grid::Candidate;
use crate::search::{Action, Step};

pub struct Recorder {
    pub steps: Vec<Step>,
    board: Sudoku,
    /// The digits on the board that are not givens, oldest first, each with its place in the trail.
    placed: Vec<(Step, usize)>,
    /// How much of the trail has been written down.
    seen: usize,
}

impl Recorder {
    pub fn new(puzzle: &Sudoku) -> Self {
        Self { steps: Vec::new(), board: puzzle.clone(), placed: Vec::new(), seen: 0 }
    }

    /// Notes the placements since the last look. If they end in a conflict, the newest is the one that is rejected.
    pub fn note_placements(&mut self, trail: &Trail, has_conflict: bool) {
        let steps_before = self.steps.len();
        for (index, &literal) in trail.assigned().iter().enumerate().skip(self.seen) {
            let Candidate { pos, digit } = trail.rules.candidate(literal.variable());
            if literal.is_positive() && self.board.digit(pos).is_none() {
                let action = if trail.is_newest_decision(index) { Action::Extend } else { Action::Force };
                let step = Step { action, pos, digit, rejected: false };
                self.board.set(pos, Some(digit));
                self.placed.push((step, index));
                self.steps.push(step);
                // What the learner assigned after a clash, it had not yet looked at.
                let clashes = |&peer| self.board.digit(peer) == Some(digit);
                if has_conflict && self.board.shape().peers(pos).iter().any(clashes) {
                    break;
                }
            }
        }
        self.seen = trail.assigned().len();
        if let Some(newest) = self.steps[steps_before..].last_mut() {
            newest.rejected = has_conflict;
        }
    }

    /// Notes a backtrack for each guess that is no longer on the trail.
    pub fn note_backjump(&mut self, trail: &Trail) {
        self.seen = trail.assigned().len();
        while let Some((step, _)) = self.placed.pop_if(|(_, index)| *index >= self.seen) {
            self.board.set(step.pos, None);
            if step.action == Action::Extend {
                self.steps.push(Step { action: Action::Backtrack, rejected: false, ..step });
            }
        }
    }
}
