use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use proptest::{collection, sample};

use super::{cells, *};
use crate::grid::Shape;
use crate::puzzle::{Metadata, Puzzle};
use crate::testing::{self, EASY, random_board};

const FORMATS: [Format; 4] = [Format::Grid, Format::Su, Format::Line, Format::Json];

/// Each fixture's name and text, and the puzzles in it.
fn fixtures() -> Vec<(&'static str, String, Vec<&'static str>)> {
    let fixture = |line: &'static str| {
        let (name, puzzles) = line.split_once(' ').unwrap();
        let text =
            std::fs::read_to_string(format!("{}/tests/fixtures/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        (name, text, puzzles.split(' ').collect())
    };
    include_str!("../../tests/fixtures/formats.txt").lines().map(fixture).collect()
}

fn lines_of(content: &[u8]) -> Result<Vec<String>, String> {
    read_puzzles(content)
        .map(|boards| boards.iter().map(Sudoku::to_string).collect())
        .map_err(|error| error.to_string())
}

fn is_puzzle(entry: &Entry) -> bool {
    matches!(entry, Entry::Puzzle(..))
}

fn su() -> String {
    Format::Su.write(&testing::board(EASY))
}

#[test]
fn every_kind_of_file_reads_the_same_however_it_was_saved() {
    for (name, text, puzzles) in fixtures() {
        let utf16 =
            |bom: &str, bytes: fn(u16) -> [u8; 2]| [bom, &text].concat().encode_utf16().flat_map(bytes).collect();
        let variants: [(&str, Vec<u8>); 11] = [
            ("as it is", text.clone().into()),
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("no final newline", text.trim_end_matches('\n').into()),
            ("a byte-order mark", format!("\u{feff}{text}").into()),
            ("UTF-16LE", utf16("\u{feff}", u16::to_le_bytes)),
            ("UTF-16BE", utf16("\u{feff}", u16::to_be_bytes)),
            ("no-break spaces", text.replace(' ', "\u{a0}").into()),
            ("indented", text.lines().flat_map(|line| ["    ", line, "\n"]).collect::<String>().into()),
            ("trailing spaces", text.replace('\n', "  \n").into()),
            ("empty lines around", format!("\n\n{text}\n\n").into()),
        ];
        for (variant, content) in variants {
            assert_eq!(lines_of(&content), Ok(puzzles.iter().map(ToString::to_string).collect()), "{name}, {variant}");
        }
    }
}

#[test]
fn in_su_any_other_character_is_a_blank() {
    for blank in "0 _-x*?#,|·[\"".chars() {
        assert_eq!(lines_of(su().replace('.', &blank.to_string()).as_bytes()), Ok(vec![EASY.into()]), "{blank}");
    }
    let windows_1252: Vec<u8> = su().bytes().map(|byte| if byte == b'.' { 0xb7 } else { byte }).collect();
    assert_eq!(lines_of(&windows_1252), Ok(vec![EASY.into()]));
}

#[test]
fn what_is_broken_gets_its_line_and_cause() {
    let su = su();
    let solved = testing::solutions(&testing::board(EASY), 1).remove(0);
    let csv: String = su.lines().map(|row| cells::characters(row).collect::<Vec<_>>().join(",") + "\n").collect();
    let cases = [
        (String::new(), "it is empty"),
        ("Dear all,\nno puzzle.\n".into(), "line 1: found no puzzle"),
        (EASY[..80].into(), "line 1: this line has 80 cells; expected 81"),
        (format!("{EASY}\n{EASY}5\n"), "line 2: this line has 82 cells"),
        (format!("{},{solved}", &EASY[1..]), "line 1: this line has 80 cells"),
        (format!("{}?{},{solved}", &EASY[..40], &EASY[41..]), "line 1: this line has 80 cells"),
        (EASY.replacen('8', "B", 1), "line 1: found `B` for r1c5"),
        (su[10..].into(), "line 1: this grid has 8 rows"),
        (format!("Grid 01\n{}", &su[10..]), "line 2: this grid has 8 rows"),
        (format!("{su}{}", &su[..10]), "line 1: this grid has 10 rows"),
        (su.replacen("..4.", "..4..", 1), "line 2: this row has 10 cells"),
        (su.replacen("..4.", "..4.7", 1).replace('.', " "), "line 2: this row has 10 characters"),
        (csv.replacen("7,6", "7,16", 1), "line 4: found `16` for r4c9"),
        (csv.replacen(",7,6", ",7", 1), "line 4: this row has 8 cells"),
        ("[[1,0,0,4],\n[0,0,1],\n[0,3,0,0],\n[4,0,0,3]]".into(), "line 2: this row has 3 cells"),
        (csv.replace('.', "").replace(',', "\t").replacen("\t3", "3", 1), "line 3: this row has 8 cells"),
        (csv.replacen('\n', "\nA title\n,,,,,,,,\n", 1).replace('.', ""), "line 1: this grid has 1 row;"),
        ("list\nmilk 2\neggs 6\nbread\ntea\njam\nrice\noil\nsalt\n".into(), "line 1: found no puzzle"),
        (su.lines().map(|row| format!("{row}  {row}\n")).collect(), "line 1: these lines do not split"),
        ("[".repeat(33), "line 1: brackets are nested over 32 deep"),
        ("1\0\x01\x02".into(), "this is not a text file"),
    ];
    for (text, message) in cases {
        let result = lines_of(text.as_bytes());
        assert!(result.as_ref().is_err_and(|error| error.starts_with(message)), "{result:?} for\n{text}");
    }
}

fn json_rows() -> String {
    serde_json::to_string(&su().lines().collect::<Vec<_>>()).unwrap()
}

const REGIONS: &str =
    "111122333\n111222333\n112222333\n444555666\n444555666\n444555666\n777888999\n777888999\n777888999\n";

#[test]
fn what_would_be_a_different_puzzle_is_refused_with_its_cause() {
    let rows = json_rows();
    let labelled =
        |(row, number): (&str, usize)| format!("{number},{}\n", Vec::from_iter(cells::characters(&row[..8])).join(","));
    let bent = Format::Grid.write(&testing::board(EASY)).replace(" - | - ", " -   - ").replace("| 2  7 ", "  2 |7 ");
    let cases = [
        (format!(r#"{{"grid":{rows},"sandwichsum":[{{"cell":"R0C1","value":"5"}}]}}"#), "`sandwichsum` adds a rule"),
        (format!("variant: sandwich\ngrid: {EASY}"), "line 1: `variant` adds the rule `sandwich`"),
        (format!("<sudoku type='renban'>\n<givens>{EASY}</givens></sudoku>"), "line 1: `type` adds the rule `renban`"),
        (format!("{:?}", REGIONS.lines().collect::<Vec<_>>()), "a map of jigsaw regions"),
        (bent, "its walls make jigsaw regions"),
        (
            ",A,B,C,D,E,F,G,H\n".to_string() + &su().lines().zip(1..).map(labelled).collect::<String>(),
            "8 columns beside its labels",
        ),
        ("+---+---+\n".repeat(6), "found no puzzle"),
        (rows.replace("\",\"", "\",\n\"").replace("7.6...5.8", "7.6..B5.8"), "line 5: found `B` for r5c6"),
        ("{\"a\": [1, 2,\n\"b\" 3}".into(), "line 2: this is not valid JSON"),
        ("3x3#1234".into(), "this is a seed"),
    ];
    for (text, cause) in cases {
        let result = lines_of(text.as_bytes());
        assert!(result.as_ref().is_err_and(|error| error.contains(cause)), "{result:?} for\n{text}");
    }
}

#[test]
fn what_is_left_out_and_could_matter_is_named() {
    let rows = json_rows();
    let warnings = |text: &str| {
        let warning = |entry| if let Entry::Warning(warning) = entry { Some(warning.to_string()) } else { None };
        assert_eq!(lines_of(text.as_bytes()), Ok(vec![EASY.into()]), "{text}");
        read(text.as_bytes()).into_iter().filter_map(warning).collect::<String>()
    };
    for (text, name) in [
        (format!(r#"{{"grid":{rows},"arrowKeys":true}}"#), "`arrowKeys`"),
        (format!(r#"{{"grid":{rows},"rules":"Grey cells are odd."}}"#), "`rules`"),
        (format!("Sandwich sudoku\n{}", su()), "`sandwich`"),
        (format!(":0000:x:{EASY}:211 311:::"), "strikes out candidates"),
    ] {
        assert!(warnings(&text).contains(name), "{text}");
    }
    assert_eq!(warnings(&format!(r#"{{"grid":{rows},"variant":"classic","cages":[],"id":7,"tags":["a1"]}}"#)), "");
    assert_eq!(warnings(&format!("{EASY} # an X-Wing, and diagonal symmetry")), "");
}

#[test]
fn titles_and_authors_are_kept_and_written() {
    let caption = |text: &str| match read(text.as_bytes()).pop() {
        Some(Entry::Puzzle(puzzle, _)) => puzzle.metadata().caption(),
        _ => None,
    };
    let all = fixtures();
    let text_of = |name| &all.iter().find(|fixture| fixture.0 == name).unwrap().1;
    for text in [
        text_of("cell-objects.json"),
        text_of("rows.yaml"),
        text_of("author.sdk"),
        &format!("Title: Lunch\nby A. Setter\n{}", su()),
    ] {
        assert_eq!(caption(text).as_deref(), Some("Lunch, by A. Setter"), "{text}");
    }
    assert_eq!(caption(text_of("cells.xml")).as_deref(), Some("Lunch & tea, by A. Setter"));
    assert_eq!(caption(text_of("page.html")).as_deref(), Some("Lunch"));
    assert_eq!(caption(text_of("version-5.opensudoku")).as_deref(), Some("Mine"));

    let metadata =
        Metadata {
            title: Some("“A \"B\"”".into()), author: Some("C".into()), comment: None, ..Metadata::default()
        };
    let puzzle = Puzzle::new(testing::board(EASY), Default::default(), metadata.clone());
    assert_eq!(caption(&json(&puzzle)), metadata.caption());
}

#[test]
fn a_page_longer_than_the_window_loses_no_grid() {
    let other = testing::board(testing::ENDLESS);
    let pair =
        |format: Format, gap: &str| [&testing::board(EASY), &other].map(|board| format.write(board) + gap).concat();
    for unit in
        [pair(Format::Su, ""), pair(Format::Su, "\n"), pair(Format::Grid, ""), pair(Format::Su, "\n").replace('.', " ")]
    {
        let lines = lines_of(unit.repeat(300).as_bytes()).unwrap();
        assert!(lines == [EASY, testing::ENDLESS].repeat(300), "{} puzzles from\n{unit}", lines.len());
    }
}

/// Reading each level twice would never end.
#[test]
fn rows_that_are_nested_deeply_get_an_answer() {
    let row = "{\"a\":[".repeat(30) + "1" + &"]}".repeat(30);
    assert!(lines_of(format!("[{row},{row},{row}]").as_bytes()).is_err());
}

#[test]
fn colours_from_a_terminal_are_dropped() {
    assert_eq!(lines_of(su().replace('8', "\x1b[1;34m8\x1b[0m").as_bytes()), Ok(vec![EASY.into()]));
}

#[test]
fn a_bad_puzzle_keeps_its_place_among_good_ones() {
    let kinds = |text: String| read(text.as_bytes()).iter().map(is_puzzle).collect::<Vec<_>>();
    assert_eq!(kinds(format!("{EASY}\n{}\n12345\n{EASY}\n", &EASY[..30])), [true, false, false, true]);
    assert_eq!(kinds(format!("Grid 1\n{}Grid 2\n{}Grid 3\n{}", su(), &su()[10..], su())), [true, false, true]);
}

#[test]
fn doubtful_readings_come_with_a_warning() {
    for text in [
        su().replacen("891..", "891", 1),
        format!("{}\n20261225\n", su()),
        revealed_grid(&testing::board(EASY).into()),
        su().replacen('1', "l", 1),
        format!("{EASY} {}", testing::ENDLESS),
    ] {
        let entries = read(text.as_bytes());
        assert!(
            entries.iter().any(is_puzzle) && entries.iter().any(|entry| matches!(entry, Entry::Warning(_))),
            "{text}"
        );
    }
}

#[test]
fn a_puzzle_is_told_from_its_solution_and_from_other_puzzles() {
    let solved = testing::solutions(&testing::board(EASY), 1).remove(0);
    let other = testing::ENDLESS;
    let floats: String = su()
        .lines()
        .map(|row| format!("[{}]\n", row.replace('.', "0").chars().flat_map(|c| [c, '.', ' ']).collect::<String>()))
        .collect();
    let cases = [
        (format!("{solved},{EASY}"), vec![EASY]),
        (format!("{}Solution: {solved}", su()), vec![EASY]),
        (format!("{}\n{other}\n{other}", su()), vec![EASY, other, other]),
        (format!(r#"{{"Monday":"{EASY}","notes":"{other}"}}"#), vec![EASY, other]),
        (format!("[{floats}]"), vec![EASY]),
        (format!("[code]{}[/code]", Format::Grid.write(&testing::board(EASY)).trim_end()), vec![EASY]),
        (format!("{:?}", ["1..4..1..3..4..3"; 16]), vec!["1..4..1..3..4..3"; 16]),
        (format!("{:?}", ["1..4", "..1.", ".3..", "4..3"]), vec!["1..4..1..3..4..3"]),
    ];
    for (text, puzzles) in cases {
        assert_eq!(lines_of(text.as_bytes()), Ok(puzzles.iter().map(ToString::to_string).collect()), "{text}");
    }
}

#[test]
fn titles_and_echoed_lines_cannot_drive_a_terminal() {
    let [Entry::Puzzle(puzzle, _)] = &read(format!("% a\x1b[2Jb\u{9b}\n{}", su()).as_bytes())[..] else {
        panic!("not one puzzle")
    };
    assert_eq!(puzzle.metadata().caption().as_deref(), Some("ab\u{fffd}"));
    assert!(!read_puzzles(b"\x1b]0;x\x07 hello").unwrap_err().report("f").contains(['\x1b', '\x07']));
}

#[test]
fn empty_and_nearly_empty_boards_read_back() {
    for (shape, format) in Shape::all().flat_map(|shape| FORMATS.map(|format| (shape, format))) {
        let mut board = Sudoku::new(shape);
        for digit in [None, shape.digits().first(), shape.digits().iter().last()] {
            board.set(shape.cells()[1], digit);
            assert_eq!(format.write(&board).parse(), Ok(board.clone()), "{shape} {format:?}");
        }
    }
}

#[test]
fn a_board_with_one_full_row_and_no_other_reads_back() {
    let board = testing::board(&(".".repeat(72) + "299163796"));
    for format in FORMATS {
        assert_eq!(format.write(&board).parse(), Ok(board.clone()));
    }
}

proptest! {
    #![proptest_config(testing::seeded(400))]

    #[test]
    fn what_is_written_reads_back(shape in 0..9usize, seed: u64, kept in 0.0..=1.0, slips in 0..3usize, format in sample::select(&FORMATS[..])) {
        let board = random_board(Shape::all().nth(shape).unwrap(), seed, kept, slips);
        prop_assert_eq!(format.write(&board).parse(), Ok(board));
    }

    #[test]
    fn arbitrary_bytes_get_an_answer(content in collection::vec(0..=255u8, 0..300)) {
        prop_assert!(!read(&content).is_empty());
    }

    #[test]
    fn a_mangled_file_gets_an_answer(index: usize, edits in collection::vec((0..2000usize, 0..3usize, sample::select(&b"\n |,.0159a[]\"\xc3"[..])), 1..6)) {
        let all = fixtures();
        let mut content = all[index % all.len()].1.clone().into_bytes();
        for (at, removed, byte) in edits {
            let at = at % content.len();
            content.splice(at..(at + removed).min(content.len()), [byte]);
        }
        prop_assert!(!read(&content).is_empty());
    }
}

#[test]
fn a_variant_reads_the_same_however_it_is_written_down() {
    let cages = "................; cage 3: r1c1 r1c2; cage 7: r1c3 r1c4; cage 10: r2c1 r2c2 r2c3 r2c4; \
        cage 10: r3c1 r3c2 r4c1 r4c2; cage 10: r3c3 r3c4 r4c3 r4c4";
    let jigsaw = "1..............2; regions: AAAB ACBB CCDB CDDD";
    let cases = [
        (cages, "AABB\nCCCC\nDDEE\nDDEE\n\nA = 3, B = 7\nC: 10\nD 10  E 10\n"),
        (
            cages,
            "Killer 1\nCAGE 3 R1C1,R1C2\ncage 7: r1c3-r1c4 # top\nkiller 10: r2c1 r2c2 r2c3 r2c4\n\
            cage 10: r3c1 r3c2 r4c1 r4c2\ncage 10: r3c3 r3c4 r4c3 r4c4\n",
        ),
        (jigsaw, "1...\n....\n....\n...2\n\n0001\n0211\n2231\n2333\n"),
        (jigsaw, "Jigsaw\na a a b\na c b b\nc c d b\nc d d d\n\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n"),
        (jigsaw, r#"{"puzzle": "1..............2", "regions": [[0,0,0,1],[0,2,1,1],[2,2,3,1],[2,3,3,3]]}"#),
        ("1..............2; diagonals", "2x2x:1n2"),
        ("1..............2; diagonals", "Sudoku X\r\n1...\r\n....\r\n....\r\n...2\r\n"),
        ("1..............2; anti-knight", r#"{"puzzle": "1..............2", "antiknight": true}"#),
    ];
    for (line, text) in cases {
        let entries = read(text.as_bytes());
        assert_eq!(
            entries.iter().map(Entry::board).collect::<Vec<_>>(),
            [Some(&line.parse().unwrap())],
            "{text} {entries:?}"
        );
    }
}

#[test]
fn a_rule_that_cannot_be_applied_is_refused_with_its_cause() {
    let empty = r#""size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]"#;
    let bomb = named::packed_json::link_to(&" ".repeat(1 << 17));
    let whole = Format::Link.write(&"1..............2; diagonals".parse().unwrap());
    let cases = [
        (
            &*format!(r#"{{{empty},"rowsofknights":[{{"lines":[["R1C1","R1C2"]]}}]}}"#),
            "line 1: `rowsofknights` adds a rule",
        ),
        (&format!(r#"{{{empty},"negative":["foglight"]}}"#), "has fog, and no stored solution"),
        ("1...\n....\n....\n....\nanti-queen\n", "line 5: `anti-queen` is a rule that sudcell cannot apply"),
        ("1...\n....\n....\n....\ncage 3: r1c1 r5c1\n", "line 5: a 4x4 has no cell r5c1"),
        ("1...............; diagonals; anti-queen", "`anti-queen` is not a rule"),
        ("AABB\nCCCC\nDDEE\nDDEE\nA = 3\n", "the sum of `B`"),
        ("https://sudokupad.app/8bNmDd4J9G", "only the puzzle's id"),
        (&whole[..whole.len() / 2], "cut short"),
        (&bomb, "far more than a puzzle"),
        (&format!("><{}", "^".repeat(79)), "in a circle"),
    ];
    for (text, cause) in cases {
        let error = read_puzzles(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn several_variants_in_one_file_keep_their_own_rules() {
    let lines = ["................; cage 3: r1c1 r1c2", "1..4..1..3..4..3", "................; odd: r1c1"];
    let boards = lines.map(|line| line.parse::<Sudoku>().unwrap());
    let titled = |(board, number)| format!("# Puzzle {number}\n{}\n", Format::Su.write(board));
    assert_eq!(read_puzzles(boards.iter().zip(1..).map(titled).collect::<String>().as_bytes()).unwrap(), boards);
    for count in [4, 9, 16, 24] {
        for format in [Format::FPuzzles, Format::Json] {
            let list = format.write(&boards[0]).repeat(count);
            assert_eq!(read_puzzles(list.as_bytes()).unwrap(), vec![boards[0].clone(); count]);
        }
    }
    let untitled = Format::Grid.write(&boards[0]) + &Format::Grid.write(&boards[2]);
    assert_eq!(read_puzzles(untitled.as_bytes()).unwrap(), [boards[0].clone(), boards[2].clone()]);
}

#[test]
fn givens_that_clash_only_in_wide_boxes_get_a_warning() {
    let warns = |line: &str| read(line.as_bytes()).iter().any(Entry::is_warning);
    let blank_rows = ".".repeat(24);
    assert!(warns(&format!("1.......1...{blank_rows}")));
    assert!(!warns(&format!("1......1....{blank_rows}")), "they clash in tall boxes too");
    assert!(!warns(&format!("1........1..{blank_rows}")), "they do not clash");
}

#[test]
fn a_spreadsheets_labels_may_be_decimals_and_a_missing_one_is_the_cause() {
    let sheet = |label: fn(usize) -> String| {
        let rows = super::spreadsheet(&testing::board(EASY), ",");
        let labelled = rows.lines().zip(1..).map(|(row, number)| format!("{},{row}\n", label(number)));
        lines_of(format!(",A,B,C,D,E,F,G,H,I\n{}", String::from_iter(labelled)).as_bytes())
    };
    assert_eq!(sheet(|number| format!("{number}.0")), Ok(vec![EASY.into()]));
    let error = sheet(|number| if number == 1 { String::new() } else { number.to_string() }).unwrap_err();
    assert!(error.contains("labels that count up"), "{error}");
}

#[test]
fn a_setters_drawings_are_kept_by_every_format_that_can_hold_them() {
    let drawn = r##"{"size":4,"grid":[[{"c":"#FFD0D0"},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],
        "line":[{"lines":[["R1C1","R2C2"]],"outlineC":"#F067F0","width":0.4}],
        "circle":[{"cells":["R2C2","R2C3"],"value":"3","baseC":"#FFFFFF","outlineC":"#000000","width":0.35,"height":0.35}],
        "rectangle":[{"cells":["R4C4"],"baseC":"#5F5F5F","width":0.5,"height":0.5,"angle":45}],
        "text":[{"cells":["R0C1"],"value":"<\u001b","size":0.6}],"cage":[{"cells":["R3C1","R4C1"],"value":"<7"}]}"##;
    let puzzle_in = |text: &str| {
        read(text.as_bytes())
            .into_iter()
            .find_map(|entry| if let Entry::Puzzle(puzzle, _) = entry { Some(puzzle) } else { None })
            .unwrap()
    };
    let puzzle = puzzle_in(drawn);
    assert_eq!(puzzle.metadata().drawings.len(), 7);
    for format in [Format::Json, Format::FPuzzles, Format::Link] {
        let written = format.write_puzzle(&puzzle, ExportExtras::default()).unwrap();
        assert!(!written.contains("001b"));
        let mut read_back = puzzle_in(&written).metadata().drawings.clone();
        read_back.retain(|drawing| puzzle.metadata().drawings.contains(drawing));
        assert_eq!(read_back.len(), 7, "{format:?}");
    }
}

#[test]
fn lines_of_rules_never_pass_for_rows_of_a_larger_grid() {
    for shape in Shape::all().filter(|shape| shape.has_boxes() && shape.size() <= 16) {
        let mut board = testing::random_board(shape, 1, 0.5, 0);
        for pair in shape.cells().chunks(2).take(8) {
            board.add_rules([crate::rules::Rule::new(shape, "cage", &[], pair).unwrap()]).unwrap();
            assert_eq!(read_puzzles(Format::Su.write(&board).as_bytes()).ok(), Some(vec![board.clone()]), "{board}");
        }
    }
}
