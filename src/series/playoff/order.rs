//! The final order of a play-off that is decided.

use foldhash::HashMap;
use itertools::Itertools;

use super::{Contender, Playoff};

/// By each one's index. `eligible` are in table order.
pub(super) fn final_ranks(playoff: &Playoff, eligible: &[Contender]) -> HashMap<usize, u32> {
    let mut gone_out = Vec::new();
    for stage in &playoff.stages {
        for level in stage.seats.chunk_by(|a, b| a.place == b.place).filter(|it| !it[0].advances) {
            let sharers = level.iter().filter_map(|seat| Some(playoff.seeds[seat.seed?].index));
            gone_out.push((
                (stage.rule.steps_left, level[0].place, level[0].seed),
                sharers.collect_vec(),
            ));
        }
    }
    gone_out.sort_unstable();
    let others = eligible.iter().filter(|it| playoff.seed_of(it.index).is_none()).collect_vec();
    let others = others.chunk_by(|a, b| a.place.rank == b.place.rank);
    let others = others.map(|level| level.iter().map(|it| it.index).collect_vec());
    let mut ranks = HashMap::default();
    for sharers in gone_out.into_iter().map(|it| it.1).chain(others) {
        let rank = ranks.len() as u32 + 1;
        ranks.extend(sharers.into_iter().map(|index| (index, rank)));
    }
    ranks
}
