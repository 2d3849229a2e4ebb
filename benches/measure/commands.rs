//! Whole processes, timed by the clock. `PEER` may name another solver, which is run as `PEER solve|check FILE`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::support::SUDCELL;

/// The best time of each command. They take turns, so that a busy moment hits them all alike.
fn race(commands: &[Vec<&str>], rounds: usize) -> Vec<f64> {
    let mut best = vec![f64::MAX; commands.len()];
    for (index, command) in commands.iter().enumerate().cycle().take(rounds * commands.len()) {
        let started = Instant::now();
        let status = Command::new(command[0]).args(&command[1..]).stdout(Stdio::null()).status().unwrap();
        best[index] = best[index].min(started.elapsed().as_secs_f64());
        assert!(matches!(status.code(), Some(0 | 1)), "{command:?} failed");
    }
    best
}

fn output(arguments: &[&str]) -> String {
    String::from_utf8(Command::new(SUDCELL).args(arguments).output().unwrap().stdout).unwrap()
}

pub fn measure(files: &[&str], scratch: &Path) {
    for file in files.iter() {
        solving(file);
    }
    if !files.is_empty() {
        return;
    }
    for level in ["easy", "evil"] {
        let puzzles = output(&["generate", "--level", level, "--count", "1000", "--seed", "1"]);
        let file = scratch.join(level);
        std::fs::write(&file, &puzzles).unwrap();
        let seconds = race(&[vec![SUDCELL, "rate", file.to_str().unwrap(), "--threads", "1"]], 3)[0];
        println!("rate {level}: {:.0} puzzles/s", 1000.0 / seconds);
        std::fs::write(&file, puzzles.repeat(500)).unwrap();
        solving(file.to_str().unwrap());
    }
    for (size, count) in [("9", 200), ("16", 10)] {
        for level in ["trivial", "easy", "medium", "hard", "evil"] {
            let command =
                [SUDCELL, "generate", "--size", size, "--level", level, "--seed", "1", "--threads", "1", "--count"];
            let seconds = race(&[[&command[..], &[&count.to_string()]].concat()], 2)[0];
            println!("generate {size}x{size} {level}: {:.2} ms a puzzle", seconds * 1e3 / f64::from(count));
        }
    }
    variants(scratch);
    sparse_variants();
    hard_variants();
    tools(scratch);
    let seconds = race(&[vec![SUDCELL, "trace", "worst-case", "--summary", "--limit", "100000000"]], 3)[0];
    println!("textbook search: {:.0} million steps/s", 100.0 / seconds);
}

fn tools(scratch: &Path) {
    let timed = |command: &str, puzzles: &str| {
        let file = scratch.join(command);
        std::fs::write(&file, puzzles).unwrap();
        let file = file.to_str().unwrap();
        (race(&[vec![SUDCELL, command, file, "--threads", "1"]], 3)[0], output(&[command, file]))
    };
    let puzzles = output(&["generate", "--level", "evil", "--asymmetric", "--count", "1000", "--seed", "1"]);
    println!("canonical: {:.0} puzzles/s", 100_000.0 / timed("canonical", &puzzles.repeat(100)).0);
    let (seconds, steps) = timed("explain", &puzzles);
    println!("explain evil: {:.0} puzzles/s, {:.0} steps/s", 1000.0 / seconds, steps.lines().count() as f64 / seconds);
    let loosened = |line: &str| line.replacen(|symbol: char| symbol.is_ascii_digit(), ".", 4) + "\n";
    let (seconds, counts) = timed("count", &puzzles.lines().take(200).map(loosened).collect::<String>());
    let solutions: f64 = counts.lines().map(|count| count.parse::<f64>().unwrap()).sum();
    println!("count: {:.1} million solutions/s", solutions / seconds / 1e6);
}

fn sparse_variants() {
    let drafts = include_str!("../../tests/fixtures/sparse-variants.txt").lines().filter(|line| !line.starts_with('#'));
    let mut seconds: Vec<_> =
        drafts.map(|draft| race(&[vec![SUDCELL, "count", draft, "--limit", "1"]], 1)[0]).collect();
    seconds.sort_by(f64::total_cmp);
    println!(
        "hard sparse variants: median {:.1} s, worst {:.1} s",
        seconds[seconds.len() / 2],
        seconds[seconds.len() - 1]
    );
}

/// Each line of the file has a kind, a tab and a puzzle.
fn hard_variants() {
    let lines = include_str!("../../tests/fixtures/hard-variants.tsv").lines();
    let puzzles: Vec<_> = lines.filter_map(|line| line.split_once('\t')).collect();
    for alike in puzzles.chunk_by(|(kind, _), (next, _)| kind == next) {
        let seconds: f64 = alike.iter().map(|(_, puzzle)| race(&[vec![SUDCELL, "check", puzzle]], 3)[0]).sum();
        println!("hard {}: {:.1} ms a puzzle", alike[0].0, seconds * 1e3 / alike.len() as f64);
    }
}

fn variants(scratch: &Path) {
    const COUNT: u32 = 20;
    const RULES: &str = "x windoku jigsaw killer anti-knight anti-king thermo kropki arrow xv renban whisper \
        palindrome region-sum little-killer sandwich quadruple";
    for rules in RULES.split(' ') {
        let mut report = format!("{rules}:");
        let mut puzzles = String::new();
        for level in ["easy", "medium", "hard", "evil"] {
            let started = Instant::now();
            puzzles += &output(&[
                "generate",
                "--rules",
                rules,
                "--level",
                level,
                "--seed",
                "1",
                "--threads",
                "1",
                "--count",
                &COUNT.to_string(),
            ]);
            report += &format!(" generate {level} {:.0?},", started.elapsed() / COUNT);
        }
        let file = scratch.join(rules);
        std::fs::write(&file, puzzles.repeat(10)).unwrap();
        let seconds = race(&[vec![SUDCELL, "check", file.to_str().unwrap(), "--threads", "1"]], 3)[0];
        println!("{report} check {:.0} puzzles/s", 10.0 * puzzles.lines().count() as f64 / seconds);
    }
}

fn solving(file: &str) {
    let count = output(&["check", file]).lines().count() as f64;
    let peer = std::env::var("PEER").ok();
    for command in ["solve", "check"] {
        let ours = ["1", "2"].map(|threads| vec![SUDCELL, command, file, "--threads", threads]);
        let times =
            race(&ours.into_iter().chain(peer.as_deref().map(|peer| vec![peer, command, file])).collect::<Vec<_>>(), 9);
        let versus = times.get(2).map(|theirs| format!(", {:.2}x the peer", theirs / times[0])).unwrap_or_default();
        let name = Path::new(file).file_name().unwrap().display();
        println!(
            "{command} {name}: {:.0} puzzles/s{versus}; two threads {:.2}x one",
            count / times[0],
            times[0] / times[1]
        );
    }
}
