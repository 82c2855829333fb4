//! Items about notices, with the rulings that would settle them where the files suggest one.

use foldhash::HashMap;
use indexmap::IndexMap;
use itertools::Itertools;

use super::{Item, Subject};
use crate::base::notice::{Facts, Notice};
use crate::base::origin::Origin;
use crate::contest::{Action, ContestantId, Time, Unplaced};
use crate::grade::{Card, Leaderboard, Moment, Standing, Verdict};
use crate::round::Target;

type Proposal = (Option<ContestantId>, Action);

/// Each row is set against every key and name, so only so many of a kind get a proposal.
const MOST_ROWS: usize = 1000;
const HALF_A_DAY: i64 = 43_200;

/// Whether a notice only says how a file was read, and so asks for no decision.
pub(crate) fn is_about_reading(notice: &Notice) -> bool {
    use Facts::*;
    matches!(notice.facts, Encoding(_) | IgnoredColumns(_) | HeaderRow | HiddenSheet(..))
}

/// One item for each kind of notice that no other item covers.
pub(super) fn items(board: &Leaderboard) -> impl Iterator<Item = Item<'_>> {
    let mut kinds = IndexMap::<_, Vec<_>>::new();
    for notice in board.notices().iter().filter(|notice| !is_about_reading(notice)) {
        if !matches!(notice.facts, Facts::Damaged(..) | Facts::Undecided(..) | Facts::NearTwin(..))
        {
            kinds.entry(notice.code()).or_default().push(notice);
        }
    }
    let by_id: HashMap<_, _> = board.standings().map(|it| (it.id(), it)).collect();
    kinds.into_iter().map(move |(code, notices)| {
        let rows = board.unplaced().filter(|row| row.notice.code() == code).take(MOST_ROWS);
        let clocks = notices.iter().filter_map(|notice| for_clock(notice, &by_id));
        let proposals = rows.filter_map(|row| for_row(board, row)).chain(clocks).collect();
        Item::unweighed(Subject::Notices(notices), Vec::new(), proposals)
    })
}

/// `place` if the row shows whose it is or for which puzzle, and `ignore` if it holds no key.
fn for_row(board: &Leaderboard, row: &Unplaced) -> Option<Proposal> {
    let origin = row.notice.origin.clone()?;
    if let Some(&[who]) = row.name.as_ref().map(|name| board.contest().named(name)).as_deref() {
        return Some((Some(who), Action::Place(origin, None)));
    }
    let targets = (0..board.round().puzzles.len() as u16).flat_map(|puzzle| {
        let parts = board.key_parts(puzzle.into()).pieces().count() as u8;
        let parts = (0..parts).filter(move |_| parts > 1).map(Some);
        parts.chain([None]).map(move |part| Target { puzzle, part })
    });
    let may_be_key = |target: &Target| {
        let matcher = board.matcher(target.puzzle.into());
        let is_open = |text: &str| {
            matches!(matcher.judge(text, None).verdict, Verdict::Damaged | Verdict::Undecided)
        };
        row.texts
            .iter()
            .any(|text| matcher.is_key(text, target.part) || target.part.is_none() && is_open(text))
    };
    match (targets.filter(may_be_key).at_most_one().ok()?, &row.notice.facts) {
        (None, _) if !row.texts.is_empty() => Some((row.contestant, Action::Ignore(origin))),
        (target @ Some(_), Facts::UnknownPuzzle { .. }) => {
            Some((None, Action::Place(origin, target)))
        }
        _ => None,
    }
}

fn for_clock(notice: &Notice, by_id: &HashMap<&str, Standing>) -> Option<Proposal> {
    // The server's clock needs no correcting, so all that is left is to confirm it.
    if let (Facts::EarlyFinish { contestant, .. }, Some(Origin::Receipt(_))) =
        (&notice.facts, &notice.origin)
    {
        let card = by_id.get(&**contestant)?.card();
        let stop =
            card.clock.finish.and_then(Moment::elapsed).or(card.finished.and_then(Result::ok));
        let stop = stop.or_else(|| Some(card.bonus?.ok()?.stop))?;
        return Some((Some(card.contestant), Action::Finish(Time::Elapsed(stop * 1000))));
    }
    let (Facts::NoStart { contestant, .. }
    | Facts::EarlyStart { contestant, is_in_doubt: true }
    | Facts::EarlyFinish { contestant, is_stated: true, .. }) = &notice.facts
    else {
        return None;
    };
    let standing = by_id.get(&**contestant)?;
    let (board, card) = (standing.board, standing.card());
    let action = match notice.facts {
        // 0:38 for 38 minutes, or 1:10 for ten past one in the afternoon.
        Facts::EarlyFinish { seconds, .. } => {
            let meant = if seconds < 0 { seconds + HALF_A_DAY } else { seconds * 60 };
            let fits = (1..=card.clock.deadline().elapsed()?).contains(&meant);
            fits.then_some(Action::Finish(Time::Elapsed(meant * 1000)))?
        }
        _ => {
            let again = board.contest().last_starts.get(&card.contestant).copied();
            let opens =
                board.round().settings.timing.opens.map(|it| Time::At(it.timestamp_millis()));
            Action::Start(
                again.filter(|_| again >= opens).or_else(|| earliest_start(board, &card))?,
            )
        }
    };
    Some((Some(card.contestant), action))
}

/// The start that keeps their answers in time and gives them the least time to spare.
fn earliest_start(board: &Leaderboard, card: &Card) -> Option<Time> {
    let timing = &board.round().settings.timing;
    let opens = timing.opens.map(|opens| opens.timestamp_millis());
    let sent = card.received.iter().filter_map(|it| match card.submission(it).time()? {
        Time::At(millis) => (Some(millis) >= opens).then_some(millis),
        Time::Elapsed(_) => None,
    });
    let (first, last) = sent.minmax().into_option()?;
    let start = timing.seconds.map(|seconds| last - seconds * 1000).max(opens)?;
    Some(Time::At(start.min(first)))
}
