use super::*;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::testing::board;

const SOLUTION: &str = "3241142341322314";
const EMPTY: &str = "................";

fn worded(stated: &str, words: &str, solution: &str) -> Puzzle {
    let mut metadata = Metadata { solution: Sudoku::from_line(solution), ..Metadata::default() };
    metadata.set_ruleset(words);
    Puzzle::new(board(stated), Symbols::Standard, metadata)
}

fn examined(puzzle: Puzzle) -> Puzzle {
    Cancel::never(|cancel| puzzle.examined(cancel))
}

fn answer(puzzle: &Puzzle) -> Answer {
    Cancel::never(|cancel| puzzle.answer(cancel))
}

#[test]
fn words_of_its_own_leave_a_puzzle_with_its_stored_solution_or_with_none() {
    assert_eq!(answer(&examined(worded(EMPTY, "Odd digits are shy.", SOLUTION))), Answer::Stored(board(SOLUTION)));
    assert_eq!(answer(&examined(worded(EMPTY, "奇数は隣り合わない", ""))), Answer::Unknown);
    let usual = worded(EMPTY, "Normal Sudoku rules apply.", "");
    assert!(matches!(answer(&usual), Answer::Proved(Verdict::Multiple(_))));
}

#[test]
fn a_grid_that_nobody_can_check_is_no_win() {
    let unknown = examined(worded(EMPTY, "Odd digits are shy.", ""));
    assert!(!unknown.is_solved_by(&board(SOLUTION)));
    assert!(unknown.by_its_known_rules().is_solved_by(&board(SOLUTION)));
    let stored = examined(worded(EMPTY, "Odd digits are shy.", SOLUTION));
    assert!(stored.is_solved_by(&board(SOLUTION)) && !stored.is_solved_by(&board("1234341221434321")));
}

#[test]
fn a_kind_of_rule_that_the_stored_solution_breaks_is_dropped_and_the_others_stay() {
    let stated = format!("{EMPTY}; cage 6: r1c1 r1c2; cage 5: r1c3 r1c4; thermometer: r2c1 r2c2");
    let puzzle = examined(worded(&stated, "A cage shows a product or a sum.", SOLUTION));
    assert_eq!(*puzzle.known(), board(&format!("{EMPTY}; thermometer: r2c1 r2c2")));
    assert_eq!(*puzzle.stated(), board(&stated));
}

#[test]
fn a_solution_with_repeats_outranks_even_the_rows() {
    let puzzle = examined(worded(EMPTY, "Ones may repeat.", "1141142341322314"));
    assert!(!puzzle.forbids_repeats());
    assert!(puzzle.is_solved_by(&Sudoku::from_line("1141142341322314").unwrap()));
}

#[test]
fn a_puzzle_is_all_of_it() {
    let first = worded(EMPTY, "Odd digits are shy.", SOLUTION);
    assert!(first.is_the_same_as(&examined(first.clone())));
    assert!(!first.is_the_same_as(&worded(EMPTY, "Even digits are shy.", SOLUTION)));
    assert!(!first.is_the_same_as(&worded(EMPTY, "Odd digits are shy.", "")));
}

#[test]
fn a_budget_stops_work_after_so_many_checks() {
    let budget = Cancel::default().with_budget(2);
    assert_eq!([(); 3].map(|()| budget.check().is_ok()), [true, true, false]);
}
