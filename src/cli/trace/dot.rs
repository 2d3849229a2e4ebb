//! The search tree for Graphviz: the puzzle, and a node for each guess. It is written as the search goes.

use std::io::{self, Write};

use crate::grid::Symbols;
use crate::search::{Action, Outcome, Search, Step};

const PREAMBLE: &str = r##"digraph search {
  graph [ordering=out, nodesep=0.12, ranksep=0.3, fontname="Courier"];
  node [shape=box, style="rounded,filled", fillcolor="#ffffff", color="#808080", fontname="Helvetica", fontsize=11, height=0.3];
  edge [color="#808080", arrowsize=0.6];"##;

/// What became of a guess.
#[derive(Clone, Copy)]
struct Fate {
    meaning: &'static str,
    outline: &'static str,
    fill: &'static str,
    ink: &'static str,
    is_dashed: bool,
}

const REJECTED: Fate =
    Fate { meaning: "rejected at once", outline: "#808080", fill: "#ffffff", ink: "#808080", is_dashed: true };
const FAILED_LATER: Fate =
    Fate { meaning: "failed later", outline: "#c2570c", fill: "#fde3cf", ink: "#000000", is_dashed: false };
const STILL_OPEN: Fate =
    Fate { meaning: "not settled at the limit", outline: "#404040", fill: "#e5e5e5", ..FAILED_LATER };
const ON_THE_WAY: Fate = Fate { meaning: "leads to the solution", outline: "#1d4ed8", fill: "#dbeafe", ..FAILED_LATER };
const SOLUTION: Fate = Fate { meaning: "the solution", fill: "#1d4ed8", ink: "#ffffff", ..ON_THE_WAY };

/// A guess, or with `--fold` several that were rejected one after another. It is written when its fate is known.
struct TreeNode {
    /// The step that made it; 0 for the puzzle.
    number: u64,
    last_number: u64,
    label: String,
    forced: usize,
    is_rejected: bool,
}

pub struct TreeWriter {
    symbols: Symbols,
    folds: bool,
    /// From the root to the newest guess.
    path: Vec<TreeNode>,
}

impl TreeWriter {
    pub fn begin(out: &mut impl Write, symbols: Symbols, folds: bool) -> io::Result<Self> {
        writeln!(out, "{PREAMBLE}")?;
        let root = TreeNode { number: 0, last_number: 0, label: "puzzle".into(), forced: 0, is_rejected: false };
        Ok(Self { symbols, folds, path: vec![root] })
    }

    pub fn add(&mut self, out: &mut impl Write, number: u64, step: Step) -> io::Result<()> {
        let symbol = self.symbols.of(step.digit);
        if let Some(newest) = self.path.last_mut()
            && self.folds
            && step.action == Action::Next
            && step.rejected
            && newest.is_rejected
        {
            newest.label += &format!(" {symbol}");
            newest.last_number = number;
            return Ok(());
        }
        if matches!(step.action, Action::Next | Action::Backtrack) {
            self.close_newest(out, FAILED_LATER)?;
        }
        let Some(parent) = self.path.last_mut() else { return Ok(()) };
        match step.action {
            Action::Backtrack => {}
            Action::Force => parent.forced += 1,
            Action::Extend | Action::Next => {
                writeln!(out, "  n{} -> n{number};", parent.number)?;
                let label = format!("{} = {symbol}", step.pos);
                self.path.push(TreeNode { number, last_number: number, label, forced: 0, is_rejected: step.rejected });
            }
        }
        Ok(())
    }

    /// `caption` is plain lines of text, to stand under the tree.
    pub fn end(mut self, out: &mut impl Write, search: &Search, caption: &str) -> io::Result<()> {
        let (newest, others, legend) = match search.outcome() {
            Some(Outcome::Solved) => (SOLUTION, ON_THE_WAY, &[REJECTED, FAILED_LATER, ON_THE_WAY, SOLUTION][..]),
            Some(Outcome::NoSolution) => (FAILED_LATER, FAILED_LATER, &[REJECTED, FAILED_LATER][..]),
            None => (STILL_OPEN, STILL_OPEN, &[REJECTED, FAILED_LATER, STILL_OPEN][..]),
        };
        self.close_newest(out, newest)?;
        while !self.path.is_empty() {
            self.close_newest(out, others)?;
        }
        write!(out, r#"  label=<<table border="0" cellborder="1" cellspacing="6" cellpadding="4"><tr>"#)?;
        for Fate { meaning, outline, fill, ink, is_dashed } in legend {
            let style = if *is_dashed { r#" style="dashed""# } else { "" };
            write!(
                out,
                r#"<td color="{outline}" bgcolor="{fill}"{style}><font face="Helvetica" point-size="11" color="{ink}">{meaning}</font></td>"#
            )?;
        }
        let caption = caption.replace('\n', r#"<br align="left"/>"#);
        writeln!(out, r#"</tr><tr><td border="0" colspan="{}">{caption}</td></tr></table>>;"#, legend.len())?;
        writeln!(out, "}}")
    }

    fn close_newest(&mut self, out: &mut impl Write, fate: Fate) -> io::Result<()> {
        let Some(TreeNode { number, last_number, mut label, forced, is_rejected }) = self.path.pop() else {
            return Ok(());
        };
        if forced > 0 {
            label += &format!("\\n+{forced} forced");
        }
        if last_number > number {
            label += &format!("\\nsteps {number} to {last_number}");
        } else if number > 0 {
            label += &format!("\\nstep {number}");
        }
        let Fate { outline, fill, ink, is_dashed, .. } = if is_rejected { REJECTED } else { fate };
        let style = if is_dashed { r#", style="rounded,dashed""# } else { "" };
        writeln!(
            out,
            r#"  n{number} [label="{label}", color="{outline}", fillcolor="{fill}", fontcolor="{ink}"{style}];"#
        )
    }
}
