//! A puzzle's constraints, indexed by the cells that they watch.

use crate::grid::{Layout, Pos, Unit, bits};
use crate::rules::{Constraints, DerivedConstraints, OpenConstraint, Sum};

/// A sum with fewer cells keeps no digit that does not fit.
const LONG_SUM: usize = 4;

/// Why a cell lost a digit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Cause {
    Supposed,
    /// This peer holds it.
    Peer(Pos),
    /// The cell is the only place for another digit in this unit.
    Unit(Unit),
    /// The indexes of a pair constraint, a stated sum, an implied one and some leftovers.
    PairConstraint(usize),
    Sum(usize),
    Implied(usize),
    Leftovers(usize),
    Open(usize),
    /// A sum that only a search has.
    Combined,
}

/// Something to look at again when one of its cells has changed.
pub(super) enum WatchedConstraint<'a> {
    Unit(Unit, &'a [Pos]),
    Sum(IndexedSum<'a>),
    Leftovers(usize, &'a [Vec<Pos>; 2]),
    /// With its index, and its outside peers as a sum has them.
    Open(usize, &'a OpenConstraint, Vec<(Pos, u32)>),
}

pub(super) struct IndexedSum<'a> {
    pub sum: &'a Sum,
    pub cause: Cause,
    /// For each unit that holds all the sum's cells, its other cells.
    pub rests: Vec<Vec<Pos>>,
    /// The cells outside that see two or more of the sum's, each with a bit for each of those.
    pub outside_peers: Vec<(Pos, u32)>,
}

pub struct ConstraintIndex<'a> {
    pub constraints: &'a Constraints,
    /// The most telling first.
    pub(super) watched: Vec<WatchedConstraint<'a>>,
    /// For each cell, a bit for each pruner that watches it.
    watchers: Vec<u64>,
    /// How many words hold a bit for each pruner.
    pub(super) words: usize,
    /// The pruners from here on follow from those before, so a search can do without them.
    pub(super) first_derived: usize,
}

impl<'a> ConstraintIndex<'a> {
    pub fn new(constraints: &'a Constraints, consequences: &'a DerivedConstraints) -> Self {
        let layout = &constraints.layout;
        let stated = constraints.sums.iter().enumerate().map(|(index, (sum, _))| (sum, Cause::Sum(index)));
        let implied =
            consequences.sums.iter().enumerate().map(|(index, implied)| (&implied.sum, Cause::Implied(index)));
        let constraint = |(sum, cause)| WatchedConstraint::Sum(IndexedSum::new(constraints, sum, cause));
        let mut watched: Vec<_> = stated.map(constraint).collect();
        watched.extend(layout.units().map(|unit| WatchedConstraint::Unit(unit, layout.cells_in(unit))));
        for (index, open) in constraints.open.iter().enumerate() {
            watched.push(WatchedConstraint::Open(index, open, outside_peers(layout, &open.cells)));
        }
        let first_derived = watched.len();
        watched.extend(implied.map(constraint));
        for (index, leftovers) in consequences.leftovers.iter().enumerate() {
            watched.push(WatchedConstraint::Leftovers(index, &leftovers.cells));
        }

        watched.extend(consequences.combined.iter().map(|sum| constraint((sum, Cause::Combined))));

        let words = watched.len().div_ceil(u64::BITS as usize);
        let mut watchers = vec![0; words * layout.shape().cell_count()];
        for (index, constraint) in watched.iter().enumerate() {
            let word = index / u64::BITS as usize;
            let bit = index % u64::BITS as usize;
            for pos in constraint.cells() {
                watchers[pos.index() * words + word] |= 1 << bit;
            }
        }
        Self { constraints, watched, watchers, words, first_derived }
    }

    /// The stated sums and the implied ones.
    pub fn sums(&self) -> impl Iterator<Item = &'a Sum> {
        self.watched.iter().filter_map(|constraint| {
            if let WatchedConstraint::Sum(constraint) = constraint { Some(constraint.sum) } else { None }
        })
    }

    #[inline]
    pub(super) fn watchers(&self, pos: Pos) -> &[u64] {
        &self.watchers[pos.index() * self.words..][..self.words]
    }

    pub(super) fn long_sums_at(&self, pos: Pos) -> impl Iterator<Item = &Sum> {
        let halves = self.watchers(pos).iter().flat_map(|&word| [word as u32, (word >> u32::BITS) as u32]);
        let pruners =
            halves.enumerate().flat_map(|(half, mask)| bits(mask).map(move |bit| half * u32::BITS as usize + bit));
        pruners.filter_map(|pruner| match &self.watched[pruner] {
            WatchedConstraint::Sum(constraint) if constraint.sum.cells().len() >= LONG_SUM => Some(constraint.sum),
            _ => None,
        })
    }

    /// The cells whose digits a cause depends on.
    pub fn cells_behind(&self, cause: Cause) -> Vec<Pos> {
        let of_a_pruner = |constraint: &WatchedConstraint| match constraint {
            WatchedConstraint::Sum(constraint) if constraint.cause == cause => {
                Some(constraint.sum.cells().chain(constraint.rests.concat()).collect())
            }
            WatchedConstraint::Leftovers(index, sides) if Cause::Leftovers(*index) == cause => Some(sides.concat()),
            _ => None,
        };
        match cause {
            Cause::Supposed => Vec::new(),
            Cause::Peer(pos) => vec![pos],
            Cause::Unit(unit) => self.constraints.layout.cells_in(unit).to_vec(),
            Cause::PairConstraint(index) => self.constraints.pair_constraints[index].cells.to_vec(),
            Cause::Open(index) => self.constraints.open[index].cells.clone(),
            _ => self.watched.iter().find_map(of_a_pruner).unwrap_or_default(),
        }
    }
}

impl WatchedConstraint<'_> {
    pub fn cells(&self) -> Vec<Pos> {
        match self {
            Self::Unit(_, cells) => cells.to_vec(),
            Self::Sum(constraint) => constraint.sum.cells().collect(),
            Self::Leftovers(_, sides) => sides.concat(),
            Self::Open(_, open, _) => open.cells.clone(),
        }
    }
}

impl<'a> IndexedSum<'a> {
    fn new(constraints: &Constraints, sum: &'a Sum, cause: Cause) -> Self {
        let layout = &constraints.layout;
        // Only a sum that knows its sets can tell which digits it needs.
        if sum.sets().is_none() {
            return Self { sum, cause, rests: Vec::new(), outside_peers: Vec::new() };
        }
        Self {
            sum,
            cause,
            rests: rests(layout, sum),
            outside_peers: outside_peers(layout, &sum.cells().collect::<Vec<_>>()),
        }
    }
}

fn rests(layout: &Layout, sum: &Sum) -> Vec<Vec<Pos>> {
    let Some(first) = sum.cells().next() else { return Vec::new() };
    let holds_the_sum = |&unit: &Unit| sum.cells().all(|pos| layout.is_in(pos, unit));
    let is_outside = |pos: &Pos| sum.cells().all(|own| own != *pos);
    let rest = |unit| layout.cells_in(unit).iter().copied().filter(is_outside).collect();
    layout.units_of(first).filter(holds_the_sum).map(rest).collect()
}

fn outside_peers(layout: &Layout, cells: &[Pos]) -> Vec<(Pos, u32)> {
    let mut sight = vec![0u32; layout.shape().cell_count()];
    for (bit, &pos) in (0..u32::BITS).zip(cells) {
        for peer in layout.peers(pos).iter() {
            sight[peer.index()] |= 1 << bit;
        }
    }
    for pos in cells {
        sight[pos.index()] = 0;
    }
    layout.shape().positions().zip(sight).filter(|(_, seen)| seen.count_ones() > 1).collect()
}
