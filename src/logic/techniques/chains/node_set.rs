//! Sets of a graph's nodes, so that one step follows all of a node's weak links at once.

type Word = u64;
const WORD_BITS: usize = Word::BITS as usize;

/// Sets that meet in an operation must have been made for the same number of nodes.
#[derive(Clone)]
pub struct NodeSet(Box<[Word]>);

impl NodeSet {
    pub fn empty(node_count: usize) -> Self {
        Self(vec![0; node_count.div_ceil(WORD_BITS)].into())
    }

    pub fn of(node_count: usize, is_member: impl Fn(usize) -> bool) -> Self {
        let mut set = Self::empty(node_count);
        for node in (0..node_count).filter(|&node| is_member(node)) {
            set.insert(node);
        }
        set
    }

    pub fn contains(&self, node: usize) -> bool {
        self.0[node / WORD_BITS] >> (node % WORD_BITS) & 1 != 0
    }

    pub fn insert(&mut self, node: usize) {
        self.0[node / WORD_BITS] |= 1 << (node % WORD_BITS);
    }

    pub fn remove(&mut self, node: usize) {
        self.0[node / WORD_BITS] &= !(1 << (node % WORD_BITS));
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, theirs)| own & theirs != 0)
    }

    pub fn reset_to(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }

    pub fn keep_common(&mut self, other: &Self) {
        for (own, theirs) in self.0.iter_mut().zip(&other.0) {
            *own &= theirs;
        }
    }

    /// Takes out the nodes that `other` has too, and hands each to `taken`.
    pub fn take_common(&mut self, other: &Self, mut taken: impl FnMut(usize)) {
        for (index, (own, theirs)) in self.0.iter_mut().zip(&other.0).enumerate() {
            let mut common = *own & theirs;
            *own ^= common;
            while common != 0 {
                taken(index * WORD_BITS + common.trailing_zeros() as usize);
                common &= common - 1;
            }
        }
    }
}
