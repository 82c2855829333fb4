//! The one writer that turns shapes into SVG.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::grid::ALARM;
use crate::output::html::escaped;
use crate::puzzle::drawing::{Anchor, Figure, Geometry, Point, centre, point, scale, text_width};
use crate::puzzle::grid::Cell;

/// A picture of a puzzle.
#[derive(Default)]
pub(super) struct Art {
    pub figures: Vec<Figure>,
    /// A setter's own, under the figures: its `data:` address, and the corner and side of its square.
    pub file: Option<(String, Point, f64)>,
}

impl Art {
    /// Whether its cells would still be large enough to write in.
    pub fn fits_half_a_page(&self) -> bool {
        let (low, high) = bounds(self);
        (high.y - low.y).max(high.x - low.x) <= 13.0
    }
}

/// A finished picture.
pub(crate) struct Svg {
    pub text: String,
    /// Its left, top, width and height.
    area: [f64; 4],
}

impl Svg {
    pub fn area_in_cells(&self) -> [f64; 4] {
        self.area.map(|length| length / 100.0)
    }

    /// Markup that shows the picture from its file at `href`, with a ring round each of `cells`.
    pub fn ringed(&self, href: &str, title: &str, cells: &[Cell]) -> String {
        let [x, y, width, height] = self.area;
        let ring = |&cell: &Cell| {
            element(&Figure::circle(centre(cell), 0.44 * scale(cell)).stroke(ALARM, 0.09))
        };
        format!(
            "<svg role=\"img\" viewBox=\"{x} {y} {width} {height}\" fill=\"none\"><title>{}</title>\
             <image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" href=\"{}\"/>{}</svg>",
            escaped(title),
            escaped(href),
            cells.iter().map(ring).join("")
        )
    }
}

/// The side of a cell in print.
const CELL_MM: f64 = 11.0;
const MARGIN: Point = point(0.12, 0.12);
const CAPTION_SIZE: f64 = 0.32;

/// The picture alone, described by `title`.
pub(super) fn bare(art: &Art, title: &str) -> Svg {
    document(title, bounds(art), &content(art))
}

/// The picture between a heading and some paragraphs.
pub(super) fn captioned(art: Option<&Art>, heading: &str, paragraphs: &[String]) -> Svg {
    let (mut low, mut high) = art.map_or((point(0.0, 0.0), point(0.0, 0.0)), bounds);
    high.x = high.x.max(low.x + 9.0);
    let (left, width) = (low.x + MARGIN.x, high.x - low.x - 2.0 * MARGIN.x);
    let headings = wrap(heading, width / 0.5);
    low.y -= 0.6 * headings.len() as f64 + 0.2;
    let mut body = art.map(content).unwrap_or_default();
    for (line, n) in headings.into_iter().zip(0..) {
        let at = point(left, low.y + 0.35 + 0.6 * f64::from(n));
        body += &element(&Figure::text(at, line, 0.42).anchor(Anchor::Start).bold());
    }
    for paragraph in paragraphs {
        high.y += 0.12;
        // The group's title keeps the paragraph whole for search and for screen readers.
        body += &format!("<g><title>{}</title>\n", xml(paragraph));
        for line in wrap(paragraph, width / (CAPTION_SIZE * 1.05)) {
            body += &element(
                &Figure::text(point(left, high.y + 0.2), line, CAPTION_SIZE).anchor(Anchor::Start),
            );
            high.y += CAPTION_SIZE * 1.35;
        }
        body += "</g>\n";
    }
    document(heading, (low, high + point(0.0, 0.1)), &body)
}

/// Lines of at most `width` times the type's size.
fn wrap(text: &str, width: f64) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
    let is_too_long = |word: &str| text_width(word, 1.0) > width;
    let pieces = text.split_inclusive(' ').flat_map(|word| {
        if is_too_long(word) { word.graphemes(true).collect() } else { vec![word] }
    });
    for piece in pieces {
        let length = text_width(piece, 1.0);
        if used + length > width && !line.is_empty() {
            lines.push(std::mem::take(&mut line).trim_end().to_owned());
            used = 0.0;
        }
        line += piece;
        used += length;
    }
    lines.push(line);
    lines
}

fn bounds(art: &Art) -> (Point, Point) {
    let file = art.file.iter().flat_map(|&(_, corner, side)| [corner, corner + point(side, side)]);
    let widen = |(low, high): (Point, Point), at: Point| {
        (point(low.x.min(at.x), low.y.min(at.y)), point(high.x.max(at.x), high.y.max(at.y)))
    };
    let extremes = art.figures.iter().flat_map(Figure::extremes).chain(file);
    let (low, high) = extremes.fold((point(0.0, 0.0), point(0.0, 0.0)), widen);
    (low - MARGIN, high + MARGIN)
}

fn content(art: &Art) -> String {
    let file = art.file.iter().map(|(address, corner, side)| {
        let [x, y, side] = [corner.x, corner.y, *side].map(units);
        format!(
            "<image x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" href=\"{address}\"/>\n"
        )
    });
    file.chain(art.figures.iter().map(element)).collect()
}

fn document(title: &str, (low, high): (Point, Point), body: &str) -> Svg {
    let [x, y, width, height] = [low.x, low.y, high.x - low.x, high.y - low.y].map(units);
    let [across, down] = [width, height].map(|length| (length * CELL_MM / 100.0).round());
    let text = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" \
         viewBox=\"{x} {y} {width} {height}\" \
         width=\"{across}mm\" height=\"{down}mm\" font-family=\"Arial, Helvetica, sans-serif\" \
         text-anchor=\"middle\" fill=\"none\" fill-rule=\"evenodd\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">\n<title>{}</title>\n\
         <rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" \
              fill=\"#fff\"/>\n{body}</svg>\n",
        xml(title)
    );
    Svg { text, area: [x, y, width, height] }
}

/// Hundredths of a cell, to one decimal place. Adding 0 turns -0 into 0.
fn units(cells: f64) -> f64 {
    (cells * 1000.0).round() / 10.0 + 0.0
}

/// XML forbids two characters that HTML allows.
fn xml(text: &str) -> String {
    escaped(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn element(figure: &Figure) -> String {
    let mut paint = figure.fill.map(|fill| format!(" fill=\"{fill}\"")).unwrap_or_default();
    if let Some((colour, width)) = figure.stroke {
        paint += &format!(" stroke=\"{colour}\" stroke-width=\"{}\"", units(width));
    }
    if let Some((dash, gap)) = figure.dash {
        paint += &format!(" stroke-dasharray=\"{} {}\"", units(dash), units(gap));
    }
    match &figure.geometry {
        Geometry::Lines(runs) => format!("<path d=\"{}\"{paint}/>\n", path(runs, "")),
        Geometry::Area(runs) => format!("<path d=\"{}\"{paint}/>\n", path(runs, "Z")),
        Geometry::Circle(at, radius) => {
            format!(
                "<circle cx=\"{}\" cy=\"{}\" r=\"{}\"{paint}/>\n",
                units(at.x),
                units(at.y),
                units(*radius)
            )
        }
        Geometry::Text { at, text, size, anchor, bold } => {
            paint += match anchor {
                Anchor::Start => " text-anchor=\"start\"",
                Anchor::Middle => "",
                Anchor::End => " text-anchor=\"end\"",
            };
            paint += if *bold { " font-weight=\"bold\"" } else { "" };
            // Not every viewer can centre text on a line, so the baseline is worked out here.
            let [x, y, size] = [at.x, at.y + size * 0.36, *size].map(units);
            format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{paint}>{}</text>\n", xml(text))
        }
    }
}

fn path(runs: &[Vec<Point>], end: &str) -> String {
    let run = |points: &Vec<Point>| {
        let steps = points.iter().map(|at| format!("{} {}", units(at.x), units(at.y))).join("L");
        format!("M{steps}{end}")
    };
    runs.iter().map(run).collect()
}
