//! Which puzzle each answer is for.
//!
//! Say that three puzzles were set, and a program printed a stack trace, `No solution`, and a solution of the third. That
//! board keeps the third puzzle's givens, and so is pinned to it. The two lines before it have no givens to go by. They
//! are loose, and go in their order to the puzzles before the third.
//!
//! A starting board, or a heading or a file with a puzzle's name, pins what follows it in the same way.

use std::path::Path;

use super::questions::Questions;
use crate::board::Sudoku;
use crate::format::ReadError;
use crate::input::{Meaning, Printed, Remark};
use crate::order::OrderBy;

pub enum Answer {
    Board(Sudoku),
    NoSolution,
    Broken(ReadError),
    /// What was printed in the place of an answer, if anything was.
    Missing(Option<Remark>),
}

pub struct Filed<'a> {
    pub answer: Answer,
    pub file: Option<&'a Path>,
}

pub struct Pairing<'a> {
    questions: &'a Questions,
    slots: Vec<Slot<'a>>,
    /// The answers for which no puzzle is left.
    extra: Vec<Filed<'a>>,
    /// What has come since the latest pin.
    run: Run<'a>,
    closed_runs: Vec<Run<'a>>,
    boards_and_denials: usize,
}

#[derive(Default)]
struct Slot<'a> {
    answer: Option<Filed<'a>>,
    /// The puzzle itself, where the program has printed it.
    start: Option<Filed<'a>>,
    is_announced: bool,
    /// The most telling words that stood where its answer was due.
    remark: Option<Remark>,
}

#[derive(Default)]
struct Run<'a> {
    /// The puzzles of the pins before it and after it.
    after: Option<usize>,
    before: Option<usize>,
    /// Whether the pin before it only announced its puzzle, whose answer is then due.
    is_announced: bool,
    /// With a `Missing` for each crash, and for each file that has no answer.
    loose: Vec<Filed<'a>>,
    remark: Option<Remark>,
}

impl Answer {
    fn is_missing(&self) -> bool {
        matches!(self, Self::Missing(_))
    }
}

impl<'a> Pairing<'a> {
    pub fn new(questions: &'a Questions) -> Self {
        let slots = questions.all.iter().map(|_| Slot::default()).collect();
        Self {
            questions,
            slots,
            extra: Vec::new(),
            run: Run::default(),
            closed_runs: Vec::new(),
            boards_and_denials: 0,
        }
    }

    pub fn add_file(&mut self, file: &'a Path, printout: Vec<Printed>, is_named_after_a_puzzle: bool) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let named = self.questions.named_in(&name, false).filter(|_| is_named_after_a_puzzle);
        if let Some(index) = named {
            self.announce(index);
        }
        let is_an_answer = |printed: &Printed| !matches!(printed, Printed::Remark(remark) if is_only_words(remark));
        let has_nothing = !printout.iter().any(is_an_answer);
        for printed in printout {
            self.add(printed, file);
        }
        if has_nothing {
            self.run.loose.push(Filed { answer: Answer::Missing(self.run.remark.clone()), file: Some(file) });
        }
    }

    fn add(&mut self, printed: Printed, file: &'a Path) {
        let filed = |answer| Filed { answer, file: Some(file) };
        match printed {
            Printed::Board(board, _) => self.add_board(board, file),
            Printed::Broken(error) => self.run.loose.push(filed(Answer::Broken(error))),
            Printed::Remark(remark) => {
                let is_a_heading = remark.meaning == Meaning::Heading;
                if let Some(index) =
                    self.questions.named_in(&remark.text, !is_a_heading).filter(|_| remark.meaning != Meaning::Crash)
                {
                    self.announce(index);
                }
                if remark.meaning.denies_a_solution() {
                    self.boards_and_denials += 1;
                    return self.run.loose.push(filed(Answer::NoSolution));
                }
                if remark.meaning == Meaning::Crash {
                    self.run.loose.push(filed(Answer::Missing(Some(remark.clone()))));
                }
                self.run.remark = most_telling(self.run.remark.take(), remark);
            }
        }
    }

    fn add_board(&mut self, board: Sudoku, file: &'a Path) {
        self.boards_and_denials += 1;
        let expected =
            self.run.after.map_or(0, |index| index + usize::from(!self.run.is_announced)) + self.run.loose.len();
        let is_open = |index: usize| self.slots[index].answer.is_none();
        let Some(index) = self.questions.of_board(&board, expected, is_open) else {
            return self.run.loose.push(Filed { answer: Answer::Board(board), file: Some(file) });
        };
        let is_the_start = self.questions.all[index].is_unsolved_in(&board);
        let is_full = board.is_full();
        let filed = Some(Filed { answer: Answer::Board(board), file: Some(file) });
        if is_the_start {
            self.announce(index);
            self.slots[index].start = filed;
            // Under a label such as `Solution:`, the starting board is handed in.
            self.run.remark.take_if(|remark| remark.meaning == Meaning::ResultLabel);
            return;
        }
        self.pin(index, false);
        // A program may print the boards on its way, and the last full one is its answer.
        let slot = &mut self.slots[index].answer;
        let has_a_full_one = matches!(slot, Some(Filed { answer: Answer::Board(old), .. }) if old.is_full());
        if is_full || !has_a_full_one {
            *slot = filed;
        }
    }

    fn announce(&mut self, index: usize) {
        self.slots[index].is_announced = true;
        if !(self.run.is_announced && self.run.after == Some(index)) {
            self.pin(index, true);
        }
    }

    fn pin(&mut self, index: usize, is_announced: bool) {
        let run = std::mem::replace(&mut self.run, Run { after: Some(index), is_announced, ..Run::default() });
        if !run.loose.is_empty() || run.remark.is_some() {
            self.closed_runs.push(Run { before: Some(index), ..run });
        }
    }

    /// An answer for each puzzle, and then those that are left over.
    pub fn finish(mut self) -> Vec<Filed<'a>> {
        let mut runs = std::mem::take(&mut self.closed_runs);
        runs.push(std::mem::take(&mut self.run));
        // Those that are sure of their puzzle choose first.
        runs.order_by(|run| !run.is_announced);
        for run in runs {
            self.place(run);
        }
        let answers = self.slots.into_iter().map(|Slot { answer, start, remark, .. }| {
            let only_headings = remark.as_ref().is_none_or(|remark| remark.meaning == Meaning::Heading);
            answer.or(start.filter(|_| only_headings)).unwrap_or(Filed { answer: Answer::Missing(remark), file: None })
        });
        answers.chain(self.extra).collect()
    }

    fn place(&mut self, mut run: Run<'a>) {
        let mut open = self.open_puzzles_for(&run);
        if let Some(remark) = &run.remark {
            for &index in &open {
                self.slots[index].remark = most_telling(self.slots[index].remark.take(), remark.clone());
            }
        }
        if run.loose.len() != open.len() {
            run.loose.retain(|filed| !filed.answer.is_missing());
        }
        // Where the order cannot tell which puzzles were passed over, the student has the benefit of the doubt.
        let are_denials = run.loose.iter().all(|filed| matches!(filed.answer, Answer::NoSolution));
        if are_denials && (1..open.len()).contains(&run.loose.len()) {
            open.order_by(|&index| !self.questions.all[index].has_no_solution());
        }
        let mut open = open.into_iter();
        for filed in run.loose {
            match (open.next(), &filed.answer) {
                (Some(index), _) => self.slots[index].answer = Some(filed),
                // Some programs say it twice, as `No solution` and then `None`.
                (None, Answer::NoSolution) => {}
                (None, _) => self.extra.push(filed),
            }
        }
    }

    fn open_puzzles_for(&self, run: &Run) -> Vec<usize> {
        let is_open = |index: &usize| self.slots[*index].answer.is_none();
        let is_unheard_of = |index: &usize| is_open(index) && !self.slots[*index].is_announced;
        let between = run.after.map_or(0, |index| index + 1)..run.before.unwrap_or(self.slots.len());
        let mut open: Vec<usize> = between.filter(is_unheard_of).collect();
        let own = run.after.filter(|index| run.is_announced && is_open(index));
        // With just one board or denial for each puzzle, a starting board was handed in unsolved.
        let was_handed_in = |index: &usize| {
            self.boards_and_denials == self.slots.len() && self.slots[*index].start.is_some() && !open.is_empty()
        };
        if let Some(index) = own.filter(|index| !was_handed_in(index)) {
            return vec![index];
        }
        let has_an_answer = run.loose.iter().any(|filed| !filed.answer.is_missing());
        let has_words = run.remark.as_ref().is_some_and(|remark| remark.meaning >= Meaning::Unknown);
        if open.is_empty() && (has_an_answer || has_words) && !run.is_announced {
            // The starting board may follow its verdict, or the puzzles may have been taken in another order.
            open.extend(run.before.filter(is_open));
            open.extend((0..self.slots.len()).filter(is_unheard_of));
        }
        open
    }
}

fn is_only_words(remark: &Remark) -> bool {
    remark.meaning <= Meaning::Unknown
}

/// Of two that tell as much, the earlier.
pub fn most_telling(earlier: Option<Remark>, later: Remark) -> Option<Remark> {
    earlier.filter(|earlier| earlier.meaning >= later.meaning).or(Some(later))
}
