//! One breadth-first search for alternating chains, which then names the shape that it found.
//!
//! Two nodes are *strongly* linked when at least one is true, and *weakly* when at most one is. A chain that starts and
//! ends with a strong link proves that one of its ends is true, so whatever is weakly linked to both is false.
//!
//! For example, row 1 has its 5 in r1c1 or r1c7, and row 4 has its 5 in r4c7 or r4c2. If r1c1 is not 5, then r1c7 is, so
//! r4c7 is not, so r4c2 is. One of r1c1 and r4c2 is 5, and r2c2, which sees both, is not.

mod almost_locked;
mod chain;
mod graph;
mod naming;
mod node_set;
mod search;

use super::FinderContext;
use crate::logic::Deduction;
use crate::logic::technique::Difficulty;
use chain::{Chain, LinkReason};
pub use graph::{Graph, LinkKinds};
use graph::{Link, LinkPlace};
use search::ChainFinder;

pub fn find(scan: &FinderContext, _: Difficulty, links: LinkKinds, most: usize) -> Option<Deduction> {
    let graph =
        if matches!(links, LinkKinds::Sets | LinkKinds::Everything) { scan.graph_with_sets() } else { scan.graph() };
    graph.shortest(links, most)
}

impl Graph<'_> {
    /// The chain with the fewest strong links, and no more than `most`, that eliminates something.
    fn shortest(&self, links: LinkKinds, mut most: usize) -> Option<Deduction> {
        let mut search = ChainFinder::new(self, links);
        let mut best: Option<Deduction> = None;
        // Up to this many strong links the shape changes the rating, so chains as long as the best still count.
        let longest_shape = if links == LinkKinds::OneDigit { 4 } else { 3 };
        for start in 0..self.nodes.len() {
            for chain in search.starting_at(start, most) {
                if links == LinkKinds::Loops && !self.is_closed(&chain) {
                    continue;
                }
                let strong_links = chain.len() / 2;
                most = if strong_links > longest_shape { strong_links - 1 } else { strong_links };
                let rating = self.name(&chain, links).rating;
                if best.as_ref().is_none_or(|best| rating < best.rating()) {
                    best = self.deduction(&chain, links).or(best);
                }
            }
        }
        best
    }

    fn is_closed(&self, chain: &[Link]) -> bool {
        chain.len() > 2 && self.weak(chain[0].to, LinkKinds::Any).contains(chain[chain.len() - 1].to)
    }

    fn deduction(&self, chain: &[Link], links: LinkKinds) -> Option<Deduction> {
        let may_close = !matches!(links, LinkKinds::OneDigit | LinkKinds::TwoCandidateCells | LinkKinds::Any);
        let is_a_loop = may_close && self.is_closed(chain);
        // One of the two ends is true. In a loop, so is one of the two nodes of every weak link.
        let ends = [chain[0], chain[chain.len() - 1]];
        let inner = if is_a_loop { &chain[1..] } else { &[] };
        let weak_links = inner.chunks_exact(2).map(|pair| [pair[0], pair[1]]);
        let mut victims = Vec::new();
        for either_or in weak_links.chain([ends]) {
            let [first, second] = either_or.map(|link| self.weak(link.to, LinkKinds::Any));
            let mut seen_by_first = first.clone();
            seen_by_first.keep_common(&self.singles);
            seen_by_first.take_common(second, |node| victims.push(self.candidate(node)));
        }
        let via = |link: &Link| match link.through {
            LinkPlace::Cell => LinkReason::Cell,
            LinkPlace::Unit(unit) => LinkReason::Unit(unit),
            LinkPlace::Set(index) => LinkReason::Set(self.sets[index as usize].clone()),
        };
        let pattern = || {
            let nodes = chain.iter().map(|link| self.nodes[link.to].clone()).collect();
            let reasons = chain.iter().step_by(2).map(via).collect();
            Chain { nodes, reasons, is_a_loop }
        };
        self.position.eliminating(self.name(chain, links), victims, pattern)
    }
}
