//! Everything that wakes the loop: input, signals, results and panics on other threads.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::mpsc::SyncSender;
use std::thread;

use crate::cancel::Cancel;
use crate::tui::message::{Message, Report, Work};

pub enum Event {
    /// From the player.
    Input(Message),
    Message(Message),
    /// From a job, which may have been cancelled since.
    Result(Cancel, Report),
    Repaint,
    End,
}

/// How a job reports, and learns that it is no longer wanted.
pub struct Outbox {
    pub sender: SyncSender<Event>,
    pub cancel: Cancel,
}

impl Outbox {
    pub fn run(&self, work: Work) {
        work(&self.cancel, &mut |report| _ = self.sender.send(Event::Result(self.cancel.clone(), report)));
    }
}

/// Starts a thread that nobody joins. If it panics, the loop ends.
pub fn spawn(sender: &SyncSender<Event>, work: impl FnOnce() + Send + 'static) {
    let sender = sender.clone();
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

#[cfg(unix)]
pub fn listen_for_signals(sender: &SyncSender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let (mut signals, events) =
        (signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGCONT])?, sender.clone());
    let event = |signal| if signal == SIGCONT { Event::Repaint } else { Event::End };
    spawn(sender, move || _ = signals.forever().try_for_each(|signal| events.send(event(signal))));
    Ok(())
}

#[cfg(not(unix))]
pub fn listen_for_signals(_: &SyncSender<Event>) -> io::Result<()> {
    Ok(())
}
