//! Digits that have no partner across a dot or an edge, or no room along a line.

use super::argument::{RuleArgument, RuleEvidence};
use super::{Knowledge, PrunedPosition};
use crate::grid::{Pos, Shape};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position, Technique};
use crate::rules::{CellOptions, Contradiction, PairConstraint, Rule};

pub fn find(position: &Position, difficulty: Difficulty, knowledge: Knowledge) -> Option<Deduction> {
    let rules = position.variant()?;
    // A thermometer's pairs are taken together, since they make one range. Any others are plainer one at a time.
    let are_of_one_line =
        |a: &PairConstraint, b: &PairConstraint| a.rule == b.rule && rules.list()[a.rule].kind.all_differ;
    rules.constraints().pair_constraints.chunk_by(are_of_one_line).find_map(|pair_constraints| {
        let mut narrowed = PrunedPosition::new(position, knowledge);
        // Along a line and back is enough for every cell to hear of every other.
        pair_constraints
            .iter()
            .chain(pair_constraints.iter().rev())
            .try_for_each(|pair_constraint| narrow(pair_constraint, &mut narrowed))
            .ok()?;
        let technique = if pair_constraints.len() > 1 { Technique::Range } else { Technique::Partners };
        let pattern = || argument(&rules.list()[pair_constraints[0].rule], pair_constraints, &narrowed);
        position.eliminating(Difficulty { technique, ..difficulty }, narrowed.eliminations(), pattern)
    })
}

fn narrow(pair_constraint: &PairConstraint, options: &mut impl CellOptions) -> Result<(), Contradiction> {
    for pos in pair_constraint.cells {
        let partners = pair_constraint.partners(pos, options.get(pos));
        options.keep(pair_constraint.other(pos), partners)?;
    }
    Ok(())
}

fn argument(rule: &Rule, pair_constraints: &[PairConstraint], narrowed: &PrunedPosition) -> RuleArgument {
    let mut cells: Vec<_> = pair_constraints.iter().flat_map(|pair_constraint| pair_constraint.cells).collect();
    cells.dedup();
    let before = PrunedPosition::new(narrowed.position, narrowed.knowledge);
    let shape: Shape = narrowed.position.shape();
    let is_telling =
        |&pos: &Pos| before.get(pos) != shape.digits() && narrowed.eliminations().any(|lost| lost.pos != pos);
    let known: Vec<_> = cells.iter().copied().filter(is_telling).map(|pos| (pos, before.get(pos))).collect();
    let ends = [cells[0], cells[cells.len() - 1]];
    RuleArgument {
        subject: rule.subject(&ends),
        claim: rule.says(&ends),
        detail: if known.is_empty() { RuleEvidence::None } else { RuleEvidence::Options(known) },
        cells,
        units: Vec::new(),
    }
}
