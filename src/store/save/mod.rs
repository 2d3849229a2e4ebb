//! The file format of a saved game. Every version that was ever released must keep opening.

mod saved_game;
mod version1;
mod version2;

pub use saved_game::SavedGame;

use serde::Deserialize;

use version1::Version1;
use version2::{LAST_WITH_THE_OLDER_READER, VERSION, Version2};

/// The fields that stand first in a save, so that it can be passed over without being read whole.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Head {
    version: u32,
    pub won: bool,
    older_reader: bool,
}

impl Head {
    /// So many bytes hold it.
    pub const LENGTH: u64 = 80;

    pub fn of(start: &[u8]) -> Self {
        let start = String::from_utf8_lossy(start);
        let fields = start.split_once(r#","title""#).map(|(fields, _)| format!("{fields}}}"));
        fields.and_then(|fields| serde_json::from_str(&fields).ok()).unwrap_or_default()
    }

    pub fn may_be_of_the_older_reader(&self) -> bool {
        self.older_reader || self.version == LAST_WITH_THE_OLDER_READER
    }
}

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
            2..=VERSION => serde_json::from_slice::<Version2>(content)?.restore(),
            newer => return Err(LoadError::Newer(newer)),
        };
        restored.ok_or_else(|| LoadError::Damaged("its moves do not fit its puzzle".into()))
    }
}
