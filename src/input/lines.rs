//! Whole lines of text from a source of bytes, however it is encoded and whenever its bytes come.

use std::borrow::Cow;
use std::io;
use std::time::Duration;

use super::source::Source;
use crate::format::decode;

pub struct Lines {
    source: Source,
    /// What has been read. All before `taken` has been handed on.
    buffer: Vec<u8>,
    taken: usize,
    /// Where the whole lines in it end.
    settled: usize,
    pub has_ended: bool,
    pub bytes_read: u64,
    has_its_encoding: bool,
}

impl Lines {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            buffer: Vec::new(),
            taken: 0,
            settled: 0,
            has_ended: false,
            bytes_read: 0,
            has_its_encoding: false,
        }
    }

    /// Reads up to `limit` more bytes. From a pipe it takes only those that have come.
    pub fn read_some(&mut self, limit: usize) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.taken));
        let count = self.source.read_some(&mut self.buffer, limit)?;
        self.bytes_read += count as u64;
        self.has_ended = count == 0;
        if !std::mem::replace(&mut self.has_its_encoding, true)
            && let Some(encoding) = decode::utf16_of(&self.buffer)
        {
            let rest = std::mem::replace(&mut self.source, Source::whole(io::empty()));
            self.source = rest.decoded(std::mem::take(&mut self.buffer), encoding);
        }
        // A final CR may be half of a CRLF, and has to wait.
        let last_end = memchr::memrchr2(b'\n', b'\r', self.buffer.strip_suffix(b"\r").unwrap_or(&self.buffer));
        self.settled = if self.has_ended { self.buffer.len() } else { last_end.map_or(0, |end| end + 1) };
        Ok(())
    }

    pub fn is_quiet_for(&mut self, time: Duration) -> bool {
        self.source.is_quiet_for(time)
    }

    /// The bytes that have not been handed on, a last unfinished line included.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.taken..]
    }

    pub fn has_a_whole_line(&self) -> bool {
        self.taken < self.settled
    }

    /// All the whole lines. They stay unread.
    pub fn peek(&self) -> Cow<'_, str> {
        decode::narrow(&self.buffer[self.taken..self.settled])
    }

    /// The whole lines that start within so many bytes.
    pub fn take(&mut self, length: usize) -> Cow<'_, str> {
        let rest = &self.buffer[self.taken..self.settled];
        let line_end = rest.get(length..).and_then(|after| memchr::memchr(b'\n', after));
        let lines = &rest[..line_end.map_or(rest.len(), |end| length + end + 1)];
        self.taken += lines.len();
        decode::narrow(lines)
    }
}
