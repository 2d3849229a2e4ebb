//! Saved games, a file each, named after the puzzle.
//!
//! A running copy holds a lock on its game's file. Another copy that opens the same puzzle starts from that file's
//! content and saves to a new one, so neither ever overwrites the other.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::contents::{GameId, OpenGame, Opened, SaveLocation, Unfinished};
use super::save::{Head, LoadError};
use super::save_lock::SaveLock;
use super::{SavedGame, Store, disk};
use crate::daily::Day;
use crate::format::Format;
use crate::order::OrderBy;

/// FNV-1a, because the standard library's hash may change between releases.
fn file_stem(saved: &SavedGame) -> String {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    // Many a drawing has no givens at all.
    let puzzle = saved.game.puzzle();
    let drawings = serde_json::to_string(&puzzle.metadata().drawings).ok().filter(|_| puzzle.metadata().is_a_drawing);
    let hash = (Format::Line.copy(puzzle.stated()) + &drawings.unwrap_or_default()).bytes().fold(OFFSET_BASIS, mix);
    format!("{hash:016x}")
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

fn head_of(path: &Path) -> Head {
    let mut start = Vec::new();
    // A file that cannot be read has no head, and is reported when it is loaded.
    let _ = disk::refuse_special(path).and_then(|()| File::open(path)?.take(Head::LENGTH).read_to_end(&mut start));
    Head::of(&start)
}

fn is_won(path: &Path) -> bool {
    head_of(path).won
}

impl Store {
    fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The save files whose names start with `stem`, newest first.
    fn files(&mut self, stem: &str) -> Vec<PathBuf> {
        let mut files = self.list(&self.games_folder());
        files.retain(|path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(stem)));
        files.order_by(|path| Reverse((modified(path), path.clone())));
        files
    }

    fn load(&mut self, path: &Path) -> Option<SavedGame> {
        match SavedGame::decode(&self.read(path)?) {
            Ok(saved) => return Some(saved),
            Err(LoadError::Damaged(cause)) => self.set_aside(path, "A saved game", &cause),
            Err(newer) => {
                self.report(&format!("A saved game cannot be opened: {newer}. It is kept as {}.", path.display()))
            }
        }
        None
    }

    fn issue(&mut self, saved: SavedGame, lock: Option<SaveLock>) -> Opened {
        self.ids_issued += 1;
        let id = GameId(self.ids_issued);
        let is_worth_saving = lock.is_some();
        self.open_games.push(OpenGame { id, lock, held: None, is_closed: false });
        Opened { id, saved, is_worth_saving }
    }

    /// A game that is open already. What is held of it is newer than its file.
    fn reopen(&mut self, is_wanted: impl Fn(&OpenGame) -> bool) -> Option<Opened> {
        let index = self.open_games.iter().rposition(is_wanted)?;
        let open = &self.open_games[index];
        let id = open.id;
        let saved = match &open.held {
            Some(held) => held.clone(),
            None => {
                let path = open.lock.as_ref()?.path.clone();
                self.load(&path)?
            }
        };
        self.open_games[index].is_closed = false;
        Some(Opened { id, saved, is_worth_saving: true })
    }

    fn is_open_here(&self, path: &Path) -> bool {
        self.open_games.iter().any(|open| open.is_kept_in(path))
    }

    fn resume_file(&mut self, path: &Path) -> Option<Opened> {
        if self.is_open_here(path) {
            return self.reopen(|open| open.is_kept_in(path));
        }
        // The lock comes first, so that what is read cannot be outdated by a copy that is just quitting.
        let mut lock = SaveLock::claim(path);
        let mut saved = self.load(path)?;
        match &mut lock {
            None => self.report("This game is open in another sudcell too. What you play here is saved beside it."),
            Some(lock) => {
                saved.elapsed = lock.recover_time(saved.elapsed);
                if let Some(error) = lock.lock_error() {
                    self.report(&format!(
                        "This game cannot be locked: {error}. Do not play it in two windows at once."
                    ));
                }
            }
        }
        Some(self.issue(saved, lock))
    }

    pub fn resume(&mut self, Unfinished { saved, location, .. }: Unfinished) -> Option<Opened> {
        match location {
            SaveLocation::File(path) if !path.exists() => Some(self.open(saved)),
            SaveLocation::File(path) => self.resume_file(&path),
            // It may have reached the disk since it was listed.
            SaveLocation::Memory(id) => self.reopen(|open| open.id == id).or_else(|| Some(self.open(saved))),
        }
    }

    /// Opens `fresh`, unless its puzzle was begun before.
    pub fn open(&mut self, fresh: SavedGame) -> Opened {
        let puzzle = fresh.game.puzzle();
        if let Some(held) = self.reopen(|open| open.held.as_ref().is_some_and(|saved| saved.is_of(puzzle))) {
            return held;
        }
        let mut files = self.files(&file_stem(&fresh));
        // The name of a drawing's file depends on how the drawing was read.
        if puzzle.metadata().is_a_drawing {
            let mut older = self.files("");
            older.retain(|path| !files.contains(path) && head_of(path).may_be_of_the_older_reader());
            files.extend(older);
        }
        // To resume a file is to lock it, so it is looked at first: it may be another puzzle with the same grid.
        files.retain(|path| self.load(path).is_some_and(|saved| saved.is_of(puzzle)));
        // A game that is open here comes before one that another copy saved later.
        files.order_by(|path| (is_won(path), !self.is_open_here(path)));
        if files.iter().filter(|path| !is_won(path)).count() > 1 {
            self.report("This puzzle has several unfinished games. This is the latest; press o for the others.");
        }
        if let Some(begun) = files.iter().find_map(|path| self.resume_file(path)) {
            return begun;
        }
        self.issue(fresh, None)
    }

    pub fn resume_latest(&mut self) -> Option<Opened> {
        self.files("").iter().filter(|path| !is_won(path)).find_map(|path| self.resume_file(path))
    }

    /// Newest first, and so those that are only in memory before the others.
    pub fn unfinished(&mut self) -> Vec<Unfinished> {
        let mut files = self.files("");
        let mut games = Vec::new();
        for open in self.open_games.iter().rev() {
            let Some(saved) = &open.held else { continue };
            files.retain(|path| !open.is_kept_in(path));
            if !saved.game.is_won() {
                games.push(Unfinished {
                    saved: saved.clone(),
                    last_played: None,
                    location: SaveLocation::Memory(open.id),
                });
            }
        }
        for path in files.into_iter().filter(|path| !is_won(path)) {
            let last_played = modified(&path).map(Day::of);
            games.extend(self.load(&path).map(|saved| Unfinished {
                saved,
                last_played,
                location: SaveLocation::File(path),
            }));
        }
        games
    }

    fn open_game(&mut self, id: GameId) -> Option<&mut OpenGame> {
        self.open_games.iter_mut().find(|open| open.id == id)
    }

    pub fn hold_game(&mut self, id: GameId, saved: SavedGame) {
        self.open_game(id).expect("a game is not saved after it is closed").held = Some(saved);
    }

    pub fn is_on_the_disk(&self, id: GameId) -> bool {
        self.open_games.iter().all(|open| open.id != id || open.held.is_none())
    }

    pub fn note_time(&mut self, id: GameId, time: Duration) {
        if let Some(OpenGame { lock: Some(lock), held: None, .. }) = self.open_game(id) {
            lock.note_time(time);
        }
    }

    /// Lets go of the game's file, once all of it is written.
    pub fn close(&mut self, id: GameId) {
        if let Some(open) = self.open_game(id) {
            open.is_closed = true;
        }
    }

    pub(super) fn flush_games(&mut self) -> io::Result<()> {
        let folder = self.games_folder();
        let mut result = Ok(());
        for open in &mut self.open_games {
            // One that fails does not keep the others from being written.
            result = result.and(write(open, &folder, &mut self.disk));
        }
        self.open_games.retain(|open| !open.is_closed || open.held.is_some());
        result
    }
}

fn write(open: &mut OpenGame, folder: &Path, disk: &mut disk::Disk) -> io::Result<()> {
    let Some(saved) = &open.held else { return Ok(()) };
    fs::create_dir_all(folder)?;
    let lock = open.lock.get_or_insert_with(|| free_lock(folder, saved));
    disk.replace(&lock.path, &saved.encode())?;
    lock.note_save(saved.elapsed);
    open.held = None;
    Ok(())
}

fn free_lock(folder: &Path, saved: &SavedGame) -> SaveLock {
    let stem = file_stem(saved);
    let claim = |number: u64| {
        let path = folder.join(format!("{stem}-{number}.json"));
        SaveLock::claim(&path).filter(|_| !path.exists())
    };
    (1..).find_map(claim).expect("a folder cannot hold every number")
}
