//! What the site may say of each contestant.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::privacy::{code, public_name};
use super::{Options, SiteRound};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::{counted, fold, suggest};
use crate::grade::roster_column;
use crate::intake::{Entrant, Roster};
use crate::output::{Cell, Column};
use crate::series::Standings;

const PUBLIC_COLUMNS: [&str; 3] = ["country", "team", "category"];
const CODE_LENGTH: usize = 8;
/// A shorter key could be anybody's id by chance.
const SHORTEST_TELLING_KEY: usize = 8;

/// Everyone in any table, and the roster columns that are shown.
pub(super) struct People<'a> {
    pub all: Vec<Person<'a>>,
    columns: Vec<String>,
}

pub(super) struct Person<'a> {
    /// Never shown: it orders ties and makes the code.
    pub id: &'a str,
    pub name: Cow<'a, str>,
    /// Names their score card.
    pub code: String,
    pub categories: &'a [String],
    /// Whether they are in the category that is published, or all are.
    pub is_listed: bool,
    has_pseudonym: bool,
    /// One for each of the columns.
    cells: Vec<&'a str>,
}

/// What the files say of one contestant.
struct Known<'a> {
    id: &'a str,
    name: Option<&'a str>,
    /// Their rows, each with its roster's index: the series' roster first, then the rounds'.
    rows: Vec<(usize, &'a Entrant)>,
}

impl<'a> People<'a> {
    pub fn of(
        season: Option<&'a Standings>,
        rounds: &[SiteRound<'a>],
        options: &Options,
    ) -> Result<Self> {
        let rosters: Vec<&Roster> = season
            .map(|season| season.roster)
            .into_iter()
            .chain(rounds.iter().map(|round| round.results.roster))
            .collect();
        let columns = shown_columns(&rosters, options.show)?;
        let places: Vec<Vec<_>> = (rosters.iter())
            .map(|roster| columns.iter().map(|name| roster.column(name)).collect())
            .collect();
        let keys = if options.reveal { HashSet::default() } else { telling_keys(rounds) };
        let person = |known: Known<'a>| {
            let cell = |column: usize| {
                let cell = |&(roster, row): &(usize, &'a Entrant)| {
                    Some(&*row.cells[places[roster][column]?])
                };
                match &*columns[column] {
                    "contestant" => known.id,
                    _ => known
                        .rows
                        .iter()
                        .filter_map(cell)
                        .find(|cell| !cell.is_empty())
                        .unwrap_or(""),
                }
            };
            Person::new(&known, (0..columns.len()).map(cell).collect(), &keys, options.category)
        };
        let mut all: Vec<_> = known(season, rounds).into_par_iter().map(person).collect();
        part_equal_codes(&mut all);
        for person in all.iter_mut().filter(|person| person.has_pseudonym) {
            person.name = format!("Solver {}", person.code.to_uppercase()).into();
        }
        Ok(People { all, columns })
    }

    pub fn shows(&self, column: &str) -> bool {
        column == "name" || self.columns.iter().any(|shown| fold(shown) == fold(column))
    }

    /// The name's column, then the roster's.
    pub fn columns(&self) -> impl Iterator<Item = Column> {
        let column = |name: &String| match &**name {
            "contestant" => Column::text("id").optional(0),
            name => roster_column(name).for_reading(true),
        };
        [Column::text("contestant").label("name")]
            .into_iter()
            .chain(self.columns.iter().map(column))
    }

    pub fn pseudonym_notice(&self) -> Option<Diagnostic> {
        let hidden: Vec<_> =
            self.all.iter().filter(|it| it.has_pseudonym && it.is_listed).collect();
        let mut cause = format!(
            "a pseudonym stands for {} whose only name is an e-mail address or a key:",
            counted(hidden.len(), "contestant")
        );
        cause.extend(hidden.iter().take(20).map(|it| format!("\n{} is {}", it.id, it.name)));
        if hidden.len() > 20 {
            cause += &format!("\nand {} more", hidden.len() - 20);
        }
        let hint = "to show their names, give a roster with `contestant` and `name` columns";
        (!hidden.is_empty()).then(|| Diagnostic::warning(cause).hint(hint))
    }
}

impl<'a> Person<'a> {
    fn new(
        known: &Known<'a>,
        cells: Vec<&'a str>,
        keys: &HashSet<String>,
        category: Option<&str>,
    ) -> Self {
        let may_show = |name: &Cow<str>| keys.is_empty() || !keys.contains(&squeezed(name));
        let name = known.name.into_iter().chain([known.id]).filter_map(public_name).find(may_show);
        let row = known.rows.iter().map(|(_, row)| *row).find(|row| !row.categories.is_empty());
        Person {
            id: known.id,
            has_pseudonym: name.is_none(),
            name: name.unwrap_or_default(),
            code: code(known.id, CODE_LENGTH),
            categories: row.map_or(&[], |row| &row.categories),
            is_listed: category.is_none_or(|name| row.is_some_and(|row| row.is_in(name))),
            cells,
        }
    }

    /// Cells for [`People::columns`].
    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        let cell = |text: &&'a str| Cell::from(Some(*text).filter(|text| !text.is_empty()));
        [Cell::text(&*self.name)].into_iter().chain(self.cells.iter().map(cell))
    }

    /// Their country, team and so on.
    pub fn details(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    pub fn card(&self) -> String {
        format!("cards/{}.html", self.code)
    }
}

fn known<'a>(season: Option<&'a Standings>, rounds: &[SiteRound<'a>]) -> Vec<Known<'a>> {
    let Some(season) = season else {
        let lines = rounds.iter().flat_map(|round| &round.results.lines);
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
            return Err(Diagnostic::error(cause).hint(hint).into());
        };
        if column != "name" && !columns.contains(&column) {
            columns.push(column);
        }
    }
    Ok(columns.into_iter().map(str::to_owned).collect())
}

/// The keys and their parts. Now and then somebody types one where their name belongs.
fn telling_keys(rounds: &[SiteRound]) -> HashSet<String> {
    let keys =
        rounds.iter().filter_map(SiteRound::board).flat_map(|board| &board.grader.keys.puzzles);
    let texts = keys.flat_map(|key| key.parts.iter().cloned().chain([key.parts.concat()]));
    texts.map(|text| squeezed(&text)).filter(|text| text.len() >= SHORTEST_TELLING_KEY).collect()
}

fn squeezed(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Lengthens codes that two people share, as one field of 100,000 in 200 has.
fn part_equal_codes(people: &mut [Person]) {
    let mut first = HashMap::default();
    let mut sharing = Vec::new();
    for (index, person) in people.iter().enumerate() {
        sharing
            .extend(first.insert(&person.code, index).into_iter().flat_map(|other| [other, index]));
    }
    for index in sharing {
        people[index].code = code(people[index].id, 3 * CODE_LENGTH);
    }
}
