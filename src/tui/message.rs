//! What the app is told, and what it asks for.

use ratatui::layout::{Position, Size};

use super::frame_info::{FrameInfo, MouseAction};
use super::jobs::{Callback, Job, JobId, ScreenId};
use super::keys::Key;
use super::picture::{ImageProtocol, SizeSource};
use super::theme::Background;
use crate::search::thread::{Frame, Request};
use crate::store::{Opened, Store};

pub enum Message {
    Key(Key),
    Pointer(MouseAction, Position),
    /// Lines down; negative for up.
    Wheel(isize),
    Paste(String),
    /// Many characters at once, which may be keys or a paste without brackets.
    Burst(String),
    Background(Background),
    ShowsImages(ImageProtocol),
    /// In pixels.
    CharacterSize(Size, SizeSource),
    /// Time has passed.
    Tick,
    FrameInfo(FrameInfo),
    Quit,
    Suspend,
    /// Whether the app has the terminal again, after a stop.
    InView(bool),
    Notice(String),
    Callback(Callback),
    Frame(Box<Frame>),
    /// The game to play next, unless the store could not open it.
    Opened(Option<Box<Opened>>),
    /// Whether all that the player has made is on the disk.
    Saved(Result<(), String>),
    Problems(Vec<String>),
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
    Copy(Clipping),
    Suspend,
    Quit,
}

/// Text for the clipboard.
pub struct Clipping {
    pub text: String,
    /// What a sentence calls it, and any sentence to follow that one.
    pub name: String,
    pub advice: &'static str,
}

impl Clipping {
    pub fn notice(&self, is_sure: bool) -> String {
        let Self { name, advice, .. } = self;
        let outcome = if is_sure {
            "is copied."
        } else {
            "was sent to the terminal's clipboard. If it does not paste, w writes a file."
        };
        format!("{name} {outcome} {advice}").trim_end().into()
    }
}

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
