//! One breadth-first search for alternating chains, which then names the shape that it found.
//!
//! Two nodes are *strongly* linked when at least one is true, and *weakly* when at most one is. A chain that starts and
//! ends with a strong link proves that one of its ends is true, so whatever is weakly linked to both is false.

use crate::board::{Candidate, Pos, Unit, UnitKind};
use crate::logic::deduction::{Deduction, Node, Pattern};
use crate::logic::{Position, Rating, Technique};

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

#[derive(Clone, Copy)]
struct Link {
    to: usize,
    /// The unit that it lies in; `None` within a cell.
    unit: Option<Unit>,
}

#[derive(Default)]
pub struct Graph {
    nodes: Vec<Node>,
    strong: Vec<Vec<Link>>,
    weak: Vec<Vec<Link>>,
}

impl Graph {
    pub fn new(position: &Position) -> Self {
        let shape = position.shape();
        let mut graph = Self::default();
        let mut first_of_cell = vec![0; shape.cell_count()];
        for pos in position.open_cells() {
            let first = graph.nodes.len();
            first_of_cell[pos.index()] = first;
            position.candidates(pos).iter().for_each(|digit| graph.add(Node { digit, cells: vec![pos] }));
            for (a, b) in pairs(first..graph.nodes.len()) {
                graph.link(a, b, None, position.candidates(pos).len() == 2, true);
            }
        }
        for digit in shape.digits().iter() {
            let first_group = graph.nodes.len();
            for (unit, kind) in
                shape.units_of(UnitKind::Box).flat_map(|unit| [(unit, UnitKind::Row), (unit, UnitKind::Column)])
            {
                let mut cells: Vec<Pos> = position.cells_at(unit, position.places(unit, digit)).collect();
                cells.sort_by_key(|pos| pos.unit(kind));
                let segments = cells.chunk_by(|a, b| a.unit(kind) == b.unit(kind)).filter(|segment| segment.len() > 1);
                segments.for_each(|segment| graph.add(Node { digit, cells: segment.to_vec() }));
            }
            for unit in shape.units() {
                let all = position.places(unit, digit);
                let lower_digits = |pos| position.candidates(pos).iter().take_while(|&other| other < digit).count();
                let singles = position.cells_at(unit, all).map(|pos| first_of_cell[pos.index()] + lower_digits(pos));
                let groups = (first_group..graph.nodes.len())
                    .filter(|&node| graph.nodes[node].cells.iter().all(|pos| pos.is_in(unit)));
                let slots = |node: usize| {
                    graph.nodes[node].cells.iter().map(|&pos| 1 << shape.slots(pos)[unit.kind() as usize]).sum()
                };
                let members: Vec<(usize, u32)> =
                    singles.chain(groups).map(|node| (node, slots(node))).filter(|&(_, slots)| slots != all).collect();
                for ((a, in_a), (b, in_b)) in pairs(members.iter().copied()) {
                    graph.link(a, b, Some(unit), in_a | in_b == all, in_a & in_b == 0);
                }
            }
        }
        graph
    }

    fn add(&mut self, node: Node) {
        self.nodes.push(node);
        self.strong.push(Vec::new());
        self.weak.push(Vec::new());
    }

    fn link(&mut self, a: usize, b: usize, unit: Option<Unit>, is_strong: bool, is_weak: bool) {
        for (links, _) in [(&mut self.strong, is_strong), (&mut self.weak, is_weak)].into_iter().filter(|(_, is)| *is) {
            links[a].push(Link { to: b, unit });
            links[b].push(Link { to: a, unit });
        }
    }

    fn is_single(&self, node: usize) -> bool {
        self.nodes[node].cells.len() == 1
    }

    /// The chain with the fewest strong links, and no more than `most`, that eliminates something.
    pub fn shortest(&self, links: Links, mut most: usize) -> Option<Deduction> {
        let mut search = Search {
            graph: self,
            links,
            came_from: vec![[None; 2]; self.nodes.len()],
            is_target: vec![false; self.nodes.len()],
        };
        let mut best: Option<Deduction> = None;
        for start in (0..self.nodes.len()).filter(|&start| !self.strong[start].is_empty()) {
            if let Some(chain) = search.starting_at(start, most) {
                // Among the shortest shapes the rating differs, so chains as long still count.
                most = chain.len() / 2 - usize::from(chain.len() > 6);
                best = best.into_iter().chain(self.deduction(&chain, links)).min_by_key(Deduction::rating);
            }
        }
        best
    }

    fn deduction(&self, chain: &[Link], links: Links) -> Option<Deduction> {
        let (start, end) = (chain[0].to, chain[chain.len() - 1].to);
        let is_victim =
            |link: &&Link| self.is_single(link.to) && self.weak[end].iter().any(|other| other.to == link.to);
        let candidate = |link: &Link| Candidate { pos: self.nodes[link.to].cells[0], digit: self.nodes[link.to].digit };
        let mut victims: Vec<Candidate> = self.weak[start].iter().filter(is_victim).map(candidate).collect();
        victims.sort_unstable();
        victims.dedup();
        let pattern = || Pattern::Chain(chain.iter().map(|link| self.nodes[link.to].clone()).collect());
        Deduction::eliminating(self.name(chain, links), victims, pattern)
    }

    fn name(&self, chain: &[Link], links: Links) -> (Technique, Rating) {
        let kinds: Vec<Option<UnitKind>> =
            chain.iter().skip(1).step_by(2).map(|link| link.unit.map(Unit::kind)).collect();
        let has_groups = chain.iter().any(|link| !self.is_single(link.to));
        let has_box = kinds.contains(&Some(UnitKind::Box));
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

fn pairs<T: Copy>(items: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = (T, T)> {
    items.clone().enumerate().flat_map(move |(index, a)| items.clone().skip(index + 1).map(move |b| (a, b)))
}

struct Search<'a> {
    graph: &'a Graph,
    links: Links,
    /// For each node as false and as true, the link back to the node that made it so.
    came_from: Vec<[Option<Link>; 2]>,
    /// Whether the start rules the node out.
    is_target: Vec<bool>,
}

impl Search<'_> {
    fn may_follow(&self, link: Link, is_strong: bool) -> bool {
        match self.links {
            Links::OneDigit => link.unit.is_some(),
            Links::TwoCandidateCells => link.unit.is_none() == is_strong && self.graph.is_single(link.to),
            Links::Any => self.graph.is_single(link.to),
        }
    }

    /// The shortest useful chain that supposes `start` false. Each node comes with the link that leads to it.
    fn starting_at(&mut self, start: usize, most: usize) -> Option<Vec<Link>> {
        let graph = self.graph;
        if self.links != Links::OneDigit && !graph.is_single(start) {
            return None;
        }
        let targets = || graph.weak[start].iter().filter(|link| graph.is_single(link.to));
        targets().for_each(|&link| self.is_target[link.to] = self.may_follow(link, false));
        self.came_from[start][0] = Some(Link { to: start, unit: None });
        let (mut queue, mut head, mut end) = (vec![(start, false, 0)], 0, None);
        while let Some(&(node, is_true, strong_links)) = queue.get(head).filter(|_| end.is_none()) {
            head += 1;
            for &link in if is_true { &graph.weak[node] } else { &graph.strong[node] } {
                if !self.may_follow(link, !is_true) {
                    continue;
                }
                if is_true && self.is_target[link.to] {
                    end = Some(node);
                } else if strong_links < most && self.came_from[link.to][usize::from(!is_true)].is_none() {
                    self.came_from[link.to][usize::from(!is_true)] = Some(Link { to: node, ..link });
                    queue.push((link.to, !is_true, strong_links + usize::from(!is_true)));
                }
            }
        }
        let chain = end.map(|end| self.trace(start, end));
        targets().for_each(|link| self.is_target[link.to] = false);
        queue.into_iter().for_each(|(node, ..)| self.came_from[node] = [None; 2]);
        chain
    }

    fn trace(&self, start: usize, end: usize) -> Vec<Link> {
        let (mut chain, mut node, mut is_true) = (Vec::new(), end, true);
        while let Some(back) = self.came_from[node][usize::from(is_true)].filter(|_| is_true || node != start) {
            chain.push(Link { to: node, ..back });
            (node, is_true) = (back.to, !is_true);
        }
        chain.push(Link { to: start, unit: None });
        chain.reverse();
        chain
    }
}
