//! The breadth-first search from one end of a chain.

use super::LinkKinds;
use super::graph::{Graph, Link, LinkPlace};
use super::node_set::NodeSet;

pub struct ChainFinder<'a> {
    graph: &'a Graph<'a>,
    links: LinkKinds,
    /// The nodes with a strong link. Nothing follows from any other being false.
    onward: NodeSet,
    /// The candidates that are worth eliminating.
    wanted: NodeSet,
    not_yet_true: NodeSet,
    not_yet_false: NodeSet,
    /// The candidates that the start rules out.
    targets: NodeSet,
    /// For each node reached as true, the strong link back; for each reached as false, the true node before it.
    true_by: Vec<Link>,
    false_by: Vec<usize>,
    /// The nodes of the newest round.
    trues: Vec<usize>,
    falses: Vec<usize>,
}

impl<'a> ChainFinder<'a> {
    pub fn new(graph: &'a Graph, links: LinkKinds) -> Self {
        let count = graph.nodes.len();
        let is_wanted = |node| graph.singles.contains(node) && graph.position.is_not_yet_known(graph.candidate(node));
        Self {
            graph,
            links,
            onward: NodeSet::of(count, |node| graph.strong(node, links).next().is_some()),
            wanted: NodeSet::of(count, is_wanted),
            not_yet_true: NodeSet::empty(count),
            not_yet_false: NodeSet::empty(count),
            targets: NodeSet::empty(count),
            true_by: vec![Link { to: 0, through: LinkPlace::Cell }; count],
            false_by: vec![0; count],
            trues: Vec::new(),
            falses: Vec::new(),
        }
    }

    /// The shortest useful chains, of at most `most` strong links, that suppose `start` false. Each node comes with
    /// its strong link.
    pub fn starting_at(&mut self, start: usize, most: usize) -> Vec<Vec<Link>> {
        let mut chains = Vec::new();
        if !self.onward.contains(start) {
            return chains;
        }
        let graph = self.graph;
        let links = self.links;
        self.targets.reset_to(graph.weak(start, links));
        self.targets.keep_common(&self.wanted);
        if self.targets.is_empty() {
            return chains;
        }
        self.not_yet_true.reset_to(&self.onward);
        self.not_yet_false.reset_to(&self.onward);
        self.not_yet_false.remove(start);
        self.trues.clear();
        self.falses.clear();
        self.falses.push(start);
        for _ in 0..most {
            for node in self.trues.drain(..) {
                self.not_yet_false.take_common(graph.weak(node, links), |next| {
                    self.false_by[next] = node;
                    self.falses.push(next);
                });
            }
            for &node in &self.falses {
                for link in graph.strong(node, links) {
                    if self.not_yet_true.contains(link.to) {
                        self.not_yet_true.remove(link.to);
                        self.true_by[link.to] = Link { to: node, ..link };
                        if graph.weak(link.to, links).meets(&self.targets) {
                            chains.push(self.trace(start, link.to));
                        }
                        self.trues.push(link.to);
                    }
                }
            }
            if self.trues.is_empty() || !chains.is_empty() {
                break;
            }
            self.falses.clear();
        }
        chains
    }

    fn trace(&self, start: usize, end: usize) -> Vec<Link> {
        let mut chain = Vec::new();
        let mut true_node = end;
        loop {
            let link_back = self.true_by[true_node];
            chain.extend([Link { to: true_node, ..link_back }, link_back]);
            let false_node = link_back.to;
            if false_node == start {
                break;
            }
            true_node = self.false_by[false_node];
        }
        chain.reverse();
        chain
    }
}
