//! Commands of several keys, such as `/ 4` and `: 5 2`. A game and practice share them.

use super::highlight::Highlight;
use crate::game::Colour;
use crate::grid::{Digit, Pos, Shape, Symbols};
use crate::tui::keys::Key;
use crate::tui::widgets::bar::Bar;

/// What the next key is for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum KeyPrefix {
    Highlight,
    Note,
    CornerNote,
    Colour,
    NoteToColour,
    ColourOfNote(Digit),
    Row,
    Column { row: usize },
}

/// What that key makes of the command.
pub enum PrefixResult {
    /// It needs another key.
    Continue(KeyPrefix),
    Highlight(Option<Highlight>),
    Note(Digit),
    CornerNote(Digit),
    Colour(Option<Colour>),
    ColourNote(Digit, Option<Colour>),
    CornerMode,
    GoTo(Pos),
    Cancel,
    /// A digit that is no choice here. It must not be entered instead, so the player is told this.
    Refuse(String),
}

impl KeyPrefix {
    pub fn prompt(self, shape: Shape, symbols: Symbols) -> Bar {
        let digits = symbols.range(shape);
        let numbers = Symbols::Standard.range(shape);
        let question = match self {
            Self::Highlight => format!("Highlight a digit ({digits}), cells with two candidates (/), or nothing (0):"),
            Self::Note => format!("Add or remove a note ({digits}):"),
            Self::CornerNote => format!("Add or remove a corner note ({digits}), or write several ('):"),
            Self::Colour => "Add or remove a colour (1-9), clear them (0), or colour a note (.):".into(),
            Self::NoteToColour => format!("Colour the note ({digits}):"),
            Self::ColourOfNote(digit) => {
                format!("Colour the note {} (1-9), or clear its colour (0):", symbols.of(digit))
            }
            Self::Row => format!("Go to row ({numbers}):"),
            Self::Column { row } => format!("Go to row {}, column:", row + 1),
        };
        Bar::Prompt { question, answer: String::new() }
    }

    /// With a digit that was typed or clicked.
    pub fn with_digit(self, digit: Digit) -> Option<PrefixResult> {
        match self {
            Self::Highlight => Some(PrefixResult::Highlight(Some(Highlight::Digit(digit)))),
            Self::Note => Some(PrefixResult::Note(digit)),
            Self::CornerNote => Some(PrefixResult::CornerNote(digit)),
            Self::NoteToColour => Some(PrefixResult::Continue(Self::ColourOfNote(digit))),
            Self::Colour | Self::ColourOfNote(_) | Self::Row | Self::Column { .. } => None,
        }
    }

    /// With a colour that was typed or clicked.
    pub fn with_colour(self, colour: Option<Colour>) -> PrefixResult {
        if let Self::ColourOfNote(digit) = self {
            PrefixResult::ColourNote(digit, colour)
        } else {
            PrefixResult::Colour(colour)
        }
    }

    pub fn wants_a_colour(self) -> bool {
        matches!(self, Self::Colour | Self::ColourOfNote(_))
    }

    /// `None` for a key that drops the command, and then does what it always does.
    pub fn complete(self, key: Key, shape: Shape, symbols: Symbols) -> Option<PrefixResult> {
        let digit = key.digit(symbols, shape);
        if let Some(completion) = digit.and_then(|digit| self.with_digit(digit)) {
            return Some(completion);
        }
        // Rows and columns are numbered from 1 whatever the board's symbols are.
        let index = key.digit(Symbols::Standard, shape).map(Digit::index);
        Some(match (self, key, index) {
            (_, Key::ESC | Key::BACKSPACE, _) => PrefixResult::Cancel,
            (Self::Highlight, Key::Char('0'), _) => PrefixResult::Highlight(None),
            (Self::Highlight, Key::Char('/'), _) => PrefixResult::Highlight(Some(Highlight::TwoCandidates)),
            (Self::Colour | Self::ColourOfNote(_), Key::Char(number @ '0'..='9'), _) => {
                self.with_colour(number.to_digit(10).and_then(|number| Colour::new(number as usize)))
            }
            (Self::Colour, Key::Char('.'), _) => PrefixResult::Continue(Self::NoteToColour),
            (Self::CornerNote, Key::Char('\''), _) => PrefixResult::CornerMode,
            (Self::Row, _, Some(row)) => PrefixResult::Continue(Self::Column { row }),
            (Self::Column { row }, _, Some(col)) => PrefixResult::GoTo(shape.pos(row, col)?),
            // As in `r4c7`.
            (Self::Row, Key::Char('r'), _) | (Self::Column { .. }, Key::Char('c' | ',' | ' '), _) => {
                PrefixResult::Continue(self)
            }
            _ if digit.is_some() || matches!(key, Key::Char('0'..='9')) => {
                PrefixResult::Refuse(format!("{} is not one of the choices, so nothing was done.", key.name()))
            }
            _ => return None,
        })
    }
}
