//! The law of leftovers: two sets of equally many units hold the same digits, and so do the cells that they do not share.

use super::Area;
use crate::grid::{Layout, Pos, Unit, UnitKind};
use crate::order::OrderBy;

/// More cells than this on a side hold nearly every digit between them.
const MOST_CELLS: usize = 7;

#[derive(Clone, Debug)]
pub struct Leftovers {
    pub areas: [Area; 2],
    /// Those of each area that are not in the other.
    pub cells: [Vec<Pos>; 2],
}

impl Leftovers {
    fn new(layout: &Layout, areas: [Area; 2]) -> Self {
        let only_in = |own: &Area, other: &Area| own.cells(layout).filter(|&pos| !other.has(layout, pos)).collect();
        Self { cells: [only_in(&areas[0], &areas[1]), only_in(&areas[1], &areas[0])], areas }
    }

    /// Of every two units that share several cells. People know these as locked candidates.
    pub fn of_crossings(layout: &Layout) -> Vec<Self> {
        let mut found = Vec::new();
        for unit in layout.units() {
            for (other, shared) in overlaps(layout, layout.cells_in(unit).iter().copied()) {
                if other > unit && shared > 1 {
                    found.push(Self::new(layout, [Area(vec![unit]), Area(vec![other])]));
                }
            }
        }
        found
    }

    /// Of a jigsaw's runs of lines, each against the regions that cover most of it. The smallest come first.
    pub fn of_regions(layout: &Layout) -> Vec<Self> {
        let mut found: Vec<Self> = Vec::new();
        if !layout.is_a_jigsaw() {
            return found;
        }
        for lines in Area::runs_of_lines(layout.shape()) {
            let overlaps = overlaps(layout, lines.cells(layout));
            let mut regions: Vec<_> = overlaps.filter(|(unit, _)| unit.kind() == UnitKind::Region).collect();
            regions.order_by(|&(_, shared)| std::cmp::Reverse(shared));
            let Some(regions) = regions.get_mut(..lines.0.len()) else { continue };
            regions.sort_unstable();
            let shared: usize = regions.iter().map(|(_, shared)| shared).sum();
            let left_over = regions.len() * layout.shape().size() - shared;
            if (1..=MOST_CELLS).contains(&left_over) {
                let regions = Area(regions.iter().map(|(unit, _)| *unit).collect());
                found.push(Self::new(layout, [lines, regions]));
            }
        }
        found.order_by(|leftovers| leftovers.cells[0].len());
        found
    }
}

/// Each unit that has some of the cells, and how many.
fn overlaps(layout: &Layout, cells: impl Iterator<Item = Pos>) -> impl Iterator<Item = (Unit, usize)> {
    let mut counts = vec![0; layout.units().len()];
    for membership in cells.flat_map(|pos| layout.memberships(pos)) {
        counts[usize::from(membership.unit_index)] += 1;
    }
    layout.units().zip(counts).filter(|&(_, count)| count > 0)
}
