//! A score card for each contestant: their total, term by term.

use itertools::Itertools;

use super::{PublicRound, PublicTable, PublicView, Ranked, Ranking, Reveal};
use crate::base::points::Points;
use crate::base::text::hms;
use crate::grade::Standing;
use crate::output::reports::standings::{rules, score_cell};
use crate::output::reports::verdict_cell;
use crate::output::words::diagnosis::diagnosed;
use crate::output::words::score::{term_name, term_words};
use crate::output::words::{capitalised, heading};
use crate::output::{Cell, Column, Table, Tone, Value};
use crate::review::explanation::{Term, terms};
use crate::series::Standings;

/// One contestant's card.
pub(crate) struct ScoreCard<'a> {
    /// The few at its top, each after its label.
    pub figures: Vec<(&'static str, String)>,
    /// A row for each of `rounds`, then the total.
    pub season: Option<PublicTable<'a>>,
    /// Each round that lists them, with its puzzles if it was graded here.
    pub rounds: Vec<(usize, Option<PublicTable<'a>>)>,
}

/// One contestant's lines, each with how many its table ranks.
#[derive(Clone, Default)]
pub(super) struct CardLines {
    season: Option<(Ranked, usize)>,
    /// Each after its round's index, in order.
    rounds: Vec<(usize, (Ranked, usize))>,
}

pub(super) fn records(
    people: usize,
    season: Option<&Ranking>,
    rounds: &[PublicRound],
) -> Vec<CardLines> {
    let mut records = vec![CardLines::default(); people];
    let lines = |ranking: &Ranking| {
        let field = ranking.everyone.iter().filter(|it| it.place.rank.is_some()).count();
        ranking.everyone.clone().into_iter().map(move |ranked| (ranked, field))
    };
    season.into_iter().flat_map(lines).for_each(|own| records[own.0.person].season = Some(own));
    for (index, round) in rounds.iter().enumerate() {
        lines(&round.ranking).for_each(|own| records[own.0.person].rounds.push((index, own)));
    }
    records
}

fn rank_words((ranked, field): (Ranked, usize)) -> String {
    ranked.place.rank.map_or("disqualified".into(), |rank| format!("{rank} of {field}"))
}

impl PublicView<'_> {
    /// `None` for someone whom no round lists.
    pub fn card(&self, person: usize) -> Option<ScoreCard<'_>> {
        let record = &self.records[person];
        let own @ (Ranked { place, total, line, .. }, _) =
            record.season.unwrap_or(record.rounds.first()?.1);
        let mut figures = vec![("rank", rank_words(own)), ("total", total.to_string())];
        if place.official_rank != place.rank {
            figures.push((
                "official rank",
                place.official_rank.map_or("none".into(), |it| it.to_string()),
            ));
        }
        if let Some(board) = self.rounds[0].board.filter(|_| self.season.is_none()) {
            figures.extend(board.standing(line).seconds().map(|it| ("last right answer", hms(it))));
        }
        let round = |&(index, (ranked, _)): &(usize, (Ranked, usize))| {
            (
                index,
                self.rounds[index]
                    .board
                    .map(|board| round_part(board.standing(ranked.line), self.reveal)),
            )
        };
        let season = self.standings.map(|season| self.season_part(season, person));
        Some(ScoreCard { figures, season, rounds: record.rounds.iter().map(round).collect() })
    }

    /// Each round's rank and total, and what it adds to the season.
    fn season_part(&self, season: &Standings, person: usize) -> PublicTable<'_> {
        let member = &season.members[person];
        let mut scores = member.scores_in_order().into_iter().peekable();
        let row = |&(round, own): &(usize, (Ranked, usize))| {
            let score = scores.next_if(|score| score.round == round);
            let score = score.map_or(Cell::text("not counted").tone(Tone::Muted), score_cell);
            vec![
                Cell::text(&*self.rounds[round].label),
                rank_words(own).into(),
                own.0.total.into(),
                score,
            ]
        };
        let rows =
            self.records[person].rounds.iter().map(row).chain([total_row(4, 3, member.total)]);
        let columns = [Column::text("round")]
            .into_iter()
            .chain(["rank", "points", "score"].map(Column::number));
        let mut table = Table::of_rows("", columns.collect(), rows.collect());
        table.notes = rules(season.series);
        PublicTable::new(table, None)
    }
}

fn total_row<'a>(columns: usize, at: usize, total: Points) -> Vec<Cell<'a>> {
    let mut row = vec![Cell::empty(); columns];
    (row[0], row[at]) =
        (Cell::text("Total").tone(Tone::Strong), Cell::from(total).tone(Tone::Strong));
    row
}

/// A round that was graded here, puzzle by puzzle.
fn round_part<'t>(standing: Standing, reveal: Option<Reveal>) -> PublicTable<'t> {
    let (round, card) = (standing.board.round(), standing.card());
    let row = |term: Term| {
        let name = term.result().map(|result| heading(&round.puzzles[result.puzzle()]));
        let (answer, secrets) = reveal.map(|it| revealed(it, standing, &term)).unwrap_or_default();
        let clauses = [term_words(round, &card, &term)].into_iter().chain(secrets);
        let why = clauses.filter(|clause| !clause.is_empty()).join("; ");
        vec![
            name.unwrap_or_else(|| capitalised(&term_name(round, &term))).into(),
            term.result().map(|result| verdict_cell(result.verdict)).into(),
            term.points.into(),
            answer,
            Some(why).filter(|why| !why.is_empty()).into(),
        ]
    };
    let mut rows = terms(standing, &card).into_iter().map(row).collect_vec();
    let is_used = |column: usize| rows.iter().any(|row| row[column].value != Value::Empty);
    let columns = vec![
        Column::text("puzzle"),
        Column::text("verdict"),
        Column::number("points"),
        Column::text("answer").for_reading(is_used(3)).optional(0),
        Column::text("notes").for_reading(is_used(4)).optional(0),
    ];
    rows.push(total_row(columns.len(), 2, standing.total()));
    PublicTable::new(Table::of_rows("", columns, rows), reveal)
}

/// A term's answer, and the words about it that could give away the key: a diagnosis does, and a
/// judge's reason may.
fn revealed(_: Reveal, standing: Standing, term: &Term) -> (Cell<'static>, Vec<String>) {
    let answer = term.result().and_then(|result| standing.answer(result));
    let diagnosis = term
        .result()
        .and_then(|it| Some(diagnosed(standing.board, it.puzzle(), &standing.diagnosis(it)?)));
    let reason = term.reasons(standing.board).map(|reason| format!("“{reason}”"));
    (
        answer.map(|it| Cell::key(it.text().trim_end().to_owned())).into(),
        diagnosis.into_iter().chain(reason).collect(),
    )
}
