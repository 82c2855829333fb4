//! A rule's `mark`, which replaces its own drawing, and a puzzle's `marks`, which are only drawings.

use super::{Read, Rule};
use crate::base::fields::{Field, Fields};
use crate::base::language::Phrase;
use crate::puzzle::drawing::{Colour, Drawing, Mark, Meaning, Shape};
use crate::puzzle::grid::{Board, Cell, CellList, Solution, Symbols};
use crate::puzzle::solver::Constraints;

/// More would not be legible in the room that a mark has.
pub(crate) const LONGEST_LABEL: usize = 12;

#[derive(Debug)]
struct Marked {
    rule: Box<dyn Rule>,
    mark: Mark,
}

/// Gives `rule` the mark in `field`: a shape's name, or a table.
pub(super) fn read(field: Field, rule: Read, symbols: &Symbols) -> Read {
    let mark = if field.raw().is_table() {
        let table = field.table()?;
        let mark = read_table(&table);
        table.finish();
        mark
    } else {
        field.variant().and_then(|shape| with_label(Mark::plain(shape), field))
    };
    let (rule, mark) = (rule?, mark?);
    let meanings = rule.meanings(symbols);
    if meanings.is_empty() {
        let hint = "take `mark` out; the puzzle's `marks` can add any drawing";
        field.error::<()>("this rule has no cells of its own to place a mark from", hint);
        return Some(rule);
    }
    let mut places = meanings.iter().flat_map(|meaning| &meaning.places);
    places.try_for_each(|cells| check_fit(&mark, cells, field))?;
    Some(Box::new(Marked { rule, mark }))
}

/// One entry of a puzzle's `marks`.
pub(crate) fn read_drawn(entry: Field, board: &Board) -> Option<(Mark, Vec<Cell>)> {
    let table = entry.table()?;
    let mark = read_table(&table);
    let cells = table.need("cells", "\"r1c1 r1c2\"").and_then(|it| CellList::read(it, board));
    table.finish();
    let (mark, cells) = (mark?, cells?);
    check_fit(&mark, &cells, entry).map(|()| (mark, cells))
}

fn read_table(table: &Fields) -> Option<Mark> {
    let field = table.need("shape", "\"circle\"");
    let shape = field.and_then(|field| field.variant());
    let label = table.get("label").map_or(Some(String::new()), read_label);
    let colour = table.get("colour").map_or(Some(None), |field| read_colour(field).map(Some));
    let filled = table.get("filled").map_or(Some(None), |field| field.boolean().map(Some));
    let mark = Mark { shape: shape?, label: label?, colour: colour?, filled: false };
    with_label(Mark { filled: filled?.unwrap_or(mark.is_filled_by_default()), ..mark }, field?)
}

fn with_label(mark: Mark, shape: Field) -> Option<Mark> {
    if mark.shape == Shape::Text && mark.label.is_empty() {
        let hint = "write it as { shape = \"text\", label = \"X\" }";
        return shape.error("a `text` mark needs its `label`", hint);
    }
    Some(mark)
}

fn read_label(field: Field) -> Option<String> {
    let label = field.label()?;
    if label.chars().count() > LONGEST_LABEL || label.contains(char::is_control) {
        let cause = format!("a `label` is one line of up to {LONGEST_LABEL} characters");
        return field.error(cause, "shorten it, and explain it in the puzzle's `text`");
    }
    Some(label)
}

fn read_colour(field: Field) -> Option<Colour> {
    let text = field.text()?;
    Colour::parse(text).or_else(|| {
        let hint =
            "write an English name such as \"red\" or \"lightblue\", or a code such as \"#cc8800\"";
        field.error(format!("\"{text}\" is not a colour"), hint)
    })
}

fn check_fit(mark: &Mark, cells: &[Cell], field: Field) -> Option<()> {
    let Some((needed, hint)) = mark.misfit(cells) else { return Some(()) };
    field.error(
        format!("the `{}` mark at {} needs {needed}", <&str>::from(mark.shape), cells[0]),
        hint,
    )
}

impl Rule for Marked {
    fn holds(&self, grid: &Solution) -> bool {
        self.rule.holds(grid)
    }

    fn constrain(&self, solver: &mut Constraints) {
        self.rule.constrain(solver);
    }

    fn draw(&self, drawing: &mut Drawing) {
        let meanings = self.meanings(&drawing.symbols);
        // With no place to mark, a rule may still have something to say.
        if meanings.iter().all(|meaning| meaning.places.is_empty()) {
            return self.rule.draw(drawing);
        }
        meanings.into_iter().for_each(|meaning| drawing.mark(&self.mark, meaning));
    }

    fn meanings(&self, symbols: &Symbols) -> Vec<Meaning> {
        self.rule.meanings(symbols)
    }

    fn unmarked(&self) -> Option<Phrase> {
        self.rule.unmarked()
    }
}
