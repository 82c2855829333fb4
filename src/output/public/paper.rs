//! What the papers for the hall say. They are handed out, and so hold no more than the site does.

use itertools::Itertools;

use super::rankings::Listing;
use super::{PublicTable, PublicText, PublicView, Ranked, banners};
use crate::base::language::{Language, phrase, say};
use crate::base::notice::Pending;
use crate::base::points::Points;
use crate::base::text::{fold, hms};
use crate::grade::{Standing, Verdict};
use crate::output::reports::playoff;
use crate::output::words::score::{term_name, term_words};
use crate::output::words::{self, capitalised};
use crate::review::explanation::{Term, terms};
use crate::series::{Competitors, Outlook, Playoff};

/// One contestant's or team's points, to be checked.
pub(crate) struct Slip {
    pub name: PublicText,
    pub details: String,
    pub rounds: Vec<SlipPart>,
}

pub(crate) struct SlipPart {
    pub title: PublicText,
    pub is_provisional: bool,
    pub terms: Vec<SlipTerm>,
    pub total: Points,
    pub notes: Vec<PublicText>,
}

pub(crate) struct StartList {
    pub title: PublicText,
    pub banners: Vec<PublicText>,
    pub stages: Vec<PublicTable<'static>>,
}

pub(crate) struct Certificate {
    pub name: PublicText,
    /// Their country, or a team's members.
    pub details: String,
    /// `None` for someone who was not eligible for a place.
    pub place: Option<u32>,
    pub is_shared: bool,
    pub total: Points,
    /// Their place among the official contestants if that is another, and in each of their categories.
    pub others: Vec<(Option<PublicText>, u32)>,
}

impl PublicView<'_> {
    /// In alphabetical order, the teams' after the contestants'. Each has all its rounds, or `only` one.
    pub fn slips(&self, only: Option<usize>) -> Vec<Slip> {
        let is_wanted = |round: usize| {
            only.map_or(self.standings.is_none_or(|it| it.series.rounds[round].counts), |only| {
                only == round
            })
        };
        let mut slips = Vec::new();
        for (person, known) in self.people.all.iter().enumerate() {
            let lines = self.lines_of(person).filter(|it| is_wanted(it.0));
            let rounds = lines.map(|(round, own)| self.slip_part(round, own.line)).collect_vec();
            let slip =
                || Slip { name: known.name.clone(), details: known.details(), rounds: Vec::new() };
            slips.extend((!rounds.is_empty()).then(|| Slip { rounds, ..slip() }));
        }
        slips.sort_by_cached_key(|slip| fold(&slip.name));
        let rounds = self.rounds.iter().enumerate().filter(|it| is_wanted(it.0));
        let of_teams = rounds.flat_map(|(round, own)| {
            own.teams
                .iter()
                .flat_map(|it| &it.lines)
                .enumerate()
                .map(move |(line, it)| (&it.name, round, line))
        });
        let of_teams = of_teams.sorted_by_key(|it| fold(it.0)).collect_vec();
        for own in of_teams.chunk_by(|a, b| fold(a.0) == fold(b.0)) {
            let rounds = own.iter().map(|&(_, round, line)| self.slip_part(round, line)).collect();
            slips.push(Slip {
                name: own[0].0.clone(),
                details: say!(self.language, "slip-team"),
                rounds,
            });
        }
        slips
    }

    fn slip_part(&self, round: usize, line: usize) -> SlipPart {
        let results = &self.results[round];
        let (terms, notes) =
            results.board.map(|it| working(it.standing(line), self.language)).unwrap_or_default();
        SlipPart {
            title: self.rounds[round].ranking.title.clone(),
            is_provisional: results.notices.iter().any(|it| it.is_provisional()),
            total: results.lines[line].total,
            terms,
            notes,
        }
    }

    /// One for each play-off, or for `only` one.
    pub fn start_lists(&self, only: Option<usize>) -> Vec<StartList> {
        let Some(season) = self.standings else { return Vec::new() };
        let list = |playoff: &Playoff| {
            let (rule, is_of_teams) = (playoff.rule, playoff.rule.of == Competitors::Teams);
            let name = |seed: usize| match playoff.seeds[seed] {
                team if is_of_teams => team.id.to_owned(),
                person => self.people.all[person.index].name.to_string(),
            };
            let stage = |stage| {
                let mut table = playoff::stage_table(self.language, playoff, stage, name);
                // The empty ones are for whoever notes the results.
                table.columns.iter_mut().for_each(|column| column.for_reading = true);
                PublicTable::new(table, None)
            };
            let outlook = Outlook::of(season, rule.of, rule.category());
            // That the play-off is still to come goes without saying here.
            let has_tie =
                outlook.notices().iter().any(|it| it.pending() == Some(Pending::PlayoffTie));
            let mut banners = banners(&Outlook { playoff: None, ..outlook }, false, self.language);
            let tie = phrase!("provisional-because", reasons = phrase!("awaited-tie"));
            banners.extend(has_tie.then(|| self.language.say(&tie)));
            let teams = is_of_teams.then(|| say!(self.language, "starts-teams"));
            let whose = rule.category().into_iter().chain(teams.as_deref()).join(" ");
            StartList {
                title: PublicText::new(
                    &[&*season.series.title, &whose]
                        .into_iter()
                        .filter(|it| !it.is_empty())
                        .join(": "),
                ),
                banners: banners.iter().map(|it| PublicText::new(it)).collect(),
                stages: playoff.stages.iter().map(stage).collect(),
            }
        };
        let playoffs =
            season.playoffs.iter().enumerate().filter(|it| only.is_none_or(|only| only == it.0));
        playoffs.map(|it| list(it.1)).collect()
    }

    /// A stage's title, and who starts how many seconds after the first. `None` once it is played.
    pub fn starts(&self, playoff: &str, stage: &str) -> Option<(String, Vec<(PublicText, i64)>)> {
        let season = self.standings?;
        let playoff = season.playoffs.iter().find(|it| it.rule.id == playoff)?;
        Outlook::of(season, playoff.rule.of, playoff.rule.category())
            .has_all_rounds()
            .then_some(())?;
        let stage = playoff.stages.iter().find(|it| it.rule.id == stage && !it.is_played)?;
        let seats = stage.seats.iter().filter_map(|seat| {
            let who = playoff.seeds[seat.seed?];
            let name = match playoff.rule.of {
                Competitors::Teams => PublicText::personal(who.id),
                Competitors::Contestants => self.people.all[who.index].name.clone(),
            };
            Some((name, seat.start_seconds))
        });
        let title = playoff::stage_table(self.language, playoff, stage, |_| String::new()).title;
        Some((PublicText::new(&title).to_string(), seats.collect()))
    }

    /// In table order. The disqualified get none.
    pub fn certificates(&self) -> Vec<Certificate> {
        let ranking = self.season.as_ref().unwrap_or_else(|| &self.rounds[0].ranking);
        let settled = ranking.categories.iter().filter(|it| !it.1.outlook.is_provisional());
        let in_categories = settled.flat_map(|(name, listing): &(_, Listing)| {
            listing.lines.iter().filter_map(move |it| {
                Some((it.person, (Some(name.clone()), listing.final_place(it)?)))
            })
        });
        let mut in_categories = in_categories.into_group_map();
        let everyone = &ranking.everyone;
        let sharers = everyone.lines.iter().filter_map(|it| everyone.final_place(it)).counts();
        let certificate = |line @ &Ranked { person, total, .. }| {
            let (place, known) = (everyone.final_place(line), &self.people.all[person]);
            let official = line
                .place
                .official_rank
                .filter(|&own| everyone.outlook.playoff.is_none() && Some(own) != place);
            let others = official
                .map(|rank| (None, rank))
                .into_iter()
                .chain(in_categories.remove(&person).unwrap_or_default());
            Certificate {
                name: known.name.clone(),
                details: self.people.country(person).to_owned(),
                is_shared: place.is_some_and(|place| sharers[&place] > 1),
                others: others.collect(),
                place,
                total,
            }
        };
        everyone.lines.iter().filter(|it| it.place.rank.is_some()).map(certificate).collect()
    }

    pub fn team_certificates(&self) -> Vec<Certificate> {
        let lines = self.teams.iter().flat_map(|teams| &teams.lines);
        let sharers = lines.clone().filter_map(|it| it.final_place).counts();
        let certificates = lines.map(|team| Certificate {
            name: team.name.clone(),
            details: team.members.iter().map(|&person| &*self.people.all[person].name).join(" · "),
            place: team.final_place,
            is_shared: team.final_place.is_some_and(|place| sharers[&place] > 1),
            total: team.total,
            others: Vec::new(),
        });
        certificates.collect()
    }
}

/// A term's name, its points, and its verdict unless that is `right`.
type SlipTerm = (PublicText, Points, Option<String>);

/// The terms of a total, and the words that explain any of them.
fn working(standing: Standing, language: &Language) -> (Vec<SlipTerm>, Vec<PublicText>) {
    let (round, card) = (standing.board.round(), standing.card());
    let all = terms(standing, &card);
    let entry = |term: &Term| {
        let name = term.result().map_or_else(
            || language.say(&term_name(round, term)),
            |it| round.puzzles[it.puzzle()].id.clone(),
        );
        let verdict = term.result().map(|it| it.verdict).filter(|&it| it != Verdict::Right);
        (PublicText::new(&name), term.points, verdict.map(|it| language.say(&words::verdict(it))))
    };
    let note = |term: &Term| {
        let name = capitalised(&language.say(&term_name(round, term)));
        Some(say!(language, "slip-note", name, words = term_words(round, &card, term)?))
    };
    let finish = standing
        .finish_seconds()
        .map(|seconds| say!(language, "slip-finished", time = hms(seconds)));
    let notes = finish.into_iter().chain(all.iter().filter_map(note));
    (all.iter().map(entry).collect(), notes.map(|it| PublicText::new(&it)).collect())
}
