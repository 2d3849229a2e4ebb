//! A line of text that is being typed.

use crate::prose::printable;
use crate::tui::keys::Key;
use crate::tui::screen::UserInput;

/// Longer than any path that someone means to paste.
const LONGEST_PASTE: usize = 1024;

/// Applies an input to the text, and tells whether it was one for that.
pub fn edit(text: &mut String, input: UserInput, accepts: impl Fn(char) -> bool) -> bool {
    let is_welcome = |c: char| accepts(c) && printable(&c.to_string()).starts_with(c);
    match input {
        UserInput::Key(Key::Char(c)) if is_welcome(c) => text.push(c),
        UserInput::Key(Key::BACKSPACE) => _ = text.pop(),
        UserInput::Key(Key::Ctrl('u')) => text.clear(),
        UserInput::Text(pasted) => text.extend(pasted.trim().chars().take(LONGEST_PASTE).filter(|&c| is_welcome(c))),
        _ => return false,
    }
    true
}
