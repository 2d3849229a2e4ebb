//! The keys of the editor.

use crate::tui::keys::Key::{self, Char, Ctrl};
use crate::tui::keys::{Keymap, bind};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
    Skip,
    Erase,
    Clear,
    Undo,
    Redo,
    Empty,
    NextSize,
    Play,
}

pub const KEYS: Keymap<Command> = {
    use Command::*;
    Keymap {
        place: "In the editor",
        bindings: &[
            bind(&[(Char('0'), Skip), (Char('.'), Skip), (Key::SPACE, Skip)], "Leave the cell empty and move on"),
            bind(&[(Key::BACKSPACE, Erase), (Key::DELETE, Clear)], "Clear the cell before, this cell"),
            bind(&[(Char('u'), Undo), (Ctrl('r'), Redo)], "Undo, redo"),
            bind(&[(Char('x'), Empty)], "Empty the board"),
            bind(&[(Key::TAB, NextSize)], "Next size"),
            bind(&[(Key::ENTER, Play)], "Play the puzzle"),
        ],
    }
};
