//! Everyone's score, in table order.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::OnceLock;

use rayon::prelude::*;

use super::card::Card;
use super::diagnosis::Slips;
use super::notices::{self, Findings};
use super::standing::Score;
use super::survey::Survey;
use super::tally::Tally;
use super::{Grader, Merit, Place, Rival, Standing, rank};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::suggest;
use crate::intake::{Contest, Notice, Roster, Row, Submissions};
use crate::keys::Keys;
use crate::output::{self, Format, Screen};
use crate::round::Round;

/// How many contestants one thread scores at a time.
const BATCH: usize = 1024;

/// A graded round: every contestant's rank and total.
#[derive(Debug)]
pub struct Leaderboard<'a> {
    pub(crate) grader: Grader<'a>,
    /// Everyone's score, in no order that matters.
    pub(crate) field: Vec<Score>,
    /// The lines of the table, as indexes into the field.
    listed: Vec<(usize, Place)>,
    /// The one category that is listed.
    pub(crate) category: Option<String>,
    pub(crate) notices: Vec<Notice>,
    /// Contestants who may be one person.
    pub(crate) twins: Vec<(u32, u32)>,
    pub(crate) tally: Tally,
    // Only some outputs need these.
    pub(super) survey: OnceLock<Survey>,
    pub(super) slips: OnceLock<Slips>,
}

/// Grades a round. The keys and the submissions must be that round's own.
///
/// It fails when the rulings contradict each other, or when a score cannot be exact.
pub fn grade<'a>(
    round: &'a Round,
    keys: &'a Keys,
    submissions: &'a Submissions,
) -> Result<Leaderboard<'a>> {
    let puzzles = round.puzzles.len();
    let is_foreign = |row: &Row| usize::from(row.puzzle) >= puzzles;
    if keys.puzzles.len() != puzzles || submissions.rows.par_iter().any(is_foreign) {
        return Err(Diagnostic::error("the keys or the submissions are another round's").into());
    }
    let grader = Grader::new(round, keys, submissions)?;
    let everyone = 0..submissions.contestants.len() as u32;
    let contestants: Vec<u32> = everyone.filter(|&who| grader.is_listed(who)).collect();
    let blank = Findings::new(&grader);
    let batches: Vec<_> = contestants
        .par_chunks(BATCH)
        .map(|batch| score_batch(&grader, batch, blank.clone()))
        .collect();
    let (mut field, mut findings) = (Vec::with_capacity(contestants.len()), blank);
    for batch in batches {
        let (scores, found) = batch?;
        field.extend(scores);
        findings.add(found);
    }
    let twins = notices::twins(&grader);
    let mut tally = Tally::of_reading(submissions);
    tally.add(&findings.tally);
    Ok(Leaderboard {
        notices: findings.into_notices(&grader, &contestants, &twins),
        listed: list(&grader, &field, |_| true),
        category: None,
        survey: OnceLock::new(),
        slips: OnceLock::new(),
        grader,
        field,
        twins,
        tally,
    })
}

fn score_batch(
    grader: &Grader,
    batch: &[u32],
    mut findings: Findings,
) -> Result<(Vec<Score>, Findings)> {
    let (mut card, mut scores) = (Card::default(), Vec::with_capacity(batch.len()));
    for &contestant in batch {
        grader.score(contestant, None, &mut card)?;
        findings.look_at(grader, &card);
        let entrant = grader.submissions.entrant(contestant);
        scores.push(Score::of(&card, entrant.is_none_or(|entrant| entrant.official)));
    }
    Ok((scores, findings))
}

/// Ranks those of the field who are `wanted`, and gives their indexes in table order.
fn list(grader: &Grader, field: &[Score], wanted: impl Fn(&Score) -> bool) -> Vec<(usize, Place)> {
    // Sorting looks at little but totals and ids, so they are copied out to lie together.
    let line = |(index, score): (usize, &Score)| {
        let Score { contestant, is_official, is_disqualified, .. } = *score;
        (
            score.merit.total,
            Rival { id: grader.id(contestant), is_official, is_disqualified },
            index,
        )
    };
    let mut lines: Vec<_> =
        field.iter().enumerate().filter(|(_, score)| wanted(score)).map(line).collect();
    let places = rank(
        &mut lines,
        |line| line.1,
        |a, b| {
            b.0.cmp(&a.0)
                .then_with(|| field[a.2].merit.compare_ties(&field[b.2].merit, &grader.tie_breaks))
        },
    );
    lines.into_iter().map(|line| line.2).zip(places).collect()
}

impl<'a> Leaderboard<'a> {
    /// The table's lines, best first.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = Standing<'_>> + Clone {
        (0..self.listed.len()).map(|line| self.standing(line))
    }

    /// Whether something must still be settled, such as a damaged answer or a row not placed.
    pub fn is_provisional(&self) -> bool {
        self.notices.iter().any(|notice| notice.provisional)
    }

    /// Writes the table as `gridmark grade` does.
    pub fn render(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        output::write(&mut out, format, Screen::PLAIN, &[self.table()], &self.json())
    }

    /// Grades a contest, and lists only one category of it if one is named.
    pub(crate) fn of(contest: &'a Contest, category: Option<&str>) -> Result<Leaderboard<'a>> {
        let mut board = grade(&contest.round, &contest.keys, &contest.submissions)?;
        if let Some(category) = category {
            board.narrow(category)?;
        }
        Ok(board)
    }

    /// The line of the table at an index.
    pub(crate) fn standing(&self, line: usize) -> Standing<'_> {
        let (index, place) = self.listed[line];
        Standing { board: self, score: &self.field[index], place }
    }

    /// Each listed score with its line, in the order of memory, which is far quicker to go through.
    pub(crate) fn scores(&self) -> impl Iterator<Item = (usize, &Score)> + Clone {
        let mut lines = vec![None; self.field.len()];
        self.listed.iter().enumerate().for_each(|(line, &(index, _))| lines[index] = Some(line));
        lines.into_iter().zip(&self.field).filter_map(|(line, score)| Some((line?, score)))
    }

    /// How many lines of the table are ahead of someone with this merit.
    pub(crate) fn count_ahead(&self, merit: &Merit) -> usize {
        self.count_while(|own| own.compare(merit, &self.grader.tie_breaks).is_lt())
    }

    /// How many lines are ahead of, or level with, someone with this merit.
    pub(crate) fn count_not_behind(&self, merit: &Merit) -> usize {
        self.count_while(|own| own.compare(merit, &self.grader.tie_breaks).is_le())
    }

    fn count_while(&self, holds: impl Fn(&Merit) -> bool) -> usize {
        self.listed.partition_point(|&(index, place)| {
            place.rank.is_some() && holds(&self.field[index].merit)
        })
    }

    /// For each of the submissions' contestants, their line in the table.
    pub(crate) fn lines(&self) -> Vec<Option<usize>> {
        let mut lines = vec![None; self.grader.submissions.contestants.len()];
        for (line, score) in self.scores() {
            lines[score.contestant as usize] = Some(line);
        }
        lines
    }

    /// A contestant's score with all its working, from the computation that made the table.
    pub(crate) fn fill_card(&self, contestant: u32, card: &mut Card) {
        let scored = self.grader.score(contestant, None, card);
        debug_assert!(scored.is_ok(), "the same card was filled for the table");
    }

    /// Each reason why the table is provisional, and its remedy. They hold none of the users' text.
    pub(crate) fn provisional_reasons(&self) -> Vec<String> {
        notices::reasons(&self.notices, self.grader.submissions)
    }

    fn narrow(&mut self, category: &str) -> Result<()> {
        let submissions = self.grader.submissions;
        check_category(&submissions.roster, category)?;
        let is_in = |score: &Score| {
            submissions.entrant(score.contestant).is_some_and(|it| it.is_in(category))
        };
        self.listed = list(&self.grader, &self.field, is_in);
        self.category = Some(category.trim().to_owned());
        Ok(())
    }
}

/// Refuses a category that nobody on the roster is in.
pub(crate) fn check_category(roster: &Roster, category: &str) -> Result<()> {
    if roster.entrants.iter().any(|entrant| entrant.is_in(category)) {
        return Ok(());
    }
    let known = roster.entrants.iter().flat_map(|entrant| &entrant.categories);
    let known = Vec::from_iter(BTreeSet::from_iter(known.map(String::as_str)));
    let hint = match known.is_empty() {
        true => "categories come from a roster with a `category` column".into(),
        false => suggest(category, &known),
    };
    Err(Diagnostic::error(format!("nobody is in the category \"{category}\"")).hint(hint).into())
}
