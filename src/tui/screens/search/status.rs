//! The top and bottom lines of the search: its strategy and pace, and the few keys that matter now.

use super::SearchScreen;
use super::playback::PlaybackMode;
use crate::prose::counted;
use crate::search::Outcome;
use crate::tui::keys::Key;
use crate::tui::shared::SharedState;
use crate::tui::theme::TextStyles;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::span;
use crate::tui::widgets::header::{Header, view_name};

const FULL_SPEED: &str = "full speed";

pub fn header(search: &SearchScreen, shared: &SharedState, styles: &TextStyles) -> Header {
    let mut state = Vec::from_iter(view_name(shared.is_revealed, styles));
    state.push(span(format!("solver: {}", search.run.stats.solver().title()), styles.accent));
    state.push(span(pace(search), styles.muted));
    Header { facts: Vec::new(), ..Header::of_game(&shared.current, styles, state) }
}

pub fn speed(search: &SearchScreen) -> String {
    match search.run.playback.speed() {
        f64::INFINITY => FULL_SPEED.into(),
        speed => format!("{} a second", counted(speed as u64, "step")),
    }
}

fn pace(search: &SearchScreen) -> String {
    match search.run.playback.motion {
        _ if search.is_auto_solving() => "solving".into(),
        _ if search.run.stats.search().outcome().is_some() => "done".into(),
        PlaybackMode::Paused if !search.run.is_travelling() => "paused".into(),
        PlaybackMode::Playing { .. } => speed(search),
        _ => FULL_SPEED.into(),
    }
}

pub fn bar(search: &SearchScreen, shared: &SharedState) -> Bar {
    if let Some(typed) = &search.typed_step {
        return Bar::Prompt { question: "Go to the step numbered:".into(), answer: typed.clone() };
    }
    let key = |symbol, label| button(Key::Char(symbol), label);
    let leave = button(Key::ESC, "my game");
    let back = key('p', "back");
    let panel = key('v', search.next_panel(shared).name());
    let answer = button(Key::ENTER, "answer");
    let strategy = button(Key::TAB, "strategy");
    let start = button(Key::HOME, "start");
    let finish = key('s', "finish");
    let speed = key('+', "speed").named("+/-");
    Bar::BoardKeys(match search.run.stats.search().outcome() {
        Some(Outcome::Solved) => vec![button(Key::ENTER, "keep it"), leave, back, panel, start, strategy],
        Some(Outcome::NoSolution) if search.may_blame_the_entries() => {
            vec![key('s', "solve"), leave, back, panel, start]
        }
        Some(Outcome::NoSolution) => vec![leave, back, panel, start, strategy],
        None if search.is_auto_solving() => vec![key('s', "pause"), leave, speed, answer],
        None if search.is_running() => vec![button(Key::SPACE, "pause"), finish, leave, speed, answer],
        None => {
            vec![key('n', "step"), finish, leave, back, button(Key::SPACE, "watch"), panel, answer, strategy]
        }
    })
}
