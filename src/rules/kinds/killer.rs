//! Killer cages: no digit repeats in a cage, and they add up to its sum if it has one.

use super::{ConstraintBuilder, Drawing, FileKey, InPart, Kind, Numbers, Place, Point, Rule};
use crate::prose::list;

pub const CUES: &str = "cage, sum | cage, total | cage, add | killer | cage, repeat, no | cage, differ, digits";

pub static CAGE: Kind = Kind {
    names: &["cage", "killer", "killer cage"],
    family: "killer",
    about: "The digits in a dashed cage add up to the number at its top left, and none of them repeats.",
    about_these: |cages, _, _| match cages.iter().filter(|cage| cage.values.is_empty()).count() {
        0 => None,
        count if count == cages.len() => Some("No digit repeats in a cage.".into()),
        _ => Some("No digit repeats in a cage. In one with a number at its top left, they add up to that.".into()),
    },
    cues: CUES,
    draw: |rule, _| vec![Drawing::cage(Point::of_each(&rule.cells), list(&rule.values))],
    key: FileKey::Known("killercage"),
    place: Place::Group,
    numbers: Numbers::Optional,
    all_differ: true,
    prose: "killer cage cages",
    holds: |rule, grid| grid.all_differ(&rule.cells) && rule.values.iter().all(|&total| total == grid.sum(&rule.cells)),
    constrain,
    says: |rule, _| format!("the cage at {} must sum to {}", rule.cells[0], list(&rule.values)),
    in_part: InPart::Cage,
    ..Kind::PLAIN
};

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    builder.apart(rule.cells.clone(), "are in one cage");
    if let Some(&total) = rule.values.first() {
        builder.sum(rule.cells.iter().map(|&pos| (pos, 1)), total as i32);
    }
}
