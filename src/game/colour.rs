//! The colours that a player can give to cells, notes and the pen.

use std::num::NonZeroU8;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Colour(NonZeroU8);

impl Colour {
    pub const COUNT: usize = 9;

    /// Counted from 1.
    pub fn new(number: usize) -> Option<Self> {
        NonZeroU8::new(number.try_into().ok()?).filter(|_| number <= Self::COUNT).map(Self)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).filter_map(Self::new)
    }

    pub fn number(self) -> usize {
        self.0.get().into()
    }

    pub fn index(self) -> usize {
        self.number() - 1
    }
}

/// The colours of one cell.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct Colours([bool; Colour::COUNT]);

impl Colours {
    pub fn contains(self, colour: Colour) -> bool {
        self.0[colour.index()]
    }

    pub fn set(&mut self, colour: Colour, is_on: bool) {
        self.0[colour.index()] = is_on;
    }

    pub fn iter(self) -> impl Iterator<Item = Colour> {
        Colour::all().filter(move |&colour| self.contains(colour))
    }
}

impl FromIterator<Colour> for Colours {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        let mut all = Self::default();
        colours.into_iter().for_each(|colour| all.set(colour, true));
        all
    }
}
