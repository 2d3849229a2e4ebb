//! The units of one puzzle, and which of its cells see each other.

use std::sync::{Arc, OnceLock};

use super::{Pos, Shape, Unit, UnitKind};
use crate::order::OrderBy;

/// A cell's place in one of its units.
#[derive(Clone, Copy, Debug)]
pub struct Membership {
    pub unit: Unit,
    /// Where the cell comes in [`Layout::cells_in`].
    pub slot: u8,
    /// As [`Layout::index_of`] gives it.
    pub unit_index: u16,
}

#[derive(Debug)]
pub struct Layout {
    shape: Shape,
    /// Boxes come first, since people find a pattern most easily there.
    units: Vec<Unit>,
    first_of_kind: [usize; UnitKind::COUNT],
    /// The cells of each unit in turn.
    members: Vec<Pos>,
    memberships: Vec<Vec<Membership>>,
    peers: Vec<Vec<Pos>>,
    /// For each two cells, whether they are peers.
    is_peer: Vec<bool>,
}

/// For the classic rules.
impl Shape {
    /// A unit's cells, in reading order.
    pub(crate) fn cells_in(self, unit: Unit) -> &'static [Pos] {
        Layout::classic(self).cells_in(unit)
    }

    pub(crate) fn peers(self, pos: Pos) -> &'static [Pos] {
        Layout::classic(self).peers(pos)
    }
}

impl Layout {
    pub fn classic(shape: Shape) -> &'static Arc<Self> {
        static BY_SIZE: [OnceLock<Arc<Layout>>; Shape::MAX_SIZE + 1] = [const { OnceLock::new() }; _];
        BY_SIZE[shape.size()].get_or_init(|| {
            let boxes = shape.boxes().into_iter().map(|cells| (UnitKind::Box, cells));
            Arc::new(Self::new(shape, boxes.collect(), []))
        })
    }

    /// Rows and columns, the other `units`, and the pairs of cells that differ without sharing a unit.
    pub fn new(shape: Shape, mut units: Vec<(UnitKind, Vec<Pos>)>, apart: impl IntoIterator<Item = [Pos; 2]>) -> Self {
        let size = shape.size();
        let cells = shape.cells();
        units.extend(cells.chunks(size).map(|row| (UnitKind::Row, row.to_vec())));
        units.extend((0..size).map(|col| (UnitKind::Column, cells[col..].iter().copied().step_by(size).collect())));
        units.order_by(|(kind, _)| (!kind.is_a_box(), *kind));
        let mut layout = Self {
            shape,
            units: Vec::new(),
            first_of_kind: [0; _],
            members: Vec::new(),
            memberships: vec![Vec::new(); cells.len()],
            peers: Vec::new(),
            is_peer: vec![false; cells.len() * cells.len()],
        };
        for alike in units.chunk_by(|(kind, _), (next_kind, _)| kind == next_kind) {
            let (kind, _) = alike[0];
            layout.first_of_kind[kind as usize] = layout.units.len();
            for (number, (_, members)) in alike.iter().enumerate() {
                layout.add(Unit::new(kind, number), members);
            }
        }
        for [a, b] in apart {
            layout.is_peer[a.index() * cells.len() + b.index()] = true;
            layout.is_peer[b.index() * cells.len() + a.index()] = true;
        }
        for memberships in layout.memberships.iter_mut() {
            memberships.sort_unstable_by_key(|membership| membership.unit);
        }
        let peers_of = |&pos: &Pos| cells.iter().copied().filter(|&other| layout.sees(pos, other)).collect();
        layout.peers = cells.iter().map(peers_of).collect();
        layout
    }

    fn add(&mut self, unit: Unit, members: &[Pos]) {
        for (slot, &pos) in members.iter().enumerate() {
            self.memberships[pos.index()].push(Membership {
                unit,
                slot: slot as u8,
                unit_index: self.units.len() as u16,
            });
            let is_peer = &mut self.is_peer[pos.index() * self.shape.cell_count()..];
            for other in members.iter() {
                is_peer[other.index()] = *other != pos;
            }
        }
        self.members.extend(members);
        self.units.push(unit);
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether every cell has just the peers that the classic rules give it.
    pub fn is_classic(&self) -> bool {
        self.is_peer == Self::classic(self.shape).is_peer
    }

    pub fn is_a_jigsaw(&self) -> bool {
        self.units().any(|unit| unit.kind() == UnitKind::Region)
    }

    pub fn units(&self) -> impl ExactSizeIterator<Item = Unit> + Clone {
        self.units.iter().copied()
    }

    /// Where the unit comes in [`Self::units`].
    #[inline]
    pub fn index_of(&self, unit: Unit) -> usize {
        self.first_of_kind[unit.kind() as usize] + unit.number()
    }

    #[inline]
    pub fn cells_in(&self, unit: Unit) -> &[Pos] {
        &self.members[self.index_of(unit) * self.shape.size()..][..self.shape.size()]
    }

    /// In its row, its column, its box and any further unit, in that order.
    #[inline]
    pub fn memberships(&self, pos: Pos) -> &[Membership] {
        &self.memberships[pos.index()]
    }

    pub fn units_of(&self, pos: Pos) -> impl DoubleEndedIterator<Item = Unit> + Clone {
        self.memberships(pos).iter().map(|membership| membership.unit)
    }

    #[inline]
    pub fn slot_in(&self, pos: Pos, unit: Unit) -> Option<usize> {
        self.memberships(pos).iter().find(|membership| membership.unit == unit).map(|membership| membership.slot.into())
    }

    #[inline]
    pub fn is_in(&self, pos: Pos, unit: Unit) -> bool {
        self.slot_in(pos, unit).is_some()
    }

    pub fn peers(&self, pos: Pos) -> &[Pos] {
        &self.peers[pos.index()]
    }

    /// Whether the two cells cannot hold the same digit.
    #[inline]
    pub fn sees(&self, a: Pos, b: Pos) -> bool {
        self.is_peer[a.index() * self.shape.cell_count() + b.index()]
    }

    /// Its box or region, or its row if it has neither.
    pub fn home(&self, pos: Pos) -> Unit {
        self.units_of(pos).find(|unit| unit.kind().is_a_box()).unwrap_or(pos.unit(UnitKind::Row))
    }

    pub fn shared_unit(&self, a: Pos, b: Pos) -> Option<Unit> {
        self.units_of(a).find(|&unit| self.is_in(b, unit))
    }
}
