//! The work that is too slow, or too unpredictable, for the UI thread.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::events::Outbox;
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::{self, Verdict};
use crate::game::{self, Hint};
use crate::input::{Collection, Input};
use crate::logic;
use crate::prose::printable;
use crate::search::{Search, Strategy};
use crate::tui::message::{FolderEntry, Job, Message};

/// A strategy that has not finished by then is shown as "more than".
const COMPARISON_LIMIT: Duration = Duration::from_secs(20);
const COMPARISON_SLICE: Duration = Duration::from_millis(40);

pub fn run(job: Job, outbox: &Outbox) -> Result<(), Cancelled> {
    perform(job, &outbox.cancel, &mut |message| outbox.send(message))
}

pub fn perform(job: Job, cancel: &Cancel, send: &mut dyn FnMut(Message)) -> Result<(), Cancelled> {
    match job {
        Job::Appraise(puzzle) => {
            let verdict = Verdict::cancellable(&puzzle, cancel)?;
            let is_unique = matches!(verdict, Verdict::Unique(_));
            send(Message::Verdict(puzzle.clone(), verdict));
            if is_unique {
                send(Message::Grade(logic::grade(&puzzle, cancel)?));
            }
        }
        Job::Judge(puzzle) => send(Message::Verdict(puzzle.clone(), Verdict::cancellable(&puzzle, cancel)?)),
        Job::Hint(game, verdict) => send(Message::Hint(Hint::find(&game, &verdict, cancel)?)),
        Job::FindWrongEntries(game, verdict) => {
            send(Message::WrongEntries(game::wrong_entries(&game, &verdict, cancel)?))
        }
        Job::Answer(puzzle) => send(Message::Answer(engine::solve(&puzzle, cancel)?)),
        Job::Compare(puzzle) => compare(&puzzle, cancel, send)?,
        Job::Generate(generator, number) => {
            send(Message::Generated(generator.cancellable(number, cancel).map_err(|error| error.to_string())))
        }
        Job::Read(path) => {
            send(Message::Read(read(&with_home(&path)).map(Arc::new).map_err(|error| error.to_string())))
        }
        Job::List(folder) => {
            let folder = with_home(&folder);
            let folder = folder.canonicalize().unwrap_or(folder);
            let entries = list(&folder).map_err(|error| printable(&format!("{}: {error}", folder.display())));
            send(Message::Listing(folder, entries));
        }
    }
    Ok(())
}

pub fn write_file(path: &Path, text: &str, may_overwrite: bool) -> io::Result<()> {
    let path = with_home(path);
    refuse_special(&path)?;
    (if may_overwrite { File::create(path) } else { File::create_new(path) })?.write_all(text.as_bytes())
}

/// No shell stands between a prompt and the disk to expand `~`.
fn with_home(path: &Path) -> PathBuf {
    path.strip_prefix("~").ok().zip(std::env::home_dir()).map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

/// A pipe or a device could block for ever.
fn refuse_special(path: &Path) -> io::Result<()> {
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    if is_special { Err(io::Error::other("this is not a regular file")) } else { Ok(()) }
}

fn read(path: &Path) -> anyhow::Result<Collection> {
    refuse_special(path)?;
    Collection::read(Input::file(path)?)
}

/// Folders first.
fn list(folder: &Path) -> io::Result<Vec<FolderEntry>> {
    let entry = |entry: std::fs::DirEntry| {
        Some(FolderEntry { is_file: !entry.path().is_dir(), name: entry.file_name().into_string().ok()? })
    };
    let parent = folder.parent().map(|_| FolderEntry { is_file: false, name: "..".into() });
    let mut entries: Vec<FolderEntry> = folder.read_dir()?.flatten().filter_map(entry).chain(parent).collect();
    entries.sort();
    Ok(entries)
}

fn compare(puzzle: &Sudoku, cancel: &Cancel, send: &mut dyn FnMut(Message)) -> Result<(), Cancelled> {
    let (started, mut searches) = (Instant::now(), Strategy::ALL.map(|strategy| Search::new(puzzle, strategy)));
    loop {
        for search in &mut searches {
            let turn_began = Instant::now();
            while search.outcome().is_none() && turn_began.elapsed() < COMPARISON_SLICE {
                search.run_to(search.steps() + 4096);
            }
        }
        cancel.check()?;
        let is_running =
            started.elapsed() < COMPARISON_LIMIT && searches.iter().any(|search| search.outcome().is_none());
        send(Message::Comparison(searches.to_vec(), is_running));
        if !is_running {
            return Ok(());
        }
    }
}
