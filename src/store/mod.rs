//! What is kept between runs: games, records, settings and the editor's drafts.
//!
//! Each change is first held in memory, and [`Store::flush`] writes all that is held. So whatever cannot be written is
//! still offered, is tried again, and can be printed at the end.

mod contents;
pub mod disk;
mod drafts;
mod games;
mod json_lines;
mod migration;
mod practice;
mod records;
mod save;
mod save_lock;
mod settings;
#[cfg(test)]
mod tests;
mod view;
mod win_stats;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::format::Format;
use crate::prose::printable;
pub use contents::{Attempt, Draft, DraftChange, GameId, Opened, Record, Score, Unfinished};
use disk::Disk;
pub use records::today;
pub use save::SavedGame;
pub use settings::{Settings, ThemeName};
pub use view::BoardView;
pub use win_stats::{WinStats, longest_streak, streak};

pub struct Store {
    pub disk: Disk,
    data: PathBuf,
    config: PathBuf,
    /// The games that are in play, or that were and are not yet on the disk.
    open_games: Vec<contents::OpenGame>,
    ids_issued: u64,
    held_drafts: Vec<DraftChange>,
    held_records: Vec<Record>,
    held_attempts: Vec<Attempt>,
    held_settings: toml_edit::DocumentMut,
    /// What the player should be told about files that could not be used, and all that they have been told.
    problems: Vec<String>,
    told: HashSet<String>,
}

impl Store {
    /// The platform's usual folders, or `$SUDCELL_HOME`. Nothing is created until there is something to keep.
    pub fn locate() -> Self {
        if let Some(home) = std::env::var_os("SUDCELL_HOME").filter(|home| !home.is_empty()) {
            return Self::at(Path::new(&home));
        }
        match etcetera::choose_base_strategy() {
            Ok(base) => {
                Self { config: base.config_dir().join("sudcell"), ..Self::at(&base.data_dir().join("sudcell")) }
            }
            Err(_) => Self::at(Path::new(".sudcell")),
        }
    }

    pub fn at(home: &Path) -> Self {
        Self {
            disk: Disk::default(),
            data: home.into(),
            config: home.into(),
            open_games: Vec::new(),
            ids_issued: 0,
            held_drafts: Vec::new(),
            held_records: Vec::new(),
            held_attempts: Vec::new(),
            held_settings: toml_edit::DocumentMut::new(),
            problems: Vec::new(),
            told: HashSet::new(),
        }
    }

    /// Writes all that is held. The error is the first failure, as `the game: no space left`.
    pub fn flush(&mut self) -> Result<(), String> {
        let results = [
            ("game", self.flush_games()),
            ("draft", self.flush_drafts()),
            ("record", self.flush_records()),
            ("practice", self.flush_attempts()),
            ("settings", self.flush_settings()),
        ];
        for (what, result) in results {
            result.map_err(|error| printable(&format!("the {what}: {error}")))?;
        }
        Ok(())
    }

    /// All that is held, in words from which a person could put it back.
    pub fn unsaved(&self) -> Vec<String> {
        let games = self.open_games.iter().filter_map(|open| open.held.as_ref()).map(SavedGame::describe);
        let drafts = self.held_drafts.iter().filter_map(|change| Some(change.puzzle.as_ref()?.stated()));
        let drafts = drafts.map(|board| format!("a draft\n  puzzle {}", Format::Line.copy(board)));
        let records = self.held_records.iter().map(|record| format!("a win\n  record {}", record.to_line()));
        let settings =
            self.held_settings.iter().map(|(key, value)| format!("a setting\n  {key} = {}", value.to_string().trim()));
        let attempt = |Attempt { technique, right }: &Attempt| format!("practice\n  {technique}, right: {right}");
        let attempts = self.held_attempts.iter().map(attempt);
        games.chain(drafts).chain(records).chain(attempts).chain(settings).collect()
    }

    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    fn report(&mut self, problem: &str) {
        let problem = printable(problem);
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// For what does no harm, and would otherwise be said again and again.
    fn report_once(&mut self, problem: &str) {
        if self.told.insert(problem.into()) {
            self.report(problem);
        }
    }

    /// The `.json` files of a folder. One that cannot be read is reported, lest it pass for empty.
    fn list(&mut self, folder: &Path) -> Vec<PathBuf> {
        disk::list(folder).unwrap_or_else(|error| {
            self.report(&format!("The folder {} cannot be read: {error}.", folder.display()));
            Vec::new()
        })
    }

    fn read(&mut self, path: &Path) -> Option<Vec<u8>> {
        disk::read(path).unwrap_or_else(|error| {
            self.report(&format!("{} cannot be read: {error}.", path.display()));
            None
        })
    }

    fn set_aside(&mut self, path: &Path, what: &str, cause: &str) {
        let aside = disk::aside(path);
        let kept = if std::fs::rename(path, &aside).is_ok() { &aside } else { path };
        self.report(&format!("{what} is damaged ({cause}). It is kept as {}.", kept.display()));
    }
}
