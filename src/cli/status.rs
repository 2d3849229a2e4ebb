//! How a command ended.

/// The exit status. The worst of a batch counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
pub enum Status {
    #[default]
    Fine = 0,
    /// A puzzle has no solution, an answer is wrong, or a case of `-t` failed.
    Failed = 1,
    BadInput = 2,
}
