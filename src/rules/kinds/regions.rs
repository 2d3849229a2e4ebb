//! Jigsaw: regions of any shape take the place of the boxes.

use super::{ConstraintBuilder, FileKey, Kind, Place, Rule};
use crate::grid::{Pos, Shape};

pub static REGIONS: Kind = Kind {
    names: &["regions", "jigsaw"],
    family: "jigsaw",
    about: "No digit repeats within the thick walls of a region.",
    key: FileKey::InCells("region"),
    place: Place::Map,
    prose: "jigsaw irregular",
    holds: |rule, grid| cells_of(grid.shape, &rule.values).iter().all(|cells| grid.all_differ(cells)),
    constrain,
    ..Kind::PLAIN
};

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    builder.replace_boxes(cells_of(builder.shape, &rule.values));
}

fn cells_of(shape: Shape, labels: &[usize]) -> Vec<Vec<Pos>> {
    let count = labels.iter().copied().max().unwrap_or(0);
    (1..=count).map(|label| shape.positions().filter(|pos| labels[pos.index()] == label).collect()).collect()
}

/// From each cell's label in reading order. A cell with none is in no region.
pub fn from_labels<T: PartialEq>(shape: Shape, labels: &[Option<T>]) -> Result<Rule, String> {
    if labels.len() != shape.cell_count() {
        return Err(format!("this map has {} cells, and a {shape} has {}", labels.len(), shape.cell_count()));
    }
    let mut met = Vec::new();
    // The regions are numbered from 1, as they are met.
    let mut number = |label| {
        if let Some(index) = met.iter().position(|known| *known == label) {
            return index + 1;
        }
        met.push(label);
        met.len()
    };
    let numbers: Vec<_> = labels.iter().map(|label| label.as_ref().map_or(0, &mut number)).collect();
    let regions = cells_of(shape, &numbers);
    if let Some(cells) = regions.iter().find(|cells| cells.len() > shape.size()) {
        let size = shape.size();
        return Err(format!("the region at {} has {} cells, and a {shape} has {size} digits", cells[0], cells.len()));
    }
    if regions.len() > MOST_REGIONS {
        return Err(format!("this map has {} regions", regions.len()));
    }
    Ok(REGIONS.on(Vec::new(), numbers))
}

/// No cell is in a box or a region.
pub fn none(shape: Shape) -> Rule {
    REGIONS.on(Vec::new(), vec![0; shape.cell_count()])
}

/// Drops regions that are just the boxes, and says so where a shape has no boxes.
pub(in crate::rules) fn settle(shape: Shape, rules: &mut Vec<Rule>) {
    let is_a_map = |rule: &Rule| rule.kind == &REGIONS;
    if shape.has_boxes() {
        rules.retain(|rule| !is_a_map(rule) || cells_of(shape, &rule.values) != shape.boxes());
    } else if !rules.iter().any(is_a_map) {
        rules.push(none(shape));
    }
}

/// For the regions of a map, in order.
pub const LABELS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

pub(super) const MOST_REGIONS: usize = LABELS.len();
