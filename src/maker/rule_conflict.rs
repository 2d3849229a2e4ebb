//! The few rules that leave a variant with no solution.

use std::fmt;

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::grid::Pos;
use crate::order::OrderBy;
use crate::prose::list;
use crate::rules::Rule;

const MOST_RULES_NAMED: usize = 5;
/// The solver may take so many steps for one explanation, which is a fraction of a second.
const BUDGET: i64 = 50_000;

/// Rules that allow no solution. It prints as a clause that names them.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct RuleConflict {
    pub rules: Vec<Rule>,
    needs_the_givens: bool,
}

impl RuleConflict {
    /// For a puzzle that has no solution. `None` if its givens alone are at fault, or the rules are too slow to find.
    pub fn of(puzzle: &Sudoku, cancel: &Cancel) -> Option<Self> {
        puzzle.variant()?;
        let empty = puzzle.emptied();
        let is_impossible = puzzle.is_empty() || engine::solve(&empty, &cancel.with_budget(BUDGET)) == Ok(None);
        let conflict = Self::among(if is_impossible { &empty } else { puzzle }, &cancel.with_budget(BUDGET));
        conflict.ok().filter(|conflict| !conflict.rules.is_empty())
    }

    /// Drops each rule that the others allow no solution without. Those for the whole board go first, as they are the
    /// slowest to judge.
    pub(super) fn among(puzzle: &Sudoku, cancel: &Cancel) -> Result<Self, Cancelled> {
        let with = |rules: &[Rule]| puzzle.clone().with_rules(rules.to_vec());
        let mut kept = puzzle.rules().to_vec();
        kept.order_by(|rule| !rule.cells().is_empty());
        for rule in kept.clone() {
            cancel.check()?;
            let mut fewer = kept.clone();
            fewer.retain(|other| *other != rule);
            let without_it = with(&fewer);
            if only_forbids(&rule, &with(&kept), &without_it) && engine::solve(&without_it, cancel)?.is_none() {
                kept = fewer;
            }
        }
        Ok(Self { rules: kept, needs_the_givens: !puzzle.is_empty() })
    }

    pub fn cells(&self) -> Vec<Pos> {
        self.rules.iter().filter(|rule| !rule.is_a_map()).flat_map(Rule::cells).copied().collect()
    }
}

impl fmt::Display for RuleConflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |rule: &Rule| match rule.cells().first() {
            Some(pos) if rule.kind.is_the_setters_own() => format!("rule at {pos}"),
            Some(pos) if !rule.is_a_map() => format!("{} at {pos}", rule.name()),
            _ => format!("{} rule", rule.name()),
        };
        let unnamed = self.rules.len().saturating_sub(MOST_RULES_NAMED);
        let more = (unnamed > 0).then(|| format!("{unnamed} more"));
        let names = list(self.rules.iter().take(MOST_RULES_NAMED).map(name).chain(more));
        let beside = if self.needs_the_givens { " with these givens" } else { "" };
        match self.rules.len() {
            1 if self.rules[0].is_a_map() => write!(f, "no grid fits these regions{beside}"),
            1 => write!(f, "the {names} is impossible{beside}"),
            _ => write!(f, "these rules cannot all hold{beside}: {names}"),
        }
    }
}

/// A map of regions also lifts the boxes, and a dot can also lift a rule about the cells that have none.
fn only_forbids(rule: &Rule, with_it: &Sudoku, without_it: &Sudoku) -> bool {
    let pairs_of_others = |puzzle: &Sudoku| {
        let pair_constraints = puzzle.variant().map_or(&[][..], |rules| &rules.constraints().pair_constraints);
        pair_constraints.iter().filter(|pair_constraint| puzzle.rules()[pair_constraint.rule] != *rule).count()
    };
    !rule.is_a_map() && pairs_of_others(with_it) == pairs_of_others(without_it)
}
