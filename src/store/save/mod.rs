//! The file format of a saved game. Every version that was ever released must keep opening.

mod saved_game;
mod version1;
mod version2;

pub use saved_game::SavedGame;

use serde::Deserialize;

use version1::Version1;
use version2::Version2;

/// How the file of a won game starts in each version, so that it can be passed over without being read.
pub const WON_PREFIXES: [&str; 5] = [
    r#"{"version":1,"won":true"#,
    r#"{"version":2,"won":true"#,
    r#"{"version":3,"won":true"#,
    r#"{"version":4,"won":true"#,
    r#"{"version":5,"won":true"#,
];

/// How a file starts in the last version whose reader may have read a drawing otherwise.
pub const OLDER_READERS_PREFIX: &str = r#"{"version":4"#;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{0}")]
    Damaged(String),
    #[error("it is from a newer sudcell (save version {0})")]
    Newer(u32),
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl SavedGame {
    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(&Version2::of(self)).expect("plain data always serialises")
    }

    /// Checks everything by replaying it.
    pub fn decode(content: &[u8]) -> Result<Self, LoadError> {
        #[derive(Deserialize)]
        struct VersionTag {
            version: u32,
        }
        let restored = match serde_json::from_slice::<VersionTag>(content)?.version {
            0 => return Err(LoadError::Damaged("there is no save version 0".into())),
            1 => serde_json::from_slice::<Version1>(content)?.restore(),
            2..=5 => serde_json::from_slice::<Version2>(content)?.restore(),
            newer => return Err(LoadError::Newer(newer)),
        };
        restored.ok_or_else(|| LoadError::Damaged("its moves do not fit its puzzle".into()))
    }
}
