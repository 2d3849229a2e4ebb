//! The boards that the binary carries.

use crate::board::Sudoku;

pub struct Bundled {
    pub name: &'static str,
    pub about: &'static str,
    pub text: &'static str,
}

impl Bundled {
    pub fn puzzle(&self) -> Sudoku {
        self.text.parse().expect("a test reads every bundled board")
    }
}

macro_rules! bundled {
    ($name:literal, $about:literal) => {
        Bundled { name: $name, about: $about, text: include_str!(concat!("../boards/", $name, ".su")) }
    };
}

/// The first so many are one for each level.
const GRADED: usize = 5;

pub const ALL: [Bundled; 9] = [
    bundled!("1-trivial", "half filled in"),
    bundled!("2-easy", "easy"),
    bundled!("3-medium", "medium"),
    bundled!("4-hard", "hard"),
    bundled!("5-evil", "very hard"),
    bundled!("by-hand", "a 4x4, to watch the solver"),
    bundled!("worst-case", "slow for a simple solver"),
    bundled!("several", "has several solutions"),
    bundled!("unsolvable", "has no solution"),
];

pub const VARIANTS: [Bundled; 9] = [
    bundled!("killer", "cages with sums"),
    bundled!("jigsaw", "regions of any shape"),
    bundled!("x", "both diagonals"),
    bundled!("windoku", "four more boxes"),
    bundled!("anti-knight", "no repeat a knight away"),
    bundled!("anti-king", "no repeat a king away"),
    bundled!("thermo", "digits rise from each bulb"),
    bundled!("kropki", "white and black dots"),
    bundled!("arrow", "sums along arrows"),
];

/// One for each level, from the easiest.
pub fn graded() -> &'static [Bundled] {
    &ALL[..GRADED]
}

/// What a run with no unfinished game opens: the first of these that has not been won.
pub fn starters() -> &'static [Bundled] {
    &ALL[1..GRADED]
}

pub fn all() -> impl Iterator<Item = &'static Bundled> {
    ALL.iter().chain(&VARIANTS)
}

pub fn named(name: &str) -> Option<&'static Bundled> {
    all().find(|board| board.name == name.strip_suffix(".su").unwrap_or(name))
}
