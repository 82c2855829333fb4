//! Thermometers, arrows, diagonals, and every other line.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::Value;

use super::{Reader, points, segments};
use crate::import::Refusal;
use crate::import::clue::Clue;
use crate::import::draft::LONGEST_CLUE;
use crate::import::drawings::{NO_SUCH_MARK, Spot, mark};
use crate::import::json::{is_set, list};
use crate::puzzle::drawing::{Colour, Mark, Shape};
use crate::puzzle::grid::{Cell, names_of};

const THERMOS: &str =
    "Thermometers are taken to rise strictly from the bulb: compare that with the rules.";
const ARROWS: &str = "Arrows are taken to add up to their circle: compare that with the rules.";
const DIAGONALS: &str =
    "A line along a main diagonal is taken to repeat no digit: compare that with the rules.";

/// A line's colour, and its style in Penpa+.
type Style = (Option<u32>, Option<u64>);

fn line_colour(style: &Value) -> Option<Colour> {
    match style.as_u64()? {
        3 | 30 => Some(Colour(0x208020)),
        5 | 6 | 40 => Some(Colour(0x999999)),
        8 => Some(Colour(0xff0000)),
        9 => Some(Colour(0x187bcd)),
        _ => None,
    }
}

impl Reader<'_> {
    pub(super) fn read_lines(&mut self) -> Result<(), Refusal> {
        let drawing = self.drawing;
        for (field, what) in [
            ("thermo", "thermometer"),
            ("arrows", "arrow"),
            ("nobulbthermo", "thick line"),
            ("direction", "arrow with no circle"),
        ] {
            for (at, entry) in list(&drawing[field]).iter().enumerate().filter(|it| is_set(it.1)) {
                self.read_path(field, what, at, entry);
                self.draft.check_size()?;
            }
        }
        let loose =
            ["line", "freeline", "lineE", "freelineE"].map(|field| (field, &drawing[field]));
        for (point, _) in loose.iter().flat_map(|(_, field)| points(field)) {
            let place = self.spot(point).map(|it| format!("r{}c{}", it.0.ceil(), it.1.ceil()));
            self.draft.lose("cross on a line", &place.unwrap_or_default(), NO_SUCH_MARK);
        }
        let loose =
            loose.into_iter().flat_map(|(field, it)| segments(it).map(move |it| (field, it)));
        let mut by_style = BTreeMap::<_, BTreeSet<[usize; 2]>>::new();
        for (field, (ends, style)) in
            loose.filter(|(_, (ends, style))| !self.is_border(*ends, style))
        {
            let colour = self.own_colour(field, &ends.iter().join(",")).or(line_colour(style));
            by_style
                .entry((colour.map(|colour| colour.0), style.as_u64()))
                .or_default()
                .insert(ends);
        }
        self.take_diagonals(&mut by_style);
        for ((colour, _), segments) in by_style {
            for path in joined(segments) {
                let spots: Option<Vec<_>> =
                    path.into_iter().map(|point| self.spot(point)).collect();
                let line = mark(Shape::Line, colour.map(Colour), "");
                match spots {
                    Some(spots) => self.draft.draw_path("line", &spots, line),
                    None => {
                        self.draft.lose("line", "", "it passes a point that is not of the grid")
                    }
                }
                self.draft.check_size()?;
            }
        }
        let others = [
            ("wall", "wall"),
            ("squareframe", "frame"),
            ("polygon", "polygon"),
            ("deletelineE", "erased grid line"),
        ];
        for (field, what) in others {
            if list(&drawing[field]).iter().any(is_set)
                || drawing[field].is_object() && is_set(&drawing[field])
            {
                self.draft.lose(what, "", NO_SUCH_MARK);
            }
        }
        Ok(())
    }

    fn read_path(&mut self, field: &str, what: &str, at: usize, entry: &Value) {
        let (remark, clue) = match (field, self.cells(entry).filter(|cells| cells.len() > 1)) {
            ("thermo", Some(cells)) => (THERMOS, Clue::Cells("thermo", cells)),
            ("arrows", Some(cells)) => (ARROWS, Clue::Arrow(vec![cells[0]], cells[1..].to_vec())),
            ("nobulbthermo" | "direction", Some(cells)) => {
                let shape = if field == "direction" { Shape::Arrow } else { Shape::Line };
                let line = mark(shape, self.own_colour(field, &at.to_string()), "");
                return self.draft.draw(what, Mark { filled: shape == Shape::Line, ..line }, cells);
            }
            _ => {
                return self.draft.lose(
                    what,
                    "",
                    "it does not lie in two or more cells of the grid",
                );
            }
        };
        self.draft.add(what, &names_of(&clue.cells()), Ok(vec![clue, Clue::Remark(remark)]));
    }

    /// The cells whose centres a list names, if all are in the grid.
    pub(super) fn cells(&self, points: &Value) -> Option<Vec<Cell>> {
        let cell = |point: &Value| self.lattice.cell(&self.draft, point.as_u64()?.try_into().ok()?);
        list(points)
            .iter()
            .map(cell)
            .collect::<Option<Vec<_>>>()
            .filter(|it| it.len() <= LONGEST_CLUE)
    }

    pub(super) fn spot(&self, point: usize) -> Option<Spot> {
        Some(self.draft.spot(self.lattice.spot(point)?))
    }

    /// Whether a line is drawn anyway, as the border of a region or of the grid.
    fn is_border(&self, ends: [usize; 2], style: &Value) -> bool {
        let Some(squares) = self.lattice.wall(ends, style) else { return false };
        let region = |cell| self.draft.regions.iter().position(|cells| cells.contains(&cell));
        let [a, b] = squares.map(|square| self.draft.cell(square).map(region));
        a != b || a.is_none()
    }

    /// Takes the lines that run from corner to corner of the grid, in one piece or several.
    fn take_diagonals(&mut self, by_style: &mut BTreeMap<Style, BTreeSet<[usize; 2]>>) {
        let size = self.draft.board.size as f64;
        for (cells, is_rising) in self.draft.board.diagonals().into_iter().zip([false, true]) {
            // The rows that a line passes, if it lies on this diagonal.
            let rows = |ends: &[usize; 2]| {
                let row = |end: usize| {
                    let (down, right) = self.spot(end)?;
                    let is_on_it = if is_rising { down + right == size } else { down == right };
                    (is_on_it && down.fract() == 0.0 && (0.0..=size).contains(&down))
                        .then_some(down as usize)
                };
                Some(row(ends[0])?..row(ends[1])?)
            };
            let passed = by_style.values().flatten().filter_map(rows).flatten().unique().count();
            if passed == cells.len() {
                by_style.values_mut().for_each(|lines| lines.retain(|ends| rows(ends).is_none()));
                self.draft.add(
                    "diagonal",
                    "",
                    Ok(vec![Clue::Cells("distinct", cells), Clue::Remark(DIAGONALS)]),
                );
            }
        }
    }
}

/// Joins loose segments wherever exactly two meet. Where more do, their paths are not recorded.
fn joined(mut segments: BTreeSet<[usize; 2]>) -> Vec<Vec<usize>> {
    let mut next = BTreeMap::<usize, Vec<usize>>::new();
    for &[a, b] in &segments {
        next.entry(a).or_default().push(b);
        next.entry(b).or_default().push(a);
    }
    let mut paths = Vec::new();
    while let Some(first) = segments.pop_first() {
        let mut path = first.to_vec();
        for _ in 0..2 {
            path.reverse();
            while let Some(&end) = path.last()
                && let ways @ [_, _] = &next[&end][..]
                && let Some(&to) =
                    ways.iter().find(|&&to| segments.remove(&[end.min(to), end.max(to)]))
            {
                path.push(to);
            }
        }
        paths.push(path);
    }
    paths
}
