//! Files that are easy to read wrongly. Each gives the right puzzle, or a message that names the cause.

use super::*;
use crate::engine::Verdict;
use crate::grid::Shape;
use crate::puzzle::{Metadata, Puzzle};
use crate::testing::{EASY, ENDLESS, at, board, digit};

fn su() -> String {
    Format::Su.write(&board(EASY))
}

fn boards(text: &str) -> Vec<Sudoku> {
    read_puzzles(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn error(text: &str) -> String {
    read_puzzles(text.as_bytes()).expect_err(text).to_string()
}

fn warnings(text: &str) -> String {
    let warning = |entry| if let Entry::Warning(warning) = entry { Some(warning.to_string()) } else { None };
    read(text.as_bytes()).into_iter().filter_map(warning).collect()
}

fn metadata(text: &str) -> Metadata {
    let of = |entry| if let Entry::Puzzle(puzzle, _) = entry { Some(puzzle.metadata().clone()) } else { None };
    read(text.as_bytes()).into_iter().find_map(of).unwrap_or_default()
}

#[test]
fn what_has_the_form_of_a_rule_is_an_error_wherever_it_stands() {
    for line in
        ["anti-queen", "anti-knigt", "Windoko", "y-sum 15: c4", "cgae 10: r1c1 r1c2", "- wiggle: r1c1 r1c2 r1c3"]
    {
        for text in [format!("{}{line}\n", su()), format!("{line}\n{}", su()), format!("{EASY}\n{line}\n")] {
            assert!(error(&text).contains("rule"), "{text}");
        }
    }
    assert!(error(&format!(r#"{{"line":"{EASY}","snake":["R1C1","R1C2"]}}"#)).contains("`snake`"));
}

#[test]
fn a_puzzle_that_is_unsound_without_what_was_left_out_is_refused_by_its_name() {
    let rows = |line: &str| {
        format!(
            "{:?}",
            line.replace('.', "0")
                .as_bytes()
                .chunks(9)
                .map(|row| row.iter().map(|byte| byte - b'0').collect())
                .collect::<Vec<Vec<u8>>>()
        )
    };
    let files = |line: &str| {
        [
            (format!("{line}||X\n"), "`X`", FileKind::Line),
            (format!("H,{line}\n"), "`H`", FileKind::Line),
            (format!(r#"{{"type": 7, "grid": {}}}"#, rows(line)), "`type`", FileKind::Json),
            (
                format!("cells = {}\ngame.add_snake()\n", rows(line).replace("], ", "],\n")),
                "add_snake",
                FileKind::SourceCode,
            ),
            (format!("{}Keine Wiederholung\n", Format::Su.write(&board(line))), "line 10", FileKind::Su),
        ]
    };
    for (text, ..) in files(EASY) {
        assert_eq!(boards(&text), [board(EASY)]);
    }
    let solution = Verdict::of(&board(EASY)).solution().unwrap().to_string();
    for (line, flaw) in [(".".repeat(40) + &EASY[40..], "several solutions"), (solution, "no empty cell")] {
        for (text, left_out, kind) in files(&line) {
            assert!(error(&text).contains(left_out) && error(&text).contains(flaw), "{}", error(&text));
            assert!(read_as(text.as_bytes(), Some(kind)).iter().any(|entry| entry.board() == Some(&board(&line))));
        }
        assert_eq!(boards(&format!("multiple\t{line}\t1.2 # a remark\n")), [board(&line)]);
    }
}

#[test]
fn other_programs_puzzles_are_refused_by_name() {
    let samurai: String =
        [18, 18, 21, 9, 21, 18, 18].map(|width| format!("1{}\n", ".".repeat(width - 1)).repeat(3)).concat();
    for (text, name) in [
        ("https://example.org/penpa-edit/#m=edit&p=bZE9", "Penpa+"),
        ("https://puzz.link/p?sudoku/9/9/h98g2", "puzz.link"),
        (&format!("{EASY}\ntinyurl.com/abc\n"), "link shortener"),
        (".Thermo~R1C1~R1C2", "Interactive Sudoku Solver"),
        (r#"{"formatVersion":"1","puzzle":{"cells":[{},{}]}}"#, "Sudoku Maker"),
        ("PK\u{3}\u{4}\0\0xl/workbook.xml", "CSV"),
        (&samurai, "overlapping"),
        (&format!("{}\n", "9........9...........").repeat(21), "overlapping"),
    ] {
        assert!(error(text).contains(name), "{}", error(text));
    }
    let link = Format::Link.copy(&board(EASY)).replace("sudokupad.app", "example.org/sudocle");
    assert_eq!(boards(&link), [board(EASY)]);
}

#[test]
fn what_is_appended_to_a_puzzle_is_another_one_unless_it_is_its_solution() {
    let killer = crate::bundled::named("killer").unwrap().puzzle();
    for first in [Format::Grid, Format::Su, Format::Line] {
        for second in [Format::Grid, Format::Su, Format::Line] {
            for pair in [[board(EASY), killer.clone()], [killer.clone(), board(EASY)]] {
                assert_eq!(boards(&(first.write(&pair[0]) + &second.write(&pair[1]))), pair, "{first:?} {second:?}");
            }
        }
    }
    let solution = Verdict::of(&board(EASY)).solution().unwrap().to_string();
    assert_eq!(boards(&format!("{EASY}\n{solution}\n").repeat(2)), [board(EASY), board(EASY)]);
}

#[test]
fn a_label_hides_no_rule_and_x_is_a_column() {
    assert_eq!(boards(&format!("{}Rules: odd: r1c1\n", su())), boards(&format!("{EASY}; odd: r1c1")));
    let cell = |index: usize| {
        format!(r#"{{"position":{{"x":{},"y":{}}},"value":{}}}"#, index % 4, index / 4, usize::from(index == 1))
    };
    assert_eq!(boards(&format!("[{}]", Vec::from_iter((0..16).map(cell)).join(","))), [board(".1..............")]);
}

#[test]
fn other_words_after_a_puzzle_are_named_unless_they_are_a_comment() {
    for line in ["KN", "Good luck", "Hint: r1c2"] {
        assert!(warnings(&format!("{}{line}\n", su())).starts_with("line 10"), "{line}");
        assert_eq!(warnings(&format!("{}# {}\n", su(), line.to_lowercase())), "", "{line}");
    }
}

#[test]
fn a_key_is_not_a_rule_for_having_a_rules_name_inside_it() {
    for key in ["narrow", "showRuler", "arrowKeys", "successMessage"] {
        assert_eq!(boards(&format!(r#"{{"line":"{EASY}","{key}":true}}"#)), [board(EASY)], "{key}");
    }
}

#[test]
fn a_rule_reads_the_same_in_a_list_a_sentence_a_spreadsheet_or_a_fence() {
    let wanted = [board(&format!("{EASY}; cage 20: r1c1 r1c2 r1c3 r1c4"))];
    let rule = "cage 20: r1c1 r1c2 r1c3 r1c4";
    for line in [&format!("- {rule}"), &format!("1. {rule}."), &format!("{rule};;;;"), "cage 20: r1c1-r1c4"] {
        assert_eq!(boards(&format!("{}{line}\n", su())), wanted, "{line}");
    }
    assert_eq!(boards(&format!("```json\n{}```\n", Format::Json.write(&wanted[0]))), wanted);
    assert!(error(&format!("{}cage 20: r1c1-r2c4\n", su())).contains("range"));
}

#[test]
fn a_rule_in_a_very_long_line_of_json_is_applied() {
    let line = format!(r#"{{"line":"{EASY}","padding":"{}","rules":["odd: r1c1"]}}"#, "x".repeat(MIB + 1));
    let mut entries = Vec::new();
    LineReader::default().read(&format!("{line}\n"), &mut entries);
    let is_a_classic = |entry: &Entry| matches!(entry, Entry::Puzzle(puzzle, _) if puzzle.stated().variant().is_none());
    assert!(!entries.is_empty() && !entries.iter().any(is_a_classic));
}

#[test]
fn files_that_are_joined_keep_their_own_rules() {
    let variant = board(&format!("{ENDLESS}; odd: r1c1"));
    assert_eq!(boards(&format!("{}\n{}", su(), Format::Su.write(&variant))), [board(EASY), variant]);

    let by_rows = |row| format!("cage 10: r{row}c1-r{row}c4\n");
    let by_columns = |col| format!("cage 10: r1c{col}-r4c{col}\n");
    let killers = boards(&(1..=4).map(by_rows).chain((1..=4).map(by_columns)).collect::<String>());
    assert_eq!(killers.iter().map(|killer| killer.rules().len()).collect::<Vec<_>>(), [4, 4]);
}

#[test]
fn a_large_variant_without_givens_reads_back_in_every_format() {
    let puzzle = board(&format!("{}; anti-knight", ".".repeat(256)));
    for format in [Format::Grid, Format::Su, Format::Line, Format::Json, Format::FPuzzles] {
        assert_eq!(boards(&format.write(&puzzle)), std::slice::from_ref(&puzzle), "{format:?}");
    }
}

#[test]
fn digits_that_count_from_zero_are_raised_and_said_to_be() {
    let puzzle = board(EASY);
    let cell = |pos| puzzle.digit(pos).map_or(".".into(), |digit| digit.index().to_string());
    let text: String = Shape::CLASSIC.positions().map(cell).collect();
    assert_eq!(boards(&text), [puzzle]);
    assert!(warnings(&text).contains("count from 0"));
}

#[test]
fn a_home_made_list_of_cages_is_recognised() {
    assert!(error("14: r1c1 r2c1\n10: r1c2 r2c2 r2c3\n").contains("list of killer cages"));
}

#[test]
fn a_named_kind_overrules_the_guess() {
    let text = "................\n".repeat(16);
    let count = |kind| read_as(text.as_bytes(), kind).iter().filter(|entry| matches!(entry, Entry::Puzzle(..))).count();
    assert_eq!([None, Some(FileKind::Su), Some(FileKind::Json)].map(count), [16, 1, 0]);
}

#[test]
fn a_long_title_is_kept_above_a_grid_or_a_line_and_through_json() {
    let title = "A title that goes on for far longer than the sixty characters of a caption";
    let named = Metadata { title: Some(title.into()), author: Some("A. Setter".into()), ..Metadata::default() };
    for format in [Format::Su, Format::Grid, Format::Line] {
        assert_eq!(metadata(&(heading(&named) + &format.write(&board(EASY)))), named, "{format:?}");
    }
    for format in [Format::Json, Format::FPuzzles] {
        let puzzle = Puzzle::new(board(EASY), Default::default(), named.clone());
        assert_eq!(metadata(&format.write_puzzle(&puzzle, ExportExtras::default()).unwrap()), named, "{format:?}");
    }
}

#[test]
fn thousands_of_rules_read_back_from_json() {
    let cells = Shape::CLASSIC.cells();
    let pairs = cells.iter().enumerate().flat_map(|(index, a)| cells[..index].iter().map(move |b| (b, a)));
    let rules: String = pairs.take(3000).map(|(a, b)| format!("cage: {a} {b}\n")).collect();
    let puzzle = boards(&(su() + &rules));
    assert_eq!(boards(&Format::Json.write(&puzzle[0])), puzzle);
}

#[test]
fn a_cell_that_is_left_no_digit_stays_so_through_f_puzzles() {
    let puzzle = board("1..4..1..3..4..3; candidates 2: r1c2; candidates 3: r1c2");
    assert_eq!(Verdict::of(&boards(&Format::FPuzzles.write(&puzzle))[0]).name(), "none");
}

#[test]
fn a_link_states_its_rules_and_solution_and_keeps_entries_apart() {
    let puzzle = board("1..4..1..3..4..3; odd: r1c1");
    let solution = Verdict::of(&puzzle).solution().cloned();
    let mut position = puzzle.clone();
    position.set(at(1, 2), Some(digit(2)));
    let extras = ExportExtras { solution: solution.as_ref(), position: Some(&position) };
    let json: serde_json::Value =
        Format::FPuzzles.write_puzzle(&puzzle.clone().into(), extras).unwrap().parse().unwrap();
    assert!(json["ruleset"].as_str().unwrap().contains("odd digit"));
    assert_eq!(json["solution"].as_array().map(Vec::len), Some(16));
    assert_eq!(json["grid"][0][1], serde_json::json!({ "value": 2 }));
    assert_eq!(boards(&link(&puzzle.clone().into(), extras)), [puzzle]);
}
