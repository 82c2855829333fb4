//! The patterns of the `Regex` constraint, as state machines.

use super::machine::Machine;

const MOST_STATES: usize = 2_000;
const LONGEST: usize = 500;

enum Pattern {
    /// One cell, which holds one of these.
    Values(Vec<u8>),
    /// Alternatives, each a sequence.
    Choice(Vec<Vec<Pattern>>),
    /// At least so many times, and perhaps at most.
    Repeat(Box<Pattern>, usize, Option<usize>),
}

pub(super) fn compile(pattern: &str) -> Result<Machine, String> {
    let pattern: String = pattern.split_whitespace().collect();
    let mut rest = Some(pattern.as_str())
        .filter(|text| text.len() <= LONGEST)
        .ok_or("its pattern is too long")?;
    let parsed =
        choice(&mut rest).filter(|_| rest.is_empty()).ok_or("its pattern cannot be read")?;
    let mut machine = Machine { starts: vec![0], moves: vec![Vec::new()], ..Machine::default() };
    let end = build(&parsed, 0, &mut machine).ok_or("its pattern is too long")?;
    machine.accepts.insert(end);
    Ok(machine)
}

fn take(rest: &mut &str, sign: char) -> bool {
    rest.strip_prefix(sign).map(|after| *rest = after).is_some()
}

/// The text up to `sign`, which is dropped.
fn take_until<'a>(rest: &mut &'a str, sign: char) -> Option<&'a str> {
    let inside;
    (inside, *rest) = rest.split_once(sign)?;
    Some(inside)
}

fn choice(rest: &mut &str) -> Option<Pattern> {
    let mut sequences = vec![Vec::new()];
    while !rest.is_empty() && !rest.starts_with(')') {
        if take(rest, '|') {
            sequences.push(Vec::new());
        } else {
            sequences.last_mut()?.push(repeated(rest)?);
        }
    }
    Some(Pattern::Choice(sequences))
}

fn repeated(rest: &mut &str) -> Option<Pattern> {
    let mut pattern = single(rest)?;
    while let Some(sign) = ['*', '+', '?', '{'].into_iter().find(|&sign| take(rest, sign)) {
        let (least, most) = match sign {
            '*' => (0, None),
            '+' => (1, None),
            '?' => (0, Some(1)),
            _ => {
                let range = take_until(rest, '}')?;
                let (least, most) = range.split_once(',').unwrap_or((range, range));
                (least.parse().ok()?, if most.is_empty() { None } else { Some(most.parse().ok()?) })
            }
        };
        pattern = Pattern::Repeat(Box::new(pattern), least, most);
    }
    Some(pattern)
}

fn single(rest: &mut &str) -> Option<Pattern> {
    let value = |digit: u8| char::from(digit).to_digit(17).map(|value| value as u8);
    if take(rest, '(') {
        return choice(rest).filter(|_| take(rest, ')'));
    }
    if take(rest, '.') {
        return Some(Pattern::Values((1..=16).collect()));
    }
    if !take(rest, '[') {
        let digit = value(*rest.as_bytes().first()?)?;
        *rest = &rest[1..];
        return Some(Pattern::Values(vec![digit]));
    }
    let is_negated = take(rest, '^');
    let (mut class, mut listed) = (take_until(rest, ']')?.as_bytes(), Vec::new());
    while let [low, b'-', high, after @ ..] | [low @ high, after @ ..] = class {
        listed.extend(value(*low)?..=value(*high)?);
        class = after;
    }
    Some(Pattern::Values((1..=16).filter(|value| listed.contains(value) != is_negated).collect()))
}

/// Adds the states that read `pattern` after the state `from`, and gives the one that it ends in.
fn build(pattern: &Pattern, from: usize, machine: &mut Machine) -> Option<usize> {
    let end = Some(machine.moves.len()).filter(|&states| states < MOST_STATES)?;
    machine.moves.push(Vec::new());
    match pattern {
        Pattern::Values(values) => {
            machine.moves[from].extend(values.iter().map(|&it| (Some(it), end)))
        }
        Pattern::Choice(sequences) => {
            for sequence in sequences {
                let last =
                    sequence.iter().try_fold(from, |state, part| build(part, state, machine))?;
                machine.moves[last].push((None, end));
            }
        }
        Pattern::Repeat(part, least, most) => {
            let mut state = (0..*least).try_fold(from, |state, _| build(part, state, machine))?;
            for _ in *least..most.unwrap_or(*least) {
                machine.moves[state].push((None, end));
                state = build(part, state, machine)?;
            }
            if most.is_none() {
                // A state of its own, so that the loop does not lead back into what came before.
                state = build(&Pattern::Choice(vec![Vec::new()]), state, machine)?;
                let again = build(part, state, machine)?;
                machine.moves[again].push((None, state));
            }
            machine.moves[state].push((None, end));
        }
    }
    Some(end)
}
