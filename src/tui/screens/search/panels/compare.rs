//! The three strategies on this puzzle.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::prose::thousands;
use crate::search::{Search, Strategy};
use crate::tui::screens::search::comparison::Comparison;
use crate::tui::theme::TextLooks;
use crate::tui::widgets::canvas::{Lines, line, span};

pub fn lines(comparison: &Comparison, current: Option<Strategy>, looks: &TextLooks, size: Size) -> Lines {
    let Comparison { searches, is_running } = comparison;
    let width = usize::from(size.width);
    let style = |search: &Search| if Some(search.partial().strategy()) == current { looks.accent } else { looks.base };
    let figure = |search: &Search, count: u64| {
        format!("{}{}", if search.outcome().is_none() { ">" } else { "" }, thousands(count))
    };
    if width < 36 {
        let block = |search: &Search| {
            let mut figures = vec![format!(" {} steps", figure(search, search.steps()))];
            if width >= 30 && usize::from(size.height) >= 3 * searches.len() {
                figures[0] += &format!(", depth {}", search.deepest());
                figures.push(format!(" {} backtracks", figure(search, search.backtracks())));
            }
            let name = line(search.partial().strategy().name(), style(search));
            std::iter::once(name).chain(figures.into_iter().map(|text| line(text, looks.muted)))
        };
        return searches.iter().flat_map(block).collect();
    }
    let columns = |name: &str, steps: &str, backtracks: &str, depth: &str| {
        format!("{name:<9}{steps:>0$}{backtracks:>1$}{depth:>6}", (width - 14) / 2, (width - 15) / 2)
    };
    let mut lines = vec![line(columns("", "steps", "backtracks", "depth"), looks.muted)];
    for search in searches {
        let steps = figure(search, search.steps());
        let backtracks = figure(search, search.backtracks());
        lines.push(line(
            columns(search.partial().strategy().name(), &steps, &backtracks, &search.deepest().to_string()),
            style(search),
        ));
    }
    if searches.iter().any(|search| search.outcome().is_none()) {
        lines.push(line(if *is_running { "> is still running." } else { "> was stopped unfinished." }, looks.muted));
    }
    if size.height >= 10 {
        let length = |search: &Search| (search.steps() as f64 + 1.0).log10();
        let scale = (width - 10) as f64 / searches.iter().map(length).fold(1.0, f64::max);
        let bar = |search: &Search| {
            Line::from(vec![
                span(format!("{:<10}", search.partial().strategy()), style(search)),
                span("━".repeat((length(search) * scale) as usize), looks.chart),
            ])
        };
        lines.extend(
            [Line::default(), line("steps, on a logarithmic scale", looks.muted)]
                .into_iter()
                .chain(searches.iter().map(bar)),
        );
    }
    lines
}
