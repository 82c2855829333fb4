//! A score card for each contestant: their total, term by term.

use itertools::Itertools;

use super::{PublicRound, PublicTable, PublicText, PublicView, Ranked, Ranking, Reveal};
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
use crate::series::{Competitors, Playoff, Standings};

/// One contestant's card.
pub(crate) struct ScoreCard<'a> {
    /// The few at its top, each after its label.
    pub figures: Vec<(String, String)>,
    /// A row for each of `rounds`, then the total.
    pub season: Option<PublicTable<'a>>,
    /// Each round that lists them, with its puzzles if it was graded here.
    pub rounds: Vec<(usize, Option<PublicTable<'a>>)>,
}

fn rank_words(ranking: &Ranking, own: Ranked) -> String {
    own.place.rank.map_or("disqualified".into(), |rank| format!("{rank} of {}", ranking.field))
}

impl PublicView<'_> {
    /// `None` for someone whom no round lists.
    pub fn card(&self, person: usize) -> Option<ScoreCard<'_>> {
        let (first, in_first) = self.lines_of(person).next()?;
        let in_season = self.season.as_ref().and_then(|it| Some((it, it.line_of(person)?)));
        let (ranking, own @ Ranked { place, total, line, .. }) =
            in_season.unwrap_or((&self.rounds[first].ranking, in_first));
        let mut figures = vec![("rank", rank_words(ranking, own)), ("total", total.to_string())];
        let playoff = in_season.and_then(|(season, _)| season.everyone.outlook.playoff);
        if playoff.is_some_and(Playoff::is_decided) {
            figures[0].0 = "rank by points";
        }
        if place.official_rank != place.rank {
            figures.push((
                "official rank",
                place.official_rank.map_or("none".into(), |it| it.to_string()),
            ));
        }
        if let Some(board) = self.rounds[0].board.filter(|_| self.season.is_none()) {
            figures.extend(board.standing(line).seconds().map(|it| ("last right answer", hms(it))));
        }
        let figures = figures.into_iter().map(|(label, figure)| (label.to_owned(), figure));
        let figures = self.playoff_figures(person).chain(figures).collect();
        let round = |(index, own): (usize, Ranked)| {
            let standing = self.rounds[index].board.map(|board| board.standing(own.line));
            (index, standing.map(|standing| round_part(standing, self.rounds[index].reveal)))
        };
        let season = self.standings.map(|season| self.season_part(season, person));
        Some(ScoreCard { figures, season, rounds: self.lines_of(person).map(round).collect() })
    }

    /// Their place after each play-off that could be theirs, or their seed in one that is to come.
    fn playoff_figures(&self, person: usize) -> impl Iterator<Item = (String, String)> {
        let playoffs = self.standings.iter().flat_map(|season| &season.playoffs);
        playoffs.filter(|it| it.rule.of == Competitors::Contestants).filter_map(move |playoff| {
            let place = playoff.final_rank(person).map(|rank| ("final place", rank as usize));
            let (label, figure) =
                place.or(playoff.seed_of(person).map(|seed| ("play-off seed", seed + 1)))?;
            let category =
                playoff.rule.category().map(|it| format!(", {}", &*PublicText::personal(it)));
            Some((format!("{label}{}", category.unwrap_or_default()), figure.to_string()))
        })
    }

    /// Their line in each round that lists them, after the round's index.
    pub(super) fn lines_of(&self, person: usize) -> impl Iterator<Item = (usize, Ranked)> {
        let rounds = self.rounds.iter().enumerate();
        rounds.filter_map(move |(index, round)| Some((index, round.ranking.line_of(person)?)))
    }

    /// Each round's rank and total, and what it adds to the season.
    fn season_part(&self, season: &Standings, person: usize) -> PublicTable<'_> {
        let member = &season.members[person];
        let mut scores = member.scores_in_order().into_iter().peekable();
        let row = |(round, own): (usize, Ranked)| {
            let score = scores.next_if(|score| score.round == round);
            let score = score.map_or(Cell::text("not counted").tone(Tone::Muted), |it| {
                score_cell(season.series, it)
            });
            let PublicRound { label, ranking, .. } = &self.rounds[round];
            vec![Cell::text(&**label), rank_words(ranking, own).into(), own.total.into(), score]
        };
        let rows = self.lines_of(person).map(row).chain([total_row(4, 3, member.total)]);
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
