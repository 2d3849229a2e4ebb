//! Numbered rooms: if the nearest digit is n, the clue is the digit in the nth cell.

use super::{ConstraintBuilder, FileKey, Kind, Numbers, Place, Rule, Way, figures};
use crate::grid::{Digit, DigitSet};

pub static NUMBERED_ROOM: Kind = Kind {
    names: &["numbered room", "numbered rooms"],
    family: "numbered-rooms",
    about: "A number outside after an n stands in that row or column. The nearest digit says in which cell from there.",
    cues: "numbered room | outside, nth | outside, xth | outside, n th | outside, position, first",
    draw: |rule, shape| figures::outside_clue(Place::Ray, &rule.cells, &format!("n{}", rule.values[0]), shape),
    key: FileKey::Undrawn("numberedroom"),
    place: Place::Ray,
    numbers: Numbers::Required(1),
    holds: |rule, grid| grid.at(rule.cells[grid.at(rule.cells[0]) - 1]) == rule.values[0],
    constrain,
    says: |rule, _| {
        format!("the digit in {} must say which cell of {} holds {}", rule.cells[0], rule.line_name(), rule.values[0])
    },
    ..Kind::PLAIN
};

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let all = builder.shape.digits();
    let clue = all & Digit::new(rule.values[0]).into_iter().collect();
    let way = |first: Digit| {
        let mut digits = vec![all - clue; all.len()];
        digits[first.index()] = clue;
        digits[0] = digits[0] & DigitSet::only(first);
        Way { digits, needed: DigitSet::EMPTY }
    };
    builder.table(rule, rule.cells.clone(), || all.iter().map(way).collect());
}
