//! Moving what earlier releases kept apart for variants: `variant-drafts/` and `variant-records.jsonl`.
//!
//! Copies that run at once take turns under a lock. Each step is a rename or can be done again, so a kill loses nothing
//! and doubles nothing. Whatever cannot be moved is read where it is.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{Store, disk};

const OLD_DRAFTS: &str = "variant-drafts";
const OLD_RECORDS: &str = "variant-records.jsonl";
/// The old records get this name while they are copied, with the length that `records.jsonl` had before.
const MOVING_RECORDS: &str = "variant-records.moving-";
const LOCK: &str = "migration.lock";

impl Store {
    /// Returns the drafts that are still in the old folder.
    pub(super) fn move_old_drafts(&mut self) -> Vec<PathBuf> {
        let folder = self.data.join(OLD_DRAFTS);
        if folder.is_dir() {
            let result = self.migration_lock().and_then(|_lock| self.move_drafts_from(&folder));
            self.report_a_failed_move(&folder, result);
        }
        self.list(&folder)
    }

    fn move_drafts_from(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(self.drafts_folder())?;
        for old in disk::list(folder)? {
            let id: u64 = old.file_stem().and_then(|stem| stem.to_str()?.parse().ok()).unwrap_or_default();
            let free = (0..).map(|more| self.draft_path(id.wrapping_add(more))).find(|path| !path.exists());
            fs::rename(&old, free.expect("a folder cannot hold every number"))?;
        }
        // It stays if someone has put another file there.
        let _ = fs::remove_dir(folder);
        Ok(())
    }

    /// Returns the files of records that are still apart.
    pub(super) fn move_old_records(&mut self) -> Vec<PathBuf> {
        if let Some(first) = self.old_records().first() {
            let result = self
                .migration_lock()
                .and_then(|_lock| self.old_records().iter().try_for_each(|old| self.move_records_from(old)));
            self.report_a_failed_move(first, result);
        }
        self.old_records()
    }

    fn old_records(&self) -> Vec<PathBuf> {
        // Another copy may rename the file meanwhile, so its first name is looked for first.
        let unmoved = Some(self.data.join(OLD_RECORDS)).filter(|path| path.exists());
        let paths = self.data.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| length_in_the_name(path).is_some()).chain(unmoved).collect()
    }

    fn move_records_from(&mut self, old: &Path) -> io::Result<()> {
        let path = self.records_path();
        let records = disk::read(&path)?.unwrap_or_default();
        let length_before = length_in_the_name(old).unwrap_or(records.len());
        let moving = self.data.join(format!("{MOVING_RECORDS}{length_before}"));
        fs::rename(old, &moving)?;
        let mut missing: Vec<String> = lines_of(&disk::read(&moving)?.unwrap_or_default());
        for copied in lines_of(records.get(length_before..).unwrap_or_default()) {
            if let Some(index) = missing.iter().position(|line| *line == copied) {
                missing.remove(index);
            }
        }
        if !missing.is_empty() {
            self.disk.append_line(&path, &missing.join("\n"))?;
        }
        disk::remove(&moving)
    }

    fn migration_lock(&self) -> io::Result<File> {
        let file = File::options().create(true).truncate(false).write(true).open(self.data.join(LOCK))?;
        file.lock().map(|()| file)
    }

    fn report_a_failed_move(&mut self, old: &Path, result: io::Result<()>) {
        if let Err(error) = result {
            self.report_once(&format!("{} cannot be moved to its new place: {error}.", old.display()));
        }
    }
}

fn length_in_the_name(path: &Path) -> Option<usize> {
    path.file_name()?.to_str()?.strip_prefix(MOVING_RECORDS)?.parse().ok()
}

fn lines_of(content: &[u8]) -> Vec<String> {
    String::from_utf8_lossy(content).lines().filter(|line| !line.is_empty()).map(String::from).collect()
}
