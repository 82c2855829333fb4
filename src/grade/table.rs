//! A leaderboard as a table.

use super::standing::Score;
use super::{Leaderboard, Moment, Place, Standing, Verdict};
use crate::base::points::Points;
use crate::base::text::fold;
use crate::output::{Cell, Column, Table, Tone};
use crate::round::TieBreak;

const OWN_HEADERS: [&str; 7] =
    ["rank", "official_rank", "points", "bonus", "adjustment", "total", "elapsed"];

impl Leaderboard<'_> {
    /// The round's title, and the category that is listed.
    pub(crate) fn title(&self) -> String {
        let title = &self.grader.round.title;
        self.category.as_ref().map_or(title.clone(), |category| format!("{title}: {category}"))
    }

    /// Why the table is provisional, to stand above it.
    pub(crate) fn banners(&self) -> Vec<String> {
        self.provisional_reasons()
            .into_iter()
            .map(|reason| format!("Provisional: {reason}"))
            .collect()
    }

    /// Explains the signs that the table has.
    pub(crate) fn legend(&self) -> String {
        let grader = &self.grader;
        let mut is_shown = [false; Verdict::ALL.len()];
        is_shown[Verdict::Void as usize] = grader.standing_puzzles < grader.round.puzzles.len();
        for (_, score) in self.scores() {
            let mut answered = 0;
            for outcome in &score.outcomes {
                is_shown[outcome.verdict as usize] = true;
                answered += usize::from(outcome.verdict != Verdict::Void);
            }
            is_shown[Verdict::Missing as usize] |= answered < grader.standing_puzzles;
        }
        Verdict::legend(Verdict::ALL.into_iter().filter(|&verdict| is_shown[verdict as usize]))
    }

    pub(crate) fn table(&self) -> Table<'_> {
        // Names that came with addresses get a column even when the roster has none for them.
        let adds_names = self.grader.name_column.is_none()
            && self.scores().any(|(_, score)| self.grader.name(score.contestant).is_some());
        let fill = move |line, row: &mut Vec<_>| fill_row(self.standing(line), adds_names, row);
        let mut table =
            Table::new(self.title(), self.columns(adds_names), self.standings().len(), fill);
        table.banners = self.banners();
        if self.standings().any(|standing| standing.rank().is_none()) {
            table = table.note("D in place of a rank: disqualified.");
        }
        table.legend(self.legend())
    }

    fn columns(&self, adds_names: bool) -> Vec<Column> {
        let any = |has: fn(&Score) -> bool| self.scores().any(|(_, score)| has(score));
        let has_bonus = self.grader.round.settings.bonus.is_some();
        let has_adjustment = any(|score| score.adjustment != Points::ZERO);
        let has_times = any(|score| score.merit.last_right.and_then(Moment::elapsed).is_some());
        let times_part_ties = self.grader.tie_breaks.contains(&TieBreak::LastCorrect);
        let mut columns = Vec::from(rank_columns(any(|score| !score.is_official)));
        columns.push(Column::text("contestant"));
        columns.extend(adds_names.then(|| roster_column("name")));
        columns
            .extend(self.grader.submissions.roster.columns.iter().map(|name| roster_column(name)));
        let puzzles = self.grader.round.puzzles.iter();
        columns.extend(
            puzzles.map(|it| Column::number(format!("puzzle {}", it.id)).label(&it.id).compact()),
        );
        columns.extend([
            Column::number("points").for_reading(has_bonus || has_adjustment).optional(3),
            Column::number("bonus").for_reading(has_bonus).optional(8),
            Column::number("adjustment").label("adj.").for_reading(has_adjustment).optional(8),
            Column::number("total"),
            Column::number("elapsed").for_reading(has_times).optional(if times_part_ties {
                6
            } else {
                2
            }),
        ]);
        columns
    }
}

/// The columns for [`Place::cells`].
pub(crate) fn rank_columns(has_unofficial: bool) -> [Column; 2] {
    let official = Column::number("official_rank").label("off.");
    [Column::number("rank").label("#"), official.for_reading(has_unofficial).optional(7)]
}

impl Place {
    pub fn cells(self) -> [Cell<'static>; 2] {
        let rank = self.rank.map_or(Cell::empty().sign('D').tone(Tone::Bad), Cell::integer);
        [rank, self.official_rank.map(Cell::integer).into()]
    }
}

/// A roster's column, which gives way on a narrow terminal as suits what it holds.
pub(crate) fn roster_column(name: &str) -> Column {
    let is_taken = OWN_HEADERS.contains(&fold(name).as_str());
    let column = Column::text(if is_taken { format!("roster {name}") } else { name.to_owned() });
    match name {
        "name" => column.optional(5),
        "country" => column.optional(4),
        "team" | "category" => column.optional(1),
        "official" | "start" | "finish" => column.for_reading(false),
        _ => column.optional(0),
    }
}

fn fill_row<'a>(standing: Standing<'a>, adds_names: bool, row: &mut Vec<Cell<'a>>) {
    let Standing { board, score, place } = standing;
    row.extend(place.cells());
    row.push(standing.contestant().into());
    row.extend(adds_names.then(|| standing.name().into()));
    row.extend((0..board.grader.submissions.roster.columns.len()).map(|column| {
        match standing.entrant() {
            _ if Some(column) == board.grader.name_column => standing.name().into(),
            entrant => Cell::from(entrant.map(|entrant| entrant.cells[column].as_str())),
        }
    }));
    row.extend(standing.outcomes().map(|outcome| outcome.cell()));
    row.extend([score.points, score.bonus, score.adjustment].map(Cell::from));
    row.push(Cell::from(standing.total()).tone(Tone::Strong));
    row.push(standing.seconds().map(Cell::seconds).into());
}
