use std::fmt;

use super::argument::{Argument, Refutation};
use super::{Position, Rating, Technique};
use crate::board::{Candidate, Digit, DigitSet, Pos, Symbols, Unit, bits};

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
    /// If the first is false the second is true, so the third is false, and so on.
    Chain(Vec<Node>),
    /// The eliminated candidate forces each step in turn, until something has no option left.
    Forcing {
        steps: Vec<(Candidate, Demand)>,
        unmet: Demand,
    },
    /// From a variant's rules.
    Rule(Argument),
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
}

/// "This digit is in one of these cells."
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Node {
    pub digit: Digit,
    pub cells: Vec<Pos>,
}

/// Something that the rules require: a digit for a cell, or a place for a digit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Demand {
    Cell(Pos),
    Place(Unit, Digit),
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

impl Deduction {
    pub(super) fn placing(technique: Technique, tenths: u8, pattern: Pattern, placement: Candidate) -> Self {
        Self { technique, rating: Rating(tenths), pattern, placement: Some(placement), eliminations: Vec::new() }
    }

    /// `None` when there is nothing to eliminate. The pattern is only built otherwise.
    pub(super) fn eliminating(
        (technique, rating): (Technique, Rating),
        eliminations: impl IntoIterator<Item = Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) -> Option<Self> {
        let mut eliminations = Vec::from_iter(eliminations);
        eliminations.sort_unstable();
        (!eliminations.is_empty()).then(|| Self {
            technique,
            rating,
            pattern: pattern(),
            placement: None,
            eliminations,
        })
    }

    pub(crate) fn reveal(candidate: Candidate) -> Self {
        Self::placing(Technique::Reveal, Rating::BEYOND.0, Pattern::Reveal, candidate)
    }

    /// The technique that found it.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is to find.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it proves.
    pub fn placements(&self) -> &[Candidate] {
        self.placement.as_slice()
    }

    /// The candidates that it disproves.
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

    /// The cage, line or pair that it uses.
    pub(crate) fn rule_cells(&self) -> &[Pos] {
        if let Pattern::Rule(argument) = &self.pattern { &argument.cells } else { &[] }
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
            Self::Covered { bases, .. } => bases.clone(),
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
            Self::Rule(argument) => among(&argument.cells, argument.digit().map_or(all, DigitSet::only), Role::Pattern),
            Self::Refutation(Refutation { steps, stuck, .. }) => {
                let kept = steps.iter().flat_map(|step| among(&[step.pos], step.left, Role::Pattern));
                among(stuck, all, Role::Counterpart).into_iter().chain(kept).collect()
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
                    Escape::OneCell(_) | Escape::Confined { .. } => Vec::new(),
                };
                [among(&others, all, Role::Counterpart), among(cells, *digits, Role::Pattern)].concat()
            }
            Self::Chain(nodes) => {
                let roles = [Role::Counterpart, Role::Pattern].into_iter().cycle();
                nodes
                    .iter()
                    .zip(roles)
                    .flat_map(|(node, role)| among(&node.cells, DigitSet::only(node.digit), role))
                    .collect()
            }
            Self::Forcing { steps, unmet } => {
                let lost = unmet.options(position).map(|option| (option, Role::Counterpart));
                lost.chain(steps.iter().map(|&(forced, _)| (forced, Role::Pattern))).collect()
            }
        }
    }
}

impl Demand {
    /// The candidates that can meet it. Only the classic rules' forcing has demands.
    pub fn options(self, position: &Position) -> impl Iterator<Item = Candidate> + use<> {
        let shape = position.shape();
        bits(self.option_bits(position)).map(move |bit| match self {
            Self::Cell(pos) => Candidate { pos, digit: Digit::from_index(bit) },
            Self::Place(unit, digit) => Candidate { pos: shape.cells_in(unit)[bit], digit },
        })
    }

    /// A bit for each of those: by digit in a cell, by place in a unit.
    pub fn option_bits(self, position: &Position) -> u32 {
        match self {
            Self::Cell(pos) => position.candidates(pos).bits(),
            Self::Place(unit, digit) => position.places(unit, digit),
        }
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason(Symbols::Standard))
    }
}
