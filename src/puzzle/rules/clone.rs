//! `clone`: shapes that hold the same values in the same positions.

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::fields::all;
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Meaning, Order, is_one_piece};
use crate::puzzle::grid::{Cell, Solution, Symbols, names_of};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "clone",
    means: "Matching positions in the shapes hold equal values.",
    fields: &[Slot::needed(
        "shapes",
        Takes::Shapes,
        "Two or more cell lists, each a shift of the others.",
    )],
    example: "shapes = ['r1c1 r1c2', 'r4c4 r4c5']",
    read,
}];

/// Each shape's cells are in reading order, so that positions match.
#[derive(Debug)]
struct Clones(Vec<Vec<Cell>>);

fn read(spec: &Spec) -> Read {
    let example = "[\"r1c1:r2c2\", \"r3c3:r4c4\"]";
    let field = spec.need("shapes", example)?;
    let entries = field.one_or_more();
    if entries.len() < 2 {
        return field.error(
            "a clone needs two shapes or more",
            format!("give each its own quotes, as in {example}"),
        );
    }
    let mut shapes = all(entries.iter().map(|&entry| spec.list_without_repeats(entry)))?;
    shapes.iter_mut().for_each(|cells| cells.sort());
    let form =
        |cells: &[Cell]| cells.iter().map(|&cell| cells[0].offset_to(cell)).collect::<Vec<_>>();
    all(shapes.iter().zip(&entries).map(|(cells, entry)| {
        if form(cells) == form(&shapes[0]) {
            return Some(());
        }
        let hint =
            "check the cells of both; for a turned or mirrored copy, use `formula` with `a == b`";
        entry.error("this shape is not a shift of the first", hint)
    }))?;
    Some(Box::new(Clones(shapes)))
}

impl Rule for Clones {
    fn holds(&self, grid: &Solution) -> bool {
        self.0.iter().all(|cells| grid.along(cells) == grid.along(&self.0[0]))
    }

    fn constrain(&self, solver: &mut Constraints) {
        let pairs =
            self.0.windows(2).flat_map(|two| two[0].iter().copied().zip(two[1].iter().copied()));
        solver.relate(pairs, |a, b| a == b);
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let text = phrase!("clone-means", cells = names_of(&self.0[0]));
        vec![Meaning { places: self.0.clone(), order: Order::Listed, text }]
    }

    fn draw(&self, drawing: &mut Drawing) {
        if !self.0.iter().all(|cells| is_one_piece(cells)) {
            return self.note(drawing);
        }
        let (letter, tint) = drawing.next_letter();
        for cells in &self.0 {
            drawing.patch(cells, tint);
            drawing.tag(&cells[..1], &format!("={letter}"));
        }
        drawing.say(phrase!("clone"));
    }
}
