//! What the app is told, and what it asks for.

use std::any::Any;

use ratatui::layout::{Position, Rect};

use super::context::Context;
use super::keys::Key;
use super::screen::{Next, ScreenId};
use super::theme::Background;
use crate::cancel::Cancel;
use crate::daily::Day;
use crate::game::Colour;
use crate::grid::{Candidate, Digit, Pos};
use crate::search::thread::{Frame, Request};
use crate::store::{Opened, Store};

pub enum Message {
    Key(Key),
    Pointer(Press, Position),
    /// Lines down; negative for up.
    Wheel(isize),
    Paste(String),
    /// Many characters at once, which may be keys or a paste without brackets.
    Burst(String),
    Background(Background),
    /// Time has passed.
    Tick,
    Drawn(Drawn),
    Quit,
    Suspend,
    /// Whether the app has the terminal again, after a stop.
    InView(bool),
    CopyFailed(String),
    Report(Report),
    Frame(Box<Frame>),
    /// The game to play next, unless the store could not open it.
    Opened(Option<Box<Opened>>),
    /// Whether all that the player has made is on the disk.
    Saved(Result<(), String>),
    Problems(Vec<String>),
}

/// What drawing a frame found out. Input is judged by it, so that keys and the mouse agree with the screen.
#[derive(Clone, Default)]
pub struct Drawn {
    /// The room between the header and the key bar.
    pub body: Rect,
    /// What can be clicked where. Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
    /// How many lines of the top screen's text did not fit.
    pub scroll_limit: usize,
}

/// What was done with the mouse.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Press {
    Left,
    Right,
    /// It moved with the left button down.
    Drag,
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Target {
    Cell(Pos),
    /// The fixed place of a note, whether or not it is written.
    Note(Candidate),
    Digit(Digit),
    /// `None` for no colour.
    Colour(Option<Colour>),
    Day(Day),
    /// A row of a list, or a panel.
    Item(usize),
    /// A click is a press of this key.
    Key(Key),
}

pub enum Effect {
    /// Runs on a thread of its own.
    Start(Job),
    /// Goes to the solver's thread, which answers with a [`Message::Frame`].
    Solve(Request),
    Cancel(JobId),
    /// Cancels every job of a screen that has closed.
    CancelAll(ScreenId),
    Store(StoreTask),
    Copy(String),
    Suspend,
    Quit,
}

/// Names one of a screen's jobs. A job cancels the one before it with the same key.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct JobKey(pub &'static str);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct JobId {
    pub screen: ScreenId,
    pub key: JobKey,
}

/// Work that is too slow, or too unpredictable, for the UI thread. A cancelled job's reports are never delivered.
pub struct Job {
    pub id: JobId,
    pub work: Work,
}

pub type Work = Box<dyn FnOnce(&Cancel, &mut dyn FnMut(Report)) + Send>;

/// A result on its way to the screen that asked for it.
pub struct Report {
    pub screen: ScreenId,
    pub deliver: Delivery,
}

/// Hands a result to a method of the screen.
pub type Delivery = Box<dyn FnOnce(&mut dyn Any, &mut Context) -> Next + Send>;

/// Work on the store. It is done in the order asked.
pub struct StoreTask(Box<StoreWork>);

type StoreWork = dyn FnOnce(&mut Store) -> Vec<Message> + Send;

impl StoreTask {
    pub fn new(work: impl FnOnce(&mut Store) -> Vec<Message> + Send + 'static) -> Self {
        Self(Box::new(work))
    }

    /// The task's replies, and whatever the store has to tell.
    pub fn perform(self, store: &mut Store) -> Vec<Message> {
        let mut replies = (self.0)(store);
        let problems = store.take_problems();
        if !problems.is_empty() {
            replies.push(Message::Problems(problems));
        }
        replies
    }
}
