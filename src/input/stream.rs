//! Reading a file with a puzzle a line piece by piece, and any other file whole.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::format::{self, Entry, LineReader, ReadError, SIZE_LIMIT, decode};

/// How much is read at a time. The first piece decides whether the file streams.
const PIECE: usize = 1 << 16;

/// How much of a stream is parsed at a time. It is little, so that a board is nearly always made by the thread that will
/// free it: otherwise the threads of a batch spend their time waiting for each other's allocator.
const BITE: usize = 600;

/// The entries of one input, read as they are needed.
pub struct Entries {
    source: Box<dyn Read + Send>,
    state: State,
    buffer: Vec<u8>,
    /// How much of the buffer is parsed, and how much is whole lines.
    parsed: usize,
    settled: usize,
    has_ended: bool,
    /// Last first.
    ready: Vec<Entry>,
    bytes_read: u64,
}

enum State {
    Unread,
    Streaming(LineReader),
    Ended,
}

impl Entries {
    pub(super) fn new(source: Box<dyn Read + Send>) -> Self {
        Self {
            source,
            state: State::Unread,
            buffer: Vec::new(),
            parsed: 0,
            settled: 0,
            has_ended: false,
            ready: Vec::new(),
            bytes_read: 0,
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Reads up to `limit` more bytes, and tells whether the input has ended.
    fn fill(&mut self, limit: usize) -> io::Result<bool> {
        self.buffer.reserve(PIECE);
        let count = self.source.by_ref().take(limit as u64).read_to_end(&mut self.buffer)?;
        self.bytes_read += count as u64;
        Ok(count < limit)
    }

    /// The length of the whole lines in the buffer. A final CR may be half of a CRLF, and has to wait.
    fn whole_lines(&self) -> usize {
        let settled = self.buffer.strip_suffix(b"\r").unwrap_or(&self.buffer);
        memchr::memrchr2(b'\n', b'\r', settled).map_or(0, |end| end + 1)
    }

    fn begin(&mut self) -> io::Result<Vec<Entry>> {
        let mut has_ended = self.fill(PIECE)?;
        if let Some(encoding) = decode::utf16_of(&self.buffer).filter(|_| !has_ended) {
            let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
            let all = Cursor::new(std::mem::take(&mut self.buffer)).chain(rest);
            self.source = Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(all));
            has_ended = self.fill(PIECE)?;
        }
        // A second look, at all that a document may hold, lets a long preamble stream too.
        for more in [SIZE_LIMIT + 1 - PIECE, 0] {
            if has_ended {
                break;
            }
            if format::is_streamable(&decode::narrow(&self.buffer[..self.whole_lines()])) {
                self.state = State::Streaming(LineReader::default());
                return Ok(Vec::new());
            }
            has_ended = self.fill(more)?;
        }
        Ok(format::read(&std::mem::take(&mut self.buffer)))
    }

    /// Adds the entries of the next few lines to `ready`.
    fn stream(&mut self, mut lines: LineReader) -> io::Result<()> {
        if self.parsed == self.settled {
            self.buffer.drain(..self.parsed);
            while !self.has_ended && self.whole_lines() == 0 {
                if self.buffer.len() > SIZE_LIMIT {
                    let found = format!("line {} is over {} MiB long", lines.lines_read() + 1, SIZE_LIMIT >> 20);
                    self.ready.push(Entry::Invalid(ReadError::new(found, "a puzzle a line")));
                    return Ok(());
                }
                self.has_ended = self.fill(PIECE.max(self.buffer.len()).min(SIZE_LIMIT + 1 - self.buffer.len()))?;
            }
            (self.parsed, self.settled) = (0, if self.has_ended { self.buffer.len() } else { self.whole_lines() });
        }
        let rest = &self.buffer[self.parsed..self.settled];
        let line_end = rest.get(BITE..).and_then(|after| memchr::memchr(b'\n', after));
        let length = line_end.map_or(rest.len(), |end| BITE + end + 1);
        lines.read(&decode::narrow(&rest[..length]), &mut self.ready);
        self.parsed += length;
        if !self.has_ended || self.parsed < self.settled {
            self.state = State::Streaming(lines);
        }
        Ok(())
    }
}

impl Iterator for Entries {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.ready.is_empty() {
            let result = match std::mem::replace(&mut self.state, State::Ended) {
                State::Unread => self.begin().map(|entries| self.ready = entries),
                State::Streaming(lines) => self.stream(lines),
                State::Ended => return None,
            };
            self.ready.extend(
                result.err().map(|error| Entry::Invalid(ReadError::remark(format!("cannot be read: {error}")))),
            );
            self.ready.reverse();
        }
        self.ready.pop()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::EASY;

    fn lines_of_puzzles(content: Vec<u8>) -> Vec<Result<usize, String>> {
        let line = |entry| match entry {
            Entry::Puzzle(puzzle) => Ok(puzzle.line),
            Entry::Invalid(error) | Entry::Warning(error) => Err(error.to_string()),
        };
        Entries::new(Box::new(Cursor::new(content))).map(line).collect()
    }

    #[test]
    fn long_files_stream_in_every_encoding_and_line_end() {
        let expected: Vec<_> = (1..=3000).map(Ok).collect();
        for end in ["\n", "\r\n", "\r"] {
            let text = [EASY, end].concat().repeat(3000);
            let wide = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_be_bytes);
            assert_eq!(lines_of_puzzles(wide.collect()), expected);
            assert_eq!(lines_of_puzzles(text.into()), expected);
        }
    }

    #[test]
    fn a_grid_in_a_stream_is_not_dropped_silently() {
        let text = [EASY, "\n"].concat().repeat(1000) + &format::Format::Grid.write(&crate::testing::board(EASY));
        assert!(Entries::new(Box::new(Cursor::new(text))).any(|entry| matches!(entry, Entry::Invalid(_))));
    }

    #[test]
    fn an_endless_line_is_refused() {
        let head = Cursor::new([EASY, "\n"].concat().repeat(1000));
        let last = Entries::new(Box::new(head.chain(io::repeat(b'1')))).last();
        assert!(
            matches!(last, Some(Entry::Invalid(error)) if error.to_string().starts_with("line 1001 is over 16 MiB"))
        );
        assert_eq!(
            Entries::new(Box::new(io::repeat(b'1'))).collect::<Vec<_>>(),
            [Entry::Invalid(ReadError::too_large())]
        );
    }
}
