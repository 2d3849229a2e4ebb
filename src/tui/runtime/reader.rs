//! The terminal's input as events.
//!
//! On Unix, crossterm's own reader drops the answers that tell whether a terminal shows images. So the bytes are read
//! here, and such an answer is handed on as the keys that would type it, which is how Windows hands it over too.

pub use system::EventReader;

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::time::Duration;

    use crossterm::event::{self, Event};

    pub struct EventReader;

    impl EventReader {
        pub fn new() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn read(&mut self) -> io::Result<Event> {
            event::read()
        }

        pub fn poll(&mut self, patience: Duration) -> io::Result<bool> {
            event::poll(patience)
        }
    }
}

#[cfg(unix)]
mod system {
    use std::collections::VecDeque;
    use std::fs::File;
    use std::io::{self, ErrorKind, IsTerminal, Read};
    use std::os::fd::{AsFd, AsRawFd};
    use std::time::Duration;

    use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

    const ESCAPE: u8 = 0x1b;
    const CHUNK: usize = 4096;

    pub struct EventReader {
        terminal: File,
        /// The start of a sequence whose end has not come yet.
        unfinished: Vec<u8>,
        events: VecDeque<Event>,
    }

    /// rxvt has sequences of its own for an arrow with Shift or Ctrl.
    fn arrow_of_rxvt(sequence: &[u8]) -> Option<KeyEvent> {
        let &[ESCAPE, kind @ (b'[' | b'O'), letter @ b'a'..=b'd'] = sequence else { return None };
        let arrow = [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left][usize::from(letter - b'a')];
        Some(KeyEvent::new(arrow, if kind == b'[' { KeyModifiers::SHIFT } else { KeyModifiers::CONTROL }))
    }

    impl EventReader {
        /// Standard input may be a pipe that the puzzle came through.
        pub fn new() -> io::Result<Self> {
            let terminal = if io::stdin().is_terminal() {
                io::stdin().as_fd().try_clone_to_owned()?.into()
            } else {
                File::open("/dev/tty")?
            };
            Ok(Self { terminal, unfinished: Vec::new(), events: VecDeque::new() })
        }

        pub fn read(&mut self) -> io::Result<Event> {
            loop {
                if let Some(event) = self.events.pop_front() {
                    return Ok(event);
                }
                self.poll_for(None)?;
            }
        }

        /// Whether an event comes within this time.
        pub fn poll(&mut self, patience: Duration) -> io::Result<bool> {
            while self.events.is_empty() && self.poll_for(Some(patience))? {}
            Ok(!self.events.is_empty())
        }

        /// Tells whether it is worth trying again.
        fn poll_for(&mut self, patience: Option<Duration>) -> io::Result<bool> {
            let mut watched =
                [filedescriptor::pollfd { fd: self.terminal.as_raw_fd(), events: filedescriptor::POLLIN, revents: 0 }];
            match filedescriptor::poll(&mut watched, patience) {
                Ok(0) => return Ok(false),
                Ok(_) => {}
                Err(filedescriptor::Error::Poll(error)) if error.kind() == ErrorKind::Interrupted => return Ok(true),
                Err(error) => return Err(io::Error::other(error)),
            }
            let mut chunk = [0; CHUNK];
            match self.terminal.read(&mut chunk) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(count) => self.parse(&chunk[..count]),
                Err(error) if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
                Err(error) => return Err(error),
            }
            Ok(true)
        }

        fn parse(&mut self, chunk: &[u8]) {
            for (index, &byte) in chunk.iter().enumerate() {
                if byte == ESCAPE && self.unfinished == [ESCAPE] {
                    self.events.push_back(Event::Key(KeyCode::Esc.into()));
                } else {
                    self.unfinished.push(byte);
                }
                // An Esc with more behind it starts a sequence.
                let has_more = index + 1 < chunk.len() || chunk.len() == CHUNK;
                if !(has_more && self.unfinished == [ESCAPE]) {
                    self.finish_a_sequence();
                }
            }
        }

        fn finish_a_sequence(&mut self) {
            let is_an_answer =
                matches!(self.unfinished[..], [ESCAPE, b'[', b'?', .., b'c'] | [ESCAPE, b'[', b'6', b';', .., b't']);
            if let Some(arrow) = arrow_of_rxvt(&self.unfinished) {
                self.events.push_back(Event::Key(arrow));
            } else if is_an_answer {
                let key = |byte: u8| if byte == ESCAPE { KeyCode::Esc } else { KeyCode::Char(byte.into()) };
                self.events.extend(self.unfinished.iter().map(|&byte| Event::Key(key(byte).into())));
            } else {
                match terminput::Event::parse_from(&self.unfinished) {
                    Ok(None) => return,
                    Ok(Some(event)) => self.events.extend(terminput_crossterm::to_crossterm(event).ok()),
                    Err(_) => {}
                }
            }
            self.unfinished.clear();
        }
    }
}
