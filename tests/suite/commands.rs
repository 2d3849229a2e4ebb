//! The commands' output and exit status, which scripts rely on.

use assert_cmd::Command;

const PUZZLE: &str = "3.4..4....32....";
const SOLUTION: &str = "3241142341322314";

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_sudcell")).args(arguments.split(' ')).write_stdin(input).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn out(arguments: &str, input: &str) -> String {
    let (status, out, errors) = run(arguments, input);
    assert_eq!((status, &*errors), (0, ""), "{arguments}");
    out
}

#[test]
fn one_puzzle_is_a_grid_and_several_are_lines() {
    assert_eq!(out("show by-hand", ""), " 3  - | 4  - \n -  4 | -  - \n------+------\n -  - | 3  2 \n -  - | -  - \n");
    assert_eq!(out("show --4--1---------- --format line", ""), "..4..1..........\n");
    assert!(out("show by-hand --reveal", "").starts_with(" 3  12 | 4  1 \n"));
    assert_eq!(out(&format!("solve by-hand {PUZZLE} -"), PUZZLE), format!("{SOLUTION}\n").repeat(3));
}

#[test]
fn several_puzzles_read_back_from_every_format() {
    let lines = format!("{PUZZLE}\n{PUZZLE}\n{SOLUTION}\n") + &out("show 2-easy 2-easy", "");
    for format in ["grid", "su", "line", "json"] {
        assert_eq!(out("show -", &out(&format!("show - --format {format}"), &lines)), lines, "{format}");
    }
}

#[test]
fn verdicts_and_ratings_have_a_line_each() {
    let (status, verdicts, errors) = run("check 2-easy several unsolvable 11..............", "");
    assert_eq!((status, &*verdicts), (1, "unique\nmultiple\nnone\nnone\n"));
    assert_eq!(errors, "note: puzzle:1: the givens clash: row 1 has 1 twice, at r1c1 and r1c2\n");
    assert_eq!(out("rate 3-medium several", ""), "2.3\tmedium\tnaked single\nmultiple\n");
    assert_eq!(run("solve unsolvable", ""), (1, "no solution\n".into(), String::new()));
}

#[test]
fn a_bad_line_keeps_its_place_and_the_messages_are_capped() {
    let good = out("show 2-easy --format line", "");
    let (status, answers, errors) = run("check -", &[&good, &good[1..], &good].concat());
    assert_eq!((status, &*answers), (2, "unique\ninvalid\nunique\n"));
    let expected = format!(
        "error: standard input:2: this line has 80 cells\n    2 | {}      = expected 81 cells for a 9x9 puzzle\n",
        &good[1..]
    );
    assert_eq!(errors, expected);
    let (status, answers, errors) = run("check -", &good[1..].repeat(5000));
    assert_eq!((status, answers), (2, "invalid\n".repeat(5000)));
    assert!(errors.ends_with("... and 4,990 more messages\n"), "{errors}");
}

#[test]
fn a_missing_file_or_terminal_gets_a_message() {
    for (arguments, words) in [
        ("solve nowhere.su", "nowhere.su: no such file"),
        ("by-hand", "sudcell solve"),
        ("solv by-hand", "similar subcommand"),
        ("generate --size 4 --level evil", "too small"),
    ] {
        let (status, out, errors) = run(arguments, "");
        assert!(status == 2 && out.is_empty() && errors.contains(words), "{errors}");
    }
}

#[test]
fn threads_change_nothing() {
    let puzzles = out("generate --count 1500 --size 6 --level easy --seed 3 --threads 3", "");
    assert_eq!(puzzles, out("generate --count 1500 --size 6 --level easy --seed 3 --threads 1", ""));
    assert_eq!(out("solve - --threads 3", &puzzles), out("solve - --threads 1", &puzzles));
}

#[test]
fn the_manuals_json_is_what_trace_prints() {
    let trace = out("trace by-hand --format json", "");
    for index in [0, 5, 29] {
        assert!(include_str!("../../docs/commands.md").contains(trace.lines().nth(index).unwrap()));
    }
    assert_eq!(out("trace worst-case --limit 1000 --summary", ""), "limit: 1,000 steps, 94 backtracks, depth 14\n");
}

#[test]
fn explain_gives_each_deduction_as_data() {
    let first = r#"{"puzzle":1,"technique":"hidden single","rating":1.2,"text":"In box 2, 2 fits only in r2c3.","place":[[2,3,2]],"eliminate":[]}"#;
    assert_eq!(out("explain by-hand --format json", "").lines().next(), Some(first));
}

#[test]
fn the_self_test_the_man_page_and_completions_print() {
    assert!(out("-t", "").ends_with("79 passed, 0 failed\n"));
    assert!(out("man", "").contains(".SH \"SUDCELL GENERATE\""));
    assert!(out("completions bash", "").contains("--strategy"));
}

#[test]
fn the_self_test_shows_each_board_before_and_after() {
    let cases = out("-t", "");
    assert!(cases.contains("ok    worst-case, by fewest"), "{cases}");
    assert!(cases.contains(" 5  3  - | -  -  - | -  -  -        5  3  1 | -  -  - | -  -  -\n"));
    let own = out("-t -", PUZZLE);
    for words in ["is_full_solution: false", "reject: false", "extend: r1c2=1", "next, after that: r1c2=2", "29 steps"]
    {
        assert!(own.contains(words), "no {words} in {own}");
    }
    assert!(out("-t 11..............", "").contains("reject: true, as row 1 has 1 twice"));
}

#[test]
fn a_trace_can_end_with_its_board() {
    assert!(out("trace by-hand --board", "").ends_with(&out("solve by-hand", "")));
    assert!(out("trace by-hand --board --limit 1 --format json", "").ends_with("\"board\":\"314..4....32....\"}\n"));
}

#[test]
fn the_tree_has_a_node_for_each_guess_under_the_guess_before_it() {
    let tree = out("trace by-hand --format dot --limit 7", "");
    let edges: Vec<_> = tree.lines().filter(|line| line.contains("->")).map(str::trim).collect();
    assert_eq!(edges, ["n0 -> n1;", "n1 -> n2;", "n1 -> n3;", "n1 -> n4;", "n1 -> n5;", "n0 -> n7;"]);
    assert_eq!(tree.matches("[label=").count(), 7);
    assert_eq!(tree.matches("rounded,dashed").count(), 4);
    assert!(tree.contains("r1c2 = 2\\nstep 7") && tree.contains("not settled") && !tree.contains("#1d4ed8"), "{tree}");
    assert!(out("trace by-hand --format dot --fold", "").contains("r1c4 = 1 2 3 4\\nsteps 2 to 5"));
}

#[test]
fn a_program_can_hold_a_conversation_with_a_filter() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    let easy = out("show 2-easy --format line", "");
    for (command, answer) in [("check", "unique\n".into()), ("solve", out("solve 2-easy --format line", ""))] {
        let mut filter = std::process::Command::new(env!("CARGO_BIN_EXE_sudcell"));
        filter.args([command, "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut filter = filter.spawn().unwrap();
        let answers = BufReader::new(filter.stdout.take().unwrap());
        let (sender, received) = std::sync::mpsc::channel();
        std::thread::spawn(move || answers.lines().try_for_each(|line| sender.send(line.unwrap() + "\n")));
        for (question, expected) in [(&easy[1..], "invalid\n"), (&easy, &answer), (&format!("{easy}# more\n"), &answer)]
        {
            filter.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
            assert_eq!(received.recv_timeout(std::time::Duration::from_secs(30)).unwrap(), expected);
        }
        drop(filter.stdin.take());
        assert_eq!(filter.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn solutions_are_counted_and_listed() {
    let empty = ".".repeat(16);
    assert_eq!(out("count", &format!("{empty}\n{PUZZLE}\n{empty}; diagonals\n")), "288\n1\n48\n");
    let limit = 3_000_000 / crate::stride();
    assert_eq!(out(&format!("count {} --limit {limit}", ".".repeat(81)), ""), format!("{limit}+\n"));
    assert_eq!(
        out(&format!("solve {empty} {PUZZLE} --all --limit 2"), "").lines().skip(2).collect::<Vec<_>>(),
        ["", SOLUTION]
    );
}

#[test]
fn what_a_command_finds_reads_back_as_its_puzzle() {
    let lines = out("show by-hand killer several --format line", "");
    for command in ["check", "rate", "count", "show"] {
        assert_eq!(out("show", &out(&format!("{command} --format json"), &lines)), lines, "{command}");
    }
    let (_, marked, _) = run("verify by-hand - --format json", "1234341221434321");
    assert_eq!(out("show --format line", &marked), format!("{PUZZLE}\n"));
}

#[test]
fn an_answer_is_told_its_first_wrong_cell() {
    let answers = [SOLUTION, "1241142341322314", "32411.2341322314", "3241142341322344", &".".repeat(81)].join("\n");
    let (status, marks, _) = run("verify by-hand -", &answers);
    let expected = [
        "right",
        "changed given: r1c1 is given as 3, and not 1",
        "empty cell: r2c2 is empty",
        "clash: r4c3 clashes: row 4 has 4 twice, at r4c3 and r4c4",
        "wrong size: this is a 9x9, and the puzzle is a 4x4",
    ];
    assert_eq!((status, marks.lines().collect::<Vec<_>>()), (1, expected.into()));
}

#[test]
fn minimizing_keeps_one_solution_and_a_symmetry_if_asked() {
    let line = out("minimize 1-trivial --symmetric --format line", "");
    let given: Vec<_> = line.trim().chars().map(|symbol| symbol != '.').collect();
    assert!(given.iter().eq(given.iter().rev()) && line.matches('.').count() > 45);
    assert_eq!(out("check", &line), "unique\n");
}

#[test]
fn repeats_are_told_of_or_passed_over() {
    let (_, all, warning) = run("generate --size 4 --count 300 --seed 1", "");
    let distinct = out("generate --size 4 --count 300 --seed 1 --distinct", "");
    let count = |text: &str| std::collections::HashSet::<&str>::from_iter(text.lines()).len();
    assert!(warning.starts_with(&format!("warning: {} of the 300", 300 - count(&all))), "{warning}");
    assert_eq!(count(&distinct), 300);
}

#[test]
fn a_title_stays_text_in_print() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.svg");
    out(
        &format!("print --output {}", path.display()),
        &format!("Title: <b> & 数独\n{}", out("show killer --format su", "")),
    );
    assert!(std::fs::read_to_string(path).unwrap().contains(">&lt;b&gt; &amp; 数独</text>"));
}

#[test]
fn a_book_has_its_title_its_size_and_compact_pages_of_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let puzzles = out("generate --count 13 --seed 1", "");
    let print = |name: &str, puzzles: &str| {
        let path = folder.path().join(name);
        out(
            &format!(
                "print - --paper 6x9in --title Winter --first 101 --per-page 2 --solutions-per-page 12 -o {}",
                path.display()
            ),
            puzzles,
        );
        String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()
    };
    let pdf = print("book.pdf", &puzzles);
    assert!(["/Count 9", "/Title (Winter)", "[0 0 432 648]"].iter().all(|part| pdf.contains(part)));
    let svg = print("book.svg", &puzzles);
    assert!([">Puzzle 113<", ">Winter · Solutions<"].iter().all(|part| svg.contains(part)));
    assert!(!print("solved.svg", &out("solve -", &puzzles)).contains("Trivial"));
}

#[test]
fn a_pattern_is_read_from_a_grid_of_xs() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pattern.txt");
    std::fs::write(&path, "# a box\r\nx . X .\r\n. x . .\r\n. . 3 x\r\n. . . .\r\n").unwrap();
    let puzzle = out(&format!("generate --seed 1 --format line --pattern {}", path.display()), "");
    assert_eq!(puzzle.replace(|c: char| c.is_ascii_digit(), "x"), "x.x..x....xx....\n");
}

#[test]
fn what_an_exercise_prints_is_marked_answer_by_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    let puzzles = out("show 2-easy unsolvable 3-medium", "");
    std::fs::write(&path, &puzzles).unwrap();
    let verify = format!("verify {} -", path.display());
    for format in ["line", "grid", "su", "json"] {
        assert_eq!(
            out(&verify, &run(&format!("solve --format {format}"), &puzzles).1),
            "right\n".repeat(3),
            "{format}"
        );
    }
    let shown =
        |puzzle: &str| format!("Initial board:\n{}\nResult:\n{}\n", out("show", puzzle), run("solve", puzzle).1);
    assert_eq!(out(&verify, &puzzles.lines().map(shown).collect::<String>()), "right\n".repeat(3));

    let skipped = format!("{}\nNo solution.\nThis board is UNSOLVABLE\n", puzzles.lines().next().unwrap());
    let (status, marks, _) = run(&verify, &skipped);
    let kinds: Vec<_> = marks.lines().map(|mark| mark.split(':').next().unwrap()).collect();
    assert_eq!((status, kinds), (1, vec!["empty cell", "right", "missed solution"]));
}

#[test]
fn a_class_is_one_table_and_a_crash_costs_one_mark() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    };
    for name in ["2-easy", "3-medium", "unsolvable"] {
        write(&format!("boards/{name}.su"), &out(&format!("show {name} --format su"), ""));
    }
    let [easy, medium] = ["2-easy", "3-medium"].map(|name| out(&format!("solve {name}"), ""));
    let crash = "Exception in thread \"main\" java.lang.Error\n\tat Sudoku.solve(Sudoku.java:12)\n";
    write("class/=1+1.txt", &format!("{crash}{medium}No assignment\n"));
    write("class/b/unsolvable.txt", "null\n");
    write("class/b/first.txt", &medium);
    write("class/b/second.txt", &easy);
    write("class/c.txt", &format!("{easy}None\n{medium}None\nSolving unsolvable.su\n{crash}"));
    write("class/d.txt", &format!("Keine Lösung\n{medium}\n{easy}"));
    write("class/e.txt", "");
    let verify = format!("verify {0}/boards {0}/class --format csv", folder.path().display());
    let (status, table, _) = run(&verify, "");
    let starts = [
        "student,2-easy,3-medium,unsolvable,total,first fault",
        "'=1+1.txt,missing,right,right,2,\"2-easy: missing: there is no answer to 2-easy; line 1 says `Exception",
        "b,right,right,right,3,",
        "c.txt,right,right,missing,2,\"unsolvable: missing: there is no answer to unsolvable; line 26 says `Exception",
        "d.txt,right,right,missing,2,\"unsolvable: missing: there is no answer to unsolvable; line 1 says `Keine Lösung`",
        "e.txt,missing,missing,missing,0,",
    ];
    assert!(status == 1 && table.lines().count() == starts.len(), "{table}");
    assert!(table.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{table}");
    assert!(run(&format!("{verify} --no-solution keine"), "").1.contains("d.txt,right,right,right,3,"));
}

#[test]
fn guesses_may_be_negative_and_a_log_may_be_cut_off() {
    let mark = |log: &str| run("verify by-hand - --steps", log).1;
    assert!(
        mark("3040040000320000\n3-140040000320000\n3-14-1040000320000\n3-14")
            .starts_with("board 3: the log ends early")
    );
    assert!(mark(&"3 11 4 0\n0 4 0 0\n0 0 3 2\n0 0 0 0\n\n".repeat(2)).contains("print every cell as its plain digit"));
}

#[test]
fn the_rules_that_leave_no_solution_are_named() {
    let puzzle = format!("{}; odd: r4c4; cage 3: r1c1 r1c2; cage 4: r1c3 r1c4", ".".repeat(16));
    for command in ["check", "explain"] {
        assert!(run(command, &puzzle).2.ends_with("these rules cannot all hold: cage at r1c1 and cage at r1c3\n"));
    }
}

#[test]
fn a_wrong_step_is_shown_with_its_boards() {
    let (status, mark, _) = run("verify by-hand - --steps", "314..4....32....\n3141.4....32....\n314114....32....\n");
    assert_eq!(status, 1);
    assert!(
        mark.starts_with("board 2: reject: row 1 has 1 twice, at r1c2 and r1c4, and the search went on\n"),
        "{mark}"
    );
    assert!(mark.contains("board 3, line 3"), "{mark}");
}

#[test]
fn the_cases_are_handed_out_and_next_is_tried_on_any_guess() {
    let case = r#"{"board":"51","expected":"52","method":"next","name":"the first digit","newest":"r1c2"}"#;
    assert!(out("-t --format json", "").replace(&".".repeat(79), "").contains(case));
    assert!(out("-t 324..4....32.... --newest r1c2", "").contains("next: r1c2=3"));
}

#[test]
fn the_manuals_table_of_strategies_is_what_trace_prints() {
    let table = out("trace 2-easy by-hand --strategy all --summary", "");
    assert!(include_str!("../../docs/teaching.md").contains(&table), "{table}");
}

#[test]
fn pictures_and_long_svgs_get_a_file_each_and_a_pdf_has_its_fonts() {
    let folder = tempfile::tempdir().unwrap();
    let print = |name: &str, input: &str| run(&format!("print -o {}", folder.path().join(name).display()), input);
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    print("a.png", &format!("{PUZZLE}\n{PUZZLE}\n"));
    assert_eq!(read("a-2.png")[16..20], 1200u32.to_be_bytes());
    print("b.svg", &format!("{PUZZLE}\n").repeat(15));
    assert!(String::from_utf8(read("b-01.svg")).unwrap().contains("Puzzle 1<"));
    assert_eq!(print("c.pdf", &format!("# Title: Łamigłówka Судоку\n{PUZZLE}\n")).2, "");
    assert!(String::from_utf8_lossy(&read("c.pdf")).contains("/FontFile2"));
    assert!(print("d.pdf", &format!("# Title: 数独\n{PUZZLE}\n")).2.contains("`数` will not print properly"));
}

/// The only `curl` on the PATH is this script, so no host is asked.
#[cfg(unix)]
#[test]
fn a_short_link_is_downloaded_only_with_fetch() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::TempDir::new().unwrap();
    let show = |options: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudcell"));
        let output = command
            .args(["show", "https://sudokupad.app/abc", "--format", "line"])
            .args(options)
            .env("PATH", folder.path())
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(show(&["--fetch"]).contains("curl is not installed"));

    let link = out("show by-hand --format link", "");
    let reply = link.trim().strip_prefix("https://sudokupad.app/").unwrap();
    let curl = folder.path().join("curl");
    for (script, expected) in [
        (&*format!(r#"case "$*" in *" https://sudokupad.app/api/puzzle/abc") echo {reply};; esac"#), PUZZLE),
        ("exit 6", "cannot be reached"),
        ("exit 22", "no puzzle with that id"),
        ("echo '<html>'", "save https://sudokupad.app/api/puzzle/abc as a file"),
    ] {
        std::fs::write(&curl, format!("#!/bin/sh\n{script}\n")).unwrap();
        std::fs::set_permissions(&curl, std::fs::Permissions::from_mode(0o755)).unwrap();
        assert!(show(&["--fetch"]).contains(expected), "{}", show(&["--fetch"]));
        assert!(show(&[]).contains("--fetch, which allows the download"));
    }
}

#[test]
fn a_table_of_new_puzzles_has_their_solutions_and_reads_back() {
    for options in ["", "--rules thermo"] {
        let table = out(format!("generate --count 2 --seed 1 --format csv {options}").trim(), "");
        let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split(',').collect()).collect();
        assert_eq!(out("solve -", &table), format!("{}\n{}\n", rows[0][1], rows[1][1]));
        assert!(out("rate -", &table).starts_with(&rows[0][3..].join("\t")));
    }
}

#[test]
fn a_puzzle_or_a_solution_that_is_printed_twice_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let command = format!("print -o {}", folder.path().join("a.pdf").display());
    let warnings = run(&command, "3.4..4....32....\n3.4..4....32....\n324..4....32....\n").2;
    assert!(warnings.contains("puzzle 2 of the input is the same as puzzle 1"), "{warnings}");
    assert!(warnings.contains("puzzle 3 of the input has the same solution as puzzle 1"), "{warnings}");
}
