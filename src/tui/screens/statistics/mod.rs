//! The records, by size and level.

use std::cell::Cell;

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use crate::board::{Shape, Sudoku};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{self, Level};
use crate::prose::clock_time;
use crate::store::{Record, Standing};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::message::Lane;
use crate::tui::screen::{Input, Next, Screen};
use crate::tui::shared::Shared;
use crate::tui::theme::TextLooks;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, line, page, take_top, wrapped};
use crate::tui::widgets::list;

const LEVELS: Lane = Lane("levels of unfinished games");
const PAGE_WIDTH: u16 = 66;
/// Each column's heading and width.
const COLUMNS: [(&str, u16); 6] = [("", 13), ("played", 6), ("won", 6), ("best", 9), ("median", 9), ("trend", 13)];
const LEGEND: &str = "* with help. The trend sets your latest wins, up to five, against as many before them.";

type Kind = (Shape, Level);

pub struct Statistics {
    records: Vec<Record>,
    /// The puzzles of the games that were begun and not won, until they are rated.
    unfinished: Vec<Sudoku>,
    unfinished_kinds: Vec<Kind>,
    scroll: usize,
    /// As drawing found it.
    scroll_limit: Cell<usize>,
}

impl Statistics {
    pub fn new(records: Vec<Record>, unfinished: Vec<Sudoku>) -> Self {
        Self { records, unfinished, unfinished_kinds: Vec::new(), scroll: 0, scroll_limit: Cell::new(0) }
    }

    fn row(&self, kind @ (shape, level): Kind, looks: &TextLooks) -> Option<Row<'static>> {
        let standing = Standing::of(&self.records, shape.size(), level);
        let played = standing.wins + self.unfinished_kinds.iter().filter(|&&other| other == kind).count();
        if played == 0 && shape != Shape::CLASSIC {
            return None;
        }
        let best = |best: Record| format!("{}{}", if best.hints > 0 { "*" } else { "" }, clock_time(best.seconds));
        let trend = |percent: i64| match percent {
            ..0 => format!("{}% faster", percent.unsigned_abs()),
            0 => "steady".into(),
            1.. => format!("{percent}% slower"),
        };
        let figures = [
            Some(played.to_string()),
            Some(standing.wins.to_string()),
            standing.best.map(best),
            standing.median_seconds.map(clock_time),
            standing.trend.map(trend),
        ];
        let figures = figures.map(|figure| Line::from(figure.unwrap_or("-".into())).right_aligned());
        let cells = [Line::from(format!("{shape} {level}"))].into_iter().chain(figures);
        Some(Row::new(cells).style(if played == 0 { looks.muted } else { looks.base }))
    }
}

/// A puzzle without one solution has no level, and sets no record either.
fn kinds(puzzles: &[Sudoku], cancel: &Cancel) -> Result<Vec<Kind>, Cancelled> {
    let mut kinds = Vec::new();
    for puzzle in puzzles {
        kinds.extend(logic::level(puzzle, cancel)?.map(|level| (puzzle.shape(), level)));
    }
    Ok(kinds)
}

impl Screen for Statistics {
    fn open(&mut self, cx: &mut Context) {
        let puzzles = std::mem::take(&mut self.unfinished);
        let receive = |statistics: &mut Self, kinds, _: &mut Context| statistics.unfinished_kinds = kinds;
        cx.start(LEVELS, receive, move |cancel| kinds(&puzzles, cancel));
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Next {
        match (input, list::moved(self.scroll, self.scroll_limit.get(), input)) {
            (_, Some(scroll)) => self.scroll = scroll,
            (Input::Key(Key::ESC | Key::LEFT), _) => return Next::Pop,
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared, body: Rect) {
        let looks = canvas.theme.text;
        let mut area = page(body, PAGE_WIDTH);
        canvas.stack(&mut area, vec![line("Records", looks.accent), Line::default()]);
        let kinds = Shape::all().flat_map(|shape| Level::ALL.map(|level| (shape, level)));
        let rows = Vec::from_iter(kinds.filter_map(|kind| self.row(kind, &looks)));
        let place = take_top(&mut area, rows.len() + 1);
        self.scroll_limit.set((rows.len() + 1).saturating_sub(place.height.into()));
        let headings = Row::new(COLUMNS.map(|(heading, _)| Line::from(heading).right_aligned())).style(looks.muted);
        let rows = rows.into_iter().skip(self.scroll.min(self.scroll_limit.get()));
        Table::new(rows, COLUMNS.map(|(_, width)| Constraint::Length(width)))
            .header(headings)
            .render(place, canvas.buffer);
        take_top(&mut area, 1);
        let legend = if self.records.is_empty() { "Win a game, and its time shows here." } else { LEGEND };
        canvas.lines(area, wrapped(legend, area.width, looks.muted));
    }

    fn bar(&self, _: &Shared) -> Bar {
        Bar::Keys(vec![button(Key::ESC, "back")])
    }
}
