//! The player's own files, by the paths that they type. Screens call this only from their jobs.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cancel::Cancel;
use crate::input::{Collection, Input};
use crate::order::OrderBy;
use crate::prose::printable;
use crate::store::disk;

/// A preview reads no more than this, so that arrowing past large files costs next to nothing.
const PREVIEW_BYTES: u64 = 128 << 10;

pub struct Folder {
    pub path: PathBuf,
    /// Folders first.
    pub entries: Vec<FolderEntry>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct FolderEntry {
    pub is_file: bool,
    pub name: String,
}

/// What a preview has seen of a file.
pub enum FilePreview {
    Whole(Collection),
    /// The puzzles at its start, if there are any.
    Start(Option<Collection>),
}

pub fn preview(path: &Path, cancel: &Cancel) -> Result<FilePreview> {
    let is_large = std::fs::metadata(with_home(path)).is_ok_and(|file| file.is_file() && file.len() > PREVIEW_BYTES);
    if is_large {
        Ok(FilePreview::Start(read_up_to(PREVIEW_BYTES, path, cancel).ok()))
    } else {
        read(path, cancel).map(FilePreview::Whole)
    }
}

pub fn read(path: &Path, cancel: &Cancel) -> Result<Collection> {
    read_up_to(u64::MAX, path, cancel)
}

fn read_up_to(limit: u64, path: &Path, cancel: &Cancel) -> Result<Collection> {
    let path = with_home(path);
    if !path.is_dir() {
        disk::refuse_special(&path)?;
    }
    let cancel = cancel.clone();
    Collection::read(Input::file_through(&path, |file| Cancellable { file, cancel }.take(limit))?)
}

struct Cancellable {
    file: File,
    cancel: Cancel,
}

impl Read for Cancellable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.cancel.check().map_err(io::Error::other)?;
        self.file.read(buffer)
    }
}

pub fn list(path: &Path) -> Result<Folder, String> {
    let path = with_home(path);
    let path = dunce::canonicalize(&path).unwrap_or(path);
    let listing = path.read_dir().map_err(|error| printable(&format!("{}: {error}", path.display())))?;
    let entry = |entry: std::fs::DirEntry| {
        Some(FolderEntry { is_file: !entry.path().is_dir(), name: entry.file_name().into_string().ok()? })
    };
    let parent = path.parent().map(|_| FolderEntry { is_file: false, name: "..".into() });
    let mut entries: Vec<FolderEntry> = listing.flatten().filter_map(entry).chain(parent).collect();
    entries.order();
    Ok(Folder { path, entries })
}

/// No shell stands between a prompt and the disk to expand `~`.
pub fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
