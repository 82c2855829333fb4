//! Standings as a table.

use super::file::{Scale, TieBreak};
use super::standings::{Member, Score, Standings};
use crate::base::points::Points;
use crate::base::text::counted;
use crate::grade::{Place, rank_columns, roster_column};
use crate::output::{Cell, Column, Table, Tone};

impl<'a> Standings<'a> {
    /// The series' title, and the category that is listed.
    pub fn title(&self) -> String {
        let title = &self.series.title;
        self.category.as_ref().map_or(title.clone(), |category| format!("{title}: {category}"))
    }

    /// Why the table is provisional, to stand above it.
    pub fn banners(&self) -> Vec<String> {
        let rounds = self.series.rounds.iter().zip(&self.rounds);
        let banners = rounds.flat_map(|(round, results)| {
            let reasons = results.board.iter().flat_map(|board| board.provisional_reasons());
            reasons.map(|reason| format!("Provisional, because of round {}: {reason}", round.id))
        });
        banners.collect()
    }

    pub fn table(&self) -> Table<'_> {
        let mut columns =
            rank_columns(self.lines().any(|(member, _)| !member.is_official())).to_vec();
        columns.push(Column::text("contestant"));
        // Names that came with addresses are for readers: CSV has the roster's columns alone.
        let adds_names = self.roster.column("name").is_none()
            && self.lines().any(|(member, _)| member.name.is_some());
        columns.extend(adds_names.then(|| roster_column("name").for_data(false)));
        columns.extend(self.roster.columns.iter().map(|name| roster_column(name)));
        columns.extend(self.series.rounds.iter().map(|round| {
            let prefix = if round.is_numbered() { "R" } else { "" };
            let label = format!("{prefix}{}", round.id);
            Column::number(format!("round {}", round.id)).label(label).foldable()
        }));
        columns.push(Column::number("total"));
        let mut table = Table::new(self.title(), columns, self.listed.len(), move |line, row| {
            let (member, place) = self.listed[line];
            self.fill_row(&self.members[member], place, adds_names, row);
        });
        table.banners = self.banners();
        table.notes = self.rules();
        table
    }

    fn fill_row<'r>(
        &self,
        member: &Member<'r>,
        place: Place,
        adds_names: bool,
        row: &mut Vec<Cell<'r>>,
    ) {
        row.extend(place.cells());
        row.push(member.id.into());
        row.extend(adds_names.then(|| member.name.into()));
        row.extend(self.roster.columns.iter().enumerate().map(|(at, column)| match &**column {
            "name" => Cell::from(member.name),
            _ => member.entrant.map(|entrant| &*entrant.cells[at]).into(),
        }));
        let first = row.len();
        row.resize(first + self.rounds.len(), Cell::empty());
        for score in &member.scores {
            row[first + score.round] = score.cell();
        }
        row.push(Cell::from(member.total).tone(Tone::Strong));
    }

    /// How the totals came about, in words for contestants.
    pub fn rules(&self) -> Vec<String> {
        let (total, rounds) = (&self.series.total, &self.series.rounds);
        let mut rules = Vec::new();
        rules.extend(match &total.scale {
            Scale::Unchanged => None,
            Scale::ToWinner { winner, .. } => {
                Some(format!("Each round is scaled so that its winner has {winner}."))
            }
            Scale::RankPoints(points) => {
                let first: Vec<_> = points.iter().take(10).map(Points::to_string).collect();
                let end = if points.len() > first.len() { "…" } else { "." };
                Some(format!("Each round gives points by rank: {}{end}", first.join(", ")))
            }
        });
        let weighted = rounds.iter().filter(|round| round.weight != Points::ONE);
        rules.extend(weighted.map(|round| format!("Round {} counts ×{}.", round.id, round.weight)));
        if total.official_only {
            rules.push("Rounds played unofficially do not count.".into());
        }
        rules.extend(total.best.map(|best| {
            format!("A total is of the best {}; the others are struck out.", counted(best, "round"))
        }));
        let tie_break = |rule: &TieBreak| match rule {
            TieBreak::FewerRounds => "fewer rounds played",
            TieBreak::BestRounds => "the better best rounds",
        };
        if !total.tie_break.is_empty() {
            let ways: Vec<_> = total.tie_break.iter().map(tie_break).collect();
            rules.push(format!("Ties go to {}.", ways.join(", then to ")));
        }
        if rules.is_empty() { rules } else { vec![rules.join(" ")] }
    }
}

impl Score {
    pub fn cell(self) -> Cell<'static> {
        Cell::from(self.points).tone(if self.is_counted { Tone::Plain } else { Tone::Struck })
    }
}
