//! What a win says and records, and what comes after it.

use super::harness::Harness;
use crate::logic::Level;
use crate::search::Strategy;
use crate::testing::EASY;
use crate::tui::message::Message;
use crate::tui::screens::PreparedStep;

/// Its first two cells are 1 and 2.
const NEARLY_DONE: &str = "..34341223414123";

fn win_by_hints(harness: &mut Harness) -> &mut Harness {
    assert!((0..1000).any(|_| harness.press("i").board().is_solved()));
    harness
}

#[test]
fn every_look_at_the_answer_is_named_in_the_win() {
    for (keys, help) in [
        ("1 r r", "no hints"),
        ("1 v", "1 check"),
        ("n End Esc 1", "1 look at the search"),
        ("n : 3 Enter Esc 1", "1 look at the search"),
        ("1 n Esc", "1 look at the search"),
        ("1 i v", "1 hint and 1 check"),
        ("t End Enter Esc 1", "wrong entries marked"),
    ] {
        let mut harness = Harness::new(NEARLY_DONE);
        harness.press(keys).press("→ 2").shows(&format!("with {help}."));
        assert_eq!(harness.store.records()[0].hints == 0, help == "no hints");
    }
    Harness::new(NEARLY_DONE).press("=").shows("with 1 fill of singles.");
}

#[test]
fn a_restart_sets_the_clock_to_zero_and_makes_a_replay_until_it_is_undone() {
    let mut harness = Harness::new(NEARLY_DONE);
    harness.press("1").wait(5000).press("x").wait(2000).shows("0:02").press("u").shows("0:07").press("Ctrl-R");
    harness.wait(1000).press("1 → 2").shows("Time 0:01").shows("A replay sets no best time");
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
    win_by_hints(harness.press("o ↓ Enter").shows("· medium")).shows("Your streak is 1 day.");
    harness.press("o ↓ ↓ Enter ← Shift-Tab Enter =").shows("Your streak is 2 days.");
    assert_eq!(Vec::from_iter(harness.store.records().iter().map(|win| win.level)), [Level::Medium, Level::Easy]);
    harness.press("o ↓ ↓ Enter").shows("a streak of 2 days").press("→").shows("midnight");
    let table = harness.press("Esc End Enter").text();
    let easy = table.lines().find(|line| line.contains("9x9 easy")).unwrap();
    assert_eq!(Vec::from_iter(easy.split_whitespace()), ["9x9", "easy", "1", "1", "*0:00", "0:00", "-"]);
}

#[test]
fn a_win_before_the_rating_is_recorded_and_a_next_puzzle_that_is_not_wanted_is_cancelled() {
    let mut harness = Harness::new(EASY);
    harness.stalled_lanes = vec!["appraisal", "next puzzle"];
    harness.send(Message::Paste(NEARLY_DONE.into()));
    assert_eq!(harness.press("1 → 2").store.records()[0].level, Level::Trivial);
    assert!(harness.press("Enter").running().contains(&"next puzzle"));
    assert!(!harness.press("u").running().contains(&"next puzzle"));
}

#[test]
fn a_search_opened_at_a_rejected_step_counts_for_the_digits_that_stand() {
    let help_at = |step| {
        let mut harness =
            Harness::at(EASY, crate::tui::Opening::Search(PreparedStep { strategy: Strategy::Textbook, step }));
        assert!(harness.wait(100).study().latest().unwrap().rejected);
        harness.app.shared.current.saved.help.total()
    };
    assert_eq!([help_at(1), help_at(3)], [0, 1]);
}
