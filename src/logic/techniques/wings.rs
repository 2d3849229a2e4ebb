//! XYZ and larger wings: some cells of a unit with one digit to spare, and a two-candidate cell that can take it.

use std::cell::LazyCell;

use super::covering::covering;
use super::sets;
use crate::grid::{Digit, DigitSet, Pos, Symbols, Unit};
use crate::logic::Technique::*;
use crate::logic::pattern::{MarkedCandidate, Pattern, Role, Set, digits};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position};
use crate::prose::list;

/// `size` is the number of cells in the unit.
pub fn find(position: &Position, _: Difficulty, size: usize) -> Option<Deduction> {
    let pivots: Vec<Pos> = position.open_cells().filter(|&pos| position.candidates(pos).len() == 2).collect();
    let mut best: Option<Deduction> = None;
    for unit in position.layout().units() {
        let candidates = sets::candidates_by_slot(position, unit);
        let hidden_slots =
            LazyCell::new(|| pivots.iter().map(|&pivot| hidden_from(position, unit, pivot)).collect::<Vec<_>>());
        covering(&candidates[..position.shape().size()], size, size + 1, &mut |slots, digits| {
            for (&pivot, hidden) in pivots.iter().zip(hidden_slots.iter()) {
                let own = position.candidates(pivot);
                let is_link = |digit: &Digit| position.places(unit, *digit) & slots & hidden == 0;
                if own.is_subset_of(DigitSet::from_bits(digits))
                    && let Some(link) = own.iter().find(is_link)
                {
                    let is_closed = own.iter().all(|digit| is_link(&digit));
                    let found = wing(position, &sets::set(position, unit, slots, digits), pivot, link, is_closed);
                    best = best.take().into_iter().chain(found).min_by_key(Deduction::rating);
                }
            }
            None::<()>
        });
    }
    best
}

/// The slots of the unit that the pivot does not see.
fn hidden_from(position: &Position, unit: Unit, pivot: Pos) -> u32 {
    let layout = position.layout();
    layout.cells_in(unit).iter().enumerate().map(|(slot, &pos)| u32::from(!layout.sees(pivot, pos)) << slot).sum()
}

/// The pivot sees every `link` of the set; in a closed wing, every one of its other digit too.
fn wing(position: &Position, set: &Set, pivot: Pos, link: Digit, is_closed: bool) -> Option<Deduction> {
    let holders = |digit: Digit| set.cells.iter().copied().filter(move |&pos| position.candidates(pos).contains(digit));
    let other = position.candidates(pivot).without(link).first()?;
    let pinned = if is_closed { set.digits } else { DigitSet::only(other) };
    let eliminations = pinned.iter().flat_map(|digit| {
        let in_pivot = position.candidates(pivot).contains(digit).then_some(pivot);
        position.seeing_all(digit, &holders(digit).chain(in_pivot).collect::<Vec<_>>())
    });
    // A wing is easiest to see when its fullest cell has either very few of the digits or all of them.
    let fullest = set.cells.iter().map(|&pos| position.candidates(pos).len()).max()?;
    let obscurity = (fullest.saturating_sub(2)).min(set.digits.len() - fullest) as u8;
    let difficulty = match set.cells.len() {
        2 => XyzWing.plus(0),
        3 => WxyzWing.plus(obscurity),
        4 => VwxyzWing.plus(obscurity + u8::from(fullest == 3)),
        _ => UvwxyzWing.plus(0),
    };
    position.eliminating(difficulty, eliminations, || Wing { set: set.clone(), pivot, link, other, is_closed })
}

/// Cells with one digit more than their number, and a two-candidate cell that sees all their `link`s.
#[derive(Debug)]
struct Wing {
    set: Set,
    pivot: Pos,
    link: Digit,
    other: Digit,
    is_closed: bool,
}

impl Pattern for Wing {
    fn premise(&self, symbols: Symbols) -> String {
        let pivot = self.pivot;
        let cells = list(&self.set.cells);
        let link = symbols.of(self.link);
        let other = symbols.of(self.other);
        if self.is_closed {
            let all = digits("and", self.set.digits, symbols);
            format!(
                "{pivot} is {link} or {other}, and takes that digit from {cells}, so these cells hold {all} once each"
            )
        } else {
            let rest = digits("and", self.set.digits.without(self.link), symbols);
            format!(
                "If {pivot} is not {other}, it is {link}, and then {cells} take {rest} between them. Either way {other} is in one of these cells"
            )
        }
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let all = position.shape().digits();
        let set = position.marks(&self.set.cells, all, Role::Pattern);
        [set, position.marks(&[self.pivot], all, Role::Counterpart)].concat()
    }

    fn legend(&self) -> [&'static str; 2] {
        ["pattern", "either-or"]
    }

    fn units(&self) -> Vec<Unit> {
        vec![self.set.unit]
    }
}
