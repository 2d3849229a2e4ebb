//! The techniques, a file for each mechanism. None of them sees the solution.

pub mod chains;
pub mod finned;
pub mod forcing;
pub mod locked;
pub mod rectangles;
pub mod rules;
pub mod sets;
pub mod singles;
pub mod sue_de_coq;
pub mod unique;
pub mod wings;

use crate::board::bits;

/// Offers `visit` each choice of `count` of the non-empty `sets` whose union has exactly `width` members, until it
/// returns something. Both the choice and the union are bit masks.
fn covering<T>(sets: &[u32], count: usize, width: usize, visit: &mut impl FnMut(u32, u32) -> Option<T>) -> Option<T> {
    fn extend<T>(
        sets: &[u32],
        (chosen, union, left): (u32, u32, u32),
        (count, width): (usize, u32),
        visit: &mut impl FnMut(u32, u32) -> Option<T>,
    ) -> Option<T> {
        if count == 0 {
            return (union.count_ones() == width).then(|| visit(chosen, union)).flatten();
        }
        let fits = |index: usize| u32::from((union | sets[index]).count_ones() <= width) << index;
        let mut left = bits(left).map(fits).sum::<u32>();
        // The last few have too little after them to complete a choice.
        bits(left).take((left.count_ones() as usize + 1).saturating_sub(count)).find_map(|index| {
            left &= !(1 << index);
            extend(sets, (chosen | 1 << index, union | sets[index], left), (count - 1, width), visit)
        })
    }
    let non_empty = sets.iter().enumerate().map(|(index, &set)| u32::from(set != 0) << index).sum();
    extend(sets, (0, 0, non_empty), (count, width as u32), visit)
}

/// [`covering`] for `size` sets in as many places. When those are all the sets there are, nothing is left to eliminate.
fn locked_sets<T>(sets: &[u32], size: usize, visit: &mut impl FnMut(u32, u32) -> Option<T>) -> Option<T> {
    (sets.iter().filter(|&&set| set != 0).count() > size).then(|| covering(sets, size, size, visit)).flatten()
}
