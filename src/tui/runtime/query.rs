//! The one question that the terminal is asked: the colour of its background (OSC 11).
//!
//! The answer, if any, comes as input, so the first frame does not wait for it.

use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

pub const ASK: &str = "\x1b]11;?\x07";
/// What follows Esc in the answer.
pub const ANSWER_START: &str = "]11;";
/// A terminal that has not answered by then never will.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub struct BackgroundQuery(Arc<State>);

#[derive(Default)]
struct State {
    /// `None` before it is asked, and once it is answered.
    asked_at: Mutex<Option<Instant>>,
    answered: Condvar,
}

fn is_recent(asked_at: Option<Instant>) -> bool {
    asked_at.is_some_and(|time| time.elapsed() < LONGEST_WAIT)
}

impl BackgroundQuery {
    pub fn note_asked(&self) {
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

    pub fn is_open(&self) -> bool {
        self.0.asked_at.lock().is_ok_and(|asked_at| is_recent(*asked_at))
    }

    /// Gives an answer that is on its way the time to arrive.
    pub fn wait(&self, patience: Duration) {
        if let Ok(asked_at) = self.0.asked_at.lock() {
            drop(self.0.answered.wait_timeout_while(asked_at, patience, |asked_at| is_recent(*asked_at)));
        }
    }
}
