//! An explanation as tables.

use super::{Explanation, RulingLine, WrongAnswer};
use crate::base::text::clipped;
use crate::output::{Cell, Column, Table, Tone};
use crate::review::score_lines::ScoreLine;
use crate::review::words;

impl Explanation<'_> {
    pub fn tables(&self) -> Vec<Table<'_>> {
        let mut tables = vec![self.rows_table(), self.score_table()];
        if !self.wrong_answers.is_empty() {
            let row = |wrong: &WrongAnswer| {
                vec![
                    wrong.puzzle.to_owned().into(),
                    Cell::lines(wrong.comparison.lines()),
                    wrong.message.clone().into(),
                ]
            };
            let columns = ["puzzle", "answer", "diagnosis"].map(Column::text).into();
            tables.push(Table::of_rows(
                "Answers beside their keys",
                columns,
                self.wrong_answers.iter().map(row).collect(),
            ));
        }
        if !self.rulings.is_empty() {
            let row = |ruling: &RulingLine| {
                let place = format!("{}:{}", ruling.file, ruling.line);
                vec![
                    place.into(),
                    words::ruling(&ruling.row).into(),
                    ruling.row.reason.clone().into(),
                ]
            };
            let columns = ["where", "ruling", "reason"].map(Column::text).into();
            tables.push(Table::of_rows("Rulings", columns, self.rulings.iter().map(row).collect()));
        }
        tables
    }

    fn rows_table(&self) -> Table<'_> {
        let name = self.name.map(|name| format!(" ({name})")).unwrap_or_default();
        let mut title = format!("Rows of {}{name}", self.contestant);
        let only_file = self
            .rows
            .first()
            .map(|row| row.file)
            .filter(|&file| self.rows.iter().all(|row| row.file == file));
        title.extend(only_file.map(|file| format!(" in {file}")));
        let columns = vec![
            Column::text("file").for_reading(only_file.is_none()),
            Column::number("line"),
            Column::text("puzzle"),
            Column::text("answer"),
            Column::number("time").for_reading(self.rows.iter().any(|row| row.time.is_some())),
            Column::text("fate").label("what became of it"),
        ];
        let mut table = Table::new(title, columns, self.rows.len(), |index, cells| {
            let row = &self.rows[index];
            let fate = row.fate.replace('-', " ");
            let fate = if row.why.is_empty() { fate } else { format!("{fate}: {}", row.why) };
            let tone = if row.fate == "counted" { Tone::Plain } else { Tone::Muted };
            cells.extend([row.file.into(), Cell::integer(row.line), row.puzzle.as_deref().into()]);
            cells.push(row.answer.as_deref().map(|answer| Cell::key(clipped(answer))).into());
            cells.extend([row.time.as_deref().map(Cell::key).into(), Cell::text(fate).tone(tone)]);
        });
        table.banners = self.board.banners();
        table.notes.extend(self.clock.clone());
        table
    }

    fn score_table(&self) -> Table<'_> {
        let row = |line: &ScoreLine| {
            let why = match (&line.reason, line.why.is_empty()) {
                (Some(reason), true) => reason.to_string(),
                (Some(reason), false) => format!("{}: {reason}", line.why),
                (None, _) => line.why.clone(),
            };
            let verdict =
                line.verdict.map(|verdict| Cell::text(verdict.name()).tone(verdict.tone()));
            vec![Cell::key(line.item.clone()), verdict.into(), line.points.into(), why.into()]
        };
        let mut rows: Vec<_> = self.score.iter().map(row).collect();
        let ranked = self.board.standings().filter(|standing| standing.rank().is_some()).count();
        let mut place =
            self.rank.map_or("no rank".into(), |rank| format!("rank {rank} of {ranked}"));
        match self.official_rank {
            official if official == self.rank => {}
            Some(official) => place += &format!(", official rank {official}"),
            None => place += ", unofficial",
        }
        rows.push(vec![
            "total".into(),
            Cell::empty(),
            Cell::from(self.total).tone(Tone::Strong),
            place.into(),
        ]);
        let columns = vec![
            Column::text("item"),
            Column::text("verdict"),
            Column::number("points"),
            Column::text("why"),
        ];
        let mut table = Table::of_rows(format!("Score in {}", self.board.title()), columns, rows);
        table.notes.clone_from(&self.tie_break);
        table
    }
}
