//! Something to say, before a language is chosen for it.

use std::fmt;

use itertools::Itertools;

use super::Language;
use crate::base::points::Points;

/// A message of the catalogue with its values: `phrase!("sum", sum = 17)`, or `phrase!("sum", sum)`.
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::language::Phrase::Message($id, vec![$((
            stringify!($name),
            $crate::base::language::Phrase::from(
                $crate::base::language::phrase!(@value $name $($value)?),
            ),
        )),*])
    };
}

/// The same, said at once: `say!(language, "sum", sum)`.
macro_rules! say {
    ($language:expr, $($phrase:tt)*) => {
        $language.say(&$crate::base::language::phrase!($($phrase)*))
    };
}

pub(crate) use {phrase, say};

/// Displayed, it is in English, as organisers and scripts get it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phrase {
    /// The same in every language: a name, a setter's words, or a choice that a message makes.
    Text(String),
    /// In digits. It chooses a plural form.
    Number(String),
    Message(&'static str, Vec<(&'static str, Phrase)>),
}

impl Phrase {
    /// The items, joined two at a time by a message with `$first` and `$second`.
    pub fn joined(joint: &'static str, items: impl IntoIterator<Item: Into<Phrase>>) -> Phrase {
        // As a tree, so that a long list is not deep.
        let items = items.into_iter().map_into();
        items.tree_reduce(|first, second| phrase!(joint, first, second)).unwrap_or("".into())
    }

    /// The message with one more value.
    pub fn with(mut self, name: &'static str, value: impl Into<Phrase>) -> Phrase {
        if let Phrase::Message(_, values) = &mut self {
            values.push((name, value.into()));
        }
        self
    }

    pub fn has_number(&self) -> bool {
        match self {
            Phrase::Text(text) | Phrase::Number(text) => text.contains(char::is_numeric),
            Phrase::Message(_, values) => values.iter().any(|(_, value)| value.has_number()),
        }
    }

    /// With `n` in place of the last `number`, if it has that and no `n` of its own.
    pub fn with_n_for(&self, number: &str) -> Option<Phrase> {
        match self {
            Phrase::Text(text) | Phrase::Number(text) => {
                let mut words = text.split_inclusive(' ').map(str::to_owned).collect_vec();
                let is = |word: &str, bare| word.trim_matches([' ', ',', '.']) == bare;
                let has_n = words.iter().any(|word| is(word, "n"));
                let word = words.iter_mut().rfind(|word| !has_n && is(word, number))?;
                *word = word.replace(number, "n");
                Some(words.concat().into())
            }
            Phrase::Message(id, values) => {
                let mut values = values.clone();
                let mut from_the_end = values.iter_mut().rev();
                from_the_end
                    .find_map(|(_, value)| value.with_n_for(number).map(|it| *value = it))?;
                Some(Phrase::Message(id, values))
            }
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Language::english().say(self))
    }
}

macro_rules! from {
    ($variant:ident: $($kind:ty),*) => {$(
        impl From<$kind> for Phrase {
            fn from(value: $kind) -> Phrase {
                Phrase::$variant(value.to_string())
            }
        }
    )*};
}

from!(Text: &str, String, &String, char);
from!(Number: u8, u32, u64, usize, i32, i64, Points);

/// A message chooses by `yes` or `no`.
impl From<bool> for Phrase {
    fn from(value: bool) -> Phrase {
        if value { "yes" } else { "no" }.into()
    }
}
