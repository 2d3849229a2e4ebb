//! A folder for each screen, with its state, keys, update and drawing; and the keys that lead from one to another.

mod board_input;
mod calendar;
mod download;
mod editor;
mod entry;
mod export;
mod help;
mod highlight;
mod picker;
mod play;
mod practice;
mod prefix;
mod rules;
mod search;
mod settings;
mod statistics;
mod stored;

use super::context::Context;
use super::keys::{EVERYWHERE, GlobalCommand, HelpSection, Key, KeyHelp};
use super::message::{Clipping, Effect};
use super::screen::{Screen, Transition};
use super::widgets::layout::BoardNeeds;
use super::widgets::list;
use crate::format::{self, ExportExtras};
use crate::puzzle::Puzzle;
pub use download::Download;
use entry::{ScreenEntry, Shortcut, ShortcutContext};
pub use play::{Play, search_from_the_start};
pub use practice::Practice;
#[cfg(test)]
pub use search::SearchScreen;
pub use search::SearchStart;

/// Every screen that has a shortcut or keys of its own, in the manual's order.
const ALL: &[ScreenEntry] = &[
    play::ENTRY,
    search::ENTRY,
    editor::ENTRY,
    practice::ENTRY,
    calendar::ENTRY,
    picker::ENTRY,
    export::ENTRY,
    settings::ENTRY,
    rules::ENTRY,
    help::ENTRY,
];

fn shortcuts() -> impl Iterator<Item = &'static Shortcut> {
    ALL.iter().filter_map(|listing| listing.shortcut.as_ref())
}

/// Every table of keys.
pub fn sections() -> Vec<HelpSection> {
    let mut everywhere = EVERYWHERE.sections();
    let shortcuts = shortcuts().map(|shortcut| KeyHelp { keys: vec![shortcut.key], help: shortcut.help });
    everywhere[0].rows.extend(shortcuts);
    let of_screens = ALL.iter().flat_map(|listing| (listing.keys)());
    of_screens.chain(list::KEYS.sections()).chain(everywhere).collect()
}

/// Every key that does something on some screen.
pub fn bound_keys() -> impl Iterator<Item = Key> {
    sections().into_iter().flat_map(|section| section.rows).flat_map(|row| row.keys)
}

/// Acts on a key that the top screen has passed.
pub fn press_common(key: Key, screen: &dyn Screen, cx: &mut Context) -> Transition {
    let shortcut = shortcuts().find(|shortcut| key.acts_as(shortcut.key));
    match (EVERYWHERE.action(key), screen.puzzle(cx.shared)) {
        (Some(GlobalCommand::Quit), _) => leave(Effect::Quit, cx),
        (Some(GlobalCommand::Suspend), _) => leave(Effect::Suspend, cx),
        (_, None) => cx.tell(format!("{} does nothing here. Esc goes back.", key.name())),
        (Some(GlobalCommand::Reveal), _) => cx.shared.is_revealed = !cx.shared.is_revealed,
        (Some(GlobalCommand::Zoom), Some(puzzle)) => change_the_view(&puzzle, cx),
        (Some(GlobalCommand::Copy), Some(puzzle)) => copy(&puzzle, screen, cx),
        (_, Some(puzzle)) => match shortcut {
            Some(shortcut) => {
                return Transition::Push((shortcut.open)(ShortcutContext { screen, puzzle, shared: cx.shared }));
            }
            None if matches!(key, Key::Char('1'..='9')) => {
                cx.tell(format!("This board takes {}.", puzzle.symbols.range(puzzle.shape())));
            }
            None => cx.tell(explain_unused_key(key)),
        },
    }
    Transition::Stay
}

fn change_the_view(puzzle: &Puzzle, cx: &mut Context) {
    let view = cx.shared.other_view(&BoardNeeds::of(puzzle.stated(), &puzzle.drawings()));
    cx.change_settings(|settings| settings.view = view);
}

/// A variant goes as a link, since a line of digits would lose its rules.
fn copy(puzzle: &Puzzle, screen: &dyn Screen, cx: &mut Context) {
    let solution = screen.solution(cx.shared);
    let extras = ExportExtras { solution: solution.as_ref(), position: None };
    let (text, name) = match puzzle.stated().variant().is_some() || !puzzle.fits_on_a_line() {
        true => (format::link(puzzle, extras), "A link for SudokuPad".into()),
        false => (puzzle.stated().to_string(), screen.board_name()),
    };
    cx.ask(Effect::Copy(Clipping { text, name, advice: "" }));
}

/// For a key that does nothing on a screen with a board: where it would do something.
fn explain_unused_key(key: Key) -> String {
    let name = key.name();
    let meaning = |section: HelpSection| {
        let KeyHelp { help, .. } = section.rows.into_iter().find(|row| row.keys.contains(&key))?;
        Some(format!("{name} is a key {}: {}.", section.place.to_lowercase(), help.to_lowercase()))
    };
    match (EVERYWHERE.action(key), sections().into_iter().find_map(meaning)) {
        (Some(GlobalCommand::Back), _) => "There is nothing to close. q quits.".into(),
        (Some(_), _) => "There is nothing to scroll.".into(),
        (None, Some(meaning)) => meaning,
        (None, None) => format!("{name} does nothing here. ? lists the keys."),
    }
}

/// Quits or suspends, with the game saved.
pub fn leave(how: Effect, cx: &mut Context) {
    cx.save_game();
    cx.ask(how);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_or_is_a_value_of_the_large_boards() {
        for place in sections().iter().map(|section| section.place) {
            let at_work = sections().into_iter().filter(|section| [place, EVERYWHERE.place].contains(&section.place));
            let keys: Vec<_> = at_work.flat_map(|section| section.rows).flat_map(|row| row.keys).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key:?}");
                assert!(!matches!(key, Key::Char('a'..='g' | 'A'..='Z' | '1'..='9')), "{key:?}");
            }
        }
    }

    #[test]
    fn the_manual_has_exactly_these_keys() {
        let row = |row: &KeyHelp| format!("| `{}` | {} |\n", row.names().join("` `"), row.help);
        let table = |HelpSection { place, topic, rows }: &HelpSection| {
            let heading = if *place == play::KEYS.place { topic } else { "Does" };
            format!("| {place} | {heading} |\n|---|---|\n{}\n", rows.iter().map(row).collect::<String>())
        };
        let tables: String = sections().iter().map(table).collect();
        assert!(
            include_str!("../../../docs/keys.md").contains(tables.trim_end()),
            "docs/keys.md should have:\n\n{tables}"
        );
    }
}
