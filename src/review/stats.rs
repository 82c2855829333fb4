//! How the field did on each puzzle.

use std::cmp::Reverse;

use indexmap::IndexMap;
use strum::VariantArray;

use crate::grade::{Answer, Leaderboard, Verdict};

/// How many of a puzzle's wrong answers are shown.
pub(crate) const COMMONEST: usize = 3;

/// One puzzle's figures, over the contestants who are listed and not disqualified.
#[derive(Clone, Debug, Default)]
pub(crate) struct PuzzleStats<'a> {
    pub contestants: usize,
    /// Contestants who made an attempt in time, or were given a verdict by a ruling.
    pub tried: usize,
    /// All attempts in time, counted or not.
    pub attempts: usize,
    verdicts: [usize; Verdict::VARIANTS.len()],
    /// Each wrong answer that counted and for how many, in the table order of its first sender.
    wrong: IndexMap<&'a Answer, usize>,
}

impl<'a> PuzzleStats<'a> {
    /// How many contestants have this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts[verdict as usize]
    }

    /// The commonest wrong answers, each with how many sent it.
    pub fn commonest(&self) -> impl Iterator<Item = (&'a Answer, usize)> {
        self.wrong.iter().map(|(&answer, &count)| (answer, count))
    }
}

/// The figures of each puzzle, in manifest order.
pub(crate) fn stats(board: &Leaderboard) -> Vec<PuzzleStats<'_>> {
    let ranked = || board.standings().filter(|it| !it.score.is_disqualified);
    let blank = PuzzleStats { contestants: ranked().count(), ..PuzzleStats::default() };
    let mut all = vec![blank; board.round().puzzles.len()];
    for result in ranked().flat_map(|standing| &standing.score.results) {
        let (own, verdict) = (&mut all[result.puzzle()], result.verdict);
        own.verdicts[verdict as usize] += 1;
        own.attempts += usize::from(result.attempts);
        own.tried +=
            usize::from(result.attempts > 0 || matches!(verdict, Verdict::Right | Verdict::Wrong));
        if let (Verdict::Wrong, Some(answer)) = (verdict, &result.other_answer) {
            *own.wrong.entry(answer).or_default() += 1;
        }
    }
    for (puzzle, own) in all.iter_mut().enumerate() {
        let rest = if board.is_void(puzzle) { Verdict::Void } else { Verdict::Missing };
        own.verdicts[rest as usize] += own.contestants - own.verdicts.iter().sum::<usize>();
        own.wrong.sort_by_key(|_, &count| Reverse(count));
        own.wrong.truncate(COMMONEST);
    }
    all
}
