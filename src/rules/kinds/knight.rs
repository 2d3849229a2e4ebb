//! Anti-knight: cells a knight's move apart differ.

use super::{ConstraintBuilder, FileKey, Kind, Rule};

pub static ANTI_KNIGHT: Kind = Kind {
    names: &["anti-knight"],
    family: "anti-knight",
    about: "Cells a knight's move apart differ.",
    cues: "knight, same, no | knight, repeat, no | knight, differ | knight, identical, no | knight, itself, no \
        | knight, equal, no | anti knight | antiknight",
    key: FileKey::Known("antiknight"),
    prose: "knight antiknight",
    holds: |_, grid| grid.pairs([1, 2], &[]).iter().all(|[a, b]| a != b),
    constrain,
    ..Kind::PLAIN
};

fn constrain(_: &Rule, builder: &mut ConstraintBuilder) {
    for pair in builder.pairs(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
        builder.apart(pair.to_vec(), "are a knight's move apart");
    }
}
