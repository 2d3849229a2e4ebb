//! Puzzles that came as drawings: their rules, their fog, corner notes, and short links.

use super::harness::Harness;
use crate::grid::{Pos, Shape};
use crate::store::SavedGame;
use crate::tui::jobs::JobKey;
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
fn recognised_rules_give_hints_and_are_saved() {
    let mut harness =
        published("3.4..4....3.....", "ca:[{ce:[[2,3],[3,3]],v:6},{ce:[[3,0]],v:2}]", "Cages show their sums.");
    harness.shows("one solution").shows("Cages show their sums.").press("i").shows("Look at the cage");
    harness.press("Esc !").shows("Recognised").shows("cage 6: r3c4 r4c4");
    assert!(SavedGame::decode(&saved(&harness).encode()).unwrap().game.puzzle().whole().is_some());
}

#[test]
fn unknown_rules_leave_the_win_to_the_stored_solution() {
    let cage = "ca:[{ce:[[0,0],[0,1]],v:6}]";
    let mut harness =
        published("................", &format!("{cage},solution:'{SOLUTION}'"), "A cage shows its product.");
    harness.shows("knows only some of these rules").press("1 v").shows("a mistake in r1c1");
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
    harness.press("o {Edit_this_puzzle}").shows("all that the fog hides");
    assert!(!harness.says("77"));
}

#[test]
fn a_draft_keeps_its_fog_while_it_has_no_single_solution() {
    let mut harness = published("3.........3.....", &format!("foglight:[[0,0]],solution:'{SOLUTION}'"), "Fog.");
    harness.press("o {Edit_this_puzzle} y 1 Esc");
    assert_eq!(harness.store.drafts()[0].puzzle.metadata().solution, None);
    harness.press("o {Go_on_typing}");
    type_in(&mut harness, "12433421213");
    harness.press(": 4 1 4 : 4 2 3 Enter");
    assert_eq!(harness.app.shared.current.game().fog().len(), 15);
}

fn type_in(harness: &mut Harness, digits: &str) {
    for (pos, digit) in Shape::SMALLEST.positions().zip(digits.chars()) {
        harness.press(&format!(": {} {} {digit}", pos.row() + 1, pos.col() + 1));
    }
}

#[test]
fn the_solver_says_what_it_cannot_do_and_a_grid_that_nobody_can_check_is_not_won() {
    let mut harness = published("................", "ca:[{ce:[[0,0],[0,1]],v:6}]", "A cage shows its product.");
    harness.press("s").shows("came without its solution").press("n").shows("would end on a wrong grid");
    type_in(&mut harness, "1234341221434321");
    assert!(!harness.shows("does not count as a win").says("Solved"));
}

#[test]
fn s_fills_in_the_setters_solution_and_a_win_is_recorded_with_the_setters_message() {
    let fields = "msgcorrect:'The word is owl.',solution:'1141142341322314'";
    let mut harness = published("................", fields, "Ones may repeat.");
    harness.press("s").shows("Fill in the setter's solution?").press("y").shows("Solved!").press("u");
    type_in(&mut harness, "114");
    assert!(!harness.says("twice"));
    type_in(&mut harness, "1141142341322314");
    assert_eq!(harness.shows("The word is owl.").store.records().len(), 1);
}

#[test]
fn a_puzzle_that_is_all_givens_under_fog_is_won_by_finding_them() {
    let mut harness = published(SOLUTION, &format!("foglight:[],solution:'{SOLUTION}'"), "Fog.");
    assert!(!harness.says("Solved"));
    assert_eq!(harness.press("3").app.shared.current.game().fog().len(), 15);
    type_in(&mut harness, SOLUTION);
    harness.shows("Solved");
}

#[test]
fn a_game_that_an_older_reader_saved_goes_on_although_its_drawings_are_now_read_otherwise() {
    let fields = |label| format!("ca:[{{ce:[[0,0]],v:'{label}'}}],solution:'{SOLUTION}'");
    let mut harness = published("................", &fields("old"), "Shy digits.");
    let mut older = saved(harness.press("3")).clone();
    let today = saved(&published("................", &fields("new"), "Shy digits.")).clone();
    assert!(!older.is_of(today.game.puzzle()));
    older.is_from_an_older_reader = true;
    assert!(SavedGame::decode(&older.encode()).unwrap().is_of(today.game.puzzle()));
}

#[test]
fn a_corner_note_stands_beside_the_others_and_is_saved() {
    let mut harness = Harness::new("2-easy");
    let corner = harness.cursor();
    harness.press("' 2 ' 4 . 6");
    assert_eq!(harness.lines_of(corner), ["2 6·4"]);
    assert_eq!(harness.resize(120, 40).lines_of(corner), ["2     4", "   6·  ", "       "]);
    assert_eq!(SavedGame::decode(&saved(&harness).encode()).unwrap().game, saved(&harness).game);
    harness.press("Backspace");
    assert_eq!(harness.cell(corner), "-");
}

#[test]
fn a_short_link_asks_first_and_esc_cancels_the_download() {
    let mut harness = Harness::new("2-easy");
    harness.stalled_jobs.push(JobKey::Download);
    harness.send(Message::Paste("https://sudokupad.app/abc123".into()));
    assert!(harness.shows("from sudokupad.app? (y/n)").running().is_empty());
    assert_eq!(harness.press("y").shows("Esc cancels").running(), [JobKey::Download]);
    assert!(harness.press("Esc").running().is_empty());
}

#[test]
fn strokes_colours_and_a_scattered_selection_are_saved_and_undone() {
    let mut harness = Harness::new("2-easy");
    harness.press("- Shift-→ Shift-↓ - Space → → Space ; 2 ; 9 Esc");
    let game = saved(&harness).game.clone();
    assert!(!game.strokes().is_empty());
    assert_eq!([2, 3, 4].map(|col| game.square(crate::testing::at(2, col)).colours.iter().count()), [2, 0, 2]);
    assert_eq!(SavedGame::decode(&saved(&harness).encode()).unwrap().game, game);
    let undone = &saved(harness.press("u u u u")).game;
    assert!(undone.strokes().is_empty() && undone.square(crate::testing::at(2, 2)) == Default::default());
}
