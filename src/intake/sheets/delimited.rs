//! Rows of CSV and TSV text, with the lines that an editor shows.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use csv::{ReaderBuilder, StringRecord};

use super::limits::{LONGEST_FIELD, Limit, MOST_COLUMNS};
use super::text::Text;
use super::{Fault, Flaw, RawRow, Sink};
use crate::intake::cells::trimmed;

/// Stands for the separator of a file with one column. UTF-8 never has this byte.
pub(super) const NO_SEPARATOR: u8 = 0xff;
/// Excel may save every column that it has, as bare separators.
const MOST_EMPTY_COLUMNS: usize = 16_384;
const LINE_ENDS: [char; 2] = ['\r', '\n'];

/// The separator that a first line such as `sep=;` names.
pub(super) fn stated_separator(text: &str) -> Option<u8> {
    let text = text.strip_prefix('"').unwrap_or(text);
    let rest =
        text.get(..4).filter(|start| start.eq_ignore_ascii_case("sep=")).map(|_| &text[4..])?;
    if rest.starts_with("\\t") {
        return Some(b'\t');
    }
    rest.bytes().next().filter(|byte| byte.is_ascii() && !b"\"\r\n".contains(byte))
}

/// Hands `sink` the rows of a text that are not blank, until it has had enough.
pub(super) fn read(text: &mut Text, separator: u8, sink: Sink) -> Result<(), Fault> {
    let (mut line, mut outcome) = (1, Ok(None));
    text.each_piece(|piece, is_last| {
        // A row is read only with enough after it to find the end of any quote in it.
        let limit =
            if is_last { piece.len() } else { piece.len().saturating_sub(2 * LONGEST_FIELD) };
        outcome = read_rows(piece, limit, &mut line, separator, sink);
        *outcome.as_ref().ok()?
    })
    .map_err(Fault::unreadable)?;
    outcome.map(drop)
}

/// Reads the rows that end by `limit`, and says where the last did, unless `sink` has had enough.
fn read_rows(
    text: &str,
    limit: usize,
    next_line: &mut u64,
    separator: u8,
    sink: Sink,
) -> Result<Option<usize>, Fault> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(Cursor::new(text));
    let (mut cells, mut done) = (StringRecord::new(), 0);
    // Only a row with a quote or a zero byte needs a second look.
    let odd_from = |at: usize| {
        memchr::memchr2(b'"', 0, &text.as_bytes()[at..]).map_or(text.len(), |found| at + found)
    };
    let mut next_odd = odd_from(0);
    while reader.read_record(&mut cells).map_err(Fault::damaged)? {
        let taken = &text.as_bytes()[done..reader.position().byte() as usize];
        let is_end = |byte: &&u8| matches!(byte, b'\r' | b'\n');
        let start = done + taken.iter().take_while(is_end).count();
        let end = done + taken.len() - taken.iter().rev().take_while(is_end).count();
        let mut row = &text[start..end.max(start)];
        let line = *next_line + count_line_ends(&text[done..start]);
        let (mut last_line, mut flaw) = (line, None);
        if next_odd < end {
            if !is_standard(row, &cells) {
                (row, flaw) = read_typed_row(&text[start..], separator, &mut cells);
                let end = csv::Position::new().set_byte((start + row.len()) as u64).clone();
                reader.seek_raw(SeekFrom::Start(end.byte()), end).map_err(Fault::damaged)?;
            }
            last_line += count_line_ends(row);
            if last_line > line && looks_like_rows(row, separator, cells.len()) {
                flaw = flaw.or(Some(Flaw::Swallows(last_line)));
            }
            if row.contains("\0\0\0\0") {
                flaw = Some(Flaw::Zeros);
            }
            next_odd = odd_from(start + row.len());
        }
        if end.max(start + row.len()) > limit {
            break;
        } else if start + row.len() == text.len() && !row.ends_with('"') {
            flaw = flaw.or(Some(Flaw::Unended));
        }
        check_limits(&cells).map_err(|limit| limit.at(Some(line)))?;
        let is_blank =
            flaw != Some(Flaw::Zeros) && cells.iter().all(|cell| trimmed(cell).is_empty());
        if !is_blank && !sink(RawRow { line, cells: &cells, kinds: &[], flaw }) {
            return Ok(None);
        }
        (*next_line, done) = (last_line, start + row.len());
    }
    Ok(Some(done))
}

/// `csv` counts only line feeds, and old Macs end a line with a carriage return.
fn count_line_ends(text: &str) -> u64 {
    let bytes = text.as_bytes();
    let is_end =
        |&at: &usize| matches!(bytes[at..], [b'\n', ..] | [b'\r'] | [b'\r', ..=9 | 11.., ..]);
    (0..bytes.len()).filter(is_end).count() as u64
}

fn check_limits(cells: &StringRecord) -> Result<(), Limit> {
    let mut far_cells = MOST_COLUMNS..cells.len();
    if cells.len() > MOST_EMPTY_COLUMNS || far_cells.any(|at| !trimmed(&cells[at]).is_empty()) {
        return Err(Limit::COLUMNS);
    }
    let is_long = cells.as_slice().len() > LONGEST_FIELD
        && cells.iter().any(|cell| cell.len() > LONGEST_FIELD);
    if is_long { Err(Limit::FIELD) } else { Ok(()) }
}

/// Whether each line of a row that has several could be a row by itself.
fn looks_like_rows(row: &str, separator: u8, width: usize) -> bool {
    let cells = |line: &str| line.bytes().filter(|&byte| byte == separator).count() + 1;
    width > 1 && row.split(LINE_ENDS).all(|line| line.is_empty() || cells(line) >= width)
}

/// Whether `row` is how a program would write `cells`, so that `csv` has read it as it was meant.
fn is_standard(row: &str, cells: &StringRecord) -> bool {
    let after_cell = |rest: &'_ str, cell: &str| match rest.strip_prefix('"') {
        Some(quoted) => {
            Some(quoted.strip_prefix(&cell.replace('"', "\"\""))?.strip_prefix('"')?.len())
        }
        None if cell.trim_start_matches(' ').starts_with('"') => None,
        None => Some(rest.strip_prefix(cell)?.len()),
    };
    let next_cell = |at: usize, cell| Some(row.len() - after_cell(row.get(at..)?, cell)? + 1);
    cells.iter().try_fold(0, next_cell).is_some()
}

/// Reads the row that `text` starts with again, as a person would have meant it. `csv` would split
/// `a, "b, c"` at both commas, drop the quotes of `"Al" Reed`, and let a quote that is never closed
/// swallow the rows after it.
fn read_typed_row<'t>(
    text: &'t str,
    separator: u8,
    cells: &mut StringRecord,
) -> (&'t str, Option<Flaw>) {
    let is_end = |byte: u8| byte == separator || matches!(byte, b'\r' | b'\n');
    let end_after =
        |from: usize| from + text[from..].bytes().take_while(|&byte| !is_end(byte)).count();
    let (mut start, mut flaw) = (0, None);
    cells.clear();
    loop {
        let mut end = end_after(start);
        let mut cell = Cow::from(&text[start..end]);
        if let Some(padding) = cell.find('"').filter(|&at| cell[..at].trim_matches(' ').is_empty())
        {
            let inside = start + padding + 1;
            match closing_quote(&text[inside..]).map(|length| inside + length) {
                Some(close) if text[close + 1..end_after(close)].trim_matches(' ').is_empty() => {
                    (cell, end) =
                        (text[inside..close].replace("\"\"", "\"").into(), end_after(close));
                }
                Some(close) if !text[inside..close].contains(LINE_ENDS) => {
                    end = end_after(close);
                    cell = text[start..end].into();
                }
                _ => flaw = Some(Flaw::Unclosed),
            }
        }
        cells.push_field(&cell);
        if text.as_bytes().get(end) != Some(&separator) {
            return (&text[..end], flaw);
        }
        start = end + 1;
    }
}

/// The first quote that is not one of a pair.
fn closing_quote(text: &str) -> Option<usize> {
    let mut quotes = text.match_indices('"').map(|(at, _)| at).peekable();
    std::iter::from_fn(|| quotes.next().map(|at| (at, quotes.next_if_eq(&(at + 1)))))
        .find_map(|(at, pair)| pair.is_none().then_some(at))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn rows(text: &str) -> Vec<(u64, Vec<String>, Option<Flaw>)> {
        let mut rows = Vec::new();
        let mut keep = |RawRow { line, cells, flaw, .. }: RawRow| {
            rows.push((line, cells.iter().map(|cell| trimmed(cell).into()).collect(), flaw));
            true
        };
        read(&mut Text::decoded(text.into(), None).unwrap(), b',', &mut keep).unwrap();
        rows
    }

    fn lines(text: &str) -> Vec<(u64, Option<Flaw>)> {
        rows(text).into_iter().map(|row| (row.0, row.2)).collect()
    }

    #[test]
    fn lines_are_those_of_an_editor() {
        for end in ["\n", "\r\n", "\r"] {
            let text = "a,b\n\n,\n\"c\nd\",e\nf,g".replace('\n', end);
            assert_eq!(lines(&text), [(1, None), (4, None), (6, Some(Flaw::Unended))]);
        }
    }

    #[test]
    fn a_stray_quote_costs_no_other_row() {
        let unclosed = [(1, Some(Flaw::Unclosed)), (2, None), (3, None)];
        assert_eq!(lines("a,\"1\nb,2\nc,3\n"), unclosed);
        assert_eq!(lines("a,\"1\nb,\"2,2\"\nc,3\n"), unclosed);
        assert_eq!(lines("a,\"1\nb,2\"\nc,3\n"), [(1, Some(Flaw::Swallows(2))), (3, None)]);
        assert_eq!(rows("\"Al\" Reed,5\"6, \"7,8\" ")[0].1, ["\"Al\" Reed", "5\"6", "7,8"]);
    }

    #[test]
    fn rows_are_the_same_wherever_a_piece_ends() {
        let unit = format!("a,\"b\r\n{}\"\r\n\r\n\"c\" d,é\r\n", "x".repeat(997));
        let (one, all) = (rows(&unit), rows(&unit.repeat(3000)));
        let repeated = (0..3000).flat_map(|at| {
            one.iter().map(move |(line, cells, flaw)| (line + 4 * at, cells.clone(), *flaw))
        });
        assert!(one.len() == 2 && repeated.eq(all));
        let unclosed =
            lines(&format!("a,\"b\n{}", format!("c,{}\n", "x".repeat(997)).repeat(3000)));
        assert_eq!((unclosed[0], unclosed.len()), ((1, Some(Flaw::Unclosed)), 3001));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn what_the_csv_crate_writes_is_read_back(
            table in prop::collection::vec(prop::collection::vec("[aé\",]([a \",\r\n]{0,4}[b\",])?", 3), 1..6),
        ) {
            let mut writer = csv::Writer::from_writer(Vec::new());
            table.iter().for_each(|row| writer.write_record(row).unwrap());
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            prop_assert_eq!(rows(&text).into_iter().map(|row| row.1).collect::<Vec<_>>(), table);
        }
    }
}
