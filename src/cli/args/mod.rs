//! The commands, and the program's own options.

mod options;
mod values;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueHint};
use clap_mangen::Man;

use crate::grid::Shape;
use crate::logic::Technique;
use crate::search::Strategy;
pub use options::*;

const INPUT: &str = "A file, `-` for standard input, a bundled board such as 3-medium, or the puzzle itself";

const EXAMPLES: &str = "\
Examples:
  sudcell                           Go on with the last game, or start one
  sudcell 3-medium                  Play a bundled board; press ? for the keys
  sudcell solve puzzles.txt         Solve every puzzle in a file
  sudcell trace by-hand             Print each step of the backtracking search
  sudcell explain 4-hard            Solve as a person would, with reasons
  sudcell generate --level evil | sudcell -
  sudcell generate --count 12 | sudcell print --per-page 4 --solutions -o book.pdf

The exit status is 1 if a puzzle has no solution or an answer is wrong, 2 for bad input,
and 3 if the answer is unknown, since a puzzle has a rule that sudcell does not know.
Games and settings are kept in the usual folders, or under $SUDCELL_HOME.";

/// Sudoku in the terminal: play it, get hints that teach, and step through a backtracking solver
#[derive(Parser, Default)]
#[command(name = "sudcell", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = INPUT, value_hint = ValueHint::FilePath)]
    pub input: Option<OsString>,

    #[command(flatten)]
    pub from: InputKind,

    /// Test the four methods of the backtracking solver, or show what they make of INPUT
    #[arg(short, long)]
    pub test: bool,

    /// With -t: print each case in words, or as a line of JSON
    #[arg(long, requires = "test")]
    pub format: Option<ReportFormat>,

    /// With -t INPUT: the cell that holds the newest guess, such as r1c3, for `next` to change
    #[arg(long, requires_all = ["test", "input"], value_name = "CELL")]
    pub newest: Option<String>,

    /// Open the search, with this strategy [default: textbook]
    #[arg(long, conflicts_with = "test", value_parser = values::strategies())]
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
        Self::try_parse_from(&arguments).unwrap_or_else(|error| misspelt_command(&arguments).unwrap_or(error).exit())
    }
}

/// `solv x` reads as an INPUT and a stray word. Without INPUT, clap suggests the command that was meant.
fn misspelt_command(arguments: &[OsString]) -> Option<clap::Error> {
    let is_a_word = arguments.get(1)?.as_encoded_bytes().iter().all(u8::is_ascii_lowercase);
    let commands_alone = Command::augment_subcommands(clap::Command::new("sudcell"));
    let error = commands_alone.try_get_matches_from(arguments).err()?;
    (is_a_word && error.kind() == ErrorKind::InvalidSubcommand).then_some(error)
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
    /// Print puzzles as sudcell understands them, or convert them to another format
    Show(Show),
    /// Print a solution of each puzzle, or `no solution`
    Solve(Solve),
    /// Print `unique`, `multiple`, `none` or `unknown` for each puzzle
    Check(ReportOptions),
    /// Print how many solutions each puzzle has
    Count(Count),
    /// Print each step of the backtracking search
    Trace(Trace),
    /// Print each puzzle's rating, level and hardest technique
    Rate(ReportOptions),
    /// Print the way to each solution, a deduction at a time
    Explain(Explain),
    /// Print new puzzles
    Generate(Generate),
    /// Mark answers against their puzzles, or a solver by its steps
    Verify(Verify),
    /// Print each puzzle without the givens that it does not need
    Minimize(Minimize),
    /// Print a form that is the same for a puzzle and all its disguises, to find repeats
    Canonical(Canonical),
    /// Write puzzles to a PDF, an SVG or a PNG
    Print(Print),
    /// Practise a technique such as x-wing, or list the techniques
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
