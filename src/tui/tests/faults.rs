//! Whatever the disk does, all that the player made is on it, or in memory with a word of warning.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::sync::{Arc, Mutex};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::harness::Harness;
use crate::board::Sudoku;
use crate::game::Game;
use crate::grid::Shape;
use crate::store::disk::Disk;
use crate::store::{DraftChange, SavedGame, Store};
use crate::testing::{self, EASY, ENDLESS, at, digit};
use crate::tui::jobs::JobKey;
use crate::tui::message::Message;

#[derive(Clone, Copy)]
enum Fault {
    None,
    Full,
    ReadOnly,
    /// Half of the bytes are written.
    Torn,
}

fn faulty_disk(fault: Arc<Mutex<Fault>>) -> Disk {
    Disk(Box::new(move |file, content| match *fault.lock().unwrap() {
        Fault::None => file.write_all(content),
        Fault::Full => Err(ErrorKind::StorageFull.into()),
        Fault::ReadOnly => Err(ErrorKind::ReadOnlyFilesystem.into()),
        Fault::Torn => file.write_all(&content[..content.len() / 2]).and(Err(io::Error::other("torn"))),
    }))
}

/// What has been made, in this copy and in a second one.
#[derive(Default)]
struct Made {
    games: HashMap<Sudoku, Game>,
    rival_games: Vec<Game>,
    drafts: Vec<Sudoku>,
    wins: usize,
}

struct Trial {
    harness: Harness,
    rng: Pcg64,
    made: Made,
}

impl Trial {
    fn random_keys(&mut self, choices: &[&str], count: usize) {
        for _ in 0..count {
            self.harness.press(choices.choose(&mut self.rng).unwrap());
        }
    }

    fn play(&mut self) {
        self.random_keys(&["Tab 1", "Tab 5", "Tab 9", ". 4", "*", "; 2", "u", "Ctrl-R", "Backspace", "↓", "x", "z"], 4);
        let game = self.harness.app.shared.current.game();
        if !game.history().0.is_empty() {
            self.made.games.insert(game.givens().clone(), game.clone());
        }
    }

    /// By a paste or from the list, and a game that was played must come back as it was left.
    fn switch_games(&mut self) {
        if self.rng.random() {
            self.harness.send(Message::Paste([EASY, ENDLESS].choose(&mut self.rng).unwrap().to_string()));
        } else {
            self.harness.press("o {Unfinished_games}");
            self.random_keys(&["↓", "↑"], 2);
            self.harness.press("Enter Esc Esc");
        }
        let game = self.harness.app.shared.current.game();
        assert!(self.made.games.get(game.givens()).is_none_or(|left| left == game), "moves were lost");
    }

    fn type_drafts(&mut self) {
        self.harness.press("o {Type_in_a_puzzle}");
        for _ in 0..self.rng.random_range(1..3) {
            self.random_keys(&["1", "2", "0 3", "↓ 4"], 3);
            let typed = self.harness.press("y").clipboard.clone();
            self.made.drafts.push(testing::board(&typed));
            self.harness.press("Tab");
        }
        self.harness.press("Esc");
    }

    fn win(&mut self) {
        let mut puzzle = testing::random_board(Shape::COMMON[1], self.rng.random(), 1.0, 0);
        let first = puzzle.shape().cells()[0];
        let missing = puzzle.digit(first).unwrap();
        puzzle.set(first, None);
        self.harness.send(Message::Paste(puzzle.to_string()));
        self.harness.press(&missing.to_string()).send(Message::Paste(EASY.into()));
        self.made.wins += 1;
    }

    /// It opens the game in play and moves, goes on with a draft, and dies in the middle of a record.
    fn second_writer(&mut self) {
        let home = self.harness.home.path();
        let mut rival = Store::at(home);
        if let Some(origin) = rival.drafts().pop() {
            let board = testing::random_board(origin.puzzle.shape(), self.rng.random(), 0.5, 0);
            self.made.drafts.retain(|draft| draft != origin.puzzle.stated());
            self.made.drafts.push(board.clone());
            rival.hold_draft(DraftChange { id: self.rng.random(), puzzle: Some(board.into()), origin: Some(origin) });
        }
        let in_play = self.harness.app.shared.current.game().givens().clone();
        let mut opened = rival.open(SavedGame::new(in_play.clone(), "rival"));
        // A game that it has resumed is its own to change. This one is in use, so it must be saved beside it.
        if !opened.is_worth_saving && self.made.games.contains_key(&in_play) {
            opened.saved.is_ranked = false;
            opened.saved.game.toggle_note(&[at(1, 1)], digit(3));
            opened.saved.game.keep_solution(&testing::solutions(&testing::board(EASY), 1)[0]);
            if opened.saved.game.is_won() && self.made.rival_games.is_empty() {
                self.made.rival_games.push(opened.saved.game.clone());
                rival.hold_game(opened.id, opened.saved);
            }
        }
        rival.flush().unwrap();
        let records = File::options().create(true).append(true).open(home.join("records.jsonl"));
        records.unwrap().write_all(br#"{"size":9,"lev"#).unwrap();
    }

    fn games_on_disk(&self) -> Vec<Game> {
        let files = crate::store::disk::list(&self.harness.home.path().join("games")).unwrap();
        files.iter().map(|path| SavedGame::decode(&fs::read(path).unwrap()).expect("no save is torn").game).collect()
    }

    /// Returns how many things are in memory alone.
    fn audit(&mut self) -> usize {
        self.harness.wait(400);
        let on_disk = self.games_on_disk();
        let mut fresh = Store::at(self.harness.home.path());
        let drafts = fresh.drafts();
        let games = self.made.games.values().chain(&self.made.rival_games);
        let missing_games = games.filter(|game| !on_disk.contains(game)).map(Game::board);
        let missing_drafts =
            self.made.drafts.iter().filter(|board| drafts.iter().all(|draft| draft.puzzle.stated() != *board));
        let missing = Vec::from_iter(missing_games.chain(missing_drafts.cloned()));
        let printed = self.harness.store.unsaved().concat();
        assert!(missing.iter().all(|board| printed.contains(&board.to_string())), "lost: {missing:?}");

        let missing_wins = self.made.wins - fresh.records().len();
        assert_eq!(printed.matches("a win").count(), missing_wins);
        let is_setting_missing = fresh.settings() != self.harness.app.shared.settings;
        assert!(!is_setting_missing || printed.contains("view = "));
        let count = missing.len() + missing_wins + usize::from(is_setting_missing);
        assert!(count == 0 || self.harness.says("cannot save"));
        count
    }
}

#[test]
fn nothing_is_lost_to_a_store_that_fails_at_random() {
    let mut times_in_memory = 0;
    for seed in (0..12).step_by(testing::stride()) {
        let fault = Arc::new(Mutex::new(Fault::None));
        let mut trial = Trial { harness: Harness::new(EASY), rng: Pcg64::seed_from_u64(seed), made: Made::default() };
        trial.harness.store.disk = faulty_disk(fault.clone());
        trial.harness.stalled_jobs = vec![JobKey::Preview, JobKey::DraftVerdict];
        for _ in 0..60 {
            match trial.rng.random_range(0..10) {
                0..3 => trial.play(),
                3..5 => trial.switch_games(),
                5 => trial.type_drafts(),
                6 => trial.win(),
                7 => trial.second_writer(),
                _ => {
                    let faults = [Fault::None, Fault::None, Fault::Full, Fault::ReadOnly, Fault::Torn];
                    *fault.lock().unwrap() = *faults.choose(&mut trial.rng).unwrap();
                }
            }
            times_in_memory += usize::from(trial.audit() > 0);
        }
        *fault.lock().unwrap() = Fault::None;
        trial.harness.wait(6000);
        assert_eq!(trial.audit(), 0, "once the disk works again, everything reaches it unasked");
    }
    assert!(times_in_memory > 100 / testing::stride(), "the faults struck only {times_in_memory} times");
}

#[test]
fn a_failed_export_leaves_the_old_file_whole() {
    let mut harness = Harness::new(EASY);
    let path = harness.home.path().join("old.su");
    fs::write(&path, "precious").unwrap();
    harness.store.disk = faulty_disk(Arc::new(Mutex::new(Fault::Torn)));
    harness.press(&format!("w {} Enter y", path.display())).shows("Cannot write");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert_eq!(fs::read_dir(harness.home.path()).unwrap().count(), 1);
}

#[test]
fn keys_wait_a_moment_for_a_slow_disk_and_then_go_on_without_it() {
    let mut harness = Harness::new(EASY);
    harness.slow_tasks = Some(Vec::new());
    harness.send(Message::Paste(ENDLESS.into()));
    assert_eq!(harness.press("2").board().to_string(), EASY);
    assert_eq!(harness.catch_up().board().to_string(), format!("2{}", &ENDLESS[1..]));

    harness.slow_tasks = Some(Vec::new());
    harness.send(Message::Paste(EASY.into()));
    harness.wait(300).shows("Waiting for the disk").press("→ → 3 o").wait(300).shows("Unfinished games");
    harness.catch_up().send(Message::Paste(ENDLESS.into()));
    harness.slow_tasks = Some(Vec::new());
    harness.send(Message::Paste(EASY.into()));
    harness.wait(300).press("↓ 4").catch_up().send(Message::Paste(ENDLESS.into()));
    assert_eq!(harness.board().digit(at(2, 3)), Some(digit(4)), "so is one made at the last moment");
    assert_eq!(harness.board().digit(at(1, 3)), Some(digit(3)), "a move made meanwhile is kept");
}

#[test]
fn time_on_the_clock_outlasts_a_kill() {
    let mut harness = Harness::new(EASY);
    harness.app.shared.settings.clock = false;
    harness.press("2").wait(7100);
    drop(std::mem::replace(&mut harness.store, Store::at(harness.home.path())));
    assert_eq!(harness.store.resume_latest().unwrap().saved.elapsed.as_secs(), 7);
}

#[test]
fn a_draft_stays_on_the_disk_until_its_game_is_there() {
    let mut harness = Harness::new(EASY);
    harness.press("o {Type_in_a_puzzle} 123").store.disk = faulty_disk(Arc::new(Mutex::new(Fault::Full)));
    harness.press("Enter").shows("typed in");
    assert_eq!(Store::at(harness.home.path()).drafts().len(), 1);
}

#[test]
fn a_record_that_fails_half_way_leaves_no_torn_line() {
    let home = tempfile::TempDir::new().unwrap();
    let path = home.path().join("records.jsonl");
    Disk::default().append_line(&path, "first").unwrap();
    assert!(faulty_disk(Arc::new(Mutex::new(Fault::Torn))).append_line(&path, "second").is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "first\n");
}
