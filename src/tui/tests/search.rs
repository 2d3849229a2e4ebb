//! `s`, `n` and the other keys of the search.

use std::collections::HashSet;

use ratatui::style::Modifier;

use super::harness::Harness;
use crate::grid::Shape;
use crate::search::{Outcome, Search, Strategy};
use crate::testing::{self, EASY, at, digit};
use crate::tui::jobs::JobKey;
use crate::tui::keys::Key;
use crate::tui::message::Message;
use crate::tui::screens::SearchStart;

/// No digit fits r9c9, and no strategy of the template looks there before it has tried all else.
const PIGEONHOLE: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

#[test]
fn s_starts_slowly_and_ends_within_three_seconds_on_what_its_search_found() {
    let large = testing::random_board(Shape::SIXTEEN, 3, 0.36, 0).to_string();
    for board in ["by-hand", "2-easy", "5-evil", "worst-case", &large] {
        let mut harness = Harness::new(board);
        assert!((4..=15).contains(&harness.press("s").wait(500).stats().steps()), "{board}");
        let boards: HashSet<_> =
            (0..90).map(|_| harness.wait(25).let_the_solver_arrive().stats().search().board().to_string()).collect();
        assert!(boards.len() >= 15, "{board}");
        assert!(harness.shows("Solved").stats().search().board().is_solved());
    }
}

#[test]
fn s_ends_within_three_seconds_whatever_came_before() {
    let histories = ["nnn", "s s", "n Space", "n - -", "n → *", "n Tab n", "s Enter Home", "n n p Esc", "8 n", "2 n ]"];
    for board in ["2-easy", "worst-case"] {
        for keys in histories {
            let mut harness = Harness::new(board);
            harness.press(keys).press("s").wait(2600).let_the_solver_arrive();
            assert!(harness.stats().search().board().is_solved(), "{keys} on {board}");
        }
    }
}

#[test]
fn the_end_sums_up_the_search() {
    let text =
        Harness::new("2-easy").resize(120, 40).press("n End").shows("Of its 7,922 guesses, 51 were right").text();
    assert!(!text.contains("in play") && !text.contains("failed with"), "{text}");
    Harness::new("2-easy").press("n Tab Tab End").shows("filled 51 cells by forced moves alone");
    Harness::new("unsolvable").resize(120, 40).press("n End").shows("each one led to a dead end");
    Harness::new("several").press("n End").shows("other solutions too");
}

#[test]
fn a_step_names_its_lit_cells_and_shows_its_cause_above_its_result() {
    for (width, height) in [(80, 24), (120, 30), (200, 55)] {
        let mut harness = Harness::new("2-easy");
        let text =
            harness.resize(width, height).press("nnnn").shows("Raised r1c2 to 2").shows("r1c1 rules it out").text();
        assert!(text.find('▶').unwrap() < text.rfind('✗').unwrap(), "{text}");
        assert!(!harness.says("every digit"));
        harness.press("r").shows("it tries every digit");
    }
}

#[test]
fn a_step_names_no_mistake() {
    let mut harness = Harness::new(EASY);
    // 2 breaks no rule in r1c1, and is wrong.
    assert!(!harness.press("2 n n n").says("your entry"));
    assert_eq!(harness.stats().search().board().digit(at(1, 1)), Some(digit(2)));
    harness.press(": 999999 Enter").shows("No solution").shows("It began from your digits");
    harness.press("Enter").shows("without your entry in r1c1").shows("Solved");
}

#[test]
fn s_says_when_it_takes_a_stronger_strategy_and_when_there_is_no_solution() {
    assert!(!Harness::new("2-easy").press("s").says("too long"));
    Harness::new("worst-case").press("s").shows("would take too long, so this one guesses in the cell with the fewest");
    for board in ["unsolvable", PIGEONHOLE] {
        let mut harness = Harness::new(board);
        assert_eq!(
            harness.press("s").wait(2600).let_the_solver_arrive().stats().search().outcome(),
            Some(Outcome::NoSolution)
        );
        harness.shows("No solution").press("Enter").shows("There is no answer");
    }
}

#[test]
fn enter_shows_the_answer_and_then_keeps_it_as_a_move_that_sets_no_record() {
    for (board, keys) in [("2-easy", "s"), ("2-easy", "nnn"), ("worst-case", "n")] {
        let mut harness = Harness::new(board);
        let puzzle = harness.board();
        assert!(harness.press(keys).press("Enter").stats().search().board().is_solved());
        assert_eq!(harness.board(), puzzle);
        assert!(harness.press("Enter").shows("The solver finished it").board().is_solved());
        assert!(harness.store.records().is_empty());
        assert_eq!(harness.press("u").board(), puzzle);
    }
}

#[test]
fn at_leisure_the_strategy_and_the_pace_are_the_players() {
    let mut harness = Harness::new("worst-case");
    assert!((38..=44).contains(&harness.press("n Space").wait(10_000).stats().steps()));
    assert_eq!(harness.stats().solver().name(), "textbook");
    let mut harness = Harness::new("2-easy");
    assert!(harness.press("s -").wait(10_000).stats().steps() < 200);
    assert!(harness.press("Space").shows("paused").press("Space").wait(1000).says("8 steps a second"));
}

#[test]
fn a_title_gives_way_before_it_is_cut_to_a_stub() {
    let mut harness = Harness::new("2-easy");
    harness.app.shared.current.saved.title = "Sunday paper".into();
    harness.press("r n").shows("Sunday paper");
    let screen = harness.press("Space").shows("4 steps a second").text();
    let header = screen.lines().next().unwrap();
    assert!(header.trim_start().starts_with("candidates shown"), "{header}");
}

#[test]
fn the_steps_cell_is_the_only_one_in_reverse_video_until_the_cursor_moves() {
    let mut harness = Harness::new(EASY);
    let reversed = |harness: &mut Harness| {
        let is_reversed = |&pos: &_| harness.style_of(pos).add_modifier.contains(Modifier::REVERSED);
        Shape::CLASSIC.positions().filter(is_reversed).collect::<Vec<_>>()
    };
    assert_eq!(reversed(harness.press("↓ nnn")), [at(1, 2)]);
    assert_eq!(reversed(harness.press("↓")), [at(1, 2), at(3, 1)]);
    assert!(harness.style_of(at(3, 1)).add_modifier.contains(Modifier::DIM));
}

#[test]
fn the_stack_and_the_tree_show_the_tries_that_have_just_failed() {
    Harness::new("by-hand").resize(120, 40).press("nnnnnn").shows("r1c4  1 2 3 4 ✗").press("v").shows("✗ r1c4 = 1-4");
}

#[test]
fn n_goes_on_where_the_search_was_left_until_the_board_changes() {
    let mut harness = Harness::new(EASY);
    assert_eq!(harness.press("n Tab nnn Esc → n").stats().steps(), 4);
    assert_eq!(harness.stats().solver().name(), "fewest");
    assert_eq!(harness.press("p p").stats().steps(), 2);
    assert_eq!(harness.press("End Esc n").stats().steps(), 1);
    assert_eq!(harness.press("nn Esc 4 n").stats().steps(), 1);
    assert_eq!(harness.stats().solver().name(), "textbook");
}

#[test]
fn the_app_opens_at_a_prepared_step_and_hands_out_its_board() {
    let mut harness =
        Harness::at(EASY, crate::tui::StartScreen::Search(SearchStart { strategy: Strategy::Fewest, step: 30 }));
    let board = testing::stats_at(&testing::board(EASY), Strategy::Fewest, 30).search().board().clone();
    assert_eq!(harness.wait(100).shows("step 30").press("y").clipboard, board.to_string());
    let path = harness.home.path().join("step.su");
    harness.press(&format!("w {} Enter", path.display())).shows("The board after 30 steps is written");
    assert_eq!(testing::board(&std::fs::read_to_string(path).unwrap()), board);
}

#[test]
fn leaving_the_search_ends_its_jobs() {
    let mut harness = Harness::new("worst-case");
    harness.stalled_jobs = vec![JobKey::Plan, JobKey::Comparison];
    harness.press("n v v v v v").draw();
    assert_eq!(harness.press("Enter").running(), [JobKey::Comparison, JobKey::Plan]);
    assert!(harness.press("Esc").running().is_empty());
}

#[test]
fn presses_made_while_the_solver_is_busy_are_not_lost() {
    let mut harness = Harness::new(EASY);
    "nnnnnnnnnnppp".chars().for_each(|key| harness.send(Message::Key(Key::Char(key))));
    harness.wait(100);
    assert_eq!(harness.stats().steps(), 7);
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
        assert_eq!(harness.press(keys).stats().steps(), step, "{keys}");
    }
}

#[test]
fn a_key_that_ends_auto_solve_cancels_its_plan() {
    let mut harness = Harness::new("worst-case");
    harness.stalled_jobs = vec![JobKey::Plan];
    assert_eq!(harness.press("s").running(), [JobKey::Plan]);
    assert!(harness.press("n").running().is_empty());
}

#[test]
fn a_frame_of_the_strategy_before_is_never_shown() {
    let mut harness = Harness::new(EASY);
    for key in [Key::Char('n'), Key::TAB] {
        harness.send(Message::Key(key));
    }
    assert!(harness.running().is_empty());
    assert_eq!(harness.wait(100).stats().solver().name(), "fewest");
}

#[test]
fn v_names_the_panel_that_comes_next() {
    for (width, height, first) in [(80, 24, "guesses"), (120, 30, "tree")] {
        let mut harness = Harness::new(EASY);
        harness.resize(width, height).press("n").shows(&format!("v {first}"));
        for _ in 0..7 {
            let text = harness.text();
            let next = text.lines().last().unwrap().split(" v ").nth(1).unwrap().split("  ").next().unwrap();
            harness.press("v").shows(&format!("{next} ─"));
        }
    }
}

#[test]
fn a_digit_or_backspace_predicts_the_next_step() {
    let mut harness = Harness::new("by-hand");
    assert!(!harness.press("n").shows("To predict the next digit, type it.").says("0 of"));
    harness.press("2").shows("Missed · 0 of 1").shows("Not 2. Nothing clashed");
    harness.press("2 3 PageDown").shows("2 of 3 predicted").press("Backspace").shows("Right · 3 of 4");
    harness.press("← ← 2").shows("Right · 4 of 5").press("PageUp").shows("step 6");
}

#[test]
fn in_a_small_window_the_first_digit_brings_the_invitation() {
    let mut harness = Harness::new(EASY);
    harness.resize(45, 16).press("n").draw();
    assert_eq!(harness.press("2").shows("To predict").stats().steps(), 1);
    assert_eq!(harness.press("2").stats().steps(), 2);
}

#[test]
fn a_page_of_a_step_has_its_number_and_tells_guesses_from_givens() {
    let mut harness = Harness::new("by-hand");
    let path = harness.home.path().join("step.svg");
    harness.press(&format!("n n w {} Enter", path.display()));
    let page = std::fs::read_to_string(path).unwrap();
    assert!(page.contains("Step 2 of the search") && page.contains(">r4<") && page.contains(">c4<"));
    let ones: Vec<_> = page.lines().filter(|line| line.ends_with(">1</text>")).collect();
    assert!(ones.len() == 2 && ones.iter().all(|line| !line.contains("bold")), "{ones:?}");
}
