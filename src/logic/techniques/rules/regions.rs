//! What the shapes of a variant's units and peers give.

use super::argument::{RuleArgument, RuleEvidence};
use crate::grid::{DigitSet, Pos};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position};
use crate::prose::list;
use crate::rules::Leftovers;

/// A cell that sees all of a digit's places in some unit cannot hold that digit.
pub fn common_peer(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    position.variant()?;
    let digits = position.shape().digits();
    let mut choices = position.layout().units().flat_map(|unit| digits.iter().map(move |digit| (unit, digit)));
    choices.find_map(|(unit, digit)| {
        let cells = Vec::from_iter(position.cells_at(unit, position.places(unit, digit)));
        let eliminations = position.seeing_all(digit, &cells);
        let pattern = || {
            let subject = unit.to_string();
            let detail = RuleEvidence::Places(digit);
            RuleArgument { claim: subject.clone(), subject, detail, cells, units: vec![unit] }
        };
        position.eliminating(difficulty, eliminations, pattern)
    })
}

/// A digit that one side of some leftovers lacks cannot be on the other.
pub fn leftovers(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    let all = &position.variant()?.constraints().consequences().leftovers;
    let digits_of = |cells: &[Pos]| cells.iter().fold(DigitSet::EMPTY, |all, &pos| all | position.options(pos));
    // Those of single units are locked candidates, which come earlier.
    all.iter().filter(|leftovers| leftovers.areas[0].0.len() > 1).find_map(|Leftovers { areas, cells }| {
        [[0, 1], [1, 0]].into_iter().find_map(|[own, other]| {
            let lacking = digits_of(&cells[own]) - digits_of(&cells[other]);
            let candidates = cells[own].iter().flat_map(|&pos| position.candidates_of(pos));
            let eliminations = candidates.filter(|candidate| lacking.contains(candidate.digit));
            position.eliminating(difficulty, eliminations, || {
                let [inside, outside] = cells.each_ref().map(list);
                let [first, second] = areas;
                RuleArgument {
                    subject: first.to_string(),
                    claim: format!("{first} hold the same digits as {second}, so {inside} hold the same as {outside}"),
                    detail: RuleEvidence::Lacks(cells[other].clone(), lacking),
                    cells: cells.concat(),
                    units: first.0.clone(),
                }
            })
        })
    })
}
