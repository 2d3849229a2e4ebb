//! Skyscrapers: the clue counts the digits that are higher than all before them.

use std::cmp::Ordering;

use super::{FileKey, Kind, Numbers, Place, figures};

pub static SKYSCRAPER: Kind = Kind {
    names: &["skyscraper"],
    family: "skyscraper",
    about: "A number outside after an s counts the digits that are higher than all before them, seen from there.",
    cues: "skyscraper",
    draw: |rule, shape| figures::outside_clue(Place::Ray, &rule.cells, &format!("s{}", rule.values[0]), shape),
    key: FileKey::Undrawn("skyscraper"),
    place: Place::Ray,
    numbers: Numbers::Required(1),
    holds: |rule, grid| {
        let digits = grid.along(&rule.cells);
        (0..digits.len()).filter(|&index| digits[..index].iter().all(|&before| before < digits[index])).count()
            == rule.values[0]
    },
    constrain: |rule, builder| {
        let step = |(tallest, seen): (usize, usize), digit: usize| match digit.cmp(&tallest) {
            Ordering::Greater => Some((digit, seen + 1)),
            Ordering::Equal => None,
            Ordering::Less => Some((tallest, seen)),
        };
        builder.automaton(rule.cells.clone(), (0, 0), step, |end| end == (rule.cells.len(), rule.values[0]));
    },
    says: |rule, _| {
        format!("exactly {} of the digits in {} must be higher than all before them", rule.values[0], rule.line_name())
    },
    ..Kind::PLAIN
};
