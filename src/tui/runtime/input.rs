//! The input thread: it reads what the terminal sends, a burst at a time.

use std::io;
use std::sync::mpsc::SyncSender;
use std::time::Duration;

use super::events::{self, Event};
use super::keys::KeyDecoder;
use super::process;
use super::query::TerminalQuery;
use super::replies::ReplyCutter;
use super::tty::{CHUNK, Received, Tty};
use crate::tui::message::Message;

/// How often a job in the background tries the terminal again.
const BACKGROUND_RETRY: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Burst {
    replies: ReplyCutter,
    keys: KeyDecoder,
}

impl Burst {
    fn add(&mut self, bytes: &[u8]) {
        self.keys.decode(&self.replies.cut(bytes), bytes.len() == CHUNK);
    }

    fn patience(&self) -> Option<Duration> {
        self.replies.patience().max(self.keys.patience())
    }

    fn finish(&mut self) -> Vec<Message> {
        self.keys.decode(&self.replies.give_up(), false);
        std::mem::take(&mut self.replies.replies).into_iter().chain(self.keys.finish()).collect()
    }

    /// Waits for input, and reads all that arrives with it.
    fn read(&mut self, tty: &mut Tty, queue: &SyncSender<Event>) -> io::Result<()> {
        let mut patience = None;
        while let Some(received) = tty.read(patience)? {
            match received {
                Received::Bytes(bytes) => self.add(&bytes),
                Received::Event(crossterm::event::Event::Resize(..)) => _ = queue.send(Event::Repaint),
                Received::Event(event) => self.keys.add(event),
            }
            patience = self.patience();
            if patience.is_none() {
                break;
            }
        }
        Ok(())
    }
}

pub fn listen(sender: &SyncSender<Event>, query: TerminalQuery) {
    let queue = sender.clone();
    events::spawn(sender, move || {
        let mut burst = Burst { replies: ReplyCutter::awaiting(query), ..Burst::default() };
        if let Ok(mut tty) = Tty::open() {
            loop {
                let result = burst.read(&mut tty, &queue);
                for message in burst.finish() {
                    let _ = queue.send(Event::Input(message));
                }
                match result {
                    Ok(()) => {}
                    Err(_) if !process::is_in_the_foreground() => std::thread::sleep(BACKGROUND_RETRY),
                    Err(_) => break,
                }
            }
        }
        let _ = queue.send(Event::End);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn awaiting_replies() -> Burst {
        let query = TerminalQuery::default();
        query.note_asked();
        Burst { replies: ReplyCutter::awaiting(query), ..Burst::default() }
    }

    /// What comes of these bursts, with `|` between them.
    fn meant(sent: &str) -> String {
        let name = |message| match message {
            Message::Key(key) => key.name(),
            Message::Background(background) => format!("{:?}", background.rgb),
            Message::Burst(text) => format!("{text:?}"),
            Message::ShowsImages(protocol) => format!("{protocol:?}"),
            Message::CharacterSize(size, _) => size.to_string(),
            _ => "other".into(),
        };
        let mut burst = awaiting_replies();
        let read = |piece: &str| {
            burst.add(piece.as_bytes());
            burst.finish()
        };
        sent.split('|').flat_map(read).map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_terminals_answer_is_a_background_and_types_nothing() {
        assert_eq!(meant("4\x1b]11;rgb:1e1e/ffff/2e2e\x1b\\5"), "[30, 255, 46] 4 5");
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
        assert_eq!(meant("\x1b]11;rgb:1e1e/ffnff/2e2e\x07"), "[30, 255, 46] n");
    }

    #[test]
    fn the_rest_of_the_answer_is_waited_for_wherever_it_is_split() {
        let answer = "]11;rgb:1e1e/ffff/2e2e";
        for length in 1..=answer.len() {
            let mut burst = awaiting_replies();
            burst.add(format!("\x1b{}", &answer[..length]).as_bytes());
            assert_eq!(burst.patience(), Some(Duration::from_secs(2)), "{length}");
            burst.add(format!("{}\x07", &answer[length..]).as_bytes());
            assert!(matches!(burst.finish()[..], [Message::Background(_)]), "{length}");
        }
    }

    #[test]
    fn the_rest_of_a_broken_sequence_types_nothing() {
        for sent in ["\x1b|[<0;3;4m|4", "\x1b|[A4", "\x1b|OB4", "\x1b|[M#12|4", "\x1b|[<35;4|4"] {
            assert_eq!(meant(sent), "Esc 4", "{sent:?}");
        }
    }

    #[test]
    fn keys_after_esc_are_keys() {
        assert_eq!(meant("\x1b|[|4|\x1b]|\x1b|n|\x1b|O"), "Esc [ 4 Esc ] Esc n Esc O");
    }

    #[test]
    fn many_characters_at_once_stay_together() {
        assert_eq!(meant("1..4\r..1.\r|12\r"), r#""1..4\n..1.\n" 1 2 Enter"#);
    }
}
