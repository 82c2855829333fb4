//! Reads and sets a field by its place, such as `puzzle.0.rules.2`, and keeps the comments.

use serde_json::Value as Json;
use toml_edit::{Array, Decor, DocumentMut, InlineTable, Item, RawString, TableLike, Value};

use crate::server::http::Refusal;

/// The reader refuses these when they are empty.
const NEVER_EMPTY: [&str; 5] = ["bonus", "teams", "normalise", "stagger", "part_credit"];
/// Within another table, these still get a heading of their own.
const HEADED: [&str; 1] = ["example"];

pub(crate) fn get<'d>(document: &'d DocumentMut, place: &str) -> Option<&'d Item> {
    within(document.as_item(), place)
}

/// How many entries the list at `place` has.
pub(crate) fn count(document: &DocumentMut, place: &str) -> usize {
    (0..).take_while(|at| get(document, &format!("{place}.{at}")).is_some()).count()
}

fn within<'d>(root: &'d Item, place: &str) -> Option<&'d Item> {
    place.split('.').try_fold(root, |item, step| {
        item.get(step).or_else(|| item.get(step.parse::<usize>().ok()?))
    })
}

/// The line on which a field's value starts.
pub(crate) fn line_of(text: &str, place: &str) -> Option<u64> {
    let document = toml_edit::Document::parse(text).ok()?;
    let start = within(document.as_item(), place)?.span()?.start;
    Some(text[..start].matches('\n').count() as u64 + 1)
}

/// `None` takes it out. The place just past a list's end adds to the list.
pub(crate) fn set(
    document: &mut DocumentMut,
    place: &str,
    new: Option<Item>,
) -> Result<(), Refusal> {
    let (steps, mut loose) = (place.split('.').collect::<Vec<_>>(), String::new());
    set_in(document.as_item_mut(), &steps, true, new, &mut loose).ok_or_else(|| {
        Refusal::conflict(
            "the file is not laid out as this page expects",
            "load the page again, or edit the text",
        )
    })?;
    let trailing = format!("{loose}{}", text_of(Some(document.trailing())));
    document.set_trailing(trailing);
    Ok(())
}

/// `loose` gathers the comments that are left with no field to stand above.
fn set_in(
    item: &mut Item,
    steps: &[&str],
    is_top: bool,
    new: Option<Item>,
    loose: &mut String,
) -> Option<()> {
    let (&step, rest) = steps.split_first()?;
    let is_index = |step: &str| step.parse::<usize>().is_ok();
    // A list of one may be written as that one alone.
    if item.is_str() && rest.is_empty() {
        *item = Item::Value(Array::from_iter(item.as_str()).into());
    }
    let Some(table) = item.as_table_like_mut() else {
        return set_in_list(item, step.parse().ok()?, rest, new, loose);
    };
    match (table.get_mut(step), rest, new) {
        (None, _, None) => {}
        (Some(_), [], None) => remove(table, step, loose),
        (Some(old), [], Some(new)) => replace(old, new),
        (None, [], Some(new)) => _ = table.insert(step, new),
        (old, [next, further @ ..], new) => {
            if old.is_none() {
                table.insert(
                    step,
                    match further {
                        [] if is_index(next) => Item::Value(Array::new().into()),
                        _ if is_index(next) => toml_edit::array(),
                        _ if is_top || HEADED.contains(&step) => toml_edit::table(),
                        _ => Item::Value(InlineTable::new().into()),
                    },
                );
            }
            let inner = table.get_mut(step)?;
            set_in(inner, rest, false, new, loose)?;
            let is_empty = inner.as_table_like().is_some_and(TableLike::is_empty);
            if is_empty && NEVER_EMPTY.contains(&step)
                || inner.as_array().is_some_and(Array::is_empty)
            {
                remove(table, step, loose);
            }
        }
    }
    Some(())
}

fn set_in_list(
    item: &mut Item,
    at: usize,
    rest: &[&str],
    new: Option<Item>,
    loose: &mut String,
) -> Option<()> {
    let is_there = item.get(at).is_some();
    match (item, rest, new) {
        (_, _, None) if !is_there => {}
        (Item::ArrayOfTables(tables), [], None) => _ = tables.remove(at),
        (Item::Value(Value::Array(list)), [], None) => take_from(list, at),
        (item, [], Some(new)) if is_there => replace(item.get_mut(at)?, new),
        (Item::ArrayOfTables(tables), [], Some(new)) => tables.push(match new.as_str() {
            Some(name) => toml_edit::Table::from_iter([("type", name)]),
            None => new.into_table().ok()?,
        }),
        (Item::Value(Value::Array(list)), [], Some(new)) => add_line(list, new.into_value().ok()?),
        (item, _, new) => {
            match &mut *item {
                _ if is_there => {}
                Item::ArrayOfTables(tables) => tables.push(toml_edit::Table::new()),
                list => add_line(list.as_array_mut()?, InlineTable::new().into()),
            }
            set_in(item.get_mut(at)?, rest, false, new, loose)?;
        }
    }
    Some(())
}

fn replace(old: &mut Item, mut new: Item) {
    if let (Some(old), Some(new)) = (old.as_value(), new.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
    } else if let Some(old) = old.as_table() {
        new = new.into_table().map_or_else(
            |other| other,
            |mut table| {
                *table.decor_mut() = old.decor().clone();
                table.set_position(old.position());
                Item::Table(table)
            },
        );
    }
    *old = new;
}

/// The comments above a field pass to the next. One beside it stays, with the field, as a comment.
fn remove(table: &mut dyn TableLike, name: &str, loose: &mut String) {
    let next = table.iter().skip_while(|it| it.0 != name).skip(1).find(|it| it.1.is_value());
    let next = next.map(|it| it.0.to_owned());
    let mut kept = table.key(name).map_or("", |key| above(key.leaf_decor())).to_owned();
    match table.remove(name) {
        Some(Item::Value(value)) if text_of(value.decor().suffix()).contains('#') => {
            kept += &format!("# {name} ={}\n", value.to_string().replace('\n', "\n# "));
        }
        Some(Item::Table(table)) => kept += above(table.decor()),
        _ => {}
    }
    match next.and_then(|next| table.key_mut(&next)) {
        _ if !kept.contains('#') => {}
        Some(mut key) => {
            let prefix = kept + above(key.leaf_decor());
            key.leaf_decor_mut().set_prefix(prefix);
        }
        None => *loose += &kept,
    }
}

/// The comment at the end of a list's last line is kept by the list, and must stay on that line.
fn add_line(list: &mut Array, new: Value) {
    let is_short =
        new.is_str() && !list.to_string().contains('\n') && list.iter().all(Value::is_str);
    if is_short {
        return list.push(new);
    }
    let mut comment = text_of(Some(list.trailing())).to_owned();
    if let Some(last) = list.iter_mut().last() {
        comment.insert_str(0, text_of(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    for value in list.iter_mut().filter(|it| !above(it.decor()).contains('\n')) {
        value.decor_mut().set_prefix("\n  ");
    }
    list.push_formatted(new.decorated(format!("{}\n  ", comment.trim_end()), ""));
    list.set_trailing("\n");
    list.set_trailing_comma(true);
}

fn take_from(list: &mut Array, at: usize) {
    let comment = above(list.remove(at).decor()).trim_end().to_owned();
    if let Some(next) = list.get_mut(at).filter(|_| !comment.is_empty()) {
        let prefix = format!("{comment}\n  {}", above(next.decor()).trim_start());
        next.decor_mut().set_prefix(prefix);
    } else if !comment.is_empty() {
        list.set_trailing(format!("{comment}\n{}", text_of(Some(list.trailing())).trim_start()));
    }
}

fn above(decor: &Decor) -> &str {
    text_of(decor.prefix())
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// What a script sent, as it is written in a file. `null` is nothing.
pub(crate) fn from_json(json: &Json) -> Option<Value> {
    match json {
        Json::Null => None,
        Json::String(text) => Some(text.into()),
        Json::Bool(_) | Json::Number(_) => json.to_string().parse().ok(),
        Json::Array(all) => Some(all.iter().filter_map(from_json).collect()),
        Json::Object(all) => {
            let mut fields: Vec<_> =
                all.iter().filter_map(|(name, it)| Some((name, from_json(it)?))).collect();
            fields.sort_by_key(|it| it.0 != "type");
            Some(fields.into_iter().collect())
        }
    }
}

pub(crate) fn to_json(item: &Item) -> Json {
    let plain = |value: &Value| value.clone().decorated("", "").to_string();
    match item {
        Item::Value(Value::String(text)) => text.value().as_str().into(),
        Item::Value(Value::Array(_)) | Item::ArrayOfTables(_) => {
            (0..).map_while(|at: usize| item.get(at)).map(to_json).collect()
        }
        Item::Value(value) if !value.is_inline_table() => {
            // A script would round a larger number.
            let small = Some(plain(value)).filter(|it| it.len() < 16);
            small.and_then(|it| it.parse().ok()).unwrap_or_else(|| plain(value).into())
        }
        _ => item
            .as_table_like()
            .into_iter()
            .flat_map(|it| it.iter())
            .map(|(name, it)| (name, to_json(it)))
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn after(text: &str, changes: &[(&str, Json)]) -> String {
        let mut document = text.parse().unwrap();
        for (place, new) in changes {
            set(&mut document, place, from_json(new).map(Item::Value)).unwrap();
        }
        document.to_string().parse::<DocumentMut>().unwrap().to_string()
    }

    #[test]
    fn a_changed_or_removed_field_keeps_its_comments() {
        let text = "[timing]\n# The clock\nminutes = 90  # agreed\nzone = 'UTC'\n";
        assert_eq!(after(text, &[("timing.minutes", json!(45))]), text.replace("90", "45"));
        assert_eq!(
            after(text, &[("timing.minutes", Json::Null)]),
            text.replace("minutes", "# minutes")
        );
        let bonus = "a = 1\n# As last year\n[bonus]\nper_minute = 1\n";
        assert_eq!(after(bonus, &[("bonus.per_minute", Json::Null)]), "a = 1\n# As last year\n");
    }

    #[test]
    fn a_rule_joins_a_list_however_it_was_written() {
        let rule = json!({ "cells": "r1c1", "type": "odd" });
        for (rules, count) in [
            ("", 1),
            ("rules = 'diagonals'", 2),
            ("rules = [\n  'diagonals', # why\n]", 2),
            ("rules = ['diagonals' # why\n]", 2),
            ("[[puzzle.rules]] # why\ntype = 'diagonals'", 2),
        ] {
            let text = format!("[[puzzle]]\nid = 1\n{rules}\n[[puzzle]]\nid = 2\n");
            let new = after(&text, &[(&format!("puzzle.0.rules.{}", count - 1), rule.clone())]);
            let all = to_json(get(&new.parse().unwrap(), "puzzle.0.rules").unwrap());
            assert_eq!((all.as_array().unwrap().len(), &all[count - 1]), (count, &rule), "{new}");
            assert_eq!(new.contains("# why"), text.contains("# why"), "{new}");
        }
        let list = "rules = [\n  'a', # one\n  'b', # two\n  'c',\n]\n";
        let new = after(list, &[("rules.1", Json::Null)]);
        assert!(new.contains("# one") && !new.contains("'b'"), "{new}");
    }

    #[test]
    fn tables_are_made_as_a_person_would_write_them() {
        let changes = [
            ("playoff.0.id", json!("final")),
            ("playoff.0.stagger.seconds", json!(60)),
            ("playoff.0.stage.0.id", json!("A")),
            ("teams.by", json!("team")),
        ];
        assert_eq!(
            after("format = 1\n", &changes),
            "format = 1\n\n[[playoff]]\nid = \"final\"\nstagger = { seconds = 60 }\n\n\
             [[playoff.stage]]\nid = \"A\"\n\n[teams]\nby = \"team\"\n"
        );
    }
}
