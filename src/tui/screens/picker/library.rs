//! What the picker offers that depends on the disk, the date or chance.

use std::time::SystemTime;

use crate::store::{Draft, Record, Store, Unfinished};
use crate::tui::runtime::fresh_seed;

pub const SECONDS_A_DAY: u64 = 24 * 60 * 60;

#[derive(Default)]
pub struct Library {
    pub unfinished: Vec<Unfinished>,
    pub records: Vec<Record>,
    pub drafts: Vec<Draft>,
    /// Days since 1970, in UTC.
    pub today: u64,
    /// A seed that no earlier visit had.
    pub seed: u64,
}

impl Library {
    pub fn fetch(store: &mut Store) -> Self {
        Self {
            unfinished: store.unfinished(),
            records: store.records(),
            drafts: store.drafts(),
            today: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_A_DAY,
            seed: fresh_seed(),
        }
    }
}
