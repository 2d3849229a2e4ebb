//! Sudoku as groups of variables, of which exactly one in each group is true.

use std::ops::Not;
use std::sync::{Arc, OnceLock};

use crate::grid::{Candidate, Digit, DigitSet, Layout, Pos, Shape, Unit};
use crate::rules::Constraints;

/// "This cell holds this digit."
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Variable(u16);

impl Variable {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn is_true(self) -> Literal {
        Literal(self.0 << 1)
    }
}

/// A variable or its negation.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Literal(u16);

impl Literal {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn variable(self) -> Variable {
        Variable(self.0 >> 1)
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }
}

impl Not for Literal {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The digits of one cell, or the places of one digit in one unit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Group(u16);

impl Group {
    pub fn of_cell(pos: Pos) -> Self {
        Self(pos.index() as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A group, and a variable's slot in it.
pub type Membership = (Group, u8);

pub struct Encoding {
    pub shape: Shape,
    pub layout: Arc<Layout>,
    /// The groups of each variable in turn: its cell's, and one for each of that cell's units.
    memberships: Vec<Membership>,
    /// Where each variable's memberships start, and where the last one's end.
    starts: Vec<u32>,
    members: Vec<Variable>,
    /// For each variable, those outside its groups that are false when it is true. The classic rules have none.
    peers: Vec<Vec<Variable>>,
}

impl Encoding {
    pub fn classic(shape: Shape) -> &'static Self {
        static BY_SIZE: [OnceLock<Encoding>; Shape::MAX_SIZE + 1] = [const { OnceLock::new() }; _];
        BY_SIZE[shape.size()].get_or_init(|| Self::of_units(Layout::classic(shape)))
    }

    pub fn new(constraints: &Constraints) -> Self {
        let mut rules = Self::of_units(&constraints.layout);
        let peers = |variable| {
            peers_of(rules.candidate(variable), constraints).map(|peer| rules.variable(peer)).collect::<Vec<_>>()
        };
        rules.peers = rules.variables().map(peers).collect();
        rules
    }

    fn of_units(layout: &Arc<Layout>) -> Self {
        let shape = layout.shape();
        let mut rules = Self {
            shape,
            layout: layout.clone(),
            memberships: Vec::new(),
            starts: vec![0],
            members: Vec::new(),
            peers: Vec::new(),
        };
        rules.members = vec![Variable(0); rules.group_count() * shape.size()];
        for pos in shape.positions() {
            for digit in shape.digits() {
                let variable = rules.variable(Candidate { pos, digit });
                let mut groups = vec![(Group::of_cell(pos), digit.index() as u8)];
                groups.extend(
                    layout
                        .memberships(pos)
                        .iter()
                        .map(|membership| (rules.group(membership.unit, digit), membership.slot)),
                );
                for &(group, slot) in &groups {
                    rules.members[group.index() * shape.size() + usize::from(slot)] = variable;
                }
                rules.memberships.extend(groups);
                rules.starts.push(rules.memberships.len() as u32);
            }
        }
        rules
    }

    pub fn variable_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn variables(&self) -> impl Iterator<Item = Variable> + use<> {
        (0..self.variable_count() as u16).map(Variable)
    }

    pub fn group_count(&self) -> usize {
        self.shape.cell_count() + self.layout.units().len() * self.shape.size()
    }

    pub fn variable(&self, Candidate { pos, digit }: Candidate) -> Variable {
        Variable((pos.index() * self.shape.size() + digit.index()) as u16)
    }

    pub fn candidate(&self, variable: Variable) -> Candidate {
        let size = self.shape.size();
        Candidate {
            pos: self.shape.cells()[variable.index() / size],
            digit: Digit::from_index(variable.index() % size),
        }
    }

    /// The places of `digit` in `unit`.
    pub fn group(&self, unit: Unit, digit: Digit) -> Group {
        // The cells' groups come first.
        let first_of_unit = self.shape.cell_count() + self.layout.index_of(unit) * self.shape.size();
        Group((first_of_unit + digit.index()) as u16)
    }

    #[inline]
    pub fn groups_of(&self, variable: Variable) -> &[Membership] {
        &self.memberships[self.starts[variable.index()] as usize..self.starts[variable.index() + 1] as usize]
    }

    #[inline]
    pub fn peers(&self, variable: Variable) -> &[Variable] {
        self.peers.get(variable.index()).map_or(&[], Vec::as_slice)
    }

    pub fn members(&self, group: Group) -> &[Variable] {
        &self.members[group.index() * self.shape.size()..][..self.shape.size()]
    }
}

/// The same digit in the peers that share no unit with the cell, and the digits that its pair constraints forbid.
fn peers_of(Candidate { pos, digit }: Candidate, constraints: &Constraints) -> impl Iterator<Item = Candidate> {
    let layout = &constraints.layout;
    let loose_peers = layout.peers(pos).iter().filter(move |&&peer| layout.shared_unit(pos, peer).is_none());
    let forbidden = constraints.at(pos).pair_constraints.iter().flat_map(move |&index| {
        let pair_constraint = &constraints.pair_constraints[index];
        let digits = layout.shape().digits() - pair_constraint.partners(pos, DigitSet::only(digit));
        digits.iter().map(move |digit| Candidate { pos: pair_constraint.other(pos), digit })
    });
    loose_peers.map(move |&pos| Candidate { pos, digit }).chain(forbidden)
}

/// A clause that the assignment makes false.
pub type Conflict = Vec<Literal>;
