//! The guesses on the board, oldest first. Each has its digits in the order tried: those that failed, the one that
//! stands, and those still to try.

use ratatui::layout::Size;
use ratatui::style::Modifier;
use ratatui::text::Line;

use crate::grid::Symbols;
use crate::search::{GuessNode, SearchStats};
use crate::tui::theme::TextStyles;
use crate::tui::widgets::canvas::{Lines, line, span, wrapped};

/// What a row needs besides its cell and its digits: the brackets, a space, and a cross or a count.
const TRIMMINGS: usize = 6;

pub fn lines(stats: &SearchStats, symbols: Symbols, styles: &TextStyles, size: Size) -> Lines {
    let guess_nodes = stats.guess_nodes_with_abandoned();
    if guess_nodes.is_empty() {
        return vec![line("No guess yet.", styles.muted)];
    }
    let shape = stats.search().board().shape();
    let cell_width = if shape.is_large() { "r16c16".len() } else { "r9c9".len() };
    let digit_room = usize::from(size.width).saturating_sub(cell_width + TRIMMINGS);
    let is_spaced = digit_room >= 2 * shape.size();
    let is_rejected = stats.latest().is_some_and(|step| step.rejected);

    let row = |(index, node): (usize, &GuessNode)| {
        let is_newest = index + 1 == guess_nodes.len();
        let mut row = line(format!("{:<cell_width$} ", node.pos), if is_newest { styles.strong } else { styles.base });
        // Where not all digits fit, the earliest failures and then the last untried ones are left out.
        let left_out = (node.failed.len() + 1).saturating_sub(digit_room.max(1));
        let failed = if node.digit.is_none() { *styles.bad } else { *styles.muted }.add_modifier(Modifier::CROSSED_OUT);
        for (index, &(digit, _)) in node.failed.iter().enumerate().skip(left_out.saturating_sub(1)) {
            row.push_span(span(if is_spaced { " " } else { "" }, styles.base));
            row.push_span(span(if index < left_out { '…' } else { symbols.of(digit) }, failed));
        }
        match node.digit {
            Some(digit) if is_newest && is_rejected => {
                row.push_span(span(format!("[{}]", symbols.of(digit)), styles.bad))
            }
            Some(digit) => row.push_span(span(format!("[{}]", symbols.of(digit)), styles.accent)),
            None => row.push_span(span(" ✗", styles.bad)),
        }
        let untried: Vec<_> = node.untried.iter().map(|digit| symbols.of(digit).to_string()).collect();
        row.push_span(span(untried.join(if is_spaced { " " } else { "" }), styles.base));
        if node.forced > 0 {
            row.push_span(span(format!(" +{} forced", node.forced), styles.muted));
        }
        row
    };
    let legend = wrapped("[ ] is on the board", size.width, styles.muted);
    let height = usize::from(size.height).saturating_sub(legend.len()).max(2);
    let hidden = if guess_nodes.len() > height { guess_nodes.len() + 1 - height } else { 0 };
    let earlier: Option<Line> = (hidden > 0).then(|| line(format!("… {hidden} more above"), styles.muted));
    earlier.into_iter().chain(guess_nodes.iter().enumerate().skip(hidden).map(row)).chain(legend).collect()
}
