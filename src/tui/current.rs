//! The game in play, and what is known of its puzzle.

use std::time::{Duration, Instant};

use crate::board::Sudoku;
use crate::difficulty::Difficulty;
use crate::engine::Verdict;
use crate::game::{Clock, Game};
use crate::input::Collection;
use crate::logic::Grade;
use crate::puzzle::Answer;
use crate::store::{DraftChange, GameId, Opened, SavedGame};

/// Changes within this time are saved together.
const SAVE_DELAY: Duration = Duration::from_millis(300);

pub struct CurrentGame {
    pub id: GameId,
    /// Its `elapsed` is brought up to date when it is saved.
    pub saved: SavedGame,
    pub clock: Clock,
    /// `None` while it is being worked out.
    pub answer: Option<Answer>,
    pub grade: Option<Grade>,
    pub(super) save_due: Option<Instant>,
    /// A game that was only looked at is not kept.
    pub(super) is_worth_saving: bool,
    /// The second on the clock that the store last heard of.
    pub(super) noted_second: u64,
}

/// Where a puzzle to open comes from.
pub enum PuzzleOrigin {
    /// It can be had again, or any other would do, so it is saved only once it is played.
    Reproducible,
    /// It was pasted or generated, so it is saved at once.
    Unsaved,
    /// The same, and its draft is thrown away by this change once that has worked.
    Draft(Box<DraftChange>),
}

impl CurrentGame {
    pub fn new(Opened { id, saved, is_worth_saving }: Opened) -> Self {
        Self {
            id,
            noted_second: saved.elapsed.as_secs(),
            clock: Clock::stopped_at(saved.elapsed),
            saved,
            answer: None,
            grade: None,
            save_due: None,
            is_worth_saving,
        }
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.answer.as_ref()?.verdict()
    }

    pub fn only_solution(&self) -> Option<&Sudoku> {
        self.answer.as_ref()?.only_solution()
    }

    /// That of the next puzzle. It is medium after one that has no grade.
    pub fn difficulty(&self) -> Difficulty {
        self.grade.map_or(Difficulty::Medium, Difficulty::of)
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

    /// When the game next needs to be saved.
    pub fn autosave_due(&self, now: Instant) -> Option<Instant> {
        self.save_due.or(self.clock.next_second(now).filter(|_| self.is_worth_saving))
    }

    /// Notes that there is something new to save.
    pub fn touch(&mut self, now: Instant) {
        self.is_worth_saving = true;
        self.save_due.get_or_insert(now + SAVE_DELAY);
    }
}

pub fn game_from(collection: &Collection, index: usize) -> SavedGame {
    SavedGame::new(collection.puzzle(index), &collection.name_of(index))
}
