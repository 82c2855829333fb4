//! Splits CSV and TSV text into rows.
//!
//! The `csv` crate would let a stray quote swallow the rows after it, and miscounts lines.

use std::ops::Range;

use memchr::{memchr, memchr2, memchr3};

use super::batch::{Batch, Flaw, trimmed};
use super::limits::{LONGEST_FIELD, Limit, MOST_COLUMNS};
use super::{Fault, Sink};

/// Stands for the separator of a file with one column. UTF-8 never has this byte.
pub(super) const NO_SEPARATOR: u8 = 0xff;
/// Excel may save every column that it has, as bare separators.
const MOST_EMPTY_COLUMNS: usize = 16_384;
/// Marks a cell that lies in `Splitter::unquoted`, until that joins the batch's text.
const UNQUOTED: u32 = 1 << 31;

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

/// Hands `sink` the rows of a text until it has had enough.
pub(super) fn read(mut unread: &str, separator: u8, sink: Sink) -> Result<(), Fault> {
    let mut splitter = Splitter { separator, line: 1, is_last: false, unquoted: String::new() };
    let (mut text, mut cells, mut rows) = (String::new(), 0, 0);
    while !splitter.is_last {
        // Doubling keeps a row that is longer than a block from being split over and over.
        let wanted = text.len() * 2;
        while !splitter.is_last && text.len() <= wanted {
            let block;
            (block, unread) = unread.split_at(unread.floor_char_boundary(1 << 17));
            text.push_str(block);
            splitter.is_last = unread.is_empty();
        }
        let mut batch = Batch {
            cells: Vec::with_capacity(cells),
            rows: Vec::with_capacity(rows),
            ..Batch::default()
        };
        let used = splitter.split(&text, &mut batch)?;
        let rest = text.split_off(used);
        batch.text = std::mem::replace(&mut text, rest);
        splitter.join_unquoted(&mut batch);
        (cells, rows) = (batch.cells.len() + 64, batch.rows.len() + 16);
        if !sink(batch) {
            break;
        }
    }
    Ok(())
}

struct Splitter {
    separator: u8,
    /// The line that the next row starts on.
    line: u32,
    /// Whether the text in hand runs to the end of the file.
    is_last: bool,
    /// The cells whose doubled quotes had to be made single.
    unquoted: String,
}

/// Why a row was not split.
enum Halt {
    NeedsMoreText,
    Past(Limit),
}

/// Where a field's text lies, and the separator or line end after it.
struct Field {
    text: Range<usize>,
    end: usize,
    is_quoted: bool,
}

impl Splitter {
    /// Splits the whole rows of `text`, and returns how many bytes they take.
    fn split(&mut self, text: &str, batch: &mut Batch) -> Result<usize, Fault> {
        let mut at = 0;
        while at < text.len() {
            match self.row(text, at, batch) {
                Ok(next) => at = next,
                Err(Halt::Past(limit)) => return Err(Fault::Past(limit, Some(self.line.into()))),
                Err(Halt::NeedsMoreText) => break,
            }
        }
        batch.cells.truncate(batch.row_start());
        Ok(at)
    }

    fn row(&mut self, text: &str, start: usize, batch: &mut Batch) -> Result<usize, Halt> {
        let (bytes, first_cell) = (text.as_bytes(), batch.cells.len());
        let (mut at, mut flaw, mut has_quotes, mut is_blank) = (start, None, false, true);
        let end = loop {
            let field = self.field(bytes, at, &mut flaw)?;
            let cell = self.cell(text, &field)?;
            let most = if cell.is_empty() { MOST_EMPTY_COLUMNS } else { MOST_COLUMNS };
            if batch.cells.len() - first_cell >= most {
                return Err(Halt::Past(Limit::Columns));
            }
            has_quotes |= field.is_quoted;
            is_blank &= cell.is_empty();
            batch.cells.push(cell);
            if bytes.get(field.end) != Some(&self.separator) {
                break field.end;
            }
            at = field.end + 1;
        };
        let next = match bytes[end..] {
            [b'\r'] if !self.is_last => return Err(Halt::NeedsMoreText),
            [b'\r', b'\n', ..] => end + 2,
            [] => end,
            _ => end + 1,
        };
        let line = self.line;
        if has_quotes && memchr2(b'\n', b'\r', &bytes[start..end]).is_some() {
            flaw =
                flaw.or(self.pass_inner_lines(&text[start..end], batch.cells.len() - first_cell));
        }
        self.line += 1;
        if is_blank {
            batch.cells.truncate(first_cell);
        } else {
            batch.end_row(line, flaw);
        }
        Ok(next)
    }

    /// Counts the line ends within a row, and sees whether each line could be a row by itself.
    fn pass_inner_lines(&mut self, row: &str, width: usize) -> Option<Flaw> {
        let row = row.replace("\r\n", "\n");
        let lines = || row.split(['\n', '\r']);
        self.line += lines().count() as u32 - 1;
        let cells = |line: &str| line.bytes().filter(|&byte| byte == self.separator).count() + 1;
        let all_are_rows = lines().all(|line| line.is_empty() || cells(line) >= width);
        (width > 1 && all_are_rows).then_some(Flaw::Swallows(self.line))
    }

    #[inline]
    fn field(&self, bytes: &[u8], start: usize, flaw: &mut Option<Flaw>) -> Result<Field, Halt> {
        let open = self.after_spaces(bytes, start);
        let mut plain_from = start;
        if bytes.get(open) == Some(&b'"') {
            match self.closing_quote(bytes, open + 1)? {
                Some(close) => {
                    let end = self.after_spaces(bytes, close + 1);
                    if self.field_end(bytes, end)? == end {
                        return Ok(Field { text: open + 1..close, end, is_quoted: true });
                    }
                    // `"Ana" Reed` is plain text. A quote on a later line belongs to another cell.
                    match memchr2(b'\n', b'\r', &bytes[open..close]) {
                        None => plain_from = close,
                        Some(_) => *flaw = Some(Flaw::Unclosed),
                    }
                }
                None => *flaw = Some(Flaw::Unclosed),
            }
        }
        let end = self.field_end(bytes, plain_from)?;
        Ok(Field { text: start..end, end, is_quoted: false })
    }

    #[inline]
    fn after_spaces(&self, bytes: &[u8], from: usize) -> usize {
        let is_space = |&&byte: &&u8| byte == b' ' && byte != self.separator;
        from + bytes[from..].iter().take_while(is_space).count()
    }

    #[inline]
    fn field_end(&self, bytes: &[u8], from: usize) -> Result<usize, Halt> {
        match memchr3(self.separator, b'\n', b'\r', &bytes[from..]) {
            Some(length) => Ok(from + length),
            None if self.is_last => Ok(bytes.len()),
            None if bytes.len() - from > LONGEST_FIELD => Err(Halt::Past(Limit::Field)),
            None => Err(Halt::NeedsMoreText),
        }
    }

    fn closing_quote(&self, bytes: &[u8], from: usize) -> Result<Option<usize>, Halt> {
        let mut at = from;
        while let Some(length) = memchr(b'"', &bytes[at..]) {
            if bytes.get(at + length + 1) != Some(&b'"') {
                return Ok(Some(at + length));
            }
            at += length + 2;
        }
        match bytes.len() - from {
            _ if self.is_last => Ok(None),
            length if length > 2 * LONGEST_FIELD => Err(Halt::Past(Limit::Field)),
            _ => Err(Halt::NeedsMoreText),
        }
    }

    #[inline]
    fn cell(&mut self, text: &str, field: &Field) -> Result<Range<u32>, Halt> {
        let Range { start, end } = trimmed(text, field.text.clone());
        let mut length = field.text.len();
        let mut cell = start as u32..end as u32;
        if field.is_quoted && text[start..end].contains('"') {
            let from = self.unquoted.len();
            self.unquoted.push_str(&text[start..end].replace("\"\"", "\""));
            length = self.unquoted.len() - from;
            cell = from as u32 | UNQUOTED..self.unquoted.len() as u32 | UNQUOTED;
        }
        if length > LONGEST_FIELD { Err(Halt::Past(Limit::Field)) } else { Ok(cell) }
    }

    fn join_unquoted(&mut self, batch: &mut Batch) {
        if self.unquoted.is_empty() {
            return;
        }
        let moved = |at: u32| at - UNQUOTED + batch.text.len() as u32;
        for cell in batch.cells.iter_mut().filter(|cell| cell.start >= UNQUOTED) {
            *cell = moved(cell.start)..moved(cell.end);
        }
        batch.text.push_str(&std::mem::take(&mut self.unquoted));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn rows(text: &str) -> Vec<(u64, Vec<String>, Option<Flaw>)> {
        let mut rows = Vec::new();
        let mut keep = |batch: Batch| {
            rows.extend(batch.records().map(|row| (row.line, row.to_vec(), row.flaw)));
            true
        };
        assert!(read(text, b',', &mut keep).is_ok());
        rows
    }

    fn lines(text: &str) -> Vec<(u64, Option<Flaw>)> {
        rows(text).into_iter().map(|row| (row.0, row.2)).collect()
    }

    #[test]
    fn lines_are_those_of_an_editor() {
        for end in ["\n", "\r\n", "\r"] {
            let text = "a,b\n\n,\n\"c\nd\",e\nf,g".replace('\n', end);
            assert_eq!(lines(&text), [(1, None), (4, None), (6, None)]);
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
    fn rows_across_blocks_are_whole() {
        let found = rows(&"\"é \"\"x\"\"\",\"1\r\n2\",3\r\n".repeat(40_000));
        assert_eq!(found.len(), 40_000);
        for (index, (line, cells, _)) in found.iter().enumerate() {
            assert_eq!((*line, cells.join("|")), (index as u64 * 2 + 1, "é \"x\"|1\r\n2|3".into()));
        }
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
