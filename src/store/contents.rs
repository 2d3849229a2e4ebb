//! What the store keeps: games, drafts, wins and attempts at practice.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::SavedGame;
use super::save_lock::SaveLock;
use crate::daily::Day;
use crate::difficulty::Difficulty;
use crate::logic::{Level, Technique};
use crate::puzzle::Puzzle;

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Draft {
    pub id: u64,
    pub puzzle: Puzzle,
}

#[derive(Clone, Debug)]
pub struct DraftChange {
    pub id: u64,
    /// `None` throws the draft away.
    pub puzzle: Option<Puzzle>,
    /// The draft that this one goes on from, as it was then.
    pub origin: Option<Draft>,
}

/// Names a game from when it is opened until it is closed.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct GameId(pub(super) u64);

/// A game to play.
#[derive(Clone, Debug)]
pub struct Opened {
    pub id: GameId,
    pub saved: SavedGame,
    /// Whether it has a file of its own, or should get one, even if no move is made.
    pub is_worth_saving: bool,
}

#[derive(Clone, Debug)]
pub struct Unfinished {
    pub saved: SavedGame,
    /// When its file was written. A game that is only in memory is being played now.
    pub last_played: Option<Day>,
    pub(super) location: SaveLocation,
}

#[derive(Clone, Debug)]
pub(super) enum SaveLocation {
    File(PathBuf),
    Memory(GameId),
}

pub(super) struct OpenGame {
    pub id: GameId,
    /// Its file, once it has one.
    pub lock: Option<SaveLock>,
    /// Its latest state, until that is on the disk.
    pub held: Option<SavedGame>,
    pub is_closed: bool,
}

impl OpenGame {
    pub fn is_kept_in(&self, path: &Path) -> bool {
        self.lock.as_ref().is_some_and(|lock| lock.path == path)
    }
}

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub technique: String,
    /// At the first try, and without being shown.
    pub right: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    right: usize,
    tried: usize,
}

impl Score {
    pub fn of(attempts: &[Attempt], technique: Technique) -> Self {
        let own = attempts.iter().filter(|attempt| attempt.technique == technique.name());
        Self { right: own.clone().filter(|attempt| attempt.right).count(), tried: own.count() }
    }

    /// For a list. Empty before the first attempt.
    pub fn in_short(self) -> String {
        if self.tried == 0 { String::new() } else { format!("{} of {} right", self.right, self.tried) }
    }

    /// Empty before the first attempt.
    pub fn phrase(self) -> String {
        if self.tried == 0 { String::new() } else { self.in_short() + " on the first try" }
    }
}

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Record {
    pub size: usize,
    /// What sort of variant it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// A puzzle whose rules are partly known has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "write_level", deserialize_with = "read_level")]
    pub level: Option<Level>,
    /// For a hard puzzle, whether it was in the upper half of that level. Early records do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expert: Option<bool>,
    /// The puzzle's title, and the day of the win. Early records have neither.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub won_on: Option<Day>,
    pub seconds: u64,
    /// How much help of any kind was used.
    pub hints: u32,
    /// The day whose puzzle it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// Whether the game was restarted, so that its time says little.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replay: bool,
}

fn write_level<S: Serializer>(level: &Option<Level>, serializer: S) -> Result<S::Ok, S::Error> {
    level.map(Level::name).serialize(serializer)
}

fn read_level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Level>, D::Error> {
    String::deserialize(deserializer)?.parse().map(Some).map_err(serde::de::Error::custom)
}

impl Record {
    /// A win with no help, of which nothing more is known.
    pub fn new(size: usize, difficulty: Option<Difficulty>, seconds: u64) -> Self {
        let level = difficulty.map(Difficulty::level);
        let expert = (level == Some(Level::Hard)).then_some(difficulty == Some(Difficulty::ExpertHard));
        Self {
            size,
            kind: None,
            level,
            expert,
            title: None,
            won_on: None,
            seconds,
            hints: 0,
            daily: None,
            replay: false,
        }
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        Some(Difficulty::at(self.level?, self.expert == Some(true)))
    }

    pub fn knows_its_difficulty(&self) -> bool {
        self.level != Some(Level::Hard) || self.expert.is_some()
    }

    pub(super) fn to_line(&self) -> String {
        serde_json::to_string(self).expect("plain data always serialises")
    }
}
