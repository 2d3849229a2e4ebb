//! The command line.

mod args;
mod batch;
mod canonical;
mod check;
mod count;
mod explain;
mod generate;
mod minimize;
mod output;
mod play;
mod pool;
mod print;
mod progress;
mod rate;
mod reporter;
mod self_test;
mod show;
mod solve;
mod status;
mod trace;
mod verify;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use self::args::{Args, Command};
use self::output::{UNKNOWN, UnknownRules};
use self::status::Status;

/// The whole of the `sudcell` program.
#[must_use]
pub fn main() -> ExitCode {
    let status = run(Args::from_environment()).unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return Status::Fine;
        }
        if error.is::<UnknownRules>() {
            reporter::tell(&format!("note: {error}"));
            let _ = writeln!(io::stdout(), "{UNKNOWN}");
            return Status::Unknown;
        }
        reporter::tell(&format!("error: {error:#}"));
        Status::BadInput
    });
    ExitCode::from(status.code())
}

fn run(args: Args) -> Result<Status> {
    let has_the_terminal = match &args.command {
        None | Some(Command::Practice { .. }) => true,
        Some(Command::Trace(trace)) => !trace.summary,
        Some(_) => false,
    };
    let _working = (!has_the_terminal).then(progress::Working::begin);
    match args.command {
        None if args.test => self_test::run(&args),
        None => play::run(&args),
        Some(Command::Show(args)) => show::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Trace(args)) => trace::run(&args),
        Some(Command::Rate(args)) => rate::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Count(args)) => count::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
        Some(Command::Minimize(args)) => minimize::run(&args),
        Some(Command::Canonical(args)) => canonical::run(&args),
        Some(Command::Print(args)) => print::run(&args),
        Some(Command::Practice { technique }) => play::practise(technique),
        Some(Command::Completions { shell }) => {
            // clap_complete panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "sudcell", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Status::Fine)
        }
        Some(Command::Man) => {
            args::write_man_page(&mut io::stdout().lock())?;
            Ok(Status::Fine)
        }
    }
}
