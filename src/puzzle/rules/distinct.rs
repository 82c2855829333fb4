//! `distinct`, `regions`, `diagonals`, `windoku` and `disjoint-groups`: more sets without repeats.

use std::collections::BTreeMap;

use super::{Read, Rule, Spec};
use crate::puzzle::drawing::{Drawing, Figure, INK, Layer, SLATE, centre, is_one_piece, outline};
use crate::puzzle::grid::{Cell, GridText, Solution};
use crate::puzzle::solver::Board;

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
    Words(&'static str),
}

pub(super) fn read(spec: &Spec) -> Read {
    let cells = spec.cells_once()?;
    spec.few_enough(cells.len());
    Some(Box::new(Distinct { sets: vec![cells], look: Look::Regions }))
}

pub(super) fn diagonals(spec: &Spec) -> Read {
    Some(Box::new(Distinct { sets: spec.shape.diagonals().into(), look: Look::Regions }))
}

pub(super) fn windoku(spec: &Spec) -> Read {
    spec.needs_nine()?;
    let window = |(top, left): (usize, usize)| {
        (0..9).filter_map(|i| spec.shape.cell(top + i / 3, left + i % 3)).collect()
    };
    let sets = [(1, 1), (1, 5), (5, 1), (5, 5)].map(window).into();
    Some(Box::new(Distinct { sets, look: Look::Regions }))
}

pub(super) fn disjoint_groups(spec: &Spec) -> Read {
    spec.needs_boxes()?;
    let boxes: Vec<_> = spec.shape.box_cells().collect();
    let sets = (0..spec.shape.size).map(|i| boxes.iter().map(|cells| cells[i]).collect()).collect();
    let look = Look::Words("Cells in the same position of different boxes hold different digits.");
    Some(Box::new(Distinct { sets, look }))
}

pub(super) fn regions(spec: &Spec) -> Read {
    let field = spec.need("map", "\"AABB AABB CCDD CCDD\"")?;
    let (layout, size) = (GridText::new(field.text()?), spec.shape.size);
    let misfits = layout.misfits(size);
    if !misfits.is_empty() {
        return field.text_faults(misfits);
    }
    let mut regions = BTreeMap::<_, Vec<_>>::new();
    for (mark, cell) in
        layout.marks().zip(spec.shape.cells()).filter(|(mark, _)| mark.character != '.')
    {
        regions.entry(mark.character).or_default().push(cell);
    }
    for (name, cells) in regions.iter().filter(|(_, cells)| cells.len() > size) {
        let cause = format!("region `{name}` has {} cells, which cannot all differ", cells.len());
        field.error::<()>(
            cause,
            format!("give a region {size} cells at most, and write `.` for a cell in none"),
        );
    }
    let sets: Vec<_> = regions.into_values().collect();
    let tiles = sets.concat().len() == size * size && sets.iter().all(|cells| is_one_piece(cells));
    let look = if tiles && spec.shape.boxes.is_none() { Look::Jigsaw } else { Look::Map };
    Some(Box::new(Distinct { sets, look }))
}

impl Rule for Distinct {
    fn holds(&self, grid: &Solution) -> bool {
        self.sets.iter().all(|cells| grid.all_differ(cells))
    }

    fn constrain(&self, board: &mut Board) {
        self.sets.iter().for_each(|cells| board.distinct(cells));
    }

    fn draw(&self, drawing: &mut Drawing) {
        match self.look {
            Look::Words(wording) => drawing.say(wording),
            Look::Jigsaw if drawing.claim_borders() => {
                let borders = self.sets.iter().flat_map(|cells| outline(cells, 0.0)).collect();
                drawing.add(Layer::Grid, Figure::area(borders).stroke(INK, 0.08));
                drawing.say("No digit repeats in a region with a thick border.");
            }
            Look::Jigsaw | Look::Map => {
                self.sets.iter().for_each(|cells| drawing.region(cells, true))
            }
            Look::Regions => self.sets.iter().for_each(|cells| draw_set(cells, drawing)),
        }
    }
}

fn draw_set(cells: &[Cell], drawing: &mut Drawing) {
    if !drawing.way_across(cells).is_some_and(|(down, right)| down != 0 && right != 0) {
        return drawing.region(cells, false);
    }
    let (first, last) = (centre(cells[0]), centre(cells[cells.len() - 1]));
    let beyond = (centre(cells[1]) - first) * 0.5;
    let line = Figure::line([first - beyond, last + beyond]);
    drawing.add(Layer::Lines, line.stroke(SLATE, 0.05).dashed(0.12, 0.12));
    drawing.say("No digit repeats along a dashed diagonal.");
}
