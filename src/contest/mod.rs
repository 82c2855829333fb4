//! What happened in a round, in memory: people, answers, marks, starts and rulings.
//!
//! A [`Builder`] is the one way to make a contest, whether it comes from files or from anywhere else.

mod builder;
mod roster;
mod ruling;
mod spellings;
mod submission;

pub(crate) use builder::Builder;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
pub(crate) use roster::{Entrant, PRIVATE_COLUMNS, Roster};
pub(crate) use ruling::{Action, ActionName, Ruling, RulingText};
pub(crate) use submission::{Content, Mark, Sending, Submission, Time};

use crate::base::notice::Notice;
use crate::base::origin::Origin;
use crate::base::text::fold;
use crate::round::Target;

/// A position among [`Contest::contestants`].
pub(crate) type ContestantId = u32;
/// Rows are numbered from 0 in the order that they were added.
pub(crate) type RowId = u32;
/// A position among [`Contest::rulings`].
pub(crate) type RulingId = usize;

/// All that grading needs besides the round and its keys.
#[derive(Debug, Default)]
pub(crate) struct Contest {
    pub roster: Roster,
    /// Everyone who is named anywhere, the roster's entrants first. Merges are not applied.
    pub contestants: Vec<Contestant>,
    /// Every answer and mark that was placed, in the order of their rows.
    pub submissions: Vec<Submission>,
    pub rulings: Vec<Ruling>,
    pub unplaced: Vec<Unplaced>,
    pub ignored: Vec<IgnoredColumn>,
    /// What was noticed in reading, apart from the notices in `unplaced`.
    pub notices: Vec<Notice>,
    /// How many rows there are, placed or not.
    pub rows: RowId,
    /// How many of those hold no answer.
    pub empty_rows: usize,
    /// How many answers are in the rows that were left out. One with none counts as one.
    pub ignored_answers: usize,
    /// The latest start of each contestant who has several.
    pub last_starts: foldhash::HashMap<ContestantId, Time>,
    /// In a round with double entry: each finish that a row or the roster gives, and who typed each
    /// row that says so.
    pub typed_finishes: foldhash::HashMap<ContestantId, Vec<(Origin, Time)>>,
    pub markers: foldhash::HashMap<Origin, Box<str>>,
    /// Each row's receipt, or a hash of a file's, or 0, as far as the last row that has one.
    receipts: Vec<u64>,
    /// Each different text or mark, once for each puzzle or part that it was sent for.
    contents: IndexSet<(Target, Content<Box<str>>), RandomState>,
    /// The first row of each run on consecutive lines or with receipts, which spares the others
    /// an origin each.
    runs: Vec<(RowId, Origin)>,
}

impl Contest {
    pub fn person(&self, who: ContestantId) -> &Contestant {
        &self.contestants[who as usize]
    }

    pub fn id(&self, who: ContestantId) -> &str {
        &self.person(who).id
    }

    pub fn everyone(&self) -> impl Iterator<Item = ContestantId> + use<> {
        0..self.contestants.len() as ContestantId
    }

    /// A contestant's row in the roster.
    pub fn entrant(&self, who: ContestantId) -> Option<&Entrant> {
        Some(self.roster.entrants.get_index(who as usize)?.1)
    }

    /// The contestant with this id or alias, if they are on the roster.
    pub fn rostered(&self, id: &str) -> Option<ContestantId> {
        Some(self.roster.position(id)? as ContestantId)
    }

    pub fn contents(&self) -> &indexmap::set::Slice<(Target, Content<Box<str>>)> {
        self.contents.as_slice()
    }

    /// A submission as it was typed, but for surrounding space.
    pub fn content(&self, submission: &Submission) -> Content<&str> {
        self.contents[submission.content as usize].1.map(|text| &**text)
    }

    /// Whether two of a contestant's submissions make at most one attempt: they are in one row, or
    /// have one time and one receipt.
    pub fn is_one_sending(&self, a: &Submission, b: &Submission) -> bool {
        let receipt = |it: &Submission| self.receipts.get(it.row as usize).copied().unwrap_or(0);
        a.row == b.row
            || a.time() == b.time()
                && receipt(a) == receipt(b)
                && (a.time().is_some() || receipt(a) != 0)
    }

    /// Everyone who has this name, whatever its case: the roster's, or one beside their address.
    pub fn named(&self, name: &str) -> Vec<ContestantId> {
        let name = fold(name);
        let has_it = |&who: &ContestantId| {
            let rostered = self.entrant(who).and_then(|entrant| entrant.name.as_deref());
            rostered
                .into_iter()
                .chain(self.person(who).name.as_deref())
                .any(|own| fold(own) == name)
        };
        self.everyone().filter(has_it).collect()
    }

    pub fn origin(&self, row: RowId) -> Origin {
        match &self.runs[self.runs.partition_point(|run| run.0 <= row) - 1] {
            (first, Origin::Line(file, line)) => {
                Origin::Line(file.clone(), line + u64::from(row - first))
            }
            (_, Origin::Receipt(_)) => Origin::Receipt(self.receipts[row as usize]),
        }
    }
}

/// Someone who is named.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contestant {
    /// Spelt as in the roster, else as first seen.
    pub id: Box<str>,
    /// The name that came with their address. The roster's name comes before it.
    pub name: Option<Box<str>>,
    /// Their first row that was empty, or not wholly placed.
    pub first_idle_row: Option<RowId>,
    /// Boxed, since most rounds have none.
    pub start: Option<Box<(Authority, Time)>>,
    pub finish: Option<Box<(Authority, Time)>>,
}

/// Who gives a start or a finish. The first of these wins, and then the last ruling or the
/// earliest time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Authority {
    Ruling,
    Roster,
    Row,
}

/// A row, or one cell of it, that could not be placed.
#[derive(Clone, Debug)]
pub(crate) struct Unplaced {
    pub row: RowId,
    pub contestant: Option<ContestantId>,
    /// The name beside an address that is missing.
    pub name: Option<Box<str>>,
    /// The puzzle, when only the cell itself is at fault.
    pub puzzle: Option<usize>,
    /// Empty for marks, and for a row whose cells may be out of place.
    pub texts: Vec<Box<str>>,
    pub answers: usize,
    pub notice: Notice,
}

/// A column that was not read. If it holds a key, its header is probably mistyped.
#[derive(Clone, Debug)]
pub(crate) struct IgnoredColumn {
    pub header: String,
    /// Its first distinct texts, each with the first row that has it.
    pub texts: Vec<(String, Origin)>,
}
