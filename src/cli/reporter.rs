//! The one place where a batch's results, messages and progress reach the terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use anyhow::Result;

use super::output::JobOutput;
use super::progress::{self, Progress};
use super::status::Status;
use crate::prose::counted;

/// A file that is all bad gets only this many messages.
const MOST_MESSAGES: usize = 10;

/// Writes to standard error. There is nowhere to report that this failed.
pub fn tell(message: &str) {
    let _ = progress::around(true, || writeln!(io::stderr(), "{message}"));
}

/// Writes whole lines to standard output.
pub fn print(text: &[u8]) -> io::Result<()> {
    static IS_A_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    progress::around(*IS_A_TERMINAL, || io::stdout().write_all(text))
}

pub struct Reporter {
    messages: usize,
    /// What the progress bar counts, and how many of them are done.
    noun: &'static str,
    count: u64,
    status: Status,
}

impl Reporter {
    pub fn new() -> Self {
        Self::counting("puzzle")
    }

    pub fn counting(noun: &'static str) -> Self {
        Self { messages: 0, noun, count: 0, status: Status::Fine }
    }

    /// The numbers are how far the work has come, and how far it goes if that is known.
    pub fn report(&mut self, output: JobOutput, (done, total): (u64, Option<u64>)) -> Result<()> {
        let room = MOST_MESSAGES.saturating_sub(self.messages);
        for message in output.messages.iter().take(room) {
            tell(message);
        }
        print(&output.text)?;
        self.messages += output.messages.len();
        self.count += output.count;
        self.status = self.status.max(output.status);
        if self.count > 0 {
            progress::show(Progress { words: counted(self.count, self.noun), done, total });
        }
        Ok(())
    }

    pub fn say(&mut self, message: String, status: Status) {
        if self.messages < MOST_MESSAGES {
            tell(&message);
        }
        self.messages += 1;
        self.status = self.status.max(status);
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn finish(self) -> Result<Status> {
        if self.messages > MOST_MESSAGES {
            tell(&format!("... and {}", counted(self.messages - MOST_MESSAGES, "more message")));
        }
        io::stdout().flush()?;
        Ok(self.status)
    }
}
