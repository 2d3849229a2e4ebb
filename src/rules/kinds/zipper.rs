//! Zipper lines: cells equally far from the middle have one sum, which a middle cell holds.

use super::{FileKey, Kind, Place, Rule, figures, lines};
use crate::grid::Pos;

pub static ZIPPER: Kind = Kind {
    names: &["zipper", "zipper line"],
    family: "zipper",
    about: "On a zipper line (marked Z), any two cells equally far from the middle have the same sum. A middle cell holds it.",
    cues: "zipper | distance, cent, sum",
    draw: |rule, _| figures::line(&rule.cells, 0xc4b4f4, "Z"),
    key: FileKey::Undrawn("zipperline"),
    place: Place::Path,
    prose: "zipper",
    holds: |rule, grid| groups(rule).is_sorted_by(|a, b| grid.sum(a) == grid.sum(b)),
    constrain: |rule, builder| builder.equal_sums(&groups(rule)),
    says: |rule, _| format!("each pair round the middle of the zipper at {} must have the same sum", rule.cells[0]),
    ..Kind::PLAIN
};

fn groups(rule: &Rule) -> Vec<Vec<Pos>> {
    let middle = (rule.cells.len() % 2 == 1).then(|| vec![rule.cells[rule.cells.len() / 2]]);
    middle.into_iter().chain(lines::mirrored_pairs(rule).map(Vec::from)).collect()
}
