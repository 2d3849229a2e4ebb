//! Where to guess: in a cell that has had a part in many recent dead ends, whose guesses go far, and that has few digits.

use super::index::{Cause, ConstraintIndex, WatchedConstraint};
use super::propagate::Propagator;
use crate::grid::{Candidate, Digit, DigitSet, Pos};
use crate::rules::middle;

/// What the cells of a sum start with, before it is divided by the square of their number.
const SUM_START: f32 = 32.0;
/// What the cells of a failed constraint get between them, where the cell that was guessed gets 1.
const CONSTRAINT_SHARE: f32 = 2.0;
/// Each dead end counts this much more than the one before.
const GROWTH: f32 = 1.006;
const RESCALE_AT: f32 = 1e20;
/// The reach of a cell that has not been guessed yet, and that of a guess that fails at once.
const USUAL_REACH: f32 = 30.0;
const LEAST_REACH: f32 = 5.0;
/// How much of a cell's reach comes from its latest guess.
const LATEST_SHARE: f32 = 0.05;

pub struct DeadEndWeights<'a> {
    constraint_index: &'a ConstraintIndex<'a>,
    by_cell: Vec<f32>,
    /// For each cell, how many times its recent guesses narrowed some cell, on average.
    reaches: Vec<f32>,
    increment: f32,
}

impl<'a> DeadEndWeights<'a> {
    pub fn new(constraint_index: &'a ConstraintIndex<'a>) -> Self {
        let constraints = constraint_index.constraints;
        let cell_count = constraints.layout.shape().cell_count();
        let mut weights = Self {
            constraint_index,
            by_cell: vec![1.0; cell_count],
            reaches: vec![USUAL_REACH; cell_count],
            increment: 1.0,
        };
        for constraint in &constraint_index.watched {
            if let WatchedConstraint::Open(_, open, _) = constraint {
                weights.share(SUM_START / open.cells.len() as f32, open.cells.iter().copied());
            } else if let WatchedConstraint::Sum(constraint) = constraint {
                weights.share(SUM_START / constraint.sum.cells().len() as f32, constraint.sum.cells());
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

    /// `narrowings` is `None` if the guess failed at once.
    pub fn note_reach(&mut self, guessed: Pos, narrowings: Option<u32>) {
        let reach = &mut self.reaches[guessed.index()];
        *reach += (narrowings.map_or(LEAST_REACH, |count| count as f32) - *reach) * LATEST_SHARE;
    }

    /// `None` when every cell is filled.
    pub fn choose(&self, cells: &[DigitSet]) -> Option<Candidate> {
        let mut best = None;
        let mut best_score = 0.0;
        let positions = self.constraint_index.constraints.layout.shape().cells();
        for (((&pos, digits), weight), reach) in positions.iter().zip(cells).zip(&self.by_cell).zip(&self.reaches) {
            let spare_digits = digits.len() - 1;
            let score = if spare_digits > 0 { weight * reach / spare_digits as f32 } else { 0.0 };
            if score > best_score {
                best = Some(pos);
                best_score = score;
            }
        }
        let pos = best?;
        let has_many_digits = cells[pos.index()].len() > 2;
        let of_two_places = if has_many_digits { self.of_two_places(cells, best_score / USUAL_REACH) } else { None };
        of_two_places.or_else(|| Some(Candidate { pos, digit: self.likeliest_digit(pos, cells)? }))
    }

    /// A high digit if the cell's long sums are falling short, and a low one if they are running over.
    fn likeliest_digit(&self, pos: Pos, cells: &[DigitSet]) -> Option<Digit> {
        let digits = cells[pos.index()];
        let mut pull = 0.0;
        let mut sum_count = 0.0f32;
        for sum in self.constraint_index.long_sums_at(pos) {
            pull += sum.pull_on(pos, |pos| cells[pos.index()]);
            sum_count += 1.0;
        }
        if sum_count == 0.0 {
            return digits.first();
        }
        let target = middle(digits) + pull / sum_count.sqrt();
        let distance = |digit: &Digit| (digit.get() as f32 - target).abs();
        digits.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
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
