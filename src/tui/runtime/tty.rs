//! What the terminal sends, as bytes. crossterm's own reader would drop the replies that tell whether it shows images.

use std::io;
use std::time::Duration;

pub const CHUNK: usize = 4096;

pub enum Received {
    Bytes(Vec<u8>),
    /// Windows has decoded it already.
    #[cfg_attr(unix, expect(dead_code))]
    Event(crossterm::event::Event),
}

#[cfg(unix)]
pub struct Tty(std::fs::File);

#[cfg(unix)]
impl Tty {
    /// Standard input may be a pipe that the puzzle came through.
    pub fn open() -> io::Result<Self> {
        use std::io::IsTerminal;
        use std::os::fd::AsFd;

        let stdin = io::stdin();
        Ok(Self(if stdin.is_terminal() {
            stdin.as_fd().try_clone_to_owned()?.into()
        } else {
            std::fs::File::open("/dev/tty")?
        }))
    }

    /// `None` if nothing comes within this time.
    pub fn read(&mut self, patience: Option<Duration>) -> io::Result<Option<Received>> {
        use std::io::{ErrorKind, Read};
        use std::os::fd::AsRawFd;

        let mut chunk = [0; CHUNK];
        loop {
            let mut watched =
                [filedescriptor::pollfd { fd: self.0.as_raw_fd(), events: filedescriptor::POLLIN, revents: 0 }];
            let result = match filedescriptor::poll(&mut watched, patience) {
                Ok(0) => return Ok(None),
                Ok(_) => self.0.read(&mut chunk),
                Err(filedescriptor::Error::Poll(error)) => Err(error),
                Err(error) => Err(io::Error::other(error)),
            };
            match result {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(count) => return Ok(Some(Received::Bytes(chunk[..count].into()))),
                Err(error) if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
                Err(error) => return Err(error),
            }
        }
    }
}

#[cfg(not(unix))]
pub struct Tty;

#[cfg(not(unix))]
impl Tty {
    pub fn open() -> io::Result<Self> {
        Ok(Self)
    }

    /// `None` if nothing comes within this time. A reply comes as the keys that would type it.
    pub fn read(&mut self, patience: Option<Duration>) -> io::Result<Option<Received>> {
        use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

        /// The shortest wait in which crossterm looks at all. With none, it misses what it has already read.
        const GLANCE: Duration = Duration::from_micros(20);
        if let Some(patience) = patience
            && !event::poll(patience.max(GLANCE))?
        {
            return Ok(None);
        }
        Ok(Some(match event::read()? {
            Event::Key(KeyEvent { code: KeyCode::Char(c), modifiers, kind, .. })
                if (modifiers - KeyModifiers::SHIFT).is_empty() && kind != KeyEventKind::Release =>
            {
                Received::Bytes(c.to_string().into())
            }
            other => Received::Event(other),
        }))
    }
}
