//! What the series' own files say beside the served rounds: its standings, its people and its teams.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use parking_lot::Mutex;

use super::{Served, Setup, grade_files};
use crate::base::diagnostic::Result;
use crate::base::text::fold;
use crate::contest::Roster;
use crate::grade::Leaderboard;
use crate::intake::{Entry, Files, SeriesReader, check_entries, read_roster};
use crate::series::{Competitors, Played, Season, Series, SeriesRound};

/// What is worked out once for a set-up.
#[derive(Default)]
pub(super) struct Derived {
    /// The rounds of any series within this one, by their files.
    filed: Mutex<HashMap<String, Arc<Leaderboard>>>,
    roster: OnceLock<Roster>,
    /// With how many accounts there were.
    teams: Mutex<Option<(usize, TeamNames)>>,
}

/// All folded.
struct TeamNames {
    teams: HashSet<String>,
    members: HashSet<String>,
}

impl Setup {
    /// The series' own. It is empty if that is faulty, which the desk says.
    pub fn filed_roster(&self) -> &Roster {
        self.derived
            .roster
            .get_or_init(|| read_roster(self.roster(), None, &[]).unwrap_or_default())
    }

    /// The series with the rounds that `table` gives. The others are not played yet.
    pub fn season(
        &self,
        mut series: Series,
        entries: &[&Entry],
        table: &dyn Fn(&SeriesRound) -> Option<Arc<Leaderboard>>,
    ) -> Result<Season> {
        // A play-off's results would give away the rounds that seed it, and not fit the seeds without them.
        let is_hidden = |it: &&SeriesRound| self.round(&it.id).is_some() && table(it).is_none();
        let deciding = series.rounds.iter().enumerate().filter(|it| series.is_decided_by(it.0));
        let hidden =
            deciding.map(|it| it.1).filter(is_hidden).map(|it| it.is_of_teams).collect_vec();
        for playoff in &mut series.playoffs {
            if hidden.iter().any(|is_of_teams| !is_of_teams || playoff.of == Competitors::Teams) {
                playoff.stages.iter_mut().for_each(|stage| stage.results = None);
            }
        }
        let grade = &|manifest: &Path, files: &Files| {
            let (name, mut filed) = (format!("{manifest:?} {files:?}"), self.derived.filed.lock());
            if !filed.contains_key(&name) {
                filed.insert(name.clone(), grade_files(manifest, files)?.into());
            }
            Ok(filed[&name].clone())
        };
        SeriesReader { encoding: None, grade, live: Some((entries, table)) }.read(series)
    }

    /// Every folded id, alias and team's name that has a result or a place on a roster.
    pub fn known_ids(&self, entries: &[&Entry]) -> Result<HashSet<String>> {
        let (mut ids, roster) = (HashSet::default(), read_roster(self.roster(), None, entries)?);
        let mut rosters = vec![&roster];
        let tables: Vec<_> = self.rounds.iter().filter_map(|round| round.tables.latest()).collect();
        for contest in tables.iter().map(|graded| graded.board.contest()) {
            ids.extend(contest.everyone().map(|who| fold(contest.id(who))));
            rosters.push(&contest.roster);
        }
        let without_playoffs = |series| Series { playoffs: Vec::new(), ..series };
        let season =
            self.series.clone().map(|it| self.season(without_playoffs(it), &[], &|_| None));
        let season = season.transpose()?;
        for played in season.iter().flat_map(|season| &season.rounds) {
            if let Played::Elsewhere(scores, own) = played {
                ids.extend(scores.rows.iter().map(|row| fold(&row.id)));
                rosters.extend(own.as_deref());
            }
        }
        let entrants = rosters.into_iter().flat_map(|roster| roster.entrants());
        ids.extend(entrants.flat_map(|entrant| entrant.ids()).map(fold));
        Ok(ids)
    }

    /// Refuses entries whose aliases or dates of birth would stop a round from being graded.
    pub fn check_entries(&self, entries: &[&Entry]) -> Result<()> {
        let rounds = self.rounds.iter().filter_map(|round| round.edition.as_ref());
        let categories = rounds.flat_map(|it| &it.round.settings.categories);
        let categories = categories.chain(self.series.iter().flat_map(|it| &it.categories));
        check_entries(self.roster(), entries, &categories.cloned().collect_vec())
    }

    /// Whether an account is a contestant's in a team round, or a team's in any other. A team's
    /// account has the team's name for its id.
    pub fn is_misplaced<'e>(
        &self,
        round: &Served,
        id: &str,
        entries: impl Iterator<Item = &'e Entry>,
    ) -> Result<bool> {
        let rule = self.series.as_ref().and_then(|series| series.teams.as_ref());
        let Some(rule) = rule.filter(|_| self.rounds.iter().any(|it| it.is_of_teams)) else {
            return Ok(false);
        };
        let (entries, mut known) = (entries.collect_vec(), self.derived.teams.lock());
        let (_, names) = match &mut *known {
            Some(known) if known.0 == entries.len() => known,
            stale => {
                let roster = read_roster(self.roster(), None, &entries)?;
                let (teams, members): (Vec<_>, Vec<_>) =
                    roster.teams(rule.column(&roster)?).unzip();
                let members =
                    members.into_iter().flatten().flat_map(|it| it.ids()).map(fold).collect();
                stale.insert((
                    entries.len(),
                    TeamNames { teams: teams.into_iter().map(fold).collect(), members },
                ))
            }
        };
        // A team of one may go by its member's name.
        let [is_team, is_member] =
            [&names.teams, &names.members].map(|ids| ids.contains(&fold(id)));
        Ok(if round.is_of_teams { !is_team } else { is_team && !is_member })
    }
}
