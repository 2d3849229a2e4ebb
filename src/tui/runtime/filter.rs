//! Keys that arrive together, and that nobody typed: the rest of a broken escape sequence, the terminal's answer to a
//! question, or a paste without brackets. crossterm hands all of them over as keys.

use std::time::Duration;

use ratatui::layout::Size;

use super::query::{self, BACKGROUND_ANSWER, KITTY_ANSWER, TerminalQuery};
use crate::tui::keys::Key;
use crate::tui::message::Message;
use crate::tui::picture::{ImageProtocol, SizeSource};
use crate::tui::theme::Background;

/// How long the rest of an escape sequence, and of what looks like a paste, is waited for.
const REST_OF_A_SEQUENCE: Duration = Duration::from_millis(200);
const REST_OF_A_PASTE: Duration = Duration::from_millis(12);
/// More characters at once than any hand types.
const LEAST_PASTE: usize = 8;
/// The terminal's answer can be split by a slow link.
const REST_OF_THE_ANSWER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct InputFilter {
    messages: Vec<Message>,
    /// The characters since an Esc, while they could be the rest of its sequence. It outlasts the burst only when
    /// empty, since a sequence can be split after its first byte.
    tail: Option<String>,
    /// The answer ends with Esc and a backslash, and the Esc has come.
    awaits_backslash: bool,
    query: TerminalQuery,
}

enum EscapeState {
    Unfinished,
    Whole,
    /// It is keys after all.
    Typed,
}

const LONG_ANSWERS: [&str; 2] = [BACKGROUND_ANSWER, KITTY_ANSWER];

fn is_a_long_answer(tail: &str) -> bool {
    LONG_ANSWERS.iter().any(|start| tail.starts_with(start))
}

fn may_become_a_long_answer(tail: &str) -> bool {
    LONG_ANSWERS.iter().any(|start| start.starts_with(tail))
}

fn judge(tail: &str) -> EscapeState {
    let is_parameter = |byte: &u8| (0x20..0x40).contains(byte);
    match tail.as_bytes() {
        _ if is_a_long_answer(tail) || may_become_a_long_answer(tail) => EscapeState::Unfinished,
        // The oldest kind of mouse report has three characters more.
        [b'[', b'M', ..] if tail.chars().count() < 5 => EscapeState::Unfinished,
        [b'[', b'M', ..] | [b'O', b'A'..=b'Z'] => EscapeState::Whole,
        [b'O'] => EscapeState::Unfinished,
        [b'[', parameters @ ..] if parameters.iter().all(is_parameter) => EscapeState::Unfinished,
        [b'[', .., b'@'..=b'~'] => EscapeState::Whole,
        _ => EscapeState::Typed,
    }
}

/// Whether this, which came in the middle of the answer, is no part of it.
fn interrupts_the_answer(message: &Message) -> bool {
    match message {
        Message::Key(Key::Char(c)) => !c.is_ascii_hexdigit() && !"rg:/#".contains(*c),
        Message::Key(Key::ESC | Key::Ctrl('g')) => false,
        _ => true,
    }
}

impl InputFilter {
    pub fn awaiting(query: TerminalQuery) -> Self {
        Self { query, ..Self::default() }
    }

    pub fn extend(&mut self, messages: Vec<Message>) {
        for message in messages {
            self.push(message);
        }
    }

    fn push(&mut self, message: Message) {
        let awaits_backslash = std::mem::take(&mut self.awaits_backslash);
        match (message, self.tail.take()) {
            (Message::Key(Key::Char('\\')), _) if awaits_backslash => {}
            (message, Some(tail)) if tail.starts_with("]11;r") && interrupts_the_answer(&message) => {
                self.messages.push(message);
                self.tail = Some(tail);
            }
            (Message::Key(Key::Char(c)), Some(mut tail)) => {
                tail.push(c);
                if LONG_ANSWERS.contains(&&*tail) || ["[?", "[6;"].contains(&&*tail) {
                    // The Esc before it was the answer's own.
                    self.messages.pop_if(|message| matches!(message, Message::Key(Key::ESC)));
                }
                match judge(&tail) {
                    EscapeState::Unfinished => self.tail = Some(tail),
                    EscapeState::Whole => self.take_short_answer(&tail),
                    EscapeState::Typed => self.type_out(&tail),
                }
            }
            (Message::Key(key @ (Key::ESC | Key::Ctrl('g'))), Some(tail)) if is_a_long_answer(&tail) => {
                self.take_long_answer(&tail);
                self.awaits_backslash = key == Key::ESC;
            }
            (message, tail) => {
                self.give_up(tail);
                self.tail = matches!(message, Message::Key(Key::ESC)).then(String::new);
                self.messages.push(message);
            }
        }
    }

    /// `[?62;4c` has the device attributes, among which 4 is sixel and 52 a clipboard. `[6;19;10t` has a character's height and width.
    fn take_short_answer(&mut self, answer: &str) {
        if let Some(attributes) = answer.strip_prefix("[?").and_then(|rest| rest.strip_suffix('c')) {
            self.query.note_answered();
            if attributes.split(';').skip(1).any(|attribute| attribute == "52") {
                self.query.note_clipboard();
            }
            if attributes.split(';').skip(1).any(|attribute| attribute == "4") {
                self.messages.push(Message::ShowsImages(ImageProtocol::Sixel));
            }
        } else if let Some((height, width)) =
            answer.strip_prefix("[6;").and_then(|rest| rest.strip_suffix('t')?.split_once(';'))
            && let (Ok(height), Ok(width)) = (height.parse(), width.parse())
        {
            self.messages.push(Message::CharacterSize(Size::new(width, height), SizeSource::Answer));
        }
    }

    fn take_long_answer(&mut self, answer: &str) {
        let Some(colour) = answer.strip_prefix(BACKGROUND_ANSWER) else {
            return self.messages.extend(answer.ends_with(";OK").then_some(Message::ShowsImages(ImageProtocol::Kitty)));
        };
        if query::is_multiplexed() {
            self.query.note_answered();
        }
        let has_true_colour = std::env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit");
        self.messages.extend(parse_colour(colour).map(|rgb| Message::Background(Background { rgb, has_true_colour })));
    }

    /// Windows drops the Esc and the bell from an answer, and hands over the rest as if it had been typed.
    fn without_bare_answers(&mut self, mut text: String) -> String {
        const COLOUR: &str = "]11;rgb:";
        while let Some(start) = text.find(COLOUR) {
            let after = text[start + COLOUR.len()..].trim_start_matches(|c: char| c.is_ascii_hexdigit() || c == '/');
            let end = text.len() - after.strip_prefix('\\').unwrap_or(after).len();
            self.take_long_answer(text.drain(start..end).as_str().trim_end_matches('\\'));
        }
        for (opening, last) in [(KITTY_ANSWER, '\\'), ("[6;", 't'), ("[?", 'c')] {
            if let Some(start) = text.find(opening).filter(|_| self.query.may_be_answered())
                && let Some(length) = text[start..].find(last)
            {
                let answer: String = text.drain(start..=start + length).collect();
                if is_a_long_answer(&answer) {
                    self.take_long_answer(&answer[..length])
                } else {
                    self.take_short_answer(&answer)
                }
            }
        }
        text
    }

    /// One character after Esc is a key. More is a sequence that was cut short.
    fn give_up(&mut self, tail: Option<String>) {
        self.type_out(&tail.filter(|tail| tail.len() == 1).unwrap_or_default());
    }

    fn type_out(&mut self, text: &str) {
        self.messages.extend(text.chars().map(|c| Message::Key(Key::Char(c))));
    }

    /// An arrow or a click is whole as it is, and need not wait even for a glance.
    pub fn may_go_on(&self) -> bool {
        self.tail.is_some() || self.messages.last().and_then(character).is_some()
    }

    /// How long to wait for more before the burst is finished.
    pub fn patience(&self) -> Duration {
        let latest = self.messages.iter().rev().take(LEAST_PASTE);
        let may_be_the_answer = |tail: &str| {
            !tail.is_empty()
                && (may_become_a_long_answer(tail) || tail.starts_with("[?"))
                && self.query.may_be_answered()
        };
        match &self.tail {
            Some(tail) if is_a_long_answer(tail) || may_be_the_answer(tail) => REST_OF_THE_ANSWER,
            Some(tail) if tail.len() > 1 => REST_OF_A_SEQUENCE,
            Some(tail) if tail.len() == 1 => REST_OF_A_PASTE,
            _ if latest.filter_map(character).count() == LEAST_PASTE => REST_OF_A_PASTE,
            _ => Duration::ZERO,
        }
    }

    /// What the player meant.
    pub fn finish(&mut self) -> Vec<Message> {
        let unfinished = self.tail.take_if(|tail| !tail.is_empty());
        self.give_up(unfinished);
        let mut meant = Vec::new();
        let mut messages = std::mem::take(&mut self.messages).into_iter().peekable();
        while let Some(first) = messages.next() {
            let Some(start) = character(&first) else {
                meant.push(first);
                continue;
            };
            let rest = std::iter::from_fn(|| character(&messages.next_if(|next| character(next).is_some())?));
            let text = self.without_bare_answers([start].into_iter().chain(rest).collect());
            meant.append(&mut self.messages);
            if text.chars().count() >= LEAST_PASTE {
                meant.push(Message::Burst(text));
            } else {
                meant.extend(text.chars().map(|c| Message::Key(Key::typing(c))));
            }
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

/// `rgb:1e1e/1e1e/2e2e`, with one to four digits a part.
fn parse_colour(text: &str) -> Option<[u8; 3]> {
    let level = |part: &str| u8::from_str_radix(part.repeat(2).get(..2)?, 16).ok();
    let mut levels = text.split_once(':')?.1.split('/').map(level);
    Some([levels.next()??, levels.next()??, levels.next()??])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of these bursts, with `|` between them, if crossterm takes each character for a key.
    fn meant(sent: &str) -> String {
        let key = |c| match c {
            '\x1b' => Key::ESC,
            '\x07' => Key::Ctrl('g'),
            _ => Key::typing(c),
        };
        let name = |message| match message {
            Message::Key(key) => key.name(),
            Message::Background(background) => format!("{:?}", background.rgb),
            Message::Burst(text) => format!("{text:?}"),
            Message::ShowsImages(protocol) => format!("{protocol:?}"),
            Message::CharacterSize(size, _) => size.to_string(),
            _ => "other".into(),
        };
        let mut filter = InputFilter::default();
        filter.query.note_asked();
        let read = |piece: &str| {
            filter.extend(piece.chars().map(|c| Message::Key(key(c))).collect());
            filter.finish()
        };
        sent.split('|').flat_map(read).map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_terminals_answer_is_a_background_and_types_nothing() {
        assert_eq!(meant("4\x1b]11;rgb:1e1e/ffff/2e2e\x1b\\5"), "4 [30, 255, 46] 5");
        assert_eq!(meant("\x1b|]11;rgb:f/0/80\x07n"), "Esc [255, 0, 128] n");
        assert_eq!(meant("\x1b]11;nonsense\x07"), "");
    }

    #[test]
    fn the_answers_about_images_type_nothing() {
        assert_eq!(meant("\x1b_Gi=31;OK\x1b\\\x1b[6;19;10t\x1b[?62;4;22cn"), "Kitty 10x19 Sixel n");
        assert_eq!(meant("\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\\x1b[?4;6;22cn"), "n");
    }

    #[test]
    fn answers_that_have_lost_their_escapes_type_nothing() {
        assert_eq!(meant("4]11;rgb:0c0c/0c0c/0c0c\\[6;20;10t[?61;4;6;52cn"), "[12, 12, 12] 10x20 Sixel 4 n");
        assert_eq!(meant("]11;rgb:ffff/ffff/ffff"), "[255, 255, 255]");
    }

    #[test]
    fn a_key_in_the_middle_of_the_answer_is_a_key() {
        assert_eq!(meant("\x1b]11;rgb:1e1e/ffnff/2e2e\x07"), "n [30, 255, 46]");
    }

    #[test]
    fn the_rest_of_the_answer_is_waited_for_wherever_it_is_split() {
        let answer = "]11;rgb:1e1e/ffff/2e2e";
        for length in 1..=answer.len() {
            let mut filter = InputFilter::default();
            filter.query.note_asked();
            filter.push(Message::Key(Key::ESC));
            for c in answer[..length].chars() {
                filter.push(Message::Key(Key::Char(c)));
            }
            assert_eq!(filter.patience(), REST_OF_THE_ANSWER, "{length}");
        }
    }

    #[test]
    fn the_rest_of_a_broken_sequence_types_nothing() {
        for sent in ["\x1b[<35;41;12M4", "\x1b|[<0;3;4m|4", "\x1b|[A4", "\x1b|OB4", "\x1b|[M#12|4", "\x1b[<35;4|4"] {
            assert_eq!(meant(sent), "Esc 4", "{sent:?}");
        }
    }

    #[test]
    fn keys_after_esc_are_keys() {
        assert_eq!(meant("\x1b|[|4|\x1b]|\x1b|n|\x1b|O"), "Esc [ 4 Esc ] Esc n Esc O");
    }

    #[test]
    fn many_characters_at_once_stay_together() {
        assert_eq!(meant("1..4\n..1.\n|12\n"), r#""1..4\n..1.\n" 1 2 Enter"#);
    }
}
