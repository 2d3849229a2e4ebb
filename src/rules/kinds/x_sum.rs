//! X-sums: if the nearest digit is x, the first x digits add up to the clue.

use super::{ConstraintBuilder, FileKey, Kind, Numbers, Place, Rule, Way, figures, sets_that_sum};
use crate::grid::{DigitSet, Shape};

pub static X_SUM: Kind = Kind {
    names: &["x-sum"],
    family: "x-sum",
    about: "A number outside after an x is the sum of the first few digits from there. The nearest digit says how many.",
    cues: "x sum | outside, sum, first",
    draw: |rule, shape| figures::outside_clue(Place::Ray, &rule.cells, &format!("x{}", rule.values[0]), shape),
    key: FileKey::Undrawn("xsum"),
    place: Place::Ray,
    numbers: Numbers::Required(1),
    holds: |rule, grid| grid.sum(&rule.cells[..grid.at(rule.cells[0])]) == rule.values[0],
    constrain,
    says: |rule, _| {
        format!(
            "the first x digits from {} must sum to {}, where x is that cell's digit",
            rule.cells[0], rule.values[0]
        )
    },
    ..Kind::PLAIN
};

/// A large board has too many sets of digits to list. Its state is how many digits are still to be added, and their sum.
fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let shape = builder.shape;
    let clue = rule.values[0];
    if !shape.is_large() {
        return builder.table(rule, rule.cells.clone(), || ways(shape, clue));
    }
    let done = (Some(0), 0);
    let step = |(left, lacking): (Option<usize>, usize), digit| match left.unwrap_or(digit) {
        0 => Some(done),
        left => Some((Some(left - 1), lacking.checked_sub(digit)?)).filter(|&next| left > 1 || next == done),
    };
    builder.automaton(rule, rule.cells.clone(), (None, clue), step, |state| state == done);
}

/// Each first digit, with each set that has it and is as large as it says.
fn ways(shape: Shape, clue: usize) -> Vec<Way> {
    let mut ways = Vec::new();
    for first in shape.digits() {
        for set in sets_that_sum(shape, first.get(), clue as i32).into_iter().filter(|set| set.contains(first)) {
            let mut digits = vec![shape.digits() - set; shape.size()];
            digits[..first.get()].fill(set.without(first));
            digits[0] = DigitSet::only(first);
            ways.push(Way { digits, needed: shape.digits() });
        }
    }
    ways
}
