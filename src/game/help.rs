//! What a player has been told that comes from the solution or from the program's own logic.

use serde::{Deserialize, Serialize};

use crate::prose::{counted, list};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct HelpUsed {
    pub hints: u32,
    pub checks: u32,
    /// How often every single was filled in.
    pub fills: u32,
    /// How many searches gave something away.
    pub searches: u32,
    /// Whether wrong entries were marked as they were made.
    pub marking: bool,
}

impl HelpUsed {
    pub fn total(self) -> u32 {
        [self.hints, self.checks, self.fills, self.searches].into_iter().fold(self.marking.into(), u32::saturating_add)
    }

    pub fn phrase(self) -> String {
        let counts = [
            (self.hints, "hint", ""),
            (self.checks, "check", ""),
            (self.fills, "automatic fill", ""),
            (self.searches, "look", " at the solver"),
        ];
        let mut used = Vec::new();
        for (count, noun, rest) in counts {
            if count > 0 {
                used.push(counted(count, noun) + rest);
            }
        }
        if self.marking {
            used.push("wrong digits marked".into());
        }
        if used.is_empty() { "no hints".into() } else { list(used) }
    }
}
