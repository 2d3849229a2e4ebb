//! A position's nodes and the links between them.

use std::collections::HashMap;
use std::ops::Range;

use super::almost_locked;
use super::chain::ChainNode;
use super::node_set::NodeSet;
use crate::grid::{Candidate, Digit, DigitSet, Pos, Unit, UnitKind, bits};
use crate::logic::Position;
use crate::logic::pattern::Set;
use crate::order::OrderBy;
use crate::rules::Rules;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkKinds {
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

#[derive(Clone, Copy)]
pub struct Link {
    pub to: usize,
    pub through: LinkPlace,
}

/// What a strong link lies in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkPlace {
    Cell,
    Unit(Unit),
    /// An index among the graph's sets.
    Set(u32),
}

#[derive(Clone, Copy)]
struct Strength {
    is_strong: bool,
    is_weak: bool,
}

pub struct Graph<'a> {
    pub(super) position: &'a Position,
    pub(super) sets: Vec<Set>,
    /// The candidates in reading order, then the groups: a digit's places where a box meets a line, and then in a set.
    pub(super) nodes: Vec<ChainNode>,
    /// The nodes that are one candidate.
    pub(super) singles: NodeSet,
    /// For each open cell, the node of its lowest candidate.
    first_of_cell: Vec<usize>,
    strong: Vec<Vec<Link>>,
    weak: Vec<NodeSet>,
    weak_in_units: Vec<NodeSet>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self::of(position, Vec::new())
    }

    pub fn with_sets(position: &'a Position) -> Self {
        Self::of(position, almost_locked::all(position))
    }

    fn of(position: &'a Position, sets: Vec<Set>) -> Self {
        let shape = position.shape();
        let mut nodes = Vec::new();
        let mut first_of_cell = vec![0; shape.cell_count()];
        for pos in position.open_cells() {
            first_of_cell[pos.index()] = nodes.len();
            nodes.extend(position.candidates(pos).iter().map(|digit| ChainNode { digit, cells: vec![pos] }));
        }
        let single_count = nodes.len();
        let mut groups_of_digit = Vec::new();
        for digit in shape.digits().iter() {
            let first = nodes.len();
            add_groups(position, digit, &mut nodes);
            groups_of_digit.push(first..nodes.len());
        }

        let nodes_of_sets = add_nodes_of_sets(position, &sets, &mut nodes);

        let unlinked = vec![NodeSet::empty(nodes.len()); nodes.len()];
        let mut graph = Self {
            position,
            sets,
            singles: NodeSet::of(nodes.len(), |node| node < single_count),
            strong: vec![Vec::new(); nodes.len()],
            weak: unlinked.clone(),
            weak_in_units: unlinked,
            first_of_cell,
            nodes,
        };
        graph.link_within_cells();
        graph.link_within_units(groups_of_digit);
        graph.link_by_rules();
        graph.link_within_sets(&nodes_of_sets);
        if !graph.sets.is_empty() {
            graph.link_all_that_see_each_other();
        }
        graph
    }

    /// Of a node that has one cell.
    pub(super) fn candidate(&self, node: usize) -> Candidate {
        Candidate { pos: self.nodes[node].cells[0], digit: self.nodes[node].digit }
    }

    fn node_of(&self, Candidate { pos, digit }: Candidate) -> usize {
        let lower = self.position.candidates(pos).iter().take_while(|&other| other < digit);
        self.first_of_cell[pos.index()] + lower.count()
    }

    fn link_within_cells(&mut self) {
        let position = self.position;
        for pos in position.open_cells() {
            let first = self.first_of_cell[pos.index()];
            let count = position.candidates(pos).len();
            let strength = Strength { is_strong: count == 2, is_weak: true };
            for (a, b) in pairs(first..first + count) {
                self.link(a, b, LinkPlace::Cell, strength);
            }
        }
    }

    fn link_within_units(&mut self, groups_of_digit: Vec<Range<usize>>) {
        let position = self.position;
        // Lines come first, so that a link in both a line and a box counts as the line's, which is rated easier.
        let mut units: Vec<_> = position.layout().units().collect();
        units.sort_unstable();
        // The nodes in one unit, each with a bit for each of its places there.
        let mut members: Vec<(usize, u32)> = Vec::new();
        for (digit, groups) in position.shape().digits().iter().zip(groups_of_digit) {
            for &unit in units.iter().filter(|&&unit| position.places(unit, digit) != 0) {
                let all = position.places(unit, digit);
                let cells = position.layout().cells_in(unit);
                let singles = bits(all).map(|slot| (self.node_of(Candidate { pos: cells[slot], digit }), 1 << slot));
                let groups_inside = groups.clone().filter_map(|node| Some((node, self.places_in(unit, node)?)));
                members.clear();
                members.extend(singles.chain(groups_inside).filter(|&(_, own)| own != all));
                for ((a, in_a), (b, in_b)) in pairs(members.iter().copied()) {
                    let strength = Strength { is_strong: in_a | in_b == all, is_weak: in_a & in_b == 0 };
                    self.link(a, b, LinkPlace::Unit(unit), strength);
                }
            }
        }
    }

    /// A bit for each of the node's cells, if they all lie in the unit.
    fn places_in(&self, unit: Unit, node: usize) -> Option<u32> {
        let place = |&pos: &Pos| Some(1u32 << self.position.layout().slot_in(pos, unit)?);
        self.nodes[node].cells.iter().map(place).sum()
    }

    fn link_by_rules(&mut self) {
        for [a, b] in rivals_by_rule(self.position) {
            let from = self.node_of(a);
            let to = self.node_of(b);
            self.weak[from].insert(to);
            if a.digit == b.digit {
                self.weak_in_units[from].insert(to);
            }
        }
    }

    /// An almost locked set can lose only one of its digits.
    fn link_within_sets(&mut self, nodes_of_sets: &[Vec<usize>]) {
        let strength = Strength { is_strong: true, is_weak: false };
        for (own, index) in nodes_of_sets.iter().zip(0..) {
            for (a, b) in pairs(own.iter().copied()) {
                self.link(a, b, LinkPlace::Set(index), strength);
            }
        }
    }

    /// A set's node may see another with which it shares no one unit.
    fn link_all_that_see_each_other(&mut self) {
        let layout = self.position.layout();
        for digit in self.position.shape().digits().iter() {
            let alike: Vec<_> = (0..self.nodes.len()).filter(|&node| self.nodes[node].digit == digit).collect();
            for (a, b) in pairs(alike.iter().copied()) {
                let sees_all = |&own: &Pos| self.nodes[b].cells.iter().all(|&other| layout.sees(own, other));
                if self.nodes[a].cells.iter().all(sees_all) {
                    for (from, to) in [(a, b), (b, a)] {
                        self.weak[from].insert(to);
                        self.weak_in_units[from].insert(to);
                    }
                }
            }
        }
    }

    fn link(&mut self, a: usize, b: usize, through: LinkPlace, Strength { is_strong, is_weak }: Strength) {
        for (from, to) in [(a, b), (b, a)] {
            if is_strong {
                self.strong[from].push(Link { to, through });
            }
            if is_weak {
                self.weak[from].insert(to);
            }
            if is_weak && through != LinkPlace::Cell {
                self.weak_in_units[from].insert(to);
            }
        }
    }

    pub(super) fn strong(&self, node: usize, links: LinkKinds) -> impl Iterator<Item = Link> {
        self.strong[node].iter().copied().filter(move |link| match links {
            LinkKinds::OneDigit => matches!(link.through, LinkPlace::Unit(_)),
            LinkKinds::TwoCandidateCells => link.through == LinkPlace::Cell,
            LinkKinds::Any | LinkKinds::Loops => self.singles.contains(node) && self.singles.contains(link.to),
            LinkKinds::Sets => !matches!(link.through, LinkPlace::Unit(_)),
            LinkKinds::Grouped | LinkKinds::Everything => true,
        })
    }

    pub(super) fn weak(&self, node: usize, links: LinkKinds) -> &NodeSet {
        match links {
            LinkKinds::OneDigit | LinkKinds::TwoCandidateCells | LinkKinds::Sets => &self.weak_in_units[node],
            _ => &self.weak[node],
        }
    }
}

/// The candidates that a variant's rules keep from both being true, each pair both ways round.
fn rivals_by_rule(position: &Position) -> Vec<[Candidate; 2]> {
    let Some(constraints) = position.variant().map(Rules::constraints) else { return Vec::new() };
    let mut rivals = Vec::new();
    for own @ Candidate { pos, digit } in position.open_cells().flat_map(|pos| position.candidates_of(pos)) {
        rivals.extend(position.seeing_all(digit, &[pos]).into_iter().map(|rival| [own, rival]));
        for pair_constraint in
            constraints.at(pos).pair_constraints.iter().map(|&index| &constraints.pair_constraints[index])
        {
            let partners = pair_constraint.partners(pos, DigitSet::only(digit));
            let others = position.candidates_of(pair_constraint.other(pos));
            rivals.extend(others.filter(|other| !partners.contains(other.digit)).map(|rival| [own, rival]));
        }
    }
    rivals
}

/// Adds each digit's places in each set, and returns the nodes of each set.
fn add_nodes_of_sets(position: &Position, sets: &[Set], nodes: &mut Vec<ChainNode>) -> Vec<Vec<usize>> {
    if sets.is_empty() {
        return Vec::new();
    }
    let in_order = |node: &ChainNode| {
        let mut node = node.clone();
        node.cells.sort_unstable();
        node
    };
    let mut indexes: HashMap<ChainNode, usize> = nodes.iter().map(in_order).zip(0..).collect();
    let mut node_of = |set: &Set, digit| {
        let cells = set.cells.iter().copied().filter(|&pos| position.candidates(pos).contains(digit)).collect();
        *indexes.entry(ChainNode { digit, cells }).or_insert_with_key(|node| {
            nodes.push(node.clone());
            nodes.len() - 1
        })
    };
    sets.iter().map(|set| set.digits.iter().map(|digit| node_of(set, digit)).collect()).collect()
}

fn add_groups(position: &Position, digit: Digit, nodes: &mut Vec<ChainNode>) {
    let mut cells: Vec<Pos> = Vec::new();
    for unit in position.layout().units().filter(|unit| unit.kind().is_a_box()) {
        cells.clear();
        cells.extend(position.cells_at(unit, position.places(unit, digit)));
        for kind in [UnitKind::Row, UnitKind::Column] {
            cells.order_by(|pos| pos.unit(kind));
            let segments = cells.chunk_by(|a, b| a.unit(kind) == b.unit(kind)).filter(|segment| segment.len() > 1);
            nodes.extend(segments.map(|segment| ChainNode { digit, cells: segment.to_vec() }));
        }
    }
}

fn pairs<T: Copy>(items: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = (T, T)> {
    items.clone().enumerate().flat_map(move |(index, a)| items.clone().skip(index + 1).map(move |b| (a, b)))
}
