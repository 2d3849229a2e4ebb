//! Cells whose weighted digits add up to a total, and the digits that this rules out.

mod arithmetic;
mod bounds;

use std::fmt;
use std::ops::{Range, RangeInclusive};

use crate::board::{DigitSet, Layout, Pos, Shape};
use arithmetic::{complements, from_to, highest, lowest, raised};

/// A sum with more sets of digits than this is pruned by its bounds alone.
const MOST_SETS: usize = 600;
/// With no more open cells than this, every way to fill them is tried.
const FEW: usize = 3;

/// Some cell or some digit has no option left.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Dead;

/// The digits that each cell might hold. A filled cell has just its own.
pub trait CellOptions {
    fn get(&self, pos: Pos) -> DigitSet;

    /// Takes every other digit from the cell.
    fn keep(&mut self, pos: Pos, digits: DigitSet) -> Result<(), Dead>;
}

#[derive(Clone, Copy, Debug)]
struct Term {
    pos: Pos,
    weight: i32,
    /// A bit for each of the first terms that it sees.
    sight: u64,
}

#[derive(Clone, Debug)]
pub struct Sum {
    terms: Vec<Term>,
    total: i32,
    /// Stretches of terms that have one weight and all see each other.
    groups: Vec<Range<usize>>,
    /// If the cells are one group of weight 1: each set of digits that they could hold.
    sets: Option<Vec<DigitSet>>,
}

/// A term whose cell has several digits left.
#[derive(Clone, Copy)]
struct Open {
    index: usize,
    digits: DigitSet,
}

impl Sum {
    pub fn new(layout: &Layout, mut terms: Vec<(Pos, i32)>, total: i32) -> Self {
        terms.sort_unstable();
        let merged = terms.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|term| term.1).sum()));
        let mut rest: Vec<(Pos, i32)> = merged.filter(|term| term.1 != 0).collect();
        let mut sum = Self { terms: Vec::with_capacity(rest.len()), total, groups: Vec::new(), sets: None };
        while !rest.is_empty() {
            let group = largest_group(layout, &rest);
            rest.retain(|term| !group.contains(term));
            sum.groups.push(sum.terms.len()..sum.terms.len() + group.len());
            sum.terms.extend(group.into_iter().map(|(pos, weight)| Term { pos, weight, sight: 0 }));
        }
        for index in 0..sum.terms.len() {
            let others = sum.terms.iter().zip(0..u64::BITS);
            sum.terms[index].sight =
                others.map(|(other, bit)| u64::from(layout.sees(sum.terms[index].pos, other.pos)) << bit).sum();
        }
        if sum.groups.len() == 1 && sum.is_plain() {
            let mut sets = Vec::new();
            add_sets(layout.shape().size() as i32, sum.terms.len() as i32, total, DigitSet::EMPTY, &mut sets);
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
        let fits = |set: DigitSet| ((filled - set) | (set - present)).is_empty();
        let left = self.sets.iter().flatten().filter(|&&set| fits(set)).map(|&set| set - filled);
        left.filter(|&set| open.iter().all(|&digits| !(digits & set).is_empty())).collect()
    }

    /// As `r1c1 = r1c2 + r1c3`, for a sum whose total is 0.
    pub fn as_an_equation(&self) -> String {
        let side = |sign: i32| {
            let mut terms = Vec::from_iter(self.terms().filter(|term| term.1.signum() == sign));
            terms.sort_by_key(|&(pos, weight)| (-weight.abs(), pos));
            let term = |(pos, weight): (Pos, i32)| {
                if weight == sign { pos.to_string() } else { format!("{}*{pos}", weight.abs()) }
            };
            Vec::from_iter(terms.into_iter().map(term)).join(" + ")
        };
        format!("{} = {}", side(-1), side(1))
    }

    /// What the added cells can come to, and what they are to equal.
    pub fn sides(&self, options: impl Fn(Pos) -> DigitSet) -> [RangeInclusive<i32>; 2] {
        [(1, 0), (-1, self.total)].map(|(sign, start)| {
            let side = self.terms.iter().filter(|term| term.weight.signum() == sign);
            let extreme = |pick: fn(DigitSet) -> i32| {
                side.clone().map(|term| term.weight.abs() * pick(options(term.pos))).sum::<i32>()
            };
            start + extreme(lowest)..=start + extreme(highest)
        })
    }

    /// Takes away digits that cannot be part of the total, and returns those that some open cell must hold. `must` are
    /// digits that are known to be among the cells.
    #[inline]
    pub fn prune(&self, options: &mut impl CellOptions, must: DigitSet) -> Result<DigitSet, Dead> {
        let mut open = [Open { index: 0, digits: DigitSet::EMPTY }; Shape::MAX_SIZE];
        let mut open_count = 0;
        let mut rest = self.total;
        let mut filled = DigitSet::EMPTY;
        for (index, term) in self.terms.iter().enumerate() {
            let digits = options.get(term.pos);
            if digits.has_several() {
                open[open_count.min(Shape::MAX_SIZE - 1)] = Open { index, digits };
                open_count += 1;
            } else {
                rest -= term.weight * lowest(digits);
                filled |= digits;
            }
        }
        if open_count == 0 {
            return if rest == 0 { Ok(DigitSet::EMPTY) } else { Err(Dead) };
        }
        let open = &mut open[..open_count.min(Shape::MAX_SIZE)];
        let mut needed = DigitSet::EMPTY;
        match &self.sets {
            Some(sets) => needed = prune_by_sets(sets, filled, must, open)?,
            None if open_count > FEW => return self.prune_by_bounds(options).map(|()| needed),
            None => {}
        }
        match open {
            [only] => {
                let weight = self.terms[only.index].weight;
                only.digits = only.digits
                    & if rest % weight == 0 { from_to(rest / weight, rest / weight) } else { DigitSet::EMPTY };
            }
            [first, second] => [first.digits, second.digits] = self.pairs(*first, *second, rest),
            [first, second, third] => {
                [first.digits, second.digits, third.digits] = self.triples([*first, *second, *third], rest)
            }
            _ => {}
        }
        open.iter().try_for_each(|cell| options.keep(self.terms[cell.index].pos, cell.digits))?;
        Ok(needed)
    }

    fn sees(&self, a: Open, b: Open) -> bool {
        b.index < u64::BITS as usize && self.terms[a.index].sight >> b.index & 1 != 0
    }

    /// The digits of each of two cells that can make up `rest` with the other's.
    #[inline]
    fn pairs(&self, a: Open, b: Open, rest: i32) -> [DigitSet; 2] {
        let weights = [a, b].map(|cell| self.terms[cell.index].weight);
        let must_differ = self.sees(a, b);
        match weights {
            [1, 1] | [-1, -1] => {
                let total = rest * weights[0];
                let half = if must_differ && total % 2 == 0 { from_to(total / 2, total / 2) } else { DigitSet::EMPTY };
                let first = (a.digits & complements(b.digits, total)) - half;
                [first, complements(first, total)]
            }
            [1, -1] | [-1, 1] if must_differ && rest == 0 => [DigitSet::EMPTY; 2],
            [1, -1] | [-1, 1] => {
                let difference = rest * weights[0];
                let first = a.digits & raised(b.digits, difference);
                [first, raised(first, -difference)]
            }
            _ => a.digits.iter().fold([DigitSet::EMPTY; 2], |[firsts, seconds], first| {
                let left = rest - weights[0] * first.get() as i32;
                let second = b.digits & from_to(left / weights[1], left / weights[1]);
                let fits = left % weights[1] == 0 && !second.is_empty() && !(must_differ && second.contains(first));
                if fits { [firsts.with(first), seconds | second] } else { [firsts, seconds] }
            }),
        }
    }

    fn triples(&self, [a, b, c]: [Open; 3], rest: i32) -> [DigitSet; 3] {
        let mut kept = [DigitSet::EMPTY; 3];
        for digit in a.digits.iter() {
            let after = |cell: Open| Open {
                digits: if self.sees(a, cell) { cell.digits.without(digit) } else { cell.digits },
                ..cell
            };
            let [second, third] =
                self.pairs(after(b), after(c), rest - self.terms[a.index].weight * digit.get() as i32);
            if !second.is_empty() {
                kept = [kept[0].with(digit), kept[1] | second, kept[2] | third];
            }
        }
        kept
    }
}

/// As `r1c1 + r1c2 - r2c3 = 7`.
impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terms = Vec::from_iter(self.terms());
        terms.sort_by_key(|&(pos, weight)| (weight < 0, pos));
        for (index, (pos, weight)) in terms.into_iter().enumerate() {
            f.write_str(if weight < 0 {
                " - "
            } else if index > 0 {
                " + "
            } else {
                ""
            })?;
            if weight.abs() > 1 {
                write!(f, "{}*", weight.abs())?;
            }
            pos.fmt(f)?;
        }
        write!(f, " = {}", self.total)
    }
}

/// Keeps the digits of the sets that the open cells can still take, and returns those that all such sets have.
#[inline]
fn prune_by_sets(sets: &[DigitSet], filled: DigitSet, must: DigitSet, open: &mut [Open]) -> Result<DigitSet, Dead> {
    let present = open.iter().fold(filled, |all, cell| all | cell.digits);
    let required = filled | must;
    let mut in_any = DigitSet::EMPTY;
    let mut in_all = present - filled;
    for &set in sets {
        if ((required - set) | (set - present)).is_empty() {
            let left = set - filled;
            if open.iter().all(|cell| !(cell.digits & left).is_empty()) {
                in_any |= left;
                in_all = in_all & left;
            }
        }
    }
    open.iter_mut().for_each(|cell| cell.digits = cell.digits & in_any);
    if in_any.is_empty() { Err(Dead) } else { Ok(in_all) }
}

/// As many terms as can be found that have one weight and all see each other.
fn largest_group(layout: &Layout, terms: &[(Pos, i32)]) -> Vec<(Pos, i32)> {
    let grown = |mut group: Vec<(Pos, i32)>| {
        for &term in terms {
            if group.iter().all(|member| member.1 == term.1 && layout.sees(member.0, term.0)) {
                group.push(term);
            }
        }
        group
    };
    let from_the_first = grown(vec![terms[0]]);
    if from_the_first.len() == terms.len() {
        return from_the_first;
    }
    let mut seats =
        Vec::from_iter(terms.iter().flat_map(|&term| layout.units_of(term.0).map(move |unit| (unit, term.1, term))));
    seats.sort_unstable();
    let fullest = seats.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).max_by_key(|seats| seats.len()).unwrap_or_default();
    let from_a_unit = grown(fullest.iter().map(|seat| seat.2).collect());
    if from_a_unit.len() > from_the_first.len() { from_a_unit } else { from_the_first }
}

/// Adds each set of `chosen` and `count` more digits, up to `highest`, that add `total`. It stops past the most.
fn add_sets(highest: i32, count: i32, total: i32, chosen: DigitSet, sets: &mut Vec<DigitSet>) {
    let least = count * (count + 1) / 2;
    let most = least + count * (highest - count);
    if count > highest || !(least..=most).contains(&total) || sets.len() > MOST_SETS {
        return;
    }
    if count == 0 {
        return sets.push(chosen);
    }
    add_sets(highest - 1, count - 1, total - highest, chosen | from_to(highest, highest), sets);
    add_sets(highest - 1, count, total, chosen, sets);
}
