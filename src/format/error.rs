use std::fmt;

use super::puzzle_id::PuzzleId;
use crate::prose::{printable, sentence, shortened};

/// The most bytes in a document, and in one line of a file with a puzzle a line.
pub const SIZE_LIMIT: usize = 16 * MIB;
pub const MIB: usize = 1 << 20;

pub(super) const ANY_PUZZLE: &str = "a grid such as nine rows of nine cells, or one puzzle on each line";

const EXCERPT_WIDTH: usize = 100;

/// Why text is not a puzzle: where, what was found and what was expected. Nothing in it can drive a terminal.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct ReadError(Box<ErrorDetails>);

#[derive(Clone, PartialEq, Eq, Debug)]
struct ErrorDetails {
    line: Option<usize>,
    excerpt: Option<String>,
    found: String,
    expected: Option<String>,
    kind: ErrorKind,
}

#[derive(Clone, PartialEq, Eq, Debug)]
enum ErrorKind {
    Other,
    ShortLink(PuzzleId),
    Omission,
    /// It is about so many puzzles before it.
    Aside(usize),
    NothingFound,
}

impl ReadError {
    pub(crate) fn new(found: impl AsRef<str>, expected: impl Into<String>) -> Self {
        let mut error = Self::remark(found);
        error.0.expected = Some(expected.into());
        error
    }

    /// A message that expects nothing in particular.
    pub(crate) fn remark(found: impl AsRef<str>) -> Self {
        Self(Box::new(ErrorDetails {
            line: None,
            excerpt: None,
            found: printable(found.as_ref()),
            expected: None,
            kind: ErrorKind::Other,
        }))
    }

    /// A warning that something was left out which may be a part of the puzzle.
    pub(super) fn omission(found: impl AsRef<str>) -> Self {
        let mut warning = Self::remark(found);
        warning.0.kind = ErrorKind::Omission;
        warning
    }

    pub(crate) fn is_an_omission(&self) -> bool {
        self.0.kind == ErrorKind::Omission
    }

    /// What was left out of the last few puzzles, and is not worth a word unless one of them is unsound without it.
    pub(super) fn aside(found: impl AsRef<str>, puzzles_before: usize) -> Self {
        let mut aside = Self::remark(found);
        aside.0.kind = ErrorKind::Aside(puzzles_before);
        aside
    }

    /// How many puzzles it is about, if it is an aside.
    pub(super) fn puzzles_before(&self) -> Option<usize> {
        if let ErrorKind::Aside(count) = self.0.kind { Some(count) } else { None }
    }

    /// The error for a puzzle that has this flaw, once what this warning tells of is left out.
    pub(super) fn as_the_cause_of(&self, flaw: &str) -> Self {
        let found = format!("{}. Without that the grid has {flaw}, so a rule or a clue may be lost", self.cause());
        let expected =
            Some("rules as the manual writes them, or --from with the kind of file, to take the grid as it is".into());
        Self(Box::new(ErrorDetails { found, expected, kind: ErrorKind::Other, ..*self.0.clone() }))
    }

    /// For a text that has nothing like a puzzle in it.
    pub(super) fn nothing_found(found: &str) -> Self {
        let mut error = Self::new(found, ANY_PUZZLE);
        error.0.kind = ErrorKind::NothingFound;
        error
    }

    pub(crate) fn is_nothing_found(&self) -> bool {
        self.0.kind == ErrorKind::NothingFound
    }

    pub(super) fn short_link(id: PuzzleId) -> Self {
        let found = format!("this link has only the puzzle's id, and the puzzle is on the server {}", PuzzleId::HOST);
        let mut error = Self::new(found, "--fetch, which allows the download, or a link that has the whole puzzle");
        error.0.kind = ErrorKind::ShortLink(id);
        error
    }

    /// The puzzle that a download would bring, if that is all that is wrong.
    pub(crate) fn puzzle_id(&self) -> Option<&PuzzleId> {
        if let ErrorKind::ShortLink(id) = &self.0.kind { Some(id) } else { None }
    }

    pub(crate) fn too_large() -> Self {
        let limit = SIZE_LIMIT / MIB;
        Self::new(
            format!("it is over {limit} MiB"),
            format!("one puzzle on each line, or a document of {limit} MiB at most"),
        )
    }

    pub(crate) fn at(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Gives it this line, unless it has one.
    pub(super) fn or_at(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    /// Keeps the text of its line, to show in the report.
    pub(super) fn quote(&mut self, text: &str) {
        self.0.excerpt = Some(printable(&shortened(text, EXCERPT_WIDTH)));
    }

    /// The line, counted from 1, unless the fault is with the whole text.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The text of its line, where that was kept.
    pub(crate) fn excerpt(&self) -> Option<&str> {
        self.0.excerpt.as_deref()
    }

    pub(crate) fn cause(&self) -> &str {
        &self.0.found
    }

    /// The message for a player, as whole sentences.
    pub(crate) fn in_sentences(&self) -> String {
        let expected = self.0.expected.as_ref().map(|expected| format!(" sudcell expected {expected}."));
        match self.line().filter(|&line| line > 1) {
            Some(line) => format!("On line {line}, {}.{}", self.cause(), expected.unwrap_or_default()),
            None => sentence(self.cause()) + &expected.unwrap_or_default(),
        }
    }

    /// The message as a compiler would print it.
    pub(crate) fn report(&self, file: &str) -> String {
        let ErrorDetails { line, excerpt, found, expected, .. } = &*self.0;
        let mut report = match line {
            Some(number) => format!("{file}:{number}: {found}"),
            None => format!("{file}: {found}"),
        };
        if let (Some(number), Some(text)) = (line, excerpt) {
            report += &format!("\n{number:>5} | {text}");
        }
        if let Some(expected) = expected {
            report += &format!("\n      = expected {expected}");
        }
        report
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.line() {
            write!(f, "line {number}: ")?;
        }
        f.write_str(&self.0.found)?;
        if let Some(expected) = &self.0.expected {
            write!(f, "; expected {expected}")?;
        }
        Ok(())
    }
}

impl std::error::Error for ReadError {}
