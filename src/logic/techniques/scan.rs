use std::cell::OnceCell;
use std::ops::Deref;

use super::chains::Graph;
use crate::cancel::Cancel;
use crate::logic::Position;

/// A position that is being searched, and what its finders share. Most finders take it as the plain position.
pub struct FinderContext<'a> {
    position: &'a Position,
    pub cancel: &'a Cancel,
    graph: OnceCell<Graph<'a>>,
    graph_with_sets: OnceCell<Graph<'a>>,
}

impl Deref for FinderContext<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.position
    }
}

impl<'a> FinderContext<'a> {
    pub fn new(position: &'a Position, cancel: &'a Cancel) -> Self {
        Self { position, cancel, graph: OnceCell::new(), graph_with_sets: OnceCell::new() }
    }

    pub fn graph(&self) -> &Graph<'a> {
        self.graph.get_or_init(|| Graph::new(self.position))
    }

    pub fn graph_with_sets(&self) -> &Graph<'a> {
        self.graph_with_sets.get_or_init(|| Graph::with_sets(self.position))
    }
}
