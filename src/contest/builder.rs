//! Puts a contest together, a row at a time.

use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use foldhash::fast::FixedState;

use super::spellings::Spellings;
use super::{
    Action, Authority, Content, Contest, Contestant, ContestantId, IgnoredColumn, Roster, RowId,
    Ruling, RulingId, Sending, Submission, Time, Unplaced,
};
use crate::base::notice::{Facts, Notice, RowLoss};
use crate::base::origin::Origin;
use crate::base::text::fold;
use crate::round::Target;

/// A contest so far, which can be read through it.
#[derive(derive_more::Deref)]
pub(crate) struct Builder {
    #[deref]
    contest: Contest,
    spellings: Spellings,
}

impl Builder {
    pub fn new(roster: Roster) -> Builder {
        let mut builder = Builder { contest: Contest::default(), spellings: Spellings::default() };
        for entrant in roster.entrants() {
            let who = builder.contestant(&entrant.id);
            for alias in &entrant.aliases {
                builder.spellings.get_or_add(&fold(alias), || who);
            }
        }
        builder.contest.roster = roster;
        builder
    }

    /// Makes room, since a list that grows holds its old and its new memory at once.
    pub fn expect_submissions(&mut self, count: usize) {
        self.contest.submissions.reserve(count);
    }

    /// The same for rows that each have one answer and a receipt.
    pub fn expect_receipts(&mut self, count: usize) {
        self.expect_submissions(count);
        self.contest.receipts.reserve(self.contest.rows as usize + count);
    }

    /// The contestant whose id has been met in just this spelling.
    pub fn spelt(&self, id: &str) -> Option<ContestantId> {
        self.spellings.get(id)
    }

    /// The same for many ids, and quicker.
    pub fn all_spelt(&self, ids: &[impl AsRef<str>]) -> Vec<Option<ContestantId>> {
        self.spellings.get_all(ids)
    }

    /// The contestant with this id, whatever its case, surrounding space and Unicode form.
    pub fn find(&self, id: &str) -> Option<ContestantId> {
        self.spelt(id).or_else(|| self.spelt(&fold(id)))
    }

    /// The contestant with this id, who is added if they are new.
    pub fn contestant(&mut self, id: &str) -> ContestantId {
        let contestants = &mut self.contest.contestants;
        let who = self.spellings.get_or_add(&fold(id), || {
            contestants.push(Contestant { id: id.into(), ..Contestant::default() });
            contestants.len() as ContestantId - 1
        });
        self.spellings.get_or_add(id, || who)
    }

    /// Offers a name for a contestant, and returns the one that they keep: the first.
    pub fn name(&mut self, who: ContestantId, name: &str) -> &str {
        self.contest.contestants[who as usize].name.get_or_insert_with(|| name.into())
    }

    pub fn start(&mut self, who: ContestantId, given: (Authority, Time)) {
        let Contest { contestants, last_starts, .. } = &mut self.contest;
        let kept = &mut contestants[who as usize].start;
        if let Some(&(_, earlier)) = kept.as_deref().filter(|&&kept| kept != given) {
            let last = last_starts.entry(who).or_insert(earlier);
            *last = given.1.max(*last);
        }
        keep_first(kept, given);
    }

    pub fn finish(&mut self, who: ContestantId, given: (Authority, Time)) {
        keep_first(&mut self.contest.contestants[who as usize].finish, given);
    }

    /// Keeps one entry of a finish, to be compared with the others.
    pub fn typed_finish(&mut self, who: ContestantId, origin: &Origin, time: Time) {
        self.contest.typed_finishes.entry(who).or_default().push((origin.clone(), time));
    }

    pub fn marker(&mut self, row: &Origin, name: &str) {
        self.contest.markers.insert(row.clone(), name.into());
    }

    /// Begins a row. Follow it with [`Self::submit`] or [`Self::unplace`] for what it holds, or
    /// else with [`Self::empty_row`] or [`Self::ignore_row`], so that every row is accounted for.
    pub fn row(&mut self, origin: &Origin) -> RowId {
        let Contest { rows, runs, .. } = &mut self.contest;
        let row = *rows;
        let continues = match (runs.last(), origin) {
            (Some((first, Origin::Line(file, start))), Origin::Line(own, line)) => {
                Arc::ptr_eq(file, own) && start + u64::from(row - first) == *line
            }
            (Some((_, Origin::Receipt(_))), Origin::Receipt(_)) => true,
            _ => false,
        };
        if !continues {
            runs.push((row, origin.clone()));
        }
        *rows += 1;
        if let Origin::Receipt(number) = *origin {
            self.keep_receipt(row, number);
        }
        row
    }

    /// Gives the newest row a receipt. Rows with different ones are different sendings.
    pub fn receipt(&mut self, row: RowId, receipt: impl Hash) {
        self.keep_receipt(row, FixedState::default().hash_one(receipt) | 1);
    }

    fn keep_receipt(&mut self, row: RowId, receipt: u64) {
        self.contest.receipts.resize(row as usize, 0);
        self.contest.receipts.push(receipt);
    }

    pub fn submit(&mut self, sending: Sending, target: Target, content: Content<&str>) {
        let contents = &mut self.contest.contents;
        let known = contents.get_index_of(&Lookup(target, content));
        let add = || contents.insert_full((target, content.map(|&text| text.into()))).0;
        let content = known.unwrap_or_else(add) as u32;
        self.contest.submissions.push(Submission::new(sending, content));
    }

    /// Records that some answers of a row cannot be given to a contestant, a puzzle and a time.
    pub fn unplace(
        &mut self,
        row: RowId,
        contestant: Option<ContestantId>,
        answers: usize,
        why: Facts,
    ) -> &mut Unplaced {
        let loss = RowLoss::Answers(answers, contestant.map(|who| self.id(who).to_owned()));
        let notice = why.at(self.origin(row)).losing(loss);
        self.note_idle_row(row, contestant);
        let (name, puzzle, texts) = Default::default();
        self.contest.unplaced.push_mut(Unplaced {
            row,
            contestant,
            name,
            puzzle,
            texts,
            answers,
            notice,
        })
    }

    pub fn empty_row(&mut self, row: RowId, contestant: Option<ContestantId>) {
        self.note_idle_row(row, contestant);
        self.contest.empty_rows += 1;
    }

    pub fn ignore_row(&mut self, answers: usize) {
        self.contest.ignored_answers += answers.max(1);
    }

    fn note_idle_row(&mut self, row: RowId, contestant: Option<ContestantId>) {
        if let Some(who) = contestant {
            self.contest.contestants[who as usize].first_idle_row.get_or_insert(row);
        }
    }

    pub fn ignored_column(&mut self, column: IgnoredColumn) {
        self.contest.ignored.push(column);
    }

    pub fn notices(&mut self, notices: impl IntoIterator<Item = Notice>) {
        self.contest.notices.extend(notices);
    }

    pub fn ruling(&mut self, ruling: Ruling) -> RulingId {
        if let (Some(who), Action::Start(time) | Action::Finish(time)) =
            (ruling.contestant, &ruling.action)
        {
            let is_start = matches!(ruling.action, Action::Start(_));
            let Contestant { id, start, finish, .. } = &mut self.contest.contestants[who as usize];
            *if is_start { start } else { finish } = Some((Authority::Ruling, *time).into());
            // It takes the place of one that could not be read.
            self.contest.notices.retain(|notice| match &notice.loss {
                Some(RowLoss::Start(Some(whose))) if is_start => fold(whose) != fold(id),
                Some(RowLoss::Finish(whose)) if !is_start => fold(whose) != fold(id),
                _ => true,
            });
        }
        self.contest.rulings.push(ruling);
        self.rulings.len() - 1
    }

    pub fn build(self) -> Contest {
        self.contest
    }
}

/// Keeps the time that wins: see [`Authority`].
fn keep_first(kept: &mut Option<Box<(Authority, Time)>>, given: (Authority, Time)) {
    let kept = kept.get_or_insert_with(|| given.into());
    **kept = given.min(**kept);
}

/// Finds a content without copying its text.
#[derive(Hash)]
struct Lookup<'a>(Target, Content<&'a str>);

impl indexmap::Equivalent<(Target, Content<Box<str>>)> for Lookup<'_> {
    fn equivalent(&self, (target, content): &(Target, Content<Box<str>>)) -> bool {
        self.0 == *target && self.1 == content.map(|text| &**text)
    }
}
