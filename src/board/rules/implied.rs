//! The rule of 45: some units have a known sum, so the cages in them give the sum of the cells that stick in or out.

use std::collections::HashSet;

use super::{Area, Sum};
use crate::board::{Layout, Pos};

/// A sum of more cells seldom rules anything out, unless they all differ.
const MOST_CELLS: usize = 6;

#[derive(Clone, Debug)]
pub struct Implied {
    pub area: Area,
    /// Its innies have the weight 1 and its outies -1, unless it has only outies.
    pub sum: Sum,
}

/// How a cage that lies partly in the area is accounted for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Innies,
    Outies,
    Fewer,
}

pub(super) fn find<'a>(layout: &Layout, sums: impl Iterator<Item = &'a Sum>) -> Vec<Implied> {
    let shape = layout.shape();
    let mut cages: Vec<&Sum> = Vec::new();
    let mut cage_of = vec![None; shape.cell_count()];
    for sum in sums.filter(|sum| sum.is_plain()) {
        if sum.cells().all(|pos| cage_of[pos.index()].is_none()) {
            sum.cells().for_each(|pos| cage_of[pos.index()] = Some(cages.len()));
            cages.push(sum);
        }
    }
    if cages.is_empty() {
        return Vec::new();
    }
    let sorted = |mut terms: Vec<(Pos, i32)>| {
        terms.sort_unstable();
        terms
    };
    let mut known: HashSet<_> = cages.iter().map(|cage| sorted(cage.terms().collect())).collect();
    let mut implied = Vec::new();
    for area in Area::all(layout) {
        let overlap = Overlap::new(layout, &area, &cages, &cage_of);
        let most = if area.0.len() == 1 { shape.size() - 1 } else { MOST_CELLS };
        for side in [Side::Innies, Side::Outies, Side::Fewer] {
            if !(1..=if side == Side::Innies { most } else { MOST_CELLS }).contains(&overlap.count(side)) {
                continue;
            }
            let (terms, total) = overlap.equation(side);
            let terms = sorted(terms);
            let mirrored = Vec::from_iter(terms.iter().map(|&(pos, weight)| (pos, -weight)));
            if !known.contains(&mirrored) && known.insert(terms.clone()) {
                implied.push(Implied { area: area.clone(), sum: Sum::new(layout, terms, total) });
            }
        }
    }
    implied.sort_by_key(|implied| (implied.sum.cells().len(), implied.area.0.len()));
    implied
}

/// How the cages lie in one area.
struct Overlap<'a> {
    cages: &'a [&'a Sum],
    /// For each cage, how many of its cells are inside.
    inside: Vec<usize>,
    is_inside: Vec<bool>,
    uncaged: Vec<Pos>,
    total: i32,
}

impl<'a> Overlap<'a> {
    fn new(layout: &Layout, area: &Area, cages: &'a [&'a Sum], cage_of: &[Option<usize>]) -> Self {
        let total = area.total(layout.shape()) as i32;
        let mut overlap = Self {
            cages,
            inside: vec![0; cages.len()],
            is_inside: vec![false; cage_of.len()],
            uncaged: Vec::new(),
            total,
        };
        for pos in area.cells(layout) {
            overlap.is_inside[pos.index()] = true;
            match cage_of[pos.index()] {
                Some(cage) => overlap.inside[cage] += 1,
                None => overlap.uncaged.push(pos),
            }
        }
        overlap
    }

    /// Each cage that reaches into the area, whether it is counted whole, and how many cells that leaves in the sum.
    fn parts(&self, side: Side) -> impl Iterator<Item = (&Sum, bool, usize)> {
        self.cages.iter().zip(&self.inside).filter(|&(_, &inside)| inside > 0).map(move |(&cage, &inside)| {
            let outside = cage.cells().len() - inside;
            let is_whole = outside == 0 || side == Side::Outies || (side == Side::Fewer && outside < inside);
            (cage, is_whole, if is_whole { outside } else { inside })
        })
    }

    fn count(&self, side: Side) -> usize {
        self.uncaged.len() + self.parts(side).map(|(.., cells)| cells).sum::<usize>()
    }

    fn equation(&self, side: Side) -> (Vec<(Pos, i32)>, i32) {
        let mut terms = Vec::from_iter(self.uncaged.iter().map(|&pos| (pos, 1)));
        let mut total = self.total;
        for (cage, is_whole, _) in self.parts(side) {
            total -= if is_whole { cage.total() } else { 0 };
            let left = cage.cells().filter(|pos| self.is_inside[pos.index()] != is_whole);
            terms.extend(left.map(|pos| (pos, if is_whole { -1 } else { 1 })));
        }
        if terms.iter().all(|term| term.1 < 0) {
            return (terms.into_iter().map(|(pos, _)| (pos, 1)).collect(), -total);
        }
        (terms, total)
    }
}
