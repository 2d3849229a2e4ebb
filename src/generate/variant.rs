//! The variants that can be generated.

use std::fmt;
use std::str::FromStr;

use crate::board::Sudoku;
use crate::grid::Shape;
use crate::name::{self, UnknownName};
use crate::rules::kinds::{self, diagonal, extra, king, knight};
use crate::rules::{Kind, Rule};

macro_rules! variants {
    ($($variant:ident, $name:literal, $summary:literal;)*) => {
        /// A kind of rule that [`Generator`](super::Generator) can make puzzles with.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        #[non_exhaustive]
        pub enum Variant {
            $(#[doc = concat!("`", $name, "`: ", $summary, ".")] $variant,)*
        }

        impl Variant {
            pub(crate) const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            /// It is also the family of its kinds of rule.
            pub(crate) fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// What it is, in a few words.
            pub(crate) fn summary(self) -> &'static str {
                [$($summary),*][self as usize]
            }
        }
    };
}

variants! {
    X, "x", "both diagonals";
    Windoku, "windoku", "four more boxes";
    Jigsaw, "jigsaw", "regions of any shape";
    Killer, "killer", "cages with sums";
    AntiKnight, "anti-knight", "no repeat a knight away";
    AntiKing, "anti-king", "no repeat a king away";
    Thermo, "thermo", "digits rise from each bulb";
    Kropki, "kropki", "white and black dots";
    Arrow, "arrow", "sums along arrows";
    Xv, "xv", "pairs that make 10 or 5";
    Renban, "renban", "lines of consecutive digits";
    Whisper, "whisper", "lines with large steps";
    Palindrome, "palindrome", "the same from both ends";
    RegionSum, "region-sum", "one sum in each box";
    LittleKiller, "little-killer", "sums of diagonals";
    Sandwich, "sandwich", "sums between 1 and 9";
    Quadruple, "quadruple", "digits round a corner";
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
    /// The kinds of rule that it has.
    pub(crate) fn kinds(self) -> impl Iterator<Item = &'static Kind> {
        kinds::ALL.iter().copied().filter(move |kind| kind.family == self.name())
    }

    pub(super) fn has(self, rule: &Rule) -> bool {
        rule.kind.family == self.name()
    }

    /// Whether each puzzle has its own cages, lines or clues.
    pub(super) fn has_marks(self) -> bool {
        self == Self::Killer || self >= Self::Thermo
    }

    /// Those that a puzzle has.
    pub(crate) fn all_of(puzzle: &Sudoku) -> Vec<Self> {
        let is_present = |variant: &Self| puzzle.rules().iter().any(|rule| variant.has(rule));
        Self::ALL.into_iter().filter(is_present).collect()
    }

    /// What a board is filled under. `None` if the shape has no room for it.
    pub(super) fn rules_without_marks(self, shape: Shape) -> Option<Vec<Rule>> {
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

    pub fn bits(self) -> u64 {
        self.0.into()
    }

    pub fn has(self, variant: Variant) -> bool {
        self.0 & (1 << variant as u8) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |&variant| self.has(variant))
    }
}
