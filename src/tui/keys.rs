//! Keys, and the tables that bind them. Dispatch, the help screen and a test of the manual all read those tables.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::grid::{Digit, Pos, Shape, Symbols};

/// The zero of each script whose digits keyboards type; its other digits follow it. They are Arabic, Persian, Devanagari,
/// Bengali, Gurmukhi, Gujarati, Odia, Tamil, Telugu, Kannada, Malayalam, Thai, Lao, Tibetan, Burmese, Khmer and full-width.
const ZEROS: [char; 17] = [
    '\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{a66}', '\u{ae6}', '\u{b66}', '\u{be6}', '\u{c66}', '\u{ce6}',
    '\u{d66}', '\u{e50}', '\u{ed0}', '\u{f20}', '\u{1040}', '\u{17e0}', '\u{ff10}',
];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Named(KeyCode),
    ShiftArrow(Direction),
    CtrlArrow(Direction),
}

impl Key {
    pub const ENTER: Self = Self::Named(KeyCode::Enter);
    pub const ESC: Self = Self::Named(KeyCode::Esc);
    pub const TAB: Self = Self::Named(KeyCode::Tab);
    pub const SHIFT_TAB: Self = Self::Named(KeyCode::BackTab);
    pub const SPACE: Self = Self::Char(' ');
    pub const BACKSPACE: Self = Self::Named(KeyCode::Backspace);
    pub const DELETE: Self = Self::Named(KeyCode::Delete);
    pub const HOME: Self = Self::Named(KeyCode::Home);
    pub const END: Self = Self::Named(KeyCode::End);
    pub const PAGE_UP: Self = Self::Named(KeyCode::PageUp);
    pub const PAGE_DOWN: Self = Self::Named(KeyCode::PageDown);
    pub const UP: Self = Self::Named(KeyCode::Up);
    pub const DOWN: Self = Self::Named(KeyCode::Down);
    pub const LEFT: Self = Self::Named(KeyCode::Left);
    pub const RIGHT: Self = Self::Named(KeyCode::Right);

    /// Shift is dropped from characters, since some layouts need it for digits.
    pub fn of(event: KeyEvent) -> Self {
        // AltGr arrives as Ctrl and Alt together on Windows.
        let is_ctrl = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        let arrow = Direction::ALL.into_iter().find(|direction| direction.key() == Self::Named(event.code));
        if let Some(direction) = arrow {
            return match event.modifiers {
                KeyModifiers::SHIFT => Self::ShiftArrow(direction),
                KeyModifiers::CONTROL => Self::CtrlArrow(direction),
                _ => direction.key(),
            };
        }
        match event.code {
            KeyCode::Char('h') if is_ctrl => Self::BACKSPACE,
            KeyCode::Char('j') if is_ctrl => Self::ENTER,
            KeyCode::Char(c) if is_ctrl => Self::Ctrl(c.to_ascii_lowercase()),
            KeyCode::Char(c) => Self::Char(c),
            code => Self::Named(code),
        }
    }

    /// The key that a character of a text comes as.
    pub fn typing(character: char) -> Self {
        match character {
            '\n' => Self::ENTER,
            '\t' => Self::TAB,
            _ => Self::Char(character),
        }
    }

    /// The same key, but a digit of another script is the digit that it stands for.
    pub fn with_ascii_digit(self) -> Self {
        let Self::Char(typed) = self else { return self };
        let value = |&zero: &char| char::from_digit(u32::from(typed).checked_sub(zero.into())?, 10);
        ZEROS.iter().find_map(value).map_or(self, Self::Char)
    }

    pub fn name(self) -> String {
        match self {
            Self::SPACE => "Space".into(),
            Self::UP => "↑".into(),
            Self::DOWN => "↓".into(),
            Self::LEFT => "←".into(),
            Self::RIGHT => "→".into(),
            Self::SHIFT_TAB => "Shift-Tab".into(),
            Self::ShiftArrow(direction) => format!("Shift-{}", direction.key().name()),
            Self::CtrlArrow(direction) => format!("Ctrl-{}", direction.key().name()),
            Self::Char(c) => c.into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Named(code) => format!("{code:?}"),
        }
    }

    /// The value that the key types on such a board. The small letters from h on are commands on every board.
    pub fn digit(self, symbols: Symbols, shape: Shape) -> Option<Digit> {
        match self {
            Self::Char('h'..='z') => None,
            Self::Char(symbol) => symbols.digit(symbol, shape),
            _ => None,
        }
    }

    /// A capital also acts as its small letter, for Caps Lock, and an arrow with a modifier as the plain one.
    pub fn acts_as(self, bound: Self) -> bool {
        let plain = match self {
            Self::Char(c) => Self::Char(c.to_ascii_lowercase()),
            Self::ShiftArrow(direction) | Self::CtrlArrow(direction) => direction.key(),
            _ => self,
        };
        bound == self || bound == plain
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];

    fn key(self) -> Key {
        match self {
            Self::Up => Key::UP,
            Self::Down => Key::DOWN,
            Self::Left => Key::LEFT,
            Self::Right => Key::RIGHT,
        }
    }

    /// Down and across.
    pub fn step(self) -> [isize; 2] {
        match self {
            Self::Up => [-1, 0],
            Self::Down => [1, 0],
            Self::Left => [0, -1],
            Self::Right => [0, 1],
        }
    }

    /// The cell one move away, wrapping at the edges.
    pub fn from(self, pos: Pos, shape: Shape) -> Pos {
        let [down, across] = self.step();
        let wrapped = |line: usize, step| (line + shape.size()).wrapping_add_signed(step) % shape.size();
        shape.pos(wrapped(pos.row(), down), wrapped(pos.col(), across)).unwrap_or(pos)
    }
}

/// The keys of one screen, and the actions of type `A` that they stand for.
pub struct Keymap<A: 'static> {
    /// Where they work, as in `In a game`.
    pub place: &'static str,
    pub topics: &'static [Topic<A>],
}

/// The keys that one page of the help shows.
pub struct Topic<A: 'static> {
    pub name: &'static str,
    pub bindings: &'static [Binding<A>],
}

/// Keys that belong together share a binding, each with its own action.
pub struct Binding<A: 'static> {
    keys: &'static [(Key, A)],
    help: &'static str,
}

pub const fn bind<A>(keys: &'static [(Key, A)], help: &'static str) -> Binding<A> {
    Binding { keys, help }
}

/// A topic without its actions: what there is to tell of it.
pub struct HelpSection {
    pub place: &'static str,
    pub topic: &'static str,
    pub rows: Vec<KeyHelp>,
}

#[derive(Clone)]
pub struct KeyHelp {
    pub keys: Vec<Key>,
    pub help: &'static str,
}

impl KeyHelp {
    /// As the help and the manual write them. Four arrows with one modifier share it.
    pub fn names(&self) -> Vec<String> {
        match self.keys[..] {
            [Key::ShiftArrow(_), _, _, _] => vec!["Shift-arrow".into()],
            [Key::CtrlArrow(_), _, _, _] => vec!["Ctrl-arrow".into()],
            _ => self.keys.iter().map(|key| key.name()).collect(),
        }
    }
}

impl<A: Copy> Keymap<A> {
    pub fn action(&self, key: Key) -> Option<A> {
        let bindings = self.topics.iter().flat_map(|topic| topic.bindings);
        let mut bound = bindings.flat_map(|binding| binding.keys);
        bound.find(|(known, _)| key.acts_as(*known)).map(|&(_, action)| action)
    }

    pub fn sections(&self) -> Vec<HelpSection> {
        let row = |binding: &Binding<A>| KeyHelp {
            keys: binding.keys.iter().map(|&(key, _)| key).collect(),
            help: binding.help,
        };
        let section = |topic: &Topic<A>| HelpSection {
            place: self.place,
            topic: topic.name,
            rows: topic.bindings.iter().map(row).collect(),
        };
        self.topics.iter().map(section).collect()
    }

    pub fn first_topic(&self) -> &'static str {
        self.topics[0].name
    }
}

/// What the same key does on every screen.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum GlobalCommand {
    Move(Direction),
    PageUp,
    PageDown,
    Back,
    Reveal,
    Zoom,
    Copy,
    Suspend,
    Quit,
}

pub const EVERYWHERE: Keymap<GlobalCommand> = {
    use Direction::*;
    use GlobalCommand::*;
    use Key::{Char, Ctrl};
    Keymap {
        place: "Everywhere",
        topics: &[Topic {
            name: "App",
            bindings: &[
                bind(
                    &[(Key::LEFT, Move(Left)), (Key::DOWN, Move(Down)), (Key::UP, Move(Up)), (Key::RIGHT, Move(Right))],
                    "Move",
                ),
                bind(
                    &[
                        (Char('h'), Move(Left)),
                        (Char('j'), Move(Down)),
                        (Char('k'), Move(Up)),
                        (Char('l'), Move(Right)),
                    ],
                    "The same",
                ),
                bind(
                    &[(Key::PAGE_UP, PageUp), (Key::PAGE_DOWN, PageDown)],
                    "Scroll a list or a long hint; in the solver, step",
                ),
                bind(&[(Char('r'), Reveal)], "Show or hide the candidates: what each cell can hold"),
                bind(&[(Char('z'), Zoom)], "The board as a picture or in large digits, or as text"),
                bind(&[(Char('y'), Copy)], "Copy the puzzle; again, your position; again, a link"),
                bind(&[(Key::ESC, Back)], "Go back: close the solver, a hint or a menu"),
                bind(&[(Ctrl('z'), Suspend)], "Suspend to the shell"),
                bind(&[(Char('q'), Quit), (Ctrl('c'), Quit)], "Quit; the game is saved"),
            ],
        }],
    }
};
