//! Extra regions, in which no digit repeats. Windoku has them between the boxes.

use super::{Drawing, Kind, Rgba, Rule, RuleSyntax, says_nothing, shorthand};
use crate::grid::{Shape, UnitKind};

pub static EXTRA_REGION: Kind = Kind {
    names: &["extra region", "window"],
    family: "windoku",
    about: "No digit repeats in an extra region, which is shaded or outlined.",
    draw: |rule, _| rule.cells.iter().map(|&pos| Drawing::shading(pos, Rgba::PALE_GREY)).collect(),
    key: "extraregion",
    syntax: RuleSyntax::Group,
    prose: "windoku hyper hypersudoku",
    constrain: |rule, builder| builder.unit(UnitKind::ExtraRegion, rule.cells.clone()),
    says: says_nothing,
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
