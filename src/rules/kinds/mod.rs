//! The rules, a file each.

pub mod arrow;
pub mod between;
pub mod bounded_cage;
pub mod candidates;
pub mod clone;
pub mod counting_circles;
pub mod diagonal;
pub mod disjoint;
pub mod double_arrow;
pub mod entropic;
pub mod extra;
pub mod extreme;
pub mod greater;
pub mod indexer;
pub mod killer;
pub mod king;
pub mod knight;
pub mod kropki;
pub mod little_killer;
pub mod lockout;
pub mod nabner;
pub mod nonconsecutive;
pub mod numbered_room;
pub mod own;
pub mod palindrome;
pub mod parity;
pub mod parity_line;
pub mod quadruple;
pub mod region_sum;
pub mod regions;
pub mod renban;
pub mod sandwich;
pub mod skyscraper;
pub mod slow_thermometer;
pub mod sum_cage;
pub mod sum_line;
pub mod thermometer;
pub mod whisper;
pub mod x_sum;
pub mod xv;
pub mod zipper;

use super::constraints::ConstraintBuilder;
use super::sum::sets_that_sum;
use super::table::Way;
use super::{FileKey, FullGrid, InPart, Kind, Numbers, Place, Rule, figures, lines};
use crate::drawing::{Drawing, Point, Rectangle, Rgba};
use crate::grid::Shape;
use crate::name::is_the_same;

/// In the order in which rules are written and applied. Regions come first, since others build on them.
pub static ALL: &[&Kind] = &[
    &regions::REGIONS,
    &diagonal::FALLING,
    &diagonal::RISING,
    &diagonal::BOTH,
    &extra::EXTRA_REGION,
    &extra::WINDOKU,
    &disjoint::DISJOINT_GROUPS,
    &knight::ANTI_KNIGHT,
    &king::ANTI_KING,
    &nonconsecutive::NON_CONSECUTIVE,
    &killer::CAGE,
    &thermometer::THERMOMETER,
    &arrow::ARROW,
    &kropki::WHITE_DOT,
    &kropki::BLACK_DOT,
    &kropki::ALL_BLACK_DOTS,
    &xv::X,
    &xv::V,
    &xv::ALL_XV,
    &parity::ODD,
    &parity::EVEN,
    &candidates::CANDIDATES,
    &little_killer::LITTLE_KILLER,
    &renban::RENBAN,
    &whisper::WHISPER,
    &region_sum::REGION_SUM,
    &palindrome::PALINDROME,
    &quadruple::QUADRUPLE,
    &sandwich::SANDWICH,
    &between::BETWEEN,
    &x_sum::X_SUM,
    &skyscraper::SKYSCRAPER,
    &entropic::ENTROPIC,
    &entropic::MODULAR,
    &zipper::ZIPPER,
    &slow_thermometer::SLOW_THERMOMETER,
    &double_arrow::DOUBLE_ARROW,
    &extreme::MINIMUM,
    &extreme::MAXIMUM,
    &clone::CLONE,
    &indexer::COLUMN_INDEXER,
    &indexer::ROW_INDEXER,
    &nabner::NABNER,
    &greater::GREATER_THAN,
    &sum_cage::SUM_CAGE,
    &parity_line::PARITY_LINE,
    &lockout::LOCKOUT,
    &sum_line::SUM_LINE,
    &numbered_room::NUMBERED_ROOM,
    &counting_circles::COUNTING_CIRCLES,
    &bounded_cage::CAGE_UNDER,
    &bounded_cage::CAGE_OVER,
    &own::NEIGHBOURS,
    &own::PAIRS,
    &own::REGEX,
    &own::EQUATION,
];

/// The kind of this name, in any letter case, and with or without its spaces and hyphens.
pub fn named(name: &str) -> Option<&'static Kind> {
    ALL.iter().copied().find(|kind| kind.names.iter().any(|known| is_the_same(known, name)))
}

pub fn regions_from_labels(shape: Shape, labels: &[Option<usize>]) -> Result<Rule, String> {
    regions::from_labels(shape, labels)
}

/// A name for the rules that `expand` gives.
const fn shorthand(names: &'static [&'static str], expand: fn(Shape) -> Option<Vec<Rule>>) -> Kind {
    Kind { names, stands_for: Some(expand), ..Kind::PLAIN }
}
