//! Wins, a JSON object a line. A file is only ever appended to.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::daily::Day;
use crate::logic::Level;

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Record {
    pub size: usize,
    /// What sort of variant it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(with = "SavedLevel")]
    pub level: Level,
    pub seconds: u64,
    /// How much help of any kind was used.
    pub hints: u32,
    /// The day whose puzzle it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// Whether the game was restarted, so that its time says little.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replay: bool,
}

/// The file's spelling of a level, kept apart from the public type.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Level", rename_all = "lowercase")]
pub(super) enum SavedLevel {
    Trivial,
    Easy,
    Medium,
    Hard,
    Evil,
}

impl Record {
    pub(super) fn to_line(&self) -> String {
        serde_json::to_string(self).expect("plain data always serialises")
    }
}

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
