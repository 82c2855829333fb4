//! A form of settings. Each box is named `KIND:PLACE`, and `was:PLACE` holds what it showed at first,
//! so that only what the organiser changed is written, and an edit made elsewhere is noticed.

use itertools::Itertools;
use serde_json::Value as Json;
use toml_edit::{Item, Value};

use super::{Edit, places};
use crate::server::http::{Fields, Refusal};

const KINDS: [&str; 9] =
    ["exact", "text", "number", "flag", "time", "words", "lines", "numbers", "list"];

/// A box whose text the organiser has changed.
pub(crate) struct Change<'f> {
    pub place: &'f str,
    kind: &'f str,
    text: String,
    was: &'f str,
}

/// A field's value as its box shows it.
pub(crate) fn shown(item: Option<&Item>, kind: &str) -> String {
    let one = |json: &Json| json.as_str().map_or_else(|| json.to_string(), str::to_owned);
    let text = match item.map(places::to_json) {
        None => String::new(),
        Some(Json::Bool(false)) if kind == "flag" => String::new(),
        Some(Json::Array(all)) => {
            all.iter().map(one).join(if kind == "lines" { "\n" } else { "; " })
        }
        Some(other) => one(&other),
    };
    // A browser's own box for a time leaves out the seconds when they are 0.
    let short = text.strip_suffix(":00").filter(|it| kind == "time" && it.len() == 16);
    short.unwrap_or(&text).trim().to_owned()
}

pub(crate) fn changes(form: &Fields) -> Vec<Change<'_>> {
    let named = form.0.iter().filter_map(|(name, _)| Some((name, name.split_once(':')?)));
    let change = |(name, (kind, place)): (&String, (_, _))| {
        // A `list` has several boxes of one name.
        let texts = form.0.iter().filter(|it| it.0 == *name).map(|it| it.1.trim());
        let text = texts.filter(|it| !it.is_empty()).join("; ").replace("\r\n", "\n");
        Change { place, kind, text, was: form.text(&format!("was:{place}")) }
    };
    let all = named.filter(|it| KINDS.contains(&it.1.0)).unique().map(change);
    all.filter(|it| it.text != it.was.replace("\r\n", "\n")).collect()
}

impl Change<'_> {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What someone else has put there since the form was shown.
    pub fn clash(&self, edit: &Edit) -> Option<String> {
        let now = shown(edit.get(self.place), self.kind);
        Some(now).filter(|now| *now != self.was.replace("\r\n", "\n") && *now != self.text)
    }

    pub fn apply(&self, edit: &mut Edit) -> Result<(), Refusal> {
        let value = Some(&*self.text).filter(|it| !it.is_empty()).map(|it| self.value(it));
        edit.set(self.place, value.map(Item::Value))
    }

    /// What cannot be read as its kind stays text, for the file's reader to explain.
    fn value(&self, text: &str) -> Value {
        let literal = |text: &str| {
            text.parse::<Value>().ok().filter(|it| !it.is_array() && !it.is_inline_table())
        };
        let number = |text: &str| literal(text.trim_end_matches('%')).unwrap_or(text.into());
        let run = |text: &str| match text
            .split_once(['-', '–'])
            .map(|it| (it.0.parse::<u8>(), it.1.parse::<u8>()))
        {
            Some((Ok(first), Ok(last))) if first < last => {
                (first..=last).map(|it| i64::from(it).into()).collect()
            }
            _ => vec![number(text)],
        };
        let pieces =
            |signs: &'static [char]| text.split(signs).map(str::trim).filter(|it| !it.is_empty());
        match self.kind {
            "exact" => text.parse().unwrap_or(text.into()),
            "number" | "flag" => number(text),
            "time" => number(&format!("{text}{}", if text.len() == 16 { ":00" } else { "" })),
            "numbers" => pieces(&[';', ',', ' ']).flat_map(run).collect(),
            "words" | "list" => pieces(&[';']).collect(),
            "lines" => pieces(&['\n']).collect(),
            _ => text.into(),
        }
    }
}
