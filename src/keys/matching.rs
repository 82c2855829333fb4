//! Which entries of a pool each puzzle can end up with, found without listing the matchings.

/// A way to give each member an entry of its own.
pub(super) struct Matching {
    /// The members that fit each entry.
    fitted_by: Vec<Vec<usize>>,
    entry_of: Vec<usize>,
    holder: Vec<Option<usize>>,
}

/// Members that together fit fewer entries than they need. Both lists are in order.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Shortage {
    pub members: Vec<usize>,
    pub entries: Vec<usize>,
}

impl Matching {
    /// `fits` lists the entries, out of `entries`, that each member fits.
    pub fn find(fits: &[Vec<usize>], entries: usize) -> Result<Matching, Shortage> {
        let mut matching = Matching {
            fitted_by: vec![Vec::new(); entries],
            entry_of: vec![usize::MAX; fits.len()],
            holder: vec![None; entries],
        };
        for (member, fitting) in fits.iter().enumerate() {
            fitting.iter().for_each(|&entry| matching.fitted_by[entry].push(member));
            matching.seat(member, fits)?;
        }
        Ok(matching)
    }

    /// Gives `newcomer` an entry, moving others along to make room.
    fn seat(&mut self, newcomer: usize, fits: &[Vec<usize>]) -> Result<(), Shortage> {
        let mut wanted_by = vec![None; self.holder.len()];
        let mut members = vec![newcomer];
        let mut asked = 0;
        while let Some(&member) = members.get(asked) {
            asked += 1;
            for &entry in &fits[member] {
                if wanted_by[entry].is_some() {
                    continue;
                }
                wanted_by[entry] = Some(member);
                if let Some(holder) = self.holder[entry] {
                    members.push(holder);
                    continue;
                }
                // The newcomer holds no entry, which ends the line of moves.
                let mut free = entry;
                while let Some(&Some(mover)) = wanted_by.get(free) {
                    self.holder[free] = Some(mover);
                    free = std::mem::replace(&mut self.entry_of[mover], free);
                }
                return Ok(());
            }
        }
        members.sort_unstable();
        let entries = (0..wanted_by.len()).filter(|&entry| wanted_by[entry].is_some()).collect();
        Err(Shortage { members, entries })
    }

    /// For each entry, whether all other members can be matched without it.
    pub fn open_to(&self, member: usize) -> Vec<bool> {
        let mut open: Vec<_> =
            self.holder.iter().map(|holder| holder.is_none_or(|holder| holder == member)).collect();
        let mut freed: Vec<_> = (0..open.len()).filter(|&entry| open[entry]).collect();
        while let Some(entry) = freed.pop() {
            for &mover in &self.fitted_by[entry] {
                let left = self.entry_of[mover];
                if !std::mem::replace(&mut open[left], true) {
                    freed.push(left);
                }
            }
        }
        open
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_matching(fits: &[Vec<usize>]) -> Vec<Vec<usize>> {
        fits.iter().fold(vec![Vec::new()], |partial, fitting| {
            let longer = partial.iter().flat_map(|taken: &Vec<usize>| {
                let free = fitting.iter().filter(|entry| !taken.contains(entry));
                free.map(|&entry| [&taken[..], &[entry]].concat())
            });
            longer.collect()
        })
    }

    #[test]
    fn a_member_can_take_exactly_the_entries_that_some_matching_gives_it() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let members = random.usize(1..6);
            let entries = members + random.usize(0..2);
            let mut fitting = || (0..entries).filter(|_| random.u8(0..5) < 2).collect::<Vec<_>>();
            let fits: Vec<_> = (0..members).map(|_| fitting()).collect();
            let all = every_matching(&fits);
            match Matching::find(&fits, entries) {
                Err(shortage) => {
                    assert!(all.is_empty(), "{fits:?}");
                    assert!(shortage.entries.len() < shortage.members.len());
                }
                Ok(matching) => {
                    for (member, fitting) in fits.iter().enumerate() {
                        let open = matching.open_to(member);
                        for &entry in fitting {
                            let listed = all.iter().any(|taken| taken[member] == entry);
                            assert_eq!(open[entry], listed, "{fits:?}");
                        }
                    }
                }
            }
        }
    }
}
