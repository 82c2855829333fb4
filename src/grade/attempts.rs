//! From one contestant's rows for a puzzle to their attempts, and the one that counts.

use std::ops::Range;

use super::answers::{Answer, AnswerId, Said};
use super::clock::{Clock, Lateness, Moment};
use super::decisions::{RulingId, claim_worth};
use super::{Grader, Trial, Verdict};
use crate::base::points::Points;
use crate::intake::{Mark, Row};
use crate::round::{Counted, Worth};

/// A row, and what became of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub row: Row,
    pub fate: Fate,
    /// Its place in time order.
    pub(super) order: i64,
}

/// What became of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Counted,
    /// A later answer counts.
    Replaced,
    /// An earlier answer counts, being the first or the best.
    PassedOver,
    /// It matches the answer before it.
    Repeated,
    /// It is damaged, and the answer before it is right.
    DamagedAfterRight,
    /// It holds only separators.
    Empty,
    Late(Lateness),
}

/// A puzzle's answer as it stood after one sending.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub puzzle: usize,
    pub said: Said,
    /// With `accept` rulings applied.
    pub verdict: Verdict,
    pub accepted_by: Option<RulingId>,
    pub time: Moment,
    /// The distinct wrong answers before it, where they cost something.
    pub wrong_tries: usize,
    /// Its sending, among the puzzle's entries.
    rows: Range<usize>,
}

/// What two attempts share when they match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Likeness {
    Answer(AnswerId),
    Mark(Mark),
}

impl Attempt {
    /// `None` for a mark.
    pub fn answer(&self) -> Option<Answer> {
        match self.said {
            Said::Answer(answer) => Some(answer),
            Said::Mark(_) => None,
        }
    }

    /// Whether it is all there, with the key's length, as the one-wrong bonus asks.
    pub(super) fn is_full(&self) -> bool {
        match self.said {
            Said::Answer(answer) => answer.is_complete && answer.has_key_length,
            Said::Mark(_) => true,
        }
    }

    fn is_complete(&self) -> bool {
        !matches!(self.said, Said::Answer(answer) if !answer.is_complete)
    }

    fn likeness(&self) -> Likeness {
        match self.said {
            Said::Answer(answer) => Likeness::Answer(answer.same),
            Said::Mark(mark) => Likeness::Mark(mark),
        }
    }
}

/// Works through one contestant's rows, a puzzle at a time.
pub(super) struct Attempts<'g> {
    pub grader: &'g Grader<'g>,
    pub contestant: u32,
    pub clock: Clock,
    pub trial: Option<Trial>,
}

impl Attempts<'_> {
    /// Sets the fate of `entries`, which are one puzzle's in time order, and adds the attempts that
    /// were in time to `attempts`. It returns the index there of the one that counts.
    pub fn settle(&self, entries: &mut [Entry], attempts: &mut Vec<Attempt>) -> Option<usize> {
        let first = attempts.len();
        for entry in entries.iter_mut() {
            let said = self.grader.answers.said(&entry.row, self.grader.submissions);
            entry.fate = match entry.row.time().and_then(|time| self.clock.lateness(time)) {
                _ if matches!(said, Said::Answer(it) if it.verdict == Verdict::Missing) => {
                    Fate::Empty
                }
                Some(lateness) if self.trial != Some(Trial::InTime) => Fate::Late(lateness),
                _ => Fate::Replaced,
            };
        }
        self.gather(entries, |fate| fate == Fate::Replaced, attempts);
        if attempts.len() > first + 1 {
            prune(entries, attempts, first);
            self.count_tries(&mut attempts[first..]);
        }
        let counted = first + self.choose(&attempts[first..])?;
        let Attempt { puzzle, rows, .. } = &attempts[counted];
        mark_counted(entries, rows.end, self.grader.answers.matchers[*puzzle].parts());
        Some(counted)
    }

    /// The last of the attempts that were outside the allowed time.
    pub fn last_late(&self, entries: &[Entry]) -> Option<Attempt> {
        let mut late = Vec::new();
        self.gather(entries, |fate| matches!(fate, Fate::Late(_)), &mut late);
        late.dedup_by_key(|attempt| attempt.likeness());
        late.pop()
    }

    /// What a right or partial attempt earns before any share for retries, unless a ladder says.
    pub fn worth(&self, attempt: &Attempt) -> Option<Points> {
        let Grader { round, keys, answers, .. } = self.grader;
        match (attempt.said, round.puzzles[attempt.puzzle].worth) {
            (Said::Mark(Mark::Partial(points)), _) | (_, Worth::Fixed(points)) => Some(points),
            (_, Worth::Ladder(_)) => None,
            (Said::Mark(_), _) => Some(keys.puzzles[attempt.puzzle].points),
            (Said::Answer(answer), worth) => (answers.claimed(answer.id))
                .or_else(|| claim_worth(worth, answers.reading(answer.id).text())),
        }
    }

    /// One attempt for each sending of the entries that are `wanted`.
    fn gather(
        &self,
        entries: &[Entry],
        wanted: impl Fn(Fate) -> bool,
        attempts: &mut Vec<Attempt>,
    ) {
        let Grader { answers, submissions, .. } = self.grader;
        let mut rows =
            entries.iter().enumerate().filter(|(_, entry)| wanted(entry.fate)).peekable();
        let (mut standing, mut start) = (None, 0);
        while let Some((at, Entry { row, .. })) = rows.next() {
            let said = match (standing, row.part(), answers.said(row, submissions)) {
                (Some(Said::Answer(older)), Some(part), Said::Answer(newer))
                    if answers.matchers[usize::from(row.puzzle)].parts() > 1 =>
                {
                    Said::Answer(answers.combine(older, part, newer))
                }
                (.., said) => said,
            };
            standing = Some(said);
            let is_same_sending = |(_, next): &(usize, &Entry)| {
                next.row.form == row.form || row.time().is_some() && next.row.time() == row.time()
            };
            if !rows.peek().is_some_and(is_same_sending) {
                attempts.push(self.attempt(row, said, start..at + 1));
                start = at + 1;
            }
        }
    }

    fn attempt(&self, row: &Row, said: Said, rows: Range<usize>) -> Attempt {
        let Grader { answers, decisions, .. } = self.grader;
        let (puzzle, mut accepted_by) = (usize::from(row.puzzle), None);
        let verdict = match said {
            Said::Mark(Mark::Right) => Verdict::Right,
            Said::Mark(Mark::Wrong) => Verdict::Wrong,
            Said::Mark(Mark::Partial(_)) => Verdict::Partial,
            Said::Answer(answer) if answer.verdict == Verdict::Right => Verdict::Right,
            Said::Answer(answer) if self.trial == Some(Trial::Accept(answer.same)) => {
                Verdict::Right
            }
            Said::Answer(answer) => {
                accepted_by = decisions.acceptance(answers, (self.contestant, puzzle), answer);
                accepted_by.map_or(answer.verdict, |_| Verdict::Right)
            }
        };
        let time = self.clock.moment(row.time());
        Attempt { puzzle, said, verdict, accepted_by, time, wrong_tries: 0, rows }
    }

    fn count_tries(&self, attempts: &mut [Attempt]) {
        if self.grader.round.settings.scoring.retry_percent.is_empty() {
            return;
        }
        let mut wrong = hashbrown::HashSet::new();
        for attempt in attempts {
            attempt.wrong_tries = wrong.len();
            if attempt.verdict == Verdict::Wrong {
                wrong.insert(attempt.likeness());
            }
        }
    }

    fn choose(&self, attempts: &[Attempt]) -> Option<usize> {
        let scoring = &self.grader.round.settings.scoring;
        let last = attempts.len().checked_sub(1)?;
        let merit = |attempt: &Attempt| {
            let points = || i128::from(self.worth(attempt).unwrap_or(Points::ONE).millionths());
            let percent = |share: Option<Points>| share.unwrap_or(Points::whole(100)).millionths();
            match attempt.verdict {
                Verdict::Right => {
                    (points() * i128::from(percent(scoring.share_after(attempt.wrong_tries))), 3)
                }
                Verdict::Partial => (points() * i128::from(percent(None)), 2),
                Verdict::Wrong => (0, 0),
                _ => (0, 1),
            }
        };
        match scoring.attempt {
            Counted::Last => Some(last),
            Counted::First => Some(0),
            Counted::Best => (0..=last).rev().max_by_key(|&index| merit(&attempts[index])),
        }
    }
}

/// Takes out those of `attempts[first..]` that are no attempts after all.
fn prune(entries: &mut [Entry], attempts: &mut Vec<Attempt>, first: usize) {
    let last_complete = attempts[first..].iter().rposition(Attempt::is_complete);
    let mut kept = first;
    for index in first..attempts.len() {
        let (attempt, before) = (&attempts[index], attempts[first..kept].last());
        let fate = match before {
            _ if !attempt.is_complete() && last_complete > Some(index - first) => continue,
            Some(before) if before.likeness() == attempt.likeness() => Fate::Repeated,
            Some(before)
                if (before.verdict, attempt.verdict) == (Verdict::Right, Verdict::Damaged) =>
            {
                Fate::DamagedAfterRight
            }
            _ => {
                attempts.swap(kept, index);
                kept += 1;
                continue;
            }
        };
        let rows = entries[attempt.rows.clone()].iter_mut();
        rows.filter(|entry| entry.fate == Fate::Replaced).for_each(|entry| entry.fate = fate);
    }
    attempts.truncate(kept);
}

/// Marks the rows that make up the attempt whose last row is before `end`.
fn mark_counted(entries: &mut [Entry], end: usize, key_parts: usize) {
    let (before, after) = entries.split_at_mut(end);
    for entry in after.iter_mut().filter(|entry| entry.fate == Fate::Replaced) {
        entry.fate = Fate::PassedOver;
    }
    let mut parts = smallvec::SmallVec::<[usize; 8]>::new();
    let is_in_time = |entry: &&mut Entry| !matches!(entry.fate, Fate::Late(_) | Fate::Empty);
    for entry in before.iter_mut().rev().filter(is_in_time) {
        match entry.row.part() {
            Some(part) if parts.contains(&part) => continue,
            Some(part) => parts.push(part),
            None if parts.len() >= key_parts => break,
            None => {
                entry.fate = Fate::Counted;
                break;
            }
        }
        entry.fate = Fate::Counted;
    }
}
