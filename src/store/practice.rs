//! How practice went, a JSON object for each position. The file is only ever appended to.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::logic::Technique;

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub technique: String,
    /// At the first try, and without being shown.
    pub right: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    right: usize,
    tried: usize,
}

impl Score {
    pub fn of(attempts: &[Attempt], technique: Technique) -> Self {
        let own = attempts.iter().filter(|attempt| attempt.technique == technique.name());
        Self { right: own.clone().filter(|attempt| attempt.right).count(), tried: own.count() }
    }

    /// For a list. Empty before the first attempt.
    pub fn in_short(self) -> String {
        if self.tried == 0 { String::new() } else { format!("{} of {} right", self.right, self.tried) }
    }

    /// Empty before the first attempt.
    pub fn phrase(self) -> String {
        if self.tried == 0 { String::new() } else { self.in_short() + " on the first try" }
    }
}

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
