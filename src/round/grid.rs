//! A puzzle's grid: its size, boxes, symbols, givens, rules and stated solution.

use std::collections::HashSet;

use super::Grid;
use super::puzzle::{PUZZLE_FIELDS, PuzzleTable};
use crate::base::fields::{Field, TextFault};
use crate::puzzle::grid::{Character, GridText, SIZES, Shape, Solution, Symbols, is_blank, plain};
use crate::puzzle::rules::{self, Setting};

/// A `grid` or a `solution`, and its characters.
type GridField<'a> = (Field<'a>, GridText);

/// `None` if its size or its givens cannot be read.
pub(super) fn read(entry: &PuzzleTable) -> Option<Grid> {
    let typed =
        |name| entry.table.get(name).and_then(|field| Some((field, GridText::new(field.text()?))));
    let (givens, solution) = (typed("grid"), typed("solution"));
    let mut rule_fields = entry.table.get("rules").map_or(Vec::new(), |field| field.one_or_more());
    let Some(size) = read_size(entry, givens.as_ref(), solution.as_ref()) else {
        rule_fields.into_iter().for_each(rules::check_name);
        return None;
    };
    let shape = read_shape(entry.field("boxes"), size);
    let symbols = read_symbols(entry.field("symbols"), givens.as_ref().or(solution.as_ref()), size);
    let values = |typed: &GridField, is_full| read_values(typed, symbols.as_ref()?, size, is_full);
    let given_values = match &givens {
        Some(typed) => values(typed, entry.is_chains),
        None => entry.table.get("grid").is_none().then(|| vec![None; size * size]),
    };
    let stated = solution.as_ref().and_then(|typed| values(typed, true)?.into_iter().collect());
    // An unproven puzzle may be one that was printed with a repeated given.
    if let (Some(typed), Some(values), Some(shape)) = (&givens, &given_values, shape)
        && !entry.is_chains
        && !entry.unproven
    {
        typed.0.text_faults::<()>(repeats(&typed.1, values, shape));
    }

    // Stand-ins for what could not be read let the rules' own faults show in the same run.
    let is_whole = shape.is_some() && given_values.is_some() && symbols.is_some();
    let shape = shape.unwrap_or(Shape::standard(size));
    let symbols = symbols.unwrap_or(Symbols::standard(size));
    let givens = given_values.unwrap_or(vec![None; size * size]);
    if entry.membership.takes_value {
        rule_fields.retain(|field| !rules::leaves_out_value(field));
    }
    // A rule said twice adds nothing, and a file of nothing else could fill the memory.
    let mut seen = HashSet::new();
    rule_fields.retain(|field| field.raw().as_str().is_none_or(|name| seen.insert(name)));
    let setting = Setting {
        shape,
        symbols: &symbols,
        givens: &givens,
        pooled_value: None,
        puzzle_fields: &PUZZLE_FIELDS,
    };
    let read_rule = |field: Field| Some((rules::read(field, &setting)?, field.span()));
    let (rules, rule_spans) = rule_fields.into_iter().filter_map(read_rule).unzip();
    is_whole.then(|| Grid {
        shape,
        symbols,
        givens,
        rules,
        rule_spans,
        solution: stated.map(|values| Solution::new(shape, values)),
        solution_span: solution.map(|(field, _)| field.span()),
    })
}

pub(super) fn stated_size(field: Field) -> Option<usize> {
    Some(field.integer(*SIZES.start() as i64..=*SIZES.end() as i64)? as usize)
}

fn read_size(
    entry: &PuzzleTable,
    givens: Option<&GridField>,
    solution: Option<&GridField>,
) -> Option<usize> {
    let own = entry.table.get("size");
    if entry.is_chains && entry.table.need("grid", "\"1234 3412 2143 4321\"").is_none() {
        return None;
    }
    if let Some(size) = own.and_then(stated_size) {
        return Some(size);
    }
    let default = entry.defaults.get("size").filter(|_| own.is_none());
    if let Some((field, layout)) = givens.or(solution) {
        let size = layout.likely_size().or_else(|| default.and_then(stated_size));
        return size.or_else(|| field.text_faults([layout.no_size()]));
    }
    if default.is_none() && own.is_none() && entry.table.get("grid").is_none() {
        let hint = "add its `grid`, or `size = 9` if it has no givens";
        entry.table.lacks(&["grid", "size"], "this puzzle's size is not known", hint);
    }
    default.and_then(stated_size)
}

fn read_shape(boxes: Option<Field>, size: usize) -> Option<Shape> {
    let standard = Shape::standard(size);
    let Some(field) = boxes else { return Some(standard) };
    let text: String = field.text()?.chars().filter(|c| !c.is_whitespace()).map(plain).collect();
    if text == "none" {
        return Some(Shape { size, boxes: None });
    }
    let sides = text.split_once(['x', '×', '*', 'х']);
    let sides = sides.and_then(|(rows, columns)| Some((rows.parse().ok()?, columns.parse().ok()?)));
    if sides.is_some_and(|(rows, columns)| usize::checked_mul(rows, columns) == Some(size)) {
        return Some(Shape { size, boxes: sides });
    }
    let example =
        standard.boxes.map(|(rows, columns)| format!("\"{rows}x{columns}\" (rows by columns) or "));
    field.error(
        format!("a {standard} grid cannot have {} boxes", field.span().text()),
        format!("give the puzzle `boxes` of {}\"none\"", example.unwrap_or_default()),
    )
}

fn read_symbols(stated: Option<Field>, typed: Option<&GridField>, size: usize) -> Option<Symbols> {
    let Some(field) = stated else {
        let characters = typed.into_iter().flat_map(|(_, layout)| layout.marks());
        let letters = Symbols::of_letters(characters.map(|mark| mark.character), size);
        return Some(letters.unwrap_or(Symbols::standard(size)));
    };
    let symbols =
        Symbols::parse(field.text()?).map_or_else(|fault| field.text_faults([fault]), Some)?;
    let count = symbols.chars().len();
    if count != size {
        let cause = format!("a {size}×{size} grid needs {size} symbols, not {count}");
        return field.error(cause, "give the puzzle `symbols` with one character for each value");
    }
    Some(symbols)
}

fn read_values(
    (field, layout): &GridField,
    symbols: &Symbols,
    size: usize,
    is_full: bool,
) -> Option<Vec<Option<u8>>> {
    let mut faults = layout.misfits(size);
    let strays: Vec<&Character> = (layout.marks())
        .filter(|mark| symbols.value_of(mark.character).is_none())
        .filter(|mark| is_full || !is_blank(mark.character))
        .collect();
    // Several strays have one cause: other symbols, or another sign for an empty cell.
    let shown = if strays.len() > 3 { 1 } else { strays.len() };
    faults.extend(strays[..shown].iter().map(|mark| stray(mark, field.name, symbols)));
    if !faults.is_empty() {
        return field.text_faults(faults);
    }
    Some(layout.marks().map(|mark| symbols.value_of(mark.character)).collect())
}

fn stray(mark: &Character, name: &str, symbols: &Symbols) -> TextFault {
    let (bytes, c) = (mark.bytes.clone(), mark.character);
    if is_blank(c) {
        return TextFault::new(bytes, format!("this `{name}` must be full"), "fill in every cell");
    }
    let known: String = symbols.chars().iter().collect();
    let hint = format!(
        "use one of {known}, or `.` for an empty cell; for other characters, \
             list them all in `symbols`"
    );
    TextFault::new(bytes, format!("`{c}` is not one of this puzzle's symbols"), hint)
}

/// One fault for each given that repeats an earlier one in its row, column or box.
fn repeats(layout: &GridText, givens: &[Option<u8>], shape: Shape) -> Vec<TextFault> {
    let marks: Vec<_> = layout.marks().collect();
    let mut clashes = Vec::new();
    for (number, house) in shape.houses().enumerate() {
        let mut first = [None; 17];
        for cell in house {
            let Some(value) = givens[shape.index(cell)] else { continue };
            let earlier = *first[usize::from(value)].get_or_insert(cell);
            // One mistyped given can clash in its row, its column and its box.
            let is_told =
                |&(_, a, b): &(_, _, _)| [a, b].iter().any(|&told| told == cell || told == earlier);
            if earlier != cell && !clashes.iter().any(is_told) {
                clashes.push((number, earlier, cell));
            }
        }
    }
    let fault = |(number, earlier, cell)| {
        let mark = marks[shape.index(cell)];
        let (kind, number) =
            (["row", "column", "box"][number / shape.size], number % shape.size + 1);
        let cause = format!(
            "{} is given twice in {kind} {number}, at {earlier} and {cell}",
            mark.character
        );
        let jigsaw = if kind == "box" { "; a jigsaw needs `boxes = \"none\"`" } else { "" };
        TextFault::new(
            mark.bytes.clone(),
            cause,
            format!("compare both with the puzzle as it was set{jigsaw}"),
        )
    };
    clashes.into_iter().map(fault).collect()
}
