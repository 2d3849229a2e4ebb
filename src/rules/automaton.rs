//! A rule that reads its cells in order, and keeps a little state as it goes.
//!
//! A skyscraper clue of 2 keeps the tallest digit so far, and how many it has seen. From (0, 0), a 3 leads to (3, 1),
//! and then a 1 stays there and a 4 leads to (4, 2). All such moves are worked out once. A digit can stay in a cell only
//! if one of its moves lies on a way from the start to a good end.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;

use crate::grid::{DigitSet, Shape};

/// The distance of a state from which no good end can be reached.
const NEVER: u32 = u32::MAX;

pub struct Automaton {
    /// State by state. The start is state 0.
    moves: Vec<Move>,
    /// Where the moves from each state start, and last of all where they end.
    starts: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Move {
    to: u32,
    digits: DigitSet,
    /// How many more digits it takes at least, after this move, to reach a good end.
    distance: u32,
}

/// A move that a cell's digits allow. `from` and `to` are places in [`Walk::reached`].
#[derive(Clone, Copy, Default)]
struct Link {
    cell: u32,
    from: u32,
    to: u32,
    digits: DigitSet,
}

/// Room for [`Automaton::narrow`] to work in.
#[derive(Default)]
struct Walk {
    /// The states before each cell in turn, and those after the last.
    reached: Vec<u32>,
    /// For each state, its latest place in `reached`, or 0.
    places: Vec<u32>,
    links: Vec<Link>,
    leads_on: Vec<bool>,
}

thread_local! {
    static WALK: RefCell<Walk> = RefCell::default();
}

impl Automaton {
    /// `step` gives the state after a digit, unless that digit cannot come there.
    pub fn new<S: Copy + Eq + Hash>(
        shape: Shape,
        start: S,
        step: impl Fn(S, usize) -> Option<S>,
        is_a_good_end: impl Fn(S) -> bool,
    ) -> Self {
        let mut states = vec![start];
        let mut numbers = HashMap::from([(start, 0)]);
        let mut moves: Vec<(usize, Move)> = Vec::new();
        let mut from = 0;
        while let Some(&state) = states.get(from) {
            let first_move = moves.len();
            for digit in shape.digits() {
                let Some(next) = step(state, digit.get()) else { continue };
                let to = *numbers.entry(next).or_insert_with(|| {
                    states.push(next);
                    states.len() as u32 - 1
                });
                match moves[first_move..].iter_mut().find(|(_, known)| known.to == to) {
                    Some((_, known)) => known.digits = known.digits.with(digit),
                    None => moves.push((from, Move { to, digits: DigitSet::only(digit), distance: NEVER })),
                }
            }
            from += 1;
        }
        let distances = states.into_iter().map(|state| if is_a_good_end(state) { 0 } else { NEVER });
        Self::without_dead_ends(moves, distances.collect())
    }

    /// Each move comes with the state that it starts from. Only the good ends have their `distances` yet.
    fn without_dead_ends(mut moves: Vec<(usize, Move)>, mut distances: Vec<u32>) -> Self {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (from, step) in moves.iter_mut().rev() {
                step.distance = distances[step.to as usize];
                if step.distance.saturating_add(1) < distances[*from] {
                    distances[*from] = step.distance + 1;
                    has_changed = true;
                }
            }
        }
        moves.retain(|(_, step)| step.distance != NEVER);
        let starts = (0..=distances.len()).map(|state| moves.partition_point(|&(from, _)| from < state) as u32);
        Self { starts: starts.collect(), moves: moves.iter().map(|&(_, step)| step).collect() }
    }

    pub fn state_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn narrow(&self, options: &mut [DigitSet]) {
        WALK.with_borrow_mut(|walk| {
            let first_end = self.walk_forward(options, walk);
            walk.leads_on.clear();
            walk.leads_on.resize(first_end, false);
            walk.leads_on.resize(walk.reached.len(), true);
            options.fill(DigitSet::EMPTY);
            for link in walk.links.iter().rev() {
                let leads_on = walk.leads_on[link.to as usize];
                walk.leads_on[link.from as usize] |= leads_on;
                options[link.cell as usize] |= if leads_on { link.digits } else { DigitSet::EMPTY };
            }
        });
    }

    /// Follows every move that the digits allow, and tells where the states after the last cell start in `reached`.
    fn walk_forward(&self, options: &[DigitSet], Walk { reached, places, links, .. }: &mut Walk) -> usize {
        for state in reached.drain(..) {
            places[state as usize] = 0;
        }
        places.resize(places.len().max(self.starts.len()), 0);
        links.clear();
        reached.push(0);
        let mut first = 0;
        for (cell, &allowed) in (0..).zip(options) {
            let cells_after = options.len() as u32 - cell - 1;
            let first_after = reached.len() as u32;
            for from in first..first_after {
                let state = reached[from as usize] as usize;
                for step in &self.moves[self.starts[state] as usize..self.starts[state + 1] as usize] {
                    let digits = step.digits & allowed;
                    if digits.is_empty() || step.distance > cells_after {
                        continue;
                    }
                    let place = &mut places[step.to as usize];
                    if *place < first_after {
                        *place = reached.len() as u32;
                        reached.push(step.to);
                    }
                    links.push(Link { cell, from, to: *place, digits });
                }
            }
            first = first_after;
        }
        first as usize
    }
}
