//! How far one table of a series is settled.

use itertools::Itertools;

use super::{Competitors, Playoff, SeriesRound, Standings};
use crate::base::notice::{Facts, Notice, Pending};

/// What one table still waits for: the main one or a category's, of contestants or of teams.
#[derive(Clone, Default)]
pub(crate) struct Outlook<'a> {
    /// How many rounds decide it, and which of those are not played yet.
    pub rounds: usize,
    pub to_come: Vec<&'a SeriesRound>,
    /// The rounds that are provisional themselves, with their notices.
    pub unsettled: Vec<(&'a SeriesRound, &'a [Notice])>,
    pub playoff: Option<&'a Playoff<'a>>,
    /// Whether one of the series' play-offs is for official contestants, as all its medals then are.
    pub keeps_out_guests: bool,
}

impl<'a> Outlook<'a> {
    pub fn of(standings: &'a Standings<'a>, of: Competitors, category: Option<&str>) -> Self {
        let series = standings.series;
        let playoff = standings.playoffs.iter().find(|it| it.rule.decides(of, category));
        let keeps_out_guests = series.playoffs.iter().any(|it| it.of == of && !it.takes_unofficial);
        let mut outlook = Outlook { playoff, keeps_out_guests, ..Outlook::default() };
        for (at, (round, results)) in series.rounds.iter().zip(&standings.rounds).enumerate() {
            if round.is_of_teams && of == Competitors::Contestants {
                continue;
            }
            if series.is_decided_by(at) {
                outlook.rounds += 1;
                outlook.to_come.extend((!results.is_played).then_some(round));
            }
            if results.notices.iter().any(Notice::is_provisional) {
                outlook.unsettled.push((round, results.notices));
            }
        }
        outlook
    }

    /// Whether all its rounds are played, those of any series within it too.
    pub fn has_all_rounds(&self) -> bool {
        let mut notices = self.unsettled.iter().filter(|it| it.0.counts).flat_map(|it| it.1);
        self.to_come.is_empty() && notices.all(|it| it.pending() != Some(Pending::NotPlayed))
    }

    /// Whether there is nothing left to play. A ruling may still change the places.
    pub fn has_medals(&self) -> bool {
        self.has_all_rounds() && self.playoff.is_none_or(Playoff::is_decided)
    }

    pub fn is_provisional(&self) -> bool {
        !self.unsettled.is_empty() || self.notices().iter().any(Notice::is_provisional)
    }

    /// What the table waits for, besides what its rounds do.
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = Vec::from_iter(self.not_played());
        if let Some(playoff) = self.playoff {
            // Until the last round, ties come and go.
            notices.extend(playoff.notices.iter().filter(|_| self.has_all_rounds()).cloned());
            let awaited = (!playoff.is_decided()).then(|| playoff.rule.id.clone());
            notices.extend(awaited.map(|id| Facts::PlayoffNotPlayed(id).at(None)));
        }
        notices
    }

    pub fn not_played(&self) -> Option<Notice> {
        let ids = self.to_come.iter().map(|round| round.id.clone()).collect_vec();
        (!ids.is_empty()).then(|| Facts::NotPlayed(ids).at(None))
    }

    /// `index` is a member's, or a team's.
    pub fn final_rank(&self, index: usize) -> Option<u32> {
        self.playoff?.final_rank(index)
    }

    /// Once a play-off is decided, moves those who played in it to the top, in their final order.
    pub fn arrange<T>(&self, lines: &mut [T], index: impl Fn(&T) -> usize) {
        if let Some(playoff) = self.playoff.filter(|it| it.is_decided()) {
            lines.sort_by_cached_key(|line| {
                let seed = playoff.seed_of(index(line));
                seed.map_or((u32::MAX, 0), |seed| {
                    (playoff.final_rank(index(line)).unwrap_or(0), seed)
                })
            });
        }
    }
}
