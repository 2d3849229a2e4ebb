//! Subsets and fish, which are all "n sets cover n places".

use super::covering::locked_sets;
use super::singles::Single;
use crate::grid::{Candidate, Digit, DigitSet, Shape, Symbols, Unit, UnitKind, bits};
use crate::logic::pattern::{MarkedCandidate, Pattern, Role, Set, digits, look_at_digit, units};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position};
use crate::prose::list;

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

pub fn naked(position: &Position, difficulty: Difficulty, size: usize) -> Option<Deduction> {
    position.layout().units().find_map(|unit| {
        locked_sets(&candidates_by_slot(position, unit)[..position.shape().size()], size, &mut |slots, digits| {
            let pattern = || Subset::Naked(set(position, unit, slots, digits));
            position.eliminating(difficulty, within(position, unit, !slots, digits), pattern)
        })
    })
}

pub fn hidden(position: &Position, difficulty: Difficulty, size: usize) -> Option<Deduction> {
    position.layout().units().find_map(|unit| {
        locked_sets(position.all_places(unit), size, &mut |digits, slots| {
            let pattern = || Subset::Hidden(set(position, unit, slots, digits));
            position.eliminating(difficulty, within(position, unit, slots, !digits), pattern)
        })
    })
}

/// A hidden set that leaves another digit one place in the same unit.
pub fn direct_hidden(position: &Position, difficulty: Difficulty, size: usize) -> Option<Deduction> {
    position.layout().units().find_map(|unit| {
        locked_sets(position.all_places(unit), size, &mut |digits, slots| {
            let index = position.all_places(unit).iter().position(|places| (places & !slots).is_power_of_two())?;
            let placed = within(position, unit, !slots, 1 << index).next()?;
            let cause = Subset::Hidden(set(position, unit, slots, digits));
            position.placing(difficulty, Single::LeftBy(Box::new(cause), placed, unit), placed)
        })
    })
}

pub fn fish(position: &Position, difficulty: Difficulty, size: usize) -> Option<Deduction> {
    position.shape().digits().iter().find_map(|digit| {
        let in_rows = fish_along(position, difficulty, size, digit, UnitKind::Row, UnitKind::Column);
        in_rows.or_else(|| fish_along(position, difficulty, size, digit, UnitKind::Column, UnitKind::Row))
    })
}

fn fish_along(
    position: &Position,
    difficulty: Difficulty,
    size: usize,
    digit: Digit,
    along: UnitKind,
    across: UnitKind,
) -> Option<Deduction> {
    let shape = position.shape();
    let mut places = [0; Shape::MAX_SIZE];
    for line in shape.units_of(along) {
        places[line.number()] = position.places(line, digit);
    }
    locked_sets(&places[..shape.size()], size, &mut |bases, covers| {
        let lines = |kind, numbers| bits(numbers).map(move |number| Unit::new(kind, number));
        let outside_the_bases = |cover| within(position, cover, !bases, DigitSet::only(digit).bits());
        let pattern =
            || BasesAndCovers { digit, bases: lines(along, bases).collect(), covers: lines(across, covers).collect() };
        position.eliminating(difficulty, lines(across, covers).flat_map(outside_the_bases), pattern)
    })
}

#[derive(Debug)]
enum Subset {
    Naked(Set),
    Hidden(Set),
}

impl Pattern for Subset {
    fn premise(&self, symbols: Symbols) -> String {
        let (Self::Naked(set) | Self::Hidden(set)) = self;
        let cells = list(&set.cells);
        let digits = digits("and", set.digits, symbols);
        match self {
            Self::Naked(_) => format!("In {}, {cells} take {digits} between them", set.unit),
            Self::Hidden(_) => format!("In {}, {digits} fit only in {cells}", set.unit),
        }
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let (Self::Naked(set) | Self::Hidden(set)) = self;
        position.marks(&set.cells, set.digits, Role::Pattern)
    }

    fn units(&self) -> Vec<Unit> {
        let (Self::Naked(set) | Self::Hidden(set)) = self;
        vec![set.unit]
    }
}

/// The digit's places in the bases all lie in the covers, which are as many: locked candidates or a fish.
#[derive(Debug)]
pub(super) struct BasesAndCovers {
    pub digit: Digit,
    pub bases: Vec<Unit>,
    pub covers: Vec<Unit>,
}

impl Pattern for BasesAndCovers {
    fn premise(&self, symbols: Symbols) -> String {
        format!("In {}, {} fits only in {}", units(&self.bases), symbols.of(self.digit), units(&self.covers))
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let places = self.bases.iter().flat_map(|&base| position.candidates_in(base, self.digit));
        places.map(|place| (place, Role::Pattern)).collect()
    }

    fn units(&self) -> Vec<Unit> {
        self.bases.clone()
    }

    fn where_to_look(&self, symbols: Symbols) -> Option<String> {
        (self.bases.len() > 1).then(|| look_at_digit(self.digit, symbols))
    }
}
