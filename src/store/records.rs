//! Wins, a JSON object a line. The file is only ever appended to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::logic::Level;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Record {
    pub size: usize,
    #[serde(with = "SavedLevel")]
    pub level: Level,
    pub seconds: u64,
    pub hints: u32,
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
    /// The best win of a size and level. Any win without hints beats every win with them.
    pub fn best(records: &[Self], size: usize, level: Level) -> Option<Self> {
        let rivals = records.iter().filter(|record| (record.size, record.level) == (size, level));
        rivals.min_by_key(|record| (record.hints > 0, record.seconds)).copied()
    }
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
