//! Playing a game.

use super::harness::Harness;
use crate::grid::Candidate;
use crate::testing::{self, EASY, at, digit};
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::jobs::JobKey;
use crate::tui::message::Message;

#[test]
fn a_key_that_does_nothing_says_why() {
    for (keys, why) in [
        ("End", "End is a key in the solver"),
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
    harness.shows("Time 0:03").shows("new best!").press("u Ctrl-R");
    assert_eq!(harness.store.records().len(), 1);
}

#[test]
fn the_mouse_chooses_cells_digits_and_rows() {
    let mut harness = Harness::new(EASY);
    harness.click_cell(at(9, 9)).click_digit(digit(9));
    assert_eq!(harness.board().digit(at(9, 9)), Some(digit(9)));
    harness.press("o {New_puzzle}").click("a sample board").send(Message::Wheel(1));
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

#[test]
fn the_cursor_jumps_to_empty_cells_boxes_and_names() {
    let mut harness = Harness::new(EASY);
    for (keys, (row, col)) in [
        ("Tab Tab Tab Tab", (1, 8)),
        ("Shift-Tab", (1, 4)),
        (": 1 1 Shift-Tab", (9, 9)),
        ("Ctrl-→ Ctrl-↑", (6, 3)),
        (": r 4 c 7", (4, 7)),
        (": 5 0 : 2 Esc", (4, 7)),
    ] {
        assert_eq!(harness.press(keys).cursor(), at(row, col), "{keys}");
    }
    assert_eq!(harness.board().to_string(), EASY);
}

#[test]
fn a_picked_digit_is_lit_placed_and_noted_until_it_is_dropped() {
    let mut harness = Harness::new(EASY);
    let unlit = harness.style_of(at(7, 4));
    assert_ne!(harness.press("/ 4").style_of(at(7, 4)), unlit);
    assert_eq!(harness.press("Space").lines_of(at(1, 1)), [" 4·  "]);
    assert_eq!(harness.press("Enter").lines_of(at(1, 1)), ["  4  "]);
    assert_eq!(harness.press("Enter").lines_of(at(1, 1)), [" 4·  "]);
    assert_eq!(harness.press("Esc").style_of(at(7, 4)), unlit);
}

#[test]
fn the_filter_lights_exactly_the_cells_with_two_candidates() {
    let mut harness = Harness::new(EASY);
    let candidates = harness.board().revealed();
    let lit = harness.press(": 1 5 / /").style_of(at(2, 8)).bg;
    let has_two = |pos| candidates[pos].candidates().len() == 2;
    let pair = candidates.shape().positions().find(|&pos| has_two(pos)).unwrap();
    let light = harness.style_of(pair).bg;
    assert_ne!(light, lit);
    for pos in candidates.shape().positions() {
        assert_eq!(harness.style_of(pos).bg == light, has_two(pos), "{pos}");
    }
}

#[test]
fn a_selection_is_noted_and_coloured_in_one_move() {
    let mut harness = Harness::new(EASY);
    harness.click_cell(at(1, 1)).point(MouseAction::Drag, at(1, 2)).press("Shift-→ 7");
    assert_eq!([1, 2, 3].map(|col| harness.cell(at(1, col))), ["7·"; 3]);
    harness.app.shared.settings.theme = crate::store::ThemeName::Colourblind;
    let on_the_buttons = harness.text().matches('▲').count();
    assert_eq!(harness.press("; 2").text().matches('▲').count(), on_the_buttons + 3);
    assert_eq!(harness.press("u").text().matches('▲').count(), on_the_buttons);
    assert_eq!(harness.press("u").cell(at(1, 2)), "-");
}

#[test]
fn under_reveal_a_note_key_strikes_and_restores_and_the_editor_starts_plain() {
    let mut harness = Harness::new("4-hard");
    assert_eq!(harness.press("r . 4").cell(at(1, 1)), "158");
    assert_eq!(harness.press(". 4").cell(at(1, 1)), "1458");
    harness.press(". 9").shows("Another cell already rules 9 out of r1c1");
    assert_eq!(harness.press("o {Type_in_a_puzzle}").cell(at(1, 1)), "-");
}

#[test]
fn a_hint_stays_while_it_is_carried_out_and_closes_when_it_is_done() {
    let mut harness = Harness::new("4-hard");
    harness.press("i i i : 9 1 . 2 : 1 1").shows("8 fits only in r1c1");
    assert!(!harness.press("8").says("Hint"));
}

#[test]
fn a_found_mistake_can_be_rewound_and_the_setting_marks_it_at_once() {
    let mut harness = Harness::new("4-hard");
    harness.press("8 → 5 ↓ 1 <").shows("nothing to rewind");
    let played = harness.board();
    assert_eq!(harness.press("v").shows("undo to before it").press("<").app.shared.current.game().entries().count(), 1);
    assert_eq!(harness.press("u").board(), played);
    let unmarked = harness.press(": 9 9").style_of(at(1, 2));
    assert_ne!(harness.press("t {Mark_a_wrong_digit} Esc").style_of(at(1, 2)), unmarked);
}

#[test]
fn a_whole_game_is_played_with_the_mouse() {
    let mut harness = Harness::new("2-easy");
    let solution = testing::solutions(&harness.board(), 1).remove(0);
    harness.click_cell(at(1, 1)).click("notes   ").click_digit(digit(4)).click_digit(digit(6));
    assert_eq!(harness.click("undo  ").cell(at(1, 1)), "4·");
    assert_eq!(harness.point(MouseAction::Right, at(1, 1)).cell(at(1, 1)), "-");
    harness.click("notes   ").click("highlight");
    for value in 1..=9 {
        let places = solution.filled().filter(|cell| cell.digit == digit(value));
        harness.click_digit(digit(value));
        for cell in places {
            let _ = harness.click_cell(cell.pos);
        }
    }
    harness.shows("Solved!").click("next game");
    assert!(!harness.board().is_solved());
}

#[test]
fn y_copies_the_puzzle_then_the_position_then_a_link_that_reads_back() {
    let mut harness = Harness::new(EASY);
    assert_eq!(harness.press("2 y").clipboard, EASY);
    let position = harness.board();
    assert_eq!(harness.press("y").clipboard, position.to_string());
    assert!(harness.press("y").clipboard.starts_with("https://"));
    assert_eq!(testing::board(&harness.clipboard), position);
    assert_eq!(harness.press("y → y").clipboard, EASY);
}

#[test]
fn with_a_digit_picked_tab_finds_its_places_a_click_corrects_and_a_drag_only_selects() {
    let mut harness = Harness::new(EASY);
    assert_eq!(harness.press("/ 7 Tab Tab").cursor(), at(1, 9));
    assert_eq!(harness.press(": 1 2 4").click_cell(at(1, 2)).cell(at(1, 2)), "7");
    harness.press("Backspace / 4").click_cell(at(1, 1)).point(MouseAction::Drag, at(1, 2)).click_digit(digit(4));
    assert_eq!([1, 2].map(|col| harness.cell(at(1, col))), ["4·", "4·"]);
}

#[test]
fn a_hint_that_is_still_being_found_is_cancelled_by_a_move_or_esc() {
    let mut harness = Harness::new(EASY);
    harness.stalled_jobs = vec![JobKey::Hint];
    for key in ["2", "Esc"] {
        assert_eq!(harness.press("i").running(), [JobKey::Hint]);
        assert!(harness.press(key).running().is_empty());
    }
}

#[test]
fn a_pause_hides_the_board_and_the_key_that_ends_it_types_nothing() {
    let mut harness = Harness::new(EASY);
    assert_eq!(harness.press("p").cell(at(1, 5)), "");
    assert_eq!(harness.press("2").cell(at(1, 5)), "8");
    assert_eq!(harness.board().to_string(), EASY);
}

#[test]
fn the_clock_stops_while_the_app_is_suspended() {
    let mut harness = Harness::new(EASY);
    harness.wait(1000).press("Ctrl-Z").wait(5000).send(Message::InView(true));
    harness.wait(1000).shows("0:02");
}

#[test]
fn the_help_opens_on_the_basics_and_one_key_reaches_every_page() {
    let mut harness = Harness::new(EASY);
    for basic in ["Move", "candidates", "solver finish", "take one step", "Hint", "Open", "Quit"] {
        harness.press("?").shows(basic).press("Esc");
    }
    assert!(!harness.press("?").says("bookmark"));
    harness.press("→").shows("bookmark").press("← ← ←").shows("Suspend").click("Colours").shows("remove a colour");
    harness.press(&"↓ ".repeat(40)).shows("row 4 and column 7");
    harness.press("Esc n ?").shows("Next strategy");
}

#[test]
fn in_notes_mode_a_click_on_a_notes_place_toggles_it() {
    for (width, height) in [(120, 40), (200, 55)] {
        let mut harness = Harness::new(EASY);
        let note = ClickTarget::Note(Candidate { pos: at(1, 2), digit: digit(6) });
        let place = harness.resize(width, height).press("m").place_of_target(note).as_position();
        harness.send(Message::Pointer(MouseAction::Left, place));
        assert_eq!(harness.cell(at(1, 2)), "6");
        assert_eq!(harness.screen[place].symbol(), "6");
        harness.send(Message::Pointer(MouseAction::Left, place));
        assert_eq!(harness.cell(at(1, 2)), "-");
        harness.press("m").draw();
        harness.send(Message::Pointer(MouseAction::Left, place));
        assert_eq!(harness.cell(at(1, 2)), "-", "outside notes mode a click only moves");
    }
}

#[test]
fn a_cell_whose_last_filled_in_note_is_gone_shows_that_it_has_none() {
    let mut harness = Harness::new("123.............");
    assert_eq!(harness.press("*").cell(at(1, 4)), "4");
    assert_eq!(harness.press(": 4 4 4").cell(at(1, 4)), "!");
    assert_eq!(harness.press("u u").cell(at(1, 4)), "-");
}

#[test]
fn the_way_to_a_new_puzzle_is_always_in_the_key_bar() {
    for keys in ["", "2", "m", "i i i", "/ 4", "Shift-→", "p", "n", "s", "="] {
        for (width, height) in [(45, 25), (80, 24)] {
            let text = Harness::new(EASY).resize(width, height).press(keys).text();
            assert!(text.lines().last().unwrap().contains("o new"), "{keys}\n{text}");
        }
    }
}

#[test]
fn digits_of_other_scripts_are_digits_except_in_a_files_name() {
    for four in ["٤", "۴", "४", "４"] {
        let mut harness = Harness::new(EASY);
        assert_eq!(harness.press(four).board().digit(at(1, 1)), Some(digit(4)));
        harness.press("w").press(four).shows(&format!("print): {four}"));
    }
    let mut harness = Harness::new(EASY);
    harness.send(Message::Burst(":٩٩:٢١٦:٣٣".into()));
    assert_eq!((harness.board().digit(at(2, 1)), harness.cursor()), (Some(digit(6)), at(3, 3)));
}
