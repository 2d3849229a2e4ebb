//! Fish with a few places too many: either the fish holds, or a fin has the digit.

use super::covering;
use crate::board::{Candidate, Digit, Pos, Shape, Unit, UnitKind, bits};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::{Position, Rating, Technique::*};

const MOST_FINS: usize = 4;

/// Without its fins, a sashimi fish would have a line with one place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    Finned,
    Sashimi,
}

struct Fish<'a> {
    position: &'a Position,
    digit: Digit,
    /// The kinds of the bases and of the covers.
    kinds: [UnitKind; 2],
    /// The digit's places in each line of the bases' kind.
    places: [u32; Shape::MAX_SIZE],
}

pub fn find(position: &Position, size: usize, cut: Cut) -> Option<Deduction> {
    let shape = position.shape();
    let directions = [[UnitKind::Row, UnitKind::Column], [UnitKind::Column, UnitKind::Row]];
    let mut choices = shape.digits().iter().flat_map(|digit| directions.map(|kinds| (digit, kinds)));
    choices.find_map(|(digit, kinds)| {
        let mut fish = Fish { position, digit, kinds, places: [0; _] };
        shape.units_of(kinds[0]).for_each(|line| fish.places[line.number()] = position.places(line, digit));
        (1..=2).find_map(|spare| {
            covering(&fish.places[..shape.size()], size, size + spare, &mut |bases, reach| {
                let finned = bits(reach).flat_map(|a| bits(reach).map(move |b| 1u32 << a | 1 << b));
                finned
                    .filter(|lines| lines.count_ones() as usize == spare)
                    .find_map(|lines| fish.conclude(bases, reach & !lines, cut))
            })
        })
    })
}

impl Fish<'_> {
    fn conclude(&self, bases: u32, covers: u32, cut: Cut) -> Option<Deduction> {
        let position = self.position;
        let lines = |kind, numbers| bits(numbers).map(move |number| Unit::new(kind, number));
        let fewest = bits(bases).map(|base| (self.places[base] & covers).count_ones()).min()?;
        let fin_count: u32 = bits(bases).map(|base| (self.places[base] & !covers).count_ones()).sum();
        if fewest == 0 || (fewest == 1) != (cut == Cut::Sashimi) || fin_count as usize > MOST_FINS {
            return None;
        }
        let fins = || {
            lines(self.kinds[0], bases).flat_map(|base| position.cells_at(base, self.places[base.number()] & !covers))
        };
        let sees_the_fins = |&pos: &Pos| fins().all(|fin| position.layout().sees(fin, pos));
        let outside = lines(self.kinds[1], covers)
            .flat_map(|cover| position.cells_at(cover, position.places(cover, self.digit) & !bases));
        let kinds = match cut {
            Cut::Finned => [(FinnedXWing, 35), (FinnedSwordfish, 46), (FinnedJellyfish, 55)],
            Cut::Sashimi => [(SashimiXWing, 42), (SashimiSwordfish, 47), (SashimiJellyfish, 56)],
        };
        let (technique, tenths) = kinds[bases.count_ones() as usize - 2];
        let eliminations = outside.filter(sees_the_fins).map(|pos| Candidate { pos, digit: self.digit });
        position.eliminating((technique, Rating(tenths)), eliminations, || Pattern::Finned {
            digit: self.digit,
            bases: lines(self.kinds[0], bases).collect(),
            covers: lines(self.kinds[1], covers).collect(),
            fins: fins().collect(),
        })
    }
}
