//! The search behind subsets, fish and wings: a few sets whose union is small.
//!
//! Say that the cells of a row have the candidates 12, 345, 12 and 45. The first and the third are two sets with a union of
//! two digits, which is a naked pair.

use crate::grid::bits;

/// Some sets that have been chosen. Each field is a bit mask.
#[derive(Clone, Copy)]
struct Selection {
    chosen: u32,
    union: u32,
    /// The sets that may still be added.
    left: u32,
}

/// Offers `visit` each choice of `count` of the non-empty `sets` whose union has exactly `width` members, until it
/// returns something. Both the choice and the union are bit masks.
pub fn covering<T>(
    sets: &[u32],
    count: usize,
    width: usize,
    visit: &mut impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    let non_empty = sets.iter().enumerate().map(|(index, &set)| u32::from(set != 0) << index).sum();
    extend(sets, Selection { chosen: 0, union: 0, left: non_empty }, count, width as u32, visit)
}

/// Adds `count` more sets in every way that keeps the union within `width`.
fn extend<T>(
    sets: &[u32],
    Selection { chosen, union, left }: Selection,
    count: usize,
    width: u32,
    visit: &mut impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    if count == 0 {
        return if union.count_ones() == width { visit(chosen, union) } else { None };
    }
    let fits = |index: usize| u32::from((union | sets[index]).count_ones() <= width) << index;
    let mut left = bits(left).map(fits).sum::<u32>();
    // The last few have too little after them to complete a choice.
    let usable = (left.count_ones() as usize + 1).saturating_sub(count);
    bits(left).take(usable).find_map(|index| {
        left &= !(1 << index);
        let grown = Selection { chosen: chosen | 1 << index, union: union | sets[index], left };
        extend(sets, grown, count - 1, width, visit)
    })
}

/// [`covering`] for `size` sets in as many places. When those are all the sets there are, nothing is left to eliminate.
pub fn locked_sets<T>(sets: &[u32], size: usize, visit: &mut impl FnMut(u32, u32) -> Option<T>) -> Option<T> {
    let non_empty = sets.iter().filter(|&&set| set != 0).count();
    if non_empty > size { covering(sets, size, size, visit) } else { None }
}
