//! The guesses on the board, oldest first, each with the digits that it has tried and has still to try.

use ratatui::layout::Size;
use ratatui::style::Modifier;
use ratatui::text::Line;

use crate::board::Symbols;
use crate::prose::counted;
use crate::search::{Fork, Study};
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Lines, line, span};

pub fn lines(study: &Study, symbols: Symbols, theme: &Theme, size: Size) -> Lines {
    let (levels, height) = (study.forks(), usize::from(size.height));
    if levels.is_empty() {
        return vec![line("No guess is on the board.", theme.muted)];
    }
    let hidden = if levels.len() > height { levels.len() + 1 - height.max(2) } else { 0 };
    let is_rejected = study.latest().is_some_and(|step| step.rejected);
    let cell_width = if study.search().board().shape().is_large() { 6 } else { 4 };
    let gap = if usize::from(size.width) >= 2 * study.search().board().shape().size() + 12 { " " } else { "" };
    let row = |(index, level): (usize, &Fork)| {
        let current = if is_rejected && index + 1 == levels.len() { theme.bad } else { theme.guess };
        let mut spans = vec![
            span(format!("{:>2} ", index + 1), theme.muted),
            span(format!("{:<cell_width$} ", level.pos), theme.base),
        ];
        let failed = level.failed.iter().map(|&(digit, _)| (digit, theme.muted.add_modifier(Modifier::CROSSED_OUT)));
        let untried = level.untried.iter().map(|digit| (digit, *theme.base));
        for (digit, style) in
            failed.chain([(level.digit.expect("a guess"), current.add_modifier(Modifier::REVERSED))]).chain(untried)
        {
            spans.extend([span(gap, theme.base), span(symbols.of(digit), style)]);
        }
        spans.extend((level.forced > 0).then(|| span(format!("  then {} forced", level.forced), theme.forced)));
        Line::from(spans)
    };
    let earlier = (hidden > 0).then(|| line(format!(" … {} before these", counted(hidden, "level")), theme.muted));
    earlier.into_iter().chain(levels.iter().enumerate().skip(hidden).map(row)).collect()
}
