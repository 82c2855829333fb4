//! A score card for each contestant: their total, term by term.

use itertools::Itertools;

use super::{Mistake, PublicRound, PublicTable, PublicText, PublicView, Ranked, Ranking, Reveal};
use crate::base::language::{Language, Phrase, phrase, say};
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
use crate::series::{Competitors, Playoff, RoundScore, Scale, Standings};

/// One contestant's card.
pub(crate) struct ScoreCard<'a> {
    /// The few at its top, each after its label.
    pub figures: Vec<(String, String)>,
    /// A row for each of `rounds`, then the total.
    pub season: Option<PublicTable<'a>>,
    /// Each round that lists them.
    pub rounds: Vec<CardRound<'a>>,
}

pub(crate) struct CardRound<'a> {
    pub index: usize,
    /// Its puzzles, if it was graded here.
    pub table: Option<PublicTable<'a>>,
    /// For each of the table's rows. There are none until the round is revealed.
    pub mistakes: Vec<Option<Mistake>>,
}

fn rank_words(ranking: &Ranking, own: Ranked) -> Phrase {
    let of_field = |rank| phrase!("rank-of", rank, field = ranking.field);
    own.place.rank.map_or(phrase!("disqualified"), of_field)
}

impl PublicView<'_> {
    /// `None` for someone whom no round lists.
    pub fn card(&self, person: usize) -> Option<ScoreCard<'_>> {
        let (first, in_first) = self.lines_of(person).next()?;
        let in_season = self.season.as_ref().and_then(|it| Some((it, it.line_of(person)?)));
        let (ranking, own @ Ranked { place, total, line, .. }) =
            in_season.unwrap_or((&self.rounds[first].ranking, in_first));
        let playoff = in_season.and_then(|(season, _)| season.everyone.outlook.playoff);
        let is_decided = playoff.is_some_and(Playoff::is_decided);
        let mut figures = self.playoff_figures(person);
        figures.extend([
            (
                phrase!(if is_decided { "card-rank-by-points" } else { "column-rank" }),
                rank_words(ranking, own),
            ),
            (phrase!("column-total"), total.into()),
        ]);
        if place.official_rank != place.rank {
            let rank = place.official_rank.map_or(phrase!("card-no-rank"), Phrase::from);
            figures.push((phrase!("card-official-rank"), rank));
        }
        if let Some(board) = self.rounds[0].board.filter(|_| self.season.is_none()) {
            let seconds = board.standing(line).seconds();
            figures.extend(seconds.map(|it| (phrase!("card-last-right"), hms(it).into())));
        }
        let say = |phrase| self.language.say(phrase);
        let round = |(index, own): (usize, Ranked)| {
            let PublicRound { board, reveal, .. } = self.rounds[index];
            let part =
                board.map(|board| round_part(board.standing(own.line), reveal, self.language));
            let (table, mistakes) = part.unzip();
            CardRound { index, table, mistakes: mistakes.unwrap_or_default() }
        };
        Some(ScoreCard {
            figures: figures.iter().map(|(label, figure)| (say(label), say(figure))).collect(),
            season: self.standings.map(|season| self.season_part(season, person)),
            rounds: self.lines_of(person).map(round).collect(),
        })
    }

    /// Their place after each play-off that could be theirs, or their seed in one that is to come.
    fn playoff_figures(&self, person: usize) -> Vec<(Phrase, Phrase)> {
        let playoffs = self.standings.iter().flat_map(|season| &season.playoffs);
        let figures =
            playoffs.filter(|it| it.rule.of == Competitors::Contestants).filter_map(|playoff| {
                let place =
                    playoff.final_rank(person).map(|rank| ("card-final-place", rank as usize));
                let (id, figure) =
                    place.or(playoff.seed_of(person).map(|seed| ("card-seed", seed + 1)))?;
                let category =
                    playoff.rule.category().map(|it| (&*PublicText::personal(it)).into());
                Some((
                    Phrase::joined("comma", [phrase!(id)].into_iter().chain(category)),
                    figure.into(),
                ))
            });
        figures.collect()
    }

    /// Their line in each round that lists them, after the round's index.
    pub(super) fn lines_of(&self, person: usize) -> impl Iterator<Item = (usize, Ranked)> {
        let rounds = self.rounds.iter().enumerate();
        rounds.filter_map(move |(index, round)| Some((index, round.ranking.line_of(person)?)))
    }

    /// Each round's rank and total, and what it adds to the season.
    fn season_part(&self, season: &Standings, person: usize) -> PublicTable<'_> {
        let (member, language) = (&season.members[person], self.language);
        let mut scores = member.scores_in_order().into_iter().peekable();
        let row = |(round, own): (usize, Ranked)| {
            let score = scores.next_if(|score| score.round == round);
            let why = score.and_then(|score| self.score_words(season, score, own));
            let score = match score {
                Some(score) => score_cell(season.series, score),
                None => Cell::text(say!(language, "card-not-counted")).tone(Tone::Muted),
            };
            let PublicRound { name, ranking, .. } = &self.rounds[round];
            let [rank, why] =
                [Some(rank_words(ranking, own)), why].map(|it| it.map(|it| language.say(&it)));
            vec![Cell::text(&**name), rank.into(), own.total.into(), score, why.into()]
        };
        let mut rows = self.lines_of(person).map(row).collect_vec();
        let columns = vec![
            Column::text("round").said(language, "column-round"),
            Column::number("rank").said(language, "column-rank"),
            Column::number("points").said(language, "column-points"),
            Column::number("score").said(language, "column-score"),
            detail_column("notes", &rows, 4).said(language, "column-notes"),
        ];
        rows.push(total_row(language, 3, member.total));
        let mut table = Table::of_rows("", columns, rows);
        table.notes = rules(season.series, language);
        PublicTable::new(table, None)
    }

    /// How a round's total became its score, unless it is the same.
    fn score_words(&self, season: &Standings, score: RoundScore, own: Ranked) -> Option<Phrase> {
        let (total, round) = (&season.series.total, &season.series.rounds[score.round]);
        let (line, best) =
            (&self.results[score.round].lines[own.line], self.rounds[score.round].winner);
        let scaled = match total.scale {
            Scale::Unchanged => None,
            Scale::ToWinner { winner, .. } => {
                Some(phrase!("card-scaled", points = own.total, best, winner))
            }
            Scale::RankPoints(_) => {
                let (rank, official) = (total.counting_rank(line)?, total.official_only);
                Some(phrase!("card-by-rank", rank, official))
            }
        };
        let weight =
            (round.weight != Points::ONE).then(|| phrase!("card-weight", weight = round.weight));
        let left_out = (!score.is_counted)
            .then(|| phrase!(if round.counts { "card-struck" } else { "card-only-shown" }));
        let clauses = [scaled, weight, left_out].into_iter().flatten().collect_vec();
        (!clauses.is_empty()).then(|| Phrase::joined("semicolon", clauses))
    }
}

/// It is left out if none of `rows` has anything `at` its place.
fn detail_column(header: &str, rows: &[Vec<Cell>], at: usize) -> Column {
    Column::text(header)
        .for_reading(rows.iter().any(|row| row[at].value != Value::Empty))
        .optional(0)
}

fn total_row<'a>(language: &Language, at: usize, total: Points) -> Vec<Cell<'a>> {
    let mut row = vec![Cell::empty(); 5];
    row[0] = Cell::text(say!(language, "table-total")).tone(Tone::Strong);
    row[at] = Cell::from(total).tone(Tone::Strong);
    row
}

/// A round that was graded here, puzzle by puzzle.
fn round_part<'t>(
    standing: Standing,
    reveal: Option<Reveal>,
    language: &Language,
) -> (PublicTable<'t>, Vec<Option<Mistake>>) {
    let (round, card) = (standing.board.round(), standing.card());
    let row = |term: Term| {
        let name = term.result().map(|result| heading(&round.puzzles[result.puzzle()]));
        let (answer, secrets) = reveal.map(|it| revealed(it, standing, &term)).unwrap_or_default();
        let clauses = term_words(round, &card, &term).into_iter().chain(secrets);
        let why = language.say(&Phrase::joined("semicolon", clauses));
        let row = vec![
            name.map_or_else(
                || capitalised(&language.say(&term_name(round, &term))),
                |it| language.say(&it),
            )
            .into(),
            term.result().map(|result| verdict_cell(language, result.verdict)).into(),
            term.points.into(),
            answer,
            Some(why).filter(|why| !why.is_empty()).into(),
        ];
        (row, reveal.and_then(|it| Mistake::of(it, standing, term.result()?, language)))
    };
    let (mut rows, mistakes): (Vec<_>, _) = terms(standing, &card).into_iter().map(row).unzip();
    let columns = vec![
        Column::text("puzzle").said(language, "column-puzzle"),
        Column::text("verdict").said(language, "column-verdict"),
        Column::number("points").said(language, "column-points"),
        detail_column("answer", &rows, 3).said(language, "column-answer"),
        detail_column("notes", &rows, 4).said(language, "column-notes"),
    ];
    rows.push(total_row(language, 2, standing.total()));
    (PublicTable::new(Table::of_rows("", columns, rows), reveal), mistakes)
}

/// A term's answer, and the words about it that could give away the key: a diagnosis does, and a
/// judge's reason may.
fn revealed(_: Reveal, standing: Standing, term: &Term) -> (Cell<'static>, Vec<Phrase>) {
    let answer = term.result().and_then(|result| standing.answer(result));
    let diagnosis = term
        .result()
        .and_then(|it| Some(diagnosed(standing.board, it.puzzle(), &standing.diagnosis(it)?)));
    let reason = term.reasons(standing.board).map(|text| phrase!("quoted", text));
    (
        answer.map(|it| Cell::key(it.text().trim_end().to_owned())).into(),
        diagnosis.into_iter().chain(reason).collect(),
    )
}
