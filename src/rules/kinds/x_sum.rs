//! X-sums: if the nearest digit is x, the first x digits add up to the clue.

use super::{ConstraintBuilder, FileKey, Kind, Numbers, Place, Rule, RunningSum, figures};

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

/// The state is how many digits are still to be added, and their sum so far.
fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let (shape, clue) = (builder.shape, rule.values[0]);
    let done = (Some(0), RunningSum::default());
    let step = |(left, sum): (Option<usize>, RunningSum), digit| match left.unwrap_or(digit) {
        0 => Some(done),
        1 => (sum.plus(digit, clue, shape)?.total == clue).then_some(done),
        left => Some((Some(left - 1), sum.plus(digit, clue, shape)?)),
    };
    builder.automaton(rule.cells.clone(), (None, RunningSum::default()), step, |state| state == done);
}
