//! Disjoint groups: cells at the same place in their boxes all differ.

use super::{ConstraintBuilder, FileKey, FullGrid, Kind, Rule};
use crate::grid::{Pos, UnitKind};

pub static DISJOINT_GROUPS: Kind = Kind {
    names: &["disjoint groups"],
    family: "disjoint",
    about: "Cells at the same place in their boxes all differ.",
    cues: "disjoint | same, position, box, no | each, position, box, once",
    key: FileKey::Known("disjointgroups"),
    prose: "disjoint",
    holds,
    constrain,
    ..Kind::PLAIN
};

fn constrain(_: &Rule, builder: &mut ConstraintBuilder) {
    for slot in 0..builder.shape.size() {
        let cells = builder.boxes.iter().filter_map(|cells| cells.get(slot).copied()).collect();
        builder.unit(UnitKind::Group, cells);
    }
}

fn holds(_: &Rule, grid: &FullGrid) -> bool {
    let region = |pos: Pos| grid.regions[pos.index()];
    let slot =
        |pos: Pos| grid.shape.positions().take(pos.index()).filter(|&earlier| region(earlier) == region(pos)).count();
    let group =
        |number| grid.shape.positions().filter(|&pos| region(pos) > 0 && slot(pos) == number).collect::<Vec<_>>();
    (0..grid.shape.size()).all(|number| grid.all_differ(&group(number)))
}
