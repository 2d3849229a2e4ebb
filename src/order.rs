//! A stable sort for code that is not hot. Each use of the standard one is compiled anew, which slows the build.

use std::cmp::Ordering;

pub trait OrderBy<T> {
    /// As `sort_by_cached_key`.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// As `sort`.
    fn order(&mut self)
    where
        T: Ord;
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for (place, source) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate() {
            self.swap(place, source);
        }
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        for (place, source) in swaps(self.len(), &|a, b| self[a].cmp(&self[b])).into_iter().enumerate() {
            self.swap(place, source);
        }
    }
}

/// The items in order, and each once.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.order();
    items.dedup();
    items
}

/// For each place in turn, where the item that belongs there stands once the earlier places are filled.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn it_agrees_with_the_standard_sort(mut items: Vec<u8>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 7);
            items.order_by(|item| item % 7);
            proptest::prop_assert_eq!(&items, &expected);
            expected.sort();
            expected.dedup();
            proptest::prop_assert_eq!(distinct(items), expected);
        }
    }
}
