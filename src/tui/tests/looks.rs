//! How the screens look, and that the grid stays still.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::harness::Harness;
use crate::board::Sudoku;
use crate::bundled;
use crate::grid::Shape;
use crate::store::ThemeName;
use crate::testing::{self, EASY, at};

const SCREENS: [(&str, &str, &str); 26] = [
    ("game", "2-easy", "→ 8"),
    ("reveal", "2-easy", "r"),
    ("notes", "2-easy", "m 2 4 6 → 7 ↓ 1234678"),
    ("picked", "2-easy", "* / 4"),
    ("colours", "2-easy", "; 1 → ; 2 → ; 3 ↓ ; 4 ↓ ; 5 → ; 6 ↓ Shift-→ Shift-↓ ;"),
    ("records", "2-easy", "2 o {Records}"),
    ("zoom", "2-easy", "* z"),
    ("hint", "2-easy", "i i i"),
    ("help", "2-easy", "?"),
    ("settings", "2-easy", "t"),
    ("picker", "2-easy", "o {New_puzzle}"),
    ("course", "2-easy", "o {Practice} ↓"),
    ("win", "..34341223414123", "1 → 2"),
    ("editor", "2-easy", "o {Type_in} 53..7"),
    ("method", "2-easy", "n ]"),
    ("stack", "2-easy", "n ] v"),
    ("tree", "2-easy", "n : 2000 Enter v v"),
    ("depth", "2-easy", "n End v v v"),
    ("heat", "2-easy", "n End v v v v"),
    ("strategies", "2-easy", "n v v v v v"),
    ("propagate", "5-evil", "n Tab Tab r : 20 Enter"),
    ("killer", "killer", "→ ↓"),
    ("jigsaw", "jigsaw", ""),
    ("thermo", "thermo", "↓"),
    ("arrow", "arrow", "↓"),
    ("small", "by-hand", "nnnnnn"),
];

/// The text; the same again with a letter for each style; and what the letters stand for.
fn snapshot(harness: &mut Harness) -> String {
    let text = harness.text();
    let screen: &Buffer = &harness.screen;
    let mut styles = vec![Buffer::empty(Rect::new(0, 0, 1, 1))[(0, 0)].style()];
    let letters: Vec<_> = [' '].into_iter().chain('a'..='z').chain('A'..='Z').collect();
    let mut letter = |style: Style| {
        if !styles.contains(&style) {
            styles.push(style);
        }
        letters[styles.iter().position(|&known| known == style).unwrap()]
    };
    let mut line = |row: Rect| row.positions().map(|at| letter(screen[at].style())).collect::<String>();
    let map: String = screen.area.rows().map(|row| line(row).trim_end().to_string() + "\n").collect();
    let describe = |(letter, style): (&char, &Style)| {
        format!("{letter}: {} on {} {:?}\n", style.fg.unwrap(), style.bg.unwrap(), style.add_modifier)
    };
    format!("{text}\n\n{map}\n{}", letters.iter().zip(&styles).skip(1).map(describe).collect::<String>())
}

#[test]
fn screens_look_as_they_did() {
    for (name, board, keys) in SCREENS {
        insta::assert_snapshot!(name, snapshot(Harness::new(board).press(keys)));
    }
    insta::assert_snapshot!("large", snapshot(Harness::new("2-easy").resize(120, 40).press("* →")));
    insta::assert_snapshot!("wide", snapshot(Harness::new("2-easy").resize(200, 55).press("n : 2000 Enter")));
}

#[test]
fn every_screen_draws_at_every_size() {
    let large = testing::random_board(Shape::SIXTEEN, 1, 0.6, 0).to_string();
    let huge = Sudoku::new(Shape::LARGEST).to_string();
    let more = [("", &*large, "r n"), ("", &*large, "* z"), ("", &*huge, "r"), ("", &*huge, "nn v")];
    for (_, board, keys) in SCREENS.into_iter().chain(more).chain([("", "2-easy", "o {Today's}")]) {
        let mut harness = Harness::new(board);
        harness.press(keys);
        let widths = (1..=150).step_by(if board.len() > 81 { 13 } else { 3 }).step_by(testing::stride());
        for (width, height) in
            widths.flat_map(|width| [1, 2, 14, 15, 16, 17, 19, 22, 24, 33, 45].map(|height| (width, height)))
        {
            harness.resize(width, height).draw();
        }
        harness.resize(20, 6).shows("too small");
    }
}

#[test]
fn nothing_but_zoom_moves_the_grids_sides() {
    let sides = |harness: &mut Harness| [at(1, 1), at(9, 9)].map(|pos| harness.place_of(pos).x);
    for (width, height) in [(40, 20), (60, 24), (80, 24), (120, 30), (80, 50), (100, 32), (120, 40), (200, 55)] {
        let mut harness = Harness::new("5-evil");
        let first = sides(harness.resize(width, height));
        for keys in [
            "m 123456789 m",
            "*",
            "r",
            "r v",
            "→ 2",
            "i",
            "i",
            "i i i",
            "é",
            "p",
            "p n",
            "v",
            "End",
            "Esc o {Edit_this}",
        ] {
            assert_eq!(sides(harness.press(keys)), first, "{keys} at {width}x{height}");
        }
    }
}

#[test]
fn the_grid_grows_only_for_what_does_not_fit_and_does_not_flicker() {
    let lines = |harness: &mut Harness| harness.place_of(at(1, 1)).height;
    let mut harness = Harness::new(EASY);
    let heights = ["r", "r m 12345", "6", "u", "m n", "Esc", "x"].map(|keys| lines(harness.press(keys)));
    assert_eq!(heights, [1, 1, 2, 2, 1, 2, 1]);

    let mut harness = Harness::new("worst-case");
    let heights = ["→", "r", "n", "Enter", "Esc", "r"].map(|keys| lines(harness.press(keys)));
    assert_eq!(heights, [1, 2, 2, 2, 2, 1]);
}

#[test]
fn a_lone_note_or_candidate_does_not_look_like_an_entry() {
    assert_eq!(Harness::new(EASY).press("r").lines_of(at(6, 7)), [" 4·  "]);
    assert_eq!(Harness::new(EASY).press(". 5").lines_of(at(1, 1)), [" 5·  "]);
    assert_eq!(Harness::new(EASY).resize(120, 40).press(". 5").lines_of(at(1, 1))[1], "   5·  ");
}

#[test]
fn a_colour_has_a_shape_only_in_a_theme_that_needs_one_and_never_among_notes() {
    assert!(!Harness::new(EASY).press("; 3").says("■"));
    for keys in ["m 124", "m 124 → 123456 ←"] {
        let mut harness = Harness::new(EASY);
        harness.app.shared.settings.theme = ThemeName::Mono;
        let lines = harness.press(keys).press("; 3").shows("■").lines_of(at(1, 1));
        assert!(!lines.iter().any(|line| line.contains('■') && line.contains(char::is_numeric)), "{lines:?}");
    }
}

#[test]
fn the_header_and_the_key_bar_stay_with_the_board() {
    let mut harness = Harness::new(EASY);
    let text = harness.resize(200, 55).text();
    let line_of = |words| text.lines().position(|line| line.contains(words)).unwrap();
    assert_eq!([line_of("┏") - line_of("sudcell"), line_of("? help") - line_of("┗")], [3, 2]);
}

#[test]
fn reveal_shows_each_cells_string_at_every_size_and_says_so() {
    let puzzle = bundled::named("4-hard").unwrap().puzzle();
    let revealed = puzzle.revealed();
    for (width, height) in [(60, 24), (80, 24), (100, 32), (120, 40), (200, 55)] {
        let mut harness = Harness::new("4-hard");
        for pos in puzzle.shape().positions() {
            assert_eq!(harness.resize(width, height).cell(pos), puzzle[pos].to_string().trim());
        }
        assert!(harness.press("r").says("candidates shown"));
        for pos in puzzle.shape().positions() {
            assert_eq!(harness.cell(pos).replace('·', ""), revealed[pos].to_string_reveal().trim(), "{width}x{height}");
        }
    }
}

#[test]
fn every_note_and_candidate_is_inside_its_cell() {
    for (width, height) in [(80, 24), (100, 30), (120, 30), (95, 50), (120, 40), (200, 55)] {
        for key in ["r", "*"] {
            let mut harness = Harness::new(&".".repeat(81));
            harness.resize(width, height).press(key);
            for pos in Shape::CLASSIC.positions() {
                assert_eq!(harness.cell(pos), "123456789", "{key} at {width}x{height}");
            }
        }
    }
    assert_eq!(Harness::new("killer").resize(80, 30).press("m 123456789").cell(at(1, 1)), "123456789");
    assert_eq!(Harness::new(EASY).resize(45, 25).press("m 12345679").lines_of(at(1, 1)), ["1234", "5679"]);
}

#[test]
fn notes_are_a_list_in_a_small_cell_and_keep_their_places_in_a_large_one() {
    let mut harness = Harness::new(EASY);
    assert_eq!(harness.press("m 3 8").lines_of(at(1, 1)), [" 38  "]);
    assert_eq!(harness.press("1245679").lines_of(at(1, 1)), ["12345", "6789 "]);
    assert_eq!(harness.resize(120, 40).press("2 4").lines_of(at(1, 1)), [" 1   3 ", "   5 6 ", " 7 8 9 "]);
}

#[test]
fn the_cursors_units_are_tinted_unless_that_is_turned_off() {
    let mut harness = Harness::new(EASY);
    let grounds = |harness: &mut Harness| [at(1, 9), at(9, 1), at(3, 3), at(9, 9)].map(|pos| harness.style_of(pos).bg);
    let [tint, plain] = [236, 234].map(|grey| Some(Color::Indexed(grey)));
    assert_eq!(grounds(&mut harness), [tint, tint, tint, plain]);
    assert!(harness.style_of(at(1, 1)).add_modifier.contains(Modifier::REVERSED));
    assert_eq!(grounds(harness.press("t {Shade_the_row} Esc")), [plain; 4]);
}

#[test]
fn a_completed_unit_glows_briefly_unless_motion_is_off() {
    for has_motion in [true, false] {
        let mut harness = Harness::new(".23434..........");
        harness.app.shared.settings.motion = has_motion;
        harness.app.shared.settings.clock = false;
        let far = harness.board().shape().pos(0, 3).unwrap();
        let calm = harness.style_of(far);
        assert_eq!(harness.press("1").wait(300).style_of(far) != calm, has_motion);
        assert_eq!(harness.wait(1000).style_of(far), calm);
        assert!(harness.is_at_rest());
    }
}
