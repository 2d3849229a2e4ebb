//! Depth over time, and how much of the tree is done.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::prose::counted;
use crate::search::{Outcome, SearchStats};
use crate::tui::theme::TextStyles;
use crate::tui::widgets::canvas::{Lines, line, span, wrapped};

const AXIS_WIDTH: usize = 4;
const TALLEST_CHART: usize = 12;
const LEAST_DEPTH_SHOWN: usize = 4;

fn progress(stats: &SearchStats) -> String {
    match stats.explored() * 100.0 {
        percent if percent < 0.1 => "under 0.1% of all the boards to try".into(),
        percent => format!("about {percent:.1}% of all the boards to try"),
    }
}

pub fn lines(stats: &SearchStats, styles: &TextStyles, size: Size) -> Lines {
    let estimate = match stats.search().outcome() {
        _ if stats.solver().strategy().is_none() => String::new(),
        Some(Outcome::Solved) => format!("It found the solution after {}.", progress(stats)),
        Some(Outcome::NoSolution) => "Every board has been tried.".into(),
        None => format!("Guesses in play, over time. It has covered {}.", progress(stats)),
    };
    let estimate = wrapped(&estimate, size.width, styles.muted);
    let width = usize::from(size.width) - AXIS_WIDTH;
    let height = usize::from(size.height).saturating_sub(estimate.len() + 1).min(TALLEST_CHART);
    let samples = stats.depths();
    let top = stats.search().deepest().max(LEAST_DEPTH_SHOWN);
    let columns = width.min(samples.len());
    // Each column is a bar from its least depth to its greatest, measured in half lines.
    let halves = |depth: u16| usize::from(depth) * (2 * height).saturating_sub(1) / top;
    let bar = |column: usize| {
        let during = &samples[column * samples.len() / columns..(column + 1) * samples.len() / columns];
        let (low, high) =
            during.iter().fold((u16::MAX, 0), |(low, high), sample| (low.min(sample.0), high.max(sample.1)));
        halves(low)..=halves(high)
    };
    let bars: Vec<_> = (0..columns).map(bar).collect();
    let row = |row: usize| {
        let label = if row + 1 == height { format!("{top:>3}┤") } else { "   │".into() };
        let blocks = bars.iter().map(|bar| {
            [[' ', '▀'], ['▄', '█']][usize::from(bar.contains(&(2 * row)))][usize::from(bar.contains(&(2 * row + 1)))]
        });
        Line::from(vec![span(label, styles.muted), span(String::from_iter(blocks), styles.chart)])
    };
    let steps = counted(stats.steps(), "step");
    let axis = line(format!("  0└{:─>width$}", format!(" {steps}")), styles.muted);
    (0..height).rev().map(row).chain([axis]).chain(estimate).collect()
}
