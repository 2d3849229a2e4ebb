//! Anti-king: cells that touch at a corner differ.

use super::{ConstraintBuilder, FileKey, Kind, Rule};

pub static ANTI_KING: Kind = Kind {
    names: &["anti-king"],
    family: "anti-king",
    about: "Cells that touch at a corner differ.",
    cues: "king, same, no | king, repeat, no | king, differ | king, identical, no | king, itself, no | anti king | antiking \
        | diagonally adjacent, same, no | diagonally adjacent, differ | touch, diagonal, same, no | touch, diagonal, identical, no",
    key: FileKey::Known("antiking"),
    prose: "antiking diagonal",
    holds: |_, grid| grid.pairs([1, 1], &[]).iter().all(|[a, b]| a != b),
    constrain,
    ..Kind::PLAIN
};

fn constrain(_: &Rule, builder: &mut ConstraintBuilder) {
    for pair in builder.pairs(&[(1, -1), (1, 1)]) {
        builder.apart(pair.to_vec(), "are a king's move apart");
    }
}
