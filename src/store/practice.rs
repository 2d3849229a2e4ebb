//! How practice went, a JSON object for each position. The file is only ever appended to.

use std::io;
use std::path::PathBuf;

use super::Store;
use super::contents::Attempt;

impl Store {
    fn practice_path(&self) -> PathBuf {
        self.data.join("practice.jsonl")
    }

    pub fn attempts(&mut self) -> Vec<Attempt> {
        [self.read_lines(&self.practice_path()), self.held_attempts.clone()].concat()
    }

    pub fn hold_attempt(&mut self, attempt: Attempt) {
        self.held_attempts.push(attempt);
    }

    pub(super) fn flush_attempts(&mut self) -> io::Result<()> {
        while let Some(attempt) = self.held_attempts.first().cloned() {
            self.append(&self.practice_path(), &attempt)?;
            self.held_attempts.remove(0);
        }
        Ok(())
    }
}
