//! Locked candidates: a digit's places in one unit all lie in a second.

use crate::board::{Digit, Unit, UnitKind};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::{Position, Rating, Technique};

#[derive(Clone, Copy)]
struct Lock {
    digit: Digit,
    base: Unit,
    cover: Unit,
}

impl Lock {
    fn is_pointing(self) -> bool {
        self.base.kind() == UnitKind::Box
    }

    fn pattern(self) -> Pattern {
        Pattern::Covered { digit: self.digit, bases: vec![self.base], covers: vec![self.cover] }
    }
}

/// The locks that eliminate something, pointing ones first.
fn locks(position: &Position) -> impl Iterator<Item = Lock> {
    let shape = position.shape();
    shape.units().flat_map(move |base| {
        shape.digits().iter().filter(move |&digit| position.places(base, digit) != 0).filter_map(move |digit| {
            let count = position.places(base, digit).count_ones();
            let mut places = position.candidates_in(base, digit);
            let first = places.next().filter(|_| count as usize <= shape.box_width())?;
            let covers = |&cover: &Unit| {
                position.places(cover, digit).count_ones() > count && places.clone().all(|place| place.pos.is_in(cover))
            };
            Some(Lock { digit, base, cover: first.pos.units().into_iter().find(covers)? })
        })
    })
}

pub fn find(position: &Position) -> Option<Deduction> {
    let lock = locks(position).next()?;
    let kind = if lock.is_pointing() { (Technique::Pointing, Rating(26)) } else { (Technique::Claiming, Rating(28)) };
    let outside = position.candidates_in(lock.cover, lock.digit).filter(|candidate| !candidate.pos.is_in(lock.base));
    Deduction::eliminating(kind, outside, || lock.pattern())
}

/// A lock that leaves its digit one place in another unit of the base's kind.
pub fn direct(position: &Position) -> Option<Deduction> {
    locks(position).find_map(|lock| {
        let crossed =
            position.candidates_in(lock.cover, lock.digit).map(|candidate| candidate.pos.unit(lock.base.kind()));
        crossed.filter(|&unit| unit != lock.base).find_map(|unit| {
            let mut left =
                position.candidates_in(unit, lock.digit).filter(|candidate| !candidate.pos.is_in(lock.cover));
            let placed = left.next().filter(|_| left.next().is_none())?;
            let (technique, rating) =
                if lock.is_pointing() { (Technique::DirectPointing, 17) } else { (Technique::DirectClaiming, 19) };
            Some(Deduction::placing(technique, rating, Pattern::Direct(Box::new(lock.pattern()), unit), placed))
        })
    })
}
