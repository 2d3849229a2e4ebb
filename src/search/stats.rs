//! A search with the bookkeeping that the panels draw: the tree, the heat map and the depth chart.

use super::guess::Written;
use super::{Action, Origin, Outcome, Search, Solver, Step};
use crate::board::Sudoku;
use crate::grid::{Digit, DigitSet, Pos};

/// The depth chart halves its resolution whenever it has this many samples.
const DEPTH_SAMPLES: usize = 256;

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct SearchStats {
    solver: Solver,
    search: Search,
    latest: Option<Step>,
    /// One for each guess on the board.
    branches: Vec<Branch>,
    /// The steps that each failed digit of each branch took, oldest branch first.
    /// Those of a branch that has just been given up stay until the next step.
    folded: Vec<u64>,
    /// Where that branch's entries start.
    abandoned_from: Option<usize>,
    guesses_by_cell: Vec<u64>,
    /// The least and greatest depth in each span of `1 << depth_shift` steps.
    depths: Vec<(u16, u16)>,
    depth_shift: u32,
    /// The numbers of the latest backtrack and the one before; 0 for none.
    backtracked_at: [u64; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
struct Branch {
    /// The step that wrote the current digit.
    since: u64,
    first_folded: usize,
}

/// One guess on the path from the root of the search tree.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct GuessNode {
    pub pos: Pos,
    /// `None` once every digit has failed.
    pub digit: Option<Digit>,
    /// The digits that failed here, with the steps that each took, in the order tried.
    pub failed: Vec<(Digit, u64)>,
    pub untried: DigitSet,
    /// How many digits were forced after this guess and before the next.
    pub forced: usize,
}

/// The least and greatest depth of two spans together.
#[inline]
fn joined((least, greatest): (u16, u16), (other_least, other_greatest): (u16, u16)) -> (u16, u16) {
    (least.min(other_least), greatest.max(other_greatest))
}

impl SearchStats {
    pub fn new(puzzle: &Sudoku, solver: impl Into<Solver>) -> Self {
        let solver = solver.into();
        Self {
            search: match &solver {
                Solver::Template(strategy) => Search::new(puzzle, *strategy),
                Solver::Learning(recording) => recording.start(puzzle),
            },
            solver,
            abandoned_from: None,
            latest: None,
            branches: Vec::new(),
            folded: Vec::new(),
            guesses_by_cell: vec![0; puzzle.shape().cell_count()],
            depths: Vec::new(),
            depth_shift: 0,
            backtracked_at: [0; 2],
        }
    }

    #[inline(always)]
    pub fn advance(&mut self) -> Option<Step> {
        let step = match &self.solver {
            Solver::Template(_) => self.search.next()?,
            Solver::Learning(recording) => recording.play_step(&mut self.search)?,
        };
        if let Some(first) = self.abandoned_from.take() {
            self.folded.truncate(first);
        }
        let now = self.search.steps();
        match step.action {
            Action::Extend => self.branches.push(Branch { since: now, first_folded: self.folded.len() }),
            Action::Next => {
                let branch = self.branches.last_mut()?;
                self.folded.push(now - branch.since);
                branch.since = now;
            }
            Action::Backtrack => {
                let branch = self.branches.pop()?;
                self.folded.push(now - branch.since);
                self.abandoned_from = Some(branch.first_folded);
                self.backtracked_at = [now, self.backtracked_at[0]];
            }
            Action::Force => {}
        }
        self.guesses_by_cell[step.pos.index()] += u64::from(matches!(step.action, Action::Extend | Action::Next));
        let depth = self.search.depth() as u16;
        let sample = ((now - 1) >> self.depth_shift) as usize;
        match self.depths.get_mut(sample) {
            Some(span) => *span = joined(*span, (depth, depth)),
            None => self.start_depth_sample(depth),
        }
        self.latest = Some(step);
        Some(step)
    }

    #[cold]
    fn start_depth_sample(&mut self, depth: u16) {
        if self.depths.len() == DEPTH_SAMPLES {
            self.depths = self.depths.chunks_exact(2).map(|pair| joined(pair[0], pair[1])).collect();
            self.depth_shift += 1;
        }
        self.depths.push((depth, depth));
    }

    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn steps(&self) -> u64 {
        self.search.steps()
    }

    pub fn latest(&self) -> Option<Step> {
        self.latest
    }

    /// How many digits have been guessed in all.
    pub fn guesses(&self) -> u64 {
        self.guesses_by_cell.iter().sum()
    }

    pub fn guesses_at(&self, pos: Pos) -> u64 {
        self.guesses_by_cell[pos.index()]
    }

    /// The least and greatest depth in equal spans of the steps so far.
    pub fn depths(&self) -> &[(u16, u16)] {
        &self.depths
    }

    /// The latest backtrack before the current step.
    pub fn previous_backtrack(&self) -> Option<u64> {
        self.backtracked_at.into_iter().find(|&step| step != 0 && step < self.steps())
    }

    /// The guesses on the board, oldest first.
    pub fn guess_nodes(&self) -> Vec<GuessNode> {
        // Each run is a guess and the digits that it forced. The first may have no guess.
        let runs = self.search.partial().written().chunk_by(|_, next| next.choice.origin != Origin::Guess);
        let node = |(run, branch): (&[Written], &Branch)| {
            let Written { choice, digit, .. } = run[0];
            let failed = choice.options.iter().take_while(|&option| option < digit);
            GuessNode {
                pos: choice.pos,
                digit: Some(digit),
                failed: failed.zip(self.folded[branch.first_folded..].iter().copied()).collect(),
                untried: choice.options.above(digit),
                forced: run.len() - 1,
            }
        };
        runs.filter(|run| run[0].choice.origin == Origin::Guess).zip(&self.branches).map(node).collect()
    }

    /// The same, and then the guess that has just been given up, if one has.
    pub fn guess_nodes_with_abandoned(&self) -> Vec<GuessNode> {
        self.guess_nodes().into_iter().chain(self.abandoned()).collect()
    }

    /// The guess that the latest step gave up, with all its digits failed.
    pub fn abandoned(&self) -> Option<GuessNode> {
        let costs = self.folded[self.abandoned_from?..].iter().copied();
        let step = self.latest?;
        let tried = match self.solver {
            // The board is as it was before the guess, so the strategy would choose the same again.
            Solver::Template(_) => self.search.partial().choose()?.options,
            Solver::Learning(_) => DigitSet::only(step.digit),
        };
        let failed = tried.iter().zip(costs).collect();
        Some(GuessNode { pos: step.pos, digit: None, failed, untried: DigitSet::EMPTY, forced: 0 })
    }

    /// The share of the tree that lies behind, if all legal digits of a cell had subtrees of one size.
    pub fn explored(&self) -> f64 {
        if self.search.outcome() == Some(Outcome::NoSolution) {
            return 1.0;
        }
        let mut behind = 0.0;
        let mut share = 1.0;
        for written in self.search.partial().written() {
            let legal = written.choice.options - written.undo.seen_digits();
            share /= legal.len().max(1) as f64;
            behind += share * legal.iter().filter(|&digit| digit < written.digit).count() as f64;
        }
        behind
    }
}
