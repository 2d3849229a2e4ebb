//! Region sum lines: the walls cut a line into stretches that all have one sum.

use super::{FileKey, Kind, Place, Rule, figures};
use crate::grid::Pos;

pub static REGION_SUM: Kind = Kind {
    names: &["region sum", "region sum line"],
    family: "region-sum",
    about: "The walls of the boxes cut a region sum line (marked =) into stretches that all have the same sum.",
    cues: "region sum | equal sum | box, same, sum | box, same, total | region, same, sum | segment, same \
        | section, same, sum | box, equal, sum",
    draw: |rule, _| figures::line(&rule.cells, 0x88ccff, "="),
    key: FileKey::Undrawn("regionsumline regionsum"),
    place: Place::Path,
    holds: |rule, grid| {
        stretches(rule, |pos| grid.regions[pos.index()]).is_sorted_by(|a, b| grid.sum(a) == grid.sum(b))
    },
    constrain: |rule, builder| {
        let stretches = stretches(rule, |pos| {
            builder.boxes.iter().position(|cells| cells.contains(&pos)).map_or(0, |index| index + 1)
        });
        builder.equal_sums(&stretches);
    },
    says: |rule, _| format!("the region sum line at {} must have the same sum in each box", rule.cells[0]),
    ..Kind::PLAIN
};

/// A cell in no region, which has the number 0, is passed over. One that a branch comes back to counts once.
fn stretches(rule: &Rule, region_of: impl Fn(Pos) -> usize) -> Vec<Vec<Pos>> {
    let cells: Vec<Pos> = rule.cells.iter().copied().filter(|&pos| region_of(pos) > 0).collect();
    let mut stretches: Vec<Vec<Pos>> = Vec::new();
    for run in cells.chunk_by(|&a, &b| region_of(a) == region_of(b)) {
        let mut stretch = run.to_vec();
        stretch.extend(stretches.extract_if(.., |earlier| earlier.iter().any(|pos| run.contains(pos))).flatten());
        stretch.sort_unstable();
        stretch.dedup();
        stretches.push(stretch);
    }
    stretches
}
