//! Everything that wakes the loop: input, signals, results and panics on other threads.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::thread;

use crate::cancel::Cancel;
use crate::search::thread::Frame;
use crate::tui::jobs::Callback;
use crate::tui::message::Message;

pub enum Event {
    /// From the player.
    Input(Message),
    Message(Message),
    /// From a job, which may have been cancelled since.
    Callback(Cancel, Callback),
    Repaint,
    /// By SIGTSTP, and by SIGCONT.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has the signal"))]
    Stopped,
    Continued,
    End,
}

impl From<Frame> for Event {
    fn from(frame: Frame) -> Self {
        Self::Message(Message::Frame(Box::new(frame)))
    }
}

/// Starts a thread that nobody joins. If it panics, the loop ends.
pub fn spawn(sender: &SyncSender<Event>, work: impl FnOnce() + Send + 'static) {
    spawn_boxed(sender.clone(), Box::new(work));
}

/// It knows no types, so it is compiled once and not for each thread.
fn spawn_boxed(sender: SyncSender<Event>, work: Box<dyn FnOnce() + Send>) {
    thread::spawn(move || {
        if panic::catch_unwind(AssertUnwindSafe(work)).is_err() {
            let _ = sender.send(Event::End);
        }
    });
}

static PANIC: OnceLock<String> = OnceLock::new();

/// Holds a panic's message back until the terminal is fit to show it.
pub fn catch_panics() {
    panic::set_hook(Box::new(|info| _ = PANIC.set(info.to_string())));
}

pub fn panic_report() -> Option<&'static String> {
    PANIC.get()
}

/// Lets the tests of a debug build see what a panic on each thread does to a real terminal.
pub fn panic_if_asked(thread: &str) {
    assert!(
        !cfg!(debug_assertions) || std::env::var_os("SUDCELL_PANIC").is_none_or(|asked| asked != thread),
        "asked to"
    );
}

static IS_WAITING_FOR_THE_DISK: AtomicBool = AtomicBool::new(false);

pub fn note_waiting_for_the_disk() {
    IS_WAITING_FOR_THE_DISK.store(true, Ordering::Relaxed);
}

#[cfg(unix)]
pub fn is_waiting_for_the_disk() -> bool {
    IS_WAITING_FOR_THE_DISK.load(Ordering::Relaxed)
}
