//! Palindromes: a line reads the same from both ends.

use super::{FileKey, Kind, Place, figures, lines};

pub static PALINDROME: Kind = Kind {
    names: &["palindrome", "palindrome line"],
    family: "palindrome",
    about: "A palindrome line (marked P) reads the same from both ends.",
    cues: "palindrom | read, same | same, forward, backward",
    draw: |rule, _| figures::line(&rule.cells, 0xc7c7c7, "P"),
    key: FileKey::Known("palindrome"),
    place: Place::Path,
    prose: "palindrome",
    holds: |rule, grid| grid.along(&rule.cells).iter().eq(grid.along(&rule.cells).iter().rev()),
    constrain: |rule, builder| {
        for pair in lines::mirrored_pairs(rule) {
            builder.pair_constraint(pair, |a, b| a == b);
        }
    },
    says: |_, cells| format!("the palindrome makes {} and {} equal", cells[0], cells[1]),
    ..Kind::PLAIN
};
