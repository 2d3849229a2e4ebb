//! The daily puzzles, and the days that they belong to.

use std::fmt;
use std::time::SystemTime;

use chrono::{DateTime, Datelike, Local, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::difficulty::Difficulty;
use crate::generate::{GenerateError, Generator};
use crate::grid::Shape;
use crate::logic::Level;

/// The last day of the year 9999, beyond which a date cannot be written.
const LAST_DAY: u32 = 2_932_896;
const FIRST_SEED: u64 = 0;
const SECOND_SEED: u64 = 1;

/// A date, as the days since 1970. It has the same puzzles for everyone, and prints as `2026-01-31`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Default, Serialize, Deserialize)]
pub struct Day(u32);

impl Day {
    /// The date on the player's own clock at that time.
    pub fn of(time: SystemTime) -> Self {
        Self::on(DateTime::<Local>::from(time).date_naive())
    }

    fn on(date: NaiveDate) -> Self {
        Self(0).plus(date.to_epoch_days())
    }

    fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0.min(LAST_DAY) as i32).unwrap_or_default()
    }

    pub fn parse(date: &str) -> Option<Self> {
        date.parse().ok().map(Self::on)
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add_signed(days).min(LAST_DAY))
    }

    /// From 0 for a Monday.
    pub fn weekday(self) -> usize {
        self.date().weekday().num_days_from_monday() as usize
    }

    pub fn day_of_month(self) -> usize {
        self.date().day() as usize
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - self.day_of_month() as i32)
    }

    /// `January 2026`.
    pub fn month_name(self) -> String {
        self.date().format("%B %Y").to_string()
    }

    /// `today`, `31 Jan`, or `31 Jan 2026` in another year.
    pub fn as_seen_from(self, today: Self) -> String {
        if self == today {
            return "today".into();
        }
        let is_this_year = self.date().year() == today.date().year();
        self.date().format(if is_this_year { "%-d %b" } else { "%-d %b %Y" }).to_string()
    }

    /// A day has one puzzle at each level, and a second hard one in the half of `hard` that the first is not in.
    pub fn puzzle(self, difficulty: Difficulty, cancel: &Cancel) -> Result<Sudoku, GenerateError> {
        let first = self.first_puzzle(difficulty.level(), cancel)?;
        if difficulty.level() != Level::Hard || Difficulty::of_puzzle(&first, cancel)? == Some(difficulty) {
            return Ok(first);
        }
        difficulty.generator(Shape::CLASSIC, SECOND_SEED)?.cancellable(self.0.into(), cancel)
    }

    pub fn first_puzzle(self, level: Level, cancel: &Cancel) -> Result<Sudoku, GenerateError> {
        Generator::new(Shape::CLASSIC, level, FIRST_SEED)?.cancellable(self.0.into(), cancel)
    }

    pub fn title(self) -> String {
        format!("Daily {self}")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_knows_its_place_in_the_calendar() {
        let day = Day::parse("2028-02-29").unwrap();
        assert_eq!((day.weekday(), day.month_name()), (1, "February 2028".into()));
        assert_eq!([day.first_of_month(), day.plus(1)].map(|day| day.to_string()), ["2028-02-01", "2028-03-01"]);
        assert_eq!([0, 1, 400].map(|days| day.as_seen_from(day.plus(days))), ["today", "29 Feb", "29 Feb 2028"]);
    }

    #[test]
    fn a_day_has_a_puzzle_in_each_half_of_hard_and_one_of_them_is_its_first() {
        let cancel = Cancel::default();
        for day in (0..4).map(|days| Day::default().plus(days)) {
            let halves = [Difficulty::NewspaperHard, Difficulty::ExpertHard];
            let puzzles = halves.map(|half| day.puzzle(half, &cancel).unwrap());
            assert_eq!(
                puzzles.each_ref().map(|puzzle| Difficulty::of_puzzle(puzzle, &cancel).unwrap().unwrap()),
                halves
            );
            assert!(puzzles.contains(&day.first_puzzle(Level::Hard, &cancel).unwrap()));
        }
    }

    #[test]
    fn a_days_hard_puzzles_never_change() {
        let halves = [Difficulty::NewspaperHard, Difficulty::ExpertHard];
        let puzzles = halves.map(|half| Day::default().puzzle(half, &Cancel::default()).unwrap().to_string());
        assert_eq!(
            puzzles,
            [
                "....4158.7.8.......1....62....9.3..1..6...3..3..5.7....42....1.......9.6.6189....",
                ".194....8..6.5..322........5..3.1.6..2.....9..3.8.7..1........984..3.1..9....468."
            ]
        );
    }

    #[test]
    fn a_days_medium_puzzle_never_changes() {
        let puzzle = Day::parse("1970-01-03").unwrap().puzzle(Difficulty::Medium, &Cancel::default()).unwrap();
        assert_eq!(
            puzzle.to_string(),
            ".....965.....3....8.....49..1.45.96..5.....1..98.67.3..74.....2....2.....829....."
        );
    }
}
