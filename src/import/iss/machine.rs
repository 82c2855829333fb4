//! A state machine that reads a line of cells, and the formula that says the same.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use itertools::Itertools;

use super::Reader;
use crate::import::clue::LONGEST_FORMULA;
use crate::import::condition::{all, any, one_of};
use crate::puzzle::grid::Cell;

const TOO_LONG: &str = "its formula would be too long";
/// More states than this at one cell never make a short formula.
const WIDEST: usize = 500;

/// It may be in several states at once.
#[derive(Default)]
pub(super) struct Machine {
    pub starts: Vec<usize>,
    pub accepts: BTreeSet<usize>,
    /// For each state, the value that a move reads, if any, and where it leads.
    pub moves: Vec<Vec<(Option<u8>, usize)>>,
}

/// For each state before one cell, the state that each value leads to.
type Layer = Vec<Vec<Option<usize>>>;

impl Machine {
    /// Reads the packed form: a header, then the moves of each state in turn.
    pub fn decode(bytes: &[u8]) -> Option<Machine> {
        if bytes.len() > 100_000 {
            return None;
        }
        let mut bits =
            bytes.iter().flat_map(|byte| (0..8).rev().map(move |at| usize::from(byte >> at & 1)));
        let mut read = |count: usize| {
            (0..count).try_fold(0_usize, |number, _| Some(number << 1 | bits.next()?))
        };
        let (form, state_bits, values) = (read(2)?, read(4)? + 1, read(4)? + 1);
        let (starts, accepts) =
            (read(state_bits).filter(|&starts| starts < 32)?, read(state_bits)?);
        let accepting_starts = read(starts)?;
        let mut machine = Machine {
            starts: (0..starts).collect(),
            accepts: (0..starts + accepts)
                .filter(|&it| it >= starts || accepting_starts >> it & 1 == 1)
                .collect(),
            moves: Vec::new(),
        };
        // A state starts with the number of its moves or, in the second form, a bit for each value.
        let head_bits = [read(if form == 0 { 4 } else { 0 })?, values].get(form).copied()?;
        let value_bits = values.next_power_of_two().ilog2() as usize;
        while let Some(head) = read(head_bits).filter(|_| head_bits > 0) {
            let mut moves = Vec::new();
            for at in 0..if form == 0 { head } else { values } {
                if form == 0 || head >> at & 1 == 1 {
                    let value = if form == 0 { read(value_bits)? } else { at };
                    moves.push((Some(value as u8 + 1), read(state_bits)?));
                }
            }
            machine.moves.push(moves);
        }
        Some(machine)
    }

    /// The condition under which the machine accepts the values of `cells`.
    pub fn condition(&self, cells: &[Cell], reader: Reader) -> Result<String, String> {
        let layers = self.unroll(cells.len(), reader)?;
        let mut room = LONGEST_FORMULA;
        let condition = path(cells, &layers, 0, 0, &mut room);
        reader.spend(LONGEST_FORMULA - room)?;
        Ok(condition?.map_or_else(|| any([]), all))
    }

    fn targets(&self, state: usize, value: Option<u8>) -> impl Iterator<Item = usize> {
        let moves = self.moves.get(state).into_iter().flatten();
        moves.filter(move |(reads, _)| *reads == value).map(|&(_, target)| target)
    }

    /// `states`, and all that they lead to without reading a value.
    fn closure(&self, states: impl Iterator<Item = usize>) -> BTreeSet<usize> {
        let (mut open, mut reached): (Vec<_>, _) = (states.collect(), BTreeSet::new());
        while let Some(state) = open.pop() {
            if reached.insert(state) {
                open.extend(self.targets(state, None));
            }
        }
        reached
    }

    /// The smallest machine that is in one state at a time and reads exactly `length` values.
    /// It starts and accepts in state 0, and has no states at all if it accepts nothing.
    fn unroll(&self, length: usize, reader: Reader) -> Result<Vec<Layer>, String> {
        let mut states = IndexSet::from([self.closure(self.starts.iter().copied())]);
        let mut layers: Vec<Layer> = Vec::new();
        for _ in 0..length {
            reader.spend(states.iter().map(|state| state.len() + 1).sum())?;
            let mut next = IndexSet::new();
            let mut step = |state: &BTreeSet<usize>, value| {
                let after =
                    self.closure(state.iter().flat_map(|&from| self.targets(from, Some(value))));
                (!after.is_empty() && next.len() <= WIDEST).then(|| next.insert_full(after).0)
            };
            layers.push(
                states
                    .iter()
                    .map(|state| reader.values().map(|value| step(state, value)).collect())
                    .collect(),
            );
            states = Some(next).filter(|next| next.len() <= WIDEST).ok_or(TOO_LONG)?;
        }
        // From the end backwards, states with the same future become one.
        let mut merged: Vec<_> =
            states.iter().map(|state| (!state.is_disjoint(&self.accepts)).then_some(0)).collect();
        for layer in layers.iter_mut().rev() {
            let (old, mut rows) = (std::mem::take(layer), IndexSet::new());
            let renumbered = |row: Vec<Option<usize>>| {
                let row = row.into_iter().map(|target| merged[target?]).collect_vec();
                row.iter().any(Option::is_some).then(|| rows.insert_full(row).0)
            };
            merged = old.into_iter().map(renumbered).collect();
            layer.extend(rows);
        }
        Ok(layers)
    }
}

/// The conditions that together take the machine from one state to another over `cells`, or
/// `None` if nothing does. A formula cannot name a part and use it twice, so the line is halved
/// at each state in its middle, which repeats less than going cell by cell.
fn path(
    cells: &[Cell],
    layers: &[Layer],
    from: usize,
    to: usize,
    room: &mut usize,
) -> Result<Option<Vec<String>>, String> {
    *room = room.checked_sub(10).ok_or(TOO_LONG)?;
    let Some(row) = layers[0].get(from) else { return Ok(None) };
    if let [cell] = cells {
        let values: Vec<_> =
            (1..).zip(row).filter(|(_, it)| **it == Some(to)).map(|(value, _)| value).collect();
        let needed = (values.len() < row.len()).then(|| one_of(*cell, &values));
        return Ok((!values.is_empty()).then(|| needed.into_iter().collect()));
    }
    let half = cells.len() / 2;
    let mut ways = Vec::new();
    for middle in middles(layers, half, from, to) {
        let first = path(&cells[..half], &layers[..half], from, middle, room)?;
        let second = path(&cells[half..], &layers[half..], middle, to, room)?;
        ways.extend(first.zip(second).map(|(first, second)| [first, second].concat()));
    }
    Ok(if ways.len() > 1 { Some(vec![any(ways.into_iter().map(all))]) } else { ways.pop() })
}

/// The states after `half` of the layers that lie on a way from `from` to `to`.
fn middles(layers: &[Layer], half: usize, from: usize, to: usize) -> Vec<usize> {
    let onward = layers[..half].iter().fold(BTreeSet::from([from]), |states, layer| {
        states.iter().flat_map(|&state| layer[state].iter().flatten().copied()).collect()
    });
    let back = layers[half..].iter().rev().fold(BTreeSet::from([to]), |states, layer| {
        let leads_on =
            |&state: &usize| layer[state].iter().flatten().any(|target| states.contains(target));
        (0..layer.len()).filter(leads_on).collect()
    });
    onward.intersection(&back).copied().collect()
}
