//! The step over the whole field: all that one contestant's result owes to the others'.
//!
//! Cards are filled one by one. Their final totals and ranks come from here alone, both for the
//! table and for a ruling that is only supposed.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use itertools::Itertools;

use super::finishers::Finishers;
use super::standing::Score;
use super::{Answer, Card, Leaderboard, Merit, Place, Rival, rank};
use crate::base::points::Points;
use crate::contest::{Contest, ContestantId};
use crate::round::TieBreak;

/// Everyone's score, and the table that is made of them.
#[derive(Debug)]
pub(super) struct Field {
    /// In the order of the contest's contestants.
    scores: Vec<Score>,
    /// The lines of the table, as positions among the scores.
    pub lines: Vec<(usize, Place)>,
    /// By contestant.
    pub line_of: Vec<Option<u32>>,
    pub tie_breaks: Vec<TieBreak>,
    finishers: Finishers,
    /// Only some outputs need it.
    survey: OnceLock<Survey>,
}

/// The attempts that were in time, counted or not, of everyone whether listed or not.
#[derive(Debug, Default)]
struct Survey {
    /// For each puzzle, how many contestants made an attempt.
    tried: HashMap<u16, usize>,
    /// For each answer that is not right, the contestants who sent it.
    senders: HashMap<Arc<Answer>, Vec<ContestantId>>,
}

/// How many sent an answer, of those who tried its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Popularity {
    pub senders: usize,
    pub tried: usize,
}

/// Where a line of the table would stand after a supposed ruling.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Supposed {
    pub line: usize,
    /// `None` when it would leave the table.
    pub total_and_rank: Option<(Points, u32)>,
    /// Whether its total or a tie-break's figure would change.
    pub is_changed: bool,
    /// Whether it would pull out of a tie, which costs the others a place even if its rank stays.
    pub leaves_tie: bool,
}

impl Field {
    pub fn new(
        mut scores: Vec<Score>,
        tie_breaks: Vec<TieBreak>,
        by_place: &[Points],
        contest: &Contest,
    ) -> Field {
        let finishers = Finishers::new(by_place, &scores);
        for Score { merit, bonus, .. } in scores.iter_mut().filter(|it| it.merit.finished.is_some())
        {
            merit.pay_for_place(finishers.points(merit.finished));
            *bonus += merit.for_place;
        }
        let (lines, line_of, survey) = Default::default();
        let mut field = Field { scores, lines, line_of, tie_breaks, finishers, survey };
        field.list(contest, |_| true);
        field
    }

    /// Makes the table of those who are `wanted`, ranked among themselves.
    pub fn list(&mut self, contest: &Contest, wanted: impl Fn(ContestantId) -> bool) {
        let scores = self.scores.iter().enumerate().filter(|(_, score)| wanted(score.who));
        let mut listed = scores
            .map(|(at, score)| {
                let Score { is_official, is_disqualified, .. } = *score;
                (
                    Rival { id: contest.id(score.who), is_official, is_disqualified },
                    score.merit.total,
                    at,
                )
            })
            .collect_vec();
        // The totals are copied out so that most comparisons need no look at a score.
        let compare_ties = |a: usize, b: usize| {
            self.scores[a].merit.break_tie(&self.scores[b].merit, &self.tie_breaks)
        };
        let places =
            rank(&mut listed, |it| it.0, |a, b| b.1.cmp(&a.1).then_with(|| compare_ties(a.2, b.2)));
        self.lines = listed.into_iter().map(|it| it.2).zip(places).collect();
        self.line_of = vec![None; contest.contestants.len()];
        for (line, &(at, _)) in (0..).zip(&self.lines) {
            self.line_of[self.scores[at].who as usize] = Some(line);
        }
    }

    pub fn line(&self, line: usize) -> (&Score, Place) {
        let (at, place) = self.lines[line];
        (&self.scores[at], place)
    }

    /// The lines that someone with this merit would be level with. Those before them are ahead.
    pub fn level_with(&self, merit: &Merit) -> Range<usize> {
        let count = |holds: fn(Ordering) -> bool| {
            self.lines.partition_point(|&(at, place)| {
                place.rank.is_some() && holds(self.compare(&self.scores[at].merit, merit))
            })
        };
        count(Ordering::is_lt)..count(Ordering::is_le)
    }

    /// Gives a card the place that its time takes, with everyone else's as it is.
    pub fn add_place(&self, card: &mut Card) {
        let Some(time) = card.merit.finished else { return };
        let own = self.scores.binary_search_by_key(&card.contestant, |score| score.who);
        let place =
            self.finishers.place(time, own.ok().and_then(|at| self.scores[at].merit.finished));
        card.merit.pay_for_place(place.points);
        card.finishing_place = Some(place);
    }

    /// The changed lines with the places that they would take together, and then the other lines
    /// that would be paid otherwise for theirs.
    fn with_places_paid(&self, changes: &[(usize, Option<&Merit>)]) -> Vec<(usize, Option<Merit>)> {
        let mut all = changes.iter().map(|&(line, merit)| (line, merit.cloned())).collect_vec();
        let time = |merit: Option<&Merit>| merit?.finished;
        if changes.iter().all(|&(line, new)| time(new) == self.line(line).0.merit.finished) {
            return all;
        }
        let times = changes.iter().map(|&(line, new)| (self.line(line).0.who, time(new))).collect();
        let finishers = self.finishers.after(&times);
        let others = finishers.everyone().filter(|who| !times.contains_key(who));
        for line in others.filter_map(|who| self.line_of[who as usize]).sorted_unstable() {
            let merit = &self.line(line as usize).0.merit;
            if finishers.points(merit.finished) != merit.for_place {
                all.push((line as usize, Some(merit.clone())));
            }
        }
        for merit in all.iter_mut().filter_map(|change| change.1.as_mut()) {
            merit.pay_for_place(finishers.points(merit.finished));
        }
        all
    }

    fn compare(&self, a: &Merit, b: &Merit) -> Ordering {
        a.compare(b, &self.tie_breaks)
    }

    fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| {
            let mut survey = Survey::default();
            for score in &self.scores {
                for result in score.results.iter().filter(|result| result.attempts > 0) {
                    *survey.tried.entry(result.puzzle).or_default() += 1;
                }
                for answer in score.not_right.iter().unique() {
                    survey.senders.entry(answer.clone()).or_default().push(score.who);
                }
            }
            survey
        })
    }
}

impl Leaderboard {
    /// What would become of some ranked lines, in table order, if they had these merits all at once.
    /// A line with none leaves the table. After them come the others whose bonus by place would change.
    pub fn suppose(&self, changes: &[(usize, Option<&Merit>)]) -> Vec<Supposed> {
        let (field, changes) = (&self.field, self.field.with_places_paid(changes));
        let old = |line: usize| &field.line(line).0.merit;
        let before = changes.iter().map(|it| it.0).sorted_unstable().map(old).collect_vec();
        let after = changes.iter().filter_map(|change| change.1.as_ref());
        let after = after.sorted_by(|a, b| field.compare(a, b)).collect_vec();
        let ahead = |others: &[&Merit], own: &Merit| {
            others.partition_point(|other| field.compare(other, own).is_lt())
        };
        let rank = |new: &Merit| {
            field.level_with(new).start - ahead(&before, new) + ahead(&after, new) + 1
        };
        let suppose = |&(line, ref new): &(usize, Option<Merit>)| {
            let is_changed = new.as_ref().is_none_or(|new| field.compare(new, old(line)).is_ne());
            Supposed {
                line,
                total_and_rank: new.as_ref().map(|new| (new.total, rank(new) as u32)),
                is_changed,
                leaves_tie: is_changed && field.level_with(old(line)).len() > 1,
            }
        };
        changes.iter().map(suppose).collect()
    }

    /// How many were graded, whether or not the table lists them.
    pub fn field_size(&self) -> usize {
        self.field.scores.len()
    }

    /// Who sent an answer in time, if it is not right.
    pub fn senders(&self, answer: &Answer) -> &[ContestantId] {
        self.field.survey().senders.get(answer).map_or(&[], Vec::as_slice)
    }

    /// Whether so many sent an answer that the key or the printed puzzle may be at fault.
    pub fn popularity(&self, answer: &Answer) -> Option<Popularity> {
        let (senders, tried) =
            (self.senders(answer).len(), *self.field.survey().tried.get(&(answer.puzzle as u16))?);
        (senders >= 3 && senders * 10 >= tried).then_some(Popularity { senders, tried })
    }
}
