//! Where a submissions file keeps each thing.

use std::borrow::Cow;

use super::Claim::{Chosen, Usual};
use super::picker::Picker;
use super::{Claim, Heading, Vocabulary};
use crate::base::diagnostic::Result;
use crate::intake::sheets::{Header, Record};
use crate::intake::times::TimeColumn;
use crate::round::{Role, Target};

/// A column of answers or marks, with its puzzle if its header says which that is.
pub(super) type AnswerColumn = (usize, Option<Target>);

/// The columns of one file, by what they hold.
#[derive(Clone, Debug)]
pub(in crate::intake) struct ColumnMap {
    pub contestant: usize,
    /// The other half of the contestant's name, if that stands in two columns.
    pub second_half: Option<usize>,
    /// Whether the contestant's column is one of addresses, where `anonymous` is nobody.
    pub has_addresses: bool,
    /// Whether the organiser, or the header `contestant`, said which column it is.
    pub is_settled: bool,
    /// The first of these that is filled is the contestant's name.
    pub names: Vec<usize>,
    /// Halves of a name that are not read, and may tell two people apart.
    pub unread_halves: Vec<usize>,
    /// When a row was sent, its contestant's start and their finish.
    pub times: [Option<TimeColumn>; 3],
    /// A column of times that is not read, in a file that has no time.
    pub unread_time: Option<usize>,
    pub receipt: Option<usize>,
    /// Who typed each row, in a round with double entry.
    pub marker: Option<usize>,
    /// The column that names each row's puzzle, in a file with a row for each answer.
    pub puzzle: Option<usize>,
    /// In order.
    pub answers: Vec<AnswerColumn>,
    pub holds_marks: bool,
    /// The columns that are not read, and might hold answers.
    pub ignored: Vec<usize>,
    /// The form service's own columns.
    pub service: Vec<usize>,
}

impl ColumnMap {
    /// It names each column's role in `roles`, even if the file is refused.
    pub fn new(
        vocabulary: &Vocabulary,
        header: &Header,
        roles: &mut [Option<String>],
    ) -> Result<ColumnMap> {
        let claims = vocabulary.claims(&header.cells);
        let mut picker = Picker { vocabulary, header, claims, roles, faults: Vec::new() };
        picker.refuse_two_roles();
        let (puzzle, answers, holds_marks) = picker.shape();
        let times = picker.times(holds_marks);
        let receipt = picker.one(&[Role::Receipt], &[&[Heading::Receipt]]);
        let marker = picker.marker();
        let (contestant, second_half) = picker.contestant();
        let names = picker.names();
        let Some(contestant) = contestant.filter(|_| picker.faults.is_empty()) else {
            return Err(picker.faults.into());
        };
        let is_settled = picker.claims[contestant] != Usual(Heading::Address);
        let heading = Heading::of(&header.cells[contestant]);
        let may_be_shared =
            !is_settled || matches!(heading, Some(Heading::Name | Heading::HalfName));
        let unread = picker.columns(|claim| ![Chosen(Role::Ignore), Claim::Quiz].contains(&claim));
        let is_service = |&at: &usize| {
            matches!(picker.claims[at], Usual(Heading::Service | Heading::Opened | Heading::Score))
        };
        let (service, ignored) = unread.into_iter().partition(is_service);
        Ok(ColumnMap {
            contestant,
            second_half,
            has_addresses: heading == Some(Heading::Address),
            is_settled,
            names,
            unread_halves: if may_be_shared {
                picker.unread_halves(contestant)
            } else {
                Vec::new()
            },
            times,
            unread_time: picker.unread_time().filter(|_| times[0].is_none()),
            receipt,
            marker,
            puzzle,
            answers,
            holds_marks,
            ignored,
            service,
        })
    }

    /// A row's contestant, as it is written.
    #[inline]
    pub fn id<'t>(&self, record: Record<'t>) -> Cow<'t, str> {
        let first = record.text(self.contestant);
        match self.second_half.map(|at| record.text(at)) {
            None => first.into(),
            Some(second) => format!("{first} {second}").trim().to_owned().into(),
        }
    }
}
