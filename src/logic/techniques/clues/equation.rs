//! The least that one side of an equation can be, and the most that the other can.
//!
//! Three cells of one box are at least 1 + 2 + 3. So the open cells are put into groups that see each other, and each
//! group takes the lowest digits that its cells allow, or on the other side the highest.

use super::Scratch;
use super::seating::Seating;
use crate::grid::{Candidate, Digit, DigitSet, Layout, Pos, Shape};
use crate::rules::{CellOptions, Sum};

const CELLS: usize = Shape::CLASSIC.cell_count();
/// A cell that counts more often than this, as the tens of an arrow do, is beyond these arguments.
const MOST_WEIGHT: i32 = 3;

/// The digits, each times its cell's weight, add up to the total.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Equation {
    weights: [i8; CELLS],
    total: i32,
}

impl Equation {
    pub fn of(terms: impl Iterator<Item = (Pos, i32)>, total: i32) -> Option<Self> {
        let mut weights = [0; CELLS];
        for (pos, weight) in terms {
            *weights.get_mut(pos.index()).filter(|_| weight.abs() <= MOST_WEIGHT)? = weight as i8;
        }
        Some(Self { weights, total })
    }

    pub fn negated(&self) -> Self {
        Self { weights: self.weights.map(|weight| -weight), total: -self.total }
    }

    pub fn plus(&self, other: &Self) -> Option<Self> {
        let weights: [i8; CELLS] = std::array::from_fn(|cell| self.weights[cell] + other.weights[cell]);
        let is_simple = weights.iter().all(|weight| i32::from(weight.abs()) <= MOST_WEIGHT);
        is_simple.then_some(Self { weights, total: self.total + other.total })
    }

    /// With the digits of the filled cells taken into the total.
    pub fn simplified(mut self, digit_in: impl Fn(Pos) -> Option<Digit>, shape: Shape) -> Self {
        for pos in shape.positions() {
            if let Some(digit) = digit_in(pos) {
                self.total -= i32::from(std::mem::take(&mut self.weights[pos.index()])) * digit.get() as i32;
            }
        }
        self
    }

    pub fn terms(&self, shape: Shape) -> impl Iterator<Item = (Pos, i32)> {
        shape.positions().zip(self.weights).filter(|&(_, weight)| weight != 0).map(|(pos, weight)| (pos, weight.into()))
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    /// A bit for each cell that is on this side at least so many times.
    pub fn layer(&self, side: Side, times: i8) -> u128 {
        let is_in = |weight: i8| if side == Side::Left { weight >= times } else { weight <= -times };
        self.weights.iter().rev().fold(0, |layer, &weight| layer << 1 | u128::from(is_in(weight)))
    }

    /// The cells that count at least once, then those that count twice, and so on.
    pub fn layers(&self) -> impl Iterator<Item = (Side, u128)> {
        let of_a_side =
            move |side| (1..).map(move |times| (side, self.layer(side, times))).take_while(|&(_, layer)| layer != 0);
        [Side::Left, Side::Right].into_iter().flat_map(of_a_side)
    }
}

/// The left side has the cells that are added, and takes its lowest digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Side {
    Left,
    Right,
}

/// Cells that see each other, and the most extreme digits that they can take.
#[derive(Clone, Debug)]
pub struct Group {
    side: Side,
    cells: Vec<Pos>,
    digits: DigitSet,
}

#[derive(Clone, Debug)]
pub struct Bound {
    groups: Vec<Group>,
    total: i32,
}

/// The lowest or the highest digits that cells which all differ can hold. `None` if they cannot all have one.
fn extreme_digits(side: Side, options: &[DigitSet]) -> Option<DigitSet> {
    // Here the digits are seated in the cells, so each digit has a set of cells.
    let cells_with = |index| {
        let has_it = |digits: &DigitSet| u32::from(digits.contains(Digit::from_index(index)));
        DigitSet::from_bits(options.iter().rev().fold(0, |cells, digits| cells << 1 | has_it(digits)))
    };
    let count = Shape::CLASSIC.size();
    let mut seating = Seating::default();
    let in_order = (0..count).map(|index| if side == Side::Left { index } else { count - 1 - index });
    let seated = in_order.filter(|&index| seating.add(index, cells_with(index))).take(options.len());
    Some(seated.map(Digit::from_index).collect()).filter(|digits: &DigitSet| digits.len() == options.len())
}

fn value(side: Side, digits: DigitSet) -> i32 {
    let sum: usize = digits.iter().map(Digit::get).sum();
    if side == Side::Left { sum as i32 } else { -(sum as i32) }
}

impl Group {
    /// Each group starts as the most cells that are left in one unit, and takes any others that see all of those.
    pub fn all_of(side: Side, layer: u128, layout: &Layout, scratch: &Scratch) -> Vec<Self> {
        let mut left: Vec<Pos> = layout.shape().positions().filter(|pos| layer >> pos.index() & 1 != 0).collect();
        let mut groups = Vec::new();
        while !left.is_empty() {
            let mut counts = vec![0; layout.units().len()];
            for membership in left.iter().flat_map(|&pos| layout.memberships(pos)) {
                counts[usize::from(membership.unit_index)] += 1;
            }
            let fullest = layout.units().zip(counts).min_by_key(|&(_, count)| -count).map(|(unit, _)| unit);
            let mut cells: Vec<_> =
                left.extract_if(.., |pos| fullest.is_some_and(|unit| layout.is_in(*pos, unit))).collect();
            left.retain(|&pos| {
                let sees_all = cells.iter().all(|&member| layout.sees(member, pos));
                cells.extend(sees_all.then_some(pos));
                !sees_all
            });
            let options: Vec<_> = cells.iter().map(|&pos| scratch.get(pos)).collect();
            groups.push(Self { side, digits: extreme_digits(side, &options).unwrap_or_default(), cells });
        }
        groups
    }

    /// What it adds to the left side, less what it adds to the right.
    pub fn value(&self) -> i32 {
        value(self.side, self.digits)
    }

    /// How much further from its extreme it is with this candidate, which may lie outside it.
    fn cost_of(&self, candidate: Candidate, layout: &Layout, scratch: &Scratch) -> i32 {
        let is_inside = self.cells.contains(&candidate.pos);
        if !is_inside && !self.digits.contains(candidate.digit) {
            return 0;
        }
        let after = |&pos: &Pos| match scratch.get(pos) {
            _ if pos == candidate.pos => DigitSet::only(candidate.digit),
            digits if layout.sees(pos, candidate.pos) => digits.without(candidate.digit),
            digits => digits,
        };
        let options: Vec<_> = self.cells.iter().map(after).collect();
        if options.iter().zip(&self.cells).all(|(&digits, &pos)| digits == scratch.get(pos)) {
            return 0;
        }
        // Cells that run out of digits are a matter for other techniques.
        extreme_digits(self.side, &options).map_or(0, |digits| value(self.side, digits) - self.value())
    }
}

impl Bound {
    pub fn of(equation: &Equation, layout: &Layout, scratch: &Scratch) -> Self {
        let equation = equation.clone().simplified(|pos| scratch.get(pos).single(), layout.shape());
        let groups = equation.layers().flat_map(|(side, layer)| Group::all_of(side, layer, layout, scratch));
        Self { groups: groups.collect(), total: equation.total }
    }

    /// By how much the right side at its most is above the left side at its least.
    pub fn slack(&self) -> i32 {
        self.total - self.groups.iter().map(Group::value).sum::<i32>()
    }

    /// One way round or the other, if the sum's open cells cannot reach its total.
    pub fn that_fails(sum: &Sum, layout: &Layout, scratch: &Scratch) -> Option<Self> {
        let equation = Equation::of(sum.terms(), sum.total()).filter(|_| !layout.shape().is_large())?;
        let has_digits =
            |bound: &Self| !bound.groups.is_empty() && bound.groups.iter().all(|group| !group.digits.is_empty());
        let both_ways = [equation.negated(), equation].map(|equation| Self::of(&equation, layout, scratch));
        both_ways.into_iter().find(|bound| bound.slack() < 0 && has_digits(bound))
    }

    pub fn cost_of(&self, candidate: Candidate, layout: &Layout, scratch: &Scratch) -> i32 {
        self.groups.iter().map(|group| group.cost_of(candidate, layout, scratch)).sum()
    }

    pub fn cells(&self) -> Vec<Pos> {
        self.groups.iter().flat_map(|group| &group.cells).copied().collect()
    }

    pub fn cells_on(&self, side: Side) -> Vec<Pos> {
        self.on(side).flat_map(|group| &group.cells).copied().collect()
    }

    fn on(&self, side: Side) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(move |group| group.side == side)
    }

    /// The total stands on the side where it is positive.
    fn constant_on(&self, side: Side) -> i32 {
        if side == Side::Left { -self.total } else { self.total }.max(0)
    }

    /// One side, with `terms` for each group. A group of several is in brackets if there are other groups.
    fn written(&self, side: Side, terms: impl Fn(&Group) -> Vec<String>) -> String {
        let is_alone = self.on(side).count() == 1;
        let written = |group: &Group| match terms(group).join("+") {
            sum if is_alone || group.cells.len() == 1 => sum,
            sum => format!("({sum})"),
        };
        let mut parts: Vec<_> = self.on(side).map(written).collect();
        if self.constant_on(side) > 0 || parts.is_empty() {
            parts.push(self.constant_on(side).to_string());
        }
        parts.join(" + ")
    }

    /// The side with cells comes first, if only one has any.
    fn sides(&self) -> [Side; 2] {
        if self.on(Side::Left).next().is_none() { [Side::Right, Side::Left] } else { [Side::Left, Side::Right] }
    }

    /// As `(r1c1+r1c2) + r4c4 = r5c5 + 3`.
    pub fn equation(&self) -> String {
        self.sides()
            .map(|side| self.written(side, |group| group.cells.iter().map(Pos::to_string).collect()))
            .join(" = ")
    }

    pub fn why_it_fails(&self) -> String {
        format!("{}, where {}", self.equation(), self.extremes())
    }

    /// As `the left is at least (1+2) + 4 = 7 and the right at most 5 + 3 = 8`.
    pub fn extremes(&self) -> String {
        let extreme = |side: Side| {
            let sum = self.written(side, |group| group.digits.iter().map(|digit| digit.get().to_string()).collect());
            let value = self.constant_on(side) + self.on(side).map(|group| group.value().abs()).sum::<i32>();
            let bound = if side == Side::Left { "least" } else { "most" };
            if sum == value.to_string() { format!("at {bound} {value}") } else { format!("at {bound} {sum} = {value}") }
        };
        match self.sides() {
            [first, second] if self.on(second).next().is_none() => format!("the left is {}", extreme(first)),
            [first, second] => format!("the left is {} and the right {}", extreme(first), extreme(second)),
        }
    }
}
