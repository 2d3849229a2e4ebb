//! Between lines: the digits on the line lie strictly between those in its two circles.

use super::{ConstraintBuilder, FileKey, Kind, Place, Rule, figures, lines};

pub static BETWEEN: Kind = Kind {
    names: &["between line", "between"],
    family: "between",
    about: "The digits on a between line (marked B) lie strictly between the digits in its two circles.",
    cues: "between, circle, !sum | between line",
    draw: |rule, _| figures::line_between_circles(&rule.cells, "B"),
    key: FileKey::Known("betweenline"),
    place: Place::Path,
    holds: |rule, grid| {
        let (ends, middle) = lines::ends_and_middle(rule);
        let [a, b] = ends.map(|pos| grid.at(pos));
        grid.along(middle).into_iter().all(|digit| a.min(b) < digit && digit < a.max(b))
    },
    constrain,
    says: |rule, _| {
        let ([first, last], _) = lines::ends_and_middle(rule);
        format!("the digits on the line must lie strictly between {first} and {last}")
    },
    ..Kind::PLAIN
};

/// The two ends are read first. The state is their digits, the lower one first, with 0 for one that is still to come.
fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let (ends, middle) = lines::ends_and_middle(rule);
    let step = |ends, digit: usize| match ends {
        (0, other) => Some((digit.min(other), digit.max(other))),
        (low, high) => (low < digit && digit < high).then_some(ends),
    };
    builder.automaton(rule, [&ends, middle].concat(), (0, 0), step, |_| true);
}
