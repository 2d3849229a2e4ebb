//! Bytes from a file, which are all there, or from a pipe, which come when they come.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// What a pipe holds on Linux.
const CHUNK: usize = 1 << 16;
const CHUNKS_AHEAD: usize = 4;

pub enum Source {
    Whole(Box<dyn Read + Send>),
    Live(Pipe),
}

/// A thread reads it, since that is the portable way to know whether a read would wait.
pub struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    /// What has been taken from the channel, and not yet read.
    arrived: Option<io::Result<Vec<u8>>>,
}

impl Source {
    pub fn whole(reader: impl Read + Send + 'static) -> Self {
        Self::Whole(Box::new(reader))
    }

    pub fn live(reader: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = sync_channel(CHUNKS_AHEAD);
        thread::spawn(move || forward(reader, &sender));
        Self::Live(Pipe { chunks, arrived: None })
    }

    /// The same text in UTF-8. `head` is what has been read of it already.
    pub fn decoded(self, head: Vec<u8>, encoding: &'static Encoding) -> Self {
        Self::whole(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(Cursor::new(head).chain(self)))
    }

    /// Whether nothing comes within this time, not even the end.
    pub fn is_quiet_for(&mut self, time: Duration) -> bool {
        let Self::Live(pipe) = self else { return false };
        if pipe.arrived.is_some() {
            return false;
        }
        match pipe.chunks.recv_timeout(time) {
            Ok(chunk) => pipe.arrived = Some(chunk),
            Err(RecvTimeoutError::Timeout) => return true,
            Err(RecvTimeoutError::Disconnected) => {}
        }
        false
    }

    /// Adds up to `limit` bytes to the buffer, from a pipe only as many as have come, and none at the end.
    pub fn read_some(&mut self, buffer: &mut Vec<u8>, limit: usize) -> io::Result<usize> {
        match self {
            Self::Whole(reader) => {
                buffer.reserve(limit.min(CHUNK));
                reader.take(limit as u64).read_to_end(buffer)
            }
            Self::Live(pipe) => {
                let next = pipe.arrived.take().or_else(|| pipe.chunks.recv().ok());
                let mut chunk = next.transpose()?.unwrap_or_default();
                if chunk.len() > limit {
                    pipe.arrived = Some(Ok(chunk.split_off(limit)));
                }
                buffer.extend_from_slice(&chunk);
                Ok(chunk.len())
            }
        }
    }
}

/// Sends each chunk as it comes, until the end, an error, or nobody listens any more.
fn forward(mut reader: impl Read, sender: &SyncSender<io::Result<Vec<u8>>>) {
    let mut buffer = vec![0; CHUNK];
    loop {
        let chunk = match reader.read(&mut buffer) {
            Ok(0) => return,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            result => result.map(|count| buffer[..count].to_vec()),
        };
        let has_failed = chunk.is_err();
        if sender.send(chunk).is_err() || has_failed {
            return;
        }
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut piece = Vec::new();
        let count = self.read_some(&mut piece, buffer.len())?;
        buffer[..count].copy_from_slice(&piece);
        Ok(count)
    }
}
