//! A pattern that a technique defines in its own file, with its words and its marks.

use std::fmt::Debug;
use std::ops::Deref;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::Position;
use super::deduction::{MarkedCandidate, Pattern};
use crate::board::{Digit, Pos, Symbols, Unit};

/// The bounds are those that the public `Deduction` has.
pub(super) trait OwnPattern: Debug + Send + Sync + RefUnwindSafe + 'static {
    /// Why the conclusion follows, without a full stop.
    fn premise(&self, symbols: Symbols) -> String;

    /// The candidates to draw. Where one comes twice, the later role counts.
    fn marks(&self, position: &Position) -> Vec<MarkedCandidate>;

    /// What the legend calls the pattern's other half.
    fn counterpart(&self) -> &'static str;

    /// The units that it lies in. A hint points to the first.
    fn units(&self) -> Vec<Unit> {
        Vec::new()
    }

    /// A digit for a hint to point to instead.
    fn only_digit(&self) -> Option<Digit> {
        None
    }

    /// Cells to light as a whole.
    fn whole_cells(&self) -> &[Pos] {
        &[]
    }
}

/// Two are equal if they say the same.
#[derive(Clone, Debug)]
pub(super) struct AnyOwnPattern(Arc<dyn OwnPattern>);

impl Pattern {
    pub fn own(pattern: impl OwnPattern) -> Self {
        Self::Own(AnyOwnPattern(Arc::new(pattern)))
    }
}

impl Deref for AnyOwnPattern {
    type Target = dyn OwnPattern;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnyOwnPattern {
    fn eq(&self, other: &Self) -> bool {
        self.premise(Symbols::Standard) == other.premise(Symbols::Standard)
    }
}

impl Eq for AnyOwnPattern {}
