//! The search for puzzles that share out a pool: each with each entry, then the matchings.

use std::time::Instant;

use super::check_clock;
use super::matching::{Matching, Shortage};
use super::model::{Halt, Member, Model};
use super::proof::Finding;
use crate::puzzle::grid::Solution;
use crate::round::{Group, Pool};

/// An entry that a puzzle can be solved with, and one or two of those solutions.
struct Fit<'a> {
    entry: usize,
    model: Model<'a>,
    solutions: Vec<Solution>,
}

/// A finding for each member that is `wanted`, or else the members that cannot all have an entry.
pub(super) fn search(
    group: &Group,
    pool: &Pool,
    members: &[Member],
    wanted: &[usize],
    deadline: Option<Instant>,
) -> Result<Result<Vec<Finding>, Shortage>, Halt> {
    let fits = members.iter().map(|member| fits(group, pool, member, deadline));
    let mut fits = fits.collect::<Result<Vec<_>, _>>()?;
    let entries = |fits: &Vec<Fit>| fits.iter().map(|fit| fit.entry).collect();
    let entries: Vec<Vec<usize>> = fits.iter().map(entries).collect();
    let matching = match Matching::find(&entries, pool.names.len()) {
        Ok(matching) => matching,
        Err(shortage) => return Ok(Err(shortage)),
    };
    let findings = wanted.iter().map(|&position| {
        check_clock(deadline)?;
        let open = matching.open_to(position);
        fits[position].retain(|fit| open[fit.entry]);
        let entries = fits[position].iter().map(|fit| fit.entry).collect();
        Ok(Finding { entries, ..examine(&members[position], &fits[position])? })
    });
    findings.collect::<Result<_, _>>().map(Ok)
}

/// `member` with the rules of each entry in turn.
pub(super) fn with_each_entry<'a>(
    group: &Group,
    pool: &'a Pool,
    member: &Member<'a>,
    deadline: Option<Instant>,
) -> impl Iterator<Item = Model<'a>> {
    let place = group.puzzles.iter().position(|&index| index == member.index).unwrap_or_default();
    let rules = (0..pool.names.len()).map(move |entry| pool.rules(place, entry));
    rules.map(move |pooled| Model::alone(Member { pooled, ..*member }, deadline))
}

fn fits<'a>(
    group: &Group,
    pool: &'a Pool,
    member: &Member<'a>,
    deadline: Option<Instant>,
) -> Result<Vec<Fit<'a>>, Halt> {
    let mut fits = Vec::new();
    for (entry, model) in with_each_entry(group, pool, member, deadline).enumerate() {
        let solutions: Vec<_> = model.solve(2)?.into_iter().flatten().collect();
        if !solutions.is_empty() {
            fits.push(Fit { entry, model, solutions });
        }
    }
    Ok(fits)
}

/// Whether the entries that a puzzle can end up with all lead to one grid, or at least one key.
fn examine(member: &Member, fits: &[Fit]) -> Result<Finding, Halt> {
    let mut known = fits.iter().flat_map(|fit| &fit.solutions);
    let first = &fits[0].solutions[0];
    let Some(second) = known.clone().find(|&other| other != first) else {
        return Ok(Finding::unique(first.clone()));
    };
    let cells = member.key_cells();
    let other_key = match known.find(|other| cells.iter().any(|&cell| other[cell] != first[cell])) {
        Some(other) => Ok(Some(other.clone())),
        None => {
            let unfinished = fits.iter().filter(|fit| fit.solutions.len() > 1);
            let mut searches = unfinished.map(|fit| fit.model.differing(0, first, &cells));
            let found = searches.find_map(Result::transpose).transpose();
            found.map(|grids| grids.and_then(|mut grids| grids.pop()))
        }
    };
    Finding::ambiguous(first.clone(), second.clone(), other_key)
}
