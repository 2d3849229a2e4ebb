//! The app in a pseudo-terminal. Memory and processor time come from `/proc`, so those need Linux.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::support::{SUDCELL, Terminal};

/// No digit fits the last row, and the textbook search will never get there to find out.
const ENDLESS: &str = "..................................................................9.....12345678.";

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.2?}, worst {:.2?}", times[times.len() / 2], times[times.len() - 1])
}

fn proc_file(terminal: &Terminal, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", terminal.child.process_id().unwrap())).unwrap_or_default()
}

fn peak_memory(terminal: &Terminal) -> String {
    proc_file(terminal, "status")
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or("unknown")
        .trim()
        .into()
}

/// In hundredths of a second.
fn processor_time(terminal: &Terminal) -> u64 {
    proc_file(terminal, "stat").split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<u64>().ok()).sum()
}

fn step(terminal: &Terminal) -> u64 {
    let text = terminal.text();
    let counter = text.split("step ").nth(1).and_then(|rest| rest.split_whitespace().next());
    counter.and_then(|counter| counter.replace(',', "").parse().ok()).unwrap_or(0)
}

/// How long each of 200 presses takes to change what `seen` looks at.
fn latency<T: PartialEq>(terminal: &mut Terminal, key: &str, seen: impl Fn(&Terminal) -> T) -> String {
    let press = |_| {
        terminal.read_for(Duration::from_millis(7));
        let before = seen(terminal);
        let pressed = Instant::now();
        terminal.send(key).wait_until(|terminal| seen(terminal) != before);
        pressed.elapsed()
    };
    summary((0..200).map(press).collect())
}

/// It answers as kitty does, and moves over a killer with every note filled in.
fn measure_the_picture(home: &Path) {
    const END_OF_A_FRAME: &[u8] = b"\x1b[?2026l";
    let mut game = Terminal::run(&[SUDCELL, "killer"], home);
    game.wait_for("one solution").send("\x1b_Gi=31;OK\x1b\\\x1b[6;38;20t\x1b[?62c*").read_for(Duration::from_secs(1));
    let before = game.written.len();
    let mut times = Vec::new();
    for key in ["l", "j"].repeat(50) {
        let written = game.written.len();
        let pressed = Instant::now();
        game.send(key).wait_until(|game| game.written.len() > written && game.written.ends_with(END_OF_A_FRAME));
        times.push(pressed.elapsed());
    }
    let bytes = (game.written.len() - before) / times.len();
    println!("a key in a picture: {}, {bytes} bytes", summary(times));
    let before = game.written.len();
    game.read_for(Duration::from_secs(3));
    let images = game.written[before..].windows(3).filter(|start| start == b"\x1b_G").count();
    println!("images sent while idle: {images}");
}

pub fn measure(home: &Path) {
    let mut programs = vec![(SUDCELL, "? help", Vec::new())];
    programs.extend(Path::new("/usr/games/nudoku").exists().then_some(("/usr/games/nudoku", "Move left", Vec::new())));
    for _ in 0..50 {
        for (program, words, times) in &mut programs {
            times.push(Terminal::run(&[program], home).wait_for(words).started.elapsed());
        }
    }
    for (program, _, times) in programs {
        println!("first frame of {program}: {}", summary(times));
    }

    let cursor = |terminal: &Terminal| {
        let is_inverse = |y, x| terminal.parser.screen().cell(y, x).is_some_and(vt100::Cell::inverse);
        (0..58).rfind(|&x| (2..5).any(|y| is_inverse(y, x)))
    };
    let mut game = Terminal::run(&[SUDCELL, "5-evil"], home);
    println!("a key in a game: {}", latency(game.wait_for("one solution"), "l", cursor));
    let ticks = processor_time(&game);
    let bytes = game.written.len();
    game.read_for(Duration::from_secs(10));
    let percent = (processor_time(&game) - ticks) as f64 / 10.0;
    let bytes = (game.written.len() - bytes) / 10;
    println!("idle: {percent:.1}% of a core, {bytes} bytes/s, peak memory {}", peak_memory(&game));

    measure_the_picture(home);

    let solve = |board| {
        let mut terminal = Terminal::run(&[SUDCELL, board], home);
        terminal.wait_for("solution");
        let pressed = Instant::now();
        terminal.send("s").wait_for("· done");
        pressed.elapsed()
    };
    let worst =
        include_str!("../../tests/fixtures/worst-boards.txt").lines().filter_map(|line| line.split_whitespace().next());
    let boards =
        ["2-easy", "5-evil", "worst-case"].into_iter().chain(worst.filter(|line| [81, 256].contains(&line.len())));
    println!("s, to the end: {}", summary(boards.map(solve).collect()));

    let mut search = Terminal::run(&[SUDCELL, ENDLESS], home);
    search.wait_for("? help").send("n\x1b[F").wait_for("full speed");
    println!("a key while the search runs flat out: {}", latency(&mut search, "l", cursor));
    while step(&search) < 1_000_000_000 {
        search.read_for(Duration::from_millis(100));
    }
    search.send("n").wait_for("paused").read_for(Duration::from_millis(200));
    println!("a step back after a billion: {}, peak memory {}", latency(&mut search, "p", step), peak_memory(&search));
}
