//! The keys of a game.

use crate::tui::keys::Key::{self, Char, Ctrl};
use crate::tui::keys::{Keymap, Topic, bind};
use crate::tui::screens::board_input::BoardCommand::{self, Begin, NextEmpty, PreviousEmpty};
use crate::tui::screens::board_input::on_arrows;
use crate::tui::screens::prefix::KeyPrefix;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
    Board(BoardCommand),
    Clear,
    NotesMode,
    Pen,
    SelectAlike,
    FillNotes,
    EnterPicked,
    NotePicked,
    FillSingles,
    Undo,
    Redo,
    Hint,
    ListSteps,
    NextLink,
    Lesson,
    Verify,
    Rewind,
    SetBookmark,
    ToBookmark,
    Restart,
    Pause,
    Solve,
    Step,
}

pub const KEYS: Keymap<Command> = Keymap { place: "In a game", topics: &[GAME, NOTES, MARKS, HINTS] };

const GAME: Topic<Command> = {
    use Command::*;
    Topic {
        name: "Game",
        bindings: &[
            bind(&[(Char('s'), Solve)], "Watch the solver finish the board"),
            bind(&[(Char('n'), Step)], "Watch the solver take one step"),
            bind(&[(Key::BACKSPACE, Clear), (Key::DELETE, Clear), (Char('0'), Clear)], "Clear the cell"),
            bind(&[(Char('u'), Undo), (Ctrl('r'), Redo)], "Undo, redo"),
            bind(
                &[(Key::TAB, Board(NextEmpty)), (Key::SHIFT_TAB, Board(PreviousEmpty))],
                "The next empty cell, the previous one",
            ),
            bind(on_arrows!(CtrlArrow, Leap), "The same place in the next box"),
            bind(&[(Char(':'), Board(Begin(KeyPrefix::Row)))], "Then a row and a column: go to that cell"),
            bind(&[(Char('['), SetBookmark), (Char(']'), ToBookmark)], "Set the bookmark, go back to it"),
            bind(&[(Char('x'), Restart)], "Start again from 0:00; undo takes that back"),
            bind(&[(Char('p'), Pause)], "Pause the clock; after a win, practise its techniques"),
        ],
    }
};

const NOTES: Topic<Command> = {
    use Command::*;
    Topic {
        name: "Notes",
        bindings: &[
            bind(&[(Char('m'), NotesMode)], "Notes mode: a digit adds or removes a note"),
            bind(&[(Char('.'), Board(Begin(KeyPrefix::Note)))], "Then a digit: add or remove that one note"),
            bind(
                &[(Char('\''), Board(Begin(KeyPrefix::CornerNote)))],
                "Then a digit: a corner note. Twice: corner-note mode",
            ),
            bind(&[(Char('*'), FillNotes)], "Note every candidate in every cell"),
            bind(
                &[(Char('/'), Board(Begin(KeyPrefix::Highlight)))],
                "Then a digit: highlight it everywhere. Then / instead: highlight the cells with two candidates",
            ),
            bind(&[(Key::ENTER, EnterPicked)], "Enter the highlighted digit; after a win, the next puzzle"),
            bind(&[(Key::SPACE, NotePicked)], "Note the highlighted digit; with none, select the cell"),
        ],
    }
};

const MARKS: Topic<Command> = {
    use Command::*;
    Topic {
        name: "Colours",
        bindings: &[
            bind(on_arrows!(ShiftArrow, Select), "Select cells, to note or colour them as one"),
            bind(
                &[(Char(';'), Board(Begin(KeyPrefix::Colour)))],
                "Then 1-9: add or remove a colour; 0 for none; . to colour a note",
            ),
            bind(&[(Ctrl('a'), SelectAlike)], "Select every cell with this one's digit, colour or notes"),
            bind(
                &[(Char('-'), Pen)],
                "The pen: Shift and an arrow, or a drag, draws or erases a line. Tab changes to edges, and a digit the colour",
            ),
        ],
    }
};

const HINTS: Topic<Command> = {
    use Command::*;
    Topic {
        name: "Hints",
        bindings: &[
            bind(&[(Char('i'), Hint)], "Hint; again for more, and at last to apply it"),
            bind(&[(Char('>'), NextLink)], "Go through a long hint one link at a time. < goes back"),
            bind(&[(Char(','), Lesson)], "What the hint's technique is"),
            bind(&[(Char('+'), ListSteps)], "List every step that is possible here"),
            bind(&[(Char('v'), Verify)], "Check your digits against the solution"),
            bind(&[(Char('<'), Rewind)], "Once a mistake is found: undo to before the first one"),
            bind(
                &[(Char('='), FillSingles)],
                "Fill in every digit that is forced. This may finish an easy puzzle, which then sets no record",
            ),
        ],
    }
};
