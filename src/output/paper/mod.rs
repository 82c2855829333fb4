//! Paper for the hall: markers' sheets, score slips, start lists and certificates.

mod marks;

use itertools::Itertools;
pub(crate) use marks::MarksSheet;
use minijinja::{Value, context};

use super::html;
use super::public::{Certificate, PublicView, Slip, SlipPart, StartList};
use super::words::in_points;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::language::Language;

const TEMPLATES: [(&str, &str); 5] = [
    ("page.html", include_str!("templates/page.html")),
    ("marks.html", include_str!("templates/marks.html")),
    ("slips.html", include_str!("templates/slips.html")),
    ("starts.html", include_str!("templates/starts.html")),
    ("certificates.html", include_str!("templates/certificates.html")),
];

/// One page that needs no other file.
fn page(template: &str, title: &str, language: &Language, content: Value) -> Result<String> {
    let content = context! { title, t => html::translator(language), style => html::safe(include_str!("paper.css")), ..content };
    let page = html::templates(&TEMPLATES).get_template(template).and_then(|it| it.render(content));
    Ok(page.map_err(|error| {
        Diagnostic::error(format!("cannot make the page: {error}"), "report this as a bug")
    })?)
}

pub(crate) fn slips(view: &PublicView, slips: &[Slip]) -> Result<String> {
    let part = |SlipPart { title, is_provisional, terms, total, notes }: &SlipPart| {
        let terms = terms.iter().map(|(name, points, verdict)| context! { name, points => points.to_string(), verdict => verdict.as_ref() });
        context! {
            title,
            is_provisional => *is_provisional,
            terms => terms.collect_vec(),
            total => total.to_string(),
            notes => Value::from_iter(notes),
        }
    };
    let slips = slips.iter().map(|Slip { name, details, rounds }| {
        context! { name, details, rounds => rounds.iter().map(part).collect_vec() }
    });
    page("slips.html", &view.title, view.language, context! { slips => slips.collect_vec() })
}

pub(crate) fn starts(view: &PublicView, lists: &[StartList]) -> Result<String> {
    let lists = lists.iter().map(|StartList { title, banners, stages }| {
        let stages =
            stages.iter().map(|it| context! { title => &it.title, table => html::markup(it) });
        context! { title, banners => Value::from_iter(banners), stages => stages.collect_vec() }
    });
    page("starts.html", &view.title, view.language, context! { lists => lists.collect_vec() })
}

/// `table` names the one whose places they give, unless it is the main one. `logo` is a `data:` address.
pub(crate) fn certificates(
    title: &str,
    table: &str,
    language: &Language,
    logo: Option<String>,
    all: &[Certificate],
) -> Result<String> {
    let all = all.iter().map(|Certificate { name, details, place, is_shared, total, others }| {
        let others = others
            .iter()
            .map(|(category, place)| context! { category => category.as_ref(), place => *place });
        context! {
            name,
            details,
            place => *place,
            is_shared => *is_shared,
            total => language.say(&in_points(*total)),
            others => others.collect_vec(),
        }
    });
    page(
        "certificates.html",
        title,
        language,
        context! { table, logo, certificates => all.collect_vec() },
    )
}
