//! What the picker offers that depends on the disk, the date or chance.

use crate::daily::Day;
use crate::store::{Attempt, Draft, Record, Store, Unfinished};
use crate::tui::runtime::{fresh_seed, today};

pub struct Library {
    pub is_fetched: bool,
    pub unfinished: Vec<Unfinished>,
    pub records: Vec<Record>,
    pub attempts: Vec<Attempt>,
    pub drafts: Vec<Draft>,
    pub today: Day,
    /// A seed that no earlier visit had.
    pub seed: u64,
}

impl Library {
    /// All but what is on the disk.
    pub fn new() -> Self {
        Self {
            is_fetched: false,
            unfinished: Vec::new(),
            records: Vec::new(),
            attempts: Vec::new(),
            drafts: Vec::new(),
            today: today(),
            seed: fresh_seed(),
        }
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
