//! What a win says and records, and what comes after it.

use super::harness::Harness;
use crate::cancel::Cancel;
use crate::daily::Day;
use crate::difficulty::Difficulty;
use crate::logic::Level;
use crate::search::Strategy;
use crate::store::{Record, today};
use crate::testing::{self, EASY};
use crate::tui::jobs::JobKey;
use crate::tui::message::Message;
use crate::tui::screens::SearchStart;

/// Its first two cells are 1 and 2.
const NEARLY_DONE: &str = "..34341223414123";

fn win_by_hand(harness: &mut Harness) -> &mut Harness {
    let board = harness.board();
    let solution = testing::solutions(&board, 1).remove(0);
    for entry in solution.filled().filter(|entry| board.digit(entry.pos).is_none()) {
        harness.press(&format!(": {} {} {}", entry.pos.row() + 1, entry.pos.col() + 1, entry.digit));
    }
    harness
}

#[test]
fn every_look_at_the_answer_is_named_in_the_win() {
    for (keys, help) in [
        ("1 r r", "no hints"),
        ("1 v", "1 check"),
        ("n End Esc 1", "1 look at the solver"),
        ("n : 3 Enter Esc 1", "1 look at the solver"),
        ("1 n Esc", "no hints"),
        ("2 n End Esc 1", "1 look at the solver"),
        ("1 i v", "1 hint and 1 check"),
        ("t {Mark_a_wrong_digit} Esc 1", "wrong digits marked"),
    ] {
        let mut harness = Harness::new(NEARLY_DONE);
        harness.press(keys).press("→ 2").shows(&format!("Help {help}"));
        assert_eq!(harness.store.records()[0].hints == 0, help == "no hints");
    }
    Harness::new(NEARLY_DONE).press("1 =").shows("Help 1 automatic fill");
}

#[test]
fn a_restart_sets_the_clock_to_zero_and_makes_a_replay_until_it_is_undone() {
    let mut harness = Harness::new(NEARLY_DONE);
    harness.press("1").wait(5000).press("x").wait(2000).shows("0:02").press("u").shows("0:07").press("Ctrl-R");
    harness.wait(1000).press("1 → 2").shows("Time 0:01").shows("sets no best time");
    assert!(harness.store.records()[0].replay);
}

#[test]
fn enter_after_a_win_gives_the_files_next_puzzle_or_a_new_one_of_the_level() {
    let mut harness = Harness::new("1-trivial");
    let first = harness.board();
    assert!(!harness.press("= Enter").shows("Classic 9x9 · trivial").board().holds_all_of(&first));
    let second = harness.board().to_string();
    harness.send(Message::Paste(format!("{EASY}\n{second}\n")));
    assert_eq!(harness.press("= Enter").board().to_string(), second);
}

#[test]
fn daily_puzzles_of_any_level_and_day_make_a_streak_and_count_in_the_records() {
    let mut harness = Harness::new(EASY);
    win_by_hand(harness.press("o {Today's_puzzle} Enter").shows("· medium")).shows("Streak 1 day");
    win_by_hand(harness.press("o {Today's_puzzle} ← Shift-Tab Enter")).shows("Streak 2 days");
    assert_eq!(
        harness.store.records().iter().map(|win| win.level).collect::<Vec<_>>(),
        [Level::Medium, Level::Easy].map(Some)
    );
    harness.press("o {Today's_puzzle}").shows("a streak of 2 days").press("→").shows("midnight");
    let table = harness.press("Esc {Records}").text();
    let easy = table.lines().find(|line| line.contains("9x9 easy")).unwrap();
    assert_eq!(easy.split_whitespace().collect::<Vec<_>>(), ["9x9", "easy", "1", "1", "0:00", "0:00", "-"]);
}

#[test]
fn the_records_list_each_win_and_the_longest_streak() {
    let mut harness = Harness::new(NEARLY_DONE);
    for ago in [5, 6, 7] {
        let daily = Some(today().plus(-ago));
        harness.store.hold_record(Record { daily, ..Record::new(9, Some(Difficulty::ExpertHard), 61) });
    }
    let text = harness.resize(80, 30).press("1 → 2 o {Records}").shows("longest streak is 3 days").text();
    let wins: Vec<Vec<&str>> = text
        .lines()
        .skip_while(|line| !line.contains("Past wins"))
        .map(|line| line.split_whitespace().collect())
        .collect();
    assert_eq!(wins[1], ["test", "trivial", "0:00", "today"]);
    assert_eq!(wins[2], ["Daily", &today().plus(-7).to_string(), "hard,", "expert", "1:01", "-"]);
}

#[test]
fn up_and_down_choose_the_level_and_an_early_hard_win_is_shown_in_its_own_half() {
    let mut harness = Harness::new(EASY);
    let cancel = Cancel::default();
    let half_of = |day: Day| Difficulty::of_puzzle(&day.first_puzzle(Level::Hard, &cancel).unwrap(), &cancel).unwrap();
    let ago = (0..).find(|&ago| half_of(today().plus(-ago)) == Some(Difficulty::ExpertHard)).unwrap();
    let daily = Some(today().plus(-ago));
    harness.store.hold_record(Record { expert: None, daily, ..Record::new(9, Some(Difficulty::NewspaperHard), 61) });
    harness.press("o {Today's_puzzle}");
    for _ in 0..ago {
        harness.press("←");
    }
    assert!(harness.text().lines().any(|line| line.contains("hard, expert") && line.contains("won in 1:01")));
    harness.press("↓ ↓ ↑ Enter");
    assert_eq!(harness.app.shared.current.saved.daily, daily);
    assert_eq!(harness.store.settings().daily_level, Some(Difficulty::ExpertHard));
}

#[test]
fn a_win_before_the_rating_is_recorded_and_a_next_puzzle_that_is_not_wanted_is_cancelled() {
    let mut harness = Harness::new(EASY);
    harness.stalled_jobs = vec![JobKey::Analysis, JobKey::NextPuzzle];
    harness.send(Message::Paste(NEARLY_DONE.into()));
    assert_eq!(harness.press("1 → 2").store.records()[0].level, Some(Level::Trivial));
    assert!(harness.press("Enter").running().contains(&JobKey::NextPuzzle));
    assert!(!harness.press("u").running().contains(&JobKey::NextPuzzle));
}

#[test]
fn a_search_is_help_only_once_a_right_digit_stands() {
    let help_at = |step| {
        let mut harness =
            Harness::at(EASY, crate::tui::StartScreen::Search(SearchStart { strategy: Strategy::Textbook, step }));
        assert!(harness.wait(100).stats().latest().unwrap().rejected);
        harness.app.shared.current.saved.help.total()
    };
    // From step 2 a wrong 2 stands in r1c1.
    assert_eq!([help_at(1), help_at(3)], [0, 0]);
    let mut harness = Harness::new(NEARLY_DONE);
    assert_eq!(harness.press("n").app.shared.current.saved.help.searches, 1);
}

#[test]
fn a_game_that_was_filled_in_is_no_record_and_an_honest_win_afterwards_counts() {
    for (filling, back) in [("= y", "u"), ("= y", "x"), ("n y Enter Enter", "u"), (&*"i ".repeat(400), "x")] {
        let mut harness = Harness::new(EASY);
        harness.press("o {Today's_puzzle} Shift-Tab Enter").press(filling).shows("sets no record");
        assert!(harness.store.records().is_empty() && !harness.says("Streak"), "{filling}");
        win_by_hand(harness.press(back)).shows("Streak 1 day");
        assert_eq!(harness.store.records().len(), 1, "{filling}");
    }
}

#[test]
fn the_daily_level_is_remembered_and_a_begun_game_is_marked() {
    let mut harness = Harness::new(EASY);
    harness.shows("daily puzzle is waiting").press("o {Today's_puzzle} Tab Enter").shows("· hard").press("*");
    assert_eq!(harness.store.settings().daily_level(&[]), Difficulty::NewspaperHard);
    harness.press("o").shows("hard · begun").press("{Today's_puzzle}").shows("• begun");
    harness.press("Esc {Unfinished_games}").shows("hard · today");
}

#[test]
fn whatever_would_spoil_a_daily_asks_first() {
    let mut harness = Harness::new(EASY);
    let daily = harness.press("o {Today's_puzzle} Enter").board();
    for (key, answer) in [("s", "n"), ("n", "Enter"), ("n", "n"), ("=", "=")] {
        assert_eq!(harness.press(key).shows("(y/n)").press(answer).board(), daily);
        assert!(!harness.says("step 1") && harness.app.shared.current.saved.help.total() == 0);
    }
    assert!(harness.press("s y").wait(3000).stats().search().board().is_solved());
}

#[test]
fn y_copies_a_result_from_which_a_friend_can_paste_the_puzzle() {
    let mut harness = Harness::new(EASY);
    let result = win_by_hand(harness.wait(65_000)).press("y").clipboard.clone();
    assert!(result.starts_with("I solved this easy Sudoku in 1:05, with no hints."), "{result}");
    assert_eq!(testing::board(&result).to_string(), EASY);
}
