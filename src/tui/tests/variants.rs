//! Playing, searching and setting variants.

use super::harness::Harness;
use crate::bundled;
use crate::grid::DigitSet;
use crate::store::{SavedGame, ThemeName};
use crate::testing;
use crate::testing::board;
use crate::tui::message::Message;

/// The cells of its one solution are `1234341221434321`.
const KILLER: &str = "................; cage 1: r1c1; cage 5: r1c2 r1c3; cage 6: r1c4 r2c4; cage 7: r2c1 r2c2; \
    cage 5: r2c3 r3c3; cage 6: r3c1 r4c1; cage 4: r3c2 r4c2; cage 3: r3c4; cage 3: r4c3 r4c4";

fn type_rows(harness: &mut Harness, rows: [&str; 4]) {
    for row in rows {
        for digit in row.chars() {
            let _ = harness.press(&format!("{digit} →"));
        }
        harness.press("↓");
    }
}

#[test]
fn a_killer_is_set_played_to_its_end_and_recorded_by_its_kind() {
    let mut harness = Harness::new("2-easy");
    harness.press("o {Type_in_a_puzzle} Tab Tab Tab").shows("Typing in a 4x4");
    harness.press("s 1 Enter → Shift-→ 5 Enter → Shift-↓ 6 Enter → Shift-→ 7 Enter → Shift-↓ 5 Enter");
    harness.press("→ s 3 Enter → Shift-↓ 6 Enter → Shift-↑ 4 Enter ↓ → Shift-→ 9 Enter").shows("no solution");
    harness.press("m").shows("remove cage").press("Enter ← Shift-→ 3 Enter").shows("one solution");
    assert_eq!(harness.store.drafts()[0].puzzle, board(KILLER).into());
    harness.press("Enter");
    type_rows(&mut harness, ["1234", "3412", "2143", "4321"]);
    harness.shows("Solved!");
    assert_eq!(harness.store.records()[0].kind.as_deref(), Some("killer"));
    assert!(harness.store.drafts().is_empty());
    assert!(!harness.press("Enter").board().rules().is_empty(), "the next puzzle is a killer too");
}

#[test]
fn the_cursor_a_clash_and_the_search_speak_of_the_cage() {
    let mut harness = Harness::new(KILLER);
    harness.press("→").shows("cage 5 in 2 cells: 1+4 2+3").press("2").shows("cage 5 has 3 left in 1 cell: 3");
    harness.press("→ 4").shows("would sum to 6, not 5").press("u u");
    harness.press("Shift-→ Shift-←").shows("2 cells sum to 5");
    Harness::new("killer").press("n n n").shows("would sum to 3, not 6").press("p").shows("already has");
}

#[test]
fn rules_that_nothing_shows_are_always_named() {
    let mut harness = Harness::new("anti-knight");
    for keys in ["", "i", "n"] {
        assert!(harness.press(keys).text().lines().skip(1).any(|line| line.contains("anti-knight")), "{keys}");
    }
    harness.press("!").shows("a knight's move apart differ");
    Harness::new("killer").resize(50, 18).shows("draw: cage").shows("cage 6");
}

#[test]
fn without_colour_every_kind_of_drawing_changes_the_grids_text() {
    for bundled in &bundled::VARIANTS {
        let puzzle = bundled.puzzle();
        let grid = |text: &str| {
            let mut harness = Harness::new(text);
            harness.app.shared.settings.theme = ThemeName::Mono;
            harness
                .text()
                .lines()
                .skip(2)
                .take(19)
                .map(|line| line.chars().take(57).collect::<String>())
                .collect::<Vec<_>>()
        };
        let is_drawn = !puzzle.drawings().is_empty() || !puzzle.has_boxes();
        assert_eq!(grid(bundled.text) != grid(&puzzle.to_string()), is_drawn, "{}", bundled.name);
    }
}

#[test]
fn two_killers_without_givens_are_two_games_and_keep_their_rules() {
    let mut harness = Harness::new(KILLER);
    harness.press("1").send(Message::Paste(KILLER.replace("cage 1: r1c1;", "")));
    assert!(harness.board().is_empty());
    harness.send(Message::Paste(KILLER.into()));
    assert_eq!(harness.board().filled().count(), 1);
    let saved = &harness.app.shared.current.saved;
    assert_eq!(SavedGame::decode(&saved.encode()).unwrap().game, saved.game);
}

#[test]
fn a_puzzle_whose_words_add_rules_is_judged_by_its_own_solution() {
    let rows = ["[{},{},{},{}]"; 4].join(",");
    let text = format!(r#"{{"size":4,"grid":[{rows}],"ruleset":"The top row rises.","solution":"1234341221434321"}}"#);
    let mut harness = Harness::new("2-easy");
    harness.send(Message::Paste(text));
    harness.shows("rules partly known");
    type_rows(&mut harness, ["2134", "3421", "1243", "4312"]);
    assert!(!harness.says("Solved!"));
    harness.press("v").shows("There is a mistake in r1c1");
    type_rows(&mut harness, ["1234", "3412", "2143", "4321"]);
    let saved = &harness.shows("Solved!").app.shared.current.saved;
    assert_eq!(SavedGame::decode(&saved.encode()).unwrap().game, saved.game);
}

#[test]
fn typing_narrows_the_editors_menu_and_esc_closes_it() {
    let mut harness = Harness::new("2-easy");
    harness.press("o {Type_in_a_puzzle} m qqq").shows("No rule of that name").press("Esc").shows("m add a rule");
    harness.press("m knig Enter").shows("anti-knight").press("Shift-→ m sand Enter 12 Enter").shows("2 rules");
}

#[test]
fn a_rule_of_ones_own_is_typed_corrected_and_used_again() {
    let mut harness = Harness::new("2-easy");
    harness.press("o {Type_in_a_puzzle} Shift-→ m neigh Enter a+1=c Enter").shows("▶");
    harness.press("Backspace b Enter redline Enter").shows("no look");
    harness
        .press("Backspace Backspace Backspace Backspace Space line Enter Up-by-one. Enter ↓ Shift-← m Enter")
        .shows("2 rules");
    harness.shows("Up-by-one.");
}

#[test]
fn the_editor_shows_only_possible_digits_and_how_far_logic_gets() {
    let mut harness = Harness::new("several");
    harness.press("o {Edit_this_puzzle}");
    let solutions = testing::solutions(&harness.board(), 99);
    harness.press("r");
    for pos in harness.board().shape().positions() {
        let possible: DigitSet = solutions.iter().filter_map(|solution| solution.digit(pos)).collect();
        assert_eq!(harness.cell(pos).trim_end_matches('·'), possible.to_string());
    }
    harness
        .press("r i")
        .shows("Hint:")
        .press("End")
        .shows("The next clue would help most")
        .press("Esc")
        .shows("givens");
}
