//! A marker's entry of a paper: checked, stored once, and taken back.

use std::sync::Arc;

use foldhash::HashSet;
use itertools::Itertools;
use serde::Deserialize;

use super::http::{Call, Refusal};
use super::setup::{Edition, Served};
use super::store::{Event, Paper, Record, RoundLog};
use crate::base::text::{hms, quoted};
use crate::grade::Leaderboard;
use crate::intake::typed_mark;
use crate::round::Round;

/// A paper as it was typed.
#[derive(Deserialize)]
pub(super) struct Typed {
    /// The page's own name for it, so that sending it twice is harmless.
    id: String,
    contestant: String,
    /// Each after its puzzle's id.
    marks: Vec<(String, String)>,
    #[serde(default)]
    finish: String,
    /// The `id` of the entry that this corrects, which may have had the wrong start number.
    #[serde(default)]
    corrects: String,
}

/// Without double entry, an entry replaces each earlier one with which it shares a puzzle, and an
/// empty paper replaces all. Markers who each take other puzzles, or the finish, add up.
fn is_replaced_by(earlier: &Paper, later: &Paper) -> bool {
    let is_shared = |own: &(String, String)| later.marks.iter().any(|it| it.0 == own.0);
    earlier.marks.iter().any(is_shared) || later.marks.is_empty() && later.finish.is_none()
}

/// The entries that stand in this way to another marker's later one of the same paper.
fn overtaken(log: &RoundLog, round: &Round, is_so: fn(&Paper, &Paper) -> bool) -> Vec<Arc<Record>> {
    let papers = log.papers_in_force().into_iter().filter(|_| !round.settings.scoring.double_entry);
    let by_paper = papers.into_group_map_by(|it| it.paper().map(|it| it.contestant.clone()));
    let pairs = by_paper.values().flat_map(|all| all.iter().array_combinations());
    let found = pairs.filter(|[earlier, later]| {
        earlier.paper().zip(later.paper()).is_some_and(|it| is_so(it.0, it.1))
    });
    found.map(|it| it[0].clone()).sorted_by_key(|it| it.number).dedup_by(Arc::ptr_eq).collect()
}

/// The entries that are graded, oldest first.
pub(super) fn counted(log: &RoundLog, round: &Round) -> Vec<Arc<Record>> {
    let replaced: HashSet<_> =
        overtaken(log, round, is_replaced_by).iter().map(|it| it.number).collect();
    log.papers_in_force().into_iter().filter(|it| !replaced.contains(&it.number)).collect()
}

/// The entries that a later one contradicts. One may be another paper under a wrong number.
pub(super) fn rivals(log: &RoundLog, round: &Round) -> Vec<Arc<Record>> {
    overtaken(log, round, |earlier, later| match is_replaced_by(earlier, later) {
        true => (&earlier.marks, earlier.finish) != (&later.marks, later.finish),
        false => earlier.finish.zip(later.finish).is_some_and(|(one, other)| one != other),
    })
}

/// The id that the table has for an entry's contestant, after aliases and merges.
pub(super) fn owner<'a>(board: &'a Leaderboard, id: &'a str) -> &'a str {
    let contest = board.contest();
    let unlisted = || contest.everyone().find(|&who| contest.id(who) == id);
    let who = contest.rostered(id).or_else(unlisted).map(|who| board.rulings().merges.owner(who));
    who.map_or_else(|| contest.roster.find(id).map_or(id, |it| &it.id), |who| contest.id(who))
}

pub(super) fn enter(call: &Call, round: &Served, typed: &Typed) -> Result<(), Refusal> {
    // Grading is slow beside the rest, and so is done before other markers have to wait.
    let graded =
        round.table(&call.app.store, call.now).map_err(|fault| match call.caller.is_judge() {
            true => Refusal::of_files(fault),
            false => Refusal::conflict("the round is not ready for marks", "tell the organiser"),
        })?;
    let _desk = call.app.desk();
    let is_stored = call.app.store.ledger().round(&round.key).papers.iter().any(|it| {
        it.by == call.caller.number() && it.paper().is_some_and(|paper| paper.id == typed.id)
    });
    if is_stored {
        return Ok(());
    }
    let edition = open_for_marks(call, round)?;
    let entrant = graded.board.contest().roster.find(&typed.contestant).ok_or_else(|| {
        let cause = format!("{} is not on the roster", quoted(&typed.contestant));
        Refusal::bad(cause, "check the number, or ask the organiser to add them")
    })?;
    let given = typed.marks.iter().filter(|it| !it.1.trim().is_empty());
    let marks = given.map(|(id, text)| mark(edition, id, text.trim())).collect::<Result<_, _>>()?;
    let timing = &edition.round.settings.timing;
    let allowed = graded
        .board
        .clock(graded.board.contest().rostered(&entrant.id), timing, [None; 2])
        .deadline()
        .elapsed()
        .or(timing.seconds);
    let finish = Some(typed.finish.trim()).filter(|it| !it.is_empty());
    let finish = finish.map(|text| seconds(text, allowed)).transpose()?;
    // Entries of one paper keep one spelling, even if people have come to go by another column.
    let in_force = call.app.store.ledger().round(&round.key).papers_in_force();
    let mut earlier = in_force.iter().filter_map(|it| Some(&it.paper()?.contestant));
    let contestant =
        earlier.find(|it| owner(&graded.board, it) == entrant.id).unwrap_or(&entrant.id).clone();
    let paper = Paper { id: typed.id.clone(), contestant, marks, finish };
    let is_misplaced = |it: &Arc<Record>| {
        it.by == call.caller.number()
            && it
                .paper()
                .is_some_and(|own| own.id == typed.corrects && own.contestant != paper.contestant)
    };
    let misplaced = in_force.iter().find(|it| is_misplaced(it));
    let undo = misplaced.map(|it| Event::Undo { record: it.number });
    call.record(Some(round), undo.into_iter().chain([Event::Paper(paper.into())])).map(drop)
}

/// A marker takes back their own entries, and a judge anyone's.
pub(super) fn withdraw(call: &Call, round: &Served, number: i64) -> Result<(), Refusal> {
    let _desk = call.app.desk();
    open_for_marks(call, round)?;
    let papers = call.app.store.ledger().round(&round.key).papers_in_force();
    let is_theirs = |by| by == call.caller.number() || call.caller.is_judge();
    let paper =
        papers.iter().find(|it| it.number == number && is_theirs(it.by)).ok_or_else(|| {
            Refusal::conflict(
                "this entry is not yours, or is no longer in force",
                "look at the list again",
            )
        })?;
    call.record(Some(round), [Event::Undo { record: paper.number }]).map(drop)
}

fn open_for_marks<'r>(call: &Call, round: &'r Served) -> Result<&'r Edition, Refusal> {
    match round.edition.as_deref().filter(|_| round.takes_marks()) {
        None => {
            Err(Refusal::conflict("this round takes no marks", "choose a round that is on paper"))
        }
        Some(_) if call.status(round).is_final => {
            Err(Refusal::conflict("this round is final", "the organiser can undo that on the desk"))
        }
        Some(edition) => Ok(edition),
    }
}

/// It is stored in the reader's own words, so that a change of `right_marks` cannot turn it round.
fn mark(edition: &Edition, id: &str, text: &str) -> Result<(String, String), Refusal> {
    let puzzle = edition.round.puzzles.iter().position(|it| it.id == id).ok_or_else(|| {
        Refusal::bad(format!("the round has no puzzle {}", quoted(id)), "load the page again")
    })?;
    let mark = typed_mark(&edition.round, &edition.keys, puzzle, text).map_err(|why| {
        Refusal::bad(format!("puzzle {id} cannot be marked {}", quoted(text)), why)
    })?;
    Ok((id.into(), mark.to_string()))
}

/// `38` is minutes, `38:20` minutes and seconds, and `1:02:10` has hours too.
pub(super) fn read_time(text: &str) -> Option<i64> {
    let figure = |it: &str| it.trim().parse::<u16>().ok().map(i64::from);
    match text.split(':').map(figure).collect::<Option<Vec<_>>>()?[..] {
        [minutes] => Some(minutes * 60),
        [minutes, seconds @ ..60] => Some(minutes * 60 + seconds),
        [hours, minutes @ ..60, seconds @ ..60] => Some(hours * 3600 + minutes * 60 + seconds),
        _ => None,
    }
}

fn seconds(text: &str, allowed: Option<i64>) -> Result<i64, Refusal> {
    let hint = "type the minutes since the start, as in 38 or 38:20, or leave it empty";
    let seconds = read_time(text).filter(|&it| it > 0);
    let seconds = seconds
        .ok_or_else(|| Refusal::bad(format!("{} is no finishing time", quoted(text)), hint))?;
    match allowed {
        Some(all) if seconds > all => Err(Refusal::bad(
            format!("a finish at {} is past the round's {}", hms(seconds), hms(all)),
            hint,
        )),
        Some(all) if 10 * seconds < all && text.matches(':').count() < 2 => {
            let cause = format!("{} would be a finish after only {}", quoted(text), hms(seconds));
            Err(Refusal::bad(cause, "type it with hours, minutes and seconds, as in 1:05:00"))
        }
        _ => Ok(seconds),
    }
}
