//! Wins, a JSON object a line. The file is only ever appended to.

use std::fs;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::daily::Day;
use crate::logic::Level;
use crate::prose::counted;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Record {
    pub size: usize,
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
enum SavedLevel {
    Trivial,
    Easy,
    Medium,
    Hard,
    Evil,
}

impl Record {
    pub(super) fn to_line(self) -> String {
        serde_json::to_string(&self).expect("plain data always serialises")
    }
}

impl Store {
    fn records_path(&self) -> PathBuf {
        self.data.join("records.jsonl")
    }

    /// Oldest first.
    pub fn records(&mut self) -> Vec<Record> {
        let path = self.records_path();
        let content = self.read(&path).unwrap_or_default();
        let mut records = Vec::new();
        let mut bad_lines = Vec::new();
        for (line, number) in content.split(|&byte| byte == b'\n').zip(1..) {
            match serde_json::from_slice(line) {
                Ok(record) => records.push(record),
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(_) => bad_lines.push(number),
            }
        }
        if let [first, others @ ..] = &bad_lines[..] {
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(", with {}", counted(others.len(), "more line"))
            };
            self.report_once(&format!("{}:{first}: this is not a record, and is passed over{more}.", path.display()));
        }
        records.extend(&self.held_records);
        records
    }

    pub fn hold_record(&mut self, record: Record) {
        self.held_records.push(record);
    }

    pub(super) fn flush_records(&mut self) -> io::Result<()> {
        while let Some(record) = self.held_records.first() {
            fs::create_dir_all(&self.data)?;
            self.disk.append_line(&self.records_path(), &record.to_line())?;
            self.held_records.remove(0);
        }
        Ok(())
    }
}
