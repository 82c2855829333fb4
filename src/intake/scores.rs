//! Reads the score table of a round that was graded elsewhere.

use std::path::Path;

use foldhash::HashMap;

use super::columns::Choices;
use super::table::{Table, TableRow};
use super::values::read_yes_no;
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::points::Points;
use crate::base::spreadsheet::read_points;
use crate::base::text::fold;
use crate::series::{ScoreRow, ScoreTable, is_summary};

pub(super) fn read(path: &Path, encoding: StatedEncoding) -> Result<ScoreTable> {
    let (table, [id, total]) =
        Table::read(path, encoding, ["contestant", "total"], &Choices::default())?;
    let name = table.column("name")?.filter(|&name| name != id);
    let columns = [Some(id), Some(total), name, table.column("rank")?, table.column("official")?];
    let has_decimal_commas = table.rows.iter().any(|row| shows_decimal_comma(&row.cells[total]));
    let mut first_lines = HashMap::default();
    let rows = every(table.rows.iter().map(|row @ TableRow { origin, cells }| {
        let (score, text) = (read_row(row, columns)?, &cells[total]);
        if text.contains(',') && !text.contains('.') && !has_decimal_commas {
            let cause = format!("the comma in the total `{text}` may mark thousands or decimals");
            let hint =
                "write totals with no mark between thousands, and with a point before decimals";
            return Err(origin.error(cause, hint).into());
        }
        let first = *first_lines.entry(fold(&score.id)).or_insert(origin);
        if first != origin {
            let cause = format!(
                "`{}` is listed twice, here and on line {}",
                score.id,
                first.line().unwrap_or(0)
            );
            return Err(origin
                .error(cause, "keep one row for each contestant; two people need different names")
                .into());
        }
        Ok(score)
    }))?;
    let sum: Points = rows.iter().map(|row| row.total).sum();
    let is_sum =
        |row: &&ScoreRow| rows.len() > 2 && row.total + row.total == sum && is_summary(&row.id);
    if let Some(row) = rows.iter().find(is_sum) {
        let cause = format!("`{}` is the sum of the other rows, not a contestant", row.id);
        return Err(row.origin.error(cause, "delete this row").into());
    }
    Ok(ScoreTable { rows, notice: table.notice })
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

fn read_row(row: &TableRow, columns: [Option<usize>; 5]) -> Result<ScoreRow, Diagnostic> {
    let origin = &row.origin;
    let [id, total, name, rank, official] = columns.map(|column| row.given(column));
    let Some(id) = id else {
        return Err(origin.error("this row names no contestant", "add the name, or delete the row"));
    };
    let not_played = "write a number such as 412.5, or delete the row if they did not play";
    let Some(total) = total else {
        return Err(origin.error(format!("`{id}` has no total"), not_played));
    };
    let total = read_points(total).map_err(|fault| {
        origin.error(format!("the total `{total}` of `{id}` {fault}"), not_played)
    })?;
    let rank = rank.filter(|text| !matches!(*text, "-" | "–")).map(|text| {
        let hint = "write a whole number from 1, and the same one for a shared rank";
        read_rank(text)
            .ok_or_else(|| origin.error(format!("the rank `{text}` of `{id}` is no place"), hint))
    });
    let official = official.map(|text| {
        let cause = || format!("`official` cannot be `{text}` for `{id}`");
        read_yes_no(text).ok_or_else(|| origin.error(cause(), "write yes or no"))
    });
    Ok(ScoreRow {
        origin: origin.clone(),
        id: id.to_owned(),
        name: name.map(str::to_owned),
        total,
        rank: rank.transpose()?,
        official: official.transpose()?,
    })
}

/// A place as tables print it: `2`, `2.`, `2nd`, `=2`, `T2` or `2-3`.
fn read_rank(text: &str) -> Option<u32> {
    let text = fold(text);
    let text = text.trim_start_matches(['=', 't', '#']);
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let place = |text: &str| {
        let digits =
            ["st", "nd", "rd", "th", ".", "="].iter().find_map(|end| text.strip_suffix(end));
        let place = read_points(digits.unwrap_or(text).trim()).ok()?.as_whole()?;
        u32::try_from(place).ok().filter(|&rank| rank > 0)
    };
    place(first).filter(|&rank| place(last) >= Some(rank))
}
