//! Puzzles that are still being typed in, a file each.
//!
//! Whoever goes on with a draft writes a file of their own, and removes the old one only if nobody has changed it. So
//! two copies never overwrite each other, and need no lock.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::contents::{Draft, DraftChange};
use super::{Store, disk};
use crate::board::Sudoku;
use crate::format::{self, ReadError, decode};
use crate::grid::Symbols;
use crate::puzzle::{Metadata, Puzzle};

fn parse(id: u64, content: &[u8]) -> Result<Draft, ReadError> {
    let text = decode::document(content);
    let board: Sudoku = text.parse()?;
    let metadata = serde_json::from_str::<Metadata>(&text).unwrap_or_default().tidied(board.shape());
    Ok(Draft { id, puzzle: Puzzle::new(board, Symbols::Standard, metadata) })
}

impl Store {
    /// Variants have one of their own, where a release that would drop their rules does not look.
    fn drafts_folder(&self, is_for_variants: bool) -> PathBuf {
        self.data.join(if is_for_variants { "variant-drafts" } else { "drafts" })
    }

    fn draft_path(&self, id: u64, is_a_variant: bool) -> PathBuf {
        self.drafts_folder(is_a_variant).join(format!("{id}.json"))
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
        let mut files = [false, true].map(|is_for_variants| self.list(&self.drafts_folder(is_for_variants))).concat();
        files.sort();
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
        let is_a_variant = puzzle.as_ref().is_some_and(|puzzle| puzzle.stated().variant().is_some());
        let path = self.draft_path(id, is_a_variant);
        match puzzle {
            Some(puzzle) => {
                fs::create_dir_all(self.drafts_folder(is_a_variant))?;
                self.disk.replace(&path, (format::json(&puzzle) + "\n").as_bytes())?;
            }
            None => disk::remove(&path)?,
        }
        // The draft may have gained or lost its rules since it was last written.
        disk::remove(&self.draft_path(id, !is_a_variant))?;
        let Some(origin) = origin else { return Ok(()) };
        let path = self.draft_path(origin.id, origin.puzzle.stated().variant().is_some());
        let is_unchanged = disk::read(&path)?.is_some_and(|content| parse(origin.id, &content) == Ok(origin));
        if is_unchanged { disk::remove(&path) } else { Ok(()) }
    }
}
