//! Gives each role one column, or says which columns leave it in doubt.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Claim::{Chosen, Usual};
use super::{Claim, Heading, Vocabulary, is_long};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::intake::sheets::Header;
use crate::intake::times::is_date_and_time;
use crate::round::{Role, Target};

/// Where a submissions file keeps each thing.
#[derive(Clone, Debug)]
pub(in crate::intake) struct ColumnMap {
    pub contestant: usize,
    /// Whether the contestant's column is one of addresses, where `anonymous` is nobody.
    pub has_addresses: bool,
    /// Whether the organiser, or the header `contestant`, said which column it is.
    pub is_settled: bool,
    /// The first of these that is filled is the contestant's name.
    pub names: Vec<usize>,
    pub time: Option<TimeColumn>,
    pub start: Option<usize>,
    pub finish: Option<usize>,
    pub shape: FileShape,
    pub holds_marks: bool,
    /// The columns that are not read, and might hold answers.
    pub ignored: Vec<usize>,
    /// The form service's own columns.
    pub service: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::intake) enum TimeColumn {
    Elapsed(usize),
    Time(usize),
    DateAndTime(usize, usize),
}

#[derive(Clone, Debug)]
pub(in crate::intake) enum FileShape {
    Long { puzzle: usize, answer: usize },
    Wide(Vec<(usize, Target)>),
}

impl ColumnMap {
    pub fn new(vocabulary: &Vocabulary, header: &Header) -> Result<ColumnMap> {
        let claims = vocabulary.claims(&header.cells);
        let taken = vec![false; claims.len()];
        let mut picker = Picker { vocabulary, header, claims, taken, faults: Vec::new() };
        picker.refuse_two_roles();
        let (shape, holds_marks) = picker.shape();
        let time = picker.time();
        let start = picker.one(&[("start", Role::Start)], &[&[Heading::Start]]);
        let finish = picker.one(&[("finish", Role::Finish)], &[&[Heading::Finish]]);
        let contestant = picker.contestant();
        let names = picker.names();
        let Picker { claims, taken, faults, .. } = picker;
        let Some(contestant) = contestant.filter(|_| faults.is_empty()) else {
            return Err(faults.into());
        };
        let unread = (0..claims.len())
            .filter(|&at| !taken[at] && ![Chosen(Role::Ignore), Claim::Quiz].contains(&claims[at]));
        let (service, ignored) =
            unread.partition(|&at| matches!(claims[at], Usual(Heading::Service | Heading::Score)));
        Ok(ColumnMap {
            contestant,
            has_addresses: Heading::of(&header.cells[contestant]) == Some(Heading::Address),
            is_settled: claims[contestant] != Usual(Heading::Address),
            names,
            time,
            start,
            finish,
            shape,
            holds_marks,
            ignored,
            service,
        })
    }
}

struct Picker<'a> {
    vocabulary: &'a Vocabulary<'a>,
    header: &'a Header,
    claims: Vec<Claim>,
    taken: Vec<bool>,
    faults: Vec<Diagnostic>,
}

impl Picker<'_> {
    fn columns(&self, is_wanted: impl Fn(Claim) -> bool) -> Vec<usize> {
        (0..self.claims.len()).filter(|&at| !self.taken[at] && is_wanted(self.claims[at])).collect()
    }

    /// The column chosen for one of `roles`, else the one with a heading of the first rank that has any.
    fn one(&mut self, roles: &[(&str, Role)], ranks: &[&[Heading]]) -> Option<usize> {
        let chosen = self.columns(|claim| roles.iter().any(|&(_, role)| claim == Chosen(role)));
        let usual = ranks
            .iter()
            .map(|rank| self.columns(|claim| rank.iter().any(|&heading| claim == Usual(heading))));
        let columns = std::iter::once(chosen).chain(usual).find(|columns| !columns.is_empty())?;
        if columns.len() > 1 {
            let option = |&column: &usize| {
                let is_second =
                    matches!(self.claims[column], Usual(Heading::Elapsed | Heading::Mark));
                self.option(roles[usize::from(is_second)].0, column)
            };
            self.doubt(
                &format!("the {}", roles[0].0),
                &columns,
                &columns.iter().take(6).map(option).join(" or "),
            );
        }
        columns.iter().for_each(|&column| self.taken[column] = true);
        Some(columns[0])
    }

    fn option(&self, role: &str, column: usize) -> String {
        format!("--column {role}=\"{}\"", self.header.name(column))
    }

    fn doubt(&mut self, what: &str, columns: &[usize], options: &str) {
        let list = self.header.list(columns.iter().copied());
        let cause = format!("more than one column could be {what}: {list}");
        self.faults.push(self.header.error(cause, format!("say which with {options}")));
    }

    fn refuse_two_roles(&mut self) {
        let chosen = self.vocabulary.choices.in_header(&self.header.cells);
        let clashes = chosen.iter().find(|&&(column, role)| {
            self.claims.get(column).is_some_and(|&claim| claim != Chosen(role))
        });
        if let Some(&(column, _)) = clashes {
            let cause = format!("{} is given two roles", self.header.list([column]));
            let hint = "a header that stands twice is told apart by its position, as in \"#4\"";
            self.faults.push(self.header.error(cause, hint));
        }
    }

    fn contestant(&mut self) -> Option<usize> {
        let ranks: [&[Heading]; 3] =
            [&[Heading::Contestant], &[Heading::Address], &[Heading::Name]];
        let column = self.one(&[("contestant", Role::Contestant)], &ranks);
        if column.is_none() {
            let mut others = self.columns(|claim| claim == Claim::Unknown);
            others.extend(self.columns(|claim| claim == Usual(Heading::Service)));
            let example = others.first().map_or("--column contestant=\"HEADER\"".into(), |&at| {
                self.option("contestant", at)
            });
            let cause = format!(
                "no column names the contestant; the headers are {}",
                self.header.list_all()
            );
            let hint = format!(
                "head one `contestant`, `Name` or `Email`, or say which it is, as in {example}"
            );
            self.faults.push(self.header.error(cause, hint));
        }
        column
    }

    fn names(&mut self) -> Vec<usize> {
        let mut names = self.columns(|claim| claim == Chosen(Role::Name));
        if names.is_empty() {
            names = self.columns(|claim| claim == Usual(Heading::Name));
        }
        names.iter().for_each(|&column| self.taken[column] = true);
        names
    }

    fn holds_times(&self, column: usize) -> bool {
        let (times, others): (Vec<_>, Vec<_>) =
            self.header.samples_of(column).partition(|text| is_date_and_time(text));
        times.len() > others.len()
    }

    fn time(&mut self) -> Option<TimeColumn> {
        let roles = [("time", Role::Time), ("elapsed", Role::Elapsed)];
        let column =
            self.one(&roles, &[&[Heading::Completion], &[Heading::Time, Heading::Elapsed]]);
        let dates = self.columns(|claim| claim == Usual(Heading::Date));
        let time = match (column, &dates[..]) {
            (Some(at), _)
                if matches!(self.claims[at], Chosen(Role::Elapsed) | Usual(Heading::Elapsed)) =>
            {
                TimeColumn::Elapsed(at)
            }
            (Some(at), &[date])
                if !self.holds_times(at)
                    && !self.holds_times(date)
                    && self.holds_clock_times(at) =>
            {
                TimeColumn::DateAndTime(date, at)
            }
            (Some(at), _) => TimeColumn::Time(at),
            (None, &[date]) if self.holds_times(date) && !self.holds_midnights(date) => {
                TimeColumn::Time(date)
            }
            (None, _) => return self.refuse_unknown_time(),
        };
        if let TimeColumn::Time(at) | TimeColumn::DateAndTime(at, _) = time {
            self.taken[at] = true;
        }
        Some(time)
    }

    /// A deadline would pass unnoticed if the times were ignored for having an unknown header.
    fn refuse_unknown_time(&mut self) -> Option<TimeColumn> {
        let timing = &self.vocabulary.round.settings.timing;
        let is_timed = timing.opens.or(timing.closes).is_some() || timing.seconds.is_some();
        let mut columns = self.columns(|claim| is_timed && claim == Claim::Unknown);
        columns.retain(|&column| self.holds_times(column) && !self.holds_midnights(column));
        let &last = columns.last()?;
        let cause = format!(
            "the round is timed and no header says which column is the time; it could be {}",
            self.header.list(columns)
        );
        let hint = format!(
            "say which, as in {}, or pass over each, as in {}",
            self.option("time", last),
            self.option("ignore", last)
        );
        self.faults.push(self.header.error(cause, hint));
        None
    }

    fn holds_clock_times(&self, column: usize) -> bool {
        self.header.samples_of(column).any(|text| text.contains(':'))
    }

    /// A workbook's cell with only a date reads as midnight.
    fn holds_midnights(&self, column: usize) -> bool {
        self.header.samples_of(column).all(|text| text.ends_with(" 00:00:00"))
    }

    /// The shape, and whether its cells are marks.
    fn shape(&mut self) -> (FileShape, bool) {
        let takes_marks = self.vocabulary.round.settings.scoring.marks;
        if !is_long(&self.claims) {
            return (FileShape::Wide(self.puzzle_columns()), takes_marks);
        }
        let puzzle = self.one(&[("puzzle", Role::Puzzle)], &[&[Heading::Puzzle]]).unwrap_or(0);
        let ranks: [&[Heading]; 2] = [&[Heading::Mark], &[Heading::Answer, Heading::Mark]];
        let roles = [("answer", Role::Answer), ("mark", Role::Mark)];
        let answer = self.one(&roles, &ranks[usize::from(!takes_marks)..]).unwrap_or(0);
        let holds_marks = match self.claims[answer] {
            Chosen(role) => role == Role::Mark,
            claim => takes_marks || claim == Usual(Heading::Mark),
        };
        (FileShape::Long { puzzle, answer }, holds_marks)
    }

    fn puzzle_columns(&mut self) -> Vec<(usize, Target)> {
        let mut by_puzzle: BTreeMap<u16, Vec<(usize, Target)>> = BTreeMap::new();
        for (column, &claim) in self.claims.iter().enumerate() {
            if let Claim::Key(target) | Chosen(Role::Key(target)) = claim {
                by_puzzle.entry(target.puzzle).or_default().push((column, target));
            }
        }
        if by_puzzle.is_empty() {
            let cause =
                format!("no column holds answers; the headers are {}", self.header.list_all());
            let first = self.vocabulary.labels.label(Target { puzzle: 0, part: None });
            self.faults.push(self.header.error(cause, format!(
                "there must be a column for each puzzle, headed like `Puzzle {first}`, or the columns `puzzle` and `answer` (or `mark`);\n\
                 say which they are with --column {first}=\"HEADER\", or with --column puzzle=\"HEADER\" --column answer=\"HEADER\""
            )));
        }
        let overlap = |a: Target, b: Target| a.part.zip(b.part).is_none_or(|(a, b)| a == b);
        let mut columns = Vec::new();
        for (puzzle, mut claims) in by_puzzle {
            let is_chosen = |claim: &(usize, Target)| matches!(self.claims[claim.0], Chosen(_));
            let chosen = claims.iter().copied().filter(is_chosen).collect_vec();
            claims.retain(|it| is_chosen(it) || !chosen.iter().any(|own| overlap(own.1, it.1)));
            let clashes = |claim: &(usize, Target)| {
                claims.iter().any(|other| other.0 != claim.0 && overlap(other.1, claim.1))
            };
            let rivals = claims.iter().copied().filter(clashes).collect_vec();
            if !rivals.is_empty() {
                self.refuse_rivals(puzzle, &rivals);
            }
            claims.iter().for_each(|claim| self.taken[claim.0] = true);
            columns.extend(claims);
        }
        columns.sort_unstable();
        columns
    }

    fn refuse_rivals(&mut self, puzzle: u16, rivals: &[(usize, Target)]) {
        let labels = &self.vocabulary.labels;
        let option =
            |&(column, target): &(usize, Target)| self.option(&labels.label(target), column);
        let mut options = rivals.iter().take(6).map(option).join(" or ");
        if rivals.len() == labels.part_count(puzzle) {
            let as_part = |(part, rival): (u8, &(usize, Target))| {
                option(&(rival.0, Target { puzzle, part: Some(part) }))
            };
            let parts: Vec<_> = (0..26).zip(rivals).map(as_part).collect();
            options += &format!(";\nif they are its parts, use {}", parts.join(" "));
        }
        let what = format!("puzzle {}", labels.label(Target { puzzle, part: None }));
        self.doubt(&what, &rivals.iter().map(|rival| rival.0).collect::<Vec<_>>(), &options);
    }
}
