//! The game in play, with its clock, its hints and what is known of its puzzle.

use std::time::{Duration, Instant};

use super::Turn;
use crate::board::{Candidate, Digit, Shape, Sudoku, Symbols};
use crate::engine::Verdict;
use crate::game::{Clock, Game, Hint, Move};
use crate::logic::{Grade, Technique};
use crate::store::{Opened, Record, SavedGame};
use crate::tui::keymap::Action;
use crate::tui::message::{Effect, Errand, Job, Lane};

/// Changes within this time are saved together.
const SAVE_DELAY: Duration = Duration::from_millis(300);
const HINT_SCROLL: usize = 3;

pub struct Table {
    /// Its `elapsed` is brought up to date when it is saved.
    pub saved: SavedGame,
    pub clock: Clock,
    pub verdict: Option<Verdict>,
    pub grade: Option<Grade>,
    pub is_noting: bool,
    pub is_paused: bool,
    pub aid: Option<Aid>,
    /// Fetched on a win.
    pub records: Vec<Record>,
    /// What this game's win put in the records.
    pub record: Option<Record>,
    pub save_due: Option<Instant>,
    /// A game that was only looked at is not kept.
    is_worth_saving: bool,
    is_win_reported: bool,
}

/// Help that was asked for. Any change to the game ends it.
pub enum Aid {
    /// `presses` is `None` for a check. The job starts once the verdict is known.
    Awaited {
        presses: Option<usize>,
        has_started: bool,
    },
    Hint {
        hint: Hint,
        stage: Stage,
        scroll: usize,
    },
    Checked(Vec<Candidate>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Stage {
    Area,
    Lesson,
    Pattern,
}

impl Stage {
    /// The stages of a hint; one more press applies it.
    pub fn all_of(hint: &Hint) -> &'static [Self] {
        match hint {
            Hint::Step { deduction, .. } if deduction.technique() == Technique::Reveal => &[Self::Lesson],
            Hint::Step { .. } => &[Self::Area, Self::Lesson, Self::Pattern],
            Hint::WrongEntry(_) | Hint::MissingNote(_) => &[Self::Area, Self::Pattern],
            Hint::NotUnique(_) => &[Self::Area],
        }
    }
}

impl Table {
    pub fn new(Opened { saved, is_resumed }: Opened, turn: &mut Turn) -> Self {
        turn.ask(Effect::Start(Job::Appraise(saved.game.givens().clone())));
        let shape = saved.game.shape();
        match saved.symbols {
            Symbols::Numbers => turn.tell(format!("10 to {} are shown and typed as letters, from A.", shape.size())),
            Symbols::Hex => turn.tell("On this board 0 is a value, so Backspace clears a cell."),
            _ if shape.size() > Shape::SIXTEEN.size() || saved.symbols == Symbols::Letters => {
                turn.tell("Type the letters from H on as capitals.")
            }
            _ => {}
        }
        Self {
            clock: Clock::stopped_at(saved.elapsed),
            saved,
            verdict: None,
            grade: None,
            is_noting: false,
            is_paused: false,
            aid: None,
            records: Vec::new(),
            record: None,
            save_due: None,
            is_worth_saving: is_resumed,
            is_win_reported: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn learn(&mut self, puzzle: &Sudoku, verdict: Verdict) {
        if puzzle == self.game().givens() {
            self.verdict = Some(verdict);
        }
    }

    pub fn enter(&mut self, digit: Digit, turn: &mut Turn) {
        let (pos, is_noting) = (self.saved.cursor, self.is_noting);
        if std::mem::take(&mut self.is_paused) {
        } else if self.game().is_given(pos) {
            turn.tell(format!("{pos} is a given, and cannot change."));
        } else if is_noting && self.game().digit(pos).is_some() {
            turn.tell(format!("{pos} is filled. Clear it to make notes."));
        } else {
            self.change(turn, |game| if is_noting { game.toggle_note(pos, digit) } else { game.enter(pos, digit) });
        }
    }

    pub fn act(&mut self, action: Action, scroll_limit: usize, turn: &mut Turn) {
        let pos = self.saved.cursor;
        if std::mem::take(&mut self.is_paused) {
            return;
        }
        match (action, &mut self.aid) {
            (Action::Clear, _) if self.saved.game.is_given(pos) => {
                turn.tell(format!("{pos} is a given, and cannot change."))
            }
            (Action::Clear, _) => _ = self.change(turn, |game| game.clear(pos)),
            (Action::Notes, _) => self.is_noting = !self.is_noting,
            (Action::FillNotes, _) => _ = self.change(turn, Game::fill_notes),
            (Action::Undo, _) => self.travel(turn, Game::undo, ["undo", "Undid"]),
            (Action::Redo, _) => self.travel(turn, Game::redo, ["redo", "Redid"]),
            (Action::Restart, _) => {
                let was_played = self.change(turn, Game::restart);
                turn.tell(if was_played {
                    "Back at the start. Undo brings your game back."
                } else {
                    "This is the start."
                });
            }
            (Action::SetBookmark, _) => {
                self.saved.game.set_bookmark();
                self.touch(turn);
                turn.tell("Bookmark set. Try a guess; ] comes back here.");
            }
            (Action::ToBookmark, _) if self.saved.game.bookmark.is_none() => {
                turn.tell("There is no bookmark yet: [ sets one.")
            }
            (Action::ToBookmark, _) => {
                self.change(turn, Game::return_to_bookmark);
                turn.tell("Back at the bookmark.");
            }
            (Action::Pause, _) => self.is_paused = !self.game().is_won(),
            (Action::Check, _) => self.aid = Some(Aid::Awaited { presses: None, has_started: false }),
            (Action::Hint, _) => self.more_hint(turn),
            (Action::PageDown, Some(Aid::Hint { scroll, .. })) => *scroll = (*scroll + HINT_SCROLL).min(scroll_limit),
            (Action::PageUp, Some(Aid::Hint { scroll, .. })) => *scroll = scroll.saturating_sub(HINT_SCROLL),
            (Action::Back, None) => self.is_noting = false,
            (Action::Back, _) => self.dismiss_aid(turn),
            _ => {}
        }
    }

    pub fn keep_solution(&mut self, solution: &Sudoku, turn: &mut Turn) {
        self.saved.is_ranked &= !self.change(turn, |game| game.keep_solution(solution));
    }

    fn change(&mut self, turn: &mut Turn, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let has_changed = change(&mut self.saved.game);
        if has_changed {
            self.dismiss_aid(turn);
            self.touch(turn);
        }
        has_changed
    }

    /// Undoes or redoes. The cursor goes to the cell that changed; a wider change is named.
    fn travel(&mut self, turn: &mut Turn, step: fn(&mut Game) -> Option<&Move>, [verb, past]: [&str; 2]) {
        let mut made = None;
        self.change(turn, |game| {
            made = step(game).map(|made| (made.kind, made.focus()));
            made.is_some()
        });
        match made {
            Some((_, Some(pos))) => self.saved.cursor = pos,
            Some((kind, None)) => turn.tell(format!("{past} {}.", kind.phrase())),
            None => turn.tell(format!("There is nothing to {verb}.")),
        }
    }

    fn touch(&mut self, turn: &Turn) {
        self.is_worth_saving = true;
        self.save_due.get_or_insert(turn.now + SAVE_DELAY);
    }

    pub fn save(&mut self, turn: &mut Turn) {
        self.save_due = None;
        self.saved.elapsed = self.clock.elapsed(turn.now);
        if self.is_worth_saving {
            turn.store(Errand::Save(Box::new(self.saved.clone())));
        }
    }

    pub fn dismiss_aid(&mut self, turn: &mut Turn) {
        self.aid = None;
        turn.ask(Effect::Cancel(Lane::Aid));
    }

    fn more_hint(&mut self, turn: &mut Turn) {
        self.aid = match self.aid.take() {
            Some(Aid::Awaited { presses: Some(presses), has_started }) => {
                Some(Aid::Awaited { presses: Some(presses + 1), has_started })
            }
            Some(Aid::Hint { hint, stage, .. }) => match Stage::all_of(&hint).iter().find(|&&next| next > stage) {
                Some(&stage) => Some(Aid::Hint { hint, stage, scroll: 0 }),
                None => {
                    self.change(turn, |game| hint.apply(game));
                    self.saved.cursor = hint.focus().unwrap_or(self.saved.cursor);
                    match &hint {
                        Hint::Step { deduction, .. } if deduction.placements().is_empty() => {
                            turn.tell("Ruled out, in your notes and in the candidates that r reveals.")
                        }
                        Hint::WrongEntry(wrong) => turn.tell(format!("Cleared {}.", wrong.pos)),
                        _ => {}
                    }
                    None
                }
            },
            _ if self.game().is_won() => None,
            _ => Some(Aid::Awaited { presses: Some(0), has_started: false }),
        };
    }

    /// Presses made while waiting move through the stages, but never apply a hint that was not seen.
    pub fn receive_hint(&mut self, hint: Option<Hint>, turn: &mut Turn) {
        if let (Some(Aid::Awaited { presses: Some(presses), .. }), Some(hint)) = (self.aid.take(), hint) {
            if !matches!(hint, Hint::NotUnique(_)) {
                self.saved.hints = self.saved.hints.saturating_add(1);
                self.touch(turn);
            }
            let stages = Stage::all_of(&hint);
            self.aid = Some(Aid::Hint { stage: stages[presses.min(stages.len() - 1)], hint, scroll: 0 });
        }
    }

    pub fn receive_check(&mut self, wrong: Vec<Candidate>) {
        self.aid = Some(Aid::Checked(wrong));
    }

    /// Starts what was waiting, reports a win, runs or stops the clock, and saves when it is time.
    pub fn advance(&mut self, is_in_view: bool, turn: &mut Turn) {
        if let (Some(Aid::Awaited { presses, has_started: has_started @ false }), Some(verdict)) =
            (&mut self.aid, &self.verdict)
        {
            let job = if presses.is_some() { Job::Hint } else { Job::FindWrongEntries };
            turn.ask(Effect::Start(job(self.saved.game.clone(), verdict.clone())));
            *has_started = true;
        }
        let is_won = self.game().is_won();
        self.clock.set_running(is_in_view && !is_won && !self.is_paused, turn.now);
        match self.grade {
            Some(grade) if is_won && !self.is_win_reported => self.report_win(grade, turn),
            _ => self.is_win_reported &= is_won,
        }
        if self.save_due.is_some_and(|due| due <= turn.now) {
            self.save(turn);
        }
    }

    fn report_win(&mut self, grade: Grade, turn: &mut Turn) {
        let (size, seconds) = (self.game().shape().size(), self.clock.elapsed(turn.now).as_secs());
        let is_ranked = self.saved.is_ranked && self.game().entries().next().is_some();
        self.record = is_ranked.then_some(Record { size, level: grade.level, seconds, hints: self.saved.hints });
        (self.saved.is_ranked, self.is_win_reported) = (false, true);
        self.save(turn);
        turn.store(Errand::Win(self.record));
    }
}
