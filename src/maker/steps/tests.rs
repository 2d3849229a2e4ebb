use proptest::prelude::{prop_assert_eq, proptest};

use super::*;
use crate::search::{Action, Search, Strategy};
use crate::testing::{self, board, small_searches};

const PUZZLE: &str = "3.4..4....32....";

fn mark(puzzle: &Sudoku, boards: impl IntoIterator<Item = Sudoku>) -> String {
    let is_solvable = Verdict::of(puzzle).solution().is_some();
    mark_ending(puzzle, boards, if is_solvable { LogEnd::Silence } else { LogEnd::SaysNoSolution })
}

fn mark_ending(puzzle: &Sudoku, boards: impl IntoIterator<Item = Sudoku>, end: LogEnd) -> String {
    let verdict = Verdict::of(puzzle);
    let mut marker = StepMarker::new(puzzle, &verdict);
    let mut numbered = boards.into_iter().zip(1..).map(|(board, number)| LoggedBoard { number, line: 1, board });
    match numbered.try_for_each(|board| marker.add(board)).and_then(|()| marker.finish(end)) {
        Ok(()) => "right".into(),
        Err(fault) => format!("{}: {}: {}", fault.number, crate::prose::list_with("or", fault.methods), fault.reason),
    }
}

fn calls(puzzle: &Sudoku, strategy: Strategy) -> Vec<Sudoku> {
    let mut search = Search::new(puzzle, strategy);
    let mut boards = vec![puzzle.clone()];
    while let Some(step) = search.next() {
        boards.extend((step.action != Action::Backtrack).then(|| search.board().clone()));
    }
    boards
}

proptest! {
    #![proptest_config(testing::seeded(60))]

    #[test]
    fn every_strategy_is_right(puzzle in small_searches()) {
        for strategy in Strategy::ALL {
            prop_assert_eq!(mark(&puzzle, calls(&puzzle, strategy)), "right");
        }
    }
}

#[test]
fn each_usual_bug_gets_its_method_and_its_reason() {
    // Each case has so many of the right boards, and then these first rows.
    let cases: [(usize, &[&str], &str); 9] = [
        (3, &["31411"], "3: reject: row 1 has 1 twice, at r1c2 and r1c4, and the search went on"),
        (7, &["334."], "7: reject or extend: this board breaks no rule and leads to a solution"),
        (7, &["3242", "3243", "3244", "334."], "11: extend: 1 was never tried in r1c4"),
        (3, &["3241"], "4: next: r1c2 was changed, but the newest guess is r1c4"),
        (6, &["3244"], "7: next: the search went back to r1c2, but left its failed guess in r1c4"),
        (1, &["1.4."], "2: extend: r1c1 is given as 3, and was changed to 1"),
        (6, &["3141"], "7: next: r1c4 went from 4 to 1, which has already failed there"),
        (2, &["314."], "2: is_full_solution: this board is given as the answer, but it still has 10 empty"),
        (1, &["3241"], "2: extend: 2 cells were filled at once"),
    ];
    let puzzle = board(PUZZLE);
    let right = calls(&puzzle, Strategy::Textbook);
    let starting = |start: &&str| board(&format!("{start}{}", &PUZZLE[start.len()..]));
    for (count, rest, expected) in cases {
        let mark = mark(&puzzle, right[..count].iter().cloned().chain(rest.iter().map(starting)));
        assert!(mark.starts_with(expected), "{mark}");
    }
}

#[test]
fn the_solution_may_be_printed_twice_but_the_search_may_not_go_on() {
    let puzzle = board(PUZZLE);
    let right = calls(&puzzle, Strategy::Textbook);
    let then = |last: &Sudoku| mark(&puzzle, right.iter().chain([last]).cloned());
    assert_eq!(then(&right[right.len() - 1]), "right");
    assert!(then(&right[right.len() - 2]).starts_with("29: is_full_solution or reject: this board is a solution"));
}

#[test]
fn a_log_that_is_cut_off_anywhere_blames_no_method() {
    for puzzle in [board(PUZZLE), crate::bundled::named("unsolvable").unwrap().puzzle()] {
        let right = calls(&puzzle, Strategy::Textbook);
        for length in 1..25 {
            let mark = mark_ending(&puzzle, right[..length].iter().cloned(), LogEnd::Silence);
            assert!(mark.starts_with(&format!("{length}: : the log ends early")), "{mark}");
        }
        assert_eq!(mark_ending(&puzzle, right.iter().cloned(), LogEnd::Silence), "right");
        assert_eq!(mark(&puzzle, [&right[..], &right[..], &right[1..]].concat()), "right");
    }
}

#[test]
fn a_search_that_finds_the_solution_may_not_deny_it() {
    let puzzle = board(PUZZLE);
    let right = calls(&puzzle, Strategy::Textbook);
    let denying = |length: usize| mark_ending(&puzzle, right[..length].iter().cloned(), LogEnd::SaysNoSolution);
    assert!(denying(right.len()).starts_with("29: is_full_solution or reject: this board is a solution"));
    assert!(denying(1).starts_with("1: reject or extend: "));
}
