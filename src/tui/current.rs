//! The game in play, what is known of its puzzle, and how it is saved and replaced.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::context::Context;
use super::message::{Effect, Message, StoreTask};
use super::screens::SearchScreen;
use crate::engine::Verdict;
use crate::game::{Clock, Game, Help};
use crate::input::Collection;
use crate::logic::Grade;
use crate::prose::printable;
use crate::store::{Opened, SavedGame, Store};

/// Changes within this time are saved together.
const SAVE_DELAY: Duration = Duration::from_millis(300);

pub struct CurrentGame {
    /// Its `elapsed` is brought up to date when it is saved.
    pub saved: SavedGame,
    pub clock: Clock,
    pub verdict: Option<Verdict>,
    pub grade: Option<Grade>,
    pub save_due: Option<Instant>,
    /// The search that Esc left, for `n` to go on with.
    pub left_search: Option<Box<SearchScreen>>,
    /// A game that was only looked at is not kept.
    is_worth_saving: bool,
}

/// Where a puzzle to open comes from.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Source {
    /// It can be had again, so it is saved only once it is played.
    Lasting,
    /// It was pasted or generated, so it is saved at once.
    Fleeting,
    /// The same, and this draft is removed once that has worked.
    Draft(u64),
}

impl CurrentGame {
    pub fn new(Opened { saved, is_resumed }: Opened) -> Self {
        Self {
            clock: Clock::stopped_at(saved.elapsed),
            saved,
            verdict: None,
            grade: None,
            save_due: None,
            left_search: None,
            is_worth_saving: is_resumed,
        }
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    /// Sets the clock to zero, and keeps its time for undo.
    pub fn restart_clock(&mut self, now: Instant) {
        self.saved.restarts.push(self.clock.elapsed(now));
        self.clock = Clock::default();
    }

    /// The time since the restart was spent on this puzzle too, so it stays on the clock.
    pub fn unrestart_clock(&mut self, now: Instant) {
        self.clock = Clock::stopped_at(self.clock.elapsed(now) + self.saved.restarts.pop().unwrap_or_default());
    }

    /// Notes that there is something new to save.
    pub fn touch(&mut self, now: Instant) {
        self.is_worth_saving = true;
        self.save_due.get_or_insert(now + SAVE_DELAY);
    }
}

pub fn game_from(collection: &Collection, index: usize) -> SavedGame {
    let (board, symbols) = collection.board(index);
    SavedGame::new(board, &collection.name_of(index), symbols)
}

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
    pub fn count_help(&mut self, kind: fn(&mut Help) -> &mut u32) {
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
            let saved = current.saved.clone();
            let work = move |store: &mut Store| vec![Message::Saved(save(store, &saved))];
            self.ask(Effect::Store(StoreTask { work: Box::new(work), is_awaited: false }));
        }
    }

    /// Puts the game in play away, and opens another.
    pub fn open_game(&mut self, fresh: SavedGame, source: Source) {
        self.replace_game(move |store| open(store, fresh, source));
    }

    pub fn resume_game(&mut self, path: PathBuf) {
        self.replace_game(move |store| Vec::from_iter(store.resume(&path).map(Box::new).map(Message::Opened)));
    }

    fn replace_game(&mut self, work: impl FnOnce(&mut Store) -> Vec<Message> + Send + 'static) {
        self.save_game();
        self.ask(Effect::Store(StoreTask { work: Box::new(work), is_awaited: true }));
    }

    /// Notes where the game in play came from.
    pub fn adopt(&mut self, collection: Arc<Collection>, index: usize) {
        match &collection.remark {
            Some(remark) if index == 0 => self.warn(remark),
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

fn save(store: &mut Store, saved: &SavedGame) -> Result<(), String> {
    store.save(saved).map_err(|error| printable(&error.to_string()))
}

fn open(store: &mut Store, fresh: SavedGame, source: Source) -> Vec<Message> {
    let daily = fresh.daily;
    let mut opened = store.open(fresh);
    // The day's puzzle may have been begun from a paste.
    opened.saved.daily = daily.or(opened.saved.daily);
    if source == Source::Lasting {
        return vec![Message::Opened(Box::new(opened))];
    }
    opened.is_resumed = true;
    let result = save(store, &opened.saved);
    let removal = match source {
        Source::Draft(id) if result.is_ok() => store.remove_draft(id),
        _ => Ok(()),
    };
    let mut replies = vec![Message::Opened(Box::new(opened)), Message::Saved(result)];
    replies.extend(removal.err().map(|error| Message::Problems(vec![format!("Cannot save the draft: {error}.")])));
    replies
}
