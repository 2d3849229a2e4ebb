//! Drawing the calendar: the month, and beside it the chosen day's puzzles.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;

use super::Calendar;
use crate::daily::Day;
use crate::difficulty::Difficulty;
use crate::prose::{clock_time, counted};
use crate::store::streak;
use crate::tui::frame_info::ClickTarget;
use crate::tui::widgets::canvas::{Canvas, line, span, take_left, take_top, wrapped};
use crate::tui::widgets::list;

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const DAY_WIDTH: u16 = 4;
const MONTH_WIDTH: u16 = 7 * DAY_WIDTH;
/// The heading, the weekdays and six weeks.
const MONTH_LINES: u16 = 8;
const GAP: u16 = 6;
const LEVELS_WIDTH: u16 = 34;
const LEGEND: &str = "✓ is won, and • is begun. Your streak is the days in a row with a puzzle won. You can still play a day that you missed.";

pub fn draw(canvas: &mut Canvas, calendar: &Calendar, body: Rect) {
    let styles = canvas.theme.text;
    let mut area = canvas.page(body, MONTH_WIDTH + GAP + LEVELS_WIDTH);
    let days = streak(&calendar.stored.records, calendar.stored.today);
    let streak = if days == 0 { "no streak yet".into() } else { format!("a streak of {}", counted(days, "day")) };
    let heading = Line::from(vec![span("Daily puzzles", styles.accent), span(format!(" · {streak}"), styles.base)]);
    canvas.stack(&mut area, vec![heading, Line::default()]);

    let mut levels = take_top(&mut area, MONTH_LINES.into());
    draw_month(canvas, calendar, take_left(&mut levels, (MONTH_WIDTH + GAP).into()));
    if levels.width < LEVELS_WIDTH / 2 {
        // With no room for the list, the chosen level is named.
        return canvas.lines(area, [line(format!("{} · {}", calendar.day, calendar.level.name()), styles.strong)]);
    }
    let today = if calendar.day == calendar.stored.today { " · today" } else { "" };
    canvas.stack(&mut levels, vec![line(format!(" {}{today}", calendar.day), styles.strong), Line::default()]);
    for ((index, level), place) in Difficulty::ALL.into_iter().enumerate().zip(levels.rows()) {
        list::draw_row(canvas, place, index, level == calendar.level, level.name(), &progress(calendar, level));
    }
    take_top(&mut area, 1);
    canvas.lines(area, wrapped(LEGEND, area.width, styles.muted));
}

fn progress(Calendar { stored, day, .. }: &Calendar, level: Difficulty) -> String {
    let is_begun = stored.rated_games().any(|(saved, its_level)| saved.daily == Some(*day) && its_level == level);
    match stored.daily_win(*day, level) {
        Some(win) => format!("✓ won in {}", clock_time(win.seconds)),
        None if is_begun => "• begun".into(),
        None => String::new(),
    }
}

fn draw_month(canvas: &mut Canvas, calendar: &Calendar, mut area: Rect) {
    let styles = canvas.theme.text;
    let weekdays = String::from_iter(WEEKDAYS.map(|name| format!(" {name} ")));
    canvas.stack(
        &mut area,
        vec![line(format!(" {}", calendar.day.month_name()), styles.strong), line(weekdays, styles.muted)],
    );
    let first = calendar.day.first_of_month();
    let days = (0..).map(|offset| first.plus(offset)).take(31).take_while(|day: &Day| day.first_of_month() == first);
    for (day, slot) in days.zip(first.weekday() as u16..) {
        let is_won = calendar.stored.records.iter().any(|record| record.daily == Some(day));
        let mut style = match is_won {
            true => *styles.good,
            false if day > calendar.stored.today => *styles.rule,
            false => *styles.base,
        };
        if day == calendar.day {
            style = style.add_modifier(Modifier::REVERSED);
        }
        let mark = match is_won {
            true => '✓',
            false if calendar.stored.is_daily_begun(day) => '•',
            false => ' ',
        };
        let label = span(format!(" {:>2}{mark}", day.day_of_month()), style);
        let place = Rect::new(area.x + slot % 7 * DAY_WIDTH, area.y + slot / 7, DAY_WIDTH, 1).intersection(area);
        canvas.buttons(place, [(label, Some(ClickTarget::Day(day)))]);
    }
}
