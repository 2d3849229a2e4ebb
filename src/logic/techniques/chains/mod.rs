//! One breadth-first search for alternating chains, which then names the shape that it found.
//!
//! Two nodes are *strongly* linked when at least one is true, and *weakly* when at most one is. A chain that starts and
//! ends with a strong link proves that one of its ends is true, so whatever is weakly linked to both is false.

mod almost_locked;
mod graph;
mod node_set;
mod search;

use crate::board::{Candidate, UnitKind};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::proof::{Chain, Via};
use crate::logic::{Rating, Technique};
pub use graph::Graph;
use graph::{Link, Through};
use search::ChainFinder;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// Links within units, and nodes of several cells.
    OneDigit,
    /// Strong links within cells, and weak links within units.
    TwoCandidateCells,
    /// All links between single candidates.
    Any,
    /// The same, in a chain that closes.
    Loops,
    /// The same, and nodes of several cells.
    Grouped,
    /// Strong links within cells and almost locked sets.
    Sets,
    Everything,
}

impl Graph<'_> {
    /// The chain with the fewest strong links, and no more than `most`, that eliminates something.
    pub fn shortest(&self, links: Links, mut most: usize) -> Option<Deduction> {
        let mut search = ChainFinder::new(self, links);
        let mut best: Option<Deduction> = None;
        // Up to this many strong links the shape changes the rating, so chains as long as the best still count.
        let longest_shape = if links == Links::OneDigit { 4 } else { 3 };
        for start in 0..self.nodes.len() {
            for chain in search.starting_at(start, most) {
                if links == Links::Loops && !self.is_closed(&chain) {
                    continue;
                }
                let strong_links = chain.len() / 2;
                most = strong_links - usize::from(strong_links > longest_shape);
                if best.as_ref().is_none_or(|best| self.name(&chain, links).1 < best.rating()) {
                    best = self.deduction(&chain, links).or(best);
                }
            }
        }
        best
    }

    /// Of a node that has one cell.
    fn candidate(&self, node: usize) -> Candidate {
        Candidate { pos: self.nodes[node].cells[0], digit: self.nodes[node].digit }
    }

    fn is_closed(&self, chain: &[Link]) -> bool {
        chain.len() > 2 && self.weak(chain[0].to, Links::Any).contains(chain[chain.len() - 1].to)
    }

    fn deduction(&self, chain: &[Link], links: Links) -> Option<Deduction> {
        let is_a_loop =
            !matches!(links, Links::OneDigit | Links::TwoCandidateCells | Links::Any) && self.is_closed(chain);
        let inner_links = chain[1..].chunks_exact(2).filter(|_| is_a_loop).map(|pair| [pair[0], pair[1]]);
        let mut victims = Vec::new();
        for either_or in inner_links.chain([[chain[0], chain[chain.len() - 1]]]) {
            let [first, second] = either_or.map(|link| self.weak(link.to, Links::Any));
            let mut seen_by_first = first.clone();
            seen_by_first.keep_common(&self.singles);
            seen_by_first.take_common(second, |node| victims.push(self.candidate(node)));
        }
        let via = |link: &Link| match link.through {
            Through::Cell => Via::Cell,
            Through::Unit(unit) => Via::Unit(unit),
            Through::Set(index) => Via::Set(self.sets[index as usize].clone()),
        };
        let nodes = || chain.iter().map(|link| self.nodes[link.to].clone()).collect();
        let pattern =
            || Pattern::Chain(Chain { nodes: nodes(), reasons: chain.iter().step_by(2).map(via).collect(), is_a_loop });
        self.position.eliminating(self.name(chain, links), victims, pattern)
    }

    fn name(&self, chain: &[Link], links: Links) -> (Technique, Rating) {
        let strong_links = || chain.iter().step_by(2).map(|link| link.through);
        let kind = |through| if let Through::Unit(unit) = through { Some(unit.kind()) } else { None };
        let kinds: Vec<Option<UnitKind>> = strong_links().map(kind).collect();
        let size = |through| if let Through::Set(index) = through { self.sets[index as usize].cells.len() } else { 1 };
        // How many more cells its sets have than two-candidate cells would.
        let bulk = (strong_links().map(size).sum::<usize>() - kinds.len()).min(u8::MAX.into()) as u8;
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
            (Links::Loops, _) => (Technique::Loop, Rating(69).for_length(chain.len())),
            (Links::Sets, [_] | [_, _]) => (Technique::AlsXz, Rating(64 + bulk)),
            (Links::Sets, [_, _, _]) => (Technique::AlsXyWing, Rating(72 + bulk / 2)),
            (Links::Grouped | Links::Everything, _) if bulk == 0 => {
                (Technique::GroupedChain, Rating(71).for_length(chain.len()))
            }
            (Links::Grouped | Links::Sets | Links::Everything, _) => {
                (Technique::AlsChain, Rating(76).for_length(chain.len() + usize::from(bulk)))
            }
            (Links::Any, [None, Some(_), None]) if digit(0) == digit(5) => (Technique::WWing, Rating(70)),
            (Links::Any, _) => (Technique::AlternatingChain, Rating(70).for_length(chain.len())),
        }
    }
}
