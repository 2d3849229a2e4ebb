//! Wins, a JSON object a line. A file is only ever appended to.

use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use super::Store;
use super::contents::Record;
use crate::daily::Day;

impl Store {
    /// Variants have one of their own, lest a release that knows none count them as classic.
    fn records_path(&self, is_for_variants: bool) -> PathBuf {
        self.data.join(if is_for_variants { "variant-records.jsonl" } else { "records.jsonl" })
    }

    /// Within each kind, oldest first.
    pub fn records(&mut self) -> Vec<Record> {
        let mut records = self.read_lines(&self.records_path(false));
        records.extend(self.read_lines(&self.records_path(true)));
        records.extend(self.held_records.iter().cloned());
        records
    }

    pub fn hold_record(&mut self, record: Record) {
        self.held_records.push(record);
    }

    pub(super) fn flush_records(&mut self) -> io::Result<()> {
        while let Some(record) = self.held_records.first().cloned() {
            self.append(&self.records_path(record.kind.is_some()), &record)?;
            self.held_records.remove(0);
        }
        Ok(())
    }
}

/// By the system's clock.
pub fn today() -> Day {
    Day::of(SystemTime::now())
}
