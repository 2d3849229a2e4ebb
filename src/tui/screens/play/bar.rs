//! The few keys that matter now in a game.

use super::Play;
use super::aid::{Aid, details_of};
use super::keys::Prefix;
use super::marking::Pick;
use crate::board::Symbols;
use crate::game::Hint;
use crate::tui::keys::Key;
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};

pub fn of(play: &Play, shared: &Shared) -> Bar {
    if let Some(prefix) = play.prefix {
        return Bar::Prompt { question: question(prefix, shared), answer: String::new() };
    }
    let game = shared.current.game();
    let key = |symbol, label| button(Key::Char(symbol), label);
    let close = button(Key::ESC, "close");
    let undo = key('u', "undo");
    let mut buttons = match (&play.aid, play.pick) {
        _ if play.is_paused => vec![key('p', "go on"), key('q', "quit")],
        _ if game.is_won() => vec![button(Key::ENTER, "next puzzle"), key('o', "open"), undo, key('q', "quit")],
        _ if !play.selection.is_empty() => {
            vec![
                key('.', "note"),
                key(';', "colour"),
                button(Key::BACKSPACE, "clear"),
                undo,
                button(Key::ESC, "deselect"),
            ]
        }
        (Some(Aid::Hint { hint: Hint::NotUnique(_), .. }), _) => vec![close, key('s', "solve")],
        (Some(Aid::Hint { hint, telling }), _) => {
            let is_all_told = details_of(hint).last() == Some(&telling.detail);
            let mut buttons = vec![key('i', if is_all_told { "apply" } else { "more" }), close];
            if let Some((step, _)) = play.shown_step(shared) {
                buttons.splice(1..1, telling.buttons(step));
                buttons.push(key('+', "all steps"));
            }
            buttons
        }
        (Some(Aid::Steps { .. }), _) => {
            vec![button(Key::DOWN, "show").named("↑↓"), button(Key::ENTER, "explain"), close]
        }
        (Some(Aid::Checked(_)), _) => vec![undo, close],
        (_, Some(Pick::Digit(_))) => vec![
            button(Key::ENTER, "place"),
            button(Key::SPACE, "note"),
            key('/', "pick"),
            button(Key::TAB, "next cell"),
            undo,
            button(Key::ESC, "drop"),
        ],
        (_, Some(Pick::TwoCandidates)) => vec![key('/', "pick"), key(';', "colour"), undo, button(Key::ESC, "drop")],
        _ if play.is_noting => {
            vec![key('m', "back to digits"), key('*', "fill notes"), key('/', "pick"), key(';', "colour"), undo]
        }
        _ => vec![
            key('r', if shared.is_revealed { "plain" } else { "reveal" }),
            key('s', "solve"),
            key('n', "step"),
            key('m', "notes"),
            key('i', "hint"),
            if game.history().0.is_empty() { key('o', "open") } else { undo },
            key('q', "quit"),
        ],
    };
    if game.is_won() && !play.worth_practising(shared).is_empty() {
        buttons.insert(1, key('p', "practise"));
    }
    if game.givens().variant().is_some() && play.aid.is_none() && !game.is_won() {
        buttons.insert(buttons.len() - 1, key('!', "rules"));
    }
    if !play.is_paused && !play.known_mistakes(shared).is_empty() {
        buttons.insert(1, key('<', "rewind"));
    }
    Bar::with_help(buttons)
}

fn question(prefix: Prefix, shared: &Shared) -> String {
    let shape = shared.current.game().shape();
    let values = shared.current.saved.symbols.range(shape);
    let numbers = Symbols::Standard.range(shape);
    match prefix {
        Prefix::Pick => format!("Pick a digit, {values}; / for cells with two candidates; 0 for none:"),
        Prefix::Note => format!("Toggle a note, {values}:"),
        Prefix::Colour => "Colour, 1-6; 0 for none:".into(),
        Prefix::Row => format!("Go to row, {numbers}:"),
        Prefix::Column { row } => format!("Go to row {}, column:", row + 1),
    }
}
