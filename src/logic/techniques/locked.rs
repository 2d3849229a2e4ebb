//! Locked candidates: a digit's places in one unit all lie in a second.

use super::only;
use super::sets::BasesAndCovers;
use super::singles::Single;
use crate::grid::{Digit, Unit};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position, Technique};

#[derive(Clone, Copy)]
struct LockedCandidates {
    digit: Digit,
    base: Unit,
    cover: Unit,
}

impl LockedCandidates {
    fn is_pointing(self) -> bool {
        self.base.kind().is_a_box()
    }

    fn pattern(self) -> BasesAndCovers {
        BasesAndCovers { digit: self.digit, bases: vec![self.base], covers: vec![self.cover] }
    }
}

/// The locks that eliminate something, pointing ones first.
fn locks(position: &Position) -> impl Iterator<Item = LockedCandidates> {
    position.layout().units().flat_map(move |base| {
        let unplaced = position.all_places(base).iter().enumerate().filter(|&(_, &places)| places != 0);
        unplaced.filter_map(move |(index, _)| lock_in(position, base, Digit::from_index(index)))
    })
}

#[inline]
fn lock_in(position: &Position, base: Unit, digit: Digit) -> Option<LockedCandidates> {
    let shape = position.shape();
    let layout = position.layout();
    let widest_crossing = if position.variant().is_some() { shape.size() } else { shape.box_width() };
    let count = position.places(base, digit).count_ones();
    if count as usize > widest_crossing {
        return None;
    }
    let mut places = position.candidates_in(base, digit);
    let first = places.next()?;
    let covers = |&cover: &Unit| {
        let has_more = position.places(cover, digit).count_ones() > count;
        has_more && places.clone().all(|place| layout.is_in(place.pos, cover))
    };
    let cover = layout.units_of(first.pos).find(covers)?;
    Some(LockedCandidates { digit, base, cover })
}

pub fn find(position: &Position, pointing: Difficulty) -> Option<Deduction> {
    locks(position).find_map(|lock| {
        let difficulty = if lock.is_pointing() { pointing } else { Technique::Claiming.plus(0) };
        let in_the_cover = position.candidates_in(lock.cover, lock.digit);
        let outside = in_the_cover.filter(|candidate| !position.layout().is_in(candidate.pos, lock.base));
        position.eliminating(difficulty, outside, || lock.pattern())
    })
}

/// A lock that leaves its digit one place in another unit of the base's kind.
pub fn direct(position: &Position, pointing: Difficulty) -> Option<Deduction> {
    let layout = position.layout();
    locks(position).find_map(|lock| {
        let is_left = |pos| !layout.is_in(pos, lock.cover) || layout.is_in(pos, lock.base);
        let crossed = position.candidates_in(lock.cover, lock.digit).flat_map(|place| layout.units_of(place.pos));
        crossed.filter(|&unit| unit.kind() == lock.base.kind() && unit != lock.base).find_map(|unit| {
            let placed = only(position.candidates_in(unit, lock.digit).filter(|place| is_left(place.pos)))?;
            let difficulty = if lock.is_pointing() { pointing } else { Technique::DirectClaiming.plus(0) };
            position.placing(difficulty, Single::LeftBy(Box::new(lock.pattern()), placed, unit), placed)
        })
    })
}
