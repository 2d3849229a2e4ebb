//! Wins, a JSON object a line. The file is only ever appended to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::daily::Day;
use crate::logic::Level;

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

impl Store {
    fn records_path(&self) -> PathBuf {
        self.data.join("records.jsonl")
    }

    pub fn records(&mut self) -> Vec<Record> {
        let path = self.records_path();
        let content = fs::read(&path).unwrap_or_default();
        let mut records = Vec::new();
        for (line, number) in content.split(|&byte| byte == b'\n').zip(1..).filter(|(line, _)| !line.is_empty()) {
            match serde_json::from_slice(line) {
                Ok(record) => records.push(record),
                Err(_) => {
                    self.report(&format!("{}:{number}: this is not a record, and is passed over.", path.display()))
                }
            }
        }
        records
    }

    pub fn add_record(&self, record: Record) -> io::Result<()> {
        fs::create_dir_all(&self.data)?;
        let mut file = File::options().create(true).append(true).open(self.records_path())?;
        // One write, so that two copies cannot interleave.
        file.write_all((serde_json::to_string(&record)? + "\n").as_bytes())?;
        file.sync_all()
    }
}
