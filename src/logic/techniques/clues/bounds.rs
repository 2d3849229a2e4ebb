//! The least and the most that several sums can come to together.
//!
//! Three arrows have their six cells in one box, so those are at least 21. Their circles share a row, so those are at
//! most 24. That leaves 3 to spare, and a 5 in a circle would cost more. From each sum, we keep adding whichever sum or
//! unit leaves the least to spare.

use std::collections::{HashMap, HashSet};

use super::equation::{Bound, Equation, Group, Side};
use super::{Part, Scratch, rules_of};
use crate::grid::{Candidate, Pos, Shape, Symbols, Unit};
use crate::logic::pattern::{MarkedCandidate, Pattern, Role};
use crate::logic::technique::Difficulty;
use crate::logic::techniques::FinderContext;
use crate::logic::{Deduction, Position};
use crate::order::OrderBy;
use crate::prose::{capitalised, list};
use crate::rules::{Rules, Sum};

/// An equation with more open cells is too much to check.
const MOST_CELLS: usize = 20;
/// With no more open cells than this, every way to make the total is tried.
const FEW_CELLS: usize = 3;
/// So many of the best next sums are tried after the first, and after that only the best.
const SECOND_CHOICES: usize = 3;
/// Of a puzzle with more sums, only the first are combined.
const MOST_SUMS: usize = 45;

/// A stated sum, or that of a unit, one way round.
struct Known {
    source: Source,
    equation: Equation,
    /// A bit for each cell that its open cells are, or see.
    reach: u128,
    cells: u128,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// Its place among the rules' constraints, and the index of its rule.
    Sum(usize, usize),
    Unit(Unit),
    /// The corners of a 9x9 hold the same digits as the ring round its middle box.
    Ring,
}

#[derive(Clone)]
struct Combination {
    sources: Vec<Source>,
    equation: Equation,
    slack: i32,
}

struct Search<'a> {
    position: &'a Position,
    scratch: Scratch,
    known: Vec<Known>,
    /// What the cells of a layer come to at their extreme.
    values: HashMap<(Side, u128), i32>,
    seen: HashSet<Equation>,
}

/// Of `fewest` to `most` sums and units.
pub fn find(position: &FinderContext, difficulty: Difficulty, fewest: usize, most: usize) -> Option<Deduction> {
    let rules = rules_of(position)?;
    let known = all_known(position, rules);
    let mut search =
        Search { position, scratch: Scratch::of(position), known, values: HashMap::new(), seen: HashSet::new() };
    let starts = search.known.iter().filter(|known| !matches!(known.source, Source::Unit(_)));
    let starts: Vec<_> = starts.map(|known| (known.source, known.equation.clone())).collect();
    let mut round: Vec<_> =
        starts.into_iter().map(|(source, equation)| search.combination(vec![source], equation)).collect();
    for count in 1..=most {
        if count >= fewest
            && let Some(found) = round.iter().find_map(|combination| search.deduction(combination, rules, difficulty))
        {
            return Some(found);
        }
        position.cancel.check().ok().filter(|()| count < most)?;
        let choices = if count == 1 { SECOND_CHOICES } else { 1 };
        round = round.iter().flat_map(|combination| search.best_after(combination, choices)).collect();
    }
    None
}

fn all_known(position: &Position, rules: &Rules) -> Vec<Known> {
    let shape = position.shape();
    let layout = position.layout();
    let of_a_sum = |(index, part)| match part {
        Part::Sum(sum, rule) => Some((Source::Sum(index, rule), Equation::of(sum.terms(), sum.total())?)),
        _ => None,
    };
    let mut equations: Vec<_> = Part::all(rules).enumerate().filter_map(of_a_sum).take(MOST_SUMS).collect();
    if equations.is_empty() {
        return Vec::new();
    }
    let of_a_unit = |unit| Equation::of(layout.cells_in(unit).iter().map(|&pos| (pos, 1)), unit_total(shape));
    equations.extend(layout.units().filter_map(|unit| Some((Source::Unit(unit), of_a_unit(unit)?))));
    if shape == Shape::CLASSIC && !rules.list().iter().any(|rule| rule.is_a_map()) {
        equations.extend(
            Equation::of(shape.positions().map(|pos| (pos, ring_weight(pos))), 0).map(|ring| (Source::Ring, ring)),
        );
    }
    let bits = |cells: &[Pos]| cells.iter().fold(0u128, |all, pos| all | 1 << pos.index());
    let mut known = Vec::new();
    for (source, equation) in equations {
        let equation = equation.simplified(|pos| position.digit(pos), shape);
        let cells = equation.layer(Side::Left, 1) | equation.layer(Side::Right, 1);
        let reach = equation.terms(shape).fold(cells, |reach, (pos, _)| reach | bits(layout.peers(pos)));
        if cells != 0 {
            known.extend([equation.negated(), equation].map(|equation| Known { source, equation, reach, cells }));
        }
    }
    known
}

fn unit_total(shape: Shape) -> i32 {
    (shape.size() * (shape.size() + 1) / 2) as i32
}

/// 1 on the 16 cells round the middle box, and -1 on the 2x2 squares in the corners.
fn ring_weight(pos: Pos) -> i32 {
    let [down, across] = [pos.row(), pos.col()].map(|line| line.abs_diff(4));
    i32::from(down.max(across) == 2) - i32::from(down.min(across) > 2)
}

impl Search<'_> {
    fn combination(&mut self, sources: Vec<Source>, equation: Equation) -> Combination {
        Combination { slack: self.slack(&equation), sources, equation }
    }

    fn slack(&mut self, equation: &Equation) -> i32 {
        let Self { position, scratch, values, .. } = self;
        let value = |(side, layer)| {
            let work_out = || Group::all_of(side, layer, position.layout(), scratch).iter().map(Group::value).sum();
            *values.entry((side, layer)).or_insert_with(work_out)
        };
        equation.total() - equation.layers().map(value).sum::<i32>()
    }

    /// The combinations with one more sum that leave the least to spare, and have not been seen yet.
    fn best_after(&mut self, combination: &Combination, count: usize) -> Vec<Combination> {
        let cells = combination.equation.layer(Side::Left, 1) | combination.equation.layer(Side::Right, 1);
        let is_near = |known: &&Known| match known.source {
            // A unit helps only where it takes the place of about as many cells as it brings.
            Source::Unit(_) => 2 * (known.cells & cells).count_ones() + 1 >= known.cells.count_ones(),
            Source::Ring => false,
            Source::Sum(..) => known.reach & cells != 0,
        };
        let unused = self.known.iter().filter(is_near).filter(|known| !combination.sources.contains(&known.source));
        let longer: Vec<_> =
            unused.filter_map(|known| Some((known.source, combination.equation.plus(&known.equation)?))).collect();
        let mut next = Vec::new();
        for (source, equation) in longer {
            let cell_count = (equation.layer(Side::Left, 1) | equation.layer(Side::Right, 1)).count_ones() as usize;
            if cell_count > 0 && !self.seen.contains(&equation) {
                next.push((self.slack(&equation), cell_count, source, equation));
            }
        }
        next.order_by(|&(slack, cell_count, ..)| (slack, cell_count));
        next.truncate(count);
        self.seen.extend(next.iter().map(|(.., equation)| equation.clone()));
        let finished = |(slack, _, source, equation)| Combination {
            sources: [&combination.sources[..], &[source]].concat(),
            equation,
            slack,
        };
        next.into_iter().map(finished).collect()
    }

    fn deduction(&self, combination: &Combination, rules: &Rules, difficulty: Difficulty) -> Option<Deduction> {
        let Self { position, scratch, .. } = self;
        let layout = position.layout();
        let terms: Vec<_> = combination.equation.terms(position.shape()).collect();
        let is_short = terms.len() <= FEW_CELLS;
        let is_tight = (0..position.shape().size() as i32).contains(&combination.slack);
        // The bound leaves out a cell with one candidate, and would then have another slack than the combination.
        let has_a_single = terms.iter().any(|&(pos, _)| position.candidates(pos).len() == 1);
        if terms.len() > MOST_CELLS || !(is_short || is_tight) || has_a_single {
            return None;
        }
        let bound = Bound::of(&combination.equation, layout, scratch);
        let costs_too_much = |&candidate: &Candidate| bound.cost_of(candidate, layout, scratch) > combination.slack;
        let mut eliminations: Vec<_> = position.all_candidates().filter(|_| is_tight).filter(costs_too_much).collect();
        let is_by_slack = !eliminations.is_empty();
        if !is_by_slack && is_short {
            let mut left = scratch.clone();
            Sum::new(layout, terms, combination.equation.total()).prune(&mut left, Default::default()).ok()?;
            eliminations.extend(position.all_candidates().filter(|&candidate| !left.has(candidate)));
        }
        let pattern = || Bounds::new(combination, bound, is_by_slack, rules, position.shape());
        position.eliminating(difficulty, eliminations, pattern)?.shortened(position)
    }
}

#[derive(Debug)]
struct Bounds {
    names: Vec<String>,
    bound: Bound,
    /// Otherwise the equation is short enough to try each digit in.
    is_by_slack: bool,
    cells: Vec<Pos>,
    units: Vec<Unit>,
}

impl Bounds {
    fn new(combination: &Combination, bound: Bound, is_by_slack: bool, rules: &Rules, shape: Shape) -> Self {
        let mut names = Vec::new();
        let mut units = Vec::new();
        for &source in &combination.sources {
            let name = match source {
                Source::Sum(_, rule) => rules.list()[rule].subject(&[]),
                Source::Unit(unit) => {
                    units.push(unit);
                    format!("the {} of {unit}", unit_total(shape))
                }
                Source::Ring => "the ring round box 5, which has the same digits as the four 2x2 corners,".into(),
            };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        Self { names, cells: bound.cells(), bound, is_by_slack, units }
    }
}

impl Pattern for Bounds {
    fn premise(&self, _: Symbols) -> String {
        let verb = if self.names.len() == 1 { "gives" } else { "together give" };
        let equation = format!("{} {verb} {}", capitalised(&list(&self.names)), self.bound.equation());
        match (self.is_by_slack, self.bound.slack()) {
            (false, _) => format!("{equation}, and not every candidate can make that true"),
            (true, 0) => format!("{equation}. {}, so there is nothing to spare", capitalised(&self.bound.extremes())),
            (true, slack) => {
                format!("{equation}. {}, so there is only {slack} to spare", capitalised(&self.bound.extremes()))
            }
        }
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let marks = |side, role| position.marks(&self.bound.cells_on(side), position.shape().digits(), role);
        [marks(Side::Left, Role::Pattern), marks(Side::Right, Role::Counterpart)].concat()
    }

    fn legend(&self) -> [&'static str; 2] {
        ["at their least", "at their most"]
    }

    fn units(&self) -> Vec<Unit> {
        self.units.clone()
    }

    fn where_to_look(&self, _: Symbols) -> Option<String> {
        Some(format!("Add up {}.", list(&self.names).trim_end_matches(',')))
    }

    fn whole_cells(&self) -> &[Pos] {
        &self.cells
    }
}
