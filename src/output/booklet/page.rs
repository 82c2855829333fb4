//! The booklet as one HTML file that needs no other.

use std::collections::{BTreeMap, HashSet};

use super::sheet::{Sheet, draw_entry};
use super::svg::{self, Art};
use super::{Book, Extras, cover, words};
use crate::base::diagnostic::{Error, Result};
use crate::output::html::escaped;
use crate::round::{Group, Link, Pool};

/// With more text than this, a puzzle's words are set small and across the page.
const MOST_ROOMY_TEXT: usize = 1200;

/// The puzzles in `shown`, by their indexes. A whole round gets a cover.
pub(crate) fn html(book: &Book, shown: &[(usize, Extras)], has_cover: bool) -> Result<String> {
    let round = book.round;
    let shows_solutions = shown.iter().any(|(_, extras)| extras.key.is_some());
    let mut body = String::new();
    if has_cover {
        body += &cover::cover(round, shows_solutions);
        if shows_solutions {
            body += &cover::key_sheet(round, shown);
        }
    }
    let mut sheets = sheets(book, shown)?;
    let homes = homes(book);
    while let Some((index, entry)) = sheets.pop_first() {
        body += &match homes[index] {
            None => entry.html("puzzle", &[]),
            Some(group) => {
                let others = group
                    .puzzles
                    .iter()
                    .filter(|&&other| homes[other].is_some_and(|home| std::ptr::eq(home, group)));
                let mut members: BTreeMap<_, _> =
                    others.filter_map(|other| sheets.remove_entry(other)).collect();
                members.insert(index, entry);
                group_html(book, group, &members.into_values().collect::<Vec<_>>())
            }
        };
    }
    Ok(format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         {}<style>\n{}</style>\n\
         </head>\n<body>\n{body}</body>\n</html>\n",
        tag("title", &round.title),
        include_str!("booklet.css"),
    ))
}

/// A puzzle on its way to the page.
struct Entry<'a> {
    sheet: Sheet,
    credit: Option<&'a str>,
    flaw: Option<&'a str>,
}

/// Every missing picture is reported in one run.
fn sheets<'a>(book: &Book<'a>, shown: &[(usize, Extras)]) -> Result<BTreeMap<usize, Entry<'a>>> {
    let (mut sheets, mut faults) = (BTreeMap::new(), Vec::new());
    for (index, extras) in shown {
        let credit = book.round.puzzles[*index].credit.as_deref();
        match Sheet::new(book, *index, extras) {
            Ok(sheet) => _ = sheets.insert(*index, Entry { sheet, credit, flaw: extras.flaw }),
            Err(error) => faults.extend(error.diagnostics),
        }
    }
    if faults.is_empty() { Ok(sheets) } else { Err(Error::from(faults)) }
}

/// The group that each puzzle stands with: its linked one, or else the first that it is in.
fn homes<'a>(book: &Book<'a>) -> Vec<Option<&'a Group>> {
    let mut homes: Vec<_> = book.links.iter().map(|link| link.map(|(group, _)| group)).collect();
    for group in &book.round.groups {
        group.puzzles.iter().for_each(|&index| _ = homes[index].get_or_insert(group));
    }
    homes
}

impl Entry<'_> {
    /// Leaves out the sentences in `common`, which its group has said.
    fn html(&self, class: &str, common: &[String]) -> String {
        let Sheet { heading, points, art, rules, notes, answer } = &self.sheet;
        let own: Vec<_> = rules.iter().filter(|rule| !common.contains(rule)).cloned().collect();
        let length: usize = own.iter().chain(notes).map(String::len).sum();
        let wordy = if length > MOST_ROOMY_TEXT { " wordy" } else { "" };
        let aside = |class: &str, text: Option<&str>| {
            text.map(|text| format!("<p class=\"{class}\">{}</p>\n", escaped(text)))
                .unwrap_or_default()
        };
        format!(
            "<article class=\"{class}{wordy}\">\n<header>{}{}</header>\n{}\
             <div class=\"body\">\n<div class=\"words\">\n{}{}\
             <div class=\"answer\">\n{}</div>\n{}</div>\n{}</div>\n</article>\n",
            tag("h3", heading),
            tag("span", points),
            aside("warning", self.flaw),
            paragraphs(&own),
            paragraphs(notes),
            paragraphs(answer),
            aside("credit", self.credit),
            art.iter().map(|art| svg::bare(art, heading)).collect::<String>(),
        )
    }
}

fn group_html(book: &Book, group: &Group, members: &[Entry]) -> String {
    let mut common = members[0].sheet.rules.clone();
    common.retain(|rule| members.iter().all(|member| member.sheet.rules.contains(rule)));
    let mut html =
        format!("<section class=\"group\">\n<div class=\"intro\">\n{}", tag("h2", &group.name));
    html += &(paragraphs(&words::link(book.round, group)) + &paragraphs(&common) + "</div>\n");
    if let Some(Link::Pool(pool @ Pool { is_of_values: false, .. })) = &group.link {
        html += &pool_html(book, group, pool);
    }
    let size =
        |&index: &usize| book.round.puzzles[index].grid.as_ref().map_or(0, |grid| grid.shape.size);
    let class = match group.puzzles.iter().map(size).max() {
        Some(..=6) => "tile third",
        Some(..=9) => "tile half",
        _ => "puzzle",
    };
    html += "<div class=\"tiles\">";
    html.extend(members.iter().map(|member| member.html(class, &common)));
    html + "</div>\n</section>\n"
}

/// The entries come in the order of their names, since the manifest's may be the puzzles' own.
fn pool_html(book: &Book, group: &Group, pool: &Pool) -> String {
    let grids =
        group.puzzles.iter().enumerate().filter_map(|(member, &index)| {
            Some((member, book.round.puzzles[index].grid.as_ref()?))
        });
    let mut seen = HashSet::new();
    let kinds: Vec<_> = grids
        .filter(|(_, grid)| seen.insert((grid.shape.size, grid.shape.boxes, grid.symbols.chars())))
        .collect();
    let (mut in_words, mut pictured) = (String::new(), String::new());
    for entry in pool.sorted() {
        for &(member, grid) in &kinds {
            let (picture, name) = (draw_entry(pool, member, entry, grid), &pool.names[entry]);
            let name =
                if kinds.len() > 1 { format!("{name} ({})", grid.shape) } else { name.clone() };
            let text = [picture.sentences, picture.notes].concat().join(" ");
            let text = if text.is_empty() { "No extra rule." } else { &text };
            let caption = format!("<p><b>{}.</b> {}</p>\n", escaped(&name), escaped(text));
            if picture.figures.is_empty() {
                in_words += &caption;
            } else {
                let art = svg::bare(&Art::Drawn(picture.figures), &name);
                pictured += &format!("<div class=\"tile half\">{art}{caption}</div>\n");
            }
        }
    }
    format!("<div class=\"pool\">\n<div class=\"tiles\">{pictured}</div>\n{in_words}</div>\n")
}

pub(super) fn tag(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>\n", escaped(text))
}

pub(super) fn paragraphs(texts: &[String]) -> String {
    texts.iter().map(|text| tag("p", text)).collect()
}
