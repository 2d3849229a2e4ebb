//! Almost locked sets: cells of a unit with one digit more than their number. If one digit goes, all the others are there.

use std::collections::HashSet;

use crate::logic::Position;
use crate::logic::pattern::Set;
use crate::logic::techniques::covering::covering;
use crate::logic::techniques::sets;

/// Larger ones are too hard to see, and on a large board too many.
const LARGEST: usize = 5;
const LARGEST_ON_A_LARGE_BOARD: usize = 3;

/// Those of two cells or more, the smallest first.
pub fn all(position: &Position) -> Vec<Set> {
    let shape = position.shape();
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    let largest = if shape.is_large() { LARGEST_ON_A_LARGE_BOARD } else { LARGEST };
    for size in 2..=largest {
        for unit in position.layout().units() {
            let candidates = &sets::candidates_by_slot(position, unit)[..shape.size()];
            covering(candidates, size, size + 1, &mut |slots, digits| {
                let set = sets::set(position, unit, slots, digits);
                if seen.insert(set.cells.clone()) {
                    found.push(set);
                }
                None::<()>
            });
        }
    }
    found
}
