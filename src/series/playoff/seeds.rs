//! Who qualifies for a play-off, and the ties that leave that in doubt.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::{Contender, Names};
use crate::base::notice::{Facts, Notice};
use crate::base::text::fold;
use crate::series::PlayoffRule;

/// The seeds, best first. `eligible` are in table order.
pub(super) fn choose<'a>(
    rule: &PlayoffRule,
    eligible: &[Contender<'a>],
    names: Names,
) -> (Vec<Contender<'a>>, Vec<Notice>) {
    let absent: HashSet<_> = rule.absent.iter().map(|it| names.folded_id(&it.name)).collect();
    let ahead = rule.ahead.iter().map(|it| names.folded_id(&it.name)).collect_vec();
    // Within a tie, those whom `ahead` names come first.
    let standing = |it: &Contender| {
        let id = fold(it.id);
        (it.place.rank, ahead.iter().position(|named| *named == id).unwrap_or(usize::MAX))
    };
    let present = eligible.iter().filter(|it| !absent.contains(&fold(it.id)));
    let present = present.map(|it| (standing(it), *it)).sorted_by_key(|it| it.0).collect_vec();

    let (mut seeds, mut notices, mut shares) = (Vec::new(), Vec::new(), Shares::new(rule));
    for level in present.chunk_by(|a, b| a.0 == b.0) {
        if seeds.len() == rule.qualify {
            break;
        }
        let level = level.iter().map(|it| it.1).filter(|it| shares.has_room(it)).collect_vec();
        let seat = |contender: &Contender<'a>| {
            let seed = Some(seeds.len())
                .filter(|&seed| seed < rule.qualify && shares.has_room(contender))?;
            shares.take(contender);
            seeds.push(*contender);
            rule.stages.iter().position(|stage| stage.seeds.contains(&seed))
        };
        // If all who are level fare alike, their order decides nothing.
        if !level.iter().map(seat).collect_vec().iter().all_equal() {
            let tied = level.iter().map(|it| it.id.to_owned()).collect();
            notices.push(Facts::PlayoffTie(rule.id.clone(), tied).at(None));
        }
    }
    if seeds.len() < rule.qualify {
        let facts =
            Facts::FewSeeds { playoff: rule.id.clone(), seeds: seeds.len(), seats: rule.qualify };
        notices.push(facts.at(None));
    }
    (seeds, notices)
}

/// How many seats each country has taken. Someone with no country has no limit.
struct Shares {
    most: usize,
    taken: HashMap<String, usize>,
}

impl Shares {
    fn new(rule: &PlayoffRule) -> Shares {
        Shares {
            most: rule.per_country.as_ref().map_or(usize::MAX, |it| it.0),
            taken: HashMap::default(),
        }
    }

    fn country(contender: &Contender) -> Option<String> {
        contender.country.map(fold).filter(|country| !country.is_empty())
    }

    fn has_room(&self, contender: &Contender) -> bool {
        Shares::country(contender)
            .and_then(|it| self.taken.get(&it))
            .is_none_or(|&taken| taken < self.most)
    }

    fn take(&mut self, contender: &Contender) {
        if let Some(country) = Shares::country(contender) {
            *self.taken.entry(country).or_default() += 1;
        }
    }
}
