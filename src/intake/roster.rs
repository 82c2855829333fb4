//! Who has entered, and what is known of them.

use std::path::Path;
use std::sync::Arc;

use super::texts::Texts;
use crate::diagnostic::{Diagnostic, Result};
use crate::text::fold;

/// A roster file. The default is the empty one of a round that has none.
#[derive(Debug, Default)]
pub(crate) struct Roster {
    pub file: Option<Arc<str>>,
    /// Every column but `contestant`, in file order. The known ones are spelt `name`, `country`,
    /// `team`, `category`, `official`, `start` and `finish`; the others as the file has them.
    pub columns: Vec<String>,
    pub entrants: Vec<Entrant>,
    folded_ids: Texts,
}

/// One row of a roster.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub id: String,
    pub line: u64,
    pub official: bool,
    pub categories: Vec<String>,
    /// One for each of the roster's columns, perhaps empty.
    pub cells: Vec<String>,
}

impl Roster {
    pub fn read(_path: &Path) -> Result<Roster> {
        Err(Diagnostic::error("not built yet").into())
    }

    /// The index of a column, whatever its case.
    pub fn column(&self, name: &str) -> Option<usize> {
        let name = fold(name);
        self.columns.iter().position(|column| fold(column) == name)
    }

    /// The entrant with this id, whatever its case, surrounding space and Unicode form.
    pub fn find(&self, id: &str) -> Option<&Entrant> {
        Some(&self.entrants[self.folded_ids.find(&fold(id))? as usize])
    }
}

impl Entrant {
    pub fn is_in(&self, category: &str) -> bool {
        let category = fold(category);
        self.categories.iter().any(|own| fold(own) == category)
    }
}
