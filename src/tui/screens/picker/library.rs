//! What the picker offers that depends on the disk, the date or chance.

use crate::daily::Day;
use crate::store::{Draft, Record, Store, Unfinished};
use crate::tui::runtime::{fresh_seed, today};

#[derive(Default)]
pub struct Library {
    pub unfinished: Vec<Unfinished>,
    pub records: Vec<Record>,
    pub drafts: Vec<Draft>,
    pub today: Day,
    /// A seed that no earlier visit had.
    pub seed: u64,
}

impl Library {
    pub fn fetch(store: &mut Store) -> Self {
        Self {
            unfinished: store.unfinished(),
            records: store.records(),
            drafts: store.drafts(),
            today: today(),
            seed: fresh_seed(),
        }
    }
}
