//! Numbers, whose marks for decimals and for thousands differ from country to country.

use super::{Cell, Kind};
use crate::base::points::Points;
use crate::base::spreadsheet::{plain_number, read_points};

/// Which marks a column has shown to stand before decimals.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::intake) struct Numbers {
    point: bool,
    comma: bool,
}

impl Numbers {
    /// As gridmark writes them.
    pub const OWN: Numbers = Numbers { point: true, comma: false };

    pub fn of<'a>(column: impl IntoIterator<Item = Cell<'a>>) -> Numbers {
        let mut numbers = Numbers::default();
        // A workbook's own numbers say nothing of how its texts were typed.
        for Cell { text, .. } in column.into_iter().filter(|cell| cell.kind == Kind::Text) {
            let text = plain_number(text);
            let is_telling = |_: &char| read_points(&text).is_ok() && as_thousands(&text).is_none();
            if let Some(last) = text.chars().rfind(|c| ".,".contains(*c)).filter(is_telling) {
                let is_point = (last == '.') == (text.matches(last).count() == 1);
                *if is_point { &mut numbers.point } else { &mut numbers.comma } = true;
            }
        }
        numbers
    }

    pub fn is_told(self) -> bool {
        self.point || self.comma
    }

    /// A cell's number, or what to say after its text. `worth` is the most that it should be.
    pub fn read(self, cell: Cell, worth: Option<Points>) -> Result<Points, String> {
        let small = read_points(cell.text).map_err(|fault| fault.to_string())?;
        let text = plain_number(cell.text);
        let Some(large) = as_thousands(&text).filter(|_| cell.kind == Kind::Text) else {
            return Ok(small);
        };
        let is_absurd = |worth: Points| large.millionths().abs() > 10 * worth.millionths();
        match (self.point != self.comma).then(|| self.point == text.contains('.')) {
            _ if worth.is_some_and(is_absurd) => Ok(small),
            Some(marks_decimals) => Ok(if marks_decimals { small } else { large }),
            None => Err(format!(
                "has a mark that may be for thousands or decimals, so write {large} or {}0",
                cell.text
            )),
        }
    }
}

/// The other reading of a number such as `1,250` or `1.250`.
pub(in crate::intake) fn as_thousands(text: &str) -> Option<Points> {
    let (whole, fraction) = text.split_once(['.', ','])?;
    let digits = whole.trim_start_matches(['-', '+']);
    let is_grouped =
        (1..=3).contains(&digits.len()) && !digits.starts_with('0') && fraction.len() == 3;
    (is_grouped && fraction.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| Points::parse(&[whole, fraction].concat()).ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_digits_after_a_mark_are_settled_by_the_column_or_not_at_all() {
        let cell = |text| Cell { text, kind: Kind::Text };
        for (column, expected) in [
            (&["1.250", "412,5"][..], Some("1250")),
            (&["1,250", "412,5"], Some("1.25")),
            (&["1,250", "0.125"], Some("1250")),
            (&["-1.250", "1.000.000"], Some("-1250")),
            (&["1,250", "2 000,125"], Some("1.25")),
            (&["0,250"], Some("0.25")),
            (&["1,250", "640", "2,500"], None),
            (&["1.250", "412,5", "3.5"], None),
        ] {
            let read = Numbers::of(column.iter().copied().map(cell)).read(cell(column[0]), None);
            assert_eq!(read.ok().map(|it| it.to_string()).as_deref(), expected, "{column:?}");
        }
    }
}
