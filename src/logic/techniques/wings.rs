//! XYZ and larger wings: some cells of a unit with one digit to spare, and a two-candidate cell that can take it.

use super::{covering, sets};
use crate::board::{Digit, DigitSet, Pos};
use crate::logic::deduction::{Deduction, Pattern, Set};
use crate::logic::{Position, Rating, Technique::*};

/// `size` is the number of cells in the unit.
pub fn find(position: &Position, size: usize) -> Option<Deduction> {
    let pivots: Vec<Pos> = position.open_cells().filter(|&pos| position.candidates(pos).len() == 2).collect();
    let mut best: Option<Deduction> = None;
    for unit in position.shape().units() {
        let candidates = sets::candidates_by_slot(position, unit);
        covering(&candidates[..position.shape().size()], size, size + 1, &mut |slots, digits| {
            let is_within = |pivot: &&Pos| (position.candidates(**pivot) - DigitSet::from_bits(digits)).is_empty();
            let set = sets::set(position, unit, slots, digits);
            let wings = pivots.iter().filter(is_within).filter_map(|&pivot| wing(position, &set, pivot));
            best = best.take().into_iter().chain(wings).min_by_key(Deduction::rating);
            None::<()>
        });
    }
    best
}

fn wing(position: &Position, set: &Set, pivot: Pos) -> Option<Deduction> {
    let holders = |digit: Digit| set.cells.iter().copied().filter(move |&pos| position.candidates(pos).contains(digit));
    let is_link = |digit: &Digit| holders(*digit).all(|pos| pos.sees(pivot));
    let link = position.candidates(pivot).iter().find(is_link)?;
    let other = position.candidates(pivot).without(link).first()?;
    let is_closed = is_link(&other);
    let pinned = if is_closed { set.digits } else { DigitSet::only(other) };
    let eliminations = pinned.iter().flat_map(|digit| {
        let in_pivot = position.candidates(pivot).contains(digit).then_some(pivot);
        position.seeing_all(digit, &holders(digit).chain(in_pivot).collect::<Vec<_>>())
    });
    // A wing is easiest to see when its fullest cell has either very few of the digits or all of them.
    let fullest = set.cells.iter().map(|&pos| position.candidates(pos).len()).max()?;
    let obscurity = (fullest.saturating_sub(2)).min(set.digits.len() - fullest) as u8;
    let kind = match set.cells.len() {
        2 => (XyzWing, Rating(44)),
        3 => (WxyzWing, Rating(55 + obscurity)),
        4 => (VwxyzWing, Rating(62 + obscurity + u8::from(fullest == 3))),
        _ => (UvwxyzWing, Rating(66)),
    };
    Deduction::eliminating(kind, eliminations, || Pattern::Wing { set: set.clone(), pivot, link, other, is_closed })
}
