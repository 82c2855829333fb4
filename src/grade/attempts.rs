//! From one contestant's submissions for a puzzle to their attempts, and the one that counts.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashSet;

use super::clock::Clock;
use super::grader::Grader;
use super::{Answer, Moment, Trial, Verdict};
use crate::base::points::Points;
use crate::contest::{Content, ContestantId, Mark, RulingId};
use crate::keys::claim_points;
use crate::round::{Counted, Target, Worth};

/// A submission, and what became of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Received {
    /// Its position among the contest's submissions.
    pub(super) at: u32,
    pub target: Target,
    pub fate: Fate,
    /// Its place in time order.
    pub(super) order: i64,
}

impl Received {
    pub fn puzzle(&self) -> usize {
        self.target.puzzle.into()
    }
}

/// What became of a submission.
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
    Late,
}

/// A puzzle's answer as it stood after one sending. It is small, since there may be millions.
#[derive(Clone, Debug)]
pub(crate) struct Attempt<'a> {
    puzzle: u16,
    /// An answer is owned when it was put together from parts that were sent separately.
    content: Content<Cow<'a, Arc<Answer>>>,
    /// With `accept` rulings applied.
    pub verdict: Verdict,
    accepted_by: Option<u32>,
    pub time: Moment,
    /// The different wrong answers before it, where they cost something.
    pub wrong_tries: u32,
    /// Its sending, among the puzzle's submissions.
    sending: Range<u32>,
}

impl Attempt<'_> {
    pub fn puzzle(&self) -> usize {
        self.puzzle.into()
    }

    pub fn accepted_by(&self) -> Option<RulingId> {
        self.accepted_by.map(|id| id as RulingId)
    }

    fn sending(&self) -> Range<usize> {
        self.sending.start as usize..self.sending.end as usize
    }

    /// `None` for a mark.
    pub fn answer(&self) -> Option<&Arc<Answer>> {
        self.content.answer().map(|answer| &**answer)
    }

    /// `None` for an answer.
    pub(super) fn mark(&self) -> Option<Mark> {
        if let Content::Mark(mark) = self.content { Some(mark) } else { None }
    }

    /// Whether it is all there, with the key's length, as the one-wrong bonus asks.
    pub(super) fn is_full(&self) -> bool {
        self.answer().is_none_or(|answer| answer.is_complete && answer.has_key_length)
    }

    fn is_complete(&self) -> bool {
        self.answer().is_none_or(|answer| answer.is_complete)
    }
}

/// Works through one contestant's submissions, a puzzle at a time.
pub(super) struct Attempts<'a, 't> {
    pub grader: &'a Grader,
    pub contestant: ContestantId,
    pub clock: Clock,
    pub trial: Option<Trial<'t>>,
}

impl<'a> Attempts<'a, '_> {
    /// Sets the fate of `received`, which are one puzzle's in time order, and adds the attempts that
    /// were in time to `attempts`. It returns the index there of the one that counts.
    pub fn settle(
        &self,
        received: &mut [Received],
        attempts: &mut Vec<Attempt<'a>>,
    ) -> Option<usize> {
        let first = attempts.len();
        for Received { at, fate, .. } in received.iter_mut() {
            let submission = self.grader.submission(*at);
            let answer = self.grader.judged(submission).answer();
            *fate = match submission.time().and_then(|time| self.clock.lateness(time)) {
                _ if answer.is_some_and(|it| it.verdict == Verdict::Missing) => Fate::Empty,
                Some(_) if self.trial != Some(Trial::InTime) => Fate::Late,
                _ => Fate::Replaced,
            };
        }
        self.gather(received, Fate::Replaced, attempts);
        if received.len() > 1 {
            mark_repeats(received, &attempts[first..]);
            prune(received, attempts, first);
            self.count_tries(&mut attempts[first..]);
        }
        let counted = first + self.choose(&attempts[first..])?;
        let (puzzle, sending) = (attempts[counted].puzzle(), attempts[counted].sending());
        mark_counted(received, sending.end, self.grader.matchers[puzzle].part_count());
        Some(counted)
    }

    /// When the last of the attempts that were outside the allowed time was first sent.
    pub fn last_late(&self, received: &[Received]) -> Option<Moment> {
        let mut late = Vec::new();
        self.gather(received, Fate::Late, &mut late);
        Some(late.pop()?.time)
    }

    /// What a right or partial attempt earns before any share for retries, unless a ladder says.
    pub fn worth(&self, attempt: &Attempt) -> Option<Points> {
        let puzzle = &self.grader.round.puzzles[attempt.puzzle()];
        match (&attempt.content, puzzle.worth) {
            (&Content::Mark(Mark::Partial(points)), _) | (_, Worth::Fixed(points)) => Some(points),
            (_, Worth::Ladder(_)) => None,
            (Content::Mark(_), _) => Some(self.grader.keys.puzzles[attempt.puzzle()].points),
            (Content::Answer(claim), _) => claim_points(puzzle, claim.text()),
        }
    }

    /// One attempt for each sending of the submissions with the `wanted` fate, unless it repeats the
    /// one before. There may be millions of those.
    fn gather(&self, received: &[Received], wanted: Fate, attempts: &mut Vec<Attempt<'a>>) {
        let mut wanted = received.iter().enumerate().filter(|(_, it)| it.fate == wanted).peekable();
        let (mut standing, mut start) = (None::<Content<Cow<Arc<Answer>>>>, 0);
        let first = attempts.len();
        while let Some((at, last)) = wanted.next() {
            let submission = self.grader.submission(last.at);
            let matcher = &self.grader.matchers[last.puzzle()];
            let content = match (&standing, last.target.part, self.grader.judged(submission)) {
                (Some(Content::Answer(older)), Some(part), Content::Answer(newer))
                    if matcher.part_count() > 1 =>
                {
                    Content::Answer(Cow::Owned(matcher.combine(older, part, newer).into()))
                }
                (.., content) => content.map(Cow::Borrowed),
            };
            if !wanted.peek().is_some_and(|(_, next)| {
                self.grader.contest.is_one_sending(submission, self.grader.submission(next.at))
            }) {
                if attempts[first..].last().is_none_or(|before| before.content != content) {
                    attempts.push(self.attempt(last, content.clone(), start..at + 1));
                }
                start = at + 1;
            }
            standing = Some(content);
        }
    }

    fn attempt(
        &self,
        last: &Received,
        content: Content<Cow<'a, Arc<Answer>>>,
        sending: Range<usize>,
    ) -> Attempt<'a> {
        let (puzzle, mut accepted_by) = (last.puzzle(), None);
        let verdict = match &content {
            Content::Mark(Mark::Right) => Verdict::Right,
            Content::Mark(Mark::Wrong | Mark::Minor) => Verdict::Wrong,
            Content::Mark(Mark::Partial(_)) => Verdict::Partial,
            Content::Answer(answer)
                if answer.verdict == Verdict::Right
                    || self.trial == Some(Trial::Accept(answer)) =>
            {
                Verdict::Right
            }
            Content::Answer(answer) => {
                let key = &self.grader.matchers[puzzle].key;
                accepted_by = self.grader.rulings.acceptance(self.contestant, answer, key);
                accepted_by.map_or(answer.verdict, |_| Verdict::Right)
            }
        };
        let time = self.clock.moment(self.grader.submission(last.at).time());
        let (accepted_by, sending) =
            (accepted_by.map(|id| id as u32), sending.start as u32..sending.end as u32);
        Attempt {
            puzzle: last.target.puzzle,
            content,
            verdict,
            accepted_by,
            time,
            wrong_tries: 0,
            sending,
        }
    }

    fn count_tries(&self, attempts: &mut [Attempt]) {
        if self.grader.round.settings.scoring.retry_percent.is_empty() {
            return;
        }
        let mut wrong = HashSet::default();
        for attempt in attempts {
            attempt.wrong_tries = wrong.len() as u32;
            if attempt.verdict == Verdict::Wrong {
                wrong.insert(&attempt.content);
            }
        }
    }

    fn choose(&self, attempts: &[Attempt]) -> Option<usize> {
        let scoring = &self.grader.round.settings.scoring;
        let last = attempts.len().checked_sub(1)?;
        let earnings = |attempt: &Attempt| {
            let points = || i128::from(self.worth(attempt).unwrap_or(Points::ONE).millionths());
            let percent = |share: Option<Points>| share.unwrap_or(Points::whole(100)).millionths();
            match attempt.verdict {
                Verdict::Right => (
                    points()
                        * i128::from(percent(scoring.share_after(attempt.wrong_tries as usize))),
                    3,
                ),
                Verdict::Partial => (points() * i128::from(percent(None)), 2),
                Verdict::Wrong => (0, 0),
                _ => (0, 1),
            }
        };
        match scoring.attempt {
            Counted::Last => Some(last),
            Counted::First => Some(0),
            Counted::Best => (0..=last).rev().max_by_key(|&index| earnings(&attempts[index])),
        }
    }
}

/// Marks the submissions in time that belong to none of `attempts`.
fn mark_repeats(received: &mut [Received], attempts: &[Attempt]) {
    let next_starts = attempts.iter().skip(1).map(|it| it.sending().start).chain([received.len()]);
    for (attempt, next) in attempts.iter().zip(next_starts) {
        let between = received[attempt.sending().end..next].iter_mut();
        between.filter(|it| it.fate == Fate::Replaced).for_each(|it| it.fate = Fate::Repeated);
    }
}

/// Takes out those of `attempts[first..]` that are no attempts after all.
fn prune(received: &mut [Received], attempts: &mut Vec<Attempt>, first: usize) {
    let last_complete = attempts[first..].iter().rposition(Attempt::is_complete);
    let mut kept = first;
    for index in first..attempts.len() {
        let (attempt, before) = (&attempts[index], attempts[first..kept].last());
        let fate = match before {
            _ if !attempt.is_complete() && last_complete > Some(index - first) => continue,
            Some(before) if before.content == attempt.content => Fate::Repeated,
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
        let rows = received[attempt.sending()].iter_mut();
        rows.filter(|it| it.fate == Fate::Replaced).for_each(|it| it.fate = fate);
    }
    attempts.truncate(kept);
}

/// Marks the submissions that make up the attempt that ends before `end`.
fn mark_counted(received: &mut [Received], end: usize, key_parts: usize) {
    let (before, after) = received.split_at_mut(end);
    for it in after.iter_mut().filter(|it| it.fate == Fate::Replaced) {
        it.fate = Fate::PassedOver;
    }
    let mut parts = Vec::new();
    let is_in_time = |it: &&mut Received| !matches!(it.fate, Fate::Late | Fate::Empty);
    for it in before.iter_mut().rev().filter(is_in_time) {
        match it.target.part {
            Some(part) if parts.contains(&part) => continue,
            Some(part) => parts.push(part),
            None if parts.len() >= key_parts => break,
            None => {
                it.fate = Fate::Counted;
                break;
            }
        }
        it.fate = Fate::Counted;
    }
}
