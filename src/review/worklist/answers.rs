//! Items about answers: everyone who sent the same one is one decision.

use hashbrown::HashSet;
use rayon::prelude::*;

use super::Item;
use super::stakes::{Person, Scales};
use crate::grade::{AnswerId, Card, Diagnosis, Outcome, RulingRow, Trial, Verdict};
use crate::review::marks::Comparison;
use crate::review::words::capitalised;
use crate::round::Worth;

/// From this many people on, a slip is a pattern.
const PATTERN: usize = 3;
/// In a shorter key, one wrong symbol is no sign that the puzzle was solved.
const SHORTEST_FOR_TYPO: usize = 6;

/// One item for each damaged, undecided or diagnosed answer that still counts for someone.
pub(super) fn items<'a>(scales: &Scales<'a>) -> Vec<Item<'a>> {
    let board = scales.board;
    let is_doubtful = |it: &&Outcome| {
        matches!(it.verdict, Verdict::Wrong | Verdict::Damaged | Verdict::Undecided)
    };
    let mut seen = HashSet::new();
    let mut answers = Vec::new();
    for outcome in
        board.standings().flat_map(|standing| &standing.score.outcomes).filter(is_doubtful)
    {
        let Some(answer) = outcome.answer else { continue };
        let same = board.grader.answers.same(answer);
        if seen.insert(same) {
            answers.push(Group { puzzle: outcome.puzzle.into(), answer, same });
        }
    }
    answers
        .par_iter()
        .map_init(Card::default, |card, group| group.item(scales, card))
        .flatten()
        .collect()
}

/// Matching answers to one puzzle.
struct Group {
    puzzle: usize,
    /// As the best placed of its senders wrote it.
    answer: AnswerId,
    same: AnswerId,
}

impl Group {
    fn item<'a>(&self, scales: &Scales<'a>, card: &mut Card) -> Option<Item<'a>> {
        let (board, grader) = (scales.board, &scales.board.grader);
        let (reading, key) =
            (grader.answers.reading(self.answer), &grader.answers.matchers[self.puzzle].key);
        let diagnosis = board.diagnose(self.puzzle, self.answer);
        let is_claim = matches!(grader.round.puzzles[self.puzzle].worth, Worth::Chains { .. });
        let has_key = grader.answers.matchers[self.puzzle].has_key();
        if diagnosis.is_none() && !reading.has_damage() && !is_claim && has_key {
            return None;
        }
        let (people, verdict) = self.people(scales, card)?;
        let answer = reading.text().trim_end().to_owned();
        let mut item = Item {
            kind: verdict.name(),
            puzzle: Some(self.puzzle),
            answer: Some(answer),
            comparison: has_key.then(|| Comparison::new(&reading, key)),
            supposing: "If accepted",
            blocks: verdict != Verdict::Wrong,
            is_routine: people.len() < PATTERN,
            people,
            ..Item::default()
        };
        match verdict {
            Verdict::Damaged => self.describe_damage(scales, &mut item, card),
            Verdict::Undecided => {
                item.message =
                    "this answer could not be decided, and needs checking by hand".into();
                item.advice =
                    "If it holds, `accept` it; if not, rule it `wrong` for each contestant.";
            }
            _ => self.describe_slip(scales, diagnosis?, &mut item, card),
        }
        item.stakes = Some(scales.weigh(&mut item.people));
        Some(item)
    }

    /// Those for whom the answer counts unsettled, with its verdict, and anyone else whom
    /// accepting it would move, such as someone for whom it was a wrong try.
    fn people(&self, scales: &Scales, card: &mut Card) -> Option<(Vec<Person>, Verdict)> {
        let (mut people, mut verdict) = (Vec::new(), None);
        for &contestant in scales.board.survey().senders(self.same) {
            let Some(line) = scales.line(contestant) else { continue };
            scales.board.fill_card(contestant, card);
            let marked = card.marked_for(self.puzzle)?;
            let counted = card.counted(marked).and_then(|attempt| attempt.answer());
            let is_open = !marked.is_settled() && counted.is_some_and(|it| it.same == self.same);
            if is_open {
                verdict = Some(marked.verdict);
            }
            let form = card.counted_form(self.puzzle).filter(|_| is_open);
            let note = (!is_open).then(|| "sent it too".to_owned());
            let merit = scales.try_out(contestant, Trial::Accept(self.same), card);
            if is_open || merit != scales.board.standing(line).score.merit {
                people.push(Person { line, form, note, merit: Some(merit), rank: None });
            }
        }
        Some((people, verdict?))
    }

    fn describe_damage(&self, scales: &Scales, item: &mut Item, card: &mut Card) {
        item.message =
            "a spreadsheet turned this answer into a number; the digits left are the key's".into();
        item.advice = "The form's own export has the whole answer: grade that file if you can.";
        let reason = "A spreadsheet turned the answer into a number; the digits left are the key's";
        self.propose_accept(scales, item, reason.into(), card);
    }

    fn describe_slip(
        &self,
        scales: &Scales,
        diagnosis: Diagnosis,
        item: &mut Item,
        card: &mut Card,
    ) {
        let (board, grader) = (scales.board, &scales.board.grader);
        let reason = format!("{} ({})", capitalised(&diagnosis.words), diagnosis.code);
        (item.kind, item.message) = (diagnosis.code, diagnosis.words);
        let popular = board.popular(self.puzzle, self.answer);
        if let Some(words) = &popular {
            if item.kind != "popular" {
                item.message = format!("{}. {words}", item.message);
            }
            item.advice = "Compare the printed puzzle and its marked cells with the manifest.";
        }
        let is_chains =
            |puzzle: usize| matches!(grader.round.puzzles[puzzle].worth, Worth::Chains { .. });
        let key_length = grader.answers.matchers[self.puzzle].key.joined().chars().count();
        let shows_solving = match item.kind {
            "typo" => key_length >= SHORTEST_FOR_TYPO || popular.is_some(),
            kind => !matches!(kind, "incomplete" | "other-puzzle"),
        };
        // A false claim is false however near it comes.
        if shows_solving && !is_chains(self.puzzle) {
            self.propose_accept(scales, item, reason, card);
        } else if let Some(other) = diagnosis.other_puzzle
            && grader.decisions.void(other).is_none()
            && !is_chains(other)
        {
            // They have shown that they solved the other puzzle, and nothing about this one.
            let reason = format!(
                "Its key was sent for puzzle {} (other-puzzle)",
                grader.round.puzzles[self.puzzle].id
            );
            item.supposing = "If that puzzle is ruled right";
            propose_right(scales, item, other, &reason, card);
        }
    }

    fn propose_accept(&self, scales: &Scales, item: &mut Item, reason: String, card: &mut Card) {
        let grader = &scales.board.grader;
        let value = item.answer.clone().unwrap_or_default();
        if grader.answers.read(self.puzzle, None, &value).same != self.same {
            // No one text stands for it, as when only one of its parts is damaged.
            item.supposing = "If ruled right";
            return propose_right(scales, item, self.puzzle, &reason, card);
        }
        item.proposals.push(RulingRow {
            contestant: None,
            puzzle: Some(grader.round.puzzles[self.puzzle].id.clone()),
            action: "accept".into(),
            value: Some(value),
            reason,
        });
    }
}

/// Proposes `right`, in place of `accept`, for each of an item's people who still lacks `puzzle`.
fn propose_right(scales: &Scales, item: &mut Item, puzzle: usize, reason: &str, card: &mut Card) {
    item.people.retain(|person| person.note.is_none());
    for person in &mut item.people {
        let standing = scales.board.standing(person.line);
        scales.board.fill_card(standing.score.contestant, card);
        if card.marked_for(puzzle).is_some_and(|it| it.verdict == Verdict::Right || it.is_settled())
        {
            person.merit = Some(standing.score.merit.clone());
            continue;
        }
        person.merit = Some(scales.try_out(standing.score.contestant, Trial::Right(puzzle), card));
        item.proposals.push(RulingRow {
            contestant: Some(standing.contestant().to_owned()),
            puzzle: Some(scales.board.grader.round.puzzles[puzzle].id.clone()),
            action: "right".into(),
            value: None,
            reason: reason.to_owned(),
        });
    }
}
