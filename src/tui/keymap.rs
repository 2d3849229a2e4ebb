//! The one table of keys. Dispatch, the key bar, the help screen and a test of the manual all read it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    Confirm,
    Back,
    Clear,
    Erase,
    Skip,
    Reveal,
    Zoom,
    Notes,
    FillNotes,
    Undo,
    Redo,
    Hint,
    Check,
    SetBookmark,
    ToBookmark,
    Restart,
    Pause,
    Run,
    Step,
    StepBack,
    Faster,
    Slower,
    Cycle,
    Panel,
    NextBacktrack,
    PreviousBacktrack,
    SkipSubtree,
    GoTo,
    Breakpoint,
    Copy,
    Write,
    Open,
    Settings,
    Help,
    Suspend,
    Quit,
}

/// Where a binding applies. The help screen has a section for each.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Context {
    Game,
    Search,
    Editor,
    List,
    Everywhere,
}

impl Context {
    pub const ALL: [Self; 5] = [Self::Game, Self::Search, Self::Editor, Self::List, Self::Everywhere];

    pub fn heading(self) -> &'static str {
        match self {
            Self::Game => "In a game",
            Self::Search => "In a search",
            Self::Editor => "In the editor",
            Self::List => "In a list",
            Self::Everywhere => "Everywhere",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Named(KeyCode),
}

impl Key {
    /// Shift is dropped, since some layouts need it for digits.
    pub fn of(event: KeyEvent) -> Self {
        // AltGr arrives as Ctrl and Alt together on Windows.
        let is_ctrl = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        match event.code {
            KeyCode::Char('h') if is_ctrl => Self::Named(KeyCode::Backspace),
            KeyCode::Char('j') if is_ctrl => Self::Named(KeyCode::Enter),
            KeyCode::Char(c) if is_ctrl => Self::Ctrl(c.to_ascii_lowercase()),
            KeyCode::Char(c) => Self::Char(c),
            code => Self::Named(code),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(c) => c.into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Named(KeyCode::Up) => "↑".into(),
            Self::Named(KeyCode::Down) => "↓".into(),
            Self::Named(KeyCode::Left) => "←".into(),
            Self::Named(KeyCode::Right) => "→".into(),
            Self::Named(code) => format!("{code:?}"),
        }
    }
}

pub struct Binding {
    pub context: Context,
    /// Keys that belong together share a binding, each with its own action.
    pub keys: &'static [(Key, Action)],
    pub help: &'static str,
}

impl Binding {
    pub fn key_names(&self) -> Vec<String> {
        self.keys.iter().map(|(key, _)| key.name()).collect()
    }
}

const fn bind(context: Context, keys: &'static [(Key, Action)], help: &'static str) -> Binding {
    Binding { context, keys, help }
}

pub const BINDINGS: &[Binding] = {
    use Action::*;
    use Context::{Editor, Everywhere, Game, List, Search};
    use Key::{Char, Ctrl, Named};
    use KeyCode as K;
    &[
        bind(Game, &[(Named(K::Backspace), Clear), (Named(K::Delete), Clear), (Char('0'), Clear)], "Clear the cell"),
        bind(Game, &[(Char('m'), Notes)], "Notes mode: a digit toggles a note"),
        bind(Game, &[(Char('*'), FillNotes)], "Fill all notes from the candidates"),
        bind(Game, &[(Char('u'), Undo), (Ctrl('r'), Redo)], "Undo, redo"),
        bind(Game, &[(Char('i'), Hint)], "Hint; again for more, and at last to apply it"),
        bind(Game, &[(Char('v'), Check)], "Verify the entries against the solution"),
        bind(Game, &[(Char('['), SetBookmark), (Char(']'), ToBookmark)], "Set the bookmark, go back to it"),
        bind(Game, &[(Char('x'), Restart)], "Restart; undo takes it back"),
        bind(Game, &[(Char('p'), Pause)], "Pause the clock"),
        bind(Game, &[(Char('s'), Run), (Char('n'), Step)], "Start the search: running, or at its first step"),
        bind(Search, &[(Char('s'), Run), (Char(' '), Run)], "Run or pause"),
        bind(Search, &[(Char('n'), Step), (Char('p'), StepBack)], "One step on, one step back"),
        bind(Search, &[(Named(K::Home), First), (Named(K::End), Last)], "Go to the start, run flat out to the end"),
        bind(Search, &[(Char('+'), Faster), (Char('='), Faster), (Char('-'), Slower)], "Faster, slower"),
        bind(
            Search,
            &[(Char(']'), NextBacktrack), (Char('['), PreviousBacktrack)],
            "Go to the next backtrack, the previous one",
        ),
        bind(Search, &[(Char('.'), SkipSubtree)], "Skip all that follows from the newest guess"),
        bind(Search, &[(Char(':'), GoTo)], "Go to a step by its number"),
        bind(Search, &[(Char('*'), Breakpoint)], "Stop whenever the cursor's cell changes"),
        bind(Search, &[(Named(K::Tab), Cycle)], "Next strategy, from the start"),
        bind(Search, &[(Char('v'), Panel)], "Next panel"),
        bind(Search, &[(Named(K::Enter), Confirm)], "Keep the solution; undo takes it back"),
        bind(Editor, &[(Char('0'), Skip), (Char('.'), Skip), (Char(' '), Skip)], "Leave the cell empty and move on"),
        bind(Editor, &[(Named(K::Backspace), Erase), (Named(K::Delete), Clear)], "Clear the cell before, this cell"),
        bind(Editor, &[(Char('u'), Undo), (Ctrl('r'), Redo)], "Undo, redo"),
        bind(Editor, &[(Char('x'), Restart)], "Empty the board"),
        bind(Editor, &[(Named(K::Tab), Cycle)], "Next size"),
        bind(Editor, &[(Named(K::Enter), Confirm)], "Play the puzzle"),
        bind(List, &[(Named(K::Enter), Confirm), (Char(' '), Confirm)], "Choose"),
        bind(List, &[(Named(K::Home), First), (Named(K::End), Last)], "First, last"),
        bind(
            Everywhere,
            &[(Named(K::Left), Left), (Named(K::Down), Down), (Named(K::Up), Up), (Named(K::Right), Right)],
            "Move",
        ),
        bind(Everywhere, &[(Char('h'), Left), (Char('j'), Down), (Char('k'), Up), (Char('l'), Right)], "The same"),
        bind(Everywhere, &[(Named(K::PageUp), PageUp), (Named(K::PageDown), PageDown)], "Scroll a list or a long hint"),
        bind(Everywhere, &[(Char('r'), Reveal)], "Reveal each cell's candidates"),
        bind(Everywhere, &[(Char('z'), Zoom)], "Zoom: large cells"),
        bind(Everywhere, &[(Char('o'), Open)], "Open, make or type in another puzzle"),
        bind(Everywhere, &[(Char('y'), Copy), (Char('w'), Write)], "Copy the puzzle, write it to a file"),
        bind(Everywhere, &[(Char('t'), Settings)], "Theme and assists"),
        bind(Everywhere, &[(Named(K::Esc), Back)], "Close what is open; back to the game"),
        bind(Everywhere, &[(Char('?'), Help)], "Help"),
        bind(Everywhere, &[(Ctrl('z'), Suspend)], "Suspend to the shell"),
        bind(Everywhere, &[(Char('q'), Quit), (Ctrl('c'), Quit)], "Quit; the game is saved"),
    ]
};

fn bound(context: Context) -> impl Iterator<Item = (Key, Action)> {
    let applying = BINDINGS.iter().filter(move |binding| [context, Context::Everywhere].contains(&binding.context));
    applying.flat_map(|binding| binding.keys.iter().copied())
}

/// A capital acts as its small letter, for Caps Lock.
pub fn action(context: Context, key: Key) -> Option<Action> {
    let key = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
    bound(context).find(|(bound, _)| *bound == key).map(|(_, action)| action)
}

/// The name of an action's first key.
pub fn key_name(context: Context, action: Action) -> String {
    bound(context).find(|(_, bound)| *bound == action).map(|(key, _)| key.name()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_or_is_a_value_of_the_large_boards() {
        for context in Context::ALL {
            let keys: Vec<Key> = bound(context).map(|(key, _)| key).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(
                    !keys[..index].contains(key) && !matches!(key, Key::Char('a'..='g' | 'A'..='Z' | '1'..='9')),
                    "{key:?}"
                );
            }
        }
    }

    #[test]
    fn the_readme_has_exactly_these_keys() {
        let section = |context: Context| {
            let row = |binding: &Binding| format!("| `{}` | {} |\n", binding.key_names().join("` `"), binding.help);
            let rows: String = BINDINGS.iter().filter(|binding| binding.context == context).map(row).collect();
            format!("| {} | |\n|---|---|\n{rows}\n", context.heading())
        };
        let tables = Context::ALL.map(section).concat();
        assert!(include_str!("../../README.md").contains(&tables), "the README should have:\n\n{tables}");
    }
}
