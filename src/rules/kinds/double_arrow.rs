//! Double arrows: the digits on the line add up to the digits in its two circles.

use super::{FileKey, Kind, Place, figures, lines};

pub static DOUBLE_ARROW: Kind = Kind {
    names: &["double arrow"],
    family: "double-arrow",
    about: "The digits on a double arrow (marked D) have the same sum as the digits in its two circles.",
    cues: "double arrow | line, sum, circles",
    draw: |rule, _| figures::line_between_circles(&rule.cells, "D"),
    key: FileKey::Undrawn("doublearrow"),
    place: Place::Path,
    prose: "arrow arrows",
    holds: |rule, grid| {
        let (ends, middle) = lines::ends_and_middle(rule);
        middle.is_empty() || grid.sum(middle) == grid.sum(&ends)
    },
    constrain: |rule, builder| {
        let (ends, middle) = lines::ends_and_middle(rule);
        if !middle.is_empty() {
            builder.equal_sums(&[ends.into(), middle.into()]);
        }
    },
    says: |rule, _| {
        let ([first, last], _) = lines::ends_and_middle(rule);
        format!("the digits on the double arrow must sum to {first} + {last}")
    },
    ..Kind::PLAIN
};
