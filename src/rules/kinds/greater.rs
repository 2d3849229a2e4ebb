//! Greater-than signs: the first cell holds the higher digit.

use super::{FileKey, Kind, Place, Point, figures};

pub static GREATER_THAN: Kind = Kind {
    names: &["greater than", "greater", "inequality"],
    family: "greater-than",
    about: "A sign between two cells points at the lower digit.",
    cues: "inequalit | greater | smaller | larger | lower | higher | less | minimum | maximum",
    draw: |rule, _| {
        let step = Point::of(rule.cells[1]) - Point::of(rule.cells[0]);
        figures::on_an_edge(&rule.cells, ">", step.y.atan2(step.x).to_degrees())
    },
    key: FileKey::Undrawn("greaterthan"),
    place: Place::Edge,
    holds: |rule, grid| grid.at(rule.cells[0]) > grid.at(rule.cells[1]),
    constrain: |rule, builder| builder.pair_constraint([rule.cells[0], rule.cells[1]], |a, b| a > b),
    says: |_, cells| format!("the sign makes {} higher than {}", cells[0], cells[1]),
    ..Kind::PLAIN
};
