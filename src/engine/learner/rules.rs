//! Sudoku as groups of variables, of which exactly one in each group is true.

use std::ops::Not;
use std::sync::OnceLock;

use crate::board::{Candidate, Digit, Shape, Unit};

/// A variable is in a group for its cell, and in one each for its row, its column and its box.
const GROUP_KINDS: usize = 4;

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
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

pub struct Encoding {
    pub shape: Shape,
    /// Each variable's four groups, and its slot in each.
    memberships: Vec<[(Group, u8); GROUP_KINDS]>,
    members: Vec<Variable>,
}

impl Encoding {
    pub fn of(shape: Shape) -> &'static Self {
        static BY_SIZE: [OnceLock<Encoding>; Shape::MAX_SIZE + 1] = [const { OnceLock::new() }; _];
        BY_SIZE[shape.size()].get_or_init(|| Self::new(shape))
    }

    fn new(shape: Shape) -> Self {
        let mut rules = Self { shape, memberships: Vec::new(), members: Vec::new() };
        rules.members = vec![Variable(0); rules.group_count() * shape.size()];
        for pos in shape.positions() {
            let units = pos.units();
            let slots = shape.slots(pos);
            for digit in shape.digits() {
                let variable = rules.variable(Candidate { pos, digit });
                let in_cell = (Group(pos.index() as u16), digit.index() as u8);
                let in_unit = |kind: usize| (rules.group(units[kind], digit), slots[kind] as u8);
                let groups = [in_cell, in_unit(0), in_unit(1), in_unit(2)];
                for (group, slot) in groups {
                    rules.members[group.index() * shape.size() + usize::from(slot)] = variable;
                }
                rules.memberships.push(groups);
            }
        }
        rules
    }

    pub fn variable_count(&self) -> usize {
        self.memberships.len()
    }

    pub fn variables(&self) -> impl Iterator<Item = Variable> + use<> {
        (0..self.variable_count() as u16).map(Variable)
    }

    pub fn group_count(&self) -> usize {
        GROUP_KINDS * self.shape.cell_count()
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
        let size = self.shape.size();
        // The cells' groups come first.
        let group_kind = unit.kind() as usize + 1;
        let first_of_unit = (group_kind * size + unit.number()) * size;
        Group((first_of_unit + digit.index()) as u16)
    }

    pub fn groups_of(&self, variable: Variable) -> &[(Group, u8); GROUP_KINDS] {
        &self.memberships[variable.index()]
    }

    pub fn members(&self, group: Group) -> &[Variable] {
        &self.members[group.index() * self.shape.size()..][..self.shape.size()]
    }
}
