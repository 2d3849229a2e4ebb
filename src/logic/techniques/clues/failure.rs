//! Why some digits cannot be right, in a form that can be checked by eye.

use super::equation::Bound;
use super::seating::Seating;
use super::{Part, Scratch};
use crate::grid::{Digit, DigitSet, Layout, Pos, Shape, Symbols, Unit, bits};
use crate::logic::Position;
use crate::logic::pattern::{MarkedCandidate, Role, digits, slashed};
use crate::prose::list;
use crate::rules::{CellOptions, Rules};

/// More cells or digits than this are not seen at a glance.
const MOST_IN_A_CROWD: usize = 5;
const MOST_OPEN_IN_EVIDENCE: usize = 4;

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
    /// What a rule says, and the digits that do not allow it.
    Unmet(String, Vec<(Pos, DigitSet)>),
}

/// A position as it stands, which imagined ones are held against.
pub struct Baseline<'a> {
    layout: &'a Layout,
    pub cells: Scratch,
    /// For each unit, some way to give its cells different digits. It is mended, which is quicker than finding one.
    seatings: Vec<Seating>,
}

impl<'a> Baseline<'a> {
    pub fn of(position: &'a Position) -> Self {
        let layout = position.layout();
        let cells = Scratch::of(position);
        let seating = |unit| {
            let mut seating = Seating::default();
            // A unit that has failed already is found to have whenever it is looked at.
            let _ = seating.reseat(layout.cells_in(unit).iter().map(|&pos| cells.get(pos)));
            seating
        };
        Self { layout, seatings: layout.units().map(seating).collect(), cells }
    }

    /// What is wrong with the cells and the units that have changed.
    pub fn failure_in(&self, scratch: &Scratch) -> Option<Failure> {
        let layout = self.layout;
        let mut has_changed = [false; u8::MAX as usize + 1];
        for pos in layout.shape().positions().filter(|&pos| scratch.get(pos) != self.cells.get(pos)) {
            if scratch.get(pos).is_empty() {
                return Some(Failure::NoCandidate(pos));
            }
            for membership in layout.memberships(pos) {
                has_changed[usize::from(membership.unit_index) % has_changed.len()] = true;
            }
        }
        let changed = layout
            .units()
            .zip(&self.seatings)
            .zip(has_changed.into_iter().cycle())
            .filter(|&(_, has_changed)| has_changed);
        changed
            .filter_map(|((unit, &seating), _)| Failure::in_a_unit(layout, unit, seating, scratch))
            .min_by_key(Failure::size)
    }
}

impl Failure {
    fn in_a_unit(layout: &Layout, unit: Unit, mut seating: Seating, scratch: &Scratch) -> Option<Self> {
        let cells = layout.cells_in(unit);
        let (crowd, crowded_digits) = seating.reseat(cells.iter().map(|&pos| scratch.get(pos))).err()?;
        let all = layout.shape().digits();
        let present = cells.iter().fold(DigitSet::EMPTY, |present, &pos| present | scratch.get(pos));
        if let Some(digit) = (all - present).first() {
            return Some(Self::NoPlace(unit, digit));
        }
        let too_few_digits = Self::TooFewDigits(bits(crowd).map(|slot| cells[slot]).collect(), crowded_digits);
        // The other digits then have too few cells, which may be quicker to see.
        let is_placed = |digit| cells.iter().any(|&pos| scratch.get(pos) == DigitSet::only(digit));
        let others: DigitSet = (all - crowded_digits).iter().filter(|&digit| !is_placed(digit)).collect();
        let places: Vec<_> = cells.iter().copied().filter(|&pos| scratch.get(pos).meets(others)).collect();
        let too_few_places = (places.len() < others.len()).then_some(Self::TooFewPlaces(unit, others, places));
        let smaller = [too_few_digits].into_iter().chain(too_few_places).min_by_key(Self::size)?;
        (smaller.size() <= MOST_IN_A_CROWD).then_some(smaller)
    }

    /// `None` if the constraint can still be met as far as it can tell, or if too many cells bear on why not.
    pub fn of_a_part(rules: &Rules, part: Part, scratch: &Scratch) -> Option<Self> {
        let fails = |scratch: &Scratch| part.prune(&mut scratch.clone()).is_err();
        if !fails(scratch) {
            return None;
        }
        let layout = &rules.constraints().layout;
        if let Part::Sum(sum, _) = part
            && let Some(bound) = Bound::that_fails(sum, layout, scratch)
        {
            return Some(Self::OutOfReach(part.name(rules), bound));
        }
        let mut needed = scratch.clone();
        for pos in part.cells() {
            needed.0[pos.index()] = layout.shape().digits();
            if !fails(&needed) {
                needed.0[pos.index()] = scratch.get(pos);
            }
        }
        let evidence: Vec<_> = part
            .cells()
            .map(|pos| (pos, needed.get(pos)))
            .filter(|&(_, digits)| digits != layout.shape().digits())
            .collect();
        let is_short = evidence.iter().filter(|(_, digits)| digits.has_several()).count() <= MOST_OPEN_IN_EVIDENCE;
        is_short.then(|| Self::Unmet(rules.list()[part.rule()].says(&Vec::from_iter(part.cells())), evidence))
    }

    fn size(&self) -> usize {
        match self {
            Self::TooFewDigits(cells, _) => cells.len(),
            Self::TooFewPlaces(_, digits, _) => digits.len(),
            _ => 1,
        }
    }

    /// What runs out.
    pub fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        position.marks(&self.cells(position.layout()), self.digits(position.shape()), Role::Counterpart)
    }

    fn cells(&self, layout: &Layout) -> Vec<Pos> {
        match self {
            Self::NoCandidate(pos) => vec![*pos],
            Self::NoPlace(unit, _) => layout.cells_in(*unit).to_vec(),
            Self::TooFewDigits(cells, _) | Self::TooFewPlaces(_, _, cells) => cells.clone(),
            Self::OutOfReach(_, bound) => bound.cells(),
            Self::Unmet(_, cells) => cells.iter().map(|&(pos, _)| pos).collect(),
        }
    }

    /// The digits of those cells that are in question.
    fn digits(&self, shape: Shape) -> DigitSet {
        match self {
            Self::NoPlace(_, digit) => DigitSet::only(*digit),
            Self::TooFewDigits(_, digits) | Self::TooFewPlaces(_, digits, _) => *digits,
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
            Self::TooFewDigits(cells, left) => {
                format!("{} have only {} between them", list(cells), digits("and", *left, symbols))
            }
            Self::TooFewPlaces(unit, wanted, cells) => {
                format!("{unit} has only {} for {}", list(cells), digits("and", *wanted, symbols))
            }
            Self::OutOfReach(name, bound) => format!("{name} needs {}", bound.why_it_fails()),
            Self::Unmet(claim, cells) => {
                let each = cells.iter().map(|&(pos, left)| format!("{} in {pos}", slashed(left, symbols)));
                format!("{claim}, which cannot be with {}", list(each))
            }
        }
    }
}
