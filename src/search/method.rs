//! The names of the four methods.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Method {
    IsFullSolution,
    Reject,
    Extend,
    Next,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::IsFullSolution, Self::Reject, Self::Extend, Self::Next];
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::IsFullSolution => "is_full_solution",
            Self::Reject => "reject",
            Self::Extend => "extend",
            Self::Next => "next",
        })
    }
}
