//! The app's state, and how each message changes it. Nothing here does I/O, starts a thread or reads the time.

mod dialog;
mod editor;
mod input;
mod picker;
mod playback;
mod search;
mod table;

use std::sync::Arc;
use std::time::Instant;

use super::keymap::Context;
use super::message::{Drawn, Effect, Errand, Lane, Message, Source};
use crate::board::{Pos, Sudoku, Symbols};
use crate::input::Collection;
use crate::store::{Opened, SavedGame, Settings, ThemeName};
pub use dialog::{Dialog, Prompt, Question, Setting};
pub use editor::Editor;
pub use picker::{Choice, Page, Picker, Preview, game_from};
pub use playback::Motion;
pub use search::{Panel, SearchMode};
pub use table::{Aid, Stage, Table};

pub struct App {
    /// The game in play. It stays as it is under the other modes.
    pub table: Table,
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    pub settings: Settings,
    pub is_revealed: bool,
    /// It stays until the next key.
    pub notice: Option<Notice>,
    /// Why the latest attempt to save failed.
    pub save_error: Option<String>,
    /// `NO_COLOR` is set, and no theme has been chosen since.
    shuns_colour: bool,
    /// The file of several puzzles that was opened last, and the one of them that was chosen.
    collection: Option<(Arc<Collection>, usize)>,
    drawn: Drawn,
}

pub enum Mode {
    Play,
    Search(Box<SearchMode>),
    Edit(Editor),
}

pub struct Notice {
    pub text: String,
    pub is_bad: bool,
}

/// What one update has to say and to ask for.
pub struct Turn {
    pub now: Instant,
    effects: Vec<Effect>,
    notice: Option<Notice>,
}

impl Turn {
    fn new(now: Instant) -> Self {
        Self { now, effects: Vec::new(), notice: None }
    }

    fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    fn store(&mut self, errand: Errand) {
        self.ask(Effect::Store(errand));
    }

    fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_bad: false });
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_bad: true });
    }
}

/// What the app starts with.
pub struct Start {
    pub opened: Opened,
    pub collection: Option<Arc<Collection>>,
    pub settings: Settings,
    pub shuns_colour: bool,
    pub has_draft: bool,
}

impl App {
    pub fn new(start: Start, now: Instant) -> (Self, Vec<Effect>) {
        let mut turn = Turn::new(now);
        let mut app = Self {
            table: Table::new(start.opened, &mut turn),
            mode: Mode::Play,
            dialog: None,
            settings: start.settings,
            is_revealed: false,
            notice: None,
            save_error: None,
            shuns_colour: start.shuns_colour,
            collection: None,
            drawn: Drawn::default(),
        };
        match start.collection {
            Some(collection) => app.adopt(collection, 0, &mut turn),
            None if start.has_draft => {
                turn.tell("The puzzle that you were typing in is kept: press o to go on with it.")
            }
            None => {}
        }
        let effects = app.finish(turn);
        (app, effects)
    }

    pub fn update(&mut self, message: Message, now: Instant) -> Vec<Effect> {
        let mut turn = Turn::new(now);
        if matches!(message, Message::Key(_) | Message::Click(_) | Message::Paste(_)) {
            self.notice = None;
        }
        self.receive(message, &mut turn);
        self.finish(turn)
    }

    fn receive(&mut self, message: Message, turn: &mut Turn) {
        match (message, &mut self.mode, &mut self.dialog) {
            (Message::Key(key), ..) => self.press(key, turn),
            (Message::Click(at), ..) => self.click(at, turn),
            (Message::Wheel(lines), ..) => self.wheel(lines, turn),
            (Message::Paste(text), ..) => self.paste(&text, turn),
            (Message::Drawn(drawn), ..) => self.drawn = drawn,
            (Message::Quit, ..) => self.leave(Effect::Quit, turn),

            (Message::Verdict(puzzle, verdict), mode, _) => {
                if let Mode::Edit(editor) = mode {
                    editor.learn(&puzzle, &verdict);
                }
                self.table.learn(&puzzle, verdict);
            }
            (Message::Grade(grade), ..) => self.table.grade = Some(grade),
            (Message::Hint(hint), ..) => self.table.receive_hint(hint, turn),
            (Message::WrongEntries(wrong), Mode::Search(search), _) => {
                search.begin(&self.table.saved.game, wrong, turn)
            }
            (Message::WrongEntries(wrong), ..) => self.table.receive_check(wrong),
            (Message::Frame(study, arrival), Mode::Search(search), _) => search.receive_frame(*study, arrival, turn),
            (Message::Answer(answer), Mode::Search(search), _) => search.answer = Some(answer),
            (Message::Comparison(searches, is_running), Mode::Search(search), _) => {
                search.comparison = Some((searches, is_running))
            }
            (
                message @ (Message::Generated(_) | Message::Read(_) | Message::Listing(..)),
                _,
                Some(Dialog::Picker(picker)),
            ) => {
                let choice = picker.receive(message, turn);
                self.choose(choice, turn);
            }

            (Message::Opened(opened), ..) => {
                self.set_mode(Mode::Play, turn);
                self.close_dialog(turn);
                self.table = Table::new(*opened, turn);
            }
            (Message::Shelf(shelf), ..) => {
                let picker = Picker::new(shelf, self.collection.clone(), &self.table, turn);
                self.dialog = Some(Dialog::Picker(Box::new(picker)));
            }
            (Message::Records(records), ..) => self.table.records = records,
            (Message::Saved(result), ..) => {
                if let (Err(error), None) = (&result, &self.save_error) {
                    turn.warn(format!("Cannot save: {error}. You can play on, but it will not be kept."));
                }
                self.save_error = result.err();
            }
            (Message::Written(path, result), ..) => self.written(&path, result, turn),
            (Message::Problems(problems), ..) => turn.warn(problems.join(" ")),
            // Time is dealt with in `finish`, and the others are for a mode that has closed.
            (
                Message::Tick
                | Message::Frame(..)
                | Message::Answer(_)
                | Message::Comparison(..)
                | Message::Generated(_)
                | Message::Read(_)
                | Message::Listing(..),
                ..,
            ) => {}
        }
    }

    /// Does what follows from the new state, whatever the message was.
    fn finish(&mut self, mut turn: Turn) -> Vec<Effect> {
        let is_leaving = turn.effects.iter().any(|effect| matches!(effect, Effect::Suspend | Effect::Quit));
        let is_in_view = matches!((&self.mode, &self.dialog), (Mode::Play, None | Some(Dialog::Prompt(_))));
        self.table.advance(is_in_view && !is_leaving, &mut turn);
        if let Mode::Search(search) = &mut self.mode {
            search.advance(&self.table, self.drawn.shows_comparison, &mut turn);
        }
        self.notice = match (self.notice.take(), turn.notice) {
            (Some(old), Some(new)) if !old.text.contains(&new.text) => {
                Some(Notice { text: format!("{} {}", old.text, new.text), is_bad: old.is_bad || new.is_bad })
            }
            (old, new) => old.or(new),
        };
        turn.effects
    }

    /// When the app next needs a [`Message::Tick`].
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let second = self.table.clock.next_second(now).filter(|_| self.settings.clock);
        let playback = if let Mode::Search(search) = &self.mode { search.playback.deadline() } else { None };
        [second, self.table.save_due, playback].into_iter().flatten().min()
    }

    /// Whether frames are arriving faster than they are worth drawing.
    pub fn is_animating(&self) -> bool {
        matches!(&self.mode, Mode::Search(search) if search.playback.motion != Motion::Paused)
    }

    pub fn theme(&self) -> ThemeName {
        if self.shuns_colour { ThemeName::Mono } else { self.settings.theme }
    }

    /// The keys that apply under any dialog.
    pub fn mode_context(&self) -> Context {
        match self.mode {
            Mode::Play => Context::Game,
            Mode::Search(_) => Context::Search,
            Mode::Edit(_) => Context::Editor,
        }
    }

    pub fn context(&self) -> Context {
        if self.dialog.is_some() { Context::List } else { self.mode_context() }
    }

    /// The givens in view, and their symbols.
    pub fn puzzle(&self) -> (&Sudoku, Symbols) {
        match &self.mode {
            Mode::Edit(editor) => (editor.board(), Symbols::Standard),
            _ => (self.table.saved.game.givens(), self.table.saved.symbols),
        }
    }

    fn cursor_mut(&mut self) -> &mut Pos {
        match &mut self.mode {
            Mode::Play => &mut self.table.saved.cursor,
            Mode::Search(search) => search.inspect(),
            Mode::Edit(editor) => &mut editor.cursor,
        }
    }

    fn set_mode(&mut self, mode: Mode, turn: &mut Turn) {
        self.table.dismiss_aid(turn);
        self.table.is_paused = false;
        turn.effects.extend([Lane::Solver, Lane::Answer, Lane::Comparison, Lane::Draft].map(Effect::Cancel));
        self.mode = mode;
    }

    fn close_dialog(&mut self, turn: &mut Turn) {
        turn.effects.extend([Lane::Preview, Lane::Listing].map(Effect::Cancel));
        self.dialog = None;
    }

    fn leave(&mut self, how: Effect, turn: &mut Turn) {
        self.table.save(turn);
        turn.ask(how);
    }

    /// Puts the game in play away, and opens another.
    fn open(&mut self, fresh: SavedGame, source: Source, turn: &mut Turn) {
        self.table.save(turn);
        turn.store(Errand::Open(Box::new(fresh), source));
    }

    /// Notes where the game in play came from.
    fn adopt(&mut self, collection: Arc<Collection>, index: usize, turn: &mut Turn) {
        match &collection.remark {
            Some(remark) if index == 0 => turn.warn(remark),
            _ if index == 0 && collection.len() > 1 => {
                turn.tell("There are more puzzles where this came from: press o to choose.")
            }
            _ => {}
        }
        if collection.len() > 1 {
            self.collection = Some((collection, index));
        }
    }
}
