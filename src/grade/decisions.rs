//! The rulings, sorted by whom and what they are about.

use hashbrown::HashMap;

use super::answers::{Answer, AnswerId, Answers};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::Points;
use crate::intake::{Action, Ruling, Submissions};
use crate::round::{Round, Worth};

/// An index into the submissions' rulings.
pub(crate) type RulingId = u32;

/// What an `accept` ruling makes right.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Accepted {
    Whole(AnswerId),
    /// A literal answer, typed with nothing between its parts.
    RunTogether(AnswerId),
    Part(usize, usize, String),
}

/// The rulings, with merges applied to every name in them.
#[derive(Debug, Default)]
pub(crate) struct Decisions {
    /// Whom each contestant's rows belong to.
    owners: Vec<u32>,
    /// The contestants merged into each.
    merged: HashMap<u32, Vec<u32>>,
    /// In file order.
    personal: HashMap<u32, Vec<RulingId>>,
    /// For each puzzle.
    void: Vec<Option<RulingId>>,
    /// Seconds added for everyone.
    pub extension: i64,
    accepted: HashMap<(Option<u32>, Accepted), RulingId>,
    has_accepted_parts: bool,
}

impl Decisions {
    pub(super) fn new(round: &Round, submissions: &Submissions, answers: &Answers) -> Result<Self> {
        let owners = follow_merges(submissions)?;
        let mut decisions =
            Decisions { owners, void: vec![None; round.puzzles.len()], ..Decisions::default() };
        for (contestant, &owner) in (0..).zip(&decisions.owners) {
            if owner != contestant {
                decisions.merged.entry(owner).or_default().push(contestant);
            }
        }
        for (id, ruling) in (0..).zip(&submissions.rulings) {
            let who = contestant_of(&ruling.action).map(|who| decisions.owner(who));
            if let Some(who) = who {
                decisions.personal.entry(who).or_default().push(id);
            }
            match ruling.action {
                Action::Void { puzzle } => decisions.void[puzzle] = Some(id),
                Action::Extend { contestant: None, seconds } => decisions.extension += seconds,
                Action::Accept { puzzle, part, ref answer, .. } => {
                    let worth = round.puzzles[puzzle].worth;
                    for accepted in read_accepted(answers, (puzzle, part), worth, answer, ruling)? {
                        decisions.has_accepted_parts |= matches!(accepted, Accepted::Part(..));
                        decisions.accepted.insert((who, accepted), id);
                    }
                }
                _ => {}
            }
        }
        Ok(decisions)
    }

    pub fn owner(&self, contestant: u32) -> u32 {
        self.owners[contestant as usize]
    }

    /// The contestant, then those merged into them.
    pub fn names(&self, contestant: u32) -> impl Iterator<Item = u32> + Clone {
        std::iter::once(contestant)
            .chain(self.merged.get(&contestant).into_iter().flatten().copied())
    }

    /// The rulings that name a contestant, or someone merged into them.
    pub fn about(&self, contestant: u32) -> &[RulingId] {
        self.personal.get(&contestant).map_or(&[], Vec::as_slice)
    }

    pub fn void(&self, puzzle: usize) -> Option<RulingId> {
        self.void[puzzle]
    }

    /// The ruling that makes an answer right for this contestant.
    pub(super) fn acceptance(
        &self,
        answers: &Answers,
        (contestant, puzzle): (u32, usize),
        answer: Answer,
    ) -> Option<RulingId> {
        if self.accepted.is_empty() {
            return None;
        }
        let find = |accepted: Accepted| {
            let mut key = (Some(contestant), accepted);
            self.accepted.get(&key).copied().or_else(|| {
                key.0 = None;
                self.accepted.get(&key).copied()
            })
        };
        let run_together = || find(Accepted::RunTogether(answer.same));
        let by_parts = || {
            let (reading, key) = (answers.reading(answer.id), &answers.matchers[puzzle].key);
            let pairs = reading.pieces().zip(key.pieces()).enumerate();
            let mut differing = pairs.filter(|(_, (piece, key))| piece != key);
            differing.try_fold(None, |_, (part, (piece, _))| {
                find(Accepted::Part(puzzle, part, piece.to_owned())).map(Some)
            })?
        };
        find(Accepted::Whole(answer.same))
            .or_else(|| answer.is_run_together.then(run_together)?)
            .or_else(|| self.has_accepted_parts.then(by_parts)?)
    }
}

/// The contestant whom a ruling is about, if it is not about everyone.
pub(crate) fn contestant_of(action: &Action) -> Option<u32> {
    match *action {
        Action::Accept { contestant, .. } | Action::Extend { contestant, .. } => contestant,
        Action::Right { contestant, .. }
        | Action::Wrong { contestant, .. }
        | Action::Points { contestant, .. }
        | Action::Adjust { contestant, .. }
        | Action::Merge { contestant, .. }
        | Action::Disqualify { contestant } => Some(contestant),
        Action::Void { .. } => None,
    }
}

/// The puzzle that a ruling is about.
pub(crate) fn puzzle_of(action: &Action) -> Option<usize> {
    match *action {
        Action::Accept { puzzle, .. }
        | Action::Right { puzzle, .. }
        | Action::Wrong { puzzle, .. }
        | Action::Points { puzzle, .. }
        | Action::Void { puzzle } => Some(puzzle),
        _ => None,
    }
}

/// What a chain claim such as `3x368426` earns if it is true.
pub(crate) fn claim_worth(worth: Worth, claim: &str) -> Option<Points> {
    let (Worth::Chains { per_cell, over }, (count, chain)) = (worth, claim.split_once('x')?) else {
        return None;
    };
    let cells = usize::from(count.parse::<u8>().ok()?) * chain.chars().count();
    per_cell
        .scaled(cells.saturating_sub(over) as i64, 1)
        .ok()
        .map(|points| points.max(Points::ZERO))
}

fn read_accepted(
    answers: &Answers,
    (puzzle, part): (usize, Option<usize>),
    worth: Worth,
    text: &str,
    ruling: &Ruling,
) -> Result<Vec<Accepted>> {
    let answer = answers.read(puzzle, part, text);
    let reading = answers.reading(answer.id);
    if matches!(worth, Worth::Chains { .. }) && claim_worth(worth, reading.text()).is_none() {
        let hint = "accept a claim such as 3x368426, or set the points with a `points` ruling";
        return Err(fault(ruling, format!("\"{text}\" is no chain claim"), hint).into());
    }
    Ok(match part.and_then(|part| Some((part, reading.pieces().nth(part)?))) {
        Some((part, piece)) => vec![Accepted::Part(puzzle, part, piece.to_owned())],
        None if answer.is_complete => {
            let together = answers.read(puzzle, None, &reading.joined());
            vec![Accepted::Whole(answer.same), Accepted::RunTogether(together.same)]
        }
        None => vec![Accepted::Whole(answer.same)],
    })
}

/// Whom each contestant's rows belong to, at the end of any chain of merges.
fn follow_merges(submissions: &Submissions) -> Result<Vec<u32>> {
    let name = |who: u32| submissions.contestants[who as usize].id.as_str();
    let mut owners: Vec<u32> = (0..submissions.contestants.len() as u32).collect();
    let mut merges = Vec::new();
    let mut is_merged = vec![false; owners.len()];
    for ruling in &submissions.rulings {
        let Action::Merge { contestant, into } = ruling.action else { continue };
        if std::mem::replace(&mut is_merged[contestant as usize], true) {
            merges.push((contestant, into, ruling));
        } else if end_of_chain(&mut owners, into) == contestant {
            let (from, into) = (name(contestant), name(into));
            let cause =
                format!("this merge of \"{from}\" into \"{into}\" leads back to \"{from}\"");
            let hint = "merges may not form a cycle: keep one name, and merge the others into it";
            return Err(fault(ruling, cause, hint).into());
        } else {
            owners[contestant as usize] = into;
        }
    }
    for who in 0..owners.len() as u32 {
        end_of_chain(&mut owners, who);
    }
    // A second merge of one name is harmless if it leads to the same person.
    match merges.into_iter().find(|&(from, into, _)| owners[from as usize] != owners[into as usize])
    {
        None => Ok(owners),
        Some((from, into, ruling)) => {
            let (first, from, into) = (name(owners[from as usize]), name(from), name(into));
            let cause =
                format!("merges give the rows of \"{from}\" to both \"{first}\" and \"{into}\"");
            Err(fault(ruling, cause, "delete one of the two merges").into())
        }
    }
}

/// Also points everyone on the way straight at the end, so that no chain is walked twice.
fn end_of_chain(owners: &mut [u32], start: u32) -> u32 {
    let mut end = start;
    while owners[end as usize] != end {
        end = owners[end as usize];
    }
    let mut at = start;
    while at != end {
        at = std::mem::replace(&mut owners[at as usize], end);
    }
    end
}

fn fault(ruling: &Ruling, cause: String, hint: &str) -> Diagnostic {
    Diagnostic::error(cause).at_line(&*ruling.file, ruling.line).hint(hint)
}
