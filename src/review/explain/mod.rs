//! One contestant's score, from each of their rows to their rank.

mod find;
mod tables;

use chrono::DateTime;
use serde::Serialize;

use super::marks::Comparison;
use super::score_lines::{ScoreLine, lines_of};
use super::words::{self, capitalised};
use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::base::text::{counted, hms};
use crate::grade::{
    Card, Entry, Fate, Grader, Leaderboard, Merit, Moment, RulingRow, Standing, Verdict,
    contestant_of, label,
};
use crate::intake::{Action, Mark, Sent};
use crate::round::{Counted, TieBreak};

/// All that lies behind one line of a leaderboard.
#[derive(Serialize)]
pub(crate) struct Explanation<'a> {
    title: &'a str,
    provisional: bool,
    contestant: &'a str,
    name: Option<&'a str>,
    rank: Option<u32>,
    official_rank: Option<u32>,
    total: Points,
    clock: Option<String>,
    tie_break: Vec<String>,
    rows: Vec<RowLine<'a>>,
    score: Vec<ScoreLine<'a>>,
    wrong_answers: Vec<WrongAnswer<'a>>,
    rulings: Vec<RulingLine<'a>>,
    #[serde(skip)]
    board: &'a Leaderboard<'a>,
}

#[derive(Serialize)]
struct RowLine<'a> {
    #[serde(skip)]
    form: u32,
    file: &'a str,
    line: u64,
    puzzle: Option<String>,
    answer: Option<String>,
    time: Option<String>,
    /// `counted`, `replaced`, `late`, `not-placed` or `empty`.
    fate: &'static str,
    why: String,
}

#[derive(Serialize)]
struct WrongAnswer<'a> {
    puzzle: &'a str,
    #[serde(flatten)]
    comparison: Comparison,
    diagnosis: Option<&'static str>,
    message: Option<String>,
}

#[derive(Serialize)]
struct RulingLine<'a> {
    file: &'a str,
    line: u64,
    #[serde(flatten)]
    row: RulingRow,
}

impl<'a> Explanation<'a> {
    /// Explains the contestant with this id or name.
    pub fn of(board: &'a Leaderboard<'a>, id: &str) -> Result<Explanation<'a>> {
        let (standing, grader) = (find::find(board, id)?, &board.grader);
        let mut card = Card::default();
        board.fill_card(standing.score.contestant, &mut card);
        Ok(Explanation {
            title: &grader.round.title,
            provisional: board.is_provisional(),
            contestant: standing.contestant(),
            name: standing.name(),
            rank: standing.rank(),
            official_rank: standing.place.official_rank,
            total: standing.total(),
            clock: clock_words(grader, &card),
            tie_break: tie_words(standing),
            rows: row_lines(grader, &card),
            score: lines_of(standing, &card),
            wrong_answers: wrong_answers(standing),
            rulings: ruling_lines(grader, &card),
            board,
        })
    }
}

/// Their rows in file order, placed or not.
fn row_lines<'a>(grader: &Grader<'a>, card: &Card) -> Vec<RowLine<'a>> {
    let blank = |form, fate, why| {
        let (file, line) = grader.submissions.place(form);
        RowLine { form, file, line, puzzle: None, answer: None, time: None, fate, why }
    };
    let placed = card.entries.iter().map(|entry| {
        let (row, (fate, why)) = (&entry.row, fate_words(grader, card, entry));
        let mut puzzle = grader.round.puzzles[usize::from(row.puzzle)].id.clone();
        puzzle.extend(row.part().map(label));
        let answer = match row.sent() {
            Sent::Answer(text) => grader.submissions.answers.get(text).to_owned(),
            Sent::Mark(mark) => match grader.submissions.marks[mark as usize] {
                Mark::Right => "marked right".into(),
                Mark::Wrong => "marked wrong".into(),
                Mark::Partial(points) => format!("marked {points}"),
            },
        };
        let time = time_words(grader, card.clock.moment(row.time()));
        RowLine { puzzle: Some(puzzle), answer: Some(answer), time, ..blank(row.form, fate, why) }
    });
    let mut lines: Vec<_> = placed.collect();
    for row in &grader.submissions.unplaced {
        if row.contestant.map(|who| grader.decisions.owner(who)) == Some(card.contestant) {
            lines.push(blank(row.form, "not-placed", row.notice.message.clone()));
        }
    }
    let first = grader
        .first_form(card.contestant)
        .filter(|&form| lines.iter().all(|line| line.form != form));
    lines.extend(first.map(|form| blank(form, "empty", "it holds no answer".into())));
    lines.sort_by_key(|line| line.form);
    lines
}

fn fate_words(grader: &Grader, card: &Card, entry: &Entry) -> (&'static str, String) {
    let puzzle = usize::from(entry.row.puzzle);
    let counted = || {
        let (own, _) = grader.submissions.place(entry.row.form);
        match card.counted_form(puzzle).map(|form| grader.submissions.place(form)) {
            Some((file, line)) if file == own => format!("line {line}"),
            Some((file, line)) => format!("{file}:{line}"),
            None => "another row".into(),
        }
    };
    let is_best = grader.round.settings.scoring.attempt == Counted::Best;
    match entry.fate {
        Fate::Counted => {
            ("counted", card.marked_for(puzzle).map_or("", |it| it.verdict.name()).into())
        }
        Fate::Replaced => ("replaced", format!("{} counts", counted())),
        Fate::PassedOver => (
            "replaced",
            format!("{} counts, as the {}", counted(), if is_best { "best" } else { "first" }),
        ),
        Fate::Repeated => ("replaced", "it repeats the answer before it".into()),
        Fate::DamagedAfterRight => {
            ("replaced", "it is damaged, so the right answer before it stands".into())
        }
        Fate::Empty => ("empty", "it holds no symbol".into()),
        Fate::Late(lateness) => ("late", words::lateness(lateness)),
    }
}

fn time_words(grader: &Grader, moment: Moment) -> Option<String> {
    match moment {
        Moment::Elapsed(seconds) => Some(hms(seconds)),
        Moment::At(seconds) => {
            let local = grader
                .round
                .settings
                .timing
                .local_zone()
                .local(DateTime::from_timestamp(seconds, 0)?);
            Some(local.naive_local().to_string())
        }
        Moment::Unknown => None,
    }
}

fn clock_words(grader: &Grader, card: &Card) -> Option<String> {
    let at = |moment| time_words(grader, moment);
    let from = if card.has_own_start { "their start" } else { "the opening" };
    let grace = grader.round.settings.timing.grace_seconds;
    let grace = if grace > 0 {
        format!(", with {} of grace", words::duration(grace))
    } else {
        String::new()
    };
    let clauses = [
        card.clock
            .start
            .and_then(|start| at(Moment::At(start)))
            .map(|start| format!("times run from {from}, {start}")),
        at(card.clock.deadline()).map(|end| format!("the deadline is {end}{grace}")),
        card.clock.finish.and_then(at).map(|finish| format!("they finished at {finish}")),
    ];
    let clauses: Vec<_> = clauses.into_iter().flatten().collect();
    (!clauses.is_empty()).then(|| capitalised(&clauses.join("; ")) + ".")
}

fn wrong_answers(standing: Standing<'_>) -> Vec<WrongAnswer<'_>> {
    let grader = &standing.board.grader;
    let doubtful =
        standing.outcomes().filter(|it| matches!(it.verdict, Verdict::Wrong | Verdict::Damaged));
    let compare = |outcome: crate::grade::Outcome| {
        let (puzzle, sent) = (usize::from(outcome.puzzle), grader.answers.reading(outcome.answer?));
        let diagnosis = standing.diagnosis(outcome);
        Some(WrongAnswer {
            puzzle: &grader.round.puzzles[puzzle].id,
            comparison: Comparison::new(&sent, &grader.answers.matchers[puzzle].key),
            diagnosis: diagnosis.as_ref().map(|diagnosis| diagnosis.code),
            message: diagnosis.map(|diagnosis| diagnosis.words),
        })
    };
    doubtful.filter_map(compare).collect()
}

/// The rulings that name the contestant, and those for everyone that touch their score.
fn ruling_lines<'a>(grader: &Grader<'a>, card: &Card) -> Vec<RulingLine<'a>> {
    let touches = |id, action: &Action| match (contestant_of(action), action) {
        (Some(who), _) => grader.decisions.owner(who) == card.contestant,
        (None, Action::Accept { .. }) => {
            card.attempts.iter().any(|attempt| attempt.accepted_by == Some(id))
        }
        (None, _) => true,
    };
    let rulings =
        (0..).zip(&grader.submissions.rulings).filter(|(id, ruling)| touches(*id, &ruling.action));
    rulings
        .map(|(_, it)| RulingLine { file: &it.file, line: it.line, row: grader.ruling_row(it) })
        .collect()
}

/// How the contestant stands to the nearest others with the same total.
fn tie_words(standing: Standing) -> Vec<String> {
    let (board, merit) = (standing.board, &standing.score.merit);
    if standing.rank().is_none() {
        return Vec::new();
    }
    let (first, end) = (board.count_ahead(merit), board.count_not_behind(merit));
    let neighbour = |line: Option<usize>, side: &str| {
        let other = board.standing(line.filter(|&line| line < board.standings().len())?);
        other.rank().filter(|_| other.total() == merit.total)?;
        let (rule, _) = merit.parted_by(&other.score.merit, &board.grader.tie_breaks)?;
        let [own, theirs] =
            [merit, &other.score.merit].map(|merit| figure(&board.grader, rule, merit));
        let (id, rule) = (other.name().unwrap_or(other.contestant()), rule.name());
        Some(format!(
            "{side} {id}, who has the same total, on the tie-break {rule}: {own} against {theirs}."
        ))
    };
    let shared = (end - first > 1).then(|| {
        format!(
            "The rank is shared with {}: no tie-break parts them.",
            counted(end - first - 1, "other")
        )
    });
    [neighbour(first.checked_sub(1), "Behind"), shared, neighbour(Some(end), "Ahead of")]
        .into_iter()
        .flatten()
        .collect()
}

/// What a tie-break looks at.
fn figure(grader: &Grader, rule: TieBreak, merit: &Merit) -> String {
    match (rule, merit.last_right) {
        (TieBreak::FewerWrong, _) => format!("{} wrong", merit.wrong),
        (_, None) => "no right answer".into(),
        (TieBreak::LastCorrect, Some(time)) => time_words(grader, time).unwrap_or("no time".into()),
        (TieBreak::HarderPuzzles, _) => {
            let points: Vec<_> = merit.solved.iter().map(Points::to_string).collect();
            format!("puzzles worth {}", points.join(", "))
        }
    }
}
