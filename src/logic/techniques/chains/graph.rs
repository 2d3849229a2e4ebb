//! A position's nodes and the links between them.

use super::Links;
use super::node_set::NodeSet;
use crate::board::rules::Rules;
use crate::board::{Candidate, Digit, DigitSet, Pos, Unit, UnitKind, bits};
use crate::logic::Position;
use crate::logic::deduction::Node;

#[derive(Clone, Copy)]
pub struct Link {
    pub to: usize,
    /// The unit that a strong link lies in; `None` within a cell.
    pub unit: Option<Unit>,
}

pub struct Graph {
    /// The candidates in reading order, then the groups: a digit's places where a box meets a line.
    pub(super) nodes: Vec<Node>,
    pub(super) singles: NodeSet,
    strong: Vec<Vec<Link>>,
    weak: Vec<NodeSet>,
    weak_in_units: Vec<NodeSet>,
}

impl Graph {
    pub fn new(position: &Position) -> Self {
        let shape = position.shape();
        let (mut nodes, mut first_of_cell) = (Vec::new(), vec![0; shape.cell_count()]);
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

        let unlinked = vec![NodeSet::empty(nodes.len()); nodes.len()];
        let mut graph = Self {
            singles: NodeSet::of(nodes.len(), |node| node < single_count),
            strong: vec![Vec::new(); nodes.len()],
            weak: unlinked.clone(),
            weak_in_units: unlinked,
            nodes,
        };
        for pos in position.open_cells() {
            let (first, count) = (first_of_cell[pos.index()], position.candidates(pos).len());
            pairs(first..first + count).for_each(|(a, b)| graph.link(a, b, None, count == 2, true));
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
                    graph.link(a, b, Some(unit), in_a | in_b == all, in_a & in_b == 0);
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
        graph
    }

    fn link(&mut self, a: usize, b: usize, unit: Option<Unit>, is_strong: bool, is_weak: bool) {
        for (from, to) in [(a, b), (b, a)] {
            if is_strong {
                self.strong[from].push(Link { to, unit });
            }
            if is_weak {
                self.weak[from].insert(to);
            }
            if is_weak && unit.is_some() {
                self.weak_in_units[from].insert(to);
            }
        }
    }

    pub(super) fn strong(&self, node: usize, links: Links) -> impl Iterator<Item = Link> {
        self.strong[node].iter().copied().filter(move |link| match links {
            Links::OneDigit => link.unit.is_some(),
            Links::TwoCandidateCells => link.unit.is_none(),
            Links::Any => self.singles.contains(node) && self.singles.contains(link.to),
        })
    }

    pub(super) fn weak(&self, node: usize, links: Links) -> &NodeSet {
        if links == Links::Any { &self.weak[node] } else { &self.weak_in_units[node] }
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
