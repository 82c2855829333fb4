//! A score card for each contestant: their total, term by term.

use minijinja::{Value, context};
use rayon::prelude::*;

use super::pages::{Pages, PublicTable};
use super::people::Person;
use super::privacy::public_entry;
use super::rankings::{Entry, round_entries, season_entries};
use super::{Site, SiteRound, puzzles};
use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::base::text::hms;
use crate::grade::{Leaderboard, Outcome, Standing};
use crate::output::{self, Cell, Column, Table, Tone};
use crate::review::{ScoreLine, score_lines};
use crate::series::Standings;

/// One contestant's line in one table, and how many that table ranks.
#[derive(Clone, Copy)]
struct Placed {
    entry: Entry,
    field: usize,
}

/// One contestant's lines.
#[derive(Clone, Default)]
struct Record {
    season: Option<Placed>,
    /// Each with its round's index, in order.
    rounds: Vec<(usize, Placed)>,
}

pub(super) fn write(site: &Site, pages: &Pages) -> Result<()> {
    let mut records = vec![Record::default(); site.people.all.len()];
    for own in site.season.into_iter().flat_map(|season| placed(season_entries(season))) {
        records[own.entry.person].season = Some(own);
    }
    for (index, round) in site.rounds.iter().enumerate() {
        for own in placed(round_entries(site, round)) {
            records[own.entry.person].rounds.push((index, own));
        }
    }
    let is_provisional =
        site.rounds.iter().filter_map(SiteRound::board).any(Leaderboard::is_provisional);
    let banners =
        Value::from_iter(is_provisional.then_some("Provisional: these results may still change."));
    let rules = site.season.map(Standings::rules).unwrap_or_default();
    let write = |(person, record): (&Person, &Record)| {
        if record.rounds.is_empty() {
            return Ok(());
        }
        let details: Vec<_> =
            person.details().map(|text| public_entry(text).replace(';', ", ")).collect();
        let season = site.season.map(|season| season_part(site, season, record, &rules));
        let rounds = record
            .rounds
            .iter()
            .filter_map(|&(round, own)| round_part(site, &site.rounds[round], own));
        let content = context! {
            heading => &person.name,
            lead => details.join(" · "),
            banners => &banners,
            figures => figures(site, record),
            parts => season.into_iter().chain(rounds).collect::<Value>(),
        };
        pages.page(&person.card(), "card.html", content)
    };
    // The first fault in order, so that the message does not depend on the threads.
    site.people.all.par_iter().zip(&records).map(write).find_first(Result::is_err).unwrap_or(Ok(()))
}

fn placed(entries: Vec<Entry>) -> impl Iterator<Item = Placed> {
    let field = entries.iter().filter(|entry| entry.place.rank.is_some()).count();
    entries.into_iter().map(move |entry| Placed { entry, field })
}

impl Placed {
    fn rank(self) -> String {
        self.entry
            .place
            .rank
            .map_or("disqualified".into(), |rank| format!("{rank} of {}", self.field))
    }
}

/// The few figures at the top of a card.
fn figures(site: &Site, record: &Record) -> Value {
    let own = record.season.unwrap_or(record.rounds[0].1);
    let place = own.entry.place;
    let mut figures = vec![("rank", own.rank()), ("total", own.entry.total.to_string())];
    if place.official_rank != place.rank {
        figures.push((
            "official rank",
            place.official_rank.map_or("none".into(), |rank| rank.to_string()),
        ));
    }
    if let Some(board) = site.rounds[0].board().filter(|_| site.season.is_none()) {
        let seconds = board.standing(own.entry.row).seconds();
        figures.extend(seconds.map(|seconds| ("last right answer", hms(seconds))));
    }
    figures.into_iter().map(|(label, value)| context! { label, value }).collect()
}

/// Each round's rank and total, and what it adds to the season.
fn season_part(site: &Site, season: &Standings, record: &Record, rules: &[String]) -> Value {
    let member = &season.members[record.rounds[0].1.entry.person];
    let mut scores = member.scores_in_order().into_iter().peekable();
    let row = |&(round, own): &(usize, Placed)| {
        let score = scores.next_if(|score| score.round == round);
        let score = score.map_or(Cell::text("not counted").tone(Tone::Muted), |score| score.cell());
        vec![
            Cell::text(&*site.rounds[round].label),
            own.rank().into(),
            own.entry.total.into(),
            score,
        ]
    };
    let mut rows: Vec<_> = record.rounds.iter().map(row).collect();
    rows.push(total_row(4, 3, member.total));
    let columns = vec![
        Column::text("round"),
        Column::number("rank"),
        Column::number("points"),
        Column::number("score"),
    ];
    let mut table = Table::of_rows("", columns, rows);
    table.notes = rules.to_vec();
    let link =
        |row: usize, _| Some(format!("../{}", site.rounds[record.rounds.get(row)?.0].table_page()));
    context! { table => PublicTable::of(table).html(link) }
}

fn total_row<'a>(columns: usize, at: usize, total: Points) -> Vec<Cell<'a>> {
    let mut row = vec![Cell::empty(); columns];
    (row[0], row[at]) =
        (Cell::text("Total").tone(Tone::Strong), Cell::from(total).tone(Tone::Strong));
    row
}

/// A round that was graded here, puzzle by puzzle.
fn round_part(site: &Site, round: &SiteRound, own: Placed) -> Option<Value> {
    let board = round.board()?;
    let standing = board.standing(own.entry.row);
    let outcomes: Vec<_> = standing.outcomes().collect();
    let row = |line: ScoreLine| {
        let outcome = line.puzzle.map(|puzzle| outcomes[puzzle]);
        let item = match line.puzzle {
            Some(puzzle) => puzzles::title(&board.grader.round.puzzles[puzzle]),
            None => line.item[..1].to_uppercase() + &line.item[1..],
        };
        let verdict = line.verdict.map(|verdict| Cell::text(verdict.name()).tone(verdict.tone()));
        let answer = outcome.filter(|_| site.reveal).and_then(|outcome| standing.answer(outcome));
        let why = explanation(site, standing, outcome, &line);
        vec![
            item.into(),
            verdict.into(),
            line.points.into(),
            answer.map(Cell::key).into(),
            why.into(),
        ]
    };
    let mut rows: Vec<Vec<Cell>> = score_lines(standing).into_iter().map(row).collect();
    let is_used = |column: usize| rows.iter().any(|row| row[column].value != output::Value::Empty);
    let columns = vec![
        Column::text("puzzle"),
        Column::text("verdict"),
        Column::number("points"),
        Column::text("answer").for_reading(is_used(3)).optional(0),
        Column::text("notes").for_reading(is_used(4)).optional(0),
    ];
    rows.push(total_row(columns.len(), 2, own.entry.total));
    Some(context! {
        title => site.season.map(|_| &round.title),
        href => round.table_page(),
        table => PublicTable::of(Table::of_rows("", columns, rows)).html(|_, _| None),
    })
}

/// A diagnosis gives away the key, and a judge's reason may.
fn explanation(
    site: &Site,
    standing: Standing,
    outcome: Option<Outcome>,
    line: &ScoreLine,
) -> Option<String> {
    let mut clauses = Vec::from_iter(Some(line.why.clone()).filter(|why| !why.is_empty()));
    if site.reveal {
        clauses.extend(outcome.and_then(|outcome| standing.diagnosis(outcome)).map(|it| it.words));
        clauses.extend(line.reason.as_ref().map(|reason| format!("“{reason}”")));
    }
    (!clauses.is_empty()).then(|| clauses.join("; "))
}
