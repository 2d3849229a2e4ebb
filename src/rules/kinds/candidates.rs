//! Given candidates: the only digits that a cell may hold.

use super::{Drawing, FileKey, Kind, Numbers, Place, Point, Rule};
use crate::grid::Digit;
use crate::prose::list_with;

pub static CANDIDATES: Kind = Kind {
    names: &["candidates", "only"],
    family: "pencilmark",
    about: "A cell with given candidates holds one of those digits.",
    draw: |rule, _| vec![at_the_foot(rule)],
    key: FileKey::InCells("givenPencilMarks"),
    place: Place::Cell,
    numbers: Numbers::List,
    holds: |rule, grid| rule.values.contains(&grid.at(rule.cells[0])),
    constrain: |rule, builder| builder.limit(rule.cells[0], |digit| rule.values.contains(&digit)),
    says: |rule, cells| format!("{} must be {}", cells[0], list_with("or", &rule.values)),
    ..Kind::PLAIN
};

/// The digits stand at the foot of the cell, and shrink to fit it.
fn at_the_foot(rule: &Rule) -> Drawing {
    const BELOW_THE_CENTRE: Point = Point::new(0.0, 0.37);
    const LARGEST: f32 = 0.2;
    const SIZE_IN_ALL: f32 = 1.35;
    let text: String =
        rule.values.iter().filter_map(|&value| Digit::new(value)).map(|digit| digit.to_string()).collect();
    let size = LARGEST.min(SIZE_IN_ALL / text.len() as f32);
    Drawing::text(Point::of(rule.cells[0]) + BELOW_THE_CENTRE, text, size)
}
