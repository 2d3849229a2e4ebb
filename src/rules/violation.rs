//! What the filled cells of a board do to its limits, pair constraints and sums. The empty ones may still be anything.

use std::ops::RangeInclusive;

use super::{CellOptions, Contradiction, Rules};
use crate::grid::{DigitSet, Pos, Shape, SudCell};

/// A constraint that can no longer be met, by its index.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Violation {
    Limit(usize),
    PairConstraint(usize),
    Sum(usize),
    Open(usize),
}

/// A board's digits, and what a constraint leaves for one of its empty cells.
struct WatchedCell<'a> {
    shape: Shape,
    board: &'a [SudCell],
    pos: Pos,
    left: DigitSet,
}

impl CellOptions for WatchedCell<'_> {
    fn get(&self, pos: Pos) -> DigitSet {
        options(self.shape, self.board, pos)
    }

    fn keep(&mut self, pos: Pos, digits: DigitSet) -> Result<(), Contradiction> {
        if pos == self.pos {
            self.left = self.left & digits;
        }
        if self.get(pos).meets(digits) { Ok(()) } else { Err(Contradiction) }
    }
}

fn options(shape: Shape, board: &[SudCell], pos: Pos) -> DigitSet {
    board[pos.index()].digit().map_or(shape.digits(), DigitSet::only)
}

impl<'a> WatchedCell<'a> {
    /// `prune` is that of a sum or of an open constraint.
    fn left_by(
        shape: Shape,
        board: &'a [SudCell],
        pos: Pos,
        prune: impl FnOnce(&mut Self) -> Result<DigitSet, Contradiction>,
    ) -> DigitSet {
        let mut watched = Self { shape, board, pos, left: options(shape, board, pos) };
        prune(&mut watched).map_or(DigitSet::EMPTY, |_| watched.left)
    }
}

impl Rules {
    fn left_by_sum(&self, index: usize, board: &[SudCell], pos: Pos) -> DigitSet {
        WatchedCell::left_by(self.shape, board, pos, |cells| {
            self.constraints().sums[index].0.prune(cells, DigitSet::EMPTY)
        })
    }

    fn left_by_open(&self, index: usize, board: &[SudCell], pos: Pos) -> DigitSet {
        WatchedCell::left_by(self.shape, board, pos, |cells| self.constraints().open[index].prune(cells))
    }

    /// The digits that an empty cell is not limited against, and that no peer holds.
    pub fn unseen(&self, board: &[SudCell], pos: Pos) -> DigitSet {
        let constraints = self.constraints();
        let seen = constraints.layout.peers(pos).iter().filter_map(|&peer| board[peer.index()].digit()).collect();
        constraints.at(pos).digits - seen
    }

    /// The digits that no rule keeps from an empty cell.
    pub fn allowed(&self, board: &[SudCell], pos: Pos) -> DigitSet {
        let constraints = self.constraints();
        let at = constraints.at(pos);
        let by_pairs = at.pair_constraints.iter().map(|&index| {
            let other = constraints.pair_constraints[index].other(pos);
            constraints.pair_constraints[index].partners(other, options(self.shape, board, other))
        });
        let by_sums = at.sums.iter().map(|&index| self.left_by_sum(index, board, pos));
        let by_open = at.open.iter().map(|&index| self.left_by_open(index, board, pos));
        by_pairs.chain(by_sums).chain(by_open).fold(self.unseen(board, pos), |left, digits| left & digits)
    }

    /// What the digit in this cell breaks, other than by a clash.
    pub fn violation_at(&self, board: &[SudCell], pos: Pos) -> Option<Violation> {
        let constraints = self.constraints();
        let at = constraints.at(pos);
        let digit = board[pos.index()].digit()?;
        if !at.digits.contains(digit) {
            let limit = constraints.limits.iter().position(|limit| limit.pos == pos && !limit.digits.contains(digit));
            return limit.map(Violation::Limit);
        }
        let has_no_partner = |&index: &usize| {
            let pair_constraint = &constraints.pair_constraints[index];
            let partners = pair_constraint.partners(pos, DigitSet::only(digit));
            !partners.meets(options(self.shape, board, pair_constraint.other(pos)))
        };
        let is_out_of_reach = |&index: &usize| self.left_by_sum(index, board, pos).is_empty();
        let pair_constraint = at.pair_constraints.iter().copied().find(has_no_partner).map(Violation::PairConstraint);
        pair_constraint.or_else(|| at.sums.iter().copied().find(is_out_of_reach).map(Violation::Sum)).or_else(|| {
            at.open.iter().copied().find(|&index| self.left_by_open(index, board, pos).is_empty()).map(Violation::Open)
        })
    }
}

impl Violation {
    pub fn cells(self, rules: &Rules) -> Vec<Pos> {
        let constraints = rules.constraints();
        match self {
            Self::Limit(index) => vec![constraints.limits[index].pos],
            Self::PairConstraint(index) => constraints.pair_constraints[index].cells.to_vec(),
            Self::Sum(index) => constraints.sums[index].0.cells().collect(),
            Self::Open(index) => constraints.open[index].cells.clone(),
        }
    }

    /// As a clause that can follow "but".
    pub fn describe(self, rules: &Rules, board: &[SudCell]) -> String {
        let constraints = rules.constraints();
        let says = |rule: usize| rules.list()[rule].says(&self.cells(rules));
        let (sum, rule) = match self {
            Self::Limit(index) => return says(constraints.limits[index].rule),
            Self::PairConstraint(index) => return says(constraints.pair_constraints[index].rule),
            Self::Open(index) => {
                return format!("{}, which these digits do not allow", says(constraints.open[index].rule));
            }
            Self::Sum(index) => &constraints.sums[index],
        };
        let [made, wanted] = sum.sides(|pos| options(rules.shape, board, pos));
        let (made, wanted) = if made.start() > wanted.end() {
            (at_least(&made), at_most(&wanted))
        } else if made.end() < wanted.start() {
            (at_most(&made), at_least(&wanted))
        } else {
            return format!("{}, and no digits are left that do", says(*rule));
        };
        let rule = &rules.list()[*rule];
        format!("the {} at {} would sum to {made}, not {wanted}", rule.name(), rule.cells[0])
    }
}

fn at_least(range: &RangeInclusive<i32>) -> String {
    let least = range.start();
    if least == range.end() { least.to_string() } else { format!("at least {least}") }
}

fn at_most(range: &RangeInclusive<i32>) -> String {
    let most = range.end();
    if most == range.start() { most.to_string() } else { format!("at most {most}") }
}
