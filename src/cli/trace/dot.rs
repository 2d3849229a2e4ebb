//! The search tree for Graphviz: the puzzle, and a node for each guess. It is written as the search goes.

use std::io::{self, Write};

use crate::grid::Symbols;
use crate::search::{Action, Outcome, Search, Step};

const PREAMBLE: &str = r##"digraph search {
  graph [ordering=out, nodesep=0.12, ranksep=0.3, fontname="Courier"];
  node [shape=box, style="rounded,filled", fillcolor="#ffffff", color="#808080", fontname="Helvetica", fontsize=11, height=0.3];
  edge [color="#808080", arrowsize=0.6];"##;

const REJECTED: &str = r##"style="rounded,dashed", fontcolor="#808080""##;
const FAILED_LATER: &str = r##"fillcolor="#fde3cf", color="#c2570c""##;
const ON_THE_WAY: &str = r##"fillcolor="#dbeafe", color="#1d4ed8""##;
const SOLUTION: &str = r##"fillcolor="#1d4ed8", color="#1d4ed8", fontcolor="#ffffff""##;

/// A node is written when its fate is known.
struct GuessNode {
    /// The step that made it; 0 for the puzzle.
    number: u64,
    label: String,
    forced: usize,
    is_rejected: bool,
}

pub struct TreeWriter {
    symbols: Symbols,
    /// From the root to the newest guess.
    path: Vec<GuessNode>,
}

impl TreeWriter {
    pub fn begin(out: &mut impl Write, symbols: Symbols) -> io::Result<Self> {
        writeln!(out, "{PREAMBLE}")?;
        Ok(Self { symbols, path: vec![GuessNode { number: 0, label: "puzzle".into(), forced: 0, is_rejected: false }] })
    }

    pub fn add(&mut self, out: &mut impl Write, number: u64, step: Step) -> io::Result<()> {
        if matches!(step.action, Action::Next | Action::Backtrack) {
            self.close_newest(out, FAILED_LATER)?;
        }
        let Some(parent) = self.path.last_mut() else { return Ok(()) };
        match step.action {
            Action::Backtrack => {}
            Action::Force => parent.forced += 1,
            Action::Extend | Action::Next => {
                writeln!(out, "  n{} -> n{number};", parent.number)?;
                let label = format!("{} = {}", step.pos, self.symbols.of(step.digit));
                self.path.push(GuessNode { number, label, forced: 0, is_rejected: step.rejected });
            }
        }
        Ok(())
    }

    /// `caption` is plain lines of text, to stand under the tree.
    pub fn end(mut self, out: &mut impl Write, search: &Search, caption: &str) -> io::Result<()> {
        let (newest, others) = match search.outcome() {
            Some(Outcome::Solved) => (SOLUTION, ON_THE_WAY),
            Some(Outcome::NoSolution) => (FAILED_LATER, FAILED_LATER),
            None => (ON_THE_WAY, ON_THE_WAY),
        };
        self.close_newest(out, newest)?;
        while !self.path.is_empty() {
            self.close_newest(out, others)?;
        }
        writeln!(out, "  label=\"{}\";\n}}", caption.replace('\n', "\\l"))
    }

    fn close_newest(&mut self, out: &mut impl Write, look: &str) -> io::Result<()> {
        let Some(GuessNode { number, mut label, forced, is_rejected }) = self.path.pop() else { return Ok(()) };
        if forced > 0 {
            label += &format!("\\n+{forced} forced");
        }
        writeln!(out, "  n{number} [label=\"{label}\", {}];", if is_rejected { REJECTED } else { look })
    }
}
