//! The search tree around the current path, in the order tried. A subtree that has failed is folded into one line.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::grid::{Digit, Pos, Symbols};
use crate::prose::counted;
use crate::search::{GuessNode, SearchStats};
use crate::tui::theme::TextStyles;
use crate::tui::widgets::canvas::{Lines, line, span};

/// The columns that a node needs after its indent, with the steps that a failed guess took and without.
const WORDY_NODE: usize = 28;
const TERSE_NODE: usize = 17;
/// So many digits in a row are written as `1-3`.
const SHORTEST_RANGE: usize = 3;
const INDENT: usize = 2;

pub fn lines(stats: &SearchStats, symbols: Symbols, styles: &TextStyles, size: Size) -> Lines {
    let guess_nodes = stats.guess_nodes_with_abandoned();
    if guess_nodes.is_empty() {
        return vec![line("No guess yet.", styles.muted)];
    }
    let width = usize::from(size.width);
    let is_wordy = width >= WORDY_NODE + 3 * INDENT;
    let tree = TreePainter { symbols, styles, is_wordy, is_rejected: stats.latest().is_some_and(|step| step.rejected) };
    let outline = |shown: usize| {
        let (above, shown) = guess_nodes.split_at(guess_nodes.len() - shown);
        let root = if above.is_empty() { "the puzzle".into() } else { format!("… {} more above", above.len()) };
        [vec![line(root, styles.muted)], tree.outline(shown, "")].concat()
    };
    // As many of the deepest guesses as fit.
    let most = width.saturating_sub(if is_wordy { WORDY_NODE } else { TERSE_NODE }) / INDENT + 1;
    let fitting = (1..=most.min(guess_nodes.len())).rev().map(outline).find(|lines| lines.len() <= size.height.into());
    fitting.unwrap_or_else(|| outline(1))
}

struct TreePainter<'a> {
    symbols: Symbols,
    styles: &'a TextStyles,
    is_wordy: bool,
    is_rejected: bool,
}

type DrawnNode = Vec<Span<'static>>;

impl TreePainter<'_> {
    fn outline(&self, guess_nodes: &[GuessNode], indent: &str) -> Lines {
        let Some((guess_node, deeper)) = guess_nodes.split_first() else { return Vec::new() };
        let mut nodes = self.failures(guess_node);
        let current = guess_node.digit.map(|_| nodes.len());
        nodes.extend(guess_node.digit.map(|digit| self.current(guess_node, digit, deeper.is_empty())));
        if !guess_node.untried.is_empty() {
            nodes.push(vec![span(format!("○ {} to try", self.spell(guess_node.untried.iter())), self.styles.muted)]);
        }
        let mut lines = Vec::new();
        let last = nodes.len() - 1;
        for (index, node) in nodes.into_iter().enumerate() {
            let (branch, trunk) = if index == last { ("└ ", "  ") } else { ("├ ", "│ ") };
            lines.push(Line::from_iter([span(format!("{indent}{branch}"), self.styles.muted)].into_iter().chain(node)));
            if Some(index) == current {
                lines.extend(self.outline(deeper, &format!("{indent}{trunk}")));
            }
        }
        lines
    }

    /// Digits in a row that were rejected at once share a line.
    fn failures(&self, guess_node: &GuessNode) -> Vec<DrawnNode> {
        let is_leaf = |&(_, steps): &(Digit, u64)| steps == 1;
        let style = if guess_node.digit.is_none() { self.styles.bad } else { self.styles.muted };
        let node = |run: &[(Digit, u64)]| match *run {
            [(digit, steps @ 2..)] if self.is_wordy => {
                let cost = format!(" after {}", counted(steps, "step"));
                vec![span(self.guess('✗', guess_node.pos, [digit]), style), span(cost, self.styles.muted)]
            }
            _ => vec![span(self.guess('✗', guess_node.pos, run.iter().map(|&(digit, _)| digit)), style)],
        };
        guess_node.failed.chunk_by(|one, next| is_leaf(one) && is_leaf(next)).map(node).collect()
    }

    fn current(&self, guess_node: &GuessNode, digit: Digit, is_newest: bool) -> DrawnNode {
        let (sign, style) =
            if is_newest && self.is_rejected { ('✗', self.styles.bad) } else { ('●', self.styles.accent) };
        let mut node = vec![span(self.guess(sign, guess_node.pos, [digit]), style)];
        if guess_node.forced > 0 {
            node.push(span(format!(" +{} forced", guess_node.forced), self.styles.muted));
        }
        node
    }

    fn guess(&self, sign: char, pos: Pos, digits: impl IntoIterator<Item = Digit>) -> String {
        format!("{sign} {pos} = {}", self.spell(digits))
    }

    fn spell(&self, digits: impl IntoIterator<Item = Digit>) -> String {
        let digits = Vec::from_iter(digits);
        let spell_run = |run: &[Digit]| match *run {
            [first, .., last] if run.len() >= SHORTEST_RANGE => {
                vec![format!("{}-{}", self.symbols.of(first), self.symbols.of(last))]
            }
            _ => run.iter().map(|&digit| self.symbols.of(digit).to_string()).collect(),
        };
        let runs = digits.chunk_by(|digit, next| digit.get() + 1 == next.get());
        runs.flat_map(spell_run).collect::<Vec<_>>().join(", ")
    }
}
