//! The table of techniques: each one's lesson, name, ratings and finder.

use std::fmt;
use std::str::FromStr;

use super::techniques::chains::LinkKinds;
use super::techniques::finned::Fins;
use super::techniques::forcing::ForcingKind;
use super::techniques::rules::{Knowledge, pair_constraints, regions, sums};
use super::techniques::*;
use super::{Deduction, Rating};
use crate::name::{self, UnknownName};

/// In strong links.
const LONGEST_LOOP: usize = 5;
const ANY_LENGTH: usize = usize::MAX;

/// A step's technique and its rating.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Difficulty {
    pub technique: Technique,
    pub rating: Rating,
}

/// A function that looks for a step. It finds none easier than its `difficulty`, which it is called with.
#[derive(Clone, Copy)]
pub(super) struct Finder {
    pub difficulty: Difficulty,
    pub find: fn(&FinderContext, Difficulty) -> Option<Deduction>,
}

macro_rules! finder {
    ($technique:ident $tenths:literal $($find:ident)::+($($argument:expr),*)) => {
        Finder {
            difficulty: Difficulty { technique: Technique::$technique, rating: Rating($tenths) },
            find: |scan, difficulty| $($find)::+(scan, difficulty, $($argument),*),
        }
    };
}

macro_rules! techniques {
    ($(
        $(#[doc = $lesson:literal])+
        $variant:ident $name:literal $lowest:literal $(..= $highest:literal)?
        $(by $($find:ident)::+ ($($argument:expr),*))?
        $(, at $later:literal by $($find_later:ident)::+ ($($later_argument:expr),*))*;
    )*) => {
        /// A way to find a deduction. It prints as its name, such as `naked pair`.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = $lesson])+ $variant,)*
        }

        /// In the table's order.
        pub(super) const FINDERS: &[Finder] = &[$(
            $(finder!($variant $lowest $($find)::+($($argument),*)),)?
            $(finder!($variant $later $($find_later)::+($($later_argument),*)),)*
        )*];

        impl Technique {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(super) fn lowest_rating(self) -> Rating {
                match self {
                    $(Self::$variant => Rating($lowest),)*
                }
            }

            pub(crate) fn highest_rating(self) -> Rating {
                match self {
                    $(Self::$variant => Rating($lowest)$(.max(Rating($highest)))?,)*
                }
            }

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// What the technique is, in two lines of an 80-column terminal.
            pub(crate) fn lesson(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!($($lesson),+).trim_start(),)*
                }
            }
        }
    };
}

// Each has its lesson, its name, and its ratings in tenths. `by sets::naked(2)` is its finder, with the arguments that
// follow the position and the difficulty. `at 24 by` adds a finder for harder cases. A technique without a finder is
// found by that of a simpler one. Those that ratings use never change, so a new one goes at the end.
techniques! {
    /// When a row, column or box has one empty cell, that cell takes the one digit that is missing.
    LastCell "last cell" 10 by singles::last_cell();
    /// Every row, column and box needs each digit once. If a digit fits in only one of its cells, it goes there.
    HiddenSingle "hidden single" 12..=15 by singles::hidden();
    /// If a box can have a digit only along one line, other boxes cannot have it on that line. That may leave one of
    /// them a single place.
    DirectPointing "direct pointing" 17 by locked::direct();
    /// If a line can have a digit only inside one box, the box's other lines cannot have it there. That may leave one
    /// of them a single place.
    DirectClaiming "direct claiming" 19;
    /// Two digits that fit only in the same two cells fill those cells. That may leave a third digit a single place.
    DirectHiddenPair "direct hidden pair" 20 by sets::direct_hidden(2);
    /// A cell that sees every digit but one, in its row, column and box together, must hold that one.
    NakedSingle "naked single" 23 by singles::naked();
    /// Three digits that fit only in the same three cells fill those cells. That may leave a fourth digit a single
    /// place.
    DirectHiddenTriple "direct hidden triple" 25 by sets::direct_hidden(3);
    /// If a box can have a digit only along one line, the digit is on that line inside the box, and nowhere else on the
    /// line.
    Pointing "pointing" 26 by locked::find();
    /// If a line can have a digit only inside one box, the digit is in that box on that line, and nowhere else in the
    /// box.
    Claiming "claiming" 28;
    /// Two cells of a unit with the same two candidates use up both digits, so no other cell of the unit can have them.
    NakedPair "naked pair" 30 by sets::naked(2);
    /// If two rows have a digit only in the same two columns, they supply it to both columns. The same holds with rows
    /// and columns swapped.
    XWing "X-Wing" 32 by sets::fish(2);
    /// Two digits that fit only in the same two cells of a unit fill those cells, so the cells can hold nothing else.
    HiddenPair "hidden pair" 34 by sets::hidden(2);
    /// Three cells of a unit with only three digits between them use up all three, so no other cell of the unit can
    /// have them.
    NakedTriple "naked triple" 36 by sets::naked(3);
    /// If three rows have a digit only in the same three columns, they supply it to all three. The same holds with rows
    /// and columns swapped.
    Swordfish "swordfish" 38 by sets::fish(3);
    /// Three digits that fit only in the same three cells of a unit fill those cells, so the cells can hold nothing
    /// else.
    HiddenTriple "hidden triple" 40 by sets::hidden(3);
    /// Two parallel lines have two places each for a digit, and two of the ends are level. One of the other two ends
    /// must hold the digit.
    Skyscraper "skyscraper" 40..=43 by chains::find(LinkKinds::OneDigit, 2);
    /// A row and a column have two places each for a digit, and two of the ends share a box. One of the other two ends
    /// must hold the digit.
    Kite "kite" 41..=43;
    /// Two units have two places each for a digit, and two of the ends see each other. One of the other two ends must
    /// hold the digit.
    TurbotFish "turbot fish" 42;
    /// A box has a digit only on one row and one column. A line with two places for that digit then settles which of
    /// the two it takes.
    EmptyRectangle "empty rectangle" 43;
    /// A cell with candidates XY sees one with XZ and one with YZ. Whichever digit it takes, one of those two becomes
    /// Z.
    XyWing "XY-Wing" 42 by chains::find(LinkKinds::TwoCandidateCells, 3);
    /// A cell with candidates XYZ sees one with XZ and one with YZ. One of the three must be Z, so a cell that sees
    /// them all is not.
    XyzWing "XYZ-Wing" 44 by wings::find(2);
    /// Four cells in two rows, two columns and two boxes cannot all be the same two digits: swapping them would give a
    /// second solution.
    UniqueRectangle "unique rectangle" 45..=48 by unique::deadly_pattern();
    /// A loop with two cells in each unit that it visits cannot be all the same two digits: swapping them would give a
    /// second solution.
    UniqueLoop "unique loop" 46..=53;
    /// Four cells of a unit with only four digits between them use up all four, so no other cell of the unit can have
    /// them.
    NakedQuad "naked quad" 50 by sets::naked(4);
    /// If four rows have a digit only in the same four columns, they supply it to all four. The same holds with rows
    /// and columns swapped.
    Jellyfish "jellyfish" 52 by sets::fish(4);
    /// Four digits that fit only in the same four cells of a unit fill those cells, so the cells can hold nothing else.
    HiddenQuad "hidden quad" 54 by sets::hidden(4);
    /// Follow one digit: not here, so there, so not there, and on. One of the two ends holds it, so a cell that sees
    /// both does not.
    XChain "X-chain" 54..=72 by chains::find(LinkKinds::OneDigit, ANY_LENGTH);
    /// Three cells of a unit have four digits, and a two-digit cell can take one away. Either way a digit is pinned to
    /// these four cells.
    WxyzWing "WXYZ-Wing" 55..=56 by wings::find(3);
    /// If every empty cell had two candidates, each twice in its units, the solution could not be unique. The one extra
    /// candidate is true.
    Bug "BUG+1" 56 by unique::bug();
    /// Four cells of a unit have five digits, and a two-digit cell can take one away. Either way a digit is pinned to
    /// these five cells.
    VwxyzWing "VWXYZ-Wing" 62..=64 by wings::find(4);
    /// Five cells of a unit have six digits, and a two-digit cell can take one away. Either way a digit is pinned to
    /// these six cells.
    UvwxyzWing "UVWXYZ-Wing" 66 by wings::find(5);
    /// Two cells have candidates XZ, and a unit's only two places for X each see one of them. They cannot both be X, so
    /// one is Z.
    WWing "W-Wing" 70..=71;
    /// Walk through cells with two candidates, each deciding the next. If the first is not Z the last is, so a cell
    /// that sees both is not Z.
    XyChain "XY-chain" 66..=74 by chains::find(LinkKinds::TwoCandidateCells, ANY_LENGTH);
    /// Suppose one candidate false, and follow what that forces to a true one. One of the two must hold, so what both
    /// would rule out can go.
    AlternatingChain "alternating chain" 70..=79 by chains::find(LinkKinds::Any, ANY_LENGTH);
    /// Suppose a digit in a cell, and place that digit wherever it is then forced. If some unit runs out of room, the
    /// guess was wrong.
    DigitForcing "digit forcing" 75..=84 by forcing::find(ForcingKind::OneDigit);
    /// Suppose a candidate, and follow the either-or pairs that it decides. If a cell or a unit runs out of options,
    /// the guess was wrong.
    ForcingChain "forcing chain" 80..=89 by forcing::find(ForcingKind::Pairs);
    /// Suppose a candidate, and play on with singles. If a cell or a unit runs out of options, the guess was wrong.
    DynamicForcing "dynamic forcing" 85..=94 by forcing::find(ForcingKind::Singles);
    /// None of sudcell's techniques applies here. It can take one cell from the solution, which is not logic.
    Reveal "reveal" 95;

    // For variants.
    /// When a cage or an arrow has one empty cell, that cell takes what the sum still lacks.
    Remainder "remainder" 11 by sums::remainder();
    /// Only some sets of different digits make a cage's sum. A digit that is in none of them, or fits no way, is out.
    DigitSets "digit sets" 13..=31 by sums::digit_sets(Knowledge::FilledCells),
        at 24 by sums::digit_sets(Knowledge::Candidates),
        at 31 by sums::confined_digit();
    /// A rule about two cells gives each digit its partners. A digit whose partners are all gone from the other cell is
    /// out.
    Partners "partners" 13..=24 by pair_constraints::find(Knowledge::FilledCells),
        at 24 by pair_constraints::find(Knowledge::Candidates);
    /// Each cell of a thermometer, an arrow or another clue must leave room for the others, which rules out some of
    /// its digits.
    Range "range" 13..=24;
    /// A row, column or box of a 9x9 sums to 45. Take away its cages, and what is left is the sum of the cells that
    /// stick in or out.
    RuleOf45 "rule of 45" 14..=57 by sums::innie_or_outie(1),
        at 21 by sums::innie_or_outie(ANY_LENGTH),
        at 29 by sums::innies_and_outies(2..=2),
        at 37 by sums::innies_and_outies(3..=3),
        at 51 by sums::innies_and_outies(4..=4),
        at 57 by sums::innies_and_outies(5..=ANY_LENGTH);
    /// A digit that is in every set for a sum must be in one of its cells, so a cell that sees all its places cannot
    /// have it.
    NeededDigit "needed digit" 27 by sums::needed_digit();
    /// A unit needs each digit somewhere. A cell that sees all of a digit's places in it, by any rule, cannot have that
    /// digit.
    CommonPeer "common peer" 29 by regions::common_peer();
    /// Some lines hold the same digits as that many regions. So the cells that stick out hold the same digits as those
    /// that stick in.
    Leftovers "leftovers" 35 by regions::leftovers();
    /// Suppose a candidate, and follow it through every rule of the puzzle. If one of them fails, the candidate is
    /// false.
    RuleForcing "rule forcing" 75..=94 by rules::forcing::find();

    // For hints alone. Of two with the same lowest rating, the first is tried first.
    /// An X-Wing with extra places, the fins, in one box. Either the X-Wing holds or a fin has the digit, so a cell
    /// that both rule out loses it.
    FinnedXWing "finned X-Wing" 35 by finned::find(2, Fins::Finned);
    /// A finned X-Wing that lacks the corner beside its fins. It works the same: either a fin has the digit, or the
    /// other corners do.
    SashimiXWing "sashimi X-Wing" 42 by finned::find(2, Fins::Sashimi);
    /// Two opposite corners are just XY, and X has no other place in the four lines. X in the other two corners would
    /// leave all four as XY.
    DiagonalRectangle "diagonal rectangle" 46 by rectangles::diagonal();
    /// A swordfish with extra places, the fins, in one box. Either it holds or a fin has the digit, so a cell that both
    /// rule out loses it.
    FinnedSwordfish "finned swordfish" 46 by finned::find(3, Fins::Finned);
    /// One corner is just XY. If X has no other place in the opposite corner's row and column, Y there would leave all
    /// four corners as XY.
    HiddenRectangle "hidden rectangle" 47 by rectangles::hidden();
    /// A finned swordfish in which one line has a single place besides its fins. A cell that both the fish and the fins
    /// rule out loses the digit.
    SashimiSwordfish "sashimi swordfish" 47 by finned::find(3, Fins::Sashimi);
    /// Four corners that you fill in, none a given, cannot end as the same two digits: swapping them would give a
    /// second solution.
    AvoidableRectangle "avoidable rectangle" 48 by rectangles::avoidable();
    /// Cells where a line crosses a box, with others in each, have as many digits as cells. If none can be there twice,
    /// each is there once.
    SueDeCoq "Sue de Coq" 54..=57 by sue_de_coq::find();
    /// A jellyfish with extra places, the fins, in one box. Either it holds or a fin has the digit, so a cell that both
    /// rule out loses it.
    FinnedJellyfish "finned jellyfish" 55 by finned::find(4, Fins::Finned);
    /// A finned jellyfish in which one line has a single place besides its fins. A cell that both the fish and the fins
    /// rule out loses the digit.
    SashimiJellyfish "sashimi jellyfish" 56 by finned::find(4, Fins::Sashimi);
    /// Two sets of cells each have a digit to spare. They cannot both hold X, so one must use all its others, and a Z
    /// is in one of the sets.
    AlsXz "ALS-XZ" 64..=72 by chains::find(LinkKinds::Sets, 2);
    /// A chain whose end rules out its start. Every link is then an either-or, so whatever sees both ends of any link
    /// is false.
    Loop "loop" 69..=72 by chains::find(LinkKinds::Loops, LONGEST_LOOP);
    /// An alternating chain in which a step may be that a digit is in one of two or three cells, where a line crosses a
    /// box.
    GroupedChain "grouped chain" 71..=80 by chains::find(LinkKinds::Grouped, ANY_LENGTH);
    /// An XY-Wing made of sets of cells that each have a digit to spare. Whichever digit the middle set loses, one of
    /// the others holds Z.
    AlsXyWing "ALS-XY-Wing" 72..=78 by chains::find(LinkKinds::Sets, 3);
    /// A chain through sets of cells that each have a digit to spare. When a set loses one digit, it must hold all its
    /// others.
    AlsChain "ALS chain" 76..=86 by chains::find(LinkKinds::Everything, ANY_LENGTH);
}

impl Difficulty {
    pub fn plus(self, tenths: u8) -> Self {
        Self { rating: Rating(self.rating.0 + tenths), ..self }
    }

    /// Adds 0.1 for each length passed of 4, 6, 8, 12, 16, 24 and so on.
    pub fn for_length(self, length: usize) -> Self {
        let marks = (1..).flat_map(|power| [2 << power, 3 << power]);
        let passed = marks.take_while(|&mark: &usize| length > mark).count();
        Self { rating: self.plus(passed as u8).rating.min(Rating::BEYOND.previous()), ..self }
    }
}

impl Technique {
    /// A step that is this many tenths harder than the technique's easiest.
    pub(super) fn plus(self, tenths: u8) -> Difficulty {
        Difficulty { technique: self, rating: self.lowest_rating() }.plus(tenths)
    }

    pub(super) fn is_forcing(self) -> bool {
        matches!(self, Self::DigitForcing | Self::ForcingChain | Self::DynamicForcing | Self::RuleForcing)
    }

    /// Whether a rating can rest on it.
    pub(crate) fn is_rated(self) -> bool {
        self <= Self::RuleForcing
    }

    pub(crate) fn is_for_variants(self) -> bool {
        (Self::Remainder..=Self::RuleForcing).contains(&self)
    }

    /// Whether it needs no notes.
    pub(crate) fn is_a_single(self) -> bool {
        matches!(self, Self::LastCell | Self::HiddenSingle | Self::NakedSingle | Self::Remainder)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::parse(text, "technique", Self::ALL)
    }
}
