//! What a clue still says when fog hides some of it.

use super::kinds::killer::CAGE;
use super::kinds::own::{EQUATION, PAIRS};
use super::{Place, Rule};
use crate::grid::{Pos, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InPart {
    Nothing,
    /// Any stretch of the line keeps the rule by itself.
    AnyStretch,
    /// A stretch does if it starts where the line does.
    FromTheStart,
    /// The digits of any stretch all differ.
    Differing,
    /// So do those of any piece of its outline.
    Cage,
    /// The start of the shaft sums to no more than the circle.
    Arrow,
}

impl Rule {
    /// Rules that follow from what can be seen of this one. A lit cell shows where a line or a cage goes on.
    pub(crate) fn parts_in_sight(&self, shape: Shape, is_lit: impl Fn(Pos) -> bool) -> Vec<Self> {
        let shows_itself = self.kind.place.is_outside()
            || (self.kind.place == Place::Edge && self.cells.iter().any(|&pos| is_lit(pos)));
        if shows_itself || self.cells.iter().all(|&pos| is_lit(pos)) {
            return vec![self.clone()];
        }
        let stretches = stretches(&self.cells, &is_lit);
        let from_the_start = stretches.first().copied().filter(|_| is_lit(self.cells[0]));
        let stretches = stretches.into_iter();
        let on = |cells: &[Pos]| Self { cells: cells.into(), ..self.clone() };
        match self.kind.in_part {
            InPart::Nothing => Vec::new(),
            InPart::AnyStretch => stretches.map(on).collect(),
            InPart::FromTheStart => from_the_start.map(on).into_iter().collect(),
            InPart::Differing => stretches.filter_map(|stretch| self.differing(shape, stretch)).collect(),
            InPart::Cage => {
                pieces(&self.cells, shape, is_lit).into_iter().map(|cells| CAGE.on(cells, Vec::new())).collect()
            }
            InPart::Arrow => {
                from_the_start.and_then(|cells| self.start_of_an_arrow(shape, cells)).into_iter().collect()
            }
        }
    }

    fn differing(&self, shape: Shape, stretch: &[Pos]) -> Option<Self> {
        let sentence = format!("they are on one {}", self.name());
        PAIRS.defined(shape, "a != b", stretch.into()).and_then(|rule| rule.saying(&sentence)).ok()
    }

    fn start_of_an_arrow(&self, shape: Shape, cells: &[Pos]) -> Option<Self> {
        let (&[circle], _) = self.parts() else { return None };
        let sum = cells[1..].iter().map(Pos::to_string).collect::<Vec<_>>().join(" + ");
        EQUATION
            .defined(shape, &format!("{sum} <= {circle}"), Vec::new())
            .and_then(|rule| rule.saying("the arrow goes on into the fog"))
            .ok()
    }
}

/// Each run of lit cells, with the hidden cell at either end. What enters a hidden cell need not be what leaves it.
fn stretches(cells: &[Pos], is_lit: impl Fn(Pos) -> bool) -> Vec<&[Pos]> {
    let mut stretches = Vec::new();
    let mut start = 0;
    for run in cells.chunk_by(|&a, &b| is_lit(a) == is_lit(b)) {
        if is_lit(run[0]) {
            stretches.push(&cells[start.max(1) - 1..cells.len().min(start + run.len() + 1)]);
        }
        start += run.len();
    }
    stretches
}

/// The cells that are seen to be joined: two side by side are, if either is lit.
fn pieces(cells: &[Pos], shape: Shape, is_lit: impl Fn(Pos) -> bool) -> Vec<Vec<Pos>> {
    let mut pieces: Vec<Vec<Pos>> = Vec::new();
    for &pos in cells {
        let joins = |piece: &mut Vec<Pos>| {
            shape.neighbours(pos).any(|next| piece.contains(&next) && (is_lit(pos) || is_lit(next)))
        };
        let mut piece: Vec<Pos> = pieces.extract_if(.., joins).flatten().collect();
        piece.push(pos);
        pieces.push(piece);
    }
    pieces.retain(|piece| piece.len() > 1);
    pieces
}
