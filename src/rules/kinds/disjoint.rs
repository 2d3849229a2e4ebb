//! Disjoint groups: cells at the same place in their boxes all differ.

use super::{ConstraintBuilder, Kind, Rule, RuleSyntax, draws_nothing, says_nothing};
use crate::grid::UnitKind;

pub static DISJOINT_GROUPS: Kind = Kind {
    names: &["disjoint groups"],
    family: "disjoint",
    about: "Cells at the same place in their boxes all differ.",
    draw: draws_nothing,
    key: "disjointgroups",
    syntax: RuleSyntax::Switch,
    prose: "disjoint",
    constrain,
    says: says_nothing,
};

fn constrain(_: &Rule, builder: &mut ConstraintBuilder) {
    for slot in 0..builder.shape.size() {
        let cells = builder.boxes.iter().filter_map(|cells| cells.get(slot).copied()).collect();
        builder.unit(UnitKind::Group, cells);
    }
}
