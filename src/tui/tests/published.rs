//! Puzzles that came as drawings: their rules, their fog, corner notes, and short links.

use super::harness::Harness;
use crate::grid::{Pos, Shape};
use crate::store::SavedGame;
use crate::tui::message::Message;

const SOLUTION: &str = "3241142341322314";

/// A 4x4 with these givens, further fields and rules.
fn published(givens: &str, fields: &str, rules: &str) -> Harness {
    let cell = |given: char| if given == '.' { String::new() } else { format!("{{v:{given}}}") };
    let cells: Vec<String> = givens.chars().map(cell).collect();
    let rows: Vec<String> = cells.chunks(4).map(|row| format!("[{}]", row.join(","))).collect();
    let boxes =
        "[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]";
    let mut harness = Harness::new("2-easy");
    harness.send(Message::Paste(format!("{{ce:[{}],re:[{boxes}],{fields},rules:'{rules}'}}", rows.join(","))));
    harness
}

fn at(row: usize, col: usize) -> Pos {
    Shape::SMALLEST.pos(row - 1, col - 1).unwrap()
}

fn saved(harness: &Harness) -> &SavedGame {
    &harness.app.shared.current.saved
}

#[test]
fn recognised_rules_give_hints_and_are_not_saved() {
    let mut harness =
        published("3.4..4....3.....", "ca:[{ce:[[2,3],[3,3]],v:6},{ce:[[3,0]],v:2}]", "Cages show their sums.");
    harness.shows("one solution").shows("Cages show their sums.").press("i").shows("Look at the cage");
    harness.press("Esc !").shows("Recognised").shows("cage 6: r3c4 r4c4");
    assert!(SavedGame::decode(&saved(&harness).encode()).unwrap().has_unknown_rules());
}

#[test]
fn unknown_rules_leave_the_win_to_the_stored_solution() {
    let cage = "ca:[{ce:[[0,0],[0,1]],v:6}]";
    let mut harness =
        published("................", &format!("{cage},solution:'{SOLUTION}'"), "A cage shows its product.");
    harness.shows("know only some of these rules").press("1 v").shows("a mistake in r1c1");
    published("................", cage, "A cage shows its product.").press("1 v").shows("Only those were checked");
}

#[test]
fn fog_hides_givens_and_cages_until_a_right_digit_is_near() {
    let fields = format!("ca:[{{ce:[[3,2],[3,3]],v:'77'}}],foglight:[[0,0]],solution:'{SOLUTION}'");
    let mut harness = published("3.........3.....", &fields, "Fog.");
    let is_hidden = |harness: &mut Harness| !harness.cell(at(3, 3)).contains('3') && !harness.text().contains("77");
    assert!(is_hidden(&mut harness));
    harness.press(": 4 4 1");
    assert!(is_hidden(&mut harness), "a wrong digit lights nothing");
    assert!(harness.app.shared.current.game().candidates_of(at(3, 4)).len() > 2, "the hidden 3 is not ruled out");
    harness.press("4").shows("77");
    assert_eq!(harness.cell(at(3, 3)), "3");
    assert_eq!(SavedGame::decode(&saved(&harness).encode()).unwrap().game.fog(), saved(&harness).game.fog());
    assert!(is_hidden(harness.press("u")));
    assert!(!harness.press("!").says("77"));
    harness.press("Esc : 3 3 1 : 4 4 4 v").shows("No mistakes so far");
    harness.press("n").shows("all that the fog hides");
}

#[test]
fn a_corner_note_stands_beside_the_others_and_is_saved() {
    let mut harness = Harness::new("2-easy");
    let corner = harness.cursor();
    harness.press("' 2 ' 4 . 6");
    assert_eq!(harness.lines_of(corner), [" 246 "]);
    assert_eq!(harness.resize(120, 40).lines_of(corner), ["2     4", "  6·   ", "       "]);
    assert!(saved(&harness).encode().starts_with(br#"{"version":4"#));
    assert_eq!(SavedGame::decode(&saved(&harness).encode()).unwrap().game, saved(&harness).game);
    harness.press("Backspace");
    assert_eq!(harness.cell(corner), "-");
}

#[test]
fn a_short_link_asks_first_and_esc_cancels_the_download() {
    let mut harness = Harness::new("2-easy");
    harness.stalled_jobs.push("download");
    harness.send(Message::Paste("https://sudokupad.app/abc123".into()));
    assert!(harness.shows("from sudokupad.app? (y/n)").running().is_empty());
    assert_eq!(harness.press("y").shows("Esc cancels").running(), ["download"]);
    assert!(harness.press("Esc").running().is_empty());
}
