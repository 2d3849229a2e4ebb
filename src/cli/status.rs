//! How a command ended.

/// The exit status. The worst of a batch counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
pub enum Status {
    #[default]
    Fine,
    /// A puzzle has no solution, an answer is wrong, or a case of `-t` failed.
    Failed,
    /// A puzzle has rules that are not known, so there is no answer to give.
    Unknown,
    BadInput,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Fine => 0,
            Self::Failed => 1,
            Self::BadInput => 2,
            Self::Unknown => 3,
        }
    }
}
