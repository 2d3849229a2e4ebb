//! The input thread: from what the terminal sends to what the player meant.

use std::io;
use std::sync::mpsc::SyncSender;
use std::time::Duration;

use crossterm::event::{self, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::events::{self, Event};
use crate::tui::keys::Key;
use crate::tui::message::{Message, Press};
use crate::tui::theme::Background;

/// The shortest wait in which crossterm looks at all. With none, it misses what it has already read.
const GLANCE: Duration = Duration::from_micros(20);
/// How long the rest of the terminal's answer is waited for, once it has begun.
const REST_OF_AN_ANSWER: Duration = Duration::from_millis(200);
/// The answer to the question for the background, between Esc and a bell or another Esc.
const BACKGROUND_ANSWER: &str = "]11;";

/// It blocks in `read`, because `poll` spins once the terminal has closed.
pub fn listen(sender: &SyncSender<Event>) {
    let inputs = sender.clone();
    events::spawn(sender, move || {
        let bursts = std::iter::from_fn(|| read_burst().ok());
        let _ = bursts.flat_map(interpret).chain([Event::End]).try_for_each(|event| inputs.send(event));
    });
}

/// All that arrives together.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = translate(event::read()?);
    while event::poll(if ends_within_an_answer(&burst) { REST_OF_AN_ANSWER } else { GLANCE })? {
        burst.extend(translate(event::read()?));
    }
    Ok(burst)
}

fn translate(event: event::Event) -> Vec<Event> {
    let messages = match event {
        event::Event::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
        // Esc and a key in one read arrive as Alt and that key.
        event::Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => {
            vec![Message::Key(Key::ESC), Message::Key(Key::of(key))]
        }
        event::Event::Key(key) => vec![Message::Key(Key::of(key))],
        event::Event::Paste(text) => vec![Message::Paste(text)],
        event::Event::Mouse(mouse) => Vec::from_iter(of_mouse(mouse)),
        event::Event::Resize(..) => return vec![Event::Repaint],
        event::Event::FocusGained | event::Event::FocusLost => Vec::new(),
    };
    messages.into_iter().map(Event::Input).collect()
}

fn of_mouse(mouse: MouseEvent) -> Option<Message> {
    let at = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Message::Pointer(Press::Left, at)),
        MouseEventKind::Down(MouseButton::Right) => Some(Message::Pointer(Press::Right, at)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Message::Pointer(Press::Drag, at)),
        MouseEventKind::ScrollUp => Some(Message::Wheel(-1)),
        MouseEventKind::ScrollDown => Some(Message::Wheel(1)),
        _ => None,
    }
}

fn key_of(event: &Event) -> Option<Key> {
    if let Event::Input(Message::Key(key)) = event { Some(*key) } else { None }
}

/// The characters that these events begin with.
fn leading_text(events: &[Event]) -> String {
    events.iter().map_while(|event| if let Key::Char(c) = key_of(event)? { Some(c) } else { None }).collect()
}

fn ends_within_an_answer(burst: &[Event]) -> bool {
    let Some(escape) = burst.iter().rposition(|event| key_of(event) == Some(Key::ESC)) else { return false };
    let rest = &burst[escape + 1..];
    let text = leading_text(rest);
    text.starts_with(']') && text.chars().count() == rest.len()
}

/// crossterm does not know the terminal's answer, and hands it over as keys.
fn interpret(mut burst: Vec<Event>) -> Vec<Event> {
    let is_answer = |&start: &usize| {
        key_of(&burst[start]) == Some(Key::ESC) && leading_text(&burst[start + 1..]).starts_with(BACKGROUND_ANSWER)
    };
    if let Some(start) = (0..burst.len()).find(is_answer) {
        let text = leading_text(&burst[start + 1..]);
        let text_end = start + 1 + text.chars().count();
        let terminator = if burst.get(text_end).and_then(key_of) == Some(Key::ESC) { 2 } else { 1 };
        let end = burst.len().min(text_end + terminator);
        let background = parse_colour(&text[BACKGROUND_ANSWER.len()..]).map(|rgb| {
            let has_true_colour = std::env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit");
            Event::Input(Message::Background(Background { rgb, has_true_colour }))
        });
        burst.splice(start..end, background);
    }
    burst
}

/// `rgb:1e1e/1e1e/2e2e`, with one to four digits a part.
fn parse_colour(text: &str) -> Option<[u8; 3]> {
    let level = |part: &str| u8::from_str_radix(part.repeat(2).get(..2)?, 16).ok();
    let mut levels = text.split_once(':')?.1.split('/').map(level);
    Some([levels.next()??, levels.next()??, levels.next()??])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of these characters, if crossterm takes each for a key.
    fn meant(sent: &str) -> String {
        let key = |c| match c {
            '\x1b' => Key::ESC,
            '\x07' => Key::Ctrl('g'),
            _ => Key::Char(c),
        };
        let name = |event| match event {
            Event::Input(Message::Key(key)) => key.name(),
            Event::Input(Message::Background(background)) => format!("{:?}", background.rgb),
            _ => "other".into(),
        };
        let burst = sent.chars().map(|c| Event::Input(Message::Key(key(c)))).collect();
        Vec::from_iter(interpret(burst).into_iter().map(name)).join(" ")
    }

    #[test]
    fn the_terminals_answer_is_a_background_and_types_nothing() {
        assert_eq!(meant("4\x1b]11;rgb:1e1e/ffff/2e2e\x1b\\5"), "4 [30, 255, 46] 5");
        assert_eq!(meant("\x1b]11;rgb:f/0/80\x07n"), "[255, 0, 128] n");
        assert_eq!(meant("\x1b]11;nonsense\x07"), "");
        assert_eq!(meant("\x1b]"), "Esc ]");
    }
}
