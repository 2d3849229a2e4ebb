//! The keys of a search.

use crate::tui::keys::Key::{self, Char};
use crate::tui::keys::{Keymap, Topic, bind};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
    Finish,
    Watch,
    Step,
    StepBack,
    ToStart,
    ToEnd,
    Faster,
    Slower,
    NextBacktrack,
    PreviousBacktrack,
    SkipSubtree,
    GoTo,
    Breakpoint,
    NextStrategy,
    NextPanel,
    Answer,
    PredictBacktrack,
}

pub const KEYS: Keymap<Command> = {
    use Command::*;
    Keymap {
        place: "In the solver",
        topics: &[Topic {
            name: "Solver",
            bindings: &[
                bind(&[(Char('s'), Finish)], "Finish the search in about three seconds, or pause"),
                bind(&[(Key::SPACE, Watch)], "Watch it at a steady speed, or pause"),
                bind(&[(Char('n'), Step), (Char('p'), StepBack)], "One step on, one step back"),
                bind(
                    &[(Char('0'), PredictBacktrack), (Key::BACKSPACE, PredictBacktrack)],
                    "Predict a backtrack. To predict the next digit, type it",
                ),
                bind(&[(Key::HOME, ToStart), (Key::END, ToEnd)], "Go to the start, run to the end at full speed"),
                bind(
                    &[(Char('+'), Faster), (Char('='), Faster), (Char('-'), Slower)],
                    "Make the steady speed faster, slower",
                ),
                bind(
                    &[(Char(']'), NextBacktrack), (Char('['), PreviousBacktrack)],
                    "Go to the next backtrack, the previous one",
                ),
                bind(&[(Char('.'), SkipSubtree)], "Skip all that follows from the newest guess"),
                bind(&[(Char(':'), GoTo)], "Go to a step by its number"),
                bind(&[(Char('*'), Breakpoint)], "Stop watching whenever the cursor's cell changes"),
                bind(&[(Key::TAB, NextStrategy)], "Next strategy, from the start"),
                bind(&[(Char('v'), NextPanel)], "Next panel: the method, the guesses, the tree, and more"),
                bind(&[(Key::ENTER, Answer)], "Show the answer at once; again to keep it"),
            ],
        }],
    }
};
