//! The Grand Prix example, saved again as people save it, gives the same table.

use serde_json::Value;

use crate::common::{Folder, shipped};

const FILES: [&str; 4] = ["responses", "starts", "roster", "rulings"];

/// Each contestant's rank, total, time and verdicts.
fn table(path_of: impl Fn(&str) -> String) -> Vec<[Value; 6]> {
    let [responses, starts, roster, rulings] = FILES.map(path_of);
    let round = shipped("rounds/online.toml");
    let args = [
        "grade",
        &round,
        &responses,
        "--starts",
        &starts,
        "--roster",
        &roster,
        "--rulings",
        &rulings,
        "--strict",
    ];
    let fields = ["contestant", "rank", "official_rank", "total", "seconds", "puzzles"];
    let table = Folder::new().json(&args);
    let lower = |value: &Value| Value::from(value.to_string().to_lowercase());
    table["standings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| fields.map(|name| lower(&row[name])))
        .collect()
}

fn original(name: &str) -> String {
    shipped(&format!("submissions/online/{name}.csv"))
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}

fn with_dates(text: &str, format: &str) -> Vec<u8> {
    let respell = |cell: &str| {
        let read = |format| chrono::NaiveDateTime::parse_from_str(cell, format).ok();
        let time = read("%m/%d/%Y %T").or(read("%F %T"));
        time.map_or(cell.to_owned(), |time| format!("\"{}\"", respelt(time, format)))
    };
    each_line(text, |line| line.split(',').map(respell).collect::<Vec<_>>().join(","))
}

fn respelt(time: chrono::NaiveDateTime, format: &str) -> String {
    match format {
        "serial" => (time.and_utc().timestamp() as f64 / 86_400.0 + 25_569.0).to_string(),
        format => time.format(format).to_string(),
    }
}

#[test]
fn ordinary_resavings_change_nothing() {
    type Change = fn(&str) -> Vec<u8>;
    let changes: [(&str, Change); 16] = [
        ("semicolons", |text| text.replace(',', ";").into()),
        ("tabs", |text| text.replace(',', "\t").into()),
        ("sep line", |text| format!("sep=~\n{}", text.replace(',', "~")).into()),
        ("CRLF and a mark", |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("UTF-16", |text| {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }),
        ("Windows-1251", |text| {
            encoding_rs::WINDOWS_1251.encode(&format!("Первый тур\n{text}")).0.into()
        }),
        ("Shift JIS", |text| {
            encoding_rs::SHIFT_JIS.encode(&format!("第1回の回答\n{text}")).0.into()
        }),
        ("upper case", |text| text.to_uppercase().into()),
        ("title and blank rows", |text| {
            format!("Round 1, final; hall 2\n\n{}", text.replace('\n', "\n,,\n\n")).into()
        }),
        ("quotes and spaces", |text| {
            each_line(text, |line| format!("\"{}\"", line.replace(',', "\", \"")))
        }),
        ("empty columns", |text| each_line(text, |line| format!(",{line},,"))),
        ("dotted dates", |text| with_dates(text, "%d.%m.%y %T")),
        ("twelve hours", |text| with_dates(text, "%Y/%m/%d %-I:%M:%S %p GMT+1")),
        ("month names", |text| with_dates(text, "%A, %B %-d, %Y %T")),
        ("serial dates", |text| with_dates(text, "serial")),
    ];
    let expected = table(original);
    for (what, change) in changes {
        let folder = Folder::new();
        for name in FILES {
            folder.write(name, change(&std::fs::read_to_string(original(name)).unwrap()));
        }
        assert_eq!(
            table(|name| folder.path(name).to_string_lossy().into_owned()),
            expected,
            "{what}"
        );
    }
}

/// The files in `libreoffice/` were opened in Calc, which made dates and numbers of their cells, and saved.
#[test]
fn files_saved_by_libreoffice_change_nothing() {
    for extension in ["ods", "xlsx", "csv"] {
        let saved = |name: &str| shipped(&format!("tests/intake/libreoffice/{name}.{extension}"));
        assert_eq!(table(saved), table(original), "{extension}");
    }
}

#[test]
fn an_answer_that_libreoffice_made_a_number_is_damaged_never_right_or_wrong() {
    for extension in ["ods", "xlsx", "csv"] {
        let saved = shipped(&format!("tests/intake/libreoffice/numbers.{extension}"));
        let table = Folder::new().json(&["grade", &shipped("rounds/online.toml"), &saved]);
        let verdicts =
            ["1", "2", "3"].map(|id| table["standings"][0]["puzzles"][id]["verdict"].clone());
        assert_eq!(verdicts, ["damaged", "right", "wrong"], "{extension}");
    }
}
