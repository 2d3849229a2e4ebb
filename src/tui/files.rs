//! The player's own files, by the paths that they type. Screens call this only from their jobs.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::input::{Collection, Input};
use crate::prose::printable;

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

pub fn write(path: &Path, text: &str, may_overwrite: bool) -> io::Result<()> {
    let path = with_home(path);
    refuse_special(&path)?;
    let mut file = if may_overwrite { File::create(path)? } else { File::create_new(path)? };
    file.write_all(text.as_bytes())
}

pub fn read(path: &Path) -> anyhow::Result<Collection> {
    let path = with_home(path);
    refuse_special(&path)?;
    Collection::read(Input::file(&path)?)
}

pub fn list(path: &Path) -> Result<Folder, String> {
    let path = with_home(path);
    let path = path.canonicalize().unwrap_or(path);
    let listing = path.read_dir().map_err(|error| printable(&format!("{}: {error}", path.display())))?;
    let entry = |entry: std::fs::DirEntry| {
        Some(FolderEntry { is_file: !entry.path().is_dir(), name: entry.file_name().into_string().ok()? })
    };
    let parent = path.parent().map(|_| FolderEntry { is_file: false, name: "..".into() });
    let mut entries: Vec<FolderEntry> = listing.flatten().filter_map(entry).chain(parent).collect();
    entries.sort();
    Ok(Folder { path, entries })
}

/// No shell stands between a prompt and the disk to expand `~`.
fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// A pipe or a device could block for ever.
fn refuse_special(path: &Path) -> io::Result<()> {
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    if is_special { Err(io::Error::other("this is not a regular file")) } else { Ok(()) }
}
