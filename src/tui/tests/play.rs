//! Playing a game.

use super::harness::Harness;
use crate::testing::{self, EASY, at, digit};
use crate::tui::message::Message;

#[test]
fn a_key_that_does_nothing_says_why() {
    for (keys, why) in [
        ("End", "End is a key in a search"),
        ("é", "é does nothing here"),
        ("Esc", "nothing to close"),
        ("Backspace", "r1c1 is empty"),
        ("n u", "u is a key in a game"),
        ("n p p", "This is the start"),
        ("n End n", "The search has ended"),
        ("o r", "r does nothing here"),
    ] {
        Harness::new(EASY).press(keys).shows(why);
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
fn the_mouse_chooses_cells_digits_and_rows() {
    let mut harness = Harness::new(EASY);
    harness.click_cell(at(9, 9)).click("9\n");
    assert_eq!(harness.board().digit(at(9, 9)), Some(digit(9)));
    harness.press("o").click("Bundled").send(Message::Wheel(1));
    harness.click("by-hand").click("by-hand");
    assert_eq!(harness.board().shape().size(), 4);
}

#[test]
fn a_solution_kept_from_a_paused_game_is_shown() {
    Harness::new(EASY).press("p n End Enter").shows("Solved!").press("u").shows("Undid keeping the solution.");
}

#[test]
fn a_board_takes_its_files_own_symbols() {
    let mut harness = Harness::new(EASY);
    harness.send(Message::Paste(include_str!("../../../tests/fixtures/formats/16x16-letters.txt").into()));
    let empty = harness.board().shape().positions().find(|&pos| harness.board().digit(pos).is_none()).unwrap();
    harness.app.shared.current.saved.cursor = empty;
    assert_eq!(harness.press("P").shows(" P ").board().digit(empty), Some(digit(16)));
}
