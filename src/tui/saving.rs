//! How the game in play is changed, saved and replaced by another.

use std::sync::Arc;

use super::context::Context;
use super::current::{CurrentGame, PuzzleOrigin, game_from};
use super::message::{Effect, Message, StoreTask};
use crate::game::{Game, HelpUsed};
use crate::input::Collection;
use crate::store::{Opened, SavedGame, Store, Unfinished};

impl Context<'_> {
    /// Makes a move in the game, and tells whether that changed anything.
    pub fn change_game(&mut self, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let has_changed = change(&mut self.shared.current.saved.game);
        if has_changed {
            self.shared.current.touch(self.now);
        }
        has_changed
    }

    /// Help after the win changes nothing about it.
    pub fn count_help(&mut self, kind: fn(&mut HelpUsed) -> &mut u32) {
        let current = &mut self.shared.current;
        if !current.game().is_won() {
            let count = kind(&mut current.saved.help);
            *count = count.saturating_add(1);
            current.touch(self.now);
        }
    }

    pub fn save_game(&mut self) {
        let current = &mut self.shared.current;
        current.save_due = None;
        current.saved.elapsed = current.clock.elapsed(self.now);
        if current.is_worth_saving {
            let id = current.id;
            let saved = current.saved.clone();
            self.keep(move |store| store.hold_game(id, saved));
        }
    }

    /// Saves when that is due, and each second notes the time, so that a kill loses neither.
    pub fn autosave(&mut self) {
        let current = &mut self.shared.current;
        let elapsed = current.clock.elapsed(self.now);
        let is_a_new_second = std::mem::replace(&mut current.noted_second, elapsed.as_secs()) != elapsed.as_secs();
        if current.save_due.is_some_and(|due| due <= self.now) {
            self.save_game();
        } else if is_a_new_second && current.is_worth_saving && current.save_due.is_none() {
            let id = current.id;
            self.ask(Effect::Store(StoreTask::new(move |store| {
                store.note_time(id, elapsed);
                Vec::new()
            })));
        }
    }

    /// Asks the store for another game. The one in play goes on until that arrives.
    pub fn open_game(&mut self, fresh: SavedGame, source: PuzzleOrigin) {
        self.request_game(move |store| open(store, fresh, source));
    }

    /// Opens the first puzzle of what was pasted or downloaded.
    pub fn open_pasted(&mut self, collection: Collection) {
        self.open_game(game_from(&collection, 0), PuzzleOrigin::Unsaved);
        self.adopt(Arc::new(collection), 0);
    }

    pub fn resume_game(&mut self, unfinished: Unfinished) {
        self.request_game(move |store| vec![Message::Opened(store.resume(unfinished).map(Box::new))]);
    }

    fn request_game(&mut self, work: impl FnOnce(&mut Store) -> Vec<Message> + Send + 'static) {
        if std::mem::replace(&mut self.shared.is_opening, true) {
            return self.warn("Another game is still being opened. Try this one again after it.");
        }
        self.save_game();
        self.hold_input();
        self.ask(Effect::Store(StoreTask::new(work)));
    }

    /// Puts the game in play away for `opened`. If that is the same game, what is here is the newer.
    pub fn replace_game(&mut self, opened: Opened) {
        let current = &mut self.shared.current;
        if opened.id == current.id {
            current.saved.daily = current.saved.daily.or(opened.saved.daily);
            return;
        }
        let id = current.id;
        self.save_game();
        self.keep(move |store| store.close(id));
        self.shared.current = CurrentGame::new(opened);
    }

    /// Notes where the game in play came from.
    pub fn adopt(&mut self, collection: Arc<Collection>, index: usize) {
        match &collection.remark {
            Some(remark) if index == 0 => self.tell(remark),
            _ if index == 0 && collection.len() > 1 => {
                self.tell("There are more puzzles where this came from: press o to choose.");
            }
            _ => {}
        }
        if collection.len() > 1 {
            self.shared.collection = Some((collection, index));
        }
    }
}

pub(super) fn open(store: &mut Store, fresh: SavedGame, source: PuzzleOrigin) -> Vec<Message> {
    let daily = fresh.daily;
    let mut opened = store.open(fresh);
    // The day's puzzle may have been begun from a paste.
    opened.saved.daily = daily.or(opened.saved.daily);
    if !matches!(source, PuzzleOrigin::Reproducible) {
        opened.is_worth_saving = true;
        store.hold_game(opened.id, opened.saved.clone());
    }
    let mut result = store.flush();
    if let PuzzleOrigin::Draft(removal) = source
        && store.is_on_the_disk(opened.id)
    {
        store.hold_draft(*removal);
        result = store.flush();
    }
    vec![Message::Opened(Some(Box::new(opened))), Message::Saved(result)]
}
