//! Clues that are only drawings, as a puzzle's `marks`.

use indexmap::IndexMap;
use itertools::Itertools;

use super::draft::{Draft, LONGEST_CLUE};
use super::tables::quoted;
use crate::base::text::printable;
use crate::puzzle::drawing::{Colour, Mark, Shape};
use crate::puzzle::grid::{Cell, Step, short_names_of};
use crate::puzzle::rules::LONGEST_LABEL;

/// How far down and right of the grid's top left corner something is drawn, in cells.
pub(super) type Spot = (f64, f64);

pub(super) const NO_SUCH_MARK: &str = "it is only a drawing, and no mark is like it";

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Drawn {
    mark: Mark,
    cells: Vec<Cell>,
    /// For a clue outside the grid, the row and column where it stands.
    margin: Option<(isize, isize)>,
}

/// A mark of this shape. Black and white are what a mark is anyway, so they are left out.
pub(super) fn mark(shape: Shape, colour: Option<Colour>, label: &str) -> Mark {
    let label = printable(&label.split_whitespace().join(" ")).into_owned();
    let colour = colour.filter(|it| !matches!(it.name(), "black" | "white"));
    Mark { shape, label, colour, filled: false }
}

/// The same with its inside, unless that is white, and otherwise with its border.
pub(super) fn painted(
    shape: Shape,
    inside: Option<Colour>,
    border: Option<Colour>,
    label: &str,
) -> Mark {
    match inside.filter(|colour| colour.name() != "white") {
        Some(colour) if shape == Shape::Shade => {
            Mark { colour: Some(colour), ..mark(shape, None, label) }
        }
        Some(colour) => Mark { filled: true, ..mark(shape, Some(colour), label) },
        None => mark(shape, border, label),
    }
}

/// The lines of cells that a place lies in: one, or the two on either side of a border.
fn lines_at(place: f64) -> std::ops::RangeInclusive<isize> {
    match (place - place.round()).abs() < 0.12 {
        true => (place.round() as isize).saturating_sub(1)..=place.round() as isize,
        false => place.floor() as isize..=place.floor() as isize,
    }
}

/// The nearest of the eight ways.
fn way_between(from: Spot, to: Spot) -> Step {
    let (down, right) = (to.0 - from.0, to.1 - from.1);
    let along = |own: f64, other: f64| {
        if own.abs() * 2.0 > other.abs() { own.signum() as isize } else { 0 }
    };
    (along(down, right), along(right, down))
}

impl Draft {
    /// Keeps the `what` as a mark on `cells`.
    pub fn draw(&mut self, what: &str, mark: Mark, cells: Vec<Cell>) {
        let place = short_names_of(&cells);
        self.keep(what, &place, Some(vec![Drawn { mark, cells, margin: None }]));
    }

    /// Keeps a circle, square, diamond or text that stands at one spot.
    pub fn draw_sign(&mut self, what: &str, spot: Spot, mut mark: Mark) {
        let squares = lines_at(spot.0).cartesian_product(lines_at(spot.1)).collect_vec();
        let cells = squares.iter().map(|&square| self.cell_at(square)).collect::<Option<Vec<_>>>();
        let place = named(spot, &mark.label);
        let drawn = match (cells, &squares[..]) {
            (Some(cells), _) => {
                mark.shape = match mark.shape {
                    Shape::Text => Shape::Text,
                    shape if cells.len() == 1 => shape,
                    Shape::Square | Shape::Shade if mark.label.is_empty() => Shape::Bar,
                    _ => Shape::Dot,
                };
                Some(Drawn { mark, cells, margin: None })
            }
            (None, &[square]) if !mark.label.is_empty() => {
                let size = self.board.size as isize;
                let inwards = |line: isize| isize::from(line < 0) - isize::from(line >= size);
                let mark = Mark { label: mark.label, ..Mark::plain(Shape::Outside) };
                self.outside(square, (inwards(square.0), inwards(square.1)), mark)
            }
            _ => None,
        };
        self.keep(what, &place, drawn.map(|drawn| vec![drawn]));
    }

    /// The same for a sign whose text may be turned, or of a colour that does not show on paper.
    pub fn draw_styled(
        &mut self,
        what: &str,
        spot: Spot,
        mark: Mark,
        angle: f64,
        ink: Option<Colour>,
    ) {
        let is_turned = angle.rem_euclid(360.0) != 0.0 && mark.shape != Shape::Diamond;
        let is_unseen = ink.is_some_and(|ink| ink.name() == "white") && !mark.filled;
        if !mark.label.is_empty() && (is_turned || is_unseen) {
            return self.lose(
                what,
                &named(spot, &mark.label),
                "its text is turned, or is not seen on white",
            );
        }
        self.draw_sign(what, spot, mark);
    }

    /// Keeps a short arrow that stands in a cell, or outside the grid.
    pub fn draw_pointer(
        &mut self,
        what: &str,
        spot: Spot,
        step @ (down, right): Step,
        label: &str,
    ) {
        let square = (spot.0.floor() as isize, spot.1.floor() as isize);
        let drawn = match self.cell_at(square) {
            None => self.outside(square, step, mark(Shape::Outside, None, label)),
            Some(cell) => self.board.step(cell, down, right).map(|next| Drawn {
                mark: mark(Shape::Pointer, None, label),
                cells: vec![cell, next],
                margin: None,
            }),
        };
        self.keep(what, &named(spot, label), drawn.map(|drawn| vec![drawn]));
    }

    /// Keeps a line or an arrow that runs through cells, or a line that runs along their sides.
    pub fn draw_path(&mut self, what: &str, spots: &[Spot], mark: Mark) {
        let (Some(&first), Some(&last)) = (spots.first(), spots.last()) else { return };
        let is_short = (first.0 - last.0).abs().max((first.1 - last.1).abs()) < 0.8;
        let is_outside =
            self.cell_at((first.0.floor() as isize, first.1.floor() as isize)).is_none();
        if mark.shape == Shape::Arrow && spots.len() == 2 && (is_short || is_outside) {
            let tail = (0.9 * first.0 + 0.1 * last.0, 0.9 * first.1 + 0.1 * last.1);
            return self.draw_pointer(what, tail, way_between(first, last), "");
        }
        let drawn = match self.through(spots) {
            Some(cells) => Some(vec![Drawn { mark, cells, margin: None }]),
            None if mark.shape == Shape::Line => self.along_sides(spots, &mark),
            None => None,
        };
        self.keep(what, &named(first, ""), drawn);
    }

    fn cell_at(&self, (row, column): (isize, isize)) -> Option<Cell> {
        self.board.cell(row.try_into().ok()?, column.try_into().ok()?)
    }

    fn outside(&self, square: (isize, isize), step: Step, mark: Mark) -> Option<Drawn> {
        let ahead = |steps: isize| {
            self.cell_at((
                square.0.checked_add(steps * step.0)?,
                square.1.checked_add(steps * step.1)?,
            ))
        };
        let cells = self.board.ray((1..=16).find_map(ahead)?, step);
        Some(Drawn { mark, cells, margin: Some(square) })
    }

    /// Every cell of a line that turns only inside cells.
    fn through(&self, spots: &[Spot]) -> Option<Vec<Cell>> {
        let inside = |place: f64| {
            Some(place.floor() as isize).filter(|_| (place - place.round()).abs() > 0.04)
        };
        let mut cells: Vec<Cell> = Vec::new();
        // An end may stop short, but a line that turns off a cell's centre is some other shape.
        let is_central = |place: f64| (place.rem_euclid(1.0) - 0.5).abs() < 0.3;
        let turns = spots.get(1..spots.len() - 1).unwrap_or_default();
        turns.iter().all(|spot| is_central(spot.0) && is_central(spot.1)).then_some(())?;
        for spot in spots {
            let cell = self.cell_at((inside(spot.0)?, inside(spot.1)?))?;
            let Some(&last) = cells.last() else {
                cells.push(cell);
                continue;
            };
            let (down, right) = last.offset_to(cell);
            match crate::puzzle::grid::heading(&[last, cell]) {
                Some(step) => cells
                    .extend(&self.board.ray(last, step)[1..=down.abs().max(right.abs()) as usize]),
                None => cells.extend((cell != last).then_some(cell)),
            }
            if cells.len() > LONGEST_CLUE {
                return None;
            }
        }
        Some(cells)
    }

    /// A bar for each side that a line runs along, or a line through the cells of a diagonal.
    fn along_sides(&self, spots: &[Spot], line: &Mark) -> Option<Vec<Drawn>> {
        let limit = self.board.size as f64 + 0.05;
        let corner = |place: f64| {
            Some(place.round() as isize)
                .filter(|_| (place - place.round()).abs() < 0.05 && (-0.05..limit).contains(&place))
        };
        let corners = spots
            .iter()
            .map(|spot| corner(spot.0).zip(corner(spot.1)))
            .collect::<Option<Vec<_>>>()?;
        let mut drawn = Vec::new();
        for (from, to) in corners.into_iter().take(LONGEST_CLUE).tuple_windows() {
            let (down, right) = (to.0 - from.0, to.1 - from.1);
            // The square below and right of each step's top left corner.
            let squares = (0..down.abs().max(right.abs())).map(|at| {
                (
                    from.0 + at * down.signum() - isize::from(down < 0),
                    from.1 + at * right.signum() - isize::from(right < 0),
                )
            });
            if down != 0 && right != 0 {
                let cells = squares
                    .map(|it| self.cell_at(it))
                    .collect::<Option<_>>()
                    .filter(|_| down.abs() == right.abs())?;
                drawn.push(Drawn { mark: line.clone(), cells, margin: None });
                continue;
            }
            // The grid's own border has a cell on one side only, and is drawn anyway.
            let sides = squares.filter_map(|(row, column)| {
                let before = (row - isize::from(down == 0), column - isize::from(right == 0));
                Some(vec![self.cell_at(before)?, self.cell_at((row, column))?])
            });
            let bar = Mark { shape: Shape::Bar, filled: true, ..line.clone() };
            drawn.extend(sides.map(|cells| Drawn { mark: bar.clone(), cells, margin: None }));
        }
        Some(drawn)
    }

    fn keep(&mut self, what: &str, place: &str, drawn: Option<Vec<Drawn>>) {
        let fits = |it: &Drawn| {
            it.mark.misfit(&it.cells).is_none()
                && it.mark.label.chars().count() <= LONGEST_LABEL
                && (it.mark.shape != Shape::Text || !it.mark.label.is_empty())
        };
        let Some(drawn) = drawn.filter(|drawn| drawn.iter().all(fits)) else {
            return self.lose(what, place, NO_SUCH_MARK);
        };
        if !drawn.is_empty() {
            *self.only_drawn.entry(what.to_owned()).or_default() += 1;
        }
        self.weight += drawn.iter().map(|it| 60 + 5 * it.cells.len()).sum::<usize>();
        self.drawings.extend(drawn);
    }
}

/// The cell at a spot, which may be outside the grid, and a label.
fn named((row, column): Spot, label: &str) -> String {
    let cell = format!("r{}c{}", row.floor() + 1.0, column.floor() + 1.0);
    if label.is_empty() { cell } else { format!("{cell} \"{label}\"") }
}

/// The entries of `marks`.
pub(super) fn entries(drawings: &[Drawn]) -> Vec<String> {
    let mut drawings = drawings.iter().unique().cloned().collect_vec();
    // A number outside the grid and the arrow beside it are one clue.
    let arrows = drawings.iter().filter(|it| it.margin.is_some() && it.mark.label.is_empty());
    let ways: IndexMap<_, _> = arrows.map(|it| (it.margin, it.cells.clone())).collect();
    let mut labelled = std::collections::HashSet::new();
    for drawn in drawings.iter_mut().filter(|it| !it.mark.label.is_empty()) {
        if let Some(cells) = ways.get(&drawn.margin) {
            drawn.cells.clone_from(cells);
            labelled.insert(drawn.margin);
        }
    }
    drawings.retain(|it| !it.mark.label.is_empty() || !labelled.contains(&it.margin));
    // Clues that stand in line outside the grid are placed from the nearest outwards.
    let depth = |it: &Drawn| {
        let (row, column) = it.margin?;
        Some(
            row.abs_diff(it.cells[0].row() as isize)
                .max(column.abs_diff(it.cells[0].column() as isize)),
        )
    };
    drawings.sort_by_key(depth);
    let mut gathered = IndexMap::<_, Vec<Cell>>::new();
    for (position, Drawn { mark, cells, .. }) in drawings.into_iter().enumerate() {
        let is_in_each =
            matches!(mark.shape, Shape::Circle | Shape::Square | Shape::Diamond | Shape::Shade);
        gathered.entry((mark, (!is_in_each).then_some(position))).or_default().extend(cells);
    }
    let entry = |((mark, _), cells): ((Mark, _), Vec<Cell>)| {
        let mut fields = vec![format!("shape = \"{}\"", <&str>::from(mark.shape))];
        fields.extend((!mark.label.is_empty()).then(|| format!("label = {}", quoted(&mark.label))));
        fields.extend(mark.colour.map(|colour| format!("colour = \"{colour}\"")));
        if mark.filled != mark.is_filled_by_default() {
            fields.push(format!("filled = {}", mark.filled));
        }
        format!("{{ {}, cells = \"{}\" }}", fields.join(", "), short_names_of(&cells))
    };
    gathered.into_iter().map(entry).collect()
}
