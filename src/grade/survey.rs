//! Who sent what, across the whole field.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::Leaderboard;
use super::answers::AnswerId;
use super::standing::Score;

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

    fn add(&mut self, score: &Score) {
        for outcome in score.outcomes.iter().filter(|outcome| outcome.attempts > 0) {
            self.tried[usize::from(outcome.puzzle)] += 1;
        }
        for &slip in &score.slips {
            let senders = self.senders.entry(slip).or_default();
            if senders.last() != Some(&score.contestant) {
                senders.push(score.contestant);
            }
        }
    }
}

impl Leaderboard<'_> {
    pub(crate) fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| {
            let tried = vec![0; self.grader.round.puzzles.len()];
            let mut survey = Survey { tried, ..Survey::default() };
            self.field.iter().for_each(|score| survey.add(score));
            survey
        })
    }
}
