//! `figure-sum`: figures hidden in the grid, and sums of the cells that they cover.

use std::collections::BTreeSet;

use super::kind::{Kind, Slot, Takes};
use super::packing::{Clue, Pattern, arrange, read_pictures, shifts};
use super::{Read, Rule, Spec};
use crate::base::fields::{Field, all};
use crate::base::language::phrase;
use crate::puzzle::drawing::{Drawing, Figure, INK, Layer, Square, is_square, middle};
use crate::puzzle::grid::{Board, Cell, KING, Solution, plain};
use crate::puzzle::solver::{Constraints, Piece, Placing};

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "figure-sum",
    means: "Each figure stands in the grid once, maybe turned, touching no other. A clue adds up those of its cells that lie in a figure.",
    fields: &[
        Slot::needed(
            "figures",
            Takes::Pictures,
            "Pictures such as \"xx/x.\": rows separated by /, with a dot for a gap.",
        ),
        Slot::needed(
            "clues",
            Takes::Tables(&[
                Slot::CELLS,
                Slot::needed("sum", Takes::From(0), "The sum of those that lie in a figure."),
            ]),
            "The clues.",
        ),
    ],
    example: "figures = ['xx/x.']\nclues = [{ cells = 'r1c1:r2c2', sum = 7 }]",
    read,
}];

#[derive(Debug)]
struct FigureSum {
    board: Board,
    figures: Vec<Pattern<()>>,
    clues: Vec<Clue>,
}

fn read(spec: &Spec) -> Read {
    spec.does_arithmetic();
    let figures = spec.need("figures", "[\"xx/x.\"]");
    let figures = figures.and_then(|field| read_pictures(field, spec, read_square));
    let clues = spec.need("clues", "[{ cells = \"r1c1:r2c2\", sum = 7 }]")?.one_or_more();
    let clues = all(clues.into_iter().map(|entry| read_clue(entry, spec)));
    let figures = figures?.into_iter().map(trimmed).collect();
    Some(Box::new(FigureSum { board: spec.board.clone(), figures, clues: clues? }))
}

fn read_square(c: char) -> Result<Option<()>, &'static str> {
    match plain(c) {
        'x' | '×' | 'х' | '#' => Ok(Some(())),
        '.' | '_' => Ok(None),
        _ => Err("use `x` for a cell, `.` for a blank and `/` between rows"),
    }
}

/// A blank edge is no part of the figure.
fn trimmed(mut figure: Pattern<()>) -> Pattern<()> {
    for _ in 0..4 {
        let blank = figure.iter().take_while(|row| row.iter().all(Option::is_none)).count();
        figure = turned(&figure[blank..]);
    }
    figure
}

fn turned(figure: &[Vec<Option<()>>]) -> Pattern<()> {
    (0..figure[0].len())
        .map(|column| figure.iter().rev().map(|row| row[column]).collect())
        .collect()
}

fn read_clue(field: Field, spec: &Spec) -> Option<Clue> {
    let table = field.table()?;
    let cells =
        table.need("cells", "\"r1c1:r2c2\"").and_then(|field| spec.list_without_repeats(field));
    let most = cells.as_ref().map_or(i64::MAX, |cells| cells.len() as i64 * spec.top());
    let sum = table.need("sum", "7").and_then(|field| field.integer(0..=most));
    table.finish();
    cells.zip(sum)
}

impl FigureSum {
    fn piece(&self, figure: &Pattern<()>) -> Piece {
        let turns: BTreeSet<_> =
            std::iter::successors(Some(figure.clone()), |last| Some(turned(last)))
                .take(4)
                .collect();
        let placing = |squares: Vec<(Cell, ())>| {
            let covers: Vec<_> = squares.into_iter().map(|(cell, ())| cell).collect();
            let near: BTreeSet<_> =
                covers.iter().flat_map(|&cell| self.board.around(cell, KING)).collect();
            let keeps_clear = near.into_iter().filter(|cell| !covers.contains(cell)).collect();
            Placing { covers, keeps_clear, values: Vec::new() }
        };
        turns.iter().flat_map(|turn| shifts(turn, &self.board)).map(placing).collect()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.figures.iter().map(|figure| self.piece(figure)).collect()
    }

    fn find(&self, grid: &Solution) -> Option<Vec<Vec<Cell>>> {
        arrange(&self.pieces(), &self.clues, &|cell| grid[cell].into())
    }
}

impl Rule for FigureSum {
    fn holds(&self, grid: &Solution) -> bool {
        self.find(grid).is_some()
    }

    fn constrain(&self, solver: &mut Constraints) {
        solver.pieces(self.pieces(), self.clues.clone());
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.say(phrase!("figure-sum"));
        for figure in &self.figures {
            drawing.sample(figure, |cell| cell.map_or(Square::Absent, |()| Square::Shaded));
        }
        for &(ref cells, sum) in &self.clues {
            if is_square(cells) {
                drawing.corner_circle(cells, &[sum.to_string()]);
                drawing.add(Layer::Clues, Figure::circle(middle(cells), 0.27).stroke(INK, 0.045));
                drawing.say(phrase!("figure-sum-circle"));
            } else {
                drawing.note(cells, phrase!("figure-sum-means", sum));
            }
        }
    }

    fn reveal(&self, grid: &Solution, drawing: &mut Drawing) {
        self.find(grid).iter().flatten().for_each(|cells| drawing.found(cells));
    }
}
