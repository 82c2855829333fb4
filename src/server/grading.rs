//! From the store and the series' own files to a table, through the command line's reader and grader.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use itertools::Itertools;
use parking_lot::{Mutex, RwLock};

use super::accounts::digest;
use super::setup::{Edition, Served};
use super::store::{Account, Event, Ledger, Number, Paper, Record, Store};
use crate::base::diagnostic::{Diagnostic, Error, Result};
use crate::base::points::Points;
use crate::base::text::fold;
use crate::grade::{Leaderboard, Standing, Verdict, grade};
use crate::intake::{Arrival, Arrivals, Arrived, Files, Intake, MarkedPaper, Rows};
use crate::round::Timing;

/// The oldest that a table for the public may be when it is asked for, in milliseconds. It leaves
/// a second of the promised two for a regrade.
const RECENT: i64 = 1000;

/// A round's table, which is made again when it is asked for and out of date.
#[derive(Default)]
pub(super) struct Tables {
    latest: RwLock<Option<Arc<Graded>>>,
    /// Held during a regrade. It keeps the fault of the last one, and its version.
    regrading: Mutex<Option<(Number, Error)>>,
}

pub(super) struct Graded {
    pub board: Arc<Leaderboard>,
    /// Different for each.
    pub serial: u64,
    digest: OnceLock<String>,
    version: Number,
    at: i64,
}

impl Graded {
    fn new(board: Arc<Leaderboard>, version: Number, at: i64) -> Arc<Graded> {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        Graded { board, serial, digest: OnceLock::new(), version, at }.into()
    }

    /// Of the ranks and totals. It leaves out those with no points, whom a late answer may add.
    /// Stored records hold these, so the way that it is made must not change.
    pub fn digest(&self) -> &str {
        self.digest.get_or_init(|| {
            let lines = self.board.standings().filter(|it| it.total() != Points::ZERO);
            let rank =
                |it: Standing| it.place.rank.filter(|_| it.total() > Points::ZERO).unwrap_or(0);
            digest(
                &lines
                    .map(|it| format!("{} {} {}\n", rank(it), it.total(), fold(it.id())))
                    .collect::<String>(),
            )
        })
    }
}

impl Tables {
    pub fn latest(&self) -> Option<Arc<Graded>> {
        self.latest.read().clone()
    }

    /// Goes on from `earlier`, in case a file has become unreadable.
    pub fn inherit(&self, earlier: &Tables) {
        let stale = |it: Arc<Graded>| Graded::new(it.board.clone(), -1, it.at);
        *self.latest.write() = earlier.latest().map(stale);
    }
}

/// A round's records at one moment, copied out so that grading holds up no write.
#[derive(Clone)]
pub(super) struct Snapshot {
    pub contestants: Vec<Arc<Account>>,
    played: Vec<Arc<Record>>,
    /// Each with its marker's name, which no other marker has.
    papers: Vec<(Arc<Record>, String)>,
    pub rulings: Vec<(Number, [String; 5])>,
    pub timing: Timing,
    pub last: Number,
}

impl Snapshot {
    pub fn new(ledger: &Ledger, round: &Served, edition: &Edition) -> Snapshot {
        let log = ledger.round(&round.key);
        let ruling = |record: &Arc<Record>| match &record.event {
            Event::Ruling { cells } => Some((record.number, *cells.clone())),
            _ => None,
        };
        let signed = |record: Arc<Record>| {
            let marker = format!("{} ({})", ledger.author(record.by), record.by);
            (record, marker)
        };
        Snapshot {
            contestants: ledger.contestants().cloned().collect(),
            played: log.played.clone(),
            papers: super::papers::counted(log, &edition.round).into_iter().map(signed).collect(),
            rulings: log.in_force().filter_map(ruling).collect(),
            timing: edition.timing(log),
            last: ledger.last,
        }
    }

    /// Takes out a ruling or a finish, and says whether there was such a one.
    pub fn withdraw(&mut self, number: Number) -> bool {
        let count = self.rulings.len() + self.played.len();
        self.rulings.retain(|&(own, _)| own != number);
        self.played.retain(|it| it.number != number || !matches!(it.event, Event::Finish));
        self.rulings.len() + self.played.len() < count
    }

    pub fn papers(&self) -> Vec<MarkedPaper<'_>> {
        let papers = self.papers.iter().filter_map(|(record, marker)| {
            let Paper { contestant, marks, finish, .. } = record.paper()?;
            let (receipt, finish) = (record.number as u64, *finish);
            Some(MarkedPaper { receipt, contestant, marker, marks, finish })
        });
        papers.collect()
    }

    pub fn arrivals(&self) -> Arrivals<'_> {
        Arrivals {
            entries: self.contestants.iter().map(|account| &account.entry).collect(),
            rows: self,
            papers: self.papers(),
            rulings: self.rulings.iter().map(|(number, cells)| (*number as u64, cells)).collect(),
            is_untimed: false,
        }
    }

    pub fn grade(&self, edition: &Edition, files: &Files) -> Result<Leaderboard> {
        // Each thread keeps the memory that it has freed, and the pool has fewer than requests do.
        rayon::scope(|_| grade_arrivals(edition, &self.timing, files, self.arrivals()))
    }
}

impl Rows for Snapshot {
    fn rows(&self) -> Box<dyn Iterator<Item = Arrival<'_>> + '_> {
        let ids: HashMap<_, _> =
            self.contestants.iter().map(|it| (it.number, &*it.entry.id)).collect();
        Box::new(
            self.played
                .iter()
                .flat_map(move |it| rows(ids.get(&it.by).copied().unwrap_or_default(), it)),
        )
    }
}

fn rows<'a>(contestant: &'a str, record: &'a Record) -> impl Iterator<Item = Arrival<'a>> {
    let other = match record.event {
        Event::Start => Some(Arrived::Start),
        Event::Finish => Some(Arrived::Finish),
        _ => None,
    };
    let all = record.answers().map(|(label, text)| Arrived::Answer(label, text)).chain(other);
    all.map(move |what| Arrival { receipt: record.number as u64, contestant, at: record.at, what })
}

fn grade_arrivals(
    edition: &Edition,
    timing: &Timing,
    files: &Files,
    arrivals: Arrivals,
) -> Result<Leaderboard> {
    let round = edition.round_under(timing)?;
    let contest = Intake::begin(&round, files)?.with(arrivals).read(&edition.keys)?;
    grade(round, edition.keys.clone(), contest.into())
}

impl Served {
    pub fn sound(&self) -> Result<&Arc<Edition>> {
        self.edition.as_ref().ok_or_else(|| {
            let cause = format!("round {} has a fault in its manifest", self.id);
            Diagnostic::error(cause, "the organiser must mend it first").into()
        })
    }

    /// The table with everything that has been acknowledged.
    pub fn table(&self, store: &Store, now: i64) -> Result<Arc<Graded>> {
        self.regrade(store, now, |_| false)
    }

    /// A table for the public. If a file has become unreadable, it is the last good one.
    pub fn recent_table(&self, store: &Store, now: i64) -> Result<Arc<Graded>> {
        let is_recent = |it: &Graded| it.version >= 0 && (now - it.at).abs() < RECENT;
        self.regrade(store, now, is_recent).or_else(|fault| self.tables.latest().ok_or(fault))
    }

    fn regrade(
        &self,
        store: &Store,
        now: i64,
        will_do: impl Fn(&Graded) -> bool,
    ) -> Result<Arc<Graded>> {
        let (edition, wanted) = (self.sound()?, store.ledger().version(&self.key));
        let usable = || self.tables.latest().filter(|it| it.version >= wanted || will_do(it));
        if let Some(graded) = usable() {
            return Ok(graded);
        }
        let mut fault = self.tables.regrading.lock();
        match (usable(), &*fault) {
            (Some(graded), _) => return Ok(graded),
            (_, Some((version, fault))) if *version >= wanted => return Err(fault.clone()),
            _ => {}
        }
        let snapshot = Snapshot::new(&store.ledger(), self, edition);
        let board = snapshot.grade(edition, &self.files);
        *fault = board.as_ref().err().map(|error| (snapshot.last, error.clone()));
        let graded = Graded::new(board?.into(), snapshot.last, now);
        let _earlier = self.tables.latest.write().replace(graded.clone());
        Ok(graded)
    }

    /// The verdict on each of `puzzles` after a contestant's `sendings`, all of which are in time.
    /// It grades them alone, so that nobody waits for a whole regrade.
    pub fn verdicts(
        &self,
        account: &Account,
        sendings: &[&Record],
        puzzles: &[usize],
    ) -> Result<Vec<Verdict>> {
        let (edition, id) = (self.sound()?, &account.entry.id);
        let is_asked =
            |label| edition.target(label).is_some_and(|it| puzzles.contains(&it.0.puzzle.into()));
        let answers = sendings.iter().flat_map(|record| rows(id, record));
        let answers = answers
            .filter(|row| matches!(row.what, Arrived::Answer(label, _) if is_asked(label)))
            .collect_vec();
        let rulings = self.tables.latest().map_or(Vec::new(), |it| verdict_rulings(&it.board, id));
        let arrivals = Arrivals {
            entries: vec![&account.entry],
            rows: &answers,
            papers: Vec::new(),
            rulings: rulings.iter().map(|cells| (0, cells)).collect(),
            is_untimed: true,
        };
        let board =
            grade_arrivals(edition, &edition.round.settings.timing, &Files::default(), arrivals)?;
        let card = board.try_out(0, None);
        let verdict = |&puzzle: &usize| {
            let working = card.working_for(puzzle).copied().unwrap_or_default();
            let last =
                card.attempts.iter().rfind(|it| it.puzzle() == puzzle && !working.is_settled());
            last.map_or(working.verdict, |attempt| attempt.verdict)
        };
        Ok(puzzles.iter().map(verdict).collect())
    }
}

/// The rulings that can change one of a contestant's verdicts.
fn verdict_rulings(board: &Leaderboard, id: &str) -> Vec<[String; 5]> {
    use crate::contest::Action::{Accept, Minor, Right, Void, Wrong};
    let owner = |who| board.rulings().merges.owner(who);
    let own = board.contest().rostered(id).map(owner);
    let rulings = board.contest().rulings.iter().filter(|it| {
        matches!(it.action, Accept(..) | Right(_) | Wrong(_) | Minor(_) | Void(_))
            && it.contestant.is_none_or(|who| Some(owner(who)) == own)
    });
    let texts = rulings.map(|ruling| board.ruling_text(ruling));
    texts
        .update(|text| text.contestant.iter_mut().for_each(|who| id.clone_into(who)))
        .map(|text| text.cells())
        .collect()
}
