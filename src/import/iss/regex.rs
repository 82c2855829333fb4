//! The patterns of the `Regex` constraint, as state machines.

use regex_automata::nfa::thompson::{self, NFA, State, Transition, WhichCaptures};
use regex_automata::util::syntax;

use super::machine::Machine;

const LONGEST: usize = 500;
const MOST_BYTES: usize = 100_000;
const UNREADABLE: &str = "its pattern cannot be read";
const TOO_LONG: &str = "its pattern is too long";

pub(super) fn compile(pattern: &str) -> Result<Machine, String> {
    let pattern = pattern.split_whitespace().collect::<String>().to_lowercase();
    if pattern.len() > LONGEST {
        return Err(TOO_LONG.into());
    } else if !pattern.chars().all(|c| c.is_digit(17) || ".|()[^-]*+?{,}".contains(c)) {
        return Err(UNREADABLE.into());
    }
    let config = thompson::Config::new().which_captures(WhichCaptures::None);
    // The format has no lazy repeats: `1+?` is `(1+)?`.
    let nfa = NFA::compiler()
        .syntax(syntax::Config::new().unicode(false).utf8(false))
        .configure(config.utf8(false).nfa_size_limit(Some(MOST_BYTES)))
        .build(&pattern.replace('?', "{0,1}"))
        .map_err(|error| error.size_limit().map_or(UNREADABLE, |_| TOO_LONG))?;
    let mut machine =
        Machine { starts: vec![nfa.start_anchored().as_usize()], ..Machine::default() };
    for (index, state) in nfa.states().iter().enumerate() {
        machine.accepts.extend(matches!(state, State::Match { .. }).then_some(index));
        machine.moves.push(match state {
            State::ByteRange { trans } => moves(trans).collect(),
            State::Sparse(sparse) => sparse.transitions.iter().flat_map(moves).collect(),
            State::Union { alternates } => {
                alternates.iter().map(|to| (None, to.as_usize())).collect()
            }
            State::BinaryUnion { alt1, alt2 } => {
                vec![(None, alt1.as_usize()), (None, alt2.as_usize())]
            }
            State::Match { .. } | State::Fail => Vec::new(),
            _ => return Err(UNREADABLE.into()),
        });
    }
    Ok(machine)
}

/// A move for each value whose digit, in base 17, the transition reads.
fn moves(transition: &Transition) -> impl Iterator<Item = (Option<u8>, usize)> {
    let read = (1..).zip(b"123456789abcdefg").filter(|(_, digit)| transition.matches_byte(**digit));
    read.map(|(value, _)| (Some(value), transition.next.as_usize()))
}
