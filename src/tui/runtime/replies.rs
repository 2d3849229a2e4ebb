//! Cutting the terminal's replies out of its input, before the rest is read as keys.
//!
//! A reply may come in pieces. Its Esc may be missing, since Windows drops that and a slow link can deliver it early. So
//! while a reply is awaited, one is known by its opening alone.

use std::time::Duration;

use ratatui::layout::Size;

use super::query::{self, TerminalQuery};
use crate::tui::message::Message;
use crate::tui::picture::{ImageProtocol, SizeSource};
use crate::tui::theme::Background;

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';

/// `]11;rgb:1e1e/1e1e/2e2e`.
const BACKGROUND: &str = "]11;";
/// `_Gi=31;OK`.
const KITTY: &str = "_Gi=";
/// `[6;19;10t` has a character's height and width.
const CHARACTER_SIZE: &str = "[6;";
/// In `[?62;4;52c`, 4 is sixel and 52 a clipboard.
const ATTRIBUTES: &str = "[?";
const OPENINGS: [&str; 4] = [BACKGROUND, KITTY, CHARACTER_SIZE, ATTRIBUTES];
const LONGEST_REPLY: usize = 256;

/// How long the rest of a reply is waited for, and the rest of what may only be a key such as `[`.
const REST_OF_A_REPLY: Duration = Duration::from_secs(2);
const REST_OF_A_KEY: Duration = Duration::from_millis(12);

#[derive(Default)]
pub struct ReplyCutter {
    query: TerminalQuery,
    /// What may be a reply so far, without its Esc.
    held: String,
    has_its_escape: bool,
    /// A reply that ends in Esc is followed by a backslash.
    awaits_a_backslash: bool,
    pub replies: Vec<Message>,
}

impl ReplyCutter {
    pub fn awaiting(query: TerminalQuery) -> Self {
        Self { query, ..Self::default() }
    }

    /// Returns the bytes that are no part of a reply.
    pub fn cut(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut rest = Vec::new();
        for &byte in bytes {
            self.take(byte, &mut rest);
        }
        // An Esc with nothing behind it is the key.
        if self.held.is_empty() {
            rest.extend(self.release());
        }
        rest
    }

    fn take(&mut self, byte: u8, rest: &mut Vec<u8>) {
        let c = char::from(byte);
        if std::mem::take(&mut self.awaits_a_backslash) && c == '\\' {
            return;
        }
        let opening = OPENINGS.into_iter().find(|opening| self.held.starts_with(opening));
        let extended = format!("{}{c}", self.held);
        let may_open = self.has_its_escape || self.query.may_be_answered();
        match (opening, c) {
            (Some(BACKGROUND | KITTY), BELL | ESCAPE | '\\')
            | (Some(CHARACTER_SIZE), 't')
            | (Some(ATTRIBUTES), 'c') => {
                self.awaits_a_backslash = c == ESCAPE;
                self.finish();
            }
            (Some(BACKGROUND), _) if self.held.contains(':') && !c.is_ascii_hexdigit() && c != '/' => {
                // After a whole colour, the reply has lost its end. Within one, this is a key that came meanwhile.
                if self.has_its_escape || colour_in(&self.held).is_none() {
                    return rest.push(byte);
                }
                self.finish();
                self.take(byte, rest);
            }
            (Some(BACKGROUND | KITTY), _) | (Some(_), '0'..='9' | ';') if extended.len() < LONGEST_REPLY => {
                self.held = extended
            }
            (None, _) if may_open && OPENINGS.iter().any(|opening| opening.starts_with(&extended)) => {
                self.held = extended
            }
            _ => {
                rest.extend(self.release());
                if c == ESCAPE { self.has_its_escape = true } else { rest.push(byte) }
            }
        }
    }

    /// How long to wait for more, if a reply may have begun.
    pub fn patience(&self) -> Option<Duration> {
        let is_awaited = self.query.may_be_answered() && (self.has_its_escape || self.held.len() > 1);
        let is_open = OPENINGS.iter().any(|opening| self.held.starts_with(opening));
        (!self.held.is_empty()).then_some(if is_awaited || is_open { REST_OF_A_REPLY } else { REST_OF_A_KEY })
    }

    /// For when no more comes. A reply that was cut short types nothing, and anything else is returned.
    pub fn give_up(&mut self) -> Vec<u8> {
        if OPENINGS.iter().any(|opening| self.held.starts_with(opening)) {
            self.finish();
        }
        self.release()
    }

    fn release(&mut self) -> Vec<u8> {
        let escape = std::mem::take(&mut self.has_its_escape).then_some(ESCAPE);
        escape.into_iter().chain(self.held.drain(..)).map(|c| c as u8).collect()
    }

    fn finish(&mut self) {
        let reply = std::mem::take(&mut self.held);
        self.has_its_escape = false;
        if let Some(attributes) = reply.strip_prefix(ATTRIBUTES) {
            let has = |wanted| attributes.split(';').skip(1).any(|attribute| attribute == wanted);
            self.query.note_answered();
            if has("52") {
                self.query.note_clipboard();
            }
            self.replies.extend(has("4").then_some(Message::ShowsImages(ImageProtocol::Sixel)));
        } else if let Some(size) = reply.strip_prefix(CHARACTER_SIZE) {
            let size = size
                .split_once(';')
                .and_then(|(height, width)| Some(Size::new(width.parse().ok()?, height.parse().ok()?)));
            self.replies.extend(size.map(|size| Message::CharacterSize(size, SizeSource::Answer)));
        } else if reply.starts_with(KITTY) {
            self.replies.extend(reply.ends_with(";OK").then_some(Message::ShowsImages(ImageProtocol::Kitty)));
        } else {
            if query::is_multiplexed() {
                self.query.note_answered();
            }
            let has_true_colour = std::env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit");
            self.replies.extend(colour_in(&reply).map(|rgb| Message::Background(Background { rgb, has_true_colour })));
        }
    }
}

/// Each part of `rgb:1e1e/1e1e/2e2e` has one to four digits.
fn colour_in(reply: &str) -> Option<[u8; 3]> {
    let level = |part: &str| u8::from_str_radix(part.repeat(2).get(..2)?, 16).ok();
    let mut levels = reply.split_once(':')?.1.split('/').map(level);
    Some([levels.next()??, levels.next()??, levels.next()??])
}
