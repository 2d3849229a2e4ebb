//! The thread that writes to the terminal. A terminal that takes no output blocks only that thread.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::time::Duration;

use super::events::{self, Event};

enum WriteRequest {
    Bytes(Vec<u8>),
    /// Answered when all before it is written.
    Receipt(Sender<()>),
}

/// What is written to it goes to the thread on `flush`, which never waits.
#[derive(Clone)]
pub struct TerminalWriter {
    buffer: Vec<u8>,
    pieces: Sender<WriteRequest>,
    unwritten: Arc<AtomicUsize>,
}

impl TerminalWriter {
    pub fn new(events: &SyncSender<Event>) -> Self {
        let (sender, pieces) = mpsc::channel();
        let output = Self { buffer: Vec::new(), pieces: sender, unwritten: Arc::default() };
        let unwritten = output.unwritten.clone();
        let queue = events.clone();
        events::spawn(events, move || {
            for piece in pieces {
                match piece {
                    WriteRequest::Receipt(waiting) => _ = waiting.send(()),
                    WriteRequest::Bytes(bytes) => {
                        let mut stdout = io::stdout();
                        if stdout.write_all(&bytes).and_then(|()| stdout.flush()).is_err() {
                            let _ = queue.try_send(Event::End);
                        }
                        unwritten.fetch_sub(1, Ordering::Relaxed);
                    }
                }
            }
        });
        output
    }

    /// Whether the terminal is so far behind that another frame would only pile up.
    pub fn is_congested(&self) -> bool {
        const MOST_UNWRITTEN: usize = 8;
        self.unwritten.load(Ordering::Relaxed) >= MOST_UNWRITTEN
    }

    pub fn is_idle(&self) -> bool {
        self.unwritten.load(Ordering::Relaxed) == 0
    }

    /// Waits until all is written, but no longer than this.
    pub fn drain(&self, patience: Duration) {
        let (receipt, written) = mpsc::channel();
        let _ = self.pieces.send(WriteRequest::Receipt(receipt));
        let _ = written.recv_timeout(patience);
    }
}

impl Write for TerminalWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        self.unwritten.fetch_add(1, Ordering::Relaxed);
        self.pieces
            .send(WriteRequest::Bytes(std::mem::take(&mut self.buffer)))
            .map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}
