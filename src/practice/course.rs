//! The techniques as a course, from easy to hard.

use crate::logic::Technique::{self, *};

pub struct Chapter {
    pub name: &'static str,
    pub about: &'static str,
    pub techniques: &'static [Technique],
}

pub const COURSE: [Chapter; 12] = [
    Chapter {
        name: "Singles",
        about: "Find a cell that can hold only one digit. This is all that an easy puzzle needs.",
        techniques: &[LastCell, HiddenSingle, NakedSingle],
    },
    Chapter {
        name: "Boxes and lines",
        about: "A digit that is tied to one line of a box is ruled out of other cells.",
        techniques: &[DirectPointing, DirectClaiming, Pointing, Claiming],
    },
    Chapter {
        name: "Pairs and triples",
        about: "A few cells use up as many digits. With these you can solve a newspaper's hard puzzles.",
        techniques: &[
            DirectHiddenPair,
            NakedPair,
            HiddenPair,
            DirectHiddenTriple,
            NakedTriple,
            HiddenTriple,
            NakedQuad,
            HiddenQuad,
        ],
    },
    Chapter {
        name: "Patterns of one digit",
        about: "Highlight one digit with /, and look for the shapes that its places make.",
        techniques: &[XWing, Skyscraper, Kite, TurbotFish, EmptyRectangle],
    },
    Chapter {
        name: "Wings",
        about: "Whichever digit one cell takes, one of the cells that it sees gets the same digit.",
        techniques: &[XyWing, XyzWing, WWing, WxyzWing, VwxyzWing, UvwxyzWing],
    },
    Chapter {
        name: "Uniqueness",
        about: "A puzzle has one solution, so a digit that would allow two is wrong.",
        techniques: &[UniqueRectangle, DiagonalRectangle, HiddenRectangle, AvoidableRectangle, UniqueLoop, Bug],
    },
    Chapter {
        name: "Fish",
        about: "The X-Wing's larger relatives, on up to four rows and columns.",
        techniques: &[
            Swordfish,
            FinnedXWing,
            SashimiXWing,
            FinnedSwordfish,
            SashimiSwordfish,
            Jellyfish,
            FinnedJellyfish,
            SashimiJellyfish,
        ],
    },
    Chapter {
        name: "Chains",
        about: "If this cell is not a 3, then that one is, and so on across the board.",
        techniques: &[XChain, XyChain, AlternatingChain, Loop, GroupedChain],
    },
    Chapter {
        name: "Almost locked sets",
        about: "Groups of cells that have just one digit more than they have room for.",
        techniques: &[SueDeCoq, AlsXz, AlsXyWing, AlsChain],
    },
    Chapter {
        name: "Forcing",
        about: "Suppose a digit, and follow it until something breaks.",
        techniques: &[DigitForcing, ForcingChain, DynamicForcing],
    },
    Chapter {
        name: "Variants",
        about: "The techniques of killer cages, thermometers, dots and jigsaws.",
        techniques: &[Remainder, Partners, Range, NeededDigit, CommonPeer, DigitSets, Leftovers, RuleOf45],
    },
    Chapter {
        name: "Lines and sums",
        about: "Think of a clue as a whole: the ways to fill it, its highs and lows, and its least and greatest sum.",
        techniques: &[Colouring, FewWays, Twins, NoRoom, LeastAndMost, TwoClues, RuleForcing],
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_course_has_every_technique_once() {
        let mut taught: Vec<Technique> = COURSE.iter().flat_map(|chapter| chapter.techniques).copied().collect();
        let mut all = crate::practice::techniques();
        taught.sort();
        all.sort();
        assert_eq!(taught, all);
    }
}
