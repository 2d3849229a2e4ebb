//! One breadth-first search for alternating chains, which then names the shape that it found.
//!
//! Two nodes are *strongly* linked when at least one is true, and *weakly* when at most one is. A chain that starts and
//! ends with a strong link proves that one of its ends is true, so whatever is weakly linked to both is false.

mod graph;
mod node_set;
mod search;

use crate::board::{Candidate, Unit, UnitKind};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::{Rating, Technique};
pub use graph::Graph;
use graph::Link;
use search::Search;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// Links within units, and nodes of several cells.
    OneDigit,
    /// Strong links within cells, and weak links within units.
    TwoCandidateCells,
    /// All links between single candidates.
    Any,
}

impl Graph {
    /// The chain with the fewest strong links, and no more than `most`, that eliminates something.
    pub fn shortest(&self, links: Links, mut most: usize) -> Option<Deduction> {
        let mut search = Search::new(self, links);
        let mut best: Option<Deduction> = None;
        // Up to this many strong links the shape changes the rating, so chains as long as the best still count.
        let longest_shape = if links == Links::OneDigit { 4 } else { 3 };
        for start in 0..self.nodes.len() {
            for chain in search.starting_at(start, most) {
                let strong_links = chain.len() / 2;
                most = strong_links - usize::from(strong_links > longest_shape);
                if best.as_ref().is_none_or(|best| self.name(&chain, links).1 < best.rating()) {
                    best = self.deduction(&chain, links).or(best);
                }
            }
        }
        best
    }

    fn deduction(&self, chain: &[Link], links: Links) -> Option<Deduction> {
        let [start, end] = [chain[0], chain[chain.len() - 1]].map(|link| self.weak(link.to, Links::Any));
        let mut victims = Vec::new();
        let mut seen_by_start = start.clone();
        seen_by_start.keep_common(&self.singles);
        seen_by_start.take_common(end, |node| {
            victims.push(Candidate { pos: self.nodes[node].cells[0], digit: self.nodes[node].digit });
        });
        let pattern = || Pattern::Chain(chain.iter().map(|link| self.nodes[link.to].clone()).collect());
        Deduction::eliminating(self.name(chain, links), victims, pattern)
    }

    fn name(&self, chain: &[Link], links: Links) -> (Technique, Rating) {
        let kinds: Vec<Option<UnitKind>> =
            chain.iter().skip(1).step_by(2).map(|link| link.unit.map(Unit::kind)).collect();
        let has_groups = chain.iter().any(|link| !self.singles.contains(link.to));
        let has_box = kinds.iter().flatten().any(|kind| !matches!(kind, UnitKind::Row | UnitKind::Column));
        let is_bent = kinds.iter().any(|kind| *kind != kinds[0]);
        let digit = |index: usize| self.nodes[chain[index].to].digit;
        let awkwardness = u8::from(has_groups) + u8::from(has_box) + u8::from(is_bent);
        match (links, &kinds[..]) {
            (Links::OneDigit, [_] | [_, _]) => match (has_groups, has_box, is_bent) {
                (true, true, _) => (Technique::EmptyRectangle, Rating(43)),
                (false, true, _) => (Technique::TurbotFish, Rating(42)),
                (_, false, true) => (Technique::Kite, Rating(if has_groups { 43 } else { 41 })),
                (_, false, false) => (Technique::Skyscraper, Rating(if has_groups { 43 } else { 40 })),
            },
            (Links::OneDigit, [_, _, _]) => (Technique::XChain, Rating(54 + awkwardness)),
            (Links::OneDigit, [_, _, _, _]) => (Technique::XChain, Rating(58 + awkwardness)),
            (Links::OneDigit, _) => (Technique::XChain, Rating(66).for_length(chain.len())),
            (Links::TwoCandidateCells, _) if kinds.len() <= 3 => (Technique::XyWing, Rating(42)),
            (Links::TwoCandidateCells, _) => (Technique::XyChain, Rating(66).for_length(chain.len())),
            (Links::Any, [None, Some(_), None]) if digit(0) == digit(5) => (Technique::WWing, Rating(70)),
            (Links::Any, _) => (Technique::AlternatingChain, Rating(70).for_length(chain.len())),
        }
    }
}
