//! `queens`: values that repeat on no diagonal line.

use itertools::Itertools;

use super::kind::{Kind, Slot, Takes};
use super::{Read, Rule, Spec};
use crate::base::language::{Phrase, phrase};
use crate::puzzle::drawing::Drawing;
use crate::puzzle::grid::{Cell, Solution};
use crate::puzzle::solver::Constraints;

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "queens",
    means: "None of the values repeats on any diagonal line.",
    fields: &[Slot::needed("values", Takes::Values, "The queens.")],
    example: "values = [9]",
    read,
}];

#[derive(Debug)]
struct Queens {
    values: Vec<u8>,
    diagonals: Vec<Vec<Cell>>,
}

fn read(spec: &Spec) -> Read {
    let values = spec.values()?.into_iter().sorted().dedup().collect();
    spec.finds_neighbours("type")?;
    let lines = |way: isize| {
        let line = |cell: &Cell| cell.row() as isize + way * cell.column() as isize;
        spec.board.cells().into_group_map_by(line).into_values()
    };
    let diagonals =
        lines(1).chain(lines(-1)).filter(|cells| cells.len() > 1).sorted().collect_vec();
    spec.needs_places(&diagonals, "two cells on a diagonal line")?;
    Some(Box::new(Queens { values, diagonals }))
}

impl Rule for Queens {
    fn holds(&self, grid: &Solution) -> bool {
        let places = self.diagonals.iter().cartesian_product(&self.values);
        places
            .into_iter()
            .all(|(cells, &value)| cells.iter().filter(|&&it| grid[it] == value).count() < 2)
    }

    fn constrain(&self, solver: &mut Constraints) {
        let pairs =
            self.diagonals.iter().flat_map(|cells| cells.iter().copied().array_combinations());
        solver.relate(pairs.map(|[a, b]| (a, b)), |a, b| a != b || !self.values.contains(&a));
    }

    fn draw(&self, drawing: &mut Drawing) {
        let queens = self.values.iter().map(|&value| drawing.spell(&[value])).collect_vec();
        drawing.say(match &queens[..] {
            [digit] => {
                phrase!("queens-one", digit)
            }
            _ => phrase!("queens-several", digits = Phrase::joined("and", &queens)),
        });
    }
}
