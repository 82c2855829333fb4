//! All that lies behind one line of a leaderboard.

use itertools::Itertools;
use serde::Serialize;

use super::comparison::AnswerAndKey;
use super::{leaderboard, verdict_cell};
use crate::base::language::Language;
use crate::base::origin::Origin;
use crate::base::text::clipped;
use crate::contest::{Content, RowId};
use crate::grade::{Card, Diagnosis, Fate, Leaderboard, PuzzleResult, Received, Standing, Verdict};
use crate::output::json::{document, object};
use crate::output::words::card::{clock_words, fate_words, tie_words, time_words};
use crate::output::words::diagnosis::diagnosed;
use crate::output::words::notices;
use crate::output::words::score::{term_name, term_words};
use crate::output::{Cell, Column, Table, Tone, words};
use crate::review::explanation::{RowStory, Term, rows, rulings, terms};

/// A contestant's card in words.
pub(crate) struct Explanation<'a> {
    standing: Standing<'a>,
    card: Card<'a>,
    rows: Vec<RowLine>,
    wrong_answers: Vec<WrongAnswer<'a>>,
}

#[derive(Default, Serialize)]
struct RowLine {
    file: Option<String>,
    line: Option<u64>,
    puzzle: Option<String>,
    answer: Option<String>,
    time: Option<String>,
    /// `counted`, `replaced`, `late`, `not-placed` or `empty`.
    fate: &'static str,
    why: String,
    #[serde(skip)]
    receipt: Option<u64>,
    #[serde(skip)]
    tone: Tone,
}

#[derive(Serialize)]
struct WrongAnswer<'a> {
    puzzle: &'a str,
    #[serde(flatten)]
    comparison: AnswerAndKey,
    diagnosis: Option<&'static str>,
    message: Option<String>,
}

impl<'a> Explanation<'a> {
    pub fn new(standing: Standing<'a>) -> Self {
        let (board, card) = (standing.board, standing.card());
        let doubtful =
            standing.results().filter(|it| matches!(it.verdict, Verdict::Wrong | Verdict::Damaged));
        let compare = |result: &'a PuzzleResult| {
            let (puzzle, diagnosis) = (result.puzzle(), standing.diagnosis(result));
            Some(WrongAnswer {
                puzzle: &board.round().puzzles[puzzle].id,
                comparison: AnswerAndKey::new(standing.answer(result)?, board.key_parts(puzzle)),
                diagnosis: diagnosis.as_ref().map(Diagnosis::code),
                message: diagnosis.map(|it| diagnosed(board, puzzle, &it).to_string()),
            })
        };
        Explanation {
            rows: rows(board, &card).into_iter().map(|it| row_line(board, &card, it)).collect(),
            wrong_answers: doubtful.filter_map(compare).collect(),
            standing,
            card,
        }
    }

    pub fn json(&self) -> impl Serialize {
        let standing @ Standing { board, place, .. } = self.standing;
        let rulings = rulings(board, &self.card).into_iter().map(|ruling| {
            object! {
                file: ruling.origin.file(),
                line: ruling.origin.line(),
                #[serde(flatten)]
                text: board.ruling_text(ruling),
            }
        });
        let score = terms(standing, &self.card).into_iter().map(|term| {
            object! {
                item: term_name(board.round(), &term).to_string(),
                verdict: term.result().map(|result| result.verdict),
                points: term.points,
                why: term_words(board.round(), &self.card, &term).map(|it| it.to_string()).unwrap_or_default(),
                reason: term.reasons(board),
            }
        });
        let body = object! {
            title: &board.round().title,
            provisional: board.is_provisional(),
            contestant: standing.id(),
            name: standing.name(),
            rank: place.rank,
            official_rank: place.official_rank,
            total: standing.total(),
            clock: clock_words(board.round(), &self.card),
            tie_break: tie_words(standing),
            rows: &self.rows,
            score: score.collect_vec(),
            wrong_answers: &self.wrong_answers,
            rulings: rulings.collect_vec(),
        };
        document("review", body)
    }

    pub fn tables(&self) -> Vec<Table<'_>> {
        let board = self.standing.board;
        let wrong = self.wrong_answers.iter().map(|it| {
            vec![it.puzzle.into(), it.comparison.lines().into(), it.message.as_deref().into()]
        });
        let rulings = rulings(board, &self.card).into_iter().map(|it| {
            [it.origin.to_string(), words::ruling(&board.ruling_text(it)), it.reason.clone()]
                .map(Cell::from)
                .into()
        });
        let others = [
            ("Answers beside their keys", ["puzzle", "answer", "diagnosis"], wrong.collect_vec()),
            ("Rulings", ["where", "ruling", "reason"], rulings.collect_vec()),
        ];
        let others = others.into_iter().filter(|it| !it.2.is_empty());
        let others = others.map(|(title, headers, rows)| {
            Table::of_rows(title, headers.map(Column::text).into(), rows)
        });
        [self.rows_table(), self.score_table()].into_iter().chain(others).collect()
    }

    fn rows_table(&self) -> Table<'_> {
        let Standing { board, .. } = self.standing;
        let name = self.standing.name().map(|name| format!(" ({name})")).unwrap_or_default();
        let mut title = format!("Rows of {}{name}", self.standing.id());
        let only_file =
            self.rows.iter().map(|row| row.file.as_ref()).all_equal_value().ok().flatten();
        title.extend(only_file.map(|file| format!(" in {file}")));
        let has_lines = self.rows.first().is_none_or(|row| row.receipt.is_none());
        let columns = vec![
            Column::text("file").for_reading(only_file.is_none() && has_lines),
            Column::number("line").label(if has_lines { "line" } else { "receipt" }),
            Column::text("puzzle"),
            Column::text("answer"),
            Column::number("time").for_reading(self.rows.iter().any(|row| row.time.is_some())),
            Column::text("fate").label("what became of it"),
        ];
        let mut table = Table::new(title, columns, self.rows.len(), |index| {
            let row = &self.rows[index];
            vec![
                row.file.as_deref().into(),
                row.line.or(row.receipt).map(Cell::integer).into(),
                row.puzzle.as_deref().into(),
                row.answer.as_deref().map(|answer| Cell::key(clipped(answer))).into(),
                row.time.as_deref().map(Cell::key).into(),
                Cell::text(with_colon(&row.fate.replace('-', " "), &row.why)).tone(row.tone),
            ]
        });
        table.notes.extend(clock_words(board.round(), &self.card));
        table.banners(leaderboard::banners(board))
    }

    fn score_table(&self) -> Table<'_> {
        let Standing { board, place, .. } = self.standing;
        let row = |term: Term| {
            let why = term_words(board.round(), &self.card, &term)
                .map(|it| it.to_string())
                .unwrap_or_default();
            vec![
                Cell::key(term_name(board.round(), &term).to_string()),
                term.result()
                    .map(|result| verdict_cell(Language::english(), result.verdict))
                    .into(),
                term.points.into(),
                with_colon(&why, &term.reasons(board).unwrap_or_default()).into(),
            ]
        };
        let mut rows = terms(self.standing, &self.card).into_iter().map(row).collect_vec();
        let ranked = board.standings().filter(|standing| standing.place.rank.is_some()).count();
        let mut rank =
            place.rank.map_or("no rank".into(), |rank| format!("rank {rank} of {ranked}"));
        match place.official_rank {
            official if official == place.rank => {}
            Some(official) => rank += &format!(", official rank {official}"),
            None => rank += ", unofficial",
        }
        let total = Cell::from(self.standing.total()).tone(Tone::Strong);
        rows.push(vec!["total".into(), Cell::empty(), total, rank.into()]);
        let columns = vec![
            Column::text("item"),
            Column::text("verdict"),
            Column::number("points"),
            Column::text("why"),
        ];
        let mut table =
            Table::of_rows(format!("Score in {}", leaderboard::title(board)), columns, rows);
        table.notes = tie_words(self.standing);
        table
    }
}

fn with_colon(first: &str, second: &str) -> String {
    [first, second].into_iter().filter(|text| !text.is_empty()).join(": ")
}

fn row_line(board: &Leaderboard, card: &Card, (row, story): (RowId, RowStory)) -> RowLine {
    let (contest, round) = (board.contest(), board.round());
    let origin = contest.origin(row);
    let mut line = RowLine {
        file: origin.file().map(Into::into),
        line: origin.line(),
        receipt: if let Origin::Receipt(number) = origin { Some(number) } else { None },
        tone: Tone::Muted,
        ..RowLine::default()
    };
    (line.fate, line.why) = match story {
        RowStory::Empty => ("empty", "it holds no answer".into()),
        RowStory::NotPlaced(notice) => ("not-placed", notices::message(notice)),
        RowStory::Placed(received @ Received { target, fate, .. }) => {
            let submission = card.submission(&received);
            line.puzzle = Some(target.label(&round.puzzles));
            line.answer = Some(match contest.content(submission) {
                Content::Answer(text) => text.to_owned(),
                Content::Mark(mark) => format!("marked {mark}"),
            });
            line.time = time_words(round, card.clock.moment(submission.time()));
            line.tone = if fate == Fate::Counted { Tone::Plain } else { Tone::Muted };
            fate_words(board, card, &received)
        }
    };
    line
}
