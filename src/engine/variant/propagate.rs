//! Narrowing each cell's digits until no constraint has more to say.

use super::agenda::Agenda;
use super::index::{Cause, ConstraintIndex, IndexedSum, WatchedConstraint};
use crate::grid::{DigitSet, Pos, Shape, Unit, bits};
use crate::rules::{CellOptions, Contradiction};

/// Hears of each change. The search listens to none, and a hint keeps them as its proof.
pub trait EliminationLog {
    /// If no digit is `left`, this is the contradiction.
    fn note(&mut self, pos: Pos, lost: DigitSet, left: DigitSet, cause: Cause);
}

impl EliminationLog for () {
    #[inline]
    fn note(&mut self, _: Pos, _: DigitSet, _: DigitSet, _: Cause) {}
}

pub struct Propagator<'a, J = ()> {
    constraint_index: &'a ConstraintIndex<'a>,
    /// A filled cell has just its digit.
    pub cells: Vec<DigitSet>,
    pub log: J,
    /// How many times a cell has been narrowed since the last supposition.
    pub(super) narrowings: u32,
    /// What is being applied. After a contradiction, it is what found it.
    pub cause: Cause,
    /// The cells whose change is still to be passed on.
    changed: Vec<Pos>,
    is_changed: Vec<bool>,
    pub(super) agenda: Agenda,
    /// The latest pruner that was looked at.
    pub(super) constraint: usize,
}

impl<J: EliminationLog> CellOptions for Propagator<'_, J> {
    #[inline]
    fn get(&self, pos: Pos) -> DigitSet {
        self.cells[pos.index()]
    }

    #[inline(always)]
    fn keep(&mut self, pos: Pos, digits: DigitSet) -> Result<(), Contradiction> {
        let before = self.get(pos);
        let left = before & digits;
        if left == before {
            return Ok(());
        }
        self.log.note(pos, before - left, left, self.cause);
        if left.is_empty() {
            return Err(Contradiction);
        }
        self.cells[pos.index()] = left;
        self.narrowings = self.narrowings.wrapping_add(1);
        if !std::mem::replace(&mut self.is_changed[pos.index()], true) {
            self.changed.push(pos);
        }
        Ok(())
    }
}

impl<'a, J: EliminationLog> Propagator<'a, J> {
    /// Every cell counts as changed. None may be without a digit.
    pub fn new(constraint_index: &'a ConstraintIndex<'a>, cells: Vec<DigitSet>, log: J) -> Self {
        Self {
            constraint_index,
            changed: constraint_index.constraints.layout.shape().cells().to_vec(),
            is_changed: vec![true; cells.len()],
            cells,
            log,
            narrowings: 0,
            cause: Cause::Supposed,
            agenda: Agenda::new(constraint_index),
            constraint: 0,
        }
    }

    /// Goes back to cells that had nothing left to draw.
    pub fn restore(&mut self, cells: &[DigitSet]) {
        self.cells.copy_from_slice(cells);
        for pos in self.changed.drain(..) {
            self.is_changed[pos.index()] = false;
        }
        self.agenda.clear();
    }

    /// Narrows a cell, and draws all that follows.
    pub fn suppose(&mut self, pos: Pos, digits: DigitSet) -> Result<(), Contradiction> {
        self.cause = Cause::Supposed;
        self.narrowings = 0;
        self.keep(pos, digits)?;
        self.settle()
    }

    pub fn settle(&mut self) -> Result<(), Contradiction> {
        let constraint_index = self.constraint_index;
        let mut start = 0;
        loop {
            while let Some(pos) = self.changed.pop() {
                self.is_changed[pos.index()] = false;
                self.update_neighbours(pos)?;
            }
            let Some(constraint) = self.agenda.next(start) else { return Ok(()) };
            self.constraint = constraint;
            start = constraint + 1;
            let outcome = self.apply(&constraint_index.watched[constraint]);
            self.agenda.record(constraint, !self.changed.is_empty(), outcome.is_err());
            outcome?;
        }
    }

    pub fn shape(&self) -> Shape {
        self.constraint_index.constraints.layout.shape()
    }

    #[inline]
    fn apply(&mut self, constraint: &WatchedConstraint) -> Result<(), Contradiction> {
        match constraint {
            WatchedConstraint::Unit(unit, cells) => self.place_hidden_singles(*unit, cells),
            WatchedConstraint::Sum(constraint) => self.prune(constraint),
            WatchedConstraint::Leftovers(index, sides) => self.match_sides(*index, sides),
            WatchedConstraint::Open(index, open, outside_peers) => {
                self.cause = Cause::Open(*index);
                let needed = open.prune(self)?;
                self.follow_needs(needed, open.cells.iter().copied(), outside_peers)
            }
        }
    }

    #[inline]
    fn update_neighbours(&mut self, pos: Pos) -> Result<(), Contradiction> {
        let constraints = self.constraint_index.constraints;
        let digits = self.get(pos);
        if !digits.has_several() {
            self.cause = Cause::Peer(pos);
            let others = DigitSet::from_bits(!digits.bits());
            for peers in constraints.layout.peers(pos).chunks(u32::BITS as usize) {
                // Which peers have the digit is hard for a processor to predict, so they are found without a branch.
                let holders =
                    peers.iter().rev().fold(0, |holders, &peer| holders << 1 | u32::from(self.get(peer).meets(digits)));
                bits(holders).try_for_each(|slot| self.keep(peers[slot], others))?;
            }
        }
        for &index in &constraints.at(pos).pair_constraints {
            let pair_constraint = &constraints.pair_constraints[index];
            self.cause = Cause::PairConstraint(index);
            self.keep(pair_constraint.other(pos), pair_constraint.partners_in_sight(pos, digits))?;
        }
        self.agenda.add(self.constraint_index.watchers(pos));
        Ok(())
    }

    #[inline]
    fn place_hidden_singles(&mut self, unit: Unit, cells: &[Pos]) -> Result<(), Contradiction> {
        self.cause = Cause::Unit(unit);
        let mut once = DigitSet::EMPTY;
        let mut twice = DigitSet::EMPTY;
        let mut open = DigitSet::EMPTY;
        for &pos in cells {
            let digits = self.get(pos);
            twice |= once & digits;
            once |= digits;
            open |= if digits.has_several() { digits } else { DigitSet::EMPTY };
        }
        if once != self.constraint_index.constraints.layout.shape().digits() {
            return Err(Contradiction);
        }
        let hidden = open - twice;
        if hidden.is_empty() {
            return Ok(());
        }
        cells.iter().try_for_each(|&pos| match (self.get(pos) & hidden).first() {
            Some(digit) => self.keep(pos, DigitSet::only(digit)),
            None => Ok(()),
        })
    }

    #[inline]
    fn match_sides(&mut self, index: usize, sides: &[Vec<Pos>; 2]) -> Result<(), Contradiction> {
        let digits_of = |side: &Vec<Pos>| side.iter().fold(DigitSet::EMPTY, |all, &pos| all | self.get(pos));
        let [first, second] = sides.each_ref().map(digits_of);
        if first == second {
            return Ok(());
        }
        self.cause = Cause::Leftovers(index);
        sides.iter().flatten().try_for_each(|&pos| self.keep(pos, first & second))
    }

    #[inline]
    fn prune(&mut self, constraint: &IndexedSum) -> Result<(), Contradiction> {
        self.cause = constraint.cause;
        let all = self.constraint_index.constraints.layout.shape().digits();
        // What has no place in the rest of a unit must be in the sum.
        let homeless = |rest: &Vec<Pos>| rest.iter().fold(all, |left, &pos| left - self.get(pos));
        let must = constraint.rests.iter().map(homeless).fold(DigitSet::EMPTY, |must, digits| must | digits);
        let needed = constraint.sum.prune(self, must)?;
        self.follow_needs(needed, constraint.sum.cells(), &constraint.outside_peers)
    }

    /// A digit that some of the cells must hold goes in its one place, or leaves the peers of all its places.
    #[inline]
    fn follow_needs(
        &mut self,
        needed: DigitSet,
        cells: impl Iterator<Item = Pos> + Clone,
        outside_peers: &[(Pos, u32)],
    ) -> Result<(), Contradiction> {
        let all = self.constraint_index.constraints.layout.shape().digits();
        for digit in needed {
            let holds = |(bit, pos): (usize, Pos)| u32::from(self.get(pos).contains(digit)) << bit;
            let holders: u32 = cells.clone().enumerate().map(holds).sum();
            if holders.is_power_of_two() {
                if let Some(only_place) = cells.clone().nth(holders.trailing_zeros() as usize) {
                    self.keep(only_place, DigitSet::only(digit))?;
                }
                continue;
            }
            for &(pos, seen) in outside_peers {
                let sees_every_holder = holders & !seen == 0;
                if sees_every_holder {
                    self.keep(pos, all.without(digit))?;
                }
            }
        }
        Ok(())
    }
}
