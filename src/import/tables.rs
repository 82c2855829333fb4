//! Clues as the entries of a puzzle's `rules`, with like ones gathered into one.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use itertools::Itertools;

use super::clue::{Clue, Relation};
use super::condition::{all, each_once, lettered};
use crate::base::text::printable;
use crate::puzzle::grid::{Board, Cell, SIDES, short_names_of};

/// A list is broken into lines of about this length.
const WIDTH: usize = 90;

/// One entry of `rules`.
pub(super) struct RuleTable {
    pub rule: &'static str,
    pub text: String,
    /// The clues that it says all of, and no more. Empty for a rule about the whole grid.
    pub clues: Vec<Clue>,
}

/// Clues with the same grouping share a table.
#[derive(PartialEq, Eq, Hash)]
enum Grouping {
    Alone(usize),
    Named(&'static str),
    Candidates(Vec<u8>),
    Formula(String, usize, String),
}

/// `only_where_marked` are the relations that no neighbours have unless a dot says so.
pub(super) fn tables(
    board: &Board,
    clues: &[Clue],
    only_where_marked: &[Relation],
) -> Vec<RuleTable> {
    let mut groups = IndexMap::<_, Vec<Clue>>::new();
    for (position, clue) in clues.iter().map(spelt_out).enumerate() {
        groups.entry(grouping(position, &clue)).or_default().push(clue);
    }
    let mut tables: Vec<_> = groups.into_values().map(|clues| table(board, clues)).collect();
    for rule in ["kropki", "xv"] {
        let banned: BTreeSet<_> =
            only_where_marked.iter().copied().filter(|&it| family(it) == rule).collect();
        let dots: Vec<_> =
            clues.iter().filter_map(as_dot).filter(|dot| family(dot.0) == rule).collect();
        if !banned.is_empty() {
            ban_unmarked(board, rule, &banned, &dots, &mut tables);
        }
    }
    let diagonals =
        board.diagonals().map(|cells| table(board, vec![Clue::Cells("distinct", cells)]).text);
    if diagonals.iter().all(|diagonal| tables.iter().any(|table| table.text == *diagonal)) {
        tables.retain(|table| !diagonals.contains(&table.text));
        tables.insert(0, global("diagonals"));
    }
    tables
}

fn as_dot(clue: &Clue) -> Option<(Relation, [Cell; 2])> {
    if let Clue::Dot(relation, [a, b]) = *clue {
        Some((relation, [a.min(b), a.max(b)]))
    } else {
        None
    }
}

/// The rule whose dots are exceptions to a ban on `relation`.
fn family(relation: Relation) -> &'static str {
    if matches!(relation, Relation::Sum(_)) { "xv" } else { "kropki" }
}

/// The relations that `kropki` or `xv` has a field for.
fn fields(rule: &str) -> [(&'static str, Relation); 2] {
    match rule {
        "xv" => [("x", Relation::X), ("v", Relation::V)],
        _ => [("white", Relation::WHITE), ("black", Relation::BLACK)],
    }
}

fn has_a_field((relation, [a, b]): (Relation, [Cell; 2])) -> bool {
    a.shares_side(b) && fields(family(relation)).iter().any(|field| field.1 == relation)
}

/// A dot that no rule has a field for becomes a formula.
fn spelt_out(clue: &Clue) -> Clue {
    match as_dot(clue) {
        Some((relation, [a, b])) if !has_a_field((relation, [a, b])) => {
            let what = format!("These two digits {}", relation.describe());
            Clue::Formula(what, each_once(&[a, b]), relation.condition(a, b))
        }
        _ => clue.clone(),
    }
}

fn grouping(position: usize, clue: &Clue) -> Grouping {
    match clue {
        Clue::Global(rule) => Grouping::Named(rule),
        Clue::Cells(rule @ ("odd" | "even"), _) | Clue::Indexer(rule, _) => Grouping::Named(rule),
        Clue::Candidates(_, values) => Grouping::Candidates(values.clone()),
        Clue::Dot(relation, _) => Grouping::Named(family(*relation)),
        Clue::Formula(what, cells, condition) => {
            Grouping::Formula(what.clone(), cells.len(), lettered(condition, cells))
        }
        _ => Grouping::Alone(position),
    }
}

fn table(board: &Board, clues: Vec<Clue>) -> RuleTable {
    let list = |cells: &[Cell]| format!("\"{}\"", cell_list(board, cells));
    let gathered = || list(&each_once(&clues.iter().flat_map(Clue::cells).collect::<Vec<_>>()));
    let (rule, fields) = match &clues[0] {
        Clue::Global(rule) => return global(rule),
        Clue::Remark(_) => unreachable!("a draft keeps remarks apart from its clues"),
        Clue::Cells(rule @ ("odd" | "even"), _) => (*rule, format!("cells = {}", gathered())),
        Clue::Cells(rule, cells) => (*rule, format!("cells = {}", list(cells))),
        Clue::Numbered(rule, field, number, cells) => {
            (*rule, format!("{field} = {number}, cells = {}", list(cells)))
        }
        Clue::Candidates(_, values) => {
            ("candidates", format!("values = {values:?}, cells = {}", gathered()))
        }
        Clue::Quad(values, cells) => {
            ("quad", format!("values = {values:?}, cells = {}", list(cells)))
        }
        Clue::Arrow(circle, cells) => {
            ("arrow", format!("circle = {}, cells = {}", list(circle), list(cells)))
        }
        Clue::Clone(first, second) => {
            ("clone", format!("shapes = [{}, {}]", list(first), list(second)))
        }
        Clue::Indexer(kind, _) => ("indexer", format!("kind = \"{kind}\", cells = {}", gathered())),
        Clue::Regions(regions) => ("regions", format!("map = {}", map(board, regions))),
        Clue::Dot(relation, _) => {
            let dots: Vec<_> = clues.iter().filter_map(as_dot).collect();
            (family(*relation), dot_fields(family(*relation), &dots).join(", "))
        }
        Clue::Formula(what, cells, condition) => {
            let places = match clues.len() {
                1 => format!("cells = {}", list(cells)),
                _ => format!("marked = {}", array(clues.iter().map(|clue| list(&clue.cells())))),
            };
            ("formula", formula(what, &lettered(condition, cells), &places))
        }
        Clue::Everywhere(what, each, holds) => {
            ("formula", formula(what, holds, &format!("each = \"{each}\"")))
        }
    };
    RuleTable { clues, ..with_fields(rule, &fields) }
}

fn global(rule: &'static str) -> RuleTable {
    RuleTable { rule, text: format!("\"{rule}\""), clues: Vec::new() }
}

fn with_fields(rule: &'static str, fields: &str) -> RuleTable {
    RuleTable { rule, text: format!("{{ type = \"{rule}\", {fields} }}"), clues: Vec::new() }
}

fn formula(what: &str, holds: &str, places: &str) -> String {
    let text = quoted(&format!("{}.", what.trim_end_matches('.')));
    let breakable =
        holds.replace(" or ", "\nor ").replace(" and ", "\nand ").replace(") + ", ")\n+ ");
    let holds = wrapped(breakable.lines().map(String::from));
    let holds = if holds.contains('\n') {
        format!("\"\"\"\n    {holds}\"\"\"")
    } else {
        format!("\"{holds}\"")
    };
    format!("text = {text}, holds = {holds}, {places}")
}

fn dot_fields(rule: &str, dots: &[(Relation, [Cell; 2])]) -> Vec<String> {
    let field = |(name, relation)| {
        let pairs: BTreeSet<_> =
            dots.iter().filter(|dot| dot.0 == relation).map(|dot| dot.1).collect();
        (!pairs.is_empty()).then(|| format!("{name} = {}", pair_array(pairs)))
    };
    fields(rule).into_iter().filter_map(field).collect()
}

/// Adds that neighbours with no dot of `rule`'s family have none of the `banned` relations.
fn ban_unmarked(
    board: &Board,
    rule: &'static str,
    banned: &BTreeSet<Relation>,
    dots: &[(Relation, [Cell; 2])],
    tables: &mut Vec<RuleTable>,
) {
    if *banned == fields(rule).map(|field| field.1).into() && dots.iter().copied().all(has_a_field)
    {
        let fields = [vec!["all_marked = true".to_owned()], dot_fields(rule, dots)].concat();
        tables.retain(|table| table.rule != rule);
        return tables.push(with_fields(rule, &fields.join(", ")));
    }
    let marked: BTreeSet<_> = dots.iter().map(|dot| dot.1).collect();
    let only = banned.first().filter(|_| banned.len() == 1);
    let only = only.filter(|&&only| {
        dots.iter().all(|&(relation, [a, b])| relation == only && a.shares_side(b))
    });
    let relations = banned.iter().map(|relation| relation.describe()).join(", or ");
    let what = format!("Unless a mark says so, no two neighbours {relations}");
    let table = match only {
        Some(&Relation::WHITE) if dots.is_empty() => global("nonconsecutive"),
        Some(&Relation::WHITE) => {
            tables.retain(|table| table.rule != rule);
            with_fields(
                "consecutive",
                &format!("all_marked = true, pairs = {}", pair_array(marked)),
            )
        }
        Some(only) if !dots.is_empty() => {
            let places = format!("each = \"adjacent\", marked = {}", pair_array(marked));
            with_fields("formula", &formula(&what, &only.condition('a', 'b'), &places))
        }
        _ => {
            let holds = all(banned.iter().map(|it| format!("not ({})", it.condition('a', 'b'))));
            let unmarked =
                board.pairs(SIDES).map(|(a, b)| [a, b]).filter(|it| !marked.contains(it));
            let places = match dots {
                [] => "each = \"adjacent\"".to_owned(),
                _ => format!("marked = {}", pair_array(unmarked)),
            };
            with_fields("formula", &formula(&what, &holds, &places))
        }
    };
    tables.push(table);
}

/// The shortest plain way to write `cells`: `row 2`, or names with a dash for a straight run.
pub(super) fn cell_list(board: &Board, cells: &[Cell]) -> String {
    let [down, up] = board.diagonals();
    let mut named = vec![("diagonal down".to_owned(), down), ("diagonal up".to_owned(), up)];
    if cells.len() == board.size {
        named.extend(board.named_lines());
    }
    let name = named.into_iter().find(|(_, line)| line == cells);
    name.map_or_else(|| short_names_of(cells), |(name, _)| name)
}

fn map(board: &Board, regions: &[Vec<Cell>]) -> String {
    let names = ('A'..='Z').chain('Ā'..);
    let name = |cell| regions.iter().zip(names.clone()).find(|(cells, _)| cells.contains(&cell));
    picture(board, |cell| name(cell).map_or('.', |(_, name)| name))
}

/// A character for each cell, as a string of several lines.
pub(super) fn picture(board: &Board, sign: impl Fn(Cell) -> char) -> String {
    let rows = board.rows().map(|row| row.into_iter().map(&sign).chain(['\n']).collect::<String>());
    format!("\"\"\"\n{}\"\"\"", rows.collect::<String>())
}

fn pair_array(pairs: impl IntoIterator<Item = [Cell; 2]>) -> String {
    array(pairs.into_iter().map(|[a, b]| format!("\"{a} {b}\"")))
}

fn array(entries: impl Iterator<Item = String>) -> String {
    let entries = wrapped(entries.map(|entry| entry + ","));
    if entries.len() > WIDTH / 2 {
        format!("[\n    {entries}\n  ]")
    } else {
        format!("[{}]", entries.trim_end_matches(','))
    }
}

fn wrapped(words: impl Iterator<Item = String>) -> String {
    let join = |line: String, word: String| {
        if line.len() + word.len() < WIDTH { Ok(line + " " + &word) } else { Err((line, word)) }
    };
    words.coalesce(join).join("\n    ")
}

/// A setter's text as a TOML string that is safe to show in a terminal.
pub(super) fn quoted(text: &str) -> String {
    let escaped = |line| printable(line).trim_end().replace('\\', "\\\\").replace('"', "\\\"");
    match &text.trim().lines().map(escaped).collect::<Vec<_>>()[..] {
        [line] => format!("\"{line}\""),
        lines => format!("\"\"\"\n{}\n\"\"\"", lines.join("\n")),
    }
}
