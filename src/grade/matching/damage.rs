//! Answers that a spreadsheet turned into numbers or dates.

use chrono::NaiveDate;
use itertools::Itertools;

/// How many digits of a number a spreadsheet keeps.
const KEPT: usize = 15;

/// Whether `text`, which does not match `key`, is what a spreadsheet leaves of it.
pub(super) fn is_damaged(text: &str, key: &str) -> bool {
    is_number_of(text, key) || is_date_of(text, key)
}

/// Whether `text` is a date or a time that is made of the key's figures, as `04-MAR` is of `3-4`.
fn is_date_of(text: &str, key: &str) -> bool {
    const SIGNS: [char; 4] = ['-', '/', '.', ':'];
    if key.len() > 10 || text.len() > 25 || is_digits(text) || !is_digits(&key.replace(SIGNS, "")) {
        return false;
    }
    let runs =
        |within: fn(char) -> bool| text.split(move |c| !within(c)).filter(|run| !run.is_empty());
    let mut figures: Vec<u32> = runs(|c| c.is_ascii_digit()).flat_map(str::parse).collect();
    let year = figures.iter().copied().find(|figure| (1900..2100).contains(figure));
    let has_month =
        text.contains(['-', '.']) && runs(char::is_alphabetic).any(|word| word.chars().count() > 2);
    let is_time = text.contains(':') && key.contains(':');
    match (figures.len(), year) {
        (3.., Some(year)) if text.contains(SIGNS) => figures.push(year % 100),
        // The month's name may be in any language, so it stands for every month.
        (1 | 2, _) if has_month => {
            return (1..=12).any(|month| spells(&[&figures[..], &[month]].concat(), key));
        }
        _ if is_time || text.contains('月') => {}
        _ => return false,
    }
    let day_count = |date: NaiveDate| date.to_epoch_days() + 25_569;
    let counted = text.get(..10).and_then(|date| date.parse().ok()).map(day_count);
    counted.is_some_and(|days| days.to_string() == key) || spells(&figures, key)
}

/// Whether two or three of `figures`, in some order and with or without a leading zero, are the key.
fn spells(figures: &[u32], key: &str) -> bool {
    let digits = key.replace(|c: char| !c.is_ascii_digit(), "");
    let spellings = |figure: &u32| [figure.to_string(), format!("{figure:02}")];
    let orders = [2, 3].into_iter().flat_map(|count| figures.iter().take(5).permutations(count));
    orders
        .flat_map(|order| order.into_iter().map(spellings).multi_cartesian_product())
        .any(|it| it.concat() == digits)
}

fn is_number_of(text: &str, key: &str) -> bool {
    if !is_digits(key) {
        return false;
    }
    // A number has no leading zeros.
    let wanted = key.trim_start_matches('0');
    if is_digits(text) {
        return wanted.len() >= 3 && text == wanted && text != key || is_rounded(text, wanted);
    }
    if let Some(left) = mantissa(text) {
        // Programs that print more than a spreadsheet keeps make the last digits up.
        return agrees(&left, wanted) || left.len() > KEPT && agrees(&left[..KEPT], wanted);
    }
    let bare =
        [".00", ",00", "%"].iter().fold(text, |text, end| text.strip_suffix(end).unwrap_or(text));
    if wanted.len() >= 3 && ungrouped(bare).is_some_and(|digits| digits == wanted) {
        return true;
    }
    if let Some((whole, fraction)) = decimal(text) {
        let left = [whole, fraction].concat();
        let left = left.trim_start_matches('0');
        let is_padded = whole == wanted && fraction.bytes().all(|digit| digit == b'0');
        let is_shortened = left.len() < wanted.len();
        return left.len() <= KEPT && (is_shortened || is_padded) && agrees(left, wanted);
    }
    ungrouped(text).is_some_and(|digits| is_rounded(&digits, wanted))
}

/// Whether `digits` are the first fifteen of `key`, and then zeros.
fn is_rounded(digits: &str, key: &str) -> bool {
    digits.len() > KEPT
        && digits[KEPT..].bytes().all(|digit| digit == b'0')
        && agrees(&digits[..KEPT], key)
}

/// Whether `text` is written like `3.67594E+17`, as no contestant would type it.
pub(crate) fn is_scientific(text: &str) -> bool {
    text.contains('+') && mantissa(&text.to_ascii_uppercase()).is_some()
}

/// The digits before the exponent.
fn mantissa(text: &str) -> Option<String> {
    let (number, exponent) = text.split_once('E')?;
    let (whole, fraction) = decimal(number).or(is_digits(number).then_some((number, "")))?;
    // Without a mark or a sign, as in `123E5`, it is five symbols of a large grid.
    let power = exponent.strip_prefix('+').or((!fraction.is_empty()).then_some(exponent))?;
    is_digits(power).then(|| [whole, fraction].concat().trim_start_matches('0').to_owned())
}

fn decimal(text: &str) -> Option<(&str, &str)> {
    text.split_once(['.', ',']).filter(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
}

/// A whole number's digits, without the marks between its thousands.
fn ungrouped(text: &str) -> Option<String> {
    let mut groups = text.split([',', '.', ' ', '\'']);
    let first = groups.next().filter(|first| is_digits(first))?;
    groups.try_fold(first.to_owned(), |digits, group| {
        (first.len() <= 3 && group.len() == 3 && is_digits(group)).then(|| digits + group)
    })
}

/// Whether three or more digits are the first of `key`, cut or rounded.
fn agrees(left: &str, key: &str) -> bool {
    if left.len() < 3 {
        return false;
    }
    let digit = |at: usize| key.as_bytes().get(at).copied().unwrap_or(b'0');
    let mut start: Vec<u8> = (0..left.len()).map(digit).collect();
    if start == left.as_bytes() {
        return true;
    }
    if digit(left.len()) < b'5' {
        return false;
    }
    let nines = start.iter().rev().take_while(|&&digit| digit == b'9').count();
    let kept = start.len() - nines;
    start[kept..].fill(b'0');
    start[kept.saturating_sub(1)] += 1;
    start == left.as_bytes()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_damaged_when_the_digits_left_are_the_keys() {
        const KEY: &str = "367594218283749165";
        for (text, key, expected) in [
            ("3.67594E+17", KEY, true),
            ("3,68E+17", KEY, true),
            ("3.67E+17", KEY, true),
            ("3.67594218283749E17", KEY, true),
            ("3.6759421828374918E+17", KEY, true),
            ("367594218,3", KEY, true),
            ("367594218.283749", KEY, true),
            ("367594218283749000", KEY, true),
            ("367,594,218,283,749,000", KEY, true),
            ("1.00E+06", "999642", true),
            ("3.60E+05", "359642", true),
            ("418257.0", "418257", true),
            ("18257", "018257", true),
            ("367,594,218", "367594218", true),
            ("418.257,00", "418257", true),
            ("418257%", "418257", true),
            ("2026-03-04", "3-4", true),
            ("04-MAR", "3-4", true),
            ("04. MRZ", "43", true),
            ("12:30:00 PM", "12:30", true),
            ("2014-07-05", "41825", true),
            ("2026-03-05", "3-4", false),
            ("05-MAR", "3-4", false),
            ("4-3", "3-4", false),
            ("3.7E+17", KEY, false),
            ("3.69E+17", KEY, false),
            ("367594218,2837491", KEY, false),
            ("367594218,283749000", KEY, false),
            ("367594218283749100", KEY, false),
            ("367594218", KEY, false),
            ("11,1", "111", false),
            ("3.67E+17", "367A", false),
        ] {
            assert_eq!(is_damaged(text, key), expected, "{text} for {key}");
        }
    }
}
