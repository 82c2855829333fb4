//! Who has entered, and what is known of them.

use std::collections::BTreeSet;

use foldhash::HashMap;
use indexmap::IndexMap;
use itertools::Itertools;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::notice::Notice;
use crate::base::origin::Origin;
use crate::base::text::{fold, quoted, suggest};

/// The columns that are never published.
pub(crate) const PRIVATE_COLUMNS: [&str; 2] = ["aliases", "born"];

/// The default is the empty roster of a round that has none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    pub is_given: bool,
    /// Every column but `contestant`. The known ones are spelt `name`, `country`, `team`,
    /// `category`, `official`, `aliases`, `born`, `start` and `finish`; the others as they were given.
    pub columns: Vec<String>,
    /// What was noticed in reading it.
    pub notices: Vec<Notice>,
    /// By folded id.
    pub(super) entrants: IndexMap<String, Entrant>,
    /// The position of the entrant who has each folded alias.
    aliases: HashMap<String, usize>,
}

/// One row of a roster.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub id: String,
    /// Their other ids.
    pub aliases: Vec<String>,
    pub name: Option<String>,
    pub origin: Origin,
    pub official: bool,
    pub categories: Vec<String>,
    /// One for each of the roster's columns, perhaps empty.
    pub cells: Vec<String>,
}

impl Roster {
    pub fn new(columns: Vec<String>, notices: Vec<Notice>) -> Roster {
        Roster { is_given: true, columns, notices, ..Roster::default() }
    }

    /// Refuses an id or an alias that is there already.
    pub fn add(&mut self, entrant: Entrant) -> Result<(), Diagnostic> {
        if let Some((id, first)) = entrant.ids().find_map(|id| Some((id, self.find(id)?))) {
            let there =
                first.origin.line().map_or(first.origin.to_string(), |line| format!("line {line}"));
            if fold(&first.id) == fold(&entrant.id) {
                let cause = format!("{} is in the roster twice: here and on {there}", quoted(id));
                let hint = "keep one row, or tell two people apart by their ids";
                return Err(entrant.origin.error(cause, hint));
            }
            let [id, own, other] = [id, &entrant.id, &first.id].map(quoted);
            let cause =
                format!("the alias {id} stands for two people: {own}, and {other} on {there}");
            let hint = "take it out of one row's `aliases`; if they are one person, keep one row";
            return Err(entrant.origin.error(cause, hint));
        }
        self.aliases.extend(entrant.aliases.iter().map(|it| (fold(it), self.entrants.len())));
        self.entrants.insert(fold(&entrant.id), entrant);
        Ok(())
    }

    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.values()
    }

    /// The entrant with this id or alias, whatever its case, surrounding space and Unicode form.
    pub fn find(&self, id: &str) -> Option<&Entrant> {
        Some(&self.entrants[self.position(id)?])
    }

    pub(super) fn position(&self, id: &str) -> Option<usize> {
        let id = fold(id);
        self.entrants.get_index_of(&id).or_else(|| self.aliases.get(&id).copied())
    }

    /// Puts the entrant at `position` in one more category.
    pub fn add_category(&mut self, position: usize, category: &str) {
        let column = self.add_column("category");
        let entrant = &mut self.entrants[position];
        if !entrant.is_in(category) {
            entrant.categories.push(category.to_owned());
            entrant.cells[column] = entrant.categories.join(";");
        }
    }

    /// Gives the entrant at `position` another id, which nobody has.
    pub fn add_alias(&mut self, position: usize, alias: &str) {
        let column = self.add_column("aliases");
        let entrant = &mut self.entrants[position];
        entrant.aliases.push(alias.to_owned());
        entrant.cells[column] = entrant.aliases.join(";");
        self.aliases.insert(fold(alias), position);
    }

    /// The index of a column, whatever its case.
    pub fn column(&self, name: &str) -> Option<usize> {
        let name = fold(name);
        self.columns.iter().position(|column| fold(column) == name)
    }

    /// The index of a column, which is added if it is new.
    pub fn add_column(&mut self, name: &str) -> usize {
        self.column(name).unwrap_or_else(|| {
            self.entrants.values_mut().for_each(|entrant| entrant.cells.push(String::new()));
            self.columns.push(name.to_owned());
            self.columns.len() - 1
        })
    }

    /// The teams that a column puts an entrant in. Only `category` can name several.
    pub fn teams_of<'a>(
        &self,
        entrant: &'a Entrant,
        column: usize,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let is_list = self.columns[column] == "category";
        let names = if is_list { &entrant.categories } else { &entrant.cells[column..=column] };
        names.iter().map(String::as_str).filter(|it| !it.is_empty()).unique_by(|it| fold(it))
    }

    /// Each team that a column names, with its members.
    pub fn teams(&self, column: usize) -> impl Iterator<Item = (&str, Vec<&Entrant>)> {
        let mut teams = IndexMap::new();
        for entrant in self.entrants() {
            for name in self.teams_of(entrant, column) {
                teams.entry(fold(name)).or_insert((name, Vec::new())).1.push(entrant);
            }
        }
        teams.into_values()
    }

    /// The roster of a team round, in which the teams of a column are the entrants.
    pub fn of_teams(&self, by: &str) -> Roster {
        let team = |(name, members): (&str, Vec<&Entrant>)| {
            let (aliases, categories, cells) = Default::default();
            let (id, origin) = (name.to_owned(), members[0].origin.clone());
            (
                fold(name),
                Entrant { id, name: None, origin, official: true, aliases, categories, cells },
            )
        };
        let entrants =
            self.column(by).into_iter().flat_map(|at| self.teams(at)).map(team).collect();
        Roster { entrants, ..Roster::new(Vec::new(), self.notices.clone()) }
    }

    /// Only those in one category.
    pub fn of_category(mut self, category: &str) -> Result<Roster> {
        self.check_category(category)?;
        let entrants = std::mem::take(&mut self.entrants).into_values();
        self.aliases.clear();
        entrants.filter(|it| it.is_in(category)).try_for_each(|it| self.add(it))?;
        Ok(self)
    }

    /// Refuses a category that nobody is in.
    pub fn check_category(&self, category: &str) -> Result<()> {
        if self.entrants().any(|entrant| entrant.is_in(category)) {
            return Ok(());
        }
        let known = self.entrants().flat_map(|entrant| &entrant.categories);
        let known = Vec::from_iter(BTreeSet::from_iter(known.map(String::as_str)));
        let hint = match known.is_empty() {
            true => "categories come from the roster's `category` column, or from `born` and a [[category]]".into(),
            false => suggest(category, &known),
        };
        Err(Diagnostic::error(format!("nobody is in the category \"{category}\""), hint).into())
    }
}

impl Entrant {
    /// Their id, then their aliases.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.id).chain(&self.aliases).map(String::as_str)
    }

    pub fn is_in(&self, category: &str) -> bool {
        let category = fold(category);
        self.categories.iter().any(|own| fold(own) == category)
    }
}
