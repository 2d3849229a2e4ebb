//! More ways to keep a rectangle from being two digits that could be swapped. They rest on there being one solution.

use super::deadly::{AvoidableRectangle, DeadlyPattern, Escape};
use crate::grid::{Candidate, Digit, DigitSet, Pos, UnitKind};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position};

/// In two boxes. The corners are one, the next in its row, the next in its column, and the opposite.
fn rectangles_from(position: &Position, corner: Pos) -> impl Iterator<Item = [Pos; 4]> {
    let shape = position.shape();
    shape.positions().filter_map(move |opposite| {
        let beside = shape.pos(corner.row(), opposite.col())?;
        let below = shape.pos(opposite.row(), corner.col())?;
        let shares_a_box = |other: Pos| shape.box_number(other) == shape.box_number(corner);
        let is_a_rectangle = opposite.row() != corner.row() && opposite.col() != corner.col();
        let is_in_two_boxes = is_a_rectangle && shares_a_box(beside) != shares_a_box(below);
        is_in_two_boxes.then_some([corner, beside, below, opposite])
    })
}

/// Those whose first corner has two candidates, which every corner has, with each of the two in turn.
fn open_rectangles(position: &Position) -> impl Iterator<Item = ([Pos; 4], DigitSet, Digit)> {
    let floors =
        position.open_cells().filter(|&pos| position.has_one_classic_solution && position.candidates(pos).len() == 2);
    floors.flat_map(move |floor| {
        let digits = position.candidates(floor);
        let has_both =
            move |corners: &[Pos; 4]| corners.iter().all(|&pos| digits.is_subset_of(position.candidates(pos)));
        rectangles_from(position, floor)
            .filter(has_both)
            .flat_map(move |corners| digits.iter().map(move |digit| (corners, digits, digit)))
    })
}

/// Whether the digit has just two places in the corner's row, and two in its column.
fn is_confined(position: &Position, corner: Pos, digit: Digit) -> bool {
    [UnitKind::Row, UnitKind::Column]
        .into_iter()
        .all(|kind| position.places(corner.unit(kind), digit).count_ones() == 2)
}

fn sorted(corners: [Pos; 4]) -> Vec<Pos> {
    let mut cells = corners.to_vec();
    cells.sort_unstable();
    cells
}

/// Type 6: two opposite corners have just the two digits, and one digit has no other place in the rectangle's lines.
pub fn diagonal(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    open_rectangles(position).find_map(|(corners @ [floor, beside, below, opposite], digits, digit)| {
        let applies = position.candidates(opposite) == digits
            && is_confined(position, floor, digit)
            && is_confined(position, opposite, digit);
        if !applies {
            return None;
        }
        let eliminations = [beside, below].map(|pos| Candidate { pos, digit });
        let escape = || Escape::Hidden { corners: vec![floor, opposite], digit };
        let pattern = || DeadlyPattern { cells: sorted(corners), digits, escape: escape() };
        position.eliminating(difficulty, eliminations, pattern)
    })
}

/// One digit has no other place in the lines of the opposite corner, so the other digit cannot go there.
pub fn hidden(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    open_rectangles(position).find_map(|(corners @ [.., opposite], digits, digit)| {
        if !is_confined(position, opposite, digit) {
            return None;
        }
        let eliminated = Candidate { pos: opposite, digit: digits.without(digit).first()? };
        let escape = || Escape::Hidden { corners: vec![opposite], digit };
        let pattern = || DeadlyPattern { cells: sorted(corners), digits, escape: escape() };
        position.eliminating(difficulty, [eliminated], pattern)
    })
}

/// Some corners are filled already, but none was given.
pub fn avoidable(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    if !position.has_one_classic_solution {
        return None;
    }
    let entered = position.shape().positions().filter(|&pos| position.is_entered(pos));
    let mut rectangles = entered.flat_map(|corner| rectangles_from(position, corner));
    rectangles.find_map(|corners| avoid(position, difficulty, corners))
}

/// The first corner is entered, and so must one be that shares a line with it: its partner.
fn avoid(position: &Position, difficulty: Difficulty, corners: [Pos; 4]) -> Option<Deduction> {
    let [first, beside, below, opposite] = corners;
    let [partner, other] = if position.is_entered(beside) { [beside, below] } else { [below, beside] };
    if !position.is_entered(partner) {
        return None;
    }
    let own = position.digit(first)?;
    let partners = position.digit(partner)?;
    let completing = Candidate { pos: opposite, digit: own };
    if !position.has(completing) {
        return None;
    }
    let eliminations = if position.is_entered(other) && position.digit(other) == Some(partners) {
        vec![completing]
    } else {
        // Two open corners, with the same one way out.
        let way_out = position.candidates(opposite).without(own).single()?;
        if way_out == partners || position.candidates(other) != DigitSet::only(partners).with(way_out) {
            return None;
        }
        position.seeing_all(way_out, &[other, opposite])
    };
    let pattern = || AvoidableRectangle { cells: sorted(corners), digits: DigitSet::only(own).with(partners) };
    position.eliminating(difficulty, eliminations, pattern)
}
