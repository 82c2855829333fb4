//! A play-off: who qualifies, when each starts, how its stages went, and the final order.

mod order;
mod seeds;
mod stages;

use foldhash::HashMap;
use itertools::Itertools;
pub(crate) use stages::{Seat, Stage, StageResults, StageRow};

use super::file::Named;
use super::{Competitors, Outlook, PlayoffRule, Standings, teams};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::notice::Notice;
use crate::base::points::Points;
use crate::base::text::{fold, nearest, quoted};
use crate::contest::Roster;
use crate::grade::Place;

pub(crate) struct Playoff<'a> {
    pub rule: &'a PlayoffRule,
    /// Best first. There may be fewer than would qualify.
    pub seeds: Vec<Contender<'a>>,
    /// When each seed would start, if all played in one stage.
    pub start_seconds: Vec<i64>,
    /// In the order of the file.
    pub stages: Vec<Stage<'a>>,
    /// About its seeding.
    pub notices: Vec<Notice>,
    /// By a contender's index, as in the next.
    seed_by_index: HashMap<usize, usize>,
    /// Empty until it is decided.
    final_ranks: HashMap<usize, u32>,
}

/// An eligible line of the table that a play-off decides.
#[derive(Clone, Copy)]
pub(crate) struct Contender<'a> {
    /// Among the standings' members, or among the roster's teams.
    pub index: usize,
    pub id: &'a str,
    pub name: Option<&'a str>,
    pub total: Points,
    place: Place,
    country: Option<&'a str>,
}

/// Tells whom a text in the series file or in a results file means.
#[derive(Clone, Copy)]
struct Names<'a> {
    /// `None` for teams, which have no aliases.
    roster: Option<&'a Roster>,
}

impl Names<'_> {
    fn folded_id(self, text: &str) -> String {
        fold(self.roster.and_then(|roster| roster.find(text)).map_or(text, |it| &it.id))
    }
}

impl<'a> Playoff<'a> {
    /// `results` has an entry for each stage.
    pub(super) fn new(
        standings: &Standings<'a>,
        rule: &'a PlayoffRule,
        results: &[Option<StageResults>],
    ) -> Result<Playoff<'a>> {
        let names =
            Names { roster: (rule.of == Competitors::Contestants).then_some(standings.roster) };
        check_names(standings, rule, names)?;
        let mut eligible = contenders(standings, rule)?;
        eligible.retain(|it| rule.takes_unofficial || it.place.official_rank.is_some());
        let (seeds, notices) = seeds::choose(rule, &eligible, names);
        let starts = stages::Starts::new(rule.stagger, &seeds);
        let stages = stages::play(rule, &seeds, &starts, results, names)?;
        let mut playoff = Playoff {
            start_seconds: (0..seeds.len()).map(|seed| starts.between(0, seed)).collect(),
            seed_by_index: seeds.iter().map(|it| it.index).zip(0..).collect(),
            final_ranks: HashMap::default(),
            rule,
            seeds,
            stages,
            notices,
        };
        if playoff.is_decided() {
            playoff.final_ranks = order::final_ranks(&playoff, &eligible);
        }
        Ok(playoff)
    }

    /// Whether the last stage has results.
    pub fn is_decided(&self) -> bool {
        self.stages.iter().any(|stage| stage.rule.steps_left == 0 && stage.is_played)
    }

    /// Counted from 0.
    pub fn seed_of(&self, index: usize) -> Option<usize> {
        self.seed_by_index.get(&index).copied()
    }

    pub fn final_rank(&self, index: usize) -> Option<u32> {
        self.final_ranks.get(&index).copied()
    }
}

/// The lines of the table that `rule` decides, in the order of their totals.
fn contenders<'a>(standings: &Standings<'a>, rule: &PlayoffRule) -> Result<Vec<Contender<'a>>> {
    let (listed, country) =
        (standings.by_points(rule.category()), standings.roster.column("country"));
    if let (Some((_, span)), None) = (&rule.per_country, country) {
        let hint = "give the series a roster with a `country` column, or take out `per_country`";
        return Err(Diagnostic::error("`per_country` needs each contestant's country", hint)
            .at(span)
            .into());
    }
    Ok(match rule.of {
        Competitors::Contestants => {
            let contender = |(index, place): (usize, Place)| {
                let it = &standings.members[index];
                let country = it.entrant.zip(country).map(|(row, at)| &*row.cells[at]);
                Contender { index, id: it.id, name: it.name, total: it.total, place, country }
            };
            listed.into_iter().map(contender).collect()
        }
        Competitors::Teams => {
            let contender = |teams::Team { index, name, total, place, country, .. }| Contender {
                index,
                id: name,
                name: None,
                total,
                place,
                country,
            };
            teams::by_points(standings, rule.category(), &listed)?
                .into_iter()
                .map(contender)
                .collect()
        }
    })
}

/// Refuses a `category`, `absent` or `ahead` that names nobody, since a typo there would change who plays.
fn check_names(standings: &Standings, rule: &PlayoffRule, names: Names) -> Result<()> {
    let Standings { series, roster, members, .. } = standings;
    if let Some(Named { name, span }) = &rule.category
        && !series.categories.iter().any(|it| fold(&it.name) == fold(name))
        && let Err(error) = roster.check_category(name)
    {
        return Err(error.diagnostics.into_iter().map(|it| it.at(span)).collect_vec().into());
    }
    let (known, noun): (Vec<&str>, _) = match (rule.of, &series.teams) {
        (Competitors::Teams, Some(teams)) => {
            (teams.teams(roster)?.values().map(|it| it.name).collect(), "team")
        }
        // Someone who is on no roster may first appear in a later round.
        _ if !Outlook::of(standings, rule.of, None).to_come.is_empty() => return Ok(()),
        _ => (
            roster.entrants().map(|it| &*it.id).chain(members.iter().map(|it| it.id)).collect(),
            "contestant",
        ),
    };
    let check = |Named { name, span }: &Named| {
        let id = names.folded_id(name);
        if known.iter().any(|it| fold(it) == id) {
            return Ok(());
        }
        let hint = nearest(name, known.iter().copied()).map_or_else(
            || format!("spell it as the table's `{noun}` column does"),
            |near| format!("did you mean {}?", quoted(near)),
        );
        Err(Diagnostic::error(format!("unknown {noun} {}", quoted(name)), hint).at(span).into())
    };
    every(rule.absent.iter().chain(&rule.ahead).map(check)).map(drop)
}
