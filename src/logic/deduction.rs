use std::fmt;

use super::argument::{Argument, Evidence};
use super::own_pattern::AnyOwnPattern;
use super::proof::{Chain, Refutation};
use super::{Position, Rating, Technique};
use crate::board::{Candidate, Digit, DigitSet, Pos, Symbols, Unit};

/// One step of logic: a pattern, and the digits that it places or eliminates. It prints as its reason, in words.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Deduction {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(super) pattern: Pattern,
    pub(super) placement: Option<Candidate>,
    pub(super) eliminations: Vec<Candidate>,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) enum Pattern {
    LastCell(Unit),
    HiddenSingle(Unit),
    NakedSingle,
    /// The first pattern leaves a hidden single in the unit.
    Direct(Box<Pattern>, Unit),
    /// The digit's places in the bases all lie in the covers, which are as many: locked candidates or a fish.
    Covered {
        digit: Digit,
        bases: Vec<Unit>,
        covers: Vec<Unit>,
    },
    NakedSet(Set),
    HiddenSet(Set),
    Bug,
    Chain(Chain),
    /// From a variant's rules.
    Rule(Argument),
    /// The eliminated candidate forces each step in turn, until something has no option left.
    Refutation(Refutation),
    Reveal,
    /// Any other. Its technique's file describes it.
    Own(AnyOwnPattern),
}

/// Some cells of a unit, and the digits that they hold between them.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Set {
    pub unit: Unit,
    pub cells: Vec<Pos>,
    pub digits: DigitSet,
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

impl Position {
    /// The candidates of these cells that are among `digits`, in one role.
    pub(super) fn marks(&self, cells: &[Pos], digits: DigitSet, role: Role) -> Vec<MarkedCandidate> {
        let candidates = cells.iter().flat_map(|&pos| self.candidates_of(pos));
        candidates.filter(|candidate| digits.contains(candidate.digit)).map(|candidate| (candidate, role)).collect()
    }

    pub(super) fn placing(
        &self,
        technique: Technique,
        tenths: u8,
        pattern: Pattern,
        placed: Candidate,
    ) -> Option<Deduction> {
        let deduction = || Deduction {
            technique,
            rating: Rating(tenths),
            pattern,
            placement: Some(placed),
            eliminations: Vec::new(),
        };
        self.is_not_yet_known(placed).then(deduction)
    }

    /// `None` when there is nothing to eliminate. The pattern is only built otherwise.
    #[inline]
    pub(super) fn eliminating(
        &self,
        (technique, rating): (Technique, Rating),
        eliminations: impl IntoIterator<Item = Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) -> Option<Deduction> {
        let mut eliminations = Vec::from_iter(eliminations);
        eliminations.iter().find(|&&candidate| self.is_not_yet_known(candidate))?;
        eliminations.sort_unstable();
        eliminations.dedup();
        Some(Deduction { technique, rating, pattern: pattern(), placement: None, eliminations })
    }
}

impl Deduction {
    pub(crate) fn reveal(candidate: Candidate) -> Self {
        let placement = Some(candidate);
        Self {
            technique: Technique::Reveal,
            rating: Rating::BEYOND,
            pattern: Pattern::Reveal,
            placement,
            eliminations: Vec::new(),
        }
    }

    /// What it places or eliminates.
    pub(crate) fn conclusions(&self) -> impl Iterator<Item = Candidate> {
        self.placement.into_iter().chain(self.eliminations.iter().copied())
    }

    /// The technique that found it.
    #[must_use]
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is to find.
    #[must_use]
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it proves.
    #[must_use]
    pub fn placements(&self) -> &[Candidate] {
        self.placement.as_slice()
    }

    /// The candidates that it disproves.
    #[must_use]
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    pub(super) fn difficulty(&self) -> (Rating, Technique) {
        (self.rating, self.technique)
    }

    /// The units that the pattern lies in.
    pub(crate) fn units(&self) -> Vec<Unit> {
        self.pattern.units()
    }

    /// Cells to light as a whole: a cage, a line, a pair, or a rectangle with filled corners.
    pub(crate) fn rule_cells(&self) -> &[Pos] {
        match &self.pattern {
            Pattern::Rule(Argument { cells, .. }) => cells,
            Pattern::Own(own) => own.whole_cells(),
            _ => &[],
        }
    }

    /// The candidates to draw. Where one comes twice, the later role counts.
    pub(crate) fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let mut marks = self.pattern.marks(position);
        marks.extend(self.eliminations.iter().map(|&candidate| (candidate, Role::Eliminated)));
        marks.extend(self.placement.filter(|_| self.pattern != Pattern::Reveal).map(|placed| (placed, Role::Placed)));
        marks
    }
}

impl Pattern {
    fn units(&self) -> Vec<Unit> {
        match self {
            Self::LastCell(unit) | Self::HiddenSingle(unit) | Self::Direct(_, unit) => vec![*unit],
            Self::Covered { bases, .. } => bases.clone(),
            Self::Own(own) => own.units(),
            Self::Rule(argument) => argument.units.clone(),
            Self::NakedSet(set) | Self::HiddenSet(set) => vec![set.unit],
            _ => Vec::new(),
        }
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let among = |cells: &[Pos], digits, role| position.marks(cells, digits, role);
        let all = position.shape().digits();
        match self {
            Self::LastCell(_) | Self::HiddenSingle(_) | Self::NakedSingle | Self::Bug | Self::Reveal => Vec::new(),
            Self::Direct(cause, _) => cause.marks(position),
            Self::Rule(Argument { detail: Evidence::None | Evidence::Remainder, .. }) => Vec::new(),
            Self::Rule(argument) => among(&argument.cells, argument.digit().map_or(all, DigitSet::only), Role::Pattern),
            Self::Refutation(Refutation { steps, failure }) => {
                let kept = steps.iter().flat_map(|step| among(&[step.pos], step.left, Role::Pattern));
                let run_out = among(&failure.cells, failure.digit.map_or(all, DigitSet::only), Role::Counterpart);
                run_out.into_iter().chain(kept).collect()
            }
            Self::Own(own) => own.marks(position),
            Self::Covered { digit, bases, .. } => bases
                .iter()
                .flat_map(|&base| position.candidates_in(base, *digit))
                .map(|own| (own, Role::Pattern))
                .collect(),
            Self::NakedSet(set) | Self::HiddenSet(set) => among(&set.cells, set.digits, Role::Pattern),
            Self::Chain(Chain { nodes, .. }) => {
                let roles = [Role::Counterpart, Role::Pattern].into_iter().cycle();
                nodes
                    .iter()
                    .zip(roles)
                    .flat_map(|(node, role)| among(&node.cells, DigitSet::only(node.digit), role))
                    .collect()
            }
        }
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason(Symbols::Standard))
    }
}
