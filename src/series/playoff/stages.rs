//! Who sits in each stage of a play-off, when they start, and how they placed.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Contender, Names};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::notice::Notice;
use crate::base::origin::Origin;
use crate::base::text::{fold, hms, list, quoted};
use crate::series::file::StageRule;
use crate::series::{PlayoffRule, Stagger};

/// A stage's results file.
pub(crate) struct StageResults {
    pub file: String,
    pub rows: Vec<StageRow>,
    /// What was noticed in reading it.
    pub notices: Vec<Notice>,
}

/// Either all of a file's rows have a rank, or all have a count of puzzles solved.
#[derive(Clone)]
pub(crate) struct StageRow {
    pub origin: Origin,
    pub id: String,
    pub rank: Option<u32>,
    pub solved: Option<u32>,
    /// Milliseconds on the common clock.
    pub elapsed: Option<i64>,
}

pub(crate) struct Stage<'a> {
    pub rule: &'a StageRule,
    /// In the order of their places, or of their starts until it is played.
    pub seats: Vec<Seat>,
    pub is_played: bool,
}

/// One competitor's part in a stage. Seeds are counted from 0.
#[derive(Clone, Default)]
pub(crate) struct Seat {
    /// `None` until the stage that fills it is played.
    pub seed: Option<usize>,
    /// That stage, and how many advance from it ahead of this one.
    pub from: Option<(usize, usize)>,
    /// The seed whose start it has.
    stands_for: usize,
    pub start_seconds: i64,
    pub place: Option<u32>,
    pub result: Option<StageRow>,
    pub advances: bool,
}

/// Each seed's start as an exact fraction of a second, so that it is rounded only once.
pub(super) struct Starts {
    numerators: Vec<i128>,
    denominator: i128,
}

impl Starts {
    pub fn new(stagger: Option<Stagger>, seeds: &[Contender]) -> Starts {
        let behind = |it: &Contender| i128::from((seeds[0].total - it.total).millionths());
        let (steps, seconds, denominator): (Vec<_>, _, _) = match stagger {
            Some(Stagger::Seconds(seconds)) => {
                (seeds.iter().map(behind).collect(), seconds, seeds.last().map_or(1, behind).max(1))
            }
            Some(Stagger::PerPlace(seconds)) => ((0..seeds.len() as i128).collect(), seconds, 1),
            None => (vec![0; seeds.len()], 0, 1),
        };
        Starts {
            numerators: steps.iter().map(|it| it * i128::from(seconds)).collect(),
            denominator,
        }
    }

    /// To the nearest second, halves up.
    pub fn between(&self, earlier: usize, later: usize) -> i64 {
        let gap = self.numerators[later] - self.numerators[earlier];
        ((2 * gap + self.denominator) / (2 * self.denominator)) as i64
    }
}

/// Fills the stages from the first to the last, as far as their results go.
pub(super) fn play<'a>(
    playoff: &'a PlayoffRule,
    seeds: &[Contender],
    starts: &Starts,
    results: &[Option<StageResults>],
    names: Names,
) -> Result<Vec<Stage<'a>>> {
    let empty = |rule| Stage { rule, seats: Vec::new(), is_played: false };
    let mut stages = playoff.stages.iter().map(empty).collect_vec();
    for at in (0..stages.len()).sorted_by_key(|&at| Reverse(playoff.stages[at].steps_left)) {
        let rule = stages[at].rule;
        let own = |&seed: &usize| Seat { seed: Some(seed), stands_for: seed, ..Seat::default() };
        let mut seats =
            rule.seeds.iter().filter(|&&seed| seed < seeds.len()).map(own).collect_vec();
        seats.extend(rule.from.iter().flat_map(|&from| stages[from].advancing(from)));
        seats.sort_by_key(|seat| seat.stands_for);
        let earliest = seats.first().map_or(0, |seat| seat.stands_for);
        seats.iter_mut().for_each(|it| it.start_seconds = starts.between(earliest, it.stands_for));
        if let Some(results) = &results[at] {
            if let Some((from, _)) =
                seats.iter().find(|it| it.seed.is_none()).and_then(|it| it.from)
            {
                let (own, before) = (&rule.id, &stages[from].rule.id);
                let cause =
                    format!("stage `{own}` has results, and stage `{before}` before it has none");
                let hint = format!("add the `results` of stage `{before}`");
                return Err(Diagnostic::error(cause, hint).at(&rule.span).into());
            }
            match_rows(&mut seats, rule, seeds, results, names)?;
            place(&mut seats, rule, seeds)?;
        }
        stages[at] = Stage { rule, seats, is_played: results[at].is_some() };
    }
    Ok(stages)
}

impl Stage<'_> {
    /// The seats that it fills in the next stage. Its winner gets the best start that it had.
    fn advancing(&self, own: usize) -> impl Iterator<Item = Seat> {
        let starts = self.seats.iter().map(|seat| seat.stands_for).sorted();
        starts.zip(&self.seats).take(self.rule.advance).zip(0..).map(
            move |((stands_for, seat), ahead)| Seat {
                seed: seat.seed.filter(|_| self.is_played),
                from: Some((own, ahead)),
                stands_for,
                ..Seat::default()
            },
        )
    }
}

fn id_in<'a>(seat: &Seat, seeds: &[Contender<'a>]) -> &'a str {
    seat.seed.map_or("", |seed| seeds[seed].id)
}

/// Gives each seat its row: by id or alias, else by a name that only one in the stage has.
fn match_rows(
    seats: &mut [Seat],
    rule: &StageRule,
    seeds: &[Contender],
    results: &StageResults,
    names: Names,
) -> Result<()> {
    let players = seats.iter().filter_map(|seat| Some(seeds[seat.seed?])).collect_vec();
    let ids = players.iter().map(|it| fold(it.id)).collect_vec();
    let who_plays =
        format!("those who play in it are {}", list(players.iter().map(|it| quoted(it.id))));
    let stage = &rule.id;
    every(results.rows.iter().map(|row| {
        let (id, text) = (names.folded_id(&row.id), quoted(&row.id));
        let named = players.iter().positions(|it| it.name.is_some_and(|name| fold(name) == id));
        let Some(at) = ids.iter().position(|own| *own == id).or_else(|| named.exactly_one().ok()) else {
            let hint = format!("{who_plays};\nthe play-off's `absent` names any who did not come, and its `ahead` settles a tie");
            return Err(row.origin.error(format!("{text} is not in stage `{stage}`"), hint).into());
        };
        let start = seats[at].start_seconds;
        if row.rank.is_none() && row.solved > Some(0) && row.elapsed.is_some_and(|it| it <= start * 1000) {
            let cause = format!("the time of {text} is not after their start, at {}", hms(start));
            let hint = "write the time on the common clock, from the stage's first start, as in 0:12:30";
            return Err(row.origin.error(cause, hint).into());
        }
        let Some(first) = seats[at].result.replace(row.clone()) else { return Ok(()) };
        let line = first.origin.line().unwrap_or(0);
        let cause = format!("{text} is listed twice, here and on line {line}");
        Err(row.origin.error(cause, "keep one row for each").into())
    }))?;
    let missing = seats.iter().filter(|seat| seat.result.is_none()).collect_vec();
    if missing.is_empty() {
        return Ok(());
    }
    let missing = list(missing.into_iter().map(|seat| quoted(id_in(seat, seeds))));
    let cause = format!("the results of stage `{stage}` have no row for {missing}");
    let hint =
        "add their row; if they did not come, and the next in line played, name them in `absent`";
    Err(Diagnostic::error(cause, hint).in_file(&results.file).into())
}

/// Puts seats that all have results in the order of their places. Those who share one go by seed.
fn place(seats: &mut [Seat], rule: &StageRule, seeds: &[Contender]) -> Result<()> {
    let merit = |seat: &Seat| {
        seat.result.as_ref().map(|it| match it.rank {
            Some(rank) => (rank, Reverse(None), 0),
            None => (0, Reverse(it.solved), it.elapsed.unwrap_or(i64::MAX)),
        })
    };
    seats.sort_by_key(|seat| (merit(seat), seat.seed));
    let mut ahead = 0;
    for level in seats.chunk_by_mut(|a, b| merit(a) == merit(b)) {
        if let Some(row) = level[0]
            .result
            .as_ref()
            .filter(|_| (ahead + 1..ahead + level.len()).contains(&rule.advance))
        {
            let tied = list(level.iter().map(|seat| quoted(id_in(seat, seeds))));
            let cause =
                format!("{tied} tie for the last place that advances from stage `{}`", rule.id);
            let hint = "settle it by your rules, and give the order in a `rank` column";
            return Err(row.origin.error(cause, hint).into());
        }
        for seat in &mut *level {
            (seat.place, seat.advances) = (Some(ahead as u32 + 1), ahead < rule.advance);
        }
        ahead += level.len();
    }
    Ok(())
}
