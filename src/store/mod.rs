//! What is kept between runs: games, records, settings and the editor's drafts.

mod drafts;
mod games;
mod records;
mod save;
mod settings;
mod standing;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::prose::printable;
pub use drafts::Draft;
pub use games::{Opened, Unfinished};
pub use records::Record;
pub use save::SavedGame;
pub use settings::{Settings, ThemeName};
pub use standing::{Standing, streak};

pub struct Store {
    data: PathBuf,
    config: PathBuf,
    /// The file of the game in play, once it has one.
    slot: Option<games::Slot>,
    /// The latest state of each game whose save failed. Every later save tries them again.
    unsaved: Vec<SavedGame>,
    /// What the player should be told about files that could not be used.
    problems: Vec<String>,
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
        Self { data: home.into(), config: home.into(), slot: None, unsaved: Vec::new(), problems: Vec::new() }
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
}

/// After a crash at any moment, the file has either all its old content or all its new.
fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Moves a file that cannot be used to a name of its own, where nothing will overwrite it.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let numbered = |number: u32| PathBuf::from(format!("{}.damaged-{number}", path.display()));
    let aside = (1..).map(numbered).find(|aside| !aside.exists()).unwrap_or_default();
    fs::rename(path, &aside).map(|()| aside)
}
