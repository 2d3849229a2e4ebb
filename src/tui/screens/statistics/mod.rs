//! The records, by kind, size and level.

use std::collections::BTreeSet;

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::stored::{LEVELS, StoredData};
use crate::grid::Shape;
use crate::logic::Level;
use crate::prose::{clock_time, printable};
use crate::store::{Record, WinStats};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::theme::TextStyles;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, line, take_top, wrapped};
use crate::tui::widgets::list;

const PAGE_WIDTH: u16 = 76;
const WIDEST_LABEL: u16 = 28;
/// Each column's heading and width.
const COLUMNS: [(&str, u16); 6] = [("", 13), ("played", 6), ("won", 6), ("best", 9), ("typical", 9), ("trend", 13)];
const LEGEND: &str = "A * marks a time that was set with help. The trend compares your latest wins, up to five, with as many before them.";

/// The sort of variant, if any, the size and the level.
type Category = (Option<String>, usize, Level);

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
        begun.map(|(saved, level)| {
            (saved.game.givens().variant().map(|rules| rules.name()), saved.game.shape().size(), level)
        })
    }

    fn row(&self, kind: &Category, styles: &TextStyles) -> Row<'static> {
        let (variant, size, level) = kind;
        let stats = WinStats::of(&self.stored.records, variant.as_deref(), *size, *level);
        let played = stats.wins + self.unfinished_kinds().filter(|other| other == kind).count();
        let best = |best: Record| format!("{}{}", if best.hints > 0 { "*" } else { "" }, clock_time(best.seconds));
        let trend = |percent: i64| match percent {
            ..0 => format!("{}% faster", percent.unsigned_abs()),
            0 => "steady".into(),
            1.. => format!("{percent}% slower"),
        };
        let drawings = [
            Some(played.to_string()),
            Some(stats.wins.to_string()),
            stats.best.map(best),
            stats.median_seconds.map(clock_time),
            stats.trend.map(trend),
        ];
        let drawings = drawings.map(|drawing| Line::from(drawing.unwrap_or("-".into())).right_aligned());
        let cells = [Line::from(label(kind))].into_iter().chain(drawings);
        Row::new(cells).style(if played == 0 { styles.muted } else { styles.base })
    }
}

fn label((variant, size, level): &Category) -> String {
    format!("{}{size}x{size} {level}", variant.as_ref().map(|name| printable(name) + " ").unwrap_or_default())
}

impl Screen for Statistics {
    fn open(&mut self, cx: &mut Context) {
        let receive = |statistics: &mut Self, levels, _: &mut Context| statistics.stored.levels = levels;
        cx.start(LEVELS, receive, self.stored.rate_unfinished());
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
        let mut area = canvas.page(body, PAGE_WIDTH);
        canvas.stack(&mut area, vec![line("Records", styles.accent), Line::default()]);
        let won = self.stored.records.iter().map(|record| (record.kind.clone(), record.size, record.level));
        let classic = Level::ALL.map(|level| (None, Shape::CLASSIC.size(), level));
        let kinds = BTreeSet::from_iter(won.chain(classic).chain(self.unfinished_kinds()));
        let mut widths = COLUMNS.map(|(_, width)| width);
        widths[0] = kinds.iter().map(|kind| label(kind).len() as u16).fold(widths[0], u16::max).min(WIDEST_LABEL);
        let rows: Vec<_> = kinds.iter().map(|kind| self.row(kind, &styles)).collect();
        let place = take_top(&mut area, rows.len() + 1);
        canvas.scroll_limit = (rows.len() + 1).saturating_sub(place.height.into());
        let headings = Row::new(COLUMNS.map(|(heading, _)| Line::from(heading).right_aligned())).style(styles.muted);
        let rows = rows.into_iter().skip(self.scroll.min(canvas.scroll_limit));
        Table::new(rows, widths.map(Constraint::Length)).header(headings).render(place, canvas.buffer);
        take_top(&mut area, 1);
        let legend = if self.stored.records.is_empty() { "Win a game, and its time shows here." } else { LEGEND };
        canvas.lines(area, wrapped(legend, area.width, styles.muted));
    }

    fn bar(&self, _: &SharedState) -> Bar {
        Bar::Keys(vec![button(Key::ESC, "back")])
    }
}
