//! Choosing another puzzle: a stack of pages, each a list with a preview.

mod rows;

use std::path::PathBuf;
use std::sync::Arc;

use super::dialog::{edit_text, moved_in_list};
use super::{Table, Turn};
use crate::board::{Shape, Sudoku, Symbols};
use crate::input::Collection;
use crate::logic::Level;
use crate::store::{Draft, SavedGame};
use crate::tui::keymap::{Action, Key};
use crate::tui::message::{Effect, FolderEntry, Job, Lane, Message, Shelf, Source};
use rows::Leads;
pub use rows::game_from;

pub struct Picker {
    pub page: Page,
    pub selected: usize,
    /// A path or a filter among files, or a number in a collection.
    pub typed: String,
    pub preview: Preview,
    pub shelf: Shelf,
    /// The pages that Esc goes back to, with their selections.
    trail: Vec<(Page, usize)>,
    collection: Option<(Arc<Collection>, usize)>,
    /// The puzzle in play, and its level.
    current: (Sudoku, Level),
    /// Enter was pressed before the preview was ready.
    is_chosen: bool,
}

#[derive(Clone)]
pub enum Page {
    Home,
    New(Shape),
    Unfinished,
    Bundled,
    Files { folder: PathBuf, entries: Vec<FolderEntry> },
    Collection(Arc<Collection>),
    Records,
}

pub enum Preview {
    Nothing,
    Awaited,
    Game(Box<SavedGame>),
    File(Arc<Collection>),
    Failed(String),
}

/// What the picker leaves to the app.
pub enum Choice {
    Play(Box<SavedGame>, Source),
    PlayFrom(Arc<Collection>, usize),
    Resume(PathBuf),
    Edit(Draft),
    Close,
}

impl Picker {
    pub fn new(shelf: Shelf, collection: Option<(Arc<Collection>, usize)>, table: &Table, turn: &mut Turn) -> Self {
        let current = (table.game().givens().clone(), table.grade.map_or(Level::Medium, |grade| grade.level));
        let (typed, trail) = (String::new(), Vec::new());
        let mut picker = Self {
            page: Page::Home,
            selected: 0,
            typed,
            preview: Preview::Nothing,
            shelf,
            trail,
            collection,
            current,
            is_chosen: false,
        };
        picker.select(0, turn);
        picker
    }

    pub fn takes_any_text(&self) -> bool {
        matches!(self.page, Page::Files { .. })
    }

    /// A row that leads to another page has no preview to look at first.
    pub fn opens_on_one_click(&self, row: usize) -> bool {
        self.row(row).is_some_and(|row| matches!(row.leads, Leads::Page(..) | Leads::Folder(_)))
    }

    pub fn select(&mut self, row: usize, turn: &mut Turn) {
        (self.selected, self.is_chosen) = (row.min(self.len().saturating_sub(1)), false);
        turn.ask(Effect::Cancel(Lane::Preview));
        let mut awaiting = |job| {
            turn.ask(Effect::Start(job));
            Preview::Awaited
        };
        self.preview = match self.row(self.selected).map(|row| row.leads) {
            Some(Leads::Generated { generator: Ok(generator), number, .. }) => {
                awaiting(Job::Generate(generator, number))
            }
            Some(Leads::Generated { generator: Err(error), .. }) => Preview::Failed(error.to_string()),
            Some(Leads::File(path)) => awaiting(Job::Read(path)),
            Some(Leads::Choice(_, Some(game))) => Preview::Game(game),
            _ => Preview::Nothing,
        };
    }

    pub fn type_key(&mut self, key: Key, turn: &mut Turn) -> bool {
        let (is_taken, row) = match self.page {
            Page::Files { .. } => (edit_text(&mut self.typed, key, |_| true), 0),
            Page::Collection(_) => {
                let is_taken = edit_text(&mut self.typed, key, |c| c.is_ascii_digit());
                (is_taken, self.typed.parse().map_or(self.selected, |number: usize| number.saturating_sub(1)))
            }
            _ => (false, 0),
        };
        if is_taken {
            self.select(row, turn);
        }
        is_taken
    }

    pub fn act(&mut self, action: Action, turn: &mut Turn) -> Option<Choice> {
        if let Some(row) = moved_in_list(self.selected, self.len().saturating_sub(1), action) {
            if !self.takes_any_text() {
                self.typed.clear();
            }
            if row != self.selected {
                self.select(row, turn);
            }
            return None;
        }
        match (action, &self.page) {
            (Action::Left | Action::Right, Page::New(shape)) => {
                let sizes = &Shape::ALL[..Shape::ALL.len() - 1];
                let index = sizes.iter().position(|size| size == shape).unwrap_or(0);
                self.page =
                    Page::New(sizes[(index + if action == Action::Left { sizes.len() - 1 } else { 1 }) % sizes.len()]);
                self.select(self.selected, turn);
                None
            }
            (Action::Confirm, _) => self.confirm(turn),
            (Action::Right, _) if self.opens_on_one_click(self.selected) => self.confirm(turn),
            (Action::Open, _) | (Action::Back, Page::Home) => Some(Choice::Close),
            (Action::Back | Action::Left, _) => {
                let (page, selected) = self.trail.pop()?;
                self.turn_to(page, selected, turn);
                None
            }
            _ => None,
        }
    }

    fn turn_to(&mut self, page: Page, selected: usize, turn: &mut Turn) -> Page {
        self.typed.clear();
        let before = std::mem::replace(&mut self.page, page);
        self.select(selected, turn);
        before
    }

    fn descend(&mut self, page: Page, selected: usize, turn: &mut Turn) {
        let from = if self.typed.is_empty() { self.selected } else { 0 };
        let before = self.turn_to(page, selected, turn);
        self.trail.push((before, from));
    }

    fn confirm(&mut self, turn: &mut Turn) -> Option<Choice> {
        match (self.row(self.selected)?.leads, &self.preview) {
            (Leads::Choice(choice, _), _) => return Some(choice),
            (Leads::Page(page, selected), _) => self.descend(page, selected, turn),
            (Leads::Folder(folder), _) => turn.ask(Effect::Start(Job::List(folder))),
            (_, Preview::Awaited) => self.is_chosen = true,
            (_, Preview::Game(fresh)) => return Some(Choice::Play(fresh.clone(), Source::Fleeting)),
            (_, Preview::File(collection)) if collection.len() == 1 => {
                return Some(Choice::PlayFrom(collection.clone(), 0));
            }
            (_, Preview::File(collection)) => self.descend(Page::Collection(collection.clone()), 0, turn),
            // A typed path may be a folder.
            (Leads::File(path), _) if !self.typed.is_empty() => turn.ask(Effect::Start(Job::List(path))),
            _ => {}
        }
        None
    }

    pub fn receive(&mut self, message: Message, turn: &mut Turn) -> Option<Choice> {
        match (message, self.row(self.selected).map(|row| row.leads)) {
            (Message::Generated(Ok(puzzle)), Some(Leads::Generated { title, .. })) => {
                self.preview = Preview::Game(Box::new(SavedGame::new(puzzle, &title, Symbols::Standard)));
            }
            (Message::Read(Ok(collection)), _) => self.preview = Preview::File(collection),
            (Message::Generated(Err(error)) | Message::Read(Err(error)), _) => self.preview = Preview::Failed(error),
            (Message::Listing(folder, Ok(entries)), _) => match self.page {
                Page::Files { .. } => _ = self.turn_to(Page::Files { folder, entries }, 0, turn),
                _ => self.descend(Page::Files { folder, entries }, 0, turn),
            },
            (Message::Listing(_, Err(error)), _) if !matches!(self.preview, Preview::Failed(_)) => turn.warn(error),
            _ => {}
        }
        std::mem::take(&mut self.is_chosen).then(|| self.confirm(turn)).flatten()
    }
}
