//! Puzzles that are still being typed in, a file each.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::{Store, write_atomically};
use crate::board::Sudoku;
use crate::format::Format;

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Draft {
    pub id: u64,
    pub board: Sudoku,
}

impl Store {
    fn draft_path(&self, id: u64) -> PathBuf {
        self.data.join("drafts").join(format!("{id}.json"))
    }

    pub fn drafts(&self) -> Vec<Draft> {
        let draft = |path: PathBuf| {
            Some(Draft {
                id: path.file_stem()?.to_str()?.parse().ok()?,
                board: fs::read_to_string(&path).ok()?.parse().ok()?,
            })
        };
        fs::read_dir(self.data.join("drafts"))
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| draft(entry.path()))
            .collect()
    }

    pub fn save_draft(&self, draft: &Draft) -> io::Result<()> {
        write_atomically(&self.draft_path(draft.id), Format::Json.write(&draft.board).as_bytes())
    }

    pub fn remove_draft(&self, id: u64) -> io::Result<()> {
        match fs::remove_file(self.draft_path(id)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}
