//! The input thread: it reads what the terminal sends, a burst at a time.

use std::io;
use std::sync::mpsc::SyncSender;
use std::time::Duration;

use crossterm::event::{self, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::events::{self, Event};
use super::filter::InputFilter;
use super::process;
use super::query::TerminalQuery;
use super::reader::EventReader;
use crate::tui::frame_info::MouseAction;
use crate::tui::keys::Key;
use crate::tui::message::Message;

/// The shortest wait in which crossterm looks at all. With none, it misses what it has already read.
const GLANCE: Duration = Duration::from_micros(20);
/// How often a job in the background tries the terminal again.
const BACKGROUND_RETRY: Duration = Duration::from_millis(100);

pub fn listen(sender: &SyncSender<Event>, query: TerminalQuery) {
    let queue = sender.clone();
    events::spawn(sender, move || {
        let mut filter = InputFilter::awaiting(query);
        let Ok(mut reader) = EventReader::new() else {
            let _ = queue.send(Event::End);
            return;
        };
        loop {
            let result = read_burst(&mut reader, &mut filter, &queue);
            for message in filter.finish() {
                let _ = queue.send(Event::Input(message));
            }
            match result {
                Ok(()) => {}
                Err(_) if !process::is_in_the_foreground() => std::thread::sleep(BACKGROUND_RETRY),
                Err(_) => break,
            }
        }
        let _ = queue.send(Event::End);
    });
}

/// All that arrives together.
fn read_burst(reader: &mut EventReader, filter: &mut InputFilter, queue: &SyncSender<Event>) -> io::Result<()> {
    loop {
        match reader.read()? {
            event::Event::Resize(..) => _ = queue.send(Event::Repaint),
            other => filter.extend(translate(other)),
        }
        if !filter.may_go_on() {
            return Ok(());
        }
        // The thread may lose its turn for all of one glance.
        if !reader.poll(GLANCE)? && !reader.poll(filter.patience().max(GLANCE))? {
            return Ok(());
        }
    }
}

fn translate(event: event::Event) -> Vec<Message> {
    match event {
        event::Event::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
        // Esc and a key in one read arrive as Alt and that key.
        event::Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => {
            vec![Message::Key(Key::ESC), Message::Key(Key::of(key))]
        }
        event::Event::Key(key) => vec![Message::Key(Key::of(key))],
        event::Event::Paste(text) => vec![Message::Paste(text)],
        event::Event::Mouse(mouse) => Vec::from_iter(of_mouse(mouse)),
        event::Event::Resize(..) | event::Event::FocusGained | event::Event::FocusLost => Vec::new(),
    }
}

fn of_mouse(mouse: MouseEvent) -> Option<Message> {
    let at = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Message::Pointer(MouseAction::Left, at)),
        MouseEventKind::Down(MouseButton::Right) => Some(Message::Pointer(MouseAction::Right, at)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Message::Pointer(MouseAction::Drag, at)),
        MouseEventKind::ScrollUp => Some(Message::Wheel(-1)),
        MouseEventKind::ScrollDown => Some(Message::Wheel(1)),
        _ => None,
    }
}
