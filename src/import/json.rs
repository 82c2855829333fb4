//! Reads JSON, and SudokuPad's shortened form of it, in which quotes are single or left out,
//! `t` and `f` are booleans, and `[,,]` is three empty objects.

use serde_json::Value;

use super::{Refusal, damaged, refusal};

/// A parsed value takes up to seventy times the room of its text.
const MOST_VALUES: usize = 250_000;

pub(super) fn parse(text: &str) -> Result<Value, Refusal> {
    serde_json::from_str(&lengthened(text)?).map_err(|error| {
        damaged(if error.is_eof() { "it is cut short" } else { "it is not the JSON of a puzzle" })
    })
}

/// `text` as standard JSON.
fn lengthened(mut text: &str) -> Result<String, Refusal> {
    const PUNCTUATION: [char; 6] = ['{', '}', '[', ']', ',', ':'];
    let mut json = String::with_capacity(text.len());
    let mut values = 0;
    while let Some(first) = text.chars().next() {
        let mut length = first.len_utf8();
        if first == '"' || first == '\'' {
            length = copy_string(text, first, &mut json);
        } else if PUNCTUATION.contains(&first) {
            let is_hole = (first == ',' && json.ends_with(['[', ',']))
                || (first == ']' && json.ends_with(','));
            json.push_str(if is_hole { "{}" } else { "" });
            json.push(first);
            values += usize::from(matches!(first, ',' | '[' | '{'));
        } else if !first.is_whitespace() {
            length = text.find(PUNCTUATION).unwrap_or(text.len());
            json.push_str(&bare_word(text[..length].trim(), text[length..].starts_with(':')));
        }
        if values > MOST_VALUES {
            let cause = "the puzzle's data is over the limit of 250,000 values";
            return Err(refusal(
                cause,
                "a sudoku takes far fewer: remove its artwork, and make a new link",
            ));
        }
        text = &text[length..];
    }
    Ok(json)
}

/// Copies the string that `text` starts with, and gives its length there.
fn copy_string(text: &str, quote: char, json: &mut String) -> usize {
    json.push('"');
    let mut rest = text[1..].chars();
    while let Some(c) = rest.next() {
        match c {
            '\\' => match rest.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped)),
            },
            _ if c == quote => {
                json.push('"');
                break;
            }
            '"' => json.push_str("\\\""),
            _ => json.push(c),
        }
    }
    text.len() - rest.as_str().len()
}

fn bare_word(word: &str, is_name: bool) -> String {
    match word {
        _ if is_name => Value::from(word).to_string(),
        "t" => "true".into(),
        "f" => "false".into(),
        _ if serde_json::from_str::<Value>(word).is_ok() => word.into(),
        _ => Value::from(word).to_string(),
    }
}

/// The entries of a list, and none of anything else.
pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A text or a number as text. Anything else is empty.
pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// Whether a field says anything: it is not absent, false or empty.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !matches!(text.trim(), "" | "false"),
        Value::Array(entries) => !entries.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_shortened_form_reads_as_its_json() {
        let short = r"{ce:[[,{v:5},]],r:f,t:t,c:#0,c1:CFCFCF,te:'it\'s, a:[,]\n'}";
        let long = json!({"ce": [[{}, {"v": 5}, {}]], "r": false, "t": true, "c": "#0", "c1": "CFCFCF", "te": "it's, a:[,]\n"});
        assert_eq!(parse(short).unwrap(), long);
        assert_eq!(parse(&format!("{long:#}")).unwrap(), long);
    }
}
