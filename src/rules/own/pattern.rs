//! A regular expression over digits, as an automaton.

use regex_automata::dfa::{Automaton as _, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::start;
use regex_automata::{Anchored, MatchKind};
use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Hir, Look};

use super::expression::Fault;
use super::parser::DEEPEST_NESTING;
use crate::grid::{Shape, Symbols};
use crate::prose::thousands;
use crate::rules::automaton::Automaton;

const MOST_STATES: usize = 2000;
/// In bytes. Every stage of the building stops here, which is soon after the most states.
const MOST_MEMORY: usize = 1 << 19;

/// Digits above 9 are the letters that the board shows. Spaces do not count.
pub fn automaton(text: &str, shape: Shape) -> Result<Automaton, Fault> {
    let mut parser = ParserBuilder::new();
    parser.unicode(false).utf8(false).case_insensitive(true).ignore_whitespace(true).nest_limit(DEEPEST_NESTING as u32);
    let pattern = parser.build().parse(text).map_err(|error| match error {
        regex_syntax::Error::Parse(error) => Fault::new(error.span().start.offset, error.kind().to_string()),
        regex_syntax::Error::Translate(error) => Fault::new(error.span().start.offset, error.kind().to_string()),
        other => Fault::new(0, other.to_string()),
    })?;
    let too_large = || {
        Fault::new(
            0,
            format!("this pattern needs too many states, since {} are the most", thousands(MOST_STATES as u64)),
        )
    };
    let whole = Hir::concat(vec![pattern, Hir::look(Look::End)]);
    let config = thompson::Config::new()
        .utf8(false)
        .which_captures(thompson::WhichCaptures::None)
        .nfa_size_limit(Some(MOST_MEMORY));
    let nfa = thompson::Compiler::new().configure(config).build_from_hir(&whole).map_err(|_| too_large())?;
    let config = dense::Config::new().start_kind(StartKind::Anchored).match_kind(MatchKind::All).accelerate(false);
    let config = config.determinize_size_limit(Some(MOST_MEMORY)).dfa_size_limit(Some(MOST_MEMORY));
    let dfa = dense::Builder::new().configure(config).build_from_nfa(&nfa).map_err(|_| too_large())?;
    let first = dfa.start_state(&start::Config::new().anchored(Anchored::Yes)).map_err(|_| too_large())?;
    let step = |state, digit: usize| {
        Some(dfa.next_state(state, Symbols::Standard.alphabet()[digit - 1])).filter(|&next| !dfa.is_dead_state(next))
    };
    let automaton = Automaton::new(shape, first, step, |state| dfa.is_match_state(dfa.next_eoi_state(state)));
    if automaton.state_count() > MOST_STATES { Err(too_large()) } else { Ok(automaton) }
}
