//! The errors of the generator.

use crate::cancel::Cancelled;
use crate::grid::Shape;
use crate::logic::{Level, Rating, Technique};

pub const SIZES: &str = "the sizes are 4, 6, 8, 9, 10, 12, 14, 15 and 16";

/// Why no puzzle was made.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Puzzles are not made in this shape.
    #[error("cannot make {0} puzzles; {SIZES}")]
    Shape(Shape),
    /// The shape is too small for the level.
    #[error("a {0} board is too small for {1} puzzles; try an easier level or a larger size")]
    Level(Shape, Level),
    /// No board of the shape was found that keeps all the rules.
    #[error("found no {0} board that keeps these rules; try fewer of them, or another size")]
    Rules(Shape),
    /// Each puzzle of the level that was tried could do without one of its rules.
    #[error("found no {0} puzzle that needs each of these rules; try fewer of them, or another level")]
    NeedlessRule(Level),
    /// No rating rests on this technique.
    #[error("no puzzle is rated by `{0}`, since only hints use it; `sudcell practice` has positions for a technique")]
    Unrated(Technique),
    /// Only variants have this technique.
    #[error("`{0}` is a technique of variants, so it needs rules")]
    NeedsRules(Technique),
    /// The rating is beyond those that new variants have.
    #[error("no variant is made with a rating of {} or more, since it would need forcing", Rating::FORCING)]
    NeedsForcing,
    /// None of the boards that were tried had the technique or the rating.
    #[error("found no such puzzle; try a wider range of ratings, another technique or another size")]
    NotFound,
    /// No puzzle can have the givens that were asked for, for this reason.
    #[error("no puzzle can have those givens, since {0}")]
    Givens(&'static str),
    /// The search for a puzzle with those givens gave up.
    #[error("found no puzzle with those givens; try more of them, another level or another symmetry")]
    GivensNotFound,
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
