//! Numbers, marks and yes-or-no, as people and spreadsheets write them in a cell.

use crate::base::points::{Points, PointsFault};
use crate::base::spreadsheet::read_points;
use crate::base::text::fold;
use crate::contest::Mark;
use crate::round::Worth;

const YES: &str = "yes y true 1 x ✓ ✔ official ja j wahr oui vrai sí si sì sim verdadero vero verdadeiro \
    waar tak prawda ano pravda igen igaz evet kyllä tosi sant да истина так はい 是 예";
const NO: &str = "no n false 0 unofficial nein falsch non faux não nao falso nee onwaar nie fałsz ne \
    nepravda nem hamis hayır ei epätosi nej falskt нет ложь ні いいえ 否 아니요";
const RIGHT: &str = "right correct ✓ ✔";
const WRONG: &str = "wrong incorrect ✗ ✘";

/// Reads `yes`, `no`, `TRUE`, `0`, `ja`… An empty cell is `None` too.
pub(crate) fn read_yes_no(text: &str) -> Option<bool> {
    either(text, YES, NO)
}

fn either(text: &str, yes: &str, no: &str) -> Option<bool> {
    let text = fold(text.trim_end_matches('.'));
    let is_among = |words: &str| {
        words.split_whitespace().any(|word| word == text || !word.is_ascii() && fold(word) == text)
    };
    [(true, yes), (false, no)]
        .into_iter()
        .find_map(|(value, words)| is_among(words).then_some(value))
}

/// Sets a marker's cell against a puzzle that gives at most `full`, or says why it cannot stand.
pub(super) fn read_mark(text: &str, worth: Worth, full: Points) -> Result<Mark, String> {
    match (either(text, RIGHT, WRONG), worth) {
        (Some(true), Worth::Chains { .. }) => {
            Err("a chain puzzle is marked with the points that it earned".into())
        }
        (Some(true), _) => Ok(Mark::Right),
        (Some(false), _) => Ok(Mark::Wrong),
        (None, _) => match read_points(text) {
            Err(PointsFault::NotANumber) => {
                Err("a mark is `right`, `wrong` or a number of points".into())
            }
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
