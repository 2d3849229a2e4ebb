//! The rules, a file each.

pub mod arrow;
pub mod candidates;
pub mod diagonal;
pub mod disjoint;
pub mod extra;
pub mod killer;
pub mod king;
pub mod knight;
pub mod kropki;
pub mod nonconsecutive;
pub mod parity;
pub mod regions;
pub mod thermometer;
pub mod xv;

use super::constraints::ConstraintBuilder;
use super::{FileKey, FullGrid, Kind, Numbers, Place, Rule, figures};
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
