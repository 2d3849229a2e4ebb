//! The constraints that a player takes in together: those of one rule, or of a few that touch.

use super::Scratch;
use crate::grid::{DigitSet, Pos};
use crate::logic::Position;
use crate::prose::list;
use crate::rules::{CellOptions, Contradiction, OpenConstraint, PairConstraint, Place, Rules, Sum};

/// Dots and signs that touch are one clue, up to so many cells.
const MOST_CELLS_OF_MARKS: usize = 8;

/// A line with more sums is looked at a sum at a time, and only its first ones.
const MOST_SUMS: usize = 15;
const MOST_SUMS_APART: usize = 40;

/// One constraint. A sum comes with the index of its rule.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Pair(&'a PairConstraint),
    Sum(&'a Sum, usize),
    Open(&'a OpenConstraint),
}

#[derive(Clone)]
pub struct Clue<'a> {
    /// Their indexes.
    rules: Vec<usize>,
    pub cells: Vec<Pos>,
    /// Those of its rules, and any pair constraint between two of its cells.
    pub parts: Vec<Part<'a>>,
}

impl<'a> Part<'a> {
    pub fn all(rules: &'a Rules) -> impl Iterator<Item = Self> {
        let constraints = rules.constraints();
        let pairs = constraints.pair_constraints.iter().map(Self::Pair);
        let sums = constraints.sums.iter().map(|(sum, rule)| Self::Sum(sum, *rule));
        pairs.chain(sums).chain(constraints.open.iter().map(Self::Open))
    }

    pub fn rule(self) -> usize {
        match self {
            Self::Pair(pair) => pair.rule,
            Self::Sum(_, rule) => rule,
            Self::Open(open) => open.rule,
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let (listed, sum) = match self {
            Self::Pair(pair) => (&pair.cells[..], None),
            Self::Sum(sum, _) => (&[][..], Some(sum)),
            Self::Open(open) => (&open.cells[..], None),
        };
        listed.iter().copied().chain(sum.into_iter().flat_map(Sum::cells))
    }

    /// As in `the cage at r1c1`.
    pub fn name(self, rules: &Rules) -> String {
        rules.list()[self.rule()].subject(&Vec::from_iter(self.cells()))
    }

    /// Returns the digits that some open cell of it must hold.
    pub fn prune(self, scratch: &mut Scratch) -> Result<DigitSet, Contradiction> {
        match self {
            Self::Pair(pair) => {
                for pos in pair.cells {
                    scratch.keep(pair.other(pos), pair.partners_in_sight(pos, scratch.get(pos)))?;
                }
                Ok(DigitSet::EMPTY)
            }
            Self::Sum(sum, _) => sum.prune(scratch, DigitSet::EMPTY),
            Self::Open(open) => open.prune(scratch),
        }
    }
}

impl<'a> Clue<'a> {
    fn new(all: &'a Rules, rules: Vec<usize>, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut distinct: Vec<Pos> = Vec::new();
        for pos in cells {
            if !distinct.contains(&pos) {
                distinct.push(pos);
            }
        }
        let is_its_own = |part: &Part| {
            (rules.contains(&part.rule()) || matches!(part, Part::Pair(_)))
                && part.cells().all(|pos| distinct.contains(&pos))
        };
        Self { parts: Part::all(all).filter(is_its_own).collect(), rules, cells: distinct }
    }

    /// Each rule that has open cells, each sum of a line that has several, and each cluster of marks.
    pub fn all(position: &'a Position, all: &'a Rules) -> Vec<Self> {
        let mut clues: Vec<Self> = Vec::new();
        let mut clusters: Vec<Self> = Vec::new();
        for (index, rule) in all.list().iter().enumerate().filter(|(_, rule)| !rule.cells().is_empty()) {
            let parts: Vec<_> = Part::all(all).filter(|part| part.rule() == index).collect();
            let cells = rule.cells().iter().copied().chain(parts.iter().flat_map(|part| part.cells()));
            let clue = Self::new(all, vec![index], cells);
            let sums: Vec<_> = parts.into_iter().filter(|part| matches!(part, Part::Sum(..))).collect();
            if sums.len() > 1 {
                clues
                    .extend(sums.into_iter().take(MOST_SUMS_APART).map(|sum| Self::new(all, vec![index], sum.cells())));
            }
            if matches!(rule.kind.place, Place::Edge | Place::Cell) {
                let touches = |other: &mut Self| other.shares_a_cell(&clue) && other.cells.len() < MOST_CELLS_OF_MARKS;
                let touching: Vec<_> = clusters.extract_if(.., touches).collect();
                clusters.push(touching.iter().fold(clue.clone(), |cluster, other| other.with(&cluster, all)));
            }
            clues.push(clue);
        }
        clues.extend(clusters.into_iter().filter(|cluster| cluster.rules.len() > 1));
        clues.retain(|clue| {
            !clue.parts.is_empty() && position.open_among(&clue.cells).len() > 1 && clue.sum_count() <= MOST_SUMS
        });
        clues
    }

    /// Every two that share a cell, or that both have several open cells in one unit.
    pub fn pairs(clues: &[Self], position: &Position, all: &'a Rules) -> Vec<Self> {
        let layout = position.layout();
        let crowded_units = |clue: &Self| {
            let open = position.open_among(&clue.cells);
            layout.units().filter(|&unit| open.iter().filter(|&&pos| layout.is_in(pos, unit)).count() > 1).collect()
        };
        let crowded: Vec<Vec<_>> = clues.iter().map(crowded_units).collect();
        let mut pairs = Vec::new();
        for (index, clue) in clues.iter().enumerate() {
            for (earlier, its_units) in clues[..index].iter().zip(&crowded) {
                let are_near =
                    clue.shares_a_cell(earlier) || its_units.iter().any(|unit| crowded[index].contains(unit));
                if are_near && !clue.rules.iter().any(|rule| earlier.rules.contains(rule)) {
                    pairs.push(earlier.with(clue, all));
                }
            }
        }
        pairs
    }

    fn sum_count(&self) -> usize {
        self.parts.iter().filter(|part| matches!(part, Part::Sum(..))).count()
    }

    fn shares_a_cell(&self, other: &Self) -> bool {
        self.cells.iter().any(|pos| other.cells.contains(pos))
    }

    fn with(&self, other: &Self, all: &'a Rules) -> Self {
        Self::new(all, [&self.rules[..], &other.rules].concat(), [&self.cells[..], &other.cells].concat())
    }

    /// The names of its own rules, and of the others that bear on these of its parts.
    pub fn names(&self, all: &Rules, used: impl Iterator<Item = Part<'a>>) -> Names {
        let mut names: Vec<String> = self.rules.iter().map(|&rule| all.list()[rule].subject(&[])).collect();
        for rule in used.map(|part| &all.list()[part.rule()]) {
            let name = if rule.cells().is_empty() { format!("the rule `{}`", rule.name()) } else { rule.subject(&[]) };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        Names(names)
    }
}

/// Some rules, as the subject of a sentence.
#[derive(Clone, Debug)]
pub struct Names(pub Vec<String>);

impl Names {
    pub fn all(&self) -> String {
        list(&self.0)
    }

    /// `the cage at r1c1 leaves`, or with several names `leave`.
    pub fn with_verb(&self, verb: &str) -> String {
        format!("{} {verb}{}", self.all(), if self.0.len() == 1 { "s" } else { "" })
    }
}
