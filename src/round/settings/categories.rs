//! `[[category]]`: a category by date of birth, in a round or a series.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use crate::base::fields::{Field, Fields};
use crate::base::text::fold;

#[derive(Clone, Debug)]
pub(crate) struct AgeCategory {
    pub name: String,
    pub born: RangeInclusive<NaiveDate>,
}

impl AgeCategory {
    pub fn read_all(root: &Fields) -> Vec<AgeCategory> {
        let mut all = Vec::new();
        for table in root.get("category").map_or(Vec::new(), |field| field.tables()) {
            all.extend(AgeCategory::read(&table, &all));
        }
        all
    }

    fn read(table: &Fields, earlier: &[AgeCategory]) -> Option<AgeCategory> {
        let name = table.need("name", "\"U18\"").and_then(|field| read_name(field, earlier));
        let ends @ [from, until] = ["born_from", "born_until"].map(|name| table.get(name));
        if from.or(until).is_none() {
            let hint = "add `born_from = 2008-01-01`, `born_until = 1975-12-31`, or both";
            table.lacks(&["born_from", "born_until"], "this category has no dates of birth", hint);
        }
        table.finish();
        let [first, last] = ends.map(|field| field.and_then(read_date));
        let born = first.unwrap_or(NaiveDate::MIN)..=last.unwrap_or(NaiveDate::MAX);
        if born.is_empty() {
            let hint =
                "`born_from` is the birthday of the oldest, and `born_until` of the youngest";
            return until?.error("`born_until` is before `born_from`", hint);
        }
        Some(AgeCategory { name: name?, born })
    }
}

fn read_name(field: Field, earlier: &[AgeCategory]) -> Option<String> {
    let name = field.label()?;
    if fold(&name).is_empty() || name.contains(';') {
        field.error("a category's name cannot be empty, or have a `;`", "write one such as \"U18\"")
    } else if earlier.iter().any(|other| fold(&other.name) == fold(&name)) {
        field.error(format!("the category `{name}` is listed twice"), "give each its own name")
    } else {
        Some(name)
    }
}

fn read_date(field: Field) -> Option<NaiveDate> {
    let text = field.raw().as_datetime().map(ToString::to_string);
    let text = text.as_deref().or(field.raw().as_str()).unwrap_or_default().trim();
    // The length rules out a year of two digits.
    text.parse().ok().filter(|_| text.len() == "2008-01-01".len()).or_else(|| {
        let hint = format!("write it as in `{} = 2008-01-31`", field.name);
        field.error(format!("`{}` must be a date", field.name), hint)
    })
}
