//! Marks and yes-or-no, as people and spreadsheets write them in a cell.

use super::{Cell, Numbers};
use crate::base::points::{Points, PointsFault};
use crate::base::spreadsheet::read_points;
use crate::base::text::fold;
use crate::contest::Mark;
use crate::round::{PartCredit, Puzzle, Settings, Worth};

const YES: &str = "yes y true 1 x ✓ ✔ official ja j wahr oui vrai sí si sì sim verdadero vero verdadeiro \
    waar tak prawda ano pravda igen igaz evet kyllä tosi sant да истина так はい 是 예";
const NO: &str = "no n false 0 unofficial nein falsch non faux não nao falso nee onwaar nie fałsz ne \
    nepravda nem hamis hayır ei epätosi nej falskt нет ложь ні いいえ 否 아니요";
const RIGHT: &str = "right correct ok + ✓ ✔ ☑ ✅ √";
/// Some people tick with these. The second is Cyrillic.
const CROSSES: &str = "x х ×";
const WRONG: &str = "wrong incorrect x х × ✗ ✘ ✕ ✖ ☒ ❌";

/// Reads `yes`, `no`, `TRUE`, `0`, `ja`… An empty cell is `None` too.
pub(crate) fn read_yes_no(text: &str) -> Option<bool> {
    either(text, YES, NO)
}

fn either(text: &str, yes: &str, no: &str) -> Option<bool> {
    // A phone adds the last of these to ask for a coloured sign.
    let text = fold(text.trim_end_matches(['.', '\u{fe0f}']));
    let is_among = |words: &str| {
        words.split_whitespace().any(|word| word == text || !word.is_ascii() && fold(word) == text)
    };
    [(true, yes), (false, no)]
        .into_iter()
        .find_map(|(value, words)| is_among(words).then_some(value))
}

pub(in crate::intake) fn is_cross(text: &str) -> bool {
    either(text, CROSSES, "").is_some()
}

/// Sets a marker's cell against a puzzle that gives at most `full`, or says why it cannot stand.
pub(in crate::intake) fn read_mark(
    cell: Cell,
    (puzzle, full): (&Puzzle, Points),
    settings: &Settings,
    numbers: Numbers,
) -> Result<Mark, String> {
    let text = fold(cell.text);
    let is_it = |own: &str| {
        own == text || read_points(own).is_ok_and(|own| read_points(cell.text) == Ok(own))
    };
    let own = settings.scoring.own_marks.iter().flatten().find(|(own, _)| is_it(own));
    let is_minor = either(cell.text, "minor", "").is_some();
    let points = match own.map(|own| own.1).or_else(|| either(cell.text, RIGHT, WRONG)) {
        _ if is_minor && settings.has_minor_slips() => return Ok(Mark::Minor),
        Some(true) if puzzle.is_chains() => {
            return Err("a chain puzzle is marked with the points that it earned".into());
        }
        Some(true) => return Ok(Mark::Right),
        Some(false) => return Ok(Mark::Wrong),
        None if is_minor => return Err("it needs `minor_percent` under [bonus]".into()),
        None if read_points(cell.text) != Err(PointsFault::NotANumber) => {
            numbers.read(cell, Some(full)).map_err(|fault| format!("it {fault}"))?
        }
        None => counted_points(&text, puzzle.part_credit)?,
    };
    match points {
        _ if matches!(puzzle.worth, Worth::Ladder(_)) => {
            Err("this puzzle's points depend on its group, so its mark is `right` or `wrong`"
                .into())
        }
        Points::ZERO => Ok(Mark::Wrong),
        _ if points == full => Ok(Mark::Right),
        _ if Points::ZERO < points && points < full => Ok(Mark::Partial(points)),
        _ => Err(format!("this puzzle gives from 0 to {full} points")),
    }
}

/// The number that a mark such as `7r 2w` stands for.
fn counted_points(text: &str, credit: Option<PartCredit>) -> Result<Points, String> {
    match (counts(text), credit) {
        (Some([right, wrong]), Some(credit)) => {
            let times =
                |each: Points, count| each.scaled(count, 1).map_err(|it| format!("it {it}"));
            Ok((times(credit.right, right)? - times(credit.wrong, wrong)?).max(Points::ZERO))
        }
        (Some(_), None) => Err("a count needs the puzzle's `part_credit`".into()),
        (None, Some(_)) => {
            Err("a mark is `right`, `wrong`, a number of points, or a count such as `7r 2w`".into())
        }
        (None, None) => {
            Err("a mark is `right`, `wrong`, a number of points, or one of your `right_marks` or \
                 `wrong_marks`"
                .into())
        }
    }
}

/// How many are right and how many wrong, in either order.
fn counts(text: &str) -> Option<[i64; 2]> {
    let mut counts = [None; 2];
    for piece in text.trim_end_matches('.').split_inclusive(['r', 'w']) {
        let number = piece.strip_suffix(['r', 'w'])?.trim_start_matches([' ', ',', ';', '/']);
        let count = i64::from(number.trim_end().parse::<u32>().ok()?);
        if counts[usize::from(piece.ends_with('w'))].replace(count).is_some() {
            return None;
        }
    }
    counts.iter().any(Option::is_some).then(|| counts.map(Option::unwrap_or_default))
}
