//! The rule of 45: some units have a known sum, so the cages in them give the sum of the cells that stick in or out.

use std::collections::HashSet;

use super::{Area, Sum};
use crate::grid::{Layout, Pos, Shape};
use crate::order::OrderBy;

/// A sum of more cells seldom rules anything out, unless they all differ.
const MOST_CELLS: usize = 6;
/// A longer sum is worth having if its mean digit is this part of the way from the middle digit to the end.
const FAR_FROM_THE_MIDDLE: usize = 2;

#[derive(Clone, Debug)]
pub struct Implied {
    pub area: Area,
    /// The totals of the cages that were counted whole.
    pub cage_totals: Vec<i32>,
    /// Its innies have the weight 1 and its outies -1, unless it has only outies.
    pub sum: Sum,
}

/// How a cage that lies partly in the area is accounted for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CageSide {
    /// By its cells inside.
    Innies,
    /// By its total, less its cells outside.
    Outies,
    /// By whichever of the two has fewer cells.
    Fewer,
}

pub(super) fn find<'a>(layout: &Layout, sums: impl Iterator<Item = &'a Sum>) -> Vec<Implied> {
    let shape = layout.shape();
    let cages = Cages::among(shape, sums);
    if cages.sums.is_empty() {
        return Vec::new();
    }
    let sorted = |mut terms: Vec<(Pos, i32)>| {
        terms.sort_unstable();
        terms
    };
    let mut known: HashSet<_> = cages.sums.iter().map(|cage| sorted(cage.terms().collect())).collect();
    let mut implied = Vec::new();
    for area in Area::all(layout) {
        let overlap = AreaCages::new(layout, &area, &cages);
        for side in [CageSide::Innies, CageSide::Outies, CageSide::Fewer] {
            let all_differ = side == CageSide::Innies && area.0.len() == 1;
            let most_cells = if all_differ { shape.size() - 1 } else { MOST_CELLS };
            if !(1..=most_cells).contains(&overlap.count(side)) {
                continue;
            }
            let (terms, total) = overlap.equation(side);
            let terms = sorted(terms);
            let mirrored: Vec<_> = terms.iter().map(|&(pos, weight)| (pos, -weight)).collect();
            if !known.contains(&mirrored) && known.insert(terms.clone()) {
                implied.push(Implied {
                    area: area.clone(),
                    cage_totals: overlap.cage_totals(side),
                    sum: Sum::new(layout, terms, total),
                });
            }
        }
    }
    implied.order_by(|implied| (implied.sum.cells().len(), implied.area.0.len()));
    implied
}

/// The innies that are too many for [`find`], and yet so near their least or their most that they rule digits out.
/// `None` if an area has no innies, and the wrong total.
pub(super) fn find_long<'a>(layout: &Layout, sums: impl Iterator<Item = &'a Sum>) -> Option<Vec<Implied>> {
    let shape = layout.shape();
    let cages = Cages::among(shape, sums);
    let mut implied = Vec::new();
    for area in if cages.sums.is_empty() { Vec::new() } else { Area::all(layout) } {
        let overlap = AreaCages::new(layout, &area, &cages);
        let count = overlap.count(CageSide::Innies);
        if count == 0 && overlap.equation(CageSide::Innies).1 != 0 {
            return None;
        }
        if area.0.len() == 1 || !(MOST_CELLS + 1..=2 * shape.size()).contains(&count) {
            continue;
        }
        let (terms, total) = overlap.equation(CageSide::Innies);
        // Twice the distance from what so many digits come to on average.
        let from_the_middle = (2 * total - (count * (shape.size() + 1)) as i32).unsigned_abs() as usize;
        if from_the_middle * FAR_FROM_THE_MIDDLE >= count * shape.size() {
            implied.push(Implied {
                area,
                cage_totals: overlap.cage_totals(CageSide::Innies),
                sum: Sum::new(layout, terms, total),
            });
        }
    }
    Some(implied)
}

/// Plain sums that share no cell.
struct Cages<'a> {
    sums: Vec<&'a Sum>,
    /// For each cell, the index of its cage.
    by_cell: Vec<Option<usize>>,
}

impl<'a> Cages<'a> {
    /// Of two sums that overlap, the first is taken.
    fn among(shape: Shape, sums: impl Iterator<Item = &'a Sum>) -> Self {
        let mut cages = Self { sums: Vec::new(), by_cell: vec![None; shape.cell_count()] };
        for sum in sums.filter(|sum| sum.is_plain()) {
            if sum.cells().all(|pos| cages.by_cell[pos.index()].is_none()) {
                for pos in sum.cells() {
                    cages.by_cell[pos.index()] = Some(cages.sums.len());
                }
                cages.sums.push(sum);
            }
        }
        cages
    }
}

/// How a cage that reaches into an area enters its equation.
struct CagePart<'a> {
    cage: &'a Sum,
    /// Whether its total is counted, which leaves its outies. Otherwise its innies are left.
    is_whole: bool,
    cells_left: usize,
}

/// How the cages lie in one area.
struct AreaCages<'a> {
    cages: &'a [&'a Sum],
    /// For each cage, how many of its cells are inside.
    inside: Vec<usize>,
    is_inside: Vec<bool>,
    uncaged: Vec<Pos>,
    total: i32,
}

impl<'a> AreaCages<'a> {
    fn new(layout: &Layout, area: &Area, cages: &'a Cages) -> Self {
        let total = area.total(layout.shape()) as i32;
        let mut overlap = Self {
            cages: &cages.sums,
            inside: vec![0; cages.sums.len()],
            is_inside: vec![false; cages.by_cell.len()],
            uncaged: Vec::new(),
            total,
        };
        for pos in area.cells(layout) {
            overlap.is_inside[pos.index()] = true;
            match cages.by_cell[pos.index()] {
                Some(cage) => overlap.inside[cage] += 1,
                None => overlap.uncaged.push(pos),
            }
        }
        overlap
    }

    fn parts(&self, side: CageSide) -> impl Iterator<Item = CagePart<'a>> {
        let reaching_in = self.cages.iter().zip(&self.inside).filter(|&(_, &inside)| inside > 0);
        reaching_in.map(move |(&cage, &inside)| {
            let outside = cage.cells().len() - inside;
            let is_whole = match side {
                CageSide::Innies => outside == 0,
                CageSide::Outies => true,
                CageSide::Fewer => outside < inside,
            };
            CagePart { cage, is_whole, cells_left: if is_whole { outside } else { inside } }
        })
    }

    /// How many cells the equation has.
    fn count(&self, side: CageSide) -> usize {
        self.uncaged.len() + self.parts(side).map(|part| part.cells_left).sum::<usize>()
    }

    fn cage_totals(&self, side: CageSide) -> Vec<i32> {
        self.parts(side).filter(|part| part.is_whole).map(|part| part.cage.total()).collect()
    }

    /// The weighted cells, and their total.
    fn equation(&self, side: CageSide) -> (Vec<(Pos, i32)>, i32) {
        let mut terms: Vec<_> = self.uncaged.iter().map(|&pos| (pos, 1)).collect();
        let mut total = self.total;
        for CagePart { cage, is_whole, .. } in self.parts(side) {
            if is_whole {
                total -= cage.total();
                let outies = cage.cells().filter(|pos| !self.is_inside[pos.index()]);
                terms.extend(outies.map(|pos| (pos, -1)));
            } else {
                let innies = cage.cells().filter(|pos| self.is_inside[pos.index()]);
                terms.extend(innies.map(|pos| (pos, 1)));
            }
        }
        let has_only_outies = terms.iter().all(|&(_, weight)| weight < 0);
        if has_only_outies {
            return (terms.into_iter().map(|(pos, _)| (pos, 1)).collect(), -total);
        }
        (terms, total)
    }
}
