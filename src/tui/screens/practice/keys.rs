//! The keys of practice.

use crate::tui::keys::Key::{self, Char};
use crate::tui::keys::{Keymap, Topic, bind};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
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
                bind(&[(Char(','), Lesson)], "What the technique is"),
                bind(&[(Key::ENTER, Another)], "Another position"),
            ],
        }],
    }
};
