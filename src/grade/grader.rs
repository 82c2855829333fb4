//! A round's inputs, laid out so that any one contestant can be scored.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::matching::Matcher;
use super::rulings::Rulings;
use super::{Answer, Verdict};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::contest::{Action, Content, Contest, ContestantId, RowId, Submission, Unplaced};
use crate::keys::{Keys, is_true_claim};
use crate::round::{Round, Target};

/// Everything that a card depends on.
#[derive(Debug)]
pub(super) struct Grader {
    pub round: Arc<Round>,
    pub keys: Arc<Keys>,
    pub contest: Arc<Contest>,
    /// One for each puzzle.
    pub matchers: Vec<Matcher>,
    pub rulings: Rulings,
    pub has_times: bool,
    /// One for each of the contest's contents.
    judged: Vec<Content<Arc<Answer>>>,
    /// The positions of all submissions, by contestant, and where each contestant's begin there.
    sent_by: (Vec<u32>, Vec<u32>),
}

impl Grader {
    pub fn new(round: Arc<Round>, keys: Arc<Keys>, contest: Arc<Contest>) -> Result<Self> {
        let puzzles = round.puzzles.len();
        let is_foreign =
            contest.contents().iter().any(|(target, _)| usize::from(target.puzzle) >= puzzles);
        if keys.puzzles.len() != puzzles || is_foreign {
            let cause = "the keys or the submissions are another round's";
            return Err(Diagnostic::error(cause, "derive and read them from this round").into());
        }
        let matcher = |index| Matcher::new(index, &round.puzzles[index], &keys.puzzles[index]);
        let matchers = (0..puzzles).map(matcher).collect_vec();
        let judge_all = || {
            let judge = |index: usize| {
                let (target, content) = &contest.contents()[index];
                content.map(|text| Arc::new(judge(&round, &matchers, *target, text)))
            };
            (0..contest.contents().len()).into_par_iter().map(judge).collect()
        };
        let (judged, sent_by) = rayon::join(judge_all, || sent_by(&contest));
        let rulings = Rulings::new(&round, &contest, &matchers)?;
        let has_times = contest.submissions.iter().any(|submission| submission.time().is_some());
        Ok(Grader { round, keys, contest, matchers, rulings, has_times, judged, sent_by })
    }

    pub fn judged(&self, submission: &Submission) -> &Content<Arc<Answer>> {
        &self.judged[submission.content as usize]
    }

    /// The positions of what was sent under one name, in the order of its rows.
    pub fn sent_by(&self, name: ContestantId) -> &[u32] {
        let ((positions, starts), name) = (&self.sent_by, name as usize);
        &positions[starts[name] as usize..starts[name + 1] as usize]
    }

    pub fn submission(&self, at: u32) -> &Submission {
        &self.contest.submissions[at as usize]
    }

    /// The roster's name for a contestant, else the one that came with their address.
    pub fn name(&self, who: ContestantId) -> Option<&str> {
        let rostered = self.contest.entrant(who).and_then(|entrant| entrant.name.as_deref());
        let given = |name| self.contest.person(name).name.as_deref();
        rostered.or_else(|| self.rulings.merges.names(who).find_map(given))
    }

    /// A contestant's first row, under any of their names.
    pub fn first_row(&self, who: ContestantId) -> Option<RowId> {
        let placed = |name| self.sent_by(name).first().map(|&at| self.submission(at).row);
        let firsts = |name| [placed(name), self.contest.person(name).first_idle_row];
        self.rulings.merges.names(who).flat_map(firsts).flatten().min()
    }

    /// What the rulings that name a contestant do.
    pub fn actions_about(&self, who: ContestantId) -> impl Iterator<Item = &Action> {
        self.rulings.about(who).iter().map(|&id| &self.contest.rulings[id].action)
    }

    /// Whether a ruling has decided the puzzle of a cell that could not be read.
    pub fn is_settled(&self, Unplaced { contestant, puzzle, .. }: &Unplaced) -> bool {
        contestant.zip(*puzzle).is_some_and(|(who, puzzle)| {
            let mut actions = self.actions_about(self.rulings.merges.owner(who));
            self.rulings.void(puzzle).is_some() || actions.any(|it| it.settles() == Some(puzzle))
        })
    }

    pub fn unplaced(&self) -> impl Iterator<Item = &Unplaced> {
        self.contest.unplaced.iter().filter(|row| !self.is_settled(row))
    }

    /// Whether a contestant is in the table: they sent a row, or a ruling gives them a result.
    pub fn is_listed(&self, who: ContestantId) -> bool {
        let gives_result = |action: &Action| {
            action.settles().is_some() || matches!(action, Action::Adjust(_) | Action::Disqualify)
        };
        let has_rows = !self.sent_by(who).is_empty() || self.first_row(who).is_some();
        self.rulings.merges.owner(who) == who
            && (has_rows || self.actions_about(who).any(gives_result))
    }
}

/// A chain claim is judged by searching the grid, and any other answer by its key.
fn judge(round: &Round, matchers: &[Matcher], target: Target, text: &str) -> Answer {
    let mut answer = matchers[usize::from(target.puzzle)].judge(text, target.part);
    let puzzle = &round.puzzles[answer.puzzle];
    if puzzle.is_chains() && answer.verdict != Verdict::Missing {
        answer.verdict = match is_true_claim(puzzle, answer.text()) {
            Some(true) => Verdict::Right,
            Some(false) => Verdict::Wrong,
            None => Verdict::Undecided,
        };
    }
    answer
}

fn sent_by(Contest { contestants, submissions, .. }: &Contest) -> (Vec<u32>, Vec<u32>) {
    let (mut positions, mut starts) = (vec![0; submissions.len()], vec![0; contestants.len() + 1]);
    submissions.iter().for_each(|submission| starts[submission.contestant as usize] += 1);
    (1..starts.len()).for_each(|who| starts[who] += starts[who - 1]);
    // Each is now where the contestant's end, and moves back as they are filled in.
    for (at, submission) in submissions.iter().enumerate().rev() {
        let start = &mut starts[submission.contestant as usize];
        *start -= 1;
        positions[*start as usize] = at as u32;
    }
    (positions, starts)
}
