//! Tables and automata, which are built once for all the rules that differ only in where they lie.

use std::cell::RefCell;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::Rule;
use super::automaton::Automaton;
use super::table::Table;
use crate::grid::{DigitSet, Shape};

/// A thread forgets what it has built once the costs add up to this, which is some megabytes.
const MOST_COST_KEPT: usize = 1 << 20;

pub enum Narrower {
    Table(Table),
    Automaton(Automaton),
    Function(Box<dyn Narrow>),
}

/// It does what [`Narrower::narrow`] does.
pub trait Narrow: Fn(&mut [DigitSet]) -> DigitSet + Send + Sync + RefUnwindSafe + 'static {}

impl<F: Fn(&mut [DigitSet]) -> DigitSet + Send + Sync + RefUnwindSafe + 'static> Narrow for F {}

struct Built {
    shape: Shape,
    rule: Rule,
    cell_count: usize,
    narrower: Arc<Narrower>,
}

thread_local! {
    static BUILT: RefCell<Vec<Built>> = RefCell::default();
}

impl Narrower {
    /// `build` must depend on nothing but the shape, the rule's kind and numbers, and how many cells there are.
    pub fn shared(shape: Shape, rule: &Rule, cell_count: usize, build: impl FnOnce() -> Self) -> Arc<Self> {
        BUILT.with_borrow_mut(|all| {
            let is_alike =
                |built: &&Built| built.cell_count == cell_count && built.shape == shape && built.rule.is_like(rule);
            if let Some(built) = all.iter().find(is_alike) {
                return Arc::clone(&built.narrower);
            }
            if all.iter().map(|built| built.narrower.cost(built.cell_count)).sum::<usize>() > MOST_COST_KEPT {
                all.clear();
            }
            let narrower = Arc::new(build());
            all.push(Built { shape, rule: rule.clone(), cell_count, narrower: Arc::clone(&narrower) });
            narrower
        })
    }

    /// About how many simple steps it takes to narrow so many cells.
    pub fn cost(&self, cell_count: usize) -> usize {
        match self {
            Self::Table(table) => table.block_count() * cell_count * Shape::MAX_SIZE,
            Self::Automaton(automaton) => automaton.move_count() * cell_count,
            Self::Function(_) => cell_count * Shape::MAX_SIZE,
        }
    }

    /// Takes out digits that cannot be right, and returns any that some cell must hold. If every cell has one digit and
    /// those break the rule, it empties a cell.
    #[inline]
    pub fn narrow(&self, options: &mut [DigitSet]) -> DigitSet {
        match self {
            Self::Table(table) => table.narrow(options),
            Self::Function(narrow) => narrow(options),
            Self::Automaton(automaton) => {
                automaton.narrow(options);
                DigitSet::EMPTY
            }
        }
    }
}
