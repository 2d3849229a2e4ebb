//! The keys of practice.

use crate::tui::keys::Key::{self, Char};
use crate::tui::keys::{Keymap, Topic, bind};
use crate::tui::screens::board_input::BoardCommand::{self, Begin, NextEmpty, PreviousEmpty};
use crate::tui::screens::prefix::KeyPrefix;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
    Board(BoardCommand),
    Hint,
    NextLink,
    PreviousLink,
    Lesson,
    Another,
}

pub const KEYS: Keymap<Command> = {
    use Command::*;
    Keymap {
        place: "In practice",
        topics: &[Topic {
            name: "Practice",
            bindings: &[
                bind(&[(Char('i'), Hint)], "Hint; again for more"),
                bind(&[(Char('>'), NextLink), (Char('<'), PreviousLink)], "The next link of a chain, the one before"),
                bind(&[(Char(','), Lesson)], "A worked example; in a hint, what the technique is"),
                bind(&[(Key::ENTER, Another)], "Another position"),
                bind(&[(Char('/'), Board(Begin(KeyPrefix::Highlight)))], "Then a digit: highlight it everywhere"),
                bind(&[(Char(';'), Board(Begin(KeyPrefix::Colour)))], "Then 1-9: add or remove a colour; 0 for none"),
                bind(&[(Char(':'), Board(Begin(KeyPrefix::Row)))], "Then a row and a column: go to that cell"),
                bind(
                    &[(Key::TAB, Board(NextEmpty)), (Key::SHIFT_TAB, Board(PreviousEmpty))],
                    "The next empty cell, the previous one",
                ),
            ],
        }],
    }
};
