//! Choosing another puzzle: a trail of pages, each a list with a preview.

mod page;
mod preview;
mod rows;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;

use self::page::{Decision, Page, Preview, RowAction};
use super::calendar::Calendar;
use super::entry::ScreenEntry;
use super::practice::Practice;
use super::statistics::Statistics;
use crate::difficulty::Difficulty;
use crate::grid::Shape;
use crate::input::Collection;
use crate::puzzle::Puzzle;
use crate::store::Settings;
use crate::tui::context::Context;
use crate::tui::current::PuzzleOrigin;
use crate::tui::files::{self, Folder};
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::jobs::JobKey;
use crate::tui::keys::{Direction, EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{InputMode, Screen, Transition, UserInput};
use crate::tui::screens::stored::StoredData;
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::{field, list};

const KEY: Key = Key::Char('o');
pub const ENTRY: ScreenEntry =
    ScreenEntry::opened_by(KEY, "Open, make or type in another puzzle", |caller| Box::new(Picker::new(caller.shared)));

pub struct Picker {
    page: Page,
    selected: usize,
    /// A path or a filter among files, or a number in a collection.
    typed: String,
    preview: Preview,
    stored: StoredData,
    /// The pages that Esc goes back to, with their selections.
    trail: Vec<(Page, usize)>,
    collection: Option<(Arc<Collection>, usize)>,
    /// The puzzle in play, and how hard it is.
    current: (Puzzle, Difficulty),
    settings: Settings,
    /// Enter was pressed before the preview was ready.
    is_chosen: bool,
}

impl Picker {
    pub fn new(shared: &SharedState) -> Self {
        let game = shared.current.game();
        Self {
            page: Page::Home,
            selected: 0,
            typed: String::new(),
            preview: Preview::Nothing,
            stored: StoredData::new(),
            trail: Vec::new(),
            collection: shared.collection.clone(),
            current: (game.puzzle().clone(), shared.current.difficulty()),
            settings: shared.settings,
            is_chosen: false,
        }
    }

    fn receive_stored(&mut self, stored: StoredData, cx: &mut Context) {
        cx.release_input();
        // If the disk was slow, the player has moved on, and the drafts' row must not push another under the selection.
        let is_among_the_first_rows = matches!(self.page, Page::Home) && self.selected > 0;
        let row = self.selected + usize::from(is_among_the_first_rows && !stored.drafts.is_empty());
        self.stored = stored;
        if matches!(self.page, Page::Unfinished) {
            self.rate_unfinished(cx);
        }
        self.select(row, cx);
    }

    fn rate_unfinished(&self, cx: &mut Context) {
        let receive = |picker: &mut Self, levels, _: &mut Context| picker.stored.levels = levels;
        cx.start(JobKey::Levels, receive, self.stored.rate_unfinished());
    }

    /// A row that leads to another page has no preview to look at first.
    fn opens_on_one_click(&self, row: usize) -> bool {
        self.row(row).is_some_and(|row| {
            matches!(
                row.action,
                RowAction::Page(..) | RowAction::Folder(_) | RowAction::Calendar | RowAction::Statistics
            )
        })
    }

    fn select(&mut self, row: usize, cx: &mut Context) {
        self.selected = row.min(self.len().saturating_sub(1));
        self.is_chosen = false;
        self.preview = Self::preview_of(self.row(self.selected).map(|row| row.action), cx);
    }

    fn receive_preview(&mut self, preview: Preview, cx: &mut Context) -> Transition {
        self.preview = preview;
        if std::mem::take(&mut self.is_chosen) { self.choose(cx) } else { Transition::Stay }
    }

    fn browse(folder: PathBuf, cx: &mut Context) {
        cx.start(JobKey::Browsing, Self::receive_listing, move |_| Ok(files::list(&folder)));
    }

    fn receive_listing(&mut self, listing: Result<Folder, String>, cx: &mut Context) {
        match (listing.map(Arc::new), &self.page) {
            (Ok(folder), Page::Files(_)) => _ = self.turn_to(Page::Files(folder), 0, cx),
            (Ok(folder), _) => self.descend(Page::Files(folder), 0, cx),
            // The preview already says what is wrong with a typed path.
            (Err(_), _) if matches!(self.preview, Preview::Failed(_)) => {}
            (Err(error), _) => cx.warn(error),
        }
    }

    /// Offers an input to the page's line of text, and tells whether it was taken.
    fn type_in(&mut self, input: UserInput, cx: &mut Context) -> bool {
        let row = match self.page {
            Page::Files(_) if field::edit(&mut self.typed, input, |_| true) => 0,
            Page::Collection(_) if field::edit(&mut self.typed, input, |c| c.is_ascii_digit()) => {
                self.typed.parse().map_or(self.selected, |number: usize| number.saturating_sub(1))
            }
            _ => return false,
        };
        self.select(row, cx);
        true
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Transition {
        match (EVERYWHERE.action(key), &self.page) {
            _ if list::is_choice(key) => return self.choose(cx),
            (Some(GlobalCommand::Move(sideways)), &Page::New(shape, variant)) => {
                // No 25x25 is made.
                let sizes = &Shape::COMMON[..Shape::COMMON.len() - 1];
                let index = sizes.iter().position(|&size| size == shape).unwrap_or(0);
                let stride = if sideways == Direction::Left { sizes.len() - 1 } else { 1 };
                self.page = Page::New(sizes[(index + stride) % sizes.len()], variant);
                self.select(self.selected, cx);
            }
            (Some(GlobalCommand::Move(Direction::Right)), _) if self.opens_on_one_click(self.selected) => {
                return self.choose(cx);
            }
            _ if key.acts_as(KEY) => return Transition::Pop,
            (Some(GlobalCommand::Back), Page::Home) => return Transition::Pop,
            (Some(GlobalCommand::Back | GlobalCommand::Move(Direction::Left)), _) => {
                if let Some((page, selected)) = self.trail.pop() {
                    self.turn_to(page, selected, cx);
                }
            }
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    /// Returns the page that was open.
    fn turn_to(&mut self, page: Page, selected: usize, cx: &mut Context) -> Page {
        self.typed.clear();
        let before = std::mem::replace(&mut self.page, page);
        self.select(selected, cx);
        before
    }

    fn descend(&mut self, page: Page, selected: usize, cx: &mut Context) {
        if matches!(page, Page::Unfinished) {
            self.rate_unfinished(cx);
        }
        let from = if self.typed.is_empty() { self.selected } else { 0 };
        let before = self.turn_to(page, selected, cx);
        self.trail.push((before, from));
    }

    fn choose(&mut self, cx: &mut Context) -> Transition {
        let Some(row) = self.row(self.selected) else { return Transition::Stay };
        match (row.action, &self.preview) {
            (RowAction::Decision(choice, _), _) => return choice.carry_out(cx),
            (RowAction::Page(page, selected), _) => self.descend(page, selected, cx),
            (RowAction::Folder(folder), _) => Self::browse(folder, cx),
            (RowAction::Calendar, _) => {
                return Transition::Push(Box::new(Calendar::new(self.stored.clone(), self.settings)));
            }
            (RowAction::Practice(technique), _) => {
                let practice = Practice::new(vec![technique]);
                let is_new = self.stored.attempts.iter().all(|attempt| attempt.technique != technique.name());
                return Transition::Switch(Box::new(if is_new {
                    practice.beginning_with_an_example()
                } else {
                    practice
                }));
            }
            (RowAction::Statistics, _) => return Transition::Push(Box::new(Statistics::new(self.stored.clone()))),
            (_, Preview::Awaited) => self.is_chosen = true,
            (_, Preview::Game(fresh)) => return Decision::Play(fresh.clone(), PuzzleOrigin::Unsaved).carry_out(cx),
            (_, Preview::File(collection)) if collection.len() == 1 => {
                return Decision::PlayFrom(collection.clone(), 0).carry_out(cx);
            }
            (_, Preview::File(collection)) => self.descend(Page::Collection(collection.clone()), 0, cx),
            (RowAction::File(path), Preview::StartOfFile(_)) => {
                self.preview = Self::preview_whole_file(path, cx);
                self.is_chosen = true;
            }
            // A typed path may be a folder.
            (RowAction::File(path), _) if !self.typed.is_empty() => Self::browse(path, cx),
            _ => {}
        }
        Transition::Stay
    }
}

impl Screen for Picker {
    fn open(&mut self, cx: &mut Context) {
        cx.save_game();
        cx.hold_input();
        let seed = cx.fresh_seed();
        self.stored.seed = seed;
        cx.fetch(Self::receive_stored, move |store| StoredData { seed, ..StoredData::fetch(store) });
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        if self.type_in(input, cx) {
            return Transition::Stay;
        }
        if let Some(row) = list::moved(self.selected, self.len().saturating_sub(1), input) {
            if !matches!(self.page, Page::Files(_)) {
                self.typed.clear();
            }
            if row != self.selected {
                self.select(row, cx);
            }
            return Transition::Stay;
        }
        match input {
            UserInput::Key(key) => self.press(key, cx),
            // A click selects a row, and chooses one that is selected already.
            UserInput::Pointer(MouseAction::Left, ClickTarget::Item(row)) => {
                let is_choice = row == self.selected || self.opens_on_one_click(row);
                self.select(row, cx);
                if is_choice { self.choose(cx) } else { Transition::Stay }
            }
            _ => Transition::Pass,
        }
    }

    fn typing(&self) -> InputMode {
        if matches!(self.page, Page::Files(_)) { InputMode::Text } else { InputMode::Commands }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, _: &SharedState) -> Bar {
        let vertical = |label| button(Key::DOWN, label).named("↑↓");
        let back = button(Key::ESC, "back");
        Bar::Keys(match self.page {
            _ if self.len() == 0 => vec![back],
            Page::New(..) if !self.opens_on_one_click(self.selected) => {
                vec![vertical("level"), button(Key::RIGHT, "size").named("←→"), button(Key::ENTER, "play"), back]
            }
            _ => vec![vertical("move"), button(Key::ENTER, "choose"), back],
        })
    }
}
