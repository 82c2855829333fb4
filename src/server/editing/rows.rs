//! Rulings name a row by its line, so they must follow it when a newer export takes a file's place.

use std::path::Path;

use itertools::Itertools;

use crate::base::path::Shown;
use crate::contest::Action;
use crate::intake::{raw_rows, split_sheet_name};
use crate::server::http::{Call, Refusal};
use crate::server::setup::Served;
use crate::server::store::Event;
use crate::server::wording::file_name;

/// What moves the rulings on the rows of `old` to the same rows of `new`, which will be called `name`.
/// One whose row has gone or changed is withdrawn, and the count of those comes second.
pub(crate) fn follow(
    call: &Call,
    round: &Served,
    [old, new, name]: [&Path; 3],
) -> Result<(Vec<Event>, usize), Refusal> {
    let own = file_name(&split_sheet_name(old).0.shown());
    let line_in = |row: &str| {
        let (file, line) = row.rsplit_once(':')?;
        let is_ours = file_name(file.split('#').next()?) == own;
        line.parse::<u64>().ok().filter(|_| is_ours)
    };
    let [before, after] = [old, new].map(|path| raw_rows(path).unwrap_or_default());
    let moved = |line: u64| {
        let cells = &before.iter().find(|it| it.0 == line)?.1;
        let same = after.iter().filter(|it| it.1 == *cells).map(|it| it.0).collect_vec();
        same.iter().find(|&&it| it == line).or(same.iter().exactly_one().ok()).copied()
    };
    let graded = round.tables.latest();
    let filed = graded
        .iter()
        .flat_map(|it| &it.board.contest().rulings)
        .filter(|it| it.origin.file().is_some());
    let mut lines = filed.filter_map(|it| match &it.action {
        Action::Place(row, _) | Action::Ignore(row) => line_in(&row.to_string()),
        _ => None,
    });
    if let Some(line) = lines.find(|&line| moved(line) != Some(line)) {
        let cause = format!(
            "the round's file of rulings names line {line}, which is another row in this export"
        );
        return Err(Refusal::conflict(cause, "take that ruling out of its file first"));
    }
    let (ledger, mut events, mut lost) = (call.app.store.ledger(), Vec::new(), 0);
    for record in ledger.round(&round.key).in_force() {
        let Event::Ruling { cells } = &record.event else { continue };
        let Some(line) = line_in(&cells[3]).filter(|_| ["place", "ignore"].contains(&&*cells[2]))
        else {
            continue;
        };
        let now = moved(line);
        if now == Some(line) && old == name {
            continue;
        }
        events.push(Event::Undo { record: record.number });
        let mut cells = cells.clone();
        match now {
            Some(line) => {
                cells[3] = format!("{}:{line}", name.shown());
                events.push(Event::Ruling { cells });
            }
            None => lost += 1,
        }
    }
    Ok((events, lost))
}
