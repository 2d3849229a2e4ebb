//! The state that belongs to no one screen.

use std::sync::Arc;
use std::time::Instant;

use rand_pcg::Pcg64;
use ratatui::layout::Rect;

use super::current::CurrentGame;
use super::frame_info::FrameInfo;
use super::picture::ImageSupport;
use super::theme::Background;
use super::widgets::layout::{BoardLayout, BoardNeeds, LayoutPriority};
use crate::board::Sudoku;
use crate::drawing::Drawing;
use crate::input::Collection;
use crate::store::{BoardView, Settings, ThemeName};

pub struct SharedState {
    /// It stays as it is under the other screens.
    pub current: CurrentGame,
    pub settings: Settings,
    pub is_revealed: bool,
    pub last_frame: FrameInfo,
    /// It stays until the next key.
    pub notice: Option<Notice>,
    /// Why the latest attempt to save failed.
    pub save_error: Option<String>,
    /// `NO_COLOR` is set, and no theme has been chosen since.
    pub is_no_color_set: bool,
    pub background: Option<Background>,
    pub images: ImageSupport,
    pub has_used_the_mouse: bool,
    /// Whether the store has been asked for another game, and has not yet answered.
    pub is_opening: bool,
    pub input_held_until: Option<Instant>,
    /// The file of several puzzles that was opened last, and the one of them that was chosen.
    pub collection: Option<(Arc<Collection>, usize)>,
    /// Where the seeds of new puzzles come from.
    pub seeds: Pcg64,
}

pub struct Notice {
    pub text: String,
    pub is_bad: bool,
}

impl SharedState {
    pub fn theme(&self) -> ThemeName {
        if self.is_no_color_set { ThemeName::Mono } else { self.settings.theme }
    }

    pub fn layout(
        &self,
        body: Rect,
        puzzle: &Sudoku,
        drawings: &[Drawing],
        priority: LayoutPriority,
        most_marks: usize,
    ) -> BoardLayout {
        self.layout_for(body, &BoardNeeds::of(puzzle, drawings), priority, most_marks)
    }

    pub fn layout_for(
        &self,
        body: Rect,
        needs: &BoardNeeds,
        priority: LayoutPriority,
        most_marks: usize,
    ) -> BoardLayout {
        let view = self.settings.view;
        if view.wants_a_picture(needs.has_drawings)
            && let Some(layout) = BoardLayout::picture(body, needs, self.images)
        {
            layout
        } else if view.wants_block_digits() {
            BoardLayout::zoomed(body, needs)
        } else {
            BoardLayout::new(body, needs, priority, most_marks)
        }
    }

    /// What `z` changes the view to. It goes back to `Auto` where that will do, so that a look at one puzzle in the other
    /// view does not change how the rest are shown.
    pub fn other_view(&self, needs: &BoardNeeds) -> BoardView {
        let view = self.settings.view;
        if BoardLayout::picture(self.last_frame.body, needs, self.images).is_none() {
            return if view.wants_block_digits() { BoardView::Auto } else { BoardView::Large };
        }
        match (view.wants_a_picture(needs.has_drawings), needs.has_drawings) {
            (true, true) => BoardView::Text,
            (false, false) => BoardView::Picture,
            _ => BoardView::Auto,
        }
    }

    /// Nothing that was said since the last key is pushed out, and nothing is said twice.
    pub fn add_notice(&mut self, new: Notice) {
        match &mut self.notice {
            None => self.notice = Some(new),
            Some(old) if old.text.contains(&new.text) => {}
            Some(old) => {
                old.text = format!("{} {}", old.text, new.text);
                old.is_bad |= new.is_bad;
            }
        }
    }
}
