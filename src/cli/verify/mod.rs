//! `verify`: marking students' [`answers`], or the [`steps`] of their solvers.
//!
//! The [`class`] says whose each file is, and [`pairing`] which puzzle each answer is for. Either way of marking gives
//! each student some [`marks`].

mod answers;
mod class;
mod marks;
mod pairing;
mod questions;
mod steps;

use std::path::Path;

use anyhow::Result;

use self::class::Student;
use self::questions::Questions;
use super::args::{self, MarkFormat};
use super::pool;
use super::reporter::Reporter;
use super::status::Status;
use crate::input::PrintoutOptions;

pub fn run(args: &args::Verify) -> Result<Status> {
    let mut reporter = Reporter::counting("student");
    let questions = Questions::read(&args.puzzles, args.from.options(), &mut reporter)?;
    // An answer to a puzzle that could not be read would be marked against another.
    if reporter.status() == Status::BadInput {
        return reporter.finish();
    }
    if args.steps {
        questions.ensure_all_rules_are_known()?;
    }
    let no_solution = args.no_solution.iter().map(|words| words.trim().to_lowercase()).collect();
    let options = PrintoutOptions { no_solution, shapes: questions.shapes() };
    let is_a_table = args.format == MarkFormat::Csv;
    let mut students = class::students(&args.answers);
    let names_them = students.len() > 1 || args.answers.iter().any(|input| Path::new(input).is_dir());
    if !args.steps && !is_a_table && answers::are_one_students(&students, &questions, &options) {
        students = vec![Student::of_loose_files(students)];
    }
    if is_a_table {
        reporter.report(marks::table_head(&questions), (0, None))?;
    }
    let mark = |student: &Student| {
        let marks = match args.steps {
            true => steps::mark(student, &questions, &options),
            false => answers::mark(student, &questions, &options, is_a_table),
        };
        marks::write(student, &marks, &questions, args.format, names_them)
    };
    let mut done = 0;
    pool::run(args.threads.count(), students.iter(), mark, |output| {
        done += 1;
        reporter.report(output, (done, Some(students.len() as u64)))
    })?;
    reporter.finish()
}
