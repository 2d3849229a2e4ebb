use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum, ValueHint};
use clap_mangen::Man;

use crate::board::Shape;
use crate::format::Format;
use crate::generate::Variant;
use crate::logic::{Level, Rating, Technique};
use crate::search::Strategy;

const INPUT: &str = "A file, `-` for standard input, a bundled board such as 3-medium, or the puzzle itself";

const FORMATS: [(&str, Format); 6] = [
    ("grid", Format::Grid),
    ("su", Format::Su),
    ("line", Format::Line),
    ("json", Format::Json),
    ("fpuzzles", Format::FPuzzles),
    ("link", Format::Link),
];

const EXAMPLES: &str = "\
Examples:
  sudcell                           Go on with the last game, or start one
  sudcell 3-medium                  Play a bundled board; press ? for the keys
  sudcell solve puzzles.txt         Solve every puzzle in a file
  sudcell trace by-hand             Print each step of the backtracking search
  sudcell explain 4-hard            Solve as a person would, with reasons
  sudcell generate --level evil | sudcell -

Exit status: 0 fine, 1 a puzzle has no solution, 2 bad input or usage.
Games and settings are kept in the usual folders, or under $SUDCELL_HOME.";

/// Sudoku in the terminal: play it, get hints that teach, and step through a backtracking solver
#[derive(Parser, Default)]
#[command(name = "sudcell", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = INPUT, value_hint = ValueHint::FilePath)]
    pub input: Option<OsString>,

    /// Run the cases for is_full_solution, reject, extend and next, or run those methods on INPUT
    #[arg(short, long)]
    pub test: bool,

    /// Open the search, with this strategy [default: textbook]
    #[arg(long, conflicts_with = "test", value_parser = strategies())]
    pub strategy: Option<Strategy>,

    /// Open the search, paused at this step
    #[arg(long, conflicts_with = "test", value_name = "N")]
    pub step: Option<u64>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Args {
    /// Parses the command line, or exits with a message.
    pub fn from_environment() -> Self {
        let arguments: Vec<OsString> = std::env::args_os().map(with_dots_for_dashes).collect();
        // Building the parser is a fair share of the time to the first frame.
        if arguments.len() == 1 {
            return Self::default();
        }
        Self::try_parse_from(&arguments).unwrap_or_else(|error| {
            // `solv x` reads as an INPUT and a stray word. Without INPUT, clap suggests the command that was meant.
            let is_a_word =
                arguments.get(1).is_some_and(|first| first.as_encoded_bytes().iter().all(u8::is_ascii_lowercase));
            let retried = Command::augment_subcommands(clap::Command::new("sudcell")).try_get_matches_from(&arguments);
            retried
                .err()
                .filter(|retried| is_a_word && retried.kind() == ErrorKind::InvalidSubcommand)
                .unwrap_or(error)
                .exit()
        })
    }
}

/// A puzzle that starts with a `-` for a blank would pass for an option.
fn with_dots_for_dashes(argument: OsString) -> OsString {
    let is_cell = |c: char| c == '-' || c.is_ascii_digit() || c.is_ascii_uppercase();
    let is_puzzle =
        |text: &&str| text.starts_with('-') && Shape::of_cell_count(text.len()).is_some() && text.chars().all(is_cell);
    argument.to_str().filter(is_puzzle).map(|puzzle| puzzle.replace('-', ".").into()).unwrap_or(argument)
}

#[derive(Subcommand)]
pub enum Command {
    /// Print puzzles as they are read
    Show(Show),
    /// Print a solution of each puzzle, or `no solution`
    Solve(Solve),
    /// Print `unique`, `multiple` or `none` for each puzzle
    Check(Batch),
    /// Print each step of the backtracking search
    Trace(Trace),
    /// Print each puzzle's rating, level and hardest technique
    Rate(Batch),
    /// Print the way to each solution, a deduction at a time
    Explain(Explain),
    /// Print new puzzles
    Generate(Generate),
    /// Open positions whose next step is a technique, or list the techniques
    #[command(alias = "practise")]
    Practice {
        /// Such as x-wing or "hidden pair"
        technique: Option<Technique>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(clap::Args)]
pub struct Batch {
    #[arg(value_name = "INPUT", required = true, help = INPUT, value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,

    #[command(flatten)]
    pub threads: Threads,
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
pub struct Boards {
    /// How to write boards [default: grid for one, line for several]
    #[arg(long, value_parser = one_of(FORMATS))]
    pub format: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Report {
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TraceFormat {
    Text,
    Json,
    Dot,
}

#[derive(clap::Args)]
pub struct Show {
    #[command(flatten)]
    pub batch: Batch,

    /// Show each empty cell's candidates, as a grid
    #[arg(long)]
    pub reveal: bool,

    #[command(flatten)]
    pub boards: Boards,
}

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    pub batch: Batch,

    #[command(flatten)]
    pub boards: Boards,
}

#[derive(clap::Args)]
pub struct Trace {
    #[arg(help = INPUT, value_hint = ValueHint::FilePath)]
    pub input: OsString,

    /// How to choose cells and digits
    #[arg(long, default_value = "textbook", value_parser = strategies())]
    pub strategy: Strategy,

    /// Stop after this many steps
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,

    /// Print only the result
    #[arg(long)]
    pub summary: bool,

    /// Add the board that the search ends on
    #[arg(long)]
    pub board: bool,

    /// Sentences, a JSON object a line, or the tree for Graphviz
    #[arg(long, default_value = "text")]
    pub format: TraceFormat,
}

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    pub batch: Batch,

    /// Sentences, or a JSON object a line
    #[arg(long, default_value = "text")]
    pub format: Report,
}

#[derive(clap::Args)]
pub struct Generate {
    /// How hard [default: medium, or easy for size 4]
    #[arg(long, value_parser = one_of(Level::ALL.map(|level| (level.name(), level))))]
    pub level: Option<Level>,

    /// Make puzzles whose hardest technique, as `rate` names it, is this one
    #[arg(long, conflicts_with_all = ["level", "rating"])]
    pub technique: Option<Technique>,

    /// Make puzzles with this rating, or with one in a range such as 2.6-3.0
    #[arg(long, value_name = "RANGE", conflicts_with = "level", value_parser = ratings)]
    pub rating: Option<RangeInclusive<Rating>>,

    /// The cells in a row: 4, 6, 8, 9, 10, 12, 14, 15 or 16
    #[arg(long, value_name = "N", default_value = "9", value_parser = shape)]
    pub size: Shape,

    /// Make variants with these rules, such as killer or x,anti-knight
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = one_of(Variant::ALL.map(|variant| (variant.name(), variant))))]
    pub rules: Vec<Variant>,

    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,

    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Do not keep the givens symmetric
    #[arg(long)]
    pub asymmetric: bool,

    #[command(flatten)]
    pub boards: Boards,

    #[command(flatten)]
    pub threads: Threads,
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    let value =
        move |name: String| choices.iter().find(|(known, _)| *known == name).map(|(_, value)| *value).ok_or("unknown");
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(value)
}

fn strategies() -> impl TypedValueParser<Value = Strategy> {
    one_of(Strategy::ALL.map(|strategy| (strategy.name(), strategy)))
}

fn ratings(text: &str) -> anyhow::Result<RangeInclusive<Rating>> {
    let (lowest, highest) = text.split_once('-').or(text.split_once("..")).unwrap_or((text, text));
    let range = lowest.parse()?..=highest.parse()?;
    anyhow::ensure!(!range.is_empty(), "the lower rating comes first");
    Ok(range)
}

fn shape(size: &str) -> Result<Shape, &'static str> {
    size.parse().ok().and_then(Shape::of_size).ok_or(crate::generate::SIZES)
}

/// One page for the program and all its commands.
pub fn write_man_page(out: &mut impl Write) -> io::Result<()> {
    let command = Args::command().disable_help_subcommand(true);
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let mut options = Vec::new();
        Man::new(subcommand.clone()).render_options_section(&mut options)?;
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        let heading = format!(".SH \"SUDCELL {}\"\n{about}.", subcommand.get_name().to_uppercase());
        out.write_all(String::from_utf8_lossy(&options).replacen(".SH OPTIONS", &heading, 1).as_bytes())?;
    }
    writeln!(out, ".SH EXAMPLES\n.nf\n{}\n.fi", EXAMPLES.trim_start_matches("Examples:\n").replace('-', "\\-"))
}
