//! A constraint that is neither a pair nor a sum: some cells, and a function that narrows their digits.

use std::fmt;
use std::panic::RefUnwindSafe;

use super::{CellOptions, Contradiction};
use crate::grid::{DigitSet, Pos, Shape};

/// It is given the digits that each cell might hold, and takes out some that cannot be right. It must empty a cell if
/// every cell has one digit and those break the rule. It returns any digits that it knows some cell must hold.
pub trait Narrow: Fn(&mut [DigitSet]) -> DigitSet + Send + Sync + RefUnwindSafe + 'static {}

impl<F: Fn(&mut [DigitSet]) -> DigitSet + Send + Sync + RefUnwindSafe + 'static> Narrow for F {}

pub struct OpenConstraint {
    pub cells: Vec<Pos>,
    /// The index of its rule.
    pub rule: usize,
    /// About how many simple steps it takes to narrow them.
    pub cost: usize,
    narrow: Box<dyn Narrow>,
}

impl OpenConstraint {
    pub(super) fn new(cells: Vec<Pos>, rule: usize, narrow: impl Narrow) -> Self {
        Self { cost: cells.len().pow(2), cells, rule, narrow: Box::new(narrow) }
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
        let mut needed = (self.narrow)(digits);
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
