//! Cages that allow repeats: the digits add up to the sum, and nothing more is asked.

use super::{Drawing, FileKey, Kind, Numbers, Place, Point};

pub static SUM_CAGE: Kind = Kind {
    names: &["sum cage", "cage with repeats", "repeat cage"],
    family: "sum-cage",
    about: "The digits in a cage whose number has a star add up to that number. They may repeat.",
    cues: "cage, sum | cage, total | cage, add",
    draw: |rule, _| vec![Drawing::cage(Point::of_each(&rule.cells), format!("{}*", rule.values[0]))],
    key: FileKey::Undrawn("sumcage"),
    place: Place::Group,
    numbers: Numbers::Required(1),
    prose: "killer cage cages",
    holds: |rule, grid| grid.sum(&rule.cells) == rule.values[0],
    constrain: |rule, builder| builder.sum(rule.cells.iter().map(|&pos| (pos, 1)), rule.values[0] as i32),
    says: |rule, _| format!("the cage at {} must sum to {}", rule.cells[0], rule.values[0]),
    ..Kind::PLAIN
};
