//! The score table of a round that was graded elsewhere.

use std::path::Path;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::encoding::StatedEncoding;
use crate::base::points::Points;
use crate::base::spreadsheet::read_points;
use crate::base::text::fold;
use crate::intake::{Choices, Notice, Table, read_yes_no};

/// A score table, in file order.
#[derive(Debug)]
pub(super) struct Scores {
    pub file: Arc<str>,
    pub rows: Vec<ScoreRow>,
    /// Says that its code page was guessed.
    pub notice: Option<Notice>,
}

#[derive(Debug)]
pub(super) struct ScoreRow {
    pub line: u64,
    pub id: String,
    pub name: Option<String>,
    pub total: Points,
    pub rank: Option<u32>,
    pub official: Option<bool>,
}

/// Where a table keeps what.
struct Columns {
    id: usize,
    total: usize,
    name: Option<usize>,
    rank: Option<usize>,
    official: Option<usize>,
}

/// What spreadsheets call a row of sums or averages.
const SUMMARIES: [&str; 16] = [
    "total",
    "totals",
    "grand total",
    "sum",
    "average",
    "mean",
    "summe",
    "gesamt",
    "totale",
    "totaal",
    "suma",
    "celkem",
    "итого",
    "всего",
    "合計",
    "合计",
];

/// Whether `id` may label a row of sums or averages.
pub(super) fn is_summary(id: &str) -> bool {
    id.len() < 16 && SUMMARIES.contains(&fold(id).trim_end_matches(':'))
}

/// A cause and a hint.
type Fault = (String, &'static str);

impl Scores {
    pub fn read(path: &Path, encoding: StatedEncoding) -> Result<Scores> {
        let (table, [id, total]) =
            Table::read(path, encoding, ["contestant", "total"], &Choices::default())?;
        let name = table.column("name")?.filter(|&name| name != id);
        let (rank, official) = (table.column("rank")?, table.column("official")?);
        let columns = Columns { id, total, name, rank, official };
        let (mut rows, mut faults) = (Vec::with_capacity(table.rows.len()), Vec::new());
        let mut first_lines = HashMap::with_capacity(table.rows.len());
        let has_decimal_commas =
            table.rows.iter().any(|row| shows_decimal_comma(&row.cells[total]));
        for row in table.rows {
            let read = columns.read(row.line, &row.cells).and_then(|score| {
                let text = &row.cells[total];
                if text.contains(',') && !text.contains('.') && !has_decimal_commas {
                    let hint = "write totals with no mark between thousands, and with a point before decimals";
                    return Err((format!("the comma in the total `{text}` may mark thousands or decimals"), hint));
                }
                match *first_lines.entry(fold(&score.id)).or_insert(rows.len()) {
                    new if new == rows.len() => Ok(score),
                    first => Err(twice(&score, &rows[first])),
                }
            });
            match read {
                Ok(score) => rows.push(score),
                Err((cause, hint)) => {
                    faults
                        .push(Diagnostic::error(cause).at_line(&*table.file, row.line).hint(hint));
                }
            }
        }
        let sum: Points = rows.iter().map(|row| row.total).sum();
        let is_sum =
            |row: &&ScoreRow| rows.len() > 2 && row.total + row.total == sum && is_summary(&row.id);
        faults.extend(rows.iter().find(is_sum).map(|row| {
            let cause = format!("`{}` is the sum of the other rows, not a contestant", row.id);
            Diagnostic::error(cause).at_line(&*table.file, row.line).hint("delete this row")
        }));
        if faults.is_empty() {
            Ok(Scores { file: table.file, rows, notice: table.notice })
        } else {
            Err(faults.into())
        }
    }
}

/// Whether a number has a comma that cannot be a mark between thousands, as it can in `1,234`.
fn shows_decimal_comma(number: &str) -> bool {
    number.rsplit_once(',').is_some_and(|(whole, fraction)| {
        let whole = whole.trim_start_matches(|c: char| !c.is_ascii_digit());
        !fraction.contains('.')
            && (fraction.len() != 3
                || whole.len() > 3
                || whole.is_empty()
                || whole.starts_with('0'))
    })
}

fn twice(score: &ScoreRow, first: &ScoreRow) -> Fault {
    (
        format!("`{}` is listed twice, here and on line {}", score.id, first.line),
        "keep one row for each contestant; two people need different names",
    )
}

impl Columns {
    fn read(&self, line: u64, cells: &[String]) -> Result<ScoreRow, Fault> {
        let given = |column: Option<usize>| Some(&*cells[column?]).filter(|text| !text.is_empty());
        let Some(id) = given(Some(self.id)) else {
            return Err(("this row names no contestant".into(), "add the name, or delete the row"));
        };
        let not_played = "write a number such as 412.5, or delete the row if they did not play";
        let Some(total) = given(Some(self.total)) else {
            return Err((format!("`{id}` has no total"), not_played));
        };
        let total = read_points(total)
            .map_err(|fault| (format!("the total `{total}` of `{id}` {fault}"), not_played))?;
        let rank = given(self.rank).filter(|text| !matches!(*text, "-" | "–")).map(|text| {
            let hint = "write a whole number from 1, and the same one for a shared rank";
            read_rank(text)
                .ok_or_else(|| (format!("the rank `{text}` of `{id}` is no place"), hint))
        });
        let official = given(self.official).map(|text| {
            let cause = || format!("`official` cannot be `{text}` for `{id}`");
            read_yes_no(text).ok_or_else(|| (cause(), "write yes or no"))
        });
        Ok(ScoreRow {
            line,
            id: id.to_owned(),
            name: given(self.name).map(str::to_owned),
            total,
            rank: rank.transpose()?,
            official: official.transpose()?,
        })
    }
}

/// A place as tables print it: `2`, `2.`, `2nd`, `=2`, `T2` or `2-3`.
fn read_rank(text: &str) -> Option<u32> {
    let text = fold(text);
    let text = text.trim_start_matches(['=', 't', '#']);
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let place = |text: &str| {
        let digits =
            ["st", "nd", "rd", "th", ".", "="].iter().find_map(|end| text.strip_suffix(end));
        let (millionths, one) = (
            read_points(digits.unwrap_or(text).trim()).ok()?.millionths(),
            Points::ONE.millionths(),
        );
        u32::try_from(millionths / one).ok().filter(|&rank| rank > 0 && millionths % one == 0)
    };
    place(first).filter(|&rank| place(last) >= Some(rank))
}
