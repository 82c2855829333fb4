//! Each limit is a quick refusal that names it, under a cap on memory and time.

use std::process::Command;

use crate::common::{Folder, Run};
use crate::workbooks::{ods, xlsx, zipped};
use crate::{round, totals};

fn capped(folder: &Folder) -> Run {
    capped_at(folder, "-v 900000")
}

fn capped_at(folder: &Folder, memory: &str) -> Run {
    let script =
        &format!("ulimit {memory}; ulimit -t 60; exec \"$0\" grade round.toml s --format json");
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_gridmark")]).current_dir(folder.path(""));
    // Each thread would otherwise reserve address space that it never uses.
    Run::of(command.env("MALLOC_ARENA_MAX", "1").env("RAYON_NUM_THREADS", "2"))
}

fn grade(content: impl AsRef<[u8]>) -> Run {
    capped(round("").write("s", content))
}

#[test]
fn a_file_may_not_pass_a_gibibyte() {
    let folder = round("");
    std::fs::File::create(folder.path("s")).unwrap().set_len((1 << 30) + 1).unwrap();
    capped(&folder).refuses(&["1 GiB"]);
}

#[test]
fn a_table_may_not_pass_ten_million_rows() {
    grade(format!("Name,2\n{}", "a\n".repeat(10_000_001))).refuses(&["10 million rows"]);
    grade(ods("<r rows=\"10000001\"><c>a</c></r>")).refuses(&["10 million rows"]);
    grade(ods("<r rows=\"99999999999999999999999\"><c>a</c></r>")).refuses(&["10 million rows"]);
}

#[test]
fn a_row_may_not_pass_ten_thousand_columns() {
    let text = |others: usize| format!("Name,2{}\nana,936142", ",x".repeat(others));
    assert_eq!(totals(&grade(text(9_998))), "ana 20");
    grade(text(9_999)).refuses(&["s:1", "10,000 columns"]);
    grade(format!("Name,2\nana{}", ",".repeat(1 << 20))).refuses(&["s:2", "10,000 columns"]);
    grade(ods("<r><c columns=\"2000000000\"><text:p>a</c></r>")).refuses(&["10,000 columns"]);
}

#[test]
fn a_field_may_not_pass_64_kibibytes() {
    let field = |length: usize| "7".repeat(length);
    assert_eq!(totals(&grade(format!("Name,2\nana,\"{}\"", field(65_536)))), "ana 0");
    for text in [field(65_537), field(1 << 22), format!("\"{}", field(1 << 22))] {
        grade(format!("Name,2\nana,{text}")).refuses(&["s:2", "64 KiB"]);
    }
    grade(ods(&format!("<r><c>{}</c></r>", field(1 << 21)))).refuses(&["64 KiB"]);
    grade(ods("<r><c>a<text:s text:c=\"4000000000\"/>b</c></r>")).refuses(&["64 KiB"]);
}

#[test]
fn a_workbook_may_not_unpack_past_a_gibibyte() {
    let mut zip = zipped("xl/workbook.xml", b"<workbook/>");
    for (signature, size_at) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let at = zip.windows(4).position(|bytes| bytes == signature).unwrap() + size_at;
        zip[at..at + 4].copy_from_slice(&(3_u32 << 29).to_le_bytes());
    }
    grade(zip).refuses(&["unpacked", "1 GiB"]);
    grade(ods("<r rows=\"9000000\"><c columns=\"9000\"><text:p>a</c></r>"))
        .refuses(&["unpacked", "1 GiB"]);
}

#[test]
fn far_apart_cells_take_no_room() {
    let with_cell_at = |column| {
        let mut book = xlsx(&[("S", "Name|2\nana|936142")]);
        book.worksheet_from_index(0).unwrap().write(1_048_575, column, "x").unwrap();
        grade(book.save_to_buffer().unwrap())
    };
    assert_eq!(totals(&with_cell_at(9_999)), "ana 20");
    with_cell_at(16_383).refuses(&["s:1048576", "10,000 columns"]);
}

#[test]
fn one_contestant_may_have_millions_of_rows() {
    let folder = round("");
    folder.write("s", format!("Name,2\n{}", "ana,936142\n".repeat(2_000_000)));
    assert_eq!(totals(&capped_at(&folder, "-d 300000")), "ana 20");
}
