//! All the records in memory, sorted for the questions that requests ask.

use std::sync::{Arc, LazyLock};

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use itertools::Itertools;

use super::record::{EDITOR, Event, NewAccount, Number, ORGANISER, Record, Role, Step};
use crate::base::text::fold;
use crate::intake::Entry;

/// How long a browser stays logged in.
pub(crate) const SESSION_SECONDS: i64 = 30 * 86_400;

/// It holds only what is safely on disk.
#[derive(Default)]
pub(crate) struct Ledger {
    pub accounts: IndexMap<Number, Arc<Account>>,
    /// The contestants, by folded id.
    contestants: HashMap<String, Number>,
    aliases: HashMap<String, Number>,
    /// By hash.
    secrets: HashMap<String, Secret>,
    passwords: HashMap<Number, String>,
    /// For each account whose code was replaced: when, and whether it has a new one.
    resets: HashMap<Number, (Number, bool)>,
    pub rounds: HashMap<Arc<str>, RoundLog>,
    pub last: Number,
}

pub(crate) struct Account {
    pub number: Number,
    pub at: i64,
    pub role: Role,
    pub entry: Entry,
    pub has_signed_up: bool,
    /// Held from deciding on a request until its record is in the ledger.
    pub turn: Arc<tokio::sync::Mutex<()>>,
}

struct Secret {
    account: Number,
    record: Number,
    /// A code has no end.
    ends: i64,
}

/// One round's records.
#[derive(Default)]
pub(crate) struct RoundLog {
    /// Starts, sendings and finishes.
    pub played: Vec<Arc<Record>>,
    pub players: HashMap<Number, Player>,
    /// Every entry of a paper, replaced or not.
    pub papers: Vec<Arc<Record>>,
    /// Manifests, steps, rulings, announcements and undoings.
    pub decisions: Vec<Arc<Record>>,
    /// Questions and claims, each with its replies.
    pub messages: IndexMap<Number, (Arc<Record>, Vec<Arc<Record>>)>,
    steps: Vec<Arc<Record>>,
    undone: HashSet<Number>,
    /// The newest record that a table depends on.
    last: Number,
}

/// What one contestant has done in a round.
#[derive(Default)]
pub(crate) struct Player {
    pub start: Option<i64>,
    pub finish: Option<i64>,
    pub sendings: Vec<Arc<Record>>,
}

impl Ledger {
    pub(super) fn add(&mut self, record: &Arc<Record>) {
        let (number, at, by) = (record.number, record.at, record.by);
        self.last = number;
        match &record.event {
            Event::Account(new) => self.add_account(record, new),
            Event::Code { account, hash } => {
                self.passwords.remove(account);
                self.resets.insert(*account, (number, hash.is_some()));
                hash.iter().for_each(|hash| self.add_secret(hash, *account, i64::MAX));
            }
            Event::Session { hash } => self.add_secret(hash, by, at + SESSION_SECONDS * 1000),
            Event::LogOut { hash } => _ = self.secrets.remove(hash),
            _ => {
                self.rounds.entry(record.round.clone().unwrap_or_default()).or_default().add(record)
            }
        }
    }

    fn add_account(&mut self, &Record { number, at, .. }: &Record, new: &NewAccount) {
        // A write that was reported as failed may be on disk after all, before its repeat.
        if let Some(first) = self.contestant(&new.id).filter(|_| new.role == Role::Contestant) {
            return self.add_secret(&new.code, first.number, i64::MAX);
        } else if new.role == Role::Contestant {
            self.contestants.insert(fold(&new.id), number);
            let aliases = new.cells.iter().filter(|cell| cell.0 == "aliases");
            self.aliases
                .extend(aliases.flat_map(|cell| cell.1.split(';')).map(|it| (fold(it), number)));
        }
        self.add_secret(&new.code, number, i64::MAX);
        self.passwords.extend(new.password.clone().map(|hash| (number, hash)));
        let entry = Entry { receipt: number as u64, id: new.id.clone(), cells: new.cells.clone() };
        let (role, has_signed_up, turn) = (new.role, new.password.is_some(), Arc::default());
        self.accounts
            .insert(number, Account { number, at, role, entry, has_signed_up, turn }.into());
    }

    fn add_secret(&mut self, hash: &str, account: Number, ends: i64) {
        self.secrets.insert(hash.to_owned(), Secret { account, record: self.last, ends });
    }

    /// Whose code or session has this hash, if it still holds.
    pub fn owner(&self, hash: &str, now: i64) -> Option<&Arc<Account>> {
        let secret = self.secrets.get(hash).filter(|secret| now < secret.ends)?;
        let is_replaced = self.resets.get(&secret.account).is_some_and(|it| it.0 > secret.record);
        self.accounts.get(&secret.account).filter(|_| !is_replaced)
    }

    pub fn password(&self, account: Number) -> Option<&str> {
        self.passwords.get(&account).map(String::as_str)
    }

    pub fn is_revoked(&self, account: Number) -> bool {
        self.resets.get(&account).is_some_and(|&(_, has_code)| !has_code)
    }

    pub fn contestant(&self, id: &str) -> Option<&Arc<Account>> {
        self.accounts.get(self.contestants.get(&fold(id))?)
    }

    /// The contestant with this id, or with this alias in the table that they were pasted from.
    pub fn contestant_or_alias(&self, id: &str) -> Option<&Arc<Account>> {
        self.contestant(id).or_else(|| self.accounts.get(self.aliases.get(&fold(id))?))
    }

    pub fn contestants(&self) -> impl Iterator<Item = &Arc<Account>> {
        self.accounts.values().filter(|account| account.role == Role::Contestant)
    }

    /// The name of a record's author.
    pub fn author(&self, by: Number) -> &str {
        match (self.accounts.get(&by), by) {
            (Some(account), _) => account.name(),
            (_, ORGANISER) => "the organiser",
            (_, EDITOR) => "an edit of the file",
            _ => "a visitor",
        }
    }

    pub fn round(&self, key: &str) -> &RoundLog {
        static EMPTY: LazyLock<RoundLog> = LazyLock::new(RoundLog::default);
        self.rounds.get(key).unwrap_or(&EMPTY)
    }

    /// It grows whenever a round's table may have changed.
    pub fn version(&self, key: &str) -> Number {
        self.round(key).last.max(self.accounts.last().map_or(0, |(&number, _)| number))
    }
}

impl Account {
    pub fn name(&self) -> &str {
        let name =
            self.entry.cells.iter().find(|(column, text)| column == "name" && !text.is_empty());
        name.map_or(&self.entry.id, |(_, text)| text)
    }
}

impl RoundLog {
    fn add(&mut self, record: &Arc<Record>) {
        match record.event {
            Event::Message { .. } => {
                self.messages.insert(record.number, (record.clone(), Vec::new()));
                return;
            }
            Event::Reply { to, .. } => {
                self.messages.entry(to).and_modify(|(_, replies)| replies.push(record.clone()));
                return;
            }
            Event::Start | Event::Sending(_) | Event::Finish => {
                if self.players.entry(record.by).or_default().add(record) {
                    self.played.push(record.clone());
                }
            }
            Event::Paper(_) => self.papers.push(record.clone()),
            ref event => {
                match *event {
                    Event::Step { .. } => self.steps.push(record.clone()),
                    Event::Undo { record } => self.undo(record),
                    _ => {}
                }
                self.decisions.push(record.clone());
            }
        }
        self.last = record.number;
    }

    fn undo(&mut self, number: Number) {
        self.undone.insert(number);
        if let Ok(at) = self.played.binary_search_by_key(&number, |record| record.number) {
            let finish = self.played.remove(at);
            self.players.entry(finish.by).or_default().finish = None;
        }
    }

    /// Whether anyone has played it.
    pub fn has_entries(&self) -> bool {
        !self.played.is_empty() || !self.papers.is_empty()
    }

    /// Each marker's latest entry of each paper that has not been taken back, oldest first.
    pub fn papers_in_force(&self) -> Vec<Arc<Record>> {
        let whose =
            |record: &&Arc<Record>| (record.by, record.paper().map(|it| fold(&it.contestant)));
        let held = self.papers.iter().rev().filter(|record| self.holds(record));
        held.unique_by(whose).cloned().collect_vec().into_iter().rev().collect()
    }

    /// One account's messages, each with its replies.
    pub fn messages_by(
        &self,
        account: Number,
    ) -> impl DoubleEndedIterator<Item = &(Arc<Record>, Vec<Arc<Record>>)> {
        self.messages.values().filter(move |(message, _)| message.by == account)
    }

    /// The questions and claims that have no reply.
    pub fn unanswered(&self) -> impl Iterator<Item = &Arc<Record>> {
        self.messages.values().filter(|(_, replies)| replies.is_empty()).map(|(message, _)| message)
    }

    /// The record of a contestant's finish.
    pub fn finish(&self, account: Number) -> Option<&Arc<Record>> {
        self.played.iter().rfind(|it| it.by == account && matches!(it.event, Event::Finish))
    }

    /// Those who sent something once the keys had been shown, even if that was undone.
    pub fn sent_after_reveal(&self) -> impl Iterator<Item = Number> {
        let reveal =
            self.steps.iter().find(|it| matches!(it.event, Event::Step { step: Step::Reveal, .. }));
        reveal.into_iter().flat_map(|it| self.sendings_after(it.number)).map(|it| it.by).unique()
    }

    pub fn sendings_after(&self, number: Number) -> impl Iterator<Item = &Arc<Record>> {
        let later = &self.played[self.played.partition_point(|it| it.number <= number)..];
        later.iter().filter(|record| record.sending().is_some())
    }

    /// It changes when another manifest comes into force.
    pub fn manifest_record(&self) -> Option<Number> {
        Some(self.decisions.iter().rfind(|it| matches!(it.event, Event::Manifest { .. }))?.number)
    }

    pub fn player(&self, account: Number) -> &Player {
        static NOBODY: Player = Player { start: None, finish: None, sendings: Vec::new() };
        self.players.get(&account).unwrap_or(&NOBODY)
    }

    pub fn holds(&self, record: &Record) -> bool {
        !self.undone.contains(&record.number)
    }

    /// The decisions that have not been undone.
    pub fn in_force(&self) -> impl DoubleEndedIterator<Item = &Arc<Record>> {
        self.decisions.iter().filter(|record| self.holds(record))
    }

    pub fn step(&self, wanted: Step) -> Option<&Record> {
        let is_it = |it: &Record| matches!(it.event, Event::Step { step, .. } if step == wanted);
        self.steps.iter().map(Arc::as_ref).find(|record| is_it(record) && self.holds(record))
    }

    pub fn manifest(&self) -> Option<&str> {
        self.decisions.iter().rev().find_map(|record| match &record.event {
            Event::Manifest { text } => Some(&**text),
            _ => None,
        })
    }
}

impl Player {
    /// Says whether the record is new. A repeat may follow a write that only seemed to fail.
    fn add(&mut self, record: &Arc<Record>) -> bool {
        let first = |time: &mut Option<i64>| time.is_none() && time.replace(record.at).is_none();
        match &record.event {
            Event::Sending(sending) if self.sent(&sending.id).is_some() => false,
            Event::Sending(_) => {
                self.sendings.push(record.clone());
                true
            }
            Event::Start => first(&mut self.start),
            _ => first(&mut self.finish),
        }
    }

    pub fn sent(&self, id: &str) -> Option<&Arc<Record>> {
        self.sendings.iter().rfind(|record| record.sending().is_some_and(|it| *it.id == *id))
    }

    /// `now`, unless that would put their records out of order, as after the clock was set back.
    pub fn in_order(&self, now: i64) -> i64 {
        let times = [self.start, self.finish, self.sendings.last().map(|record| record.at)];
        times.into_iter().flatten().fold(now, i64::max)
    }
}
