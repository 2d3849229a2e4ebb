//! What a screen is. The game lies at the bottom of the stack, and the top screen gets the keys.

use std::any::Any;
use std::time::Instant;

use ratatui::layout::Rect;

use super::context::Context;
use super::frame_info::{ClickTarget, MouseAction};
use super::keys::Key;
use super::shared::SharedState;
use super::widgets::bar::Bar;
use super::widgets::canvas::Canvas;
use super::widgets::header::Header;
use crate::board::Sudoku;
use crate::puzzle::Puzzle;
use crate::search::thread::Frame;

/// What the player did, with a click already traced to what it hit.
#[derive(Clone, Copy)]
pub enum UserInput<'a> {
    Key(Key),
    Pointer(MouseAction, ClickTarget),
    /// Lines down; negative for up.
    Wheel(isize),
    /// Pasted text that is no puzzle.
    Text(&'a str),
}

/// How a screen answers.
pub enum Transition {
    Stay,
    /// The input is not for this screen, and may be for the app.
    Pass,
    Push(Box<dyn Screen>),
    /// Closes the screen, which cancels its jobs.
    Pop,
    /// Closes all that lies over the game, and opens this instead.
    Switch(Box<dyn Screen>),
}

impl From<()> for Transition {
    fn from((): ()) -> Self {
        Self::Stay
    }
}

/// How much a screen hides of the one under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    KeyBar,
    Part,
    Whole,
}

/// What characters are to a screen, which decides what many of them at once can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputMode {
    Commands,
    /// The cells of a puzzle, one after another.
    Cells,
    Text,
}

/// No method does I/O, starts a thread or reads the time: it asks the [`Context`] for that.
pub trait Screen: Any {
    fn open(&mut self, _: &mut Context) {}

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition;

    /// The screen above it has closed itself, and is handed over.
    fn uncover(&mut self, _closed: Box<dyn Screen>) {}

    /// Does what follows from the state and the time. It runs after every message, on covered screens too.
    fn advance(&mut self, _is_in_view: bool, _: &mut Context) {}

    /// When it next needs to advance, if nothing happens before.
    fn deadline(&self, _: &SharedState, _now: Instant) -> Option<Instant> {
        None
    }

    fn typing(&self) -> InputMode {
        InputMode::Commands
    }

    /// Every open screen is shown each frame from the solver's thread.
    fn receive_frame(&mut self, _: &Frame, _: &mut Context) {}

    /// Whether it changes faster than is worth drawing.
    fn is_animating(&self) -> bool {
        false
    }

    /// The puzzle that `y` and `w` take, on a screen that is about one.
    fn puzzle(&self, _: &SharedState) -> Option<Puzzle> {
        None
    }

    /// Its one solution, if that is known.
    fn solution(&self, shared: &SharedState) -> Option<Sudoku> {
        shared.current.only_solution().cloned()
    }

    /// If that board is a step of a search: the step's number, and the board that the search started from.
    fn step(&self) -> Option<(u64, Sudoku)> {
        None
    }

    /// What a sentence calls that board.
    fn board_name(&self) -> String {
        "The puzzle".into()
    }

    /// The page that the help opens on, if not the first.
    fn help_topic(&self) -> Option<&'static str> {
        None
    }

    fn cover(&self) -> Coverage {
        Coverage::Whole
    }

    /// `None` leaves the header to the screen under it.
    fn header(&self, _: &Canvas, _: &SharedState) -> Option<Header> {
        None
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect);

    fn bar(&self, shared: &SharedState) -> Bar;
}
