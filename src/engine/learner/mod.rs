//! A search that learns from its dead ends, for every shape and any rules.
//!
//! It is a conflict-driven clause learner with two things built in that a general SAT solver lacks. The rules are bit
//! masks (see [`rules`]), not the 750,000 clauses of a 25x25. And a [`matching`] test after each round of propagation
//! sees pigeonholes, such as ten digits for nine cells, which clauses alone need exponential time to refute.

mod clauses;
mod matching;
mod order;
mod recorder;
mod rules;
mod sums;
mod trail;

use self::clauses::Clauses;
use self::matching::UnitMatchings;
use self::order::DecisionOrder;
use self::recorder::Recorder;
use self::rules::{Conflict, Literal, Variable};
use self::sums::{Pruner, Sums};
use self::trail::{Reason, Trail};
use super::found::{Found, SolveGoal};
use super::variant::ConstraintIndex;
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Candidate, DigitSet, Pos};
use crate::rules::PairConstraint;
use crate::search::{Outcome, Recording};

pub(super) use rules::Encoding;

/// The conflicts before the first restart; later runs are multiples of it.
const RESTART_UNIT: u64 = 30;
/// How far back the causes of a literal are followed, to show that the rest of its clause implies it.
const SHORTENING_DEPTH: usize = 3;

pub(super) struct Learner<'a> {
    trail: Trail<'a>,
    clauses: Clauses,
    sums: Sums<'a>,
    matchings: UnitMatchings,
    order: DecisionOrder,
    /// Scratch for [`Self::analyse`].
    seen: Vec<bool>,
    /// Scratch for [`Self::is_implied`].
    causes: Vec<Literal>,
    givens_clash: bool,
    recorder: Option<Recorder>,
    pub(super) conflicts: u64,
    restarts: u64,
    restart_at: u64,
}

impl<'a> Learner<'a> {
    /// For the classic rules.
    pub(super) fn new(puzzle: &Sudoku) -> Self {
        let rules = Encoding::classic(puzzle.shape());
        let mut trail = Trail::new(rules);
        for given in puzzle.filled() {
            trail.assign(rules.variable(given).is_true(), Reason::Decision);
        }
        Self::starting_with(trail, Clauses::new(rules.variable_count()), Sums::default())
    }

    /// For any rules, from the digits that each cell may hold.
    pub(super) fn of_variant(rules: &'a Encoding, constraint_index: &'a ConstraintIndex, cells: &[DigitSet]) -> Self {
        let mut trail = Trail::new(rules);
        let mut clauses = Clauses::new(rules.variable_count());
        let mut cells = cells.to_vec();
        for pair_constraint in &constraint_index.constraints.pair_constraints {
            for pos in pair_constraint.cells {
                add_pair(pair_constraint, pos, rules, &mut clauses, &mut cells);
            }
        }
        for (pos, digits) in rules.shape.positions().zip(cells) {
            for digit in rules.shape.digits() - digits {
                trail.assign(!rules.variable(Candidate { pos, digit }).is_true(), Reason::Decision);
            }
        }
        let pruners =
            constraint_index.sums().map(Pruner::Sum).chain(constraint_index.constraints.open.iter().map(Pruner::Open));
        Self::starting_with(trail, clauses, Sums::new(pruners.collect(), rules.shape.cell_count()))
    }

    fn starting_with(mut trail: Trail<'a>, mut clauses: Clauses, sums: Sums<'a>) -> Self {
        let givens_clash = clauses.propagate(&mut trail).is_some();
        Self {
            matchings: UnitMatchings::new(trail.rules),
            order: DecisionOrder::new(&trail),
            seen: vec![false; trail.rules.variable_count()],
            trail,
            clauses,
            sums,
            causes: Vec::new(),
            givens_clash,
            recorder: None,
            conflicts: 0,
            restarts: 0,
            restart_at: RESTART_UNIT,
        }
    }

    pub(super) fn record(puzzle: &Sudoku, cancel: &Cancel) -> Result<Recording, Cancelled> {
        let mut learner = Self { recorder: Some(Recorder::new(puzzle)), ..Self::new(puzzle) };
        if learner.givens_clash {
            learner.note_placements(true);
        }
        let found = learner.count(SolveGoal::AnySolution, cancel)?;
        let outcome = if found.first.is_some() { Outcome::Solved } else { Outcome::NoSolution };
        let steps = learner.recorder.map(|recorder| recorder.steps).unwrap_or_default();
        Ok(Recording { steps, outcome, is_only_the_answer: false })
    }

    fn note_placements(&mut self, has_conflict: bool) {
        if let Some(recorder) = &mut self.recorder {
            recorder.note_placements(&self.trail, has_conflict);
        }
    }

    pub(super) fn count(&mut self, goal: SolveGoal, cancel: &Cancel) -> Result<Found, Cancelled> {
        let mut found = Found::default();
        self.search(u64::MAX, cancel, &mut |solution| found.record(goal, || solution))?;
        Ok(found)
    }

    /// Goes on for so many more conflicts, and tells whether it is done: out of solutions, or one was `enough`.
    pub(super) fn search(
        &mut self,
        budget: u64,
        cancel: &Cancel,
        enough: &mut dyn FnMut(Sudoku) -> bool,
    ) -> Result<bool, Cancelled> {
        let pause_at = self.conflicts.saturating_add(budget);
        while !self.givens_clash {
            cancel.check()?;
            if self.conflicts >= pause_at {
                return Ok(false);
            }
            let conflict = self.propagate().err().or_else(|| self.matchings.check(&self.trail));
            self.note_placements(conflict.is_some());
            if let Some(conflict) = conflict {
                if self.trail.level() == 0 {
                    break;
                }
                self.conflicts += 1;
                let clause = self.analyse(conflict);
                self.learn(clause, true);
            } else if self.conflicts >= self.restart_at {
                self.restarts += 1;
                self.restart_at = self.conflicts + RESTART_UNIT * luby(self.restarts);
                self.backjump(0);
                self.clauses.forget_the_weakest(&self.trail);
            } else if let Some(decision) = self.order.decide(&self.trail) {
                self.trail.decide(decision);
            } else if enough(self.trail.solution()) || self.trail.level() == 0 {
                break;
            } else {
                // Any other solution differs in at least one decision.
                let another_solution = self.trail.decisions().rev().map(|decision| !decision).collect();
                self.learn(another_solution, false);
            }
        }
        Ok(true)
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            if let Some(conflict) = self.clauses.propagate(&mut self.trail) {
                return Err(conflict);
            }
            if !self.sums.prune(&mut self.trail)? {
                return Ok(());
            }
        }
    }

    /// Resolves a conflict back to the first literal that alone, at this level, causes it. That literal comes first.
    fn analyse(&mut self, conflict: Conflict) -> Vec<Literal> {
        let mut clause = Vec::new();
        let mut causes = conflict;
        let mut assigned = self.trail.assigned().iter().rev();
        let mut unresolved = 0;
        let pivot = loop {
            for cause in causes.drain(..) {
                let variable = cause.variable();
                let level = self.trail.level_of(variable);
                if level == 0 || self.seen[variable.index()] {
                    continue;
                }
                self.seen[variable.index()] = true;
                self.order.bump(variable);
                if level == self.trail.level() { unresolved += 1 } else { clause.push(cause) }
            }
            let newest = *assigned.find(|literal| self.seen[literal.variable().index()]).expect("this level caused it");
            self.seen[newest.variable().index()] = false;
            unresolved -= 1;
            if unresolved == 0 {
                break !newest;
            }
            if let Some(id) = self.trail.clause_behind(newest.variable()) {
                self.clauses.note_use(id);
            }
            self.trail.causes(newest.variable(), |id| self.clauses.literals(id), &mut causes);
        };
        self.order.decay();
        let mut shortened = self.shorten(clause);
        shortened.insert(0, pivot);
        shortened
    }

    /// Drops the literals that the others imply, and replaces several that one placement implies by that placement.
    fn shorten(&mut self, clause: Vec<Literal>) -> Vec<Literal> {
        let mut marked: Vec<Variable> = clause.iter().map(|literal| literal.variable()).collect();
        let mut kept: Vec<Literal> = Vec::new();
        for literal in clause {
            if !self.is_implied(literal.variable(), SHORTENING_DEPTH, &mut marked) {
                kept.push(literal);
            }
        }
        for variable in marked.iter() {
            self.seen[variable.index()] = false;
        }
        let placement = |literal: &Literal| self.trail.placement_behind(literal.variable());
        kept.sort_by_key(|literal| (std::cmp::Reverse(self.trail.level_of(literal.variable())), placement(literal)));
        let mut merged = Vec::with_capacity(kept.len() + 1);
        for run in kept.chunk_by(|a, b| placement(a) == placement(b)) {
            match placement(&run[0]) {
                Some(placement) if run.len() > 1 => merged.push(!placement.is_true()),
                _ => merged.extend(run),
            }
        }
        merged
    }

    /// Whether the variables that are `seen` force this one. Those that it finds on the way are seen and `marked` too.
    fn is_implied(&mut self, variable: Variable, depth: usize, marked: &mut Vec<Variable>) -> bool {
        if depth == 0 {
            return false;
        }
        let start = self.causes.len();
        let was_forced = self.trail.causes(variable, |id| self.clauses.literals(id), &mut self.causes);
        let is_implied = was_forced
            && (start..self.causes.len()).all(|index| {
                let cause = self.causes[index].variable();
                if self.seen[cause.index()] || self.trail.level_of(cause) == 0 {
                    return true;
                }
                let is_implied = self.is_implied(cause, depth - 1, marked);
                if is_implied {
                    self.seen[cause.index()] = true;
                    marked.push(cause);
                }
                is_implied
            });
        self.causes.truncate(start);
        is_implied
    }

    /// Goes back to where the clause, whose literals come by falling level, forces its first literal.
    fn learn(&mut self, clause: Vec<Literal>, forgettable: bool) {
        let level = |literal: &Literal| self.trail.level_of(literal.variable());
        // A clause over no levels is never forgotten.
        let levels = if forgettable { clause.chunk_by(|a, b| level(a) == level(b)).count() } else { 0 };
        let forced = clause[0];
        let back_to = clause.get(1).map_or(0, level);
        self.backjump(back_to);
        let reason = match clause.len() {
            1 => Reason::Decision,
            _ => Reason::Clause(self.clauses.add(&clause, levels)),
        };
        self.trail.assign(forced, reason);
    }

    fn backjump(&mut self, level: usize) {
        self.trail.undo_to(level, |literal| self.order.release(literal.variable()));
        self.sums.rewind(&self.trail);
        if let Some(recorder) = &mut self.recorder {
            recorder.note_backjump(&self.trail);
        }
    }
}

/// Each digit of the cell at `pos` needs a partner in the pair constraint's other cell. With many partners to choose from, the
/// clause costs more than it adds to the digit's rivals.
fn add_pair(
    pair_constraint: &PairConstraint,
    pos: Pos,
    rules: &Encoding,
    clauses: &mut Clauses,
    cells: &mut [DigitSet],
) {
    let holds = |pos, digit| rules.variable(Candidate { pos, digit }).is_true();
    for digit in rules.shape.digits() {
        let partners = pair_constraint.partners(pos, DigitSet::only(digit));
        if partners.is_empty() {
            cells[pos.index()] = cells[pos.index()].without(digit);
        } else if partners.len() <= rules.shape.size() / 2 {
            let one_of_them = partners.iter().map(|partner| holds(pair_constraint.other(pos), partner));
            clauses.add_rule(&[!holds(pos, digit)].into_iter().chain(one_of_them).collect::<Vec<_>>());
        }
    }
}

/// 1, 1, 2, 1, 1, 2, 4, ...: run lengths that are within a logarithm of the best, whatever the problem.
fn luby(mut run: u64) -> u64 {
    while !(run + 1).is_power_of_two() {
        run -= (1 << run.ilog2()) - 1;
    }
    run.div_ceil(2)
}
