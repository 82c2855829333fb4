//! Judges each distinct answer once, and knows it by a number.

use std::hash::BuildHasher;
use std::num::NonZeroU32;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use foldhash::fast::RandomState;
use hashbrown::{HashMap, HashTable};
use rayon::prelude::*;

use super::Verdict;
use super::matching::{Matcher, Reading, Typed};
use crate::base::points::Points;
use crate::intake::{Mark, Row, Sent, Submissions};
use crate::keys::{Claim, Keys, judge_claim};
use crate::round::{Round, Worth};

/// The number of one puzzle's [`Reading`]. Numbers differ from run to run, so nothing sorts by them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AnswerId(NonZeroU32);

impl AnswerId {
    fn new(index: usize) -> AnswerId {
        AnswerId(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// An answer set against the key, before any ruling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub id: AnswerId,
    /// Shared by the answers that match each other.
    pub same: AnswerId,
    /// `Missing` when nothing is left of the text.
    pub verdict: Verdict,
    pub is_complete: bool,
    pub has_key_length: bool,
    pub is_run_together: bool,
}

/// What a row, or several together, say about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    Answer(Answer),
    Mark(Mark),
}

/// Every answer of a round.
#[derive(Debug)]
pub(crate) struct Answers {
    pub matchers: Vec<Matcher>,
    /// For each text, the first puzzle and part that it was sent for. Most have no other.
    first_use: Vec<Option<(Slot, Answer)>>,
    other_uses: HashMap<(Slot, u32), Answer>,
    /// What true chain claims earn.
    claims: HashMap<AnswerId, Points>,
    /// It grows during grading, as parts that were sent separately meet.
    store: RwLock<Store>,
}

/// A puzzle, and perhaps a part.
type Slot = (u16, Option<u8>);

#[derive(Debug, Default)]
struct Store {
    readings: Vec<(u16, Reading)>,
    table: HashTable<AnswerId>,
    hasher: RandomState,
    /// An answer and a newer part, and what they make.
    combined: HashMap<(AnswerId, AnswerId), Answer>,
}

impl Answers {
    pub(super) fn judge(round: &Round, keys: &Keys, submissions: &Submissions) -> Answers {
        let matchers = round.puzzles.iter().zip(&keys.puzzles);
        let mut answers = Answers {
            matchers: matchers.map(|(puzzle, key)| Matcher::new(puzzle, key)).collect(),
            first_use: vec![None; submissions.answers.len()],
            other_uses: HashMap::new(),
            claims: HashMap::new(),
            store: RwLock::default(),
        };
        let uses = distinct_uses(submissions);
        let read = |&((puzzle, part), text): &(Slot, u32)| {
            let matcher = &answers.matchers[usize::from(puzzle)];
            matcher.read(submissions.answers.get(text), part.map(usize::from))
        };
        let typed: Vec<Typed> = uses.par_iter().map(read).collect();
        let mut store = Store::with_room(uses.len());
        let judge = |(&((puzzle, _), _), typed): (&(Slot, u32), Typed)| {
            store.judge(puzzle, &answers.matchers[usize::from(puzzle)], typed)
        };
        let judged: Vec<Answer> = uses.iter().zip(typed).map(judge).collect();
        let claims = search_claims(round, &store);
        for ((slot, text), mut answer) in uses.into_iter().zip(judged) {
            match claims.get(&answer.id) {
                Some(&Claim::True(points)) => {
                    answer.verdict = Verdict::Right;
                    answers.claims.insert(answer.id, points);
                }
                Some(Claim::False) => answer.verdict = Verdict::Wrong,
                Some(Claim::Undecided) => answer.verdict = Verdict::Undecided,
                None => {}
            }
            match &mut answers.first_use[text as usize] {
                first @ None => *first = Some((slot, answer)),
                Some(_) => _ = answers.other_uses.insert((slot, text), answer),
            }
        }
        Answers { store: RwLock::new(store), ..answers }
    }

    /// What one row says by itself.
    pub(super) fn said(&self, row: &Row, submissions: &Submissions) -> Said {
        match row.sent() {
            Sent::Mark(mark) => Said::Mark(submissions.marks[mark as usize]),
            Sent::Answer(text) => Said::Answer(match self.first_use[text as usize] {
                Some((first, answer)) if first == slot(row) => answer,
                _ => self.other_uses[&(slot(row), text)],
            }),
        }
    }

    /// Judges a text that is in no row, such as a ruling's. A chain claim is not searched for.
    pub fn read(&self, puzzle: usize, part: Option<usize>, text: &str) -> Answer {
        let matcher = &self.matchers[puzzle];
        let mut store = self.store.write().unwrap_or_else(PoisonError::into_inner);
        store.judge(puzzle as u16, matcher, matcher.read(text, part))
    }

    /// `older` with one part replaced by that of `newer`, which holds no other.
    pub(super) fn combine(&self, older: Answer, part: usize, newer: Answer) -> Answer {
        if let Some(&answer) = self.store().combined.get(&(older.id, newer.id)) {
            return answer;
        }
        let mut store = self.store.write().unwrap_or_else(PoisonError::into_inner);
        let (puzzle, reading) = &store.readings[older.id.index()];
        let (puzzle, reading) = (*puzzle, reading.with_part(part, store.reading(newer.id)));
        let typed = Typed { is_complete: reading.is_complete(), reading, is_run_together: false };
        let answer = store.judge(puzzle, &self.matchers[usize::from(puzzle)], typed);
        store.combined.insert((older.id, newer.id), answer);
        answer
    }

    pub fn reading(&self, id: AnswerId) -> Reading {
        self.store().reading(id).clone()
    }

    /// The number that an answer shares with those that match it.
    pub fn same(&self, id: AnswerId) -> AnswerId {
        let store = self.store();
        let (puzzle, reading) = &store.readings[id.index()];
        let realigned = self.matchers[usize::from(*puzzle)].realigned(reading);
        realigned.and_then(|same| store.find(&(*puzzle, same))).unwrap_or(id)
    }

    /// What a true chain claim earns.
    pub(super) fn claimed(&self, id: AnswerId) -> Option<Points> {
        self.claims.get(&id).copied()
    }

    fn store(&self) -> RwLockReadGuard<'_, Store> {
        self.store.read().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    fn with_room(room: usize) -> Store {
        let (readings, table) = (Vec::with_capacity(room), HashTable::with_capacity(room));
        Store { readings, table, ..Store::default() }
    }

    fn reading(&self, id: AnswerId) -> &Reading {
        &self.readings[id.index()].1
    }

    fn judge(&mut self, puzzle: u16, matcher: &Matcher, typed: Typed) -> Answer {
        let Typed { reading, is_run_together, is_complete } = typed;
        let verdict = match () {
            () if reading.is_empty() => Verdict::Missing,
            () if !matcher.has_key() => Verdict::Undecided,
            () if reading == matcher.key => Verdict::Right,
            () if matcher.may_be_key(&reading) => Verdict::Damaged,
            () => Verdict::Wrong,
        };
        let has_key_length = matcher.has_key_length(&reading);
        let same = matcher.realigned(&reading).map(|same| self.add(puzzle, same));
        let id = self.add(puzzle, reading);
        Answer {
            id,
            same: same.unwrap_or(id),
            verdict,
            is_complete,
            has_key_length,
            is_run_together,
        }
    }

    fn find(&self, entry: &(u16, Reading)) -> Option<AnswerId> {
        let is_it = |id: &AnswerId| self.readings[id.index()] == *entry;
        self.table.find(self.hasher.hash_one(entry), is_it).copied()
    }

    fn add(&mut self, puzzle: u16, reading: Reading) -> AnswerId {
        let entry = (puzzle, reading);
        self.find(&entry).unwrap_or_else(|| {
            let id = AnswerId::new(self.readings.len());
            self.readings.push(entry);
            let hash = |id: &AnswerId| self.hasher.hash_one(&self.readings[id.index()]);
            self.table.insert_unique(hash(&id), id, hash);
            id
        })
    }
}

fn slot(row: &Row) -> Slot {
    (row.puzzle, row.part().map(|part| part as u8))
}

/// Each text with each puzzle and part that it was sent for.
fn distinct_uses(submissions: &Submissions) -> Vec<(Slot, u32)> {
    let mut first: Vec<Option<Slot>> = vec![None; submissions.answers.len()];
    let mut others = hashbrown::HashSet::new();
    let mut uses = Vec::with_capacity(first.len());
    for row in &submissions.rows {
        let Sent::Answer(text) = row.sent() else { continue };
        let first = &mut first[text as usize];
        if *first != Some(slot(row)) && (first.is_none() || others.insert((slot(row), text))) {
            first.get_or_insert(slot(row));
            uses.push((slot(row), text));
        }
    }
    uses
}

/// Searches once for each distinct claim, however it was spelt.
fn search_claims(round: &Round, store: &Store) -> HashMap<AnswerId, Claim> {
    let search = |(id, (puzzle, reading)): (usize, &(u16, Reading))| {
        let puzzle = &round.puzzles[usize::from(*puzzle)];
        let is_claim = matches!(puzzle.worth, Worth::Chains { .. }) && !reading.text().is_empty();
        is_claim.then(|| (AnswerId::new(id), judge_claim(puzzle, reading.text())))
    };
    let found: Vec<_> = store.readings.par_iter().enumerate().filter_map(search).collect();
    found.into_iter().collect()
}
