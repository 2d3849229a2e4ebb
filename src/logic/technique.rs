//! The table of techniques: each one's lesson, name, ratings and finder.

use std::fmt;
use std::str::FromStr;

use super::techniques::chains::LinkKinds;
use super::techniques::clues::ways::Scope;
use super::techniques::clues::{bounds, classes, no_room, twins, ways};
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

            pub(crate) fn lowest_rating(self) -> Rating {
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

            /// What the technique is, and what it lets one place or remove.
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
    /// A row, column or box has just one empty cell. Place the one digit that is missing there.
    LastCell "last cell" 10 by singles::last_cell();
    /// Every row, column and box needs each digit once. If a digit fits in only one of its cells, place it there.
    HiddenSingle "hidden single" 12..=15 by singles::hidden();
    /// If a box can have a digit only along one line, other boxes cannot have it on that line. If one of them then has
    /// a single cell for the digit, place it there.
    DirectPointing "direct pointing" 17 by locked::direct();
    /// If a line can have a digit only inside one box, the box's other lines cannot have it there. If one of them then
    /// has a single cell for the digit, place it there.
    DirectClaiming "direct claiming" 19;
    /// Two digits that fit only in the same two cells fill those cells. If a third digit then has a single cell left in
    /// the unit, place it there.
    DirectHiddenPair "direct hidden pair" 20 by sets::direct_hidden(2);
    /// A cell sees every digit but one, in its row, column and box together. Place that one in it.
    NakedSingle "naked single" 23 by singles::naked();
    /// Three digits that fit only in the same three cells fill those cells. If a fourth digit then has a single cell
    /// left in the unit, place it there.
    DirectHiddenTriple "direct hidden triple" 25 by sets::direct_hidden(3);
    /// A box can have a digit only along one line, so the line has it inside that box. Remove the digit from the rest
    /// of the line.
    Pointing "pointing" 26 by locked::find();
    /// A line can have a digit only inside one box, so the box has it on that line. Remove the digit from the rest of
    /// the box.
    Claiming "claiming" 28;
    /// Two cells of a unit have the same two candidates, so they use up both. Remove those digits from the unit's other
    /// cells.
    NakedPair "naked pair" 30 by sets::naked(2);
    /// Two rows have a digit only in the same two columns, so they supply it to both. Remove it from the rest of those
    /// columns. Rows and columns may swap roles.
    XWing "X-Wing" 32 by sets::fish(2);
    /// Two digits fit only in the same two cells of a unit, so they fill those cells. Remove every other candidate from
    /// the two cells.
    HiddenPair "hidden pair" 34 by sets::hidden(2);
    /// Three cells of a unit have only three digits between them, so they use up all three. Remove those digits from
    /// the unit's other cells.
    NakedTriple "naked triple" 36 by sets::naked(3);
    /// Three rows have a digit only in the same three columns, so they supply it to all three. Remove it from the rest
    /// of those columns. Rows and columns may swap roles.
    Swordfish "swordfish" 38 by sets::fish(3);
    /// Three digits fit only in the same three cells of a unit, so they fill those cells. Remove every other candidate
    /// from the three cells.
    HiddenTriple "hidden triple" 40 by sets::hidden(3);
    /// Two parallel lines have two places each for a digit, and two of the ends are level. One of the other two ends
    /// holds it. Remove it from cells that see both of those.
    Skyscraper "skyscraper" 40..=43 by chains::find(LinkKinds::OneDigit, 2);
    /// A row and a column have two places each for a digit, and two of the ends share a box. One of the other two ends
    /// holds it. Remove it from cells that see both of those.
    Kite "kite" 41..=43;
    /// Two units have two places each for a digit, and two of the ends see each other. One of the other two ends holds
    /// it. Remove it from cells that see both of those.
    TurbotFish "turbot fish" 42;
    /// A box has a digit only on one row and one column. A line with two places for it has one on that row. Remove the
    /// digit where its other place is level with the column.
    EmptyRectangle "empty rectangle" 43;
    /// A cell with candidates XY sees one with XZ and one with YZ, so one of those two is Z. Remove Z from cells that
    /// see them both.
    XyWing "XY-Wing" 42 by chains::find(LinkKinds::TwoCandidateCells, 3);
    /// A cell with candidates XYZ sees one with XZ and one with YZ, so one of the three is Z. Remove Z from cells that
    /// see them all.
    XyzWing "XYZ-Wing" 44 by wings::find(2);
    /// Four cells in two rows, two columns and two boxes cannot end as the same two digits, which could be swapped.
    /// Remove any candidate that would leave them so.
    UniqueRectangle "unique rectangle" 45..=48 by unique::deadly_pattern();
    /// A loop with two cells in each unit that it visits cannot end as the same two digits, which could be swapped.
    /// Remove any candidate that would leave it so.
    UniqueLoop "unique loop" 46..=53;
    /// Four cells of a unit have only four digits between them, so they use up all four. Remove those digits from the
    /// unit's other cells.
    NakedQuad "naked quad" 50 by sets::naked(4);
    /// Four rows have a digit only in the same four columns, so they supply it to all four. Remove it from the rest of
    /// those columns. Rows and columns may swap roles.
    Jellyfish "jellyfish" 52 by sets::fish(4);
    /// Four digits fit only in the same four cells of a unit, so they fill those cells. Remove every other candidate
    /// from the four cells.
    HiddenQuad "hidden quad" 54 by sets::hidden(4);
    /// Follow one digit: not here, so there, so not there, and on. One of the two ends holds it. Remove it from cells
    /// that see both ends.
    XChain "X-chain" 54..=72 by chains::find(LinkKinds::OneDigit, ANY_LENGTH);
    /// Three cells of a unit have four digits, and a two-digit cell can take one away. Either way Z is in these four
    /// cells. Remove Z from cells that see all its places in them.
    WxyzWing "WXYZ-Wing" 55..=56 by wings::find(3);
    /// If every empty cell had two candidates, each twice in its units, the solution could not be unique. Place the one
    /// candidate that is too many.
    Bug "BUG+1" 56 by unique::bug();
    /// Four cells of a unit have five digits, and a two-digit cell can take one away. Either way Z is in these five
    /// cells. Remove Z from cells that see all its places in them.
    VwxyzWing "VWXYZ-Wing" 62..=64 by wings::find(4);
    /// Five cells of a unit have six digits, and a two-digit cell can take one away. Either way Z is in these six
    /// cells. Remove Z from cells that see all its places in them.
    UvwxyzWing "UVWXYZ-Wing" 66 by wings::find(5);
    /// Two cells have candidates XZ, and a unit's only two places for X each see one of them. So one of the two is Z.
    /// Remove Z from cells that see them both.
    WWing "W-Wing" 70..=71;
    /// Walk through cells with two candidates, each deciding the next. If the first is not Z, the last is. Remove Z
    /// from cells that see both ends.
    XyChain "XY-chain" 66..=74 by chains::find(LinkKinds::TwoCandidateCells, ANY_LENGTH);
    /// Suppose one candidate false, and follow what that forces to a true one. One of the two must hold. Remove any
    /// candidate that each of them would rule out.
    AlternatingChain "alternating chain" 70..=79 by chains::find(LinkKinds::Any, ANY_LENGTH);
    /// Suppose a digit in a cell, and follow where that digit is then forced. If some unit runs out of room for it,
    /// remove the digit from the first cell.
    DigitForcing "digit forcing" 75..=84 by forcing::find(ForcingKind::OneDigit);
    /// Suppose a candidate, and follow the either-or pairs that it decides. If a cell or a unit runs out of options,
    /// remove that first candidate.
    ForcingChain "forcing chain" 80..=89 by forcing::find(ForcingKind::Pairs);
    /// Suppose a candidate, and play on with singles. If a cell or a unit runs out of options, remove that first
    /// candidate.
    DynamicForcing "dynamic forcing" 85..=94 by forcing::find(ForcingKind::Singles);
    /// None of sudcell's techniques applies here. It can take one cell from the solution, which is not logic.
    Reveal "reveal" 95;

    // For variants.
    /// A cage or an arrow has just one empty cell. Place there what the sum still lacks.
    Remainder "remainder" 11 by sums::remainder();
    /// Only some sets of different digits make a cage's sum. Remove a digit that is in none of them, or from a cell
    /// where no set can put it.
    DigitSets "digit sets" 13..=31 by sums::digit_sets(Knowledge::FilledCells),
        at 24 by sums::digit_sets(Knowledge::Candidates),
        at 31 by sums::confined_digit();
    /// A rule about two cells gives each digit its partners. Remove a digit whose partners are all gone from the other
    /// cell.
    Partners "partners" 13..=24 by pair_constraints::find(Knowledge::FilledCells),
        at 24 by pair_constraints::find(Knowledge::Candidates);
    /// Each cell of a thermometer, an arrow or another clue must leave room for the others. Remove the digits that
    /// would not.
    Range "range" 13..=24;
    /// A row, column or box of a 9x9 sums to 45. Less its cages, that is the sum of the cells that stick in or out.
    /// Place the digit of one such cell; of several, remove what misses the sum.
    RuleOf45 "rule of 45" 14..=57 by sums::innie_or_outie(1),
        at 21 by sums::innie_or_outie(ANY_LENGTH),
        at 29 by sums::innies_and_outies(2..=2),
        at 37 by sums::innies_and_outies(3..=3),
        at 51 by sums::innies_and_outies(4..=4),
        at 57 by sums::innies_and_outies(5..=ANY_LENGTH);
    /// A digit that is in every set for a sum must be in one of the sum's cells. Remove it from any cell that sees all
    /// its places there.
    NeededDigit "needed digit" 27 by sums::needed_digit();
    /// A unit needs each digit somewhere. Remove a digit from any cell that sees, by whatever rule, all its places in
    /// the unit.
    CommonPeer "common peer" 29 by regions::common_peer();
    /// Some lines hold the same digits as that many regions, so the cells that stick out match those that stick in.
    /// Remove from each group the digits that the other lacks.
    Leftovers "leftovers" 35 by regions::leftovers();
    /// Suppose a candidate, and follow it through every rule of the puzzle. If one of them fails, remove that
    /// candidate.
    RuleForcing "rule forcing" 75..=94 by rules::forcing::find();

    // For hints alone. Of two with the same lowest rating, the first is tried first.
    /// An X-Wing has extra places, the fins, in one box. Either the X-Wing holds or a fin has the digit. Remove it from
    /// the cells of the X-Wing's crossing line in that box.
    FinnedXWing "finned X-Wing" 35 by finned::find(2, Fins::Finned);
    /// A finned X-Wing lacks the corner beside its fins. Either a fin has the digit, or the other corners do. Remove it
    /// from the cells of that corner's crossing line in the fins' box.
    SashimiXWing "sashimi X-Wing" 42 by finned::find(2, Fins::Sashimi);
    /// Two opposite corners are just XY, and X has no other place in the four lines. X in the other two corners would
    /// leave all four as XY. Remove X from those two.
    DiagonalRectangle "diagonal rectangle" 46 by rectangles::diagonal();
    /// A swordfish has extra places, the fins, in one box. Either the fish holds or a fin has the digit. Remove it from
    /// the cells of the fish's crossing lines in that box.
    FinnedSwordfish "finned swordfish" 46 by finned::find(3, Fins::Finned);
    /// One corner is just XY, and X has no other place in the opposite corner's row and column. Y there would leave all
    /// four as XY. Remove Y from that opposite corner.
    HiddenRectangle "hidden rectangle" 47 by rectangles::hidden();
    /// A finned swordfish has a line with a single place besides its fins. It works the same. Remove the digit from the
    /// cells of the fish's crossing lines in the fins' box.
    SashimiSwordfish "sashimi swordfish" 47 by finned::find(3, Fins::Sashimi);
    /// Four corners that you fill in, none a given, cannot end as the same two digits, which could be swapped. Remove
    /// the candidate that would complete them.
    AvoidableRectangle "avoidable rectangle" 48 by rectangles::avoidable();
    /// Cells where a line crosses a box, with others in each, have as many digits as cells, so each is there once.
    /// Remove a digit from the rest of the line or box that holds it.
    SueDeCoq "Sue de Coq" 54..=57 by sue_de_coq::find();
    /// A jellyfish has extra places, the fins, in one box. Either the fish holds or a fin has the digit. Remove it from
    /// the cells of the fish's crossing lines in that box.
    FinnedJellyfish "finned jellyfish" 55 by finned::find(4, Fins::Finned);
    /// A finned jellyfish has a line with a single place besides its fins. It works the same. Remove the digit from the
    /// cells of the fish's crossing lines in the fins' box.
    SashimiJellyfish "sashimi jellyfish" 56 by finned::find(4, Fins::Sashimi);
    /// Two sets of cells each have a digit to spare. They cannot both hold X, so one uses all its others, Z among them.
    /// Remove Z from cells that see every Z of both sets.
    AlsXz "ALS-XZ" 64..=72 by chains::find(LinkKinds::Sets, 2);
    /// A chain's end rules out its start, so every link is an either-or. Remove any candidate that both ends of one
    /// link would rule out.
    Loop "loop" 69..=72 by chains::find(LinkKinds::Loops, LONGEST_LOOP);
    /// In this alternating chain, a step may be that a digit is in one of the cells where a line crosses a box. Remove
    /// any candidate that both ends would rule out.
    GroupedChain "grouped chain" 71..=80 by chains::find(LinkKinds::Grouped, ANY_LENGTH);
    /// This XY-Wing is made of sets of cells that each have a digit to spare. One of the two outer sets holds Z. Remove
    /// Z from cells that see every Z of both.
    AlsXyWing "ALS-XY-Wing" 72..=78 by chains::find(LinkKinds::Sets, 3);
    /// A chain goes through sets of cells that each have a digit to spare: without one digit, a set holds all its
    /// others. Remove any candidate that both ends would rule out.
    AlsChain "ALS chain" 76..=86 by chains::find(LinkKinds::Everything, ANY_LENGTH);

    // For a variant's hints alone.
    /// Some rules tie low and high digits together, or odd and even ones. Colour the cells that are alike, find which
    /// colour is which, and remove the other digits.
    Colouring "colouring" 23 by classes::find();
    /// A clue can be filled in only a few ways, and some leave a cell or a unit with no room. Remove what all the other
    /// ways rule out.
    FewWays "few ways" 32 by ways::find(Scope::OneClue);
    /// A digit asks so much of one clue that its cells no longer fit in their rows, columns and boxes. Remove that digit.
    NoRoom "no room" 33..=57 by no_room::find();
    /// Some cells must hold the same digit, by a rule or because a unit has no other place for it. Remove a digit that
    /// any of them cannot be.
    Twins "twins" 35 by twins::find();
    /// Add some sums up, and compare the least of one side with the most of the other. Remove each digit that would cost
    /// more than there is to spare.
    LeastAndMost "least and most" 34..=58 by bounds::find(1, 2),
        at 58 by bounds::find(3, 7);
    /// Two clues lie close together, and few ways to fill one leave the other a way. Remove what all of those ways rule
    /// out.
    TwoClues "two clues" 53 by ways::find(Scope::TwoClues);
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
        (Self::Remainder..=Self::RuleForcing).contains(&self) || self >= Self::Colouring
    }

    /// Whether its finders give no other technique's steps, and no other finder gives its own.
    pub(super) fn is_found_alone(self) -> bool {
        self >= Self::Colouring || self.is_forcing()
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
