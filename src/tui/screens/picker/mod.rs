//! Choosing another puzzle: a trail of pages, each a list with a preview.

mod preview;
mod rows;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::calendar::Calendar;
use super::difficulty::Difficulty;
use super::editor::Editor;
use super::library::{LEVELS, Library};
use super::listing::Listing;
use super::practice::Practice;
use super::statistics::Statistics;
use crate::board::Sudoku;
use crate::generate::Variant;
use crate::grid::Shape;
use crate::input::Collection;
use crate::practice::Chapter;
use crate::store::{SavedGame, Settings, Unfinished};
use crate::tui::context::Context;
use crate::tui::current::{PuzzleOrigin, game_from};
use crate::tui::files::{self, Folder};
use crate::tui::keys::{Common, Direction, EVERYWHERE, Key};
use crate::tui::message::{JobKey, Press, Target};
use crate::tui::screen::{Next, Screen, Typing, UserInput};
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::{field, list};
use preview::Preview;
use rows::RowAction;

const KEY: Key = Key::Char('o');
pub const LISTING: Listing =
    Listing::opened_by(KEY, "Open, make or type in another puzzle", |caller| Box::new(Picker::new(caller.shared)));

const BROWSING: JobKey = JobKey("browsing");

pub struct Picker {
    page: Page,
    selected: usize,
    /// A path or a filter among files, or a number in a collection.
    typed: String,
    preview: Preview,
    library: Library,
    /// The pages that Esc goes back to, with their selections.
    trail: Vec<(Page, usize)>,
    collection: Option<(Arc<Collection>, usize)>,
    /// The puzzle in play, and how hard it is.
    current: (Sudoku, Difficulty),
    settings: Settings,
    /// Enter was pressed before the preview was ready.
    is_chosen: bool,
}

#[derive(Clone)]
enum Page {
    Home,
    New(Shape, Option<Variant>),
    Variants(Shape),
    Course,
    Chapter(&'static Chapter),
    Drafts,
    Unfinished,
    Bundled,
    Files(Arc<Folder>),
    Collection(Arc<Collection>),
}

/// What ends the picker.
enum Decision {
    Play(Box<SavedGame>, PuzzleOrigin),
    PlayFrom(Arc<Collection>, usize),
    Resume(Box<Unfinished>),
    Edit(Box<Editor>),
}

impl Decision {
    fn carry_out(self, cx: &mut Context) -> Next {
        match self {
            Self::Play(fresh, source) => cx.open_game(*fresh, source),
            Self::PlayFrom(collection, index) => {
                cx.open_game(game_from(&collection, index), PuzzleOrigin::Lasting);
                cx.adopt(collection, index);
            }
            Self::Resume(unfinished) => cx.resume_game(*unfinished),
            Self::Edit(editor) => return Next::Switch(editor),
        }
        Next::Stay
    }
}

impl Picker {
    pub fn new(shared: &Shared) -> Self {
        Self {
            page: Page::Home,
            selected: 0,
            typed: String::new(),
            preview: Preview::Nothing,
            library: Library::new(),
            trail: Vec::new(),
            collection: shared.collection.clone(),
            current: (shared.current.game().givens().clone(), Difficulty::of(shared.current.grade)),
            settings: shared.settings,
            is_chosen: false,
        }
    }

    fn receive_library(&mut self, library: Library, cx: &mut Context) {
        cx.release_input();
        // If the disk was slow, the player has moved on, and the drafts' row must not push another under the selection.
        let is_among_the_first_rows = matches!(self.page, Page::Home) && self.selected > 0;
        let row = self.selected + usize::from(is_among_the_first_rows && !library.drafts.is_empty());
        self.library = library;
        if matches!(self.page, Page::Unfinished) {
            self.rate_unfinished(cx);
        }
        self.select(row, cx);
    }

    fn rate_unfinished(&self, cx: &mut Context) {
        let receive = |picker: &mut Self, levels, _: &mut Context| picker.library.levels = levels;
        cx.start(LEVELS, receive, self.library.rate_unfinished());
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
        self.preview = Preview::of(self.row(self.selected).map(|row| row.action), cx);
    }

    fn receive_preview(&mut self, preview: Preview, cx: &mut Context) -> Next {
        self.preview = preview;
        if std::mem::take(&mut self.is_chosen) { self.choose(cx) } else { Next::Stay }
    }

    fn browse(folder: PathBuf, cx: &mut Context) {
        cx.start(BROWSING, Self::receive_listing, move |_| Ok(files::list(&folder)));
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

    fn press(&mut self, key: Key, cx: &mut Context) -> Next {
        match (EVERYWHERE.action(key), &self.page) {
            _ if list::is_choice(key) => return self.choose(cx),
            (Some(Common::Move(sideways)), &Page::New(shape, variant)) => {
                // No 25x25 is made.
                let sizes = &Shape::COMMON[..Shape::COMMON.len() - 1];
                let index = sizes.iter().position(|&size| size == shape).unwrap_or(0);
                let stride = if sideways == Direction::Left { sizes.len() - 1 } else { 1 };
                self.page = Page::New(sizes[(index + stride) % sizes.len()], variant);
                self.select(self.selected, cx);
            }
            (Some(Common::Move(Direction::Right)), _) if self.opens_on_one_click(self.selected) => {
                return self.choose(cx);
            }
            _ if key.acts_as(KEY) => return Next::Pop,
            (Some(Common::Back), Page::Home) => return Next::Pop,
            (Some(Common::Back | Common::Move(Direction::Left)), _) => {
                if let Some((page, selected)) = self.trail.pop() {
                    self.turn_to(page, selected, cx);
                }
            }
            _ => return Next::Pass,
        }
        Next::Stay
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

    fn choose(&mut self, cx: &mut Context) -> Next {
        let Some(row) = self.row(self.selected) else { return Next::Stay };
        match (row.action, &self.preview) {
            (RowAction::Decision(choice, _), _) => return choice.carry_out(cx),
            (RowAction::Page(page, selected), _) => self.descend(page, selected, cx),
            (RowAction::Folder(folder), _) => Self::browse(folder, cx),
            (RowAction::Calendar, _) => {
                return Next::Push(Box::new(Calendar::new(self.library.clone(), self.settings)));
            }
            (RowAction::Practice(technique), _) => return Next::Switch(Box::new(Practice::new(vec![technique]))),
            (RowAction::Statistics, _) => return Next::Push(Box::new(Statistics::new(self.library.clone()))),
            (_, Preview::Awaited) => self.is_chosen = true,
            (_, Preview::Game(fresh)) => return Decision::Play(fresh.clone(), PuzzleOrigin::Fleeting).carry_out(cx),
            (_, Preview::File(collection)) if collection.len() == 1 => {
                return Decision::PlayFrom(collection.clone(), 0).carry_out(cx);
            }
            (_, Preview::File(collection)) => self.descend(Page::Collection(collection.clone()), 0, cx),
            (RowAction::File(path), Preview::StartOfFile(_)) => {
                self.preview = Preview::of_whole_file(path, cx);
                self.is_chosen = true;
            }
            // A typed path may be a folder.
            (RowAction::File(path), _) if !self.typed.is_empty() => Self::browse(path, cx),
            _ => {}
        }
        Next::Stay
    }
}

impl Screen for Picker {
    fn open(&mut self, cx: &mut Context) {
        cx.save_game();
        cx.hold_input();
        let seed = cx.fresh_seed();
        self.library.seed = seed;
        cx.fetch(Self::receive_library, move |store| Library { seed, ..Library::fetch(store) });
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Next {
        if self.type_in(input, cx) {
            return Next::Stay;
        }
        if let Some(row) = list::moved(self.selected, self.len().saturating_sub(1), input) {
            if !matches!(self.page, Page::Files(_)) {
                self.typed.clear();
            }
            if row != self.selected {
                self.select(row, cx);
            }
            return Next::Stay;
        }
        match input {
            UserInput::Key(key) => self.press(key, cx),
            // A click selects a row, and chooses one that is selected already.
            UserInput::Pointer(Press::Left, Target::Item(row)) => {
                let is_choice = row == self.selected || self.opens_on_one_click(row);
                self.select(row, cx);
                if is_choice { self.choose(cx) } else { Next::Stay }
            }
            _ => Next::Pass,
        }
    }

    fn typing(&self) -> Typing {
        if matches!(self.page, Page::Files(_)) { Typing::Text } else { Typing::Commands }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, _: &Shared) -> Bar {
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
