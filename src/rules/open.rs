//! A constraint that is neither a pair nor a sum: some cells, and a table, an automaton or a function that narrows their digits.

use std::fmt;
use std::sync::Arc;

use super::prepared::Narrower;
use super::{CellOptions, Contradiction};
use crate::grid::{DigitSet, Pos, Shape};

pub struct OpenConstraint {
    pub cells: Vec<Pos>,
    /// The index of its rule.
    pub rule: usize,
    pub(super) narrower: Arc<Narrower>,
}

impl OpenConstraint {
    /// About how many simple steps it takes to prune.
    pub fn cost(&self) -> usize {
        self.narrower.cost(self.cells.len())
    }

    /// Takes away digits that cannot be right, and returns those that some open cell must hold.
    pub fn prune(&self, options: &mut impl CellOptions) -> Result<DigitSet, Contradiction> {
        let mut short = [DigitSet::EMPTY; Shape::MAX_SIZE];
        let mut long = Vec::new();
        let digits = short.get_mut(..self.cells.len()).unwrap_or_else(|| {
            long.resize(self.cells.len(), DigitSet::EMPTY);
            &mut long
        });
        for (digits, &pos) in digits.iter_mut().zip(&self.cells) {
            *digits = options.get(pos);
        }
        let mut needed = self.narrower.narrow(digits);
        if digits.contains(&DigitSet::EMPTY) {
            return Err(Contradiction);
        }
        for (&digits, &pos) in digits.iter().zip(&self.cells) {
            options.keep(pos, digits)?;
            if !digits.has_several() {
                needed -= digits;
            }
        }
        Ok(needed)
    }
}

impl fmt::Debug for OpenConstraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rule {} on {:?}", self.rule, self.cells)
    }
}
