//! The picker's pages, what their rows lead to, and the preview of that.

use std::path::PathBuf;
use std::sync::Arc;

use crate::generate::{GenerateError, Generator, Variant};
use crate::grid::Shape;
use crate::input::Collection;
use crate::logic::Technique;
use crate::practice::Chapter;
use crate::store::{SavedGame, Unfinished};
use crate::tui::context::Context;
use crate::tui::current::{PuzzleOrigin, game_from};
use crate::tui::files::Folder;
use crate::tui::screen::Transition;
use crate::tui::screens::editor::Editor;

#[derive(Clone)]
pub(super) enum Page {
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
pub(super) enum Decision {
    Play(Box<SavedGame>, PuzzleOrigin),
    PlayFrom(Arc<Collection>, usize),
    Resume(Box<Unfinished>),
    Edit(Box<Editor>),
}

impl Decision {
    pub fn carry_out(self, cx: &mut Context) -> Transition {
        match self {
            Self::Play(fresh, source) => cx.open_game(*fresh, source),
            Self::PlayFrom(collection, index) => {
                cx.open_game(game_from(&collection, index), PuzzleOrigin::Reproducible);
                cx.adopt(collection, index);
            }
            Self::Resume(unfinished) => cx.resume_game(*unfinished),
            Self::Edit(editor) => return Transition::Switch(editor),
        }
        Transition::Stay
    }
}

pub(super) enum RowAction {
    /// A page, and the row to select there.
    Page(Page, usize),
    Folder(PathBuf),
    File(PathBuf),
    Generated(Result<Generator, GenerateError>),
    /// With the game to preview.
    Decision(Decision, Option<Box<SavedGame>>),
    Practice(Technique),
    Calendar,
    Statistics,
}

pub enum Preview {
    Nothing,
    Awaited,
    Game(Box<SavedGame>),
    File(Arc<Collection>),
    /// A file too large to read just for a look, and its first puzzles.
    StartOfFile(Option<Collection>),
    Failed(String),
}
