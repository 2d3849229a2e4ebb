//! The name of a puzzle on SudokuPad's server, which is all that a short link holds.

use std::fmt;

/// It has only letters, digits, `-`, `_` and `/`, so it is safe in an address and on a screen.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct PuzzleId(String);

impl PuzzleId {
    pub const HOST: &str = "sudokupad.app";
    pub const LONGEST: usize = 100;

    pub fn new(text: &str) -> Option<Self> {
        let is_a_name =
            |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        (text.len() <= Self::LONGEST && text.split('/').all(is_a_name)).then(|| Self(text.into()))
    }

    /// Where the puzzle can be downloaded.
    pub fn address(&self) -> String {
        format!("https://{}/api/puzzle/{self}", Self::HOST)
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
