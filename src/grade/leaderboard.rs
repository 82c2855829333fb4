//! A graded round.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use rayon::prelude::*;

use super::diagnosis::TrueTexts;
use super::field::Field;
use super::grader::Grader;
use super::notices::Findings;
use super::rulings::Rulings;
use super::standing::{PuzzleResult, Score};
use super::{Answer, Card, Clock, Matcher, Parts, Standing, Tally, Trial};
use crate::base::diagnostic::Result;
use crate::base::notice::Notice;
use crate::contest::{Contest, ContestantId, RowId, Ruling, RulingText, Time, Unplaced};
use crate::keys::{Key, Keys};
use crate::round::{Round, TieBreak, Timing};

/// How many contestants are scored as one piece of work for the caller's thread pool.
const BATCH: usize = 1024;

/// A graded round. It keeps its inputs alive, never changes, and can be shared between threads.
#[derive(Debug)]
pub(crate) struct Leaderboard {
    pub(super) grader: Grader,
    pub(super) field: Field,
    /// For each puzzle, the result of those who have none of their own.
    pub(super) blanks: Vec<PuzzleResult>,
    category: Option<String>,
    notices: Vec<Notice>,
    twins: Vec<(ContestantId, ContestantId)>,
    tally: Tally,
    /// Only some outputs need these.
    pub(super) true_texts: OnceLock<TrueTexts>,
}

/// Grades a round. It fails when the rulings contradict each other, or a score cannot be exact.
pub(crate) fn grade(
    round: Arc<Round>,
    keys: Arc<Keys>,
    contest: Arc<Contest>,
) -> Result<Leaderboard> {
    let grader = Grader::new(round, keys, contest)?;
    let listed = grader.contest.everyone().filter(|&who| grader.is_listed(who)).collect_vec();
    let blank = Findings::new(&grader);
    let score_batch = |(scores, batch): (&mut [Score], &[ContestantId])| {
        let mut findings = blank.clone();
        for (score, &who) in scores.iter_mut().zip(batch) {
            let card = grader.card(who, None)?;
            findings.look_at(&grader, &card);
            *score = Score::of(&grader, card);
        }
        Ok(findings)
    };
    let mut scores = listed.iter().map(|_| Score::default()).collect_vec();
    let batches = scores.par_chunks_mut(BATCH).zip(listed.par_chunks(BATCH));
    // Errors are looked at in order, so that the one reported does not depend on the threads.
    let score_all = || batches.map(score_batch).collect::<Vec<Result<_>>>();
    let (found, twins) = rayon::join(score_all, || super::notices::twins(&grader));
    let mut findings = blank;
    for found in found {
        findings.add(found?);
    }
    let mut tie_breaks = grader.round.settings.scoring.tie_break.clone();
    tie_breaks.retain(|&rule| grader.has_times || rule != TieBreak::LastCorrect);
    Ok(Leaderboard {
        field: Field::new(scores, tie_breaks, grader.round.settings.by_place(), &grader.contest),
        tally: findings.tally.with_reading(&grader),
        notices: findings.into_notices(&grader, &listed, &twins),
        blanks: (0..grader.matchers.len()).map(|at| PuzzleResult::blank(&grader, at)).collect(),
        category: None,
        true_texts: OnceLock::new(),
        grader,
        twins,
    })
}

impl Leaderboard {
    /// The table of one category alone, ranked afresh.
    pub fn of_category(mut self, category: &str) -> Result<Leaderboard> {
        let contest = &self.grader.contest;
        contest.roster.check_category(category)?;
        self.field.list(contest, |who| contest.entrant(who).is_some_and(|it| it.is_in(category)));
        Ok(Leaderboard { category: Some(category.trim().to_owned()), ..self })
    }

    pub fn round(&self) -> &Round {
        &self.grader.round
    }

    pub fn contest(&self) -> &Contest {
        &self.grader.contest
    }

    pub fn rulings(&self) -> &Rulings {
        &self.grader.rulings
    }

    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Whether something must still be settled, such as a damaged answer or a row not placed.
    pub fn is_provisional(&self) -> bool {
        self.notices.iter().any(Notice::is_provisional)
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The pairs of contestants who may be one person.
    pub fn twins(&self) -> &[(ContestantId, ContestantId)] {
        &self.twins
    }

    /// The round's tie-breaks, less one that needs times where there are none.
    pub fn tie_breaks(&self) -> &[TieBreak] {
        &self.field.tie_breaks
    }

    pub fn key(&self, puzzle: usize) -> &Key {
        &self.grader.keys.puzzles[puzzle]
    }

    /// A puzzle's key in the form that answers are compared with.
    pub fn key_parts(&self, puzzle: usize) -> &Parts {
        &self.grader.matchers[puzzle].key
    }

    pub fn matcher(&self, puzzle: usize) -> &Matcher {
        &self.grader.matchers[puzzle]
    }

    pub fn is_void(&self, puzzle: usize) -> bool {
        self.rulings().void(puzzle).is_some()
    }

    /// The rows and cells that are not placed, and that no ruling has settled.
    pub fn unplaced(&self) -> impl Iterator<Item = &Unplaced> {
        self.grader.unplaced()
    }

    /// Judges a text that nobody need have sent.
    pub fn judge(&self, puzzle: usize, text: &str) -> Answer {
        self.grader.matchers[puzzle].judge(text, None)
    }

    /// A contestant's clock under the rulings, with a start and a finish that may have come `since`.
    pub fn clock(
        &self,
        who: Option<ContestantId>,
        timing: &Timing,
        since: [Option<Time>; 2],
    ) -> Clock {
        self.grader.clock(who, timing, since)
    }

    /// A contestant's first row, under any of their names.
    pub fn first_row(&self, who: ContestantId) -> Option<RowId> {
        self.grader.first_row(who)
    }

    pub fn ruling_text(&self, Ruling { contestant, action, reason, .. }: &Ruling) -> RulingText {
        RulingText::new(self.round(), self.contest(), *contestant, action, reason)
    }

    /// The table's lines, best first.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = Standing<'_>> + Clone {
        (0..self.field.lines.len()).map(|line| self.standing(line))
    }

    pub fn standing(&self, line: usize) -> Standing<'_> {
        let (score, place) = self.field.line(line);
        Standing { board: self, line, score, place }
    }

    pub fn standing_of(&self, who: ContestantId) -> Option<Standing<'_>> {
        Some(self.standing((*self.field.line_of.get(who as usize)?)? as usize))
    }

    /// A contestant's card after a trial. One that could not be scored exactly changes nothing.
    pub fn try_out(&self, who: ContestantId, trial: Option<Trial>) -> Card<'_> {
        let card = self.grader.card(who, trial).or_else(|_| self.grader.card(who, None));
        let mut card = card.unwrap_or_default();
        self.field.add_place(&mut card);
        card
    }
}
