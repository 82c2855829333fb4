//! The order in which contestants finished, and what `by_place` pays for it.

use itertools::Itertools;

use super::standing::Score;
use crate::base::points::Points;
use crate::contest::ContestantId;

/// Everyone who takes a place.
#[derive(Clone, Debug)]
pub(super) struct Finishers {
    figures: Vec<Points>,
    /// Each one's time on the bonus clock, earliest first.
    order: Vec<(i64, ContestantId)>,
}

/// One finisher's place, from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FinishingPlace {
    pub place: u32,
    pub is_shared: bool,
    pub points: Points,
}

impl Finishers {
    pub fn new(figures: &[Points], scores: &[Score]) -> Finishers {
        let order = scores.iter().filter_map(|it| Some((it.merit.finished?, it.who)));
        Finishers { figures: figures.to_vec(), order: order.sorted_unstable().collect() }
    }

    /// The place that a time would take, for someone whose own time is now `listed`.
    pub fn place(&self, time: i64, listed: Option<i64>) -> FinishingPlace {
        let others_before = |limit: i64| {
            self.order.partition_point(|it| it.0 < limit)
                - usize::from(listed.is_some_and(|own| own < limit))
        };
        let ahead = others_before(time);
        FinishingPlace {
            place: ahead as u32 + 1,
            is_shared: others_before(time + 1) > ahead,
            points: self.figures.get(ahead).copied().unwrap_or_default(),
        }
    }

    /// What the place of someone who is among them earns.
    pub fn points(&self, time: Option<i64>) -> Points {
        time.map_or(Points::ZERO, |time| self.place(time, Some(time)).points)
    }

    /// The order if these contestants had these times, as far down as anyone is or was paid.
    pub fn after(&self, times: &foldhash::HashMap<ContestantId, Option<i64>>) -> Finishers {
        let last = self.order.get(self.figures.len() + times.len()).map_or(i64::MAX, |it| it.0);
        let kept = self.order.iter().take_while(|it| it.0 <= last);
        let kept = kept.filter(|it| !times.contains_key(&it.1)).copied();
        let new = times.iter().filter_map(|(&who, &time)| Some((time?, who)));
        Finishers { figures: self.figures.clone(), order: kept.chain(new).sorted().collect() }
    }

    pub fn everyone(&self) -> impl Iterator<Item = ContestantId> {
        self.order.iter().map(|it| it.1)
    }
}
