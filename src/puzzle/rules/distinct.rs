//! `distinct`, `regions`, `diagonals`, `windoku` and `disjoint-groups`: more sets without repeats.

use std::collections::BTreeMap;

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::phrase;
use crate::puzzle::drawing::{
    Drawing, Figure, INK, Layer, Meaning, Order, SLATE, is_one_piece, outline, point,
};
use crate::puzzle::grid::{Cell, GridText, Solution, Symbols};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "diagonals",
        means: "Neither main diagonal repeats a value.",
        fields: &[],
        example: "",
        read: diagonals,
    },
    Kind {
        name: "disjoint-groups",
        means: "The same position in two boxes never holds the same value.",
        fields: &[],
        example: "",
        read: disjoint_groups,
    },
    Kind {
        name: "distinct",
        means: "No value repeats in the cells.",
        fields: &[Slot::CELLS],
        example: "cells = 'r1c1-r1c3'",
        read,
    },
    Kind {
        name: "regions",
        means: "No value repeats within a region. With no boxes, this is a jigsaw.",
        fields: &[Slot::needed(
            "map",
            Takes::Map,
            "A character for each cell, naming its region, or a dot for none.",
        )],
        example: "map = 'AAA...... AAA...... AAA...... ......... ......... ......... ......... ......... .........'",
        read: regions,
    },
    Kind {
        name: "windoku",
        means: "9×9 only: the four inner 3×3 windows repeat no value.",
        fields: &[],
        example: "",
        read: windoku,
    },
];

#[derive(Debug)]
struct Distinct {
    sets: Vec<Vec<Cell>>,
    look: Look,
}

#[derive(Debug)]
enum Look {
    Regions,
    /// Regions that may lie side by side.
    Map,
    /// The regions stand in for the boxes.
    Jigsaw,
    /// With the id of its message.
    Words(&'static str),
}

fn read(spec: &Spec) -> Read {
    let cells = spec.cells_once()?;
    spec.few_enough(cells.len());
    Some(Box::new(Distinct { sets: vec![cells], look: Look::Regions }))
}

fn diagonals(spec: &Spec) -> Read {
    spec.needs_one_grid()?;
    spec.board.diagonals().iter().try_for_each(|cells| spec.few_enough(cells.len()))?;
    of_sets(spec.board.diagonals().into(), Look::Regions)
}

fn windoku(spec: &Spec) -> Read {
    spec.needs_one_grid()?;
    spec.needs_nine(spec.board.size)?;
    let window = |(top, left): (usize, usize)| spec.board.rectangle(top..top + 3, left..left + 3);
    let sets = [(1, 1), (1, 5), (5, 1), (5, 5)].map(window);
    sets.iter().try_for_each(|cells| spec.few_enough(cells.len()))?;
    of_sets(sets.into(), Look::Regions)
}

fn disjoint_groups(spec: &Spec) -> Read {
    spec.needs_one_grid()?;
    spec.needs_boxes()?;
    spec.finds_neighbours("type")?;
    let (height, width) = spec.board.boxes?;
    let mut sets = vec![Vec::new(); height * width];
    for cell in spec.board.cells() {
        sets[cell.row() % height * width + cell.column() % width].push(cell);
    }
    let look = Look::Words("disjoint-groups");
    of_sets(sets, look)
}

/// Holes may have left a set empty.
fn of_sets(mut sets: Vec<Vec<Cell>>, look: Look) -> Read {
    sets.retain(|cells| !cells.is_empty());
    Some(Box::new(Distinct { sets, look }))
}

fn regions(spec: &Spec) -> Read {
    let field = spec.need("map", "\"AABB AABB CCDD CCDD\"")?;
    let (layout, size) = (GridText::new(field.text()?, false), spec.board.values);
    let misfits = layout.misfits(spec.board.height, spec.board.width);
    if !misfits.is_empty() {
        return field.text_faults(misfits);
    }
    let mut regions = BTreeMap::<_, Vec<_>>::new();
    for (entry, square) in layout.entries().zip(spec.board.squares()) {
        for &cell in spec.board.at(square).iter().filter(|_| entry.character != '.') {
            regions.entry(entry.character).or_default().push(cell);
        }
    }
    for (name, cells) in regions.iter().filter(|(_, cells)| cells.len() > size) {
        let cause = format!("region `{name}` has {} cells, which cannot all differ", cells.len());
        field.error::<()>(
            cause,
            format!("give a region {size} cells at most, and write `.` for a cell in none"),
        );
    }
    let sets: Vec<_> = regions.into_values().collect();
    let tiles = sets.concat().len() == spec.board.cells().len()
        && sets.iter().all(|cells| is_one_piece(cells));
    let look = if tiles && spec.board.boxes.is_none() { Look::Jigsaw } else { Look::Map };
    Some(Box::new(Distinct { sets, look }))
}

impl Rule for Distinct {
    fn holds(&self, grid: &Solution) -> bool {
        self.sets.iter().all(|cells| grid.all_differ(cells))
    }

    fn constrain(&self, solver: &mut Constraints) {
        self.sets.iter().for_each(|cells| solver.distinct(cells));
    }

    fn meanings(&self, _: &Symbols) -> Vec<Meaning> {
        let text = phrase!("distinct-means");
        vec![Meaning { places: self.sets.clone(), order: Order::Any, text }]
    }

    fn draw(&self, drawing: &mut Drawing) {
        match self.look {
            Look::Words(id) => drawing.say(phrase!(id)),
            Look::Jigsaw if drawing.claim_borders() => {
                let borders = self.sets.iter().flat_map(|cells| outline(cells, 0.0)).collect();
                drawing.add(Layer::Grid, Figure::area(borders).stroke(INK, 0.08));
                drawing.say(phrase!("regions-bordered"));
            }
            Look::Jigsaw | Look::Map => {
                self.sets.iter().for_each(|cells| drawing.region(cells, true))
            }
            Look::Regions => self.sets.iter().for_each(|cells| draw_set(cells, drawing)),
        }
    }
}

fn draw_set(cells: &[Cell], drawing: &mut Drawing) {
    let diagonal = drawing.board.way_across(cells).filter(|&(down, right)| down != 0 && right != 0);
    let Some((down, right)) = diagonal else { return drawing.region(cells, false) };
    let [first, last] = [cells[0], cells[cells.len() - 1]]
        .map(|cell| point(cell.column() as f64 + 0.5, cell.row() as f64 + 0.5));
    let beyond = point(right as f64, down as f64) * 0.5;
    let line = Figure::line([first - beyond, last + beyond]);
    drawing.add(Layer::Lines, line.stroke(SLATE, 0.05).dashed(0.12, 0.12));
    drawing.say(phrase!("diagonals"));
}
