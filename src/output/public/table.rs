//! A table that is safe to post.

use std::borrow::Cow;

use super::text::{personal, public_answer};
use super::{PublicText, Reveal};
use crate::output::{Table, Value};

/// A table with no address in it, and no key or answer unless they are revealed.
#[derive(derive_more::Deref)]
pub(crate) struct PublicTable<'a>(Table<'a>);

impl<'a> PublicTable<'a> {
    pub(super) fn new(mut table: Table<'a>, reveal: Option<Reveal>) -> Self {
        let headings = table.columns.iter_mut().flat_map(|it| [&mut it.header, &mut it.label]);
        // A report's own banners tell the organiser what to do.
        table.banners.clear();
        for text in headings.chain([&mut table.title]).chain(&mut table.notes) {
            *text = PublicText::new(text).to_string();
        }
        PublicTable(table.map_cells(move |cell| match (&mut cell.value, reveal) {
            (Value::Text(text), _) => {
                if let Cow::Owned(public) = personal(text) {
                    *text = public.into();
                }
            }
            (Value::Key(answer), Some(Reveal)) => *answer = public_answer(answer).to_owned().into(),
            (secret @ (Value::Key(_) | Value::Lines(_)), _) => *secret = Value::Empty,
            _ => {}
        }))
    }

    pub(super) fn banners(self, banners: Vec<String>) -> Self {
        PublicTable(self.0.banners(banners))
    }
}
