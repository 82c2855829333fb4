//! Plain shapes, measured in cells from the grid's top left corner.

use derive_more::{Add, Mul, Sub};

use super::{Colour, INK};
use crate::puzzle::grid::{Cell, Step};

#[derive(Clone, Copy, Debug, PartialEq, Add, Sub, Mul)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(crate) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// The smaller half of a split cell is its top left, and the larger its bottom right.
pub(crate) fn centre(cell: Cell) -> Point {
    let inset = match (cell.is_half(), cell.is_larger_half()) {
        (false, _) => 0.5,
        (true, false) => 0.29,
        (true, true) => 0.71,
    };
    point(cell.column() as f64 + inset, cell.row() as f64 + inset)
}

/// How large a shape in the cell is, beside the same in a whole cell.
pub(crate) fn scale(cell: Cell) -> f64 {
    if cell.is_half() { 0.66 } else { 1.0 }
}

/// The average of the cells' centres: the side between two, the corner among four.
pub(crate) fn middle(cells: &[Cell]) -> Point {
    cells.iter().map(|&cell| centre(cell)).fold(point(0.0, 0.0), |sum, at| sum + at)
        * (1.0 / cells.len() as f64)
}

impl Point {
    /// A step of length 1 towards `other`.
    pub fn heading(self, other: Point) -> Point {
        let way = other - self;
        way * (1.0 / (way.x * way.x + way.y * way.y).sqrt().max(1e-9))
    }

    /// A step of length 1 that goes so far down and right.
    pub fn along((down, right): Step) -> Point {
        point(0.0, 0.0).heading(point(right as f64, down as f64))
    }

    pub fn dot(self, other: Point) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The same step, turned to the right.
    pub fn turned(self) -> Point {
        point(-self.y, self.x)
    }
}

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Paper,
    Highlight,
    Shading,
    /// Filled marks, which must hide no rule's own drawing.
    Shapes,
    Bands,
    Lines,
    Grid,
    Clues,
    /// Boxed labels, which no line may hide.
    Labels,
    Digits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug)]
pub(crate) enum Geometry {
    Lines(Vec<Vec<Point>>),
    /// Closed outlines. One inside another is a hole.
    Area(Vec<Vec<Point>>),
    Circle(Point, f64),
    /// `at` is at half the height of a digit.
    Text {
        at: Point,
        text: String,
        size: f64,
        anchor: Anchor,
        bold: bool,
    },
}

/// Lines, an area, a circle or a text, and its paint.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub geometry: Geometry,
    pub fill: Option<Colour>,
    /// A colour and a width.
    pub stroke: Option<(Colour, f64)>,
    /// The lengths of a dash and a gap.
    pub dash: Option<(f64, f64)>,
}

impl Figure {
    fn of(geometry: Geometry) -> Figure {
        Figure { geometry, fill: None, stroke: None, dash: None }
    }

    pub fn lines(lines: Vec<Vec<Point>>) -> Figure {
        Figure::of(Geometry::Lines(lines))
    }

    pub fn line(points: impl IntoIterator<Item = Point>) -> Figure {
        Figure::lines(vec![points.into_iter().collect()])
    }

    pub fn area(outlines: Vec<Vec<Point>>) -> Figure {
        Figure::of(Geometry::Area(outlines))
    }

    pub fn rectangle(middle: Point, width: f64, height: f64) -> Figure {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        Figure::area(vec![corners.map(|(x, y)| middle + point(x * width, y * height)).into()])
    }

    pub fn diamond(middle: Point, radius: f64) -> Figure {
        let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        Figure::area(vec![corners.map(|(x, y)| middle + point(x, y) * radius).into()])
    }

    /// A solid arrow with its point at `tip`.
    pub fn broad_arrow(tip: Point, heading: Point, length: f64) -> Figure {
        let corners = [(0.55, 0.4), (0.55, 0.14), (1.0, 0.14)];
        let mirrored = corners.into_iter().rev().map(|(back, side)| (back, -side));
        let place = |(back, side): (f64, f64)| {
            tip - heading * (back * length) + heading.turned() * (side * length)
        };
        Figure::area(vec![
            [(0.0, 0.0)].into_iter().chain(corners).chain(mirrored).map(place).collect(),
        ])
    }

    /// A thin arrow through `points`, with an open head of `size`.
    pub fn arrow(points: Vec<Point>, size: f64) -> Figure {
        let [.., before, tip] = points[..] else { return Figure::line(points) };
        let head = chevron(tip, before.heading(tip), size);
        Figure::lines(vec![points, head.into()])
    }

    pub fn circle(middle: Point, radius: f64) -> Figure {
        Figure::of(Geometry::Circle(middle, radius))
    }

    /// An open arrow head, or a "greater than" sign, with its point at `tip`.
    pub fn chevron(tip: Point, heading: Point, size: f64) -> Figure {
        Figure::line(chevron(tip, heading, size))
    }

    pub fn text(at: Point, text: impl Into<String>, size: f64) -> Figure {
        let geometry =
            Geometry::Text { at, text: text.into(), size, anchor: Anchor::Middle, bold: false };
        Figure::of(geometry).fill(INK)
    }

    pub fn anchor(mut self, to: Anchor) -> Figure {
        if let Geometry::Text { anchor, .. } = &mut self.geometry {
            *anchor = to;
        }
        self
    }

    pub fn bold(mut self) -> Figure {
        if let Geometry::Text { bold, .. } = &mut self.geometry {
            *bold = true;
        }
        self
    }

    pub fn fill(self, colour: Colour) -> Figure {
        Figure { fill: Some(colour), ..self }
    }

    pub fn stroke(self, colour: Colour, width: f64) -> Figure {
        Figure { stroke: Some((colour, width)), ..self }
    }

    pub fn dashed(self, dash: f64, gap: f64) -> Figure {
        Figure { dash: Some((dash, gap)), ..self }
    }

    /// Points that together reach as far as the figure does.
    pub fn extremes(&self) -> Vec<Point> {
        match &self.geometry {
            Geometry::Lines(runs) | Geometry::Area(runs) => runs.concat(),
            &Geometry::Circle(at, radius) => {
                vec![at - point(radius, radius), at + point(radius, radius)]
            }
            Geometry::Text { at, text, size, anchor, bold } => {
                let width = if *bold { bold_width(text, *size) } else { text_width(text, *size) };
                let left = match anchor {
                    Anchor::Start => 0.0,
                    Anchor::Middle => width / 2.0,
                    Anchor::End => width,
                };
                vec![*at - point(left, size / 2.0), *at + point(width - left, size / 2.0)]
            }
        }
    }
}

fn chevron(tip: Point, heading: Point, size: f64) -> [Point; 3] {
    let (back, side) = (tip - heading * size, heading.turned() * (size * 0.8));
    [back + side, tip, back - side]
}

/// About how wide `text` is set: the reader's font is not known.
pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    let width = |c: char| match c {
        'M' | 'W' | 'm' | 'w' => 0.9,
        ' ' | '.' | ',' | ':' | 'i' | 'l' => 0.3,
        _ if c.is_uppercase() => 0.72,
        _ => 0.57 * unicode_width::UnicodeWidthChar::width(c).unwrap_or(1) as f64,
    };
    text.chars().map(width).sum::<f64>() * size
}

/// The most room that bold text takes in any usual face, so that a label is never cut off.
pub(crate) fn bold_width(text: &str, size: f64) -> f64 {
    let width = |c: char| match c {
        '0'..='9' => 0.7,
        '·' | ' ' | '.' | '-' => 0.45,
        'A'..='Z' | 'a'..='z' if !"MWmw".contains(c) => 0.85,
        _ => 1.35,
    };
    text.chars().map(width).sum::<f64>() * size
}
