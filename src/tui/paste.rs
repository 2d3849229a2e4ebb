//! Telling a paste without brackets from keys that merely arrived together.

use crate::input::{Collection, Input};

/// The cells of the smallest puzzle.
const SHORTEST_PUZZLE: usize = 16;

/// Whether the text is a puzzle, or was plainly meant as one. Neither must be typed into a game.
pub fn is_a_puzzle(text: &str) -> bool {
    let is_one_key_held_down = text.chars().all(|c| text.starts_with(c));
    if text.len() < SHORTEST_PUZZLE || is_one_key_held_down {
        return false;
    }
    let is_of_a_grid = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,-_|+".contains(c);
    text.chars().all(is_of_a_grid) || Collection::read(Input::text("pasted", text)).is_ok()
}
