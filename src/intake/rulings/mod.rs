//! Reads a table of rulings.

mod row;
mod rows;

use std::path::Path;

use row::{Known, Row};
pub(super) use rows::{RowRuling, RowRulings};

use super::Files;
use super::cells::{Cell, Numbers, cleaned};
use super::columns::Names;
use super::inspection::SHOWN_ROWS;
use super::table::Table;
use super::times::TimeReader;
use crate::base::diagnostic::{Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::origin::Origin;
use crate::contest::{Action, ActionName, Builder, Ruling, RulingText};
use crate::keys::Keys;
use crate::round::{Labels, Round};

/// Each unknown name is compared with every known one, so only so many faults are reported.
const MOST_FAULTS: usize = 25;

/// Rulings whose contestants have not been looked up yet: a file's, then the server's.
#[derive(Default)]
pub(super) struct RulingsTable<'t> {
    pub table: Option<Table>,
    pub arrived: Vec<(u64, &'t [String; 5])>,
    /// Where each of [`RulingText::COLUMNS`] is.
    columns: [Option<usize>; 5],
}

impl RulingsTable<'_> {
    pub fn read(path: &Path, encoding: StatedEncoding) -> Result<Self> {
        let (mut table, [action, reason]) =
            Table::read(path, encoding, ["action", "reason"], Names::default())?;
        table.refuse_misfits()?;
        let [contestant, puzzle, value] =
            ["contestant", "puzzle", "value"].map(|name| table.column(name));
        let columns = [contestant?, puzzle?, Some(action), value?, Some(reason)];
        // Under a mistyped header, a ruling for one contestant would hold for everyone.
        let is_stray = |&at: &usize| {
            !columns.contains(&Some(at)) && table.rows.iter().any(|row| !row.cells[at].is_empty())
        };
        if columns[0].is_none() && (0..table.header.cells.len()).any(|at| is_stray(&at)) {
            return Err(table.lacks("contestant", &RulingText::COLUMNS).into());
        }
        columns[3].map_or(Ok(()), |value| table.refuse_split_number(value))?;
        // A ruling whose cells are merged over the lines of its reason is still one ruling.
        table.rows.dedup_by(|row, above| {
            let is_shared = |&at: &usize| {
                row.is_merged(at) || row.cells[at].is_empty() && above.cells[at].is_empty()
            };
            columns[..4].iter().flatten().all(is_shared)
        });
        Ok(RulingsTable { table: Some(table), arrived: Vec::new(), columns })
    }

    /// The puzzles that are withdrawn, and so need no key.
    pub fn void_puzzles(&self, round: &Round) -> Result<Vec<usize>> {
        let labels = &Labels::new(&round.puzzles);
        each(self.rows(round, labels, &[ActionName::Void]), Row::whole_puzzle)
    }

    /// The `place` and `ignore` rulings. Until `people` are known, the rows that are given to
    /// someone count as ignored.
    pub fn row_rulings(
        &self,
        round: &Round,
        files: &Files,
        people: Option<&Builder>,
    ) -> Result<RowRulings> {
        let (labels, mut rulings) = (&Labels::new(&round.puzzles), RowRulings::default());
        each(self.rows(round, labels, &[ActionName::Place, ActionName::Ignore]), |row| {
            let (origin, target) = row.named_row(files)?;
            let is_placed = row.name()? == ActionName::Place;
            let gives_away = is_placed && !row.contestant.text.is_empty();
            let contestant =
                people.filter(|_| gives_away).map(|people| row.owner(people)).transpose()?;
            rulings.needs_people |= gives_away && people.is_none();
            let is_ignored = !is_placed || gives_away && people.is_none();
            rulings.add(origin, RowRuling::new(row.origin.clone(), is_ignored, contestant, target));
            Ok(())
        })?;
        Ok(rulings)
    }

    pub fn add_to(
        &mut self,
        contest: &mut Builder,
        (round, keys): (&Round, &Keys),
        files: &Files,
        rows: &RowRulings,
    ) -> Result<()> {
        use ActionName::*;
        if self.table.is_none() && self.arrived.is_empty() {
            return Ok(());
        }
        let labels = &Labels::new(&round.puzzles);
        let numbers =
            Numbers::of(self.rows(round, labels, &[Points, Adjust, Extend]).map(|row| row.value));
        let timed: Vec<_> = self.rows(round, labels, &[Start, Finish]).collect();
        let times = timed.iter().map(|row| (row.value.text, &row.origin));
        let times = TimeReader::settled(&round.settings.timing, times, contest)?;
        let known = Known { contest, keys, files, rows, numbers, times };
        let rulings = each(self.rows(round, labels, &[]), |row| row.ruling(&known))?;
        let shown = self.table.iter_mut().flat_map(|table| &mut table.rows);
        for (row, ruling) in shown.zip(&rulings).take(SHOWN_ROWS) {
            let text = RulingText::new(round, contest, ruling.contestant, &ruling.action, "");
            for (column, text) in [(0, text.contestant), (1, text.puzzle), (3, text.value)] {
                self.columns[column]
                    .zip(text)
                    .into_iter()
                    .for_each(|(at, text)| row.cells[at] = text);
            }
        }
        // Two spellings may be one person with no merge.
        let is_needed =
            |ruling: &Ruling| ruling.contestant.map(Action::Merge).as_ref() != Some(&ruling.action);
        rulings.into_iter().filter(is_needed).for_each(|ruling| _ = contest.ruling(ruling));
        contest.notices(self.table.iter().flat_map(|table| table.header.notices.clone()));
        Ok(())
    }

    /// The rows with one of these actions, or with none all of them.
    fn rows<'a>(
        &'a self,
        round: &'a Round,
        labels: &'a Labels,
        actions: &'a [ActionName],
    ) -> impl Iterator<Item = Row<'a>> {
        let filed = self.table.iter().flat_map(|table| &table.rows).map(|row| {
            (
                row.origin.clone(),
                self.columns.map(|at| at.map_or(Cell::default(), |at| row.cell(at))),
            )
        });
        let arrived = self.arrived.iter().map(|&(receipt, cells)| {
            let cell = |text: &'a String| Cell { text: cleaned(text), ..Cell::default() };
            (Origin::Receipt(receipt), cells.each_ref().map(cell))
        });
        let row =
            move |(origin, [contestant, puzzle, action, value, reason]): (_, [Cell<'a>; 5])| Row {
                round,
                labels,
                origin,
                contestant,
                puzzle,
                action: action.text,
                value,
                reason: reason.text,
            };
        let is_wanted =
            |row: &Row| actions.is_empty() || row.name().is_ok_and(|name| actions.contains(&name));
        filed.chain(arrived).map(row).filter(is_wanted)
    }
}

fn each<'a, T>(
    rows: impl Iterator<Item = Row<'a>>,
    mut read: impl FnMut(&Row<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    let mut faults = 0;
    every(rows.map(|row| read(&row)).take_while(|result| {
        faults += usize::from(result.is_err());
        faults <= MOST_FAULTS
    }))
}
