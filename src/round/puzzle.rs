//! One `[[puzzle]]` table, and the `[defaults]` behind it.

use std::path::PathBuf;

use super::board::BOARD_FIELDS;
use super::group::Membership;
use super::manifest::{Id, TOP_FIELDS};
use super::{PartCredit, Puzzle, Worth, board, grid, key};
use crate::base::diagnostic::Span;
use crate::base::fields::{Field, Fields, all};
use crate::base::points::Points;

pub(super) const PUZZLE_FIELDS: [&str; 23] = [
    "id",
    "name",
    "points",
    "grid",
    "size",
    "boxes",
    "symbols",
    "grids",
    "split",
    "houses",
    "rules",
    "marks",
    "key",
    "solution",
    "answer",
    "unproven",
    "kind",
    "source",
    "text",
    "picture",
    "link",
    "part_credit",
    "example",
];

/// What the round gives to every puzzle, or a puzzle to its example.
pub(super) struct Defaults<'a> {
    pub fields: Vec<Field<'a>>,
    pub rules: Vec<Field<'a>>,
    /// For a grid with no givens, where no `size` is stated.
    pub size: Option<(usize, usize)>,
    pub takes_marks: bool,
}

impl<'a> Defaults<'a> {
    pub fn read(root: &Fields<'a>, takes_marks: bool) -> Defaults<'a> {
        let mut fields = Vec::new();
        if let Some(table) = root.get("defaults").and_then(|field| field.table()) {
            let names = ["points", "key", "size", "boxes", "symbols"];
            fields.extend(names.into_iter().filter_map(|name| table.get(name)));
            // A default that no puzzle takes is never read otherwise.
            table.get("size").and_then(board::stated_size);
            table
                .get("points")
                .filter(|field| !field.raw().is_table())
                .and_then(|field| field.not_negative("use 0 or more"));
            table.finish_with(|name| {
                let hint =
                    || format!("give it in each puzzle; a default is one of: {}", names.join(", "));
                belongs_on_top(name).or_else(|| PUZZLE_FIELDS.contains(&name).then(hint))
            });
        }
        Defaults { fields, rules: Vec::new(), size: None, takes_marks }
    }

    pub fn get(&self, name: &str) -> Option<Field<'a>> {
        self.fields.iter().copied().find(|field| field.name == name)
    }
}

pub(super) fn belongs_on_top(name: &str) -> Option<String> {
    let hint = "move it to the top of the file, above the first [heading]";
    TOP_FIELDS.contains(&name).then(|| hint.to_owned())
}

/// A puzzle's table, with what its other fields depend on.
pub(super) struct PuzzleTable<'a, 'b> {
    pub table: &'b Fields<'a>,
    pub defaults: &'b Defaults<'a>,
    pub membership: Membership,
    pub is_chains: bool,
    pub unproven: bool,
}

impl<'a> PuzzleTable<'a, '_> {
    /// The puzzle's own field, or else the default.
    pub fn field(&self, name: &'static str) -> Option<Field<'a>> {
        self.table.get(name).or_else(|| self.defaults.get(name))
    }

    fn has(&self, name: &'static str) -> bool {
        self.table.get(name).is_some()
    }

    /// Whether the solver knows the puzzle. A `size` alone does not make a literal answer a grid.
    fn has_grid(&self) -> bool {
        let is_literal = self.has("answer") || self.defaults.takes_marks;
        ["grid", "rules", "marks", "solution"]
            .into_iter()
            .chain(BOARD_FIELDS)
            .any(|name| self.has(name))
            || self.is_chains
            || self.membership.is_linked
            || !is_literal && self.field("size").is_some()
    }
}

/// Reads as much as it can: a faulty puzzle still has its place, so that no other error follows.
pub(super) fn read<'a>(
    table: &Fields<'a>,
    id: Option<&Id>,
    defaults: &Defaults<'a>,
    membership: Membership,
) -> Puzzle {
    for name in PUZZLE_FIELDS {
        table.get(name);
    }
    let span = id.map_or_else(|| table.span(), |(_, field)| field.span());
    let is_chains = table.get("kind").is_some_and(|field| {
        // A misspelt kind can only have meant this one.
        field.choice(&[("sudoku", false), ("chains", true)]).unwrap_or(true)
    });
    let unproven = table.is_on("unproven");
    let entry = PuzzleTable { table, defaults, membership, is_chains, unproven };
    let id = id.map(|(id, _)| id.clone()).unwrap_or_default();
    let worth = read_worth(&entry).unwrap_or(Worth::Fixed(Points::ZERO));
    let text = |name| table.get(name).and_then(read_text);
    let puzzle = Puzzle {
        name: text("name"),
        part_credit: table.get("part_credit").and_then(|field| read_part_credit(field, &entry)),
        credit: text("source"),
        text: text("text"),
        link: table.get("link").and_then(read_link),
        ..read_body(&entry, id, span, worth)
    };
    table.finish_with(belongs_on_top);
    puzzle
}

/// The fields that an example has too.
pub(super) fn read_body(entry: &PuzzleTable, id: String, span: Span, worth: Worth) -> Puzzle {
    let PuzzleTable { table, is_chains, unproven, .. } = *entry;
    let is_read = entry.has_grid() && !(is_chains && BOARD_FIELDS.iter().any(|it| entry.has(it)));
    let grid = is_read.then(|| grid::read(entry)).flatten();
    let key = entry.field("key").zip(grid.as_ref()).filter(|_| !is_chains);
    let puzzle = Puzzle {
        id,
        name: None,
        span,
        worth,
        part_credit: None,
        key: key
            .and_then(|(field, grid)| key::read(field, &grid.board, !entry.has("key")))
            .unwrap_or_default(),
        grid,
        answer: table.get("answer").and_then(read_answer).unwrap_or_default(),
        answer_span: table.get("answer").map(|field| field.span()),
        unproven,
        credit: None,
        text: None,
        picture: table.get("picture").and_then(read_picture),
        link: None,
        example: None,
        example_of: None,
    };
    check_gradable(entry);
    puzzle
}

/// Reports a puzzle that could have no key, and fields that could have no effect.
fn check_gradable(entry: &PuzzleTable) {
    let PuzzleTable { table, unproven, .. } = *entry;
    if entry.is_chains {
        let names = ["key", "rules", "solution"].into_iter().chain(BOARD_FIELDS);
        for field in names.filter_map(|name| table.get(name)) {
            let cause = format!("a chain puzzle has no `{}`", field.name);
            field.error::<()>(cause, "take it out: a claim is graded by searching the full `grid`");
        }
    } else if entry.defaults.takes_marks || unproven && entry.has("answer") {
        // These need no key.
    } else if !entry.has_grid() && !entry.has("answer") {
        let hint = "add its `grid` (or `size`, if it has no givens), or else its `answer`";
        table.lacks(&["grid", "size", "answer"], "this puzzle has no grid and no answer", hint);
    } else if unproven && !entry.has("solution") {
        let cause = "an unproven puzzle needs its `answer` or its `solution`";
        table.lacks(&["answer", "solution"], cause, "add one, since the solver will not find it");
    } else if entry.has_grid() && entry.field("key").is_none() {
        let hint = "say which cells are the answer, as in `key = [\"row 2\", \"row 4\"]`, \
                    here or under [defaults]";
        table.lacks(&["key"], "`key` is missing", hint);
    } else if let Some(key) = table.get("key").filter(|_| !entry.has_grid()) {
        key.warn("`key` has no effect without a grid", "add the `grid`, or take `key` out");
    }
}

fn read_worth(entry: &PuzzleTable) -> Option<Worth> {
    let example = "{ per_cell = 3, over = 10 }";
    if let Some(group) = entry.membership.ladder {
        if entry.is_chains {
            let hint = "take it out of the group, or take out the group's `points`";
            entry.table.error("a chain puzzle cannot take a group's points", hint);
        } else if let Some(own) = entry.table.get("points") {
            own.not_negative("use 0 or more");
        }
        return Some(Worth::Ladder(group));
    }
    let Some(field) = entry.field("points") else {
        if !entry.membership.is_in_doubt {
            entry.table.need("points", if entry.is_chains { example } else { "10" });
        }
        return None;
    };
    match (entry.is_chains, field.raw().is_table()) {
        (false, false) => field.not_negative("use 0 or more").map(Worth::Fixed),
        (false, true) => field.error(
            "only a chain puzzle earns points by the cell",
            "add `kind = \"chains\"`, or write a number, as in `points = 10`",
        ),
        (true, false) => field.error(
            "a chain puzzle earns points by the cell",
            format!("give it `points = {example}`"),
        ),
        (true, true) => {
            let table = field.table()?;
            let per_cell =
                table.need("per_cell", "3").and_then(|field| field.not_negative("use 0 or more"));
            let over = table.get("over").map_or(Some(0), |field| field.integer(0..=256));
            table.finish();
            Some(Worth::Chains { per_cell: per_cell?, over: over? as usize })
        }
    }
}

fn read_part_credit(field: Field, entry: &PuzzleTable) -> Option<PartCredit> {
    if entry.membership.ladder.is_some() {
        let cause = "a puzzle whose points depend on its group cannot have `part_credit`";
        return field.error(cause, "take it out, or take the puzzle out of the group");
    }
    let table = field.table()?;
    let right = table.need("right", "20");
    let right = right.and_then(|it| it.positive("write the points for each right region or cell"));
    let wrong = table.get("wrong").map_or(Some(Points::ZERO), |it| {
        it.not_negative("write the points to take off for each wrong one, as in `wrong = 5`")
    });
    table.finish();
    Some(PartCredit { right: right?, wrong: wrong? })
}

fn read_answer(field: Field) -> Option<Vec<String>> {
    all(key::parts(field, "\"367594218\"")?.into_iter().map(|part| {
        // Digits without quotes are read as written, whatever their length.
        let is_digits = part.span().text().bytes().all(|byte| byte.is_ascii_digit());
        let text =
            if is_digits { part.span().text().to_owned() } else { part.text()?.trim().to_owned() };
        if crate::base::text::fold(&text).is_empty() {
            return part.error("an answer cannot be empty", "write it in, or take it out");
        }
        Some(text)
    }))
}

pub(super) fn read_text(field: Field) -> Option<String> {
    Some(field.text()?.trim().to_owned()).filter(|text| !text.is_empty())
}

/// Any other kind of address could run a script in a contestant's page.
pub(super) fn read_link(field: Field) -> Option<String> {
    let link = field.text()?.trim();
    if !["https://", "http://"].iter().any(|start| link.starts_with(start)) {
        return field.error("a `link` must be a web address", "copy it whole, from https:// on");
    }
    Some(link.to_owned())
}

pub(super) fn read_picture(field: Field) -> Option<(PathBuf, Span)> {
    let path = field.path()?;
    let is = |kind| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(kind));
    if !is("svg") && !is("png") {
        return field
            .error("a picture must be an SVG or PNG file", "save it as one, and name that");
    }
    Some((path, field.span()))
}
