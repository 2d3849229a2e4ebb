//! Depth over time, and how much of the tree is done.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::prose::{counted, thousands};
use crate::search::Study;
use crate::tui::theme::Theme;
use crate::tui::view::canvas::{Lines, line, span, wrapped};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const AXIS_WIDTH: usize = 4;

pub fn progress(study: &Study) -> String {
    match study.explored() * 100.0 {
        percent if percent < 0.1 => "under 0.1% through the tree".into(),
        percent => format!("about {percent:.1}% through the tree"),
    }
}

pub fn lines(study: &Study, theme: &Theme, size: Size) -> Lines {
    let estimate = wrapped(&format!("It is {}.", progress(study)), size.width, theme.base);
    let (width, height) =
        (usize::from(size.width) - AXIS_WIDTH, usize::from(size.height).saturating_sub(estimate.len() + 1));
    let (samples, top) = (study.depths(), study.search().deepest().max(4));
    let columns = width.min(samples.len());
    let deepest = |column: usize| {
        samples[column * samples.len() / columns..(column + 1) * samples.len() / columns].iter().max().copied()
    };
    let bars: Vec<usize> =
        (0..columns).map(|column| (usize::from(deepest(column).unwrap_or(0)) * height * 8).div_ceil(top)).collect();
    let row = |row: usize| {
        let label = if row + 1 == height { format!("{top:>3}┤") } else { "   │".into() };
        Line::from(vec![
            span(label, theme.muted),
            span(String::from_iter(bars.iter().map(|bar| EIGHTHS[bar.saturating_sub(row * 8).min(8)])), theme.entry),
        ])
    };
    let steps = if width >= 24 { counted(study.steps(), "step") } else { thousands(study.steps()) };
    let axis = line(format!("  0└{:─>width$}", format!(" {steps}")), theme.muted);
    (0..height).rev().map(row).chain([axis]).chain(estimate).collect()
}
