//! A diagnosis in words that a judge can forward.

use crate::base::language::{Phrase, phrase};
use crate::grade::{Diagnosis, Leaderboard, Popularity, Typo};

/// Such as "this is row 1; the marked row is 2".
pub(crate) fn diagnosed(board: &Leaderboard, puzzle: usize, diagnosis: &Diagnosis) -> Phrase {
    let has_parts = board.key_parts(puzzle).pieces().nth(1).is_some();
    let letter = |part: usize| char::from(b'A' + part as u8);
    let name = |part| if has_parts { letter(part).into() } else { Phrase::from("none") };
    let of_parts = |[one, several]: [&'static str; 2], parts: &[usize]| match parts {
        &[part] => phrase!(one, part = name(part)),
        parts => {
            phrase!(several, parts = Phrase::joined("and", parts.iter().map(|&it| letter(it))))
        }
    };
    match *diagnosis {
        Diagnosis::OtherLine(ref lines) => {
            let sentence = |(part, found): &(usize, String)| {
                let marked = board.round().puzzles[puzzle].key[*part].text.to_lowercase();
                let (part, line) = (name(*part), line_words(found));
                match numbered(&marked) {
                    Some((kind, number)) => phrase!("why-other-line", part, line, kind, number),
                    None => phrase!("why-other-cells", part, line, marked = line_words(&marked)),
                }
            };
            Phrase::joined("why-and", lines.iter().map(sentence))
        }
        Diagnosis::Reversed(ref parts) if parts.is_empty() => phrase!("why-backwards"),
        Diagnosis::Reversed(ref parts) => {
            of_parts(["why-part-backwards", "why-parts-backwards"], parts)
        }
        Diagnosis::Keyboard => phrase!("why-keyboard"),
        Diagnosis::PartsSwapped => phrase!("why-swapped"),
        Diagnosis::OtherPuzzle(other) => {
            phrase!("why-other-puzzle", id = &board.round().puzzles[other].id)
        }
        Diagnosis::Typo(part, before, typo) => {
            let typo = match typo {
                Typo::LeftOut(symbol) => phrase!("why-left-out", symbol),
                Typo::Extra(symbol) => phrase!("why-extra", symbol),
                Typo::Changed { sent, key } => phrase!("why-changed", sent, key),
                Typo::Exchanged(first, second) => phrase!("why-exchanged", first, second),
            };
            typo.with("part", name(part)).with("place", before + 1)
        }
        Diagnosis::Incomplete(ref parts) => {
            of_parts(["why-part-missing", "why-parts-missing"], parts)
        }
        Diagnosis::Popular(Popularity { senders, tried }) => phrase!("why-popular", senders, tried),
    }
}

/// The word and the number of a cell list such as `row 2`.
fn numbered(cells: &str) -> Option<(&str, u8)> {
    let (kind, number) = cells.split_once(' ')?;
    Some((kind, number.parse().ok()?))
}

fn line_words(cells: &str) -> Phrase {
    match (numbered(cells), cells) {
        (Some(("row", number)), _) => phrase!("line-row", number),
        (Some(("column", number)), _) => phrase!("line-column", number),
        (Some(("box", number)), _) => phrase!("line-box", number),
        (_, "diagonal down") => phrase!("line-diagonal-down"),
        (_, "diagonal up") => phrase!("line-diagonal-up"),
        _ => cells.into(),
    }
}
