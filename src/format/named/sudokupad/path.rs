//! An SVG path, as lines through points.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::drawing::Point;

/// A curve becomes so many straight pieces.
const PIECES: usize = 8;
/// It is more than all the drawings of a puzzle may have, so that the cut is reported.
const MOST_SEGMENTS: usize = 25_000;

/// The points of each part that does not join the next. `None` if the text is not a path.
pub fn subpaths(path: &str) -> Option<Vec<Vec<Point>>> {
    let point = |x: f64, y: f64| Point::new(x as f32, y as f32);
    let mut parts: Vec<Vec<Point>> = Vec::new();
    for segment in SimplifyingPathParser::from(path).take(MOST_SEGMENTS) {
        let segment = segment.ok()?;
        if let SimplePathSegment::MoveTo { x, y } = segment {
            parts.push(vec![point(x, y)]);
            continue;
        }
        let part = parts.last_mut()?;
        let from = *part.last()?;
        match segment {
            SimplePathSegment::LineTo { x, y } => part.push(point(x, y)),
            SimplePathSegment::Quadratic { x1, y1, x, y } => part.extend(curve(&[from, point(x1, y1), point(x, y)])),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                part.extend(curve(&[from, point(x1, y1), point(x2, y2), point(x, y)]));
            }
            SimplePathSegment::ClosePath | SimplePathSegment::MoveTo { .. } => part.push(part[0]),
        }
    }
    Some(parts)
}

/// The points of a Bézier curve, without its first.
fn curve(controls: &[Point]) -> impl Iterator<Item = Point> {
    (1..=PIECES).map(|piece| {
        let share = piece as f32 / PIECES as f32;
        let mut points = controls.to_vec();
        while points.len() > 1 {
            points = points.windows(2).map(|pair| pair[0] + (pair[1] - pair[0]) * share).collect();
        }
        points[0]
    })
}
