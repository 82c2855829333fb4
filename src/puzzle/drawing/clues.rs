//! The clues that several rules draw inside the grid: shading, cages, lines and dots.

use itertools::Itertools;

use super::{
    Anchor, Colour, Drawing, Figure, INK, Layer, PALE, PAPER, Point, SLATE, Shape, centre,
    is_one_piece, is_path, joining_steps, middle, outline, point, scale, text_width,
};
use crate::base::language::phrase;
use crate::puzzle::grid::{Cell, Step};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cage {
    /// No value repeats.
    Dashed,
    /// Values may repeat.
    Solid,
}

impl Drawing {
    pub fn shade(&mut self, cells: &[Cell], colour: Colour) {
        self.add(Layer::Shading, Figure::area(outline(cells, 0.0)).fill(colour));
        self.fill(cells, Shape::Shade);
    }

    /// Records that `cells` are painted with this shape, which may hide a mark.
    pub fn fill(&mut self, cells: &[Cell], shape: Shape) {
        self.in_use.insert(shape);
        cells
            .iter()
            .for_each(|&cell| *self.fills.entry((cell, shape == Shape::Shade)).or_default() += 1);
    }

    /// Shades and outlines cells in which no value repeats. They get a letter if the outline alone
    /// could mislead: when they are scattered, or meet another region.
    pub fn region(&mut self, cells: &[Cell], has_neighbours: bool) {
        let overlaps = cells.iter().any(|cell| self.cage_depths.contains_key(cell));
        if has_neighbours || overlaps || !is_one_piece(cells) {
            let (letter, tint) = self.next_letter();
            self.patch(cells, tint);
            self.tag(cells, &letter);
            self.say(phrase!("regions-lettered"));
        } else {
            self.patch(cells, PALE);
            self.say(phrase!("regions-outlined"));
        }
    }

    pub fn patch(&mut self, cells: &[Cell], colour: Colour) {
        let border = self.nested_outline(cells);
        self.fill(cells, Shape::Shade);
        self.add(Layer::Shading, Figure::area(border.clone()).fill(colour));
        self.add(Layer::Lines, Figure::area(border).stroke(SLATE, 0.02));
    }

    /// An outline that keeps clear of those already drawn through the same cells.
    fn nested_outline(&mut self, cells: &[Cell]) -> Vec<Vec<Point>> {
        let taken =
            cells.iter().filter_map(|cell| self.cage_depths.get(cell)).fold(0, |a, b| a | b);
        let depth = taken.trailing_ones().min(3);
        for &cell in cells {
            *self.cage_depths.entry(cell).or_default() |= 1 << depth;
        }
        let room = cells.iter().map(|&cell| scale(cell)).fold(1.0, f64::min);
        outline(cells, (0.1 + 0.06 * f64::from(depth)) * room)
    }

    /// Draws a cage with `label` in its corner, unless it is scattered or that corner is taken.
    #[must_use]
    pub fn cage(&mut self, cells: &[Cell], kind: Cage, label: &str) -> bool {
        let first = cells.iter().min().filter(|first| !self.corners.contains(first));
        let Some(&first) = first else { return false };
        if !is_one_piece(cells) {
            // Strokes between many pieces would be a maze.
            let is_small = cells.len() <= 16 && cells.iter().all_unique();
            let Some(steps) = is_small.then(|| joining_steps(cells)).flatten() else {
                return false;
            };
            for step in steps.iter().filter(|step| !step[0].shares_side(step[1])) {
                let (from, to) = (centre(step[0]), centre(step[1]));
                let ends = [
                    from + from.heading(to) * (0.33 * scale(step[0])),
                    to + to.heading(from) * (0.33 * scale(step[1])),
                ];
                self.add(Layer::Clues, Figure::line(ends).stroke(INK, 0.035));
            }
            self.say(phrase!("cages-joined"));
        }
        self.in_use.extend((kind == Cage::Dashed).then_some(Shape::Cage));
        self.outline_with_label(cells, first, (kind, INK), label);
        true
    }

    /// `first` is the first of `cells` in reading order.
    pub(super) fn outline_with_label(
        &mut self,
        cells: &[Cell],
        first: Cell,
        (kind, colour): (Cage, Colour),
        label: &str,
    ) {
        let border = self.nested_outline(cells);
        // The label breaks its own outline, which shows whose it is where cages overlap.
        let at = match border[0][0].y {
            _ if first.is_larger_half() => centre(first) + point(-0.45, 0.14),
            top => point(first.column() as f64 + top.fract() - 0.02, top + 0.09),
        };
        let border = Figure::area(border).stroke(colour, 0.022);
        self.add(
            Layer::Lines,
            if kind == Cage::Dashed { border.dashed(0.08, 0.07) } else { border },
        );
        if !label.is_empty() {
            self.corners.insert(first);
            let size = (0.85 / text_width(label, 1.0)).min(0.27);
            let width = text_width(label, size);
            let backing = Figure::rectangle(at + point(width / 2.0, 0.0), width + 0.04, size);
            self.add(Layer::Clues, backing.fill(PAPER));
            self.add(Layer::Clues, Figure::text(at, label, size).anchor(Anchor::Start));
        }
    }

    /// Draws a broad line that bears `label`, unless it would jump over cells.
    #[must_use]
    pub fn band(&mut self, cells: &[Cell], colour: Colour, label: &str) -> bool {
        if is_path(cells) {
            self.branches(&[cells.to_vec()], colour, label);
        }
        is_path(cells)
    }

    /// A band whose two ends matter, which a loop would not show.
    #[must_use]
    pub fn band_with_ends(&mut self, cells: &[Cell], colour: Colour, label: &str) -> bool {
        let inner = &cells[1..cells.len() - 1];
        let [first, last] = [cells[0], cells[cells.len() - 1]];
        first != last
            && !inner.contains(&first)
            && !inner.contains(&last)
            && self.band(cells, colour, label)
    }

    /// One broad line made of several paths. The label tells kinds of line apart without colour.
    pub fn branches(&mut self, paths: &[Vec<Cell>], colour: Colour, label: &str) {
        let points = |path: &Vec<Cell>| path.iter().copied().map(centre).collect();
        let line = Figure::lines(paths.iter().map(points).collect());
        // The edge shows which line passes over which, and where each ends.
        self.add(Layer::Bands, line.clone().stroke(SLATE, 0.28));
        self.add(Layer::Bands, line.stroke(colour, 0.24));
        let steps = paths.iter().flat_map(|path| path.windows(2));
        // Two lines can cross at a corner, but not at a side.
        let crowding =
            |step: &&[Cell]| (self.spots.get(&spot(step)).copied(), !step[0].shares_side(step[1]));
        if let Some(step) = steps.min_by_key(crowding).filter(|_| !label.is_empty()) {
            let aside = if step[0].shares_side(step[1]) { 0.0 } else { 0.26 };
            let at = self.claim(step) - centre(step[0]).heading(centre(step[1])) * aside;
            self.boxed_label(at, label, colour);
        }
    }

    pub(super) fn boxed_label(&mut self, at: Point, label: &str, colour: Colour) {
        let frame = Figure::rectangle(at, text_width(label, 0.2) + 0.08, 0.24);
        self.add(Layer::Labels, frame.fill(colour).stroke(INK, 0.012));
        self.add(Layer::Labels, Figure::text(at, label, 0.2));
    }

    /// Where to draw a clue on the side or corner where `cells` meet: beside any that is there.
    pub fn claim(&mut self, cells: &[Cell]) -> Point {
        let earlier = self.spots.entry(spot(cells)).or_default();
        let shift = [0.0, 0.28, -0.28][*earlier % 3];
        *earlier += 1;
        let is_upright = cells.len() != 2 || cells[0].column() != cells[1].column();
        middle(cells) + if is_upright { point(0.0, shift) } else { point(shift * 1.2, 0.0) }
    }

    /// The side or corner where `cells` meet, unless a clue is there already.
    pub fn claim_alone(&mut self, cells: &[Cell]) -> Option<Point> {
        (!self.spots.contains_key(&spot(cells))).then(|| self.claim(cells))
    }

    /// A circle with small print, on the corner among four cells.
    pub fn corner_circle(&mut self, cells: &[Cell], lines: &[String]) {
        let at = self.claim(cells);
        self.add(Layer::Clues, Figure::circle(at, 0.27).fill(PAPER).stroke(INK, 0.025));
        let size = if lines.len() == 1 { 0.29 } else { 0.22 };
        for (number, line) in lines.iter().enumerate() {
            let down = (number as f64 - (lines.len() - 1) as f64 / 2.0) * 0.2;
            self.add(Layer::Clues, Figure::text(at + point(0.0, down), line, size));
        }
    }

    /// A small arrow in the cell, by the side or corner that it points at.
    pub fn pointer(&mut self, cell: Cell, step @ (down, right): Step, colour: Colour) {
        let heading = Point::along(step);
        let tip = centre(cell) + point(right as f64, down as f64) * (0.45 * scale(cell));
        let length = if down == 0 || right == 0 { 0.24 } else { 0.3 };
        self.add(Layer::Clues, Figure::broad_arrow(tip, heading, length).fill(colour));
    }

    /// Shows where something that the solver must find lies.
    pub fn found(&mut self, cells: &[Cell]) {
        self.add(Layer::Lines, Figure::area(outline(cells, 0.1)).stroke(Colour(0xa01818), 0.06));
    }
}

fn spot(cells: &[Cell]) -> (i64, i64) {
    let at = middle(cells) * 4.0;
    (at.x as i64, at.y as i64)
}
