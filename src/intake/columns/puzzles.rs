//! The columns that hold answers or marks.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Claim::{Chosen, Usual};
use super::layout::AnswerColumn;
use super::picker::Picker;
use super::{Claim, Heading, is_long};
use crate::round::{Role, Target};

impl Picker<'_> {
    /// Any column that names puzzles, those of the answers, and whether these are marks.
    pub fn shape(&mut self) -> (Option<usize>, Vec<AnswerColumn>, bool) {
        let takes_marks = self.vocabulary.round.settings.scoring.marks;
        if !is_long(&self.claims) {
            let columns = self.puzzle_columns().into_iter().map(|(at, target)| (at, Some(target)));
            return (None, columns.collect(), takes_marks);
        }
        let puzzle = self.one(&[Role::Puzzle], &[&[Heading::Puzzle]]);
        let ranks: [&[Heading]; 2] = [&[Heading::Mark], &[Heading::Answer, Heading::Mark]];
        let roles = [Role::Answer, Role::Mark];
        let answer = self.one(&roles, &ranks[usize::from(!takes_marks)..]).unwrap_or(0);
        let holds_marks = match self.claims[answer] {
            Chosen(role) => role == Role::Mark,
            claim => takes_marks || claim == Usual(Heading::Mark),
        };
        (puzzle, vec![(answer, None)], holds_marks)
    }

    fn puzzle_columns(&mut self) -> Vec<(usize, Target)> {
        let mut by_puzzle: BTreeMap<u16, Vec<(usize, Target)>> = BTreeMap::new();
        for (column, &claim) in self.claims.iter().enumerate() {
            if let Claim::Key(target) | Chosen(Role::Key(target)) = claim {
                by_puzzle.entry(target.puzzle).or_default().push((column, target));
            }
        }
        let names_two = |&at: &usize| {
            self.vocabulary.labels.names_two(&self.header.cells[at])
                && self.header.samples_of(at).next().is_some()
        };
        let unclear = self
            .columns(|claim| claim == Claim::Unknown)
            .into_iter()
            .filter(names_two)
            .collect_vec();
        if let Some(&first) = unclear.first() {
            let cause = format!("a header names two puzzles: {}", self.header.list(unclear));
            let hint = format!(
                "say which puzzle each column holds, as in {}, or pass over it with {}",
                self.option("PUZZLE", first),
                self.option("ignore", first)
            );
            self.faults.push(self.header.error(cause, hint));
        } else if by_puzzle.is_empty() {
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
            for &(column, target) in &claims {
                self.take(column, &self.vocabulary.labels.label(target));
                self.refuse_other_key(column, target);
            }
            columns.extend(claims);
        }
        columns.sort_unstable();
        columns
    }

    /// A header such as `Q2` may count the form's questions, and not the puzzles.
    fn refuse_other_key(&mut self, column: usize, own: Target) {
        let Picker { vocabulary, header, .. } = *self;
        let senders = |target| {
            header.samples_of(column).filter(|text| vocabulary.is_key(text, target)).count()
        };
        let is_stated = self.claims[column] != Claim::Key(own)
            || vocabulary.labels.exactly(&header.cells[column]).is_some();
        if is_stated || vocabulary.round.settings.scoring.marks || senders(own) > 0 {
            return;
        }
        let half = (header.samples_of(column).count() / 2).max(1);
        // Numbering that is off is off by a few, and a round may have thousands of puzzles.
        let near = own.puzzle.saturating_sub(8)..own.puzzle.saturating_add(8);
        if let Some(other) =
            near.map(|puzzle| Target { puzzle, ..own }).find(|&other| senders(other) > half)
        {
            let [own, other] = [own, other].map(|target| vocabulary.labels.label(target));
            let cause = format!(
                "{} is headed as puzzle {own}, but has the key of {other} and never its own",
                header.list([column])
            );
            let hint = format!(
                "say which it is with {} or {}",
                self.option(&other, column),
                self.option(&own, column)
            );
            self.faults.push(header.error(cause, hint));
        }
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
