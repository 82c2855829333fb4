//! A workbook's typed cells mean what the same table does as CSV.

use rust_xlsxwriter::{Format, Formula, Workbook};
use serde_json::Value;

use crate::workbooks::{ods, xlsx, zipped};
use crate::{MARKS, TIMED, grade, grade_text, lines_of, notices, round, totals};

/// 2026-03-14, as a spreadsheet counts days.
const DAY: f64 = 46_095.0;

#[derive(Clone, Copy, Debug)]
enum Cell {
    Text(&'static str),
    Number(f64),
    Percent(u8),
    Error(&'static str),
    /// Seconds after midnight on [`DAY`].
    Instant(u32),
    Day,
    Duration(u32),
}

fn clock(seconds: u32) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn shown(cell: Cell) -> String {
    match cell {
        Cell::Text(text) | Cell::Error(text) => text.into(),
        Cell::Number(number) => number.to_string(),
        Cell::Percent(share) => format!("{share}%"),
        Cell::Instant(seconds) => format!("2026-03-14 {}", clock(seconds)),
        Cell::Day => "2026-03-14".into(),
        Cell::Duration(seconds) => clock(seconds),
    }
}

fn as_csv(rows: &[Vec<Cell>]) -> Vec<u8> {
    let line =
        |row: &Vec<Cell>| Vec::from_iter(row.iter().map(|&cell| shown(cell))).join(",") + "\n";
    rows.iter().map(line).collect::<String>().into()
}

fn as_xlsx(rows: &[Vec<Cell>]) -> Vec<u8> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    for (row, cells) in (0..).zip(rows) {
        for (column, &cell) in (0..).zip(cells) {
            let (number, format) = match cell {
                Cell::Text(text) => {
                    sheet.write(row, column, text).unwrap();
                    continue;
                }
                Cell::Error(text) => {
                    sheet.write(row, column, Formula::new("NA()").set_result(text)).unwrap();
                    continue;
                }
                Cell::Number(number) => (number, Format::new()),
                Cell::Percent(share) => {
                    (f64::from(share) / 100.0, Format::new().set_num_format_index(9))
                }
                Cell::Instant(seconds) => {
                    (DAY + f64::from(seconds) / 86_400.0, Format::new().set_num_format_index(22))
                }
                Cell::Day => (DAY, Format::new().set_num_format_index(14)),
                Cell::Duration(seconds) => {
                    (f64::from(seconds) / 86_400.0, Format::new().set_num_format("[h]:mm:ss"))
                }
            };
            sheet.write_with_format(row, column, number, &format).unwrap();
        }
    }
    book.save_to_buffer().unwrap()
}

fn as_ods(rows: &[Vec<Cell>]) -> Vec<u8> {
    let cell = |&cell: &Cell| {
        let (kind, name, value) = match cell {
            Cell::Text(text) => ("string", "string-value", text.into()),
            Cell::Number(number) => ("float", "value", number.to_string()),
            Cell::Percent(share) => ("percentage", "value", (f64::from(share) / 100.0).to_string()),
            Cell::Error(_) => ("float", "value", "0".into()),
            // Calc leaves the time out of the value at midnight, and still shows it.
            Cell::Day | Cell::Instant(0) => ("date", "date-value", "2026-03-14".into()),
            Cell::Instant(seconds) => {
                ("date", "date-value", format!("2026-03-14T{}", clock(seconds)))
            }
            Cell::Duration(seconds) => {
                ("time", "time-value", format!("PT{}M{}S", seconds / 60, seconds % 60))
            }
        };
        format!(
            "<table:table-cell office:value-type='{kind}' office:{name}=\"{value}\"><text:p>{}</text:p></table:table-cell>",
            shown(cell)
        )
    };
    let row = |row: &Vec<Cell>| {
        format!("<table:table-row>{}</table:table-row>", String::from_iter(row.iter().map(cell)))
    };
    let rows = String::from_iter(rows.iter().map(row));
    zipped("content.xml", format!("<table:table table:name='S'>{rows}</table:table>").as_bytes())
}

fn random_table(random: &mut fastrand::Rng, has_marks: bool) -> Vec<Vec<Cell>> {
    use Cell::*;
    let clock = random.choice(["Timestamp", "elapsed"]).unwrap();
    let people =
        [Text("ana"), Text("'@bo"), Text("Émile"), Number(202_601_000_123.0), Error("#N/A")];
    let odd = [Text(""), Text("(blank)"), Percent(50), Error("#REF!"), Day];
    let usual = match has_marks {
        true => [Number(10.0), Number(7.5), Number(0.0), Text("right"), Text("x")],
        false => {
            [Number(418_257.0), Number(936_142.0), Number(0.5), Text("418 257"), Text("'936142")]
        }
    };
    let mut rows = vec![[clock, "Name", "1", "2"].map(Text).to_vec()];
    for _ in 0..random.usize(3..10) {
        let time = match random.u8(..10) {
            0 => Day,
            1 => Instant(0),
            _ if clock == "elapsed" => Duration(random.u32(60..4000)),
            _ => Instant(36_000 + random.u32(60..4000)),
        };
        let who = random.choice(people).unwrap();
        let mut answer = || {
            let cells = if random.u8(..4) == 0 { odd } else { usual };
            random.choice(cells).unwrap()
        };
        rows.push(vec![time, who, answer(), answer()]);
    }
    rows
}

#[test]
fn one_table_grades_the_same_as_csv_xlsx_and_ods() {
    let (mut random, mut scored, mut provisional) = (fastrand::Rng::with_seed(1), 0, 0);
    for trial in 0..60 {
        let has_marks = trial % 3 == 0;
        let rows = random_table(&mut random, has_marks);
        let settings = format!("{TIMED}\n{}", if has_marks { MARKS } else { "" });
        let [csv, xlsx, ods]: [Value; 3] = [as_csv, as_xlsx, as_ods].map(|save| {
            let mut result = grade_text(&settings, save(&rows), &[]).succeeds().json();
            // A message quotes a duration as its file spells it.
            result["notices"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|it| it["message"] = Value::Null);
            result
        });
        assert_eq!([&xlsx, &ods], [&csv; 2], "{rows:?}");
        scored += usize::from(csv["standings"][0]["total"].as_f64() > Some(0.0));
        provisional += usize::from(csv["provisional"] == true);
    }
    assert!(scored > 20 && (20..60).contains(&provisional), "{scored} {provisional}");
}

#[test]
fn a_formula_with_no_result_is_not_an_empty_cell() {
    let mut book = xlsx(&[("S", "Name|1|2\nana\nbo")]);
    let sheet = book.worksheet_from_index(0).unwrap();
    sheet.write(1, 1, Formula::new("5+5")).unwrap();
    sheet.write(2, 1, Formula::new("5+5").set_result("10")).unwrap();
    let rows = "<r><c>ana</c><c table:formula='of:=5+5'/></r>\
        <r><c>bo</c><c>10</c><c table:formula='of:=\"\"'><text:p></c></r>";
    for file in [book.save_to_buffer().unwrap(), ods(rows)] {
        let run = grade_text(MARKS, file, &[]).says(&["formula with no result"]);
        assert_eq!((&*totals(&run), lines_of(&run, "error-cell")), ("bo 10, ana 0", vec![2]));
    }
}

#[test]
fn a_cell_merged_downwards_belongs_to_each_of_its_rows() {
    let mut book = xlsx(&[("S", "Name|1|2\n|418257\n||936142\n\n|5")]);
    book.worksheet_from_index(0).unwrap().merge_range(1, 0, 3, 0, "ana", &Format::new()).unwrap();
    let rows = "<r><c table:number-rows-spanned='3'><text:p>ana</c><c>418257</c></r>\
        <r><table:covered-table-cell/><c /><c>936142</c></r><r><c /></r><r><c /><c>5</c></r>";
    for file in [book.save_to_buffer().unwrap(), ods(rows)] {
        let run = grade_text("", file, &[]);
        assert_eq!((&*totals(&run), lines_of(&run, "no-contestant")), ("ana 30", vec![5]));
    }
}

#[test]
fn a_hidden_sheet_is_read_only_by_name_or_for_want_of_another() {
    let save = |shown: &str| {
        let mut book = xlsx(&[("Shown", shown), ("Trial", "Name|2\nbo|936142")]);
        book.worksheet_from_index(1).unwrap().set_hidden(true);
        book.save_to_buffer().unwrap()
    };
    let folder = round("");
    let run = grade(folder.write("b", save("Name|1\nana|418257")), &["b"]);
    assert_eq!((&*totals(&run), &*notices(&run)), ("ana 10", "hidden-sheet"));
    assert_eq!(totals(&grade(&folder, &["b#Trial"])), "bo 20");
    assert_eq!(
        totals(&grade(folder.write("b", save("Read me")), &["b"]).says(&["was read"])),
        "bo 20"
    );
    let sheet = |style, who| {
        format!(
            "<table:table table:name='{style}' table:style-name='{style}'><table:table-row>{}</table:table-row></table:table>",
            ["Name", "1", "<", who]
                .map(|text| match text {
                    "<" => "</table:table-row><table:table-row>".into(),
                    _ => format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>"),
                })
                .concat()
        )
    };
    let style =
        "<style:style style:name='a'><style:table-properties table:display='false'/></style:style>";
    let xml = format!("<o>{style}{}{}</o>", sheet("a", "trial"), sheet("b", "ana"));
    assert_eq!(totals(&grade_text("", zipped("content.xml", xml.as_bytes()), &[])), "ana 0");
}

#[test]
fn a_key_or_a_mark_is_still_read_under_the_wrong_format() {
    for (settings, number, format) in
        [("", 418_257, "0%"), ("", 418_257, "dd.mm.yyyy"), (MARKS, 10, "dd.mm.yyyy")]
    {
        let mut book = xlsx(&[("S", "Name|1\nana")]);
        let sheet = book.worksheet_from_index(0).unwrap();
        sheet.write_with_format(1, 1, number, &Format::new().set_num_format(format)).unwrap();
        assert_eq!(totals(&grade_text(settings, book.save_to_buffer().unwrap(), &[])), "ana 10");
    }
}

#[test]
fn a_ruling_that_is_merged_over_two_lines_of_its_reason_counts_once() {
    let mut book =
        xlsx(&[("S", "contestant|action|value|reason\n|||Why\n|||and why\n||1|Another")]);
    let sheet = book.worksheet_from_index(0).unwrap();
    for (column, last, text) in [(0, 3, "ana"), (1, 3, "adjust"), (2, 2, "5")] {
        sheet.merge_range(1, column, last, column, text, &Format::new()).unwrap();
    }
    let folder = round("");
    folder.write("s.csv", "Name,2\nana,5\n").write("r", book.save_to_buffer().unwrap());
    assert_eq!(totals(&grade(&folder, &["s.csv", "--rulings=r"])), "ana 6");
}

#[test]
fn a_second_sheet_with_one_header_mistyped_is_not_passed_over() {
    let graded = |other| {
        grade_text(
            "",
            xlsx(&[("A", "Name|1|2\nana|5"), ("B", other)]).save_to_buffer().unwrap(),
            &[],
        )
    };
    graded("Pupil|1|2\nbo|5").refuses(&["s.csv#B"]);
    assert_eq!(totals(&graded("Figure|1|2\nAverage|5")), "ana 0");
}
