//! SudokuPad's own model, in JSON, in its shorthand and in links.

use proptest::prelude::*;

use super::*;
use crate::testing::{self, board};

/// A 4x4 with one given, a thermometer and a cage.
const SHORTHAND: &str = r"{id:'x',cs:50,ce:[[{v:3},,,],[,,,],[,,,],[,,,]],
re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],
ca:[{ce:[[3,0],[3,1]],v:5},{v:'title: Ann\'s ‘first’'},{v:'rules: One.\nTwo.'},{v:'solution: 3241142341322314'}],
l:[{wp:[[1.5,0.5],[1.5,1.5]],c:CFCFCF,th:21}],u:[{ct:[1.5,0.5],w:0.8,h:0.8,r:t,c2:CFCFCF}]}";

fn puzzle(text: &str) -> Puzzle {
    match &read(text.as_bytes())[..] {
        [Entry::Puzzle(puzzle)] => puzzle.clone(),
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
        let Puzzle { board: read, metadata, .. } = puzzle(&text);
        let metadata = metadata.unwrap();
        assert_eq!(read, board("3..............."));
        assert_eq!(metadata.title.as_deref(), Some("Ann's ‘first’"));
        assert_eq!(metadata.ruleset.as_deref(), Some("One.\nTwo."));
        assert_eq!((metadata.solution.as_deref(), metadata.drawings.len()), (Some("3241142341322314"), 3));
    }
    assert_eq!(puzzle(SHORTHAND).board, board("3..............."));
}

#[test]
fn a_drawing_with_fog_reads_back_from_json_and_from_a_link() {
    let original = puzzle(
        &with_field("foglight:[[0,0]],metadata:{antiking:t}")
            .replace(",{v:'solution", ",{ce:[[0,1],[1,2]],unique:t},{v:'solution"),
    );
    assert_eq!(original.board.rules().len(), 2);
    for format in [Format::Json, Format::Link] {
        let extras = ExportExtras { metadata: original.metadata.as_deref(), ..ExportExtras::default() };
        let entries = read(format.write_with(&original.board, extras).as_bytes());
        let Some(Entry::Puzzle(Puzzle { board, metadata: Some(metadata), .. })) = entries.last() else {
            panic!("{entries:?}")
        };
        assert_eq!(
            (board, metadata.fog.as_deref(), metadata.is_a_drawing),
            (&original.board, Some(".###############"), true)
        );
    }
}

#[test]
fn a_margin_of_cells_is_left_out_of_the_grid() {
    let box_at = |top: usize, left: usize| {
        format!("[[{top},{left}],[{top},{}],[{},{left}],[{2},{0}]]", left + 1, top + 1, top + 1)
    };
    let regions = [box_at(1, 1), box_at(1, 3), box_at(3, 1), box_at(3, 3)].join(",");
    let text = format!("{{ce:[[,{{v:7}},,,],[,{{v:3}},,,],[,,,,],[,,,,],[,,,,]],re:[{regions}]}}");
    let Puzzle { board: read, metadata, .. } = puzzle(&text);
    assert_eq!(read, board("3..............."));
    assert_eq!(metadata.unwrap().drawings[0].text_on_it(), Some("7"));
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    for (text, cause) in [
        (with_field("triggereffect:[{x:1}]"), "fog with triggers"),
        (with_field("foglight:[]").replace("solution", "other"), "no stored solution"),
        ("{ce:[[,,,],[,,,],[,,,]]}".into(), "3 rows and 4 columns"),
        (one_line().replace("v:3", "v:0"), "r1c1 is given as `0`"),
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
    assert_eq!(puzzle(&format!("[InternetShortcut]\r\nURL={link}\r\n")).board, board("3..............."));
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
