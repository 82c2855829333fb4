//! The tables that rank people: a season's or a round's, and their categories'.

use std::collections::BTreeMap;

use foldhash::HashMap;
use itertools::Itertools;

use super::people::People;
use super::{PublicTable, PublicText, Scope, banners};
use crate::base::language::{Language, Phrase, phrase, say};
use crate::base::points::Points;
use crate::base::text::fold;
use crate::grade::{Place, Rival, places};
use crate::output::reports::leaderboard::disqualified_note;
use crate::output::reports::{outlook, playoff};
use crate::output::words::in_points;
use crate::output::{Cell, Column, Table, Tone};
use crate::series::{Competitors, Outlook, Results, Standings};

/// A season's or a round's whole table.
pub(crate) struct Ranking<'a> {
    pub title: PublicText,
    pub everyone: Listing<'a>,
    /// In alphabetical order, each ranked afresh.
    pub categories: Vec<(PublicText, Listing<'a>)>,
    /// How many of everyone have a rank.
    pub(super) field: usize,
    /// For a round. A season's listings each know what they wait for.
    pub(super) is_provisional: bool,
    pub(super) by_person: HashMap<usize, Ranked>,
    /// Points alone, with nothing of whose they are.
    pub(super) figures: Table<'a>,
}

/// The lines of one table, in its order.
pub(crate) struct Listing<'a> {
    pub lines: Vec<Ranked>,
    /// A round's has nothing to wait for.
    pub(super) outlook: Outlook<'a>,
}

/// One line of a ranking.
#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    pub person: usize,
    pub place: Place,
    pub total: Points,
    /// Its line in the whole table, in the order of the totals.
    pub(super) line: usize,
}

impl Ranked {
    pub fn is_unofficial(&self) -> bool {
        self.place.rank.is_some() && self.place.official_rank.is_none()
    }
}

impl<'a> Ranking<'a> {
    /// `everyone` is in the order of their totals. `season` is given for its own table, and not a round's.
    pub(super) fn new(
        figures: Table<'a>,
        everyone: Vec<Ranked>,
        categories_of: impl Fn(Ranked) -> Vec<PublicText>,
        season: Option<&'a Standings<'a>>,
        scope: &Scope,
    ) -> Self {
        let listing = |category: Option<&str>, mut lines: Vec<Ranked>| {
            let outlook = season
                .map(|it| Outlook::of(it, Competitors::Contestants, category))
                .unwrap_or_default();
            outlook.arrange(&mut lines, |it| it.person);
            Listing { lines, outlook }
        };
        let mut found = BTreeMap::<_, (_, Vec<Ranked>)>::new();
        for &ranked in everyone.iter().filter(|_| scope.category.is_none()) {
            for name in categories_of(ranked).into_iter().unique_by(|name| fold(name)) {
                found.entry(fold(&name)).or_insert((name, Vec::new())).1.push(ranked);
            }
        }
        let category = |(name, lines): (PublicText, _)| {
            (name.clone(), listing(Some(&name), ranked_afresh(lines)))
        };
        Ranking {
            title: PublicText::new(&figures.title),
            categories: found.into_values().map(category).collect(),
            field: everyone.iter().filter(|it| it.place.rank.is_some()).count(),
            by_person: everyone.iter().map(|&it| (it.person, it)).collect(),
            everyone: listing(scope.category, everyone),
            is_provisional: false,
            figures,
        }
    }

    pub(super) fn line_of(&self, person: usize) -> Option<Ranked> {
        self.by_person.get(&person).copied()
    }

    /// The table of everyone, or of one of its categories.
    pub fn table<'t>(
        &'t self,
        title: &str,
        listing: &'t Listing,
        people: &'t People,
        language: &Language,
    ) -> PublicTable<'t> {
        let (lines, playoff) = (&listing.lines, listing.outlook.playoff);
        let has_unofficial = lines.iter().any(Ranked::is_unofficial);
        let mut columns = playoff::lead_columns(language, playoff, has_unofficial);
        spell_out_official(&mut columns, language);
        columns.extend(people.columns(language));
        let mut table = self.figures.clone().after(columns, lines.len(), move |index| {
            let Ranked { place, person, line, .. } = lines[index];
            (
                playoff::lead_cells(playoff, person, place)
                    .into_iter()
                    .chain(people.cells(person))
                    .collect(),
                line,
            )
        });
        table.title = title.to_owned();
        table.notes.extend(disqualified_note(language, lines.iter().map(|it| it.place)));
        playoff::explain(&mut table, language, playoff, lines.iter().map(|it| it.person));
        PublicTable::new(table, None).banners(banners(
            &listing.outlook,
            self.is_provisional,
            language,
        ))
    }
}

/// `index` is a member's, or a team's.
pub(super) fn podium_words(outlook: &Outlook, index: usize, total: Points) -> Phrase {
    match outlook.playoff.and_then(|playoff| playoff.seed_of(index)) {
        Some(seed) => phrase!("podium-seed", seed = seed + 1, points = in_points(total)),
        None => in_points(total),
    }
}

/// A page has more room than a terminal.
pub(super) fn spell_out_official(columns: &mut [Column], language: &Language) {
    columns
        .iter_mut()
        .filter(|it| it.header == "official_rank")
        .for_each(|it| it.label = say!(language, "column-official"));
}

impl Listing<'_> {
    /// The place that medals and certificates go by. Nobody has one while something is still to be played.
    pub fn final_place(&self, line: &Ranked) -> Option<u32> {
        match self.outlook.playoff {
            _ if !self.outlook.has_medals() => None,
            Some(playoff) => playoff.final_rank(line.person),
            None if self.outlook.keeps_out_guests => line.place.official_rank,
            None => line.place.rank,
        }
    }

    /// What stands under a name on the podium.
    pub fn podium_words(&self, line: &Ranked) -> Phrase {
        podium_words(&self.outlook, line.person, line.total)
    }

    pub fn has_all_rounds(&self) -> bool {
        self.outlook.has_all_rounds()
    }

    /// The banner about what is still to be played.
    pub fn awaited(&self, language: &Language) -> Option<String> {
        outlook::awaited(&self.outlook, language)
    }

    /// The tables of its play-off, each with the person in each row.
    pub fn stages(
        &self,
        people: &People,
        language: &Language,
    ) -> Vec<(PublicTable<'static>, Vec<Option<usize>>)> {
        let stages = playoff::shown_stages(self.outlook.playoff).map(|(playoff, stage)| {
            let person = |seed: usize| playoff.seeds[seed].index;
            let table = playoff::stage_table(language, playoff, stage, |seed| {
                people.all[person(seed)].name.to_string()
            });
            (
                PublicTable::new(table, None),
                stage.seats.iter().map(|it| it.seed.map(person)).collect(),
            )
        });
        stages.collect()
    }
}

pub(super) fn season_lines(season: &Standings) -> Vec<Ranked> {
    let lines = season.listed.iter().enumerate();
    lines
        .map(|(line, &(person, place))| Ranked {
            person,
            place,
            total: season.members[person].total,
            line,
        })
        .collect()
}

/// Each round's lines that are listed. A team round has none.
pub(super) fn round_lines(
    season: Option<&Standings>,
    rounds: &[Results],
    people: &People,
    scope: &Scope,
) -> Vec<Vec<Ranked>> {
    let lines = |results: &Results| {
        let lines = results.lines.iter().enumerate();
        lines
            .map(|(line, it)| Ranked { person: line, place: it.place, total: it.total, line })
            .collect_vec()
    };
    let mut rounds = rounds.iter().map(lines).collect_vec();
    for (lines, round) in rounds.iter_mut().zip(season.iter().flat_map(|it| &it.series.rounds)) {
        lines.retain(|_| !round.is_of_teams);
    }
    // In a season the people are its members, and not one round's lines.
    for (person, member) in season.iter().flat_map(|season| &season.members).enumerate() {
        member.lines.iter().for_each(|&(round, line)| rounds[round][line].person = person);
    }
    for lines in rounds.iter_mut().filter(|_| scope.category.is_some()) {
        *lines =
            ranked_afresh(lines.drain(..).filter(|it| people.all[it.person].is_listed).collect());
    }
    rounds
}

/// Ranks a part of a table by its places in the whole, which have every tie-break in them.
fn ranked_afresh(lines: Vec<Ranked>) -> Vec<Ranked> {
    let rival = |it: &Ranked| Rival {
        id: "",
        is_official: it.place.official_rank.is_some(),
        is_disqualified: it.place.rank.is_none(),
    };
    let places = places(&lines, rival, |a, b| a.place.rank.cmp(&b.place.rank));
    lines.into_iter().zip(places).map(|(ranked, place)| Ranked { place, ..ranked }).collect()
}

/// The figures of a round that was graded elsewhere.
pub(super) fn totals<'a>(title: &str, results: &'a Results, language: &Language) -> Table<'a> {
    Table::new(
        title,
        vec![Column::number("total").said(language, "column-total")],
        results.lines.len(),
        |line| vec![Cell::from(results.lines[line].total).tone(Tone::Strong)],
    )
}
