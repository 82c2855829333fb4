//! What rules mean at their edges, in one known grid.

use super::parse;
use crate::puzzle::grid::{Board, Solution};

const GRID: &str = "123456 456123 231564 564231 312645 645312";

/// A rule, and whether it holds in `GRID`.
const CASES: &[(&str, bool)] = &[
    ("type = 'arrow', circle = 'r1c1 r1c2', cells = 'r2c2 r2c3 r3c3'", true),
    ("type = 'arrow', circle = 'r1c2 r1c1', cells = 'r2c2 r2c3 r3c3'", false),
    ("type = 'between', cells = 'r1c4-r1c1'", true),
    ("type = 'between', cells = 'r1c1 r2c4 r1c3'", false),
    ("type = 'clone', shapes = ['r1c1 r1c2', 'r2c5 r2c4', 'r5c2 r5c3']", true),
    ("type = 'clone', shapes = ['r1c1 r1c2', 'r2c4 r2c5', 'r5c1 r5c2']", false),
    ("type = 'count', cells = 'r1c1 r2c4 r1c2', different = 2", true),
    ("type = 'count', cells = 'r1c1 r2c4 r1c2', different = 3", false),
    ("type = 'fortress', cells = 'r1c5 r1c6'", true),
    ("type = 'fortress', cells = 'r1c5'", false),
    ("type = 'greater', cells = 'r1c3-r1c1'", true),
    ("type = 'indexer', kind = 'column', cells = 'r2c1'", true),
    ("type = 'indexer', kind = 'column', cells = 'r3c1'", false),
    ("type = 'indexer', kind = 'row', cells = 'r1c5'", false),
    ("type = 'indexer', kind = 'row', cells = 'r1c2'", false),
    ("type = 'indexer', kind = 'row', cells = 'r1c4'", false),
    ("type = 'indexer', kind = 'row', cells = 'r1c3'", true),
    ("type = 'indexer', kind = 'box', cells = 'box 2'", true),
    ("type = 'indexer', kind = 'box', cells = 'r3c1'", false),
    ("type = 'kropki', white = ['r1c1 r1c2'], black = ['r1c2 r1c1']", true),
    ("type = 'kropki', white = ['r1c1 r1c2'], all_marked = true", false),
    // A line shorter than the modulus still has different remainders.
    ("type = 'modular', cells = 'r1c1 r2c1'", false),
    ("type = 'modular', cells = 'row 1'", true),
    ("type = 'product', cells = 'r1c2 r3c1 r1c3', value = 12", true),
    ("type = 'quad', cells = 'r2c3:r3c4', values = [1, 1, 5]", true),
    ("type = 'quad', cells = 'r2c3:r3c4', values = [5, 5]", false),
    // The loop's stretches are r2c2 and r2c1, then r3c1 to r4c2, wherever it is written from.
    ("type = 'region-sum', cells = 'r2c2 r2c1 r3c1 r3c2 r4c3 r2c2'", true),
    ("type = 'region-sum', cells = 'r2c1 r3c1 r3c2 r4c3 r2c2 r2c1'", true),
    ("type = 'region-sum', cells = 'r2c1 r3c1 r3c2 r4c3 r2c2'", false),
    ("type = 'renban', cells = 'r1c1 r1c3 r1c2 r1c1'", true),
    ("type = 'renban', cells = 'r1c1 r1c2 r2c4'", false),
    ("type = 'sandwich', cells = 'row 2', sum = 0", true),
    ("type = 'sandwich', cells = 'r1c1-r1c5', sum = 0", false),
    ("type = 'skyscraper', cells = 'column 1', count = 4", true),
    ("type = 'sum', cells = 'r1c2 r1c2 r3c1', sum = 6", true),
    ("type = 'x-sum', cells = 'row 2', sum = 16", true),
    ("type = 'x-sum', cells = 'r2c1-r2c3', sum = 15", false),
    ("type = 'zipper', cells = 'r1c1 r1c3 r1c2'", true),
    ("type = 'zipper', cells = 'row 1'", true),
    ("type = 'zipper', cells = 'r1c1-r1c5'", false),
    ("type = 'placement', fragments = ['12/45', '12/45']", true),
    ("type = 'placement', fragments = ['12/45', '12/45', '12/45']", false),
    ("type = 'placement', fragments = ['21/54']", false),
    (
        "type = 'figure-sum', figures = ['xxx/x..'], clues = [{ cells = 'r1c1-r3c1 r3c2', sum = 10 }]",
        true,
    ),
    (
        "type = 'figure-sum', figures = ['xxx/..x'], clues = [{ cells = 'r1c1-r3c1 r3c2', sum = 10 }]",
        false,
    ),
    (
        "type = 'figure-sum', figures = ['x', 'x'], clues = [{ cells = 'r1c1 r2c2', sum = 6 }]",
        false,
    ),
    ("type = 'figure-sum', figures = ['.../.x.'], clues = [{ cells = 'r1c1', sum = 1 }]", true),
    ("type = 'antidiagonal', different = 5", false),
    ("type = 'arithmetic', cells = 'r1c2 r1c6', op = '/', value = 3", true),
    ("type = 'arithmetic', cells = 'r1c5 r1c2', op = '/', value = 2", false),
    ("type = 'arithmetic', cells = 'r1c1 r2c4', op = '-', value = 0", true),
    ("type = 'average', marked = ['r1c3-r1c1']", true),
    ("type = 'average', marked = ['r1c1-r1c3'], all_marked = true", false),
    ("type = 'battenburg', marked = ['r1c1:r2c2']", true),
    ("type = 'battenburg', marked = ['r2c1:r3c2']", false),
    ("type = 'diagonal-consecutive', pairs = ['r3c2 r2c1']", true),
    ("type = 'eliminate', cells = 'r1c1-r3c3'", false),
    ("type = 'eliminate', cells = 'r2c2-r4c4'", true),
    ("type = 'hidden-skyscraper', cells = 'row 2', value = 1", true),
    ("type = 'hidden-skyscraper', cells = 'row 1', value = 1", false),
    // An equal value is not lower.
    ("type = 'hidden-skyscraper', cells = 'r1c2 r3c1 r1c1', value = 2", false),
    ("type = 'next-to-nine', cells = 'row 2', values = [5, 1]", true),
    ("type = 'next-to-nine', cells = 'row 2', values = [5]", false),
    ("type = 'next-to-nine', cells = 'row 1', values = [5]", true),
    ("type = 'next-to-nine', cells = 'r1c5 r1c6 r2c2 r2c3', values = [5, 5]", false),
    ("type = 'numbered-room', cells = 'row 1', value = 1", true),
    ("type = 'numbered-room', cells = 'r2c1-r2c3', value = 1", false),
    ("type = 'quad-max', cells = 'r2c2 r1c1 r2c1 r1c2'", true),
    ("type = 'quad-max', cells = 'r1c1:r2c2'", false),
    ("type = 'queens', values = [1]", false),
    ("type = 'rossini', rising = ['r1c1-r1c3'], falling = ['r1c6-r1c4']", true),
    ("type = 'rossini', falling = ['r1c1-r1c3']", false),
    ("type = 'search-nine', cells = 'r4c5-r4c1'", true),
    ("type = 'search-nine', cells = 'r1c1-r1c6'", false),
    ("type = 'sequence', cells = 'r1c5 r1c3 r1c1'", true),
    ("type = 'sequence', cells = 'r1c1 r2c4'", false),
    (
        "type = 'formula', each = 'opposite', marked = ['r1c1 r6c6'], holds = 'a == 1 and b == 2'",
        false,
    ),
    ("type = 'formula', each = 'knight', holds = 'a != b'", false),
    ("type = 'formula', each = 'triple', holds = 'a != b and b != c'", true),
    ("type = 'formula', marked = ['r1c2 r1c1', 'r2c1 r1c1'], holds = 'a > b'", true),
    ("type = 'formula', each = '2x2', marked = ['r1c1:r2c2'], holds = 'a == 1 and d == 5'", false),
    ("type = 'formula', each = 'touching', marked = [], holds = 'a / 0 == 0'", true),
];

#[test]
fn each_rule_means_what_the_manual_says() {
    let board = &Board::standard(6);
    let grid = Solution::new(
        board,
        GRID.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect(),
    );
    let is_wrong = |&&(fields, holds): &&(&str, bool)| {
        parse(&format!("{{ {fields} }}"), board).map(|rule| rule.holds(&grid)) != Some(holds)
    };
    assert_eq!(CASES.iter().filter(is_wrong).collect::<Vec<_>>(), [] as [&(&str, bool); 0]);
}
