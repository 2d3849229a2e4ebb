//! Whether two puzzles are one, so that a game of the first goes on when the second is opened.

use super::Puzzle;

impl Puzzle {
    /// All that is played must be the same. A title counts only if both have one, since a pasted line has none.
    pub fn is_the_same_as(&self, other: &Self) -> bool {
        let [own, others] = [self.metadata(), other.metadata()];
        self.is_told_the_same_as(other) && own.drawings == others.drawings && own.solution == others.solution
    }

    /// The same for a puzzle whose drawings another release has read, and may have read otherwise.
    pub fn is_another_reading_of(&self, other: &Self) -> bool {
        let [own, others] = [self.metadata(), other.metadata()];
        let has_more_to_go_by = own.ruleset.is_some() || own.solution.is_some() || own.title.is_some();
        let are_drawn_alike = has_more_to_go_by || own.drawings == others.drawings;
        self.is_told_the_same_as(other) && are_drawn_alike && agree(&own.solution, &others.solution)
    }

    fn is_told_the_same_as(&self, other: &Self) -> bool {
        let [own, others] = [self.metadata(), other.metadata()];
        let visible = |words: &Option<Box<str>>| words.as_ref().map(|words| words.replace(JOINERS, ""));
        self.stated == other.stated
            && own.fog == others.fog
            && own.is_a_drawing == others.is_a_drawing
            && visible(&own.ruleset) == visible(&others.ruleset)
            && agree(&visible(&own.title), &visible(&others.title))
    }
}

/// Not every program keeps these.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

fn agree<T: PartialEq>(own: &Option<T>, others: &Option<T>) -> bool {
    own.is_none() || others.is_none() || own == others
}
