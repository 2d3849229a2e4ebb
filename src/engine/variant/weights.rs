//! Where to guess: in the cell that has had the most part in recent dead ends, for each digit that it has left.

use super::index::{Cause, ConstraintIndex, WatchedConstraint};
use super::propagate::Propagator;
use crate::grid::{Candidate, DigitSet, Pos};

/// What the cells of a sum start with, before it is divided by the square of their number.
const SUM_START: f32 = 32.0;
/// What the cells of a failed constraint get between them, where the cell that was guessed gets 1.
const CONSTRAINT_SHARE: f32 = 2.0;
/// Each dead end counts this much more than the one before.
const GROWTH: f32 = 1.001;
const RESCALE_AT: f32 = 1e20;

pub struct DeadEndWeights<'a> {
    constraint_index: &'a ConstraintIndex<'a>,
    by_cell: Vec<f32>,
    increment: f32,
}

impl<'a> DeadEndWeights<'a> {
    pub fn new(constraint_index: &'a ConstraintIndex<'a>) -> Self {
        let constraints = constraint_index.constraints;
        let mut weights =
            Self { constraint_index, by_cell: vec![1.0; constraints.layout.shape().cell_count()], increment: 1.0 };
        for constraint in &constraint_index.watched {
            if let WatchedConstraint::Open(_, open, _) = constraint {
                weights.share(SUM_START / open.cells.len() as f32, open.cells.iter().copied());
            } else if let WatchedConstraint::Sum(constraint) = constraint {
                let sum = constraint.sum;
                // A sum such as a little killer's says little until most of its cells are filled, so those are guessed early.
                let urgency = if matches!(constraint.cause, Cause::Sum(_)) && sum.is_plain() && sum.may_repeat_digits()
                {
                    SUM_START
                } else {
                    0.0
                };
                weights.share(SUM_START / sum.cells().len() as f32 + urgency, sum.cells());
            }
        }
        for pair_constraint in constraints.pair_constraints.iter() {
            weights.share(CONSTRAINT_SHARE, pair_constraint.cells.into_iter());
        }
        weights
    }

    fn share(&mut self, amount: f32, cells: impl Iterator<Item = Pos> + Clone) {
        let each = amount / cells.clone().count() as f32;
        for pos in cells {
            self.by_cell[pos.index()] += each;
        }
    }

    pub fn add(&mut self, guessed: Pos, propagator: &Propagator) {
        let constraint_index = self.constraint_index;
        let amount = self.increment * CONSTRAINT_SHARE;
        self.by_cell[guessed.index()] += self.increment;
        match (propagator.cause, &constraint_index.watched[propagator.constraint]) {
            (Cause::Supposed, _) => {}
            (Cause::Peer(pos), _) => self.by_cell[pos.index()] += amount,
            (Cause::PairConstraint(index), _) => {
                self.share(amount, constraint_index.constraints.pair_constraints[index].cells.into_iter())
            }
            (_, WatchedConstraint::Sum(constraint)) => self.share(amount, constraint.sum.cells()),
            (_, WatchedConstraint::Open(_, open, _)) => self.share(amount, open.cells.iter().copied()),
            (_, WatchedConstraint::Unit(_, cells)) => self.share(amount, cells.iter().copied()),
            (_, WatchedConstraint::Leftovers(_, sides)) => self.share(amount, sides.iter().flatten().copied()),
        }
        self.increment *= GROWTH;
        if self.increment > RESCALE_AT {
            for weights in self.by_cell.iter_mut() {
                *weights = (*weights / self.increment).max(RESCALE_AT.recip());
            }
            self.increment = 1.0;
        }
    }

    /// `None` when every cell is filled.
    pub fn choose(&self, cells: &[DigitSet]) -> Option<Candidate> {
        let mut best = None;
        let mut best_score = 0.0;
        let positions = self.constraint_index.constraints.layout.shape().cells();
        for ((&pos, digits), weights) in positions.iter().zip(cells).zip(&self.by_cell) {
            let score = weights / digits.len() as f32;
            if digits.has_several() && score > best_score {
                best = Some(pos);
                best_score = score;
            }
        }
        let pos = best?;
        let digits = cells[pos.index()];
        let of_two_places = if digits.len() > 2 { self.of_two_places(cells, 2.0 * best_score) } else { None };
        of_two_places.or(Some(Candidate { pos, digit: digits.first()? }))
    }

    /// A digit with two places in a unit is as good a guess as a cell with two digits.
    fn of_two_places(&self, cells: &[DigitSet], mut weights_to_beat: f32) -> Option<Candidate> {
        let layout = &self.constraint_index.constraints.layout;
        let mut best = None;
        for members in layout.units().map(|unit| layout.cells_in(unit)) {
            // The digits with at least one place, two and three.
            let mut once = DigitSet::EMPTY;
            let mut twice = DigitSet::EMPTY;
            let mut thrice = DigitSet::EMPTY;
            for digits in members.iter().map(|pos| cells[pos.index()]) {
                thrice |= twice & digits;
                twice |= once & digits;
                once |= digits;
            }
            let with_two_places = twice - thrice;
            if with_two_places.is_empty() {
                continue;
            }
            for &pos in members {
                if let Some(digit) = (cells[pos.index()] & with_two_places).first()
                    && self.by_cell[pos.index()] > weights_to_beat
                {
                    weights_to_beat = self.by_cell[pos.index()];
                    best = Some(Candidate { pos, digit });
                }
            }
        }
        best
    }
}
