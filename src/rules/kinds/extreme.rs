//! Minimum and maximum cells: lower, or higher, than each neighbour that does not have the same mark.

use super::{FileKey, Kind, Place, Rgba, Rule, figures};

pub static MINIMUM: Kind = Kind {
    names: &["minimum", "min"],
    family: "min-max",
    about: "A minimum cell is lower than each cell beside it, unless that is a minimum too.",
    cues: "minimum, cell | smaller, adjacent | lower, adjacent | less, adjacent | smaller, neighbo | lower, neighbo",
    draw: |rule, _| figures::labelled_cell(rule.cells[0], Rgba::PALE_GREY, &rule.name()[..3]).into(),
    key: FileKey::Known("minimum"),
    place: Place::Cell,
    prose: "arrow arrows",
    holds: |rule, grid| {
        let is_marked = |pos| grid.rules.iter().any(|other| other.kind == rule.kind && other.cells == [pos]);
        grid.shape
            .neighbours(rule.cells[0])
            .all(|next| is_marked(next) || is_beyond(rule, grid.at(rule.cells[0]), grid.at(next)))
    },
    constrain: |rule, builder| {
        for next in builder.shape.neighbours(rule.cells[0]) {
            if !builder.marks.iter().any(|mark| mark.name == rule.name() && mark.cells == [next]) {
                builder.pair_constraint([rule.cells[0], next], |own, other| is_beyond(rule, own, other));
            }
        }
    },
    says: |_, cells| format!("the minimum makes {} lower than {}", cells[0], cells[1]),
    ..Kind::PLAIN
};

pub static MAXIMUM: Kind = Kind {
    names: &["maximum", "max"],
    about: "A maximum cell is higher than each cell beside it, unless that is a maximum too.",
    cues: "maximum, cell | fortress | greater, adjacent | larger, adjacent | higher, adjacent | greater, neighbo \
        | larger, neighbo | higher, neighbo",
    key: FileKey::Known("maximum"),
    says: |_, cells| format!("the maximum makes {} higher than {}", cells[0], cells[1]),
    ..MINIMUM
};

fn is_beyond(rule: &Rule, own: usize, other: usize) -> bool {
    if rule.kind == &MAXIMUM { own > other } else { own < other }
}
