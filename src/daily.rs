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

    /// From 0 for a Monday. 1970 began on a Thursday.
    pub fn weekday(self) -> usize {
        (self.0 as usize + 3) % 7
    }

    pub fn day_of_month(self) -> usize {
        self.field(2)
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - self.day_of_month() as i32)
    }

    /// `January 2026`.
    pub fn month_name(self) -> String {
        format!("{} {}", MONTHS[self.field(1) - 1], self.field(0))
    }

    /// The year, the month or the day.
    fn field(self, index: usize) -> usize {
        self.to_string().split('-').nth(index).and_then(|field| field.parse().ok()).unwrap_or(1)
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
