//! The words that contestants read. Each language is one Fluent catalogue, and `en.ftl` is their model.

mod own;
mod phrase;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
pub(crate) use own::Chosen;
pub(crate) use phrase::{Phrase, phrase, say};
use unic_langid::LanguageIdentifier;

/// Each language's code and catalogue. English comes first.
pub(crate) const CATALOGUES: [(&str, &str); 5] = [
    ("en", include_str!("en.ftl")),
    ("cs", include_str!("cs.ftl")),
    ("de", include_str!("de.ftl")),
    ("ja", include_str!("ja.ftl")),
    ("ru", include_str!("ru.ftl")),
];

/// A catalogue, ready to speak.
#[derive(Clone, derive_more::Debug)]
#[debug("{:?}", bundle.locales)]
pub(crate) struct Language {
    bundle: Arc<FluentBundle<FluentResource>>,
    /// It says what an organiser's catalogue lacks.
    fallback: Option<&'static Language>,
}

impl Language {
    pub fn english() -> &'static Language {
        Language::at(0)
    }

    pub fn built_in(code: &str) -> Option<&'static Language> {
        CATALOGUES.iter().position(|it| it.0.eq_ignore_ascii_case(code)).map(Language::at)
    }

    fn at(index: usize) -> &'static Language {
        static READ: [OnceLock<Language>; CATALOGUES.len()] = [const { OnceLock::new() }; _];
        READ[index].get_or_init(|| {
            let (code, text) = CATALOGUES[index];
            // Tests show that these have no faults.
            let messages = FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
            let fallback = (index > 0).then(Language::english);
            Language::new(code.parse().unwrap_or_default(), messages, fallback)
        })
    }

    fn new(
        code: LanguageIdentifier,
        messages: FluentResource,
        fallback: Option<&'static Language>,
    ) -> Language {
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        // Pages isolate users' text themselves, and a terminal would show the marks.
        bundle.set_use_isolating(false);
        _ = bundle.add_builtins();
        bundle.add_resource_overriding(messages);
        Language { bundle: bundle.into(), fallback }
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Text(text) | Phrase::Number(text) => text.clone(),
            Phrase::Message(id, values) => self.message(id, values),
        }
    }

    /// For templates and scripts, whose ids and names are not known when this is compiled.
    pub fn message(&self, id: &str, values: &[(&str, Phrase)]) -> String {
        let said = self.format(id, values);
        debug_assert!(said.is_some() || self.fallback.is_some(), "cannot say {id} {values:?}");
        said.or_else(|| Some(self.fallback?.message(id, values))).unwrap_or_else(|| id.to_owned())
    }

    fn format(&self, id: &str, values: &[(&str, Phrase)]) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let values: FluentArgs = values.iter().map(|(name, it)| (*name, self.value(it))).collect();
        let mut faults = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut faults);
        faults.is_empty().then(|| text.into_owned())
    }

    fn value(&self, phrase: &Phrase) -> FluentValue<'static> {
        let text = self.say(phrase);
        // Fluent's numbers are floats. One that a float would round stays text, and so exact.
        let is_exact = |it: &f64| it.abs() < 1e15 && it.to_string() == text;
        match text.parse().ok().filter(is_exact) {
            Some(number) if matches!(phrase, Phrase::Number(_)) => number.into(),
            _ => text.into(),
        }
    }

    /// The messages whose ids start with `prefix`, for a script. It fills in each `{name}` itself.
    pub fn for_script(&self, prefix: &str) -> String {
        let words = own::MODEL.iter().filter_map(|(id, (_, text))| {
            let name = id.strip_prefix(prefix)?;
            let gaps = own::variables(text).map(|name| (name, format!("{{{name}}}").into()));
            Some((name.to_owned(), self.message(id, &Vec::from_iter(gaps)).into()))
        });
        serde_json::Value::Object(words.collect()).to_string()
    }
}
