//! Bytes from the terminal to keys, clicks and pastes.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::tui::frame_info::MouseAction;
use crate::tui::keys::Key;
use crate::tui::message::Message;

const ESCAPE: u8 = 0x1b;
/// How long the rest of a broken sequence, and of what looks like a paste, is waited for.
const REST_OF_A_SEQUENCE: Duration = Duration::from_millis(200);
const REST_OF_A_PASTE: Duration = Duration::from_millis(12);
/// More characters at once than any hand types.
const LEAST_PASTE: usize = 8;

/// Gathers all that arrives together.
#[derive(Default)]
pub struct KeyDecoder {
    /// The start of a sequence whose end has not come yet.
    unfinished: Vec<u8>,
    /// Whether the latest Esc was taken for the key, though it may have begun a sequence.
    follows_an_escape: bool,
    /// Whether `unfinished` is such a sequence. It is dropped, since its Esc has had its effect.
    is_broken: bool,
    messages: Vec<Message>,
}

impl KeyDecoder {
    /// `has_more` tells that the bytes were cut off by the size of a buffer.
    pub fn decode(&mut self, bytes: &[u8], has_more: bool) {
        for (index, &byte) in bytes.iter().enumerate() {
            if std::mem::take(&mut self.follows_an_escape) && matches!(byte, b'[' | b'O') {
                self.unfinished = vec![ESCAPE];
                self.is_broken = true;
            }
            if byte == ESCAPE && self.unfinished == [ESCAPE] {
                self.messages.push(Message::Key(Key::ESC));
            } else {
                self.unfinished.push(byte);
            }
            // An Esc with more behind it starts a sequence.
            let is_the_last = index + 1 == bytes.len() && !has_more;
            if is_the_last || self.unfinished != [ESCAPE] {
                self.finish_a_sequence();
            }
        }
    }

    fn finish_a_sequence(&mut self) {
        let event = match (arrow_of_rxvt(&self.unfinished), terminput::Event::parse_from(&self.unfinished)) {
            (Some(arrow), _) => Some(Event::Key(arrow)),
            (_, Ok(None)) => return,
            (_, parsed) => parsed.ok().flatten().and_then(|event| terminput_crossterm::to_crossterm(event).ok()),
        };
        self.follows_an_escape = self.unfinished == [ESCAPE];
        self.unfinished.clear();
        if let (Some(event), false) = (event, std::mem::take(&mut self.is_broken)) {
            self.add(event);
        }
    }

    pub fn add(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            // Esc and a key in one read arrive as Alt and that key.
            Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => {
                self.messages.extend([Key::ESC, Key::of(key)].map(Message::Key));
            }
            Event::Key(key) => self.messages.push(Message::Key(Key::of(key))),
            Event::Paste(text) => self.messages.push(Message::Paste(text)),
            Event::Mouse(mouse) => self.messages.extend(of_mouse(mouse)),
            Event::Resize(..) | Event::FocusGained | Event::FocusLost => {}
        }
    }

    /// How long to wait for more that belongs with this. An arrow or a click is whole as it is.
    pub fn patience(&self) -> Option<Duration> {
        let typed = self.messages.iter().rev().take(LEAST_PASTE).map_while(character).count();
        match self.unfinished.len() {
            3.. if self.is_broken => Some(REST_OF_A_SEQUENCE),
            _ if self.is_broken || typed == LEAST_PASTE => Some(REST_OF_A_PASTE),
            _ => (typed > 0).then_some(Duration::ZERO),
        }
    }

    /// What the player meant. Many characters at once may be a paste without brackets, and stay together.
    pub fn finish(&mut self) -> Vec<Message> {
        // One character after Esc is a key. More is a sequence that was cut short.
        if std::mem::take(&mut self.is_broken)
            && let [_, typed] = std::mem::take(&mut self.unfinished)[..]
        {
            self.messages.push(Message::Key(Key::Char(typed.into())));
        }
        let mut meant = Vec::new();
        let mut messages = std::mem::take(&mut self.messages).into_iter().peekable();
        while messages.peek().is_some() {
            let text: String =
                std::iter::from_fn(|| character(&messages.next_if(|next| character(next).is_some())?)).collect();
            if text.chars().count() >= LEAST_PASTE {
                meant.push(Message::Burst(text));
            } else {
                meant.extend(text.chars().map(|c| Message::Key(Key::typing(c))));
            }
            meant.extend(messages.next());
        }
        meant
    }
}

fn character(message: &Message) -> Option<char> {
    match message {
        Message::Key(Key::Char(c)) => Some(*c),
        Message::Key(Key::ENTER) => Some('\n'),
        Message::Key(Key::TAB) => Some('\t'),
        _ => None,
    }
}

/// rxvt has sequences of its own for an arrow with Shift or Ctrl.
fn arrow_of_rxvt(sequence: &[u8]) -> Option<KeyEvent> {
    let &[ESCAPE, kind @ (b'[' | b'O'), letter @ b'a'..=b'd'] = sequence else { return None };
    let arrow = [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left][usize::from(letter - b'a')];
    Some(KeyEvent::new(arrow, if kind == b'[' { KeyModifiers::SHIFT } else { KeyModifiers::CONTROL }))
}

fn of_mouse(mouse: MouseEvent) -> Option<Message> {
    let at = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) if mouse.modifiers.contains(KeyModifiers::CONTROL) => {
            Some(Message::Pointer(MouseAction::CtrlLeft, at))
        }
        MouseEventKind::Down(MouseButton::Left) => Some(Message::Pointer(MouseAction::Left, at)),
        MouseEventKind::Down(MouseButton::Right) => Some(Message::Pointer(MouseAction::Right, at)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Message::Pointer(MouseAction::Drag, at)),
        MouseEventKind::ScrollUp => Some(Message::Wheel(-1)),
        MouseEventKind::ScrollDown => Some(Message::Wheel(1)),
        _ => None,
    }
}
