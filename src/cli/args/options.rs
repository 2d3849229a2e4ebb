//! The options of each command.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};

use super::INPUT;
use super::values::*;
use crate::format::{FileKind, Format};
use crate::generate::Variant;
use crate::grid::Shape;
use crate::input::ReadOptions;
use crate::logic::{Level, Rating, Technique};
use crate::print::{MOST_A_PAGE, MOST_SOLUTIONS_A_PAGE, Paper};
use crate::search::Strategy;
use crate::symmetry::Symmetry;

#[derive(clap::Args)]
pub struct Batch {
    #[arg(value_name = "INPUT", help = INPUT, value_hint = ValueHint::FilePath)]
    #[arg(required = io::stdin().is_terminal(), default_value = piped_input(), hide_default_value = true)]
    pub inputs: Vec<OsString>,

    #[command(flatten)]
    pub from: InputKind,

    #[command(flatten)]
    pub threads: Threads,
}

#[derive(clap::Args, Default)]
pub struct InputKind {
    /// Read the input as this kind of file, if sudcell would take it for another
    #[arg(long = "from", value_name = "KIND", value_parser = one_of(FileKind::NAMES))]
    kind: Option<FileKind>,
    /// Download the puzzle of a SudokuPad link that holds only an id, from sudokupad.app
    #[arg(long)]
    fetch: bool,
    /// Work with just the rules that sudcell knows, as if the puzzle had no others
    #[arg(long)]
    known_rules: bool,
    /// Show what a puzzle's fog hides
    #[arg(long)]
    lift_fog: bool,
}

impl InputKind {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            kind: self.kind,
            may_fetch: self.fetch,
            recognises_rules: true,
            needs_only_a_solution: false,
            keeps_to_known_rules: self.known_rules,
            lifts_fog: self.lift_fog,
        }
    }
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }
}

#[derive(clap::Args)]
pub struct FormatArgs {
    /// How to write boards [default: grid for one, line for several]
    #[arg(long, value_parser = one_of(FORMATS))]
    pub format: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, Eq, Default, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TraceFormat {
    Text,
    Json,
    Dot,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum MarkFormat {
    Text,
    Json,
    Csv,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Ink {
    Black,
    #[value(alias = "color")]
    Colour,
}

/// How `generate` writes its puzzles.
#[derive(Clone, Copy)]
pub enum BatchFormat {
    Boards(Format),
    /// A row for each, with its solution and its rating.
    Csv,
}

#[derive(clap::Args)]
pub struct Show {
    #[command(flatten)]
    pub batch: Batch,

    /// Show each empty cell's candidates, as a grid
    #[arg(long)]
    pub reveal: bool,

    /// As --reveal, with only the digits that stand there in some solution
    #[arg(long, conflicts_with = "reveal")]
    pub possible: bool,

    #[command(flatten)]
    pub boards: FormatArgs,
}

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    pub batch: Batch,

    /// Print every solution
    #[arg(long)]
    pub all: bool,

    /// Stop after this many solutions of a puzzle
    #[arg(long, value_name = "N", requires = "all", value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: Option<u64>,

    #[command(flatten)]
    pub boards: FormatArgs,
}

#[derive(clap::Args)]
pub struct Trace {
    #[arg(value_name = "INPUT", required = true, help = INPUT, value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,

    #[command(flatten)]
    pub from: InputKind,

    /// How to choose cells and digits; with --summary, `all` compares the strategies
    #[arg(long, default_value = "textbook", value_parser = one_of(STRATEGY_CHOICES))]
    pub strategy: &'static [Strategy],

    /// Stop after this many steps
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,

    /// Print only the result, or a table of results for several puzzles or strategies
    #[arg(long)]
    pub summary: bool,

    /// Add the board that the search ends on
    #[arg(long)]
    pub board: bool,

    /// In the tree, make one node of the digits that a cell rejects one after another
    #[arg(long)]
    pub fold: bool,
    /// Print each step in words or as a line of JSON, or print the tree for Graphviz
    #[arg(long, default_value = "text")]
    pub format: TraceFormat,
}

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    pub batch: Batch,

    /// Print each step in words, or as a line of JSON
    #[arg(long, default_value = "text")]
    pub format: ReportFormat,
}

#[derive(clap::Args)]
pub struct Generate {
    /// How hard [default: medium, or easy for size 4]
    #[arg(long, alias = "difficulty", value_parser = one_of(Level::ALL.map(|level| (level.name(), level))))]
    pub level: Option<Level>,

    /// Make puzzles whose hardest technique, as `rate` names it, is this one
    #[arg(long, conflicts_with_all = ["level", "rating"])]
    pub technique: Option<Technique>,

    /// Make puzzles with this rating, or with one in a range: 2.5-3.0 is a newspaper's hard, and 3.1-4.9 the rest of hard
    #[arg(long, value_name = "RANGE", conflicts_with = "level", value_parser = range::<Rating>)]
    pub rating: Option<RangeInclusive<Rating>>,

    /// Spread the puzzles evenly over the range of ratings, from the easiest up
    #[arg(long, requires = "rating")]
    pub spread: bool,

    /// The cells in a row: 4, 6, 8, 9, 10, 12, 14, 15 or 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = shape)]
    pub size: Option<Shape>,
    /// How the givens, and a killer's cages, are laid out
    #[arg(long, default_value = "half", conflicts_with = "asymmetric", value_parser = one_of(SYMMETRIES))]
    pub symmetry: &'static [Symmetry],
    /// How many givens: a number such as 24, or a range such as 36-40
    #[arg(long, value_name = "RANGE", value_parser = range::<usize>)]
    pub clues: Option<RangeInclusive<usize>>,
    /// Put the givens exactly where the grid in this file has an x or a digit
    #[arg(long, value_name = "FILE", conflicts_with_all = ["clues", "symmetry", "asymmetric"], value_hint = ValueHint::FilePath)]
    pub pattern: Option<PathBuf>,

    /// Make variants with these rules, such as killer or x,anti-knight
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = variants())]
    pub rules: Vec<Variant>,

    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,

    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Pass over a puzzle that has been printed already
    #[arg(long)]
    pub distinct: bool,

    /// The same as --symmetry none
    #[arg(long)]
    pub asymmetric: bool,

    /// How to write the puzzles; csv adds each one's solution and rating [default: grid for one, line for several]
    #[arg(long, value_parser = batch_formats())]
    pub format: Option<BatchFormat>,

    #[command(flatten)]
    pub threads: Threads,
}

#[derive(clap::Args)]
pub struct ReportOptions {
    #[command(flatten)]
    pub batch: Batch,

    /// Print each result in words, or as a line of JSON that other commands can read as the puzzle
    #[arg(long, default_value = "text")]
    pub format: ReportFormat,
}

#[derive(clap::Args)]
pub struct Count {
    #[command(flatten)]
    pub facts: ReportOptions,

    /// Stop at this many, and print it with a +
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
}

#[derive(clap::Args)]
pub struct Verify {
    /// An input with the puzzles, or a folder of them
    #[arg(value_hint = ValueHint::FilePath)]
    pub puzzles: OsString,

    /// Inputs with answers, or a class's folder, which has a file or a folder for each student
    #[arg(required = true, value_hint = ValueHint::AnyPath)]
    pub answers: Vec<OsString>,

    #[command(flatten)]
    pub from: InputKind,

    /// Mark a solver: each file has the boards that it was called with, in order
    #[arg(long)]
    pub steps: bool,
    /// More words that a program prints for a board with no solution. Give it once for each wording
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub no_solution: Vec<String>,
    /// Print each mark in words or as a line of JSON, or print a table with a row for each student
    #[arg(long, default_value = "text")]
    pub format: MarkFormat,

    #[command(flatten)]
    pub threads: Threads,
}

#[derive(clap::Args)]
pub struct Minimize {
    #[command(flatten)]
    pub batch: Batch,

    /// Keep whatever symmetry the givens have
    #[arg(long)]
    pub symmetric: bool,

    /// Then take out the spare clues too, such as cages, lines and dots
    #[arg(long)]
    pub clues: bool,

    #[command(flatten)]
    pub boards: FormatArgs,
}

#[derive(clap::Args)]
pub struct Canonical {
    #[command(flatten)]
    pub batch: Batch,

    /// How to write boards
    #[arg(long, default_value = "line", value_parser = one_of(FORMATS))]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct Print {
    #[command(flatten)]
    pub batch: Batch,

    /// The file to write. Its name must end in .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: PathBuf,

    /// Make a whole book: a title page, contents, how to play, sections from the easiest, and the solutions
    #[arg(long)]
    pub book: bool,

    /// Print the drawings in colour, or in greys that take black ink alone [default: black for a book, else colour]
    #[arg(long)]
    pub ink: Option<Ink>,

    /// How many puzzles on a page, from 1 to 6
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = up_to::<MOST_A_PAGE>)]
    pub per_page: u8,

    /// Add the solutions, on pages of their own
    #[arg(long)]
    pub solutions: bool,

    /// How many solutions on a page, from 1 to 20. It adds them as --solutions does [default: the same as --per-page, or 12 in a book]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_SOLUTIONS_A_PAGE>)]
    pub solutions_per_page: Option<u8>,
    /// The title of the book, for the top of every page
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N")]
    pub first: Option<u32>,
    /// The size of the pages. The book sizes, a5, 6x9in and 8x10in, have a wider margin at the spine, as any has with --book
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(PAPERS))]
    pub paper: Paper,
}

/// Standard input is the default only where nobody would have to type it.
fn piped_input() -> Option<&'static str> {
    (!io::stdin().is_terminal()).then_some("-")
}
