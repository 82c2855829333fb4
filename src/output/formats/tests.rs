use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::base::points::Points;
use crate::base::spreadsheet::unguarded;
use crate::output::{Cell, Column, Table, Tone, file};

const HOSTILE: [&str; 6] =
    ["<b>Bo</b>", "=1+1", " @SUM(A1)", "a\u{1b}[31m\nb", "x|y *z* [a](b)", "a;=1,\"2\""];

fn bytes(format: Format, screen: Screen, table: Table) -> Vec<u8> {
    let mut out = Vec::new();
    write(&mut out, format, screen, &[table], &()).unwrap();
    out
}

fn text(format: Format, table: Table) -> String {
    String::from_utf8(bytes(format, Screen::PLAIN, table)).unwrap()
}

fn hostile() -> Table<'static> {
    let columns = vec![Column::text("name"), Column::number("total"), Column::text("key")];
    Table::new("<i>Cup</i> [1/2]", columns, HOSTILE.len(), |index| {
        let total = Points::parse("-2.5").unwrap();
        vec![HOSTILE[index].into(), total.into(), Cell::key("036759421828374916")]
    })
}

fn nineteen_puzzles(names: &'static [&'static str]) -> Table<'static> {
    let mut columns = vec![Column::number("rank"), Column::text("name")];
    columns.push(Column::text("club").optional(1));
    columns.extend((1..=19).map(|id| Column::number(id.to_string()).compact()));
    columns.push(Column::number("total"));
    Table::new("Round", columns, names.len(), |index| {
        let mut row = vec![Cell::integer(index + 1), names[index].into()];
        row.push("The Puzzle Society of Somewhere".into());
        row.extend((0..19).map(|_| Cell::from(Points::whole(40)).sign('+')));
        row.push(Points::whole(760).into());
        row
    })
}

#[test]
fn csv_guards_formulas_and_leaves_negative_numbers() {
    let written = text(Format::Csv, hostile());
    let mut reader = ::csv::Reader::from_reader(written.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let names: Vec<_> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!(names, ["<b>Bo</b>", "'=1+1", "' @SUM(A1)", "a␛[31m b", HOSTILE[4], HOSTILE[5]]);
    assert_eq!(&rows[0][1], "-2.5");
    assert_eq!([unguarded(names[1]), unguarded("'t Hart")], ["=1+1", "'t Hart"]);
}

#[test]
fn markup_and_control_characters_stay_text() {
    for format in [Format::Html, Format::Markdown] {
        let written = text(format, hostile());
        assert!(written.contains("&lt;b&gt;Bo&lt;/b&gt;") && written.contains("&lt;i&gt;Cup"));
        assert!(written.contains("a␛") && !written.contains('\u{1b}'));
    }
    assert!(text(Format::Markdown, hostile()).contains(r"| x\|y \*z\* \[a\](b) | -2.5 |"));
    let written = text(Format::Table, hostile());
    assert!(written.contains("a␛[31m b") && !written.contains('\u{1b}'));
}

#[test]
fn a_workbook_has_numbers_as_numbers_and_names_and_keys_as_text() {
    let written = bytes(Format::Xlsx, Screen::PLAIN, hostile());
    assert_eq!(written, bytes(Format::Xlsx, Screen::PLAIN, hostile()));
    let sheet = Xlsx::new(Cursor::new(written)).unwrap().worksheet_range_at(0).unwrap().unwrap();
    let as_text = |text: &str| Data::String(text.into());
    assert_eq!(sheet[2], [as_text("=1+1"), Data::Float(-2.5), as_text("036759421828374916")]);
}

#[test]
fn a_workbook_takes_any_title_and_a_text_longer_than_a_cell() {
    for title in ["", "'", "History", "Notes", &"𝒳".repeat(200), &"&".repeat(300)] {
        let rows = vec![vec![Cell::text("é".repeat(40_000))]];
        let table = Table::of_rows(title, vec![Column::text("answer")], rows).note("A note");
        let book = Xlsx::new(Cursor::new(bytes(Format::Xlsx, Screen::PLAIN, table))).unwrap();
        assert_eq!(book.sheet_names().len(), 2);
    }
}

#[test]
fn nineteen_puzzles_line_up_in_eighty_columns_in_any_script() {
    let names =
        &["Ana", "森西 亨太", "Александра Константинопольская-Рождественская", "Zoe\u{308}"];
    let written = text(Format::Table, nineteen_puzzles(names));
    assert!(written.lines().all(|line| line.width() <= 80), "{written}");
    let rows = written.lines().filter(|line| line.ends_with("760"));
    let widths: Vec<_> = rows.map(|line| line.width()).collect();
    assert_eq!(widths, [widths[0]; 4], "{written}");
    assert!(written.contains("+++++ +++++ +++++ ++++"), "{written}");
}

#[test]
fn a_narrow_screen_names_what_it_leaves_out_and_a_wide_one_shows_all() {
    let at = |width| {
        let screen = Screen { width, colour: false };
        String::from_utf8(bytes(Format::Table, screen, nineteen_puzzles(&["Ana"]))).unwrap()
    };
    assert!(at(50).contains("Left out to fit: club") && !at(50).contains("Society"));
    assert!(at(200).contains("Somewhere  40  40") && !at(200).contains("Left out"));
}

#[test]
fn a_few_puzzles_keep_their_points_before_an_optional_column_does() {
    let mut columns = vec![Column::text("name"), Column::text("club").optional(1)];
    columns.extend(["1", "2", "3"].map(|id| Column::number(id).compact()));
    let mut row = vec![Cell::key("n".repeat(22)), Cell::key("c".repeat(10))];
    row.extend([40, 50, 60].map(|points| Cell::from(Points::whole(points)).sign('+')));
    let table = Table::of_rows("", columns, vec![row]);
    let written = bytes(Format::Table, Screen { width: 40, colour: false }, table);
    assert!(String::from_utf8(written).unwrap().contains("40  50  60"));
}

#[test]
fn decimal_points_line_up() {
    let rows = ["100", "9.25"].map(|text| vec![Points::parse(text).unwrap().into()]).to_vec();
    let written = text(Format::Table, Table::of_rows("", vec![Column::number("n")], rows));
    assert!(written.ends_with("\n100\n  9.25\n"), "{written}");
}

#[test]
fn a_long_table_keeps_its_order_and_its_widths() {
    let fill = |index: usize| vec![Cell::integer(index)];
    let written = text(Format::Table, Table::new("", vec![Column::number("n")], 4500, fill));
    assert!(written.lines().skip(2).eq((0..4500).map(|index| format!("{index:4}"))));
}

#[test]
fn a_struck_cell_shows_without_colour_and_stays_a_number_in_csv() {
    let cell = Cell::from(Points::whole(7)).tone(Tone::Struck);
    for (format, shown) in [
        (Format::Table, "(7)"),
        (Format::Markdown, "~~7~~"),
        (Format::Html, "<s>7</s>"),
        (Format::Csv, "\n7\n"),
    ] {
        let table = Table::of_rows("", vec![Column::number("r")], vec![vec![cell.clone()]]);
        assert!(text(format, table).contains(shown), "{format:?}");
    }
}

#[test]
fn a_document_starts_with_its_format_and_kind_and_has_an_entry_a_line() {
    let entries = json::List(|| ["0.1", "2"].map(|text| [Points::parse(text).unwrap()]));
    let mut out = Vec::new();
    let body = json::Map(|| [("rows\u{9b}", &entries)]);
    json::write(&mut out, &json::document("test", body)).unwrap();
    let rows = "\"rows\\u009b\": [\n    [0.1],\n    [2]\n  ]";
    let wanted = format!("{{\n  \"format\": 1,\n  \"kind\": \"test\",\n  {rows}\n}}\n");
    assert_eq!(String::from_utf8(out).unwrap(), wanted);
}

#[test]
fn a_write_that_fails_halfway_leaves_the_earlier_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.csv");
    file::create(&path, |out| out.write_all(b"earlier")).unwrap();
    let failed = file::replace(&path, |out| {
        out.write_all(&[b'x'; 100_000])?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(failed.unwrap_err().to_string().contains("make room"));
    assert!(file::create(&path, |out| out.write_all(b"later")).is_err());
    assert_eq!(std::fs::read(&path).unwrap(), b"earlier");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
