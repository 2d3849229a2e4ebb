//! The records: the best times by kind, size and level, the daily streaks, and every win.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::stored::StoredData;
use crate::daily::Day;
use crate::grid::Shape;
use crate::logic::Level;
use crate::order::{OrderBy, distinct};
use crate::prose::{capitalised, clock_time, counted, printable, shortened};
use crate::store::{Record, WinStats, longest_streak, streak};
use crate::tui::context::Context;
use crate::tui::jobs::JobKey;
use crate::tui::keys::Key;
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::theme::TextStyles;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, Lines, line, wrapped};
use crate::tui::widgets::list;

const PAGE_WIDTH: u16 = 76;
const LABEL_WIDTH: usize = 28;
/// The headings and widths of the columns after the label, in the two tables.
const TOTALS: [(&str, usize); 5] = [("played", 7), ("won", 6), ("best", 10), ("typical", 10), ("trend", 14)];
const WINS: [(&str, usize); 3] = [("level", 23), ("time", 10), ("day", 14)];
const LEGEND: &str = "A * marks a time that was set with help. The trend compares your latest wins, up to five, with as many before them.";

/// The sort of variant, if any, the size and the level.
type Category = (Option<String>, usize, Option<Level>);

pub struct Statistics {
    stored: StoredData,
    scroll: usize,
}

impl Statistics {
    pub fn new(stored: StoredData) -> Self {
        Self { stored, scroll: 0 }
    }

    /// Those of the games that were begun and could still be won.
    fn unfinished_kinds(&self) -> impl Iterator<Item = Category> {
        let begun =
            self.stored.rated_games().filter(|(saved, _)| saved.is_ranked && !saved.game.history().0.is_empty());
        begun.map(|(saved, difficulty)| {
            (
                saved.game.givens().variant().map(|rules| rules.name()),
                saved.game.shape().size(),
                Some(difficulty.level()),
            )
        })
    }

    fn row(&self, kind: &Category, styles: &TextStyles) -> Line<'static> {
        let (variant, size, level) = kind;
        let stats = WinStats::of(&self.stored.records, variant.as_deref(), *size, *level);
        let played = stats.wins + self.unfinished_kinds().filter(|other| other == kind).count();
        let trend = |percent: i64| match percent {
            ..0 => format!("{}% faster", percent.unsigned_abs()),
            0 => "steady".into(),
            1.. => format!("{percent}% slower"),
        };
        let figures = [
            Some(played.to_string()),
            Some(stats.wins.to_string()),
            stats.best.as_ref().map(time_of),
            stats.median_seconds.map(clock_time),
            stats.trend.map(trend),
        ];
        let figures = figures.map(|figure| figure.unwrap_or("-".into()));
        line(table_row(&label(kind), figures, TOTALS), if played == 0 { styles.muted } else { styles.base })
    }

    fn totals(&self, styles: &TextStyles) -> Lines {
        let won = self.stored.records.iter().map(|record| (record.kind.clone(), record.size, record.level));
        let classic = Level::ALL.map(|level| (None, Shape::CLASSIC.size(), Some(level)));
        let kinds = distinct(won.chain(classic).chain(self.unfinished_kinds()));
        let headings = table_row("", TOTALS.map(|(heading, _)| heading.into()), TOTALS);
        [line(headings, styles.muted)].into_iter().chain(kinds.iter().map(|kind| self.row(kind, styles))).collect()
    }

    fn streaks(&self) -> String {
        let StoredData { records, today, .. } = &self.stored;
        let [current, longest] = [streak(records, *today), longest_streak(records)].map(|days| counted(days, "day"));
        format!("Your daily streak is {current}, and your longest streak is {longest}.")
    }

    /// The latest come first, and those whose day is not known last.
    fn wins(&self, styles: &TextStyles) -> Lines {
        let mut wins: Vec<&Record> = self.stored.records.iter().rev().collect();
        wins.order_by(|win| Reverse(win.won_on));
        let mut lines = vec![line(table_row("Past wins", WINS.map(|(heading, _)| heading.into()), WINS), styles.muted)];
        for win in wins {
            let title = win.title.clone().or(win.daily.map(Day::title));
            let kind = format!("{} {1}x{1}", capitalised(win.kind.as_deref().unwrap_or("classic")), win.size);
            let difficulty = win.difficulty().filter(|_| win.knows_its_difficulty());
            let level = difficulty.map(|difficulty| difficulty.name()).or(win.level.map(Level::name)).unwrap_or("-");
            let day = win.won_on.map_or("-".into(), |day| day.as_seen_from(self.stored.today));
            lines.push(line(table_row(&title.unwrap_or(kind), [level.into(), time_of(win), day], WINS), styles.base));
        }
        lines
    }
}

fn time_of(win: &Record) -> String {
    format!("{}{}", if win.hints > 0 { "*" } else { "" }, clock_time(win.seconds))
}

fn table_row<const N: usize>(label: &str, cells: [String; N], columns: [(&str, usize); N]) -> String {
    let mut row = shortened(&printable(label), LABEL_WIDTH);
    row += &" ".repeat(LABEL_WIDTH.saturating_sub(Line::from(&*row).width()));
    for (cell, (_, width)) in cells.iter().zip(columns) {
        row += &format!("{cell:>width$}");
    }
    row
}

fn label((variant, size, level): &Category) -> String {
    let level = level.map_or("", Level::name);
    format!("{}{size}x{size} {level}", variant.as_ref().map(|name| printable(name) + " ").unwrap_or_default())
}

impl Screen for Statistics {
    fn open(&mut self, cx: &mut Context) {
        let receive = |statistics: &mut Self, levels, _: &mut Context| statistics.stored.levels = levels;
        cx.start(JobKey::Levels, receive, self.stored.rate_unfinished());
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        match (input, list::moved(self.scroll, cx.shared.last_frame.scroll_limit, input)) {
            (_, Some(scroll)) => self.scroll = scroll,
            (UserInput::Key(Key::ESC | Key::LEFT), _) => return Transition::Pop,
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &SharedState, body: Rect) {
        let styles = canvas.theme.text;
        let area = canvas.page(body, PAGE_WIDTH);
        let mut parts = vec![vec![line("Records", styles.accent)], self.totals(&styles)];
        if self.stored.records.is_empty() {
            parts.push(wrapped("Win a game, and its time shows here.", area.width, styles.muted));
        } else {
            parts.push(wrapped(LEGEND, area.width, styles.muted));
            parts.push(wrapped(&self.streaks(), area.width, styles.base));
            parts.push(self.wins(&styles));
        }
        canvas.scrolled(area, parts.join(&Line::default()), self.scroll, "↓");
    }

    fn bar(&self, _: &SharedState) -> Bar {
        Bar::Keys(vec![button(Key::ESC, "back")])
    }
}
