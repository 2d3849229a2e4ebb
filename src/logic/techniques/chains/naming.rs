//! The technique that a chain's shape is known as, and its rating.

use super::LinkKinds;
use super::graph::{Graph, Link, LinkPlace};
use crate::grid::UnitKind;
use crate::logic::Technique::*;
use crate::logic::technique::Difficulty;

impl Graph<'_> {
    pub(super) fn name(&self, chain: &[Link], links: LinkKinds) -> Difficulty {
        let strong_links = || chain.iter().step_by(2).map(|link| link.through);
        // For each strong link, the kind of unit that it lies in, if it lies in one.
        let kinds: Vec<Option<UnitKind>> = strong_links().map(unit_kind).collect();
        let extra_cells: usize = strong_links().map(|through| self.extra_cells(through)).sum();
        let bulk = u8::try_from(extra_cells).unwrap_or(u8::MAX);
        let has_groups = chain.iter().any(|link| !self.singles.contains(link.to));
        let has_box = kinds.iter().flatten().any(|kind| !matches!(kind, UnitKind::Row | UnitKind::Column));
        let is_bent = kinds.iter().any(|kind| *kind != kinds[0]);
        let awkwardness = u8::from(has_groups) + u8::from(has_box) + u8::from(is_bent);
        let digit = |index: usize| self.nodes[chain[index].to].digit;
        let is_a_w_wing = matches!(kinds[..], [None, Some(_), None]) && digit(0) == digit(chain.len() - 1);
        let length = chain.len();
        match (links, kinds.len()) {
            (LinkKinds::OneDigit, 1 | 2) if has_box && has_groups => EmptyRectangle.plus(0),
            (LinkKinds::OneDigit, 1 | 2) if has_box => TurbotFish.plus(0),
            (LinkKinds::OneDigit, 1 | 2) if is_bent => Kite.plus(if has_groups { 2 } else { 0 }),
            (LinkKinds::OneDigit, 1 | 2) => Skyscraper.plus(if has_groups { 3 } else { 0 }),
            (LinkKinds::OneDigit, 3) => XChain.plus(awkwardness),
            (LinkKinds::OneDigit, 4) => XChain.plus(4 + awkwardness),
            (LinkKinds::OneDigit, _) => XChain.plus(12).for_length(length),
            (LinkKinds::TwoCandidateCells, ..=3) => XyWing.plus(0),
            (LinkKinds::TwoCandidateCells, _) => XyChain.plus(0).for_length(length),
            (LinkKinds::Loops, _) => Loop.plus(0).for_length(length),
            (LinkKinds::Sets, 1 | 2) => AlsXz.plus(bulk),
            (LinkKinds::Sets, 3) => AlsXyWing.plus(bulk / 2),
            (LinkKinds::Grouped | LinkKinds::Everything, _) if bulk == 0 => GroupedChain.plus(0).for_length(length),
            (LinkKinds::Grouped | LinkKinds::Sets | LinkKinds::Everything, _) => {
                AlsChain.plus(0).for_length(length + extra_cells)
            }
            (LinkKinds::Any, _) if is_a_w_wing => WWing.plus(0),
            (LinkKinds::Any, _) => AlternatingChain.plus(0).for_length(length),
        }
    }

    /// How many more cells a set has than a two-candidate cell in its place would.
    fn extra_cells(&self, through: LinkPlace) -> usize {
        match through {
            LinkPlace::Set(index) => self.sets[index as usize].cells.len() - 1,
            LinkPlace::Cell | LinkPlace::Unit(_) => 0,
        }
    }
}

fn unit_kind(through: LinkPlace) -> Option<UnitKind> {
    match through {
        LinkPlace::Unit(unit) => Some(unit.kind()),
        LinkPlace::Cell | LinkPlace::Set(_) => None,
    }
}
