//! What may be said of each contestant.

use std::borrow::Cow;

use foldhash::HashSet;
use itertools::Itertools;

use super::text::{code, public_name};
use super::{PublicText, Scope};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::language::{Language, say};
use crate::base::text::{counted, fold, suggest};
use crate::contest::{Entrant, PRIVATE_COLUMNS, Roster};
use crate::output::reports::{roster_column, roster_label};
use crate::output::{Cell, Column};
use crate::series::{Results, Standings};

const PUBLIC_COLUMNS: [&str; 3] = ["country", "team", "category"];
const CODE_LENGTH: usize = 8;
/// A shorter key could be anybody's id by chance.
const SHORTEST_TELLING_KEY: usize = 8;

/// Everyone in any table, and the roster columns that are shown.
pub(crate) struct People {
    pub all: Vec<Person>,
    columns: Vec<String>,
}

/// A contestant without their id.
pub(crate) struct Person {
    /// Their name, or else a pseudonym.
    pub name: PublicText,
    /// Names their score card.
    pub code: String,
    /// Their country, team and so on: one for each of the columns, perhaps empty.
    pub cells: Vec<PublicText>,
    pub categories: Vec<PublicText>,
    /// Whether they are in the category that is published, or all are.
    pub(super) is_listed: bool,
}

impl Person {
    /// Their cells on one line.
    pub fn details(&self) -> String {
        self.cells
            .iter()
            .filter(|text| !text.is_empty())
            .map(|text| text.replace(';', ", "))
            .join(" · ")
    }
}

/// What the files say of one contestant.
struct Known<'a> {
    id: &'a str,
    name: Option<&'a str>,
    /// Their rows, each with its roster's index: the series' roster first, then the rounds'.
    rows: Vec<(usize, &'a Entrant)>,
}

impl People {
    /// With a warning that says who has which pseudonym.
    pub(super) fn of(
        season: Option<&Standings>,
        rounds: &[Results],
        scope: &Scope,
        language: &Language,
    ) -> Result<(People, Option<Diagnostic>)> {
        let rosters = season
            .iter()
            .map(|it| it.roster)
            .chain(rounds.iter().map(|it| it.roster))
            .collect_vec();
        let columns = shown_columns(&rosters, scope.show)?;
        let positions =
            |roster: &&Roster| columns.iter().map(|name| roster.column(name)).collect_vec();
        let positions = rosters.iter().map(positions).collect_vec();
        let keys = telling_keys(rounds, scope);
        let (known, mut pseudonyms) = (known(season, rounds), Vec::new());
        let person = |(known, code): (&Known, String)| {
            let cell = |(at, column): (usize, &String)| {
                let mut cells = known
                    .rows
                    .iter()
                    .filter_map(|&(roster, row)| Some(&*row.cells[positions[roster][at]?]));
                let cell = if column == "contestant" {
                    Some(known.id)
                } else {
                    cells.find(|it| !it.is_empty())
                };
                PublicText::personal(cell.unwrap_or_default())
            };
            let row = known.rows.iter().map(|(_, row)| *row).find(|row| !row.categories.is_empty());
            let is_listed =
                scope.category.is_none_or(|name| row.is_some_and(|row| row.is_in(name)));
            let is_alias = |name: &&str| {
                let mut aliases = known
                    .rows
                    .iter()
                    .filter(|row| row.1.name.is_none())
                    .flat_map(|row| &row.1.aliases);
                aliases.any(|alias| fold(alias) == fold(name))
            };
            let mut names = known
                .name
                .filter(|name| !is_alias(name))
                .into_iter()
                .chain([known.id])
                .filter_map(public_name);
            let name = names
                .find(|name| keys.is_empty() || !keys.contains(&squeezed(name)))
                .unwrap_or_else(|| {
                    let name = say!(language, "pseudonym", code = code.to_uppercase());
                    pseudonyms.extend(is_listed.then(|| format!("{} is {name}", known.id)));
                    Cow::Owned(name)
                });
            Person {
                name: PublicText::personal(&name),
                code,
                cells: columns.iter().enumerate().map(cell).collect(),
                categories: row
                    .iter()
                    .flat_map(|row| &row.categories)
                    .map(|it| PublicText::personal(it))
                    .collect(),
                is_listed,
            }
        };
        let all = known.iter().zip(codes(&known)).map(person).collect();
        Ok((People { all, columns }, pseudonym_warning(&pseudonyms)))
    }

    pub(super) fn shows(&self, column: &str) -> bool {
        column == "name" || self.columns.iter().any(|shown| fold(shown) == fold(column))
    }

    pub(super) fn country(&self, person: usize) -> &str {
        self.columns
            .iter()
            .position(|it| it == "country")
            .map_or("", |at| &self.all[person].cells[at])
    }

    /// The name's column, then the roster's.
    pub(super) fn columns(&self, language: &Language) -> impl Iterator<Item = Column> {
        let column = |name: &String| match &**name {
            "contestant" => Column::text("id").optional(0),
            name => roster_column(name).label(roster_label(language, name)).for_reading(true),
        };
        [Column::text("contestant").said(language, "column-name")]
            .into_iter()
            .chain(self.columns.iter().map(column))
    }

    /// One person's cells for [`People::columns`].
    pub(super) fn cells(&self, person: usize) -> impl Iterator<Item = Cell<'_>> {
        let Person { name, cells, .. } = &self.all[person];
        std::iter::once(name)
            .chain(cells)
            .map(|text| Some(&**text).filter(|it| !it.is_empty()).into())
    }
}

fn pseudonym_warning(pseudonyms: &[String]) -> Option<Diagnostic> {
    let more = (pseudonyms.len() > 20).then(|| format!("and {} more", pseudonyms.len() - 20));
    let cause = format!(
        "a pseudonym stands for {} whose only name is an e-mail address or a key:\n{}",
        counted(pseudonyms.len(), "contestant"),
        pseudonyms.iter().take(20).chain(&more).join("\n"),
    );
    let hint = "to show their names, give a roster with `contestant` and `name` columns";
    (!pseudonyms.is_empty()).then(|| Diagnostic::warning(cause, hint))
}

/// A code that two people share is made longer. That happens in one of 200 fields of 100,000.
fn codes(known: &[Known]) -> Vec<String> {
    let short = known.iter().map(|it| code(it.id, CODE_LENGTH)).collect_vec();
    let shared: HashSet<_> = short.iter().duplicates().cloned().collect();
    let distinct = |(it, own): (&Known, _)| {
        if shared.contains(&own) { code(it.id, 3 * CODE_LENGTH) } else { own }
    };
    known.iter().zip(short).map(distinct).collect()
}

/// The public columns that a roster has, then those that were asked for.
fn shown_columns(rosters: &[&Roster], asked: &[String]) -> Result<Vec<String>> {
    let find =
        |name: &str| rosters.iter().find_map(|roster| Some(&*roster.columns[roster.column(name)?]));
    let mut columns: Vec<&str> = PUBLIC_COLUMNS.into_iter().filter_map(find).collect();
    for name in asked {
        let Some(column) = find(name).or((fold(name) == "contestant").then_some("contestant"))
        else {
            let known: std::collections::BTreeSet<_> =
                rosters.iter().flat_map(|roster| &roster.columns).map(String::as_str).collect();
            let hint = match known.is_empty() {
                true => "give a roster that has it".into(),
                false => suggest(name, &Vec::from_iter(known)),
            };
            let cause = format!("the roster has no column `{name}` to show");
            return Err(Diagnostic::error(cause, hint).into());
        };
        if PRIVATE_COLUMNS.contains(&column) {
            let cause = format!("the roster's column `{column}` is never published");
            return Err(Diagnostic::error(cause, "leave it out of --show").into());
        }
        if column != "name" && !columns.contains(&column) {
            columns.push(column);
        }
    }
    Ok(columns.into_iter().map(str::to_owned).collect())
}

/// The keys that are not revealed, and their parts. Now and then somebody types one where their name belongs.
fn telling_keys(rounds: &[Results], scope: &Scope) -> HashSet<String> {
    let keys = rounds
        .iter()
        .enumerate()
        .filter_map(|(index, it)| it.board.filter(|_| (scope.reveal)(index).is_none()))
        .flat_map(|board| (0..board.round().puzzles.len()).map(|puzzle| board.key(puzzle)));
    let texts = keys.flat_map(|key| key.parts.iter().cloned().chain([key.parts.concat()]));
    texts.map(|text| squeezed(&text)).filter(|text| text.len() >= SHORTEST_TELLING_KEY).collect()
}

fn squeezed(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

fn known<'a>(season: Option<&'a Standings>, rounds: &'a [Results<'a>]) -> Vec<Known<'a>> {
    let Some(season) = season else {
        let lines = rounds.iter().flat_map(|round| &round.lines);
        let rows = |entrant: Option<&'a Entrant>| entrant.map(|row| (0, row)).into_iter().collect();
        return lines
            .map(|line| Known { id: line.id, name: line.name, rows: rows(line.entrant) })
            .collect();
    };
    let known = season.members.iter().map(|member| {
        let own_rosters =
            member.lines.iter().filter(|(round, _)| season.series.rounds[*round].roster.is_some());
        let rows = own_rosters.filter_map(|&(round, line)| {
            Some((round + 1, season.rounds[round].lines[line].entrant?))
        });
        let rows = member.entrant.map(|row| (0, row)).into_iter().chain(rows).collect();
        Known { id: member.id, name: member.name, rows }
    });
    known.collect()
}
