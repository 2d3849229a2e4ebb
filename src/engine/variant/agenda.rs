//! Which of the pruners are to be looked at, and in what order.

use super::index::ConstraintIndex;

/// A derived pruner is rested if it finds something less often than once in so many looks.
const LOOKS_A_FIND: u32 = 12;
/// It is not judged on fewer looks than this.
const FEWEST_LOOKS: u32 = 100;
/// A contradiction counts as so many finds.
const CONTRADICTION_WORTH: u32 = 4;
/// At each review, the counts lose one part in so many. That is how a rested pruner gets another chance.
const FORGETTING: u32 = 5;
const WORD: usize = u64::BITS as usize;

pub struct Agenda {
    /// A bit for each pruner, as in `awake`.
    due: Vec<u64>,
    awake: Vec<u64>,
    records: Vec<Record>,
    first_derived: usize,
}

#[derive(Clone, Copy, Default)]
struct Record {
    looks: u32,
    finds: u32,
}

impl Agenda {
    pub fn new(constraint_index: &ConstraintIndex) -> Self {
        Self {
            first_derived: constraint_index.first_derived,
            due: vec![0; constraint_index.words],
            awake: vec![u64::MAX; constraint_index.words],
            records: vec![Record::default(); constraint_index.watched.len()],
        }
    }

    pub fn clear(&mut self) {
        self.due.fill(0);
    }

    #[inline]
    pub fn add(&mut self, pruners: &[u64]) {
        for ((due, awake), pruners) in self.due.iter_mut().zip(&self.awake).zip(pruners) {
            *due |= pruners & awake;
        }
    }

    /// The pruners of the stated rules go round in turn, from the one at `start`. The derived ones wait for them all.
    #[inline]
    pub fn next(&mut self, start: usize) -> Option<usize> {
        let pruner =
            self.first_from(start).filter(|&pruner| pruner < self.first_derived).or_else(|| self.first_from(0))?;
        self.due[pruner / WORD] &= !(1 << (pruner % WORD));
        Some(pruner)
    }

    #[inline]
    fn first_from(&self, start: usize) -> Option<usize> {
        let mut word = start / WORD;
        let mut due = self.due.get(word)? & (u64::MAX << (start % WORD));
        while due == 0 {
            word += 1;
            due = *self.due.get(word)?;
        }
        Some(word * WORD + due.trailing_zeros() as usize)
    }

    #[inline]
    pub fn record(&mut self, pruner: usize, has_narrowed: bool, has_failed: bool) {
        let record = &mut self.records[pruner];
        record.looks = record.looks.wrapping_add(1);
        record.finds = record.finds.wrapping_add(u32::from(has_narrowed) + CONTRADICTION_WORTH * u32::from(has_failed));
    }

    /// Rests the derived pruners that cost more time than they save, and wakes the others.
    pub fn review(&mut self) {
        for (pruner, record) in self.records.iter_mut().enumerate().skip(self.first_derived) {
            let is_idle = record.looks > FEWEST_LOOKS && record.finds < record.looks / LOOKS_A_FIND;
            let bit = 1 << (pruner % WORD);
            let awake = &mut self.awake[pruner / WORD];
            *awake = if is_idle { *awake & !bit } else { *awake | bit };
            record.looks -= record.looks / FORGETTING;
            record.finds -= record.finds / FORGETTING;
        }
    }
}
