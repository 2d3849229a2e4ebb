//! Depth over time, and how much of the tree is done.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::prose::{counted, thousands};
use crate::search::{Outcome, Study};
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Lines, line, span, wrapped};

const AXIS_WIDTH: usize = 4;

pub fn progress(study: &Study) -> String {
    match study.explored() * 100.0 {
        percent if percent < 0.1 => "under 0.1% through the tree".into(),
        percent => format!("about {percent:.1}% through the tree"),
    }
}

pub fn lines(study: &Study, theme: &Theme, size: Size) -> Lines {
    let estimate = match study.search().outcome() {
        Some(Outcome::Solved) => format!("It found the solution {}.", progress(study)),
        Some(Outcome::NoSolution) => "The whole tree has failed.".into(),
        None => format!("It is {}; the solution may lie anywhere.", progress(study)),
    };
    let estimate = wrapped(&estimate, size.width, theme.muted);
    let (width, height) =
        (usize::from(size.width) - AXIS_WIDTH, usize::from(size.height).saturating_sub(estimate.len() + 1));
    let (samples, top) = (study.depths(), study.search().deepest().max(4));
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
        Line::from(vec![span(label, theme.muted), span(String::from_iter(blocks), theme.entry)])
    };
    let steps = if width >= 24 { counted(study.steps(), "step") } else { thousands(study.steps()) };
    let axis = line(format!("  0└{:─>width$}", format!(" {steps}")), theme.muted);
    (0..height).rev().map(row).chain([axis]).chain(estimate).collect()
}
