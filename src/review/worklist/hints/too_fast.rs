//! Right answers that came sooner after the start than anyone solves.
//!
//! Keys are often typed in together, so a gap between two means nothing. Each time is set against
//! all that was right by then.

use foldhash::HashSet;
use itertools::Itertools;
use rayon::prelude::*;

use super::Hint;
use crate::base::notice::Facts;
use crate::contest::{Authority, RowId, Time};
use crate::grade::{Card, Leaderboard, Standing, Verdict};
use crate::review::worklist::{Concerned, Item};

/// How many times the field's pace is too fast. A world champion has 4 or 5.
const TOO_FAST: f64 = 8.0;
/// One puzzle may be a lucky one.
const TOO_FAST_FOR_ONE: f64 = 12.0;
/// Below the floor too, or a whole field with short clocks would be listed.
const TOO_FAST_BELOW_FLOOR: f64 = 6.0;
/// The floor: about what it takes to write the digits in.
const SECONDS_PER_CELL: f64 = 0.5;
const SECONDS_WITHOUT_GRID: f64 = 15.0;
/// Fewer figures have no median worth the name.
const FEWEST: usize = 5;
/// A longer time is not all spent solving.
const LONGEST_SITTING: i64 = 3 * 3600;

/// What someone had right too soon.
pub(crate) struct Burst {
    /// In manifest order.
    pub puzzles: Vec<usize>,
    /// Since their start.
    pub seconds: i64,
    /// What the field's pace gives for those puzzles, if it has one.
    pub usual_seconds: Option<i64>,
}

/// One contestant's right answers.
struct Run<'a> {
    standing: Standing<'a>,
    /// When each puzzle was first right, the earliest first. Never empty.
    solved: Vec<(i64, usize)>,
    sets_pace: bool,
    has_ruled_start: bool,
}

/// One item for all who were too fast.
pub(super) fn item(board: &Leaderboard) -> Option<Item<'_>> {
    let weights = weights(board);
    let lines = (0..board.standings().len()).into_par_iter();
    let runs: Vec<_> = lines.filter_map(|line| Run::of(board.standing(line), &weights)).collect();
    let (usual, floors) = (usual_seconds(&runs, &weights), floors(board));
    let noticed = board.notices().iter().filter_map(|notice| match &notice.facts {
        Facts::EarlyFinish { contestant, .. } => Some(&**contestant),
        _ => None,
    });
    let noticed: HashSet<&str> = noticed.collect();
    // The judge has been told about these clocks, or has set them.
    let open = runs.iter().filter(|it| !it.has_ruled_start && !noticed.contains(it.standing.id()));
    let found = open.filter_map(|run| {
        let burst = run.burst(usual.as_deref(), &floors)?;
        let row = last_row(&run.standing.card(), &burst);
        Some((Concerned::new(run.standing, row, None), burst))
    });
    let (people, bursts): (Vec<_>, Vec<_>) = found.unzip();
    (!people.is_empty()).then(|| Hint::TooFast(bursts).about(people))
}

impl<'a> Run<'a> {
    fn of(standing: Standing<'a>, weights: &[f64]) -> Option<Run<'a>> {
        if standing.score.is_disqualified {
            return None;
        }
        let card = standing.card();
        // A mark has the marker's time.
        let right = (card.attempts.iter())
            .filter(|it| it.verdict == Verdict::Right && it.answer().is_some())
            .filter(|it| weights[it.puzzle()] > 0.0)
            .filter_map(|it| Some((it.time.elapsed()?, it.puzzle())));
        let solved = right.dedup_by(|a, b| a.1 == b.1).sorted().collect_vec();
        let sets_pace = solved.last()?.0 <= LONGEST_SITTING && has_own_clock(&card);
        let has_ruled_start = card.start.is_some_and(|(by, _)| by == Authority::Ruling);
        Some(Run { standing, solved, sets_pace, has_ruled_start })
    }

    /// The most answers that were right too soon.
    fn burst(&self, usual: Option<&[f64]>, floors: &[f64]) -> Option<Burst> {
        let (mut floor, mut expected, mut found) = (0.0, usual.map(|_| 0.0), None);
        for (&(seconds, puzzle), count) in self.solved.iter().zip(1..) {
            floor += floors[puzzle];
            expected = expected.zip(usual).map(|(sum, usual)| sum + usual[puzzle]);
            let limit = expected.map_or(floor, |expected| {
                let times = if count == 1 { TOO_FAST_FOR_ONE } else { TOO_FAST };
                (expected / times).max(floor.min(expected / TOO_FAST_BELOW_FLOOR))
            });
            if (seconds as f64) < limit {
                found = Some((count, seconds, expected));
            }
        }
        let (count, seconds, expected) = found?;
        let puzzles = self.solved[..count].iter().map(|it| it.1).sorted().collect();
        Some(Burst { puzzles, seconds, usual_seconds: expected.map(|it| it.round() as i64) })
    }
}

/// Time since the opening of a long round says when someone sat down, and nothing of their pace.
fn has_own_clock(card: &Card) -> bool {
    let is_elapsed = |it| matches!(card.submission(it).time(), Some(Time::Elapsed(_)));
    card.start.is_some()
        || card.received.iter().any(is_elapsed)
        || card.clock.deadline().elapsed().is_some_and(|seconds| seconds <= LONGEST_SITTING)
}

/// The row that completed a burst.
fn last_row(card: &Card, burst: &Burst) -> Option<RowId> {
    let received = burst.puzzles.iter().flat_map(|&puzzle| card.received_for(puzzle));
    let sent = received.map(|it| card.submission(it));
    sent.filter(|it| card.clock.moment(it.time()).elapsed() == Some(burst.seconds))
        .map(|it| it.row)
        .max()
}

/// How much work each puzzle is, going by its points. A short chain is right too, and takes no time.
fn weights(board: &Leaderboard) -> Vec<f64> {
    let puzzles = &board.round().puzzles;
    let points = |at: usize| board.key(at).points.millionths() as f64;
    let is_race = (0..puzzles.len()).all(|at| points(at) == 0.0);
    let weight = |at: usize| match () {
        () if board.is_void(at) || puzzles[at].is_chains() => 0.0,
        () if is_race => 1.0,
        () => points(at),
    };
    (0..puzzles.len()).map(weight).collect()
}

/// For each puzzle, the seconds that nobody can beat.
fn floors(board: &Leaderboard) -> Vec<f64> {
    let floors = board.round().puzzles.iter().map(|puzzle| match &puzzle.grid {
        Some(grid) => {
            grid.givens.iter().filter(|it| it.is_none()).count() as f64 * SECONDS_PER_CELL
        }
        None => SECONDS_WITHOUT_GRID,
    });
    floors.collect()
}

/// For each puzzle, the seconds that it takes at the field's median pace.
fn usual_seconds(runs: &[Run], weights: &[f64]) -> Option<Vec<f64>> {
    let (mut paces, mut times) = (Vec::new(), vec![Vec::new(); weights.len()]);
    for Run { solved, .. } in runs.iter().filter(|run| run.sets_pace) {
        let work: f64 = solved.iter().map(|it| weights[it.1]).sum();
        paces.push(solved.last()?.0 as f64 / work);
        solved.iter().for_each(|&(seconds, puzzle)| times[puzzle].push(seconds as f64));
    }
    let pace = median(paces)?;
    // A puzzle that most had right sooner than that is easier than its points say.
    let usual = |(times, weight)| median(times).unwrap_or(f64::INFINITY).min(pace * weight);
    Some(times.into_iter().zip(weights.iter().copied()).map(usual).collect())
}

fn median(mut figures: Vec<f64>) -> Option<f64> {
    let count = figures.len();
    (count >= FEWEST).then(|| *figures.select_nth_unstable_by((count - 1) / 2, f64::total_cmp).1)
}
