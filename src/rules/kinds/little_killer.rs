//! Little killers: the digits on a diagonal add up to the clue that points along it.

use super::{FileKey, Kind, Numbers, Place, figures};

pub static LITTLE_KILLER: Kind = Kind {
    names: &["little killer"],
    family: "little-killer",
    about: "A number outside with a small arrow is the sum of the diagonal that it points along. Digits may repeat there.",
    cues: "little killer | diagonal, sum | diagonal, total | diagonal, add",
    draw: |rule, shape| figures::outside_clue(Place::Diagonal, &rule.cells, &rule.values[0].to_string(), shape),
    key: FileKey::Known("littlekillersum"),
    place: Place::Diagonal,
    numbers: Numbers::Required(1),
    prose: "killer diagonal diagonals arrow arrows",
    holds: |rule, grid| grid.sum(&rule.cells) == rule.values[0],
    constrain: |rule, builder| builder.sum(rule.cells.iter().map(|&pos| (pos, 1)), rule.values[0] as i32),
    says: |rule, _| {
        format!(
            "the diagonal from {} to {} must sum to {}",
            rule.cells[0],
            rule.cells[rule.cells.len() - 1],
            rule.values[0]
        )
    },
    ..Kind::PLAIN
};
