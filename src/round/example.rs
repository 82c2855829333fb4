//! `[puzzle.example]`: a small puzzle that shows the rules of a real one.

use itertools::Itertools;

use super::board::BOARD_FIELDS;
use super::group::Membership;
use super::puzzle::{Defaults, PUZZLE_FIELDS, PuzzleTable, belongs_on_top, read_body, read_text};
use super::{Puzzle, Worth};
use crate::base::fields::{Field, Fields};
use crate::base::points::Points;
use crate::base::text::fold;

/// Besides those of a board.
const EXAMPLE_FIELDS: [&str; 8] =
    ["grid", "size", "boxes", "symbols", "rules", "marks", "key", "solution"];
/// The fields of a rule that say what it means. Any other may give clues of the real puzzle.
const GENERAL_FIELDS: [&str; 9] =
    ["type", "mark", "all_marked", "different", "value", "values", "each", "holds", "text"];

/// `table` is the puzzle's own.
pub(super) fn read<'a>(
    puzzle: &Puzzle,
    table: &Fields<'a>,
    defaults: &Defaults<'a>,
) -> Option<Puzzle> {
    let field = table.get("example")?;
    let own = field.table()?;
    for name in EXAMPLE_FIELDS.into_iter().chain(BOARD_FIELDS) {
        own.get(name);
    }
    let rules = |table: &Fields<'a>| table.get("rules").map_or(Vec::new(), |it| it.one_or_more());
    let own_rules = rules(&own);
    let is_restated = |rule: &Field| own_rules.iter().any(|own| kind(own) == kind(rule));
    let has_type = |rule: &Field| own_rules.iter().any(|own| kind(own).0 == kind(rule).0);
    let lacking = rules(table).into_iter().filter(|it| !has_no_cells(it) && !has_type(it));
    for name in lacking.filter_map(|it| kind(&it).0).unique() {
        let cause = format!("puzzle {} has a `{name}` rule, and its example has none", puzzle.id);
        field.warn(cause, "add one to the example's `rules`, or it will not show that rule");
    }
    let size = puzzle.grid.as_ref().filter(|grid| grid.board.is_one_grid());
    let defaults = Defaults {
        fields: ["size", "boxes", "symbols", "key"]
            .into_iter()
            .filter_map(|name| table.get(name).or_else(|| defaults.get(name)))
            .collect(),
        rules: rules(table).into_iter().filter(|it| has_no_cells(it) && !is_restated(it)).collect(),
        size: size.map(|grid| (grid.board.size, grid.board.size)),
        takes_marks: defaults.takes_marks,
    };
    let entry = PuzzleTable {
        table: &own,
        defaults: &defaults,
        membership: Membership::default(),
        is_chains: puzzle.is_chains(),
        unproven: own.is_on("unproven"),
    };
    let worth = if puzzle.is_chains() { puzzle.worth } else { Worth::Fixed(Points::ZERO) };
    let example = own.within(&format!("in the example of puzzle {}: ", puzzle.id), || {
        if !["grid", "rules", "answer", "solution"].iter().any(|name| own.get(name).is_some()) {
            own.lacks(&["grid", "rules"], "there are no clues", "give it a `grid`, or `rules`");
        }
        read_body(&entry, format!("{}-example", puzzle.id), field.span(), worth)
    });
    let text = own.get("text").and_then(read_text);
    own.finish_with(|name| {
        let hint = "it is a field of the puzzle: move it above `[puzzle.example]`";
        belongs_on_top(name).or_else(|| PUZZLE_FIELDS.contains(&name).then(|| hint.to_owned()))
    });
    Some(Puzzle { name: puzzle.name.clone(), text, example_of: Some(puzzle.id.clone()), ..example })
}

fn has_no_cells(rule: &Field) -> bool {
    let Some(table) = rule.raw().as_table() else { return true };
    !crate::puzzle::rules::leaves_out_value(rule)
        && table.iter().all(|(name, value)| {
            GENERAL_FIELDS.contains(&name.get_ref().as_ref())
                || value.get_ref().as_array().is_some_and(|list| list.is_empty())
        })
}

/// Its type, and a formula's expression.
fn kind<'a>(rule: &Field<'a>) -> (Option<String>, Option<&'a str>) {
    let text = |name| rule.raw().get(name).and_then(|it| it.get_ref().as_str());
    (rule.raw().as_str().or(text("type")).map(fold), text("holds"))
}
