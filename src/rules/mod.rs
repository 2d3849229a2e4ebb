//! Rules beyond the classic ones.
//!
//! Each of the [`kinds`] states its rule as [`Constraints`]: units, cells that differ, limits on a cell, constraints on a pair
//! of cells, sums, and open constraints for all else. The search, the engine and the hints work from those, and know no rule by name.

mod area;
mod automaton;
pub mod braces;
mod combined;
mod constraints;
pub mod figures;
mod implied;
mod in_part;
pub mod kinds;
mod leftovers;
mod lines;
mod open;
mod own;
mod pair_constraint;
mod prepared;
mod rule;
mod sum;
pub mod syntax;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod violation;
mod words;

use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use self::constraints::ConstraintBuilder;
use crate::grid::Shape;
use crate::order::OrderBy;

pub use area::Area;
pub use constraints::{Constraints, DerivedConstraints};
pub use implied::Implied;
use in_part::InPart;
pub use leftovers::Leftovers;
pub use open::OpenConstraint;
pub use pair_constraint::PairConstraint;
pub use rule::{FullGrid, Kind, Rule, RuleError};
pub use sum::{CellOptions, Contradiction, Sum, middle};
pub use syntax::{FileKey, Numbers, Place};
pub use text::{RuleLine, cell_named};
pub use violation::Violation;

/// All the further rules of one puzzle, in an order that does not depend on its file.
#[derive(Debug)]
pub struct Rules {
    shape: Shape,
    list: Vec<Rule>,
    constraints: OnceLock<Constraints>,
}

impl Rules {
    /// More than any puzzle has, and few enough to be prepared at once.
    pub const MOST: usize = 5000;

    /// `None` if they add nothing to the classic rules.
    pub fn new(shape: Shape, mut list: Vec<Rule>) -> Option<Self> {
        kinds::regions::settle(shape, &mut list);
        list.order_by(|rule| (rule.kind.rank(), rule.cells.first().copied()));
        let mut seen = HashSet::new();
        list.retain(|rule| seen.insert(rule.clone()));
        (!list.is_empty()).then(|| Self { shape, list, constraints: OnceLock::new() })
    }

    pub fn list(&self) -> &[Rule] {
        &self.list
    }

    pub fn constraints(&self) -> &Constraints {
        self.constraints.get_or_init(|| {
            let mut builder = ConstraintBuilder::new(self.shape, self.list.iter().filter_map(Rule::mark).collect());
            for (index, rule) in self.list.iter().enumerate() {
                builder.current = index;
                (rule.kind.constrain)(rule, &mut builder);
            }
            Constraints::new(builder)
        })
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.list.hash(state);
    }
}
