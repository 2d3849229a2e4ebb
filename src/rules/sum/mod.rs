//! Cells whose weighted digits add up to a total, and the digits that this rules out.

mod arithmetic;
mod bounds;
mod prune;

use std::fmt;
use std::ops::{Range, RangeInclusive};

use crate::grid::{Digit, DigitSet, Layout, Pos, Shape};
use crate::order::OrderBy;
pub use arithmetic::middle;
use arithmetic::{exactly, highest, lowest};

/// A sum with more sets of digits than this is pruned by its bounds alone.
const MOST_SETS: usize = 600;

/// Some cell or some digit has no option left.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Contradiction;

/// The digits that each cell might hold. A filled cell has just its own.
pub trait CellOptions {
    fn get(&self, pos: Pos) -> DigitSet;

    /// Takes every other digit from the cell.
    fn keep(&mut self, pos: Pos, digits: DigitSet) -> Result<(), Contradiction>;
}

#[derive(Clone, Copy, Debug)]
struct Term {
    pos: Pos,
    weight: i32,
    /// A bit for each of the first terms that it sees.
    peer_bits: u64,
}

#[derive(Clone, Debug)]
pub struct Sum {
    terms: Vec<Term>,
    total: i32,
    highest_digit: i32,
    /// Stretches of terms that have one weight and all see each other.
    groups: Vec<Range<usize>>,
    /// If the cells are one group of weight 1: each set of digits that they could hold.
    sets: Option<Vec<DigitSet>>,
}

impl Sum {
    pub fn new(layout: &Layout, terms: Vec<(Pos, i32)>, total: i32) -> Self {
        let mut rest = merged(terms);
        let mut sum = Self {
            terms: Vec::with_capacity(rest.len()),
            total,
            highest_digit: layout.shape().size() as i32,
            groups: Vec::new(),
            sets: None,
        };
        while !rest.is_empty() {
            let group = largest_group(layout, &rest);
            rest.retain(|term| !group.contains(term));
            sum.groups.push(sum.terms.len()..sum.terms.len() + group.len());
            sum.terms.extend(group.into_iter().map(|(pos, weight)| Term { pos, weight, peer_bits: 0 }));
        }
        for index in 0..sum.terms.len() {
            let pos = sum.terms[index].pos;
            let others = sum.terms.iter().zip(0..u64::BITS);
            sum.terms[index].peer_bits = others.map(|(other, bit)| u64::from(layout.sees(pos, other.pos)) << bit).sum();
        }
        if sum.groups.len() == 1 && sum.is_plain() {
            let sets = sets_that_sum(layout.shape(), sum.terms.len(), total);
            sum.sets = (sets.len() <= MOST_SETS).then_some(sets);
        }
        sum
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.terms.iter().map(|term| term.pos)
    }

    pub fn terms(&self) -> impl Iterator<Item = (Pos, i32)> + Clone {
        self.terms.iter().map(|term| (term.pos, term.weight))
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    /// Whether its digits are simply added.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|term| term.weight == 1)
    }

    /// The sets of digits that could fill it, if its digits all differ and the sets are few enough to list.
    pub fn sets(&self) -> Option<&[DigitSet]> {
        self.sets.as_deref()
    }

    /// What the open cells, which have these digits, can still take between them.
    pub fn sets_left(&self, filled: DigitSet, open: &[DigitSet]) -> Vec<DigitSet> {
        let present = open.iter().fold(filled, |all, &digits| all | digits);
        let fits = |set: DigitSet| filled.is_subset_of(set) && set.is_subset_of(present);
        let left = self.sets.iter().flatten().filter(|&&set| fits(set)).map(|&set| set - filled);
        left.filter(|&set| open.iter().all(|&digits| digits.meets(set))).collect()
    }

    /// How far above the middle of its digits an open cell would be, if the open cells shared what the total lacks.
    pub fn pull_on(&self, pos: Pos, options: impl Fn(Pos) -> DigitSet) -> f32 {
        let mut lacking = self.total as f32;
        let mut shares = 0;
        let mut own_weight = 0;
        for term in &self.terms {
            let digits = options(term.pos);
            lacking -= term.weight as f32 * middle(digits);
            shares += i32::from(digits.has_several()) * term.weight.pow(2);
            own_weight += i32::from(term.pos == pos) * term.weight;
        }
        own_weight as f32 * lacking / shares as f32
    }

    /// As `r1c1 = r1c2 + r1c3`, for a sum whose total is 0.
    pub fn as_an_equation(&self) -> String {
        let side = |sign: i32| {
            let mut terms: Vec<_> = self.terms().filter(|(_, weight)| weight.signum() == sign).collect();
            terms.order_by(|&(pos, weight)| (-weight.abs(), pos));
            let term = |(pos, weight): (Pos, i32)| {
                if weight == sign { pos.to_string() } else { format!("{}*{pos}", weight.abs()) }
            };
            terms.into_iter().map(term).collect::<Vec<_>>().join(" + ")
        };
        format!("{} = {}", side(-1), side(1))
    }

    /// As `3 + r1c2 = 10`, or `4 + r1c3 = 9` for an arrow, with the digit of each cell that has one.
    pub fn with_digits(&self, digit_in: impl Fn(Pos) -> Option<Digit>) -> String {
        let mut terms: Vec<_> = self.terms().collect();
        terms.sort_unstable();
        let term = |&(pos, weight): &(Pos, i32)| {
            let cell = digit_in(pos).map_or(pos.to_string(), |digit| digit.get().to_string());
            if weight.abs() == 1 { cell } else { format!("{}*{cell}", weight.abs()) }
        };
        let side = |sign: i32| terms.iter().filter(|(_, weight)| weight.signum() == sign).map(term).collect::<Vec<_>>();
        let mut right = side(-1);
        right.extend((self.total != 0 || right.is_empty()).then(|| self.total.to_string()));
        format!("{} = {}", side(1).join(" + "), right.join(" + ").replace("+ -", "- "))
    }

    /// What the added cells can come to, and what they are to equal.
    pub fn sides(&self, options: impl Fn(Pos) -> DigitSet) -> [RangeInclusive<i32>; 2] {
        let side = |sign: i32, constant: i32| {
            let terms = self.terms.iter().filter(|term| term.weight.signum() == sign);
            let extreme = |pick: fn(DigitSet) -> i32| {
                terms.clone().map(|term| term.weight.abs() * pick(options(term.pos))).sum::<i32>()
            };
            constant + extreme(lowest)..=constant + extreme(highest)
        };
        [side(1, 0), side(-1, self.total)]
    }
}

/// As `r1c1 + r1c2 - r2c3 = 7`.
impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terms = Vec::from_iter(self.terms());
        terms.order_by(|&(pos, weight)| (weight < 0, pos));
        for (index, (pos, weight)) in terms.into_iter().enumerate() {
            if weight < 0 {
                f.write_str(" - ")?;
            } else if index > 0 {
                f.write_str(" + ")?;
            }
            if weight.abs() > 1 {
                write!(f, "{}*", weight.abs())?;
            }
            pos.fmt(f)?;
        }
        write!(f, " = {}", self.total)
    }
}

/// One term for each cell, in reading order, and none for a cell whose weights cancel out.
fn merged(mut terms: Vec<(Pos, i32)>) -> Vec<(Pos, i32)> {
    terms.sort_unstable();
    let added_up = |of_one_cell: &[(Pos, i32)]| {
        let (pos, _) = of_one_cell[0];
        (pos, of_one_cell.iter().map(|&(_, weight)| weight).sum())
    };
    let by_cell = terms.chunk_by(|(pos, _), (next, _)| pos == next);
    by_cell.map(added_up).filter(|&(_, weight)| weight != 0).collect()
}

/// As many terms as can be found that have one weight and all see each other.
fn largest_group(layout: &Layout, terms: &[(Pos, i32)]) -> Vec<(Pos, i32)> {
    let grown = |mut group: Vec<(Pos, i32)>| {
        for &(pos, weight) in terms {
            if group.iter().all(|&(member, its_weight)| its_weight == weight && layout.sees(member, pos)) {
                group.push((pos, weight));
            }
        }
        group
    };
    let from_the_first = grown(vec![terms[0]]);
    if from_the_first.len() == terms.len() {
        return from_the_first;
    }
    let from_a_unit = grown(most_in_one_unit(layout, terms));
    if from_a_unit.len() > from_the_first.len() { from_a_unit } else { from_the_first }
}

/// The most terms that have one weight and lie in one unit.
fn most_in_one_unit(layout: &Layout, terms: &[(Pos, i32)]) -> Vec<(Pos, i32)> {
    let in_each_unit = |&(pos, weight): &(Pos, i32)| layout.units_of(pos).map(move |unit| ((unit, weight), pos));
    let mut memberships: Vec<_> = terms.iter().flat_map(in_each_unit).collect();
    memberships.sort_unstable();
    let groups = memberships.chunk_by(|(group, _), (next_group, _)| group == next_group);
    let fullest = groups.max_by_key(|group| group.len()).unwrap_or_default();
    fullest.iter().map(|&((_, weight), pos)| (pos, weight)).collect()
}

/// The sets of so many digits that have this total. It stops past [`MOST_SETS`], which no board up to a 12x12 reaches.
pub fn sets_that_sum(shape: Shape, count: usize, total: i32) -> Vec<DigitSet> {
    let mut sets = Vec::new();
    add_sets(shape.size() as i32, count as i32, total, DigitSet::EMPTY, &mut sets);
    sets
}

/// Adds each set of `chosen` and `count` more digits, up to `highest`, that add `total`. It stops past [`MOST_SETS`].
fn add_sets(highest: i32, count: i32, total: i32, chosen: DigitSet, sets: &mut Vec<DigitSet>) {
    let least = count * (count + 1) / 2;
    let most = least + count * (highest - count);
    if count > highest || !(least..=most).contains(&total) || sets.len() > MOST_SETS {
        return;
    }
    if count == 0 {
        return sets.push(chosen);
    }
    add_sets(highest - 1, count - 1, total - highest, chosen | exactly(highest), sets);
    add_sets(highest - 1, count, total, chosen, sets);
}
