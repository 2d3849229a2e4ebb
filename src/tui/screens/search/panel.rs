//! The panels of a search, in the order in which `v` shows them.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Panel {
    Method,
    Stack,
    Tree,
    Depth,
    Heat,
    Compare,
}

impl Panel {
    const ALL: [Self; 6] = [Self::Method, Self::Stack, Self::Tree, Self::Depth, Self::Heat, Self::Compare];

    pub fn following(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Method => "method",
            Self::Stack => "guesses",
            Self::Tree => "tree",
            Self::Depth => "depth",
            Self::Heat => "heat map",
            Self::Compare => "strategies",
        }
    }
}
