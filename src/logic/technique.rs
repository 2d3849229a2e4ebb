use std::fmt;
use std::str::FromStr;

use super::Rating;
use crate::name::{self, UnknownName};

const LESSONS: &str = include_str!("../../assets/lessons.toml");

macro_rules! techniques {
    ($($variant:ident $name:literal $highest:literal,)*) => {
        /// A way to find a deduction. It prints as its name, such as `naked pair`.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Technique {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(crate) fn highest_rating(self) -> Rating {
                match self {
                    $(Self::$variant => Rating($highest),)*
                }
            }

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

// Each with its name, and its highest rating in tenths. The classic ones come first, then the variants', and then those
// that only hints use.
techniques! {
    LastCell "last cell" 10,
    HiddenSingle "hidden single" 15,
    DirectPointing "direct pointing" 17,
    DirectClaiming "direct claiming" 19,
    DirectHiddenPair "direct hidden pair" 20,
    NakedSingle "naked single" 23,
    DirectHiddenTriple "direct hidden triple" 25,
    Pointing "pointing" 26,
    Claiming "claiming" 28,
    NakedPair "naked pair" 30,
    XWing "X-Wing" 32,
    HiddenPair "hidden pair" 34,
    NakedTriple "naked triple" 36,
    Swordfish "swordfish" 38,
    HiddenTriple "hidden triple" 40,
    Skyscraper "skyscraper" 43,
    Kite "kite" 43,
    TurbotFish "turbot fish" 42,
    EmptyRectangle "empty rectangle" 43,
    XyWing "XY-Wing" 42,
    XyzWing "XYZ-Wing" 44,
    UniqueRectangle "unique rectangle" 48,
    UniqueLoop "unique loop" 53,
    NakedQuad "naked quad" 50,
    Jellyfish "jellyfish" 52,
    HiddenQuad "hidden quad" 54,
    XChain "X-chain" 72,
    WxyzWing "WXYZ-Wing" 56,
    Bug "BUG+1" 56,
    VwxyzWing "VWXYZ-Wing" 64,
    UvwxyzWing "UVWXYZ-Wing" 66,
    WWing "W-Wing" 71,
    XyChain "XY-chain" 74,
    AlternatingChain "alternating chain" 79,
    DigitForcing "digit forcing" 84,
    ForcingChain "forcing chain" 89,
    DynamicForcing "dynamic forcing" 94,
    Reveal "reveal" 95,
    Remainder "remainder" 11,
    DigitSets "digit sets" 31,
    Partners "partners" 24,
    Range "range" 24,
    RuleOf45 "rule of 45" 57,
    NeededDigit "needed digit" 27,
    CommonPeer "common peer" 29,
    Leftovers "leftovers" 35,
    RuleForcing "rule forcing" 94,
    FinnedXWing "finned X-Wing" 35,
    SashimiXWing "sashimi X-Wing" 42,
    FinnedSwordfish "finned swordfish" 46,
    SashimiSwordfish "sashimi swordfish" 47,
    FinnedJellyfish "finned jellyfish" 55,
    SashimiJellyfish "sashimi jellyfish" 56,
    DiagonalRectangle "diagonal rectangle" 46,
    HiddenRectangle "hidden rectangle" 47,
    AvoidableRectangle "avoidable rectangle" 48,
    SueDeCoq "Sue de Coq" 57,
    AlsXz "ALS-XZ" 72,
    Loop "loop" 72,
    GroupedChain "grouped chain" 80,
    AlsXyWing "ALS-XY-Wing" 78,
    AlsChain "ALS chain" 86,
}

impl Technique {
    /// Whether a rating can rest on it.
    pub(crate) fn is_rated(self) -> bool {
        self <= Self::RuleForcing
    }

    pub(crate) fn is_for_variants(self) -> bool {
        (Self::Remainder..=Self::RuleForcing).contains(&self)
    }

    /// Whether it needs no notes.
    pub(crate) fn is_a_single(self) -> bool {
        matches!(self, Self::LastCell | Self::HiddenSingle | Self::NakedSingle | Self::Remainder)
    }

    /// What the technique is, in two lines.
    #[cfg(feature = "app")]
    pub(crate) fn lesson(self) -> String {
        let lessons: toml::Table = LESSONS.parse().unwrap_or_default();
        lessons.get(self.name()).and_then(toml::Value::as_str).unwrap_or_default().into()
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::parse(text, "technique", Self::ALL)
    }
}
