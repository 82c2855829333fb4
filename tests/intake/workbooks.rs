//! XLSX and ODS files.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{grade, grade_text, is_provisional, lines_of, round, totals};

/// A workbook of text cells, with `|` between the cells of a row.
pub fn xlsx(sheets: &[(&str, &str)]) -> Workbook {
    let mut book = Workbook::new();
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        for (row, cells) in (0..).zip(rows.lines()) {
            sheet.write_row(row, 0, cells.split('|')).unwrap();
        }
    }
    book
}

pub fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(content).unwrap();
    zip.finish().unwrap().into_inner()
}

/// An ODS file with the header `Name`, `1`, `2` above `rows`. `<r` and `<c` are a row and a cell.
pub fn ods(rows: &str) -> Vec<u8> {
    let rows = format!("<r><c>Name</c><c>1</c><c>2</c></r>{rows}");
    let mut xml = format!(
        "<office:document-content><table:table table:name=\"S\">{rows}</table:table></office:document-content>"
    );
    for (short, long) in [
        ("<r", "<table:table-row"),
        ("</r>", "</table:table-row>"),
        ("<c>", "<table:table-cell><text:p>"),
        ("</c>", "</text:p></table:table-cell>"),
        ("<c ", "<table:table-cell "),
        (" rows=", " table:number-rows-repeated="),
        (" columns=", " table:number-columns-repeated="),
    ] {
        xml = xml.replace(short, long);
    }
    zipped("content.xml", xml.as_bytes())
}

#[test]
fn the_one_sheet_with_the_columns_is_read_whatever_the_files_name() {
    let sheets = [
        ("Notes", "Read me"),
        ("Blank", "Name|1|2"),
        ("Answers", "Title\n\n|Name|2\n|ana|936142\n||5"),
    ];
    let run = grade_text("", xlsx(&sheets).save_to_buffer().unwrap(), &[]);
    assert_eq!((totals(&run).as_str(), lines_of(&run, "no-contestant")), ("ana 20", vec![5]));
}

#[test]
fn two_sheets_with_the_columns_are_told_apart_by_name() {
    let folder = round("");
    xlsx(&[("Hall 1", "Name|2\nana|936142"), ("Hall 2", "Name|1\nbo|418257")])
        .save(folder.path("b.xlsx"))
        .unwrap();
    grade(&folder, &["b.xlsx"]).refuses(&["\"b.xlsx#Hall 1\"", "\"b.xlsx#Hall 2\""]);
    assert_eq!(totals(&grade(&folder, &["b.xlsx#Hall 1", "b.xlsx#hall 2"])), "ana 20, bo 10");
    grade(&folder, &["b.xlsx#Hall 3"]).refuses(&["no sheet"]);
    let overwriting = folder.run(&["grade", "round.toml", "b.xlsx#Hall 1", "--output", "b.xlsx"]);
    assert_ne!(overwriting.says(&["input"]).code, Some(0));
}

#[test]
fn number_and_duration_cells_keep_their_meaning() {
    let mut book = xlsx(&[("S", "Name|elapsed|2|12\nana\nbo")]);
    let sheet = book.worksheet_from_index(0).unwrap();
    for (row, seconds, format) in [(1, 3600.0001, "[h]:mm:ss"), (2, 3600.9999, "h:mm:ss")] {
        sheet
            .write_with_format(row, 1, seconds / 86_400.0, &Format::new().set_num_format(format))
            .unwrap();
        sheet.write_row(row, 2, [936_142.0, 3.675_942_182_837_49e17]).unwrap();
    }
    let run = grade_text("[timing]\nminutes = 60", book.save_to_buffer().unwrap(), &[]);
    assert_eq!(totals(&run), "ana 20, bo 0");
    assert_eq!(run.json()["standings"][0]["puzzles"]["12"]["verdict"], "damaged");
}

#[test]
fn a_key_in_a_column_with_no_header_is_pointed_out() {
    let run =
        grade_text("", xlsx(&[("S", "Name|1\nana|418257|936142")]).save_to_buffer().unwrap(), &[]);
    assert_eq!(totals(&run), "ana 10");
    assert!(is_provisional(&run.says(&["#3"])));
}

#[test]
fn ods_repeats_and_comments_shift_nothing() {
    let rows = "<r rows=\"3\"><c columns=\"16384\"/></r>\
        <r><c>R<text:s/>&amp;<text:s/><text:span>D</text:span></c><c />\
        <c ><office:annotation><text:p>Sure?</text:p></office:annotation><text:p>936142</c></r>\
        <r rows=\"2\"><c /><c columns=\"2\"><text:p>5</c></r>\
        <r rows=\"1048000\"><c columns=\"16384\"/></r>";
    let run = grade_text("", ods(rows), &[]);
    assert_eq!((totals(&run).as_str(), lines_of(&run, "no-contestant")), ("R & D 20", vec![6, 7]));
}

#[test]
fn a_zipped_download_is_to_be_unpacked() {
    grade_text("", zipped("Round.csv", b"Name,1"), &[]).refuses(&["unpack it"]);
}
