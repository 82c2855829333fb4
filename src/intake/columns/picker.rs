//! Gives each role one column, or says which columns leave it in doubt.

use itertools::Itertools;

use super::Claim::{Chosen, Usual};
use super::{Claim, Heading, Vocabulary, squeeze};
use crate::base::diagnostic::Diagnostic;
use crate::intake::sheets::Header;
use crate::round::Role;

pub(super) struct Picker<'a> {
    pub vocabulary: &'a Vocabulary<'a>,
    pub header: &'a Header,
    pub claims: Vec<Claim>,
    /// What each column has been taken for.
    pub roles: &'a mut [Option<String>],
    pub faults: Vec<Diagnostic>,
}

impl Picker<'_> {
    /// Those that are not yet taken.
    pub fn columns(&self, is_wanted: impl Fn(Claim) -> bool) -> Vec<usize> {
        (0..self.claims.len())
            .filter(|&at| self.roles[at].is_none() && is_wanted(self.claims[at]))
            .collect()
    }

    pub fn take(&mut self, column: usize, role: &str) {
        self.roles[column] = Some(role.to_owned());
    }

    /// The column chosen for one of `roles`, else the one with a heading of the first rank that has any.
    pub fn one(&mut self, roles: &[Role], ranks: &[&[Heading]]) -> Option<usize> {
        let chosen = self.columns(|claim| roles.iter().any(|&role| claim == Chosen(role)));
        let usual = ranks
            .iter()
            .map(|rank| self.columns(|claim| rank.iter().any(|&heading| claim == Usual(heading))));
        let columns = std::iter::once(chosen).chain(usual).find(|columns| !columns.is_empty())?;
        let role = |claim: Claim| {
            <&str>::from(match claim {
                Chosen(role) => role,
                Usual(Heading::Elapsed | Heading::Mark) => roles[1],
                _ => roles[0],
            })
        };
        columns.iter().for_each(|&column| self.take(column, role(self.claims[column])));
        if columns.len() > 1 {
            let options = columns
                .iter()
                .take(6)
                .map(|&at| self.option(role(self.claims[at]), at))
                .join(" or ");
            self.doubt(&format!("the {}", <&str>::from(roles[0])), &columns, &options);
        }
        Some(columns[0])
    }

    pub fn option(&self, role: &str, column: usize) -> String {
        format!("--column {role}=\"{}\"", self.header.name(column))
    }

    pub fn doubt(&mut self, what: &str, columns: &[usize], options: &str) {
        let list = self.header.list(columns.iter().copied());
        let cause = format!("more than one column could be {what}: {list}");
        self.faults.push(self.header.error(cause, format!("say which with {options}")));
    }

    pub fn refuse_two_roles(&mut self) {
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

    /// The contestant's column, and a second one if they have half a name in each.
    pub fn contestant(&mut self) -> (Option<usize>, Option<usize>) {
        const RANKS: [&[Heading]; 3] =
            [&[Heading::Contestant], &[Heading::Address], &[Heading::Name]];
        let chosen = self.vocabulary.choices.in_header(&self.header.cells).into_iter();
        let mut halves = chosen.filter(|it| it.1 == Role::Contestant).map(|it| it.0).collect_vec();
        if halves.is_empty()
            && self.columns(|claim| RANKS.iter().any(|rank| claim == Usual(rank[0]))).is_empty()
        {
            halves = self.columns(|claim| claim == Usual(Heading::HalfName));
        }
        if let [first, second] = halves[..]
            && self.header.cells[first] != self.header.cells[second]
        {
            halves.into_iter().for_each(|column| self.take(column, "contestant"));
            return (Some(first), Some(second));
        }
        let column = self.one(&[Role::Contestant], &RANKS);
        if column.is_none() {
            let mut others =
                self.columns(|claim| [Claim::Unknown, Usual(Heading::HalfName)].contains(&claim));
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
        (column, None)
    }

    /// Those with such a header, or the one with none under a `Name` that is merged over both.
    pub fn unread_halves(&self, contestant: usize) -> Vec<usize> {
        let is_beside = |at: usize| {
            at == contestant + 1
                && self.header.cells[at].is_empty()
                && self.claims[contestant] != Usual(Heading::Address)
        };
        let mut columns =
            self.columns(|claim| [Usual(Heading::HalfName), Claim::Unknown].contains(&claim));
        columns.retain(|&at| self.claims[at] != Claim::Unknown || is_beside(at));
        columns
    }

    /// Without double entry, a column headed `marker` is one like any other that is not read.
    pub fn marker(&mut self) -> Option<usize> {
        let is_needed = self.vocabulary.round.settings.scoring.double_entry;
        if is_needed && !self.claims.contains(&Chosen(Role::Marker)) {
            for at in self.columns(|claim| claim == Claim::Unknown) {
                if squeeze(&self.header.cells[at]) == "marker" {
                    self.claims[at] = Chosen(Role::Marker);
                }
            }
        }
        self.one(&[Role::Marker], &[]).filter(|_| is_needed)
    }

    pub fn names(&mut self) -> Vec<usize> {
        let mut names = self.columns(|claim| claim == Chosen(Role::Name));
        if names.is_empty() {
            names = self.columns(|claim| claim == Usual(Heading::Name));
        }
        names.iter().for_each(|&column| self.take(column, "name"));
        names
    }
}
