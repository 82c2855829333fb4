//! Reads the score table of a round that was graded elsewhere.

use std::path::Path;

use foldhash::HashMap;

use super::cells::{Numbers, Stock, as_thousands, read_yes_no};
use super::columns::{Names, TEAMS_HEADER};
use super::table::{Table, TableRow};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::notice::Facts;
use crate::base::points::Points;
use crate::base::spreadsheet::read_points;
use crate::base::text::fold;
use crate::contest::Roster;
use crate::series::{RoundFiles, ScoreRow, ScoreTable, Series, SeriesRound};

/// The headers that only `grade`, `standings` and `standings --teams` write.
const OWN_HEADERS: [&[&str]; 2] = [&["rank", "official_rank"], &TEAMS_HEADER];

pub(super) fn read(
    path: &Path,
    encoding: StatedEncoding,
    (series, round): (&Series, &SeriesRound),
    roster: &Roster,
) -> Result<ScoreTable> {
    let own = if let RoundFiles::Scores(_, own) = &round.files { &own[..] } else { &[] };
    let [own, common] = [own, &series.columns]
        .map(|named| named.iter().map(|(role, header)| (role.into(), header.clone())).collect());
    let shared = Vec::from_iter(round.is_of_teams.then(|| ("contestant", "team".into())));
    let names = Names { own, common, shared };
    let (mut table, [id, total]) = Table::read(path, encoding, ["contestant", "total"], names)?;
    let name = table.column("name")?.inspect(|&at| table.drop_errors(at));
    // Where no tie-break needs it, `bonus` is a column like any other, and may hold anything.
    let needs_bonus = series.total.needs_bonuses() && round.counts && !round.is_of_teams;
    let bonus = needs_bonus.then(|| table.column("bonus")).transpose()?.flatten();
    let columns = (id, total, [name, table.column("rank")?, table.column("official")?, bonus]);
    let label = |row: &TableRow| {
        let is_known = |name: &str| {
            let teams = series.teams.as_ref().filter(|_| round.is_of_teams);
            teams.map_or(roster.find(name).is_some(), |it| {
                roster.of_teams(&it.by).find(name).is_some()
            })
        };
        Stock::of(&row.cells[id]).filter(|_| !is_known(&row.cells[id]))
    };
    // Rows of totals stand together at the foot, where a label such as `Max` may be one too.
    let foot = table.rows.iter().rev().take_while(|row| label(row).is_some()).count();
    let is_sure = |row: &TableRow| matches!(label(row), Some(Stock::Totals | Stock::Keys));
    let unsure = table.rows.iter().rev().take(foot).filter(|row| !is_sure(row)).count();
    for row in table.rows.extract_if(.., |row| is_sure(row)) {
        table.header.notices.push(Facts::SummaryRow(row.cells[id].clone()).at(row.origin));
    }
    table.refuse_misfits()?;
    table.refuse_split_number(total)?;
    let is_own = OWN_HEADERS.iter().any(|own| table.header.cells.iter().take(own.len()).eq(*own));
    let numbers = Some(Numbers::of(table.rows.iter().map(|row| row.cell(total))));
    let numbers = numbers.filter(|it| !is_own || it.is_told()).unwrap_or(Numbers::OWN);
    let mut first_lines = HashMap::default();
    let rows = every(table.rows.iter().map(|row @ TableRow { origin, .. }| {
        let score = read_row(row, columns, numbers, table.rows.len())?;
        let entrant = roster.find(&score.id).filter(|_| !round.is_of_teams);
        let id = entrant.map_or(&score.id, |entrant| &entrant.id);
        let first = *first_lines.entry(fold(id)).or_insert(origin);
        if first != origin {
            let cause =
                format!("`{id}` is listed twice, here and on line {}", first.line().unwrap_or(0));
            return Err(origin
                .error(cause, "keep one row for each contestant; two people need different names")
                .into());
        }
        Ok(score)
    }))?;
    let (field, doubtful) = rows.split_at(rows.len() - unsure);
    if let Some(row) = doubtful.iter().find(|row| foot > 1 || is_sum_or_mean(row, field)) {
        let cause = format!("`{}` may be a row of totals, and not a contestant", row.id);
        return Err(row.origin.error(cause, "delete this row, or put them on the roster").into());
    }
    Ok(ScoreTable { rows, notices: table.header.notices })
}

fn is_sum_or_mean(row: &ScoreRow, others: &[ScoreRow]) -> bool {
    let (sum, count) = (others.iter().map(|it| it.total).sum::<Points>(), others.len() as i64);
    let is_mean = || {
        (sum.millionths() / count - row.total.millionths()).abs() <= Points::ONE.millionths() / 2
    };
    count > 1 && Stock::of(&row.id) == Some(Stock::TotalsOrName) && (row.total == sum || is_mean())
}

fn read_row(
    row: &TableRow,
    (id, total, others): (usize, usize, [Option<usize>; 4]),
    numbers: Numbers,
    field: usize,
) -> Result<ScoreRow, Diagnostic> {
    let (origin, id, total) = (&row.origin, row.contestant(id)?, row.cell(total));
    let [name, rank, official, bonus] = others.map(|column| row.given(column));
    let not_played = "write a number such as 412.5, or delete the row if they did not play";
    if total.text.is_empty() {
        return Err(origin.error(format!("`{id}` has no total"), not_played));
    }
    let total = numbers.read(total, None).map_err(|fault| {
        origin.error(format!("the total `{}` of `{id}` {fault}", total.text), not_played)
    })?;
    let rank = rank.filter(|text| !matches!(*text, "-" | "–")).map(|text| {
        let hint = "write a whole number from 1, and the same one for a shared rank";
        read_rank(text, field)
            .ok_or_else(|| origin.error(format!("the rank `{text}` of `{id}` is no place"), hint))
    });
    let official = official.map(|text| {
        let cause = || format!("`official` cannot be `{text}` for `{id}`");
        read_yes_no(text).ok_or_else(|| origin.error(cause(), "write yes or no"))
    });
    let bonus = others[3].filter(|_| bonus.is_some()).map(|at| {
        numbers.read(row.cell(at), None).map_err(|fault| {
            let cause = format!("the bonus `{}` of `{id}` {fault}", row.cells[at]);
            origin.error(cause, "write the part of the total that is bonus, or nothing for 0")
        })
    });
    Ok(ScoreRow {
        origin: origin.clone(),
        id: id.to_owned(),
        name: name.map(str::to_owned),
        total,
        bonus: bonus.transpose()?.unwrap_or_default(),
        rank: rank.transpose()?,
        official: official.transpose()?,
    })
}

/// A place as tables print it: `2`, `2.`, `2nd`, `=2`, `T2` or `2-3`. In a `field` of a thousand or more,
/// `1,000` is a thousand.
pub(super) fn read_rank(text: &str, field: usize) -> Option<u32> {
    let text = fold(text);
    let text = text.trim_start_matches(['=', 't', '#']);
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let place = |text: &str| {
        let digits =
            ["st", "nd", "rd", "th", ".", "="].iter().find_map(|end| text.strip_suffix(end));
        let digits = digits.unwrap_or(text).trim();
        let place = as_thousands(digits)
            .filter(|_| field >= 1000)
            .or(read_points(digits).ok())?
            .as_whole()?;
        u32::try_from(place).ok().filter(|&rank| rank > 0)
    };
    place(first).filter(|&rank| place(last) >= Some(rank))
}
