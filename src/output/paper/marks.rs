//! An empty sheet for a round's markers: to print, or as a workbook that `grade` reads back.

use itertools::Itertools;
use minijinja::context;

use crate::base::diagnostic::Result;
use crate::base::language::Language;
use crate::contest::Roster;
use crate::output::{Cell, Column, Table};
use crate::round::{Puzzle, Round, TieBreak, Worth};

pub(crate) struct MarksSheet {
    pub round: Round,
    pub roster: Roster,
}

impl MarksSheet {
    /// Each on pages of its own.
    pub fn html(title: &str, sheets: &[MarksSheet]) -> Result<String> {
        let sheet = |sheet: &MarksSheet| {
            let puzzles = sheet
                .round
                .puzzles
                .iter()
                .map(|it| context! { id => &it.id, points => points(it) });
            let people = sheet
                .roster
                .entrants()
                .map(|it| context! { id => &it.id, name => it.name.as_ref() });
            context! {
                title => &sheet.round.title,
                puzzles => puzzles.collect_vec(),
                people => people.collect_vec(),
                has_names => sheet.has_names(),
                has_finish => sheet.has_finish(),
                guide => sheet.guide().join(" "),
            }
        };
        let is_wide = sheets.iter().any(|it| it.round.puzzles.len() > 8);
        super::page(
            "marks.html",
            title,
            Language::english(),
            context! { is_wide, sheets => sheets.iter().map(sheet).collect_vec() },
        )
    }

    pub fn table(&self) -> Table<'_> {
        let mut headers = vec!["contestant".to_owned()];
        headers.extend(self.has_names().then(|| "name".into()));
        headers.extend(self.round.puzzles.iter().map(|puzzle| format!("puzzle {}", puzzle.id)));
        headers.extend(self.has_finish().then(|| "finish".into()));
        headers.extend(self.round.settings.scoring.double_entry.then(|| "marker".into()));
        let rows = self.roster.entrants().map(|entrant| {
            let mut row = vec![Cell::text(&entrant.id)];
            row.extend(self.has_names().then(|| entrant.name.as_deref().into()));
            // As text, so that no spreadsheet takes a finish for hours or a mark for a date.
            row.resize(headers.len(), Cell::key(""));
            row
        });
        let mut table = Table::of_rows(
            &self.round.title,
            headers.iter().map(Column::text).collect(),
            rows.collect(),
        );
        let worths =
            self.round.puzzles.iter().filter_map(|it| Some(format!("{}: {}", it.id, points(it)?)));
        table.notes = self.guide();
        table
            .note(format!("Full points by puzzle: {}.", worths.format(", ")))
            .note("Delete the row of anyone who did not play, or they are listed with 0 points.")
    }

    fn has_names(&self) -> bool {
        self.roster.entrants().any(|entrant| entrant.name.is_some())
    }

    fn has_finish(&self) -> bool {
        let settings = &self.round.settings;
        settings.bonus.is_some() || settings.scoring.tie_break.contains(&TieBreak::Finish)
    }

    /// What to write in a cell, in this round.
    fn guide(&self) -> Vec<String> {
        let settings = &self.round.settings;
        let own = |wanted: bool| {
            settings.scoring.own_marks.iter().flatten().find(|it| it.1 == wanted).map(|it| &*it.0)
        };
        let (right, wrong) = (own(true).unwrap_or("ok"), own(false).unwrap_or("x"));
        let mut guide = vec![format!(
            "Write {right} for right, {wrong} for wrong, or the points earned. Leave a puzzle that was not tried empty."
        )];
        guide.extend(settings.has_minor_slips().then(|| "Write minor for one small slip.".into()));
        let counted = self
            .round
            .puzzles
            .iter()
            .filter(|it| it.part_credit.is_some())
            .map(|it| &it.id)
            .join(", ");
        guide.extend((!counted.is_empty()).then(|| {
            format!("For puzzle {counted}, count the right and wrong parts, as in 7r 2w.")
        }));
        guide.extend(
            self.has_finish()
                .then(|| "The finish is the time since the start, as in 0:38:20.".into()),
        );
        guide
    }
}

fn points(puzzle: &Puzzle) -> Option<String> {
    if let Worth::Fixed(points) = puzzle.worth { Some(points.to_string()) } else { None }
}
