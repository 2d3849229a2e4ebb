//! Nabner lines: no two digits anywhere on the line are equal or consecutive.

use super::{FileKey, InPart, Kind, Place, figures, lines};
use crate::rules::constraints::pairs_among;

pub static NABNER: Kind = Kind {
    names: &["nabner", "nabner line"],
    family: "nabner",
    about: "No two digits anywhere on a nabner line (marked N) are equal or consecutive.",
    cues: "nabner | line, no two, consecutive",
    draw: |rule, _| figures::line(&rule.cells, 0xf0d860, "N"),
    key: FileKey::Undrawn("nabner"),
    place: Place::Path,
    prose: "consecutive",
    holds: |rule, grid| {
        let mut digits = grid.along(&lines::distinct_cells(rule));
        digits.sort_unstable();
        digits.is_sorted_by(|a, b| a + 1 < *b)
    },
    constrain: |rule, builder| {
        let mut cells = lines::distinct_cells(rule);
        // With more cells than digits it cannot be kept, and those are enough to show that.
        cells.truncate(builder.shape.size() + 1);
        for pair in pairs_among(&cells) {
            builder.pair_constraint(pair, |a, b| a.abs_diff(b) > 1);
        }
        builder.apart(cells, "are on one nabner");
    },
    says: |_, cells| format!("the nabner makes {} and {} differ by at least 2", cells[0], cells[1]),
    in_part: InPart::AnyStretch,
    ..Kind::PLAIN
};
