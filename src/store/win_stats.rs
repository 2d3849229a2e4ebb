//! What the records add up to: best and typical times, and the daily streak.

use std::collections::HashSet;

use super::Record;
use crate::daily::Day;
use crate::logic::Level;
use crate::order::{OrderBy, distinct};

/// The trend compares the median of this many latest times with that of as many before them.
const TREND_WINDOW: usize = 5;
const LEAST_TREND_WINDOW: usize = 2;

/// The wins of one kind, size and level. A replay counts as a win, but its time does not count.
pub struct WinStats {
    pub wins: usize,
    /// Any win without help beats every win with it.
    pub best: Option<Record>,
    pub median_seconds: Option<u64>,
    /// By how many percent the latest times are longer than those before; negative when they are shorter.
    pub trend: Option<i64>,
}

impl WinStats {
    /// `records` come oldest first.
    pub fn of(records: &[Record], kind: Option<&str>, size: usize, level: Option<Level>) -> Self {
        let is_alike =
            |record: &&Record| record.kind.as_deref() == kind && record.size == size && record.level == level;
        let wins = records.iter().filter(is_alike);
        let timed = wins.clone().filter(|record| !record.replay);
        let times: Vec<_> = timed.clone().map(|record| record.seconds).collect();
        Self {
            wins: wins.count(),
            best: timed.min_by_key(|record| (record.hints > 0, record.seconds)).cloned(),
            median_seconds: median(&times),
            trend: trend(&times),
        }
    }
}

fn median(times: &[u64]) -> Option<u64> {
    let mut sorted = times.to_vec();
    sorted.order();
    let upper = *sorted.get(sorted.len() / 2)?;
    let lower = sorted[(sorted.len() - 1) / 2];
    Some(upper.midpoint(lower))
}

fn trend(times: &[u64]) -> Option<i64> {
    let window = TREND_WINDOW.min(times.len() / 2);
    if window < LEAST_TREND_WINDOW {
        return None;
    }
    let mut medians = times.rchunks(window).filter_map(median);
    let latest = medians.next()? as f64;
    let before = medians.next()?.max(1) as f64;
    Some((100.0 * (latest / before - 1.0)).round() as i64)
}

/// The days in a row that have a daily puzzle won, at any level and whenever. Today may still be open.
pub fn streak(records: &[Record], today: Day) -> usize {
    let mut won: HashSet<Day> = records.iter().filter_map(|record| record.daily).collect();
    let latest = if won.contains(&today) { today } else { today.plus(-1) };
    std::iter::successors(Some(latest), |day| Some(day.plus(-1))).take_while(|day| won.remove(day)).count()
}

/// The most days in a row that have ever had their puzzle won.
pub fn longest_streak(records: &[Record]) -> usize {
    let won = distinct(records.iter().filter_map(|record| record.daily));
    won.chunk_by(|day, next| day.plus(1) == *next).map(<[Day]>::len).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(seconds: u64) -> Record {
        Record::new(9, Some(crate::difficulty::Difficulty::NewspaperHard), seconds)
    }

    #[test]
    fn the_best_is_the_fastest_without_help_and_a_replays_time_does_not_count() {
        let records = [win(300), Record { hints: 4, ..win(20) }, win(200), Record { replay: true, ..win(5) }];
        let standing = WinStats::of(&records, None, 9, Some(Level::Hard));
        assert_eq!((standing.wins, standing.best, standing.median_seconds), (4, Some(win(200)), Some(200)));
        assert_eq!(WinStats::of(&records, None, 9, Some(Level::Easy)).best, None);
    }

    #[test]
    fn the_trend_compares_the_latest_times_with_those_before() {
        assert_eq!(trend(&[400, 200, 300]), None);
        assert_eq!(trend(&[999, 300, 500, 250, 350]), Some(-25));
    }

    #[test]
    fn the_longest_streak_counts_each_day_once_in_any_order() {
        let wins = [9, 3, 1, 2, 2, 8, 20].map(|day| Record { daily: Some(Day::default().plus(day)), ..win(1) });
        assert_eq!([longest_streak(&wins), longest_streak(&[win(1)])], [3, 0]);
    }

    #[test]
    fn a_missed_day_ends_the_streak_until_it_is_caught_up() {
        let today = Day::parse("2027-03-02").unwrap();
        let streak = |days: &[i32]| {
            streak(
                &days.iter().map(|&ago| Record { daily: Some(today.plus(-ago)), ..win(1) }).collect::<Vec<_>>(),
                today,
            )
        };
        assert_eq!([streak(&[1, 2, 4]), streak(&[0, 1, 2, 4]), streak(&[0, 1, 2, 4, 3]), streak(&[2])], [2, 3, 5, 0]);
    }
}
