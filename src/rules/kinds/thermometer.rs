//! Thermometers: the digits rise from the bulb, which is the first cell.

use super::{ConstraintBuilder, FileKey, InPart, Kind, Place, Rule, figures};

pub static THERMOMETER: Kind = Kind {
    names: &["thermometer", "thermo"],
    family: "thermo",
    about: "The digits on a thermometer rise from its bulb.",
    cues: "thermo, !slow, !stay, !not decrease | bulb, increas, !slow, !stay",
    draw: |rule, _| figures::thermometer(&rule.cells, ""),
    key: FileKey::Known("thermometer"),
    place: Place::Path,
    all_differ: true,
    prose: "thermo thermometer thermometers",
    holds: |rule, grid| grid.along(&rule.cells).is_sorted_by(|a, b| a < b),
    constrain,
    says: |rule, cells| {
        format!("the thermometer of {} cells must rise from {} to {}", rule.cells.len(), cells[0], cells[1])
    },
    in_part: InPart::FromTheStart,
    ..Kind::PLAIN
};

/// Each cell leaves room for those before and after it.
fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let size = builder.shape.size();
    builder.apart(rule.cells.clone(), "are on one thermometer");
    for (below, pair) in rule.cells.windows(2).enumerate() {
        let above = rule.cells.len() - below - 2;
        builder.pair_constraint([pair[0], pair[1]], |a, b| below < a && a < b && b + above <= size);
    }
}
