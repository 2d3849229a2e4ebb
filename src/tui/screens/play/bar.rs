//! The few keys that matter now in a game.

use super::hint_state::{HintState, details_of};
use super::{Mode, Play, card, spoilers};
use crate::game::Hint;
use crate::puzzle::Answer;
use crate::tui::keys::{Direction, Key};
use crate::tui::screens::highlight::Highlight;
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};

pub fn of(play: &Play, shared: &SharedState) -> Bar {
    let game = shared.current.game();
    if let Some(prefix) = play.input.prefix {
        return prefix.prompt(game.shape(), shared.current.saved.symbols());
    }
    if let Some(question) =
        play.confirming.and_then(|command| spoilers::question_before(command, &shared.current.saved))
    {
        return Bar::Prompt { question: question.into(), answer: String::new() };
    }
    let key = |symbol, label| button(Key::Char(symbol), label);
    let close = button(Key::ESC, "close");
    let undo = key('u', "undo");
    let mut buttons = match (&play.hint_state, play.input.highlight) {
        _ if play.is_paused => vec![key('p', "go on"), key('q', "quit")],
        _ if game.is_won() => {
            let next = card::next_keys(play, shared).into_iter().map(|(key, label)| button(key, label));
            next.chain([undo, key('q', "quit")]).collect()
        }
        _ if play.mode == Mode::Pen => vec![
            key('-', "pen off"),
            button(Key::ShiftArrow(Direction::Right), "draw").named("Shift-arrow"),
            button(Key::TAB, if play.pen.draws_edges { "lines" } else { "edges" }),
            key(';', "colour"),
            button(Key::SPACE, "join two cells"),
            undo,
        ],
        _ if !play.input.selection.is_empty() => {
            vec![
                key('.', "note"),
                key('\'', "corner"),
                key(';', "colour"),
                button(Key::BACKSPACE, "clear"),
                undo,
                button(Key::ESC, "deselect"),
            ]
        }
        (Some(HintState::Hint { hint: Hint::NotUnique(Answer::Unknown, _), .. }), _) => vec![close],
        (Some(HintState::Hint { hint: Hint::NotUnique(..), .. }), _) => vec![close, key('s', "solve")],
        (Some(HintState::Hint { hint, stage }), _) => {
            let is_all_told = details_of(hint).last() == Some(&stage.detail);
            let mut buttons = vec![key('i', if is_all_told { "do it" } else { "tell me more" }), close];
            if let Some((step, _)) = play.shown_step(shared) {
                buttons.splice(1..1, stage.buttons(step));
                buttons.push(key('+', "all steps"));
            }
            buttons
        }
        (Some(HintState::Steps { .. }), _) => {
            vec![button(Key::DOWN, "show").named("↑↓"), button(Key::ENTER, "explain"), close]
        }
        (Some(HintState::Checked(_)), _) => vec![undo, close],
        (_, Some(Highlight::Digit(_))) => vec![
            button(Key::ENTER, "place it"),
            button(Key::SPACE, "note it"),
            button(Key::ESC, "highlight off"),
            button(Key::TAB, "next cell"),
            undo,
        ],
        (_, Some(Highlight::TwoCandidates)) => vec![button(Key::ESC, "highlight off"), key(';', "colour"), undo],
        _ if play.mode == Mode::CornerNotes => {
            vec![
                button(Key::ESC, "back to digits"),
                key('m', "centre notes"),
                key('/', "highlight"),
                undo,
                key(';', "colour"),
            ]
        }
        _ if play.mode == Mode::Notes => {
            vec![key('m', "back to digits"), key('*', "all notes"), key('/', "highlight"), undo, key(';', "colour")]
        }
        _ => {
            let mut buttons = vec![key('r', "candidates")];
            match shared.current.answer {
                Some(Answer::Stored(_)) => buttons.push(key('s', "solution")),
                Some(Answer::Unknown) => {}
                _ => buttons.extend([key('s', "solve"), key('n', "solver step")]),
            }
            buttons.extend([key('m', "notes"), key('i', "hint")]);
            buttons.extend(shared.images.shows_images().then(|| key('z', "picture")));
            let has_rules = game.givens().variant().is_some() || !game.puzzle().fits_on_a_line();
            buttons.extend(has_rules.then(|| key('!', "rules")));
            buttons.extend((!game.history().0.is_empty()).then_some(undo));
            buttons.push(key('q', "quit"));
            buttons
        }
    };
    if !play.is_paused && !play.known_mistakes(shared).is_empty() {
        buttons.insert(1, key('<', "undo to before it"));
    }
    Bar::BoardKeys(buttons)
}
