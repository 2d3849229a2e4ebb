//! What an open constraint rules out, with only as much evidence as that takes.

use super::argument::{RuleArgument, RuleEvidence};
use super::{Knowledge, PrunedPosition};
use crate::grid::{Candidate, DigitSet, Pos};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position, Technique};
use crate::rules::{CellOptions, OpenConstraint, Rules};

fn argument(rules: &Rules, open: &OpenConstraint, detail: RuleEvidence) -> RuleArgument {
    let rule = &rules.list()[open.rule];
    RuleArgument {
        subject: rule.subject(&open.cells),
        claim: rule.says(&open.cells),
        detail,
        cells: open.cells.clone(),
        units: Vec::new(),
    }
}

/// What the constraint takes from the position, if only the cells in `known` are looked at.
fn eliminations(position: &Position, open: &OpenConstraint, known: &[(Pos, DigitSet)]) -> Vec<Candidate> {
    let mut cells = PrunedPosition::new(position, Knowledge::FilledCells);
    let unknown = open.cells.iter().filter(|&&pos| known.iter().all(|&(other, _)| other != pos));
    cells.changes = unknown.map(|&pos| (pos, position.shape().digits())).chain(known.iter().copied()).collect();
    let mut lost: Vec<_> = open.prune(&mut cells).map(|_| cells.eliminations().collect()).unwrap_or_default();
    lost.sort_unstable();
    lost.dedup();
    lost
}

pub fn narrow(position: &Position, difficulty: Difficulty, knowledge: Knowledge) -> Option<Deduction> {
    let rules = position.variant()?;
    let before = PrunedPosition::new(position, knowledge);
    rules.constraints().open.iter().find_map(|open| {
        if open.cells.iter().all(|&pos| position.digit(pos).is_some()) {
            return None;
        }
        let options = open.cells.iter().map(|&pos| (pos, before.get(pos)));
        let mut known: Vec<_> = options.filter(|&(_, digits)| digits != position.shape().digits()).collect();
        let first = eliminations(position, open, &known).into_iter().find(|&lost| position.is_not_yet_known(lost))?;
        for index in (0..known.len()).rev() {
            let spared = known.remove(index);
            if !eliminations(position, open, &known).contains(&first) {
                known.insert(index, spared);
            }
        }
        let lost = eliminations(position, open, &known);
        let detail = if known.is_empty() { RuleEvidence::None } else { RuleEvidence::Options(known) };
        position.eliminating(Difficulty { technique: Technique::Range, ..difficulty }, lost, || {
            argument(rules, open, detail)
        })
    })
}

pub fn needed_digit(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    let rules = position.variant()?;
    rules.constraints().open.iter().find_map(|open| {
        let needed = open.prune(&mut PrunedPosition::new(position, Knowledge::Candidates)).ok()?;
        follow_needs(position, needed, &open.cells, difficulty, |detail| argument(rules, open, detail))
    })
}

/// A digit that some of the cells must hold goes in its one place, or leaves the cells that see all its places.
pub(super) fn follow_needs(
    position: &Position,
    needed: DigitSet,
    cells: &[Pos],
    difficulty: Difficulty,
    argument: impl Fn(RuleEvidence) -> RuleArgument,
) -> Option<Deduction> {
    needed.iter().find_map(|digit| {
        let holders: Vec<_> = cells.iter().copied().filter(|&pos| position.has(Candidate { pos, digit })).collect();
        let pattern = || argument(RuleEvidence::Needs(digit, holders.clone()));
        match holders[..] {
            [pos] => position.placing(difficulty, pattern(), Candidate { pos, digit }),
            _ => position.eliminating(difficulty, position.seeing_all(digit, &holders), pattern),
        }
    })
}
