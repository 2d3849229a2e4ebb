//! Why some digits cannot be right, in a form that can be checked by eye.

use super::equation::{Bound, Equation};
use super::{Part, Scratch};
use crate::grid::{Digit, DigitSet, Layout, Pos, Shape, Symbols, Unit, bits};
use crate::logic::pattern::digits;
use crate::prose::list;
use crate::rules::{CellOptions, Rules};

/// More cells or digits than this are not seen at a glance.
const MOST_IN_A_CROWD: usize = 5;

#[derive(Clone, Debug)]
pub enum Failure {
    NoCandidate(Pos),
    NoPlace(Unit, Digit),
    /// These cells of a unit have fewer digits than they need.
    TooFewDigits(Vec<Pos>, DigitSet),
    /// These digits of a unit have only these cells.
    TooFewPlaces(Unit, DigitSet, Vec<Pos>),
    /// The sum of this name is out of reach.
    OutOfReach(String, Bound),
    /// The constraint of this name cannot be met by these digits.
    Unmet(String, Vec<(Pos, DigitSet)>),
}

impl Failure {
    /// What is wrong with the cells and the units that differ from `before`.
    pub fn in_the_units(layout: &Layout, before: &Scratch, scratch: &Scratch) -> Option<Self> {
        let shape = layout.shape();
        if let Some(pos) = shape.positions().find(|&pos| scratch.get(pos).is_empty()) {
            return Some(Self::NoCandidate(pos));
        }
        let has_changed = |&unit: &Unit| layout.cells_in(unit).iter().any(|&pos| before.get(pos) != scratch.get(pos));
        let failures = layout.units().filter(has_changed).filter_map(|unit| Self::in_a_unit(layout, unit, scratch));
        failures.min_by_key(Self::size)
    }

    fn in_a_unit(layout: &Layout, unit: Unit, scratch: &Scratch) -> Option<Self> {
        let cells = layout.cells_in(unit);
        let all = layout.shape().digits();
        let present = cells.iter().fold(DigitSet::EMPTY, |present, &pos| present | scratch.get(pos));
        if let Some(digit) = (all - present).first() {
            return Some(Self::NoPlace(unit, digit));
        }
        let mut seating = Seating::new(cells.iter().map(|&pos| scratch.get(pos)));
        let (crowd, crowded_digits) = (0..cells.len()).find_map(|slot| seating.seat(slot).err())?;
        let too_few_digits = Self::TooFewDigits(bits(crowd).map(|slot| cells[slot]).collect(), crowded_digits);
        // The other digits then have too few cells, which may be quicker to see.
        let is_placed = |digit| cells.iter().any(|&pos| scratch.get(pos) == DigitSet::only(digit));
        let others: DigitSet = (all - crowded_digits).iter().filter(|&digit| !is_placed(digit)).collect();
        let places: Vec<_> = cells.iter().copied().filter(|&pos| scratch.get(pos).meets(others)).collect();
        let too_few_places = (places.len() < others.len()).then_some(Self::TooFewPlaces(unit, others, places));
        let smaller = [too_few_digits].into_iter().chain(too_few_places).min_by_key(Self::size)?;
        (smaller.size() <= MOST_IN_A_CROWD).then_some(smaller)
    }

    /// `None` if the constraint can still be met, as far as it can tell.
    pub fn of_a_part(rules: &Rules, part: Part, scratch: &Scratch) -> Option<Self> {
        part.prune(&mut scratch.clone()).err()?;
        let sum = if let Part::Sum(sum, _) = part { Some(Equation::of(sum.terms(), sum.total())) } else { None };
        Some(Self::unmet(part.name(rules), &rules.constraints().layout, sum.flatten(), part.cells(), scratch))
    }

    /// By arithmetic if that shows it, and otherwise by the digits that the cells have left.
    pub fn unmet(name: String, layout: &Layout, sum: Option<Equation>, cells: impl Iterator<Item = Pos>, scratch: &Scratch) -> Self {
        let both_ways = sum.into_iter().flat_map(|equation| [equation.negated(), equation]);
        let mut bounds = both_ways.map(|equation| Bound::of(&equation, layout, scratch));
        match bounds.find(|bound| bound.slack() < 0 && bound.has_open_cells()) {
            Some(bound) => Self::OutOfReach(name, bound),
            None => Self::Unmet(name, cells.map(|pos| (pos, scratch.get(pos))).collect()),
        }
    }

    fn size(&self) -> usize {
        match self {
            Self::TooFewDigits(cells, _) => cells.len(),
            Self::TooFewPlaces(_, digits, _) => digits.len(),
            _ => 1,
        }
    }

    /// The cells to look at.
    pub fn cells(&self, layout: &Layout) -> Vec<Pos> {
        match self {
            Self::NoCandidate(pos) => vec![*pos],
            Self::NoPlace(unit, _) => layout.cells_in(*unit).to_vec(),
            Self::TooFewDigits(cells, _) | Self::TooFewPlaces(_, _, cells) => cells.clone(),
            Self::OutOfReach(_, bound) => bound.cells(),
            Self::Unmet(_, cells) => cells.iter().map(|&(pos, _)| pos).collect(),
        }
    }

    /// The digits of those cells that are in question.
    pub fn digits(&self, shape: Shape) -> DigitSet {
        match self {
            Self::NoPlace(_, digit) => DigitSet::only(*digit),
            Self::TooFewPlaces(_, digits, _) => *digits,
            _ => shape.digits(),
        }
    }

    /// As a clause.
    pub fn words(&self, symbols: Symbols) -> String {
        match self {
            Self::NoCandidate(pos) => format!("{pos} has no candidate"),
            Self::NoPlace(unit, digit) => format!("{unit} has no place for {}", symbols.of(*digit)),
            Self::TooFewDigits(cells, left) if left.len() == 1 => {
                format!("{} see each other and are both {}", list(cells), symbols.spell(*left))
            }
            Self::TooFewDigits(cells, left) => format!("{} have only {} between them", list(cells), digits("and", *left, symbols)),
            Self::TooFewPlaces(unit, wanted, cells) => format!("{unit} has only {} for {}", list(cells), digits("and", *wanted, symbols)),
            Self::OutOfReach(name, bound) => format!("{name} needs {}, where {}", bound.equation(), bound.extremes()),
            Self::Unmet(name, cells) => {
                let choice = |left: DigitSet| left.iter().map(|digit| symbols.of(digit).to_string()).collect::<Vec<_>>().join("/");
                let each = cells.iter().map(|&(pos, left)| format!("{} in {pos}", choice(left)));
                format!("{name} does not hold with {}", list(each))
            }
        }
    }
}

/// Some cells that must all differ, of which each in turn is given a digit of its own.
pub struct Seating {
    options: [DigitSet; Shape::CLASSIC.size()],
    /// For each digit, the cell that has it.
    owners: [Option<usize>; Shape::CLASSIC.size()],
}

impl Seating {
    pub fn new(cells: impl Iterator<Item = DigitSet>) -> Self {
        let mut options = [DigitSet::EMPTY; _];
        for (own, digits) in options.iter_mut().zip(cells) {
            *own = digits;
        }
        Self { options, owners: [None; _] }
    }

    /// The error has a bit for each of some cells, and the digits that they have between them, which are one too few.
    pub fn seat(&mut self, cell: usize) -> Result<(), (u32, DigitSet)> {
        let mut tried = DigitSet::EMPTY;
        if self.make_room(cell, &mut tried) {
            return Ok(());
        }
        let owners = tried.iter().filter_map(|digit| self.owners[digit.index()]);
        Err((owners.fold(1 << cell, |crowd, owner| crowd | 1 << owner), tried))
    }

    fn make_room(&mut self, cell: usize, tried: &mut DigitSet) -> bool {
        let untried = self.options[cell] - *tried;
        *tried |= untried;
        let free = untried.iter().find(|digit| self.owners[digit.index()].is_none());
        let vacated = || untried.iter().find(|digit| self.owners[digit.index()].is_some_and(|owner| self.make_room(owner, tried)));
        let Some(digit) = free.or_else(vacated) else { return false };
        self.owners[digit.index()] = Some(cell);
        true
    }
}
