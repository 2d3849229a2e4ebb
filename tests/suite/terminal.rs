//! The real binary in a pseudo-terminal.

use std::process::Command;

use crate::support::{SUDCELL, Terminal};
use tempfile::TempDir;
use vt100::{Color, MouseProtocolMode};

const FIRST_ROW: &str = "┃  -  │  -  │  -  ┃  -  │  8  │  9  ┃  1  │  -  │  -  ┃";
const PLAYED_ROW: &str = "┃  4  │  -  │  -  ┃  -  │  8  │  9  ┃  1  │  -  │  -  ┃";

fn start(home: &TempDir) -> Terminal {
    Terminal::run(&[SUDCELL], home.path())
}

fn kill(terminal: &Terminal, signal: &str) {
    let pid = terminal.child.process_id().unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {pid}")]).status().unwrap().success());
}

/// The app as a job of a shell, which runs `then` once the job stops or ends.
fn as_a_job(then: &str, home: &TempDir) -> Terminal {
    Terminal::run(&["sh", "-c", &format!("set -m; '{SUDCELL}'; echo stopped; {then}")], home.path())
}

fn is_given_back(terminal: &Terminal) -> bool {
    let screen = terminal.parser.screen();
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

#[track_caller]
fn assert_restored_and_saved(mut terminal: Terminal, status: u32, home: &TempDir) -> String {
    assert_eq!(terminal.finish(), status);
    assert!(is_given_back(&terminal));
    assert!(
        format!("{:?}", terminal.master.get_termios().unwrap().local_flags).contains("ICANON"),
        "raw mode is still on"
    );
    start(home).wait_for(PLAYED_ROW);
    terminal.text()
}

#[test]
fn a_game_is_played_searched_quit_and_resumed() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home);
    terminal.wait_for(FIRST_ROW).wait_for("one solution").send("4").wait_for(PLAYED_ROW);
    terminal.send("nnn").wait_for("step 3").send("\x1b[F").wait_for("Solved").send("q");
    assert_restored_and_saved(terminal, 0, &home);
    start(&home).wait_for(PLAYED_ROW).send("u").wait_for(FIRST_ROW);
}

#[test]
fn signals_save_and_restore() {
    for signal in ["TERM", "INT", "HUP"] {
        let home = TempDir::new().unwrap();
        let mut terminal = start(&home);
        kill(terminal.wait_for(FIRST_ROW).send("4").wait_for(PLAYED_ROW), signal);
        assert_restored_and_saved(terminal, 0, &home);
    }
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_on_either_thread_saves_restores_and_tells() {
    for (asked, key) in [("SUDCELL_PANIC=ui", "!"), ("SUDCELL_PANIC=solver", "n")] {
        let home = TempDir::new().unwrap();
        let mut terminal = Terminal::run(&["env", asked, SUDCELL], home.path());
        terminal.wait_for(FIRST_ROW).send("4").wait_for(PLAYED_ROW).send(key);
        assert!(assert_restored_and_saved(terminal, 2, &home).contains("has a bug"));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let home = TempDir::new().unwrap();
    let mut terminal = as_a_job("ls games; read line; fg", &home);
    terminal.wait_for(FIRST_ROW).send("4\x1a").wait_for("stopped").wait_for(".json");
    assert!(is_given_back(&terminal));
    terminal.send("\n").wait_for(PLAYED_ROW).send("q");
    assert_restored_and_saved(terminal, 0, &home);
}

#[test]
fn a_piped_puzzle_opens_and_keys_paste_and_clicks_still_arrive() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::run(&["sh", "-c", &format!("'{SUDCELL}' show 2-easy | '{SUDCELL}' -")], home.path());
    terminal.wait_for(FIRST_ROW).send("l\x1b[<0;6;4M4").wait_for(PLAYED_ROW);
    terminal.send("y").wait_until(|terminal| terminal.written.windows(7).any(|bytes| bytes == b"\x1b]52;c;"));
    terminal.send("\x1b[200~1..4\r..1.\r.3..\r4..3\x1b[201~").wait_for("┃   1   │   -   ┃   -   │   4   ┃");
}

#[test]
fn the_board_takes_to_a_light_terminal_and_its_answer_types_nothing() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home);
    let ground = |terminal: &Terminal| terminal.parser.screen().cell(19, 53).unwrap().bgcolor();
    assert_ne!(ground(terminal.wait_for("? help")), Color::Default);
    assert!(terminal.written.windows(6).any(|bytes| bytes == b"\x1b]11;?"));
    terminal.send("\x1b]11;rgb:ffff/ffff/ffff\x1b\\").wait_until(|terminal| ground(terminal) == Color::Default);
    terminal.send("r").wait_for("candidates shown").send("ru").wait_for("There is nothing to");
}

#[test]
fn a_suspended_job_can_be_killed() {
    let home = TempDir::new().unwrap();
    // `bg` continues it, as an interactive shell's `kill` does.
    let mut terminal = as_a_job("kill %1; bg; wait; echo ended", &home);
    terminal.wait_for(FIRST_ROW).send("4\x1a").wait_for("ended");
    assert_restored_and_saved(terminal, 0, &home);
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_too() {
    let home = TempDir::new().unwrap();
    let mut terminal = as_a_job("read line; fg", &home);
    let job = terminal.wait_for(FIRST_ROW).master.process_group_leader().unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -TSTP {job}")]).status().unwrap().success());
    assert!(is_given_back(terminal.wait_for("stopped")));
    terminal.send("\n").wait_for(FIRST_ROW).send("4").wait_for(PLAYED_ROW).send("q");
    assert_restored_and_saved(terminal, 0, &home);
}

#[test]
fn only_presses_and_drags_are_asked_for_and_a_broken_report_or_a_bare_paste_types_nothing() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home);
    assert_eq!(terminal.wait_for(FIRST_ROW).parser.screen().mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);
    terminal.send("\x1b\x1b[<35;41;12Mu").wait_for("There is nothing to");
    terminal.send("1..4\r..1.\r.3..\r4..3\r").wait_for("pasted");
}

#[test]
fn over_a_file_size_limit_it_plays_on_and_prints_the_game_and_the_draft_at_the_end() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::run(&["sh", "-c", &format!("ulimit -f 0; exec '{SUDCELL}'")], home.path());
    terminal.wait_for(FIRST_ROW).send("4").wait_for("Cannot save the");
    terminal.send("o\x1b[Fkk\r7").wait_for("1 given").send("q");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.text().contains("played 4...891") && terminal.text().contains("puzzle 7......"));
}

#[test]
fn a_chosen_theme_wins_over_no_color() {
    let home = TempDir::new().unwrap();
    let ground = || {
        let mut terminal = Terminal::run(&["env", "NO_COLOR=1", SUDCELL], home.path());
        terminal.wait_for("? help").parser.screen().cell(19, 53).unwrap().bgcolor()
    };
    assert_eq!(ground(), Color::Default);
    std::fs::write(home.path().join("settings.toml"), "theme = 'night'").unwrap();
    assert_ne!(ground(), Color::Default);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_takes_no_output_stops_neither_saving_nor_quitting() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home);
    let tty = std::fs::File::open(terminal.wait_for(FIRST_ROW).master.tty_name().unwrap()).unwrap();
    rustix::termios::tcflow(&tty, rustix::termios::Action::OOff).unwrap();
    terminal.send("lh4");
    let is_saved = || std::fs::read_dir(home.path().join("games")).is_ok_and(|files| files.count() == 2);
    crate::support::eventually(is_saved);
    kill(&terminal, "TERM");
    crate::support::eventually(|| terminal.child.try_wait().unwrap().is_some());
    start(&home).wait_for(PLAYED_ROW);
}
