//! A batch that climbs evenly through a range of ratings.

use super::target::Target;
use super::{GenerateError, Generator};
use crate::board::Sudoku;
use crate::logic::Rating;

/// No puzzle has some ratings, such as 1.3, and few have others. So ever wider ranges are tried. Each reaches so many
/// tenths from the aim, and is given up so many times as soon as usual.
const TRIES: [(usize, usize); 5] = [(0, 30), (1, 30), (2, 10), (4, 3), (8, 1)];

impl Generator {
    /// The puzzle with this number, where `count` of them go from the lowest rating that was asked for to the highest.
    pub(crate) fn spread_puzzle(&self, number: u64, count: u64) -> Result<Sudoku, GenerateError> {
        let Target::Ratings { lowest, highest } = self.target else { return self.puzzle(number) };
        let ratings: Vec<Rating> =
            std::iter::successors(Some(lowest), |&rating| (rating < highest).then(|| rating.next())).collect();
        let share = (number % count) as f64 / (count - 1).max(1) as f64;
        let aim = (share * (ratings.len() - 1) as f64).round() as usize;
        let near_the_aim = |(reach, haste): (usize, usize)| {
            let range = ratings[aim.saturating_sub(reach)]..=ratings[(aim + reach).min(ratings.len() - 1)];
            Self { haste, ..self.with_rating(range) }.puzzle(number).ok()
        };
        TRIES.into_iter().find_map(near_the_aim).map_or_else(|| self.puzzle(number), Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Shape;
    use crate::logic::{Explanation, Level};

    #[test]
    fn each_puzzle_is_near_its_place_in_the_range() {
        let range = "1.7".parse().unwrap()..="2.6".parse().unwrap();
        let generator = Generator::new(Shape::CLASSIC, Level::Easy, 1).unwrap().with_rating(range);
        for number in 0..4 {
            let rating = Explanation::of(&generator.spread_puzzle(number, 4).unwrap()).unwrap().grade().rating;
            assert!((rating.value() - (1.7 + 0.3 * number as f64)).abs() < 0.25, "puzzle {number} has {rating}");
        }
    }
}
