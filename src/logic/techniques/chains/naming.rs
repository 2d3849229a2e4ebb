//! The technique that a chain's shape is known as, and its rating.

use super::Links;
use super::graph::{Graph, Link, LinkPlace};
use crate::board::UnitKind;
use crate::logic::{Rating, Technique};

impl Graph<'_> {
    pub(super) fn name(&self, chain: &[Link], links: Links) -> (Technique, Rating) {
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
        let by_length = |tenths| Rating(tenths).for_length(chain.len());
        match (links, kinds.len()) {
            (Links::OneDigit, 1 | 2) if has_box && has_groups => (Technique::EmptyRectangle, Rating(43)),
            (Links::OneDigit, 1 | 2) if has_box => (Technique::TurbotFish, Rating(42)),
            (Links::OneDigit, 1 | 2) if is_bent => (Technique::Kite, Rating(if has_groups { 43 } else { 41 })),
            (Links::OneDigit, 1 | 2) => (Technique::Skyscraper, Rating(if has_groups { 43 } else { 40 })),
            (Links::OneDigit, 3) => (Technique::XChain, Rating(54 + awkwardness)),
            (Links::OneDigit, 4) => (Technique::XChain, Rating(58 + awkwardness)),
            (Links::OneDigit, _) => (Technique::XChain, by_length(66)),
            (Links::TwoCandidateCells, ..=3) => (Technique::XyWing, Rating(42)),
            (Links::TwoCandidateCells, _) => (Technique::XyChain, by_length(66)),
            (Links::Loops, _) => (Technique::Loop, by_length(69)),
            (Links::Sets, 1 | 2) => (Technique::AlsXz, Rating(64 + bulk)),
            (Links::Sets, 3) => (Technique::AlsXyWing, Rating(72 + bulk / 2)),
            (Links::Grouped | Links::Everything, _) if bulk == 0 => (Technique::GroupedChain, by_length(71)),
            (Links::Grouped | Links::Sets | Links::Everything, _) => {
                (Technique::AlsChain, Rating(76).for_length(chain.len() + usize::from(bulk)))
            }
            (Links::Any, _) if is_a_w_wing => (Technique::WWing, Rating(70)),
            (Links::Any, _) => (Technique::AlternatingChain, by_length(70)),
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
