//! What the terminal is asked: the colour of its background, and whether it shows images.
//!
//! The answers, if any, come as input, so the first frame does not wait for them. The last question is for the device
//! attributes, which every terminal answers, so nothing waits on a timer either.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

const BACKGROUND: &str = "\x1b]11;?\x07";
/// Whether it takes a picture of one pixel by kitty's protocol.
const KITTY: &str = "\x1b_Ga=q,i=31,s=1,v=1,t=d,f=24;AAAA\x1b\\";
/// The size of a character, and then the device attributes.
pub const CHARACTER_SIZE: &str = "\x1b[16t\x1b[c";
/// A terminal that has not answered by then never will.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub struct TerminalQuery(Arc<State>);

#[derive(Default)]
struct State {
    /// `None` before it is asked, and once it is answered.
    asked_at: Mutex<Option<Instant>>,
    answered: Condvar,
    has_a_clipboard: AtomicBool,
    /// This one outlasts the answer.
    last_asked_at: Mutex<Option<Instant>>,
}

fn is_recent(asked_at: Option<Instant>) -> bool {
    asked_at.is_some_and(|time| time.elapsed() < LONGEST_WAIT)
}

/// The Linux console would print the questions. tmux, screen and zellij lose images, whatever the terminal behind them can do.
pub fn questions() -> String {
    match std::env::var("TERM").as_deref() {
        Ok("linux") => String::new(),
        _ if is_multiplexed() => BACKGROUND.into(),
        _ => [BACKGROUND, KITTY, CHARACTER_SIZE].concat(),
    }
}

pub fn is_multiplexed() -> bool {
    let term = std::env::var("TERM").unwrap_or_default();
    term.starts_with("tmux")
        || term.starts_with("screen")
        || ["TMUX", "STY", "ZELLIJ"].iter().any(|name| std::env::var_os(name).is_some())
}

impl TerminalQuery {
    pub fn note_asked(&self) {
        if let Ok(mut last_asked_at) = self.0.last_asked_at.lock() {
            *last_asked_at = Some(Instant::now());
        }
        self.set(Some(Instant::now()));
    }

    pub fn note_answered(&self) {
        self.set(None);
        self.0.answered.notify_all();
    }

    fn set(&self, time: Option<Instant>) {
        if let Ok(mut asked_at) = self.0.asked_at.lock() {
            *asked_at = time;
        }
    }

    pub fn note_clipboard(&self) {
        self.0.has_a_clipboard.store(true, Ordering::Relaxed);
    }

    /// Whether the terminal has said that it lets programs write to the clipboard.
    pub fn has_a_clipboard(&self) -> bool {
        self.0.has_a_clipboard.load(Ordering::Relaxed)
    }

    /// A terminal may give its answers in any order, so some may still come after the last question's.
    pub fn may_be_answered(&self) -> bool {
        self.0.last_asked_at.lock().is_ok_and(|time| is_recent(*time))
    }

    /// Gives an answer that is on its way the time to arrive.
    pub fn wait(&self, patience: Duration) {
        if let Ok(asked_at) = self.0.asked_at.lock() {
            drop(self.0.answered.wait_timeout_while(asked_at, patience, |asked_at| is_recent(*asked_at)));
        }
    }
}
