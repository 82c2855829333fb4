//! Items about people: those who were late, and those who may have two names.

use std::cmp::Reverse;

use hashbrown::HashSet;

use super::Item;
use super::stakes::{Person, Scales};
use crate::base::text::counted;
use crate::grade::{Card, Fate, Lateness, RulingRow, Trial, Verdict};
use crate::review::words;

/// Up to this many seconds, a slow form is as likely a cause as a slow solver.
const JUST_LATE: i64 = 120;

/// One item for the answers that were just late, and one for the other late ones.
pub(super) fn late<'a>(scales: &Scales<'a>) -> Vec<Item<'a>> {
    let board = scales.board;
    let mut just = Item { kind: "just-late", supposing: "If extended", ..Item::default() };
    let mut rest =
        Item { kind: "late", supposing: "If they counted", is_routine: true, ..Item::default() };
    // Without the starts, nobody can say how late anyone was.
    let knows_starts = board.notices.iter().all(|notice| notice.code != "no-starts");
    let mut card = Card::default();
    for (line, standing) in board.standings().enumerate() {
        if !standing.score.has_late_rows || standing.rank().is_none() {
            continue;
        }
        let contestant = standing.score.contestant;
        board.fill_card(contestant, &mut card);
        let rows = open_late_rows(&card);
        let has_late_verdict =
            card.marked.iter().any(|it| it.verdict == Verdict::Late && !it.is_settled());
        let Some(&(form, lateness)) = rows.first() else { continue };
        let person = |form, note, merit| Person {
            line,
            form: Some(form),
            note: Some(note),
            merit: Some(merit),
            rank: None,
        };
        let extended = rows.iter().filter_map(|&(form, lateness)| {
            let seconds =
                lateness.overrun().filter(|&seconds| knows_starts && seconds <= JUST_LATE)?;
            let merit = scales.try_out(contestant, Trial::Extend(seconds), &mut card);
            // More time also means more bonus, which is no reason to give it.
            (card.points > standing.score.points).then_some((
                card.points,
                seconds,
                form,
                lateness,
                merit,
            ))
        });
        if let Some((_, seconds, form, lateness, merit)) =
            extended.min_by_key(|it| (Reverse(it.0), it.1))
        {
            just.people.push(person(form, words::lateness(lateness), merit));
            just.proposals.push(RulingRow {
                contestant: Some(standing.contestant().to_owned()),
                puzzle: None,
                action: "extend".into(),
                value: Some(seconds.to_string()),
                reason: format!("An answer came {} (just-late)", words::lateness(lateness)),
            });
            continue;
        }
        let merit = scales.try_out(contestant, Trial::InTime, &mut card);
        if has_late_verdict || merit.total != standing.total() {
            rest.people.push(person(form, words::lateness(lateness), merit));
        }
    }
    just.message = format!(
        "{} sent a scoring answer at most two minutes late",
        counted(just.people.len(), "contestant")
    );
    rest.message = format!(
        "{} sent answers outside the allowed time",
        counted(rest.people.len(), "contestant")
    );
    rest.advice = "An `extend` or `right` ruling makes one count.";
    let weighed =
        |mut item: Item<'a>| Item { stakes: Some(scales.weigh(&mut item.people)), ..item };
    [just, rest].into_iter().filter(|item| !item.people.is_empty()).map(weighed).collect()
}

/// For each different lateness on a puzzle that no ruling has settled, a row; the least late first.
fn open_late_rows(card: &Card) -> Vec<(u32, Lateness)> {
    let open = card.marked.iter().filter(|marked| !marked.is_settled());
    let late = |entry: &crate::grade::Entry| match entry.fate {
        Fate::Late(lateness) => Some((entry.row.form, lateness)),
        _ => None,
    };
    let mut rows: Vec<_> =
        open.flat_map(|marked| card.entries_for(marked.puzzle)).filter_map(late).collect();
    rows.sort_by_key(|&(form, lateness)| (lateness.overrun().unwrap_or(i64::MAX), form));
    rows.dedup_by_key(|row| row.1);
    rows
}

/// One item for each pair of near-twins.
pub(super) fn twins<'a>(scales: &Scales<'a>) -> Vec<Item<'a>> {
    let (board, grader) = (scales.board, &scales.board.grader);
    let tried = |who: u32| {
        let outcomes =
            scales.line(who).into_iter().flat_map(|line| &board.standing(line).score.outcomes);
        outcomes.map(|outcome| outcome.puzzle).collect::<Vec<_>>()
    };
    // One order decides every pair, so that the proposed merges cannot form a cycle.
    let claim =
        |who: u32| (grader.submissions.entrant(who).is_some(), tried(who).len(), Reverse(who));
    let (mut card, mut merged) = (Card::default(), HashSet::new());
    let item = |&(a, b): &(u32, u32)| {
        let (kept, other) = if claim(a) > claim(b) { (a, b) } else { (b, a) };
        let (kept_id, other_id) = (grader.id(kept), grader.id(other));
        let merit = scales.try_out(kept, Trial::Merge(other), &mut card);
        let person = |who: u32, merit| {
            Some(Person {
                line: scales.line(who)?,
                form: grader.first_form(who),
                note: None,
                merit,
                rank: None,
            })
        };
        // A name that is only on the roster has no line yet, and takes over the other's.
        let people = match person(kept, Some(merit.clone())) {
            Some(kept) => [Some(kept), person(other, None)],
            None => [None, person(other, Some(merit))],
        };
        let mut people: Vec<_> = people.into_iter().flatten().collect();
        let (own, theirs) = (tried(kept), tried(other));
        let evidence =
            match own.iter().filter(|puzzle| theirs.binary_search(puzzle).is_ok()).count() {
                _ if grader.first_form(kept).is_none() => {
                    format!("\"{kept_id}\" is on the roster and sent nothing")
                }
                0 => "they answered different puzzles".into(),
                shared => format!("they answered {} in common", counted(shared, "puzzle")),
            };
        let proposal = merged.insert(other).then(|| RulingRow {
            contestant: Some(other_id.to_owned()),
            puzzle: None,
            action: "merge".into(),
            value: Some(kept_id.to_owned()),
            reason: format!("The names nearly match; {evidence} (near-twin)"),
        });
        (!people.is_empty()).then(|| Item {
            kind: "near-twin",
            message: format!("\"{other_id}\" and \"{kept_id}\" may be one person; {evidence}"),
            supposing: "If merged",
            advice: "If they are two people, put both on the roster.",
            proposals: proposal.into_iter().collect(),
            stakes: Some(scales.weigh(&mut people)),
            people,
            ..Item::default()
        })
    };
    board.twins.iter().filter_map(item).collect()
}
