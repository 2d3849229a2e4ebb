//! The variants that can be generated.

use std::fmt;
use std::str::FromStr;

use crate::board::Sudoku;
use crate::grid::Shape;
use crate::name::{self, UnknownName};
use crate::rules::kinds::{self, diagonal, extra, king, knight};
use crate::rules::{Kind, Rule};

/// A kind of rule that [`Generator`](super::Generator) can make puzzles with.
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
    /// Arrows that sum to their circles.
    Arrow,
    /// X and V marks, which need not all be given.
    Xv,
    /// Lines of consecutive digits.
    Renban,
    /// Lines whose neighbours differ by half the digits or more.
    Whisper,
    /// Lines that read the same from both ends.
    Palindrome,
    /// Lines with the same sum in each box.
    RegionSum,
    /// Sums of diagonals.
    LittleKiller,
    /// Sums between the lowest and the highest digit.
    Sandwich,
    /// Digits that stand round a corner.
    Quadruple,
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
    pub(crate) const ALL: [Self; 17] = [
        Self::X,
        Self::Windoku,
        Self::Jigsaw,
        Self::Killer,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Thermo,
        Self::Kropki,
        Self::Arrow,
        Self::Xv,
        Self::Renban,
        Self::Whisper,
        Self::Palindrome,
        Self::RegionSum,
        Self::LittleKiller,
        Self::Sandwich,
        Self::Quadruple,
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
            Self::Arrow => "arrow",
            Self::Xv => "xv",
            Self::Renban => "renban",
            Self::Whisper => "whisper",
            Self::Palindrome => "palindrome",
            Self::RegionSum => "region-sum",
            Self::LittleKiller => "little-killer",
            Self::Sandwich => "sandwich",
            Self::Quadruple => "quadruple",
        }
    }

    /// What it is, in a few words.
    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::X => "both diagonals",
            Self::Windoku => "four more boxes",
            Self::Jigsaw => "regions of any shape",
            Self::Killer => "cages with sums",
            Self::AntiKnight => "no repeat a knight away",
            Self::AntiKing => "no repeat a king away",
            Self::Thermo => "digits rise from each bulb",
            Self::Kropki => "white and black dots",
            Self::Arrow => "sums along arrows",
            Self::Xv => "pairs that make 10 or 5",
            Self::Renban => "lines of consecutive digits",
            Self::Whisper => "lines with large steps",
            Self::Palindrome => "the same from both ends",
            Self::RegionSum => "one sum in each box",
            Self::LittleKiller => "sums of diagonals",
            Self::Sandwich => "sums between 1 and 9",
            Self::Quadruple => "digits round a corner",
        }
    }

    /// The kinds of rule that it has.
    pub(crate) fn kinds(self) -> impl Iterator<Item = &'static Kind> {
        kinds::ALL.iter().copied().filter(move |kind| kind.family == self.name())
    }

    /// Whether its marks are found by trying places for them. The earlier variants have ways of their own, on which
    /// their seeds rest.
    pub(super) fn is_marked_by_trial(self) -> bool {
        self > Self::Kropki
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
            _ => Some(Vec::new()),
        }
    }
}

/// A bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(super) struct Variants(u32);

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
