//! Extra regions, in which no digit repeats. Windoku has them between the boxes.

use super::{Drawing, FileKey, Kind, Place, Rgba, Rule, shorthand};
use crate::grid::{Shape, UnitKind};

pub static EXTRA_REGION: Kind = Kind {
    names: &["extra region", "window"],
    family: "windoku",
    about: "No digit repeats in a shaded region.",
    cues: "windoku | extra region | 1 9, !row | 1 to 9, !row | region, repeat | shaded, repeat | region, each, digit",
    draw: |rule, _| rule.cells.iter().map(|&pos| Drawing::shading(pos, Rgba::PALE_GREY)).collect(),
    key: FileKey::Known("extraregion"),
    place: Place::Group,
    all_differ: true,
    prose: "windoku hyper hypersudoku",
    holds: |rule, grid| grid.all_differ(&rule.cells),
    constrain: |rule, builder| builder.unit(UnitKind::ExtraRegion, rule.cells.clone()),
    ..Kind::PLAIN
};

pub static WINDOKU: Kind = shorthand(&["windoku", "hyper sudoku"], windows);

/// Boxes that stand one cell from the edge and from each other.
pub fn windows(shape: Shape) -> Option<Vec<Rule>> {
    let side = shape.box_width();
    if shape.box_height() != side {
        return None;
    }
    let starts = || (1..shape.size() - side).step_by(side + 1);
    let window = |top: usize, left: usize| {
        let cells = (0..shape.size()).filter_map(|slot| shape.pos(top + slot / side, left + slot % side));
        EXTRA_REGION.on(cells.collect(), Vec::new())
    };
    Some(starts().flat_map(|top| starts().map(move |left| window(top, left))).collect())
}
