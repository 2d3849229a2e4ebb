//! What the app is told, and what it asks for.

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use super::keymap::{Action, Key};
use crate::board::{Candidate, Digit, Pos, Sudoku};
use crate::engine::Verdict;
use crate::game::{Game, Hint};
use crate::generate::Generator;
use crate::input::Collection;
use crate::logic::Grade;
use crate::search::{Arrival, Search, Seek, Strategy, Study};
use crate::store::{Draft, Opened, Record, SavedGame, Settings, Unfinished};

#[derive(Debug)]
pub enum Message {
    Key(Key),
    Click(Position),
    /// Lines down; negative for up.
    Wheel(isize),
    Paste(String),
    /// Time has passed.
    Tick,
    Drawn(Drawn),
    Quit,

    Verdict(Sudoku, Verdict),
    Grade(Grade),
    Hint(Option<Hint>),
    WrongEntries(Vec<Candidate>),
    /// The solver thread's answer to a [`Effect::Seek`].
    Frame(Box<Study>, Arrival),
    Answer(Option<Sudoku>),
    /// Each strategy's search so far, and whether they are still running.
    Comparison(Vec<Search>, bool),
    Generated(Result<Sudoku, String>),
    Read(Result<Arc<Collection>, String>),
    Listing(PathBuf, Result<Vec<FolderEntry>, String>),

    Opened(Box<Opened>),
    Shelf(Shelf),
    Records(Vec<Record>),
    /// How saving the game went.
    Saved(Result<(), String>),
    Written(PathBuf, std::io::Result<()>),
    Problems(Vec<String>),
}

#[derive(Debug)]
pub enum Effect {
    Start(Job),
    Cancel(Lane),
    /// Replaces the solver thread.
    NewSearch(Sudoku, Strategy),
    Seek(Seek),
    Store(Errand),
    Write {
        path: PathBuf,
        text: String,
        may_overwrite: bool,
    },
    Copy(String),
    Suspend,
    Quit,
}

/// Work for a thread of its own.
#[derive(Debug)]
pub enum Job {
    /// The verdict on the game's puzzle, and then its grade.
    Appraise(Sudoku),
    /// The verdict on the editor's draft.
    Judge(Sudoku),
    Hint(Game, Verdict),
    FindWrongEntries(Game, Verdict),
    Answer(Sudoku),
    Compare(Sudoku),
    Generate(Generator, u64),
    Read(PathBuf),
    List(PathBuf),
}

/// A job cancels the one before it in its lane, and a cancelled job's messages are never delivered.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Lane {
    Puzzle,
    Draft,
    Aid,
    Solver,
    Answer,
    Comparison,
    Preview,
    Listing,
}

impl Job {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Appraise(_) => Lane::Puzzle,
            Self::Judge(_) => Lane::Draft,
            Self::Hint(..) | Self::FindWrongEntries(..) => Lane::Aid,
            Self::Answer(_) => Lane::Answer,
            Self::Compare(_) => Lane::Comparison,
            Self::Generate(..) | Self::Read(_) => Lane::Preview,
            Self::List(_) => Lane::Listing,
        }
    }
}

/// Work on the store. It is done in the order asked.
#[derive(Debug)]
pub enum Errand {
    Save(Box<SavedGame>),
    SaveSettings(Settings),
    SaveDraft(Draft),
    RemoveDraft(u64),
    /// Adds the win, if it is ranked, and fetches the records.
    Win(Option<Record>),
    Open(Box<SavedGame>, Source),
    Resume(PathBuf),
    FetchShelf,
}

/// Where a puzzle to open comes from.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Source {
    /// It can be had again, so it is saved only once it is played.
    Lasting,
    /// It was pasted or generated, so it is saved at once.
    Fleeting,
    /// The same, and this draft is removed once that has worked.
    Draft(u64),
}

/// What the picker offers that depends on the disk or the date.
#[derive(Debug, Default)]
pub struct Shelf {
    pub unfinished: Vec<Unfinished>,
    pub records: Vec<Record>,
    pub drafts: Vec<Draft>,
    /// Days since 1970, in UTC.
    pub today: u64,
    /// A seed that no earlier visit had.
    pub seed: u64,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct FolderEntry {
    pub is_file: bool,
    pub name: String,
}

/// What drawing found out, which is how the mouse and scrolling come to agree with the screen.
#[derive(Debug, Default)]
pub struct Drawn {
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
    /// How far the text in view can scroll.
    pub scroll_limit: usize,
    pub shows_comparison: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Target {
    Cell(Pos),
    Digit(Digit),
    Row(usize),
    Panel(usize),
    Action(Action),
}
