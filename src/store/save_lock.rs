//! A running copy's claim on the file of a game.
//!
//! The lock is on a file of its own, since saving replaces the game's. That file also holds the clock's time since the
//! last save: a few bytes a second, which outlast a kill without the cost of a save.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct SaveLock {
    pub path: PathBuf,
    /// Or why there is none. Saving unguarded is better than not saving, or saving somewhere else.
    lock: io::Result<File>,
    /// The time in the game's file, to which the time in the lock's belongs.
    saved_time: Duration,
}

impl SaveLock {
    /// `None` when another copy has it.
    pub fn claim(path: &Path) -> Option<Self> {
        let lock = match open_lock_file(path) {
            Ok(file) => match file.try_lock() {
                Ok(()) => Ok(file),
                Err(TryLockError::WouldBlock) => return None,
                Err(TryLockError::Error(error)) => Err(error),
            },
            Err(error) => Err(error),
        };
        Some(Self { path: path.into(), lock, saved_time: Duration::ZERO })
    }

    pub fn lock_error(&self) -> Option<&io::Error> {
        self.lock.as_ref().err()
    }

    /// The latest time that was noted after the save that has `saved_time`.
    pub fn recover_time(&mut self, saved_time: Duration) -> Duration {
        self.saved_time = saved_time;
        let mut note = String::new();
        if let Ok(file) = &mut self.lock {
            let _ = file.read_to_string(&mut note);
        }
        let millis: Vec<_> = note.split_whitespace().filter_map(|word| word.parse::<u64>().ok()).collect();
        match millis[..] {
            [saved, latest] if u128::from(saved) == saved_time.as_millis() => Duration::from_millis(latest),
            _ => saved_time,
        }
    }

    pub fn note_save(&mut self, time: Duration) {
        self.saved_time = time;
        self.note_time(time);
    }

    /// If this fails, the next save still has the time.
    pub fn note_time(&mut self, time: Duration) {
        // The widths are fixed, so that each note covers all of the one before.
        let note = format!("{:20} {:20}\n", self.saved_time.as_millis(), time.as_millis());
        if let Ok(file) = &mut self.lock {
            let _ = file.rewind().and_then(|()| file.write_all(note.as_bytes()));
        }
    }
}

fn open_lock_file(game: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).read(true).write(true).open(game.with_extension("lock"))
}
