//! Forcing under a variant's rules: suppose a candidate, let every rule have its say, and keep the steps that matter.

use crate::engine::variant::{Cause, ConstraintIndex, EliminationLog, Propagator};
use crate::grid::{Candidate, DigitSet, Pos, Symbols};
use crate::logic::pattern::slashed;
use crate::logic::technique::Difficulty;
use crate::logic::techniques::FinderContext;
use crate::logic::techniques::clues::out_of_reach;
use crate::logic::techniques::refutation::{Failure, ForcedStep, Refutation};
use crate::logic::{Deduction, Position};
use crate::prose::list;
use crate::rules::{CellOptions, Rules};

/// Some digits that a cell lost.
#[derive(Clone, Copy)]
struct Elimination {
    pos: Pos,
    lost: DigitSet,
    left: DigitSet,
    cause: Cause,
}

impl EliminationLog for Vec<Elimination> {
    fn note(&mut self, pos: Pos, lost: DigitSet, left: DigitSet, cause: Cause) {
        self.push(Elimination { pos, lost, left, cause });
    }
}

/// A loss, and the steps of the refutation that stand for it.
struct ExplainedElimination {
    elimination: Elimination,
    steps: Vec<usize>,
}

/// The losses that a contradiction needs, and the constraint that met it.
struct Proof {
    eliminations: Vec<Elimination>,
    failed: Cause,
    /// The digit that has no place, if a unit has failed.
    missing: DigitSet,
    /// What each cell had left by then.
    cells: Vec<DigitSet>,
}

/// The elimination with the shortest proof.
pub fn find(position: &FinderContext, difficulty: Difficulty) -> Option<Deduction> {
    let rules = position.variant()?;
    let constraint_index = ConstraintIndex::new(rules.constraints(), rules.constraints().consequences());
    let start: Vec<_> = position.shape().positions().map(|pos| position.options(pos)).collect();
    let mut propagator = Propagator::new(&constraint_index, start.clone(), Vec::new());
    // What a trial forces without a contradiction will meet none when it is supposed.
    let mut safe = vec![DigitSet::EMPTY; start.len()];
    let mut refute = |supposed: Candidate| {
        if safe[supposed.pos.index()].contains(supposed.digit) || !position.is_not_yet_known(supposed) {
            return None;
        }
        propagator.restore(&start);
        propagator.log.clear();
        if propagator.suppose(supposed.pos, DigitSet::only(supposed.digit)).is_err() {
            return Some((supposed, Proof::of(&propagator, &constraint_index, position)));
        }
        let forced = safe.iter_mut().zip(&propagator.cells).filter(|(_, digits)| !digits.has_several());
        for (safe, &digits) in forced {
            *safe |= digits;
        }
        None
    };
    let candidates = position
        .open_cells()
        .take_while(|_| position.cancel.check().is_ok())
        .flat_map(|pos| position.candidates_of(pos));
    let (supposed, proof) = candidates.filter_map(&mut refute).min_by_key(|(_, proof)| proof.eliminations.len())?;
    let difficulty = difficulty.for_length(proof.eliminations.len());
    position.eliminating(difficulty, [supposed], || proof.refutation(rules, &constraint_index))
}

impl Proof {
    /// Walks back from the contradiction, and keeps each loss that a kept step depends on.
    fn of(propagator: &Propagator<Vec<Elimination>>, constraint_index: &ConstraintIndex, position: &Position) -> Self {
        let all = position.shape().digits();
        let mut wanted = vec![DigitSet::EMPTY; position.shape().cell_count()];
        let want = |wanted: &mut [DigitSet], cause: Cause, digits: DigitSet| {
            let digits = if matches!(cause, Cause::Unit(_)) { digits } else { all };
            for pos in constraint_index.cells_behind(cause) {
                wanted[pos.index()] |= digits;
            }
        };
        let behind = constraint_index.cells_behind(propagator.cause).into_iter();
        let without_a_place = behind.fold(all, |left, pos| left - propagator.get(pos));
        let missing = without_a_place.first().map_or(all, DigitSet::only);
        match propagator.log.last() {
            Some(last) if last.left.is_empty() => wanted[last.pos.index()] = all,
            _ => want(&mut wanted, propagator.cause, missing),
        }
        let mut eliminations = Vec::new();
        for elimination in propagator.log.iter().rev() {
            if wanted[elimination.pos.index()].meets(elimination.lost) {
                want(&mut wanted, elimination.cause, elimination.left);
                eliminations.push(*elimination);
            }
        }
        eliminations.reverse();
        Self { eliminations, failed: propagator.cause, missing, cells: propagator.cells.clone() }
    }

    fn refutation(&self, rules: &Rules, constraint_index: &ConstraintIndex) -> Refutation {
        let mut history: Vec<ExplainedElimination> = Vec::new();
        let mut steps = Vec::new();
        for &elimination in &self.eliminations {
            let Elimination { pos, left, cause, .. } = elimination;
            let after = grounds(&history, constraint_index, cause, left, Some(pos));
            // That a digit leaves its peers goes without saying, unless it leaves a single.
            let is_a_step = if matches!(cause, Cause::Peer(_)) { left.len() == 1 } else { !left.is_empty() };
            if is_a_step {
                history.push(ExplainedElimination { elimination, steps: vec![steps.len()] });
                steps.push(ForcedStep { pos, left, reason: subject(rules, cause), after });
            } else {
                history.push(ExplainedElimination { elimination, steps: after });
            }
        }
        Refutation { steps, failure: self.failure(&history, rules, constraint_index) }
    }

    /// A constraint that cannot be met, by its arithmetic or by the digits that its cells have left.
    fn unmet(&self, rules: &Rules, constraint_index: &ConstraintIndex) -> String {
        let constraints = rules.constraints();
        let name = subject(rules, self.failed);
        let sum = match self.failed {
            Cause::Sum(index) => Some(&constraints.sums[index].0),
            Cause::Implied(index) => Some(&constraints.consequences().sums[index].sum),
            _ => None,
        };
        if let Some(words) = sum.and_then(|sum| out_of_reach(sum, &constraints.layout, &self.cells)) {
            return format!("{name} needs {words}");
        }
        let mut cells = sum.map_or_else(|| constraint_index.cells_behind(self.failed), |sum| sum.cells().collect());
        cells.retain(|pos| self.cells[pos.index()] != constraints.layout.shape().digits());
        format!(
            "{name} cannot hold with {}",
            list(cells.iter().map(|pos| format!("{} in {pos}", slashed(self.cells[pos.index()], Symbols::Standard))))
        )
    }

    /// A cell with no candidate, or else a constraint that cannot be met.
    fn failure(&self, history: &[ExplainedElimination], rules: &Rules, constraint_index: &ConstraintIndex) -> Failure {
        let cause = self.failed;
        if let Some(last) = history.last()
            && last.elimination.left.is_empty()
        {
            let pos = last.elimination.pos;
            let words = match cause {
                Cause::Peer(_) => format!("{pos} has no candidate"),
                _ => format!("{pos} has no candidate ({})", subject(rules, cause)),
            };
            return Failure { words, digit: None, cells: vec![pos], after: last.steps.clone() };
        }
        let (words, digit) = match cause {
            Cause::Unit(unit) => (format!("{unit} has no place for "), self.missing.first()),
            _ => (self.unmet(rules, constraint_index), None),
        };
        let after = grounds(history, constraint_index, cause, self.missing, None);
        Failure { words, digit, cells: constraint_index.cells_behind(cause), after }
    }
}

/// What a step gives as its reason.
fn subject(rules: &Rules, cause: Cause) -> String {
    let constraints = rules.constraints();
    match cause {
        Cause::Supposed | Cause::Peer(_) => "last candidate".into(),
        Cause::Unit(unit) => format!("only place in {unit}"),
        Cause::PairConstraint(index) => {
            let pair_constraint = &constraints.pair_constraints[index];
            rules.list()[pair_constraint.rule].subject(&pair_constraint.cells)
        }
        Cause::Sum(index) => {
            let (_, rule) = constraints.sums[index];
            rules.list()[rule].subject(&[])
        }
        Cause::Open(index) => rules.list()[constraints.open[index].rule].subject(&[]),
        Cause::Implied(index) => {
            let implied = &constraints.consequences().sums[index];
            format!("{}, by {}", implied.sum, implied.area)
        }
        Cause::Combined => "several sums together".into(),
        Cause::Leftovers(index) => {
            let [first, second] = &constraints.consequences().leftovers[index].areas;
            format!("{first} against {second}")
        }
    }
}

/// The steps behind what a cause does to a cell. A unit looks only at where `digits` can go.
fn grounds(
    history: &[ExplainedElimination],
    constraint_index: &ConstraintIndex,
    cause: Cause,
    digits: DigitSet,
    cell: Option<Pos>,
) -> Vec<usize> {
    let behind = constraint_index.cells_behind(cause);
    let mut steps = Vec::new();
    for (index, told) in history.iter().enumerate() {
        let Elimination { pos, lost, .. } = told.elimination;
        // A cell's latest loss stands for its earlier ones, except where a single digit is in question.
        let is_latest = || history[index + 1..].iter().all(|later| later.elimination.pos != pos);
        let matters = match cause {
            Cause::Unit(_) => behind.contains(&pos) && lost.meets(digits),
            _ => (behind.contains(&pos) || Some(pos) == cell) && is_latest(),
        };
        if matters {
            steps.extend(&told.steps);
        }
    }
    steps.sort_unstable();
    steps.dedup();
    steps
}
