//! One form for all the puzzles that differ by relabelling, transposing, or permuting bands, stacks and their lines.
//!
//! Each row, column and digit gets a *signature*: a hash of the signatures of all that it meets in a given, refined until
//! it settles. (For graphs this is called colour refinement.) Signatures do not depend on the disguise, so sorting by them
//! gives the form. Where some lines keep one signature, each is tried as the odd one out, and the least result is taken.

use crate::board::Sudoku;
use crate::grid::{Candidate, Digit, Shape, bits};

type Signature = u64;
type Signatures = [Signature; Shape::MAX_SIZE];

const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// SplitMix64's finaliser. The form rests on it, so it must never change.
fn mix(mut value: u64) -> u64 {
    value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// The order of the parts matters.
fn blend<const N: usize>(parts: [Signature; N]) -> Signature {
    mix(parts.into_iter().fold(1u64, |all, part| all.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(part)))
}

struct Given {
    /// Its row and its column.
    lines: [usize; 2],
    the_box: usize,
    digit: usize,
}

/// A puzzle's givens, as they stand or transposed.
struct Arrangement {
    shape: Shape,
    givens: Vec<Given>,
    /// For the rows and the columns, a bit for each that has a given. The empty ones can stand in any order.
    occupied: [u32; 2],
}

/// A signature for every line, digit and box.
#[derive(Clone, Copy)]
struct BoardSignatures {
    lines: [Signatures; 2],
    digits: Signatures,
    boxes: Signatures,
}

/// The lines' signatures in their final order, and then the cells.
type Leaf = (Vec<Signature>, Vec<Option<Digit>>);

/// A line that shares its signature with another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TiedLine {
    signature: Signature,
    axis: usize,
    line: usize,
}

/// Which of the leaves that the ways to break the ties lead to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LeafChoice {
    First,
    Least,
}

/// For the classic rules. A puzzle is transposed only if its boxes are square.
pub fn canonical(puzzle: &Sudoku) -> Sudoku {
    let shape = puzzle.shape();
    let blank = BoardSignatures { lines: [[0; _]; 2], digits: [0; _], boxes: [0; _] };
    let least = |is_transposed| Arrangement::of(puzzle, is_transposed).leaf_under(blank, LeafChoice::Least);
    let has_square_boxes = shape.box_height() == shape.box_width();
    let (_, cells) = if has_square_boxes { least(false).min(least(true)) } else { least(false) };
    Sudoku::from_digits(shape, cells)
}

impl Arrangement {
    fn of(puzzle: &Sudoku, is_transposed: bool) -> Self {
        let shape = puzzle.shape();
        let mut givens = Vec::with_capacity(shape.cell_count());
        let mut occupied = [0; 2];
        for Candidate { pos, digit } in puzzle.filled() {
            let lines = if is_transposed { [pos.col(), pos.row()] } else { [pos.row(), pos.col()] };
            givens.push(Given { lines, the_box: shape.box_number(pos), digit: digit.index() });
            occupied[ROWS] |= 1 << lines[ROWS];
            occupied[COLUMNS] |= 1 << lines[COLUMNS];
        }
        Self { shape, givens, occupied }
    }

    /// The lines in a band, or in a stack.
    fn thickness(&self, axis: usize) -> usize {
        if axis == ROWS { self.shape.box_height() } else { self.shape.box_width() }
    }

    fn refined(&self, old: &BoardSignatures) -> BoardSignatures {
        let size = self.shape.size();
        let mut new = *old;
        for &Given { lines: [row, col], the_box, digit } in &self.givens {
            let signature =
                blend([old.lines[ROWS][row], old.lines[COLUMNS][col], old.boxes[the_box], old.digits[digit]]);
            let [rows, columns] = &mut new.lines;
            for own in [&mut rows[row], &mut columns[col], &mut new.boxes[the_box], &mut new.digits[digit]] {
                *own = own.wrapping_add(signature);
            }
        }
        for (axis, lines) in new.lines.iter_mut().enumerate() {
            for band in lines[..size].chunks_mut(self.thickness(axis)) {
                let shared = band.iter().fold(0, |all: Signature, &line| all.wrapping_add(mix(line)));
                for line in band.iter_mut() {
                    *line = blend([*line, shared]);
                }
            }
        }
        for signature in new.digits[..size].iter_mut().chain(&mut new.boxes[..size]) {
            *signature = mix(*signature);
        }
        new
    }

    /// The occupied lines that share their signature with another.
    fn tied(&self, signatures_of_board: &BoardSignatures) -> impl Iterator<Item = TiedLine> {
        [ROWS, COLUMNS].into_iter().flat_map(move |axis| {
            let lines = &signatures_of_board.lines[axis][..self.shape.size()];
            let has_a_twin = |&line: &usize| lines.iter().filter(|&&signature| signature == lines[line]).count() > 1;
            let tie = |line: usize| TiedLine { signature: lines[line], axis, line };
            bits(self.occupied[axis]).filter(has_a_twin).map(tie).collect::<Vec<_>>()
        })
    }

    /// Refines until a round tells nothing more apart.
    fn settled(&self, mut signatures_of_board: BoardSignatures) -> BoardSignatures {
        let distinct = |signatures: &Signatures| {
            (0..self.shape.size()).filter(|&index| !signatures[..index].contains(&signatures[index])).count()
        };
        let mut known = 0;
        loop {
            signatures_of_board = self.refined(&signatures_of_board);
            let now = signatures_of_board
                .lines
                .iter()
                .chain([&signatures_of_board.digits, &signatures_of_board.boxes])
                .map(distinct)
                .sum();
            if now <= known {
                return signatures_of_board;
            }
            known = now;
        }
    }

    fn leaf_under(&self, signatures_of_board: BoardSignatures, wanted: LeafChoice) -> Leaf {
        let signatures_of_board = self.settled(signatures_of_board);
        let Some(TiedLine { signature, axis, .. }) = self.tied(&signatures_of_board).min() else {
            return self.leaf(&signatures_of_board);
        };
        let mut firsts: Vec<Leaf> = Vec::new();
        let mut least: Option<Leaf> = None;
        for TiedLine { line, .. } in
            self.tied(&signatures_of_board).filter(|tie| tie.signature == signature && tie.axis == axis)
        {
            let mut singled_out = signatures_of_board;
            singled_out.lines[axis][line] = mix(signature);
            let first = self.leaf_under(singled_out, LeafChoice::First);
            if wanted == LeafChoice::First {
                return first;
            }
            // Two choices that reach the same leaf are alike in everything.
            if !firsts.contains(&first) {
                let own = self.leaf_under(singled_out, LeafChoice::Least);
                least = least.into_iter().chain([own]).min();
                firsts.push(first);
            }
        }
        least.unwrap_or_default()
    }

    fn leaf(&self, signatures_of_board: &BoardSignatures) -> Leaf {
        let size = self.shape.size();
        let mut signatures = Vec::with_capacity(2 * size);
        let places = [ROWS, COLUMNS].map(|axis| {
            let lines = &signatures_of_board.lines[axis][..size];
            let order = self.sorted_lines(axis, lines);
            signatures.extend(order.iter().map(|&line| lines[line]));
            let mut places = [0; Shape::MAX_SIZE];
            for (place, line) in order.into_iter().enumerate() {
                places[line] = place;
            }
            places
        });
        let mut cells = vec![None; self.shape.cell_count()];
        for &Given { lines: [row, col], digit, .. } in &self.givens {
            cells[places[ROWS][row] * size + places[COLUMNS][col]] = Some(Digit::from_index(digit));
        }
        self.relabel(&mut cells);
        (signatures, cells)
    }

    /// The bands in the order of their least signatures, and the lines of each in the order of their own.
    fn sorted_lines(&self, axis: usize, signatures: &[Signature]) -> Vec<usize> {
        let thickness = self.thickness(axis);
        let mut order = Vec::from_iter(0..signatures.len());
        order.sort_by_cached_key(|&line| {
            let band = line / thickness;
            let least_of_band = signatures[band * thickness..][..thickness].iter().min();
            (least_of_band, band, signatures[line])
        });
        order
    }

    /// Numbers the digits as they first appear.
    fn relabel(&self, cells: &mut [Option<Digit>]) {
        let mut labels = [None; Shape::MAX_SIZE];
        let mut unused = self.shape.digits().iter();
        for cell in cells {
            let Some(digit) = *cell else { continue };
            let label = &mut labels[digit.index()];
            if label.is_none() {
                *label = unused.next();
            }
            *cell = *label;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;
    use crate::practice::Shuffle;
    use crate::testing::{EASY, board, random_board};

    #[test]
    fn disguises_share_a_form_however_full_or_symmetric_the_board() {
        let mut rng = Pcg64::seed_from_u64(1);
        let patterned = |shape: Shape, kept: usize| {
            let digit = |pos: crate::Pos| {
                (pos.row() * shape.box_width() + pos.row() / shape.box_height() + pos.col()) % shape.size()
            };
            Sudoku::from_digits(
                shape,
                shape.positions().map(|pos| Some(digit(pos)).filter(|&index| index < kept).map(Digit::from_index)),
            )
        };
        for shape in [Shape::SMALLEST, Shape::CLASSIC, Shape::SIXTEEN] {
            let random = (0..40).map(|seed| random_board(shape, seed, [0.02, 0.1, 0.3, 1.0][seed as usize % 4], 0));
            let few = if shape.is_large() { 6 } else { 40 };
            for puzzle in random.take(few).chain([0, 1, 2, shape.size()].map(|kept| patterned(shape, kept))) {
                let form = canonical(&puzzle);
                assert_eq!(canonical(&Shuffle::random(&puzzle, &mut rng).board(&puzzle)), form, "{puzzle}");
                assert_eq!([form.filled().count(), form.clashes().len()], [puzzle.filled().count(), 0]);
            }
        }
    }

    /// The 288 full 4x4s are known to be two.
    #[test]
    fn different_boards_keep_different_forms() {
        let all = crate::testing::solutions(&Sudoku::new(Shape::SMALLEST), usize::MAX);
        assert_eq!(
            std::collections::HashSet::<String>::from_iter(all.iter().map(|grid| canonical(grid).to_string())).len(),
            2
        );
    }

    #[test]
    fn the_form_is_the_same_in_every_release() {
        assert_eq!(
            canonical(&board(EASY)).to_string(),
            ".123.4......15...434......6..7...5.18....2.63..6.9.2..5....3.8...9.2.6.5.....5.19"
        );
    }
}
