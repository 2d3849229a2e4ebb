//! Telling a paste without brackets from keys that merely arrived together.

use super::keys::Key;
use super::screen::{InputMode, Screen};
use super::screens::bound_keys;
use super::shared::SharedState;
use crate::input::{Collection, Input};

/// The cells of the smallest puzzle.
const SHORTEST_PUZZLE: usize = 16;
/// One key that means nothing is a slip. This many are prose.
const STRAY_KEYS: usize = 2;

/// Whether the characters must not be taken as keys on this screen.
pub fn is_a_paste(text: &str, screen: &dyn Screen, shared: &SharedState) -> bool {
    let is_one_line = !text.trim_end().contains('\n');
    match screen.typing() {
        InputMode::Text => !is_one_line,
        InputMode::Cells if is_one_line => is_prose(text, screen, shared),
        InputMode::Cells | InputMode::Commands => is_a_puzzle(text) || is_prose(text, screen, shared),
    }
}

/// Or plainly meant as one.
fn is_a_puzzle(text: &str) -> bool {
    let is_one_key_held_down = text.chars().all(|c| text.starts_with(c));
    if text.len() < SHORTEST_PUZZLE || is_one_key_held_down {
        return false;
    }
    let is_of_a_grid = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,-_|+".contains(c);
    text.chars().all(is_of_a_grid) || Collection::read(Input::text("pasted", text)).is_ok()
}

fn is_prose(text: &str, screen: &dyn Screen, shared: &SharedState) -> bool {
    let bound = Vec::from_iter(bound_keys());
    let puzzle = screen.puzzle(shared);
    let is_a_value =
        |key: Key| puzzle.as_ref().is_some_and(|puzzle| key.digit(puzzle.symbols, puzzle.shape()).is_some());
    let is_stray = |key: &Key| !matches!(key, Key::Char('0'..='9')) && !bound.contains(key) && !is_a_value(*key);
    text.chars().map(|c| Key::typing(c).with_ascii_digit()).filter(is_stray).count() >= STRAY_KEYS
}
