//! The app without a terminal: jobs run at once, and time moves only when a test says so.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::app::{App, Start};
use super::keys::Key;
use super::message::{Effect, Job, Message};
use super::screens::{SearchScreen, sections};
use crate::board::{Shape, Sudoku, Symbols};
use crate::cancel::Cancel;
use crate::input::bundled;
use crate::search::{Search, Strategy};
use crate::store::{SavedGame, Store};
use crate::testing::{self, EASY, at, digit};

struct Harness {
    app: App,
    now: Instant,
    screen: Buffer,
    store: Store,
    home: TempDir,
    /// The solver's answer to the outstanding request, which arrives with the next tick.
    frame: Option<Message>,
    /// Leaves out the disk and the jobs that take long.
    is_hasty: bool,
}

const SLOW_LANES: [&str; 4] = ["comparison", "preview", "listing", "draft's verdict"];

fn run(job: Job) -> Vec<Message> {
    let mut reports = Vec::new();
    (job.work)(&Cancel::default(), &mut |report| reports.push(Message::Report(report)));
    reports
}

fn bound_keys() -> impl Iterator<Item = Key> {
    sections().into_iter().flat_map(|section| section.rows).flat_map(|(keys, _)| keys)
}

impl Harness {
    fn new(input: &str) -> Self {
        let puzzle = bundled::named(input).map_or_else(|| testing::board(input), bundled::Bundled::puzzle);
        let (home, now) = (TempDir::new().unwrap(), Instant::now());
        let mut store = Store::at(home.path());
        let opened = store.open(SavedGame::new(puzzle, "test", Symbols::Standard));
        let start =
            Start { opened, collection: None, settings: store.settings(), shuns_colour: false, has_draft: false };
        let ((app, effects), screen) = (App::new(start, now), Buffer::empty(Rect::new(0, 0, 80, 24)));
        let mut harness = Self { app, now, screen, store, home, frame: None, is_hasty: false };
        harness.perform(effects);
        harness
    }

    fn send(&mut self, message: Message) {
        let effects = self.app.update(message, self.now);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut replies = Vec::new();
        for effect in effects {
            match effect {
                Effect::Start(job) if self.is_hasty && SLOW_LANES.contains(&job.id.lane.0) => {}
                Effect::Start(job) => replies.extend(run(job)),
                Effect::Solve(job) => self.frame = run(job).pop(),
                Effect::Store(task) if task.is_awaited || !self.is_hasty => {
                    replies.extend(task.perform(&mut self.store))
                }
                _ => {}
            }
        }
        replies.into_iter().for_each(|reply| self.send(reply));
    }

    fn wait(&mut self, millis: u64) {
        for _ in 0..millis / 25 {
            self.now += Duration::from_millis(25);
            let message = self.frame.take().unwrap_or(Message::Tick);
            self.send(message);
        }
    }

    /// Keys by their names, or a character each, with spaces between them.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split(' ') {
            let named = bound_keys().find(|key| key.name() == word);
            for key in named.map_or_else(|| word.chars().map(Key::Char).collect(), |key| vec![key]) {
                self.send(Message::Key(key));
                while let Some(frame) = self.frame.take() {
                    self.send(frame);
                }
            }
        }
        self
    }

    fn draw(&mut self) {
        self.screen.reset();
        let drawn = self.app.draw(&mut self.screen, self.now);
        self.send(Message::Drawn(drawn));
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.screen.resize(Rect::new(0, 0, width, height));
        self
    }

    fn text(&mut self) -> String {
        // The first drawing may ask for something that the second shows.
        self.draw();
        self.draw();
        let line =
            |row: Rect| String::from_iter(row.positions().map(|at| self.screen[at].symbol())).trim_end().to_string();
        self.screen.area.rows().map(line).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in\n{text}");
        self
    }

    /// Clicks the last place where the words stand.
    fn click(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        let before = &text[..text.rfind(words).unwrap()];
        let (x, y) = (before.rsplit('\n').next().unwrap().chars().count(), before.matches('\n').count());
        self.send(Message::Click(Position::new(x as u16, y as u16)));
        self
    }

    fn board(&self) -> Sudoku {
        self.app.shared.current.game().board()
    }

    fn search(&self) -> &SearchScreen {
        self.app.find().expect("a search is open")
    }
}

const SCREENS: [(&str, &str, &str); 16] = [
    ("game", "2-easy", "→ 8"),
    ("reveal", "2-easy", "r"),
    ("notes", "2-easy", "m 2 4 6 → 7"),
    ("zoom", "2-easy", "* z"),
    ("hint", "2-easy", "i i"),
    ("help", "2-easy", "?"),
    ("settings", "2-easy", "t"),
    ("picker", "2-easy", "o ↓ ↓ ↓ Enter"),
    ("editor", "2-easy", "o End ↑ ↑ Enter 53..7"),
    ("stack", "2-easy", "n ]"),
    ("tree", "2-easy", "n : 2000 Enter v"),
    ("depth", "2-easy", "n End v v"),
    ("heat", "2-easy", "n End v v v"),
    ("strategies", "2-easy", "n v v v v"),
    ("propagate", "5-evil", "n Tab Tab r : 20 Enter"),
    ("small", "by-hand", "nnn"),
];

#[test]
fn screens_look_as_they_did() {
    for (name, board, keys) in SCREENS {
        insta::assert_snapshot!(name, Harness::new(board).press(keys).text());
    }
    insta::assert_snapshot!("wide", Harness::new("2-easy").resize(140, 45).press("n : 2000 Enter").text());
}

#[test]
fn every_screen_draws_at_every_size() {
    let large = testing::random_board(Shape::SIXTEEN, 1, 0.6, 0).to_string();
    let huge = Sudoku::new(Shape::LARGEST).to_string();
    let more = [("", &*large, "r n"), ("", &*large, "* z"), ("", &*huge, "r"), ("", &*huge, "nn v")];
    for (_, board, keys) in SCREENS.into_iter().chain(more) {
        let mut harness = Harness::new(board);
        harness.press(keys);
        let widths = (1..=150).step_by(if board.len() > 81 { 13 } else { 3 });
        for (width, height) in
            widths.flat_map(|width| [1, 2, 14, 15, 16, 17, 19, 22, 24, 33, 45].map(|height| (width, height)))
        {
            harness.resize(width, height).draw();
        }
        harness.resize(20, 6).shows("too small");
    }
}

#[test]
fn reveal_drops_no_candidate_at_80x24() {
    let text = Harness::new(&".".repeat(81)).press("r").text();
    let inside = text.lines().filter_map(|line| Some(&line[line.find('│')?..line.rfind('│')?]));
    assert_eq!(inside.flat_map(str::chars).filter(char::is_ascii_digit).count(), 729);
}

#[test]
fn presses_made_while_the_solver_is_busy_are_not_lost() {
    let mut harness = Harness::new(EASY);
    "nnnnnnnnnnppp".chars().for_each(|key| harness.send(Message::Key(Key::Char(key))));
    harness.wait(100);
    assert_eq!(harness.search().study.steps(), 7);
}

#[test]
fn s_starts_slowly_and_finishes_by_itself_and_the_game_is_untouched() {
    let mut harness = Harness::new("2-easy");
    harness.press("s").wait(2000);
    assert!((5..15).contains(&harness.search().study.steps()));
    harness.wait(6000);
    assert_eq!(harness.shows("Solved").press("Esc").board().to_string(), EASY);
    assert!(harness.press("n End Enter").shows("The solver finished it").board().is_solved());
    assert!(harness.store.records().is_empty());
    assert_eq!(harness.press("u").board().to_string(), EASY);
}

#[test]
fn after_ten_seconds_s_shows_the_engines_answer_unless_a_speed_was_set() {
    let mut harness = Harness::new("worst-case");
    harness.press("s").wait(10_100);
    assert!(harness.shows("Solved by the engine").search().solution().is_some());
    let steps = harness.search().study.steps();
    assert_eq!(harness.press("n").search().study.steps(), steps + 1);
    harness.press("s -").wait(11_000);
    assert!(harness.search().solution().is_none());
}

#[test]
fn the_search_leaves_out_a_wrong_entry_and_the_game_keeps_it() {
    let mut harness = Harness::new(EASY);
    harness.press("8 n End").shows("r1c1").shows("Solved").press("Esc");
    assert_eq!(harness.board().digit(at(1, 1)), Some(digit(8)));
}

#[test]
fn the_travel_keys_find_their_steps() {
    let backtracks: Vec<u64> = (1..)
        .zip(Search::new(&testing::board(EASY), Strategy::Textbook))
        .filter(|(_, step)| step.action == crate::Action::Backtrack)
        .map(|(number, _)| number)
        .collect();
    let mut harness = Harness::new(EASY);
    for (keys, step) in
        [("n ] ] ]", backtracks[2]), ("[", backtracks[1]), (": 1,234 Enter", 1234), ("Home p n", 1), ("→ * End", 3)]
    {
        assert_eq!(harness.press(keys).search().study.steps(), step, "{keys}");
    }
}

#[test]
fn the_clock_stops_for_pause_search_and_a_win_which_sets_a_record() {
    let mut harness = Harness::new("by-hand");
    for keys in ["Esc", "p", "p", "n", "Esc"] {
        harness.press(keys).wait(1000);
    }
    let solution = testing::solutions(&harness.board(), 1).remove(0);
    for cell in solution.filled() {
        harness.press(&format!("{} →{}", cell.digit, if cell.pos.col() == 3 { " ↓" } else { "" }));
    }
    harness.wait(5000);
    harness.shows("Time 0:03, with no hints.").shows("That is your best").press("u Ctrl-R");
    assert_eq!(harness.store.records().len(), 1);
}

#[test]
fn a_change_is_saved_within_a_second_and_a_failure_is_told() {
    let mut harness = Harness::new(EASY);
    std::fs::write(harness.home.path().join("games"), "in the way").unwrap();
    harness.press("2").wait(1000);
    harness.shows("Cannot save");
    std::fs::remove_file(harness.home.path().join("games")).unwrap();
    harness.press("→ 4").wait(1000);
    assert!(!harness.text().contains("cannot save"));
    assert_eq!(harness.store.unfinished()[0].saved.game.board(), harness.board());
}

#[test]
fn the_mouse_chooses_cells_digits_and_rows() {
    let mut harness = Harness::new(EASY);
    harness.click("- │").click("9");
    assert_eq!(harness.board().digit(at(9, 9)), Some(digit(9)));
    harness.click("open").click("Bundled").send(Message::Wheel(1));
    harness.click("by-hand").click("by-hand");
    assert_eq!(harness.board().shape().size(), 4);
}

#[test]
fn a_typed_puzzle_is_judged_kept_and_played() {
    let mut harness = Harness::new("3-medium");
    harness
        .press("o End ↑ ↑ Enter 11")
        .shows("Row 1 has 1 twice")
        .press("Backspace Backspace")
        .press(&EASY[..40])
        .shows("several solutions");
    assert_eq!(harness.store.drafts()[0].board.to_string()[..40], EASY[..40]);
    harness.press(&EASY[40..]).shows("30 givens, and one solution").press("Enter");
    assert_eq!((harness.board().to_string(), harness.store.drafts()), (EASY.into(), Vec::new()));
}

#[test]
fn editing_another_puzzle_leaves_a_draft_alone() {
    let mut harness = Harness::new(EASY);
    harness.press("o End ↑ ↑ Enter 123 Esc o End ↑ Enter 4 Enter");
    assert_eq!(Vec::from_iter(harness.store.drafts().iter().map(|draft| draft.board.filled().count())), [3]);
    assert_eq!(harness.press("o Enter x Esc").store.drafts(), []);
}

#[test]
fn a_solution_kept_from_a_paused_game_is_shown() {
    Harness::new(EASY).press("p n End Enter").shows("Solved!").press("u").shows("Undid keeping the solution.");
}

#[test]
fn writing_asks_before_it_overwrites() {
    let mut harness = Harness::new(EASY);
    let path = harness.home.path().join("p.su");
    std::fs::write(&path, "mine").unwrap();
    harness.press(&format!("w {} Enter", path.display())).shows("Overwrite").press("n");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");
    harness.press(&format!("w {} Enter y", path.display()));
    assert_eq!(testing::board(&std::fs::read_to_string(&path).unwrap()).to_string(), EASY);
}

#[test]
fn a_puzzle_is_picked_out_of_a_file_and_the_game_before_it_resumes() {
    let mut harness = Harness::new(EASY);
    let path = harness.home.path().join("many.txt");
    std::fs::write(&path, [EASY, "\n"].concat().repeat(11) + testing::ENDLESS).unwrap();
    harness.press("2 o ↓ ↓ ↓ ↓ Enter").send(Message::Paste(path.display().to_string()));
    harness.press("Enter").shows("12 puzzles").press("12 Enter").shows("many.txt #12");
    assert_eq!(harness.board().to_string(), testing::ENDLESS);
    harness.send(Message::Paste(EASY.into()));
    assert_eq!(harness.board().digit(at(1, 1)), Some(digit(2)));
}

#[test]
fn a_board_takes_its_files_own_symbols() {
    let mut harness = Harness::new(EASY);
    harness.send(Message::Paste(include_str!("../../tests/fixtures/formats/16x16-letters.txt").into()));
    let empty = harness.board().shape().positions().find(|&pos| harness.board().digit(pos).is_none()).unwrap();
    harness.app.shared.current.saved.cursor = empty;
    assert_eq!(harness.press("P").shows(" P ").board().digit(empty), Some(digit(16)));
}

#[test]
fn no_sequence_of_input_changes_a_given_or_defeats_undo() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut harness = Harness::new(EASY);
    harness.is_hasty = true;
    let bound = bound_keys();
    let keys: Vec<Key> = bound
        .filter(|&key| key != Key::Char('w'))
        .chain("123456789123456789agGPé/".chars().map(Key::Char))
        .chain([Key::Named(KeyCode::Esc); 6])
        .collect();
    let pastes = [EASY, "1..4..1..3..4..3", "12..34..........", "11..............", "\x1b[2J", "[[1,"];
    let mut moves = 0;
    for _ in 0..100_000 {
        let before = harness.app.shared.current.game().clone();
        match rng.random_range(0..1000) {
            0 => harness.send(Message::Paste(pastes.choose(&mut rng).unwrap().to_string())),
            1..10 => _ = harness.resize(rng.random_range(1..150), rng.random_range(1..50)),
            10..80 => harness.send(Message::Click(Position::new(rng.random_range(0..80), rng.random_range(0..24)))),
            80..100 => harness.send(Message::Wheel(*[-1, 1].choose(&mut rng).unwrap())),
            100..200 => harness.wait(50),
            _ => harness.send(Message::Key(*keys.choose(&mut rng).unwrap())),
        }
        if rng.random_ratio(1, 4) {
            harness.draw();
        }
        let game = harness.app.shared.current.game();
        assert!(game.board().holds_all_of(game.givens()));
        if game.givens() != before.givens() || rng.random_ratio(1, 100) {
            let mut undone = before;
            moves += std::iter::from_fn(|| undone.undo().map(drop)).count();
            assert!(
                undone.board() == *undone.givens()
                    && !undone.has_notes()
                    && undone.candidates() == undone.givens().revealed()
            );
        }
    }
    assert!(moves > 2000, "only {moves} moves were played");
}
