//! The search for puzzles that share out a pool: each with each entry, then the matchings.

use itertools::Itertools;

use super::check_clock;
use super::finding::{Finding, examine};
use super::matching::{Matching, Shortage};
use super::model::{Halt, Member, Model};
use crate::puzzle::grid::Solution;
use crate::puzzle::solver::Deadline;
use crate::round::{Group, Pool};

/// An entry that a puzzle can be solved with, and one or two of those solutions.
struct Fit<'a> {
    entry: usize,
    model: Model<'a>,
    solutions: Vec<Vec<Solution>>,
}

/// A finding for each member that is `wanted`, or else the members that cannot all have an entry.
pub(super) fn search(
    group: &Group,
    pool: &Pool,
    members: &[Member],
    wanted: &[usize],
    deadline: Deadline,
) -> Result<Result<Vec<Finding>, Shortage>, Halt> {
    let mut fits: Vec<Vec<Fit>> = Vec::new();
    for member in members {
        let fit = |(entry, model)| Ok(Fit { entry, solutions: Model::solve(&model, 2)?, model });
        let tried = with_each_entry(group, pool, member, deadline).enumerate().map(fit);
        fits.push(tried.filter_ok(|fit| !fit.solutions.is_empty()).collect::<Result<_, Halt>>()?);
    }
    let entries = |fits: &Vec<Fit>| fits.iter().map(|fit| fit.entry).collect();
    let entries: Vec<Vec<usize>> = fits.iter().map(entries).collect();
    let matching = match Matching::find(&entries, pool.names.len()) {
        Ok(matching) => matching,
        Err(shortage) => return Ok(Err(shortage)),
    };
    let findings = wanted.iter().map(|&position| {
        check_clock(deadline)?;
        let open = matching.open_to(position);
        let fits = || fits[position].iter().filter(|fit| open[fit.entry]);
        let mut known = fits().flat_map(|fit| fit.solutions.clone()).collect();
        let unfinished = fits().filter(|fit| fit.solutions.len() > 1).map(|fit| &fit.model);
        let finding = examine(&members[position], 0, &mut known, &Vec::from_iter(unfinished))?;
        Ok(Finding { entries: fits().map(|fit| fit.entry).collect(), ..finding })
    });
    findings.collect::<Result<_, _>>().map(Ok)
}

/// `member` with the rules of each entry in turn.
pub(super) fn with_each_entry<'a>(
    group: &Group,
    pool: &'a Pool,
    member: &Member<'a>,
    deadline: Deadline,
) -> impl Iterator<Item = Model<'a>> {
    let place = group.puzzles.iter().position(|&index| index == member.index).unwrap_or_default();
    let rules = (0..pool.names.len()).map(move |entry| pool.rules(place, entry));
    rules.map(move |pooled| Model::alone(Member { pooled, ..*member }, deadline))
}
