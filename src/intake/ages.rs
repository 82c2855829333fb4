//! Puts a roster's entrants in age categories, by its `born` column.

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;

use super::times::readings;
use crate::base::diagnostic::{Result, every};
use crate::base::notice::Facts;
use crate::base::text::{fold, quoted};
use crate::contest::{Entrant, Roster};
use crate::round::{AgeCategory, DateOrder};

/// Beyond this many faulty dates, more say nothing new.
const MOST_FAULTS: usize = 20;

/// A date of birth is refused only if its possible meanings fall in different categories.
pub(super) fn add_categories(
    roster: &mut Roster,
    categories: &[AgeCategory],
    stated: Option<DateOrder>,
) -> Result<()> {
    if categories.is_empty() || !roster.is_given {
        return Ok(());
    }
    let Some(column) = roster.column("born") else {
        let names = categories.iter().map(|it| it.name.clone()).collect();
        roster.notices.push(Facts::NoBirthDates(names).at(None));
        return Ok(());
    };
    let dates = roster.entrants().map(|it| day_and_month_first(&it.cells[column])).collect_vec();
    let fits = |order: &usize| dates.iter().flatten().all(|both| both[*order].is_some());
    let mut orders = [0, 1].into_iter().filter(fits).collect_vec();
    match stated {
        Some(DateOrder::Dmy) if orders.len() == 2 => orders = vec![0],
        Some(DateOrder::Mdy) if orders.len() == 2 => orders = vec![1],
        _ if orders.is_empty() => orders = vec![0, 1],
        _ => {}
    }
    let mut faults = 0;
    let found = roster.entrants().zip(&dates).map(|(entrant, both)| {
        let meanings = both.iter().flat_map(|both| orders.iter().filter_map(|&order| both[order]));
        categories_of(entrant, &entrant.cells[column], meanings.collect(), categories)
    });
    let found = every(found.take_while(|result| {
        faults += usize::from(result.is_err());
        faults <= MOST_FAULTS
    }))?;
    for (position, own) in found.into_iter().enumerate() {
        own.into_iter().for_each(|category| roster.add_category(position, &category.name));
    }
    Ok(())
}

/// `None` for a text that is no date. A year of two digits is none, since 08 may be either century.
fn day_and_month_first(text: &str) -> Option<[Option<NaiveDate>; 2]> {
    let both = [readings(text), readings(&format!("{text} 0:00"))];
    let is_whole = |date: &NaiveDate| fold(text).contains(&date.year().to_string());
    let both = both.map(|both| both.map(|it| it.map(|it| it.date()).filter(is_whole)));
    both.into_iter().find(|both| both.iter().any(Option::is_some))
}

fn categories_of<'c>(
    entrant: &Entrant,
    text: &str,
    mut meanings: Vec<NaiveDate>,
    categories: &'c [AgeCategory],
) -> Result<Vec<&'c AgeCategory>> {
    if let Ok(year @ 1900..=2100) = fold(text).parse() {
        let first = NaiveDate::from_yo_opt(year, 1).unwrap_or_default();
        meanings.extend(first.iter_days().take_while(|day| day.year() == year));
    }
    let fault = |what: String| {
        let cause = format!("the date of birth {} of {} {what}", quoted(text), quoted(&entrant.id));
        Err(entrant.origin.error(cause, "write it as in 2008-01-31, with the year first").into())
    };
    let is_in =
        |it: &AgeCategory| meanings.iter().map(|day| it.born.contains(day)).all_equal_value().ok();
    match categories.iter().find(|it| is_in(it).is_none()) {
        _ if text.is_empty() => Ok(Vec::new()),
        _ if meanings.is_empty() => fault("is no date with a whole year".into()),
        Some(it) => fault(format!("may be inside the category {} or outside it", quoted(&it.name))),
        None => Ok(categories.iter().filter(|it| is_in(it) == Some(true)).collect()),
    }
}
