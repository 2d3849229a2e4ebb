//! The top and bottom lines of the search: its strategy and pace, and the few keys that matter now.

use super::SearchScreen;
use super::playback::Motion;
use crate::prose::thousands;
use crate::search::Outcome;
use crate::tui::keys::Key;
use crate::tui::shared::Shared;
use crate::tui::theme::TextLooks;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::span;
use crate::tui::widgets::header::{Header, view_name};

pub fn header(search: &SearchScreen, shared: &Shared, looks: &TextLooks) -> Header {
    let strategy = span(search.run.study.solver().name(), looks.accent);
    let state = vec![view_name(shared.is_revealed, looks), strategy, span(pace(search), looks.muted)];
    Header::of_game(&shared.current, looks, state)
}

fn pace(search: &SearchScreen) -> String {
    let speed = match search.run.playback.speed() {
        f64::INFINITY => "flat out".into(),
        speed => format!("{}/s", thousands(speed as u64)),
    };
    match search.run.playback.motion {
        _ if search.is_auto_solving() => "solving".into(),
        _ if search.run.study.search().outcome().is_some() => "done".into(),
        Motion::Paused if !search.run.is_travelling() => format!("paused at {speed}"),
        Motion::Playing { .. } => speed,
        _ => "flat out".into(),
    }
}

pub fn bar(search: &SearchScreen) -> Bar {
    if let Some(typed) = &search.typed_step {
        return Bar::Prompt { question: "Go to number:".into(), answer: typed.clone() };
    }
    let key = |symbol, label| button(Key::Char(symbol), label);
    let leave = button(Key::ESC, "game");
    let answer = button(Key::ENTER, "answer");
    let strategy = button(Key::TAB, "strategy");
    let start = button(Key::HOME, "start");
    Bar::with_help(match search.run.study.search().outcome() {
        Some(Outcome::Solved) => vec![button(Key::ENTER, "keep it"), leave, key('p', "back"), start, strategy],
        Some(Outcome::NoSolution) => vec![leave, key('p', "back"), start, strategy],
        None if search.is_running() => vec![key('s', "pause"), leave, key('+', "speed").named("+/-"), answer],
        None => {
            vec![key('n', "step"), key('p', "back"), key('s', "run"), leave, key('v', "panel"), strategy, answer]
        }
    })
}
