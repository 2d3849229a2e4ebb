//! The variants that can be generated.

use std::fmt;
use std::str::FromStr;

use crate::board::Sudoku;
use crate::grid::Shape;
use crate::name::{self, UnknownName};
use crate::rules::Rule;
use crate::rules::kinds::{diagonal, extra, king, knight};

/// A kind of rule that [`Generator`] can make puzzles with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum Variant {
    /// Both diagonals.
    X,
    /// Extra regions between the boxes.
    Windoku,
    /// Regions in the place of the boxes.
    Jigsaw,
    /// Cages with sums.
    Killer,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Thermometers.
    Thermo,
    /// White and black dots, which need not all be given.
    Kropki,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::parse(text, "variant", &Self::ALL)
    }
}

impl Variant {
    pub(crate) const ALL: [Self; 8] = [
        Self::X,
        Self::Windoku,
        Self::Jigsaw,
        Self::Killer,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Thermo,
        Self::Kropki,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::Thermo => "thermo",
            Self::Kropki => "kropki",
        }
    }

    /// Those that a puzzle has.
    pub(crate) fn all_of(puzzle: &Sudoku) -> Vec<Self> {
        let is_present = |variant: &Self| puzzle.rules().iter().any(|rule| rule.kind.family == variant.name());
        Self::ALL.into_iter().filter(is_present).collect()
    }

    /// What a board is filled under. `None` if the shape has no room for it.
    pub(super) fn rules_before(self, shape: Shape) -> Option<Vec<Rule>> {
        match self {
            Self::X => Some(vec![diagonal::FALLING.switched_on(), diagonal::RISING.switched_on()]),
            Self::Windoku => extra::windows(shape),
            Self::AntiKnight => Some(vec![knight::ANTI_KNIGHT.switched_on()]),
            Self::AntiKing => Some(vec![king::ANTI_KING.switched_on()]),
            Self::Jigsaw | Self::Killer | Self::Thermo | Self::Kropki => Some(Vec::new()),
        }
    }
}

/// A bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(super) struct Variants(u8);

impl Variants {
    pub fn of(variants: &[Variant]) -> Self {
        Self(variants.iter().fold(0, |all, &variant| all | 1 << variant as u8))
    }

    pub fn has(self, variant: Variant) -> bool {
        self.0 & (1 << variant as u8) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |&variant| self.has(variant))
    }
}
