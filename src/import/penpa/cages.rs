//! Cages, from the cage tool or drawn freehand, and the small numbers that stand in them.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::lattice::Square;
use super::{Reader, points, segments};
use crate::import::Refusal;
use crate::import::draft::number;
use crate::import::drawings::{NO_SUCH_MARK, mark};
use crate::import::json::{list, text};
use crate::import::variants::{KILLER_CAGES, killer};
use crate::puzzle::drawing::Shape;
use crate::puzzle::grid::{Cell, names_of};

/// The corners at the ends of a cell's top, left, right and bottom, and the step across each.
const SIDES: [([usize; 2], Square); 4] =
    [([0, 1], (-1, 0)), ([0, 2], (0, -1)), ([1, 3], (0, 1)), ([2, 3], (1, 0))];

impl Reader<'_> {
    pub(super) fn read_cages(&mut self) -> Result<(), Refusal> {
        let mut cages = Vec::new();
        for entry in list(&self.drawing["killercages"]).iter().filter(|it| !list(it).is_empty()) {
            match self.cells(entry) {
                Some(cells) => cages.push(cells.into_iter().sorted().dedup().collect_vec()),
                None => self.draft.lose("cage", "", "it does not lie in the grid"),
            }
        }
        let freehand = self.freehand_cages(&cages.iter().flatten().copied().collect());
        let labels =
            points(&self.drawing["numberS"]).map(|(point, entry)| (point, text(&entry[0])));
        let mut labels = labels.filter(|(_, label)| !label.is_empty()).collect_vec();
        let cell_of =
            |reader: &Self, point| reader.draft.cell(reader.lattice.inner_corner(point)?.0);
        let cages = cages.into_iter().chain(freehand).unique().collect_vec();
        if cages.len() > 1000 {
            return Err(crate::import::too_large());
        }
        for cells in &cages {
            // Where cages overlap, only its corner says whose a number is, and may mislead.
            let overlaps =
                cages.iter().flatten().filter(|cell| cells.contains(cell)).count() > cells.len();
            let labelled = if overlaps { &cells[..1] } else { cells };
            let is_inside = |label: &mut (usize, _)| {
                cell_of(self, label.0).is_some_and(|it| labelled.contains(&it))
            };
            let own = labels.extract_if(.., is_inside).map(|(_, label)| label).collect_vec();
            let total = match &own[..] {
                [] if !overlaps => None,
                [label] if !overlaps && let Ok(total) = number(label) => Some(total),
                _ => {
                    self.draft.draw("cage", mark(Shape::Cage, None, &own.join(" ")), cells.clone());
                    continue;
                }
            };
            self.draft.remark(match total {
                Some(_) => KILLER_CAGES,
                None => "A cage with no number is taken to repeat no digit: compare that with the rules.",
            });
            self.draft.add("cage", &names_of(cells), Ok(vec![killer(cells.clone(), total)]));
        }
        for (point, label) in labels {
            self.draw_sign("small number", point, mark(Shape::Text, None, &label))?;
        }
        Ok(())
    }

    /// The cages that only their dashes show: a cell's sides that have none lead on to the next.
    fn freehand_cages(&mut self, caged: &BTreeSet<Cell>) -> Vec<Vec<Cell>> {
        let (mut dashes, mut starts) = (BTreeSet::new(), BTreeSet::new());
        for (ends, _) in segments(&self.drawing["cage"]) {
            let [Some((square, a)), Some((other, b))] =
                ends.map(|end| self.lattice.inner_corner(end))
            else {
                continue;
            };
            dashes.extend((square == other).then_some((square, [a, b])));
            starts.insert(square);
        }
        starts.retain(|&square| self.draft.cell(square).is_none_or(|cell| !caged.contains(&cell)));
        let mut cages = Vec::new();
        while let Some(first) = starts.pop_first() {
            let (mut squares, mut done, mut is_closed) = (vec![first], 0, true);
            while let Some(&from) = squares.get(done).filter(|_| is_closed) {
                for (corners, (down, right)) in
                    SIDES.into_iter().filter(|it| !dashes.contains(&(from, it.0)))
                {
                    let to = (from.0 + down, from.1 + right);
                    let facing = corners.map(|corner| corner ^ if down == 0 { 1 } else { 2 });
                    is_closed &= self.draft.cell(to).is_some() && !dashes.contains(&(to, facing));
                    if !squares.contains(&to) {
                        squares.push(to);
                    }
                }
                done += 1;
            }
            squares.iter().for_each(|square| _ = starts.remove(square));
            let cells =
                squares.iter().map(|&square| self.draft.cell(square)).collect::<Option<Vec<_>>>();
            match cells.filter(|_| is_closed) {
                Some(cells) => cages.push(cells.into_iter().sorted().collect()),
                None => {
                    let place = self.draft.cell(first).map(|cell| cell.to_string());
                    self.draft.lose("part of a cage", &place.unwrap_or_default(), NO_SUCH_MARK);
                }
            }
        }
        cages
    }
}
