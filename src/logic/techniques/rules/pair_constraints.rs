//! Digits that have no partner across a dot or an edge, or no room along a line.

use super::argument::{RuleArgument, RuleEvidence};
use super::{Knowledge, PrunedPosition};
use crate::grid::{Pos, Shape};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position, Technique};
use crate::prose::list_with;
use crate::rules::{CellOptions, Contradiction, PairConstraint, Rules};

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
        if let [only] = pair_constraints {
            position
                .eliminating(difficulty, narrowed.eliminations(), || argument(rules, &[only], &narrowed))
                .as_ref()?;
            return with_its_like(rules, only, narrowed, difficulty);
        }
        let pattern = || argument(rules, &Vec::from_iter(pair_constraints), &narrowed);
        position.eliminating(Difficulty { technique: Technique::Range, ..difficulty }, narrowed.eliminations(), pattern)
    })
}

/// One fact is one step: what the rule alone says holds wherever it is drawn, and a cell speaks to all its neighbours.
fn with_its_like(
    rules: &Rules,
    first: &PairConstraint,
    mut narrowed: PrunedPosition,
    difficulty: Difficulty,
) -> Option<Deduction> {
    let position = narrowed.position;
    let rule = &rules.list()[first.rule];
    let mut pattern = argument(rules, &[first], &narrowed);
    let source = match &pattern.detail {
        RuleEvidence::Options(known) if known.len() > 1 => {
            return position.eliminating(difficulty, narrowed.eliminations(), || pattern);
        }
        RuleEvidence::Options(known) => Some(known[0]),
        _ => None,
    };
    let is_alike = |other: &&PairConstraint| {
        !std::ptr::eq(*other, first) && rules.list()[other.rule].is_like(rule) && other.allows_the_same_as(first)
    };
    let mut others = Vec::new();
    for other in rules.constraints().pair_constraints.iter().filter(is_alike) {
        for pos in other.cells.into_iter().filter(|&pos| source.is_none_or(|(own, _)| own == pos)) {
            let partners = other.partners(pos, source.map_or(position.shape().digits(), |(_, digits)| digits));
            let target = other.other(pos);
            if !(position.candidates(target) & narrowed.get(target)).is_subset_of(partners) {
                narrowed.keep(target, partners).ok()?;
                others.push(target);
            }
        }
    }
    if let Some((pos, _)) = source
        && !others.is_empty()
    {
        pattern.claim += &format!(", and the same holds for {pos} and {}", list_with("or", &others));
    } else if !others.is_empty() {
        pattern.claim += ", and the same holds wherever that rule does";
    }
    pattern.cells.extend(others);
    position.eliminating(difficulty, narrowed.eliminations(), || pattern)?.shortened(position)
}

fn narrow(pair_constraint: &PairConstraint, options: &mut impl CellOptions) -> Result<(), Contradiction> {
    for pos in pair_constraint.cells {
        let partners = pair_constraint.partners(pos, options.get(pos));
        options.keep(pair_constraint.other(pos), partners)?;
    }
    Ok(())
}

fn argument(rules: &Rules, pair_constraints: &[&PairConstraint], narrowed: &PrunedPosition) -> RuleArgument {
    let rule = &rules.list()[pair_constraints[0].rule];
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
