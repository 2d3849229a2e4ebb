//! A rule that reads its cells in order, and keeps a little state as it goes.
//!
//! A skyscraper clue of 2 keeps the tallest digit so far, and how many it has seen. From (0, 0), a 3 leads to (3, 1),
//! and then a 1 stays there and a 4 leads to (4, 2). All such moves are worked out once, a cell at a time. A digit can
//! stay in a cell only if one of its moves lies on a way from the start to a good end.

use crate::grid::{DigitSet, Shape};

pub struct Automaton {
    /// State by state. The states are numbered through all the cells, from 0 for the start.
    moves: Vec<Move>,
    /// Where the moves from each state start, and last of all where they end.
    starts: Vec<u32>,
    /// The states after the last cell start here, and only the good ones have moves into them.
    first_end: usize,
}

#[derive(Clone, Copy)]
struct Move {
    cell: u32,
    from: u32,
    to: u32,
    digits: DigitSet,
}

impl Automaton {
    /// `step` gives the state after a digit, unless that digit cannot come there.
    pub fn new<S: Copy + Ord>(
        shape: Shape,
        length: usize,
        start: S,
        step: impl Fn(S, usize) -> Option<S>,
        is_a_good_end: impl Fn(S) -> bool,
    ) -> Self {
        let mut moves: Vec<Move> = Vec::new();
        let mut states = vec![start];
        let mut first = 0;
        for cell in 0..length as u32 {
            let mut found = Vec::new();
            for (&state, from) in states.iter().zip(first as u32..) {
                found.extend(shape.digits().iter().filter_map(|digit| Some((step(state, digit.get())?, from, digit))));
            }
            found.sort_by_key(|&(state, ..)| state);
            first += states.len();
            states.clear();
            for alike in found.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
                let (state, from, _) = alike[0];
                if states.last() != Some(&state) {
                    states.push(state);
                }
                moves.push(Move {
                    cell,
                    from,
                    to: (first + states.len() - 1) as u32,
                    digits: alike.iter().map(|&(.., digit)| digit).collect(),
                });
            }
        }
        let mut leads_on = vec![false; first];
        leads_on.extend(states.into_iter().map(is_a_good_end));
        for step in moves.iter().rev() {
            leads_on[step.from as usize] |= leads_on[step.to as usize];
        }
        moves.retain(|step| leads_on[step.to as usize]);
        moves.sort_by_key(|step| step.from);
        let starts =
            (0..=leads_on.len() as u32).map(|state| moves.partition_point(|step| step.from < state) as u32).collect();
        Self { moves, starts, first_end: first }
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn narrow(&self, options: &mut [DigitSet]) {
        let mut is_reached = vec![false; self.starts.len()];
        is_reached[0] = true;
        let mut reached = Vec::with_capacity(self.starts.len());
        reached.push(0);
        let mut possible = Vec::with_capacity(self.moves.len());
        let mut visited = 0;
        while let Some(&state) = reached.get(visited) {
            visited += 1;
            for step in &self.moves[self.starts[state] as usize..self.starts[state + 1] as usize] {
                let digits = step.digits & options[step.cell as usize];
                if digits.is_empty() {
                    continue;
                }
                possible.push(Move { digits, ..*step });
                if !std::mem::replace(&mut is_reached[step.to as usize], true) {
                    reached.push(step.to as usize);
                }
            }
        }
        let mut leads_on = is_reached;
        leads_on[..self.first_end].fill(false);
        options.fill(DigitSet::EMPTY);
        for step in possible.iter().rev() {
            if leads_on[step.to as usize] {
                leads_on[step.from as usize] = true;
                options[step.cell as usize] |= step.digits;
            }
        }
    }
}

/// The sum of some digits that all differ, as a part of a state. On a large board it does not keep which they were,
/// since there would be too many states.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct RunningSum {
    pub total: usize,
    seen: u16,
}

impl RunningSum {
    /// `None` if the digit has been added already, or the total would pass `most`.
    pub fn plus(self, digit: usize, most: usize, shape: Shape) -> Option<Self> {
        let bit = if shape.is_large() { 0 } else { 1 << digit };
        (self.seen & bit == 0 && self.total + digit <= most)
            .then_some(Self { total: self.total + digit, seen: self.seen | bit })
    }
}
