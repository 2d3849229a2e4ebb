//! The guesses on the board, oldest first. Each has its digits in the order tried: those that failed, the one that
//! stands, and those still to try.

use ratatui::layout::Size;
use ratatui::style::Modifier;
use ratatui::text::Line;

use crate::grid::Symbols;
use crate::search::{Fork, SearchStats};
use crate::tui::theme::TextLooks;
use crate::tui::widgets::canvas::{Lines, line, span, wrapped};

/// What a row needs besides its cell and its digits: the brackets, a space, and a cross or a count.
const TRIMMINGS: usize = 6;

pub fn lines(stats: &SearchStats, symbols: Symbols, looks: &TextLooks, size: Size) -> Lines {
    let forks = stats.forks_with_abandoned();
    if forks.is_empty() {
        return vec![line("No guess yet.", looks.muted)];
    }
    let shape = stats.search().board().shape();
    let cell_width = if shape.is_large() { "r16c16".len() } else { "r9c9".len() };
    let digit_room = usize::from(size.width).saturating_sub(cell_width + TRIMMINGS);
    let is_spaced = digit_room >= 2 * shape.size();
    let is_rejected = stats.latest().is_some_and(|step| step.rejected);

    let row = |(index, fork): (usize, &Fork)| {
        let is_newest = index + 1 == forks.len();
        let mut row = line(format!("{:<cell_width$} ", fork.pos), if is_newest { looks.strong } else { looks.base });
        // Where not all digits fit, the earliest failures and then the last untried ones are left out.
        let left_out = (fork.failed.len() + 1).saturating_sub(digit_room.max(1));
        let failed = if fork.digit.is_none() { *looks.bad } else { *looks.muted }.add_modifier(Modifier::CROSSED_OUT);
        for (index, &(digit, _)) in fork.failed.iter().enumerate().skip(left_out.saturating_sub(1)) {
            row.push_span(span(if is_spaced { " " } else { "" }, looks.base));
            row.push_span(span(if index < left_out { '…' } else { symbols.of(digit) }, failed));
        }
        match fork.digit {
            Some(digit) if is_newest && is_rejected => {
                row.push_span(span(format!("[{}]", symbols.of(digit)), looks.bad))
            }
            Some(digit) => row.push_span(span(format!("[{}]", symbols.of(digit)), looks.accent)),
            None => row.push_span(span(" ✗", looks.bad)),
        }
        let untried = Vec::from_iter(fork.untried.iter().map(|digit| symbols.of(digit).to_string()));
        row.push_span(span(untried.join(if is_spaced { " " } else { "" }), looks.base));
        if fork.forced > 0 {
            row.push_span(span(format!(" +{} forced", fork.forced), looks.muted));
        }
        row
    };
    let legend = wrapped("[ ] is being tried", size.width, looks.muted);
    let height = usize::from(size.height).saturating_sub(legend.len()).max(2);
    let hidden = if forks.len() > height { forks.len() + 1 - height } else { 0 };
    let earlier: Option<Line> = (hidden > 0).then(|| line(format!("… {hidden} more above"), looks.muted));
    earlier.into_iter().chain(forks.iter().enumerate().skip(hidden).map(row)).chain(legend).collect()
}
