//! The counts and shares by which a reader judges what some text was meant to be.

pub const HALF: Fraction = Fraction::of(1, 2);
pub const TWO_THIRDS: Fraction = Fraction::of(2, 3);
pub const THREE_QUARTERS: Fraction = Fraction::of(3, 4);
pub const NINE_TENTHS: Fraction = Fraction::of(9, 10);

#[derive(Clone, Copy)]
pub struct Fraction {
    part: usize,
    whole: usize,
}

impl Fraction {
    pub const fn of(part: usize, whole: usize) -> Self {
        Self { part, whole }
    }

    /// Nothing out of nothing reaches every threshold, and exceeds none.
    pub fn reaches(self, threshold: Self) -> bool {
        self.part * threshold.whole >= threshold.part * self.whole
    }

    pub fn exceeds(self, threshold: Self) -> bool {
        !threshold.reaches(self)
    }
}

/// It looks no further than it must, since there may be millions.
pub fn has_at_least(items: impl Iterator, count: usize) -> bool {
    items.take(count).count() == count
}

pub fn has_more_than(items: impl Iterator, count: usize) -> bool {
    has_at_least(items, count + 1)
}

/// The most frequent item; the greatest of them on a tie.
pub fn commonest<T: Ord + Clone>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    let longest_run = items.chunk_by(T::eq).max_by_key(|run| run.len())?;
    Some(longest_run[0].clone())
}
