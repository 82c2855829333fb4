//! A round's inputs, laid out so that any one contestant can be scored.

use super::answers::{AnswerId, Answers};
use super::decisions::{Decisions, RulingId};
use crate::base::diagnostic::Result;
use crate::intake::{Action, Row, Ruling, Submissions};
use crate::keys::Keys;
use crate::round::{Round, TieBreak};

/// A ruling that is only being thought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trial {
    Accept(AnswerId),
    Extend(i64),
    /// No answer is late.
    InTime,
    /// This puzzle is ruled right.
    Right(usize),
    /// This contestant's rows join those of the one being scored.
    Merge(u32),
}

/// Everything that a score depends on.
#[derive(Debug)]
pub(crate) struct Grader<'a> {
    pub round: &'a Round,
    pub keys: &'a Keys,
    pub submissions: &'a Submissions,
    pub answers: Answers,
    pub decisions: Decisions,
    /// How many puzzles are not void.
    pub standing_puzzles: usize,
    pub has_times: bool,
    /// The round's, less one that needs times where there are none.
    pub tie_breaks: Vec<TieBreak>,
    /// Among the roster's columns.
    pub name_column: Option<usize>,
    rows: RowsByContestant,
}

impl<'a> Grader<'a> {
    pub(super) fn new(
        round: &'a Round,
        keys: &'a Keys,
        submissions: &'a Submissions,
    ) -> Result<Self> {
        let (answers, rows) = rayon::join(
            || Answers::judge(round, keys, submissions),
            || RowsByContestant::new(submissions),
        );
        let decisions = Decisions::new(round, submissions, &answers)?;
        let has_times = submissions.rows.iter().any(|row| row.time().is_some());
        let mut tie_breaks = round.settings.scoring.tie_break.clone();
        tie_breaks.retain(|&rule| has_times || rule != TieBreak::LastCorrect);
        let standing_puzzles =
            (0..round.puzzles.len()).filter(|&puzzle| decisions.void(puzzle).is_none()).count();
        Ok(Grader {
            round,
            keys,
            submissions,
            answers,
            decisions,
            standing_puzzles,
            has_times,
            tie_breaks,
            name_column: submissions.roster.column("name"),
            rows,
        })
    }

    pub fn id(&self, contestant: u32) -> &'a str {
        &self.submissions.contestants[contestant as usize].id
    }

    /// The roster's name for a contestant, else the one that came with their address.
    pub fn name(&self, contestant: u32) -> Option<&'a str> {
        let rostered = self.submissions.entrant(contestant).zip(self.name_column);
        let rostered = rostered.map(|(entrant, column)| entrant.cells[column].as_str());
        let given = |name: u32| self.submissions.contestants[name as usize].name.as_deref();
        (rostered.filter(|name| !name.is_empty()))
            .or_else(|| self.decisions.names(contestant).find_map(given))
    }

    pub fn ruling(&self, id: RulingId) -> &'a Ruling {
        &self.submissions.rulings[id as usize]
    }

    /// A contestant's first row in a submissions file, under any of their names.
    pub fn first_form(&self, contestant: u32) -> Option<u32> {
        let first = |name: u32| self.submissions.contestants[name as usize].first_form;
        self.decisions.names(contestant).filter_map(first).min()
    }

    /// Whether a contestant is in the table: they sent a row, or a ruling gives them a result.
    pub(super) fn is_listed(&self, contestant: u32) -> bool {
        let gives_result = |&id: &RulingId| {
            !matches!(
                self.ruling(id).action,
                Action::Accept { .. } | Action::Extend { .. } | Action::Merge { .. }
            )
        };
        self.decisions.owner(contestant) == contestant
            && (self.first_form(contestant).is_some()
                || self.decisions.about(contestant).iter().any(gives_result))
    }

    /// The rows that were sent under one name, in file order.
    pub(super) fn rows_of(&self, name: u32) -> impl Iterator<Item = Row> {
        let RowsByContestant { starts, rows } = &self.rows;
        let own = &rows[starts[name as usize] as usize..starts[name as usize + 1] as usize];
        own.iter().map(|&row| self.submissions.rows[row as usize])
    }
}

/// The rows' indexes, sorted by contestant and then in file order.
#[derive(Debug)]
struct RowsByContestant {
    starts: Vec<u32>,
    rows: Vec<u32>,
}

impl RowsByContestant {
    fn new(submissions: &Submissions) -> Self {
        let mut starts = vec![0_u32; submissions.contestants.len() + 1];
        for row in &submissions.rows {
            starts[row.contestant as usize] += 1;
        }
        let mut total = 0;
        for end in &mut starts {
            total += *end;
            *end = total;
        }
        // Filled from the back, so that each end becomes a start.
        let mut rows = vec![0; submissions.rows.len()];
        for (index, row) in submissions.rows.iter().enumerate().rev() {
            let start = &mut starts[row.contestant as usize];
            *start -= 1;
            rows[*start as usize] = index as u32;
        }
        RowsByContestant { starts, rows }
    }
}
