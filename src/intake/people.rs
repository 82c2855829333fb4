//! Gives each contestant one number, however their name is spelt.

use super::texts::Texts;
use super::{Contestant, Roster, Time};
use crate::base::text::fold;

/// Everyone named so far.
#[derive(Default)]
pub(super) struct People {
    pub list: Vec<Contestant>,
    /// Every spelling met, and every folded one.
    spellings: Texts,
    /// Whose each spelling is.
    owners: Vec<u32>,
    /// Kept apart from `list`, which is too large for the cache to be touched for every row.
    has_a_row: Vec<bool>,
}

impl People {
    pub fn of(roster: &Roster) -> People {
        let mut people = People::default();
        for (index, entrant) in (0..).zip(&roster.entrants) {
            let number = people.add(&entrant.id);
            people.list[number as usize].entrant = Some(index);
        }
        people
    }

    pub fn spelt(&self, id: &str) -> Option<u32> {
        Some(self.owners[self.spellings.find(id)? as usize])
    }

    pub fn find(&self, id: &str) -> Option<u32> {
        self.spelt(id).or_else(|| self.spelt(&fold(id)))
    }

    pub fn add(&mut self, id: &str) -> u32 {
        let folded = fold(id);
        let number = self.spelt(&folded).unwrap_or_else(|| {
            self.list.push(Contestant { id: id.to_owned(), ..Contestant::default() });
            self.has_a_row.push(false);
            self.list.len() as u32 - 1
        });
        for spelling in [&folded, id] {
            if self.spellings.add(spelling) as usize == self.owners.len() {
                self.owners.push(number);
            }
        }
        number
    }

    /// Notes that a contestant has a row in a submissions file.
    #[inline]
    pub fn meet(&mut self, contestant: u32, form: u32) {
        if !self.has_a_row[contestant as usize] {
            self.has_a_row[contestant as usize] = true;
            self.list[contestant as usize].first_form = Some(form);
        }
    }
}

impl Contestant {
    /// The roster's start wins; otherwise the earliest counts.
    pub(super) fn offer_start(&mut self, time: Time) {
        if !self.start_is_rostered {
            self.start = Some(self.start.map_or(time, |start| start.min(time)));
        }
    }

    pub(super) fn offer_finish(&mut self, time: Time) {
        if !self.finish_is_rostered {
            self.finish = Some(self.finish.map_or(time, |finish| finish.min(time)));
        }
    }
}
