//! A screen's way to everything outside itself.

use std::time::{Duration, Instant};

use rand::RngCore;

use super::jobs::ScreenId;
use super::message::{Effect, Message, StoreTask};
use super::shared::{Notice, SharedState};
use crate::store::{Settings, Store};

/// How long keys wait for an answer from the store that changes what they mean. A slow disk gets no longer.
const TYPE_AHEAD: Duration = Duration::from_millis(250);

pub struct Context<'a> {
    pub now: Instant,
    pub shared: &'a mut SharedState,
    pub(super) screen: ScreenId,
    pub(super) effects: &'a mut Vec<Effect>,
}

impl Context<'_> {
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.shared.seeds.next_u64()
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.shared.add_notice(Notice { text: text.into(), is_bad: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.shared.add_notice(Notice { text: text.into(), is_bad: true });
    }

    /// Hands something to the store, which then writes all that it holds.
    pub fn keep(&mut self, hold: impl FnOnce(&mut Store) + Send + 'static) {
        self.ask(Effect::Store(StoreTask::new(move |store| {
            hold(store);
            vec![Message::Saved(store.flush())]
        })));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.shared.settings;
        change(&mut self.shared.settings);
        let after = self.shared.settings;
        self.keep(move |store| store.hold_settings(before, after));
    }

    /// Keeps input back until [`Self::release_input`], or for a moment.
    pub fn hold_input(&mut self) {
        self.shared.input_held_until = Some(self.now + TYPE_AHEAD);
    }

    pub fn release_input(&mut self) {
        self.shared.input_held_until = None;
    }
}
