//! Puzzles that are still being typed in, a file each.
//!
//! Whoever goes on with a draft writes a file of their own, and removes the old one only if nobody has changed it. So
//! two copies never overwrite each other, and need no lock.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::contents::{Draft, DraftChange};
use super::{Store, disk};
use crate::format::{self, Entry, FileKind, ReadError};
use crate::grid::Symbols;
use crate::order::OrderBy;
use crate::puzzle::Puzzle;

fn parse(id: u64, content: &[u8]) -> Result<Draft, ReadError> {
    let first = format::read_as(content, Some(FileKind::Json)).into_iter().find(|entry| !entry.is_warning());
    match first.expect("a file has a puzzle or an error") {
        Entry::Puzzle(puzzle, _) => {
            Ok(Draft { id, puzzle: Puzzle::new(puzzle.stated().clone(), Symbols::Standard, puzzle.metadata().clone()) })
        }
        Entry::Invalid(error) | Entry::Warning(error) => Err(error),
    }
}

impl Store {
    pub(super) fn drafts_folder(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub(super) fn draft_path(&self, id: u64) -> PathBuf {
        self.drafts_folder().join(format!("{id}.json"))
    }

    fn load_draft(&mut self, path: &Path) -> Option<Draft> {
        let Some(id) = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok()) else {
            self.report_once(&format!("{} is not named as a draft is. Open it as a file.", path.display()));
            return None;
        };
        match parse(id, &self.read(path)?) {
            Ok(draft) => Some(draft),
            Err(error) => {
                self.set_aside(path, "A draft", error.cause());
                None
            }
        }
    }

    /// As they will be once all that is held is written.
    pub fn drafts(&mut self) -> Vec<Draft> {
        let mut files = self.move_old_drafts();
        files.extend(self.list(&self.drafts_folder()));
        files.order();
        let mut drafts: Vec<_> = files.iter().filter_map(|path| self.load_draft(path)).collect();
        for change in &self.held_drafts {
            drafts.retain(|draft| draft.id != change.id && Some(draft) != change.origin.as_ref());
            drafts.extend(change.puzzle.clone().map(|puzzle| Draft { id: change.id, puzzle }));
        }
        drafts
    }

    pub fn hold_draft(&mut self, change: DraftChange) {
        self.held_drafts.retain(|earlier| earlier.id != change.id);
        self.held_drafts.push(change);
    }

    /// In order, since a later change may go on from an earlier one.
    pub(super) fn flush_drafts(&mut self) -> io::Result<()> {
        while let Some(change) = self.held_drafts.first().cloned() {
            self.write_draft(change)?;
            self.held_drafts.remove(0);
        }
        Ok(())
    }

    fn write_draft(&mut self, DraftChange { id, puzzle, origin }: DraftChange) -> io::Result<()> {
        let path = self.draft_path(id);
        match puzzle {
            Some(puzzle) => {
                fs::create_dir_all(self.drafts_folder())?;
                self.disk.replace(&path, (format::json(&puzzle) + "\n").as_bytes())?;
            }
            None => disk::remove(&path)?,
        }
        let Some(origin) = origin else { return Ok(()) };
        let path = self.draft_path(origin.id);
        let is_unchanged = disk::read(&path)?.is_some_and(|content| parse(origin.id, &content) == Ok(origin));
        if is_unchanged { disk::remove(&path) } else { Ok(()) }
    }
}
