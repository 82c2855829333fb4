//! Marks and yes-or-no, as people and spreadsheets write them in a cell.

use super::{Cell, Numbers};
use crate::base::points::{Points, PointsFault};
use crate::base::spreadsheet::read_points;
use crate::base::text::fold;
use crate::contest::Mark;
use crate::round::{Scoring, Worth};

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
    (worth, full): (Worth, Points),
    scoring: &Scoring,
    numbers: Numbers,
) -> Result<Mark, String> {
    let is_it = |own: &str| {
        own == fold(cell.text)
            || read_points(own).is_ok_and(|own| read_points(cell.text) == Ok(own))
    };
    let own = scoring
        .own_marks
        .iter()
        .flatten()
        .find(|(own, _)| is_it(own))
        .map(|&(_, is_right)| is_right);
    match (own.or_else(|| either(cell.text, RIGHT, WRONG)), worth) {
        (Some(true), Worth::Chains { .. }) => {
            Err("a chain puzzle is marked with the points that it earned".into())
        }
        (Some(true), _) => Ok(Mark::Right),
        (Some(false), _) => Ok(Mark::Wrong),
        (None, _) if read_points(cell.text) == Err(PointsFault::NotANumber) => {
            Err("a mark is `right`, `wrong`, a number of points, or one of your `right_marks` or \
             `wrong_marks`"
                .into())
        }
        (None, _) => match numbers.read(cell, Some(full)) {
            Err(fault) => Err(format!("it {fault}")),
            Ok(_) if matches!(worth, Worth::Ladder(_)) => {
                Err("this puzzle's points depend on its group, so its mark is `right` or `wrong`"
                    .into())
            }
            Ok(Points::ZERO) => Ok(Mark::Wrong),
            Ok(points) if points == full => Ok(Mark::Right),
            Ok(points) if Points::ZERO < points && points < full => Ok(Mark::Partial(points)),
            Ok(_) => Err(format!("this puzzle gives from 0 to {full} points")),
        },
    }
}
