//! The keys of a game.

use crate::tui::keys::Key::{self, Char, Ctrl};
use crate::tui::keys::{Keymap, bind};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
    Clear,
    Notes,
    FillNotes,
    Undo,
    Redo,
    Hint,
    Verify,
    SetBookmark,
    ToBookmark,
    Restart,
    Pause,
    Solve,
    Step,
}

pub const KEYS: Keymap<Command> = {
    use Command::*;
    Keymap {
        place: "In a game",
        bindings: &[
            bind(&[(Key::BACKSPACE, Clear), (Key::DELETE, Clear), (Char('0'), Clear)], "Clear the cell"),
            bind(&[(Char('m'), Notes)], "Notes mode: a digit toggles a note"),
            bind(&[(Char('*'), FillNotes)], "Fill all notes from the candidates"),
            bind(&[(Char('u'), Undo), (Ctrl('r'), Redo)], "Undo, redo"),
            bind(&[(Char('i'), Hint)], "Hint; again for more, and at last to apply it"),
            bind(&[(Char('v'), Verify)], "Verify the entries against the solution"),
            bind(&[(Char('['), SetBookmark), (Char(']'), ToBookmark)], "Set the bookmark, go back to it"),
            bind(&[(Char('x'), Restart)], "Restart; undo takes it back"),
            bind(&[(Char('p'), Pause)], "Pause the clock"),
            bind(&[(Char('s'), Solve), (Char('n'), Step)], "Solve it; take one step of the search"),
        ],
    }
};
