//! Files that are not UTF-8.

use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::common::Folder;
use crate::{grade, grade_text, is_provisional, lines_of, round, totals};

#[test]
fn a_guessed_code_page_keeps_its_letters_and_is_named() {
    for (name, encoding) in [
        ("Jule Möwe", WINDOWS_1252),
        ("Šárka Kučerová Řeháčková", WINDOWS_1250),
        ("Michał Dębski Żółć", WINDOWS_1250),
        ("Иван Петров", WINDOWS_1251),
        ("さくら 伊藤", SHIFT_JIS),
    ] {
        let text = format!("Name,2\nana,5\n{name},936142\n");
        let run =
            grade_text("", encoding.encode(&text).0, &[]).says(&[encoding.name(), "--encoding"]);
        assert_eq!(totals(&run), format!("{name} 20, ana 0"));
        assert_eq!((lines_of(&run, "encoding"), is_provisional(&run)), (vec![3], false));
    }
}

#[test]
fn unicode_needs_no_guess_and_gets_no_notice() {
    let text = "\u{feff}Name,2\nZoë 森,936142\n";
    for bytes in [
        text.as_bytes().to_vec(),
        text.as_bytes()[3..].to_vec(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        for options in [&[][..], &["--encoding", "windows-1251"]] {
            let run = grade_text("", &bytes, options);
            assert_eq!((totals(&run), lines_of(&run, "encoding")), ("Zoë 森 20".into(), vec![]));
        }
    }
}

#[test]
fn the_option_overrides_the_guess() {
    let bytes = b"Name,2\nM\xf6we,936142\n";
    let run = grade_text("", bytes, &["--encoding", "windows-1251"]);
    assert_eq!((totals(&run), lines_of(&run, "encoding")), ("Mцwe 20".into(), vec![]));
    grade_text("", bytes, &["--encoding", "utf-8"]).succeeds().says(&["s.csv:2", "not UTF-8"]);
    assert_eq!(grade_text("", bytes, &["--encoding", "klingon"]).code, Some(2));
}

#[test]
fn utf_16_with_no_mark_is_refused_with_the_option_that_reads_it() {
    let bytes: Vec<_> = "Name,2\nana,936142\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    grade_text("", &bytes, &[]).refuses(&["--encoding utf-16le"]);
    assert_eq!(totals(&grade_text("", &bytes, &["--encoding", "utf-16le"])), "ana 20");
}

fn write_western(folder: &Folder, name: &str, text: &str) {
    folder.write(name, WINDOWS_1252.encode(text).0);
}

#[test]
fn every_kind_of_file_has_its_guess_named() {
    let folder = round("authors = 'Jule Möwe'");
    for (name, text) in [
        ("round.toml", &*folder.read("round.toml")),
        ("s.csv", "Name,2\nJule Möwe,936142"),
        ("roster.csv", "contestant\nJule Möwe"),
        ("starts.csv", "contestant,time\nJule Möwe,2026-01-16 10:00"),
        ("rulings.csv", "contestant,action,value,reason\nJule Möwe,adjust,1,Why"),
        ("scores.csv", "contestant,total\nJule Möwe,5"),
        (
            "series.toml",
            "format = 1\ntitle = 'Möwe'\nroster = 'roster.csv'\n[[round]]\nid = 1\nscores = 'scores.csv'",
        ),
    ] {
        write_western(&folder, name, text);
    }
    let files =
        ["s.csv", "--roster", "roster.csv", "--starts", "starts.csv", "--rulings", "rulings.csv"];
    let run = grade(&folder, &files).says(&["round.toml:3"]);
    assert_eq!((totals(&run), lines_of(&run, "encoding")), ("Jule Möwe 21".into(), vec![2; 4]));
    let standings = ["standings", "series.toml"];
    folder.run(&standings).succeeds().says(&["series.toml:2", "roster.csv:2", "scores.csv:2"]);
    assert_eq!(folder.run(&[&standings[..], &["--encoding", "latin1"]].concat()).stderr, "");
}
