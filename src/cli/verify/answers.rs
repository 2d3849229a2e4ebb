//! Marking the answers in a student's files.

use std::path::Path;

use super::class::{self, Student};
use super::marks::{Fault, Mark};
use super::pairing::{Answer, Filed, Pairing, most_telling};
use super::questions::{Question, Questions};
use crate::board::Sudoku;
use crate::cli::output::{INVALID, UNKNOWN};
use crate::grid::Digit;
use crate::input::{Meaning, Printed, PrintoutOptions};
use crate::maker::{self, AnswerFault};

/// A lone puzzle is the question to every answer, unless there must be `one_for_each` puzzle.
pub fn mark(student: &Student, questions: &Questions, options: &PrintoutOptions, one_for_each: bool) -> Vec<Mark> {
    let read = |file| read(file, questions, options);
    let mark = |(index, filed)| mark_one(student, questions, index, filed);
    if let ([question], [file], false) = (&questions.all[..], &student.files[..], one_for_each) {
        let answers = every_answer(read(file), question);
        return answers.into_iter().map(|answer| (0, Filed { answer, file: Some(file) })).map(mark).collect();
    }
    let mut pairing = Pairing::new(questions);
    for file in &student.files {
        pairing.add_file(file, read(file), !student.is_one_file());
    }
    pairing.finish().into_iter().enumerate().map(mark).collect()
}

/// Whether the files are one student's, who has put the answer to each puzzle in a file of its own.
pub fn are_one_students(students: &[Student], questions: &Questions, options: &PrintoutOptions) -> bool {
    // A pipe cannot be read twice.
    let is_a_file = |student: &Student| student.is_one_file() && student.files[0].is_file();
    if !(2..=questions.all.len()).contains(&students.len()) || !students.iter().all(is_a_file) {
        return false;
    }
    let mut is_answered = vec![false; questions.all.len()];
    let mut count = 0;
    for printed in students.iter().flat_map(|student| read(&student.files[0], questions, options)) {
        match printed {
            Printed::Board(board, _) => match questions.of_board(&board, count, |index| !is_answered[index]) {
                Some(index) if questions.all[index].is_unsolved_in(&board) => continue,
                Some(index) if std::mem::replace(&mut is_answered[index], true) => return false,
                _ => {}
            },
            Printed::Remark(remark) if !remark.meaning.denies_a_solution() => continue,
            _ => {}
        }
        count += 1;
    }
    count == questions.all.len()
}

fn read(file: &Path, questions: &Questions, options: &PrintoutOptions) -> Vec<Printed> {
    let mut printout: Vec<Printed> = class::printout(file, options).collect();
    if questions.all.iter().all(|question| question.puzzle.metadata().counts_from_zero) {
        printout.iter_mut().for_each(count_from_zero);
    }
    remove_stray_values(&mut printout);
    printout
}

/// The reader has taken each 0 for an empty cell, and so the highest digit is missing.
fn count_from_zero(printed: &mut Printed) {
    let Printed::Board(board, _) = printed else { return };
    let shape = board.shape();
    if board.filled().all(|cell| cell.digit.get() < shape.size()) {
        let raised = |pos| Digit::new(board.digit(pos).map_or(0, Digit::get) + 1);
        *board = Sudoku::from_digits(shape, shape.positions().map(raised));
    }
}

/// Python's `print(print_board(b))` puts a `None` after every board, which says nothing of a solution.
fn remove_stray_values(printout: &mut Vec<Printed>) {
    let is_a_board = |printed: &Printed| matches!(printed, Printed::Board(..));
    let is_a_value =
        |printed: &Printed| matches!(printed, Printed::Remark(remark) if remark.meaning == Meaning::EmptyValue);
    let boards = printout.iter().filter(|printed| is_a_board(printed)).count();
    let followed = printout.windows(2).filter(|pair| is_a_board(&pair[0]) && is_a_value(&pair[1])).count();
    if boards > 1 && followed == boards {
        let mut follows_a_board = false;
        printout
            .retain(|printed| !(std::mem::replace(&mut follows_a_board, is_a_board(printed)) && is_a_value(printed)));
    }
}

/// The starting board counts only if it is all that there is.
fn every_answer(printout: Vec<Printed>, question: &Question) -> Vec<Answer> {
    let mut answers = Vec::new();
    let mut start = None;
    let mut words = None;
    for printed in printout {
        let says_it_again = matches!(answers.last(), Some(Answer::NoSolution | Answer::Board(_)));
        match printed {
            Printed::Board(board, _) if question.is_unsolved_in(&board) => {
                start = Some(Answer::Board(board));
                words = None;
            }
            Printed::Board(board, _) => answers.push(Answer::Board(board)),
            Printed::Broken(error) => answers.push(Answer::Broken(error)),
            Printed::Remark(remark) if remark.meaning == Meaning::EmptyValue && says_it_again => {}
            Printed::Remark(remark) if remark.meaning.denies_a_solution() => answers.push(Answer::NoSolution),
            Printed::Remark(remark) => words = most_telling(words, remark),
        }
    }
    if answers.is_empty() {
        let only_headings = words.as_ref().is_none_or(|words| words.meaning == Meaning::Heading);
        answers.push(start.filter(|_| only_headings).unwrap_or(Answer::Missing(words)));
    }
    answers
}

fn mark_one(student: &Student, questions: &Questions, index: usize, Filed { answer, file }: Filed) -> Mark {
    let question = questions.all.get(index);
    let fault = match question {
        Some(question) => fault(question, &answer),
        None => Some(Fault::new("extra", format!("there is no puzzle {}", index + 1))),
    };
    let mut mark = Mark::new(student, file, question.map(|_| index), fault);
    match answer {
        Answer::Board(board) => mark.answer = Some(board),
        Answer::Broken(error) => mark.error = file.map(|file| error.report(&class::shown(file))),
        _ => {}
    }
    mark
}

fn fault(question: &Question, answer: &Answer) -> Option<Fault> {
    let puzzle = &question.puzzle;
    let is_checkable = puzzle.whole().is_some() || puzzle.deciding_solution().is_some();
    let unchecked = || Some(Fault::new(UNKNOWN, "sudcell knows only some of the rules, and those do not fault it"));
    match answer {
        Answer::Board(board) if is_checkable => first_fault(question, board).map(Fault::from),
        Answer::Board(board) => maker::first_fault(puzzle.known(), None, board).map(Fault::from).or_else(unchecked),
        Answer::NoSolution if !is_checkable => unchecked(),
        Answer::NoSolution if puzzle.whole().is_some() && question.has_no_solution() => None,
        Answer::NoSolution => {
            Some(Fault::new("missed solution", "it says that there is no solution, but the puzzle has one"))
        }
        Answer::Broken(error) => Some(Fault::unreadable(INVALID, error)),
        Answer::Missing(remark) => {
            let mut reason = format!("there is no answer to {}", question.name);
            if let Some(remark) = remark {
                reason += &format!("; {remark}");
                if remark.meaning == Meaning::Unknown && question.has_no_solution() {
                    reason += "; if that means no solution, give its words to --no-solution";
                }
            }
            Some(Fault::new("missing", reason))
        }
    }
}

fn first_fault(question: &Question, answer: &Sudoku) -> Option<AnswerFault> {
    let board = question.puzzle.known();
    let Some(stored) = question.puzzle.deciding_solution() else {
        // A right answer is known by the rules alone. The solution only tells more of a wrong one.
        maker::first_fault(board, None, answer)?;
        return maker::first_fault(board, question.verdict().only_solution(), answer);
    };
    let by_the_rules = maker::first_fault(board, Some(stored), answer).filter(|_| question.puzzle.forbids_repeats());
    by_the_rules.or_else(|| maker::first_difference(board, stored, answer))
}
