use std::fmt;

const LESSONS: &str = include_str!("../../assets/lessons.toml");

macro_rules! techniques {
    ($($variant:ident $name:literal,)*) => {
        /// A way to find a deduction. It prints as its name, such as `naked pair`.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Technique {
            #[cfg(test)]
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

techniques! {
    LastCell "last cell",
    HiddenSingle "hidden single",
    DirectPointing "direct pointing",
    DirectClaiming "direct claiming",
    DirectHiddenPair "direct hidden pair",
    NakedSingle "naked single",
    DirectHiddenTriple "direct hidden triple",
    Pointing "pointing",
    Claiming "claiming",
    NakedPair "naked pair",
    XWing "X-Wing",
    HiddenPair "hidden pair",
    NakedTriple "naked triple",
    Swordfish "swordfish",
    HiddenTriple "hidden triple",
    Skyscraper "skyscraper",
    Kite "kite",
    TurbotFish "turbot fish",
    EmptyRectangle "empty rectangle",
    XyWing "XY-Wing",
    XyzWing "XYZ-Wing",
    UniqueRectangle "unique rectangle",
    UniqueLoop "unique loop",
    NakedQuad "naked quad",
    Jellyfish "jellyfish",
    HiddenQuad "hidden quad",
    XChain "X-chain",
    WxyzWing "WXYZ-Wing",
    Bug "BUG+1",
    VwxyzWing "VWXYZ-Wing",
    UvwxyzWing "UVWXYZ-Wing",
    WWing "W-Wing",
    XyChain "XY-chain",
    AlternatingChain "alternating chain",
    DigitForcing "digit forcing",
    ForcingChain "forcing chain",
    DynamicForcing "dynamic forcing",
    Reveal "reveal",
    Remainder "remainder",
    DigitSets "digit sets",
    Partners "partners",
    Range "range",
    RuleOf45 "rule of 45",
    NeededDigit "needed digit",
    CommonPeer "common peer",
    Leftovers "leftovers",
    RuleForcing "rule forcing",
}

impl Technique {
    /// What the technique is, in two lines.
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
