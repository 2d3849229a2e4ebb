//! Clones: two groups of cells hold the same digits in the same order.

use super::{Drawing, FileKey, Kind, Place, Point, Rgba};
use crate::grid::Pos;

pub static CLONE: Kind = Kind {
    names: &["clone", "clones"],
    family: "clone",
    about: "Two shaded clones with the same letter hold the same digits in the same places.",
    cues: "clone | same digits, same position | identical, position",
    draw: |rule, _| [rule.parts().0, rule.parts().1].into_iter().flat_map(|half| draw(half, rule.cells[0])).collect(),
    key: FileKey::Known("clone"),
    place: Place::Twins,
    prose: "clone clones cage cages",
    holds: |rule, grid| grid.along(rule.parts().0) == grid.along(rule.parts().1),
    constrain: |rule, builder| {
        for (&own, &twin) in rule.parts().0.iter().zip(rule.parts().1) {
            builder.pair_constraint([own, twin], |a, b| a == b);
        }
    },
    says: |_, cells| format!("the clone makes {} and {} equal", cells[0], cells[1]),
    ..Kind::PLAIN
};

/// Both halves are lettered after the rule's first cell, so that two pairs are seldom lettered alike.
fn draw(half: &[Pos], first: Pos) -> Vec<Drawing> {
    let letter = ('a'..='z').cycle().nth(first.index()).unwrap_or('a');
    let outline = Drawing::cage(Point::of_each(half), format!("={letter}"));
    half.iter().map(|&pos| Drawing::shading(pos, Rgba::hex(0xfff0b8))).chain([outline]).collect()
}
