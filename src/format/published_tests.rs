//! SudokuPad's own model, in JSON, in its shorthand and in links.

use proptest::prelude::*;

use super::*;
use crate::drawing::{Figure, Point};
use crate::puzzle::Puzzle;
use crate::testing::{self, board};

/// A 4x4 with one given, a thermometer and a cage.
const SHORTHAND: &str = r"{id:'x',cs:50,ce:[[{v:3},,,],[,,,],[,,,],[,,,]],
re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],
ca:[{ce:[[3,0],[3,1]],v:5},{v:'title: Ann\'s ‘first’'},{v:'rules: One.\nTwo.'},{v:'solution: 3241142341322314'}],
l:[{wp:[[1.5,0.5],[1.5,1.5]],c:CFCFCF,th:21}],u:[{ct:[1.5,0.5],w:0.8,h:0.8,r:t,c2:CFCFCF}]}";

fn puzzle(text: &str) -> Puzzle {
    match &read(text.as_bytes())[..] {
        [Entry::Puzzle(puzzle, _)] => puzzle.clone(),
        other => panic!("{other:?}"),
    }
}

fn error(text: &str) -> String {
    read_puzzles(text.as_bytes()).unwrap_err().to_string()
}

fn one_line() -> String {
    SHORTHAND.replace('\n', "")
}

fn with_field(field: &str) -> String {
    one_line().replace("cs:50", field)
}

#[test]
fn the_givens_are_the_puzzle_and_the_rest_is_only_drawn() {
    let packed = lz_str::compress_to_base64(&one_line());
    for text in [one_line(), format!("https://sudokupad.app/scl{packed}?setting-nogrid=1"), format!("ctc{packed}")] {
        let read = puzzle(&text);
        let metadata = read.metadata();
        assert_eq!(*read.stated(), board("3..............."));
        assert_eq!(metadata.title.as_deref(), Some("Ann's ‘first’"));
        assert_eq!(metadata.ruleset.as_deref(), Some("One.\nTwo."));
        assert_eq!((&metadata.solution, metadata.drawings.len()), (&Some(board("3241142341322314")), 3));
    }
    assert_eq!(puzzle(SHORTHAND).into_stated(), board("3..............."));
}

#[test]
fn a_drawing_with_fog_reads_back_from_json_and_from_a_link() {
    let original = puzzle(
        &with_field("foglight:[[0,0]],metadata:{antiking:t}")
            .replace(",{v:'solution", ",{ce:[[0,1],[1,2]],unique:t},{v:'solution"),
    );
    assert_eq!(original.stated().rules().len(), 2);
    for format in [Format::Json, Format::Link] {
        let read = puzzle(&format.write_puzzle(&original, ExportExtras::default()).unwrap());
        assert!(read.is_the_same_as(&original) && read.fog().len() == 15, "{read:?}");
    }
    for format in [Format::Line, Format::Su] {
        assert!(format.write_puzzle(&original, ExportExtras::default()).is_err());
    }
}

#[test]
fn a_margin_of_cells_is_left_out_of_the_grid() {
    let box_at = |top: usize, left: usize| {
        format!("[[{top},{left}],[{top},{}],[{},{left}],[{2},{0}]]", left + 1, top + 1, top + 1)
    };
    let regions = [box_at(1, 1), box_at(1, 3), box_at(3, 1), box_at(3, 3)].join(",");
    let text = format!("{{ce:[[,{{v:7}},,,],[,{{v:3}},,,],[,,,,],[,,,,],[,,,,]],re:[{regions}]}}");
    let read = puzzle(&text);
    assert_eq!(*read.stated(), board("3..............."));
    assert_eq!(read.metadata().drawings[0].text_on_it(), Some("7"));
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    for (text, cause) in [
        (with_field("triggereffect:[{x:1}]"), "fog with triggers"),
        (with_field("foglight:[]").replace("solution", "other"), "no stored solution"),
        ("{ce:[[,,,],[,,,],[,,,]]}".into(), "3 rows and 4 columns"),
        (one_line().replace("v:3", "v:0"), "r1c1 is given as `0`"),
        (one_line().replace("2314", "2310"), "more than 4 different digits"),
        (one_line().replace("2314", "231."), "leaves cells empty"),
        (one_line().replace("2314", "231.").replace("One", "Schrödinger"), "two digits in one cell"),
        (one_line()[..100].into(), "cut short"),
        ("https://sudokumaker.app/?puzzle=N4Ig".into(), "Sudoku Maker"),
        ("https://sudokupad.app/ann/first-try?x=1".into(), "--fetch"),
        ("https://sudokupad.app/a/../b".into(), "needs a server"),
        (format!("{{ce:[[{}", "[".repeat(100_000)), "nested"),
    ] {
        assert!(error(&text).contains(cause), "{}", error(&text));
    }
}

#[test]
fn a_shortcut_file_of_windows_is_its_link() {
    let link = Format::Link.copy(&board("3..............."));
    assert_eq!(puzzle(&format!("[InternetShortcut]\r\nURL={link}\r\n")).into_stated(), board("3..............."));
}

#[test]
fn a_puzzle_may_count_from_zero_and_is_written_so() {
    let read = puzzle(&one_line().replace("v:3", "v:2").replace("3241142341322314", "2130031230211203"));
    assert_eq!(read.metadata().solution, Some(board("3241142341322314")));
    assert_eq!(Format::Line.write_puzzle(&read, ExportExtras::default()).unwrap(), "2...............\n");
    for text in [json(&read), link(&read, ExportExtras::default())] {
        assert!(puzzle(&text).is_the_same_as(&read) && puzzle(&text).metadata().counts_from_zero);
    }
}

#[test]
fn an_svg_path_is_a_line_for_each_of_its_parts() {
    let read = puzzle(&one_line().replace("wp:[[1.5,0.5],[1.5,1.5]]", "d:'m32 32 h64 v64 M160 160 a32 32 0 0 1 64 0'"));
    let is_a_line = |drawing: &&crate::drawing::Drawing| matches!(drawing.figure, Figure::Line { .. });
    let ends = read.metadata().drawings.iter().filter(is_a_line).map(|line| *line.points().last().unwrap());
    assert_eq!(Vec::from_iter(ends), [Point::new(1.5, 1.5), Point::new(3.5, 2.5)]);
}

#[test]
fn a_link_holds_its_puzzle_wherever_the_id_stands() {
    let packed = lz_str::compress_to_base64(&one_line());
    for path in ["scf?", "?setting-nogrid=1&", "sudoku.html?"] {
        assert_eq!(puzzle(&format!("https://sudokupad.app/{path}puzzleid=scl{packed}")), puzzle(&one_line()));
    }
    for start in
        ["app.crackingthecryptic.com/webapp", "cracking-the-cryptic.web.app/sudoku", "sudokupad.app/api/puzzle"]
    {
        let error = read_puzzles(format!("https://{start}/abc123").as_bytes()).unwrap_err();
        assert_eq!(error.puzzle_id(), PuzzleId::new("abc123").as_ref());
    }
}

#[test]
fn words_keep_their_joiners_and_the_message_for_a_win_is_not_drawn() {
    let rows = ["[{},{},{},{}]"; 4].join(",");
    let cage = r##"{"cells":["R1C1"],"value":"msgcorrect: Owl","outlineC":"#00000000"}"##;
    let read = puzzle(&format!(r#"{{"size":4,"grid":[{rows}],"title":"{}","cage":[{cage}]}}"#, "می\u{200c}رود"));
    assert_eq!(read.metadata().title.as_deref(), Some("می\u{200c}رود"));
    assert_eq!((read.metadata().message.as_deref(), read.drawings().len()), (Some("Owl"), 0));
}

proptest! {
    #![proptest_config(testing::seeded(2000))]

    #[test]
    fn damaged_shorthand_gives_a_puzzle_or_an_error(
        edits in prop::collection::vec((0..SHORTHAND.len(), 0..4usize, r#"[\[\]{},:'"\\é0-9.e-]{0,3}|1e99|NaN|-1|\[\]"#), 1..4),
    ) {
        let mut text: Vec<char> = one_line().chars().collect();
        for (start, length, new) in edits {
            let start = start.min(text.len());
            text.splice(start..text.len().min(start + length), new.chars());
        }
        let entries = read(String::from_iter(text).as_bytes());
        prop_assert!(!entries.iter().all(Entry::is_warning));
    }
}
