//! Saved games, a file each, named after the puzzle.
//!
//! A running copy holds a lock on its game's file. Another copy that opens the same puzzle starts from that file's
//! content and saves to a new one, so neither ever overwrites the other.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::save::{LoadError, WON_PREFIXES};
use super::{SavedGame, Store, set_aside, write_atomically};
use crate::board::Sudoku;

pub struct Slot {
    path: PathBuf,
    _lock: File,
}

/// A game to play.
#[derive(Clone, Debug)]
pub struct Opened {
    pub saved: SavedGame,
    /// Whether it was begun before, and so is worth saving as it is.
    pub is_resumed: bool,
}

#[derive(Clone, Debug)]
pub struct Unfinished {
    pub path: PathBuf,
    pub saved: SavedGame,
}

impl Slot {
    /// `None` when another copy has it. The lock is on a file of its own, since saving replaces the game's.
    fn claim(path: &Path) -> io::Result<Option<Self>> {
        let lock = File::options().create(true).append(true).open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system without locks, saving unguarded is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { path: path.into(), _lock: lock })),
        }
    }
}

/// FNV-1a, because the standard library's hash may change between releases.
fn file_stem(puzzle: &Sudoku) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", puzzle.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

fn is_won(path: &Path) -> bool {
    let mut start = [0; WON_PREFIXES[0].len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && WON_PREFIXES.iter().any(|prefix| start == prefix.as_bytes())
}

impl Store {
    fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The save files whose names start with `stem`, newest first.
    fn files(&self, stem: &str) -> Vec<PathBuf> {
        let is_wanted = |name: &str| name.starts_with(stem) && name.ends_with(".json");
        let entries = fs::read_dir(self.games_folder()).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .filter(|entry| entry.file_name().to_str().is_some_and(is_wanted))
            .map(|entry| (entry.metadata().and_then(|file| file.modified()).ok(), entry.path()))
            .collect();
        files.sort_unstable();
        files.into_iter().rev().map(|(_, path)| path).collect()
    }

    fn load(&mut self, path: &Path) -> Option<SavedGame> {
        let problem = match fs::read(path).map(|content| SavedGame::decode(&content)) {
            Ok(Ok(saved)) => return Some(saved),
            Ok(Err(LoadError::Damaged(cause))) => {
                let kept = set_aside(path).unwrap_or_else(|_| path.into());
                format!("A saved game is damaged ({cause}). It is kept as {}.", kept.display())
            }
            Ok(Err(newer)) => format!("A saved game cannot be opened: {newer}. It is kept as {}.", path.display()),
            Err(error) => format!("The saved game {} cannot be read: {error}.", path.display()),
        };
        self.report(&problem);
        None
    }

    /// Makes the game in this file the one in play.
    pub fn resume(&mut self, path: &Path) -> Option<Opened> {
        // The lock comes first, so that what is read cannot be outdated by a copy that is just quitting.
        let is_own = self.slot.as_ref().is_some_and(|slot| slot.path == path);
        let claim = (!is_own).then(|| Slot::claim(path));
        let saved = self.load(path)?;
        if let Some(claim) = claim {
            if matches!(claim, Ok(None)) {
                self.report("This game is open in another sudcell too. What you play here is saved beside it.");
            }
            self.slot = claim.ok().flatten();
        }
        Some(Opened { saved, is_resumed: self.slot.is_some() })
    }

    /// Makes `fresh` the game in play, unless its puzzle was begun before.
    pub fn open(&mut self, fresh: SavedGame) -> Opened {
        if let Some(saved) = self.unsaved.iter().find(|saved| saved.game.givens() == fresh.game.givens()) {
            return Opened { saved: saved.clone(), is_resumed: true };
        }
        let mut files = self.files(&file_stem(fresh.game.givens()));
        files.sort_by_key(|path| is_won(path));
        if files.iter().filter(|path| !is_won(path)).count() > 1 {
            self.report("This puzzle has several unfinished games. This is the latest; press o for the others.");
        }
        let begun = files
            .iter()
            .find_map(|path| self.resume(path).filter(|opened| opened.saved.game.givens() == fresh.game.givens()));
        begun.unwrap_or_else(|| {
            self.slot = None;
            Opened { saved: fresh, is_resumed: false }
        })
    }

    pub fn resume_latest(&mut self) -> Option<Opened> {
        self.files("").iter().filter(|path| !is_won(path)).find_map(|path| self.resume(path))
    }

    /// Newest first.
    pub fn unfinished(&mut self) -> Vec<Unfinished> {
        let paths = self.files("").into_iter().filter(|path| !is_won(path));
        paths.filter_map(|path| Some(Unfinished { saved: self.load(&path)?, path })).collect()
    }

    /// Saves the game in play, and any other that could not be saved before.
    pub fn save(&mut self, saved: &SavedGame) -> io::Result<()> {
        let folder = self.games_folder();
        self.unsaved.retain(|earlier| {
            earlier.game.givens() != saved.game.givens() && write(earlier, &folder, &mut None).is_err()
        });
        write(saved, &folder, &mut self.slot).inspect_err(|_| self.unsaved.push(saved.clone()))
    }

    /// Tries once more, and returns the games that are still not on disk.
    pub fn unsaved(&mut self) -> &[SavedGame] {
        let folder = self.games_folder();
        self.unsaved.retain(|saved| write(saved, &folder, &mut self.slot).is_err());
        &self.unsaved
    }
}

/// Writes to the slot if it is this puzzle's, and otherwise to a new one.
fn write(saved: &SavedGame, folder: &Path, slot: &mut Option<Slot>) -> io::Result<()> {
    let stem = file_stem(saved.game.givens());
    let is_its_own = |slot: &&Slot| slot.path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&stem));
    for number in 1.. {
        if let Some(slot) = slot.as_ref().filter(is_its_own) {
            return write_atomically(&slot.path, &saved.encode());
        }
        fs::create_dir_all(folder)?;
        let path = folder.join(format!("{stem}-{number}.json"));
        if let Some(free) = Slot::claim(&path)?.filter(|_| !path.exists()) {
            *slot = Some(free);
        }
    }
    Ok(())
}
