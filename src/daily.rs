//! The daily puzzles, and the days that they belong to.

use std::fmt;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::board::{Shape, Sudoku};
use crate::cancel::Cancel;
use crate::generate::{GenerateError, Generator};
use crate::logic::Level;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
/// The last day of the year 9999, beyond which a date cannot be written.
const LAST_DAY: u32 = 2_932_896;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Days since 1970, in UTC, so that everyone has the same puzzle at the same time. It prints as `2026-01-31`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Default, Serialize, Deserialize)]
pub struct Day(u32);

impl Day {
    pub fn of(time: SystemTime) -> Self {
        let days = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / SECONDS_A_DAY;
        Self(days.min(LAST_DAY.into()) as u32)
    }

    pub fn parse(date: &str) -> Option<Self> {
        humantime::parse_rfc3339(&format!("{date}T00:00:00Z")).ok().map(Self::of)
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add_signed(days).min(LAST_DAY))
    }

    /// From 0 for a Monday.
    pub fn weekday(self) -> usize {
        /// The first day of 1970.
        const THURSDAY: usize = 3;
        (self.0 as usize + THURSDAY) % 7
    }

    pub fn day_of_month(self) -> usize {
        let [_, _, day] = self.date();
        day
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - self.day_of_month() as i32)
    }

    /// `January 2026`.
    pub fn month_name(self) -> String {
        let [year, month, _] = self.date();
        format!("{} {year}", MONTHS[month - 1])
    }

    /// The year, the month and the day. They are read from the text, since `humantime` has no other way to give them.
    fn date(self) -> [usize; 3] {
        let text = self.to_string();
        let mut fields = text.split('-').filter_map(|field| field.parse().ok());
        std::array::from_fn(|_| fields.next().unwrap_or(1))
    }

    pub fn puzzle(self, level: Level, cancel: &Cancel) -> Result<Sudoku, GenerateError> {
        Generator::new(Shape::CLASSIC, level, 0)?.cancellable(self.0.into(), cancel)
    }

    pub fn title(self) -> String {
        format!("daily {self}")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let midnight = UNIX_EPOCH + Duration::from_secs(u64::from(self.0.min(LAST_DAY)) * SECONDS_A_DAY);
        let timestamp = humantime::format_rfc3339(midnight).to_string();
        f.write_str(timestamp.split('T').next().unwrap_or_default())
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
    }

    #[test]
    fn a_days_medium_puzzle_never_changes() {
        let puzzle = Day::parse("1970-01-03").unwrap().puzzle(Level::Medium, &Cancel::default()).unwrap();
        assert_eq!(
            puzzle.to_string(),
            ".....965.....3....8.....49..1.45.96..5.....1..98.67.3..74.....2....2.....829....."
        );
    }
}
