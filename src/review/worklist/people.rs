//! Items about people: those who were late, and those who may have two names.

use std::cmp::Reverse;

use foldhash::HashSet;
use itertools::Itertools;

use super::stakes::ranked;
use super::{Concerned, Item, Subject};
use crate::base::notice::Facts;
use crate::contest::{Action, RowId};
use crate::grade::{Card, Lateness, Leaderboard, PuzzleResult, Received, Trial, Verdict, Working};

/// Up to this many seconds, a slow form is as likely a cause as a slow solver.
const JUST_LATE: i64 = 120;

/// One item for the answers that were just late, and one for the other late ones.
pub(super) fn late(board: &Leaderboard) -> impl Iterator<Item = Item<'_>> {
    // Without the starts, nobody can say how late anyone was.
    let knows_starts = !board.notices().iter().any(|it| matches!(it.facts, Facts::NoStarts(_)));
    let (mut just, mut proposals, mut rest) = (Vec::new(), Vec::new(), Vec::new());
    for standing in board.standings().filter(|it| it.score.has_late_rows && it.place.rank.is_some())
    {
        let (who, card) = (standing.score.who, standing.card());
        let person = |(row, lateness), merit| Concerned {
            lateness: Some(lateness),
            ..Concerned::new(standing, Some(row), Some(merit))
        };
        let rows = open_late_rows(&card);
        let extended = rows.iter().filter_map(|&row| {
            let seconds =
                row.1.overrun().filter(|&seconds| knows_starts && seconds <= JUST_LATE)?;
            let tried = board.try_out(who, Some(Trial::Extend(seconds)));
            // More time also means more bonus, which is no reason to give it.
            (tried.points > card.points).then_some((tried, seconds, row))
        });
        if let Some((tried, seconds, row)) = extended.min_by_key(|it| (Reverse(it.0.points), it.1))
        {
            just.push(person(row, tried.merit));
            proposals.push((Some(who), Action::Extend(seconds)));
        } else if let Some(&least_late) = rows.first() {
            let merit = board.try_out(who, Some(Trial::InTime)).merit;
            let is_late = |it: &Working| it.verdict == Verdict::Late && !it.is_settled();
            if card.workings.iter().any(is_late) || merit.total != card.merit.total {
                rest.push(person(least_late, merit));
            }
        }
    }
    let items = [
        Item::weighed(Subject::JustLate, just, proposals),
        Item::weighed(Subject::Late, rest, Vec::new()),
    ];
    items.into_iter().flatten()
}

/// For each different lateness on a puzzle that no ruling has settled, a row; the least late first.
fn open_late_rows(card: &Card) -> Vec<(RowId, Lateness)> {
    let open = card.workings.iter().filter(|working| !working.is_settled());
    let late = |it: &Received| Some((card.submission(it).row, card.lateness(it)?));
    let mut rows =
        open.flat_map(|working| card.received_for(working.puzzle)).filter_map(late).collect_vec();
    rows.sort_by_key(|&(row, lateness)| (lateness.overrun().unwrap_or(i64::MAX), row));
    rows.dedup_by_key(|row| row.1);
    rows
}

/// One item for each pair of near-twins.
pub(super) fn twins(board: &Leaderboard) -> impl Iterator<Item = Item<'_>> {
    let tried = |who| {
        ranked(board, who)
            .iter()
            .flat_map(|it| &it.score.results)
            .map(PuzzleResult::puzzle)
            .collect_vec()
    };
    // One order decides every pair, so that the proposed merges cannot form a cycle.
    let precedence =
        move |who| (board.contest().entrant(who).is_some(), tried(who).len(), Reverse(who));
    let mut merged = HashSet::default();
    board.twins().iter().filter_map(move |&(a, b)| {
        let (kept, other) = if precedence(a) > precedence(b) { (a, b) } else { (b, a) };
        let mut merit = Some(board.try_out(kept, Some(Trial::Merge(other))).merit);
        // A name that is only on the roster has no line yet, and takes over the other's.
        let person =
            |who| Some(Concerned::new(ranked(board, who)?, board.first_row(who), merit.take()));
        let people = [kept, other].into_iter().filter_map(person).collect();
        let theirs = tried(other);
        let shared = board
            .first_row(kept)
            .map(|_| tried(kept).iter().filter(|it| theirs.binary_search(it).is_ok()).count());
        let proposal = merged.insert(other).then_some((Some(other), Action::Merge(kept)));
        Item::weighed(Subject::NearTwin { kept, other, shared }, people, Vec::from_iter(proposal))
    })
}
