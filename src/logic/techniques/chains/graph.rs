//! A position's nodes and the links between them.

use std::collections::{BTreeSet, HashMap};

use super::node_set::NodeSet;
use super::{Links, almost_locked};
use crate::board::rules::Rules;
use crate::board::{Candidate, Digit, DigitSet, Pos, Unit, UnitKind, bits};
use crate::logic::Position;
use crate::logic::deduction::Set;
use crate::logic::proof::Node;

#[derive(Clone, Copy)]
pub struct Link {
    pub to: usize,
    pub through: Through,
}

/// What a strong link lies in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Through {
    Cell,
    Unit(Unit),
    /// An index among the graph's sets.
    Set(u32),
}

pub struct Graph<'a> {
    pub(super) position: &'a Position,
    pub(super) sets: Vec<Set>,
    /// The candidates in reading order, then the groups: a digit's places where a box meets a line, and then in a set.
    pub(super) nodes: Vec<Node>,
    pub(super) singles: NodeSet,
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
            nodes.extend(position.candidates(pos).iter().map(|digit| Node { digit, cells: vec![pos] }));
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
            nodes,
        };
        for pos in position.open_cells() {
            let first = first_of_cell[pos.index()];
            let count = position.candidates(pos).len();
            pairs(first..first + count).for_each(|(a, b)| graph.link(a, b, Through::Cell, count == 2, true));
        }
        let layout = position.layout();
        // Lines come first, so that a link in both a line and a box counts as the line's, which is rated easier.
        let mut units = Vec::from_iter(layout.units());
        units.sort_unstable();
        let single = |pos: Pos, digit: Digit| {
            first_of_cell[pos.index()] + position.candidates(pos).iter().take_while(|&other| other < digit).count()
        };
        let mut members = Vec::new();
        for (digit, groups) in shape.digits().iter().zip(groups_of_digit) {
            for &unit in units.iter().filter(|&&unit| position.places(unit, digit) != 0) {
                let all = position.places(unit, digit);
                let singles = bits(all).map(|slot| (single(layout.cells_in(unit)[slot], digit), 1 << slot));
                let slot = |&pos: &Pos| Some(1u32 << layout.slot_in(pos, unit)?);
                let within = |node: usize| Some((node, graph.nodes[node].cells.iter().map(slot).sum::<Option<u32>>()?));
                members.clear();
                members.extend(singles.chain(groups.clone().filter_map(within)).filter(|&(_, own)| own != all));
                pairs(members.iter().copied()).for_each(|((a, in_a), (b, in_b))| {
                    graph.link(a, b, Through::Unit(unit), in_a | in_b == all, in_a & in_b == 0);
                });
            }
        }
        for [a, b] in rivals_by_rule(position) {
            let [from, to] = [a, b].map(|candidate| single(candidate.pos, candidate.digit));
            graph.weak[from].insert(to);
            if a.digit == b.digit {
                graph.weak_in_units[from].insert(to);
            }
        }
        for (own, index) in nodes_of_sets.iter().zip(0..) {
            pairs(own.iter().copied()).for_each(|(a, b)| graph.link(a, b, Through::Set(index), true, false));
        }
        if !graph.sets.is_empty() {
            graph.link_all_that_see_each_other();
        }
        graph
    }

    /// A set's node may see another with which it shares no one unit.
    fn link_all_that_see_each_other(&mut self) {
        let layout = self.position.layout();
        for digit in self.position.shape().digits().iter() {
            let alike = Vec::from_iter((0..self.nodes.len()).filter(|&node| self.nodes[node].digit == digit));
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

    fn link(&mut self, a: usize, b: usize, through: Through, is_strong: bool, is_weak: bool) {
        for (from, to) in [(a, b), (b, a)] {
            if is_strong {
                self.strong[from].push(Link { to, through });
            }
            if is_weak {
                self.weak[from].insert(to);
            }
            if is_weak && through != Through::Cell {
                self.weak_in_units[from].insert(to);
            }
        }
    }

    pub(super) fn strong(&self, node: usize, links: Links) -> impl Iterator<Item = Link> {
        self.strong[node].iter().copied().filter(move |link| match links {
            Links::OneDigit => matches!(link.through, Through::Unit(_)),
            Links::TwoCandidateCells => link.through == Through::Cell,
            Links::Any | Links::Loops => self.singles.contains(node) && self.singles.contains(link.to),
            Links::Sets => !matches!(link.through, Through::Unit(_)),
            Links::Grouped | Links::Everything => true,
        })
    }

    pub(super) fn weak(&self, node: usize, links: Links) -> &NodeSet {
        match links {
            Links::OneDigit | Links::TwoCandidateCells | Links::Sets => &self.weak_in_units[node],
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
        for bond in constraints.at(pos).bonds.iter().map(|&index| &constraints.bonds[index]) {
            let partners = bond.partners(pos, DigitSet::only(digit));
            let others = position.candidates_of(bond.other(pos));
            rivals.extend(others.filter(|other| !partners.contains(other.digit)).map(|rival| [own, rival]));
        }
    }
    rivals
}

/// Adds each digit's places in each set, and returns the nodes of each set.
fn add_nodes_of_sets(position: &Position, sets: &[Set], nodes: &mut Vec<Node>) -> Vec<Vec<usize>> {
    if sets.is_empty() {
        return Vec::new();
    }
    let in_order =
        |node: &Node| Node { digit: node.digit, cells: Vec::from_iter(BTreeSet::from_iter(node.cells.clone())) };
    let mut indexes: HashMap<Node, usize> = nodes.iter().map(in_order).zip(0..).collect();
    let mut node_of = |set: &Set, digit| {
        let cells = set.cells.iter().copied().filter(|&pos| position.candidates(pos).contains(digit)).collect();
        *indexes.entry(Node { digit, cells }).or_insert_with_key(|node| {
            nodes.push(node.clone());
            nodes.len() - 1
        })
    };
    sets.iter().map(|set| set.digits.iter().map(|digit| node_of(set, digit)).collect()).collect()
}

fn add_groups(position: &Position, digit: Digit, nodes: &mut Vec<Node>) {
    let mut cells: Vec<Pos> = Vec::new();
    for unit in position.layout().units().filter(|unit| unit.kind().is_a_box()) {
        cells.clear();
        cells.extend(position.cells_at(unit, position.places(unit, digit)));
        for kind in [UnitKind::Row, UnitKind::Column] {
            cells.sort_by_key(|pos| pos.unit(kind));
            let segments = cells.chunk_by(|a, b| a.unit(kind) == b.unit(kind)).filter(|segment| segment.len() > 1);
            nodes.extend(segments.map(|segment| Node { digit, cells: segment.to_vec() }));
        }
    }
}

fn pairs<T: Copy>(items: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = (T, T)> {
    items.clone().enumerate().flat_map(move |(index, a)| items.clone().skip(index + 1).map(move |b| (a, b)))
}
