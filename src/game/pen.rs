//! The lines that a player draws, through cells and along their edges. Each belongs to one cell, so it is undone and
//! saved as anything else in a cell is.

use super::{Colour, Game, MoveKind};
use crate::drawing::{Drawing, Point, Rgba};
use crate::grid::Pos;

const WIDTH: f32 = 0.1;
/// For white paper, in the order of the themes' colours.
const INKS: [u32; Colour::COUNT] =
    [0xe03131, 0xf08c00, 0x2f9e44, 0x0ca5b0, 0x3b6be8, 0x9c36b5, 0xc9b400, 0x6c7a89, 0xe64998];

/// The two ends of each stroke that a cell can have, from its centre. The first four lead to a neighbour's centre. The
/// others are its top, left, bottom and right, of which it has the last two only at the grid's frame.
const ENDS: [[[f32; 2]; 2]; Stroke::PER_CELL] = [
    [[0.0, 0.0], [1.0, 0.0]],
    [[0.0, 0.0], [0.0, 1.0]],
    [[0.0, 0.0], [1.0, 1.0]],
    [[0.0, 0.0], [-1.0, 1.0]],
    [[-0.5, -0.5], [0.5, -0.5]],
    [[-0.5, -0.5], [-0.5, 0.5]],
    [[-0.5, 0.5], [0.5, 0.5]],
    [[0.5, -0.5], [0.5, 0.5]],
];
const FIRST_EDGE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Stroke {
    pos: Pos,
    /// Its place in [`ENDS`].
    slot: usize,
}

impl Stroke {
    pub const PER_CELL: usize = 8;

    /// From the centre of one cell to that of another, if they touch.
    pub fn joining(a: Pos, b: Pos) -> Option<Self> {
        let pos = a.min(b);
        let step = Point::of(a.max(b)) - Point::of(pos);
        let slot = ENDS[..FIRST_EDGE].iter().position(|[_, end]| *end == [step.x, step.y])?;
        Some(Self { pos, slot })
    }

    /// Along the edge between two cells, if they have one.
    pub fn parting(a: Pos, b: Pos) -> Option<Self> {
        let across_it = Self::joining(a, b)?;
        let slot = [FIRST_EDGE + 1, FIRST_EDGE].get(across_it.slot)?;
        Some(Self { pos: a.max(b), slot: *slot })
    }

    /// Along the frame, on the side of the cell that lies this far down and across.
    pub fn on_the_frame(pos: Pos, [down, across]: [isize; 2]) -> Self {
        let side = usize::from(across != 0) + 2 * usize::from(down + across > 0);
        Self { pos, slot: FIRST_EDGE + side }
    }
}

impl Game {
    pub fn has_stroke(&self, stroke: Stroke) -> bool {
        self.square(stroke.pos).strokes[stroke.slot].is_some()
    }

    /// `None` erases it.
    pub fn draw(&mut self, stroke: Stroke, colour: Option<Colour>) -> bool {
        self.edit(MoveKind::Pen, |_, squares| squares[stroke.pos.index()].strokes[stroke.slot] = colour)
    }

    /// Strokes of one colour that follow on from each other are one line.
    pub fn strokes(&self) -> Vec<Drawing> {
        let mut lines: Vec<(Colour, Vec<Point>)> = Vec::new();
        for pos in self.shape().positions() {
            for (colour, ends) in self.square(pos).strokes.into_iter().zip(ENDS) {
                let Some(colour) = colour else { continue };
                let mut points = ends.map(|[x, y]| Point::of(pos) + Point::new(x, y)).to_vec();
                // Each end in turn takes on a line that ends there.
                for _ in ends {
                    points.reverse();
                    let end = points[points.len() - 1];
                    let meets_it = |(own, line): &(Colour, Vec<Point>)| {
                        *own == colour && [line[0], line[line.len() - 1]].contains(&end)
                    };
                    if let Some(index) = lines.iter().position(meets_it) {
                        let (_, mut line) = lines.swap_remove(index);
                        if line[0] != end {
                            line.reverse();
                        }
                        points.extend(&line[1..]);
                    }
                }
                lines.push((colour, points));
            }
        }
        let drawing =
            |(colour, points): (Colour, _)| Drawing::line(points, WIDTH, Rgba::hex(INKS[colour.index()]), "").on_top();
        lines.into_iter().map(drawing).collect()
    }
}
