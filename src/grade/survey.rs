//! Who sent what, across the whole field.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::answers::AnswerId;
use super::card::Card;
use super::{Leaderboard, Verdict};

/// The attempts that were in time, counted or not.
#[derive(Debug, Default)]
pub(crate) struct Survey {
    /// For each puzzle, how many contestants made an attempt.
    pub tried: Vec<usize>,
    /// For each answer that is not right, the contestants who sent it.
    senders: HashMap<AnswerId, SmallVec<[u32; 4]>>,
}

impl Survey {
    /// `same` is the number that matching answers share.
    pub fn senders(&self, same: AnswerId) -> &[u32] {
        self.senders.get(&same).map_or(&[], SmallVec::as_slice)
    }

    fn add_slips(&mut self, card: &Card) {
        let slips = card.attempts.iter().filter(|attempt| attempt.verdict != Verdict::Right);
        for answer in slips.filter_map(|attempt| attempt.answer()) {
            let senders = self.senders.entry(answer.same).or_default();
            if senders.last() != Some(&card.contestant) {
                senders.push(card.contestant);
            }
        }
    }
}

impl Leaderboard<'_> {
    pub(crate) fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| {
            let tried = vec![0; self.grader.round.puzzles.len()];
            let (mut survey, mut card) = (Survey { tried, ..Survey::default() }, Card::default());
            for score in &self.field {
                let tried = score.outcomes.iter().filter(|outcome| outcome.attempts > 0);
                tried.for_each(|outcome| survey.tried[usize::from(outcome.puzzle)] += 1);
                if score.has_slips {
                    self.fill_card(score.contestant, &mut card);
                    survey.add_slips(&card);
                }
            }
            survey
        })
    }
}
