//! Where puzzles come from: a file, standard input, a bundled board or the argument itself.

mod collection;
mod download;
mod lines;
mod plain_rows;
mod printout;
mod source;
mod stream;
mod wording;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;

use anyhow::{Result, bail};

use crate::bundled;
use crate::format::{self, PuzzleId};
use crate::prose::{printable, shortened};
pub use collection::{Collection, Unreadable, in_sentences};
pub use download::download;
pub use printout::{Printed, PrintoutOptions, Remark};
use source::Source;
pub use stream::{EntryStream, ReadOptions};
pub use wording::Meaning;

/// A shorter argument, however many digits it has, is more likely a file's name than a broken puzzle.
const SHORTEST_BROKEN_PUZZLE: usize = 12;
/// How much of an unknown argument a message shows.
const SHOWN: usize = 200;

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub entries: EntryStream,
}

impl Input {
    /// Opens a command line's INPUT. A file wins over a bundled board of the same name.
    pub fn open(argument: &OsStr, options: ReadOptions) -> Result<Self> {
        let is_bundled = !Path::new(argument).exists() && bundled::named(&argument.to_string_lossy()).is_some();
        let mut input = Self::locate(argument)?;
        input.entries.options = ReadOptions { kind: options.kind.filter(|_| !is_bundled), ..options };
        Ok(input)
    }

    fn locate(argument: &OsStr) -> Result<Self> {
        if argument == "-" {
            return Ok(Self::new("standard input", Source::live(io::stdin())));
        }
        let path = Path::new(argument);
        let text = argument.to_string_lossy();
        // To Windows, a name that is all dots is the current folder.
        if path.exists() && !(path.is_dir() && is_meant_as_a_puzzle(&text)) {
            return Self::file_through(path, |file| file);
        }
        if let Some(board) = bundled::named(&text) {
            return Ok(Self::text(board.name, board.text));
        }
        if is_meant_as_a_puzzle(&text) {
            return Ok(Self::text("puzzle", &text));
        }
        let names: Vec<&str> = bundled::all().map(|board| board.name).collect();
        bail!(
            "{}: no such file\n      = expected a file, a puzzle, `-` or one of: {}",
            printable(&shortened(&text, SHOWN)),
            names.join(", ")
        )
    }

    /// `wrap` may put something between the file and the reader.
    pub fn file_through<R: Read + Send + 'static>(path: &Path, wrap: impl FnOnce(File) -> R) -> Result<Self> {
        let name = printable(&path.to_string_lossy());
        match File::open(path).and_then(|file| Ok((file.metadata()?, file))) {
            Ok((metadata, _)) if metadata.is_dir() => bail!("{name}: this is a folder, not a puzzle file"),
            Ok((metadata, file)) if metadata.is_file() => Ok(Self::new(&name, Source::whole(wrap(file)))),
            Ok((_, pipe)) => Ok(Self::new(&name, Source::live(wrap(pipe)))),
            Err(error) if error.kind() == ErrorKind::NotFound => bail!("{name}: no such file"),
            Err(error) => bail!("{name}: {error}"),
        }
    }

    pub fn text(name: &str, text: &str) -> Self {
        Self::new(name, Source::whole(Cursor::new(text.to_string())))
    }

    fn new(name: &str, source: Source) -> Self {
        Self { name: name.into(), entries: EntryStream::new(source) }
    }
}

/// If so, what is wrong with it is worth more to the user than `no such file`.
fn is_meant_as_a_puzzle(argument: &str) -> bool {
    let cells = argument.chars().filter(|c| c.is_ascii_digit() || ".-_".contains(*c)).count();
    let is_over_two_thirds_cells = cells * 3 > argument.len() * 2;
    let is_a_link = argument.contains("://") || argument.contains(PuzzleId::HOST);
    let reads_as_one = || format::read(argument.as_bytes()).iter().any(|entry| entry.board().is_some());
    (is_over_two_thirds_cells && argument.len() >= SHORTEST_BROKEN_PUZZLE) || is_a_link || reads_as_one()
}
