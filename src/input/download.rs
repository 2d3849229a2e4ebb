//! Downloading the puzzle of a short link. It is the only use of the network, and runs the system's `curl`.

use std::io::{self, ErrorKind, Read};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::cancel::Cancel;
use crate::format::{self, Entry, MIB, PuzzleId};

const TIME_LIMIT: Duration = Duration::from_secs(20);
const SIZE_LIMIT: usize = 2 * MIB;
const GLANCE: Duration = Duration::from_millis(10);
const NO_CURL: &str = "the program curl is not installed";
/// What the server's reply starts with, if it is a puzzle.
const STARTS: [&str; 4] = ["scl", "ctc", "fpuz", "{"];

/// The text of the puzzle. The error says what went wrong, and how to do it by hand.
pub fn download(id: &PuzzleId, cancel: &Cancel) -> Result<String, String> {
    let is_a_puzzle = |text: &str| {
        let has_something = |entry: &Entry| !matches!(entry, Entry::Invalid(error) if error.is_nothing_found() || error.puzzle_id().is_some());
        STARTS.iter().any(|start| text.starts_with(start)) && format::read(text.as_bytes()).iter().any(has_something)
    };
    let cause = match reply(id, cancel) {
        Ok(text) if is_a_puzzle(text.trim()) => return Ok(text),
        Ok(_) => "the server's reply is not a puzzle".into(),
        Err(cause) => cause,
    };
    Err(format!("cannot download {id}: {cause}. To do it by hand, save {} as a file and open that", id.address()))
}

fn reply(id: &PuzzleId, cancel: &Cancel) -> Result<String, String> {
    // Without its own settings and without redirects, curl asks no other host.
    let started = Command::new("curl")
        .args(["--disable", "--silent", "--fail", "--proto", "=https"])
        .args(["--max-time", &TIME_LIMIT.as_secs().to_string(), "--max-filesize", &SIZE_LIMIT.to_string()])
        .arg(id.address())
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn();
    let mut curl = started.map_err(|error| match error.kind() {
        ErrorKind::NotFound => NO_CURL.into(),
        _ => format!("curl cannot be run: {error}"),
    })?;
    let output = curl.stdout.take().expect("it is piped");
    let reader = thread::spawn(move || {
        let mut bytes = Vec::new();
        output.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    });
    let code = wait(&mut curl, || reader.is_finished(), cancel).map_err(|error| error.to_string())?;
    let bytes = reader.join().expect("reading does not panic").map_err(|error| error.to_string())?;
    match code {
        _ if bytes.len() > SIZE_LIMIT => Err(too_large()),
        Some(0) => Ok(String::from_utf8_lossy(&bytes).into()),
        Some(code) => Err(meaning_of(code)),
        None => Err("curl was stopped".into()),
    }
}

/// Returns its exit code once it has ended and all its output is read.
fn wait(curl: &mut Child, is_read: impl Fn() -> bool, cancel: &Cancel) -> io::Result<Option<i32>> {
    let deadline = Instant::now() + TIME_LIMIT + Duration::from_secs(1);
    while cancel.check().is_ok() && Instant::now() < deadline {
        match curl.try_wait()? {
            Some(status) if is_read() => return Ok(status.code()),
            _ => thread::sleep(GLANCE),
        }
    }
    curl.kill()?;
    curl.wait()?;
    Err(io::Error::other(too_slow()))
}

fn too_large() -> String {
    format!("the reply is over {} MiB", SIZE_LIMIT / MIB)
}

fn too_slow() -> String {
    format!("the server did not answer within {} seconds", TIME_LIMIT.as_secs())
}

/// The numbers are those of curl's manual.
fn meaning_of(exit_code: i32) -> String {
    match exit_code {
        5..=7 => format!("{} cannot be reached, so the network may be down", PuzzleId::HOST),
        // A shell, or an emulator, gives this for a program that it cannot find.
        127 => NO_CURL.into(),
        // The curl of macOS gives 56 for a page that is not there.
        22 | 56 => "the server has no puzzle with that id, or refuses to send it".into(),
        28 => too_slow(),
        63 => too_large(),
        other => format!("curl failed with the code {other}"),
    }
}
