//! Small charts, as SVG that takes its colours from the page. Floats here only place marks.

use std::fmt::Write;

use crate::base::language::{Language, phrase, say};
use crate::base::points::Points;
use crate::output::html::escaped;
use crate::output::public::PublicText;

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 240.0;
const LEFT: f64 = 44.0;
const RIGHT: f64 = WIDTH - 18.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = HEIGHT - 40.0;
/// About how wide and how high one character of a label is.
const LETTER: (f64, f64) = (6.5, 11.0);

/// A range in millionths, cut into round steps.
struct Axis {
    low: i64,
    step: i64,
    steps: i64,
}

impl Axis {
    /// From 0 or below, up to `high` or above, in steps of at least 1.
    fn covering(low: i64, high: i64, most_steps: i64) -> Axis {
        let (low, one) = (low.min(0), Points::ONE.millionths());
        let sizes = (0..12).flat_map(|power| [1, 2, 5].map(|size| size * one * 10_i64.pow(power)));
        let step =
            sizes.into_iter().find(|step| (high - low) / step < most_steps).unwrap_or(high - low);
        let low = low.div_euclid(step) * step;
        Axis { low, step, steps: ((high - low + step - 1) / step).max(1) }
    }

    /// How far along it a value lies, from 0 to 1.
    fn share(&self, value: f64) -> f64 {
        (value - self.low as f64) / (self.step as f64 * self.steps as f64)
    }

    fn at(&self, step: i64) -> i64 {
        self.low + step * self.step
    }

    fn label(&self, step: i64) -> i64 {
        self.at(step) / Points::ONE.millionths()
    }
}

struct Chart {
    across: Axis,
    up: Axis,
    svg: String,
}

impl Chart {
    fn new(about: &str, (across, measure): (Axis, &str), (up, unit): (Axis, &str)) -> Chart {
        let (about, measure) = (escaped(about), &escaped(measure));
        let svg = format!(
            r#"<svg class="chart" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{about}">"#
        );
        let mut chart = Chart { across, up, svg };
        for step in 0..=chart.up.steps {
            let y = chart.y(chart.up.at(step) as f64);
            _ = write!(chart.svg, r#"<line x1="{LEFT}" x2="{RIGHT}" y1="{y:.1}" y2="{y:.1}"/>"#);
            chart.text((LEFT - 6.0, y + 4.0), "end", &format!("{}{unit}", chart.up.label(step)));
        }
        for step in (0..=chart.across.steps).step_by(chart.across.steps as usize / 9 + 1) {
            let x = chart.x(chart.across.at(step) as f64);
            chart.text((x, BOTTOM + 17.0), "middle", &chart.across.label(step).to_string());
        }
        chart.text(((LEFT + RIGHT) / 2.0, HEIGHT - 5.0), "middle", measure);
        chart
    }

    fn x(&self, millionths: f64) -> f64 {
        LEFT + (RIGHT - LEFT) * self.across.share(millionths)
    }

    fn y(&self, millionths: f64) -> f64 {
        BOTTOM - (BOTTOM - TOP) * self.up.share(millionths)
    }

    fn text(&mut self, (x, y): (f64, f64), anchor: &str, text: &str) {
        _ = write!(self.svg, r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{text}</text>"#);
    }
}

/// How many contestants have a total in each range.
pub(super) fn spread(totals: &[Points], language: &Language) -> Option<String> {
    let (low, high) = (totals.iter().min()?.millionths(), totals.iter().max()?.millionths());
    let across = Axis::covering(low, high + 1, 16);
    let mut counts = vec![0; across.steps as usize];
    for total in totals {
        counts[((total.millionths() - across.low) / across.step) as usize] += 1;
    }
    let one = Points::ONE.millionths();
    let up = Axis::covering(0, counts.iter().max()? * one, 6);
    let mut chart = Chart::new(
        &say!(language, "chart-totals-about"),
        (across, &say!(language, "chart-totals-axis")),
        (up, ""),
    );
    for (step, count) in (0..).zip(counts).filter(|(_, count)| *count > 0) {
        let [left, right] = [step, step + 1].map(|step| chart.x(chart.across.at(step) as f64));
        let (from, to) = (chart.across.label(step), chart.across.label(step + 1));
        let contestants = phrase!("contestants", count);
        let top = chart.y((count * one) as f64);
        _ = write!(
            chart.svg,
            r#"<rect x="{:.1}" y="{top:.1}" width="{:.1}" height="{:.1}"><title>{}</title></rect>"#,
            left + 1.0,
            right - left - 2.0,
            BOTTOM - top,
            escaped(&say!(language, "chart-bar", contestants, from, to)),
        );
    }
    Some(chart.svg + "</svg>")
}

/// Each puzzle's points against the percentage who solved it.
pub(super) fn difficulty(
    dots: &[(PublicText, Points, f64)],
    language: &Language,
) -> Option<String> {
    let one = Points::ONE.millionths();
    let across = Axis::covering(0, dots.iter().map(|dot| dot.1).max()?.millionths(), 9);
    let about = say!(language, "chart-shares-about");
    let mut chart = Chart::new(
        &about,
        (across, &say!(language, "chart-shares-axis")),
        (Axis::covering(0, 100 * one, 6), "%"),
    );
    let places: Vec<_> = dots
        .iter()
        .map(|(_, points, percent)| {
            (chart.x(points.millionths() as f64), chart.y(percent * one as f64))
        })
        .collect();
    let mut taken: Vec<_> =
        places.iter().map(|&(x, y)| [x - 4.0, y - 4.0, x + 4.0, y + 4.0]).collect();
    for ((label, ..), &(x, y)) in dots.iter().zip(&places) {
        let (text, title) =
            (escaped(label), escaped(&say!(language, "puzzle-heading", id = &**label)));
        _ = write!(
            chart.svg,
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="4.5"><title>{title}</title></circle>"#
        );
        let room = free_side((x, y), label.chars().count(), &taken);
        if let Some(room @ [left, _, _, base]) = room {
            _ = write!(
                chart.svg,
                r#"<text class="label" x="{left:.1}" y="{:.1}">{text}</text>"#,
                base - 1.5
            );
            taken.push(room);
        }
    }
    Some(chart.svg + "</svg>")
}

/// A box for a label beside a dot, as left, top, right and bottom, that covers nothing.
fn free_side((x, y): (f64, f64), letters: usize, taken: &[[f64; 4]]) -> Option<[f64; 4]> {
    let (width, height) = (LETTER.0 * letters as f64, LETTER.1);
    let corners = [
        (x + 6.0, y - height / 2.0),
        (x - 6.0 - width, y - height / 2.0),
        (x - width / 2.0, y - 5.0 - height),
        (x - width / 2.0, y + 5.0),
        (x + 2.0, y - 6.0 - height),
        (x + 2.0, y + 6.0),
        (x - 2.0 - width, y - 6.0 - height),
        (x - 2.0 - width, y + 6.0),
    ];
    let overlap =
        |a: &[f64; 4], b: &[f64; 4]| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    let mut boxes = corners.into_iter().map(|(left, top)| [left, top, left + width, top + height]);
    boxes
        .find(|room| room[0] > LEFT && room[2] < WIDTH && !taken.iter().any(|it| overlap(room, it)))
}
