//! Items about answers: everyone who sent the same one is one decision.

use itertools::Itertools;

use super::stakes::ranked;
use super::{Concerned, Item, Subject};
use crate::contest::{Action, ContestantId};
use crate::grade::{Answer, Diagnosis, Leaderboard, Trial, Verdict};
use crate::round::Target;

/// From this many people on, a wrong answer is a pattern.
const PATTERN: usize = 3;
/// In a shorter key, one wrong symbol is no sign that the puzzle was solved.
const SHORTEST_FOR_TYPO: usize = 6;

/// One item for each damaged, undecided or diagnosed answer that still counts for someone.
pub(super) fn items(board: &Leaderboard) -> Vec<Item<'_>> {
    let results = board.standings().flat_map(|standing| &standing.score.results);
    let doubtful = results
        .filter(|it| matches!(it.verdict, Verdict::Wrong | Verdict::Damaged | Verdict::Undecided));
    let answers = doubtful.filter_map(|result| result.other_answer.as_deref()).unique();
    answers.filter_map(|answer| item(board, answer)).collect()
}

fn item<'a>(board: &'a Leaderboard, answer: &'a Answer) -> Option<Item<'a>> {
    let diagnosis = board.diagnose(answer);
    let is_plain = !board.round().puzzles[answer.puzzle].is_chains()
        && !board.key_parts(answer.puzzle).is_empty();
    if is_plain && diagnosis.is_none() && !answer.parts.has_damage() {
        return None;
    }
    let (mut people, verdict) = people(board, answer)?;
    let is_rare = people.len() < PATTERN;
    let solved = match verdict {
        Verdict::Damaged => Some(answer.puzzle),
        Verdict::Undecided => None,
        _ => solved_puzzle(board, answer, diagnosis.as_ref()?),
    };
    let (proposals, ruled_right) = match solved {
        None => (Vec::new(), None),
        Some(own) if own == answer.puzzle && board.judge(own, answer.text()) == *answer => {
            let whole = Target { puzzle: own as u16, part: None };
            (vec![(None, Action::Accept(whole, answer.text().to_owned()))], None)
        }
        // It is another puzzle's key, or no one text stands for it, as when one part is damaged.
        Some(puzzle) => (rule_right(&mut people, puzzle), Some(puzzle)),
    };
    let diagnosis = diagnosis.filter(|_| verdict == Verdict::Wrong);
    Item::weighed(
        Subject::Answer { answer, verdict, diagnosis, is_rare, ruled_right },
        people,
        proposals,
    )
}

/// Those for whom the answer counts unsettled, with its verdict, and anyone else whom accepting it
/// would move, such as someone for whom it was a wrong try.
fn people<'a>(board: &'a Leaderboard, answer: &Answer) -> Option<(Vec<Concerned<'a>>, Verdict)> {
    let (mut people, mut verdict) = (Vec::new(), None);
    for standing in board.senders(answer).iter().filter_map(|&who| ranked(board, who)) {
        let card = standing.card();
        let working = card.working_for(answer.puzzle)?;
        let counted = card.counted(working).and_then(|attempt| attempt.answer());
        let is_open = !working.is_settled() && counted.is_some_and(|it| **it == *answer);
        if is_open {
            verdict = Some(working.verdict);
        }
        let merit = board.try_out(card.contestant, Some(Trial::Accept(answer))).merit;
        if is_open || merit != card.merit {
            people.push(Concerned::new(
                standing,
                card.counted_row(answer.puzzle).filter(|_| is_open),
                Some(merit),
            ));
        }
    }
    Some((people, verdict?))
}

/// A ruling is proposed only for an answer that shows that some puzzle was solved.
fn solved_puzzle(board: &Leaderboard, answer: &Answer, diagnosis: &Diagnosis) -> Option<usize> {
    let is_chains = |puzzle: usize| board.round().puzzles[puzzle].is_chains();
    let is_short = || board.key_parts(answer.puzzle).joined().chars().count() < SHORTEST_FOR_TYPO;
    match *diagnosis {
        Diagnosis::OtherPuzzle(other) => {
            (!board.is_void(other) && !is_chains(other)).then_some(other)
        }
        Diagnosis::Incomplete(_) => None,
        Diagnosis::Typo(..) if is_short() && board.popularity(answer).is_none() => None,
        // A false claim is false however near it comes.
        _ => (!is_chains(answer.puzzle)).then_some(answer.puzzle),
    }
}

/// Supposes and proposes `right` for each of the people for whom the answer counts, if they still
/// lack `puzzle`.
fn rule_right(people: &mut Vec<Concerned>, puzzle: usize) -> Vec<(Option<ContestantId>, Action)> {
    people.retain(|person| person.row.is_some());
    let mut proposals = Vec::new();
    for Concerned { standing, merit, .. } in people {
        let card = standing.card();
        let lacks_it = card
            .working_for(puzzle)
            .is_none_or(|it| it.verdict != Verdict::Right && !it.is_settled());
        *merit = Some(
            standing.board.try_out(card.contestant, lacks_it.then_some(Trial::Right(puzzle))).merit,
        );
        proposals.extend(lacks_it.then_some((Some(card.contestant), Action::Right(puzzle))));
    }
    proposals
}
