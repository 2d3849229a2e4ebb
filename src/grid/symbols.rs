use super::{Digit, DigitSet, Shape};
use crate::name::UnknownName;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The characters that stand for a board's values.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Symbols {
    /// `1`-`9`, then `A`-`P`.
    #[default]
    Standard,
    /// `0`-`9`, then `A` and on.
    Hex,
    /// `A`-`Y`.
    Letters,
    /// The file had `10`, `11` and so on, which no single key types: these are shown as [`Self::Standard`].
    Numbers,
}

impl Symbols {
    pub const fn alphabet(self) -> &'static [u8; Shape::MAX_SIZE] {
        match self {
            Self::Standard | Self::Numbers => b"123456789ABCDEFGHIJKLMNOP",
            Self::Hex => b"0123456789ABCDEFGHIJKLMNO",
            Self::Letters => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
        }
    }

    pub fn of(self, digit: Digit) -> char {
        char::from(self.alphabet()[digit.index()])
    }

    pub fn spell(self, digits: DigitSet) -> String {
        digits.iter().map(|digit| self.of(digit)).collect()
    }

    /// As `1+5`.
    pub fn spell_as_a_sum(self, digits: DigitSet) -> String {
        digits.iter().map(|digit| self.of(digit).to_string()).collect::<Vec<_>>().join("+")
    }

    /// The digit that `symbol`, in either case, stands for on a board of this shape.
    pub fn digit(self, symbol: char, shape: Shape) -> Option<Digit> {
        let alphabet = &self.alphabet()[..shape.size()];
        alphabet.iter().position(|&known| char::from(known) == symbol.to_ascii_uppercase()).map(Digit::from_index)
    }

    /// The first and last symbols, as `1-9` or `1-G`.
    pub fn range(self, shape: Shape) -> String {
        format!("{}-{}", self.of(Digit::from_index(0)), self.of(Digit::from_index(shape.size() - 1)))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Symbols::Standard.of(*self).fmt(f)
    }
}

impl FromStr for Digit {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let digit = text.parse().ok().and_then(|symbol| Symbols::Standard.digit(symbol, Shape::LARGEST));
        digit.ok_or_else(|| UnknownName::new(text, "digit", "1 to 9, or A to P"))
    }
}

impl FromStr for DigitSet {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let symbols = text.split_inclusive(|_| true);
        symbols.map(str::parse::<Digit>).collect()
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Symbols::Standard.spell(*self))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
