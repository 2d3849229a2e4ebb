//! Subsets and fish, which are all "n sets cover n places".

use super::locked_sets;
use crate::board::{Candidate, Digit, DigitSet, Shape, Unit, UnitKind, bits};
use crate::logic::deduction::{Deduction, Pattern, Set};
use crate::logic::{Position, Rating, Technique::*};

/// The candidates of each of a unit's cells.
pub(super) fn candidates_by_slot(position: &Position, unit: Unit) -> [u32; Shape::MAX_SIZE] {
    let mut sets = [0; _];
    for (set, &pos) in sets.iter_mut().zip(position.layout().cells_in(unit)) {
        *set = position.candidates(pos).bits();
    }
    sets
}

pub(super) fn set(position: &Position, unit: Unit, slots: u32, digits: u32) -> Set {
    Set { unit, cells: position.cells_at(unit, slots).collect(), digits: DigitSet::from_bits(digits) }
}

/// The candidates of a unit at these slots and for these digits.
pub(super) fn within(position: &Position, unit: Unit, slots: u32, digits: u32) -> impl Iterator<Item = Candidate> {
    let digits = DigitSet::from_bits(digits) & position.shape().digits();
    digits.iter().flat_map(move |digit| {
        position.cells_at(unit, position.places(unit, digit) & slots).map(move |pos| Candidate { pos, digit })
    })
}

pub fn naked(position: &Position, size: usize) -> Option<Deduction> {
    let kind = [(NakedPair, Rating(30)), (NakedTriple, Rating(36)), (NakedQuad, Rating(50))][size - 2];
    position.layout().units().find_map(|unit| {
        locked_sets(&candidates_by_slot(position, unit)[..position.shape().size()], size, &mut |slots, digits| {
            let pattern = || Pattern::NakedSet(set(position, unit, slots, digits));
            position.eliminating(kind, within(position, unit, !slots, digits), pattern)
        })
    })
}

pub fn hidden(position: &Position, size: usize) -> Option<Deduction> {
    let kind = [(HiddenPair, Rating(34)), (HiddenTriple, Rating(40)), (HiddenQuad, Rating(54))][size - 2];
    position.layout().units().find_map(|unit| {
        locked_sets(position.all_places(unit), size, &mut |digits, slots| {
            let pattern = || Pattern::HiddenSet(set(position, unit, slots, digits));
            position.eliminating(kind, within(position, unit, slots, !digits), pattern)
        })
    })
}

/// A hidden set that leaves another digit one place in the same unit.
pub fn direct_hidden(position: &Position, size: usize) -> Option<Deduction> {
    let (technique, rating) = [(DirectHiddenPair, 20), (DirectHiddenTriple, 25)][size - 2];
    position.layout().units().find_map(|unit| {
        locked_sets(position.all_places(unit), size, &mut |digits, slots| {
            let index = position.all_places(unit).iter().position(|places| (places & !slots).is_power_of_two())?;
            let placed = within(position, unit, !slots, 1 << index).next()?;
            let cause = Pattern::HiddenSet(set(position, unit, slots, digits));
            position.placing(technique, rating, Pattern::Direct(Box::new(cause), unit), placed)
        })
    })
}

pub fn fish(position: &Position, size: usize) -> Option<Deduction> {
    position.shape().digits().iter().find_map(|digit| {
        let in_rows = fish_along(position, size, digit, UnitKind::Row, UnitKind::Column);
        in_rows.or_else(|| fish_along(position, size, digit, UnitKind::Column, UnitKind::Row))
    })
}

fn fish_along(position: &Position, size: usize, digit: Digit, along: UnitKind, across: UnitKind) -> Option<Deduction> {
    let kind = [(XWing, Rating(32)), (Swordfish, Rating(38)), (Jellyfish, Rating(52))][size - 2];
    let shape = position.shape();
    let mut places = [0; Shape::MAX_SIZE];
    shape.units_of(along).for_each(|line| places[line.number()] = position.places(line, digit));
    locked_sets(&places[..shape.size()], size, &mut |bases, covers| {
        let lines = |kind, numbers| bits(numbers).map(move |number| Unit::new(kind, number));
        let outside_the_bases = |cover| within(position, cover, !bases, DigitSet::only(digit).bits());
        let pattern = || Pattern::Covered {
            digit,
            bases: lines(along, bases).collect(),
            covers: lines(across, covers).collect(),
        };
        position.eliminating(kind, lines(across, covers).flat_map(outside_the_bases), pattern)
    })
}
