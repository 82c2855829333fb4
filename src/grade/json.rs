//! A leaderboard as JSON. It holds all that a later run needs to say who moved, and why.

use serde::{Deserialize, Serialize};

use super::decisions::{contestant_of, puzzle_of};
use super::diagnosis::label;
use super::tally::Tally;
use super::{Grader, Leaderboard, Standing, Verdict};
use crate::base::points::Points;
use crate::intake::{Action, Notice, Ruling};
use crate::output::json::{Document, List, Object};

#[derive(Serialize)]
struct Board<'a, S, P, R> {
    title: &'a str,
    provisional: bool,
    provisional_reasons: Vec<String>,
    category: Option<&'a str>,
    rows: Tally,
    standings: S,
    notices: &'a [Notice],
    puzzles: P,
    rulings: R,
}

#[derive(Serialize)]
struct Line<'a, R, P> {
    rank: Option<u32>,
    official_rank: Option<u32>,
    contestant: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roster: Option<R>,
    points: Points,
    bonus: Points,
    adjustment: Points,
    total: Points,
    seconds: Option<i64>,
    puzzles: P,
}

#[derive(Serialize)]
struct Result {
    verdict: Verdict,
    points: Points,
    diagnosis: Option<&'static str>,
    /// Left out when it is the key, or a mark, or nothing counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
}

#[derive(Serialize)]
struct Puzzle<'a> {
    id: &'a str,
    points: Points,
    key: Vec<&'a str>,
}

/// A ruling as a row of its table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct RulingRow {
    pub contestant: Option<String>,
    pub puzzle: Option<String>,
    pub action: String,
    pub value: Option<String>,
    pub reason: String,
}

impl Grader<'_> {
    pub fn ruling_row(&self, ruling: &Ruling) -> RulingRow {
        let (action, value) = match &ruling.action {
            Action::Accept { answer, .. } => ("accept", Some(answer.clone())),
            Action::Right { .. } => ("right", None),
            Action::Wrong { .. } => ("wrong", None),
            Action::Points { points, .. } => ("points", Some(points.to_string())),
            Action::Adjust { points, .. } => ("adjust", Some(points.to_string())),
            Action::Extend { seconds, .. } => ("extend", Some(seconds.to_string())),
            Action::Void { .. } => ("void", None),
            Action::Merge { into, .. } => ("merge", Some(self.id(*into).to_owned())),
            Action::Disqualify { .. } => ("disqualify", None),
        };
        let mut puzzle =
            puzzle_of(&ruling.action).map(|puzzle| self.round.puzzles[puzzle].id.clone());
        if let (Some(id), Action::Accept { part: Some(part), .. }) = (&mut puzzle, &ruling.action) {
            id.push(label(*part));
        }
        let contestant = contestant_of(&ruling.action).map(|who| self.id(who).to_owned());
        RulingRow {
            contestant,
            puzzle,
            action: action.into(),
            value,
            reason: ruling.reason.clone(),
        }
    }
}

impl Leaderboard<'_> {
    pub(crate) fn json(&self) -> impl Serialize {
        let grader = &self.grader;
        let puzzle = move |index: usize| Puzzle {
            id: &grader.round.puzzles[index].id,
            points: grader.keys.puzzles[index].points,
            key: grader.answers.matchers[index]
                .key
                .pieces()
                .filter(|part| !part.is_empty())
                .collect(),
        };
        let board = Board {
            title: &grader.round.title,
            provisional: self.is_provisional(),
            provisional_reasons: self.provisional_reasons(),
            category: self.category.as_deref(),
            rows: self.tally,
            standings: List(|| self.standings().map(line)),
            notices: &self.notices,
            puzzles: List(move || (0..grader.round.puzzles.len()).map(puzzle)),
            rulings: List(|| grader.submissions.rulings.iter().map(|it| grader.ruling_row(it))),
        };
        Document::new("grade", board)
    }
}

fn line(standing: Standing<'_>) -> impl Serialize {
    let (grader, score) = (&standing.board.grader, standing.score);
    let columns = &grader.submissions.roster.columns;
    let results = move || {
        let ids = grader.round.puzzles.iter().map(|puzzle| &puzzle.id);
        ids.zip(standing.outcomes().map(move |outcome| Result {
            verdict: outcome.verdict,
            points: outcome.points,
            diagnosis: standing.diagnosis(outcome).map(|diagnosis| diagnosis.code),
            answer: standing.other_answer(outcome),
        }))
    };
    Line {
        rank: standing.rank(),
        official_rank: standing.place.official_rank,
        contestant: standing.contestant(),
        name: standing.name(),
        roster: standing
            .entrant()
            .map(|entrant| Object(move || columns.iter().zip(&entrant.cells))),
        points: score.points,
        bonus: score.bonus,
        adjustment: score.adjustment,
        total: standing.total(),
        seconds: standing.seconds(),
        puzzles: Object(results),
    }
}
