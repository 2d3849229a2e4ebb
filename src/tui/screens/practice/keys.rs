//! The keys of practice.

use crate::tui::keys::Key::{self, Char};
use crate::tui::keys::{Keymap, Topic, bind};
use crate::tui::screens::prefix::KeyPrefix;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
    Hint,
    NextLink,
    PreviousLink,
    Lesson,
    Another,
    Begin(KeyPrefix),
    NextEmpty,
    PreviousEmpty,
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
                bind(&[(Char('/'), Begin(KeyPrefix::Highlight))], "Then a digit: highlight it everywhere"),
                bind(&[(Char(';'), Begin(KeyPrefix::Colour))], "Then 1-6: colour the cell; 0 for none"),
                bind(&[(Char(':'), Begin(KeyPrefix::Row))], "Then a row and a column: go to that cell"),
                bind(
                    &[(Key::TAB, NextEmpty), (Key::SHIFT_TAB, PreviousEmpty)],
                    "The next empty cell, the previous one",
                ),
            ],
        }],
    }
};
