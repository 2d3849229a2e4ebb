//! Odd and even cells.

use super::{Drawing, Kind, RuleSyntax};

pub static ODD: Kind = Kind {
    names: &["odd"],
    family: "odd-even",
    about: "A cell marked with a circle, or with braces, holds an odd digit.",
    draw: |rule, _| Drawing::Frame { pos: rule.cells[0], is_square: false },
    key: "odd",
    syntax: RuleSyntax::Cell,
    prose: "",
    constrain: |rule, builder| builder.limit(rule.cells[0], |digit| digit % 2 == 1),
    says: |rule, cells| format!("{} must be {}", cells[0], rule.name()),
};

pub static EVEN: Kind = Kind {
    names: &["even"],
    about: "A cell marked with a square, or with square brackets, holds an even digit.",
    draw: |rule, _| Drawing::Frame { pos: rule.cells[0], is_square: true },
    key: "even",
    constrain: |rule, builder| builder.limit(rule.cells[0], |digit| digit % 2 == 0),
    ..ODD
};
