//! What to decide next: the variable that took part in the most recent conflicts.

use super::rules::{Literal, Variable};
use super::trail::Trail;

const DECAY: f64 = 0.99;
const RESCALE_ABOVE: f64 = 1e100;
/// The place of a variable that is not in the heap.
const ABSENT: u16 = u16::MAX;

/// A heap of variables by activity. It tracks where each one is, so that a bump moves it in place.
pub struct DecisionOrder {
    activity: Vec<f64>,
    increment: f64,
    heap: Vec<Variable>,
    places: Vec<u16>,
}

impl DecisionOrder {
    pub fn new(trail: &Trail) -> Self {
        let count = trail.rules.variable_count();
        let mut order =
            Self { activity: vec![0.0; count], increment: 1.0, heap: Vec::new(), places: vec![ABSENT; count] };
        for open in trail.rules.variables().filter(|&variable| trail.is_open(variable)) {
            order.release(open);
        }
        order
    }

    /// A decision always places a digit, which settles far more than ruling one out.
    pub fn decide(&mut self, trail: &Trail) -> Option<Literal> {
        std::iter::from_fn(|| self.pop()).find(|&variable| trail.is_open(variable)).map(Variable::is_true)
    }

    /// Takes back a variable that is open again.
    pub fn release(&mut self, variable: Variable) {
        if self.places[variable.index()] == ABSENT {
            self.heap.push(variable);
            self.raise(variable, self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, variable: Variable) {
        self.activity[variable.index()] += self.increment;
        if self.places[variable.index()] != ABSENT {
            self.raise(variable, usize::from(self.places[variable.index()]));
        }
    }

    pub fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > RESCALE_ABOVE {
            for activity in self.activity.iter_mut() {
                *activity /= self.increment;
            }
            self.increment = 1.0;
        }
    }

    fn activity_at(&self, place: usize) -> f64 {
        self.activity[self.heap[place].index()]
    }

    fn put(&mut self, variable: Variable, place: usize) {
        self.heap[place] = variable;
        self.places[variable.index()] = place as u16;
    }

    fn raise(&mut self, variable: Variable, mut place: usize) {
        while place > 0 {
            let parent = (place - 1) / 2;
            if self.activity_at(parent) >= self.activity[variable.index()] {
                break;
            }
            self.put(self.heap[parent], place);
            place = parent;
        }
        self.put(variable, place);
    }

    /// Puts a variable in the top's place, and lets it sink to its own.
    fn sink(&mut self, variable: Variable) {
        let mut place = 0;
        while 2 * place + 1 < self.heap.len() {
            let left = 2 * place + 1;
            let right = left + 1;
            let is_right_higher = right < self.heap.len() && self.activity_at(right) > self.activity_at(left);
            let child = left + usize::from(is_right_higher);
            if self.activity_at(child) <= self.activity[variable.index()] {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(variable, place);
    }

    fn pop(&mut self) -> Option<Variable> {
        let top = *self.heap.first()?;
        let last = self.heap.pop()?;
        self.places[top.index()] = ABSENT;
        if top != last {
            self.sink(last);
        }
        Some(top)
    }
}
