//! The contest's standings as the organiser sees them: with every round, out or not.

use std::sync::Arc;

use itertools::Itertools;

use super::http::{Call, Refusal};
use super::setup::Served;
use crate::base::diagnostic::{Error, Result};
use crate::grade::Leaderboard;
use crate::series::{Results, Season, Series, Standings};

impl Served {
    /// Otherwise a series waits for it. An export says the same.
    pub(super) fn is_played(&self, board: &Leaderboard, are_results_out: bool) -> bool {
        are_results_out || !self.files.submissions.is_empty() || board.standings().len() > 0
    }
}

/// `series` may be an edit that is being tried.
fn season(call: &Call, series: Series) -> Result<Season> {
    let (setup, mut boards) = (call.app.setup(), Vec::<(&str, Arc<Leaderboard>)>::new());
    for round in setup.rounds.iter().filter(|it| it.edition.is_some()) {
        let board = round.table(&call.app.store, call.now)?.board.clone();
        if series.rounds.len() == 1 || round.is_played(&board, call.status(round).are_results_out) {
            boards.push((&round.id, board));
        }
    }
    let contestants = call.app.store.ledger().contestants().cloned().collect_vec();
    let entries = contestants.iter().map(|account| &account.entry).collect_vec();
    let table = |id: &str| boards.iter().find(|it| it.0 == id).map(|it| it.1.clone());
    setup.season(series, &entries, &|round| table(&round.id))
}

/// `look` is given the standings, unless a round alone is served, and each round's results.
pub(super) fn with_standings<T>(
    call: &Call,
    look: impl FnOnce(Option<&Standings>, &[Results]) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let setup = call.app.setup();
    let Some(series) = setup.series.clone() else {
        let none = || Refusal::conflict("there is no round yet", "make one on the first page");
        let graded = setup.rounds.first().ok_or_else(none)?.table(&call.app.store, call.now);
        return look(None, &[Results::of_board(&graded.map_err(Refusal::of_files)?.board)]);
    };
    let season = season(call, series).map_err(Refusal::of_files)?;
    let standings = Standings::of(&season, None).map_err(Refusal::of_files)?;
    look(Some(&standings), &standings.rounds)
}

/// `look` is given the standings. `None` if a round has a fault of its own, which its desk shows.
pub(super) fn added_up<T>(
    call: &Call,
    series: Series,
    look: impl FnOnce(&Standings) -> T,
) -> Option<Result<T>> {
    let setup = call.app.setup();
    let mut sound = setup.rounds.iter().filter(|it| it.edition.is_some());
    sound.all(|it| it.table(&call.app.store, call.now).is_ok()).then_some(())?;
    Some(season(call, series).and_then(|it| Ok(look(&Standings::of(&it, None)?))))
}

/// Why sound rounds cannot be added up.
pub(super) fn fault_in(call: &Call, series: Series) -> Option<Error> {
    added_up(call, series, |_| ())?.err()
}
