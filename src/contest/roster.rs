//! Who has entered, and what is known of them.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::notice::Notice;
use crate::base::origin::Origin;
use crate::base::text::{fold, quoted, suggest};

/// The default is the empty roster of a round that has none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    pub is_given: bool,
    /// Every column but `contestant`. The known ones are spelt `name`, `country`, `team`,
    /// `category`, `official`, `start` and `finish`; the others as they were given.
    pub columns: Vec<String>,
    /// What was noticed in reading it.
    pub notices: Vec<Notice>,
    /// By folded id.
    pub(super) entrants: IndexMap<String, Entrant>,
}

/// One row of a roster.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub id: String,
    pub name: Option<String>,
    pub origin: Origin,
    pub official: bool,
    pub categories: Vec<String>,
    /// One for each of the roster's columns, perhaps empty.
    pub cells: Vec<String>,
}

impl Roster {
    pub fn new(columns: Vec<String>, notices: Vec<Notice>) -> Roster {
        Roster { is_given: true, columns, notices, entrants: IndexMap::new() }
    }

    /// Refuses an id that is there already.
    pub fn add(&mut self, entrant: Entrant) -> Result<(), Diagnostic> {
        if let Some(first) = self.find(&entrant.id) {
            let first =
                first.origin.line().map_or(first.origin.to_string(), |line| format!("line {line}"));
            let cause =
                format!("{} is in the roster twice: here and on {first}", quoted(&entrant.id));
            return Err(entrant
                .origin
                .error(cause, "keep one row, or tell two people apart by their ids"));
        }
        self.entrants.insert(fold(&entrant.id), entrant);
        Ok(())
    }

    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.values()
    }

    /// The entrant with this id, whatever its case, surrounding space and Unicode form.
    pub fn find(&self, id: &str) -> Option<&Entrant> {
        self.entrants.get(&fold(id))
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

    /// Refuses a category that nobody is in.
    pub fn check_category(&self, category: &str) -> Result<()> {
        if self.entrants().any(|entrant| entrant.is_in(category)) {
            return Ok(());
        }
        let known = self.entrants().flat_map(|entrant| &entrant.categories);
        let known = Vec::from_iter(BTreeSet::from_iter(known.map(String::as_str)));
        let hint = match known.is_empty() {
            true => "categories come from a roster with a `category` column".into(),
            false => suggest(category, &known),
        };
        Err(Diagnostic::error(format!("nobody is in the category \"{category}\""), hint).into())
    }
}

impl Entrant {
    pub fn is_in(&self, category: &str) -> bool {
        let category = fold(category);
        self.categories.iter().any(|own| fold(own) == category)
    }
}
