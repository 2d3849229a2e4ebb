//! What a deduction from a variant's rules rests on, and how that is said.

use crate::grid::{Digit, DigitSet, Pos, Symbols, Unit};
use crate::logic::Position;
use crate::logic::pattern::{MarkedCandidate, Pattern, Role, digits, state};
use crate::prose::{as_an_opening, list, list_with};

/// More sets of digits than this are not spelled out.
const MOST_SETS_SHOWN: usize = 6;

#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct RuleArgument {
    /// Where to look, as in `the cage at r1c1`.
    pub subject: String,
    /// What the rules ask there, as a clause.
    pub claim: String,
    pub detail: RuleEvidence,
    pub cells: Vec<Pos>,
    pub units: Vec<Unit>,
}

/// How the digits as they stand bear on the claim.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) enum RuleEvidence {
    None,
    /// The one open cell must make this equation true.
    Remainder(String),
    /// What these cells can be.
    Options(Vec<(Pos, DigitSet)>),
    /// The open cells take one of these sets. A unit may have its only places for some digits among them.
    Sets {
        sets: Vec<DigitSet>,
        confined: Option<(Unit, DigitSet)>,
    },
    /// The digit must be in one of these cells.
    Needs(Digit, Vec<Pos>),
    /// The unit's places for the digit are the argument's cells.
    Places(Digit),
    /// These cells cannot hold these digits.
    Lacks(Vec<Pos>, DigitSet),
}

impl Pattern for RuleArgument {
    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let digits = match self.detail {
            RuleEvidence::None | RuleEvidence::Remainder(_) => return Vec::new(),
            RuleEvidence::Needs(digit, _) | RuleEvidence::Places(digit) => DigitSet::only(digit),
            _ => position.shape().digits(),
        };
        position.marks(&self.cells, digits, Role::Pattern)
    }

    fn units(&self) -> Vec<Unit> {
        self.units.clone()
    }

    fn where_to_look(&self, _: Symbols) -> Option<String> {
        Some(format!("Look at {}.", self.subject))
    }

    fn whole_cells(&self) -> &[Pos] {
        &self.cells
    }

    fn premise(&self, symbols: Symbols) -> String {
        let claim = &self.claim;
        as_an_opening(&match &self.detail {
            RuleEvidence::None => claim.clone(),
            RuleEvidence::Remainder(equation) => format!("{claim}. With the digits that are known, {equation}"),
            RuleEvidence::Options(cells) => {
                format!(
                    "{claim}, and {}",
                    cells.iter().map(|&(pos, left)| state(pos, left, symbols)).collect::<Vec<_>>().join("; ")
                )
            }
            RuleEvidence::Sets { sets, confined } => {
                let confined =
                    confined.map(|(unit, own)| format!(", and {unit} needs its {} there", digits("and", own, symbols)));
                let choice = match sets.len() {
                    ..=MOST_SETS_SHOWN => list_with("or", sets.iter().map(|&set| symbols.spell_as_a_sum(set))),
                    count => format!("one of {count} sets of digits"),
                };
                format!("{claim}{}. The open cells can only be {choice}", confined.unwrap_or_default())
            }
            RuleEvidence::Needs(digit, cells) => {
                format!("{claim}. Every way to do that has {} in {}", symbols.of(*digit), list_with("or", cells))
            }
            RuleEvidence::Places(digit) => {
                format!("{claim} has its {} in {}", symbols.of(*digit), list_with("or", &self.cells))
            }
            RuleEvidence::Lacks(cells, lacking) => {
                format!("{claim}. There is no {} in {}", digits("or", *lacking, symbols), list(cells))
            }
        })
    }
}
