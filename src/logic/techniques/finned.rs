//! Fish with a few places too many: either the fish holds, or a fin has the digit.

use super::covering::covering;
use crate::grid::{Candidate, Digit, Pos, Shape, Symbols, Unit, UnitKind, bits};
use crate::logic::pattern::{MarkedCandidate, Pattern, Role, look_at_digit, units};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position};
use crate::prose::list_with;

const MOST_FINS: usize = 4;
/// The fins lie in no more lines than this, beside the covers.
const MOST_FIN_LINES: usize = 2;

/// Without its fins, a sashimi fish would have a line with one place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fins {
    Finned,
    Sashimi,
}

struct Fish<'a> {
    position: &'a Position,
    difficulty: Difficulty,
    digit: Digit,
    base_kind: UnitKind,
    cover_kind: UnitKind,
    /// The digit's places in each line of the bases' kind.
    places: [u32; Shape::MAX_SIZE],
}

pub fn find(position: &Position, difficulty: Difficulty, size: usize, kind: Fins) -> Option<Deduction> {
    let shape = position.shape();
    for digit in shape.digits() {
        for [base_kind, cover_kind] in [[UnitKind::Row, UnitKind::Column], [UnitKind::Column, UnitKind::Row]] {
            let mut fish = Fish { position, difficulty, digit, base_kind, cover_kind, places: [0; _] };
            for line in shape.units_of(base_kind) {
                fish.places[line.number()] = position.places(line, digit);
            }
            let found = (1..=MOST_FIN_LINES).find_map(|fin_lines| fish.find(size, fin_lines, kind));
            if found.is_some() {
                return found;
            }
        }
    }
    None
}

impl Fish<'_> {
    fn find(&self, size: usize, fin_lines: usize, kind: Fins) -> Option<Deduction> {
        let places = &self.places[..self.position.shape().size()];
        covering(places, size, size + fin_lines, &mut |bases, reach| {
            let one_or_two_lines = bits(reach).flat_map(|a| bits(reach).map(move |b| (1u32 << a) | (1 << b)));
            let mut choices = one_or_two_lines.filter(|lines| lines.count_ones() as usize == fin_lines);
            choices.find_map(|with_fins| self.conclude(bases, reach & !with_fins, kind))
        })
    }

    fn conclude(&self, bases: u32, covers: u32, kind: Fins) -> Option<Deduction> {
        let position = self.position;
        let lines = |kind, numbers| bits(numbers).map(move |number| Unit::new(kind, number));
        let fewest = bits(bases).map(|base| (self.places[base] & covers).count_ones()).min()?;
        let fin_count: u32 = bits(bases).map(|base| (self.places[base] & !covers).count_ones()).sum();
        let own_kind = if fewest == 1 { Fins::Sashimi } else { Fins::Finned };
        if fewest == 0 || own_kind != kind || fin_count as usize > MOST_FINS {
            return None;
        }
        let fins = || {
            lines(self.base_kind, bases).flat_map(|base| position.cells_at(base, self.places[base.number()] & !covers))
        };
        let sees_the_fins = |&pos: &Pos| fins().all(|fin| position.layout().sees(fin, pos));
        let outside = lines(self.cover_kind, covers)
            .flat_map(|cover| position.cells_at(cover, position.places(cover, self.digit) & !bases));
        let eliminations = outside.filter(sees_the_fins).map(|pos| Candidate { pos, digit: self.digit });
        position.eliminating(self.difficulty, eliminations, || FinnedFish {
            digit: self.digit,
            bases: lines(self.base_kind, bases).collect(),
            covers: lines(self.cover_kind, covers).collect(),
            fins: fins().collect(),
        })
    }
}

/// The bases have the digit in the covers, or else in the fins.
#[derive(Debug)]
struct FinnedFish {
    digit: Digit,
    bases: Vec<Unit>,
    covers: Vec<Unit>,
    fins: Vec<Pos>,
}

impl Pattern for FinnedFish {
    fn premise(&self, symbols: Symbols) -> String {
        let digit = symbols.of(self.digit);
        let fins = list_with("or", &self.fins);
        let bases = units(&self.bases);
        let covers = units(&self.covers);
        format!(
            "In {bases}, {digit} fits only in {covers}, or in {fins}. Either {fins} is {digit}, or those lines use up the {digit}s of {covers}"
        )
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let role = |pos| if self.fins.contains(&pos) { Role::Counterpart } else { Role::Pattern };
        let places = self.bases.iter().flat_map(|&base| position.candidates_in(base, self.digit));
        places.map(|place| (place, role(place.pos))).collect()
    }

    fn legend(&self) -> [&'static str; 2] {
        ["pattern", "fin"]
    }

    fn units(&self) -> Vec<Unit> {
        self.bases.clone()
    }

    fn where_to_look(&self, symbols: Symbols) -> Option<String> {
        Some(look_at_digit(self.digit, symbols))
    }
}
