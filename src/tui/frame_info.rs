//! What a frame has put where, so that the mouse can be traced to it.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::keys::Key;
use super::picture::Picture;
use crate::daily::Day;
use crate::game::Colour;
use crate::grid::{Candidate, Digit, Pos};

/// What drawing a frame found out. Input is judged by it, so that keys and the mouse agree with the screen.
#[derive(Clone, Default)]
pub struct FrameInfo {
    /// The room between the header and the key bar.
    pub body: Rect,
    /// What can be clicked where. Later ones lie on top.
    pub targets: Vec<(Rect, ClickTarget)>,
    /// How many lines of the top screen's text did not fit.
    pub scroll_limit: usize,
    /// The board, where it is an image.
    pub picture: Option<Arc<Picture>>,
}

/// What was done with the mouse.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum MouseAction {
    Left,
    /// The left button with Ctrl.
    CtrlLeft,
    Right,
    /// It moved with the left button down.
    Drag,
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ClickTarget {
    Cell(Pos),
    /// The fixed place of a note, whether or not it is written.
    Note(Candidate),
    Digit(Digit),
    /// `None` for no colour.
    Colour(Option<Colour>),
    /// The button for writing corner notes.
    CornerMode,
    Day(Day),
    /// A row of a list, or a panel.
    Item(usize),
    /// A click is a press of this key.
    Key(Key),
}
