//! The three strategies on this puzzle.

use ratatui::layout::Size;

use crate::prose::thousands;
use crate::search::{Search, Strategy};
use crate::tui::screens::search::comparison::Comparison;
use crate::tui::theme::TextStyles;
use crate::tui::widgets::canvas::{Lines, line, wrapped};
use crate::tui::widgets::layout::ROOMY_SIDE;

/// A strategy's name, its counts and its bar.
const LINES_WITH_A_BAR: usize = 3;

pub fn lines(comparison: &Comparison, current: Option<Strategy>, styles: &TextStyles, size: Size) -> Lines {
    let Comparison { searches, is_running } = comparison;
    // On a logarithmic scale, since one strategy may take a million times the steps of another.
    let length = |search: &Search| (search.steps() as f64 + 1.0).log10();
    let scale = f64::from(size.width) / searches.iter().map(length).fold(1.0, f64::max);
    let has_bars = usize::from(size.height) > LINES_WITH_A_BAR * searches.len();
    let mut lines = Lines::new();
    for search in searches {
        let strategy = search.partial().strategy();
        lines.push(line(strategy.title(), if Some(strategy) == current { styles.accent } else { styles.base }));
        lines.push(line(counts(search, size.width >= ROOMY_SIDE), styles.muted));
        if has_bars {
            lines.push(line("━".repeat((length(search) * scale) as usize), styles.chart));
        }
    }
    let remark = if *is_running { "Still counting…" } else { "Tab tries the next." };
    lines.extend(wrapped(remark, size.width, styles.muted));
    lines
}

fn counts(search: &Search, has_backtracks: bool) -> String {
    let steps = thousands(search.steps());
    match search.outcome() {
        None => format!("over {steps} steps"),
        Some(_) if has_backtracks => format!("{steps} steps, {} backtracks", thousands(search.backtracks())),
        Some(_) => format!("{steps} steps"),
    }
}
