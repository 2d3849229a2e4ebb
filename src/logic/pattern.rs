//! What a deduction rests on. Each technique defines its pattern in its own file, with its words and its marks.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::Position;
use crate::grid::{Candidate, Digit, DigitSet, Pos, Symbols, Unit};
use crate::prose::{list, list_with};

/// The bounds are those that the public `Deduction` has.
pub(super) trait Pattern: Debug + Send + Sync + RefUnwindSafe + 'static {
    /// Why the conclusion follows, without a full stop.
    fn premise(&self, symbols: Symbols) -> String;

    /// Whether the premise already says which digit goes where.
    fn states_its_conclusion(&self) -> bool {
        false
    }

    /// The candidates to draw. Where one comes twice, the later role counts.
    fn marks(&self, _position: &Position) -> Vec<MarkedCandidate> {
        Vec::new()
    }

    /// What the legend calls the marks of `Role::Pattern` and of `Role::Counterpart`.
    fn legend(&self) -> [&'static str; 2] {
        ["pattern", "other half"]
    }

    /// The units that it lies in.
    fn units(&self) -> Vec<Unit> {
        Vec::new()
    }

    /// Where a hint points, if not to the first of its units.
    fn where_to_look(&self, _symbols: Symbols) -> Option<String> {
        None
    }

    /// Cells to light as a whole: a cage, a line, a pair, or a rectangle with filled corners.
    fn whole_cells(&self) -> &[Pos] {
        &[]
    }

    /// Cells to colour, each colour with a few words for the legend.
    fn colours(&self, _symbols: Symbols) -> Vec<(String, Vec<Pos>)> {
        Vec::new()
    }

    /// The cells whose candidates it needs, besides those that it marks.
    fn rests_on_cells(&self) -> Vec<Pos> {
        self.whole_cells().to_vec()
    }

    /// Its proof, a step at a time. A pattern that is seen at once has none.
    fn proof(&self, _position: &Position, _symbols: Symbols) -> Vec<ProofStep> {
        Vec::new()
    }

    /// What that proof comes to, without a full stop.
    fn outcome(&self, symbols: Symbols) -> String {
        self.premise(symbols)
    }
}

/// What a candidate is to a deduction.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Role {
    Pattern,
    /// The other half of the pattern: a chain's false nodes, a wing's pivot, a roof's extra digits.
    Counterpart,
    Eliminated,
    Placed,
}

pub type MarkedCandidate = (Candidate, Role);

/// One step of a walk through a proof.
#[derive(Clone, Default, Debug)]
pub struct ProofStep {
    pub sentence: String,
    pub trues: Vec<Candidate>,
    pub falses: Vec<Candidate>,
    /// The other cells that it rests on.
    pub grounds: Vec<Pos>,
}

/// Some cells of a unit, and the digits that they hold between them.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Set {
    pub unit: Unit,
    pub cells: Vec<Pos>,
    pub digits: DigitSet,
}

impl Position {
    /// The candidates of these cells that are among `digits`, in one role.
    pub(super) fn marks(&self, cells: &[Pos], digits: DigitSet, role: Role) -> Vec<MarkedCandidate> {
        let candidates = cells.iter().flat_map(|&pos| self.candidates_of(pos));
        candidates.filter(|candidate| digits.contains(candidate.digit)).map(|candidate| (candidate, role)).collect()
    }
}

/// The hint for a pattern that follows one digit over several units.
pub(super) fn look_at_digit(digit: Digit, symbols: Symbols) -> String {
    format!("Look at where {} can go.", symbols.of(digit))
}

/// `row 2`, or `rows 2 and 5`.
pub(super) fn units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] => format!("{}s {}", first.kind().name(), list(units.iter().map(|unit| unit.number() + 1))),
        _ => list(units),
    }
}

/// `1, 2 or 3`.
pub(super) fn digits(conjunction: &str, digits: DigitSet, symbols: Symbols) -> String {
    list_with(conjunction, digits.iter().map(|digit| symbols.of(digit)))
}

/// `3 or 5`, or `3 to 8`.
pub(super) fn choice(options: DigitSet, symbols: Symbols) -> String {
    let in_order: Vec<Digit> = options.iter().collect();
    match in_order[..] {
        [low, _, _, .., high] if high.get() - low.get() + 1 == options.len() => {
            format!("{} to {}", symbols.of(low), symbols.of(high))
        }
        _ => digits("or", options, symbols),
    }
}

/// `r1c2 is 3 or 5`.
pub(super) fn state(pos: Pos, options: DigitSet, symbols: Symbols) -> String {
    format!("{pos} is {}", choice(options, symbols))
}

/// `1/4/7`, for a place where `or` would be unclear.
pub(super) fn slashed(digits: DigitSet, symbols: Symbols) -> String {
    digits.iter().map(|digit| symbols.of(digit).to_string()).collect::<Vec<_>>().join("/")
}
