//! The one way to the site's files. All text that passes is escaped.

use std::cell::LazyCell;
use std::sync::OnceLock;

use foldhash::HashSet;
use itertools::Itertools;
use minijinja::{Environment, Value, context};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::folder::Folder;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::output::public::{PublicTable, PublicText, PublicView};
use crate::output::{self, Format, html};

const TEMPLATES: [(&str, &str); 4] = [
    ("page.html", include_str!("templates/page.html")),
    ("ranking.html", include_str!("templates/ranking.html")),
    ("puzzles.html", include_str!("templates/puzzles.html")),
    ("card.html", include_str!("templates/card.html")),
];
pub(crate) const STYLE: &str = include_str!("assets/site.css");
const SCRIPT: &str = include_str!("assets/site.js");
const LONGEST_SLUG: usize = 30;

/// A link's text, and the name of its page in the site's folder.
pub(super) type PageLink = (String, String);

impl From<&PublicText> for Value {
    fn from(text: &PublicText) -> Value {
        Value::from(&**text)
    }
}

/// Where a site's files go.
#[derive(Clone, Copy)]
pub(super) enum Destination<'a> {
    Folder(&'a Folder),
    /// Only the file of this name is made.
    One(&'a str, &'a OnceLock<Vec<u8>>),
}

/// Writes a site's files.
pub(super) struct Pages<'a> {
    to: Destination<'a>,
    templates: Environment<'static>,
}

impl<'a> Pages<'a> {
    /// Starts with the files that every page needs.
    pub fn new(
        to: Destination<'a>,
        view: &PublicView,
        menu: Vec<PageLink>,
        served: Value,
    ) -> Result<Pages<'a>> {
        let mut templates = html::templates(&TEMPLATES);
        templates.add_global("site", &view.title);
        templates.add_global("t", html::translator(view.language));
        templates.add_global("words", view.language.for_script("table-script-"));
        templates.add_global("menu", Value::from_iter(menu));
        templates.add_global("served", served);
        let pages = Pages { to, templates };
        pages.add("site.css", || Ok([html::STYLE, STYLE].concat().into()))?;
        pages.add("site.js", || Ok(SCRIPT.into()))?;
        Ok(pages)
    }

    /// Whether any file is wanted whose name starts so.
    pub fn wants(&self, start: &str) -> bool {
        !matches!(self.to, Destination::One(name, _) if !name.starts_with(start))
    }

    fn add(&self, name: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
        match self.to {
            Destination::Folder(folder) => folder.add(name, &make()?)?,
            Destination::One(wanted, bytes) if wanted == name => _ = bytes.set(make()?),
            Destination::One(..) => {}
        }
        Ok(())
    }

    pub fn page(&self, name: &str, template: &str, content: Value) -> Result<()> {
        self.add(name, || {
            let content = context! { name, root => root(name), ..content };
            let page = self.templates.get_template(template).and_then(|page| page.render(content));
            Ok(page.map_err(failure)?.into())
        })
    }

    /// Writes `stem.csv` and `stem.xlsx`, and returns the stem to link to. In a round's folder that
    /// is a copy's, named after the round: from a folder, a browser saves a file under its own name.
    pub fn downloads(&self, stem: &str, table: &PublicTable) -> Result<String> {
        let linked = match stem.split_once('/') {
            Some((round, name)) => format!("{round}/{round}-{name}"),
            None => stem.to_owned(),
        };
        for (extension, format, start) in
            [("csv", Format::Csv, output::BOM), ("xlsx", Format::Xlsx, &[])]
        {
            let bytes = LazyCell::new(|| {
                let tables = std::slice::from_ref(&**table);
                Ok([start, &output::bytes(format, tables).map_err(failure)?].concat())
            });
            for stem in [stem, &linked].into_iter().dedup() {
                self.add(&format!("{stem}.{extension}"), || Result::clone(&bytes))?;
            }
        }
        Ok(linked)
    }

    pub fn picture(&self, name: &str, svg: &PublicText) -> Result<()> {
        self.add(name, || Ok(svg.as_bytes().into()))
    }
}

fn failure(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot make the site: {error}"), "report this as a bug")
}

/// The way from a page to the top of the site.
pub(super) fn root(page: &str) -> &'static str {
    if page.contains('/') { "../" } else { "" }
}

/// Distinct parts of file names, safe on any system and in any link.
pub(super) fn slugs<'t>(
    names: impl Iterator<Item = &'t PublicText>,
) -> impl Iterator<Item = String> {
    let mut taken = HashSet::default();
    let slug = move |(index, name): (usize, &PublicText)| {
        let plain: String = name.nfkd().filter(|&c| !is_combining_mark(c)).collect();
        let mut words =
            plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut slug = words.join("-").to_ascii_lowercase();
        slug.truncate(LONGEST_SLUG);
        while slug.is_empty() || !taken.insert(slug.clone()) {
            slug = format!("{slug}-{}", index + 1).trim_start_matches('-').to_owned();
        }
        slug
    };
    names.enumerate().map(slug)
}
