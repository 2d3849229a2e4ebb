//! Techniques that rest on the puzzle having one solution.

use super::covering::covering;
use super::deadly::{DeadlyPattern, Escape};
use super::{only, sets};
use crate::grid::{Candidate, DigitSet, Pos, Symbols, Unit, UnitKind};
use crate::logic::pattern::Pattern;
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position, Technique};

/// In cells. The shortest is a rectangle.
const SHORTEST_LOOP: usize = 4;
const LONGEST_LOOP: usize = 12;
/// The roof is the loop's cells that have extra digits. It may be larger when they all have the same one.
const LARGEST_ROOF: usize = 2;
const LARGEST_ROOF_OF_ONE_DIGIT: usize = 4;
/// The most cells that make a naked set with the roof, and the most tenths that they add to the rating.
const LARGEST_SUBSET: usize = 5;
const MOST_SUBSET_TENTHS: usize = 3;

/// A unique rectangle, or failing that a unique loop.
pub fn deadly_pattern(position: &Position, _: Difficulty) -> Option<Deduction> {
    if !position.has_one_classic_solution {
        return None;
    }
    let mut best = None;
    for start in position.open_cells().filter(|&pos| position.candidates(pos).len() == 2) {
        let mut finder = LoopFinder { position, digits: position.candidates(start), cells: vec![start], best };
        finder.extend(None);
        best = finder.best;
    }
    best
}

/// A search for loops of cells that all have both digits.
struct LoopFinder<'a> {
    position: &'a Position,
    digits: DigitSet,
    cells: Vec<Pos>,
    best: Option<Deduction>,
}

impl LoopFinder<'_> {
    fn extend(&mut self, came_by: Option<UnitKind>) {
        let start = self.cells[0];
        let last = self.cells[self.cells.len() - 1];
        for unit in last.units().into_iter().filter(|unit| Some(unit.kind()) != came_by) {
            let both = self.digits.iter().fold(u32::MAX, |both, digit| both & self.position.places(unit, digit));
            for next in self.position.cells_at(unit, both) {
                if next == start && self.is_deadly() {
                    self.best = self.best.take().into_iter().chain(self.deduction()).min_by_key(Deduction::rating);
                } else if self.cells.len() < LONGEST_LOOP && self.can_add(next) {
                    self.cells.push(next);
                    let largest_roof = if self.extras().len() == 1 { LARGEST_ROOF_OF_ONE_DIGIT } else { LARGEST_ROOF };
                    if self.roof().count() <= largest_roof {
                        self.extend(Some(unit.kind()));
                    }
                    self.cells.pop();
                }
            }
        }
    }

    /// The two digits alternate along the loop, so cells an even distance apart must not be peers.
    fn can_add(&self, next: Pos) -> bool {
        let mut with_the_same_digit = self.cells.iter().rev().skip(1).step_by(2);
        !self.cells.contains(&next) && !with_the_same_digit.any(|cell| cell.sees(next))
    }

    /// Whether every unit that the loop touches has exactly two of its cells.
    fn is_deadly(&self) -> bool {
        let has_two = |unit: Unit| self.cells.iter().filter(|cell| cell.is_in(unit)).count() == 2;
        self.cells.len() >= SHORTEST_LOOP && self.cells.iter().flat_map(|cell| cell.units()).all(has_two)
    }

    fn roof(&self) -> impl Iterator<Item = Pos> {
        self.cells.iter().copied().filter(|&pos| self.position.candidates(pos) != self.digits)
    }

    fn extras(&self) -> DigitSet {
        self.cells.iter().fold(DigitSet::EMPTY, |all, &pos| all | self.position.candidates(pos)) - self.digits
    }

    fn conclude(
        &self,
        extra_tenths: u8,
        eliminations: impl IntoIterator<Item = Candidate>,
        escape: Escape,
    ) -> Option<Deduction> {
        let difficulty = match self.cells.len() {
            4 => Technique::UniqueRectangle.plus(0),
            6 => Technique::UniqueLoop.plus(0),
            8 => Technique::UniqueLoop.plus(1),
            _ => Technique::UniqueLoop.plus(4),
        };
        let pattern = || {
            let mut cells = self.cells.clone();
            cells.sort_unstable();
            DeadlyPattern { cells, digits: self.digits, escape }
        };
        self.position.eliminating(difficulty.plus(extra_tenths), eliminations, pattern)
    }

    fn deduction(&self) -> Option<Deduction> {
        let roof: Vec<Pos> = self.roof().collect();
        let by_one_digit = || {
            let digit = self.extras().single()?;
            self.conclude(0, self.position.seeing_all(digit, &roof), Escape::OneDigit { roof: roof.clone(), digit })
        };
        match roof[..] {
            [pos] => self.conclude(0, self.digits.iter().map(|digit| Candidate { pos, digit }), Escape::OneCell(pos)),
            [first, second] => {
                let shared = || first.units().into_iter().filter(|&unit| second.is_in(unit));
                by_one_digit()
                    .or_else(|| shared().find_map(|unit| self.by_confinement(&roof, unit)))
                    .or_else(|| shared().find_map(|unit| self.by_subset(&roof, unit)))
            }
            _ => by_one_digit(),
        }
    }

    fn by_confinement(&self, roof: &[Pos], unit: Unit) -> Option<Deduction> {
        let confined = self.digits.iter().find(|&digit| self.position.places(unit, digit).count_ones() == 2)?;
        let digit = self.digits.without(confined).first()?;
        let eliminations = roof.iter().map(|&pos| Candidate { pos, digit });
        self.conclude(0, eliminations, Escape::Confined { roof: roof.to_vec(), unit, digit: confined })
    }

    /// The roof's extra digits act as one more cell of a naked set.
    fn by_subset(&self, roof: &[Pos], unit: Unit) -> Option<Deduction> {
        let position = self.position;
        let extras = self.extras().bits();
        let mut candidates = sets::candidates_by_slot(position, unit);
        let slots = roof.iter().map(|&pos| position.shape().slots(pos)[unit.kind() as usize]);
        let roof_slots = slots.fold(0, |mask, slot| mask | 1 << slot);
        for (slot, set) in candidates.iter_mut().enumerate().filter(|(_, set)| **set != 0) {
            let is_of_the_roof = roof_slots & (1 << slot) != 0;
            *set = if is_of_the_roof { 0 } else { *set | extras };
        }
        let open = candidates.iter().filter(|&&set| set != 0).count();
        (1..open.min(LARGEST_SUBSET + 1)).find_map(|size| {
            covering(&candidates, size, size + 1, &mut |slots, digits| {
                let escape = Escape::Subset { roof: roof.to_vec(), set: sets::set(position, unit, slots, digits) };
                // A large naked set is seen as the small hidden set that goes with it.
                let extra_tenths = size.min(open - size).min(MOST_SUBSET_TENTHS);
                let eliminations = sets::within(position, unit, !(slots | roof_slots), digits);
                self.conclude(extra_tenths as u8, eliminations, escape)
            })
        })
    }
}

/// One candidate is all that keeps the board from having two candidates in every cell, each twice in its units.
pub fn bug(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    if !position.has_one_classic_solution {
        return None;
    }
    let pos = only(position.open_cells().filter(|&pos| position.candidates(pos).len() != 2))?;
    if position.candidates(pos).len() != 3 {
        return None;
    }
    let extra = position.candidates_of(pos).find(|&candidate| {
        let mut without = position.clone();
        without.eliminate(candidate);
        let has_only_pairs = |unit| without.all_places(unit).iter().all(|places| matches!(places.count_ones(), 0 | 2));
        position.shape().units().all(has_only_pairs)
    })?;
    position.placing(difficulty, Bug(extra), extra)
}

/// The one extra candidate of a "bivalue universal grave".
#[derive(Debug)]
struct Bug(Candidate);

impl Pattern for Bug {
    fn premise(&self, symbols: Symbols) -> String {
        format!(
            "Without the {} in {}, every empty cell has two candidates, each twice in its units, and such a board never has just one solution",
            symbols.of(self.0.digit),
            self.0.pos
        )
    }
}
