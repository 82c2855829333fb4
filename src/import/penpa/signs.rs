//! What stands at one point: shapes, numbers that are no givens, shading, and the key's arrows.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value;

use super::{Reader, points};
use crate::import::Refusal;
use crate::import::clue::{Clue, Relation};
use crate::import::drawings::{NO_SUCH_MARK, mark, painted};
use crate::import::json::{list, text};
use crate::puzzle::drawing::{Colour, GREY, INK, Mark, Shape};
use crate::puzzle::grid::{Cell, Step};

/// From the left, clockwise.
const WAYS: [Step; 8] = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
/// The colours of shading, by its style from 1.
const SHADES: [u32; 12] = [
    0x444444, 0xb3ffb3, 0xcccccc, 0x000000, 0xc0e0ff, 0xffa3a3, 0xffffa3, 0x999999, 0xffb3ff,
    0xffcc80, 0xcc99ff, 0xeecab1,
];

const DOTS: &str = "White dots are taken for a difference of 1, and black dots for a double: compare that with the rules.";
const XV: &str = "X and V are taken for sums of 10 and 5: compare that with the rules.";
const INEQUALITIES: &str =
    "Inequality signs are taken to point at the smaller digit: compare that with the rules.";
const PARITY: &str = "Grey circles are taken for odd digits, and grey squares for even ones: compare that with the rules.";
const KEY: &str = "Lettered arrows outside the grid are taken for the `key`.";

impl Reader<'_> {
    pub(super) fn read_signs(&mut self) -> Result<(), Refusal> {
        let drawing = self.drawing;
        let mut labels = BTreeMap::new();
        for (point, number) in
            points(&drawing["number"]).filter(|it| !self.is_given(it.0, it.1)).collect_vec()
        {
            match (&*text(&number[2]), &number[0]) {
                ("7", flags) => {
                    let digits = list(flags).iter().positions(|flag| *flag == 1).map(|at| at + 1);
                    labels.insert(point, digits.into_iter().join(""));
                }
                // A number with an arrow ends in the arrow's code.
                ("2", label) if text(label).contains('_') => {
                    self.draft.lose("number with an arrow", &text(label), NO_SUCH_MARK)
                }
                (_, label) => _ = labels.insert(point, text(label)),
            }
        }
        let mut key = Vec::new();
        for (point, symbol) in points(&drawing["symbol"]) {
            let label = labels.remove(&point).unwrap_or_default();
            if let Some(cells) = self.key_line(point, symbol, &label) {
                key.push((label, cells));
            } else if let Some((clue, remark)) =
                self.usual_meaning(point, symbol).filter(|_| label.is_empty())
            {
                self.draft.add("sign", "", Ok(vec![clue, Clue::Remark(remark)]));
            } else {
                self.draw_symbol(point, symbol, &label)?;
            }
        }
        self.draft.key = key.into_iter().sorted().map(|(_, cells)| cells).take(26).collect();
        if !self.draft.key.is_empty() {
            self.draft.remark(KEY);
        }
        for (point, label) in labels.into_iter().filter(|(_, label)| !label.is_empty()) {
            let relation = [("X", Relation::X), ("V", Relation::V)]
                .into_iter()
                .find(|it| it.0.eq_ignore_ascii_case(&label));
            match (relation, self.pair(point)) {
                (Some((_, relation)), Some(pair)) => self.draft.add(
                    "sign",
                    "",
                    Ok(vec![Clue::Dot(relation, pair), Clue::Remark(XV)]),
                ),
                _ => self.draw_sign("number", point, mark(Shape::Text, None, &label))?,
            }
        }
        for (point, style) in points(&drawing["surface"]) {
            let style = list(style)
                .first()
                .unwrap_or(style)
                .as_u64()
                .and_then(|it| usize::try_from(it).ok());
            let usual =
                style.and_then(|style| SHADES.get(style.checked_sub(1)?)).map(|&it| Colour(it));
            let colour = self.own_colour("surface", &point.to_string()).or(usual);
            self.draw_sign("shading", point, painted(Shape::Shade, colour, None, ""))?;
        }
        Ok(())
    }

    pub(super) fn draw_sign(
        &mut self,
        what: &str,
        point: usize,
        mark: Mark,
    ) -> Result<(), Refusal> {
        match self.spot(point) {
            Some(spot) => self.draft.draw_sign(what, spot, mark),
            None => self.draft.lose(what, "", NO_SUCH_MARK),
        }
        self.draft.check_size()
    }

    fn pair(&self, point: usize) -> Option<[Cell; 2]> {
        let [a, b] = self.lattice.beside(point)?.map(|square| self.draft.cell(square));
        Some([a?, b?])
    }

    /// The line that an arrow with a letter, outside the grid, points along.
    fn key_line(&self, point: usize, symbol: &Value, label: &str) -> Option<Vec<Cell>> {
        let [step @ (down, right)] = ways(symbol)[..] else { return None };
        let (row, column) =
            self.lattice.spot(point).map(|it| (it.0.floor() as isize, it.1.floor() as isize))?;
        let first = (1..=3)
            .find_map(|steps| self.draft.cell((row + steps * down, column + steps * right)))?;
        let is_letter = matches!(label.as_bytes(), [b'A'..=b'Z']);
        (is_letter && self.draft.cell((row, column)).is_none())
            .then(|| self.draft.board.ray(first, step))
    }

    fn usual_meaning(&self, point: usize, symbol: &Value) -> Option<(Clue, &'static str)> {
        let (style, cell) = (symbol[0].as_u64()?, self.lattice.cell(&self.draft, point));
        // A dot in a colour of its own is some other kind.
        let own = self.own_colour("symbol", &point.to_string());
        own.is_none_or(|it| {
            matches!((it.name(), style), ("white", 1 | 8) | ("black", 2) | ("grey", 3))
        })
        .then_some(())?;
        Some(match (symbol[1].as_str()?, style) {
            ("circle_SS", 1 | 8) => (Clue::Dot(Relation::WHITE, self.pair(point)?), DOTS),
            ("circle_SS", 2) => (Clue::Dot(Relation::BLACK, self.pair(point)?), DOTS),
            ("circle_L", 3) => (Clue::Cells("odd", vec![cell?]), PARITY),
            ("square_L", 3) => (Clue::Cells("even", vec![cell?]), PARITY),
            ("inequality", 1..=8) => {
                let ([a, b], points_at) = (self.pair(point)?, WAYS[(style as usize - 1) % 4 * 2]);
                let order = [[a, b], [b, a]]
                    .into_iter()
                    .find(|[from, to]| from.offset_to(*to) == points_at)?;
                (Clue::Cells("greater", order.into()), INEQUALITIES)
            }
            _ => return None,
        })
    }

    fn draw_symbol(&mut self, point: usize, symbol: &Value, label: &str) -> Result<(), Refusal> {
        let name = text(&symbol[1]);
        let (kind, _) = name.split_once('_').unwrap_or((&name, ""));
        let usual = match symbol[0].as_u64() {
            Some(2) => Some(INK),
            Some(3 | 5 | 9) => Some(GREY),
            _ => None,
        };
        let inside = self.own_colour("symbol", &point.to_string()).or(usual);
        let shape =
            [("circle", Shape::Circle), ("square", Shape::Square), ("diamond", Shape::Diamond)];
        if let Some((_, shape)) = shape.into_iter().find(|it| it.0 == kind) {
            return self.draw_sign(kind, point, painted(shape, inside, None, label));
        }
        // On a side or a corner, an arrow belongs to no one cell.
        let spot = self.spot(point).filter(|it| it.0.fract() != 0.0 && it.1.fract() != 0.0);
        match (spot, ways(symbol)) {
            (Some(spot), ways) if !ways.is_empty() => {
                ways.into_iter().for_each(|way| self.draft.draw_pointer("arrow", spot, way, label));
            }
            _ => {
                let place =
                    self.spot(point).map(|it| format!("r{}c{} {label}", it.0.ceil(), it.1.ceil()));
                self.draft.lose(
                    &format!("shape {name}"),
                    place.unwrap_or_default().trim(),
                    NO_SUCH_MARK,
                );
            }
        }
        self.draft.check_size()
    }
}

/// Where a symbol points, if it is an arrow.
fn ways(symbol: &Value) -> Vec<Step> {
    let name = text(&symbol[1]);
    let flags = list(&symbol[0]).iter().map(|flag| *flag == 1);
    match (name.as_str(), symbol[0].as_u64()) {
        ("arrow_eight", _) => {
            WAYS.into_iter().zip(flags).filter(|it| it.1).map(|it| it.0).collect()
        }
        (_, Some(way @ 1..=8)) if name.starts_with("arrow_") && !name.contains("four") => {
            vec![WAYS[way as usize - 1]]
        }
        _ => Vec::new(),
    }
}
