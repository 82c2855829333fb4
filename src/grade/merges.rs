//! Whose rows are whose, after the `merge` rulings.

use foldhash::HashMap;
use itertools::Itertools;

use crate::base::diagnostic::Result;
use crate::contest::{Action, Contest, ContestantId};

#[derive(Debug, Default)]
pub(crate) struct Merges {
    /// Whom each contestant's rows belong to.
    owners: Vec<ContestantId>,
    /// The contestants merged into each.
    merged: HashMap<ContestantId, Vec<ContestantId>>,
}

impl Merges {
    pub(super) fn new(contest: &Contest) -> Result<Merges> {
        let mut merges = Merges { owners: follow_merges(contest)?, merged: HashMap::default() };
        for (who, &owner) in (0..).zip(&merges.owners).filter(|&(who, &owner)| who != owner) {
            merges.merged.entry(owner).or_default().push(who);
        }
        Ok(merges)
    }

    pub fn owner(&self, who: ContestantId) -> ContestantId {
        self.owners[who as usize]
    }

    /// The contestant, then those merged into them.
    pub fn names(&self, who: ContestantId) -> impl Iterator<Item = ContestantId> {
        std::iter::once(who).chain(self.merged.get(&who).into_iter().flatten().copied())
    }
}

/// Whom each contestant's rows belong to, at the end of any chain of merges.
fn follow_merges(contest: &Contest) -> Result<Vec<ContestantId>> {
    let mut owners = contest.everyone().collect_vec();
    let mut merges = Vec::new();
    for ruling in &contest.rulings {
        let (Some(contestant), &Action::Merge(into)) = (ruling.contestant, &ruling.action) else {
            continue;
        };
        if owners[contestant as usize] != contestant {
            merges.push((contestant, into, ruling));
        } else if end_of_chain(&mut owners, into) == contestant {
            let (from, into) = (contest.id(contestant), contest.id(into));
            let cause =
                format!("this merge of \"{from}\" into \"{into}\" leads back to \"{from}\"");
            let hint = "merges may not form a cycle: keep one name, and merge the others into it";
            return Err(ruling.origin.error(cause, hint).into());
        } else {
            owners[contestant as usize] = into;
        }
    }
    for who in contest.everyone() {
        end_of_chain(&mut owners, who);
    }
    // A second merge of one name is harmless if it leads to the same person.
    for (from, into, ruling) in merges {
        let first = owners[from as usize];
        if first != owners[into as usize] {
            let [first, from, into] = [first, from, into].map(|who| contest.id(who));
            let cause =
                format!("merges give the rows of \"{from}\" to both \"{first}\" and \"{into}\"");
            return Err(ruling.origin.error(cause, "delete one of the two merges").into());
        }
    }
    Ok(owners)
}

/// Also points everyone on the way straight at the end, so that no chain is walked twice.
fn end_of_chain(owners: &mut [ContestantId], start: ContestantId) -> ContestantId {
    let mut end = start;
    while owners[end as usize] != end {
        end = owners[end as usize];
    }
    let mut at = start;
    while at != end {
        at = std::mem::replace(&mut owners[at as usize], end);
    }
    end
}
