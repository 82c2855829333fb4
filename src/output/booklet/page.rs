//! The booklet as one HTML file that needs no other.

use std::collections::BTreeMap;

use itertools::Itertools;
use minijinja::syntax::SyntaxConfig;
use minijinja::{Value, context};
use unicode_width::UnicodeWidthStr;

use super::sheet::{Sheet, draw_entry};
use super::svg::{self, Art};
use super::{Booklet, Extras, cover, words};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::output::html::{safe, templates, translator};
use crate::round::{Group, Link, Pool};

const TEMPLATES: [(&str, &str); 4] = [
    ("page.html", include_str!("templates/page.html")),
    ("instructions.html", include_str!("templates/instructions.html")),
    ("booklet.html", include_str!("templates/booklet.html")),
    ("cover.html", include_str!("templates/cover.html")),
];
/// With more text than this, a puzzle's words are set small and across the page.
const MOST_ROOMY_TEXT: usize = 1200;

/// The puzzles in `shown`, by their indexes. A whole round gets a cover.
pub(crate) fn html(book: &Booklet, shown: &[(usize, Extras)], has_cover: bool) -> Result<String> {
    let sheets =
        shown.iter().map(|(index, extras)| Ok((*index, Sheet::new(book, *index, extras)?)));
    let mut sheets = BTreeMap::from_iter(every(sheets)?);
    let (homes, mut parts) = (homes(book), Vec::new());
    while let Some((index, sheet)) = sheets.pop_first() {
        let Some(home) = homes[index] else {
            parts.push(article(&sheet, &[]));
            continue;
        };
        let others = sheets
            .extract_if(.., |&other, _| homes[other].is_some_and(|it| std::ptr::eq(it, home)));
        parts.push(group(
            book,
            home,
            &[sheet].into_iter().chain(others.map(|it| it.1)).collect_vec(),
        ));
    }
    let cover = has_cover.then(|| cover::cover(book, shown)).transpose()?;
    render(book, "booklet.html", context! { cover, parts })
}

pub(super) fn render(book: &Booklet, template: &str, content: Value) -> Result<String> {
    let mut templates = templates(&TEMPLATES);
    templates.add_global("t", translator(book.language));
    let syntax = SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build();
    templates.set_syntax(syntax.map_err(failure)?);
    let content = context! {
        title => &book.round.title,
        style => safe(include_str!("booklet.css")),
        ..content
    };
    let page = templates.get_template(template).and_then(|page| page.render(content));
    Ok(page.map_err(failure)?)
}

fn failure(error: minijinja::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot make the booklet: {error}"), "report this as a bug")
}

/// The group that each puzzle stands with: its linked one, or else the first that it is in.
pub(super) fn homes<'a>(book: &Booklet<'a>) -> Vec<Option<&'a Group>> {
    let mut homes: Vec<_> = book.links.iter().map(|link| link.map(|(group, _)| group)).collect();
    for group in &book.round.groups {
        group.puzzles.iter().for_each(|&index| _ = homes[index].get_or_insert(group));
    }
    homes
}

/// Leaves out the sentences in `common`, which its group has said.
fn article(sheet: &Sheet, common: &[String]) -> Value {
    let Sheet { heading, points, art, rules, notes, answer, credit, flaw } = sheet;
    let words =
        rules.iter().filter(|rule| !common.contains(rule)).chain(notes).cloned().collect_vec();
    let is_wordy = words.iter().map(|text| text.width()).sum::<usize>() > MOST_ROOMY_TEXT;
    let is_half_page = matches!(&art[..], [art] if art.fits_half_a_page());
    let art = safe(art.iter().map(|art| svg::bare(art, heading).text).join(""));
    let (answer, credit, flaw) = (answer.clone(), credit.as_ref(), *flaw);
    context! { heading, points, art, words, is_wordy, is_half_page, answer, credit, flaw }
}

fn group(book: &Booklet, group: &Group, members: &[Sheet]) -> Value {
    let mut common = members[0].rules.clone();
    common.retain(|rule| members.iter().all(|member| member.rules.contains(rule)));
    let size =
        |&index: &usize| book.round.puzzles[index].grid.as_ref().map_or(0, |grid| grid.board.width);
    let class = match group.puzzles.iter().map(size).max() {
        Some(..=6) => "tile third",
        Some(..=9) => "tile half",
        _ => "puzzle",
    };
    let pool = match &group.link {
        Some(Link::Pool(pool)) if !pool.is_of_values => Some(pool_entries(book, group, pool)),
        _ => None,
    };
    let puzzles = members.iter().map(|member| article(member, &common)).collect_vec();
    let words = [book.say(words::link(book.round, group)), common].concat();
    context! { name => &group.name, words, pool, class, puzzles }
}

/// The entries come in the order of their names, since the manifest's may be the puzzles' own.
fn pool_entries(book: &Booklet, group: &Group, pool: &Pool) -> Vec<Value> {
    let grids = group.puzzles.iter().map(|&index| book.round.puzzles[index].grid.as_ref());
    let grids = grids.enumerate().filter_map(|(member, grid)| Some((member, grid?)));
    let kinds = grids.unique_by(|(_, it)| (it.board.houses(), it.symbols.chars())).collect_vec();
    let entries = pool.sorted().into_iter().cartesian_product(&kinds);
    let entries = entries.map(|(entry, &(member, grid))| {
        let (picture, name) = (draw_entry(pool, member, entry, grid), &pool.names[entry]);
        let name = if kinds.len() > 1 { format!("{name} ({})", grid.board) } else { name.clone() };
        let art = (!picture.figures.is_empty())
            .then(|| safe(svg::bare(&Art { figures: picture.figures, file: None }, &name).text));
        context! { name, art, text => book.say(picture.sentences.into_iter().map(|it| it.0)).join(" ") }
    });
    entries.collect()
}
