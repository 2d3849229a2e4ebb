//! `verify`: marking students' [`answers`], or the [`steps`] of their solvers.

mod answers;
mod sheet;
mod steps;

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::reporter::Reporter;
use super::status::Status;
use super::{args, batch};

pub fn run(args: &args::Verify) -> Result<Status> {
    let mut reporter = Reporter::counting(if args.steps { "file" } else { "answer" });
    let mut puzzles = Vec::new();
    batch::each(std::slice::from_ref(&args.puzzles), args.from.options(), &mut reporter, |puzzle, _| {
        puzzles.extend(puzzle);
        Ok(())
    })?;
    // With a puzzle missing, every later answer would be paired with the wrong one.
    if reporter.status() == Status::BadInput {
        return reporter.finish();
    }
    let files: Vec<_> = args.answers.iter().flat_map(files_of).collect();
    let names_the_files = files.len() > 1 || args.answers.iter().any(|input| Path::new(input).is_dir());
    if args.steps {
        steps::mark_all(args, &puzzles, &files, names_the_files, &mut reporter)?;
    } else {
        answers::mark_all(args, puzzles, &files, names_the_files, &mut reporter)?;
    }
    reporter.finish()
}

/// A folder stands for its files that are not hidden, by name.
fn files_of(input: &OsString) -> Vec<OsString> {
    let entries = Path::new(input).read_dir().into_iter().flatten().filter_map(Result::ok);
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let paths = shown.map(|entry| entry.path()).filter(|path| path.is_file());
    let mut files: Vec<_> = paths.map(OsString::from).collect();
    files.sort();
    if files.is_empty() { vec![input.clone()] } else { files }
}
