//! For each rule, the fields of a random instance that holds in a given grid.

use std::collections::BTreeSet;

use super::maker::Maker;
use crate::puzzle::formula::Expr;
use crate::puzzle::grid::{Cell, KING, SIDES};

/// `None` when this grid had no such instance to hand.
type Instance = fn(&mut Maker) -> Option<String>;

/// In the order of `RULES`.
pub(super) const INSTANCES: &[(&str, Instance)] = &[
    ("antiking", no_fields),
    ("antiknight", no_fields),
    ("arrow", arrow),
    ("between", between),
    ("candidates", candidates),
    ("clone", clone),
    ("consecutive", |m| signs(m, &[("pairs", |a, b| (a - b).abs() == 1)])),
    ("count", |m| measured(m, "different", |values| Some(different(values) as i64))),
    ("diagonals", no_fields),
    ("disjoint-groups", no_fields),
    ("distinct", |m| grown(m, "", |values| different(values) == values.len())),
    ("entropic", |m| grown(m, "", |values| takes_turns(values, 3, |value| (value + 2) / 3))),
    ("even", |m| chosen(m, "", |_, _, value| value % 2 == 0)),
    ("figure-sum", figure_sum),
    ("formula", formula),
    ("fortress", fortress),
    ("greater", |m| grown(m, "", |values| values.is_sorted_by(|a, b| a > b))),
    ("indexer", indexer),
    ("killer", killer),
    ("kropki", |m| {
        signs(
            m,
            &[("white", |a, b| (a - b).abs() == 1), ("black", |a, b| a.max(b) == 2 * a.min(b))],
        )
    }),
    ("little-killer", |m| viewed(m, "sum", |values, _| Some(values.iter().sum()))),
    ("modular", modular),
    ("no-touch", no_fields),
    ("nonconsecutive", no_fields),
    ("odd", |m| chosen(m, "", |_, _, value| value % 2 == 1)),
    ("outside", quad),
    ("palindrome", palindrome),
    ("placement", placement),
    ("product", |m| {
        measured(m, "value", |values| {
            values.iter().try_fold(1, |all, &value| value.checked_mul(all))
        })
    }),
    ("quad", quad),
    ("region-sum", region_sum),
    ("regions", regions),
    ("renban", renban),
    ("sandwich", |m| viewed(m, "sum", sandwich)),
    ("skyscraper", |m| viewed(m, "count", skyscraper)),
    ("sum", |m| measured(m, "sum", |values| Some(values.iter().sum()))),
    ("sum-difference", sum_difference),
    ("thermo", |m| grown(m, "", |values| values.is_sorted_by(|a, b| a < b))),
    ("whisper", whisper),
    ("windoku", no_fields),
    ("x-sum", |m| {
        viewed(m, "sum", |values, _| Some(values.get(..values[0] as usize)?.iter().sum()))
    }),
    ("xv", |m| signs(m, &[("x", |a, b| a + b == 10), ("v", |a, b| a + b == 5)])),
    ("zipper", zipper),
];

fn no_fields(_: &mut Maker) -> Option<String> {
    Some(String::new())
}

fn different(values: &[i64]) -> usize {
    values.iter().collect::<BTreeSet<_>>().len()
}

/// A line that `fits` accepts at every step.
fn grown(m: &mut Maker, others: &str, fits: impl Fn(&[i64]) -> bool) -> Option<String> {
    let most = m.rng.usize(2..=2 * m.shape.size);
    let cells = m.grown(most, fits)?;
    m.fields(&cells, others)
}

/// Some of the cells that `fits` accepts.
fn chosen(m: &mut Maker, others: &str, fits: impl Fn(&Maker, Cell, i64) -> bool) -> Option<String> {
    let cells = m.some(m.cells_where(|cell, value| fits(m, cell, value)))?;
    m.fields(&cells, others)
}

/// Any line, with a number worked out from its values.
fn measured(m: &mut Maker, name: &str, measure: fn(&[i64]) -> Option<i64>) -> Option<String> {
    let cells = m.line(2..=2 * m.shape.size);
    m.fields(&cells, format!("{name} = {}", measure(&m.grid.along(&cells))?))
}

/// The same for a clue that usually looks along a row or column.
fn viewed(m: &mut Maker, name: &str, measure: fn(&[i64], i64) -> Option<i64>) -> Option<String> {
    let cells = m.view();
    m.fields(&cells, format!("{name} = {}", measure(&m.grid.along(&cells), m.top())?))
}

type Sign = (&'static str, fn(i64, i64) -> bool);

fn signs(m: &mut Maker, signs: &[Sign]) -> Option<String> {
    let all = m.rng.bool();
    let lists: String =
        signs.iter().map(|(name, fits)| format!("{name} = {}, ", m.pairs(all, fits))).collect();
    Some(format!("{lists}all_marked = {all}"))
}

fn arrow(m: &mut Maker) -> Option<String> {
    let cells = if m.rng.bool() { m.line(1..=2) } else { m.line(3..=m.shape.size * 2) };
    let sum = m.grid.sum(&cells);
    let digits = if sum <= m.top() {
        vec![sum]
    } else {
        sum.to_string().bytes().map(|digit| (digit - b'0').into()).collect()
    };
    let circle = digits.into_iter().map(|digit| m.holding(digit)).collect::<Option<Vec<_>>>()?;
    let circle = m.list(&circle);
    m.fields(&cells, format!("circle = {circle}"))
}

fn between(m: &mut Maker) -> Option<String> {
    let inside =
        |values: &[i64]| values.iter().skip(2).all(|&v| (values[0] - v) * (values[1] - v) < 0);
    let mut cells = m.grown(6, inside).filter(|cells| cells.len() > 2)?;
    cells[1..].rotate_left(1);
    m.fields(&cells, "")
}

fn candidates(m: &mut Maker) -> Option<String> {
    let values = m.some((1..=m.top()).collect())?;
    chosen(m, &format!("values = {values:?}"), |_, _, value| values.contains(&value))
}

fn clone(m: &mut Maker) -> Option<String> {
    let from = m.cell();
    let (down, right) = from.offset_to(m.holding(m.grid[from].into())?);
    let copy = |m: &Maker, cell| {
        m.shape.step(cell, down, right).filter(|&copy| m.grid[copy] == m.grid[cell])
    };
    let cells = m.some(m.cells_where(|cell, _| copy(m, cell).is_some()))?;
    let copies = cells.iter().rev().filter_map(|&cell| copy(m, cell)).collect();
    Some(format!("shapes = {}", m.lists(&[cells, copies])))
}

fn takes_turns(values: &[i64], period: usize, class: impl Fn(i64) -> i64) -> bool {
    let last: Vec<_> = values.iter().rev().take(period).map(|&value| class(value)).collect();
    different(&last) == last.len()
}

fn modular(m: &mut Maker) -> Option<String> {
    let modulus = m.rng.usize(2..=m.shape.size.min(5));
    grown(m, &format!("modulus = {modulus}"), |values| {
        takes_turns(values, modulus, |value| value % modulus as i64)
    })
}

fn whisper(m: &mut Maker) -> Option<String> {
    let least = m.rng.i64(2..=m.top() / 2 + 1);
    grown(m, &format!("difference = {least}"), |values| {
        values.is_sorted_by(|a, b| (a - b).abs() >= least)
    })
}

fn killer(m: &mut Maker) -> Option<String> {
    let most = m.rng.usize(2..=m.shape.size);
    let cells = m.grown(most, |values| different(values) == values.len())?;
    let sum =
        if m.rng.u8(..4) == 0 { String::new() } else { format!("sum = {}", m.grid.sum(&cells)) };
    m.fields(&cells, sum)
}

fn renban(m: &mut Maker) -> Option<String> {
    let (low, high) = (m.rng.i64(1..m.top()), m.rng.i64(2..=m.top()));
    let mut cells = (low.min(high)..=low.max(high))
        .map(|value| m.holding(value))
        .collect::<Option<Vec<_>>>()?;
    m.rng.shuffle(&mut cells);
    cells.extend(cells.first().copied().filter(|_| m.rng.bool()));
    m.fields(&cells, "")
}

fn palindrome(m: &mut Maker) -> Option<String> {
    let half = m.line(2..=m.shape.size);
    let back = half.iter().rev().skip(m.rng.usize(..2)).map(|&cell| m.holding(m.grid[cell].into()));
    let back = back.collect::<Option<Vec<_>>>()?;
    m.fields(&[half, back].concat(), "")
}

fn zipper(m: &mut Maker) -> Option<String> {
    let mut cells = if m.rng.bool() { vec![m.cell()] } else { m.line(2..=2) };
    let sum = m.grid.sum(&cells);
    for _ in 0..m.rng.usize(1..=4) {
        let value = m.rng.choice(
            (1..=m.top()).filter(|v| (1..=m.top()).contains(&(sum - v))).collect::<Vec<_>>(),
        )?;
        cells.insert(0, m.holding(value)?);
        cells.push(m.holding(sum - value)?);
    }
    m.fields(&cells, "")
}

fn region_sum(m: &mut Maker) -> Option<String> {
    m.shape.boxes?;
    let cells = (0..300).find_map(|_| {
        let cells = m.line(3..=7);
        let stretches = cells.chunk_by(|&a, &b| m.shape.box_of(a) == m.shape.box_of(b));
        let sums: Vec<_> = stretches.map(|cells| m.grid.sum(cells)).collect();
        Some(cells).filter(|cells| {
            sums.len() > 1 && different(&sums) == 1 && cells.first() != cells.last()
        })
    })?;
    m.fields(&cells, "")
}

fn regions(m: &mut Maker) -> Option<String> {
    let mut names = vec!['.'; m.shape.size.pow(2)];
    let count = m.rng.usize(1..=m.shape.size);
    for value in 1..=m.top() {
        let mut cells = m.cells_where(|_, held| held == value);
        m.rng.shuffle(&mut cells);
        for (cell, name) in cells.into_iter().zip('A'..).take(count) {
            names[m.shape.index(cell)] = name;
        }
    }
    Some(format!("map = '{}'", String::from_iter(names)))
}

fn quad(m: &mut Maker) -> Option<String> {
    let cells = m.cage(2..=6);
    let values = m.some(m.grid.along(&cells))?;
    m.fields(&cells, format!("values = {values:?}"))
}

fn sandwich(values: &[i64], top: i64) -> Option<i64> {
    let ends: Vec<_> = values.iter().filter(|&&value| value == 1 || value == top).collect();
    let filling = values.split(|&value| value == 1 || value == top).nth(1)?;
    matches!(ends[..], [a, b] if a != b).then(|| filling.iter().sum())
}

fn skyscraper(values: &[i64], _: i64) -> Option<i64> {
    let skyline: Vec<_> =
        (1..=values.len()).filter_map(|n| values[..n].iter().copied().max()).collect();
    Some(different(&skyline) as i64)
}

fn sum_difference(m: &mut Maker) -> Option<String> {
    let value = m.rng.i64(1..2 * m.top());
    Some(format!(
        "value = {value}, pairs = {}",
        m.pairs(true, |a, b| a + b == value || (a - b).abs() == value)
    ))
}

fn fortress(m: &mut Maker) -> Option<String> {
    // Taking in every higher neighbour leaves only lower ones outside.
    let mut cells = vec![m.cell()];
    for next in 0.. {
        let Some(&cell) = cells.get(next) else { break };
        let higher = m.shape.around(cell, SIDES).filter(|&other| m.grid[other] > m.grid[cell]);
        cells.extend(higher.filter(|other| !cells.contains(other)).collect::<Vec<_>>());
    }
    m.fields(&cells, "")
}

fn indexer(m: &mut Maker) -> Option<String> {
    let (kind, houses): (_, Vec<_>) = match m.rng.u8(..3) {
        0 => ("column", m.shape.rows().collect()),
        1 => ("row", m.shape.columns().collect()),
        _ => ("box", m.shape.box_cells().collect()),
    };
    chosen(m, &format!("kind = '{kind}'"), |m, cell, value| {
        let points_back =
            |house: &Vec<Cell>| house[usize::from(m.grid[house[value as usize - 1]]) - 1] == cell;
        houses.iter().any(points_back)
    })
}

/// A few small shapes, none touching another.
fn shapes(m: &mut Maker) -> Vec<Vec<Cell>> {
    let mut shapes: Vec<Vec<Cell>> = Vec::new();
    for _ in 0..m.rng.usize(1..=3) {
        let first = m.cell();
        let mut cells = m.some(m.shape.around(first, KING).collect()).unwrap_or_default();
        cells.truncate(3);
        cells.push(first);
        if !shapes
            .concat()
            .iter()
            .any(|old| cells.iter().any(|new| new == old || new.touches(*old)))
        {
            shapes.push(cells);
        }
    }
    shapes
}

fn pictures(shapes: &[Vec<Cell>], sign: impl Fn(Cell) -> String) -> Vec<String> {
    let picture = |cells: &Vec<Cell>| {
        let span = |line: fn(Cell) -> usize| {
            cells.iter().map(|&c| line(c)).min().unwrap()
                ..=cells.iter().map(|&c| line(c)).max().unwrap()
        };
        let square = |row, column| {
            cells
                .iter()
                .find(|c| (c.row(), c.column()) == (row, column))
                .map_or(".".into(), |&c| sign(c))
        };
        let rows = span(Cell::row)
            .map(|row| span(Cell::column).map(|column| square(row, column)).collect());
        rows.collect::<Vec<String>>().join("/")
    };
    shapes.iter().map(picture).collect()
}

fn placement(m: &mut Maker) -> Option<String> {
    let (shapes, symbols) = (shapes(m), crate::puzzle::grid::Symbols::standard(m.shape.size));
    m.lists(&shapes);
    Some(format!("fragments = {:?}", pictures(&shapes, |cell| symbols.spell([m.grid[cell]]))))
}

fn figure_sum(m: &mut Maker) -> Option<String> {
    let shapes = shapes(m);
    let clue = |shape: &Vec<Cell>| {
        let cells: BTreeSet<_> =
            m.cage(1..=3).into_iter().chain(shape.iter().copied().take(3)).collect();
        let covered: Vec<_> =
            shapes.concat().into_iter().filter(|cell| cells.contains(cell)).collect();
        format!("{{ sum = {}, cells = {} }}", m.grid.sum(&covered), m.list(&Vec::from_iter(cells)))
    };
    let clues: Vec<_> = shapes.iter().map(clue).collect();
    Some(format!(
        "figures = {:?}, clues = [{}]",
        pictures(&shapes, |_| "x".into()),
        clues.join(", ")
    ))
}

/// A random expression over `cells` cells, with zero divisors and overflows now and then.
fn expression(m: &mut Maker, cells: usize, depth: usize) -> String {
    if depth == 0 {
        return match m.rng.u8(..30) {
            0 => "4611686018427387904".into(),
            1..10 => m.rng.u8(..7).to_string(),
            _ => char::from(b'a' + m.rng.usize(..cells) as u8).into(),
        };
    }
    let [a, b] = [depth - 1, m.rng.usize(..depth)].map(|depth| expression(m, cells, depth));
    let signs = ["+", "+", "-", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "and", "or"];
    match m.rng.u8(..20) {
        0 => format!("abs({a} - {b})"),
        1 => format!("min({a}, {b})"),
        2 => format!("max({a}, {b}, 2)"),
        3 => format!("(not {a})"),
        4 => format!("(-{a})"),
        _ => format!("({a} {} {b})", m.rng.choice(signs).unwrap()),
    }
}

fn formula(m: &mut Maker) -> Option<String> {
    let (cells, each) = match m.rng.u8(..4) {
        0 => (m.line(2..=2), true),
        1 => (m.line(5..=26), false),
        _ => (m.line(1..=4), false),
    };
    let depth = 1 + cells.len().ilog2() as usize;
    let [left, right] = [(); 2].map(|()| expression(m, cells.len(), depth));
    let holds = format!("{left} {} {right}", m.rng.choice(["==", "!=", "<", ">=", "and", "or"])?);
    let parsed = Expr::parse(&holds, cells.len()).unwrap();
    if !each {
        parsed.is_true_of(&m.grid.along(&cells)).then_some(())?;
        return m.fields(&cells, format!("holds = '{holds}'"));
    }
    let places = m.shape.pairs(SIDES).map(|(a, b)| vec![a, b]);
    let marked: Vec<_> = places.filter(|cells| parsed.is_true_of(&m.grid.along(cells))).collect();
    Some(format!("holds = '{holds}', each = 'adjacent', marked = {}", m.lists(&marked)))
}
