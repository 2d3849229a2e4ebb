//! Everything that wakes the loop: input, signals, results and panics on other threads.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::mpsc::SyncSender;
use std::thread;

use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::cancel::Cancel;
use crate::tui::keys::Key;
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

/// It blocks in `read`, because `poll` spins once the terminal has closed.
pub fn listen_for_input(sender: &SyncSender<Event>) {
    let inputs = sender.clone();
    spawn(sender, move || {
        let _ = std::iter::from_fn(|| event::read().ok())
            .flat_map(translate)
            .chain([Event::End])
            .try_for_each(|event| inputs.send(event));
    });
}

fn translate(event: event::Event) -> Vec<Event> {
    let messages = match event {
        event::Event::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
        // Esc and a key in one read arrive as Alt and that key.
        event::Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => {
            vec![Message::Key(Key::Named(KeyCode::Esc)), Message::Key(Key::of(key))]
        }
        event::Event::Key(key) => vec![Message::Key(Key::of(key))],
        event::Event::Paste(text) => vec![Message::Paste(text)],
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => vec![Message::Click(Position::new(mouse.column, mouse.row))],
            MouseEventKind::ScrollUp => vec![Message::Wheel(-1)],
            MouseEventKind::ScrollDown => vec![Message::Wheel(1)],
            _ => Vec::new(),
        },
        event::Event::Resize(..) => return vec![Event::Repaint],
        event::Event::FocusGained | event::Event::FocusLost => Vec::new(),
    };
    messages.into_iter().map(Event::Input).collect()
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
