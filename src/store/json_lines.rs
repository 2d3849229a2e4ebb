//! Files with a JSON object a line, which are only ever appended to.

use std::fs;
use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use crate::prose::counted;

impl Store {
    /// A bad line is reported, and costs no other.
    pub(super) fn read_lines<T: DeserializeOwned>(&mut self, path: &Path) -> Vec<T> {
        let content = self.read(path).unwrap_or_default();
        let mut values = Vec::new();
        let mut bad_lines = Vec::new();
        for (line, number) in content.split(|&byte| byte == b'\n').zip(1..) {
            match serde_json::from_slice(line) {
                Ok(value) => values.push(value),
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(_) => bad_lines.push(number),
            }
        }
        if let [first, others @ ..] = &bad_lines[..] {
            let more = match others.len() {
                0 => String::new(),
                count => format!(", with {}", counted(count, "more line")),
            };
            self.report_once(&format!("{}:{first}: this is not a record, and is passed over{more}.", path.display()));
        }
        values
    }

    pub(super) fn append(&mut self, path: &Path, value: &impl Serialize) -> io::Result<()> {
        fs::create_dir_all(&self.data)?;
        self.disk.append_line(path, &serde_json::to_string(value)?)
    }
}
