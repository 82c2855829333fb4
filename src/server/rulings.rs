//! Rulings, and the undoing of a ruling or a finish, each tried on the whole round before it is stored.

use parking_lot::MutexGuard;

use super::grading::Snapshot;
use super::http::{Call, Refusal};
use super::setup::Served;
use super::store::{Event, Number};
use crate::base::origin::Origin;
use crate::base::text::printable;
use crate::contest::{ActionName, RulingText};
use crate::grade::Leaderboard;
use crate::round::Timing;

/// A round before and after a change that is not stored yet.
pub(super) struct Trial {
    pub before: Leaderboard,
    pub after: Leaderboard,
    /// The new rulings, as the reader took them.
    pub rulings: Vec<RulingText>,
    undone: Option<Number>,
}

/// Refuses rulings that are faulty, and an undoing that would make others so.
pub(super) fn try_out(
    call: &Call,
    round: &Served,
    new: Vec<[String; 5]>,
    undone: Option<Number>,
) -> Result<Trial, Refusal> {
    let edition = round.sound().map_err(Refusal::of_files)?;
    if call.status(round).is_final {
        return Err(Refusal::conflict(
            "this round is final",
            "the organiser can undo that on the desk",
        ));
    }
    let mut snapshot = Snapshot::new(&call.app.store.ledger(), round, edition);
    let before = snapshot.grade(edition, &round.files);
    let last = snapshot.last;
    if undone.is_some_and(|number| !snapshot.withdraw(number)) {
        return Err(Refusal::conflict("this is not in force", "it may have been undone already"));
    }
    let cells = new.into_iter().map(|cells| cells.map(|cell| printable(&cell).into_owned()));
    snapshot.rulings.extend((last + 1..).zip(cells));
    // A ruling may itself stop the grading, as when its file has gone, and must still be undone.
    let before = before.or_else(|fault| {
        undone.and_then(|_| snapshot.grade(edition, &round.files).ok()).ok_or(fault)
    });
    let before = before.map_err(Refusal::of_files)?;
    let after = snapshot.grade(edition, &round.files).map_err(Refusal::of_input)?;
    let is_new =
        |origin: &Origin| matches!(*origin, Origin::Receipt(number) if number > last as u64);
    let rulings = after.contest().rulings.iter().filter(|ruling| is_new(&ruling.origin));
    let rulings: Vec<_> = rulings.map(|ruling| after.ruling_text(ruling)).collect();
    let Timing { seconds, closes, .. } = snapshot.timing;
    if seconds.is_none()
        && closes.is_none()
        && rulings.iter().any(|it| it.action == ActionName::Extend)
    {
        return Err(Refusal::bad(
            "this round has no time limit to extend",
            "close it later instead",
        ));
    } else if rulings.is_empty() && undone.is_none() {
        return Err(Refusal::bad(
            "this ruling would do nothing",
            "check its contestant and its value",
        ));
    }
    Ok(Trial { before, after, rulings, undone })
}

impl Trial {
    /// Stores it, together with any reply to a claim, and gives its number.
    pub fn apply(
        self,
        call: &Call,
        round: &Served,
        reply: Option<Event>,
        _desk: &MutexGuard<()>,
    ) -> Result<Number, Refusal> {
        let rulings = self.rulings.into_iter().map(|it| Event::Ruling { cells: it.cells().into() });
        let undo = self.undone.map(|record| Event::Undo { record });
        let records = call.record(Some(round), rulings.chain(undo).chain(reply))?;
        // Clocks are read from the latest table, so an extension must be in it before the reply.
        _ = round.table(&call.app.store, call.now);
        Ok(records[0].number)
    }
}
