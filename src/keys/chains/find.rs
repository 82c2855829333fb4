//! The search for the chains of one claim.

use super::Map;
use crate::keys::GaveUp;
use crate::puzzle::grid::Cell;

/// Steps and not seconds, so that a claim gets the same verdict on every machine.
pub(super) const BUDGET: u64 = 2_000_000;

/// `count` chains that each read `values` and share no cell.
pub(super) fn find_chains(
    map: &Map,
    count: usize,
    values: &[u8],
    budget: u64,
) -> Result<Option<Vec<Vec<Cell>>>, GaveUp> {
    if !(2..=map.values.len()).contains(&count)
        || values.is_empty()
        || !has_room(map, count, values)
    {
        return Ok(None);
    }
    let places = places(map, values);
    if places.iter().any(|cells| cells.iter().filter(|&&fits| fits).count() < count) {
        return Ok(None);
    }
    let used = vec![false; map.values.len()];
    let mut search = Search { map, count, places, used, trail: Vec::new(), budget };
    Ok(search.grow()?.then(|| map.untangle(&search.trail, count)))
}

/// Whether the grid holds each value as often as the claim needs it.
fn has_room(map: &Map, count: usize, values: &[u8]) -> bool {
    let needed = |value| count * values.iter().filter(|&&other| other == value).count();
    (1..=map.size as u8).all(|value| needed(value) <= map.by_value[usize::from(value)].len())
}

/// For each position in a chain, the cells that some walk reading `values` has there.
fn places(map: &Map, values: &[u8]) -> Vec<Vec<bool>> {
    let mut places: Vec<Vec<bool>> =
        values.iter().map(|value| map.values.iter().map(|held| held == value).collect()).collect();
    let forwards = (1..values.len()).map(|position| (position, position - 1));
    let backwards = (1..values.len()).rev().map(|position| (position - 1, position));
    for (position, beside) in forwards.chain(backwards) {
        for &cell in &map.by_value[usize::from(values[position])] {
            places[position][cell] &= map.sides[cell].iter().any(|&side| places[beside][side]);
        }
    }
    places
}

struct Search<'a> {
    map: &'a Map,
    count: usize,
    places: Vec<Vec<bool>>,
    used: Vec<bool>,
    trail: Vec<usize>,
    budget: u64,
}

impl Search<'_> {
    fn grow(&mut self) -> Result<bool, GaveUp> {
        let (map, length) = (self.map, self.trail.len());
        if length == self.count * self.places.len() {
            return Ok(true);
        }
        match length.checked_sub(self.count) {
            Some(before) => self.try_each(map.sides[self.trail[before]].iter().copied()),
            // The chains are alike, so they may as well start in reading order.
            None => self.try_each(self.trail.last().map_or(0, |last| last + 1)..map.values.len()),
        }
    }

    fn try_each(&mut self, cells: impl Iterator<Item = usize>) -> Result<bool, GaveUp> {
        let position = self.trail.len() / self.count;
        for cell in cells {
            if self.used[cell] || !self.places[position][cell] {
                continue;
            }
            self.budget = self.budget.checked_sub(1).ok_or(GaveUp)?;
            self.used[cell] = true;
            self.trail.push(cell);
            if self.grow()? {
                return Ok(true);
            }
            self.trail.pop();
            self.used[cell] = false;
        }
        Ok(false)
    }
}
