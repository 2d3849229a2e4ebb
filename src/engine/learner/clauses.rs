//! The clauses, most of them learnt. Each is watched at its first two literals, and looked at only when one of them turns false.

use std::ops::Range;

use super::rules::{Conflict, Literal};
use super::trail::{ClauseId, Reason, Trail};
use crate::order::OrderBy;

/// The clauses kept before the first clear-out, and how many more each clear-out allows.
const FIRST_LIMIT: usize = 2000;
const LIMIT_GROWTH: usize = 200;
/// A clause over this few decision levels is never forgotten.
const PRECIOUS_LEVELS: usize = 2;

struct Clause {
    span: Range<usize>,
    levels: usize,
    /// How many conflicts it has had a part in since the last clear-out.
    uses: u32,
}

impl Clause {
    /// A good clause ties few levels together, and is often used.
    fn weakness(&self) -> usize {
        const PRECISION: usize = 64;
        PRECISION * self.levels / (1 + self.uses as usize)
    }
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another literal of the clause: while it is true, the clause need not be read.
    blocker: Literal,
}

pub struct Clauses {
    literals: Vec<Literal>,
    clauses: Vec<Clause>,
    /// By literal; empty until a clause is learnt, since most boards need none.
    watches: Vec<Vec<Watch>>,
    variable_count: usize,
    limit: usize,
    /// How many of the clauses are rules, and not learnt.
    rule_count: usize,
}

impl Clauses {
    pub fn new(variable_count: usize) -> Self {
        Self {
            literals: Vec::new(),
            clauses: Vec::new(),
            watches: Vec::new(),
            variable_count,
            limit: FIRST_LIMIT,
            rule_count: 0,
        }
    }

    pub fn literals(&self, id: ClauseId) -> &[Literal] {
        &self.literals[self.clauses[id.0 as usize].span.clone()]
    }

    pub fn add(&mut self, literals: &[Literal], levels: usize) -> ClauseId {
        let clause = ClauseId(self.clauses.len() as u32);
        self.watches.resize_with(2 * self.variable_count, Vec::new);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        self.clauses.push(Clause { span: self.literals.len()..self.literals.len() + literals.len(), levels, uses: 0 });
        self.literals.extend(literals);
        clause
    }

    pub fn note_use(&mut self, id: ClauseId) {
        self.clauses[id.0 as usize].uses += 1;
    }

    pub fn add_rule(&mut self, literals: &[Literal]) {
        self.rule_count += 1;
        self.add(literals, 0);
    }

    /// Draws every consequence of the rules and the clauses, or stops at a conflict.
    pub fn propagate(&mut self, trail: &mut Trail) -> Option<Conflict> {
        while let Some(literal) = trail.next_to_propagate() {
            if let Some(conflict) = trail.apply_rules(literal).or_else(|| self.visit_watches(!literal, trail)) {
                return Some(conflict);
            }
        }
        None
    }

    /// Visits the clauses that watch `falsified`. Each finds another literal to watch, forces its last, or conflicts.
    fn visit_watches(&mut self, falsified: Literal, trail: &mut Trail) -> Option<Conflict> {
        let mut watches = std::mem::take(self.watches.get_mut(falsified.index())?);
        let mut conflict = None;
        watches.retain_mut(|watch| {
            if trail.holds(watch.blocker) || conflict.is_some() {
                return true;
            }
            let literals = &mut self.literals[self.clauses[watch.clause.0 as usize].span.clone()];
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            watch.blocker = literals[0];
            if trail.holds(literals[0]) {
                return true;
            }
            if let Some(spare) = literals[2..].iter().position(|&literal| !trail.holds(!literal)) {
                literals.swap(1, spare + 2);
                self.watches[literals[1].index()].push(*watch);
                return false;
            }
            if trail.holds(!literals[0]) {
                conflict = Some(literals.to_vec());
            } else {
                trail.assign(literals[0], Reason::Clause(watch.clause));
            }
            true
        });
        self.watches[falsified.index()] = watches;
        conflict
    }

    /// Halves the clauses when there are too many. Only for level 0, where no reason is ever read.
    pub fn forget_the_weakest(&mut self, trail: &Trail) {
        if self.clauses.len() < self.rule_count + self.limit {
            return;
        }
        self.limit += LIMIT_GROWTH;
        let literals = std::mem::take(&mut self.literals);
        let mut clauses = std::mem::take(&mut self.clauses);
        self.watches.iter_mut().for_each(Vec::clear);
        // What is settled at level 0 stays so.
        clauses.retain(|clause| !literals[clause.span.clone()].iter().any(|&literal| trail.holds(literal)));
        self.rule_count = clauses.iter().filter(|clause| clause.levels == 0).count();
        clauses.order_by(|clause| (clause.levels > PRECIOUS_LEVELS, clause.weakness(), clause.span.len()));
        let precious = clauses.partition_point(|clause| clause.levels <= PRECIOUS_LEVELS);
        let kept = precious.max(clauses.len().midpoint(self.rule_count));
        for clause in &clauses[..kept] {
            let open = literals[clause.span.clone()].iter().copied().filter(|&literal| !trail.holds(!literal));
            self.add(&open.collect::<Vec<_>>(), clause.levels);
        }
    }
}
