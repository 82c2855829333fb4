//! What everyone may see of the results: the site that `publish` makes, one file at a time.

use std::sync::{Arc, Weak};

use axum::body::Bytes;
use foldhash::HashMap;
use itertools::Itertools;
use parking_lot::Mutex;

use super::grading::Graded;
use super::http::{Call, Refusal};
use super::setup::{Served, Setup};
use super::status::{Phase, Status};
use crate::base::diagnostic::Result;
use crate::base::language::{phrase, say};
use crate::output::public::{PublicView, Reveal, Scope};
use crate::output::site;
use crate::series::{Results, Standings};

pub(super) type Cache = Mutex<Made>;

/// The files made so far, and what they were made from.
#[derive(Default)]
pub(super) struct Made {
    setup: Weak<Setup>,
    stamps: Vec<Stamp>,
    files: HashMap<String, Bytes>,
}

/// A table's serial, its phase, and whether it is revealed and final.
type Stamp = (u64, Phase, bool, bool);

/// A round whose results are out.
struct Shown<'a> {
    round: &'a Served,
    status: Status,
    graded: Arc<Graded>,
}

fn not_out() -> Refusal {
    Refusal::forbidden(phrase!("refused-not-out"), phrase!("refused-not-out-hint"))
}

/// One file of the site.
pub(super) fn file(call: &Call, name: &str) -> Result<Bytes, Refusal> {
    cached(call, format!("site/{name}"), |view, shown, _| {
        let is_running = shown.iter().any(|it| it.status.phase != Phase::Closed);
        let is_final = shown.iter().all(|it| it.status.is_final) && !view.is_provisional();
        let banner = match is_running {
            true => Some("provisional-running"),
            false => (!is_final).then_some("provisional"),
        };
        site::file(view, name, banner.map(|id| say!(view.language, id)).as_deref())
    })
}

/// The name of a round's table among the site's files.
pub(super) fn table_page(call: &Call, round: &Served) -> Result<String, Refusal> {
    call.status(round).are_results_out.then_some(()).ok_or_else(not_out)?;
    let name = cached(call, format!("page/{}", round.key), |view, _, ids| {
        Ok(ids.iter().position(|id| *id == round.id).map(|at| site::table_page(view, at).into()))
    })?;
    Ok(String::from_utf8_lossy(&name).into())
}

/// A round's ranks, names and totals as JSON.
pub(super) fn standings(call: &Call, round: &Served) -> Result<Bytes, Refusal> {
    let status = call.status(round);
    status.are_results_out.then_some(()).ok_or_else(not_out)?;
    cached(call, format!("standings/{}", round.key), |view, _, ids| {
        let at = ids.iter().position(|id| *id == round.id);
        Ok(at.map(|at| site::standings(view, at, !status.is_final)))
    })
}

/// Some markup that is made from the public view.
pub(super) fn part(
    call: &Call,
    name: String,
    make: impl FnOnce(&PublicView) -> String,
) -> Result<Bytes, Refusal> {
    cached(call, name, |view, _, _| Ok(Some(make(view).into())))
}

/// For the organiser, who is told any fault.
pub(super) fn with_public<T>(
    call: &Call,
    look: impl FnOnce(&PublicView) -> Result<T>,
) -> Result<Result<T>, Refusal> {
    let setup = call.app.setup();
    with_view(call, &setup, &shown(call, &setup)?, |view, _| look(view)).ok_or_else(|| {
        Refusal::conflict("no round's results are out yet", "release them on the round's desk")
    })
}

fn shown<'s>(call: &Call, setup: &'s Setup) -> Result<Vec<Shown<'s>>, Refusal> {
    let statuses = setup.rounds.iter().map(|round| (round, call.status(round)));
    let shown = |(round, status): (&'s Arc<Served>, _)| {
        let graded = round.recent_table(&call.app.store, call.now).map_err(Refusal::not_ready)?;
        Ok(Shown { round, status, graded })
    };
    statuses.filter(|it| it.1.are_results_out).map(shown).collect()
}

/// `make` is given the view, the rounds that are out, and the id of each of the view's rounds.
fn cached(
    call: &Call,
    name: String,
    make: impl FnOnce(&PublicView, &[Shown], &[&str]) -> Result<Option<Vec<u8>>>,
) -> Result<Bytes, Refusal> {
    let setup = call.app.setup();
    let shown = shown(call, &setup)?;
    let stamp = |Shown { graded, status, .. }: &Shown| {
        (graded.serial, status.phase, status.is_revealed, status.is_final)
    };
    let (stamps, mut cache) = (shown.iter().map(stamp).collect_vec(), call.app.results.lock());
    if cache.setup.as_ptr() != Arc::as_ptr(&setup) || cache.stamps != stamps {
        *cache = Made { setup: Arc::downgrade(&setup), stamps, files: HashMap::default() };
    }
    if let Some(bytes) = cache.files.get(&name) {
        return Ok(bytes.clone());
    }
    let made =
        with_view(call, &setup, &shown, |view, ids| make(view, &shown, ids)).ok_or_else(not_out)?;
    let made = made.inspect_err(|fault| (call.app.options.report)(&fault.diagnostics));
    let bytes = made
        .map_err(Refusal::not_ready)?
        .ok_or_else(|| Refusal::missing(phrase!("refused-no-page")))?;
    Ok(cache.files.entry(name).or_insert(bytes.into()).clone())
}

/// A round that is not out counts as not played, so a season's totals do not give it away. `None`
/// if no round is out.
fn with_view<T>(
    call: &Call,
    setup: &Setup,
    shown: &[Shown],
    look: impl FnOnce(&PublicView, &[&str]) -> Result<T>,
) -> Option<Result<T>> {
    let find = |id: &str| shown.iter().find(|it| it.round.id == id);
    let view = |season: Option<&Standings>, rounds: &[Results], ids: &[&str]| {
        let reveal = &|at: usize| find(ids[at]).filter(|it| it.status.is_revealed).map(|_| Reveal);
        look(&PublicView::new(season, rounds, &Scope { reveal, show: &[], category: None })?.0, ids)
    };
    let Some(series) = setup.series.clone() else {
        return shown.first().map(|it| view(None, &[Results::of_board(&it.graded.board)], &["1"]));
    };
    series.rounds.iter().find(|it| find(&it.id).is_some() || setup.round(&it.id).is_none())?;
    let contestants = call.app.store.ledger().contestants().cloned().collect_vec();
    let entries = contestants.iter().map(|account| &account.entry).collect_vec();
    let season =
        setup.season(series, &entries, &|round| Some(find(&round.id)?.graded.board.clone()));
    Some(season.and_then(|season| {
        let (standings, rounds) = (Standings::of(&season, None)?, &season.series.rounds);
        view(Some(&standings), &standings.rounds, &rounds.iter().map(|it| &*it.id).collect_vec())
    }))
}
