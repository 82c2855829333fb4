//! Halves of a name that are not read, and show one contestant to be two people.

use foldhash::HashMap;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::Diagnostic;
use crate::base::text::{fold, quoted};
use crate::contest::{Contest, ContestantId};
use crate::intake::columns::ColumnMap;
use crate::intake::sheets::{Header, Record};

/// The first halves that each contestant came with in any file, by how many they are.
#[derive(Default)]
pub(super) struct Halves(HashMap<(ContestantId, usize), String>);

impl Halves {
    /// Refuses a contestant who comes with others, as two sisters do under their family name.
    pub fn note(
        &mut self,
        contest: &Contest,
        who: ContestantId,
        layout: &ColumnMap,
        header: &Header,
        record: Record,
    ) -> Result<(), Diagnostic> {
        let columns = || layout.unread_halves.iter().copied();
        if columns().len() == 0 || columns().any(|at| record.text(at).is_empty()) {
            return Ok(());
        }
        let own = columns().map(|at| record.text(at)).join(" ");
        let first = self.0.entry((who, columns().len())).or_insert_with(|| own.clone());
        if is_same_name(first, &own) {
            return Ok(());
        }
        let cause = format!(
            "{} comes with {} and {} under {}, and so may be two people",
            quoted(contest.id(who)),
            quoted(first),
            quoted(&own),
            header.list(columns())
        );
        let option = |role: &str, at: usize| format!("--column {role}=\"{}\"", header.name(at));
        let both = columns().chain([layout.contestant]).take(2).sorted();
        let hint = format!(
            "to tell people apart by the whole name, use {}; if it is one person, use {}",
            both.map(|at| option("contestant", at)).join(" "),
            columns().map(|at| option("ignore", at)).join(" ")
        );
        Err(header.at(record.line).error(cause, hint))
    }
}

/// Whatever their accents, their punctuation and the order of their words.
fn is_same_name(a: &str, b: &str) -> bool {
    let letters = |word: &str| fold(word).nfd().filter(|c| c.is_alphanumeric()).collect::<String>();
    let words = |text: &str| text.split_whitespace().map(letters).sorted().collect_vec();
    letters(a) == letters(b) || words(a) == words(b)
}
