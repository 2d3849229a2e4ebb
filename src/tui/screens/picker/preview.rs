//! What the selected row would open, and the jobs that find that out.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::Picker;
use super::rows::RowAction;
use crate::cancel::Cancel;
use crate::input::Collection;
use crate::store::SavedGame;
use crate::tui::context::Context;
use crate::tui::files::{self, FilePreview};
use crate::tui::message::JobKey;

const PREVIEW: JobKey = JobKey("preview");

pub enum Preview {
    Nothing,
    Awaited,
    Game(Box<SavedGame>),
    File(Arc<Collection>),
    /// A file too large to read just for a look, and its first puzzles.
    StartOfFile(Option<Collection>),
    Failed(String),
}

impl Preview {
    /// It cancels the job of the preview before.
    pub(super) fn of(action: Option<RowAction>, cx: &mut Context) -> Self {
        cx.cancel(PREVIEW);
        match action {
            Some(RowAction::Generated(generator)) => Self::awaiting(cx, move |cancel| {
                Ok(Self::Game(Box::new(SavedGame::generated(generator?.cancellable(0, cancel)?))))
            }),
            Some(RowAction::File(path)) => Self::awaiting(cx, move |cancel| match files::preview(&path, cancel)? {
                FilePreview::Whole(collection) => Ok(Self::File(Arc::new(collection))),
                FilePreview::Start(first_puzzles) => Ok(Self::StartOfFile(first_puzzles)),
            }),
            Some(RowAction::Decision(_, Some(game))) => Self::Game(game),
            _ => Self::Nothing,
        }
    }

    pub fn of_whole_file(path: PathBuf, cx: &mut Context) -> Self {
        Self::awaiting(cx, move |cancel| Ok(Self::File(Arc::new(files::read(&path, cancel)?))))
    }

    fn awaiting(cx: &mut Context, make: impl FnOnce(&Cancel) -> Result<Self> + Send + 'static) -> Self {
        let work = move |cancel: &Cancel| Ok(make(cancel).unwrap_or_else(|error| Self::Failed(error.to_string())));
        cx.start(PREVIEW, Picker::receive_preview, work);
        Self::Awaited
    }
}
