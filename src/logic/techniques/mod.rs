//! The techniques, a file for each mechanism. None of them sees the solution.

pub mod chains;
pub mod forcing;
pub mod locked;
pub mod sets;
pub mod singles;
pub mod unique;
pub mod wings;

/// Offers `visit` each choice of `count` of the non-empty `sets` whose union has exactly `width` members, until it
/// returns something. Both the choice and the union are bit masks.
fn covering<T>(sets: &[u32], count: usize, width: usize, visit: &mut impl FnMut(u32, u32) -> Option<T>) -> Option<T> {
    fn extend<T>(
        sets: &[u32],
        (chosen, union): (u32, u32),
        (count, width): (usize, usize),
        visit: &mut impl FnMut(u32, u32) -> Option<T>,
    ) -> Option<T> {
        if count == 0 {
            return (union.count_ones() as usize == width).then(|| visit(chosen, union)).flatten();
        }
        let after_chosen = (u32::BITS - chosen.leading_zeros()) as usize;
        (after_chosen..sets.len())
            .filter(|&index| sets[index] != 0 && (union | sets[index]).count_ones() as usize <= width)
            .find_map(|index| extend(sets, (chosen | 1 << index, union | sets[index]), (count - 1, width), visit))
    }
    extend(sets, (0, 0), (count, width), visit)
}
