//! The jobs that find out what the selected row would open.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::Picker;
use super::page::{Preview, RowAction};
use crate::cancel::Cancel;
use crate::store::SavedGame;
use crate::tui::context::Context;
use crate::tui::files::{self, FilePreview};
use crate::tui::jobs::JobKey;

impl Picker {
    /// It cancels the job of the preview before.
    pub(super) fn preview_of(action: Option<RowAction>, cx: &mut Context) -> Preview {
        cx.cancel(JobKey::Preview);
        match action {
            Some(RowAction::Generated(generator)) => Self::awaiting(cx, move |cancel| {
                Ok(Preview::Game(Box::new(SavedGame::generated(generator?.cancellable(0, cancel)?))))
            }),
            Some(RowAction::File(path)) => Self::awaiting(cx, move |cancel| match files::preview(&path, cancel)? {
                FilePreview::Whole(collection) => Ok(Preview::File(Arc::new(collection))),
                FilePreview::Start(first_puzzles) => Ok(Preview::StartOfFile(first_puzzles)),
            }),
            Some(RowAction::Decision(_, Some(game))) => Preview::Game(game),
            _ => Preview::Nothing,
        }
    }

    pub(super) fn preview_whole_file(path: PathBuf, cx: &mut Context) -> Preview {
        Self::awaiting(cx, move |cancel| Ok(Preview::File(Arc::new(files::read(&path, cancel)?))))
    }

    fn awaiting(cx: &mut Context, make: impl FnOnce(&Cancel) -> Result<Preview> + Send + 'static) -> Preview {
        let work = move |cancel: &Cancel| Ok(make(cancel).unwrap_or_else(|error| Preview::Failed(error.to_string())));
        cx.start(JobKey::Preview, Self::receive_preview, work);
        Preview::Awaited
    }
}
