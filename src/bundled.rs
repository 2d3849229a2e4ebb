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

pub const ALL: [Bundled; 9] = [
    bundled!("1-trivial", "more than half given"),
    bundled!("2-easy", "scan the boxes"),
    bundled!("3-medium", "needs naked singles"),
    bundled!("4-hard", "needs notes"),
    bundled!("5-evil", "needs chains"),
    bundled!("by-hand", "a search to follow"),
    bundled!("worst-case", "textbook's nightmare"),
    bundled!("several", "not unique"),
    bundled!("unsolvable", "looks fine, is not"),
];

pub const VARIANTS: [Bundled; 9] = [
    bundled!("killer", "cages with sums"),
    bundled!("jigsaw", "regions of any shape"),
    bundled!("x", "both diagonals"),
    bundled!("windoku", "four more boxes"),
    bundled!("anti-knight", "a knight's move differs"),
    bundled!("anti-king", "a king's move differs"),
    bundled!("thermo", "digits rise from each bulb"),
    bundled!("kropki", "white and black dots"),
    bundled!("arrow", "sums along arrows"),
];

/// What a run with no unfinished game opens: the first of these that has not been won.
pub fn starters() -> &'static [Bundled] {
    &ALL[1..5]
}

pub fn all() -> impl Iterator<Item = &'static Bundled> {
    ALL.iter().chain(&VARIANTS)
}

pub fn named(name: &str) -> Option<&'static Bundled> {
    all().find(|board| board.name == name.strip_suffix(".su").unwrap_or(name))
}
