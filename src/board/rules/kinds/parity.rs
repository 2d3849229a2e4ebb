//! Odd and even cells.

use super::{Form, Kind};

pub static ODD: Kind = Kind {
    names: &["odd"],
    key: "odd",
    form: Form::Cell,
    prose: "",
    constrain: |rule, builder| builder.limit(rule.cells[0], |digit| digit % 2 == 1),
    says: |rule, cells| format!("{} must be {}", cells[0], rule.name()),
};

pub static EVEN: Kind = Kind {
    names: &["even"],
    key: "even",
    constrain: |rule, builder| builder.limit(rule.cells[0], |digit| digit % 2 == 0),
    ..ODD
};
