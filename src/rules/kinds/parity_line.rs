//! Parity lines: odd and even digits alternate.

use std::sync::LazyLock;

use super::{FileKey, InPart, Kind, Place, figures, lines};
use crate::grid::Shape;
use crate::rules::own::Relation;

static ALTERNATE: LazyLock<Relation> =
    LazyLock::new(|| Relation::new("(a + b) % 2 = 1", Shape::LARGEST).expect("the definition is sound"));

pub static PARITY_LINE: Kind = Kind {
    names: &["parity line"],
    family: "parity-line",
    about: "Odd and even digits alternate along a parity line (marked OE).",
    cues: "parity line | alternat, odd, even | alternat, parity | line, adjacent, parity | line, one odd, one even | line, neighbo, parity",
    draw: |rule, _| figures::line(&rule.cells, 0xff9a9a, "OE"),
    key: FileKey::Undrawn("parityline"),
    place: Place::Path,
    holds: |rule, grid| ALTERNATE.holds(&lines::steps_apart(rule, 1), grid),
    constrain: |rule, builder| ALTERNATE.constrain(&lines::steps_apart(rule, 1), builder),
    says: |_, cells| format!("the parity line makes one of {} and {} odd and the other even", cells[0], cells[1]),
    in_part: InPart::AnyStretch,
    ..Kind::PLAIN
};
