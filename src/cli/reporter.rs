//! The one place where a batch's results, messages and progress reach the terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use super::output::JobOutput;
use super::status::Status;
use crate::prose::counted;

/// A file that is all bad gets only this many messages.
const MOST_MESSAGES: usize = 10;
/// A shorter job gets no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// Writes to standard error. There is nowhere to report that this failed.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub struct Reporter {
    started: Instant,
    bar: Option<ProgressBar>,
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
        Self { started: Instant::now(), bar: None, messages: 0, noun, count: 0, status: Status::Fine }
    }

    /// `progress` is how far the work has come, and how far it goes if that is known.
    pub fn report(&mut self, output: JobOutput, progress: (u64, Option<u64>)) -> Result<()> {
        let room = MOST_MESSAGES.saturating_sub(self.messages);
        let messages = &output.messages[..room.min(output.messages.len())];
        let write = || {
            for message in messages.iter() {
                tell(message);
            }
            io::stdout().write_all(&output.text)
        };
        match &self.bar {
            Some(bar) if !messages.is_empty() || io::stdout().is_terminal() => bar.suspend(write)?,
            _ => write()?,
        }
        self.messages += output.messages.len();
        self.count += output.count;
        self.status = self.status.max(output.status);
        self.show(progress)
    }

    pub fn say(&mut self, message: String, status: Status) {
        if self.messages < MOST_MESSAGES {
            match &self.bar {
                Some(bar) => bar.suspend(|| tell(&message)),
                None => tell(&message),
            }
        }
        self.messages += 1;
        self.status = self.status.max(status);
    }

    pub fn status(&self) -> Status {
        self.status
    }

    fn show(&mut self, (done, total): (u64, Option<u64>)) -> Result<()> {
        // Someone who is typing the puzzles needs no progress bar among them.
        let is_typed = || total.is_none() && io::stdin().is_terminal();
        if self.bar.is_none() && self.started.elapsed() > PATIENCE && io::stderr().is_terminal() && !is_typed() {
            let template = if total.is_some() { "{bar:30} {percent}%  {msg}" } else { "{spinner} {msg}" };
            let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template(template)?);
            self.bar = Some(bar.with_finish(ProgressFinish::AndClear));
        }
        if let Some(bar) = &self.bar {
            if let Some(total) = total {
                bar.set_length(total);
            }
            bar.set_position(done);
            let can_estimate = total.is_some() && done > 0;
            let left = if can_estimate { format!(", {:#} left", HumanDuration(bar.eta())) } else { String::new() };
            bar.set_message(counted(self.count, self.noun) + &left);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Status> {
        drop(self.bar);
        if self.messages > MOST_MESSAGES {
            tell(&format!("... and {}", counted(self.messages - MOST_MESSAGES, "more message")));
        }
        io::stdout().flush()?;
        Ok(self.status)
    }
}
