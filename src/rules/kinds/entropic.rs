//! Entropic and modular lines: the digits fall into three classes, and any three cells in a row have one of each.

use super::{FileKey, InPart, Kind, Place, Rule, figures, lines};
use crate::grid::Pos;

pub static ENTROPIC: Kind = Kind {
    names: &["entropic line", "entropic", "entropy"],
    family: "entropic",
    about: "Any three cells in a row on an entropic line (marked E) hold a low, a middle and a high digit.",
    cues: "entrop | low, high, line, three",
    draw: |rule, _| figures::line(&rule.cells, 0xffccaa, "E"),
    key: FileKey::Undrawn("entropicline"),
    place: Place::Path,
    prose: "entropic entropy",
    holds: |rule, grid| {
        let class = |pos| class_of(rule, grid.at(pos), grid.shape.size());
        [1, 2].into_iter().flat_map(|steps| lines::steps_apart(rule, steps)).all(|[a, b]| class(a) != class(b))
    },
    constrain: |rule, builder| {
        let size = builder.shape.size();
        for pair in [1, 2].into_iter().flat_map(|steps| lines::steps_apart(rule, steps)) {
            builder.pair_constraint(pair, |a, b| class_of(rule, a, size) != class_of(rule, b, size));
        }
        // This follows, but the search would be slow to see it.
        for pair in lines::steps_apart(rule, 3).into_iter().filter(|_| lines::is_unbranched(rule)) {
            builder.pair_constraint(pair, |a, b| class_of(rule, a, size) == class_of(rule, b, size));
        }
    },
    says: |rule, cells| {
        says(rule, cells, ["both low, both middle or both high", "not both low, both middle or both high"])
    },
    in_part: InPart::AnyStretch,
    ..Kind::PLAIN
};

pub static MODULAR: Kind = Kind {
    names: &["modular line", "modular"],
    family: "modular",
    about: "Any three cells in a row on a modular line (marked M) leave three different remainders when divided by 3.",
    cues: "modul | line, 147 | line, 1 4 7",
    draw: |rule, _| figures::line(&rule.cells, 0x80d8cc, "M"),
    key: FileKey::Undrawn("modularline"),
    prose: "",
    says: |rule, cells| says(rule, cells, ["leave the same remainder by 3", "differ in their remainders by 3"]),
    ..ENTROPIC
};

/// Where the digits do not divide by three, the middle class has the odd size.
fn class_of(rule: &Rule, digit: usize, size: usize) -> usize {
    let outer_size = (size + 1) / 3;
    if rule.kind == &MODULAR {
        digit % 3
    } else {
        usize::from(digit > outer_size) + usize::from(digit > size - outer_size)
    }
}

fn says(rule: &Rule, cells: &[Pos], [alike, unlike]: [&str; 2]) -> String {
    let are_near = [1, 2]
        .into_iter()
        .any(|steps| lines::steps_apart(rule, steps).iter().any(|pair| pair.iter().all(|pos| cells.contains(pos))));
    format!("the {} makes {} and {} {}", rule.name(), cells[0], cells[1], if are_near { unlike } else { alike })
}
