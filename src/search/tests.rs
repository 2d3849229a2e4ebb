use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use proptest::{collection, sample};

use super::*;
use crate::board::Sudoku;
use crate::bundled;
use crate::grid::Symbols;
use crate::testing::{self, EASY, ENDLESS, at, board, small_searches, stats_at};

fn finished(puzzle: &Sudoku, strategy: Strategy) -> Search {
    let mut search = Search::new(puzzle, strategy);
    search.run_to(u64::MAX);
    search
}

/// The template as it is printed, on the public methods. It notes every board that it tries.
fn template(partial: &Partial, tried: &mut Vec<Sudoku>) -> bool {
    let mut attempts = std::iter::successors(partial.extend(), Partial::next);
    !partial.reject()
        && (partial.is_full_solution()
            || attempts.any(|attempt| {
                tried.push(attempt.board().clone());
                template(&attempt, tried)
            }))
}

proptest! {
    #![proptest_config(testing::seeded(120))]

    #[test]
    fn the_search_agrees_with_plain_recursion(puzzle in small_searches()) {
        let first = testing::solutions(&puzzle, 1).pop();
        for strategy in Strategy::ALL {
            let search = finished(&puzzle, strategy);
            prop_assert_eq!(search.outcome(), Some(if first.is_some() { Outcome::Solved } else { Outcome::NoSolution }));
            prop_assert!(search.board().holds_all_of(&puzzle));
            prop_assert_eq!(search.board().is_solved(), first.is_some());
        }
        prop_assert!(first.is_none_or(|first| *finished(&puzzle, Strategy::Textbook).board() == first));
    }

    #[test]
    fn the_search_tries_the_same_boards_as_the_template(puzzle in small_searches(), strategy in sample::select(&Strategy::ALL[..])) {
        let mut tried = Vec::new();
        template(&Partial::new(&puzzle, strategy), &mut tried);
        let mut search = Search::new(&puzzle, strategy);
        let mut tried = tried.into_iter();
        while let Some(step) = search.next() {
            prop_assert!(step.action == Action::Backtrack || tried.next().as_ref() == Some(search.board()));
        }
        prop_assert_eq!(tried.next(), None);
    }
}

proptest! {
    #![proptest_config(testing::seeded(20))]

    #[test]
    fn any_seeks_give_the_same_frame_as_running_straight(
        strategy in sample::select(&Strategy::ALL[..]),
        seeks in collection::vec((0..12_000u64, 0..3), 1..10),
    ) {
        let puzzle = board(ENDLESS);
        let mut timeline = Timeline::new(&puzzle, strategy);
        for (target, kind) in seeks {
            let seek = Seek { target, stops: Vec::from_iter((kind == 0).then_some(StopCondition::AtBacktrack)) };
            let arrival = timeline.seek(&seek, || kind == 1);
            let reached = if arrival == Arrival::Reached { target } else { timeline.current().steps() };
            prop_assert_eq!(timeline.current(), &stats_at(&puzzle, strategy, reached));
        }
    }
}

#[test]
fn clashing_givens_fail_after_no_steps() {
    let search = Search::new(&board("11.............."), Strategy::Textbook);
    assert_eq!((search.outcome(), search.steps()), (Some(Outcome::NoSolution), 0));
    let sentence = Narration::of(&search, None, Symbols::Standard).sentence;
    assert_eq!(sentence, "There is nothing to search: row 1 has 1 twice, at r1c1 and r1c2.");
}

#[test]
fn propagate_exploits_each_written_cell_and_takes_it_back() {
    let mut search = Search::new(&bundled::named("5-evil").unwrap().puzzle(), Strategy::Propagate);
    while search.next().is_some() {
        let live = search.partial().candidates();
        let revealed = search.board().revealed();
        for pos in live.shape().positions() {
            assert_eq!(live[pos].completed(), search.board().digit(pos).is_some());
            assert_eq!(live[pos].candidates(), revealed[pos].candidates());
        }
    }
    assert!(search.backtracks() > 0);
}

#[test]
fn the_folded_subtrees_and_the_path_account_for_every_step() {
    let stats = stats_at(&board(ENDLESS), Strategy::Textbook, 54_321);
    let levels = stats.guess_nodes();
    let is_backtrack = stats.latest().unwrap().action == Action::Backtrack;
    assert!(!is_backtrack);
    let folded: u64 = levels.iter().flat_map(|level| &level.failed).map(|(_, steps)| steps).sum();
    assert_eq!(folded + levels.len() as u64, stats.steps());
    assert!(
        stats.explored() > 0.0 && stats.explored() < stats_at(&board(ENDLESS), Strategy::Textbook, 900_000).explored()
    );
}

#[test]
fn stops_end_a_run_where_they_should() {
    let run = |from: u64, stop| {
        let mut timeline = Timeline::new(&board(EASY), Strategy::Textbook);
        timeline.seek(&Seek { target: from, stops: Vec::new() }, || false);
        assert_eq!(timeline.seek(&Seek { target: u64::MAX, stops: vec![stop] }, || false), Arrival::Stopped(stop));
        timeline.current().latest().map(|step| (step.action, step.pos)).unwrap()
    };
    assert_eq!(run(0, StopCondition::AtBacktrack), (Action::Backtrack, at(1, 3)));
    assert_eq!(run(0, StopCondition::AtCell(at(2, 1))), (Action::Extend, at(2, 1)));
    assert_eq!(run(6, StopCondition::AfterSubtree(2)), (Action::Next, at(1, 2)));
}

#[test]
fn the_teaching_boards_teach_what_they_promise() {
    let search = |name, strategy| Search::new(&bundled::named(name).unwrap().puzzle(), strategy);
    assert!(
        search(bundled::starters()[0].name, Strategy::Textbook).take(50).any(|step| step.action == Action::Backtrack)
    );
    assert_eq!(search("by-hand", Strategy::Textbook).count(), 29);
    assert_eq!(search("worst-case", Strategy::Propagate).count(), 59);
    for board in &bundled::ALL[..5] {
        assert!(
            search(board.name, Strategy::Textbook).nth(1_000_000).is_none(),
            "{} takes too long to watch",
            board.name
        );
    }
}

#[test]
fn a_backtrack_keeps_the_digits_that_failed_for_one_step() {
    let puzzle = bundled::named("by-hand").unwrap().puzzle();
    let abandoned = stats_at(&puzzle, Strategy::Textbook, 6).abandoned().unwrap();
    assert_eq!(abandoned.pos.to_string(), "r1c4");
    assert_eq!(abandoned.failed, [1, 2, 3, 4].map(|value| (testing::digit(value), 1)));
    assert_eq!(stats_at(&puzzle, Strategy::Textbook, 7).abandoned(), None);
}
