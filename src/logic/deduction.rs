use std::fmt;

use super::argument::{Argument, Detail};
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
    /// Cells with one digit more than their number, and a two-candidate cell that sees all their `link`s.
    Wing {
        set: Set,
        pivot: Pos,
        link: Digit,
        other: Digit,
        is_closed: bool,
    },
    /// Cells that must not all be just these two digits.
    Deadly {
        cells: Vec<Pos>,
        digits: DigitSet,
        escape: Escape,
    },
    Bug,
    /// The bases have the digit in the covers, or else in the fins.
    Finned {
        digit: Digit,
        bases: Vec<Unit>,
        covers: Vec<Unit>,
        fins: Vec<Pos>,
    },
    /// A rectangle whose filled corners were not given, and which must not end as just these two digits.
    Avoidable {
        cells: Vec<Pos>,
        digits: DigitSet,
    },
    /// Cells where a line crosses a box, with others in the line and others in the box that share no digit.
    SueDeCoq {
        crossing: Vec<Pos>,
        sides: [Set; 2],
        digits: DigitSet,
    },
    Chain(Chain),
    /// From a variant's rules.
    Rule(Argument),
    /// The eliminated candidate forces each step in turn, until something has no option left.
    Refutation(Refutation),
    Reveal,
}

/// Some cells of a unit, and the digits that they hold between them.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Set {
    pub unit: Unit,
    pub cells: Vec<Pos>,
    pub digits: DigitSet,
}

/// How a deadly pattern is avoided. The roof is its cells that have other candidates.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) enum Escape {
    OneCell(Pos),
    OneDigit {
        roof: Vec<Pos>,
        digit: Digit,
    },
    /// The roof's other digits act as one more cell of a naked set.
    Subset {
        roof: Vec<Pos>,
        set: Set,
    },
    /// One of the two digits has no place in the unit but the roof.
    Confined {
        roof: Vec<Pos>,
        unit: Unit,
        digit: Digit,
    },
    /// In the lines through these corners, the digit has no place outside the rectangle.
    Hidden {
        corners: Vec<Pos>,
        digit: Digit,
    },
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

impl Position {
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
        self.is_news(placed).then(deduction)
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
        eliminations.iter().find(|&&candidate| self.is_news(candidate))?;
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
            Pattern::Rule(Argument { cells, .. }) | Pattern::Avoidable { cells, .. } => cells,
            _ => &[],
        }
    }

    /// The candidates to draw. Where one comes twice, the later role counts.
    pub(crate) fn marks(&self, position: &Position) -> Vec<(Candidate, Role)> {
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
            Self::Covered { bases, .. } | Self::Finned { bases, .. } => bases.clone(),
            Self::SueDeCoq { sides, .. } => sides.iter().map(|side| side.unit).collect(),
            Self::Rule(argument) => argument.units.clone(),
            Self::NakedSet(set) | Self::HiddenSet(set) | Self::Wing { set, .. } => vec![set.unit],
            _ => Vec::new(),
        }
    }

    fn marks(&self, position: &Position) -> Vec<(Candidate, Role)> {
        let among = |cells: &[Pos], digits: DigitSet, role| {
            let candidates = cells.iter().flat_map(|&pos| position.candidates_of(pos));
            Vec::from_iter(
                candidates.filter(|candidate| digits.contains(candidate.digit)).map(|candidate| (candidate, role)),
            )
        };
        let all = position.shape().digits();
        match self {
            Self::LastCell(_) | Self::HiddenSingle(_) | Self::NakedSingle | Self::Bug | Self::Reveal => Vec::new(),
            Self::Direct(cause, _) => cause.marks(position),
            Self::Rule(Argument { detail: Detail::None | Detail::Remainder, .. }) => Vec::new(),
            Self::Rule(argument) => among(&argument.cells, argument.digit().map_or(all, DigitSet::only), Role::Pattern),
            Self::Refutation(Refutation { steps, failure }) => {
                let kept = steps.iter().flat_map(|step| among(&[step.pos], step.left, Role::Pattern));
                among(&failure.cells, failure.digit.map_or(all, DigitSet::only), Role::Counterpart)
                    .into_iter()
                    .chain(kept)
                    .collect()
            }
            Self::Finned { digit, bases, fins, .. } => {
                let places = bases.iter().flat_map(|&base| position.candidates_in(base, *digit));
                places
                    .map(|own| (own, if fins.contains(&own.pos) { Role::Counterpart } else { Role::Pattern }))
                    .collect()
            }
            Self::Avoidable { cells, .. } => among(cells, all, Role::Pattern),
            Self::SueDeCoq { crossing, sides, .. } => {
                let beside = sides.iter().flat_map(|side| among(&side.cells, all, Role::Counterpart));
                beside.chain(among(crossing, all, Role::Pattern)).collect()
            }
            Self::Covered { digit, bases, .. } => bases
                .iter()
                .flat_map(|&base| position.candidates_in(base, *digit))
                .map(|own| (own, Role::Pattern))
                .collect(),
            Self::NakedSet(set) | Self::HiddenSet(set) => among(&set.cells, set.digits, Role::Pattern),
            Self::Wing { set, pivot, .. } => {
                [among(&set.cells, all, Role::Pattern), among(&[*pivot], all, Role::Counterpart)].concat()
            }
            Self::Deadly { cells, digits, escape } => {
                let others = match escape {
                    Escape::OneDigit { roof, .. } => roof.clone(),
                    Escape::Subset { roof, set } => [&roof[..], &set.cells].concat(),
                    Escape::OneCell(_) | Escape::Confined { .. } | Escape::Hidden { .. } => Vec::new(),
                };
                [among(&others, all, Role::Counterpart), among(cells, *digits, Role::Pattern)].concat()
            }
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
