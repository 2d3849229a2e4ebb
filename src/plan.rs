//! Choosing the plainest search that ends soon enough to be watched to its end.

use std::sync::Arc;

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::search::{Search, Solver, Strategy};

/// A search that is known to end.
pub struct Plan {
    pub solver: Solver,
    /// The number of its last step.
    pub length: u64,
}

/// The steps that a strategy gets, which take it about a tenth of a second. They are counted and not timed, so that
/// a board gets the same search on every machine.
fn budget(strategy: Strategy, puzzle: &Sudoku) -> u64 {
    /// A step costs about so many times more under further rules.
    const VARIANT_COST: u64 = 4;
    /// So much work in open constraints takes as long as a classic step.
    const OPEN_WORK_A_STEP: u64 = 8;
    const TEXTBOOK_STEPS: u64 = 2_000_000;
    /// The other strategies look at every cell in every step, so their budgets are in cells.
    const FEWEST_CELLS: u64 = 8_000_000;
    const PROPAGATE_CELLS: u64 = 6_000_000;
    let cells = puzzle.shape().cell_count() as u64;
    let steps = match strategy {
        Strategy::Textbook => TEXTBOOK_STEPS,
        Strategy::Fewest => FEWEST_CELLS / cells,
        Strategy::Propagate => PROPAGATE_CELLS / cells,
    };
    let Some(rules) = puzzle.variant() else { return steps };
    let open_work: usize = rules.constraints().open.iter().map(|open| open.cost() * open.cells.len()).sum();
    steps / (VARIANT_COST + open_work as u64 / cells / OPEN_WORK_A_STEP)
}

impl Plan {
    /// Tries `plainest` and each stronger strategy in turn. The learner, which does not stall, is the last resort.
    pub fn new(puzzle: &Sudoku, plainest: Strategy, cancel: &Cancel) -> Result<Self, Cancelled> {
        for strategy in Strategy::ALL.into_iter().skip_while(|&strategy| strategy != plainest) {
            cancel.check()?;
            let mut search = Search::new(puzzle, strategy);
            search.run_to(budget(strategy, puzzle));
            if search.outcome().is_some() {
                return Ok(Self { solver: strategy.into(), length: search.steps() });
            }
        }
        let recording = engine::record(puzzle, cancel)?;
        Ok(Self { length: recording.steps.len() as u64, solver: Solver::Learning(Arc::new(recording)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Verdict;
    use crate::grid::Shape;
    use crate::search::{Outcome, SearchStats};
    use crate::testing::{self, EASY, ENDLESS, board};

    fn plan(puzzle: &Sudoku) -> Plan {
        Plan::new(puzzle, Strategy::Textbook, &Cancel::default()).unwrap()
    }

    fn assert_ends_rightly(puzzle: &Sudoku, plan: Plan) {
        let mut stats = SearchStats::new(puzzle, plan.solver);
        while let Some(step) = stats.advance() {
            assert!(step.rejected || stats.search().board().clashes().is_empty());
            assert_eq!(stats.guess_nodes().len(), stats.search().depth());
        }
        let is_solvable = Verdict::of(puzzle).solution().is_some();
        assert_eq!(stats.steps(), plan.length);
        assert_eq!(stats.search().outcome(), Some(if is_solvable { Outcome::Solved } else { Outcome::NoSolution }));
        assert_eq!(stats.search().board().is_solved(), is_solvable);
        assert!(stats.search().board().holds_all_of(puzzle));
    }

    #[test]
    fn the_plainest_strategy_that_ends_soon_is_chosen() {
        assert_eq!(plan(&board(EASY)).solver.name(), "textbook");
        assert_eq!(plan(&board(ENDLESS)).solver.name(), "fewest");
    }

    #[test]
    fn the_worst_boards_get_a_search_that_ends() {
        let boards = include_str!("../tests/fixtures/worst-boards.txt");
        let boards = crate::read_puzzles(boards.as_bytes()).unwrap();
        for puzzle in boards.iter().filter(|puzzle| puzzle.shape() != Shape::LARGEST).step_by(testing::stride()) {
            assert_ends_rightly(puzzle, plan(puzzle));
        }
    }

    #[test]
    fn a_recording_of_the_learner_replays_to_its_verdict() {
        let mut backtracks = 0;
        for seed in 0..60 {
            let puzzle = testing::random_board(Shape::COMMON[2 + seed % 2], seed as u64, 0.36, seed % 3);
            let recording = engine::record(&puzzle, &Cancel::default()).unwrap();
            backtracks += recording.steps.iter().filter(|step| step.action == crate::Action::Backtrack).count();
            let plan = Plan { length: recording.steps.len() as u64, solver: Solver::Learning(Arc::new(recording)) };
            assert_ends_rightly(&puzzle, plan);
        }
        assert!(backtracks > 100, "only {backtracks} backtracks were replayed");
    }
}
