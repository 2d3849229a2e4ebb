//! The assignment so far, why each part of it holds, and unit propagation.

use super::rules::{Conflict, Encoding, Group, Literal, Variable};
use crate::board::Sudoku;
use crate::grid::{Candidate, bits};

#[derive(Clone, Copy)]
pub enum Reason {
    /// A decision, or a fact at level 0.
    Decision,
    /// False because this variable, a rival or one of the same group, is true.
    Placement(Variable),
    /// True because the rest of the group is false.
    LastOf(Group),
    Clause(ClauseId),
    /// False because of a sum, whose cells were as this one of the trail's snapshots says.
    Sum(u32),
}

pub struct Trail<'a> {
    pub rules: &'a Encoding,
    /// For each literal, whether it is known to be true.
    truth: Vec<bool>,
    /// For each group, the slots of the members that are not false.
    alive: Vec<u32>,
    levels: Vec<u16>,
    reasons: Vec<Reason>,
    assigned: Vec<Literal>,
    /// Where each level's decision stands in `assigned`.
    level_starts: Vec<usize>,
    propagated: usize,
    /// The false literals of a sum's cells at the time that it ruled something out, each with the level of that time.
    snapshots: Vec<(usize, Vec<Literal>)>,
}

impl<'a> Trail<'a> {
    pub fn new(rules: &'a Encoding) -> Self {
        let variables = rules.variable_count();
        Self {
            rules,
            truth: vec![false; 2 * variables],
            alive: vec![rules.shape.digits().bits(); rules.group_count()],
            levels: vec![0; variables],
            reasons: vec![Reason::Decision; variables],
            assigned: Vec::with_capacity(variables),
            level_starts: Vec::new(),
            propagated: 0,
            snapshots: Vec::new(),
        }
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.truth[literal.index()]
    }

    pub fn is_open(&self, variable: Variable) -> bool {
        !self.holds(variable.is_true()) && !self.holds(!variable.is_true())
    }

    pub fn alive(&self, group: Group) -> u32 {
        self.alive[group.index()]
    }

    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    pub fn level_of(&self, variable: Variable) -> usize {
        usize::from(self.levels[variable.index()])
    }

    pub fn assigned(&self) -> &[Literal] {
        &self.assigned
    }

    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = Literal> {
        self.level_starts.iter().map(|&start| self.assigned[start])
    }

    /// Whether this place in [`Self::assigned`] holds the current level's decision.
    pub fn is_newest_decision(&self, index: usize) -> bool {
        self.level_starts.last() == Some(&index)
    }

    pub fn decide(&mut self, literal: Literal) {
        self.level_starts.push(self.assigned.len());
        self.assign(literal, Reason::Decision);
    }

    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        let variable = literal.variable();
        self.truth[literal.index()] = true;
        self.levels[variable.index()] = self.level() as u16;
        self.reasons[variable.index()] = reason;
        self.assigned.push(literal);
        if !literal.is_positive() {
            for &(group, slot) in self.rules.groups_of(variable).iter() {
                self.alive[group.index()] &= !(1 << slot);
            }
        }
    }

    pub fn undo_to(&mut self, level: usize, mut released: impl FnMut(Literal)) {
        let Some(&start) = self.level_starts.get(level) else { return };
        for literal in self.assigned.drain(start..) {
            self.truth[literal.index()] = false;
            for &(group, slot) in self.rules.groups_of(literal.variable()) {
                self.alive[group.index()] |= 1 << slot;
            }
            released(literal);
        }
        self.level_starts.truncate(level);
        self.propagated = start;
        while self.snapshots.pop_if(|(taken_at, _)| *taken_at > level).is_some() {}
    }

    pub fn keep_snapshot(&mut self, literals: Vec<Literal>) -> Reason {
        self.snapshots.push((self.level(), literals));
        Reason::Sum(self.snapshots.len() as u32 - 1)
    }

    /// The oldest assignment whose consequences have not been drawn yet.
    #[inline]
    pub fn next_to_propagate(&mut self) -> Option<Literal> {
        let literal = *self.assigned.get(self.propagated)?;
        self.propagated += 1;
        Some(literal)
    }

    #[inline]
    pub fn apply_rules(&mut self, literal: Literal) -> Option<Conflict> {
        let rules = self.rules;
        let variable = literal.variable();
        for &(group, slot) in rules.groups_of(variable) {
            let alive = self.alive(group);
            if literal.is_positive() {
                for peer in bits(alive & !(1 << slot)).map(|slot| rules.members(group)[slot].is_true()) {
                    if self.holds(peer) {
                        return Some(vec![!literal, !peer]);
                    }
                    self.assign(!peer, Reason::Placement(variable));
                }
            } else if alive == 0 {
                return Some(rules.members(group).iter().map(|member| member.is_true()).collect());
            } else if alive & (alive - 1) == 0 {
                // Just one member is left.
                let last = rules.members(group)[alive.trailing_zeros() as usize].is_true();
                if !self.holds(last) {
                    self.assign(last, Reason::LastOf(group));
                }
            }
        }
        if literal.is_positive() { self.rule_out_peers(variable) } else { None }
    }

    fn rule_out_peers(&mut self, placed: Variable) -> Option<Conflict> {
        for peer in self.rules.peers(placed).iter().map(|peer| peer.is_true()) {
            if self.holds(peer) {
                return Some(vec![!placed.is_true(), !peer]);
            }
            if !self.holds(!peer) {
                self.assign(!peer, Reason::Placement(placed));
            }
        }
        None
    }

    /// Adds the false literals that forced `variable`, and tells whether it was forced at all.
    pub fn causes<'c>(
        &self,
        variable: Variable,
        clause: impl FnOnce(ClauseId) -> &'c [Literal],
        causes: &mut Vec<Literal>,
    ) -> bool {
        match self.reasons[variable.index()] {
            Reason::Decision => return false,
            Reason::Placement(placed) => causes.push(!placed.is_true()),
            Reason::LastOf(group) => {
                let rest = self.rules.members(group).iter().filter(|&&member| member != variable);
                causes.extend(rest.filter(|&&member| self.level_of(member) > 0).map(|member| member.is_true()));
            }
            Reason::Clause(id) => causes.extend(clause(id).iter().filter(|other| other.variable() != variable)),
            Reason::Sum(index) => {
                // Whether a digit fits the sum does not depend on what else its own cell may hold.
                let pos = self.rules.candidate(variable).pos;
                let (_, literals) = &self.snapshots[index as usize];
                causes.extend(literals.iter().filter(|other| self.rules.candidate(other.variable()).pos != pos));
            }
        }
        true
    }

    pub fn clause_behind(&self, variable: Variable) -> Option<ClauseId> {
        match self.reasons[variable.index()] {
            Reason::Clause(id) => Some(id),
            _ => None,
        }
    }

    pub fn placement_behind(&self, variable: Variable) -> Option<Variable> {
        match self.reasons[variable.index()] {
            Reason::Placement(placed) => Some(placed),
            _ => None,
        }
    }

    pub fn solution(&self) -> Sudoku {
        let shape = self.rules.shape;
        let holds = |pos, digit| self.holds(self.rules.variable(Candidate { pos, digit }).is_true());
        let digit_in = |pos| shape.digits().iter().find(|&digit| holds(pos, digit));
        Sudoku::from_digits(shape, shape.positions().map(digit_in))
    }
}

#[derive(Clone, Copy)]
pub struct ClauseId(pub u32);
