//! Wins, a JSON object a line. A file is only ever appended to.

use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use super::Store;
use super::contents::Record;
use crate::daily::Day;

impl Store {
    pub(super) fn records_path(&self) -> PathBuf {
        self.data.join("records.jsonl")
    }

    /// Within each kind, oldest first.
    pub fn records(&mut self) -> Vec<Record> {
        let paths = [self.move_old_records(), vec![self.records_path()]].concat();
        let mut records: Vec<Record> = paths.iter().flat_map(|path| self.read_lines(path)).collect();
        records.extend(self.held_records.iter().cloned());
        records
    }

    pub fn hold_record(&mut self, record: Record) {
        self.held_records.push(record);
    }

    pub(super) fn flush_records(&mut self) -> io::Result<()> {
        while let Some(record) = self.held_records.first().cloned() {
            self.append(&self.records_path(), &record)?;
            self.held_records.remove(0);
        }
        Ok(())
    }
}

/// By the system's clock.
pub fn today() -> Day {
    Day::of(SystemTime::now())
}
