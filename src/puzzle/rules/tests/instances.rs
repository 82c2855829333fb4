//! For each rule, the fields of a random instance that holds in a given grid.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::maker::Maker;
use crate::puzzle::formula::Expr;
use crate::puzzle::grid::{Cell, KING, SIDES};
use crate::puzzle::rules::places::Each;

/// `None` when this grid had no such instance to hand.
type Instance = fn(&mut Maker) -> Option<String>;

/// In the order of their names.
pub(super) const INSTANCES: &[(&str, Instance)] = &[
    ("antidiagonal", no_fields),
    ("antiking", no_fields),
    ("antiknight", no_fields),
    ("arithmetic", arithmetic),
    ("arrow", arrow),
    ("average", |m| marked(m, "marked", Each::Triple, |it| it[0] + it[2] == 2 * it[1])),
    ("battenburg", |m| {
        marked(m, "marked", Each::Square, |it| {
            [it[0] + it[1], it[1] + it[3], it[3] + it[2]].iter().all(|sum| sum % 2 == 1)
        })
    }),
    ("between", between),
    ("candidates", candidates),
    ("clone", clone),
    ("consecutive", |m| signs(m, &[("pairs", |a, b| (a - b).abs() == 1)])),
    ("count", |m| measured(m, "different", |values| Some(different(values) as i64))),
    ("diagonal-consecutive", |m| {
        marked(m, "pairs", Each::Diagonal, |it| (it[0] - it[1]).abs() == 1)
    }),
    ("diagonals", no_fields),
    ("disjoint-groups", no_fields),
    ("distinct", |m| grown(m, "", |values| different(values) == values.len())),
    ("eliminate", |m| grown(m, "", |values| !values[1..].contains(&values[0]))),
    ("entropic", |m| grown(m, "", |values| takes_turns(values, 3, |value| (value + 2) / 3))),
    ("even", |m| chosen(m, "", |_, _, value| value % 2 == 0)),
    ("figure-sum", figure_sum),
    ("formula", formula),
    ("fortress", fortress),
    ("greater", |m| grown(m, "", |values| values.is_sorted_by(|a, b| a > b))),
    ("hidden-skyscraper", |m| {
        viewed(m, "value", |values, _| {
            values.windows(2).find(|two| two[1] < two[0]).map(|two| two[1])
        })
    }),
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
    ("next-to-nine", next_to_nine),
    ("no-touch", no_fields),
    ("nonconsecutive", no_fields),
    ("numbered-room", |m| {
        viewed(m, "value", |values, _| values.get(values[0] as usize - 1).copied())
    }),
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
    ("quad-max", quad_max),
    ("quadro", no_fields),
    ("queens", queens),
    ("region-sum", region_sum),
    ("regions", regions),
    ("renban", renban),
    ("rossini", rossini),
    ("sandwich", |m| viewed(m, "sum", sandwich)),
    ("search-nine", search_nine),
    ("sequence", |m| {
        grown(m, "", |values| {
            different(values) == values.len()
                && values.windows(2).map(|two| two[1] - two[0]).all_equal()
        })
    }),
    ("skyscraper", |m| viewed(m, "count", skyscraper)),
    ("sum", |m| measured(m, "sum", |values| Some(values.iter().sum()))),
    ("sum-difference", sum_difference),
    ("symmetric-unequal", no_fields),
    ("thermo", |m| grown(m, "", |values| values.is_sorted_by(|a, b| a < b))),
    ("touchy", no_fields),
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
    let most = m.rng.usize(2..=2 * m.board.size);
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
    let cells = m.line(2..=2 * m.board.size);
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

/// The places of a shape whose values `fits` accepts: all of them, or some.
fn marked(m: &mut Maker, name: &str, each: Each, fits: fn(&[i64]) -> bool) -> Option<String> {
    let (mut places, all) = (each.places(&m.board), m.rng.bool());
    places.retain(|cells| fits(&m.grid.along(cells)));
    let places = if all { places } else { m.some(places)? };
    Some(format!("{name} = {}, all_marked = {all}", m.lists(&places)))
}

fn arithmetic(m: &mut Maker) -> Option<String> {
    let cells = m.cage(2..=2);
    let [low, high] = m.grid.along(&cells).into_iter().sorted().collect_array()?;
    let results = [("+", high + low), ("-", high - low), ("*", high * low), ("/", high / low)];
    let (op, value) = m.rng.choice(&results[..if high % low == 0 { 4 } else { 3 }])?;
    m.fields(&cells, format!("op = '{op}', value = {value}"))
}

fn next_to_nine(m: &mut Maker) -> Option<String> {
    let cells = m.view();
    let values = m.grid.along(&cells);
    let [before, after] = values.split(|&value| value == m.top()).collect_array()?;
    let neighbours = after.first().into_iter().chain(before.last()).collect_vec();
    m.fields(&cells, format!("values = {neighbours:?}"))
}

fn quad_max(m: &mut Maker) -> Option<String> {
    let mut cells = m.rng.choice(Each::Square.places(&m.board))?;
    cells.sort_by_key(|&cell| std::cmp::Reverse(m.grid[cell]));
    (m.grid[cells[0]] > m.grid[cells[1]]).then(|| m.fields(&cells, ""))?
}

/// In a random grid few values are queens, so the grid is left to be found.
fn queens(m: &mut Maker) -> Option<String> {
    Some(format!("values = {:?}", m.rng.choose_multiple(1..=m.top(), 1 + usize::from(m.top() < 7))))
}

fn rossini(m: &mut Maker) -> Option<String> {
    let lines = m.board.rows().chain(m.board.columns()).filter(|line| line.len() > 2);
    let ends =
        lines.flat_map(|line| [line[..3].to_vec(), line.into_iter().rev().take(3).collect()]);
    let (ends, all) = (ends.collect_vec(), m.rng.bool());
    let [rising, falling] = [1, -1].map(|way| {
        let goes = |cells: &&Vec<Cell>| m.grid.along(cells).is_sorted_by(|a, b| a * way < b * way);
        let found = ends.iter().filter(goes).cloned().collect_vec();
        let found = if all { found } else { m.some(found).unwrap_or_default() };
        m.lists(&found)
    });
    Some(format!("rising = {rising}, falling = {falling}, all_marked = {all}"))
}

fn search_nine(m: &mut Maker) -> Option<String> {
    let cells = (0..200).find_map(|_| {
        let line = m.view();
        let cells = line[m.rng.usize(..line.len())..].to_vec();
        let values = m.grid.along(&cells);
        values.iter().positions(|&value| value == m.top()).eq([values[0] as usize]).then_some(cells)
    })?;
    m.fields(&cells, "")
}

fn arrow(m: &mut Maker) -> Option<String> {
    let cells = if m.rng.bool() { m.line(1..=2) } else { m.line(3..=m.board.size * 2) };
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
        m.board.step(cell, down, right).filter(|&copy| m.grid[copy] == m.grid[cell])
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
    let modulus = m.rng.usize(2..=m.board.size.min(5));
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
    let most = m.rng.usize(2..=m.board.size);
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
    let half = m.line(2..=m.board.size);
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
    m.board.boxes?;
    let cells = (0..300).find_map(|_| {
        let cells = m.line(3..=7);
        let stretches = cells.chunk_by(|&a, &b| m.board.box_of(a) == m.board.box_of(b));
        let sums: Vec<_> = stretches.map(|cells| m.grid.sum(cells)).collect();
        Some(cells).filter(|cells| {
            sums.len() > 1 && different(&sums) == 1 && cells.first() != cells.last()
        })
    })?;
    m.fields(&cells, "")
}

fn regions(m: &mut Maker) -> Option<String> {
    let mut names = vec!['.'; m.board.height * m.board.width];
    let count = m.rng.usize(1..=m.board.size);
    for value in 1..=m.top() {
        let mut cells = m.cells_where(|_, held| held == value);
        m.rng.shuffle(&mut cells);
        for (cell, name) in cells.into_iter().zip('A'..).take(count) {
            names[cell.row() * m.board.width + cell.column()] = name;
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
        let higher = m.board.around(cell, SIDES).filter(|&other| m.grid[other] > m.grid[cell]);
        cells.extend(higher.filter(|other| !cells.contains(other)).collect::<Vec<_>>());
    }
    m.fields(&cells, "")
}

fn indexer(m: &mut Maker) -> Option<String> {
    m.board.is_plain().then_some(())?;
    let (kind, houses): (_, Vec<_>) = match m.rng.u8(..3) {
        0 => ("column", m.board.rows().collect()),
        1 => ("row", m.board.columns().collect()),
        _ => ("box", m.board.box_cells().collect()),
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
        let mut cells = m.some(m.board.around(first, KING).collect()).unwrap_or_default();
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
    let (shapes, symbols) = (shapes(m), crate::puzzle::grid::Symbols::standard(m.board.values));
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
    let each = m.rng.choice([Each::Adjacent, Each::Diagonal, Each::Opposite])?;
    let (places, each) = (each.places(&m.board).into_iter(), <&str>::from(each));
    let marked: Vec<_> = places.filter(|cells| parsed.is_true_of(&m.grid.along(cells))).collect();
    Some(format!("holds = '{holds}', each = '{each}', marked = {}", m.lists(&marked)))
}
