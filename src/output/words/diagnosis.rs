//! A diagnosis in words that a judge can forward.

use itertools::Itertools;

use crate::grade::{Diagnosis, Leaderboard, Popularity, Typo};

/// Such as "this is row 1; the marked row is 2".
pub(crate) fn diagnosed(board: &Leaderboard, puzzle: usize, diagnosis: &Diagnosis) -> String {
    let has_parts = board.key_parts(puzzle).pieces().nth(1).is_some();
    let letter = |part: usize| char::from(b'A' + part as u8);
    let name = |part| if has_parts { format!("part {}", letter(part)) } else { "this".into() };
    let are = |parts: &[usize]| match parts {
        &[part] => format!("{} is", name(part)),
        parts => format!("parts {} are", parts.iter().map(|&part| letter(part)).join(" and ")),
    };
    match *diagnosis {
        Diagnosis::OtherLine(ref lines) => {
            let sentence = |(part, line): &(usize, String)| {
                let marked = board.round().puzzles[puzzle].key[*part].text.to_lowercase();
                let (noun, number) = marked.split_once(' ').unwrap_or_default();
                match number.parse::<u8>() {
                    Ok(number) => {
                        format!("{} is {line}; the marked {noun} is {number}", name(*part))
                    }
                    Err(_) => format!("{} is {line}; the marked cells are {marked}", name(*part)),
                }
            };
            lines.iter().map(sentence).join(", and ")
        }
        Diagnosis::Reversed(ref parts) if parts.is_empty() => {
            "this is the whole key read backwards".into()
        }
        Diagnosis::Reversed(ref parts) => format!("{} read backwards", are(parts)),
        Diagnosis::Keyboard => "this is the key, typed on the digit row of a Czech, Slovak or \
                                French keyboard without Shift"
            .into(),
        Diagnosis::PartsSwapped => "these are the right parts in another order".into(),
        Diagnosis::OtherPuzzle(other) => {
            format!("this is the key of puzzle {}", board.round().puzzles[other].id)
        }
        Diagnosis::Typo(part, before, typo) => {
            let of = if has_parts { format!(" of {}", name(part)) } else { String::new() };
            let place = format!("place {}{of}", before + 1);
            match typo {
                Typo::LeftOut(symbol) => format!("the {symbol} at {place} is left out"),
                Typo::Extra(symbol) => format!("there is an extra {symbol} at {place}"),
                Typo::Changed { sent, key } => format!("{place} is {sent}; it should be {key}"),
                Typo::Exchanged(a, b) => format!("the {a} and {b} at {place} are exchanged"),
            }
        }
        Diagnosis::Incomplete(ref parts) => {
            format!("this is right as far as it goes, but {} missing", are(parts))
        }
        Diagnosis::Popular(Popularity { senders, tried }) => format!(
            "{senders} of the {tried} who tried sent this: the key or the printed puzzle may be \
             at fault"
        ),
    }
}
