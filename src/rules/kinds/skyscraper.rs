//! Skyscrapers: the clue counts the digits that are higher than all before them.

use std::cmp::Ordering;

use super::{ConstraintBuilder, FileKey, Kind, Numbers, Place, Rule, figures};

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
    constrain,
    says: |rule, _| {
        format!("exactly {} of the digits in {} must be higher than all before them", rule.values[0], rule.line_name())
    },
    ..Kind::PLAIN
};

/// The state is the tallest digit so far, how many have been seen, and how many lower ones are still to come.
fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let clue = rule.values[0];
    let step = |(tallest, seen, lower): (usize, usize, usize), digit: usize| match digit.cmp(&tallest) {
        Ordering::Greater => (seen < clue).then_some((digit, seen + 1, lower + digit - tallest - 1)),
        Ordering::Equal => None,
        Ordering::Less => Some((tallest, seen, lower.checked_sub(1)?)),
    };
    builder.automaton(rule, rule.cells.clone(), (0, 0, 0), step, |end| end == (rule.cells.len(), clue, 0));
}
