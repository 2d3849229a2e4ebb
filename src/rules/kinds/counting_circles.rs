//! Counting circles: the digit in a circle is the number of circles that hold that digit.

use super::{FileKey, Kind, Place, figures};
use crate::grid::{Digit, DigitSet};

pub static COUNTING_CIRCLES: Kind = Kind {
    names: &["counting circles"],
    family: "counting-circles",
    about: "The digit in a counting circle says how many of those circles hold that digit.",
    cues: "counting circle | circle, how many, circles | circle, number of circles | circle, times, circles",
    draw: |rule, _| rule.cells.chunks(1).flat_map(figures::circle_round).collect(),
    key: FileKey::Undrawn("countingcircles"),
    place: Place::Group,
    holds: |rule, grid| {
        let digits = grid.along(&rule.cells);
        digits.iter().all(|&digit| digits.iter().filter(|&&other| other == digit).count() == digit)
    },
    constrain: |rule, builder| builder.narrowed_by(rule.cells.clone(), narrow),
    says: |rule, _| format!("a digit in one of the {} circles must be in just that many of them", rule.cells.len()),
    ..Kind::PLAIN
};

/// The digits that are used add up to the number of circles.
fn narrow(options: &mut [DigitSet]) -> DigitSet {
    let present = options.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let places = |options: &[DigitSet], digit| options.iter().filter(|digits| digits.contains(digit)).count();
    let placed =
        |options: &[DigitSet], digit| options.iter().filter(|&&digits| digits == DigitSet::only(digit)).count();
    let has_room = |&digit: &Digit| (placed(options, digit)..=places(options, digit)).contains(&digit.get());
    let usable: DigitSet = present.iter().filter(has_room).collect();
    let used: DigitSet = present.iter().filter(|&digit| placed(options, digit) > 0).collect();
    let can_add_up = |must: DigitSet, may: DigitSet| can_make(options.len(), must, may);
    let possible: DigitSet = usable.iter().filter(|&digit| can_add_up(used.with(digit), usable)).collect();
    let needed: DigitSet = possible.iter().filter(|&digit| !can_add_up(used, usable.without(digit))).collect();
    let complete: DigitSet = used.iter().filter(|&digit| placed(options, digit) == digit.get()).collect();
    let forced: DigitSet = needed.iter().filter(|&digit| places(options, digit) == digit.get()).collect();
    for digits in options {
        let left = if digits.has_several() { (*digits & possible) - complete } else { *digits & possible };
        *digits = if digits.meets(forced) { left & forced } else { left };
    }
    needed
}

/// Whether all the digits of `must`, and some of `may`, add up to the total.
fn can_make(total: usize, must: DigitSet, may: DigitSet) -> bool {
    let Some(rest) = total.checked_sub(must.iter().map(Digit::get).sum()).filter(|_| must.is_subset_of(may)) else {
        return false;
    };
    let sums = (may - must).iter().fold(1u128, |sums, digit| sums | sums << digit.get());
    sums.checked_shr(rest as u32).is_none_or(|sums| sums & 1 != 0)
}
