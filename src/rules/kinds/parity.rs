//! Odd and even cells.

use super::{FileKey, Kind, Place, Point, Rectangle, Rgba};

const SIDE: f32 = 0.7;

pub static ODD: Kind = Kind {
    names: &["odd"],
    family: "odd-even",
    about: "A cell marked with a grey circle holds an odd digit.",
    cues: "odd",
    draw: |rule, _| vec![Rectangle::disc(Point::of(rule.cells[0]), SIDE).filled(Rgba::LIGHT_GREY)],
    key: FileKey::Known("odd"),
    place: Place::Cell,
    holds: |rule, grid| grid.at(rule.cells[0]) % 2 == 1,
    constrain: |rule, builder| builder.limit(rule.cells[0], |digit| digit % 2 == 1),
    says: |rule, cells| format!("{} must be {}", cells[0], rule.name()),
    ..Kind::PLAIN
};

pub static EVEN: Kind = Kind {
    names: &["even"],
    about: "A cell marked with a grey square holds an even digit.",
    cues: "even",
    draw: |rule, _| vec![Rectangle::square(Point::of(rule.cells[0]), SIDE).filled(Rgba::LIGHT_GREY)],
    key: FileKey::Known("even"),
    holds: |rule, grid| grid.at(rule.cells[0]) % 2 == 0,
    constrain: |rule, builder| builder.limit(rule.cells[0], |digit| digit % 2 == 0),
    ..ODD
};
