//! Where the guesses went.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::grid::Pos;
use crate::prose::thousands;
use crate::search::SearchStats;
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Lines, span, wrapped};
use crate::tui::widgets::grid_view::GridView;

/// The same steps of heat, for a theme without colours.
const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

const LEGEND_WIDTH: usize = 20;

/// The fewest guesses for each step of heat. Each has four times the guesses of the one before.
fn thresholds(stats: &SearchStats) -> [u64; 4] {
    let most = hottest(stats).map_or(0, |pos| stats.guesses_at(pos));
    [(most / 128).max(1), (most / 32).max(2), (most / 8).max(3), (most / 2).max(4)]
}

fn hottest(stats: &SearchStats) -> Option<Pos> {
    stats
        .search()
        .board()
        .shape()
        .positions()
        .filter(|&pos| stats.guesses_at(pos) > 0)
        .max_by_key(|&pos| stats.guesses_at(pos))
}

fn heat_of(stats: &SearchStats, thresholds: [u64; 4], pos: Pos) -> Option<usize> {
    thresholds.iter().rposition(|&least| stats.guesses_at(pos) >= least)
}

pub fn paint(grid_view: &mut GridView, stats: &SearchStats) {
    let thresholds = thresholds(stats);
    for pos in grid_view.shape.positions() {
        match heat_of(stats, thresholds, pos) {
            Some(heat) if grid_view.styles.has_colour() => grid_view.at(pos).wash = *grid_view.styles.heat[heat],
            Some(heat) => grid_view.at(pos).badge = Some((SHADES[heat], *grid_view.styles.note)),
            None => {}
        }
    }
}

fn swatch(heat: Option<usize>, theme: &Theme) -> Span<'static> {
    match heat {
        Some(heat) if theme.board.has_colour() => span("  ", theme.board.heat[heat]),
        Some(heat) => span(String::from_iter([SHADES[heat]; 2]), theme.text.base),
        None => span("· ", theme.text.muted),
    }
}

/// The legend, and a small map where there is room.
pub fn lines(stats: &SearchStats, cursor: Option<Pos>, theme: &Theme, size: Size) -> Lines {
    let shape = stats.search().board().shape();
    let thresholds = thresholds(stats);
    let legend = (0..thresholds.len()).rev().map(|heat| {
        Line::from(vec![
            swatch(Some(heat), theme),
            span(format!(" {} or more", thousands(thresholds[heat])), theme.text.muted),
        ])
    });
    let count = |pos| format!("{} in {pos}", thousands(stats.guesses_at(pos)));
    let summary = match hottest(stats) {
        Some(pos) => {
            let at_cursor = cursor.map(|cursor| format!("\nAt the cursor: {}.", count(cursor)));
            format!("Most guesses: {}.{}", count(pos), at_cursor.unwrap_or_default())
        }
        None => "Nothing has been guessed yet.".into(),
    };
    let mut lines = wrapped(&summary, size.width, theme.text.base);
    if usize::from(size.height) >= shape.size() && usize::from(size.width) >= 2 * shape.size() + LEGEND_WIDTH {
        let row = |(cells, key): (&[Pos], Line<'static>)| {
            Line::from_iter(
                cells
                    .iter()
                    .map(|&pos| swatch(heat_of(stats, thresholds, pos), theme))
                    .chain([span("  ", theme.text.base)])
                    .chain(key),
            )
        };
        lines.splice(
            ..0,
            shape.cells().chunks(shape.size()).zip(legend.chain(std::iter::repeat(Line::default()))).map(row),
        );
    } else {
        lines.extend(legend);
    }
    lines
}
