//! A position's nodes and the links between them.

use super::Links;
use super::node_set::NodeSet;
use crate::board::{Digit, Pos, Unit, UnitKind};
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
        let mut members = Vec::new();
        for (digit, groups) in shape.digits().iter().zip(groups_of_digit) {
            // Lines come first, so that a link in both a line and a box counts as the line's, which is rated easier.
            let units = [UnitKind::Row, UnitKind::Column, UnitKind::Box].map(|kind| shape.units_of(kind));
            for unit in units.into_iter().flatten().filter(|&unit| position.places(unit, digit) != 0) {
                let all = position.places(unit, digit);
                let lower_digits = |pos| position.candidates(pos).iter().take_while(|&other| other < digit).count();
                let singles = position.cells_at(unit, all).map(|pos| first_of_cell[pos.index()] + lower_digits(pos));
                let cells = |node: usize| graph.nodes[node].cells.iter();
                let groups = groups.clone().filter(|&node| cells(node).all(|pos| pos.is_in(unit)));
                let slots = |node| cells(node).map(|&pos| 1 << shape.slots(pos)[unit.kind() as usize]).sum::<u32>();
                members.clear();
                members.extend(singles.chain(groups).map(|node| (node, slots(node))).filter(|&(_, own)| own != all));
                pairs(members.iter().copied()).for_each(|((a, in_a), (b, in_b))| {
                    graph.link(a, b, Some(unit), in_a | in_b == all, in_a & in_b == 0);
                });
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

fn add_groups(position: &Position, digit: Digit, nodes: &mut Vec<Node>) {
    let mut cells: Vec<Pos> = Vec::new();
    for unit in position.shape().units_of(UnitKind::Box) {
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
