//! Reading a file with a puzzle a line piece by piece, and any other file whole.

use std::io;
use std::task::Poll;
use std::time::Duration;

use super::download::download;
use super::lines::Lines;
use super::printout::{Printout, PrintoutOptions};
use super::source::Source;
use crate::cancel::Cancel;
use crate::format::{self, Entry, FileKind, LineReader, MIB, ReadError, Review, SIZE_LIMIT};
use crate::puzzle::{Knowledge, Puzzle};

/// How much is read at a time. The first piece decides whether the file streams.
const READ_CHUNK: usize = 1 << 16;

/// How much of a stream is parsed at a time. It is little, so that a board is nearly always made by the thread that
/// will free it: otherwise the threads of a batch spend their time waiting for each other's allocator.
const PARSE_CHUNK: usize = 600;

/// A sender that stops for this long after its first lines is waiting for their answers. One that has only those to
/// send has ended by then, and gets the output for a whole file.
const IDLE_TIME: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Default)]
pub struct ReadOptions {
    /// What the user has said that it is.
    pub kind: Option<FileKind>,
    /// Whether the puzzle of a short link is downloaded.
    pub may_fetch: bool,
    /// Whether the rules of a drawing are worked out at once. The app does that later, in the background.
    pub recognises_rules: bool,
    /// Whether a puzzle that stores its whole solution is spared that work.
    pub needs_only_a_solution: bool,
    /// Whether a puzzle is taken to have no rules but those that are known.
    pub keeps_to_known_rules: bool,
    pub lifts_fog: bool,
}

impl ReadOptions {
    pub fn apply_to(self, mut puzzle: Puzzle) -> Puzzle {
        if self.lifts_fog {
            puzzle = puzzle.without_fog();
        }
        let is_answered = self.needs_only_a_solution && puzzle.stored_solution().is_some();
        if (self.recognises_rules && !is_answered) || self.keeps_to_known_rules {
            puzzle = Cancel::never(|cancel| puzzle.examined(cancel));
        }
        if self.keeps_to_known_rules { puzzle.by_its_known_rules() } else { puzzle }
    }
}

/// The entries of one input, read as they are needed.
pub struct EntryStream {
    pub options: ReadOptions,
    lines: Lines,
    state: State,
    /// Whether the caller has been told that the next read will wait.
    has_returned_pending: bool,
    /// Last first.
    ready: Vec<Entry>,
    review: Review,
}

enum State {
    Unread,
    Streaming(Box<LineReader>),
    Ended,
}

impl EntryStream {
    pub(super) fn new(source: Source) -> Self {
        Self {
            options: ReadOptions::default(),
            lines: Lines::new(source),
            state: State::Unread,
            has_returned_pending: false,
            ready: Vec::new(),
            review: Review::default(),
        }
    }

    /// Reads the input as a program's output instead. Nothing may have been read yet.
    pub fn into_printout(self, options: PrintoutOptions) -> Printout {
        Printout::new(self.lines, options)
    }

    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read
    }

    /// The next entry. Before it waits for a sender that may itself be waiting, it returns `Pending` once.
    pub fn poll(&mut self) -> Poll<Option<Entry>> {
        while self.ready.is_empty() {
            let result = match std::mem::replace(&mut self.state, State::Ended) {
                State::Unread => self.begin().map(|entries| self.ready = entries),
                State::Streaming(lines) if self.would_wait() => {
                    self.state = State::Streaming(lines);
                    return Poll::Pending;
                }
                State::Streaming(lines) => self.stream(lines),
                State::Ended => return Poll::Ready(None),
            };
            if let Err(error) = result {
                self.ready.push(Entry::Invalid(ReadError::remark(format!("cannot be read: {error}"))));
            }
            if self.ready.iter().any(|entry| self.needs_more_work(entry)) {
                self.ready =
                    std::mem::take(&mut self.ready).into_iter().flat_map(|entry| self.completed(entry)).collect();
            }
            self.ready.reverse();
        }
        Poll::Ready(self.ready.pop())
    }

    fn needs_more_work(&self, entry: &Entry) -> bool {
        match entry {
            Entry::Puzzle(puzzle, _) => puzzle.knowledge() != Knowledge::Stated || !puzzle.fog().is_empty(),
            Entry::Invalid(error) => error.puzzle_id().is_some(),
            _ => false,
        }
    }

    /// A short link becomes its puzzle, and a drawing gets its rules.
    fn completed(&self, entry: Entry) -> Vec<Entry> {
        let line = entry.line().unwrap_or(1);
        if let Entry::Invalid(error) = &entry
            && let Some(id) = error.puzzle_id().filter(|_| self.options.may_fetch)
        {
            return match download(id, &Cancel::default()) {
                Ok(text) => format::read(text.as_bytes())
                    .into_iter()
                    .map(|entry| self.with_its_rules(entry.moved_down(line - 1)))
                    .collect(),
                Err(cause) => vec![Entry::Invalid(ReadError::remark(cause).at(line))],
            };
        }
        vec![self.with_its_rules(entry)]
    }

    fn with_its_rules(&self, entry: Entry) -> Entry {
        match entry {
            Entry::Puzzle(puzzle, line) => Entry::Puzzle(self.options.apply_to(puzzle), line),
            message => message,
        }
    }

    fn would_wait(&mut self) -> bool {
        let needs_more = !self.lines.has_a_whole_line() && !self.lines.has_ended;
        self.has_returned_pending = needs_more && !self.has_returned_pending && self.lines.is_quiet_for(Duration::ZERO);
        self.has_returned_pending
    }

    /// Reads until so many bytes are unread or the input ends. It stops early, and says so, for a sender that awaits an
    /// answer.
    fn fill(&mut self, length: usize) -> io::Result<bool> {
        let may_stream = matches!(self.options.kind, None | Some(FileKind::Line | FileKind::Json));
        while !self.lines.has_ended && self.lines.unread().len() < length {
            if may_stream && self.lines.is_quiet_for(IDLE_TIME) && format::awaits_an_answer(&self.lines.peek()) {
                return Ok(true);
            }
            self.lines.read_some(length - self.lines.unread().len())?;
        }
        Ok(false)
    }

    fn has_a_puzzle_a_line(&self, looks_so: fn(&str) -> bool) -> bool {
        match self.options.kind {
            _ if self.lines.has_ended => false,
            None => looks_so(&self.lines.peek()),
            Some(FileKind::Json) => self.lines.peek().starts_with('{') && looks_so(&self.lines.peek()),
            Some(kind) => kind == FileKind::Line,
        }
    }

    fn begin(&mut self) -> io::Result<Vec<Entry>> {
        // A second look, at all that a document may hold, lets a long preamble stream too.
        let is_a_stream = self.fill(READ_CHUNK)?
            || self.has_a_puzzle_a_line(format::is_streamable)
            || self.fill(SIZE_LIMIT + 1)?
            || self.has_a_puzzle_a_line(format::must_stream);
        if !is_a_stream {
            return Ok(format::read_as(self.lines.unread(), self.options.kind));
        }
        self.state = State::Streaming(Box::default());
        self.review = Review::new(self.options.kind.is_some());
        Ok(Vec::new())
    }

    /// Adds the entries of the next few lines to `ready`.
    fn stream(&mut self, mut reader: Box<LineReader>) -> io::Result<()> {
        if !self.lines.has_a_whole_line() {
            let length = self.lines.unread().len();
            if length > SIZE_LIMIT {
                let found = format!("line {} is over {} MiB long", reader.lines_read() + 1, SIZE_LIMIT / MIB);
                self.ready.push(Entry::Invalid(ReadError::new(found, "one puzzle on each line")));
                return Ok(());
            }
            // The buffer doubles while a long line lasts, so that it is not searched again for each piece.
            self.lines.read_some(READ_CHUNK.max(length).min(SIZE_LIMIT + 1 - length))?;
        }
        reader.read(&self.lines.take(PARSE_CHUNK), &mut self.ready);
        if !self.lines.has_ended || self.lines.has_a_whole_line() {
            self.state = State::Streaming(reader);
        } else {
            self.ready.extend(reader.finish());
        }
        self.review.apply(&mut self.ready);
        Ok(())
    }
}

impl Iterator for EntryStream {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            if let Poll::Ready(entry) = self.poll() {
                return entry;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Read};

    use super::*;
    use crate::testing::EASY;

    fn lines_of_puzzles(content: Vec<u8>) -> Vec<Result<usize, String>> {
        let line = |entry| match entry {
            Entry::Puzzle(_, line) => Ok(line),
            Entry::Invalid(error) | Entry::Warning(error) => Err(error.to_string()),
        };
        EntryStream::new(Source::whole(Cursor::new(content))).map(line).collect()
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
        assert!(EntryStream::new(Source::whole(Cursor::new(text))).any(|entry| matches!(entry, Entry::Invalid(_))));
    }

    #[test]
    fn an_endless_line_is_refused() {
        let head = Cursor::new([EASY, "\n"].concat().repeat(1000));
        let last = EntryStream::new(Source::whole(head.chain(io::repeat(b'1')))).last();
        assert!(
            matches!(last, Some(Entry::Invalid(error)) if error.to_string().starts_with("line 1001 is over 16 MiB"))
        );
        assert_eq!(
            EntryStream::new(Source::whole(io::repeat(b'1'))).collect::<Vec<_>>(),
            [Entry::Invalid(ReadError::too_large())]
        );
    }
}
