//! The keys of the editor.

use super::findings::Stride;
use crate::tui::keys::Key::{self, Char, Ctrl};
use crate::tui::keys::{Keymap, Topic, bind};
use crate::tui::screens::board_input::BoardCommand::{self, ToggleSelected};
use crate::tui::screens::board_input::on_arrows;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
    Board(BoardCommand),
    Skip,
    Erase,
    Clear,
    Undo,
    Redo,
    Empty,
    NextSize,
    Play,
    Menu,
    NextSymmetry,
    Follow(Stride),
    /// Along the proof of a step.
    Link(isize),
}

pub const KEYS: Keymap<Command> = {
    use Command::*;
    Keymap {
        place: "In the editor",
        topics: &[Topic {
            name: "Editor",
            bindings: &[
                bind(&[(Char('0'), Skip), (Char('.'), Skip), (Key::SPACE, Skip)], "Leave the cell empty and move on"),
                bind(&[(Key::BACKSPACE, Erase), (Key::DELETE, Clear)], "Clear the cell before, this cell"),
                bind(on_arrows!(ShiftArrow, Select), "Select cells; a number then makes them a cage"),
                bind(&[(Char('s'), Board(ToggleSelected))], "Add one cell to the selection, or take it out"),
                bind(&[(Char('m'), Menu)], "Add or remove a variant's rule, such as a killer cage"),
                bind(&[(Char('i'), Follow(Stride::OneStep))], "Show the next step that a solver could take"),
                bind(&[(Key::END, Follow(Stride::ToTheEnd))], "Show how far logic gets, and where a clue would help"),
                bind(&[(Char('>'), Link(1)), (Char('<'), Link(-1))], "Next link of a step's chain, previous link"),
                bind(&[(Char('='), NextSymmetry)], "Choose a symmetry, and see which cells it still needs filled"),
                bind(&[(Char('u'), Undo), (Ctrl('r'), Redo)], "Undo, redo"),
                bind(&[(Char('x'), Empty)], "Empty the board"),
                bind(&[(Key::TAB, NextSize)], "Next size"),
                bind(&[(Key::ENTER, Play)], "Play the puzzle"),
            ],
        }],
    }
};
