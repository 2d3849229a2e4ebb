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
use crate::store::{PictureChoice, Settings, ThemeName};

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
    /// `z` has put away a picture that came by itself.
    pub prefers_text: bool,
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
        let needs = BoardNeeds::of(puzzle, drawings);
        let is_a_picture = if self.is_a_picture_unasked(&needs) { !self.prefers_text } else { self.settings.zoom };
        match BoardLayout::picture(body, &needs, self.image_support()).filter(|_| is_a_picture) {
            Some(layout) => layout,
            None if self.settings.zoom && !self.is_a_picture_unasked(&needs) => BoardLayout::zoomed(body, &needs),
            None => BoardLayout::new(body, &needs, priority, most_marks),
        }
    }

    /// There is none if the settings forbid pictures.
    pub fn image_support(&self) -> ImageSupport {
        if self.settings.picture == PictureChoice::Never { ImageSupport::default() } else { self.images }
    }

    pub fn is_a_picture_unasked(&self, needs: &BoardNeeds) -> bool {
        let ImageSupport { protocol, character } = self.image_support();
        protocol.is_some()
            && character.is_some()
            && (needs.has_drawings || self.settings.picture == PictureChoice::Always)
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
