//! What the picker, the calendar and the records show that depends on the disk, the date or chance.

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::daily::Day;
use crate::difficulty::Difficulty;
use crate::store::{Attempt, Draft, Record, SavedGame, Store, Unfinished, today};

#[derive(Clone)]
pub struct StoredData {
    pub is_fetched: bool,
    pub unfinished: Vec<Unfinished>,
    /// The level of each of those, once it is worked out. A puzzle without one solution has none.
    pub levels: Vec<Option<Difficulty>>,
    pub records: Vec<Record>,
    pub attempts: Vec<Attempt>,
    pub drafts: Vec<Draft>,
    pub today: Day,
    /// A seed that no earlier visit had.
    pub seed: u64,
}

impl StoredData {
    /// All but what is on the disk, and the seed, which the picker draws when it opens.
    pub fn new() -> Self {
        Self {
            is_fetched: false,
            unfinished: Vec::new(),
            levels: Vec::new(),
            records: Vec::new(),
            attempts: Vec::new(),
            drafts: Vec::new(),
            today: today(),
            seed: 0,
        }
    }

    /// The work of finding [`Self::levels`].
    pub fn rate_unfinished(&self) -> impl FnOnce(&Cancel) -> Result<Vec<Option<Difficulty>>, Cancelled> + use<> {
        let puzzles: Vec<Option<Sudoku>> =
            self.unfinished.iter().map(|game| game.saved.game.puzzle().whole().cloned()).collect();
        move |cancel| {
            puzzles
                .iter()
                .map(|puzzle| puzzle.as_ref().map_or(Ok(None), |board| Difficulty::of_puzzle(board, cancel)))
                .collect()
        }
    }

    /// Each unfinished game whose level is known.
    pub fn rated_games(&self) -> impl Iterator<Item = (&SavedGame, Difficulty)> {
        self.unfinished.iter().zip(&self.levels).filter_map(|(game, &level)| Some((&game.saved, level?)))
    }

    pub fn daily_win(&self, day: Day, difficulty: Difficulty) -> Option<&Record> {
        self.records.iter().find(|record| record.daily == Some(day) && record.difficulty() == Some(difficulty))
    }

    pub fn is_daily_begun(&self, day: Day) -> bool {
        self.unfinished.iter().any(|game| game.saved.daily == Some(day))
    }

    pub fn fetch(store: &mut Store) -> Self {
        Self {
            is_fetched: true,
            unfinished: store.unfinished(),
            records: store.records(),
            attempts: store.attempts(),
            drafts: store.drafts(),
            ..Self::new()
        }
    }
}
