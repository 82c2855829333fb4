//! Marks: how a setter says that a rule looks. They are placed from its cells.

use strum::{EnumIter, IntoStaticStr};

use super::{
    Cage, Colour, Drawing, Figure, GREY, INK, Layer, Meaning, PALE, PAPER, Point, SLATE, centre,
    middle, point, scale, text_width,
};
use crate::puzzle::grid::{Cell, heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Shape {
    Circle,
    Square,
    Diamond,
    Shade,
    Line,
    Arrow,
    Cage,
    Dot,
    Bar,
    Pointer,
    Outside,
    /// The label alone.
    Text,
    None,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub shape: Shape,
    /// Empty for none.
    pub label: String,
    pub colour: Option<Colour>,
    pub filled: bool,
}

impl Mark {
    pub fn plain(shape: Shape) -> Mark {
        Mark { shape, label: String::new(), colour: None, filled: false }
    }

    /// A red dot is red all over, but a red circle leaves room for its digit.
    pub fn is_filled_by_default(&self) -> bool {
        self.colour.is_some() && matches!(self.shape, Shape::Dot | Shape::Bar)
    }

    /// Why it cannot be placed from `cells`, and what would do.
    pub fn misfit(&self, cells: &[Cell]) -> Option<(&'static str, &'static str)> {
        match self.shape {
            Shape::Line | Shape::Arrow if cells.len() < 2 => {
                Some(("two cells or more", "use a shape that stands in one cell, such as `circle`"))
            }
            Shape::Pointer | Shape::Outside if heading(cells).is_none() => Some((
                "a second cell in a straight or diagonal line with the first",
                "list the cells from the mark onwards, or use another shape",
            )),
            _ => None,
        }
    }

    /// The colour of its inside, on which a digit may stand.
    pub(super) fn tint(&self) -> Colour {
        self.colour.map_or(if self.shape == Shape::Shade { PALE } else { GREY }, Colour::tint)
    }
}

impl Drawing {
    /// Draws a mark that stands for a rule, at each of its places.
    pub fn mark(&mut self, mark: &Mark, meaning: Meaning) {
        let is_a_group = meaning.order != super::Order::EachCell;
        for cells in &meaning.places {
            // Several rules may share one mark.
            if !self.marks.iter().any(|it| it.0 == *mark && it.1.places.contains(cells)) {
                self.place(mark, cells, is_a_group);
            }
        }
        self.marks.push((mark.clone(), meaning));
    }

    /// Draws a mark that no rule gives a meaning.
    pub fn decorate(&mut self, mark: &Mark, cells: &[Cell]) {
        self.place(mark, cells, false);
        self.decorations.push((mark.clone(), cells.to_vec()));
    }

    fn place(&mut self, mark: &Mark, cells: &[Cell], is_a_group: bool) {
        // Marks are told apart by their looks, so their shading is no rule's own drawing.
        let in_use = self.in_use.clone();
        self.draw_shape(mark, cells, is_a_group);
        self.in_use = in_use;
    }

    fn draw_shape(&mut self, mark: &Mark, cells: &[Cell], is_a_group: bool) {
        let (label, ink) = (mark.label.as_str(), mark.colour.unwrap_or(INK));
        match (mark.shape, heading(cells)) {
            (Shape::Circle | Shape::Square | Shape::Diamond, _) => self.in_each_cell(mark, cells),
            (Shape::Shade, _) if is_a_group => self.patch(cells, mark.tint()),
            (Shape::Shade, _) => self.shade(cells, mark.tint()),
            (Shape::Line, _) if mark.filled => self.branches(&[cells.to_vec()], mark.tint(), label),
            (Shape::Line | Shape::Arrow, _) => self.thin_line(mark, cells),
            (Shape::Cage, _) => {
                if mark.filled {
                    self.shade(cells, mark.tint());
                }
                let first = cells.iter().copied().fold(cells[0], Cell::min);
                self.outline_with_label(cells, first, (Cage::Dashed, ink), label);
            }
            (Shape::Dot | Shape::Bar | Shape::Text, _) => self.in_the_middle(mark, cells),
            (Shape::Pointer, Some(step)) => self.pointer(cells[0], step, ink),
            (Shape::Outside, Some(step @ (down, right))) => {
                let at = self.clue_before(cells[0], step).unwrap_or_else(|| {
                    self.misplaced.insert(cells.to_vec());
                    self.margin_before(cells[0], step)
                });
                let way = point(right as f64, down as f64);
                if label.is_empty() {
                    let arrow = Figure::arrow(vec![at - way * 0.25, at + way * 0.3], 0.16);
                    return self.add(Layer::Clues, arrow.stroke(ink, 0.05));
                }
                if down != 0 && right != 0 {
                    let arrow = Figure::arrow(vec![at + way * 0.22, at + way * 0.43], 0.11);
                    self.add(Layer::Clues, arrow.stroke(ink, 0.03));
                }
                self.write_outside(at, cells, label, ink);
            }
            (Shape::Pointer | Shape::Outside | Shape::None, _) => {}
        }
        if !label.is_empty() {
            match mark.shape {
                Shape::Shade if is_a_group => self.tag(&cells[..1], label),
                Shape::Pointer => self.tag(&cells[..1], label),
                Shape::Circle | Shape::Square | Shape::Diamond | Shape::Shade => {
                    self.tag(cells, label)
                }
                _ => {}
            }
        }
    }

    fn in_each_cell(&mut self, mark: &Mark, cells: &[Cell]) {
        for &cell in cells {
            let (at, scale) = (centre(cell), scale(cell));
            let figure = match mark.shape {
                Shape::Circle => Figure::circle(at, 0.4 * scale),
                Shape::Square => Figure::rectangle(at, 0.76 * scale, 0.76 * scale),
                _ => Figure::diamond(at, 0.47 * scale),
            };
            match mark.filled {
                true => {
                    self.fill(&[cell], mark.shape);
                    self.add(Layer::Shapes, figure.fill(mark.tint()));
                }
                false => self.add(Layer::Lines, figure.stroke(mark.colour.unwrap_or(INK), 0.03)),
            }
        }
    }

    fn thin_line(&mut self, mark: &Mark, cells: &[Cell]) {
        let points: Vec<_> = cells.iter().copied().map(centre).collect();
        let (line, width) = match mark.shape {
            Shape::Arrow => (Figure::arrow(points, 0.2), 0.05),
            _ => (Figure::line(points), 0.09),
        };
        let (colour, width) = match mark.filled {
            true => (mark.tint(), 0.16),
            false => (mark.colour.unwrap_or(SLATE), width),
        };
        self.add(Layer::Lines, line.stroke(colour, width));
        if !mark.label.is_empty() {
            let at = self.claim(&cells[..2]);
            self.boxed_label(at, &mark.label, PAPER);
        }
    }

    fn in_the_middle(&mut self, mark: &Mark, cells: &[Cell]) {
        let in_a_cell = cells.len() % 2 == 1;
        let at = if in_a_cell { middle(cells) } else { self.claim(cells) };
        let (label, ink) = (mark.label.as_str(), mark.colour.unwrap_or(INK));
        let size = (0.9 / text_width(label, 1.0)).min(if in_a_cell { 0.4 } else { 0.28 });
        let width = text_width(label, size);
        let body = match (mark.shape, heading(cells)) {
            (Shape::Text, _) => {
                let backing = Figure::rectangle(at, width + 0.04, size).fill(PAPER);
                if !in_a_cell {
                    self.add(Layer::Clues, backing);
                }
                return self.add(Layer::Labels, Figure::text(at, label, size).fill(ink));
            }
            (Shape::Dot, _) if label.is_empty() => Figure::circle(at, 0.12),
            (Shape::Dot, _) => Figure::circle(at, (width / 2.0 + 0.05).max(0.19)),
            (_, step) => {
                // It lies along a side, and otherwise points at the cells that it joins.
                let way = Point::along(step.filter(|_| cells.len() < 4).unwrap_or((0, 1)));
                let on_a_side = super::meet_at_one_place(cells) && cells.len() == 2;
                let way = if on_a_side { way.turned() } else { way };
                let (long, wide) = (way * 0.27, way.turned() * 0.07);
                let corners =
                    [at + long + wide, at + long - wide, at - long - wide, at - long + wide];
                Figure::area(vec![corners.into()])
            }
        };
        let fill = match (mark.filled, in_a_cell) {
            (false, _) => PAPER,
            (true, false) => ink,
            (true, true) => mark.tint(),
        };
        let edge = if in_a_cell {
            SLATE
        } else if mark.filled || ink.lightness() > 0.9 {
            INK
        } else {
            ink
        };
        let layer = if in_a_cell { Layer::Lines } else { Layer::Clues };
        self.add(layer, body.fill(fill).stroke(edge, 0.025));
        if mark.shape == Shape::Bar && !label.is_empty() {
            self.boxed_label(at, label, PAPER);
        } else if !label.is_empty() {
            let text = Figure::text(at, label, size);
            self.add(Layer::Labels, text.fill(if fill.lightness() < 0.5 { PAPER } else { INK }));
        }
    }
}
