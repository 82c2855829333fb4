//! The custom constraints of Interactive Sudoku Solver: tables of pairs, state machines and patterns.

use base64::Engine;
use indexmap::IndexMap;
use percent_encoding::percent_decode_str;

use super::machine::Machine;
use super::{Reader, regex};
use crate::import::clue::{Clue, Clues};
use crate::import::condition::{all, any, one_of, pairs, steps};
use crate::puzzle::grid::Cell;

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The arguments are the encoded rule, then its lines, each after an empty word or a `_name`.
pub(super) fn read(reader: Reader, name: &str, arguments: &[&str]) -> Clues {
    let (code, rest) = arguments.split_first().ok_or("it has no cells")?;
    let mut what = format!("Custom {name} constraint");
    let mut lines = Vec::new();
    for line in rest.chunk_by(|_, next| !next.is_empty() && !next.starts_with('_')) {
        if let Some(label) = line[0].strip_prefix('_').filter(|label| !label.is_empty()) {
            what = percent_decode_str(label).decode_utf8_lossy().chars().take(80).collect();
        }
        let names = &line[usize::from(line[0].is_empty() || line[0].starts_with('_'))..];
        if names.contains(&"-") {
            return Err("it reads several lines at once".into());
        } else if !names.is_empty() {
            lines.push((what.clone(), reader.cells(names)?));
        }
    }
    let machine = match name {
        "NFA" => Machine::decode(&bytes(code)?).ok_or("its state machine cannot be read")?,
        "Regex" if code.contains('%') => {
            regex::compile(&percent_decode_str(code).decode_utf8_lossy())?
        }
        "Regex" => regex::compile(&String::from_utf8_lossy(&bytes(code)?))?,
        _ => return paired(reader, name, code, &lines),
    };
    let formula = |(what, cells): &(String, Vec<Cell>)| {
        // This first call refuses too many cells before the costly part.
        Clue::formula(what, cells, String::new)?;
        let condition = machine.condition(cells, reader)?;
        Clue::formula(what, cells, || condition)
    };
    lines.iter().map(formula).collect()
}

/// The code has a bit for each two values. `Pair` applies it along a line, and `PairX` to any two cells.
fn paired(reader: Reader, name: &str, code: &str, lines: &[(String, Vec<Cell>)]) -> Clues {
    // The older names have the last two digits of the code exchanged.
    let exchange = |digit| match digit {
        '-' if name.starts_with("Binary") => '_',
        '_' if name.starts_with("Binary") => '-',
        digit => digit,
    };
    let table = bits(&code.chars().map(exchange).collect::<String>())?;
    let size = reader.draft.board.size;
    let allowed =
        |a: u8, b: u8| table.get(usize::from(a - 1) * size + usize::from(b - 1)) == Some(&true);
    // First values that allow the same second values go together.
    let mut rows = IndexMap::<_, Vec<u8>>::new();
    for a in reader.values() {
        let seconds: Vec<_> = reader.values().filter(|&b| allowed(a, b)).collect();
        rows.entry(seconds).or_default().push(a);
    }
    rows.retain(|seconds, _| !seconds.is_empty());
    let condition = |a, b| {
        any(rows.iter().map(|(seconds, firsts)| all([one_of(a, firsts), one_of(b, seconds)])))
    };
    let mut clues = Vec::new();
    for (what, cells) in lines {
        let related: Vec<_> =
            if name.ends_with('X') { pairs(cells).collect() } else { steps(cells).collect() };
        reader.spend(related.len() * condition(cells[0], cells[0]).len())?;
        clues.extend(Clue::for_pairs(what, related, condition));
    }
    Ok(clues)
}

/// Six bits for each digit, the lowest first.
pub(super) fn bits(code: &str) -> Result<Vec<bool>, String> {
    let digits = code.bytes().take(64).map(|digit| DIGITS.iter().position(|&known| known == digit));
    let digits: Vec<_> = digits.collect::<Option<_>>().ok_or("its code cannot be read")?;
    Ok(digits.into_iter().flat_map(|digit| (0..6).map(move |at| digit >> at & 1 == 1)).collect())
}

fn bytes(code: &str) -> Result<Vec<u8>, String> {
    let decoded =
        base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(code.trim_end_matches('='));
    decoded.map_err(|_| "its code cannot be read".into())
}
