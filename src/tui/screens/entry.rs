//! What the app knows of a screen that is not open: the key that opens it, and its own keys.

use crate::puzzle::Puzzle;
use crate::tui::keys::{HelpSection, Key};
use crate::tui::screen::Screen;
use crate::tui::shared::SharedState;

pub struct ScreenEntry {
    pub shortcut: Option<Shortcut>,
    /// Its own keys, for the help and the manual.
    pub keys: fn() -> Vec<HelpSection>,
}

/// A key that opens a screen, from any screen with a board.
pub struct Shortcut {
    pub key: Key,
    pub help: &'static str,
    pub open: fn(ShortcutContext) -> Box<dyn Screen>,
}

/// The screen on which a shortcut was pressed, and its puzzle.
pub struct ShortcutContext<'a> {
    pub screen: &'a dyn Screen,
    pub puzzle: Puzzle,
    pub shared: &'a SharedState,
}

impl ScreenEntry {
    /// For a screen that another one opens.
    pub const fn with_keys(keys: fn() -> Vec<HelpSection>) -> Self {
        Self { shortcut: None, keys }
    }

    /// For a screen with no keys but those of lists and of everywhere.
    pub const fn opened_by(key: Key, help: &'static str, open: fn(ShortcutContext) -> Box<dyn Screen>) -> Self {
        Self { shortcut: Some(Shortcut { key, help, open }), keys: Vec::new }
    }
}
