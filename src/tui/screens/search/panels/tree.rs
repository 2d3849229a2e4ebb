//! The search tree around the current path. A subtree that has failed is folded into one line, with its size.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::board::{Digit, Symbols};
use crate::prose::counted;
use crate::search::{Fork, Study};
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Lines, line, span};

/// The columns that a node's text needs, after its indent.
const NODE_WIDTH: usize = 30;

pub fn lines(study: &Study, symbols: Symbols, theme: &Theme, size: Size) -> Lines {
    let levels = study.forks();
    if levels.is_empty() {
        return vec![line("No guess is on the board.", theme.muted)];
    }
    // As many of the deepest levels as fit.
    let most = (usize::from(size.width).saturating_sub(NODE_WIDTH) / 2 + 1).min(levels.len());
    let is_narrow = usize::from(size.width) < NODE_WIDTH;
    let gap = if is_narrow || study.search().board().shape().is_large() { "" } else { " " };
    let tree = Tree { symbols, theme, gap, is_rejected: study.latest().is_some_and(|step| step.rejected) };
    let mut outlines = (1..=most).rev().map(|shown| {
        let (above, shown) = levels.split_at(levels.len() - shown);
        let folded: u64 = above.iter().flat_map(|level| &level.failed).map(|(_, steps)| steps).sum();
        let root = match above.len() {
            0 => "the puzzle".into(),
            count if is_narrow => format!("… {} up", counted(count, "level")),
            count => format!("… {} up, {} folded", counted(count, "level"), counted(folded, "step")),
        };
        [vec![line(root, theme.muted)], tree.outline(shown, "")].concat()
    });
    let smallest = outlines.clone().next_back().unwrap_or_default();
    outlines.find(|lines| lines.len() <= size.height.into()).unwrap_or(smallest)
}

struct Tree<'a> {
    symbols: Symbols,
    theme: &'a Theme,
    /// What stands between the digits of a list.
    gap: &'static str,
    is_rejected: bool,
}

impl Tree<'_> {
    fn outline(&self, levels: &[Fork], indent: &str) -> Lines {
        let Some((level, deeper)) = levels.split_first() else { return Vec::new() };
        let theme = self.theme;
        let node = |is_last: bool, parts: Vec<Span<'static>>| {
            Line::from_iter(
                [span(format!("{indent}{}", if is_last { "└ " } else { "├ " }), theme.frame)].into_iter().chain(parts),
            )
        };
        let spaced = |digits: &mut dyn Iterator<Item = Digit>| {
            Vec::from_iter(digits.map(|digit| self.symbols.of(digit).to_string())).join(self.gap)
        };
        let (leaves, subtrees): (Vec<_>, Vec<_>) = level.failed.iter().copied().partition(|&(_, steps)| steps == 1);
        let mut lines = Vec::new();
        if !leaves.is_empty() {
            lines.push(node(
                false,
                vec![span(format!("✗ {}  rejected", spaced(&mut leaves.iter().map(|leaf| leaf.0))), theme.muted)],
            ));
        }
        for (digit, steps) in subtrees {
            lines.push(node(
                false,
                vec![
                    span(format!("▲ {} = {}", level.pos, self.symbols.of(digit)), theme.bad),
                    span(format!("  {}", counted(steps, "step")), theme.base),
                ],
            ));
        }
        let (mark, style) =
            if deeper.is_empty() && self.is_rejected { ("✗", theme.bad) } else { ("●", theme.guess) };
        let mut current =
            vec![span(format!("{mark} {} = {}", level.pos, self.symbols.of(level.digit.expect("a guess"))), style)];
        current.extend((level.forced > 0).then(|| span(format!(" +{} forced", level.forced), theme.forced)));
        current.extend(deeper.is_empty().then(|| span(" ◀", theme.accent)));
        lines.push(node(level.untried.is_empty(), current));
        lines.extend(self.outline(deeper, &format!("{indent}{}", if level.untried.is_empty() { "  " } else { "│ " })));
        if !level.untried.is_empty() {
            lines.push(node(true, vec![span(format!("○ {}  to try", spaced(&mut level.untried.iter())), theme.muted)]));
        }
        lines
    }
}
